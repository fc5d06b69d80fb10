"""Does the jobs that threads bring at the same time in one go, so that a rush costs less each."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


class Batcher(Generic[Job, Result]):
    """`run` gives a result for each job. If it raises, it must have changed nothing.

    An error of the type `fails_all` is no one job's fault, so the jobs are not tried singly.
    """

    def __init__(
        self,
        run: Callable[[Sequence[Job]], Sequence[Result]],
        fails_all: type[Exception] = OSError,
    ) -> None:
        self._run = run
        self._fails_all = fails_all
        self._waiting: deque[tuple[Job, Future[Result]]] = deque()
        self._turn = threading.Lock()

    def __call__(self, job: Job) -> Result:
        """No job waits for company: it only joins those that queued while the last batch ran."""
        future: Future[Result] = Future()
        self._waiting.append((job, future))
        with self._turn:
            if not future.done():
                self._settle([self._waiting.popleft() for _ in range(len(self._waiting))])
        return future.result()

    def _settle(self, batch: list[tuple[Job, Future[Result]]]) -> None:
        try:
            results = self._run([job for job, _ in batch])
        except Exception as error:
            if len(batch) == 1 or isinstance(error, self._fails_all):
                for _, future in batch:
                    future.set_exception(error)
                return
            # One by one, so that a bad job fails alone.
            for each in batch:
                self._settle([each])
        else:
            for (_, future), result in zip(batch, results, strict=True):
                future.set_result(result)
