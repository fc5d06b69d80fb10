"""Runs the SDK's built core in embedded V8, so that each rule is written once."""

import ctypes
import json
import os
import threading
import weakref
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

from mashq.errors import InputError
from mashq.files import EMBED, MODELS, STATIC

_V8_FLAGS = (
    # Without threads, V8 never replaces its first, slow compilation of the wasm.
    "--no-liftoff",
    # No two of our scripts are alike, so a cache of them would only grow.
    "--no-compilation-cache",
    # Or a long file would add 60 MB to each engine, for next to no speed.
    "--max-semi-space-size=2",
    # A thread older than V8 lacks its keys, and crashes on closing an engine.
    "--no-memory-protection-keys",
)

_one_at_a_time = threading.RLock()
_running: "weakref.WeakSet[Any]" = weakref.WeakSet()


def _abandon_engines() -> None:
    """A forked child has none of the threads that closing an engine waits for, so it never does."""
    global _one_at_a_time
    _one_at_a_time = threading.RLock()
    for v8 in _running:
        v8.close = lambda: None
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(v8))


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_abandon_engines)


class Engine:
    """One V8 isolate, safe to share between threads but not across a fork.

    `models` maps a model's name (`characters`, `shapes`, `words`) to a folder written by
    `mashq convert`, to use in place of the shipped one.
    """

    def __init__(self, models: Mapping[str, Path] | None = None) -> None:
        import py_mini_racer  # Slow to import, and `mashq --help` has no need of it.

        self._models = models or {}
        self._lock = threading.RLock()
        self._started = False
        flags = (*py_mini_racer.DEFAULT_V8_FLAGS, *_V8_FLAGS)
        # V8 sets itself up with its first isolate, and aborts if two threads do that at once.
        with _one_at_a_time:
            py_mini_racer.init_mini_racer(flags=flags, ignore_duplicate_init=True)
            # MiniRacer adopts a running event loop, and then won't block. A new thread has none.
            with ThreadPoolExecutor(1) as thread:
                self._v8: Any = thread.submit(py_mini_racer.MiniRacer).result()
            self._v8.eval((STATIC / "engine.js").read_text(encoding="utf-8"))
        _running.add(self._v8)
        weakref.finalize(self, lambda v8: v8.close(), self._v8)

    def call(self, name: str, *arguments: object) -> Any:
        """Calls a function that the core exports, or reads one of its constants."""
        (result,) = self.call_each(name, [arguments])
        if isinstance(result, InputError):
            raise result
        return result

    def call_each(self, name: str, argument_lists: Sequence[Sequence[object]]) -> list[Any]:
        """Many calls in one trip. A refused one gives its `InputError` in place of a result."""
        # Ten times as fast as `json` on ink, and as slow to import as the engine.
        from pydantic_core import PydanticSerializationError, to_json

        try:
            request = to_json(argument_lists, inf_nan_mode="null").decode()
        except PydanticSerializationError as error:
            if len(argument_lists) > 1:
                return [self.call_each(name, [arguments])[0] for arguments in argument_lists]
            return [InputError(f"The input must be plain JSON with no broken characters. {error}.")]
        # One script is half the trips to V8's thread that calling a function object takes.
        script = f"mashq.call({json.dumps(name)}, {json.dumps(request)})"
        with self._lock:
            replies = json.loads(self._v8.eval(script))
            while needed := {reply["ModelNeeded"] for reply in replies if "ModelNeeded" in reply}:
                for model in needed:
                    self._load(model)
                replies = json.loads(self._v8.eval(script))
        return [
            InputError(reply["InputError"]) if "InputError" in reply else reply["value"]
            for reply in replies
        ]

    def manifest(self, task: str) -> Any:
        return self._model_json(task, "manifest.json")

    def predict(self, task: str, pixels: bytes, shape: Sequence[int]) -> list[float]:
        """Runs a model on float32 pixels, and returns its outputs as one flat list."""
        with self._lock:
            self.call("prepareModel", task)
            self._share(pixels)
            outputs: list[float] = self.call("predict", task, shape)
        return outputs

    def draw(
        self, task: str, inks: Sequence[object], spec: Mapping[str, object]
    ) -> tuple[bytes, list[list[int]]]:
        """Draws lists of strokes: their uint8 pixels end to end, and the shape of each."""
        with self._lock:
            shapes = self.call("draw", task, inks, spec)
            return bytes(self._v8.eval("mashq.bytes()")), shapes

    def _model_file(self, task: str, name: str) -> bytes:
        folder = self._models.get(task, MODELS / task)
        if not (folder / name).is_file():
            raise InputError(f"{folder} has no {name}. A model is a folder from `mashq convert`.")
        return (folder / name).read_bytes()

    def _model_json(self, task: str, name: str) -> Any:
        content = self._model_file(task, name)
        try:
            return json.loads(content)
        except ValueError as error:
            raise InputError(f"The model's {name} is damaged: {error}.") from None

    def _share(self, content: bytes) -> None:
        self._v8.eval(f"mashq.allocate({len(content)})")[:] = content

    def _load(self, task: str) -> None:
        if not self._started:
            self._share((EMBED / "tfjs-backend-wasm-simd.wasm").read_bytes())
            self._v8.eval("mashq.start()").get()
            self._started = True
        self._share(self._model_file(task, "weights.bin"))
        graph = self._model_json(task, "model.json")
        self.call("load", task, self.manifest(task), graph)


@cache
def _engine_of_process(_pid: int) -> Engine:
    return Engine()


def shared_engine() -> Engine:
    """This process's engine with the shipped models. First use it after forking, never before."""
    with _one_at_a_time:
        return _engine_of_process(os.getpid())
