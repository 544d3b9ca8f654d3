import sys

from graph import ask

for number in range(int(sys.argv[1])):
    calls = [call["name"] for message in ask(f"A-{number}")["messages"] for call in getattr(message, "tool_calls", [])]
    assert calls == ["get_order", "refund_order"]
