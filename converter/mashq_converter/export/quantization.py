"""Packs weights into weights.bin. The format allows one scale and one offset for each tensor."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

# Smaller tensors are biases, first layers and constants: few bytes, and much harm when rounded.
FEWEST_FOR_UINT8 = 2048
FEWEST_FOR_FLOAT16 = 32


def pack(
    weights: Mapping[str, NDArray[Any]], quantization: str
) -> tuple[list[dict[str, Any]], bytes]:
    """The entries of a weights manifest, and the bytes that they describe."""
    entries, chunks = [], []
    for name, value in weights.items():
        value = value.astype({"f": "<f4", "b": "bool"}.get(value.dtype.kind, "<i4"))
        stored, described = _quantized(value, quantization)
        entry = {"name": name, "shape": list(value.shape), "dtype": value.dtype.name}
        entries.append(entry | ({"quantization": described} if described else {}))
        chunks.append(stored.tobytes())
    return entries, b"".join(chunks)


def unpack(entries: Sequence[Mapping[str, Any]], content: bytes) -> dict[str, NDArray[Any]]:
    """Undoes `pack`, as nearly as its rounding allows."""
    weights, offset = {}, 0
    for entry in entries:
        stored = entry.get("quantization", entry)
        value = np.frombuffer(content, stored["dtype"], math.prod(entry["shape"]), offset)
        offset += value.nbytes
        value = value.astype(entry["dtype"]) * stored.get("scale", 1) + stored.get("min", 0)
        weights[entry["name"]] = value.reshape(entry["shape"])
    return weights


def _quantized(value: NDArray[Any], quantization: str) -> tuple[NDArray[Any], dict[str, Any]]:
    if quantization == "float32" or value.dtype.kind != "f" or value.size < FEWEST_FOR_FLOAT16:
        return value, {}
    # A depthwise kernel (one output for each input) has channels of very different ranges.
    is_kernel = value.ndim > 1 and value.shape[-1] > 1 and value.size >= FEWEST_FOR_UINT8
    if quantization == "uint8" and is_kernel and np.ptp(value) > 0:
        scale = float(np.ptp(value)) / 254
        # A whole number of steps from zero, so that zero stays exact.
        lowest = float(np.floor(value.min() / scale)) * scale
        levels = round_balanced((value - lowest) / scale)
        return levels.clip(0, 255).astype("u1"), {"dtype": "uint8", "min": lowest, "scale": scale}
    if np.abs(value).max() > np.finfo(np.float16).max:
        return value, {}
    return value.astype("<f2"), {"dtype": "float16"}


def round_balanced(kernel: NDArray[Any]) -> NDArray[Any]:
    """Rounds a kernel so that its errors cancel within each window, or each dense output.

    Neighbouring activations are alike and mostly positive, so it is the sum of the errors that
    reaches the output. The weights nearest to a tie take the rounding that balances it.
    """
    has_window = kernel.ndim == 4 and kernel.shape[0] * kernel.shape[1] > 1
    groups = kernel.reshape(-1, np.prod(kernel.shape[-2:]) if has_window else kernel.shape[-1])
    floors = np.floor(groups)
    fractions = groups - floors
    ranks = (-fractions).argsort(axis=0).argsort(axis=0)
    balanced: NDArray[Any] = floors + (ranks < fractions.sum(axis=0).round())
    return balanced.reshape(kernel.shape)
