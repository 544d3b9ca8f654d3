from crewai import Agent, Crew, Task
from crewai.tools import BaseTool, tool
from rooms import book_room, find_rooms


class BookRoom(BaseTool):
    name: str = "Book Room"
    description: str = "Books a room."

    def _run(self, room: str) -> dict:
        return book_room(room)


tools = [tool(find_rooms), BookRoom()]
booker = Agent(role="Booker", goal="Book rooms", backstory="Runs the front desk.", llm="gpt-4o-mini", tools=tools)
crew = Crew(agents=[booker], tasks=[Task(description="{request}", expected_output="A reply", agent=booker)])
