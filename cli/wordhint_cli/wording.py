"""Phrases that several commands print."""


def counted(number: int, noun: str) -> str:
    """`1 file`, `2,000 words`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
