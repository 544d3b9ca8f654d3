from pydantic_ai import (
    Agent,
    ApprovalRequired,
    DeferredToolRequests,
    DeferredToolResults,
    FunctionToolset,
    ModelRetry,
    RunContext,
)

MODEL = "openai-chat:gpt-5-mini"


def rooms(context: RunContext, seats: int):
    """Lists free rooms."""
    return "Oak"


def pay(cents: int):
    """Pays, once a person agrees."""
    return "paid"


def evict(room: str):
    """Empties a room."""
    return "really evicted"


porter = Agent(MODEL, tools=[evict])
assistant = Agent(
    MODEL,
    output_type=[str, DeferredToolRequests],
    toolsets=[FunctionToolset([rooms]).prefixed("find"), FunctionToolset([pay]).approval_required()],
)


@assistant.tool_plain
def book_room(room: str):
    """Books a room."""
    if room != "Oak":
        raise ModelRetry("no such room")
    return {"booked": room}


@assistant.tool_plain
async def ask_porter(request: str):
    """Hands a job to the porter."""
    return (await porter.run(request)).output


@assistant.tool_plain
def sign():
    """Asks a person for a signature."""
    raise ApprovalRequired


async def approve(kept, ctx):
    answers = DeferredToolResults(approvals={call.tool_call_id: True for call in kept.last.output.approvals})
    return await ctx.tools(assistant).run(message_history=kept.last.all_messages(), deferred_tool_results=answers)
