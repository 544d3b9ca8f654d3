import * as z from "zod";
import { ARGS_MODES, MATCH_MODES } from "../model/fixture.js";
import { JUDGE_VERDICTS } from "../model/judgement.js";
import { RUN_FORMAT, RUN_VERSION, type Run } from "../model/run.js";
import { MAX_SHARDS } from "../model/shard.js";
import { messageOf, UserError } from "../util/errors.js";
import { isObject, type Json, parseJson, stringifyJson } from "../util/json.js";
import { LIMITS } from "../util/limits.js";

/** A run wraps traces and fixtures, each of which may reach the nesting limit. */
const RUN_NESTING = LIMITS.nesting * 2;

const json = z.custom<Json>((value) => value !== undefined);
const count = z.int().nonnegative();
const amount = z.number().nonnegative();
const text = z.string();
export const prose = z.array(z.union([text, z.object({ code: text })]));
/** Checks each value and keeps the object itself, whose keys are a user's and may be `__proto__`. */
const byName = <Value>(value: z.ZodType<Value>): z.ZodType<Record<string, Value>> =>
  z.custom<Record<string, Value>>(
    (record) => isObject(record) && Object.values(record).every((item) => value.safeParse(item).success),
  );

const usage = z.object({ inputTokens: amount.optional(), outputTokens: amount.optional(), totalTokens: amount });
const call = {
  name: text,
  args: json.optional(),
  error: text.optional(),
  start: z.number(),
  end: z.number(),
  seconds: amount.optional(),
};
const step = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("message"), role: z.enum(["user", "system", "developer"]), text }),
  z.object({ kind: z.literal("tool"), ...call, rawArgs: text.optional(), result: json.optional() }),
  z.object({ kind: z.literal("model"), ...call, text: text.optional(), usage: usage.optional() }),
]);

const callPatterns = z.array(
  z.object({
    kind: z.enum(["tool", "model"]),
    name: text,
    args: json.optional(),
    error: json.optional(),
    line: count.optional(),
  }),
);
const checks = z.object({
  calls: callPatterns,
  reference: z.array(step),
  never: callPatterns,
  before: z.array(callPatterns),
  writes: callPatterns,
  state: json,
  output: json,
  throws: json,
  limits: z.object({ toolCalls: amount, modelCalls: amount, seconds: amount, tokens: amount }).partial(),
  idempotent: z.union([z.literal(true), z.array(text)]),
  judge: text,
});
const expect = checks
  .extend({
    match: z.enum(MATCH_MODES),
    argsMatch: z.enum(ARGS_MODES),
    argsByTool: byName(z.union([z.enum(ARGS_MODES), z.array(text)])),
    lines: z.partialRecord(checks.keyof(), count),
  })
  .partial();
const mockReply = z.union([z.object({ result: json }), z.object({ error: text })]);
const mocks = byName(z.union([mockReply, z.object({ sequence: z.array(mockReply) })]));
const scenario = z.object({
  state: json.optional(),
  now: text.optional(),
  mocks: mocks.optional(),
  turns: z.array(z.object({ input: json, mocks: mocks.optional(), expect: expect.optional() })).min(1),
  expect: expect.optional(),
});

const pass = z.object({
  steps: z.array(step),
  output: json.optional(),
  state: json.optional(),
  usage: usage.optional(),
  seconds: amount,
  abort: z.object({ kind: z.enum(["throw", "crash", "timeout"]), message: text }).optional(),
});
const failure = z.object({
  check: z.enum([...checks.keyof().options, "mocks", "agent", "recording"]),
  message: prose,
  subject: text.optional(),
  wrongWrites: count.optional(),
  turn: count.optional(),
  line: count.optional(),
});
const judgement = z.object({
  model: text,
  blocking: z.boolean(),
  verdict: z.enum(JUDGE_VERDICTS),
  reason: prose,
  usage: usage.optional(),
  turn: count.optional(),
  line: count.optional(),
});
const trial = z.object({
  index: count,
  turns: z.array(pass.extend({ repeat: pass.optional() })),
  log: text.optional(),
  error: prose.optional(),
  models: z.enum(["replayed", "recorded"]).optional(),
  failures: z.array(failure),
  judgements: z.array(judgement).optional(),
  altered: z.literal(true).optional(),
});

const fixtureRun = z
  .object({
    id: text,
    file: text,
    line: count,
    skip: text.optional(),
    spec: text.optional(),
    trials: count.max(LIMITS.trials).optional(),
    minPassRate: z.number().positive().max(1).optional(),
    scenario,
    fingerprint: text,
    specResult: z.object({ state: z.enum(["green", "red", "unknown"]), reason: prose.optional() }),
    planned: count,
    results: z.array(trial),
  })
  .refine(
    ({ skip, planned, results }) => skip !== undefined || (planned > 0 && results.length >= planned),
    "fewer trials than were planned",
  );

const trialCount = z
  .int()
  .min(1)
  .max(2 * LIMITS.trials);
const sampling = z.object({
  trials: trialCount,
  maxTrials: trialCount.optional(),
  alpha: z.number().min(LIMITS.smallestAlpha).max(1),
  tested: z.int().min(1),
  floors: count,
});

const shard = z
  .object({
    index: z.int().min(1),
    count: z.int().max(MAX_SHARDS),
    suite: z.object({ fixtures: count, ids: text, plan: text }),
    baseline: z.iso.datetime().optional(),
  })
  .refine((place) => place.index <= place.count, "the index is past the count");

const run: z.ZodType<Run> = z.object({
  format: z.literal(RUN_FORMAT),
  version: z.literal(RUN_VERSION),
  createdAt: z.iso.datetime({ offset: true }),
  commit: text.optional(),
  branch: text.optional(),
  configFile: text,
  partial: z.boolean(),
  shard: shard.optional(),
  settings: z.object({
    retries: count,
    writes: z.array(text),
    toolError: text.optional(),
    protect: z.literal(true).optional(),
    sampling: sampling.optional(),
  }),
  fixtures: z
    .array(fixtureRun)
    .refine((fixtures) => new Set(fixtures.map(({ id }) => id)).size === fixtures.length, "an id occurs twice"),
  specs: z.object({ passed: count, failed: count, skipped: count }).optional(),
  notes: z.array(prose),
});

export function serializeRun(stored: Run): string {
  return `${stringifyJson(stored)}\n`;
}

/** Reads a stored run, which is untrusted: it may come from a fork. `label` is how errors name it. */
export function parseRun(source: string, label: string): Run {
  let value: Json;
  try {
    value = parseJson(source, RUN_NESTING);
  } catch (error) {
    throw new UserError(`${label}: ${messageOf(error)}. The stored run is cut off or damaged: make it again.`);
  }
  if (!isObject(value) || value.format !== RUN_FORMAT) {
    throw new UserError(`${label}: not a stored run. Give a file that "trajectory-eval run --out" wrote.`);
  }
  if (typeof value.version === "number" && value.version > RUN_VERSION) {
    throw new UserError(
      `${label}: the run has format version ${value.version}, and this release reads up to ${RUN_VERSION}. Upgrade trajectory-eval.`,
    );
  }
  const parsed = run.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new UserError(
    `${label}: the stored run is damaged at ${issue?.path.join(".")} (${issue?.message}). Make it again.`,
  );
}
