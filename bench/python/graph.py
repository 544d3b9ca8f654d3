"""A LangGraph agent whose scripted model asks for two tools and then answers."""

from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition


@tool
def get_order(order: str) -> dict:
    """Looks an order up."""
    return {"order": order, "cents": 4200}


@tool
def refund_order(order: str) -> dict:
    """Refunds an order."""
    return {"ok": True}


TOOLS = [get_order, refund_order]


def model(state):
    messages = state["messages"]
    step = len(messages) // 2
    if step == len(TOOLS):
        return {"messages": [AIMessage("Refunded.")]}
    call = {"name": TOOLS[step].name, "args": {"order": messages[0].content}, "id": f"call-{step}"}
    return {"messages": [AIMessage("", tool_calls=[call])]}


builder = StateGraph(MessagesState).add_node("model", model).add_node("tools", ToolNode(TOOLS))
graph = (
    builder.add_edge(START, "model")
    .add_conditional_edges("model", tools_condition)
    .add_edge("tools", "model")
    .compile()
)


def ask(text):
    return graph.invoke({"messages": [{"role": "user", "content": text}]})
