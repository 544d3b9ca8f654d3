from llama_index.core.agent.workflow import FunctionAgent
from llama_index.llms.openai import OpenAI
from rooms import book_room, find_rooms

assistant = FunctionAgent(tools=[find_rooms, book_room], llm=OpenAI(model="gpt-4o-mini"), streaming=False)
