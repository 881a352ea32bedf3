"""Quarto and R Markdown: Pandoc's Markdown, which has `lang:` in its front matter."""

from collections.abc import Iterator
from dataclasses import replace

from wordhint.text.formats import markdown
from wordhint.text.formats.front_matter import front_matter_length
from wordhint.text.formats.places import Place, new_line


def _places(head: str) -> Iterator[Place]:
    """A file without front matter may be included in another, whose settings it would overrule."""
    if head.startswith("---") and front_matter_length(head):
        yield new_line(
            head, head.index("\n") + 1, 'lang: "{}"'
        )  # Unquoted, YAML may read a code such as `no` as false.


FORMAT = replace(markdown.FORMAT, name="quarto", places=_places)
