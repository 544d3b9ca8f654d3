"""Obeys the parent's orders, one at a time."""

import io
import itertools
import os
import queue
import sys
import threading
import traceback
from contextlib import suppress
from typing import NoReturn

from . import background, channel, thrown
from .channel import Message
from .imports import NoAgentError, load_agent
from .model_requests import watch_model_requests
from .recording import current_recording
from .spans import SPANS_VARIABLE, SpanTracker
from .stand_ins import Function
from .turn import Turn

CLEAN_UP_SECONDS = 0.3
"""For the `finally` blocks of a turn that was cancelled."""


def serve() -> NoReturn:
    # Unbuffered, or the last lines before a crash or a hang would be lost. UTF-8, whatever the locale.
    sys.stdout, sys.stderr = (
        io.TextIOWrapper(io.FileIO(descriptor, "w", closefd=False), "utf-8", "backslashreplace", write_through=True)
        for descriptor in (1, 2)
    )
    channel.connect()
    background.follow_threads()
    watch_model_requests()
    threading.excepthook = _on_thread_error
    tracker = SpanTracker() if os.environ.get(SPANS_VARIABLE) else None
    orders: queue.SimpleQueue[Message | None] = queue.SimpleQueue()
    threading.Thread(target=_read_orders, args=(orders,), daemon=True).start()
    runs = itertools.count()
    agent = None
    try:
        while order := _next_order(orders):
            if order["kind"] == "load":
                agent = _load(order["path"])
            elif order["kind"] == "run" and agent:
                Turn(order, next(runs), tracker).run(agent)
            else:
                background.wait_while(background.has_queued_work, order["seconds"])
                channel.send({"kind": "done"})
    except SystemExit as error:
        _crash(f"it called sys.exit({error.code!r})")
    except BaseException as error:
        traceback.print_exception(error)
        _crash(f"uncaught exception: {thrown.describe(error)}")
    channel.leave()


def _read_orders(orders: "queue.SimpleQueue[Message | None]") -> None:
    with suppress(OSError, ValueError):
        for order in channel.orders():
            orders.put(order)
    orders.put(None)
    # An idle main thread leaves by itself, and runs the exit handlers where they expect to be.
    threading.Event().wait(CLEAN_UP_SECONDS)
    if not orders.empty():
        channel.leave()


def _next_order(orders: "queue.SimpleQueue[Message | None]") -> Message | None:
    """Meanwhile, the tasks that finished turns have left go on."""
    while orders.empty() and background.has_loop_work():
        background.wait_while(orders.empty, 1)
    return orders.get()


def _load(path: str) -> Function | None:
    try:
        background.loop()
        agent = load_agent(path)
    except NoAgentError as error:
        message = str(error)
    except SystemExit as error:
        message = f'it called sys.exit({error.code!r}). Put what a script does under: if __name__ == "__main__"'
    except Exception as error:
        traceback.print_exception(error)
        message = thrown.explain_load(error)
    else:
        channel.send({"kind": "done"})
        return agent
    channel.send({"kind": "done", "abort": {"kind": "throw", "message": message}})
    return None


def _on_thread_error(uncaught: threading.ExceptHookArgs) -> None:
    error, recording = uncaught.exc_value, current_recording.get()
    if error is None or isinstance(error, SystemExit):
        return
    traceback.print_exception(error)
    # Neither a thread from the load nor what a finished turn left running may fail the trial that has the process.
    if recording and recording.open:
        _crash(f"uncaught exception in a thread: {thrown.describe(error)}")
    channel.send({"kind": "spoilt"})


def _crash(message: str) -> NoReturn:
    channel.send({"kind": "crash", "message": message})
    channel.leave()
