"""What an exception says: to the fixture, of a provider's fault, and of a failed import."""

import email.utils
import sys
import time
import traceback
from contextlib import suppress
from typing import Any

from .channel import Message, given

MAX_CAUSES = 6
MAX_CHARACTERS = 2000


def describe(error: BaseException) -> str:
    while len(members := _members(error)) == 1:
        error = members[0]
    with suppress(Exception):
        # A KeyError's text is only the key.
        return heading(error) if isinstance(error, KeyError) else str(error) or type(error).__name__
    return type(error).__name__


def heading(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


def _members(error: BaseException) -> list[BaseException]:
    """Of an exception group, as a task group raises."""
    return list(getattr(error, "exceptions", ())) if type(error).__name__.endswith("ExceptionGroup") else []


def _chain(error: BaseException) -> list[BaseException]:
    chain = [error]
    for link in chain:
        cause = link.__cause__ or (None if link.__suppress_context__ else link.__context__)
        if len(chain) < MAX_CAUSES:
            chain += [*_members(link), *([cause] if cause else [])]
    return chain[:MAX_CAUSES]


def _read(value: object, *path: str) -> Any:
    """The agent's properties may raise."""
    with suppress(Exception):
        for name in path:
            value = getattr(value, name)
        return value


def report(error: BaseException) -> Message:
    """All that may show a provider's fault in it. Frameworks wrap an SDK's error."""
    chain = _chain(error)
    paths = (("status_code",), ("status",), ("code",), ("response", "status_code"))
    statuses = [_read(link, *path) for link in chain for path in paths]
    headers = next(filter(None, (_read(link, "response", "headers") for link in chain)), None)
    return given(
        text="\n".join(
            f"{type(link).__module__}.{type(link).__name__}: {describe(link)[:MAX_CHARACTERS]}" for link in chain
        ),
        status=next((int(status) for status in statuses if isinstance(status, int) and 400 <= status < 600), None),
        retryAfter=retry_after(headers),
    )


def retry_after(headers: Any) -> float | None:
    """The official SDKs prefer `retry-after-ms`. The standard header holds seconds or a date."""
    for name, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        with suppress(Exception):
            return max(0, round(float(headers[name]) / per_second * 1000) / 1000)
    with suppress(Exception):
        return max(0.0, float(email.utils.parsedate_to_datetime(headers["retry-after"]).timestamp()) - time.time())
    return None


def failed_import_behind(error: BaseException) -> BaseException | None:
    """An agent that never loaded has not thrown: its failure says nothing of what it would have done."""
    if isinstance(error, ImportError) or (isinstance(error, SyntaxError) and str(error.filename).endswith(".py")):
        return error
    for frame, _line in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_name == "<module>" and frame.f_code.co_filename == frame.f_globals.get("__file__"):
            return error
    causes = [*_members(error), *([error.__cause__] if error.__cause__ else [])]
    return next(filter(None, map(failed_import_behind, causes)), None)


def explain_load(error: BaseException) -> str:
    """Why code did not load, and what to do."""
    cause = heading(error).rstrip(".")
    if isinstance(error, ImportError):
        return (
            f"{cause}. Install what it needs for {sys.executable}, or set agent.interpreter to the project's own "
            'Python, such as "uv run python" or ".venv/bin/python".'
        )
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.name == "<module>"]
    return f"{cause} ({frames[-1].filename}, line {frames[-1].lineno})" if frames else cause
