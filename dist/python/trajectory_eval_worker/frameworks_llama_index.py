"""LlamaIndex."""

from collections.abc import Iterator
from typing import Any

from .frameworks import is_a, loaded
from .frameworks_hooks import Ending, ToolCall, fits_schema, hook, record_async
from .mocks import MockError
from .stand_ins import Function

_AGENT = ("llama_index.core.agent.workflow.base_agent", "BaseWorkflowAgent")
_WORKFLOW = ("llama_index.core.agent.workflow.multi_agent_workflow", "AgentWorkflow")
_TOOLS = "llama_index.core.tools.types"


def install() -> None:
    for kind in (loaded(*_AGENT), loaded(*_WORKFLOW)):
        if kind is not None:
            hook(kind, "_call_tool", _call_tool)


def contents(value: Any) -> Iterator[Any] | None:
    if is_a(value, *_AGENT):
        return iter(value.tools or ())
    if is_a(value, *_WORKFLOW):
        return iter([*value.agents.values()])
    return iter([value.metadata.get_name()]) if is_a(value, _TOOLS, "BaseTool") else None


async def _call_tool(real: Function, agent: Any, ctx: Any, tool: Any, tool_input: dict[str, Any]) -> Any:
    name = tool.metadata.get_name()

    def output(result: Any, is_error: bool = False) -> Any:
        kind = loaded(_TOOLS, "ToolOutput")
        return kind(content=str(result), tool_name=name, raw_input=tool_input, raw_output=result, is_error=is_error)

    mockable = fits_schema(tool_input, tool.metadata.get_parameters_dict())
    call = ToolCall(__name__, name, tool_input, None, ending=_ending, dress=output, mockable=mockable)
    try:
        return await record_async(call, lambda: real(agent, ctx, tool, tool_input))
    except MockError as error:
        return output(str(error), is_error=True)


def _ending(output: Any) -> Ending:
    return Ending(error=output.content) if output.is_error else Ending(output.raw_output)
