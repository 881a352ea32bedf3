;;; wordhint-words.el --- Previewing, listing and taking wordhint's words  -*- lexical-binding: t -*-

;; SPDX-License-Identifier: MIT

;;; Commentary:

;; `completion-preview-mode' shows only words that lengthen what is typed, so
;; it would hide "the" after "teh" and offer "Parish" after "Paris".  This
;; preview shows the server's first choice, whatever it is.

;;; Code:

(require 'wordhint-server)

(defcustom wordhint-pick-keys nil
  "Whether three words are previewed, for M-1, M-2 and M-3 to take."
  :type 'boolean
  :group 'wordhint)

(defface wordhint-preview '((t :inherit shadow))
  "Face of the previewed words."
  :group 'wordhint)

(defconst wordhint-words--pause 0.03
  "Seconds without a key after which the server is asked.")

(defvar wordhint-words--timer nil)

(defvar-local wordhint-words--preview nil
  "The overlay that previews words.  Its property `items' holds them.")

(defvar-local wordhint-words--added nil
  "After a word that added a space: (POSITION TICK CLOSERS).")

(defvar-local wordhint-words--tick nil
  "The buffer's modification count before the current command.")

;;;; Taking a word

(defun wordhint-words--put (item start end)
  "Replace the text from START to END with ITEM."
  (delete-region start end)
  (goto-char start)
  (insert (map-nested-elt item '(:textEdit :newText)))
  (setq wordhint-words--added
        (when-let* ((closers (map-nested-elt item '(:data :closers))))
          (list (point) (buffer-chars-modified-tick) closers))))

(defun wordhint-words--take-space-back ()
  "Remove the space that came with a word, if this command types a closer."
  (pcase wordhint-words--added
    (`(,position ,tick ,closers)
     (setq wordhint-words--added nil)
     (when (and (= position (point))
                (= tick (buffer-chars-modified-tick))
                (length= (this-single-command-keys) 1)
                (memq last-command-event (append '(return ?\r ?\n ?\s) closers nil)))
       (delete-char -1)))))

(defun wordhint-words-completion-at-point ()
  "Return the server's words, for `completion-at-point-functions'.
Eglot's own function completes a symbol, which is not the word in \"don’t\"."
  (when-let* ((items (wordhint-server-words)))
    (let ((words (mapcar (lambda (item) (plist-get item :label)) items))
          (start (car (wordhint-server-region (car items))))
          (rests (mapcar (lambda (item) (- (cdr (wordhint-server-region item)) (point))) items)))
      (list start (point)
            (lambda (begun _predicate action)
              (pcase action
                ('metadata '(metadata (display-sort-function . identity) (cycle-sort-function . identity)))
                ('t (copy-sequence words))
                ('lambda (equal words (list begun)))
                ('nil (cond ((cdr words) begun) ((equal begun (car words))) (t (car words))))))
            :exit-function
            (lambda (word _status)
              (when-let* ((row (seq-position words word)))
                (wordhint-words--put (nth row items) start (+ (point) (nth row rests)))))))))

;;;; The preview

(defun wordhint-words--hint (item)
  "Return what the preview shows for ITEM: its missing letters, or a correction."
  (pcase-let* ((`(,start . ,end) (wordhint-server-region item))
               (word (plist-get item :label))
               (begun (buffer-substring-no-properties start (point))))
    (cond ((equal word (buffer-substring-no-properties start end)) "")
          ((and (= end (point)) (string-prefix-p begun word)) (substring word (length begun)))
          (t (concat " → " word)))))

(defun wordhint-words--show (items)
  "Preview the first of ITEMS after point, or the first three."
  (wordhint-words-hide)
  (when items
    (let* ((shown (take (if wordhint-pick-keys 3 1) items))
           (others (seq-map-indexed (lambda (item index) (format "  %d %s" (+ index 2) (plist-get item :label)))
                                    (cdr shown)))
           (text (apply #'concat (wordhint-words--hint (car shown)) others)))
      (unless (string-empty-p text)
        (put-text-property 0 1 'cursor 1 text)
        (setq wordhint-words--preview (make-overlay (point) (point)))
        (overlay-put wordhint-words--preview 'items shown)
        (overlay-put wordhint-words--preview 'window (selected-window))
        (overlay-put wordhint-words--preview 'after-string (propertize text 'face 'wordhint-preview))))))

(defun wordhint-words-hide ()
  "Remove the preview."
  (when wordhint-words--preview
    (delete-overlay wordhint-words--preview)
    (setq wordhint-words--preview nil)))

(defun wordhint-words--ask (buffer)
  "Preview words in BUFFER, except in a table, where TAB moves between cells."
  (when (eq buffer (current-buffer))
    (when (and (eglot-managed-p) (not (save-excursion (back-to-indentation) (eq (char-after) ?|))))
      (wordhint-server-offer #'wordhint-words--show))))

(defun wordhint-words--previewed (row)
  "Return the previewed item in ROW, counted from 1."
  (and wordhint-words--preview
       (not completion-in-region-mode)
       (nth (1- row) (overlay-get wordhint-words--preview 'items))))

(defun wordhint-take (row)
  "Take the previewed word in ROW, which is the key's digit, or else 1."
  (interactive (let ((key (event-basic-type last-command-event)))
                 (list (if (memq key '(?2 ?3)) (- key ?0) 1))))
  (pcase-let* ((item (or (wordhint-words--previewed row) (user-error "No word is previewed")))
               (`(,start . ,end) (wordhint-server-region item)))
    (wordhint-words--put item start end)))

(defun wordhint-words--key (row &optional is-pick-key)
  "Return a binding that takes ROW, and otherwise leaves the key as it was.
With IS-PICK-KEY it also needs `wordhint-pick-keys'."
  `(menu-item "" wordhint-take
              :filter ,(lambda (command)
                         (and (or wordhint-pick-keys (not is-pick-key)) (wordhint-words--previewed row) command))))

(defvar-keymap wordhint-words-map
  :doc "The keys that take a previewed word."
  "TAB" (wordhint-words--key 1)
  "<tab>" (wordhint-words--key 1)
  "M-1" (wordhint-words--key 1 t)
  "M-2" (wordhint-words--key 2 t)
  "M-3" (wordhint-words--key 3 t))

(defun wordhint-words-before-command ()
  "For `pre-command-hook'."
  (wordhint-words--take-space-back)
  (setq wordhint-words--tick (buffer-chars-modified-tick)))

(defun wordhint-words-after-command ()
  "Ask for a new preview after typing, Backspace, or a word that added a space."
  (wordhint-words-hide)
  (when wordhint-words--timer (cancel-timer wordhint-words--timer))
  (when (and (not (eql wordhint-words--tick (buffer-chars-modified-tick)))
             (or wordhint-words--added
                 (eql last-command-event (char-before))
                 (memq last-command-event '(?\d backspace))))
    (setq wordhint-words--timer
          (run-with-idle-timer wordhint-words--pause nil #'wordhint-words--ask (current-buffer)))))

(provide 'wordhint-words)
;;; wordhint-words.el ends here
