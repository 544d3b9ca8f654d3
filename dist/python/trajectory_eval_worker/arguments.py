"""A call's arguments, by the names in its function's signature."""

import inspect
from typing import Any

from . import frameworks
from .stand_ins import Function

_POSITIONAL = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)


def name_arguments(fn: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> dict[str, Any]:
    """What was passed, with no defaults. Positional arguments past the last name are a list."""
    try:
        parameters = list(inspect.signature(fn).parameters.values())
    except (TypeError, ValueError):
        parameters = []
    names = [parameter.name for parameter in parameters if parameter.kind in _POSITIONAL]
    named = dict(zip(names, args, strict=False))
    if len(args) > len(names):
        rest = next((each.name for each in parameters if each.kind is inspect.Parameter.VAR_POSITIONAL), "args")
        named[rest] = args[len(names) :]
    named.pop("self", None)
    return {name: value for name, value in {**named, **kwargs}.items() if not frameworks.is_injected(value)}


def is_refused(fn: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    """Whether Python would raise before the function's first line. A mock must not hide that."""
    body = fn.__func__ if inspect.ismethod(fn) else fn
    if not inspect.isfunction(body) or hasattr(body, "__signature__"):
        return False
    try:
        inspect.signature(fn, follow_wrapped=False).bind(*args, **kwargs)
    except TypeError:
        return True
    except ValueError:
        pass
    return False
