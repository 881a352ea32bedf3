"""The characters that overwrite whatever is not prose.

A reader returns *prose*: a string as long as the original, so that an offset means the same in both.
Plain text is valid prose. A blank line ends a sentence; a single line break does not.
"""

SKIP = "\x1f"
"""Markup that does not interrupt a sentence, such as an emphasis mark. It acts as a space."""

GAP = "\x1a"
"""Inline code, maths or an address. It stands for a word that we do not know."""

BREAK = "\x1e"
"""A block that is not prose, or the end of a heading, cell or item. It ends the sentence."""
