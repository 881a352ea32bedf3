"""What counts as prose, as a word and as a sentence."""
