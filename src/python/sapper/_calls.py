"""The engine's table of calls, which the page uses too."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import Any, TypeVar

from . import _native

T = TypeVar("T")


def interruptibly(work: Callable[[], T]) -> T:
    """Runs `work` on another thread, since Python handles Ctrl-C only on one that is not in native code."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    # Not an executor's thread, for which Python would wait at its exit.
    Thread(target=run, daemon=True).start()
    # A signal that reaches the other thread does not end a wait.
    while not wait([outcome], timeout=0.1).done:
        pass
    return outcome.result()


def call_on(caller: "_native.Caller", name: str, request: object) -> Any:
    """Ctrl-C returns at once, and asks the call to stop."""
    try:
        return interruptibly(lambda: _native.call(caller, name, request))
    finally:
        _native.stop_caller(caller)


def call(name: str, /, **request: object) -> Any:
    """Makes any of the engine's calls that needs no game in progress. Bulk crosses as `bytes`."""
    return call_on(_native.new_caller(), name, request)


def quick_call(name: str, /, **request: object) -> Any:
    """For a call that is over sooner than a thread could be started."""
    return _native.call(_native.new_caller(), name, request)
