import { resolve } from "node:path";
import { readRunFile } from "../../baseline/run-file.js";
import { gradeAttempt } from "../../checks/grade.js";
import { withoutGraders } from "../../checks/grader.js";
import type { Fixture, Rule } from "../../model/fixture.js";
import { looksLikeMatcher } from "../../model/pattern.js";
import { fileOf } from "../../model/run.js";
import { type Call, isCall, isToolCall, namesOf, outcomeOf, type ToolCall } from "../../model/trajectory.js";
import { type GradedTrial, passed, stepsOf } from "../../model/trial.js";
import { stopOwnTracing } from "../../privacy/own-tracing.js";
import { createPrivacy, type Privacy } from "../../privacy/privacy.js";
import { REDACTED } from "../../privacy/redact.js";
import { secretsOf } from "../../privacy/secrets.js";
import { openRun, type RunContext } from "../../run/context.js";
import { loadSuiteWithRedactedErrors } from "../../run/redacted-files.js";
import { runOnce } from "../../run/run-once.js";
import { selectFixtures } from "../../suite/select.js";
import { canonicalJson, isObject, type Json, own, stringifyJson } from "../../util/json.js";
import { relativePath } from "../../util/paths.js";
import { type Prose, prose } from "../../util/prose.js";
import { entryNameOf } from "../calls.js";
import { renderInline } from "../render.js";
import { Values } from "../values.js";
import { auditScenario, dangerOf, type Gap, type Grade, type Subject } from "./gaps.js";
import { unconstrainedTools, writeNamesOf } from "./tools.js";

/** How many of a fixture's passing trials are mutated, if that many differ in their calls. */
const MAX_PATHS = 5;

export interface AuditOptions extends RunContext {
  configFile: string;
  ids: readonly string[];
  runFile?: string;
}

export interface AuditedFixture {
  id: string;
  /** From the working directory. */
  file: string;
  line: number;
  turns: number;
  /** The written fixture, if `each` made this one. */
  eachOf?: string;
  mutants: number;
  untried: number;
  /** `text` is the fix as a line of the fixture's file. */
  gaps: (Gap & { text?: string })[];
}

/** All of it is redacted. */
export interface Audit {
  /** The most dangerous first. */
  fixtures: AuditedFixture[];
  /** `error` marks one that could not be evaluated. */
  notAudited: { id: string; reason: Prose; error: boolean }[];
  unconstrained: { tool: string; write: boolean }[];
  /** The config's tools with side effects. */
  writes: readonly string[];
}

interface Material {
  /** The whole suite. */
  fixtures: readonly Fixture[];
  chosen: { fixture: Fixture; file: string; trials: GradedTrial[] }[];
  writes: readonly string[];
  rules?: readonly Rule[];
  privacy: Privacy;
}

/** Finds the changes of path that the fixtures would let pass. */
export async function audit(options: AuditOptions): Promise<Audit> {
  const material = options.runFile === undefined ? await runAgent(options) : readStored(options.runFile, options);
  const { writes, privacy, chosen } = material;
  const grade: Grade = (scenario, attempt) => gradeAttempt(withoutGraders(scenario), attempt, material);
  const steps = chosen.flatMap(({ trials }) => trials.flatMap(stepsOf));
  const called = new Map(steps.filter(isToolCall).map((call) => [entryNameOf(call), namesOf(call)]));
  const writeNames = writeNamesOf(writes, called);
  const unconstrained = unconstrainedTools(material.fixtures, writes, called);
  const result: Audit = {
    fixtures: [],
    notAudited: [],
    unconstrained: unconstrained.map(({ tool, write }) => ({ tool: privacy.text(tool), write })),
    writes,
  };

  for (const { fixture, file, trials } of chosen) {
    const { id, line, scenario } = fixture;
    const subjects: Subject[] = [];
    for (const trial of distinctPaths(trials.filter((trial) => passed(trial) && !trial.outline))) {
      // A stored value that was redacted or clipped may no longer pass, and then every mutant would seem to be caught.
      if (!passed(await grade(scenario, trial))) continue;
      const values = new Values(scenario, trial, privacy.secrets, writes);
      const stableFields = (call: ToolCall, turn: number): string[] => {
        const index = trial.turns[turn]?.steps.filter(isCall).indexOf(call) ?? 0;
        return stableFieldsOf(call.args, values.callAt(turn, index + 1), values);
      };
      subjects.push({ trial, tools: { writes, writeNames, stableFields } });
    }
    if (subjects.length === 0) {
      result.notAudited.push({ id, ...whyNot(trials.map((trial) => privacy.trial(trial, fixture))) });
      continue;
    }
    const { gaps, ...counts } = await auditScenario(scenario, subjects, grade);
    const shown = gaps.map((gap) => present(gap, file, privacy));
    result.fixtures.push({
      id,
      file,
      line,
      eachOf: fixture.eachOf,
      turns: scenario.turns.length,
      ...counts,
      gaps: shown,
    });
    // Lets a Ctrl-C through.
    await new Promise(setImmediate);
    options.signal.throwIfAborted();
  }
  result.fixtures.sort((a, b) => dangerOf(a.gaps[0]?.survivors[0]) - dangerOf(b.gaps[0]?.survivors[0]));
  return result;
}

