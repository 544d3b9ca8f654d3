import { looksBack } from "../checks/match/flow.js";
import { checkReading } from "../checks/registry.js";
import { expectsOf, type Scenario } from "../model/fixture.js";
import { type Rewrite, rewriterOf } from "../model/rewrite.js";
import type { GradedTrial, Trial } from "../model/trial.js";
import { gradedTrial } from "../model/trial.schema.js";
import { type Json, roomAfter, stringifyJson } from "../util/json.js";
import { LIMITS } from "../util/limits.js";
import { clip } from "../util/text.js";

const rewriter = rewriterOf(gradedTrial);

/** Marks the trial if a value changes, since grading it again could then give another verdict. */
export function rewriteTrial<Same extends GradedTrial>(trial: Same, rewrite: Rewrite): Same {
  let altered = false;
  const copy = rewriter(trial, (value, content) => {
    const rewritten = rewrite(value, content);
    altered ||= content === "value" && rewritten !== value;
    return rewritten;
  });
  return altered ? { ...copy, altered: true } : copy;
}

/** About the length of the text of a trial that has nothing to clip. */
export function sizeIfShort(trial: Trial): number | undefined {
  const room = trial.failures.length === 0 ? roomAfter(trial, LIMITS.storedTextCharacters) : -1;
  return room < 0 ? undefined : LIMITS.storedTextCharacters - room;
}

/** A trial as it is kept. Of results and messages it keeps little, unless one of its fixture's checks reads them. */
export function clipTrial(trial: Trial, scenario: Scenario, hasRules = false): Trial {
  if (sizeIfShort(trial) !== undefined) return trial;
  const expects = expectsOf(scenario);
  const keepsAll = hasRules || looksBack(expects as Json);
  const roomFor = (bulky: "results" | "messages"): number =>
    keepsAll || checkReading([bulky], expects) ? LIMITS.storedEvidenceCharacters : LIMITS.storedTextCharacters;
  const room = { value: LIMITS.storedEvidenceCharacters, results: roomFor("results"), messages: roomFor("messages") };
  const clipped = rewriteTrial(trial, (value, content) =>
    content in room ? clipValue(value, room[content as keyof typeof room]) : value,
  );
  // A message's excerpts hold on to the values that they were cut from.
  return trial.failures.length === 0 ? clipped : { ...clipped, failures: structuredClone(trial.failures) };
}

/** A longer value becomes the start of its text. */
function clipValue(value: Json, max: number): Json {
  if (roomAfter(value, max) >= 0) return value;
  const text = typeof value === "string" ? value : stringifyJson(value);
  if (text.length <= max) return value;
  // V8 keeps a whole string in memory for as long as a slice of it lives. A clone lets it go.
  return structuredClone(`${clip(text, max)} [clipped from ${text.length} characters]`);
}
