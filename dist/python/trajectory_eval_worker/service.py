"""ctx.wrap. Methods run on the real object. A hook on its class sees what they read from `self`."""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, replace
from typing import Any
from weakref import WeakKeyDictionary, WeakSet

from .arguments import is_refused, name_arguments
from .members import is_borrowed, is_function, is_service, method_paths, takes_hooks
from .mocks import name_matches
from .recording import Invocation, Kind, Recording, current_recording
from .snapshot import copying
from .stand_ins import Function, Proxy, intercept, is_stand_in, manner_of, original_of
from .watch import Settings, Watcher

_OPERATORS = (
    *("enter", "exit", "aenter", "aexit", "iter", "aiter", "next", "anext", "len", "bool", "contains"),
    *("getitem", "setitem", "delitem", "eq", "hash", "str", "repr", "dir", "setattr", "delattr", "or"),
)


@dataclass(frozen=True, eq=False)
class Naming:
    """What one `ctx.wrap` makes of the method at each path."""

    prefix: str
    only: Sequence[str] | None
    models: Mapping[str, str]

    def of(self, path: str) -> tuple[Kind, str] | None:
        if path in self.models:
            return "model", self.models[path]
        is_public = not path.rpartition(".")[2].startswith("_")
        patterns = ["*"] if self.only is None else self.only
        is_tool = path in patterns or (is_public and any(name_matches(pattern, path) for pattern in patterns))
        return ("tool", self.prefix + path) if is_tool else None


@dataclass(frozen=True)
class Route:
    """How an object was reached."""

    naming: Naming
    path: str = ""
    """Empty, or ends in a dot."""

    def to(self, name: str) -> Route:
        return replace(self, path=f"{self.path}{name}.")


current_service: ContextVar[Naming | None] = ContextVar("current_service", default=None)
"""The service whose method is running. Its calls on itself are inner."""

_reached: WeakKeyDictionary[Recording, dict[int, tuple[object, Route]]] = WeakKeyDictionary()
"""Turns can share an object, and each hears only of those that it has reached."""
_hooks: WeakSet[Function] = WeakSet()


def wrap_service(
    home: Recording,
    service: object,
    prefix: str,
    only: Sequence[str] | None,
    models: Sequence[str] | Mapping[str, str],
) -> Any:
    if type(service) in (dict, list, tuple) or is_function(service) or isinstance(service, type):
        raise TypeError("ctx.wrap records an object's methods. Use ctx.tools for functions, or a list or dict of them.")
    if isinstance(only, str) or isinstance(models, str):
        raise TypeError('ctx.wrap: "only" and "models" take a list of names, not one text.')
    naming = Naming(prefix, only, models if isinstance(models, Mapping) else {path: prefix + path for path in models})
    paths = method_paths(service)
    for path in [*(only or ()), *naming.models]:
        if not any(name_matches(path, found) for found in paths) and not _may_have_method(service, path):
            raise TypeError(f'ctx.wrap: the object has no method "{path}". Check "only" and "models".')
    named = filter(None, map(naming.of, paths))
    home.declare([name for kind, name in named if kind == "tool"], naming.models.values())
    _hook(service, Route(naming), home, wins=True)
    return _view(service, Route(naming), home)


def _may_have_method(owner: object, path: str) -> bool:
    """What follows a method in a path belongs to its result, which is not known yet."""
    name, _, rest = path.partition(".")
    member = getattr(owner, name, None)
    return name == "*" or callable(member) or (member is not None and bool(rest) and _may_have_method(member, rest))


class _View(Proxy):
    """Serves whichever turn uses it, so a module may keep it. It also stands in for what takes no hook."""

    __slots__ = ("call", "home", "route")

    def __getattribute__(self, name: str) -> Any:
        target, route, home = (object.__getattribute__(self, slot) for slot in ("target", "route", "home"))
        if name.startswith("__"):
            return getattr(target, name)
        recording = home.serving
        _hook(target, route, recording, wins=True)
        member = getattr(target, name)
        if not takes_hooks(type(target)):
            member = _member(target, name, member, route, recording)
        return _view(member, route.to(name), home) if is_service(member) else member


