;;; wordhint-server.el --- wordhint's connection through Eglot  -*- lexical-binding: t -*-

;; SPDX-License-Identifier: MIT

;;; Commentary:

;; Which buffers the server gets, which folder it learns, and how it is asked
;; for words.  Only Eglot's public functions are used.

;;; Code:

(require 'eglot)
(require 'map)

(defconst wordhint-server-languages
  '((markdown-mode :language-id "markdown")
    (markdown-ts-mode :language-id "markdown")
    (rst-mode :language-id "restructuredtext")
    (adoc-mode :language-id "asciidoc")
    (org-mode :language-id "org")
    (typst-mode :language-id "typst")
    (typst-ts-mode :language-id "typst")
    (tex-mode :language-id "latex")
    (TeX-mode :language-id "latex")
    (html-mode :language-id "html")
    (message-mode :language-id "mail")
    (mail-mode :language-id "mail")
    (po-mode :language-id "po")
    (text-mode :language-id "plaintext"))
  "The major modes that wordhint reads, most specific first.")

(defclass wordhint-server (eglot-lsp-server) ()
  :documentation "The wordhint language server.")

(cl-defmethod eglot-client-capabilities ((_server wordhint-server))
  "Do not offer to watch files: Eglot would list every folder, and block meanwhile."
  (let ((capabilities (cl-call-next-method)))
    (setf (plist-get (plist-get capabilities :workspace) :didChangeWatchedFiles)
          '(:dynamicRegistration :json-false))
    capabilities))

(defun wordhint-server--real-project (&optional directory)
  "Return the project of DIRECTORY as the rest of Emacs sees it."
  (let ((eglot-lsp-context nil))
    (project-current nil directory)))

(cl-defmethod eglot-workspace-folders ((_server wordhint-server))
  "Name no folder outside a project, where it might be Downloads or /tmp.
The server then looks for markers such as .obsidian."
  (if (wordhint-server--real-project) (cl-call-next-method) []))

;; Eglot hands a running server every buffer of its project whose mode derives
;; from one that it manages.  For `text-mode' that includes YAML, XML and
;; LaTeX, so wordhint's buffers form a project of their own, seen only by Eglot.
(defun wordhint-server-project (directory)
  "Return wordhint's project for DIRECTORY when it is Eglot that asks."
  (when eglot-lsp-context
    (let ((project (wordhint-server--real-project directory)))
      (cons 'wordhint (expand-file-name (if project (project-root project) directory))))))

(cl-defmethod project-root ((project (head wordhint)))
  "Return the folder of wordhint's PROJECT."
  (cdr project))

(defun wordhint-server--serves-this-mode-p (entry)
  "Return non-nil if ENTRY of `eglot-server-programs' is for this buffer's mode."
  (let ((modes (ensure-list (car entry))))
    (derived-mode-p (mapcar (lambda (mode) (car (ensure-list mode)))
                            (if (keywordp (cadr modes)) (list modes) modes)))))

(defun wordhint-server-has-rival-p ()
  "Return non-nil if Eglot has another server for this buffer, and it is installed."
  (let ((contact (cdr (seq-find #'wordhint-server--serves-this-mode-p eglot-server-programs))))
    (when (functionp contact) ; Those of `eglot-alternatives' fail when nothing is installed.
      (setq contact (ignore-errors
                      (if (eql (cdr (func-arity contact)) 1)
                          (funcall contact nil)
                        (funcall contact nil (project-current))))))
    (pcase contact
      (`(,(and (pred stringp) program) . ,(or 'nil `(,(pred stringp) . ,_)))
       (executable-find program))
      (_ contact))))

(defun wordhint-server--params (trigger-kind)
  "Return the parameters of a request for words at point, of TRIGGER-KIND."
  (save-restriction
    (widen)
    `( :textDocument (:uri ,(eglot-path-to-uri (buffer-file-name (buffer-base-buffer))))
       :position ( :line ,(1- (line-number-at-pos))
                   :character ,(funcall eglot-current-linepos-function))
       :context (:triggerKind ,trigger-kind))))

(defun wordhint-server-words ()
  "Return the completion items at point, which the user has asked for."
  (eglot-code-actions (point) (point) "source") ; Finds none, but sends the edits that Eglot holds back.
  (let ((reply (jsonrpc-request (eglot-current-server) :textDocument/completion (wordhint-server--params 1))))
    (append (plist-get reply :items) nil)))

(defun wordhint-server-offer (receive)
  "Call RECEIVE with the items that the server offers at point unasked.
Nothing waits for them, and they are dropped once text or point has changed."
  (let ((buffer (current-buffer)) (tick (buffer-chars-modified-tick)) (position (point)))
    (jsonrpc-async-request
     (eglot-current-server) :textDocument/completion (wordhint-server--params 3)
     :deferred 'wordhint-server-offer ; Until Eglot has sent the edits.
     :success-fn (lambda (reply)
                   (when (eq buffer (window-buffer))
                     (with-current-buffer buffer
                       (when (and (= tick (buffer-chars-modified-tick)) (= position (point)))
                         (funcall receive (append (plist-get reply :items) nil)))))))))

(defun wordhint-server-region (item)
  "Return the region that ITEM replaces, as (START . END)."
  (eglot-range-region (map-nested-elt item '(:textEdit :range))))

(provide 'wordhint-server)
;;; wordhint-server.el ends here
