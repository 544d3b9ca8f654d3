import json
import sys

from graph import ask

print(json.dumps([message.model_dump() for message in ask(json.load(sys.stdin)["input"])["messages"]]))
