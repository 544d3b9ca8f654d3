import type { Step } from "../model/trajectory.js";
import type { Trial, Turn } from "../model/trial.js";
import type { Json } from "../util/json.js";

/** Gives text for text, and the value itself where it has nothing to change. */
export interface Rewrite {
  (value: string): string;
  (value: Json): Json;
}

export interface Rewrites {
  /** For what a check may read: names, arguments, errors, output and state. */
  evidence: Rewrite;
  /** For what none does: messages, a model's words and a tool's result. */
  text: Rewrite;
}

/** A `rewrite` that calls `onChange` whenever it changes a value. */
export function watching(rewrite: Rewrite, onChange: () => void): Rewrite {
  return ((value: Json) => {
    const rewritten = rewrite(value);
    if (rewritten !== value) onChange();
    return rewritten;
  }) as Rewrite;
}

/** Rewrites each value that the agent gave, and marks the trial if grading it again could give another verdict. */
export function rewriteTrial(trial: Trial, { evidence, text }: Rewrites): Trial {
  const copy = { ...trial };
  const marking = watching(evidence, () => {
    copy.altered = true;
  });
  copy.turns = trial.turns.map((turn) => rewriteTurn(turn, { evidence: marking, text }));
  return copy;
}

function rewriteTurn(turn: Turn, rewrites: Rewrites): Turn {
  const { evidence } = rewrites;
  const copy = { ...turn, steps: turn.steps.map((step) => rewriteStep(step, rewrites)) };
  if (turn.output !== undefined) copy.output = evidence(turn.output);
  if (turn.state !== undefined) copy.state = evidence(turn.state);
  if (turn.abort) copy.abort = { ...turn.abort, message: evidence(turn.abort.message) };
  if (turn.repeat) copy.repeat = rewriteTurn(turn.repeat, rewrites);
  return copy;
}

export function rewriteStep(step: Step, { evidence, text }: Rewrites): Step {
  if (step.kind === "message") return { ...step, text: text(step.text) };
  const copy = { ...step, name: evidence(step.name) };
  if (copy.args !== undefined) copy.args = evidence(copy.args);
  if (copy.error !== undefined) copy.error = evidence(copy.error);
  if (copy.kind === "model") {
    if (copy.text !== undefined) copy.text = text(copy.text);
    return copy;
  }
  if (copy.rawArgs !== undefined) copy.rawArgs = evidence(copy.rawArgs);
  if (copy.result !== undefined) copy.result = text(copy.result);
  return copy;
}
