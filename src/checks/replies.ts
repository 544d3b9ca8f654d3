import { isCall } from "../model/trajectory.js";
import type { Turn } from "../model/trial.js";
import { canonicalJson, type Json } from "../util/json.js";
import { prose } from "../util/prose.js";
import { defineCheck, type Finding } from "./check.js";
import { describeDifference, show } from "./match/difference.js";
import { findDifference } from "./match/value.js";
import { pattern, readValuePattern } from "./written.js";

declare module "../model/fixture.schema.js" {
  interface Checks {
    replies: Json;
  }
}

export const replies = defineCheck({
  key: "replies",
  schema: pattern.describe("Every reply to the user, where `output` is only the last."),
  read: (written, place) => readValuePattern(written, place, false),
  reads: () => ["messages", "output"],
  grade(wanted, { turn, replies: said = repliesOf(turn) }) {
    // Silence would satisfy `$not`.
    if (said.length === 0) return [{ message: prose`gave no reply, but expected ${show(wanted)}` }];
    return findWrong(wanted, said);
  },
  gradeAfterAbort: (wanted, { turn, replies: said = repliesOf(turn) }) => findWrong(wanted, said),
});

function findWrong(wanted: Json, said: readonly Json[]): Finding[] {
  for (const [at, reply] of said.entries()) {
    const difference = findDifference(wanted, reply, { mode: "superset", searchable: true });
    if (difference) return [{ message: prose`in reply ${at + 1}, ${describeDifference(difference)}` }];
  }
  return [];
}

/** What the user was told. A model's words inside a tool, or those that only the recorder saw, went to the agent's own code. */
export function repliesOf({ steps, output }: Turn): Json[] {
  const isConversation = steps.some((step) => !isCall(step));
  const texts = steps.flatMap((step): Json[] =>
    step.kind === "model" && step.text && isConversation && !step.parent && !step.onlyInTraffic ? [step.text] : [],
  );
  const isRepeated = output === undefined || canonicalJson(output) === canonicalJson(texts.at(-1) ?? null);
  return isRepeated ? texts : [...texts, output];
}
