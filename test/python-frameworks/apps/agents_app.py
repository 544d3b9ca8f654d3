from agents import Agent, RunConfig, RunContextWrapper, Runner, function_tool


@function_tool
def find_rooms(context: RunContextWrapper, seats: int):
    """Lists free rooms."""
    return "Oak"


@function_tool(failure_error_function=lambda context, error: f"Sorry, {error}")
async def book_room(room: str):
    """Books a room."""
    if room != "Oak":
        raise ValueError("no such room")
    return {"booked": room}


@function_tool
def evict(room: str):
    """Empties a room."""
    return "really evicted"


@function_tool(needs_approval=True)
def pay(cents: int):
    """Pays, once a person agrees."""
    return "paid"


ask_porter = Agent(name="porter", tools=[evict, pay]).as_tool("ask_porter", "Hands a job to the porter.")
assistant = Agent(
    name="desk",
    tools=[find_rooms, book_room, ask_porter, pay],
    handoffs=[Agent(name="manager", tools=[evict])],
)


async def approve(kept, ctx):
    state = kept.last.to_state()
    state.approve(kept.last.interruptions[0])
    return await Runner.run(ctx.tools(assistant), state, run_config=RunConfig(tracing_disabled=True))
