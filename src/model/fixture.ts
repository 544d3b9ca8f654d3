import type { Json } from "../util/json.js";
import type { Step } from "./trajectory.js";

export const MATCH_MODES = ["strict", "ordered", "unordered", "subset", "superset"] as const;
export type MatchMode = (typeof MATCH_MODES)[number];

export const ARGS_MODES = ["exact", "ignore", "superset", "subset"] as const;
export type ArgsMode = (typeof ARGS_MODES)[number];
/** A mode, or the only fields to compare. */
export type ArgsRule = ArgsMode | string[];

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
] as const;
export type MatcherName = (typeof MATCHERS)[number];

/** A value in which any object whose keys are all in MATCHERS is a matcher. */
export type Pattern = Json;

/** One entry of `calls`, `never`, `before` or `writes`. */
export interface CallPattern {
  kind: "tool" | "model";
  /** `*` stands for any text. */
  name: string;
  args?: Pattern;
  /** The call must fail: `true` for any error, text for a part of its message, or a matcher. */
  error?: Pattern;
  line?: number;
}

export interface Limits {
  toolCalls?: number;
  modelCalls?: number;
  seconds?: number;
  tokens?: number;
}

/** The keys of `expect` that are checks. */
export interface Checks {
  calls?: CallPattern[];
  reference?: Step[];
  never?: CallPattern[];
  /** In each list, every call succeeded before the next began. */
  before?: CallPattern[][];
  writes?: CallPattern[];
  state?: Pattern;
  output?: Pattern;
  /** Read like `CallPattern.error`. */
  throws?: Pattern;
  limits?: Limits;
  idempotent?: true | string[];
  judge?: string;
}

export interface Expect extends Checks {
  /** Default: superset. */
  match?: MatchMode;
  /** Default: superset for `calls` and `writes`, exact for `reference`. */
  argsMatch?: ArgsMode;
  argsByTool?: Record<string, ArgsRule>;
  /** The line of each check's key in the fixture's file. */
  lines?: Partial<Record<keyof Checks, number>>;
}

export type MockReply = { result: Json } | { error: string };
export type Mock = MockReply | { sequence: MockReply[] };
export type Mocks = Record<string, Mock>;

/** The position of the mock's first error among its replies, or -1. */
export function firstFault(mock: Mock): number {
  return ("sequence" in mock ? mock.sequence : [mock]).findIndex((reply) => "error" in reply);
}

export interface FixtureTurn {
  input: Json;
  /** For this turn alone; they win over the fixture's. */
  mocks?: Mocks;
  expect?: Expect;
}

/** What a fixture sends and expects. A change to it, lines aside, makes the fixture "edited". */
export interface Scenario {
  state?: Json;
  now?: string;
  mocks?: Mocks;
  /** Never empty. A fixture with `input` has one turn, which holds its `expect`. */
  turns: FixtureTurn[];
  /** Beside `turns:`, checks on the conversation as a whole. */
  expect?: Expect;
}

export interface Fixture {
  id: string;
  /** Relative to the config's folder, with forward slashes. */
  file: string;
  line: number;
  skip?: string;
  spec?: string;
  trials?: number;
  minPassRate?: number;
  scenario: Scenario;
}
