from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain.tools import ToolRuntime
from langchain_core.tools import ToolException, tool
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command, interrupt

model = ChatOpenAI(model="gpt-5-mini")


@tool(response_format="content_and_artifact")
def find_rooms(seats: int, runtime: ToolRuntime):
    """Lists free rooms."""
    return "Oak", runtime.tool_call_id


@tool
def book_room(room: str):
    """Books a room."""
    if room != "Oak":
        raise ToolException("no such room")
    return {"booked": room}


book_room.handle_tool_error = True


def evict(room: str):
    """Empties a room."""
    return "really evicted"


porter = create_agent(model, [evict])


@tool
def ask_porter(request: str):
    """Hands a job to the porter."""
    return porter.invoke({"messages": [("user", request)]})["messages"][-1].content


@tool
def pay(cents: int):
    """Pays, once a person agrees."""
    return "paid"


@tool
def sign():
    """Asks a person for a signature."""
    return interrupt("Sign here")


graph = create_agent(
    model,
    [find_rooms, book_room, ask_porter, pay, sign],
    middleware=[HumanInTheLoopMiddleware({"pay": True})],
    checkpointer=InMemorySaver(),
)


def approve(kept, ctx):
    thread = list(graph.checkpointer.storage)[-1]
    decision = Command(resume={"decisions": [{"type": "approve"}]})
    return ctx.tools(graph).invoke(decision, {"configurable": {"thread_id": thread}})
