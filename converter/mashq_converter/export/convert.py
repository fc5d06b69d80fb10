"""Writes a model folder, but only once the SDK's own runtime has matched Keras with it."""

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from py_mini_racer import JSEvalException

from mashq import InputError
from mashq_converter.export.graph import Graph, UnsupportedNodes, to_graph
from mashq_converter.export.quantization import pack
from mashq_converter.models.converted import ConvertedModel
from mashq_converter.models.keras_model import KerasModel
from mashq_converter.models.samples import sample_batches
from mashq_converter.staging import staged

#: The most that any probability may differ from Keras's.
TOLERANCES = {"float32": 0.001, "float16": 0.02, "uint8": 0.15}


@dataclass(frozen=True)
class Conversion:
    weight_bytes: int
    samples: int
    largest_difference: float


def convert_model(model: KerasModel, out: Path, quantization: str) -> Conversion:
    try:
        graph = to_graph(model.function)
    except UnsupportedNodes as error:
        raise _refusal(model, error.ops_by_node) from None
    with staged(out) as folder:
        _write(folder, model, graph, quantization)
        batches = sample_batches(model.task, model.spec)
        converted = ConvertedModel(folder)
        try:
            gaps = [np.abs(converted.predict(batch) - model.predict(batch)) for batch in batches]
        except JSEvalException as error:
            raise _runtime_refusal(model, graph, str(error)) from None
        difference = float(np.max([gap.max() for gap in gaps]))
        if not difference <= TOLERANCES[quantization]:
            advice = "" if quantization == "float32" else " Choose a finer --quantize."
            raise InputError(
                f"As {quantization}, the probabilities differ from Keras's by {difference:.2g}; "
                f"the limit is {TOLERANCES[quantization]}. Nothing was written.{advice}"
            )
        size = (folder / "weights.bin").stat().st_size
    return Conversion(size, sum(map(len, batches)), difference)


def _write(folder: Path, model: KerasModel, graph: Graph, quantization: str) -> None:
    entries, weights = pack(graph.weights, quantization)
    document = graph.document | {
        "weightsManifest": [{"paths": ["weights.bin"], "weights": entries}]
    }
    topology = json.dumps(document, separators=(",", ":"), sort_keys=True).encode()
    manifest = {
        "version": 1,
        "task": model.task,
        "labels": model.labels,
        "input": model.spec,
        "quantization": quantization,
        "sha256": hashlib.sha256(topology + weights).hexdigest(),
    }
    (folder / "model.json").write_bytes(topology)
    (folder / "weights.bin").write_bytes(weights)
    (folder / "manifest.json").write_bytes(
        json.dumps(manifest, ensure_ascii=False).encode() + b"\n"
    )


def _runtime_refusal(model: KerasModel, graph: Graph, message: str) -> InputError:
    """The wasm backend lacks some of the ops that the format has."""
    missing = re.search(r"Kernel '(\w+)' not registered", message)
    if missing and (nodes := graph.nodes_of(missing[1])):
        return _refusal(model, nodes)
    cause = re.search(r"Error: (.*)", message)
    return InputError(f"TensorFlow.js cannot run the model: {cause[1] if cause else message}")


def _refusal(model: KerasModel, ops_by_node: dict[str, str]) -> InputError:
    ops_by_layer: dict[str, set[str]] = {}
    for node, op in ops_by_node.items():
        ops_by_layer.setdefault(model.layer_of(node), set()).add(op)
    causes = [f"{layer} needs {', '.join(sorted(ops))}" for layer, ops in ops_by_layer.items()]
    return InputError(f"The model cannot run in the browser: {'; '.join(causes)}.")