@functools.cache
def _view_class(kind: type) -> type[_View]:
    """Python looks operators up on the class, and code asks which of them an object has."""

    def forward(name: str) -> Function:
        return lambda view, *args: getattr(original_of(view), name)(*args)

    names = [f"__{name}__" for name in _OPERATORS]
    offered = {name for base in kind.__mro__ for name in vars(base)}
    operators = {name: forward(name) for name in names if name in offered}
    if "__call__" in offered:
        operators["__call__"] = lambda view, /, *args, **kwargs: object.__getattribute__(view, "call")(*args, **kwargs)
    return type(kind.__name__, (_View,), {"__slots__": (), **operators})


def _view(target: object, route: Route, home: Recording, call: Function | None = None) -> Any:
    kind: type = type(target)
    view = _view_class(kind)()
    for slot, value in (("target", target), ("route", route), ("home", home), ("call", call or target)):
        object.__setattr__(view, slot, value)
    return view


def _hook(target: object, route: Route, recording: Recording, wins: bool = False) -> bool:
    """Makes the calls on the real object seen in this turn. Says whether they will be."""
    kind = type(target)
    if not takes_hooks(kind):
        return False
    reached = _reached.setdefault(recording, {})
    if wins or id(target) not in reached:
        reached[id(target)] = (target, route)
    for name in ("__getattribute__", "__getattr__"):
        read = next((vars(base)[name] for base in kind.__mro__ if name in vars(base)), None)
        if read is not None and read not in _hooks:
            type.__setattr__(kind, name, _hooked(read))
    return True


def _hooked(read: Function) -> Function:
    def hook(owner: object, name: str) -> Any:
        member = read(owner, name)
        if name.startswith("__"):
            return member
        turn = current_recording.get()
        # A queue that an earlier turn started may be doing the work of this one.
        for recording in (turn, None if turn and turn.open else Recording.latest):
            if recording and (found := _reached.get(recording, {}).get(id(owner))):
                return _member(owner, name, member, found[1], recording)
        return member

    _hooks.add(hook)
    return hook


def _member(owner: object, name: str, member: Any, route: Route, recording: Recording) -> Any:
    if copying.get() or is_stand_in(member):
        return member
    if is_function(member):
        return member if is_borrowed(owner, name) else _method(owner, name, member, route, recording)
    if not is_service(member) or is_borrowed(owner, name):
        return member
    if callable(member):
        return _view(member, route.to(name), recording, _method(owner, name, member, route, recording))
    return _reach(member, route.to(name), recording)


def _reach(service: object, route: Route, recording: Recording) -> Any:
    return service if _hook(service, route, recording) else _view(service, route, recording)


def _method(owner: object, name: str, fn: Function, route: Route, home: Recording) -> Function:
    def call(args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        recording = home.serving
        _hook(owner, route, recording)

        def follow(value: object) -> Any:
            if callable(value) or not is_service(value):
                return value
            # The steps of a builder are named alike, however many came before.
            return _reach(value, route if type(value) is type(owner) else route.to(name), recording)

        def invoke() -> Any:
            return fn(*args, **kwargs)

        settings: Settings = {current_service: route.naming}
        named = route.naming.of(route.path + name)
        if named is None:
            return Watcher(settings, follow=follow).watch(invoke)
        invocation = Invocation(*named, name_arguments(fn, args, kwargs), manner_of(fn), invoke, fn=fn)
        invocation.inner = current_service.get() is route.naming
        invocation.refused = is_refused(fn, args, kwargs)
        invocation.follow, invocation.settings = follow, settings
        return recording.call(invocation)

    return intercept(fn, call)
