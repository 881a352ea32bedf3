"""Joins the detector to the starter's pack."""

from collections.abc import Collection, Mapping
from functools import cache

from wordhint.detect.detector import Detector
from wordhint.detect.profile import Profile
from wordhint.detect.word_costs import WordCosts
from wordhint_store.location import STARTER
from wordhint_store.mapped import map_pack

DETECTION_PACK = STARTER / "detection.sqlite"


@cache
def starter_word_costs() -> WordCosts:
    return WordCosts.unpack(map_pack(DETECTION_PACK))


def load_detector(profiles: Mapping[str, Profile] = {}, languages: Collection[str] | None = None) -> Detector:
    """A detector for the starter's languages and the learned ones, or for those of them that `languages` names."""
    return Detector(starter_word_costs(), profiles, languages)
