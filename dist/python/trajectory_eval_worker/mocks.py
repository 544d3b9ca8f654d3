"""One turn's mocks, and how far each has been played."""

import copy
import functools
import itertools
import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Collection, Iterator
from typing import Any

from .annotated import as_returned_by
from .channel import Message
from .stand_ins import Function, Manner

_NOT_AWAITABLE = re.compile(r"can't be used in 'await' expression|can't be awaited|a coroutine was expected")


class MockError(RuntimeError):
    """A mock's `error`. The other keys of a map are its attributes."""


@functools.lru_cache(maxsize=1024)
def _pattern(written: str) -> re.Pattern[str]:
    return re.compile(".*".join(map(re.escape, unicodedata.normalize("NFC", written).split("*"))), re.DOTALL)


def name_matches(written: str, name: str) -> bool:
    return _pattern(written).fullmatch(unicodedata.normalize("NFC", name)) is not None


class MockPlayer:
    def __init__(self, mocks: dict[str, Message]) -> None:
        self._mocks = copy.deepcopy(mocks)
        self._played: defaultdict[tuple[str, int | None], Iterator[int]] = defaultdict(itertools.count)
        self._direct: str | None = None
        """The last mock that was given directly, though the real function may have given an awaitable."""

    def fitting(self, tool: str) -> list[str]:
        return [name for name in self._mocks if name_matches(name, tool)]

    def stand_in(
        self, tool: str, manner: Manner, choose: Callable[[str], Message], fn: Function | None
    ) -> Callable[[], Any] | None:
        """What to run in place of the real function, if it is mocked."""
        fitting = self.fitting(tool)
        if not fitting:
            return None
        name = max(fitting, key=lambda name: len(name.replace("*", "")) if "*" in name else math.inf)
        mock = self._mocks[name]
        choice = choose(name) if mock.get("cases") else {}
        reply = {"error": choice["refusal"]} if "refusal" in choice else self._next(name, choice.get("case"))
        if reply is None:
            return None
        if manner == "direct" and "async" not in mock:
            self._direct = name
        return playing(reply, "awaitable" if manner == "direct" and mock.get("async") else manner, fn)

    def _next(self, name: str, case: int | None) -> Message | None:
        answer = self._mocks[name] if case is None else self._mocks[name]["cases"][case]
        replies: list[Message] = answer.get("sequence") or ([answer] if "result" in answer or "error" in answer else [])
        return replies[min(next(self._played[name, case]), len(replies) - 1)] if replies else None

    def unfitted(self, tool: str, wrapped: Collection[str]) -> list[str]:
        """The mocks that fit nothing that is wrapped, and so may be meant for this tool."""

        def may_fit(written: str, name: str) -> bool:
            # A chain's names, such as `pull.merge`, are not known before `pull` has run.
            return name_matches(written, name) or (written.startswith(f"{name}.") and not tool.startswith(f"{name}."))

        loose = [written for written, mock in self._mocks.items() if not mock.get("exact") and written not in wrapped]
        return [written for written in loose if not any(may_fit(written, name) for name in list(wrapped))]

    def missing_awaitable(self, error: BaseException) -> str | None:
        """Says so if the error shows that the agent awaited a mock's result."""
        if self._direct is None or not isinstance(error, TypeError) or not _NOT_AWAITABLE.search(str(error)):
            return None
        return (
            f"the mock of {self._direct} gave nothing to await, since its function is not declared async ({error}). "
            'Add "async: true" to the mock.'
        )


def playing(reply: Message, manner: Manner, fn: Function | None = None) -> Callable[[], Any]:
    def direct() -> Any:
        if "result" in reply:
            return as_returned_by(fn, copy.deepcopy(reply["result"]))
        fields = {"message": reply["error"]} if isinstance(reply["error"], str) else copy.deepcopy(reply["error"])
        error = MockError(fields["message"])
        vars(error).update(fields)
        raise error

    async def awaitable() -> Any:
        return direct()

    def generator() -> Iterator[Any]:
        result = direct()
        yield from result if isinstance(result, list) else [result]

    async def async_generator() -> AsyncIterator[Any]:
        for item in generator():
            yield item

    players: dict[Manner, Callable[[], Any]] = {
        "direct": direct,
        "awaitable": awaitable,
        "generator": generator,
        "async generator": async_generator,
    }
    return players[manner]
