"""The OpenAI Agents SDK."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from .frameworks import is_a, loaded
from .frameworks_hooks import Ending, ToolCall, declare, hook, record_async, serving_turn


def install() -> None:
    base = loaded("agents.agent", "AgentBase")
    if base is not None:
        hook(base, "get_all_tools", _get_all_tools)


def contents(value: Any) -> Iterator[Any] | None:
    if is_a(value, "agents.agent", "AgentBase"):
        return iter([*value.tools, *getattr(value, "handoffs", [])])
    if is_a(value, "agents.handoffs", "Handoff"):
        reference = getattr(value, "_agent_ref", None)
        return iter([reference and reference()])
    if is_a(value, "agents.tool", "FunctionTool"):
        _wrap(value)
        return iter([value.name, getattr(value, "_agent_instance", None)])
    # The provider runs a hosted tool, and the result shows it.
    return iter([]) if type(value).__module__ == "agents.tool" else None


async def _get_all_tools(real: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    tools = await real(*args, **kwargs)
    functions = [tool for tool in tools if is_a(tool, "agents.tool", "FunctionTool")]
    for tool in functions:
        _wrap(tool)
    declare([tool.name for tool in functions])
    return tools


def _wrap(tool: Any) -> None:
    # An MCP tool's invoker has another around it.
    invoker = getattr(tool.on_invoke_tool, "_invoke", tool.on_invoke_tool)
    if hasattr(invoker, "_invoke_tool_impl"):
        # Within the tool's failure_error_function, which would hide a failure and not see a mocked one.
        hook(invoker, "_invoke_tool_impl", partial(_invoke, tool))
    else:
        hook(tool, "on_invoke_tool", partial(_invoke, tool))


async def _invoke(tool: Any, real: Callable[..., Any], context: Any, text: str) -> Any:
    try:
        args = json.loads(text or "{}")
    except ValueError:
        args = text
    call = ToolCall(
        framework=__name__,
        # A copy of the tool under another name shares its function.
        name=getattr(context, "tool_name", tool.name),
        args=args,
        call_id=getattr(context, "tool_call_id", None),
        ending=lambda result: Ending(result, pending=_sub_agent_waits(context)),
        mockable=not _is_refused(real, tool.name, text),
    )
    return await record_async(call, lambda: real(context, text))


def _is_refused(real: Callable[..., Any], name: str, text: str) -> bool:
    """Whether the SDK will reject the arguments. A mock must not hide that."""
    turn, prepare = serving_turn(), getattr(real, "__agents_prepare_arguments__", None)
    if turn is None or prepare is None or not turn.mocks.fitting(name):
        return False
    try:
        # `prepare` swallows the error of the validator, which it names as its owner.
        prepare(text, name).owner(text, name)
    except Exception as error:
        return is_a(error, "agents.exceptions", "ModelBehaviorError")
    return False


def _sub_agent_waits(context: Any) -> bool:
    """An agent used as a tool returns as usual when one of its own calls awaits approval."""
    peek = loaded("agents.agent_tool_state", "peek_agent_tool_run_result")
    scope_of = loaded("agents.agent_tool_state", "get_agent_tool_state_scope")
    if peek is None or scope_of is None or getattr(context, "tool_call", None) is None:
        return False
    return bool(getattr(peek(context.tool_call, scope_id=scope_of(context)), "interruptions", None))
