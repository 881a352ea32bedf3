"""A starter as the named arrays of its pack."""

import json
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordhint.ngrams.packing import Arrays, pack_counts, unpack_counts
from wordhint.predict.starter import Starter

_STEPS_PER_E = 8
"""A frequency is one byte: its natural logarithm, in eighths."""
_CAPITAL_STEPS = 15


def pack_starter(starter: Starter) -> Arrays:
    facts = {
        "common": starter.common,
        "spellings": starter.spellings,
        "ending_classes": starter.ending_classes,
        "corpora": list(starter.corpora),
    }
    arrays: dict[str, NDArray[Any]] = {
        "facts": np.frombuffer(json.dumps(facts).encode(), np.uint8),
        "words": np.frombuffer("\n".join(starter.words).encode(), np.uint8),
        "frequencies": np.rint(-_STEPS_PER_E * np.log(starter.frequencies)).astype(np.uint8),
        "capitals": np.rint(_CAPITAL_STEPS * starter.capitals).astype(np.uint8),
        "classes": starter.classes.astype(np.min_scalar_type(starter.class_counts.size - 1)),
    }
    for name, counts in {"class counts": starter.class_counts, **starter.corpora}.items():
        arrays |= pack_counts(name, counts)
    return arrays


def unpack_starter(arrays: Arrays) -> Starter:
    facts = json.loads(arrays["facts"].tobytes())
    frequencies = np.exp(arrays["frequencies"] / np.float32(-_STEPS_PER_E))
    return Starter(
        words=arrays["words"].tobytes().decode().split("\n"),
        common=facts["common"],
        frequencies=frequencies / frequencies.sum(),
        capitals=arrays["capitals"] / np.float32(_CAPITAL_STEPS),
        spellings=facts["spellings"],
        classes=arrays["classes"].astype(np.intp),
        ending_classes=facts["ending_classes"],
        class_counts=unpack_counts("class counts", arrays),
        corpora={name: unpack_counts(name, arrays) for name in facts["corpora"]},
    )
