"""A model's weights as an ONNX graph with 8-bit matrices, which gives P(next token) after some new tokens.

The graph is built here from the numbers alone, so no code of the model's repository ever runs.
"""

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from typing import IO, Any

import ml_dtypes  # noqa: F401 (teaches numpy bfloat16, in which most models are saved)
import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper
from safetensors import SafetensorError, safe_open

from wordhint.neural.architecture import Architecture, Unsupported
from wordhint.neural.manifest import GRAPH, WEIGHTS
from wordhint.neural.window import WINDOW, rope_angles

BLOCK = 64
"""So many weights of a row share one scale."""
_INT8_ARITHMETIC = 4
"""ONNX Runtime's `accuracy_level` that rounds the activations to 8 bits too."""
_INLINE_BYTES = 64
"""Shapes and indices must lie in the graph itself."""
_PAGE = 1 << 16
"""Weights that start at a multiple of this can be mapped into memory on every system."""
_CONTRIBUTED = "com.microsoft"


def write_graph(shape: Architecture, files: Iterable[Path], folder: Path, on_layer: Callable[[], object]) -> None:
    with ExitStack() as stack:
        try:
            opened = [stack.enter_context(safe_open(file, "numpy")) for file in files]
        except SafetensorError as error:
            raise Unsupported(f"its weights are damaged ({error})") from None
        holders = {name: file for file in opened for name in file.keys()}  # noqa: SIM118 (it is no dict)
        graph = _Graph(shape, holders, stack.enter_context((folder / WEIGHTS).open("wb")))
        onnx.save(graph.model(on_layer), folder / GRAPH)


def quantise(matrix: NDArray[np.float32]) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    """Each block of each row as `scale * (byte - 128)`."""
    blocks = np.pad(matrix, ((0, 0), (0, -matrix.shape[1] % BLOCK))).reshape(len(matrix), -1, BLOCK)
    scales = np.maximum(np.abs(blocks).max(axis=2), np.finfo(np.float16).tiny) / 127
    blocks /= scales[..., None]
    blocks += 128.5
    return blocks.astype(np.uint8), scales


