"""Name the language of a text and suggest its next word."""
