import type { AgentContext, AgentFunction } from "../../../model/agent-api.js";
import type { Abort } from "../../../model/trial.js";
import { messageOf } from "../../../util/errors.js";
import { stopwatch, TIME_UP, within } from "../../../util/time.js";
import { describeFailedImport, failedImportBehind } from "../failed-import.js";
import { type Order, type Outcome, SPANS_VARIABLE, type WorkerEvent } from "../worker/protocol.js";
import { readChoice } from "./ask-parent.js";
import { completeHistory } from "./history.js";
import { createRecorder } from "./recorder.js";
import { copyOf, currentRecording, Recording } from "./recording.js";
import { SpanTracker } from "./spans.js";
import { describeThrown, reportThrown } from "./thrown.js";

/** How long calls that the agent did not await may go on after its answer. */
const GRACE_SECONDS = 1;
/** After a time-out, less than the parent waits before it takes the worker for stuck. */
const LAST_FLUSH_SECONDS = 0.3;

// Bound at load, so that an agent's fake timers do not reach it.
const { setImmediate: defer } = globalThis;

const tracker = process.env[SPANS_VARIABLE] ? new SpanTracker() : undefined;

export async function runTurn(
  agent: AgentFunction,
  { request, secondsLeft, continues }: Order & { kind: "run" },
  /** Counts the process's `run` orders from 0. */
  number: number,
  send: (event: WorkerEvent) => void,
): Promise<Outcome> {
  const recording = new Recording(request.mocks, send, number, (question) => {
    send(question);
    return readChoice();
  });
  recording.mocks.servers = Object.keys(request.mcp ?? {});
  tracker?.begin(recording, request.fixture);
  const timeUp = new AbortController();
  const ctx: AgentContext = { ...request, ...createRecorder(recording), signal: timeUp.signal };
  completeHistory(ctx, continues === true);
  const elapsed = stopwatch();
  let answer: unknown;
  let abort: Abort | undefined;
  let hint: string | undefined;
  let thrown: Outcome["thrown"];
  try {
    answer = await within(
      secondsLeft,
      currentRecording.run(recording, async () => agent(request.input, ctx)),
    );
  } catch (error) {
    console.error(error);
    abort = { kind: "throw", message: describeThrown(error) };
    thrown = reportThrown(error);
    hint = recording.mocks.hintOn(error);
    recording.examine(error);
    const unloaded = await failedImportBehind(error);
    if (unloaded !== undefined) recording.emit({ kind: "unusable", message: describeFailedImport(unloaded) });
  }
  const seconds = elapsed();

  // Synchronous code holds the timer back, so the clock has the last word.
  if (answer === TIME_UP || seconds > secondsLeft) {
    recording.open = false;
    currentRecording.run(recording, () => timeUp.abort(new DOMException("The trial timed out", "TimeoutError")));
    return { spans: await tracker?.finish(LAST_FLUSH_SECONDS), seconds, abort: { kind: "timeout", message: "" } };
  }

  const graceEnds = Math.min(seconds + GRACE_SECONDS, secondsLeft);
  // The pause lets a call that follows another begin, and a rejection that nobody handles surface in this turn.
  await new Promise(defer);
  while (recording.busy && elapsed() < graceEnds) {
    await within(graceEnds - elapsed(), recording.idle());
    await new Promise(defer);
  }
  await tracker?.settle(graceEnds - elapsed());
  recording.open = false;
  const spans = await tracker?.finish();
  // Spans that are open, or that nobody followed, could end in the next trial.
  if (tracker && spans?.open.length !== 0) send({ kind: "spoilt" });

  try {
    return { answer: copyOf(answer), state: copyOf(ctx.state), spans, seconds, abort, hint, thrown };
  } catch (error) {
    return { error: `the agent's answer or state is ${messageOf(error)}. Shorten it.` };
  }
}
