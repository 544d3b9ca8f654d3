"""What the frameworks' values and exceptions mean. None is imported: one that is not loaded is not in use."""

import json
import sys
from typing import Any

_INJECTED = (
    ("agents.run_context", "RunContextWrapper"),
    ("google.adk.agents.readonly_context", "ReadonlyContext"),
    ("langchain_core.callbacks.manager", "BaseRunManager"),
    ("langgraph.prebuilt.tool_node", "ToolRuntime"),
    ("pydantic_ai.tools", "RunContext"),
)
_PAUSES = (
    ("langgraph.errors", "GraphInterrupt"),
    ("pydantic_ai.exceptions", "ApprovalRequired"),
    ("pydantic_ai.exceptions", "CallDeferred"),
)


def loaded(module: str, name: str) -> Any:
    """A member of a module, or None. Not by `getattr`, which makes a lazy package import it."""
    return getattr(sys.modules.get(module), "__dict__", {}).get(name)


def is_a(value: object, module: str, name: str) -> bool:
    kind = loaded(module, name)
    return kind is not None and kind in type(value).__mro__


def is_injected(argument: object) -> bool:
    """Whether a framework passes this to a tool, beside the model's arguments."""
    return any(is_a(argument, *kind) for kind in _INJECTED)


def is_pause(error: BaseException) -> bool:
    return any(is_a(error, *kind) for kind in _PAUSES) or type(error).__name__ in ("GraphInterrupt", "NodeInterrupt")


def simplify(value: Any) -> Any:
    """A framework's object in the layout that the trace readers know. Any other value is given back."""
    if is_a(value, "langgraph.types", "GraphOutput"):
        state = value.value if isinstance(value.value, dict) else vars(value.value)
        return {**state, "__interrupt__": value.interrupts}
    if is_a(value, "agents.result", "RunResultBase"):
        return _agents_result(value)
    if is_a(value, "agents.items", "RunItemBase"):
        return {"type": value.type, "raw_item": value.raw_item, "agent": {"name": getattr(value.agent, "name", None)}}
    if is_a(value, "pydantic_ai.run", "AgentRunResult"):
        return {"messages": json.loads(value.all_messages_json()), "output": value.output}
    if is_a(value, "google.adk.events.event", "Event"):
        return value.model_dump(exclude_none=True)
    return value


def _agents_result(run: Any) -> dict[str, Any]:
    """Leaves out the agents and the user's context, which hold clients and keys."""
    if not getattr(run, "is_complete", True):
        raise ValueError("the streamed run has not ended. Use up its stream_events() before you return it")
    counts = ("input_tokens", "output_tokens", "total_tokens")
    return {
        "input": run.input,
        "new_items": run.new_items,
        "raw_responses": [
            {"output": response.output, "usage": {count: getattr(response.usage, count) for count in counts}}
            for response in run.raw_responses
        ],
        "interruptions": getattr(run, "interruptions", []),
        "final_output": run.final_output,
    }
