"""Follows the spans of the agent's own OpenTelemetry SDK, to say which ones a turn must be graded with."""

import re
import sys
import threading
from collections.abc import Iterable
from contextvars import Context
from typing import Any
from weakref import WeakSet

from .channel import Message
from .imports import when_imported
from .recording import current_recording

SPANS_VARIABLE = "TRAJECTORY_EVAL_OTEL"
_AI_ATTRIBUTE = re.compile(r"(gen_ai|ai|llm|openinference|traceloop)\.")


def _is_call(attributes: Iterable[str] | None) -> bool:
    """Other spans, such as that of a lasting connection, may stay open or be filtered out."""
    return any(_AI_ATTRIBUTE.match(key) for key in list(attributes or ()))


def _id_of(span: Any) -> str:
    return f"{span.get_span_context().span_id:016x}"


class SpanTracker:
    def __init__(self) -> None:
        self._providers: WeakSet[Any] = WeakSet()
        self._started: list[Any] = []
        self._late: list[Message] = []
        self._unsampled: list[str] = []
        when_imported("opentelemetry.sdk.trace", self._follow)

    def _follow(self, sdk: Any) -> None:
        """Instrumentations are often handed a provider that is not the global one, so every provider counts."""
        start_span, add_processor = sdk.Tracer.start_span, sdk.TracerProvider.add_span_processor

        def start_and_note(tracer: Any, name: str, *args: Any, **kwargs: Any) -> Any:
            span = start_span(tracer, name, *args, **kwargs)
            self._note(span, name, kwargs.get("attributes"))
            return span

        def add_and_note(provider: Any, *args: Any, **kwargs: Any) -> Any:
            self._providers.add(provider)
            return add_processor(provider, *args, **kwargs)

        sdk.Tracer.start_span, sdk.TracerProvider.add_span_processor = start_and_note, add_and_note

    def _note(self, span: Any, name: str, attributes: Iterable[str] | None) -> None:
        recording = current_recording.get()
        if recording and not recording.open:
            self._late.append({"id": _id_of(span), "fixture": recording.fixture})
        elif span.is_recording():
            self._started.append(span)
        elif span.get_span_context().is_valid:
            # A span that a sampler dropped keeps nothing, so it is known for a call by what is set on it.
            def see(attributes: Iterable[str] | None) -> None:
                if _is_call(attributes):
                    self._unsampled = self._unsampled or [name]

            span.set_attributes, span.set_attribute = see, lambda key, value: see([key])
            see(attributes)

    def has_open_call(self) -> bool:
        return any(span.is_recording() and _is_call(span.attributes) for span in self._started)

    def finish(self, flush_seconds: float) -> Message | None:
        """Exports the turn's spans. There is no report if the agent has no provider."""
        started, self._started = self._started, []
        report: Message = {"open": [], "ended": []}
        for span in started:
            if _is_call(span.attributes):
                report["open" if span.is_recording() else "ended"].append({"id": _id_of(span), "name": span.name})
        # The SDK does not keep to a time-out. A failed export shows at the receiver, as spans that never arrived.
        flushing = threading.Thread(target=self._flush, daemon=True)
        Context().run(flushing.start)
        flushing.join(flush_seconds)
        report["late"], report["unsampled"], self._late, self._unsampled = self._late, self._unsampled, [], []
        return report if self._providers else None

    def _flush(self) -> None:
        logs = sys.modules.get("opentelemetry._logs")
        for provider in [*self._providers, *([logs.get_logger_provider()] if logs else [])]:
            if hasattr(provider, "force_flush"):
                provider.force_flush()
