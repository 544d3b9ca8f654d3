"""LangChain and LangGraph."""

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from .frameworks import is_a, loaded
from .frameworks_hooks import Ending, ToolCall, hook, record, record_async

_TOOLS = "langchain_core.tools.base"


@dataclass
class _Request:
    """What `run` was asked. The call is recorded in `_run`, so that validation and error handling apply to a mock."""

    tool: Any
    input: Any
    call_id: Any
    taken: bool = False


_request: ContextVar[_Request | None] = ContextVar("langchain_request", default=None)


def install() -> None:
    base = loaded(_TOOLS, "BaseTool")
    if base is not None:
        hook(base, "run", _run)
        hook(base, "arun", _arun)


def contents(value: Any) -> Iterator[Any] | None:
    if is_a(value, _TOOLS, "BaseTool"):
        return iter([value.name])
    if is_a(value, "langgraph.pregel", "Pregel"):
        return (getattr(node, "bound", None) for node in value.nodes.values())
    if is_a(value, "langchain_core.runnables.base", "Runnable"):
        held = getattr(value, "tools_by_name", {}).values() or getattr(value, "tools", [])
        return iter([*held, getattr(value, "bound", None)])
    return None


def _ask(tool: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> _Request:
    hook(type(tool), "_run", _inner_run)
    hook(type(tool), "_arun", _inner_arun)
    return _Request(tool, args[0] if args else kwargs.get("tool_input"), kwargs.get("tool_call_id"))


def _run(real: Callable[..., Any], tool: Any, /, *args: Any, **kwargs: Any) -> Any:
    token = _request.set(_ask(tool, args, kwargs))
    try:
        return real(tool, *args, **kwargs)
    finally:
        _request.reset(token)


async def _arun(real: Callable[..., Any], tool: Any, /, *args: Any, **kwargs: Any) -> Any:
    token = _request.set(_ask(tool, args, kwargs))
    try:
        return await real(tool, *args, **kwargs)
    finally:
        _request.reset(token)


def _inner_run(real: Callable[..., Any], tool: Any, /, *args: Any, **kwargs: Any) -> Any:
    return record(_take(tool), lambda: real(tool, *args, **kwargs))


async def _inner_arun(real: Callable[..., Any], tool: Any, /, *args: Any, **kwargs: Any) -> Any:
    return await record_async(_take(tool), lambda: real(tool, *args, **kwargs))


def _take(tool: Any) -> ToolCall | None:
    """Nothing the second time: `_arun` may call `_run`, and either may call its parent class's."""
    request = _request.get()
    if request is None or request.taken or request.tool is not tool:
        return None
    request.taken = True
    has_artifact = tool.response_format == "content_and_artifact"

    def ending(result: Any) -> Ending:
        content = result[0] if has_artifact and isinstance(result, tuple) and result else result
        if not is_a(content, "langchain_core.messages.tool", "ToolMessage"):
            return Ending(content)
        return Ending(error=str(content.content)) if content.status == "error" else Ending(content.content)

    return ToolCall(
        framework=__name__,
        name=tool.name,
        args=_model_arguments(tool, request.input),
        call_id=request.call_id,
        ending=ending,
        dress=lambda result: (result, None) if has_artifact else result,
        failure=loaded(_TOOLS, "ToolException"),
    )


def _model_arguments(tool: Any, given: Any) -> Any:
    """Leaves out the state, store and runtime that the graph has put among them."""
    if not isinstance(given, dict):
        return {next(iter(tool.args), "input"): given}
    if hasattr(tool, "_filter_injected_args"):
        return tool._filter_injected_args(given)
    return {key: value for key, value in given.items() if key in tool.args or key == "__arg1"}
