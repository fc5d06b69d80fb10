from collections.abc import Sequence

def format_labels(labels: Sequence[str]) -> str:
    return "".join(f"{label or 'none'}\n" for label in labels)
