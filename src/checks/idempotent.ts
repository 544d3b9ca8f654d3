import * as z from "zod";
import { prose } from "../util/prose.js";
import { text } from "../util/shape.js";
import { CannotEvaluate, defineCheck } from "./check.js";
import { describeCall } from "./match/explain.js";
import { callsTo, wrongWrites } from "./match/wrong-writes.js";
import { requireWriteTools } from "./written.js";

declare module "../model/fixture.schema.js" {
  interface Checks {
    idempotent: true | string[];
  }
}

export const idempotent = defineCheck({
  key: "idempotent",
  schema: z
    .union([z.boolean(), z.array(text).min(1)])
    .describe("Sends the input again, and fails on any successful write. A list of tools narrows that."),
  read(written, place, reading) {
    if (!place.sound || written === false) return undefined;
    const tools = written as true | string[];
    requireWriteTools(tools === true ? [] : tools, place, reading);
    return tools;
  },
  reads: () => ["path", "repeat"],
  watches: (tools) => (tools === true ? [] : tools),
  definitions: () => [],
  guards: (tools, writes) => (tools === true ? writes : tools),
  fixtureOnly: 'it runs the agent again. Put it in a fixture, or check a second run with "writes: []".',
  grade(tools, { turn, writes, stateBefore }) {
    if (turn.repeat === undefined) {
      throw new CannotEvaluate(prose`${"idempotent"} needs a second pass on the same input, and there was none.`);
    }
    const narrowed = callsTo(tools === true ? writes : tools, turn.repeat.steps);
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
});
