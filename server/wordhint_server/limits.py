"""What the server refuses."""

MAX_CHARACTERS = 16_000_000
"""In one document."""
