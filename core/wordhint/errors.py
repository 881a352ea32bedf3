"""The error that users see."""


class WordhintError(Exception):
    """A mistake in the input. Its message names the cause and the remedy, and needs no traceback."""
