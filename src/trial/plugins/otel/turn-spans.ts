import { isCallSpan, readSpans } from "../../../trace/spans/read.js";
import { keyOf, type Span } from "../../../trace/spans/span.js";
import { BODY_LIMIT } from "../../../util/body.js";
import { UserError } from "../../../util/errors.js";
import { LIMITS } from "../../../util/limits.js";
import { clip } from "../../../util/text.js";
import { stopwatch, within } from "../../../util/time.js";
import { claimsTrace, type Evidence } from "../../reconcile.js";
import type { Reply } from "../../session.js";

/** The spans that have come in for one request to the agent. */
export class TurnSpans {
  spans: Span[] = [];
  /** Why some of them are lost. */
  problem?: string;
  private bytes = 0;
  private wake?: () => void;

  add(spans: readonly Span[], bytes: number): void {
    this.bytes += bytes;
    if (this.bytes > LIMITS.traceBytes)
      this.fail(`the agent's spans take more than ${BODY_LIMIT}. Record less content.`);
    else for (const span of spans) this.spans.push(span);
    this.wake?.();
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
  evidence(reply: Reply, ifNone: string): Evidence | undefined {
    const killed = wasKilled(reply);
    if (this.problem !== undefined && !killed) {
      if (reply.abort || reportsItself(reply)) return undefined;
      throw new UserError(this.problem);
    }
    if (this.spans.length === 0) return { source: "spans", missing: `the agent sent no spans. ${ifNone}` };
    try {
      return { source: "spans", path: readSpans(this.spans) };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { source: "spans", unreadable: `the agent's spans cannot be read: ${error.message}` };
    }
  }
}

/** The trial fails whatever its spans say, so those that came are shown and no more are awaited. */
export function wasKilled({ abort }: Reply): boolean {
  return abort !== undefined && abort.kind !== "throw";
}

export function reportsItself({ recorded, answer }: Reply): boolean {
  return recorded !== undefined || claimsTrace(answer);
}

export function quoted(spanName: string): string {
  return `"${clip(spanName, 80)}"`;
}
