"""Makes an ONNX graph of a BERT sentence model that is published as safetensors, with no PyTorch.

Its layers' weights are rounded to a byte, which more than halves the time for a text. Its vocabulary stays in the
file, which is mapped, so only the words that are used take up memory.
"""

import json
import struct
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
_FUSED = "com.microsoft"
_ELEMENT_TYPES = {"float32": 1, "uint8": 2, "int8": 3}


class Bert:
    def __init__(self, weights: str, config: str) -> None:
        self._settings = json.loads(Path(config).read_text("utf-8"))
        if (self._settings["model_type"], self._settings["hidden_act"]) != ("bert", "gelu"):
            raise ValueError("a model that is not BERT needs an ONNX file")
        self._tensors = _mapped(weights)

    def feed(self, ids: Sequence[int]) -> dict[str, Floats]:
        """The graph's input for one text."""
        words, positions, kinds = (
            self._tensors[f"embeddings.{name}_embeddings.weight"] for name in ("word", "position", "token_type")
        )
        return {"tokens": (words[list(ids)] + positions[: len(ids)] + kinds[0])[None]}

    def onnx(self) -> bytes:
        graph, tensors = _Graph(), self._tensors

        def dense(name: str, state: str) -> str:
            weight = tensors[f"{name}.weight"].T
            # Seven bits, since some processors overflow on adding two products of eight.
            scale = np.maximum(np.abs(weight).max(axis=0), 1e-12) / 63
            given = (np.round(weight / scale).astype(np.int8), scale, np.zeros(len(scale), np.int8))
            return graph.node("DynamicQuantizeMatMul", [state, *given, tensors[f"{name}.bias"]], _FUSED)

        def normed(name: str, state: str) -> str:
            given = (tensors[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
            return graph.node("LayerNormalization", [state, *given], epsilon=float(self._settings["layer_norm_eps"]))

        def added(name: str, state: str, change: str) -> str:
            return normed(name, graph.node("Add", [state, dense(f"{name}.dense", change)]))

        state = normed("embeddings", "tokens")
        for layer in (f"encoder.layer.{number}" for number in range(self._settings["num_hidden_layers"])):
            parts = [dense(f"{layer}.attention.self.{part}", state) for part in ("query", "key", "value")]
            mixed = graph.node("MultiHeadAttention", parts, _FUSED, num_heads=self._settings["num_attention_heads"])
            state = added(f"{layer}.attention.output", state, mixed)
            inner = graph.node("Gelu", [dense(f"{layer}.intermediate.dense", state)], _FUSED)
            state = added(f"{layer}.output", state, inner)
        return graph.model("tokens", state)


class _Graph:
    """The little of onnx.proto that this needs. The numbers are those of its fields."""

    def __init__(self) -> None:
        self._fields: list[tuple[int, bytes]] = []

    def node(self, op: str, inputs: Sequence[str | NDArray[Any]], domain: str = "", **attributes: float) -> str:
        """Returns the name of its output."""
        names = [(1, given if isinstance(given, str) else self._constant(given)) for given in inputs]
        settings = [
            (5, _message((1, name), *(((2, value), (20, 1)) if isinstance(value, float) else ((3, value), (20, 2)))))
            for name, value in attributes.items()
        ]
        output = f"value{len(self._fields)}"
        self._fields.append((1, _message(*names, (2, output), (4, op), *settings, (7, domain))))
        return output

    def _constant(self, array: NDArray[Any]) -> str:
        name, shape = f"value{len(self._fields)}", ((1, size) for size in array.shape)
        self._fields.append(
            (5, _message(*shape, (2, _ELEMENT_TYPES[array.dtype.name]), (8, name), (9, array.tobytes())))
        )
        return name

    def model(self, given: str, result: str) -> bytes:
        floats = (2, _message((1, _message((1, _ELEMENT_TYPES["float32"])))))
        ends = (11, _message((1, given), floats)), (12, _message((1, result), floats))
        opsets = ((8, _message((1, domain), (2, version))) for domain, version in (("", 17), (_FUSED, 1)))
        return _message((1, 8), (7, _message(*self._fields, (2, "bert"), *ends)), *opsets)


def _message(*fields: tuple[int, float | str | bytes]) -> bytes:
    """In the wire format of Protocol Buffers."""
    parts = []
    for number, value in fields:
        if isinstance(value, int):
            parts += [_varint(number << 3), _varint(value)]
        elif isinstance(value, float):
            parts += [_varint(number << 3 | 5), struct.pack("<f", value)]
        else:
            content = value.encode() if isinstance(value, str) else value
            parts += [_varint(number << 3 | 2), _varint(len(content)), content]
    return b"".join(parts)


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def _mapped(path: str) -> dict[str, Floats]:
    """A safetensors file is the length of a JSON header, that header, and the tensors."""
    file = np.asarray(np.memmap(path, np.uint8, "r"))
    start = 8 + int.from_bytes(file[:8].tobytes(), "little")
    tensors = {}
    for name, entry in json.loads(file[8:start].tobytes()).items():
        if entry.get("dtype") == "F32":
            first, last = (start + offset for offset in entry["data_offsets"])
            tensors[name.removeprefix("bert.")] = file[first:last].view("<f4").reshape(entry["shape"])
    return tensors
