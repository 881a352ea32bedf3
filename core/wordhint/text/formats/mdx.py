"""MDX: Markdown with JSX, in which an HTML comment is an error."""

from dataclasses import replace
from functools import partial

from wordhint.text.formats import markdown

# An `import` is one only after a blank line.
FORMAT = replace(
    markdown.FORMAT, name="mdx", has_keywords=True, reader=partial(markdown.read, is_mdx=True), comment="{/* {} */}\n"
)
