"""The Python end of docs/worker-protocol.md. It needs only the standard library."""
