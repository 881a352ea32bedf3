"""The model at work. It keeps the keys and values of what it has read, so a word costs one step."""

import os
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wordhint.neural.manifest import GRAPH, Manifest
from wordhint.neural.window import SLIDE, WINDOW, plan, rope_angles

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Otherwise ONNX Runtime reports to its maker, from its import on.

import onnxruntime

MOST_THREADS = 4
"""A step is bound by the speed of memory, so more gain nothing."""
BATCH = 64
"""Tokens in one step. More would only take more memory."""
_ONLY_FATAL = 4


class Transformer:
    def __init__(self, folder: Path, manifest: Manifest, threads: int) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(MOST_THREADS, threads)
        options.log_severity_level = _ONLY_FATAL  # An interrupted step would be logged as an error.
        options.add_session_config_entry("session.force_spinning_stop", "1")  # No thread spins between steps.
        self._session = onnxruntime.InferenceSession(folder / GRAPH, options, ["CPUExecutionProvider"])
        self._manifest, self._binding = manifest, self._session.io_binding()
        self._cache = np.zeros((manifest.layers, 2, 1, manifest.key_heads, WINDOW, manifest.head_size), np.float32)
        for layer, kind in np.ndindex(manifest.layers, 2):  # Past and present are one array, written in place.
            shared = onnxruntime.OrtValue.ortvalue_from_numpy(self._cache[layer, kind])
            self._binding.bind_ortvalue_input(f"past.{layer}.{kind}", shared)
            self._binding.bind_ortvalue_output(f"present.{layer}.{kind}", shared)
        self._next = np.zeros(self._session.get_outputs()[0].shape, np.float32)
        self._binding.bind_ortvalue_output("next", onnxruntime.OrtValue.ortvalue_from_numpy(self._next))
        self._run = onnxruntime.RunOptions()
        self._run.log_severity_level = _ONLY_FATAL
        self._read: list[int] = []
        """What the cache holds after the start token."""
        self._step([manifest.start_token], 0)
        self._at_start = self._next.ravel().copy()

    def predict(self, tokens: list[int]) -> NDArray[np.float32] | None:
        """P(next token) after these, or None if `interrupt` cut that short."""
        if not tokens:
            return self._at_start
        kept, unread = plan(self._read, tokens)
        del self._read[kept:]
        for start in range(0, len(unread), BATCH):
            batch = unread[start : start + BATCH]
            if 1 + len(self._read) + len(batch) > WINDOW:
                self._slide()
            try:
                self._step(batch, 1 + len(self._read))
            except RuntimeError:
                if self._run.terminate:
                    return None
                raise
            self._read += batch
        return self._next.ravel().copy()

    def interrupt(self, on: bool) -> None:
        """While on, any prediction ends at once. Another thread may turn it on."""
        self._run.terminate = on

    def _step(self, tokens: list[int], position: int) -> None:
        length = position + len(tokens)
        self._binding.bind_cpu_input("tokens", np.array([tokens], np.int64))
        self._binding.bind_cpu_input("last", np.array([length - 1], np.int32))
        self._binding.bind_cpu_input("length", np.array(length, np.int32))
        self._session.run_with_iobinding(self._binding, self._run)

    def _slide(self) -> None:
        """Drop the oldest tokens, and rotate the keys of the others to their new positions, without reading again.

        The start token stays, since attention comes to rest on it (Xiao et al. 2023, StreamingLLM).
        """
        del self._read[:SLIDE]
        end = 1 + len(self._read)
        angles = rope_angles(np.array([-SLIDE]), self._manifest.head_size, self._manifest.rope_base)
        cos, sin = np.cos(angles), np.sin(angles)
        for keys, values in self._cache:
            first, second = np.split(keys[..., 1 + SLIDE : end + SLIDE, :], 2, axis=-1)
            keys[..., 1:end, :] = np.concatenate((first * cos - second * sin, second * cos + first * sin), axis=-1)
            values[..., 1:end, :] = values[..., 1 + SLIDE : end + SLIDE, :]
