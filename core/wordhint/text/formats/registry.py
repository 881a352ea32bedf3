"""Which format a document is in. A reader is imported when a document first needs it."""

from functools import cache, partial
from importlib import import_module
from typing import NamedTuple

from wordhint.text.formats.format import Format

PLAIN = Format("plain")


class _Entry(NamedTuple):
    comment: str
    language_ids: str
    """Besides the entry's own name."""
    file_names: str
    """Extensions, and whole names, in lower case."""


_PLAIN_FILES = (".txt", ".text")
# By the name of the reader's module.
_MARKUP = {
    "markdown": _Entry("<!-- {} -->", "md mdx gfm pandoc quarto rmd", ".md .markdown .mdown .mkd .mdx .qmd .rmd"),
    "rst": _Entry(".. {}\n", "restructuredtext", ".rst .rest"),
    "asciidoc": _Entry("// {}", "adoc asciidoctor", ".adoc .asciidoc"),
    "latex": _Entry("% {}", "tex plaintex", ".tex .ltx .latex"),
    "html": _Entry("<!-- {} -->", "xhtml mhtml htmldjango", ".html .htm .xhtml"),
    "commit": _Entry("# {}", "gitcommit git-commit", "commit_editmsg merge_msg tag_editmsg squash_msg"),
}
# By the name of Pygments' lexer.
_CODE = {
    "bash": _Entry("# {}", "sh shellscript zsh", ".sh .bash .zsh"),
    "c": _Entry("// {}", "", ".c .h"),
    "clojure": _Entry(";; {}", "", ".clj .cljs"),
    "cpp": _Entry("// {}", "c++", ".cpp .cc .cxx .hpp .hh"),
    "csharp": _Entry("// {}", "cs c-sharp", ".cs"),
    "css": _Entry("/* {} */", "", ".css"),
    "dart": _Entry("// {}", "", ".dart"),
    "docker": _Entry("# {}", "dockerfile", "dockerfile"),
    "elixir": _Entry("# {}", "", ".ex .exs"),
    "emacs-lisp": _Entry(";; {}", "elisp lisp", ".el .lisp"),
    "go": _Entry("// {}", "", ".go"),
    "haskell": _Entry("-- {}", "", ".hs"),
    "java": _Entry("// {}", "", ".java"),
    "javascript": _Entry("// {}", "js jsx javascriptreact json jsonc", ".js .mjs .cjs .jsx .json .jsonc"),
    "julia": _Entry("# {}", "", ".jl"),
    "kotlin": _Entry("// {}", "", ".kt .kts"),
    "lua": _Entry("-- {}", "", ".lua"),
    "make": _Entry("# {}", "makefile", "makefile .mk"),
    "perl": _Entry("# {}", "", ".pl .pm"),
    "php": _Entry("// {}", "", ".php"),
    "powershell": _Entry("# {}", "ps1", ".ps1"),
    "python": _Entry("# {}", "", ".py .pyi"),
    "r": _Entry("# {}", "", ".r"),
    "ruby": _Entry("# {}", "", ".rb"),
    "rust": _Entry("// {}", "", ".rs"),
    "scala": _Entry("// {}", "", ".scala"),
    "sql": _Entry("-- {}", "", ".sql"),
    "swift": _Entry("// {}", "", ".swift"),
    "toml": _Entry("# {}", "", ".toml"),
    "typescript": _Entry("// {}", "tsx typescriptreact", ".ts .mts .tsx"),
    "yaml": _Entry("# {}", "", ".yaml .yml"),
}
_ENTRIES = _MARKUP | _CODE
_BY_ID = {key: name for name, entry in _ENTRIES.items() for key in (name, *entry.language_ids.split())}
_BY_FILE = {key: name for name, entry in _ENTRIES.items() for key in entry.file_names.split()}


def format_of(language_id: str | None, file_name: str | None) -> Format:
    """The format that the editor's language id tells, else the file's name, else plain text.

    Editors send `plaintext` for whatever they have no mode for, so that id leaves the choice to the name.
    """
    name = _BY_ID.get((language_id or "").lower()) or _BY_FILE.get(_file_key(file_name or ""))
    return _format(name) if name else PLAIN


def is_prose_file(name: str) -> bool:
    """Whether a file of this name is a document, as opposed to code or data."""
    key = _file_key(name)
    return key in _PLAIN_FILES or _BY_FILE.get(key) in _MARKUP


def _file_key(path: str) -> str:
    name = path.replace("\\", "/").rpartition("/")[2].lower()
    return name[max(name.rfind("."), 0) :]


@cache
def _format(name: str) -> Format:
    if name in _CODE:
        from wordhint.text.formats import code

        return Format(name, partial(code.read, name), is_code=True, comment=_CODE[name].comment)
    return Format(name, import_module(f"wordhint.text.formats.{name}").read, comment=_MARKUP[name].comment)