async function runAgent(options: AuditOptions): Promise<Material> {
  const suite = await loadSuiteWithRedactedErrors(options.configFile, options.env);
  const fixtures = selectFixtures(suite.fixtures, options.ids);
  const run = openRun(suite, options);
  const trials = await runOnce(run, fixtures);
  const chosen = fixtures.map((fixture) => ({
    fixture,
    file: relativePath(".", resolve(suite.dir, fixture.file)),
    trials: [trials.get(fixture) ?? []].flat(),
  }));
  return {
    fixtures: suite.fixtures,
    chosen,
    writes: suite.config.writes,
    rules: suite.config.rules,
    privacy: run.privacy,
  };
}

function readStored(runFile: string, { ids, env }: AuditOptions): Material {
  const run = readRunFile(runFile);
  const selected = new Set(selectFixtures(run.fixtures, ids));
  const chosen = run.fixtures
    .filter((fixture) => selected.has(fixture))
    .map((fixture) => ({ fixture, file: fileOf(run, fixture), trials: fixture.results }));
  const privacy = createPrivacy(secretsOf(undefined, stopOwnTracing(env)));
  return { fixtures: run.fixtures, chosen, writes: run.settings.writes, rules: run.rules, privacy };
}

function distinctPaths(trials: readonly GradedTrial[]): GradedTrial[] {
  const keyOf = (trial: GradedTrial): string =>
    stringifyJson(
      trial.turns.map(({ steps }) =>
        steps.filter(isCall).map((call) => [entryNameOf(call), call.args, outcomeOf(call), call.error]),
      ),
    );
  return [...new Map(trials.map((trial) => [keyOf(trial), trial])).values()].slice(0, MAX_PATHS);
}

/** The fields that redaction and loosening leave as they are. */
function stableFieldsOf(args: Json | undefined, call: Call, values: Values): string[] {
  const safe = call.args;
  if (!isObject(args) || !isObject(safe)) return [];
  const isStable = (key: string, value: Json): boolean =>
    canonicalJson(values.pattern(own(safe, key) ?? REDACTED, call, [key])) === canonicalJson(value);
  return Object.entries(args).flatMap(([key, value]) => (!looksLikeMatcher(key) && isStable(key, value) ? [key] : []));
}

function whyNot(trials: readonly GradedTrial[]): { reason: Prose; error: boolean } {
  const error = trials.find((trial) => trial.error)?.error;
  if (error) return { reason: prose`it could not be evaluated: ${error}`, error: true };
  if (trials.some(passed)) {
    return { reason: prose`values that it checks were redacted or clipped. Audit it without ${"--run"}`, error: false };
  }
  const failure = trials[0]?.failures[0];
  return { reason: failure ? prose`it fails: ${failure.message}` : ["it is skipped"], error: false };
}

function present({ fix, ...gap }: Gap, file: string, privacy: Privacy): Gap & { text?: string } {
  const survivors = gap.survivors.map((survivor) => ({
    ...survivor,
    tool: privacy.text(survivor.tool),
    message: privacy.prose(survivor.message),
  }));
  if (fix === undefined) return { ...gap, survivors };
  const { key, value } = fix;
  const text = /\.json$/i.test(file) ? `"${key}": ${stringifyJson(value)}` : `${key}: ${renderInline(value)}`;
  // A line that repeats a secret of the fixture's own cannot be shown.
  return privacy.text(text).includes(REDACTED) ? { ...gap, survivors } : { ...gap, survivors, fix, text };
}
