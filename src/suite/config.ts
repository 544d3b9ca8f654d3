import * as z from "zod";
import { checkRegex } from "../checks/match/operands.js";
import { type AgentConfig, type Config, DEFAULT_ALPHA } from "../model/config.js";
import { isObject } from "../util/json.js";
import { LIMITS } from "../util/limits.js";
import { checkShape, exactlyOne, requireOneOf, schemaKey, section, text } from "../util/shape.js";
import { trialCount } from "./fixture-schema.js";
import { judgeSchema, toJudge } from "./judge-config.js";
import { checkModels, modelsSchema, toModels } from "./models-config.js";
import { checkUrlKeys, urlKeys } from "./url-config.js";
import type { Parsed } from "./yaml.js";

/** A timer holds at most 2^31 milliseconds; a day is well inside that. */
const MAX_TIMEOUT_SECONDS = 86_400;
const DEFAULT_START_SECONDS = 60;

const globs = z.union([text, z.array(text).min(1)]);

const agent = section('under "agent" in the config', {
  module: text.optional().describe("A JavaScript file whose default export is `async (input, ctx) => answer`."),
  command: text.optional().describe("A shell command that reads the request on standard input and prints a trace."),
  isolate: z.boolean().optional().describe("Start a new process for each trial of a module. Default: false."),
  otel: z.boolean().optional().describe("Read the path from the OpenTelemetry spans that the agent exports."),
  ...urlKeys,
}).meta(exactlyOne("module", "command", "url"));

const specs = section('under "specs" in the config', {
  run: text.optional().describe("A command that runs the tests and writes the reports. It may fail."),
  reports: globs.describe("A glob or a list of globs: JUnit XML, or Jest or Vitest JSON."),
});

export const configSchema = section("at the top level of the config", {
  $schema: schemaKey,
  build: text.optional().describe("A command that runs once, before any trial."),
  baseInstall: text
    .optional()
    .describe(
      "A command that installs a rebuilt base commit's dependencies. Default: copy this checkout's node_modules.",
    ),
  agent: agent.describe("How to call the agent."),
  fixtures: globs
    .default("fixtures/**/*.trajectory.{yml,yaml,json}")
    .describe('A glob or a list of globs for the fixture files. One that starts with "!" leaves files out.'),
  specs: specs.optional().describe("The repository's ordinary tests, which a fixture's `spec` names."),
  writes: z.array(text).default([]).describe("Tools with side effects. `*` stands for any text."),
  toolError: text.optional().describe("A regular expression that marks a tool's result as a failure."),
  redact: z
    .array(text)
    .optional()
    .describe("Regular expressions. Their matches are redacted before anything is stored, printed or posted."),
  trials: trialCount
    .default(1)
    .describe("Trials of each fixture that the base branch stores. Set 8 or so for a live model."),
  maxTrials: z
    .int()
    .min(2)
    .max(2 * LIMITS.trials)
    .optional()
    .describe("With several trials, the most that a suspect fixture gets. Default: twice its trials."),
  alpha: z
    .number()
    .min(LIMITS.smallestAlpha)
    .max(0.5)
    .default(DEFAULT_ALPHA)
    .describe("With several trials, the highest chance that a change which breaks nothing is blocked."),
  retries: z.int().min(0).max(100).default(2).describe("With one trial, extra trials before a failure may block."),
  concurrency: z.int().min(1).default(4).describe("How many trials run at once."),
  timeout: z
    .number()
    .positive()
    .max(MAX_TIMEOUT_SECONDS)
    .default(60)
    .describe("Seconds that a trial may take, over all of its turns."),
  protect: z
    .boolean()
    .optional()
    .describe("Block a change that removes, skips or loosens a fixture that passed on base. Default: false."),
  models: modelsSchema.optional().describe("Sends model requests through a gateway, to replay or to watch them."),
  judge: judgeSchema.optional().describe("The model that grades each `expect.judge` rubric."),
});

export interface ConfigReading {
  /** Absent when the file has a problem. */
  config?: Config;
  /** The globs, where even a faulty config shows them, so that its fixtures are checked in the same run. */
  fixtures?: string[];
}

export function readConfig({ value, place }: Parsed): ConfigReading {
  checkShape(configSchema, value ?? {}, place);
  if (!isObject(value)) return {};
  requireOneOf(["module", "command", "url"], value.agent, place.at("agent"));
  checkUrlKeys(value.agent, place.at("agent"));
  if (isObject(value.agent) && value.agent.module === undefined && value.agent.isolate !== undefined) {
    place.at("agent").at("isolate").report('"isolate" applies only to a "module" agent. Remove it.');
  }
  if (isObject(value.agent) && value.agent.otel === true && value.agent.url && value.agent.start === undefined) {
    place.at("agent").at("otel").report('"otel" needs "start", to tell the server where to send its spans. Add it.');
  }
  checkModels(value.models, place.at("models"));
  if (typeof value.toolError === "string") checkRegex(value.toolError, place.at("toolError"));
  for (const [index, pattern] of (Array.isArray(value.redact) ? value.redact : []).entries()) {
    if (typeof pattern === "string") checkRegex(pattern, place.at("redact").at(index));
  }
  if (typeof value.maxTrials === "number" && typeof value.trials === "number" && value.maxTrials < value.trials) {
    place.at("maxTrials").report(`"maxTrials" is below "trials". Make it ${value.trials} or more.`);
  }

  if (!place.sound) {
    // A default is no guide where the key may only be misspelt.
    const fixtures = globs.safeParse(value.fixtures).data;
    const unknownKeys = Object.keys(value).some((key) => !Object.hasOwn(configSchema.shape, key));
    const found = fixtures ?? (unknownKeys ? undefined : configSchema.shape.fixtures.safeParse(value.fixtures).data);
    return { fixtures: found === undefined ? undefined : [found].flat() };
  }
  const { $schema: _, agent, fixtures, specs, judge, models, ...plain } = configSchema.parse(value);
  const config: Config = { ...plain, agent: toAgent(agent), fixtures: [fixtures].flat() };
  if (agent.otel) config.otel = true;
  if (specs) config.specs = { ...specs, reports: [specs.reports].flat() };
  if (models) config.models = toModels(models);
  if (judge) config.judge = toJudge(judge);
  return { config, fixtures: config.fixtures };
}

function toAgent({ module, command = "", isolate = false, ...http }: z.infer<typeof agent>): AgentConfig {
  const { url, start, readyUrl, startTimeout = DEFAULT_START_SECONDS, headers = {} } = http;
  if (url !== undefined) return { kind: "url", url, start, readyUrl, startTimeout, headers };
  return module === undefined ? { kind: "command", command } : { kind: "module", module, isolate };
}
