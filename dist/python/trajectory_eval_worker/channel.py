"""The pipes to the parent. The standard streams are left to the agent."""

import atexit
import json
import os
import signal
import sys
import threading
from collections.abc import Iterator
from typing import Any, NoReturn

PROTOCOL_VERSION = 1
EVENT_FD, ORDER_FD, CHOICE_FD = 3, 4, 5
MEBIBYTE = 1024 * 1024
MAX_ANSWER_BYTES = 128 * MEBIBYTE
EXIT_SECONDS = 1

Message = dict[str, Any]

_writing = threading.RLock()
_asking = threading.RLock()


def connect() -> None:
    try:
        for descriptor in (EVENT_FD, ORDER_FD, CHOICE_FD):
            os.set_inheritable(descriptor, False)
    except OSError:
        sys.exit("It did not pass its open files on to Python. Name the environment's own python program.")
    if sys.platform != "win32":
        os.register_at_fork(after_in_child=_renew_locks)
    send({"kind": "hello", "version": PROTOCOL_VERSION})


def _renew_locks() -> None:
    global _writing, _asking
    _writing, _asking = threading.RLock(), threading.RLock()


def orders() -> Iterator[Message]:
    with open(ORDER_FD, "rb", closefd=False) as lines:
        yield from map(json.loads, lines)


def send(event: Message) -> None:
    """Writes at once, so that an event outlives a crash or a hang."""
    line = memoryview(f"{json.dumps(event, separators=(',', ':'))}\n".encode())
    if event["kind"] == "done" and len(line) > MAX_ANSWER_BYTES:
        error = f"the agent's answer is larger than the limit of {MAX_ANSWER_BYTES // MEBIBYTE} MiB. Shorten it."
        return send({"kind": "done", "error": error})
    try:
        with _writing:
            while line:
                line = line[os.write(EVENT_FD, line) :]
    except OSError:
        leave()


def ask(question: Message) -> Message:
    with _asking:
        send(question)
        line = b""
        while not line.endswith(b"\n"):
            piece = os.read(CHOICE_FD, 4096)
            if not piece:
                return {"refusal": "the run has ended"}
            line += piece
    answer: Message = json.loads(line)
    return answer


def given(**fields: Any) -> Message:
    """The fields that have a value."""
    return {key: value for key, value in fields.items() if value is not None}


def leave() -> NoReturn:
    """Runs the agent's exit handlers, then ends all that it started, since the parent may no longer be there to."""
    try:
        threading.Timer(EXIT_SECONDS, _kill_group).start()
        atexit._run_exitfuncs()
    finally:
        _kill_group()


def _kill_group() -> NoReturn:
    if sys.platform == "win32":
        os.system(f"taskkill /pid {os.getpid()} /T /F >NUL")
    else:
        os.killpg(0, signal.SIGKILL)
    os._exit(1)
