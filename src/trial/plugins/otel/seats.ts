import { randomBytes } from "node:crypto";
import { quoted } from "../../../trace/spans/gaps.js";
import { awaitingReply, isReply } from "../../../trace/spans/logs.js";
import { isCallSpan } from "../../../trace/spans/read.js";
import type { Span } from "../../../trace/spans/span.js";
import { groupBy } from "../../../util/lists.js";
import type { SpanReport } from "../../drivers/worker/protocol.js";
import type { Hooks } from "../../plugin.js";
import type { Reply } from "../../session.js";
import type { Inbox, OtlpServer } from "./server.js";
import { reportsItself, TurnSpans, wasKilled } from "./turn-spans.js";

/** Twice the SDKs' default delay between batches, for a server whose code sets it. */
const SERVER_EXPORT_SECONDS = 10;
/** Twice the JS SDK's delay between batches of logs, which only `NodeSDK` takes from the environment. */
const LOG_EXPORT_SECONDS = 2;

export interface SeatContext {
  server: OtlpServer;
  /** Told of a call that belongs to a turn which was already graded without it. */
  onLate(span: Span, fixture: string): void;
  /** The same, for the log event with a model's reply. */
  onLateLog(fixture: string): void;
}

/** Sorts the spans that one seat's processes export into the turns of its trials. */
export interface SeatSpans {
  inbox: Inbox;
  forTrial(fixture: string): Hooks;
}

/**
 * For one process at a time, so all that arrives during a turn is that turn's. A command's spans are complete when
 * it has exited, and a module's when its worker has flushed those that it saw start.
 */
export function ownSeat({ server, onLate }: SeatContext): SeatSpans {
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
    receiveLogs: (logs, bytes) => turn?.addLogs(logs, bytes),
    refuse: (problem) => turn?.fail(problem),
  };

  function withoutForeign(spans: Span[]): Span[] {
    return spans.filter((span) => {
      const fixture = foreign.get(span.id);
      if (fixture !== undefined && isCallSpan(span)) onLate(span, fixture);
      return !foreign.delete(span.id);
    });
  }

  function holdToReport(own: TurnSpans, { open, ended, late, unsampled = [] }: SpanReport, reply: Reply): void {
    for (const { id, fixture } of late) foreign.set(id, fixture);
    withoutForeign(between.splice(0));
    const before = own.spans;
    own.spans = withoutForeign(own.spans);
    const others = new Set<string | undefined>([...before.map(({ id }) => id), ...foreign.keys()]);
    for (const { id } of own.spans) others.delete(id);
    own.logs = own.logs.filter(({ spanId }) => !others.has(spanId));
    for (const { id } of open) foreign.set(id, undefined);
    const arrived = new Set(own.spans.map(({ id }) => id));
    const lost = ended.find(({ id }) => !arrived.has(id));
    // Its spans go elsewhere, or nowhere.
    if (arrived.size === 0 && reportsItself(reply)) return;
    if (unsampled[0] !== undefined) {
      own.fail(
        `a sampler dropped the span ${quoted(unsampled[0])}. Set none in code, so that OTEL_TRACES_SAMPLER holds.`,
      );
    } else if (open[0]) {
      own.fail(`the span ${quoted(open[0].name)} was still open after the agent answered. Await its work, and end it.`);
    } else if (lost && arrived.size > 0) {
      own.fail(
        `the span ${quoted(lost.name)} ended but never arrived. Export every span, through a BatchSpanProcessor.`,
      );
    }
  }

  const forTrial = (): Hooks => ({
    async beforeTurn() {
      await server.drain(inbox);
      turn = new TurnSpans();
    },
    async afterTurn(reply) {
      await server.drain(inbox);
      const own = turn ?? new TurnSpans();
      turn = undefined;
      if (reply.spans) holdToReport(own, reply.spans, reply);
      const orphan = reply.spans ? undefined : own.orphan(({ remoteParent }) => remoteParent);
      if (orphan)
        own.fail(
          `the parent of the span ${quoted(orphan.name)} never arrived, so calls may be missing. End every span, and flush the tracer provider before the agent ends.`,
        );
      return own.evidence(
        reply,
        "Register a tracer provider whose OTLP/HTTP exporter has no url of its own. In a command, await its shutdown() before the end.",
      );
    },
    tearDown() {
      turn = undefined;
    },
  });
  return { inbox, forTrial };
}

