// The keys by which the gate knows what a fixture expects, and what a trial failed.
import { definitionKey, JUDGE_STAGE, keyOfPart } from "../model/expectation.js";
import type { Expect, Scenario } from "../model/fixture.js";
import { rewriterOf } from "../model/rewrite.js";
import type { Json } from "../util/json.js";
import { toJson } from "../util/snapshot.js";
import type { Check, Finding } from "./check.js";
import { checksIn, storedExpect } from "./registry.js";

const rewriteExpect = rewriterOf(storedExpect);

export function expectationsOf({ turns, expect }: Scenario): string[] {
  const keys = new Set<string>();
  [...turns.map((turn) => turn.expect), expect].forEach((block = {}, stage) => {
    for (const [check, value] of checksIn(block)) {
      const definitions = [wholeOf(check, value)].concat(check.definitions?.(value, block) ?? []);
      for (const of of definitions) keys.add(definitionKey(stageOf(check, stage), check.key, of));
    }
  });
  return [...keys];
}

/** `stage` is the turn from 0, or one more for the conversation. */
export function keysOfFinding(
  check: Check,
  value: unknown,
  stage: number,
  { fails, subject }: Omit<Finding, "message">,
): string[] {
  const parts = fails ?? [{ of: wholeOf(check, value), detail: subject }];
  return [...new Set(parts.map((part) => keyOfPart(stageOf(check, stage), check.key, part)))];
}

function stageOf({ key }: Check, stage: number): string | number {
  return key === "judge" ? JUDGE_STAGE : stage;
}

/** A check that has parts is, as a whole, the same whatever they are. */
function wholeOf({ key, definitions }: Check, value: unknown): Json {
  if (definitions) return null;
  const unplaced = rewriteExpect({ [key]: value } as Expect, (item, content) =>
    content === "line" ? undefined : item,
  );
  return toJson(unplaced) ?? null;
}
