"""AutoGen's AgentChat."""

import ast
import json
from collections.abc import Iterator
from typing import Any

from .frameworks import is_a, loaded
from .frameworks_hooks import Ending, ToolCall, fits_schema, hook, parsed, record_async
from .mocks import MockError
from .stand_ins import Function

_ASSISTANT = ("autogen_agentchat.agents", "AssistantAgent")


def install() -> None:
    if (assistant := loaded(*_ASSISTANT)) is not None:
        hook(assistant, "_execute_tool_call", _execute)


def contents(value: Any) -> Iterator[Any] | None:
    if is_a(value, *_ASSISTANT):
        return iter([*value._tools])
    if is_a(value, "autogen_agentchat.teams", "BaseGroupChat"):
        return iter([*value._participants])
    return iter([value.name]) if is_a(value, "autogen_core.tools", "BaseTool") else None


async def _execute(real: Function, /, **kwargs: Any) -> Any:
    asked = kwargs["tool_call"]

    def outcome(result: Any, is_error: bool = False) -> Any:
        kind = loaded("autogen_core.models", "FunctionExecutionResult")
        return asked, kind(content=str(result), call_id=asked.id, is_error=is_error, name=asked.name)

    offered = [schema for bench in kwargs["workbench"] for schema in await bench.list_tools()]
    given = parsed(asked.arguments, json.loads)
    mockable = any(each["name"] == asked.name and fits_schema(given, each.get("parameters", {})) for each in offered)
    call = ToolCall(__name__, asked.name, given, asked.id, ending=_ending, dress=outcome, mockable=mockable)
    try:
        return await record_async(call, lambda: real(**kwargs))
    except MockError as error:
        return outcome(error, is_error=True)


def _ending(outcome: Any) -> Ending:
    _, result = outcome
    # AutoGen keeps only the `str()` of what a tool returned.
    return Ending(error=result.content) if result.is_error else Ending(parsed(result.content, ast.literal_eval))
