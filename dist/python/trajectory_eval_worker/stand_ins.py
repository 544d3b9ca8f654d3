"""Wrappers that pass for what they wrap, since frameworks read a function's name, signature and kind."""

import asyncio
import functools
import inspect
from collections.abc import AsyncIterator, Callable, Generator
from contextlib import aclosing
from typing import Any, Literal
from weakref import WeakKeyDictionary

Function = Callable[..., Any]
Manner = Literal["direct", "awaitable", "generator", "async generator"]
"""How a function hands over its result."""

# Not an attribute, which `functools.wraps` would copy to the agent's own decorators.
_originals: WeakKeyDictionary[Function, Function] = WeakKeyDictionary()


class Proxy:
    """The base of objects that stand in for another."""

    __slots__ = ("__weakref__", "target")


def is_stand_in(value: object) -> bool:
    return original_of(value) is not value


def original_of(value: Any) -> Any:
    """What a wrapper of ours stands for, so that wrapping again in each turn records no call twice."""
    if issubclass(type(value), Proxy):
        return object.__getattribute__(value, "target")
    return _originals.get(value, value) if inspect.isfunction(value) else value


def _declared_manner(fn: Function) -> Manner:
    for body in (fn, type(fn).__call__):
        if inspect.iscoroutinefunction(body):
            return "awaitable"
        if inspect.isasyncgenfunction(body):
            return "async generator"
        if inspect.isgeneratorfunction(body):
            return "generator"
    return "direct"


def manner_of(fn: Function) -> Manner:
    """A mocked function does not run, so only its declaration can tell."""
    manner = _declared_manner(fn)
    # A plain decorator hands a coroutine on. Outside a loop it can only be one that runs the coroutine itself.
    if manner == "direct" and asyncio._get_running_loop() and inspect.iscoroutinefunction(inspect.unwrap(fn)):
        return "awaitable"
    return manner


def intercept(fn: Function, handle: Callable[[tuple[Any, ...], dict[str, Any]], Any]) -> Function:
    """A function like `fn` that gives its arguments to `handle`, whose result comes in the manner of `fn`."""

    def direct(*args: Any, **kwargs: Any) -> Any:
        return handle(args, kwargs)

    async def awaitable(*args: Any, **kwargs: Any) -> Any:
        return await handle(args, kwargs)

    def generator(*args: Any, **kwargs: Any) -> Generator[Any, Any, Any]:
        return (yield from handle(args, kwargs))

    async def async_generator(*args: Any, **kwargs: Any) -> AsyncIterator[Any]:
        async with aclosing(handle(args, kwargs)) as items:
            async for item in items:
                yield item

    wrappers: dict[Manner, Function] = {
        "direct": direct,
        "awaitable": awaitable,
        "generator": generator,
        "async generator": async_generator,
    }
    wrapper = functools.wraps(fn)(wrappers[_declared_manner(fn)])
    _originals[wrapper] = fn
    return wrapper
