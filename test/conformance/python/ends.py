# Makes one call, then a second, which ends as the input says.
import importlib
import os
import signal
import subprocess
import sys
import threading


def throw(message="boom"):
    raise RuntimeError(message)


def forever():
    threading.Event().wait()


def spin():
    while True:
        pass


def uncaught():
    threading.Thread(target=throw, args=["from the background"]).start()
    forever()


def child():
    subprocess.Popen([sys.executable, "-uc", "import time; print('the child is up'); time.sleep(200)"])
    forever()


ENDINGS = {
    "answer": lambda: "fine",
    "throw": throw,
    "import": lambda: importlib.import_module("not_installed"),
    "wait": forever,
    "spin": spin,
    "die": lambda: os.kill(os.getpid(), signal.SIGKILL),
    "uncaught": uncaught,
    "child": child,
}


def agent(ending, ctx):
    def last():
        print("in the last call")
        return ENDINGS[ending]()

    ctx.state["began"] = True
    ctx.tool("first", lambda: 1)()
    return ctx.tool("last", last)()
