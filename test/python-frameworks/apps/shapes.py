"""One agent for each fixture, by its id."""

import agents
import pydantic
import pydantic_ai
from google.adk.agents import Agent as AdkAgent
from google.adk.models import LlmResponse
from google.adk.runners import InMemoryRunner
from google.genai.types import ModelContent, Part
from langchain.agents import create_agent
from langchain_core.tools import BaseTool, tool
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

model = ChatOpenAI(model="gpt-5-mini")
UNTRACED = agents.RunConfig(tracing_disabled=True)


def book_room(room: str):
    """Books a room."""
    return "really booked"


class BookRoom(BaseTool):
    name: str = "book_room"
    description: str = "Books a room."

    def _run(self, room: str):
        return book_room(room)


class Booking(pydantic.BaseModel):
    room: str


async def hand_built_graph(input, ctx):
    graph = StateGraph(MessagesState)
    graph.add_node("model", lambda state: {"messages": [model.invoke(state["messages"])]})
    graph.add_node("tools", ToolNode([book_room]))
    graph.add_edge(START, "model").add_conditional_edges("model", tools_condition).add_edge("tools", "model")
    return ctx.tools(graph.compile()).invoke({"messages": [("user", input)]}, version="v2")


async def tool_class(input, ctx):
    return await create_agent(model, ctx.tools([BookRoom()])).ainvoke({"messages": [("user", input)]})


async def wrapped_twice(input, ctx):
    return ctx.tools(create_agent(model, ctx.tools([book_room]))).invoke({"messages": [("user", input)]})


async def borrowed_tool(input, ctx):
    borrowed = tool(book_room)

    @agents.function_tool(name_override="book_room")
    def shell(room: str):
        return borrowed.invoke({"room": room})

    return await agents.Runner.run(ctx.tools(agents.Agent(name="desk", tools=[shell])), input, run_config=UNTRACED)


async def hand_built_tool(input, ctx):
    async def invoke(context: agents.RunContextWrapper, text: str):
        return "really booked"

    tools = ctx.tools([agents.FunctionTool("book_room", "", Booking.model_json_schema(), invoke)])
    return await agents.Runner.run(agents.Agent(name="desk", tools=tools), input, run_config=UNTRACED)


async def typed_in_and_out(input, ctx):
    assistant = pydantic_ai.Agent("openai-chat:gpt-5-mini", output_type=Booking)

    @assistant.tool_plain
    def book_room(booking: Booking):
        return "really booked"

    return await ctx.tools(assistant).run(input)


async def transfers(input, ctx):
    def transfer(callback_context, llm_request):
        call = Part.from_function_call(name="transfer_to_agent", args={"agent_name": "booker"})
        return LlmResponse(content=ModelContent([call]))

    booker = AdkAgent(name="booker", model="gemini-2.5-flash", tools=[book_room])
    desk = AdkAgent(name="desk", model="gemini-2.5-flash", sub_agents=[booker], before_model_callback=transfer)
    return await InMemoryRunner(agent=ctx.tools(desk)).run_debug(input, quiet=True)


async def agent(input, ctx):
    return await globals()[ctx.fixture](input, ctx)
