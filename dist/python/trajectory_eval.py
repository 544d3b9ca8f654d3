"""Types for an agent that trajectory-eval runs: `def agent(input: str, ctx: Context)`.

A running agent can always import this module. For an editor or a type checker, copy it beside the agent's file.
"""

from collections.abc import Callable, Mapping, Sequence
from threading import Event
from typing import Any, Protocol, TypedDict, TypeVar

_Function = TypeVar("_Function", bound=Callable[..., Any])
_Wrapped = TypeVar("_Wrapped")


class McpServer(TypedDict):
    """An MCP server behind the trial's proxy: a `url`, or for stdio a `command` with `args`."""

    url: str
    command: str
    args: list[str]


class Context(Protocol):
    """One turn's request, and the recorder, whose wrappers record each call and apply the fixture's `mocks`."""

    fixture: str
    """The fixture's id."""
    input: Any
    state: Any
    """A fresh copy of the world before this turn. What it holds afterwards is the end state."""
    now: str | None
    mocks: dict[str, Any]
    history: list[dict[str, Any]]
    """The earlier turns, as OpenAI-style messages."""
    trial: int
    turn: int
    dir: str | None
    """The trial's own folder, if it has a `world` or `mcp`."""
    mcp: dict[str, McpServer]
    mcpConfig: str | None
    """A JSON file that holds `mcp` as `mcpServers`."""
    signal: Event
    """Set when the trial's time is up."""

    def tool(self, name: str, fn: _Function) -> _Function:
        """Wraps one function as a tool."""
        ...

    def model(self, name: str, fn: _Function) -> _Function:
        """Wraps one function as a model call."""
        ...

    def wrap(
        self,
        service: _Wrapped,
        *,
        prefix: str = "",
        only: Sequence[str] | None = None,
        models: Sequence[str] | Mapping[str, str] = (),
    ) -> _Wrapped:
        """Wraps an object's public methods, or `only` these. `models` are those that are model calls."""
        ...

    def tools(self, tools: _Wrapped) -> _Wrapped:
        """Wraps functions or a framework's tool objects, and gives them back: one, a list or a dict."""
        ...
