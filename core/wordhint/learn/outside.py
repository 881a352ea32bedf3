"""Learning a file that was saved outside any workspace, such as a mail draft, into the personal layer."""

from contextlib import suppress
from pathlib import Path

from wordhint.errors import WordhintError
from wordhint.learn.lesson import LoadDetector
from wordhint.learn.personal_layer import Options, learn_selection
from wordhint.learn.selection import Selection
from wordhint.learn.stored_names import resolved
from wordhint.learn.survey import survey
from wordhint.sources.private import is_hidden
from wordhint.sources.roots import Refusal, project_of, refusal
from wordhint.text.formats.registry import format_of, is_prose_file


def learn_outside(path: Path, detector: LoadDetector) -> None:
    """Unless a workspace would leave such a file out, or it belongs to a project, whose words must stay there."""
    folder = resolved(path.parent)
    file, project = folder / path.name, project_of(folder / path.name)
    # Password tools and mail programs alike hand over a file in the temporary folder, so only mail is taken there.
    allowed = (None, Refusal.HOME, *[Refusal.TEMPORARY] * _is_mail(file.name))
    if refusal(folder) not in allowed or any(map(is_hidden, folder.parts)) or (project and not refusal(project)):
        return
    if files := {found: source for source, found in survey(folder, [file], _is_writing).files.items()}:
        with suppress(WordhintError):
            learn_selection(Selection(files), detector, Options())


def _is_mail(name: str) -> bool:
    return format_of(None, name).name == "mail"


def _is_writing(name: str) -> bool:
    return is_prose_file(name) or _is_mail(name)
