"""The shape of a model, from its `config.json`, if it is one that can be run."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

FAMILIES = ("llama", "qwen2", "qwen3")
"""They differ only in a few optional weights."""

MOST_PARAMETERS = 2_000_000_000
"""A larger model could not answer within a keystroke on any processor."""


class Unsupported(Exception):
    """Says why a model cannot be run."""


@dataclass(frozen=True)
class Architecture:
    vocabulary: int
    width: int
    inner_width: int
    layers: int
    heads: int
    key_heads: int
    head_size: int
    norm_epsilon: float
    rope_base: float
    start_token: int

    @property
    def parameters(self) -> int:
        """Of the matrices that each step multiplies by."""
        layer = 2 * (self.heads + self.key_heads) * self.head_size + 3 * self.inner_width
        return self.width * (self.layers * layer + self.vocabulary)


def read_architecture(config_file: Path) -> Architecture:
    try:
        architecture = _architecture(json.loads(config_file.read_bytes()))
    except KeyError as missing:
        raise Unsupported(f"its config.json lacks {missing}") from None
    except (ValueError, TypeError, AttributeError, ZeroDivisionError):
        raise Unsupported("its config.json is not valid") from None
    if architecture.parameters > MOST_PARAMETERS:
        size, limit = architecture.parameters / 1e9, MOST_PARAMETERS / 1e9
        raise Unsupported(f"it has {size:.1f} billion parameters, and the limit is {limit:.0f} billion")
    return architecture


def _architecture(config: dict[str, Any]) -> Architecture:
    if config["model_type"] not in FAMILIES:
        raise Unsupported(f"it is of the type {config['model_type']!r}, and wordhint runs {', '.join(FAMILIES)}")
    rope = config.get("rope_parameters") or config.get("rope_scaling") or {}
    if (scaling := rope.get("rope_type", rope.get("type", "default"))) != "default":
        raise Unsupported(f"it scales its positions by the method {scaling!r}")
    if (activation := config.get("hidden_act", "silu")) != "silu":
        raise Unsupported(f"its activation is {activation!r}")
    if config.get("quantization_config"):
        raise Unsupported("its weights are already quantised")
    width, heads = int(config["hidden_size"]), int(config["num_attention_heads"])
    start = config.get("bos_token_id")
    return Architecture(
        vocabulary=int(config["vocab_size"]),
        width=width,
        inner_width=int(config["intermediate_size"]),
        layers=int(config["num_hidden_layers"]),
        heads=heads,
        key_heads=int(config.get("num_key_value_heads") or heads),
        head_size=int(config.get("head_dim") or width // heads),
        norm_epsilon=float(config.get("rms_norm_eps", 1e-6)),
        rope_base=float(rope.get("rope_theta") or config.get("rope_theta", 10_000)),
        start_token=int(config["eos_token_id"] if start is None else start),
    )
