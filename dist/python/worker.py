"""Starts the worker. Any Python can parse this file, so that one which is too old can say so."""

import sys

if tuple(sys.version_info) < (3, 10):
    sys.exit("It is Python " + sys.version.split()[0] + ", and 3.10 or later is needed.")

if __name__ == "__main__":
    import os

    # The install may be read-only or under version control, and its folder is not the agent's to import from.
    home = os.path.dirname(os.path.realpath(__file__))
    writes_no_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    sys.path.insert(0, home)
    from trajectory_eval_worker.main import serve

    sys.path[:] = [folder for folder in sys.path if folder != home]
    sys.dont_write_bytecode = writes_no_bytecode
    serve()
