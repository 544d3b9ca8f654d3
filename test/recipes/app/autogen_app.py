from autogen_agentchat.agents import AssistantAgent
from autogen_ext.models.openai import OpenAIChatCompletionClient
from rooms import book_room, find_rooms


def create_assistant():
    model = OpenAIChatCompletionClient(model="gpt-4o-mini")
    return AssistantAgent("booker", model, tools=[find_rooms, book_room], max_tool_iterations=5)
