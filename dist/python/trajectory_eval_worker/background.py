"""The agent's event loop and threads: whose work they do, and whether any is left."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from time import perf_counter
from typing import Any

from .members import is_installed
from .recording import current_call, current_recording
from .service import current_service
from .stand_ins import Function
from .watch import Settings, within

POLL_SECONDS = 0.005

_queued: set[object] = set()
"""The threads and pool jobs that turns have started, until they end."""
_loop: asyncio.AbstractEventLoop | None = None


def loop() -> asyncio.AbstractEventLoop:
    """One loop serves every turn, since a client that the module keeps is bound to its first."""
    global _loop
    if _loop is None or _loop.is_closed():
        _loop = asyncio.new_event_loop()
    asyncio.set_event_loop(_loop)
    return _loop


def wait_while(is_busy: Callable[[], object], seconds: float) -> None:
    """Lets the agent's tasks and threads go on."""
    deadline = perf_counter() + seconds
    loop().run_until_complete(asyncio.sleep(0))
    while is_busy() and perf_counter() < deadline:
        loop().run_until_complete(asyncio.sleep(POLL_SECONDS))


def has_loop_work() -> bool:
    handles = [*getattr(loop(), "_scheduled", ()), *getattr(loop(), "_ready", ())]
    return bool(asyncio.all_tasks(loop())) or any(not handle.cancelled() for handle in handles)


def has_queued_work() -> bool:
    return bool(_queued) or has_loop_work()


def _carried() -> Settings:
    """Only the recorder's own variables, so that the agent's behave as in production."""
    return {variable: variable.get() for variable in (current_recording, current_call, current_service)}


def _only_serves(thread: threading.Thread) -> bool:
    """A pool's idle thread, or a library's own daemon such as an exporter, never ends."""
    body = getattr(thread, "_target", None) or type(thread).run
    if getattr(body, "__module__", None) == "concurrent.futures.thread":
        return True
    return thread.daemon and is_installed(getattr(getattr(body, "__code__", None), "co_filename", ""))


def follow_threads() -> None:
    """A task inherits the turn and the call that started it. This makes threads and pool jobs do so too."""
    start, submit = threading.Thread.start, ThreadPoolExecutor.submit

    def start_in_turn(thread: threading.Thread) -> None:
        if current_recording.get() is None or thread.ident is not None:
            return start(thread)
        run, settings = thread.run, _carried()

        def run_in_turn() -> None:
            for variable, value in settings.items():
                variable.set(value)
            try:
                run()
            finally:
                _queued.discard(thread)

        if not _only_serves(thread):
            _queued.add(thread)
        vars(thread)["run"] = run_in_turn
        start(thread)

    def submit_in_turn(pool: ThreadPoolExecutor, fn: Function, /, *args: Any, **kwargs: Any) -> "Future[Any]":
        settings = _carried()

        def job() -> Any:
            with within(settings):
                return fn(*args, **kwargs)

        future = submit(pool, job)
        _queued.add(future)
        future.add_done_callback(_queued.discard)
        return future

    threading.Thread.start = start_in_turn  # type: ignore[method-assign, assignment]
    ThreadPoolExecutor.submit = submit_in_turn  # type: ignore[method-assign, assignment]
