import * as z from "zod";
import { verbatim } from "../model/content.js";
import type { Expect, Scenario } from "../model/fixture.js";
import type { Step } from "../model/trajectory.js";
import type { Json } from "../util/json.js";
import { prose } from "../util/prose.js";
import { text } from "../util/shape.js";
import { clip } from "../util/text.js";
import { CannotEvaluate, defineCheck } from "./check.js";

/** `file` is relative to the fixture's folder, and `hash` is of its text, so that an edit of it is one of the fixture. */
const stored = z.object({ file: z.string(), hash: verbatim });

declare module "../model/fixture.schema.js" {
  interface Checks {
    grade: z.infer<typeof stored>;
  }
}

export interface GraderInput {
  input: Json;
  steps: Step[];
  output: Json;
  state: Json;
  stateBefore: Json;
}

/** Gives the verdict. Throws `CannotEvaluate` if the function returned none. */
export type RunGrader = (file: string, input: GraderInput) => Promise<boolean | string>;

const MAX_REASON = 1000;

/** The user's own function. Only a run of the agent passes a runner in, so a stored run can start no code. */
export const grader = defineCheck({
  key: "grade",
  schema: text
    .regex(/\.(?:[cm]?js|py)$/, "must be the path of a .js, .mjs, .cjs or .py file")
    .describe("A file whose default export, or Python function `grade`, returns true, or false or a reason to fail."),
  stored,
  read(written, place, reading) {
    const hash = place.sound ? reading.hashFile(String(written), place) : undefined;
    return hash === undefined ? undefined : { file: String(written), hash };
  },
  // It may well look at the answer alone, so an agent that shows no calls is no error here.
  reads: () => ["messages", "output", "state"],
  fixtureOnly: "it runs a file in a child process. In a test, call your function yourself.",
  grade: () => [],
  async confirm({ file }, { runGrader, input = null, turn, stateBefore = null }) {
    if (runGrader === undefined) throw new CannotEvaluate(prose`${file} is code, which is never run for a stored run.`);
    const { steps, output = null, state = null } = turn;
    const verdict = await runGrader(file, { input, steps, output, state, stateBefore });
    if (verdict === true) return [];
    if (verdict === false) return [{ message: prose`${file} returned ${"false"}` }];
    return [{ message: prose`${file} says: ${clip(verdict, MAX_REASON) || '""'}` }];
  },
});

/** For grading again what `grade` has seen already. */
export function withoutGraders(scenario: Scenario): Scenario {
  const without = (expect?: Expect): Expect | undefined => expect && { ...expect, grade: undefined };
  const turns = scenario.turns.map((turn) => ({ ...turn, expect: without(turn.expect) }));
  return { ...scenario, turns, expect: without(scenario.expect) };
}
