"""smolagents."""

from collections.abc import Iterator
from typing import Any

from .frameworks import is_a, loaded
from .frameworks_hooks import ToolCall, fits_schema, hook, record
from .stand_ins import Function

_TOOL = ("smolagents.tools", "Tool")
_AGENT = ("smolagents.agents", "MultiStepAgent")
_ANSWER = "final_answer"


def install() -> None:
    for kind in (loaded(*_TOOL), loaded("smolagents.tools", "PipelineTool"), loaded(*_AGENT)):
        if kind is not None:
            hook(kind, "__call__", _call)


def contents(value: Any) -> Iterator[Any] | None:
    if is_a(value, *_TOOL):
        return iter([] if value.name == _ANSWER else [value.name])
    if not is_a(value, *_AGENT):
        return None
    if getattr(value, "executor_type", "local") != "local":
        raise TypeError('ctx.tools: tools in a remote sandbox cannot be recorded or mocked. Use executor_type="local".')
    return iter([*value.tools.values(), *value.managed_agents, *value.managed_agents.values()])


def _call(real: Function, tool: Any, /, *args: Any, **kwargs: Any) -> Any:
    inputs = getattr(tool, "inputs", None) or {"task": {}}
    is_packed = len(args) == 1 and isinstance(args[0], dict) and args[0].keys() <= inputs.keys()
    given = (args[0] if is_packed else dict(zip(inputs, args, strict=False))) | kwargs
    given.pop("sanitize_inputs_outputs", None)
    schema = {"required": [name for name, each in inputs.items() if not each.get("nullable")]}
    call = ToolCall(__name__, tool.name, given, None, mockable=fits_schema(given, schema))
    return record(None if tool.name in (_ANSWER, None) else call, lambda: real(tool, *args, **kwargs))
