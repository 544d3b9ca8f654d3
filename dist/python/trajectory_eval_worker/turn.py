"""One turn. The agent has the main thread, as in production, and another keeps the time."""

import asyncio
import contextvars
import inspect
import threading
import traceback
from time import perf_counter
from typing import Any

from . import background, channel, thrown
from .channel import Message, given
from .context import TurnContext
from .history import follow_history
from .recording import Recording, current_recording
from .snapshot import TooLargeError, to_json
from .spans import SpanTracker
from .stand_ins import Function

GRACE_SECONDS = 1
"""How long calls that the agent did not wait for may go on after its answer."""
FLUSH_SECONDS = 10
LAST_FLUSH_SECONDS = 0.3
"""After a time-out, less than the parent waits before it takes the worker for stuck."""


class Turn:
    def __init__(self, order: Message, run: int, tracker: SpanTracker | None) -> None:
        request = order["request"]
        self._recording = Recording(request["fixture"], request["mocks"], run)
        self._ctx = TurnContext(request, self._recording, follow_history(order))
        self._seconds_left: float = order["secondsLeft"]
        self._tracker = tracker
        self._task: asyncio.Task[Any] | None = None
        self._decided = threading.Lock()
        """Taken by whichever comes first, the answer or the time-out."""
        self._started = perf_counter()

    def run(self, agent: Function) -> None:
        timer = threading.Timer(self._seconds_left, self._time_out)
        timer.start()
        answer, failure = contextvars.copy_context().run(self._ask, agent)
        timer.cancel()
        seconds = perf_counter() - self._started
        # Code that holds the interpreter's lock holds the timer back, so the clock has the last word.
        if seconds > self._seconds_left:
            self._time_out()
        elif self._decided.acquire(blocking=False):
            channel.send({"kind": "done", **self._finish(answer, seconds), **failure})

    def _ask(self, agent: Function) -> tuple[Any, Message]:
        current_recording.set(self._recording)
        try:
            loop = background.loop()
            answer = agent(self._ctx.input, self._ctx)
            if inspect.isawaitable(answer) or inspect.isasyncgen(answer):
                self._task = loop.create_task(_resolve(answer))
                answer = loop.run_until_complete(self._task)
            return list(answer) if inspect.isgenerator(answer) else answer, {}
        except (SystemExit, KeyboardInterrupt):
            raise
        except BaseException as error:
            return None, {} if self._ctx.signal.is_set() else self._failure(error)

    def _failure(self, error: BaseException) -> Message:
        traceback.print_exception(error)
        self._recording.examine(error)
        if unloaded := thrown.failed_import_behind(error):
            message = f"the agent's code could not be loaded: {thrown.explain_load(unloaded)}"
            self._recording.emit({"kind": "unusable", "message": message})
        return {"abort": {"kind": "throw", "message": thrown.describe(error)}, "thrown": thrown.report(error)}

    def _finish(self, answer: object, seconds: float) -> Message:
        recording, tracker = self._recording, self._tracker
        grace = min(GRACE_SECONDS, self._seconds_left - seconds)
        background.wait_while(lambda: recording.running or (tracker and tracker.has_open_call()), grace)
        recording.open = False
        spans = tracker.finish(FLUSH_SECONDS) if tracker else None
        # Spans that are open could end in the next trial.
        if spans and spans["open"]:
            channel.send({"kind": "spoilt"})
        try:
            return given(answer=to_json(answer), state=to_json(self._ctx.state), spans=spans, seconds=seconds)
        except TooLargeError as error:
            return {"error": f"the agent's answer or state is {error}. Shorten it."}

    def _time_out(self) -> None:
        if not self._decided.acquire(blocking=False):
            return
        seconds = perf_counter() - self._started
        self._recording.open = False
        spans = self._tracker.finish(LAST_FLUSH_SECONDS) if self._tracker else None
        channel.send(given(kind="done", spans=spans, seconds=seconds, abort={"kind": "timeout", "message": ""}))
        # Only now, so that the calls which were running are the ones that the time-out names.
        self._ctx.signal.set()
        if self._task:
            self._task.get_loop().call_soon_threadsafe(self._task.cancel)


async def _resolve(answer: Any) -> Any:
    while inspect.isawaitable(answer):
        answer = await answer
    return [item async for item in answer] if inspect.isasyncgen(answer) else answer
