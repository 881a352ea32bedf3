"""Names and codes of languages, and each language's rules."""
