"""CrewAI."""

import functools
import json
from collections.abc import Iterator
from typing import Any

from .frameworks import is_a, loaded
from .frameworks_hooks import Ending, ToolCall, fits_schema, hook, parsed, record, record_async
from .stand_ins import Function

_TOOL = ("crewai.tools.base_tool", "BaseTool")


def install() -> None:
    if (base := loaded(*_TOOL)) is None:
        return
    kinds = [base]
    for kind in kinds:
        kinds.extend(kind.__subclasses__())
    # A model with no tool calling of its own reaches a tool through the structured one.
    structured = loaded("crewai.tools.structured_tool", "CrewStructuredTool")
    for kind, method in [(kind, method) for kind in kinds for method in ("run", "arun") if method in vars(kind)]:
        _hook(kind, method)
    _hook(structured, "invoke")
    _hook(structured, "ainvoke")


def contents(value: Any) -> Iterator[Any] | None:
    if is_a(value, *_TOOL):
        return iter([_name_of(value)])
    if not any(kind.__module__.startswith("crewai.") for kind in type(value).__mro__):
        return None
    return (item for part in ("agents", "tasks", "tools") for item in getattr(value, part, None) or ())


def _name_of(tool: Any) -> str:
    """As the model sees it."""
    return str(loaded("crewai.utilities.string_utils", "sanitize_tool_name")(tool.name))


def _hook(kind: type, method: str) -> None:
    def describe(tool: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> ToolCall:
        if method.endswith("invoke"):
            given = parsed(args[0] if args else kwargs.get("input"), json.loads)
        else:
            given = dict(zip(tool.args_schema.model_fields, args, strict=False)) | kwargs
        # Each method is a source of its own, so that one which hands on to another makes one call.
        source = f"{kind.__qualname__}.{method}"
        mockable = fits_schema(given, tool.args_schema.model_json_schema())
        return ToolCall(source, _name_of(tool), given, None, ending=_ending, mockable=mockable)

    def run(real: Function, tool: Any, /, *args: Any, **kwargs: Any) -> Any:
        return record(describe(tool, args, kwargs), functools.partial(real, tool, *args, **kwargs))

    async def run_async(real: Function, tool: Any, /, *args: Any, **kwargs: Any) -> Any:
        return await record_async(describe(tool, args, kwargs), functools.partial(real, tool, *args, **kwargs))

    hook(kind, method, run_async if method in ("arun", "ainvoke") else run)


def _ending(result: Any) -> Ending:
    return Ending(error=result.message) if is_a(result, "crewai.tools.tool_failure", "ToolFailure") else Ending(result)
