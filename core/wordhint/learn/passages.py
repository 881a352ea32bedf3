"""Which language each passage of a file is learned under."""

from collections.abc import Iterator
from itertools import pairwise

from wordhint.detect.contradiction import CLEAR_LENGTH, contradicts
from wordhint.detect.detector import Detector
from wordhint.detect.result import Identification
from wordhint.languages.names import UNDETERMINED
from wordhint.languages.rules import rules_of
from wordhint.text.marks import BREAK

_SAMPLES, _SAMPLE_LENGTH = 12, 1000
"""So much of a long text is enough to check its name, at a hundredth of the cost of detecting it all."""
_STRAY_SHARE = 0.02
"""So much of a book may be names and quotations that read as another language."""
_STRAY_SHARE_IF_NEW = 0.5
"""A language that the detector lacks often reads as one that it has, though not for the most part."""


def passages(prose: str, detector: Detector, declared: str | None, named: str | None) -> Iterator[tuple[str, str]]:
    """Each passage with its language, which is `und` where the detector is unsure.

    Unless the text contradicts it, the language that a file is named for or declares takes what is unsure and, if no
    passage was recognised as being in it, the main language's passages too. Quotations in others stay out of it.
    """
    if named and _is_all_in(named, prose, detector):
        yield named, prose
        return
    found = detector.identify(prose)
    claims = filter(None, [named if named in detector.languages else None, declared])
    claimed = next((claim for claim in claims if _stands(claim, found, detector)), None)
    languages = [span.language for span in found.spans] or [UNDETERMINED]
    overruled = {UNDETERMINED} if claimed in languages else {UNDETERMINED, found.language}
    # Each cut goes back to a space, since half a password could pass for a word.
    cuts = [max(before.end, prose.rfind(" ", before.end, span.start)) for before, span in pairwise(found.spans)]
    for language, (start, end) in zip(languages, pairwise([0, *cuts, len(prose)]), strict=True):
        yield claimed if claimed and language in overruled else language, prose[start:end] + BREAK


def _stands(claim: str, found: Identification, detector: Detector) -> bool:
    """Swiss German, which cannot be detected, may well read as German, and is not contradicted by that."""
    is_lookalike = claim not in detector.languages and claim in rules_of(found.language).lookalikes
    return is_lookalike or not contradicts(found, claim)


def _is_all_in(language: str, prose: str, detector: Detector) -> bool:
    step = max(_SAMPLE_LENGTH, len(prose) // _SAMPLES)
    sample = "".join(prose[start : start + _SAMPLE_LENGTH] for start in range(0, len(prose), step))
    spans = detector.identify(sample).spans
    stray = sum(span.end - span.start for span in spans if span.language not in (language, UNDETERMINED))
    if language in detector.languages:
        return stray < max(CLEAR_LENGTH, _STRAY_SHARE * len(sample))
    return stray < _STRAY_SHARE_IF_NEW * len(sample)
