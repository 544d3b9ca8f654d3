"""Copies any value as JSON, as it is now."""

import base64
import dataclasses
import datetime
import decimal
import enum
import inspect
import math
import numbers
import os
import uuid
from collections import deque
from collections.abc import Mapping, Sequence, Set, ValuesView
from contextvars import ContextVar
from typing import Any

from . import frameworks
from .stand_ins import original_of

MAX_NESTING = 200
MAX_VALUES = 5_000_000
MAX_CALL_VALUES = 200_000

copying = ContextVar("copying", default=False)
"""Copying a value runs its properties and serialisers, whose calls are not the agent's."""


class TooLargeError(Exception):
    pass


def to_json(value: object, max_values: int = MAX_VALUES) -> Any:
    ancestors: set[int] = set()
    count = 0

    def copy(item: Any) -> Any:
        nonlocal count
        count += 1
        if count > max_values:
            raise TooLargeError(f"larger than the limit of {max_values} values")
        if item is None or type(item) in (str, int, bool):
            return item
        if type(item) is float:
            return item if math.isfinite(item) else None
        item = original_of(item)
        if id(item) in ancestors:
            return "[Circular]"
        if len(ancestors) >= MAX_NESTING:
            return "[Too deep]"
        ancestors.add(id(item))
        try:
            plain = item if type(item) in (dict, list) else _simplify(item)
            # Another thread may be changing it, so it is listed first.
            if type(plain) is dict:
                return {key_of(key): copy(member) for key, member in list(plain.items())}
            return [copy(member) for member in list(plain)] if type(plain) is list else copy(plain)
        except TooLargeError:
            raise
        except Exception as error:
            return f"[Unreadable: {error}]"
        finally:
            ancestors.remove(id(item))

    def key_of(key: object) -> str:
        plain = key if type(key) is str else copy(key)
        return plain if isinstance(plain, str) else str(plain)

    token = copying.set(True)
    try:
        return copy(value)
    finally:
        copying.reset(token)


def snapshot(value: object) -> Any:
    """A value past the limit goes unrecorded: the call itself must go on as if nobody were watching."""
    try:
        return to_json(value, MAX_CALL_VALUES)
    except TooLargeError:
        return None


def _simplify(value: Any) -> Any:
    """One step toward JSON. What it holds is simplified in turn."""
    for step in (frameworks.simplify, _scalar, _collection):
        simpler = step(value)
        if simpler is not value:
            return simpler
    return _fields(value)


def _scalar(value: Any) -> Any:
    if isinstance(value, enum.Enum):
        return value.value
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, decimal.Decimal):
        return int(value) if value.is_finite() and value == value.to_integral_value() else float(value)
    if isinstance(value, numbers.Real):
        return float(value)
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    if isinstance(value, datetime.timedelta):
        return value.total_seconds()
    if isinstance(value, uuid.UUID | os.PathLike):
        return str(value)
    if isinstance(value, bytes | bytearray | memoryview):
        try:
            return bytes(value).decode()
        except UnicodeDecodeError:
            return base64.b64encode(value).decode()
    if inspect.isclass(value) or inspect.isroutine(value) or inspect.ismodule(value):
        return f"[{value.__name__}]"
    return value


def _collection(value: Any) -> Any:
    """Never an iterator, which reading would use up."""
    if isinstance(value, Mapping):
        return dict(value)
    # A named tuple, or a row of sqlite3 or SQLAlchemy.
    if hasattr(type(value), "_asdict"):
        return value._asdict()
    if isinstance(value, Sequence):
        return dict(value) if hasattr(type(value), "keys") else list(value)
    # A set's order differs from one process to the next.
    if isinstance(value, set | frozenset):
        try:
            return sorted(value)
        except TypeError:
            return sorted(value, key=repr)
    return list(value) if isinstance(value, Set | ValuesView | deque) else value


def _fields(value: Any) -> Any:
    if isinstance(value, BaseException):
        return {"name": type(value).__name__, "message": str(value)}
    # Pydantic 2 and 1, NumPy, and the SDKs that write their own.
    for method in ("model_dump", "dict" if hasattr(type(value), "__fields__") else "to_dict", "tolist"):
        if hasattr(type(value), method):
            return getattr(value, method)()
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name, None) for field in dataclasses.fields(value)}
    fields = {name: member for name, member in fields_of(value).items() if not name.startswith("_")}
    if fields:
        return fields
    # The default text holds an address, which differs in each run.
    return f"[{type(value).__name__}]" if " at 0x" in (text := str(value)) else text


def fields_of(value: object) -> dict[str, Any]:
    """What an object holds, found without running its properties."""
    slots = [slot for kind in type(value).__mro__ for slot in vars(kind).values() if inspect.ismemberdescriptor(slot)]
    names = [slot.__name__ for slot in slots if not slot.__name__.startswith("__")]
    return {**{name: getattr(value, name) for name in names if hasattr(value, name)}, **getattr(value, "__dict__", {})}
