"""The agent's `ctx`."""

import threading
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar, cast

from trajectory_eval import Context

from .arguments import is_refused, name_arguments
from .channel import Message
from .frameworks_hooks import RunningTool, is_already_recorded, running_tool
from .frameworks_tools import watch_tools
from .recording import Invocation, Kind, Recording
from .service import wrap_service
from .stand_ins import Function, intercept, manner_of, original_of

Wrapped = TypeVar("Wrapped")
WrappedFunction = TypeVar("WrappedFunction", bound=Function)


def wrap_function(home: Recording, kind: Kind, name: str, wrapped: Function) -> Function:
    if not isinstance(name, str) or not callable(wrapped):
        raise TypeError(f'ctx.{kind} takes a name and a function: ctx.{kind}("name", fn)')
    home.declare([name] if kind == "tool" else [], [name])
    fn = original_of(wrapped)

    def record(args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        if kind == "tool" and is_already_recorded(name, __name__):
            return fn(*args, **kwargs)
        named, refused = name_arguments(fn, args, kwargs), is_refused(fn, args, kwargs)
        invocation = Invocation(kind, name, named, manner_of(fn), lambda: fn(*args, **kwargs), fn=fn, refused=refused)
        invocation.settings = {running_tool: RunningTool(name, __name__)}
        return home.serving.call(invocation)

    return intercept(fn, record)


class TurnContext(Context):
    def __init__(self, request: Message, recording: Recording, history: Callable[[], list[dict[str, Any]]]) -> None:
        self.fixture, self.trial, self.turn = request["fixture"], request["trial"], request["turn"]
        self.input, self.state = request["input"], request["state"]
        self.now, self.mocks = request["now"], request["mocks"]
        self.dir, self.mcp, self.mcpConfig = request.get("dir"), request.get("mcp", {}), request.get("mcpConfig")
        self.signal = threading.Event()
        self._recording = recording
        self._copy_history = history

    @cached_property
    def history(self) -> list[dict[str, Any]]:  # type: ignore[override]  # A cached property can be written to.
        return self._copy_history()

    def tool(self, name: str, fn: WrappedFunction) -> WrappedFunction:
        return cast(WrappedFunction, wrap_function(self._recording, "tool", name, fn))

    def model(self, name: str, fn: WrappedFunction) -> WrappedFunction:
        return cast(WrappedFunction, wrap_function(self._recording, "model", name, fn))

    def wrap(
        self,
        service: Wrapped,
        *,
        prefix: str = "",
        only: Sequence[str] | None = None,
        models: Sequence[str] | Mapping[str, str] = (),
    ) -> Wrapped:
        return cast(Wrapped, wrap_service(self._recording, original_of(service), prefix, only, models))

    def tools(self, tools: Wrapped) -> Wrapped:
        self._recording.declare([])
        return cast(Wrapped, self._wrap_tools(tools, None))

    def _wrap_tools(self, tools: Any, key: str | None) -> Any:
        """A list or dict is changed in place, so that an agent which already holds it is recorded too."""
        names = watch_tools(tools)
        if names is not None:
            self._recording.declare(names)
        elif isinstance(tools, list):
            tools[:] = [self._wrap_tools(tool, None) for tool in tools]
        elif isinstance(tools, tuple):
            return tuple(self._wrap_tools(tool, None) for tool in tools)
        elif isinstance(tools, dict):
            # With a `type` it describes a tool that the provider runs, which the returned trace shows.
            if not isinstance(tools.get("type"), str):
                tools.update({name: self._wrap_tools(tool, name) for name, tool in tools.items()})
        elif callable(tools) and (name := key or getattr(tools, "__name__", None)):
            return self.tool(name, tools)
        else:
            raise TypeError(
                f"ctx.tools: {key or type(tools).__name__} is neither a named function nor a known framework's tool. "
                "Use ctx.tool for a function, and ctx.wrap for a service."
            )
        return tools