class _Graph:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, shape: Architecture, holders: dict[str, Any], weights: IO[bytes]) -> None:
        self._shape, self._holders, self._weights = shape, holders, weights
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._names = map("v{}".format, count())
        angles = rope_angles(np.arange(WINDOW), shape.head_size, shape.rope_base)
        self._rope = self._constant(np.cos(angles)), self._constant(np.sin(angles))

    def model(self, on_layer: Callable[[], object]) -> onnx.ModelProto:
        shape = self._shape
        embeddings = self._tensor("model.embed_tokens.weight", shape.vocabulary, shape.width)
        state = self._node("Gather", self._constant(embeddings.astype(np.float16)), "tokens")
        state = self._node("Cast", state, to=TensorProto.FLOAT)
        for layer in range(shape.layers):
            state = self._node("Add", state, self._attention(state, layer))
            state = self._node("Add", state, self._feed_forward(state, f"model.layers.{layer}."))
            on_layer()
        last = self._norm(self._node("Gather", state, self._constant(np.array([-1])), axis=1), "model.norm")
        head = "lm_head" if "lm_head.weight" in self._holders else "model.embed_tokens"
        self._nodes.append(
            helper.make_node("Softmax", [self._linear(last, shape.width, {head: shape.vocabulary})], ["next"])
        )

        def caches(tense: str) -> list[onnx.ValueInfoProto]:
            size = [1, shape.key_heads, WINDOW, shape.head_size]
            names = (f"{tense}.{layer}.{kind}" for layer in range(shape.layers) for kind in range(2))
            return [helper.make_tensor_value_info(name, TensorProto.FLOAT, size) for name in names]

        inputs = [
            helper.make_tensor_value_info("tokens", TensorProto.INT64, [1, "new"]),
            helper.make_tensor_value_info("last", TensorProto.INT32, [1]),
            helper.make_tensor_value_info("length", TensorProto.INT32, []),
            *caches("past"),
        ]
        outputs = [helper.make_tensor_value_info("next", TensorProto.FLOAT, None), *caches("present")]
        graph = helper.make_graph(self._nodes, "wordhint", inputs, outputs, self._constants)
        operators = [helper.make_opsetid("", 21), helper.make_opsetid(_CONTRIBUTED, 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=10)

    def _attention(self, state: str, layer: int) -> str:
        shape, name = self._shape, f"model.layers.{layer}.self_attn."
        normal = self._norm(state, f"model.layers.{layer}.input_layernorm")
        heads = {"q": shape.heads, "k": shape.key_heads, "v": shape.key_heads}
        widths = {f"{name}{part}_proj": number * shape.head_size for part, number in heads.items()}
        parts = [self._linear(normal, shape.width, widths), "", ""]
        if name + "q_norm.weight" in self._holders:
            query, key, value = self._split(parts[0], list(widths.values()))
            parts = [self._norm_heads(query, name + "q_norm"), self._norm_heads(key, name + "k_norm"), value]
        mixed = next(self._names)
        self._nodes.append(
            helper.make_node(
                "GroupQueryAttention",
                [*parts, f"past.{layer}.0", f"past.{layer}.1", "last", "length", *self._rope],
                [mixed, f"present.{layer}.0", f"present.{layer}.1"],
                domain=_CONTRIBUTED,
                num_heads=shape.heads,
                kv_num_heads=shape.key_heads,
                do_rotary=1,
            )
        )
        return self._linear(mixed, shape.heads * shape.head_size, {name + "o_proj": shape.width})

    def _feed_forward(self, state: str, name: str) -> str:
        width, inner = self._shape.width, self._shape.inner_width
        normal = self._norm(state, name + "post_attention_layernorm")
        both = self._linear(normal, width, {name + "mlp.gate_proj": inner, name + "mlp.up_proj": inner})
        gate, up = self._split(both, [inner, inner])
        gated = self._node("Mul", self._node("Mul", gate, self._node("Sigmoid", gate)), up)
        return self._linear(gated, inner, {name + "mlp.down_proj": width})

    def _linear(self, value: str, width: int, outputs: dict[str, int]) -> str:
        """Several projections of one value, side by side: one product is quicker than several."""
        matrix = np.concatenate([self._tensor(f"{name}.weight", rows, width) for name, rows in outputs.items()])
        rounded, scales = quantise(matrix)
        inputs = self._constant(rounded), self._constant(scales)
        options = {"K": width, "N": len(matrix), "bits": 8, "block_size": BLOCK, "accuracy_level": _INT8_ARITHMETIC}
        product = self._node("MatMulNBits", value, *inputs, domain=_CONTRIBUTED, **options)
        if not any(f"{name}.bias" in self._holders for name in outputs):
            return product
        bias = np.concatenate([self._tensor(f"{name}.bias", rows) for name, rows in outputs.items()])
        return self._node("Add", product, self._constant(bias))

    def _norm(self, value: str, name: str, width: int = 0) -> str:
        scale = self._constant(self._tensor(f"{name}.weight", width or self._shape.width))
        return self._node("SimplifiedLayerNormalization", value, scale, axis=-1, epsilon=self._shape.norm_epsilon)

    def _norm_heads(self, value: str, name: str) -> str:
        size = self._shape.head_size
        normal = self._norm(self._node("Reshape", value, self._constant(np.array([0, 0, -1, size]))), name, size)
        return self._node("Reshape", normal, self._constant(np.array([0, 0, -1])))

    def _split(self, value: str, widths: list[int]) -> list[str]:
        parts = [next(self._names) for _ in widths]
        self._nodes.append(helper.make_node("Split", [value, self._constant(np.array(widths))], parts, axis=-1))
        return parts

    def _node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        self._nodes.append(helper.make_node(operator, inputs, [result := next(self._names)], **attributes))
        return result

    def _tensor(self, name: str, *size: int) -> NDArray[np.float32]:
        if name not in self._holders:
            raise Unsupported(f"its weights lack {name}")
        if (found := tuple(self._holders[name].get_slice(name).get_shape())) != size:
            raise Unsupported(f"its {name} has the shape {found}, where config.json implies {size}")
        values = np.asarray(self._holders[name].get_tensor(name), np.float32)
        if not np.isfinite(values).all():
            raise Unsupported(f"its {name} is not finite")
        return values

    def _constant(self, array: NDArray[Any]) -> str:
        name, kind = next(self._names), helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor = TensorProto(name=name, dims=array.shape, data_type=kind)
        if array.nbytes <= _INLINE_BYTES:
            tensor.raw_data = array.tobytes()
        else:
            self._weights.write(bytes(-self._weights.tell() % (_PAGE if array.nbytes > _PAGE else _INLINE_BYTES)))
            tensor.data_location = TensorProto.EXTERNAL
            for key, value in ("location", WEIGHTS), ("offset", self._weights.tell()), ("length", array.nbytes):
                tensor.external_data.add(key=key, value=str(value))
            self._weights.write(np.ascontiguousarray(array).data)
        self._constants.append(tensor)
        return name
