"""Freezes a traced model into a TensorFlow.js graph and its weights."""

from dataclasses import dataclass
from typing import Any

import tensorflow as tf
from google.protobuf.json_format import MessageToDict  # type: ignore[import-untyped]
from numpy.typing import NDArray
from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2

from mashq_converter.export.folding import fold_scales
from mashq_converter.export.tfjs import graph_converter

# TensorFlow.js runs these only asynchronously, and the SDK judges in one call.
CONTROL_FLOW = {"While", "StatelessWhile", "If", "StatelessIf", "Where", "Unique"}


class UnsupportedNodes(Exception):
    def __init__(self, ops_by_node: dict[str, str]) -> None:
        self.ops_by_node = ops_by_node


@dataclass(frozen=True)
class Graph:
    #: model.json, without its list of weights.
    document: dict[str, Any]
    weights: dict[str, NDArray[Any]]

    def nodes_of(self, op: str) -> dict[str, str]:
        nodes = self.document["modelTopology"]["node"]
        return {node["name"]: op for node in nodes if node["op"] == op}


def to_graph(function: Any) -> Graph:
    """Converts a concrete function of one tensor."""
    tfjs = graph_converter()
    frozen = convert_variables_to_constants_v2(function, False, aggressive_inlining=True)
    signature = tfjs._build_signature_def(frozen.graph, frozen.inputs, frozen.outputs)
    frozen.graph.add_to_collection("train_op", frozen.outputs[0].op)

    config = tf.compat.v1.ConfigProto()
    config.graph_options.rewrite_options.optimizers[:] = ["pruning", "constfold", "dependency"]
    config.graph_options.rewrite_options.min_graph_nodes = -1
    definition = tfjs._run_grappler(config, frozen.graph.as_graph_def(), frozen.graph, signature)
    refused = tfjs.validate(definition, False, False) | CONTROL_FLOW
    if unsupported := {node.name: node.op for node in definition.node if node.op in refused}:
        raise UnsupportedNodes(unsupported)

    fold_scales(definition)
    with tf.Graph().as_default() as folded:
        tf.import_graph_def(definition, name="")
    definition = tfjs.optimize_graph(folded, signature)
    [weights] = tfjs.extract_weights(definition)
    document = {
        "format": "graph-model",
        "generatedBy": tf.__version__,
        "convertedBy": tfjs.common.get_converted_by(),
        "signature": MessageToDict(signature),
        "modelTopology": MessageToDict(definition),
    }
    return Graph(document, {weight["name"]: weight["data"] for weight in weights})
