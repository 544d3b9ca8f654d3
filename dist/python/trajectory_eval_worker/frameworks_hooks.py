"""What the frameworks' hooks share. They go on classes, since no search finds a sub-agent that a tool's code starts."""

import functools
import inspect
from collections.abc import Awaitable, Callable, Iterable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any
from weakref import WeakSet

from .channel import Message
from .mocks import MockError
from .recording import Invocation, Recording, current_recording
from .snapshot import snapshot
from .stand_ins import Function, Manner

_hooks: WeakSet[Function] = WeakSet()


def hook(owner: Any, name: str, around: Function) -> None:
    """Has `around` called in place of a method or function, with the real one before its arguments. Only once."""
    real = getattr(owner, name)
    if inspect.isfunction(real) and real in _hooks:
        return

    def direct(*args: Any, **kwargs: Any) -> Any:
        return around(real, *args, **kwargs)

    async def awaitable(*args: Any, **kwargs: Any) -> Any:
        return await around(real, *args, **kwargs)

    # Frameworks read the signature to decide what to pass.
    wrapper = functools.wraps(real)(awaitable if inspect.iscoroutinefunction(around) else direct)
    _hooks.add(wrapper)
    setattr(owner, name, wrapper)


@dataclass
class RunningTool:
    name: str
    source: str
    has_delegated: bool = False


running_tool: ContextVar[RunningTool | None] = ContextVar("running_tool", default=None)


def is_already_recorded(name: str, source: str) -> bool:
    """A tool of one framework may be the shell of another's, or of a `ctx.tool`. A second call from it counts again."""
    outer = running_tool.get()
    if outer is None or outer.has_delegated or outer.name != name or outer.source == source:
        return False
    outer.has_delegated = True
    return True


@dataclass(frozen=True)
class Ending:
    result: Any = None
    error: str | None = None
    pending: bool = False


@dataclass(frozen=True)
class ToolCall:
    framework: str
    name: str
    args: object
    call_id: str | None
    ending: Callable[[Any], Ending] = Ending
    """What the real function's result means."""
    dress: Callable[[Any], Any] = lambda result: result
    """Gives a mock's result the form that the framework expects of the function."""
    failure: type[Exception] | None = None
    """What a tool of this framework raises to say that it failed."""
    mockable: bool = True
    """Not so if the framework will answer without running the function."""


def fits_schema(args: object, schema: dict[str, Any]) -> bool:
    """A mock must not hide that the model left out an argument."""
    return isinstance(args, dict) and all(name in args for name in schema.get("required", ()))


def parsed(text: Any, parse: Callable[[str], Any]) -> Any:
    """The map or list that a text spells. Anything else is given back."""
    try:
        value = parse(text)
    except (ValueError, TypeError, SyntaxError):
        return text
    return value if isinstance(value, dict | list) else text


def serving_turn() -> Recording | None:
    turn = current_recording.get() or Recording.latest
    return turn.serving if turn else None


def declare(names: Iterable[str]) -> None:
    if turn := serving_turn():
        turn.declare(names)


class _Attempt:
    """One call on its way through the recorder, which runs either the real function or a mock."""

    def __init__(self, call: ToolCall, invoke: Callable[[], Any]) -> None:
        self._call, self._invoke, self._ran = call, invoke, False

    def start(self, manner: Manner) -> Any:
        call, turn = self._call, serving_turn()
        if turn is None or is_already_recorded(call.name, call.framework):
            return self._run()
        invocation = Invocation("tool", call.name, call.args, manner, self._run, call.call_id)
        invocation.refused, invocation.ending_of = not call.mockable, self._ending_of
        invocation.settings = {running_tool: RunningTool(call.name, call.framework)}
        return turn.call(invocation)

    def _run(self) -> Any:
        self._ran = True
        return self._invoke()

    def _ending_of(self, result: Any) -> Message | None:
        ending = self._call.ending(self.dress(result))
        if ending.pending:
            return {"pending": True}
        if ending.error is not None:
            return {"error": ending.error}
        if ending.result is result:
            return None
        return {"result": snapshot(ending.result)}

    def dress(self, result: Any) -> Any:
        return result if self._ran else self._call.dress(result)

    def dress_error(self, error: MockError) -> Exception:
        if self._ran or self._call.failure is None:
            return error
        failure = self._call.failure(str(error))
        vars(failure).update(vars(error))
        return failure


def record(call: ToolCall | None, invoke: Callable[[], Any]) -> Any:
    if call is None:
        return invoke()
    attempt = _Attempt(call, invoke)
    try:
        return attempt.dress(attempt.start("direct"))
    except MockError as error:
        raise attempt.dress_error(error) from None


async def record_async(call: ToolCall | None, invoke: Callable[[], Awaitable[Any]]) -> Any:
    if call is None:
        return await invoke()

    async def coroutine() -> Any:
        return await invoke()

    attempt = _Attempt(call, coroutine)
    try:
        return attempt.dress(await attempt.start("awaitable"))
    except MockError as error:
        raise attempt.dress_error(error) from None
