"""Runs a file's `grade` on standard input. Its output ends with the mark and a reply, so a grader may print."""

from __future__ import annotations

import asyncio
import inspect
import json
import os
import runpy
import sys
import traceback

MAX_CHARACTERS = 2000


def reply_of(file: str) -> dict[str, object]:
    try:
        run = json.load(sys.stdin.buffer)
        grade = runpy.run_path(file, run_name="grader").get("grade")
        if not callable(grade):
            raise LookupError("it defines no function named grade")
        value = grade(run)
        if inspect.iscoroutine(value):
            value = asyncio.run(value)
    except Exception as error:
        lines = [f" at line {at.lineno}" for at in traceback.extract_tb(error.__traceback__) if at.filename == file]
        return {"error": f"{type(error).__name__}: {error}"[:MAX_CHARACTERS] + "".join(lines[-1:])}
    if isinstance(value, (bool, str)):
        return {"value": value[:MAX_CHARACTERS] if isinstance(value, str) else value}
    return {"other": "None" if value is None else type(value).__name__}


def main(file: str, mark: str) -> None:
    home = os.path.dirname(os.path.realpath(__file__))
    sys.path[:] = [os.path.dirname(file), os.getcwd(), *(folder for folder in sys.path if folder != home)]
    stdout = sys.stdout
    print(mark + json.dumps(reply_of(file)), file=stdout, flush=True)
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
