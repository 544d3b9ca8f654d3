from google.adk.agents import Agent
from google.adk.tools import AgentTool, FunctionTool, ToolContext
from google.genai.types import FunctionResponse, Part, UserContent

MODEL = "gemini-2.5-flash"


def find_rooms(seats: int, tool_context: ToolContext):
    """Lists free rooms."""
    return "Oak"


async def book_room(room: str):
    """Books a room."""
    return {"booked": room} if room == "Oak" else {"error": "no such room"}


def evict(room: str):
    """Empties a room."""
    return "really evicted"


def pay(cents: int):
    """Pays, once a person agrees."""
    return "paid"


def sign(tool_context: ToolContext):
    """Asks a person for a signature."""
    tool_context.request_confirmation(hint="Sign here")
    tool_context.actions.skip_summarization = True
    return {"status": "waiting"}


porter = Agent(name="ask_porter", model=MODEL, tools=[evict])
root_agent = Agent(
    name="desk",
    model=MODEL,
    tools=[find_rooms, book_room, AgentTool(porter), FunctionTool(pay, require_confirmation=True), sign],
    on_tool_error_callback=lambda tool, args, tool_context, error: {"error": str(error)},
)


async def approve(kept, ctx):
    asked = [call for event in kept.last for call in event.get_function_calls()][-1]
    answer = FunctionResponse(id=asked.id, name=asked.name, response={"confirmed": True})
    message = UserContent([Part(function_response=answer)])
    events = ctx.tools(kept.runner).run_async(
        user_id="debug_user_id", session_id="debug_session_id", new_message=message
    )
    return [event async for event in events]
