"""Whose messages are learned. Nobody's mail is taken for the writer's own on a guess."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from pathlib import Path

from wordhint.errors import WordhintError
from wordhint.learn.selection import BY_NAME, Selection
from wordhint.sources.kinds import Kind, kind_of
from wordhint.sources.reasons import Reason
from wordhint.text.printable import printable

_SHOWN_SENDERS = 5


def mail_in(selection: Selection) -> dict[Path, Kind]:
    kinds = {}
    for path in selection.files:
        with suppress(WordhintError):  # Reading it will report that.
            kinds[path] = kind_of(path)
    return {path: kind for path, kind in kinds.items() if kind.is_mail}


def choose_authors(
    selection: Selection, mail: Mapping[Path, Kind], given: Collection[str], advance: Callable[[int], object]
) -> set[str]:
    """The given addresses, or else the only sender. Mail that has nothing of theirs leaves the selection."""
    from wordhint.sources.mail.mailboxes import address, senders

    if not given and len(mail) < len(selection.files):  # A message that is kept among notes is mostly someone else's.
        for path in [path for path in mail if selection.files[path].read_by != BY_NAME]:
            selection.leave_out(path, Reason.MAIL)
    found, everyone = {}, Counter[str]()
    for path in filter(selection.files.__contains__, mail):
        with suppress(WordhintError):  # As above.
            found[path] = senders(path, mail[path], advance)
            everyone.update(found[path])
    if not given and len(everyone) > 1:
        raise WordhintError(
            f"The mail has several senders: {_commonest(everyone)}. Say which is you with --author ADDRESS."
        )
    authors = set(map(address, given) if given else everyone)
    if everyone and authors.isdisjoint(everyone):
        raise WordhintError(f"No message is from {' or '.join(given)}. The senders are {_commonest(everyone)}.")
    for path, counts in found.items():
        if counts and authors.isdisjoint(counts):
            selection.leave_out(path, Reason.OTHERS_MAIL)
    return authors


def _commonest(senders: Counter[str]) -> str:
    shown = (f"{printable(name) or 'no address'} ({count:,})" for name, count in senders.most_common(_SHOWN_SENDERS))
    more = len(senders) - _SHOWN_SENDERS
    return ", ".join(shown) + (f" and {more:,} more" if more > 0 else "")
