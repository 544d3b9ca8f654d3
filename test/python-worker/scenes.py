"""Agents for test/python-worker.test.ts. The input names the one to run."""

import asyncio
import dataclasses
import datetime
import decimal
import enum
import functools
import inspect
import multiprocessing
import sqlite3
import threading
import types
import uuid
from concurrent.futures import ThreadPoolExecutor


def agent(input, ctx):
    return globals()[input](ctx)


def search(query, limit=10, *tags, **filters):
    """Finds things."""
    return "real"


def arguments(ctx):
    wrapped = ctx.tools(ctx.tools([search]))[0]
    wrapped("a")
    wrapped("a", 2, "x", "y", lang="ko")
    try:
        wrapped(limit=1)
    except TypeError:
        return [wrapped.__name__, wrapped.__doc__, str(inspect.signature(wrapped))]


class Colour(str, enum.Enum):
    RED = "red"


@dataclasses.dataclass
class Line:
    cents: int


@dataclasses.dataclass
class Order:
    id: str
    lines: list[Line]


def values(ctx):
    cycle = []
    cycle.append(cycle)
    return {
        "order": Order("A", [Line(1)]),
        Colour.RED: [Colour.RED, decimal.Decimal("12.50"), float("nan"), b"hi", b"\xff", {"b", "a"}, (1,)],
        7: [datetime.datetime(2026, 1, 2, tzinfo=datetime.timezone.utc), uuid.UUID(int=0), object(), cycle],
        "plain": types.SimpleNamespace(shown=1, _hidden=2),
    }


def typed_mock(ctx):
    def get_order() -> "Order | None":
        raise AssertionError

    return ctx.tool("get_order", get_order)().lines[0].cents


class Pull:
    __slots__ = ()

    def merge(self, squash):
        return "really merged"


class Pulls:
    def get(self, number):
        return Pull()


class Base:
    def close(self, number):
        return self._client.get(number).merge(True)


class GitHub(Base):
    def __init__(self):
        self.pulls = Pulls()
        self.seen = []

    def close(self, number):
        self._client = Pulls()
        self.seen.append(number)
        return self._really(number)

    def _really(self, number):
        return super().close(number)

    def __len__(self):
        return len(self.seen)


def service(ctx):
    github = ctx.wrap(GitHub())
    github.pulls.get(1).merge(squash=False)
    return [github.close(2), isinstance(github, GitHub), len(github), GitHub().close(3)]


SHARED = GitHub()
kept = functools.cache(lambda: [])


def shared(ctx):
    SHARED.close(0)
    return ctx.wrap(SHARED).pulls.get(1) and None


def keeps_wrapper(ctx):
    if not kept():
        kept().append(ctx.wrap(GitHub()).pulls)
    return kept()[0].get(1)


def database(ctx):
    return ctx.wrap(sqlite3.connect(":memory:"), only=["execute"]).execute("select 1").fetchall()


POOL = ThreadPoolExecutor(1)


def threads(ctx):
    inner = ctx.tool("inner", lambda where: where)

    def outer():
        thread = threading.Thread(target=inner, args=["thread"])
        thread.start()
        thread.join()
        POOL.submit(inner, "pool").result()
        asyncio.run(asyncio.to_thread(inner, "task"))

    ctx.tool("outer", outer)()


def forks(ctx):
    send = ctx.tool("send", lambda: 1)
    child = multiprocessing.get_context("fork").Process(target=send)
    child.start()
    child.join()
    send()


async def late_task(ctx):
    asyncio.get_running_loop().call_later(0.3, ctx.tool("send", lambda: "real"))


async def streams(ctx):
    def numbers():
        yield from (1, 2)

    async def letters():
        yield "a"

    async def fetch():
        return "real"

    decorated = functools.wraps(fetch)(lambda: fetch())
    got = [list(ctx.tool("numbers", numbers)()), [letter async for letter in ctx.tool("letters", letters)()]]
    return [*got, await ctx.tool("fetch", decorated)()]


async def awaits_plain(ctx):
    return await ctx.tool("fetch", lambda: asyncio.sleep(0))()


async def gives_up(ctx):
    try:
        await asyncio.wait_for(ctx.tool("slow", asyncio.Event().wait)(), 0.01)
    except asyncio.TimeoutError:
        return "gave up"


async def hangs(ctx):
    try:
        await asyncio.Event().wait()
    finally:
        print("cancelled, with the signal", ctx.signal.is_set())


def refused(ctx):
    def ask():
        error = RuntimeError("slow down")
        error.status_code, error.response = 429, types.SimpleNamespace(headers={"retry-after": "2"})
        raise error

    try:
        ctx.model("llm", ask)()
    except RuntimeError as error:
        raise ValueError("no answer") from error
