"""Language models of a few thousand weights, saved as on Hugging Face, and the plain arithmetic that they stand for."""

import json
from string import ascii_letters

import ml_dtypes
import numpy as np
from safetensors.numpy import save_file

WIDTH, INNER, HEADS, KEY_HEADS, HEAD, ROPE_BASE = 64, 96, 4, 2, 16, 1000

_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
TOKENS = [*map(chr, _PRINTABLE), *map(chr, range(256, 512 - len(_PRINTABLE))), *("Ġ" + c for c in ascii_letters)]
"""Each byte as byte-level tokenisers write it, and each letter after a space."""


def random_weights(family="llama", layers=2):
    rng = np.random.default_rng(0)
    sizes = {"model.embed_tokens.weight": (len(TOKENS), WIDTH), "model.norm.weight": (WIDTH,)}
    for layer in range(layers):
        rows = {"q": HEADS * HEAD, "k": KEY_HEADS * HEAD, "v": KEY_HEADS * HEAD}
        own = {f"self_attn.{part}_proj.weight": (size, WIDTH) for part, size in rows.items()}
        own |= {"self_attn.o_proj.weight": (WIDTH, HEADS * HEAD), "mlp.down_proj.weight": (WIDTH, INNER)}
        own |= {f"mlp.{part}_proj.weight": (INNER, WIDTH) for part in ("gate", "up")}
        own |= {f"{part}_layernorm.weight": (WIDTH,) for part in ("input", "post_attention")}
        if family == "qwen2":
            own |= {f"self_attn.{part}_proj.bias": (size,) for part, size in rows.items()}
        if family == "qwen3":
            own |= {f"self_attn.{part}_norm.weight": (HEAD,) for part in "qk"}
        sizes |= {f"model.layers.{layer}.{name}": size for name, size in own.items()}
    weights = {name: rng.normal("norm" in name, 0.15 if size[1:] else 0.3, size) for name, size in sizes.items()}
    return {name: values.astype(ml_dtypes.bfloat16) for name, values in weights.items()}


def save_expecting(folder, word, words):
    """A model that has a token for each of the words, and expects this one whatever the text."""
    tokens = list(dict.fromkeys([*TOKENS, *("Ġ" + each for each in [word, *words])]))
    weights = {name: np.full(values.shape, "proj" not in name, np.float32) for name, values in random_weights().items()}
    head = np.zeros((len(tokens), WIDTH), np.float32)
    head[tokens.index("Ġ" + word)] = 0.3
    return save(folder, weights | {"model.embed_tokens.weight": head * 0 + 1, "lm_head.weight": head}, tokens=tokens)


def save(folder, weights, family="llama", tokens=TOKENS, **changes):
    folder.mkdir(exist_ok=True)
    config = {
        "model_type": family,
        "vocab_size": len(tokens),
        "hidden_size": WIDTH,
        "intermediate_size": INNER,
        "num_hidden_layers": sum("input_layernorm" in name for name in weights),
        "num_attention_heads": HEADS,
        "num_key_value_heads": KEY_HEADS,
        "rope_theta": ROPE_BASE,
        "bos_token_id": 0,
    }
    byte_level = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": True, "use_regex": True}
    vocabulary = {token: number for number, token in enumerate(tokens)}
    merges = [["Ġ", letter] for letter in ascii_letters]
    model = {"type": "BPE", "vocab": vocabulary, "merges": merges, "ignore_merges": True}
    tokenizer = {"version": "1.0", "added_tokens": [], "pre_tokenizer": byte_level, "model": model}
    (folder / "config.json").write_text(json.dumps(config | changes))
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    save_file(weights, folder / "model.safetensors")
    return folder


def next_token(weights, tokens):
    """A Llama at full precision, with no cache."""
    weights = {name.removeprefix("model."): values.astype(np.float64) for name, values in weights.items()}
    angles = np.arange(len(tokens))[:, None] / ROPE_BASE ** (np.arange(HEAD // 2) * 2 / HEAD)

    def norm(values, name):
        if name + ".weight" not in weights:
            return values
        return values / np.sqrt((values**2).mean(-1, keepdims=True) + 1e-6) * weights[name + ".weight"]

    def linear(values, name):
        return values @ weights[name + ".weight"].T + weights.get(name + ".bias", 0)

    def heads(values, name):
        found = norm(linear(values, name + "_proj").reshape(len(tokens), -1, HEAD).swapaxes(0, 1), name + "_norm")
        return found.repeat(HEADS // len(found), axis=0)

    def rotated(values):
        turned = (values[..., : HEAD // 2] + 1j * values[..., HEAD // 2 :]) * np.exp(1j * angles)
        return np.concatenate((turned.real, turned.imag), -1)

    def softmax(scores):
        return np.exp(scores) / np.exp(scores).sum(-1, keepdims=True)

    state = weights["embed_tokens.weight"][tokens]
    for layer in range(sum("input_layernorm" in name for name in weights)):
        at = f"layers.{layer}."
        query, key, value = (heads(norm(state, at + "input_layernorm"), f"{at}self_attn.{part}") for part in "qkv")
        scores = rotated(query) @ rotated(key).swapaxes(1, 2) / HEAD**0.5
        mixed = softmax(np.where(np.tri(len(tokens)), scores, -np.inf)) @ value
        state = state + linear(mixed.swapaxes(0, 1).reshape(len(tokens), -1), at + "self_attn.o_proj")
        gate, up = (linear(norm(state, at + "post_attention_layernorm"), f"{at}mlp.{p}_proj") for p in ("gate", "up"))
        state = state + linear(gate / (1 + np.exp(-gate)) * up, at + "mlp.down_proj")
    return softmax(linear(norm(state[-1], "norm"), "embed_tokens"))
