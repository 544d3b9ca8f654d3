"""All that the worker knows of agent frameworks. It imports none of them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .recording import Recording


def wrap_tool(home: Recording, tool: object, key: str | None) -> list[str] | None:
    """Wraps a framework's tool object in place, and gives the names in it. None, if it is no such object."""
    return None


def simplify(value: Any) -> Any:
    """A framework's object in the layout that the trace readers know. Any other value is given back."""
    return value


def is_injected(argument: object) -> bool:
    """Whether a framework passes this to a tool, beside the model's arguments."""
    return False


def is_pause(error: BaseException) -> bool:
    """LangGraph's `interrupt()` raises."""
    return type(error).__name__ in ("GraphInterrupt", "NodeInterrupt")
