"""Calls into C++ that Ctrl-C can end.

Python handles a signal only between its own instructions, and only in the main thread. So a long call runs on
another thread, while the main one waits. After Ctrl-C that thread ends its call unheeded; being a daemon, it
does not hold up the exit, as those of `concurrent.futures` would.
"""

import collections
import threading
from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


class _Call(Generic[Result]):
    """Starts `work` on a thread of its own."""

    def __init__(self, work: Callable[..., Result], *arguments: object) -> None:
        self._outcome: Result | Exception
        self._done = threading.Event()
        threading.Thread(target=self._run, args=[work, *arguments], name="detect", daemon=True).start()

    def _run(self, work: Callable[..., Result], *arguments: object) -> None:
        try:
            self._outcome = work(*arguments)
        except Exception as error:
            self._outcome = error.with_traceback(None)  # Its frames would keep the image alive.
        self._done.set()

    def outcome(self) -> Result | Exception:
        # A signal that went to another thread would not end the wait.
        while not self._done.wait(0.05):
            pass
        return self._outcome


def call_interruptibly(work: Callable[..., Result], *arguments: object) -> Result:
    if threading.get_ident() != threading.main_thread().ident:
        return work(*arguments)
    outcome = _Call(work, *arguments).outcome()
    if not isinstance(outcome, Exception):
        return outcome
    try:
        raise outcome
    finally:
        del outcome  # Its traceback holds this frame, and that cycle would keep the image alive.


def map_in_order(items: Iterable[Item], work: Callable[[Item], Result],
                 max_concurrency: int) -> Iterator[Result | Exception]:
    """The outcome of `work(item)` for each item. Each call has a thread of its own."""
    started: collections.deque[_Call[Result]] = collections.deque()
    for item in items:
        started.append(_Call(work, item))
        if len(started) == max_concurrency:
            yield started.popleft().outcome()
    while started:
        yield started.popleft().outcome()
