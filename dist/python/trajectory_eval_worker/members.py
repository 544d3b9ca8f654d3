"""What an object offers to `ctx.wrap`, found without running its code."""

import enum
import functools
import inspect
import os
import sys
import sysconfig
import types

from .snapshot import fields_of
from .stand_ins import is_stand_in

MAX_DEPTH = 5
MAX_SEARCHED = 500
_IMMUTABLE_TYPE = 1 << 8
_STANDARD_LIBRARY = sysconfig.get_path("stdlib")
_DATA_PACKAGES = ("pydantic", "pydantic_core", "numpy", "pandas", "loguru", "structlog")
"""Their methods convert or log, and have no effect that a fixture could mean."""


def is_installed(file: str) -> bool:
    return not {"site-packages", "dist-packages"}.isdisjoint(file.split(os.sep))


@functools.cache
def _is_plumbing(module: str) -> bool:
    package = module.partition(".")[0]
    if package not in sys.stdlib_module_names:
        return package in _DATA_PACKAGES
    # A project may have a `calendar` of its own.
    file = getattr(sys.modules.get(package), "__file__", None)
    return file is None or (file.startswith(_STANDARD_LIBRARY) and not is_installed(file))


def is_service(value: object) -> bool:
    """Whether a value may have methods that are tools. Lists, dates and the standard library's other classes do not."""
    kind = type(value)
    if kind is types.SimpleNamespace:
        return True
    if issubclass(kind, type | enum.Enum | BaseException | str | int | float) or is_stand_in(value):
        return False
    return kind.__module__ == "unittest.mock" or not _is_plumbing(kind.__module__)


def is_function(value: object) -> bool:
    return callable(value) and (inspect.isroutine(value) or isinstance(value, functools.partial))


def takes_hooks(kind: type) -> bool:
    return not kind.__flags__ & _IMMUTABLE_TYPE and not _is_plumbing(kind.__module__)


def is_borrowed(owner: object, name: str) -> bool:
    """Whether a service has this member from such a base as `dict` or pydantic's `BaseModel`."""
    holder = next((kind for kind in type(owner).__mro__ if name in vars(kind)), None)
    return holder is not None and _is_plumbing(holder.__module__) and is_service(owner)


def method_paths(service: object) -> list[str]:
    """The paths of an object's methods, such as `pulls.merge`, shortest first."""
    paths: list[str] = []
    queue = [(service, "")]
    seen = {id(service)}
    for owner, path in queue:
        inherited = {name: member for kind in reversed(type(owner).__mro__) for name, member in vars(kind).items()}
        for name, member in {**inherited, **fields_of(owner)}.items():
            if name.startswith("__") or is_borrowed(owner, name):
                continue
            if is_function(member) or isinstance(member, classmethod):
                paths.append(path + name)
            elif id(member) not in seen and len(queue) < MAX_SEARCHED and path.count(".") < MAX_DEPTH:
                seen.add(id(member))
                if is_service(member):
                    queue.append((member, f"{path}{name}."))
    return paths
