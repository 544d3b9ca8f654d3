// The gate compares expectations, and knows each by a key: STAGE.DEFINITION, then :DETAIL if it has parts.
// STAGE is the turn from 0, or one more for the conversation. DEFINITION is a hash, so that an edit makes a new key.
import { canonicalJson, type Json } from "../util/json.js";
import { identityOf } from "./subject.js";

/** What a failure fails: something that the fixture says, and which part of it. */
export interface Part {
  of: Json;
  /** `EVERY_PART` fails them all, as a call that was never made fails each of its fields. */
  detail?: string;
  /** Set for harm: the tool or rule, and how many times. */
  harm?: { by: string; nth: number };
}

export const EVERY_PART = "*";
/** The stages of what any trial shows, and of what only one that passed the rest does. */
export const [ANY_STAGE, JUDGE_STAGE] = ["a", "j"];

export function definitionKey(stage: number | string, check: string, of: Json): string {
  return `${stage}.#${identityOf(canonicalJson([check, of]))}`;
}

export function keyOfPart(stage: number | string, check: string, { of, detail, harm }: Part): string {
  const definition = definitionKey(stage, check, of);
  if (harm) return `${definition}:!${identityOf(harm.by)}.${harm.nth}`;
  return detail === undefined ? definition : `${definition}:${detail === EVERY_PART ? detail : identityOf(detail)}`;
}

export function definitionOf(key: string): string {
  return key.split(":")[0] ?? key;
}

/** A key with no hash is that of something which every fixture expects, such as that the agent does not crash. */
export function isAmong(key: string, definitions: ReadonlySet<string>): boolean {
  return !key.includes("#") || definitions.has(definitionOf(key));
}

/** For the key of harm, the identity of its tool or rule. */
export function harmOf(key: string): string | undefined {
  return /:!(\w+)/.exec(key)?.[1];
}

/** One part for each of `count` like things, so that more of them is news. Past 8, only a doubling is. */
export function ordinals(count: number): number[] {
  const nths: number[] = [];
  for (let nth = 1; nth <= count; nth = nth < 8 ? nth + 1 : nth * 2) nths.push(nth);
  return nths;
}

/** For a rule, which every fixture is held to and none lists. */
export function asUnlisted(key: string): string {
  return key.replace("#", "");
}
