"""When a text plainly is not in the language that its declaration or its name claims."""

from wordhint.detect.result import Identification
from wordhint.languages.names import UNDETERMINED

CLEAR_CONFIDENCE = 0.99
CLEAR_LENGTH = 40
CLEAR_SHARE = 0.2


def contradicts(found: Identification, claimed: str) -> bool:
    """Whether another language is so sure over so many characters, and the claimed one has less than that share."""
    return (
        found.language not in (claimed, UNDETERMINED)
        and found.confidence >= CLEAR_CONFIDENCE
        and sum(span.end - span.start for span in found.spans if span.language == found.language) >= CLEAR_LENGTH
        and found.shares.get(claimed, 0) < CLEAR_SHARE
    )
