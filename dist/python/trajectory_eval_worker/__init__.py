"""The Python end of the worker protocol in CONTRIBUTING.md. It needs only the standard library."""
