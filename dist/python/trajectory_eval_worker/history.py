"""The conversation so far, of which an order may bring only the new messages."""

import json
from collections.abc import Callable
from typing import Any

from .channel import Message

_told: list[str] = []


def follow_history(order: Message) -> Callable[[], list[dict[str, Any]]]:
    """Gives what makes the turn's own copy, which costs nothing until the agent reads it."""
    global _told
    if not order.get("continues"):
        _told = []
    _told.extend(json.dumps(message) for message in order["request"]["history"])
    told, count = _told, len(_told)
    return lambda: json.loads(f"[{','.join(told[:count])}]")
