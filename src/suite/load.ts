import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Config, LooseConfig, Suite } from "../model/config.js";
import type { Fixture } from "../model/fixture.js";
import { UserError } from "../util/errors.js";
import { readTextFile } from "../util/files.js";
import { isObject } from "../util/json.js";
import { LIMITS } from "../util/limits.js";
import { byId } from "../util/lists.js";
import { type Problem, problemsError } from "../util/place.js";
import { readConfig } from "./config.js";
import { type FixtureFile, findFixtureFiles } from "./discover.js";
import { checkUniqueIds, type FixtureFileContext, readFixtureFile } from "./fixture.js";
import { ReferenceFiles } from "./reference.js";
import { findStrayFixtures } from "./strays.js";
import { Worlds } from "./world.js";
import { type Parsed, parseYaml } from "./yaml.js";

/** Reads the config alone, for a project that may have no fixture yet, and no agent. */
export function loadConfig(configFile: string): LooseConfig {
  const problems: Problem[] = [];
  const { value, place } = parseConfigFile(configFile, problems);
  const written = value ?? {};
  const lacksAgent = isObject(written) && written.agent === undefined;
  // The other keys are read as they would be beside any agent.
  const { config } = readConfig({ value: lacksAgent ? { ...written, agent: { command: "none" } } : value, place });
  if (config === undefined) throw problemsError(problems);
  return lacksAgent ? { ...config, agent: undefined } : config;
}

export interface LoadOptions {
  /** Passes over fixtures with the wrong suffix, as a base commit may have where the change renames them. */
  allowStrays?: boolean;
  /** Told of a sound config before its fixtures are read. */
  onConfig?(suite: Omit<Suite, "fixtures">): void;
}

/** Reads the config and its fixtures. Throws one UserError with every problem, one on each line. */
export async function loadSuite(
  configFile: string,
  { allowStrays = false, onConfig }: LoadOptions = {},
): Promise<Suite> {
  const configPath = resolve(configFile);
  const dir = dirname(configPath);
  const problems: Problem[] = [];
  const parsed = parseConfigFile(configFile, problems);
  const { config, fixtures: globs = [] } = readConfig(parsed);
  if (config) onConfig?.({ dir, config });
  const place = parsed.place.at("fixtures");
  const files = findFixtureFiles(globs, { dir, configPath, place });
  const references = new ReferenceFiles();
  const worlds = new Worlds(dir, basename(configFile), config?.world, parsed.place.at("world"));
  const shared = { ...(config && settingsOf(config)), references, worlds };
  const readings = files.map((file) => readFile(file, dirname(configFile), shared));
  // A reference that lies among the fixtures is not one of them.
  const kept = readings.filter(({ path, problems }) => problems.length === 0 || !references.paths.has(path));
  const found = kept.flatMap((reading) => reading.fixtures);
  const fixtureProblems = kept.flatMap((reading) => reading.problems);
  checkUniqueIds(found, fixtureProblems);

  if (found.length + problems.length + fixtureProblems.length === 0) {
    place.report('no fixtures: "fixtures" only leaves files out. Add a glob that finds some.');
  }
  if (!allowStrays) {
    const known = new Set(files.map(({ file }) => file));
    fixtureProblems.push(...(await findStrayFixtures(globs, { dir, configPath, known, references: references.paths })));
  }
  const all = [...problems, ...fixtureProblems.map((problem) => seenFrom(dirname(configFile), problem))];
  if (config === undefined || all.length > 0) throw problemsError(all);
  return { dir, config, fixtures: found.sort(byId) };
}

function parseConfigFile(configFile: string, problems: Problem[]): Parsed {
  if (!existsSync(configFile)) {
    throw new UserError(`${configFile}: no such file. Create it with the "init" command, or give the config's path.`);
  }
  const parsed = parseYaml(readTextFile(configFile, LIMITS.yamlBytes), configFile, problems);
  if (parsed === undefined) throw problemsError(problems);
  return parsed;
}

function readFile(
  { path, file, defaultId }: FixtureFile,
  configDir: string,
  shared: Omit<FixtureFileContext, "file" | "defaultId" | "dir">,
): { path: string; fixtures: Fixture[]; problems: Problem[] } {
  const problems: Problem[] = [];
  try {
    const text = readTextFile(path, LIMITS.yamlBytes, join(configDir, file));
    const fixtures = readFixtureFile(text, { file, defaultId, dir: dirname(path), ...shared }, problems);
    return { path, fixtures, problems };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { path, fixtures: [], problems: [{ message: error.message }] };
  }
}

function settingsOf(config: Config): Partial<FixtureFileContext> {
  return {
    writes: config.writes,
    trials: config.trials,
    defaults: config.defaults,
    rules: (config.rules ?? []).map(({ name }) => name),
    judge: judgeRole(config),
    hasUserModel: config.user !== undefined,
  };
}

export function judgeRole({ judge }: Config): FixtureFileContext["judge"] {
  if (judge === undefined) return "none";
  return judge.blocking ? "blocking" : "advisory";
}

/** Names a file as the config was named, so that a terminal can open it. */
function seenFrom(configDir: string, problem: Problem): Problem {
  return problem.file === undefined ? problem : { ...problem, file: join(configDir, problem.file) };
}
