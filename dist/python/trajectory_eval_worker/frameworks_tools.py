"""ctx.tools, for a framework's agents and tools."""

import inspect
from collections.abc import Iterator
from typing import Any, Protocol

from . import (
    frameworks_adk,
    frameworks_autogen,
    frameworks_crewai,
    frameworks_langchain,
    frameworks_llama_index,
    frameworks_openai_agents,
    frameworks_pydantic_ai,
    frameworks_smolagents,
)


class Framework(Protocol):
    def install(self) -> None:
        """If the framework is loaded, has every tool that it runs from now on recorded."""

    def contents(self, value: Any) -> Iterator[Any] | None:
        """The tools' names and further objects in one of the framework's objects. None for any other value."""


FRAMEWORKS: list[Framework] = [
    frameworks_langchain,
    frameworks_openai_agents,
    frameworks_pydantic_ai,
    frameworks_adk,
    frameworks_crewai,
    frameworks_smolagents,
    frameworks_llama_index,
    frameworks_autogen,
]


def watch_tools(given: object) -> list[str] | None:
    """Starts to record, and gives the names that can be found before the agent runs. None, if no framework owns it."""
    if _contents(given) is None:
        return None
    # A sub-agent may be built with another framework than its caller.
    for framework in FRAMEWORKS:
        framework.install()
    names: list[str] = []
    queue, seen = [given], {id(given)}
    for holder in queue:
        for item in _contents(holder) or ():
            if isinstance(item, str) or inspect.isroutine(item):
                names.append(item if isinstance(item, str) else item.__name__)
            elif id(item) not in seen:
                seen.add(id(item))
                queue.append(item)
    return names


def _contents(value: object) -> Iterator[Any] | None:
    return next((held for framework in FRAMEWORKS if (held := framework.contents(value)) is not None), None)
