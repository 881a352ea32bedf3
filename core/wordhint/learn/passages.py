"""Which language each passage of a file is learned under."""

from collections.abc import Iterator
from itertools import pairwise

from wordhint.detect.detector import Detector
from wordhint.languages.names import UNDETERMINED
from wordhint.text.marks import BREAK


def passages(prose: str, detector: Detector, declared: str | None) -> Iterator[tuple[str, str]]:
    """Each passage with its language, which is `und` where the detector is unsure.

    A declared language takes what is unsure and, if no passage was recognised as being in it, the main language's
    passages too. Quotations in other languages stay out of it.
    """
    found = detector.identify(prose)
    languages = [span.language for span in found.spans] or [UNDETERMINED]
    overruled = {UNDETERMINED} if declared in languages else {UNDETERMINED, found.language}
    # Each cut goes back to a space, since half a password could pass for a word.
    cuts = [max(before.end, prose.rfind(" ", before.end, span.start)) for before, span in pairwise(found.spans)]
    for language, (start, end) in zip(languages, pairwise([0, *cuts, len(prose)]), strict=True):
        yield declared if declared and language in overruled else language, prose[start:end] + BREAK
