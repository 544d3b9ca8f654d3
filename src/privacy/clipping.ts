import type { Trial } from "../model/trial.js";
import { type Json, stringifyJson } from "../util/json.js";
import { LIMITS } from "../util/limits.js";
import { clip } from "../util/text.js";
import { type Rewrite, type Rewrites, rewriteTrial } from "./rewrite.js";

const CLIPS: Rewrites = {
  evidence: clipper(LIMITS.storedEvidenceCharacters),
  text: clipper(LIMITS.storedTextCharacters),
};

/** A graded and redacted trial, as it is kept. */
export function clipTrial(trial: Trial): Trial {
  const clipped = rewriteTrial(trial, CLIPS);
  // A message's excerpts hold on to the values that they were cut from.
  return trial.failures.length === 0 ? clipped : { ...clipped, failures: structuredClone(trial.failures) };
}

/** A longer value becomes the start of its text. */
function clipper(max: number): Rewrite {
  return ((value: Json) => {
    if (roomAfter(value, max) >= 0) return value;
    const text = typeof value === "string" ? value : stringifyJson(value);
    if (text.length <= max) return value;
    // V8 keeps a whole string in memory for as long as a slice of it lives. A clone lets it go.
    return structuredClone(`${clip(text, max)} [clipped from ${text.length} characters]`);
  }) as Rewrite;
}

/** What is left of `room` after about the length of a value's text, found without writing that text. */
function roomAfter(value: Json, room: number): number {
  if (typeof value !== "object" || value === null) return room - String(value).length - 3;
  let left = room - 3;
  for (const [key, item] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    left = roomAfter(item, typeof key === "string" ? left - key.length - 3 : left);
    if (left < 0) break;
  }
  return left;
}
