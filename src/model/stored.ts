import type * as z from "zod";
import { messageOf, UserError } from "../util/errors.js";
import { isObject, type Json, parseJson } from "../util/json.js";
import { LIMITS } from "../util/limits.js";

export interface StoredKind<Value> {
  format: string;
  version: number;
  schema: z.ZodType<Value>;
  /** How messages name such a file, and the remedies for a damaged one and for one of another kind. */
  noun: string;
  ifDamaged: string;
  ifOther: string;
}

/** Reads a versioned file, which is untrusted: it may come from a fork. `label` is how errors name it. */
export function parseStored<Value>(source: string, label: string, kind: StoredKind<Value>): Value {
  let value: Json;
  try {
    // It wraps traces and fixtures, each of which may reach the nesting limit.
    value = parseJson(source, 2 * LIMITS.nesting);
  } catch (error) {
    throw damaged(label, kind, error);
  }
  return checkStored(value, label, kind);
}

export function damaged(label: string, { noun, ifDamaged }: StoredKind<unknown>, cause: unknown): UserError {
  return new UserError(
    `${label}: ${messageOf(cause).replace(/\.$/, "")}. The ${noun} is cut off or damaged. ${ifDamaged}`,
  );
}

export function checkStored<Value>(value: Json, label: string, kind: StoredKind<Value>): Value {
  const { noun, version, ifDamaged } = kind;
  const refusal = (problem: string): UserError => new UserError(`${label}: ${problem}`);
  if (!isObject(value) || value.format !== kind.format) throw refusal(`not a ${noun}. ${kind.ifOther}`);
  if (typeof value.version === "number" && value.version > version) {
    throw refusal(
      `the ${noun} has format version ${value.version}, and this release reads up to ${version}. Upgrade trajectory-eval.`,
    );
  }
  const [issue] = kind.schema.safeParse(value).error?.issues ?? [];
  if (issue) throw refusal(`the ${noun} is damaged at ${issue.path.join(".")} (${issue.message}). ${ifDamaged}`);
  // Not zod's copy, which would lack any field that the schema does not name.
  return value as Value;
}
