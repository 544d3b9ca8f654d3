// Holds finished traces to the config's rules. Each becomes a fixture of one trial, so that every report can show it.
import { dirname } from "node:path";
import { gradeAttempt } from "../checks/grade.js";
import { compare } from "../gate/compare.js";
import type { Comparison } from "../model/comparison.js";
import type { LooseConfig } from "../model/config.js";
import type { Fixture, Scenario } from "../model/fixture.js";
import { compileRegex } from "../model/pattern.js";
import { type FixtureRun, RUN_FORMAT, RUN_VERSION, type Run } from "../model/run.js";
import { isToolCall, type Trajectory } from "../model/trajectory.js";
import { type Attempt, type GradedTrial, passed, type Trial } from "../model/trial.js";
import { clipTrial } from "../privacy/clipping.js";
import { createPrivacy } from "../privacy/privacy.js";
import { secretsOf } from "../privacy/secrets.js";
import { loadConfig } from "../suite/load.js";
import type { ReadOptions } from "../trace/read.js";
import { UserError } from "../util/errors.js";
import { byId } from "../util/lists.js";
import { relativePath } from "../util/paths.js";
import { type TraceFile, type TraceSource, tracesIn } from "./find-traces.js";
import { siblingsOf } from "./sibling-files.js";
import { readTraceValue } from "./trace-file.js";

/** So many traces that did not pass keep their messages and results. The others keep their opening and their calls, which bounds memory. */
const KEPT_WHOLE = 200;
/** A trace brings its own user messages. */
const SCENARIO: Scenario = { turns: [{ input: null }] };

export interface CheckOptions {
  configFile: string;
  files: readonly TraceFile[];
  env: NodeJS.ProcessEnv;
  /** After each trace. `share` is of all the files' bytes. */
  onProgress?(traces: number, share: number): void;
}

export async function checkTraces({ configFile, files, env, onProgress }: CheckOptions): Promise<Comparison> {
  const config = loadConfig(configFile);
  const { rules = [], writes, toolError } = config;
  if (rules.length === 0) throw new UserError(`${configFile}: no "rules", so there is nothing to check. Add one.`);
  const dir = dirname(configFile);
  const privacy = createPrivacy(secretsOf(config, env, dir));
  const reading = { toolError: typeof toolError === "string" ? compileRegex(toolError) : toolError };
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  const fixtures: FixtureRun[] = [];
  let [done, room] = [0, KEPT_WHOLE];
  for (const { path } of files) {
    const file = relativePath(dir, path);
    for (const source of tracesIn(path)) {
      const id = source.line === undefined ? path : `${path}:${source.line}`;
      const fixture: Fixture = { id, file, line: source.line ?? 1, scenario: SCENARIO };
      const safe = await gradeSource(source, { ...reading, readSibling: siblingsOf(path) }, config)
        .then((graded) => privacy.trial(graded, fixture))
        .catch((error) => Promise.reject(privacy.error(error)));
      const trial = clipTrial(!passed(safe) && room-- > 0 ? safe : callsOnly(safe), SCENARIO);
      fixtures.push({ ...fixture, fingerprint: "", specResult: { state: "unknown" }, planned: 1, results: [trial] });
      done += source.bytes;
      onProgress?.(fixtures.length, Math.min(1, done / total || 0));
    }
  }
  const run: Run = {
    format: RUN_FORMAT,
    version: RUN_VERSION,
    createdAt: new Date().toISOString(),
    configFile: relativePath(".", configFile),
    partial: false,
    settings: { retries: 0, writes },
    rules: rules.map(privacy.rule),
    fixtures: fixtures.sort(byId),
    notes: [],
  };
  return { ...(await compare(run, { kind: "none" })), storable: false, ofTraces: true };
}

async function gradeSource(source: TraceSource, reading: ReadOptions, config: LooseConfig): Promise<GradedTrial> {
  try {
    const trajectory = readTraceValue(source.value(), reading);
    if (
      trajectory.steps.every(({ kind }) => kind === "model") &&
      config.rules?.some(({ when, expect }) => when ?? expect?.never)
    ) {
      throw new UserError(
        "the trace shows only replies, so no rule can see whether calls were made. Give the whole conversation.",
      );
    }
    return await gradeTrace(trajectory, config);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { index: 0, turns: [], failures: [], error: [error.message] };
  }
}

/** A rule that cannot be decided is the trial's `error`, and the other rules still have their say. */
export async function gradeTrace(
  trajectory: Trajectory,
  { rules = [], writes }: Pick<LooseConfig, "rules" | "writes">,
): Promise<GradedTrial> {
  const { steps, output, usage } = trajectory;
  const attempt: Attempt = { index: 0, turns: [{ steps, output, usage, seconds: 0 }] };
  const timed = rules.find(({ expect }) => expect?.limits?.seconds !== undefined);
  const whole = await gradeAttempt(SCENARIO, attempt, { writes, rules });
  if (timed) return { ...whole, error: [`the rule ${timed.name} limits seconds, which a trace does not show.`] };
  if (whole.error === undefined) return whole;
  const each = await Promise.all(rules.map((rule) => gradeAttempt(SCENARIO, attempt, { writes, rules: [rule] })));
  return { ...whole, failures: each.flatMap(({ failures }) => failures) };
}

function callsOnly(trial: Trial): Trial {
  const turns = trial.turns.map(({ steps, usage, seconds }) => ({
    steps: [
      // It shows that the trace was a whole conversation.
      ...steps.filter((step) => step.kind === "message" && step.role === "user").slice(0, 1),
      ...steps.filter(isToolCall).map((call) => ({ ...call, result: undefined })),
    ],
    usage,
    seconds,
  }));
  return { ...trial, turns };
}
