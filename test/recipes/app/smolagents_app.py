from rooms import book_room, find_rooms
from smolagents import OpenAIModel, ToolCallingAgent, tool

assistant = ToolCallingAgent(tools=[tool(find_rooms), tool(book_room)], model=OpenAIModel("gpt-4o-mini"), max_steps=5)
