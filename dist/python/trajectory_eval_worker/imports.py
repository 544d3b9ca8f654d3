"""Loads the agent, and sees which packages it loads."""

import importlib
import importlib.util
import inspect
import os
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from .stand_ins import Function


class NoAgentError(Exception):
    pass


def load_agent(file: str) -> Function:
    """Its imports are found as a script's are, and from the config's folder. In a package, relative ones work too."""
    path = Path(file)
    root, names = path.parent, [path.stem]
    while (root / "__init__.py").is_file() and root.name.isidentifier():
        root, names = root.parent, [root.name, *names]
    # Within a package, its neighbours must not hide installed packages of the same name.
    sys.path[:] = dict.fromkeys([str(root), os.getcwd(), *sys.path, str(path.parent)])
    sys.argv = [file]
    if len(names) > 1:
        importlib.import_module(".".join(names[:-1]))
    name = ".".join(names)
    module = sys.modules.get(name)
    if module is None or getattr(module, "__file__", None) != file:
        module = _run_file(name if module is None else "__agent__", file)
    agent = getattr(module, "agent", None)
    if not callable(agent) or not _takes(agent, 2):
        raise NoAgentError('it has no function "agent" of two parameters. Write: def agent(input, ctx): …')
    return agent  # type: ignore[no-any-return]


def _run_file(name: str, file: str) -> ModuleType:
    loader = SourceFileLoader(name, file)
    spec = ModuleSpec(name, loader, origin=file)
    spec.has_location = True
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    return module


def _takes(fn: Function, count: int) -> bool:
    try:
        inspect.signature(fn, follow_wrapped=False).bind(*range(count))
    except (TypeError, ValueError):
        return False
    return True


def when_imported(name: str, patch: Callable[[Any], None]) -> None:
    """Patches a package if the agent ever loads it, before any of the agent's code can use it."""
    if name in sys.modules:
        patch(sys.modules[name])
    else:
        sys.meta_path.insert(0, _Patcher(name, patch))


class _Patcher:
    def __init__(self, name: str, patch: Callable[[Any], None]) -> None:
        self._name, self._patch = name, patch

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target) if name == self._name else None
        if spec is None or not isinstance(spec.loader, SourceFileLoader):
            return None
        execute = spec.loader.exec_module

        def execute_and_patch(module: ModuleType) -> None:
            execute(module)
            self._patch(module)

        vars(spec.loader)["exec_module"] = execute_and_patch
        return spec
