"""A starter's counts as the named arrays of its pack."""

import json
from dataclasses import asdict, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordhint.ngrams.packing import Arrays, pack_counts, unpack_counts
from wordhint.suggest.class_network import ClassNetwork
from wordhint.suggest.starter_counts import CLASSES, StarterCounts
from wordhint.suggest.weights import Weights

_STEPS_PER_E = 8
"""A frequency is one byte: its natural logarithm, in eighths."""
_CAPITAL_STEPS = 15
_PARAMETERS = [field.name for field in fields(ClassNetwork)[1:]]


def pack_starter(starter: StarterCounts) -> Arrays:
    facts = {
        "common": starter.common,
        "spellings": starter.spellings,
        "ending_classes": starter.ending_classes,
        "corpora": starter.corpora,
        "variants": starter.variants,
        "weights": asdict(starter.weights),
        "capital_pairs": {" ".join(pair): round(share, 3) for pair, share in starter.capital_pairs.items()},
        "class_capitals": [round(odds, 2) for odds in starter.class_capitals.tolist()],
    }
    arrays: dict[str, NDArray[Any]] = {
        "facts": np.frombuffer(json.dumps(facts).encode(), np.uint8),
        "words": np.frombuffer("\n".join(starter.words).encode(), np.uint8),
        "frequencies": np.rint(-_STEPS_PER_E * np.log(starter.frequencies)).astype(np.uint8),
        "capitals": np.rint(_CAPITAL_STEPS * starter.capitals).astype(np.uint8),
        "classes": starter.classes.astype(np.min_scalar_type(starter.classes.max())),
        "network/rows": starter.network.rows.astype(np.uint16),
        **{f"network/{name}": getattr(starter.network, name).astype(np.float16) for name in _PARAMETERS},
    }
    for name in (CLASSES, *starter.corpora):
        arrays |= pack_counts(name, starter.ngrams(name))
    return arrays


def unpack_starter(arrays: Arrays) -> StarterCounts:
    facts = json.loads(arrays["facts"].tobytes())
    frequencies = np.exp(arrays["frequencies"] / np.float32(-_STEPS_PER_E))
    return StarterCounts(
        words=arrays["words"].tobytes().decode().split("\n"),
        common=facts["common"],
        frequencies=frequencies / frequencies.sum(),
        capitals=(arrays["capitals"] / _CAPITAL_STEPS).astype(np.float32),
        spellings=facts["spellings"],
        classes=arrays["classes"].astype(np.intp),
        ending_classes=facts["ending_classes"],
        corpora=facts["corpora"],
        ngrams=lambda name: unpack_counts(name, arrays),
        variants=facts["variants"],
        capital_pairs={tuple(pair.split()): share for pair, share in facts["capital_pairs"].items()},
        class_capitals=np.array(facts["class_capitals"], np.float32),
        network=_network(arrays),
        weights=Weights(**facts["weights"]),
    )


def _network(arrays: Arrays) -> ClassNetwork:
    parameters = (arrays[f"network/{name}"].astype(np.float32) for name in _PARAMETERS)
    return ClassNetwork(arrays["network/rows"].astype(np.intp), *parameters)
