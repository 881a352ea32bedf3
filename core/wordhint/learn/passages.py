"""Which language each passage of a file is learned under."""

from collections.abc import Iterator

from wordhint.detect.detector import Detector
from wordhint.languages import UNDETERMINED
from wordhint.text.marks import BREAK


def passages(prose: str, detector: Detector, declared: str | None) -> Iterator[tuple[str, str]]:
    """Each passage with its language, which is `und` where the detector is unsure.

    A declared language takes what is unsure and, if no passage was recognised as being in it, the main language's
    passages too. Quotations in other languages stay out of it.
    """
    found = detector.identify(prose)
    spans = [(span.language, span.start, span.end) for span in found.spans] or [(UNDETERMINED, 0, len(prose))]
    overruled = {UNDETERMINED}
    if declared not in {language for language, _, _ in spans}:
        overruled.add(found.language)
    for language, start, end in spans:
        yield declared if declared and language in overruled else language, prose[start:end] + BREAK
