"""Google ADK."""

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from typing import Any

from .frameworks import is_a, loaded
from .frameworks_hooks import Ending, ToolCall, declare, hook, record_async

# The context of the call that is running, since a tool's run_async may call its parent class's.
_running: ContextVar[Any] = ContextVar("adk_running", default=None)


def install() -> None:
    request = loaded("google.adk.models.llm_request", "LlmRequest")
    if request is not None:
        hook(request, "append_tools", _append_tools)


def contents(value: Any) -> Iterator[Any] | None:
    if is_a(value, "google.adk.runners", "Runner"):
        return iter([value.agent])
    if is_a(value, "google.adk.apps.app", "App"):
        return iter([value.root_agent])
    if is_a(value, "google.adk.agents.base_agent", "BaseAgent"):
        return iter([*getattr(value, "tools", []), *value.sub_agents])
    if is_a(value, "google.adk.tools.base_tool", "BaseTool"):
        hook(type(value), "run_async", _run_async)
        return iter([value.name if _runs_here(value) else None, getattr(value, "agent", None)])
    is_filled_later = is_a(value, "google.adk.tools.base_toolset", "BaseToolset")
    return iter([]) if is_filled_later or type(value).__module__.startswith("google.adk.") else None


def _runs_here(tool: Any) -> bool:
    """Not so for one that the provider runs, such as google_search."""
    return bool(type(tool).run_async.__qualname__ != "BaseTool.run_async")


def _append_tools(real: Callable[..., Any], request: Any, tools: list[Any]) -> Any:
    for tool in tools:
        hook(type(tool), "run_async", _run_async)
    declare([tool.name for tool in tools if _runs_here(tool)])
    return real(request, tools)


async def _run_async(real: Callable[..., Any], tool: Any, *, args: dict[str, Any], tool_context: Any) -> Any:
    if _running.get() is tool_context:
        return await real(tool, args=args, tool_context=tool_context)

    def ending(result: Any) -> Ending:
        asked = tool_context.actions
        waiting = {**asked.requested_tool_confirmations, **asked.requested_auth_configs}
        if tool_context.function_call_id in waiting or (tool.is_long_running and result is None):
            return Ending(pending=True)
        error = result.get("error") if isinstance(result, dict) else None
        return Ending(error=str(error)) if error else Ending(result)

    call = ToolCall(
        framework=__name__,
        name=tool.name,
        args=args,
        call_id=tool_context.function_call_id,
        ending=ending,
        mockable=not await _is_held_back(tool, args, tool_context),
    )
    token = _running.set(tool_context)
    try:
        return await record_async(call, lambda: real(tool, args=args, tool_context=tool_context))
    finally:
        _running.reset(token)


async def _is_held_back(tool: Any, args: dict[str, Any], tool_context: Any) -> bool:
    """Whether ADK answers without running the function, for want of an argument or of a person's confirmation."""
    required = tool._get_mandatory_args() if hasattr(tool, "_get_mandatory_args") else []
    if any(name not in args and name not in getattr(tool, "_ignore_params", []) for name in required):
        return True
    if getattr(tool_context.tool_confirmation, "confirmed", False):
        return False
    if hasattr(tool, "check_require_confirmation"):
        return bool(await tool.check_require_confirmation(args, tool_context))
    return getattr(tool, "_require_confirmation", False) is True
