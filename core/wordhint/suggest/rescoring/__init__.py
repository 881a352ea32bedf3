"""Rescoring the counts' words with a neural language model."""
