"""pydantic-ai."""

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from .frameworks import is_a, loaded
from .frameworks_hooks import ToolCall, hook, record_async

_TOOLSETS = "pydantic_ai.toolsets"


@dataclass
class _Request:
    """The outermost toolset knows the model's name for a tool. The innermost records it, after any approval."""

    name: str
    call_id: Any
    taken: bool = False


_request: ContextVar[_Request | None] = ContextVar("pydantic_ai_request", default=None)


def install() -> None:
    combined = loaded(_TOOLSETS, "CombinedToolset")
    if combined is not None:
        hook(combined, "call_tool", _dispatch)


def contents(value: Any) -> Iterator[Any] | None:
    if is_a(value, "pydantic_ai.agent", "AbstractAgent"):
        return iter([*value.toolsets])
    if is_a(value, "pydantic_ai.tools", "Tool"):
        return iter([value.name])
    if is_a(value, _TOOLSETS, "AbstractToolset"):
        return iter(_names_in(value))
    return None


def _names_in(toolset: Any) -> list[str]:
    if is_a(toolset, _TOOLSETS, "FunctionToolset"):
        return list(toolset.tools)
    if is_a(toolset, _TOOLSETS, "CombinedToolset"):
        return [name for each in toolset.toolsets for name in _names_in(each)]
    names = _names_in(toolset.wrapped) if is_a(toolset, _TOOLSETS, "WrapperToolset") else []
    if is_a(toolset, _TOOLSETS, "PrefixedToolset"):
        return [f"{toolset.prefix}_{name}" for name in names]
    renamed = {old: new for new, old in getattr(toolset, "name_map", {}).items()}
    return [renamed.get(name, name) for name in names]


async def _dispatch(real: Callable[..., Any], toolset: Any, name: str, tool_args: Any, ctx: Any, tool: Any) -> Any:
    outer = _request.get()
    is_passing_through = outer is not None and not outer.taken and outer.call_id == ctx.tool_call_id
    if is_passing_through or tool.tool_def.kind == "output":
        return await real(toolset, name, tool_args, ctx, tool)
    toolset.apply(lambda leaf: hook(type(leaf), "call_tool", _call_tool))
    token = _request.set(_Request(name, ctx.tool_call_id))
    try:
        return await real(toolset, name, tool_args, ctx, tool)
    finally:
        _request.reset(token)


async def _call_tool(real: Callable[..., Any], toolset: Any, name: str, tool_args: Any, ctx: Any, tool: Any) -> Any:
    request = _request.get()
    call = None
    if request is not None and not request.taken:
        request.taken = True
        call = ToolCall(
            framework=__name__,
            name=request.name,
            args=_model_arguments(ctx, tool_args),
            call_id=request.call_id,
            failure=loaded("pydantic_ai.exceptions", "ModelRetry"),
        )
    return await record_async(call, lambda: real(toolset, name, tool_args, ctx, tool))


def _model_arguments(ctx: Any, validated: dict[str, Any]) -> Any:
    """In the model's layout: validation adds defaults, and nests the fields of a sole pydantic parameter."""
    for message in reversed(ctx.messages):
        for part in message.parts:
            if part.part_kind == "tool-call" and part.tool_call_id == ctx.tool_call_id:
                sent = part.args_as_dict()
                # An approval or a hook may have changed a value.
                ran = {key: value for key, value in validated.items() if isinstance(value, str | int | float)}
                return {key: ran.get(key, value) for key, value in sent.items()}
    return validated
