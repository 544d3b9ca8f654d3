import type { Json } from "../util/json.js";
import { nameMatches } from "../util/text.js";
import type { Expect, Scenario } from "./fixture.schema.js";
import type { Mocks } from "./published.js";

export type * from "./fixture.schema.js";
export type { ArgsMode, MatchMode, Mock, Mocks } from "./published.js";

export const MATCHERS = [
  "$regex",
  "$contains",
  "$oneOf",
  "$gte",
  "$lte",
  "$any",
  "$absent",
  "$length",
  "$unordered",
  "$not",
  "$literal",
  "$added",
  "$removed",
  "$changed",
  "$from",
  "$seen",
] as const;
export type MatcherName = (typeof MATCHERS)[number];

/** A value in which any object whose keys are all in MATCHERS is a matcher. */
export type Pattern = Json;

/** The name of the mock that a tool gets: its own, or else the pattern with the most text that fits it. */
export function mockNameFor(mocks: Mocks, tool: string): string | undefined {
  const fixed = (name: string): number => (name.includes("*") ? name.replaceAll("*", "").length : Number.MAX_VALUE);
  return Object.keys(mocks)
    .filter((name) => nameMatches(name, tool))
    .sort((a, b) => fixed(b) - fixed(a))[0];
}

/** Each turn's `expect`, then the conversation's. */
export function expectsOf({ turns, expect }: Scenario): Expect[] {
  const blocks: Expect[] = [];
  for (const turn of turns) if (turn.expect) blocks.push(turn.expect);
  if (expect) blocks.push(expect);
  return blocks;
}
