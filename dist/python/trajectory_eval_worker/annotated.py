"""Gives a mock's result the class that the real function returns, since the agent reads `order.total` from it."""

import dataclasses
import inspect
import types
import typing
from contextlib import suppress
from typing import Any

from .snapshot import to_json
from .stand_ins import Function


def as_returned_by(fn: Function | None, result: Any) -> Any:
    """The result stays plain data if the annotation cannot be read, or would not keep the mock's values."""
    if fn is not None and isinstance(result, dict | list):
        with suppress(Exception):
            only_return = types.SimpleNamespace(__annotations__={"return": fn.__annotations__["return"]})
            built = _build(typing.get_type_hints(only_return, inspect.unwrap(fn).__globals__)["return"], result)
            if _holds(to_json(built), result):
                return built
    return result


def _build(kind: Any, value: Any) -> Any:
    origin, members = typing.get_origin(kind), typing.get_args(kind)
    if origin in (typing.Union, types.UnionType):
        choices = [member for member in members if member is not types.NoneType]
        return _build(choices[0], value) if len(choices) == 1 else value
    if isinstance(value, list):
        return [_build(members[0], item) for item in value] if len(members) == 1 else value
    if not isinstance(value, dict):
        return value
    if hasattr(kind, "model_validate"):
        return kind.model_validate(value)
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        fields = typing.get_type_hints(kind)
        return kind(**{name: _build(fields[name], member) for name, member in value.items()})
    return value


def _holds(built: Any, written: Any) -> bool:
    """A result that has lost a key would read as a mock that was not applied."""
    if isinstance(written, dict):
        return all(key in built and _holds(built[key], member) for key, member in written.items())
    return all(map(_holds, built, written)) if isinstance(written, list) else True
