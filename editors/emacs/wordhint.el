;;; wordhint.el --- Name the language and suggest the next word  -*- lexical-binding: t -*-

;; Version: 0.2.0
;; Package-Requires: ((emacs "30.1"))
;; SPDX-License-Identifier: MIT

;;; Commentary:

;; Connects prose buffers to the wordhint language server through Eglot.
;; Turn on `global-wordhint-mode', or `wordhint-mode' in one buffer.

;;; Code:

;; This file may be loaded by its path, without its folder in `load-path'.
(eval-and-compile
  (let ((load-path (cons (file-name-directory (or (macroexp-file-name) buffer-file-name)) load-path)))
    (require 'wordhint-words)))

(defgroup wordhint nil
  "Name the language and suggest the next word."
  :group 'text)

(defcustom wordhint-program "wordhint"
  "Name or path of the wordhint program."
  :type 'string
  :risky t)

(defconst wordhint--hooks
  '((completion-at-point-functions . wordhint-words-completion-at-point)
    (pre-command-hook . wordhint-words-before-command)
    (post-command-hook . wordhint-words-after-command))
  "The hooks that a connected buffer has, each with its function.")

(defun wordhint--follow-connection ()
  "Offer words for as long as the server is connected."
  (pcase-dolist (`(,hook . ,function) wordhint--hooks)
    (if (eglot-managed-p) (add-hook hook function nil t) (remove-hook hook function t)))
  (wordhint-words-hide)
  (when (eglot-managed-p)
    (remove-hook 'completion-at-point-functions #'eglot-completion-at-point t)
    ;; This one would list dictionary words wherever the server stays quiet.
    (remove-hook 'completion-at-point-functions #'ispell-completion-at-point t)
    (when (bound-and-true-p completion-preview-mode) (completion-preview-mode -1))))

;;;###autoload
(define-minor-mode wordhint-mode
  "Show this buffer's language and preview the next word, which TAB accepts."
  :lighter nil
  :keymap wordhint-words-map
  (cond
   (wordhint-mode
    (setq-local eglot-server-programs `((,wordhint-server-languages wordhint-server ,wordhint-program "serve"))
                eglot-send-changes-idle-time 0)
    (add-hook 'project-find-functions #'wordhint-server-project nil t)
    (add-hook 'eglot-managed-mode-hook #'wordhint--follow-connection nil t)
    (eglot-ensure))
   (t
    (let ((server (and (eglot-managed-p) (eglot-current-server))))
      (mapc #'kill-local-variable '(eglot-server-programs eglot-send-changes-idle-time))
      (remove-hook 'project-find-functions #'wordhint-server-project t)
      ;; Eglot cannot let go of one buffer, but a new connection leaves out what has left the project.
      (when (cl-typep server 'wordhint-server) (eglot-reconnect server)))
    (remove-hook 'eglot-managed-mode-hook #'wordhint--follow-connection t))))

(defun wordhint--turn-on ()
  "Turn on `wordhint-mode' in a local prose file that no other server claims."
  (when (and buffer-file-name
             (not (file-remote-p buffer-file-name))
             (or (eq major-mode 'text-mode)
                 (derived-mode-p (remq 'text-mode (mapcar #'car wordhint-server-languages))))
             (not (wordhint-server-has-rival-p)))
    (wordhint-mode)))

;;;###autoload
(define-globalized-minor-mode global-wordhint-mode wordhint-mode wordhint--turn-on)

;; Emacs has no mode of its own for these files, and Eglot ignores
;; `fundamental-mode'.  Last in the list, the entry yields to any real mode.
(add-to-list 'auto-mode-alist
             (cons (rx (or (seq "." (or "md" "markdown" "mdx" "qmd" "Rmd" "rmd" "adoc" "typ" "po" "pot" "eml"))
                           (seq "/" (? "neo") "mutt-" (+ (not "/")))
                           "/COMMIT_EDITMSG")
                       eos)
                   #'text-mode)
             t)

(provide 'wordhint)
;;; wordhint.el ends here
