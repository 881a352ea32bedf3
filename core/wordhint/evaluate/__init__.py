"""Accuracy and keystrokes saved on the user's own text."""
