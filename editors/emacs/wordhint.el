;;; wordhint.el --- Name the language and suggest the next word  -*- lexical-binding: t -*-

;; Version: 0.1.0
;; Package-Requires: ((emacs "30.1"))
;; SPDX-License-Identifier: MIT

;;; Commentary:

;; Connects prose buffers to the wordhint language server through Eglot.
;; Turn on `global-wordhint-mode', or `wordhint-mode' in one buffer.

;;; Code:

(require 'completion-preview)
(require 'eglot)
(require 'map)

(defgroup wordhint nil
  "Name the language and suggest the next word."
  :group 'text)

(defcustom wordhint-program "wordhint"
  "Name or path of the wordhint program."
  :type 'string
  :risky t)

(defconst wordhint--languages
  '((markdown-mode :language-id "markdown")
    (rst-mode :language-id "restructuredtext")
    (adoc-mode :language-id "asciidoc")
    (tex-mode :language-id "latex")
    (TeX-mode :language-id "latex")
    (html-mode :language-id "html")
    (text-mode :language-id "plaintext"))
  "The major modes that wordhint reads, most specific first.")

;; Eglot hands a running server every buffer of its project whose mode derives
;; from one that it manages.  For `text-mode' that includes YAML, XML and
;; LaTeX, so wordhint's buffers form a project of their own, seen only by Eglot.
(defun wordhint--project (directory)
  "Return wordhint's project for DIRECTORY when it is Eglot that asks."
  (when eglot-lsp-context
    (let* ((eglot-lsp-context nil)
           (project (project-current nil directory)))
      (cons 'wordhint (expand-file-name (if project (project-root project) directory))))))

(cl-defmethod project-root ((project (head wordhint)))
  "Return the folder of wordhint's PROJECT."
  (cdr project))

;; Eglot's own function completes a symbol, which is not the word in "don’t".
(defun wordhint--completion-at-point ()
  "Return the server's suggestions, for `completion-at-point-functions'."
  (let* ((trigger (if this-command 1 3)) ; The preview asks from a timer.
         (reply (eglot--request (eglot-current-server) :textDocument/completion
                                `(,@(eglot--TextDocumentPositionParams) :context (:triggerKind ,trigger))))
         (items (plist-get reply :items))
         (words (mapcar (lambda (item) (plist-get item :label)) items)))
    (when words
      (list (car (eglot-range-region (map-nested-elt (elt items 0) '(:textEdit :range))))
            (point)
            (lambda (begun _predicate action)
              (pcase action
                ('metadata '(metadata (display-sort-function . identity) (cycle-sort-function . identity)))
                ('t (copy-sequence words))
                ('nil (if (cdr words) begun (car words)))))))))

(defun wordhint--follow-connection ()
  "Preview the likeliest word for as long as the server is connected."
  (cond
   ((eglot-managed-p)
    (remove-hook 'completion-at-point-functions #'eglot-completion-at-point t)
    ;; This one would preview dictionary words wherever the server stays quiet.
    (remove-hook 'completion-at-point-functions #'ispell-completion-at-point t)
    (add-hook 'completion-at-point-functions #'wordhint--completion-at-point nil t)
    (completion-preview-mode))
   (t
    (remove-hook 'completion-at-point-functions #'wordhint--completion-at-point t)
    (completion-preview-mode -1))))

;;;###autoload
(define-minor-mode wordhint-mode
  "Show this buffer's language and preview the next word, which TAB accepts."
  :lighter nil
  (cond
   (wordhint-mode
    (setq-local eglot-server-programs `((,wordhint--languages ,wordhint-program "serve"))
                completion-preview-idle-delay 0.03
                completion-preview-minimum-symbol-length nil)
    (add-hook 'project-find-functions #'wordhint--project nil t)
    (add-hook 'eglot-managed-mode-hook #'wordhint--follow-connection nil t)
    (eglot-ensure))
   (t
    ;; Eglot has no public way to let go of one buffer.
    (when (eglot-managed-p)
      (eglot--signal-textDocument/didClose)
      (eglot--managed-mode-off))
    (mapc #'kill-local-variable
          '(eglot-server-programs completion-preview-idle-delay completion-preview-minimum-symbol-length))
    (remove-hook 'project-find-functions #'wordhint--project t)
    (remove-hook 'eglot-managed-mode-hook #'wordhint--follow-connection t))))

;; The preview asks inside `while-no-input', which in a terminal loses keys
;; that are typed while it waits for a process.
(define-advice completion-preview--try-update (:around (try-update) wordhint)
  "Wait for wordhint's reply without being interrupted."
  (if wordhint-mode (completion-preview--update) (funcall try-update)))

(defun wordhint--other-server-p ()
  "Return non-nil if Eglot has another server for this buffer, and it is installed."
  (pcase (ignore-errors (nth 3 (eglot--guess-contact)))
    (`(,(and (pred stringp) program) . ,(or 'nil `(,(pred stringp) . ,_)))
     (executable-find program))
    (contact contact)))

(defun wordhint--turn-on ()
  "Turn on `wordhint-mode' in a local prose file that no other server claims."
  (when (and buffer-file-name
             (not (file-remote-p buffer-file-name))
             (or (eq major-mode 'text-mode)
                 (derived-mode-p (remq 'text-mode (mapcar #'car wordhint--languages))))
             (not (wordhint--other-server-p)))
    (wordhint-mode)))

;;;###autoload
(define-globalized-minor-mode global-wordhint-mode wordhint-mode wordhint--turn-on)

;; Emacs has no mode of its own for these files, and Eglot ignores
;; `fundamental-mode'.  Last in the list, the entry yields to any real mode.
(add-to-list 'auto-mode-alist '("\\(?:\\.\\(?:md\\|markdown\\|adoc\\)\\|/COMMIT_EDITMSG\\)\\'" . text-mode) t)

(provide 'wordhint)
;;; wordhint.el ends here
