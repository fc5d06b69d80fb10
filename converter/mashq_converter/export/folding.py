"""Folds batch normalisation into the layer before it.

TensorFlow.js folds only the fused op, and Keras 3 writes a multiplication and an addition.
"""

from collections import defaultdict
from typing import Any

import numpy as np
import tensorflow as tf
from numpy.typing import NDArray

LINEAR_OPS = {"Conv2D", "DepthwiseConv2dNative", "MatMul"}
ADDITIONS = {"BiasAdd", "AddV2"}


def fold_scales(graph: Any) -> None:
    """Merges the per-channel steps after each linear op into its kernel and one bias, in place.

    The graph's constants must be folded already. Nodes left unused are for the optimiser to prune.
    """
    nodes = {node.name: node for node in graph.node}
    readers = defaultdict(list)
    for node in graph.node:
        for name in node.input:
            readers[name].append(node)

    for linear in [node for node in graph.node if node.op in LINEAR_OPS]:
        kernel = _constant(nodes.get(linear.input[1]))
        if kernel is None or ("transpose_b" in linear.attr and linear.attr["transpose_b"].b):
            continue
        outputs = kernel.shape[-2:] if linear.op == "DepthwiseConv2dNative" else kernel.shape[-1:]
        bias = np.zeros(np.prod(outputs), np.float32)
        steps = []
        tail, pooled = linear, False
        while len(readers[tail.name]) == 1:
            source, tail = tail, readers[tail.name][0]
            # One-dimensional convolutions squeeze their result.
            if tail.op == "Squeeze" and _keeps_channels(tail):
                continue
            if tail.op == "MaxPool":
                pooled = True
                continue
            operand = _channel_operand(tail, source, nodes, len(bias))
            # A negative scale would turn a pooling's maximum into its minimum.
            if operand is None or (pooled and tail.op == "Mul" and operand.min() < 0):
                break
            if tail.op == "Mul":
                kernel, bias = kernel * operand.reshape(outputs), bias * operand
            else:
                bias = bias + operand
            steps.append((tail, source.name))
        if steps:
            for step, source_name in steps:
                _rewrite(step, "Identity", source_name)
            _replace_with_biased(graph, linear, kernel, bias)


def _constant(node: Any) -> NDArray[np.float32] | None:
    is_constant = node is not None and node.op == "Const"
    return tf.make_ndarray(node.attr["value"].tensor) if is_constant else None


def _keeps_channels(squeeze: Any) -> bool:
    axes = set(squeeze.attr["squeeze_dims"].list.i)
    return bool(axes) and not axes & {-1, 3}


def _channel_operand(
    step: Any, source: Any, nodes: dict[str, Any], channels: int
) -> NDArray[np.float32] | None:
    """The constant for each channel that `step` multiplies or adds to `source`, if it does."""
    if step.op not in {"Mul", *ADDITIONS}:
        return None
    value = _constant(nodes.get(next(name for name in step.input if name != source.name)))
    if value is None or value.size not in (1, channels) or value.size not in (1, *value.shape[-1:]):
        return None
    return np.broadcast_to(value.ravel(), channels)


def _replace_with_biased(
    graph: Any, linear: Any, kernel: NDArray[np.float32], bias: NDArray[np.float32]
) -> None:
    unbiased = graph.node.add()
    unbiased.CopyFrom(linear)
    unbiased.name = f"{linear.name}/folded"
    unbiased.input[1] = _add_constant(graph, f"{linear.name}/kernel", kernel)
    _rewrite(linear, "BiasAdd", unbiased.name, _add_constant(graph, f"{linear.name}/bias", bias))


def _add_constant(graph: Any, name: str, value: NDArray[np.float32]) -> str:
    node = graph.node.add(name=name, op="Const")
    node.attr["dtype"].type = tf.float32.as_datatype_enum
    node.attr["value"].tensor.CopyFrom(tf.make_tensor_proto(value, tf.float32))
    return name


def _rewrite(node: Any, op: str, *inputs: str) -> None:
    node.op = op
    node.input[:] = inputs
    node.ClearField("attr")
    node.attr["T"].type = tf.float32.as_datatype_enum
