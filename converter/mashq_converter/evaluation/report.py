from typing import Any

import numpy as np

from mashq_converter.evaluation.result import Result


def summarize(result: Result) -> dict[str, Any]:
    confusion = result.confusion()
    right, written, read = confusion.diagonal(), confusion.sum(axis=1), confusion.sum(axis=0)
    measures = {
        "precision": right / np.maximum(read, 1),
        "recall": right / np.maximum(written, 1),
        "f1": 2 * right / np.maximum(read + written, 1),
        "samples": written,
    }
    forms = {} if result.form_accuracy is None else {"form_accuracy": result.form_accuracy}
    return {
        "accuracy": float(right.sum() / written.sum()),
        **forms,
        "samples": len(result.scans),
        "skipped": result.skipped,
        "classes": {
            text: {name: values[index].item() for name, values in measures.items()}
            for index, text in enumerate(result.classes)
        },
        "confusion": confusion.tolist(),
    }


def as_table(summary: dict[str, Any]) -> str:
    # The class goes last, where right-to-left text cannot reorder the numbers.
    lines = ["precision  recall      F1  samples  class"]
    lines += [
        "{precision:9.3f} {recall:7.3f} {f1:7.3f} {samples:8}  ".format(**measures) + text
        for text, measures in summary["classes"].items()
        if measures["samples"]
    ]
    lines += [""]
    lines += [
        f"{key} {summary[key]:.4f}" for key in ("accuracy", "form_accuracy") if key in summary
    ]
    lines += [f"{key} {summary[key]}" for key in ("samples", "skipped")]
    return "\n".join(lines)
