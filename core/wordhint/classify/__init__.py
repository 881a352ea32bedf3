"""Classifiers for labelled phrases and for genres."""
