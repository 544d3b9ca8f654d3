"""Finds when a function has really ended: a coroutine once awaited, a generator once used up."""

import asyncio
import concurrent.futures
import inspect
from collections.abc import AsyncGenerator, Awaitable, Callable, Generator, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from .snapshot import snapshot

Settings = dict[ContextVar[Any], Any]


@contextmanager
def within(settings: Settings) -> Iterator[None]:
    before = {variable: variable.get(None) for variable in settings}
    for variable, value in settings.items():
        variable.set(value)
    try:
        yield
    finally:
        # Not by token: a coroutine that is collected unfinished ends in another context.
        for variable, value in before.items():
            variable.set(value)


@dataclass
class Watcher:
    """What one call wants to know of its function's run."""

    settings: Settings
    """They hold while the function's own code runs."""
    succeed: Callable[[Any], object] = lambda _result: None
    fail: Callable[[BaseException], object] = lambda _error: None
    follow: Callable[[Any], Any] = lambda value: value
    """Gives the value, or a stand-in for it, with the calls on it recorded."""
    last_yield_counts: bool = False

    def watch(self, run: Callable[[], Any]) -> Any:
        with self._running():
            result = run()
        return self._settle(result)

    @contextmanager
    def _running(self) -> Iterator[None]:
        try:
            with within(self.settings):
                yield
        except BaseException as error:
            self.fail(error)
            raise

    def _settle(self, result: Any) -> Any:
        if inspect.iscoroutine(result):
            return self._await(result)
        if inspect.isgenerator(result):
            return self._iterate(result)
        if inspect.isasyncgen(result):
            return self._iterate_async(result)
        if isinstance(result, asyncio.Future | concurrent.futures.Future):
            result.add_done_callback(self._settle_future)
            return result
        self.succeed(result)
        return self.follow(result)

    def _settle_future(self, future: "asyncio.Future[Any] | concurrent.futures.Future[Any]") -> None:
        error = asyncio.CancelledError() if future.cancelled() else future.exception()
        if error is None:
            self.succeed(future.result())
        else:
            self.fail(error)

    async def _await(self, pending: Awaitable[Any]) -> Any:
        with self._running():
            result = await pending
        return self._settle(result)

    def _finish(self, yielded: list[Any], returned: Any = None) -> None:
        last = yielded[-1] if yielded else None
        self.succeed(returned if returned is not None else last if self.last_yield_counts else yielded)

    def _iterate(self, items: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        yielded: list[Any] = []
        resume: Callable[[Any], Any] = items.send
        sent: Any = None
        while True:
            with self._running():
                try:
                    item = resume(sent)
                except StopIteration as stop:
                    self._finish(yielded, stop.value)
                    return stop.value
            yielded.append(snapshot(item))
            try:
                resume, sent = items.send, (yield self.follow(item))
            except GeneratorExit:
                with self._running():
                    items.close()
                self._finish(yielded)
                raise
            except BaseException as error:
                resume, sent = items.throw, error

    async def _iterate_async(self, items: AsyncGenerator[Any, Any]) -> AsyncGenerator[Any, Any]:
        yielded: list[Any] = []
        while True:
            with self._running():
                try:
                    item = await anext(items)
                except StopAsyncIteration:
                    self._finish(yielded)
                    return
            yielded.append(snapshot(item))
            try:
                yield self.follow(item)
            except GeneratorExit:
                with self._running():
                    await items.aclose()
                self._finish(yielded)
                raise
