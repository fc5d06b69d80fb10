from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """One measurement. `target` is written as people read it, such as "≥ 500"."""

    name: str
    value: float
    unit: str
    target: str = ""
