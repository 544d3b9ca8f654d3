import type * as z from "zod";
import { checkRegex } from "../checks/match/operands.js";
import type { AgentConfig, Config, JudgeProvider } from "../model/config.js";
import { type agentSchema, configSchema, globs, modelsSettings } from "../model/config.schema.js";
import type { CallPattern } from "../model/fixture.js";
import type { Json } from "../util/json.js";
import { isObject } from "../util/json.js";
import type { Place } from "../util/place.js";
import { DEFAULT_INTERPRETER } from "../util/python.js";
import { checkShape, requireOneOf } from "../util/shape.js";
import { defaultsSchema, readDefaults } from "./defaults.js";
import { checkMcpServers, toMcpServers } from "./mcp.js";
import { readRules, rulesSchema } from "./rules.js";
import { checkUrlKeys } from "./url-keys.js";
import type { Parsed } from "./yaml.js";

const DEFAULT_START_SECONDS = 60;

/** With the keys whose form only the checks know. */
export const writtenConfig = configSchema.extend({
  defaults: defaultsSchema.optional(),
  rules: rulesSchema.optional(),
});

export interface ConfigReading {
  /** Absent when the file has a problem. */
  config?: Config;
  /** The globs, where even a faulty config shows them, so that its fixtures are checked in the same run. */
  fixtures?: string[];
}

export function readConfig({ value, place }: Parsed): ConfigReading {
  checkShape(writtenConfig, value ?? {}, place);
  if (!isObject(value)) return {};
  requireOneOf(["module", "python", "command", "url"], value.agent, place.at("agent"));
  checkUrlKeys(value.agent, place.at("agent"));
  if (isObject(value.agent) && value.agent.python === undefined) {
    if (value.agent.module === undefined && value.agent.isolate !== undefined) {
      place.at("agent").at("isolate").report('"isolate" applies only to a "module" or "python" agent. Remove it.');
    }
    if (value.agent.interpreter !== undefined) {
      place.at("agent").at("interpreter").report('"interpreter" applies only to a "python" agent. Remove it.');
    }
  }
  if (isObject(value.agent) && value.agent.otel === true && value.agent.url && value.agent.start === undefined) {
    place.at("agent").at("otel").report('"otel" needs "start", to tell the server where to send its spans. Add it.');
  }
  if (typeof value.toolError === "string") checkRegex(value.toolError, place.at("toolError"));
  checkMcpServers(value.mcp, place.at("mcp"));
  checkRegexes(value.redact, place.at("redact"));
  if (isObject(value.models)) checkRegexes(value.models.ignoreText, place.at("models").at("ignoreText"));
  if (typeof value.maxTrials === "number" && typeof value.trials === "number" && value.maxTrials < value.trials) {
    place.at("maxTrials").report(`"maxTrials" is below "trials". Make it ${value.trials} or more.`);
  }

  const defaults = readDefaults(value.defaults, place.at("defaults"));
  const rules = readRules(value.rules, place.at("rules"));
  if (!place.sound) {
    // A default is no guide where the key may only be misspelt.
    const fixtures = globs.safeParse(value.fixtures).data;
    const unknownKeys = Object.keys(value).some((key) => !Object.hasOwn(writtenConfig.shape, key));
    const found = fixtures ?? (unknownKeys ? undefined : configSchema.shape.fixtures.safeParse(value.fixtures).data);
    return { fixtures: found === undefined ? undefined : [found].flat() };
  }
  const {
    $schema: _,
    rules: __,
    defaults: ___,
    agent,
    fixtures,
    specs,
    judge,
    user,
    models,
    mcp,
    writes,
    ...plain
  } = writtenConfig.parse(value);
  const writeEntries = writes.map((entry, index): CallPattern => {
    const { tool, exact } = typeof entry === "string" ? { tool: entry, exact: false } : entry;
    return { kind: "tool", name: tool, exact: exact || undefined, line: place.at("writes").at(index).line };
  });
  const config: Config = {
    ...plain,
    writes: writeEntries.map(({ name }) => name),
    agent: toAgent(agent),
    fixtures: [fixtures].flat(),
  };
  if (writeEntries.length > 0) config.writeEntries = writeEntries;
  if (defaults) config.defaults = defaults;
  if (rules?.length) config.rules = rules;
  if (agent.otel) config.otel = true;
  if (specs) config.specs = { ...specs, reports: [specs.reports].flat() };
  if (models) config.models = typeof models === "string" ? modelsSettings.parse({ mode: models }) : models;
  const servers = toMcpServers(mcp, place.at("mcp"));
  if (servers.length > 0) config.mcp = servers;
  if (judge) config.judge = withProvider(judge);
  if (user) config.user = withProvider(user);
  return { config, fixtures: config.fixtures };
}

function toAgent(agent: z.infer<typeof agentSchema>): AgentConfig {
  const { module, python, interpreter = DEFAULT_INTERPRETER, command = "", isolate = false, ...http } = agent;
  if (python !== undefined) return { kind: "python", python, interpreter, isolate };
  const { url, start, readyUrl, startTimeout = DEFAULT_START_SECONDS, headers = {} } = http;
  if (url !== undefined) return { kind: "url", url, start, readyUrl, startTimeout, headers };
  return module === undefined ? { kind: "command", command } : { kind: "module", module, isolate };
}

function withProvider<Keys extends { model: string }>(keys: Keys): Keys & { provider: JudgeProvider } {
  // A model's own name may hold colons.
  const [provider, ...name] = keys.model.split(":");
  return { ...keys, provider: provider as JudgeProvider, model: name.join(":") };
}

function checkRegexes(list: Json | undefined, place: Place): void {
  for (const [index, pattern] of (Array.isArray(list) ? list : []).entries()) {
    if (typeof pattern === "string") checkRegex(pattern, place.at(index));
  }
}
