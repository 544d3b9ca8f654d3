import { isToolCall, type Step } from "../../../model/trajectory.js";
import { readTrace } from "../../../trace/read.js";
import { NoCallsError } from "../../../trace/spans/gaps.js";
import type { LogEvent } from "../../../trace/spans/logs.js";
import { isCallSpan, readSpans } from "../../../trace/spans/read.js";
import { keyOf, type Span } from "../../../trace/spans/span.js";
import { BODY_LIMIT } from "../../../util/body.js";
import { UserError } from "../../../util/errors.js";
import { LIMITS } from "../../../util/limits.js";
import { stopwatch, within } from "../../../util/time.js";
import { claimsTrace, type Evidence } from "../../reconcile.js";
import type { Reply } from "../../session.js";

/** The spans that have come in for one request to the agent. */
export class TurnSpans {
  spans: Span[] = [];
  logs: LogEvent[] = [];
  /** Why some of them are lost. */
  problem?: string;
  private bytes = 0;
  private wake?: () => void;

  add(spans: readonly Span[], bytes: number): void {
    if (this.admits(bytes)) for (const span of spans) this.spans.push(span);
  }

  addLogs(logs: readonly LogEvent[], bytes: number): void {
    if (this.admits(bytes)) for (const log of logs) this.logs.push(log);
  }

  private admits(bytes: number): boolean {
    this.bytes += bytes;
    this.wake?.();
    if (this.bytes <= LIMITS.traceBytes) return true;
    this.fail(`the agent's spans take more than ${BODY_LIMIT}. Record less content.`);
    return false;
  }

  fail(problem: string): void {
    this.problem ??= problem;
    this.wake?.();
  }

  /** Waits, from one export to the next, until `isComplete` holds or the time is up. */
  async until(isComplete: () => boolean, seconds: number): Promise<void> {
    const elapsed = stopwatch();
    while (this.problem === undefined && !isComplete() && elapsed() < seconds) {
      const exported = new Promise<void>((resolve) => {
        this.wake = resolve;
      });
      await within(seconds - elapsed(), exported);
    }
  }

  /** A span, in a trace with calls, whose parent has not arrived. A parent ends last, so more may be missing. */
  orphan(isExpected: (span: Span) => boolean): Span | undefined {
    const known = new Set(this.spans.map(({ traceId, id }) => keyOf(traceId, id)));
    const orphans = this.spans.filter(
      (span) => span.parentId !== undefined && !known.has(keyOf(span.traceId, span.parentId)) && !isExpected(span),
    );
    if (orphans.length === 0) return undefined;
    const withCalls = new Set(this.spans.filter(isCallSpan).map(({ traceId }) => traceId));
    return orphans.find(({ traceId }) => withCalls.has(traceId));
  }

  /** `ifNone` is the remedy for no spans at all. */
  evidence(reply: Reply, ifNone: string): Evidence {
    const killed = wasKilled(reply);
    if (this.problem !== undefined && !killed) return { source: "spans", unreadable: this.problem };
    // A reply that was logged outside any span is a model call too.
    if (this.spans.length === 0 && this.logs.every(({ spanId }) => spanId !== undefined)) {
      return { source: "spans", missing: `the agent sent no spans. ${ifNone}` };
    }
    const reported = reportedSteps(reply);
    try {
      // A run that was cut short leaves spans open whose events have come.
      const ids = new Set<string | undefined>([undefined, ...this.spans.map(({ id }) => id)]);
      const logs = reply.abort ? this.logs.filter(({ spanId }) => ids.has(spanId)) : this.logs;
      return { source: "spans", path: readSpans(this.spans, logs, killed || reported?.some(isToolCall)) };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const why = `the agent's spans cannot be read: ${error.message}`;
      // Another source may name the calls, but not a report of none when a model asked for some.
      const sawNothing = error instanceof NoCallsError && (reported === undefined || !this.spans.some(isCallSpan));
      return sawNothing ? { source: "spans", missing: why } : { source: "spans", unreadable: why };
    }
  }
}

/** The trial fails whatever its spans say, so those that came are shown and no more are awaited. */
export function wasKilled({ abort }: Reply): boolean {
  return abort !== undefined && abort.kind !== "throw";
}

export function reportsItself(reply: Reply): boolean {
  return claimsTrace(reply.answer) || reportedSteps(reply) !== undefined;
}

/** What the recorder and the returned trace show, if there is either. */
function reportedSteps({ recorded, answer }: Reply): Step[] | undefined {
  try {
    return [...(recorded ?? []), ...readTrace(claimsTrace(answer) ? answer.trajectory : (answer ?? null)).steps];
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return recorded;
  }
}
