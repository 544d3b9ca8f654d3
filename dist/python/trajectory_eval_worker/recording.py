"""The calls of one turn: it applies their mocks and reports each as it starts and ends, even after the answer."""

from __future__ import annotations

import asyncio
import itertools
import os
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any, ClassVar, Literal

from . import channel, frameworks, thrown
from .channel import Message, given
from .mocks import MockPlayer, playing
from .snapshot import copying, snapshot
from .stand_ins import Function, Manner
from .watch import Settings, Watcher

Kind = Literal["tool", "model"]


@dataclass(frozen=True)
class Frame:
    """A recorded call, as the code that runs within it sees it."""

    recording: Recording
    id: int
    kind: Kind | Literal["method"]
    """`method` is a tool that `ctx.wrap` found."""


current_recording: ContextVar[Recording | None] = ContextVar("current_recording", default=None)
"""The turn on whose behalf the running code was started."""
current_call: ContextVar[Frame | None] = ContextVar("current_call", default=None)


@dataclass
class Invocation:
    kind: Kind
    name: str
    args: object
    manner: Manner
    invoke: Callable[[], Any]
    call_id: str | None = None
    """The framework's own id for the call."""
    fn: Function | None = None
    """Its return annotation shapes a mock's result."""
    inner: bool = False
    refused: bool = False
    """The arguments do not fit the function, so `invoke` only raises."""
    follow: Callable[[Any], Any] | None = None
    """Given for a method: it makes the calls on a result recorded too."""
    settings: Settings = field(default_factory=dict)
    last_yield_counts: bool = False
    """A generator's earlier values only report progress."""
    error_in: Callable[[Any], str | None] = lambda _result: None
    """The failure that a result stands for, where a framework has caught it."""
    ending_of: Callable[[Any], Message | None] = lambda _result: None
    """How the call ended, where its result stands for a pause or wraps the real one."""


_ever_wrapped: set[str] = set()
"""Of every turn, since a module may keep its wrappers."""
_PID = os.getpid()
_IDS_PER_PROCESS = 10**9


class Recording:
    latest: ClassVar[Recording | None] = None
    """The turn that has the process, or had it last."""

    def __init__(self, fixture: str, mocks: dict[str, Message], run: int) -> None:
        self.open = True
        self.fixture = fixture
        self.mocks = MockPlayer(mocks)
        self.running: set[int] = set()
        self._run = run
        self._declared: set[str] | None = None
        self._ids = itertools.count()
        Recording.latest = self

    @property
    def serving(self) -> Recording:
        """A wrapper that the module kept serves the turn that calls it. A finished turn's timer reaches no other."""
        if self.open:
            return self
        latest = Recording.latest
        return current_recording.get() or (latest if latest and latest.open else self)

    def emit(self, event: Message) -> None:
        channel.send(self._dated(event))

    def _dated(self, event: Message) -> Message:
        return event if self.open else {**event, "late": self._run}

    def declare(self, tools: Iterable[str], models: Iterable[str] = ()) -> None:
        added = [name for name in dict.fromkeys(tools) if name not in (self._declared or ())]
        _ever_wrapped.update(added, models)
        if added or self._declared is None:
            self.emit({"kind": "recording", "tools": added})
        self._declared = {*(self._declared or ()), *added}

    def examine(self, error: BaseException) -> None:
        """Makes the turn an error if the agent awaited a mock that is not awaitable."""
        if message := self.mocks.missing_awaitable(error):
            self.emit({"kind": "unusable", "message": message})

    def call(self, invocation: Invocation) -> Any:
        if copying.get():
            return invocation.invoke()
        _ever_wrapped.add(invocation.name)
        call = given(kind=invocation.kind, name=invocation.name, args=snapshot(invocation.args))
        stand_in = None if invocation.refused else self._stand_in(invocation, call)
        # A forked process shares the counter's past.
        number = next(self._ids) + (0 if os.getpid() == _PID else os.getpid() * _IDS_PER_PROCESS)
        outer = current_call.get()
        is_method = invocation.follow is not None and invocation.kind == "tool"
        behind_tool = is_method and not invocation.inner and outer is not None and outer.kind == "tool"
        parent = outer.id if outer and outer.recording is self else None
        call |= given(callId=invocation.call_id, parent=parent, inner=invocation.inner or None)
        self.running.add(number)
        self.emit(given(kind="start", id=number, behindTool=behind_tool or None, call=call))
        started = perf_counter()

        def end(ending: Message | None) -> None:
            if ending is not None and number in self.running:
                self.emit({"kind": "end", "id": number, "seconds": perf_counter() - started, **ending})
            self.running.discard(number)

        def succeed(result: Any) -> None:
            ending = given(error=invocation.error_in(result)) or invocation.ending_of(result)
            end(ending or ({"result": None} if result is None else given(result=snapshot(result))))

        def fail(error: BaseException) -> None:
            self.examine(error)
            # Nothing shows how far a cancelled call got, so it never ends.
            if isinstance(error, asyncio.CancelledError | GeneratorExit):
                end(None)
            elif frameworks.is_pause(error):
                end({"pending": True})
            else:
                is_real_model = invocation.kind == "model" and stand_in is None
                end(given(error=thrown.describe(error), failure=thrown.report(error) if is_real_model else None))

        frame = Frame(self, number, "method" if is_method else invocation.kind)
        settings: Settings = {**invocation.settings, current_recording: self, current_call: frame}
        watcher = Watcher(settings, succeed, fail, last_yield_counts=invocation.last_yield_counts)
        if is_method and invocation.follow:
            watcher.follow = invocation.follow
        return watcher.watch(stand_in or invocation.invoke)

    def _stand_in(self, invocation: Invocation, call: Message) -> Callable[[], Any] | None:
        name, manner = invocation.name, invocation.manner
        mocked = self.mocks.stand_in(
            name, manner, lambda mock: self._ask(kind="which", mock=mock, call=call), invocation.fn
        )
        if mocked or not (unfitted := self.mocks.unfitted(name, _ever_wrapped)):
            return mocked
        refusal = self._ask(kind="misspelt", tool=name, mocks=unfitted).get("refusal")
        return playing({"error": refusal}, manner) if refusal else None

    def _ask(self, **question: Any) -> Message:
        answer = channel.ask(self._dated(question))
        # The agent may swallow the exception, so the parent is told too.
        if "refusal" in answer:
            self.emit({"kind": "unusable", "message": answer["refusal"]})
        return answer
