"""Which format a document is in. A reader is imported when a document first needs it."""

import re
from dataclasses import replace
from functools import cache
from importlib import import_module
from typing import NamedTuple

from wordhint.text.formats.format import Format

PLAIN = Format("plain", has_front_matter=True, comment="{}", comment_delimiters=((r"^[ \t]*[#%;/<(\[]", "$"),))
_UNKNOWN = replace(PLAIN, comment=None)
"""A file of a kind that we do not know reads as plain text, but a line added to it might break it."""


class _Entry(NamedTuple):
    language_ids: str
    """Besides the entry's own name."""
    file_names: str
    """Extensions, and whole names, in lower case."""
    comment: str | None = None


_PLAIN_FILES = (".txt", ".text")
# By the name of the module that holds the `FORMAT`.
_DOCUMENTS = {
    "markdown": _Entry("md gfm pandoc", ".md .markdown .mdown .mkd"),
    "mdx": _Entry("markdown.mdx", ".mdx"),
    "quarto": _Entry("qmd rmd rmarkdown", ".qmd .rmd"),
    "rst": _Entry("restructuredtext", ".rst .rest"),
    "asciidoc": _Entry("adoc asciidoctor", ".adoc .asciidoc"),
    "latex": _Entry("tex plaintex", ".tex .ltx .latex"),
    "typst": _Entry("typ", ".typ"),
    "org": _Entry("", ".org"),
    "html": _Entry("xhtml mhtml htmldjango", ".html .htm .xhtml"),
    "commit": _Entry("gitcommit git-commit scminput", "commit_editmsg merge_msg tag_editmsg squash_msg"),
}
# These hold other people's words, or a program's, so a folder is learned without them.
_OTHERS_WORDS = {
    "mail": _Entry("email eml message mu4e-compose notmuch-message", ".eml .letter .article .followup"),
    "gettext": _Entry("po pot", ".po .pot"),
    "subtitles": _Entry("srt vtt webvtt", ".srt .vtt"),
    "substation": _Entry("ssa ass", ".ass .ssa"),
}
_MARKUP = _DOCUMENTS | _OTHERS_WORDS
# An editor shows these as code.
_DATA = {".json": "json_values", ".arb": "json_values", ".yaml": "yaml_values", ".yml": "yaml_values"}
_READ_WHOLE = _DATA | {".ipynb": "notebook"}
# By the name of Pygments' lexer.
_CODE = {
    "bash": _Entry("sh shellscript zsh", ".sh .bash .zsh", "# {}"),
    "c": _Entry("", ".c .h", "// {}"),
    "clojure": _Entry("", ".clj .cljs", ";; {}"),
    "cpp": _Entry("c++", ".cpp .cc .cxx .hpp .hh", "// {}"),
    "csharp": _Entry("cs c-sharp", ".cs", "// {}"),
    "css": _Entry("", ".css", "/* {} */"),
    "dart": _Entry("", ".dart", "// {}"),
    "docker": _Entry("dockerfile", "dockerfile", "# {}"),
    "elixir": _Entry("", ".ex .exs", "# {}"),
    "emacs-lisp": _Entry("elisp lisp", ".el .lisp", ";; {}"),
    "go": _Entry("", ".go", "// {}\n"),  # Just above `package`, a comment is its documentation.
    "haskell": _Entry("", ".hs", "-- {}"),
    "java": _Entry("", ".java", "// {}"),
    "javascript": _Entry("js jsx javascriptreact jsonc", ".js .mjs .cjs .jsx .jsonc", "// {}"),
    "json": _Entry("", ".json"),
    "julia": _Entry("", ".jl", "# {}"),
    "kotlin": _Entry("", ".kt .kts", "// {}"),
    "lua": _Entry("", ".lua", "-- {}"),
    "make": _Entry("makefile", "makefile .mk", "# {}"),
    "perl": _Entry("", ".pl .pm", "# {}"),
    "php": _Entry("", ".php", "// {}"),
    "powershell": _Entry("ps1", ".ps1", "# {}"),
    "python": _Entry("", ".py .pyi", "# {}"),
    "r": _Entry("", ".r", "# {}"),
    "ruby": _Entry("", ".rb", "# {}"),
    "rust": _Entry("", ".rs", "// {}"),
    "scala": _Entry("", ".scala", "// {}"),
    "sql": _Entry("", ".sql", "-- {}"),
    "swift": _Entry("", ".swift", "// {}"),
    "toml": _Entry("", ".toml", "# {}"),
    "typescript": _Entry("tsx typescriptreact", ".ts .mts .tsx", "// {}"),
    "yaml": _Entry("", ".yaml .yml", "# {}"),
}
_ENTRIES = _MARKUP | _CODE
_BY_ID = {key: name for name, entry in _ENTRIES.items() for key in (name, *entry.language_ids.split())}
_BY_FILE = {key: name for name, entry in _ENTRIES.items() for key in entry.file_names.split()}
_MARKDOWN_DIALECTS = ("mdx", "quarto")
# Mutt names a draft for the host, which may hold dots, and the ids of the user and the process.
_MAIL_DRAFT = re.compile(r"(?:neo)?mutt(?:ng)?-.*-\d+-\w+")


def format_of(language_id: str | None, file_name: str | None) -> Format:
    """The format that the editor's language id tells, else the file's name, else plain text.

    Editors send `plaintext` for whatever they have no mode for, so that id leaves the choice to the name.
    """
    key = _file_key(file_name or "")
    by_id, by_name = _BY_ID.get((language_id or "").lower()), _BY_FILE.get(key)
    name = by_name if by_id == "markdown" and by_name in _MARKDOWN_DIALECTS else by_id or by_name
    if name:
        return _format(name)
    return _UNKNOWN if language_id and key.startswith(".") and key not in _PLAIN_FILES else PLAIN


def format_of_file(name: str) -> Format:
    """The format of a file that is not being edited. JSON and YAML give their values, and notebooks their text."""
    whole = _READ_WHOLE.get(_file_key(name))
    return _format(whole) if whole else format_of(None, name)


def is_prose_file(name: str) -> bool:
    """Whether a file of this name is a document of the writer's, as opposed to code, data or mail."""
    key = _file_key(name)
    return key in _PLAIN_FILES or _BY_FILE.get(key) in _DOCUMENTS


def is_checked_file(name: str) -> bool:
    """Whether a file of this name is there for its prose, whoever wrote it. A gettext template has none."""
    key = _file_key(name)
    return key != ".pot" and (key in (*_PLAIN_FILES, ".ipynb") or _BY_FILE.get(key) in _MARKUP)


def is_data_file(name: str) -> bool:
    """Whether a file of this name may hold translations, or just as well settings."""
    return _file_key(name) in _DATA


def _file_key(path: str) -> str:
    name = path.replace("\\", "/").rpartition("/")[2].lower()
    return ".eml" if _MAIL_DRAFT.fullmatch(name) else name[max(name.rfind("."), 0) :]


@cache
def _format(name: str) -> Format:
    if name in _CODE:
        from wordhint.text.formats.code import code_format

        return code_format(name, _CODE[name].comment)
    format: Format = import_module(f"wordhint.text.formats.{name}").FORMAT
    return format
