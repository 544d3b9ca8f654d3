import { randomBytes } from "node:crypto";
import { isCallSpan } from "../../../trace/spans/read.js";
import type { Span } from "../../../trace/spans/span.js";
import { groupBy } from "../../../util/lists.js";
import type { Lane } from "../../capture.js";
import type { SpanReport } from "../../drivers/worker/protocol.js";
import type { Reply } from "../../session.js";
import type { Inbox, OtlpServer } from "./server.js";
import { quoted, reportsItself, TurnSpans, wasKilled } from "./turn-spans.js";
import { otelVariables } from "./variables.js";

/** Twice the SDKs' default delay between batches, for a server whose code sets it. */
const SERVER_EXPORT_SECONDS = 10;

export interface LaneContext {
  server: OtlpServer;
  env: NodeJS.ProcessEnv;
  /** Told of a call that belongs to a turn which was already graded without it. */
  onLate(span: Span, fixture: string): void;
}

/**
 * For one process at a time, so all that arrives during a turn is that turn's. A command's spans are complete when
 * it has exited, and a module's when its worker has flushed those that it saw start.
 */
export function ownLane({ server, env, onLate }: LaneContext): Lane {
  let turn: TurnSpans | undefined;
  /** Spans of earlier turns, with the fixture if that turn was graded without knowing of them. */
  const foreign = new Map<string, string | undefined>();
  /** Calls that arrived between turns, until the worker says whose they are. */
  let between: Span[] = [];
  const inbox: Inbox = {
    receive(spans, bytes) {
      const rest = withoutForeign(spans);
      if (turn) turn.add(rest, bytes);
      else between = between.concat(rest.filter(isCallSpan));
    },
    refuse: (problem) => turn?.fail(problem),
  };

  function withoutForeign(spans: Span[]): Span[] {
    return spans.filter((span) => {
      const fixture = foreign.get(span.id);
      if (fixture !== undefined && isCallSpan(span)) onLate(span, fixture);
      return !foreign.delete(span.id);
    });
  }

  function holdToReport(own: TurnSpans, { open, ended, late }: SpanReport, reply: Reply): void {
    for (const { id, fixture } of late) foreign.set(id, reportsItself(reply) ? undefined : fixture);
    withoutForeign(between.splice(0));
    own.spans = withoutForeign(own.spans);
    for (const { id } of open) foreign.set(id, undefined);
    const arrived = new Set(own.spans.map(({ id }) => id));
    const lost = ended.find(({ id }) => !arrived.has(id));
    if (open[0]) {
      own.fail(`the span ${quoted(open[0].name)} was still open after the agent answered. Await its work, and end it.`);
    } else if (lost && arrived.size > 0) {
      own.fail(
        `the span ${quoted(lost.name)} ended but never arrived. Export every span, through a BatchSpanProcessor.`,
      );
    }
  }

  return {
    env: otelVariables(server.open(inbox), false, env),
    async watch() {
      await server.drain(inbox);
      const own = new TurnSpans();
      turn = own;
      return {
        async finish({ spans: report, ...reply }) {
          await server.drain(inbox);
          if (report) holdToReport(own, report, reply);
          const orphan = report ? undefined : own.orphan(({ remoteParent }) => remoteParent);
          if (orphan)
            own.fail(
              `the parent of the span ${quoted(orphan.name)} never arrived, so calls may be missing. End every span, and flush the tracer provider before the agent ends.`,
            );
          return own.addTo(
            reply,
            "Register a tracer provider whose OTLP/HTTP exporter has no url of its own. In a command, await its shutdown() before the end.",
          );
        },
        release() {
          turn = undefined;
        },
      };
    },
  };
}

/**
 * For a server that handles several trials at once. Each request carries a trace of its own, which is complete
 * when the server's span for the request has arrived, and the parent of every other span too.
 */
export function sharedLane({ server, env, onLate }: LaneContext): Lane {
  const turns = new Map<string, TurnSpans>();
  /** The fixture behind each trace that was graded. */
  const graded = new Map<string, { fixture: string; ids: Set<string> }>();
  const inbox: Inbox = {
    receive(spans, bytes) {
      for (const [traceId, own] of groupBy(spans, (span) => span.traceId)) {
        turns.get(traceId)?.add(own, (bytes * own.length) / spans.length);
        const done = graded.get(traceId);
        const late = done && own.find((span) => !done.ids.has(span.id) && isCallSpan(span));
        if (late) onLate(late, done.fixture);
      }
    },
    refuse(problem) {
      for (const turn of turns.values()) turn.fail(problem);
    },
  };

  return {
    env: otelVariables(server.open(inbox), true, env),
    async watch(request) {
      const traceId = randomBytes(16).toString("hex");
      const parentId = randomBytes(8).toString("hex");
      const own = new TurnSpans();
      turns.set(traceId, own);
      const isTop = (span: Span): boolean => span.parentId === parentId;
      const hasRoot = (): boolean => own.spans.some((span) => isTop(span) && span.isServer);
      const isComplete = (): boolean => hasRoot() && own.orphan(isTop) === undefined;
      return {
        headers: { traceparent: `00-${traceId}-${parentId}-01` },
        async finish(reply) {
          if (reportsItself(reply)) return reply;
          if (!wasKilled(reply)) await own.until(isComplete, SERVER_EXPORT_SECONDS);
          // An exporter that sends each span alone may have let the root overtake another.
          await server.drain(inbox);
          const orphan = own.orphan(isTop);
          if (own.spans.length > 0 && !hasRoot())
            own.fail(
              `the server's span for the request did not arrive within ${SERVER_EXPORT_SECONDS} s, so calls may be missing. Handle each request in one span of kind SERVER.`,
            );
          if (orphan)
            own.fail(
              `the parent of the span ${quoted(orphan.name)} never arrived, so calls may be missing. End every span before the server answers.`,
            );
          const result = own.addTo(
            reply,
            "Continue the trace in the request's traceparent header, as HTTP instrumentation does, and use an OTLP/HTTP exporter with no url of its own.",
          );
          if (result.observed && !wasKilled(reply)) {
            graded.set(traceId, { fixture: request.fixture, ids: new Set(own.spans.map(({ id }) => id)) });
          }
          return result;
        },
        release: () => void turns.delete(traceId),
      };
    },
  };
}