/**
 * For a server that handles several trials at once. Each request carries a trace of its own, which is complete
 * when the server's span for the request has arrived, and the parent of every other span too.
 */
export function sharedSeat({ server, onLate, onLateLog }: SeatContext): SeatSpans {
  const turns = new Map<string, TurnSpans>();
  /** The fixture behind each trace that was graded. */
  const graded = new Map<string, { fixture: string; ids: Set<string>; lackedReply: boolean }>();
  /** Whether the server sends each, once that is known. What never comes is waited for only once. */
  const sends: { spans?: boolean; logs?: boolean } = {};
  const inbox: Inbox = {
    receive(spans, bytes) {
      for (const [traceId, own] of groupBy(spans, (span) => span.traceId)) {
        turns.get(traceId)?.add(own, (bytes * own.length) / spans.length);
        const done = graded.get(traceId);
        if ((done || turns.has(traceId)) && own.some((span) => span.isServer || isCallSpan(span))) sends.spans = true;
        const late = done && own.find((span) => !done.ids.has(span.id) && isCallSpan(span));
        if (late) onLate(late, done.fixture);
      }
    },
    receiveLogs(logs, bytes) {
      sends.logs = true;
      for (const [traceId, own] of groupBy(logs, (log) => log.traceId)) {
        turns.get(traceId)?.addLogs(own, (bytes * own.length) / logs.length);
        const done = graded.get(traceId);
        if (done?.lackedReply && own.some(isReply)) onLateLog(done.fixture);
      }
    },
    refuse(problem) {
      for (const turn of turns.values()) turn.fail(problem);
    },
  };

  function forTrial(fixture: string): Hooks {
    let [traceId, parentId, own] = ["", "", new TurnSpans()];
    const isTop = (span: Span): boolean => span.parentId === parentId;
    const hasRoot = (): boolean => own.spans.some((span) => isTop(span) && span.isServer);
    const isComplete = (): boolean => hasRoot() && own.orphan(isTop) === undefined;
    const hasReplies = (): boolean => awaitingReply(own.spans, own.logs, () => true) === undefined;
    const forget = (): undefined => void turns.delete(traceId);
    return {
      beforeTurn() {
        [traceId, parentId, own] = [randomBytes(16).toString("hex"), randomBytes(8).toString("hex"), new TurnSpans()];
        turns.set(traceId, own);
        return { headers: { traceparent: `00-${traceId}-${parentId}-01` } };
      },
      async afterTurn(reply) {
        const optional = reportsItself(reply);
        if (!wasKilled(reply)) {
          if (!optional || sends.spans !== false) await own.until(isComplete, SERVER_EXPORT_SECONDS);
          sends.spans ??= false;
          if (sends.logs !== false && !hasReplies()) {
            await own.until(hasReplies, LOG_EXPORT_SECONDS);
            sends.logs ??= false;
          }
        }
        // An exporter that sends each span alone may have let the root overtake another.
        await server.drain(inbox);
        forget();
        const orphan = own.orphan(isTop);
        if ((optional ? own.spans.some(isCallSpan) : own.spans.length > 0) && !hasRoot())
          own.fail(
            `the server's span for the request did not arrive within ${SERVER_EXPORT_SECONDS} s, so calls may be missing. Handle each request in one span of kind SERVER.`,
          );
        if (orphan)
          own.fail(
            `the parent of the span ${quoted(orphan.name)} never arrived, so calls may be missing. End every span before the server answers.`,
          );
        const evidence = own.evidence(
          reply,
          "Continue the trace in the request's traceparent header, as HTTP instrumentation does, and use an OTLP/HTTP exporter with no url of its own.",
        );
        if ((evidence.path || optional) && !wasKilled(reply))
          graded.set(traceId, { fixture, ids: new Set(own.spans.map(({ id }) => id)), lackedReply: !hasReplies() });
        return evidence;
      },
      tearDown: forget,
    };
  }
  return { inbox, forTrial };
}
