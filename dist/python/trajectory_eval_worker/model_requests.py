"""Watches requests made with httpx, as the model SDKs make them.

How each ends shows an outage which the agent swallows, or which its SDK is still retrying when time is up. And a tool
that asks a model is a sub-agent, whose requests show its tokens and its calls, even of tools that nobody wrapped.
"""

import base64
import itertools
import json
import os
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from .channel import given
from .imports import when_imported
from .recording import Frame, Recording, current_call, current_recording
from .thrown import MAX_CHARACTERS, retry_after

_MODEL_PATH = re.compile(
    r"/chat/completions$|:(generateContent|streamGenerateContent|(streamR|r)awPredict)$"
    r"|^/model/.+/(converse|invoke)[\w-]*$"
)
_COMMON_PATH = re.compile(r"/(responses|messages)$")
"""A tool's API may have these too, so they count only with a model SDK's headers."""
_SDK_AGENT = re.compile(r"OpenAI|Anthropic|langchain|Agents/|pydantic-ai|litellm", re.IGNORECASE)
_REQUEST_KEY = re.compile(rb'"(tools|model|role|parts)"')
_GATEWAY = os.environ.get("TRAJECTORY_EVAL_GATEWAY")
"""The gateway's origin, while it records or replays."""

_ids = itertools.count()


def watch_model_requests() -> None:
    for package in ("httpx", "httpx2"):
        when_imported(package, _patch)


def _is_for_model(request: Any) -> bool:
    is_sdk = "anthropic-version" in request.headers or _SDK_AGENT.search(request.headers.get("user-agent", ""))
    path = request.url.path
    return request.method == "POST" and bool(_MODEL_PATH.search(path) or (is_sdk and _COMMON_PATH.search(path)))


def _origin_of(request: Any) -> str:
    return f"{request.url.scheme}://{request.url.netloc.decode()}"


def _refusal(httpx: Any, request: Any) -> Any:
    """For a model request that goes round the gateway, a reply with a status that no SDK retries."""
    if not _GATEWAY or not _is_for_model(request) or _origin_of(request) == _GATEWAY:
        return None
    message = "not sent: this model request goes round the gateway of trajectory-eval"
    return httpx.Response(400, json={"error": {"message": message}})


def _report_sub_agent(request: Any) -> Frame | None:
    frame = current_call.get()
    if frame is None or frame.kind != "tool":
        return None
    # A body may be a stream, or no JSON object.
    with suppress(Exception):
        body = json.loads(request.content) if _REQUEST_KEY.search(request.content) else {}
        if body.get("messages") or body.get("input") or body.get("contents"):
            frame.recording.emit({"kind": "asked", "parent": frame.id, "request": body})
            return frame
    return None


class _Exchange:
    """One request, and its reply as the agent reads it."""

    def __init__(self, httpx: Any, request: Any) -> None:
        turn = current_recording.get() or Recording.latest
        self._httpx, self._id = httpx, next(_ids)
        self._recording = turn.serving if turn and _is_for_model(request) else None
        self._sub_agent = _report_sub_agent(request)
        self._pieces: list[bytes] = []
        self._emit("requested", origin=_origin_of(request))

    def _emit(self, kind: str, **fields: Any) -> None:
        if self._recording:
            self._recording.emit({"kind": kind, "id": self._id, **fields})

    @contextmanager
    def on_network(self, failure: str) -> Iterator[None]:
        """Any other error is the agent's own, such as its cancellation, its time-out or a bad header."""
        try:
            yield
        except (self._httpx.NetworkError, self._httpx.RemoteProtocolError, self._httpx.ConnectTimeout):
            self._emit("replied", failure={"text": failure})
            raise

    def follow(self, response: Any, stream_class: type) -> Any:
        if self._recording or self._sub_agent:
            self._response = response
            if response.is_success:
                self._emit("replied")
            response.stream = stream_class(response.stream, self)
        return response

    def keep(self, piece: bytes) -> bytes:
        if self._sub_agent or self._response.is_error:
            self._pieces.append(piece)
        return piece

    def close(self) -> None:
        response, body = self._response, b"".join(self._pieces)
        encoding = response.headers.get("content-encoding")
        if response.is_error:
            text = ""
            with suppress(self._httpx.DecodingError):
                text = self._httpx.Response(200, headers=given(**{"content-encoding": encoding}), content=body).text
            wait = retry_after(response.headers)
            self._emit(
                "replied", failure=given(text=text[:MAX_CHARACTERS], status=response.status_code, retryAfter=wait)
            )
        elif self._sub_agent and body:
            reply = given(parent=self._sub_agent.id, body=base64.b64encode(body).decode(), encoding=encoding)
            self._sub_agent.recording.emit({"kind": "answered", **reply})


class _WatchedStream:
    def __init__(self, stream: Any, exchange: _Exchange) -> None:
        self._stream, self._exchange = stream, exchange

    def __iter__(self) -> Iterator[bytes]:
        with self._exchange.on_network("terminated"):
            yield from map(self._exchange.keep, self._stream)

    async def __aiter__(self) -> AsyncIterator[bytes]:
        with self._exchange.on_network("terminated"):
            async for piece in self._stream:
                yield self._exchange.keep(piece)

    def close(self) -> None:
        self._exchange.close()
        self._stream.close()

    async def aclose(self) -> None:
        self._exchange.close()
        await self._stream.aclose()


def _patch(httpx: Any) -> None:
    """At the transports, which the clients call once for each try and each redirect."""
    # A project may have a module of this name.
    if not hasattr(httpx, "HTTPTransport"):
        return
    send, send_async = httpx.HTTPTransport.handle_request, httpx.AsyncHTTPTransport.handle_async_request
    stream_class = type("WatchedStream", (_WatchedStream, httpx.SyncByteStream, httpx.AsyncByteStream), {})

    def handle_request(transport: Any, request: Any) -> Any:
        exchange = _Exchange(httpx, request)
        with exchange.on_network("Connection error."):
            return _refusal(httpx, request) or exchange.follow(send(transport, request), stream_class)

    async def handle_async_request(transport: Any, request: Any) -> Any:
        exchange = _Exchange(httpx, request)
        with exchange.on_network("Connection error."):
            return _refusal(httpx, request) or exchange.follow(await send_async(transport, request), stream_class)

    httpx.HTTPTransport.handle_request = handle_request
    httpx.AsyncHTTPTransport.handle_async_request = handle_async_request
