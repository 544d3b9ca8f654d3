import { prose } from "../util/prose.js";
import type { Check } from "./check.js";
import { CannotEvaluate } from "./check.js";
import { describeCall } from "./match/explain.js";
import { callsTo, wrongWrites } from "./match/wrong-writes.js";

export const idempotent: Check = {
  name: "idempotent",
  run({ expect, turn, writes, stateBefore }) {
    if (expect.idempotent === undefined) return [];
    if (turn.repeat === undefined) {
      throw new CannotEvaluate(prose`${"idempotent"} needs a second pass on the same input, and there was none.`);
    }
    const narrowed = callsTo(expect.idempotent === true ? writes : expect.idempotent, turn.repeat.steps);
    // A glob in the list may also fit tools that only read.
    const writing = new Set(callsTo(writes, turn.repeat.steps).map(({ step }) => step));
    const findings = wrongWrites(
      narrowed.filter(({ step }) => writing.has(step)),
      (call) => prose`wrote again when the same input was repeated: ${describeCall(call)}`,
    );
    if (findings.length > 0 && stateBefore !== undefined && turn.state === undefined) {
      throw new CannotEvaluate(
        prose`the agent reported no end state, so ${"idempotent"} repeated the input on the state from before. Answer with ${"{ trajectory, state }"}.`,
      );
    }
    return findings;
  },
};
