import type { Expect } from "../model/fixture.js";
import { UserError } from "../util/errors.js";
import type { Json } from "../util/json.js";
import { LIMITS } from "../util/limits.js";
import { Place, type Problem, problemsError } from "../util/place.js";
import { checkShape } from "../util/shape.js";
import { readExpect } from "./expect.js";
import { expectSchema } from "./fixture-schema.js";
import { ReferenceFiles } from "./reference.js";

export interface ParseExpectOptions {
  /** Tools with side effects. */
  writes?: readonly string[];
  writesSource?: string;
  /** The folder that a reference's path is relative to. Default: the working directory. */
  dir?: string;
}

/** Reads an `expect` block written in JavaScript, by a fixture's rules. Throws a UserError with every problem. */
export function parseExpect(block: unknown, { writes = [], writesSource, dir = "." }: ParseExpectOptions = {}): Expect {
  const problems: Problem[] = [];
  const place = new Place(problems, undefined, undefined, '"expect"');
  const value = toJson(block, place, 0);
  if (place.sound) checkShape(expectSchema, value, place);
  const expect = readExpect(value, place, { dir, writes, writesSource, references: new ReferenceFiles() });
  if (expect === undefined || problems.length > 0) throw problemsError(problems);
  return expect;
}

/** Stricter than JSON.stringify, which turns a RegExp or a Set into `{}`: a pattern that any object fits. */
function toJson(value: unknown, place: Place, depth: number): Json {
  if (depth > LIMITS.nesting) {
    throw new UserError(`"expect" holds itself, or is nested deeper than the limit of ${LIMITS.nesting} levels.`);
  }
  if (Array.isArray(value)) return Array.from(value, (item, index) => toJson(item, place.at(index), depth + 1));
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number" && Number.isFinite(value)) return value;
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (typeof value === "object") {
    if ("toJSON" in value && typeof value.toJSON === "function") return toJson(value.toJSON(), place, depth + 1);
    if (kind === "Object") {
      const fields = Object.entries(value).filter(([, item]) => item !== undefined);
      return Object.fromEntries(fields.map(([key, item]) => [key, toJson(item, place.at(key), depth + 1)]));
    }
  }
  const remedy = kind === "RegExp" ? 'Write { $regex: "…" }.' : "Give a JSON value or a matcher.";
  place.report(`${place.name} is not JSON (${typeof value === "number" ? value : kind}). ${remedy}`);
  return null;
}
