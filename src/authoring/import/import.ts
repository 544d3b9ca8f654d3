import { existsSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import { gradeAttempt } from "../../checks/grade.js";
import type { Config } from "../../model/config.js";
import { configSchema } from "../../model/config.schema.js";
import type { Fixture } from "../../model/fixture.js";
import { compileRegex } from "../../model/pattern.js";
import { isToolCall, type Step } from "../../model/trajectory.js";
import { secretsOf } from "../../privacy/secrets.js";
import { findConfigFile } from "../../run/config-file.js";
import { readTraceFile, splitTraceName } from "../../run/trace-file.js";
import { findFixtureFiles, fixedPart } from "../../suite/discover.js";
import { parseFixtureFile } from "../../suite/fixture.js";
import { fixtureSchema } from "../../suite/fixture-schema.js";
import { loadConfig, loadSuite } from "../../suite/load.js";
import { UserError } from "../../util/errors.js";
import { isTaken, writeNewFile } from "../../util/files.js";
import { type JsonObject, stringifyJson } from "../../util/json.js";
import { LIMITS, MEBIBYTE } from "../../util/limits.js";
import { relativePath, withoutSuffixes } from "../../util/paths.js";
import { Place } from "../../util/place.js";
import { plainText } from "../../util/prose.js";
import { modeline, renderYaml } from "../render.js";
import { schemaLink } from "../schema-link.js";
import { draftFixture } from "./draft.js";
import { splitExchanges } from "./exchanges.js";
import { fileNameOf, pathForGlob } from "./location.js";
import { mocksOf } from "./mocks.js";
import { upToBreach } from "./rules.js";

const DEFAULT_GLOB = String(configSchema.shape.fixtures.parse(undefined));
const HEADER = `Imported from a trace. Keep the calls and arguments that matter, and delete the rest.
"match: ordered" allows other calls between the listed ones; "match: strict" allows none.`;

export interface ImportOptions {
  traceFile: string;
  /** When absent, the default config is used if there is one. */
  configFile?: string;
  out?: string;
  id?: string;
  mocks: boolean;
  env: NodeJS.ProcessEnv;
}

export interface Imported {
  file: string;
  id: string;
  calls: number;
  turns: number;
  hasAgent: boolean;
  /** The rules that the trace breaks, and so the fixture guards against. */
  broken: string[];
  notes: string[];
}

/** Writes a new fixture from a trace, once the trace has passed it. */
export async function importTrace(options: ImportOptions): Promise<Imported> {
  const badId = fixtureSchema.shape.id.safeParse(options.id).error?.issues[0];
  if (badId) throw new UserError(`--id ${badId.message}.`);
  const configFile = findConfigFile(options.configFile);
  const config = options.configFile !== undefined || existsSync(configFile) ? loadConfig(configFile) : undefined;
  const { writes = [], fixtures: globs = [DEFAULT_GLOB], toolError }: Partial<Config> = config ?? {};
  const dir = dirname(configFile);
  const trace = readTraceFile(options.traceFile, {
    toolError: typeof toolError === "string" ? compileRegex(toolError) : toolError,
  });
  const { steps, broken } = await upToBreach(trace.steps, { rules: config?.rules, writes });

  const file = options.out ?? join(dir, defaultPath(globs, options));
  if (isTaken(file))
    throw new UserError(`${file} already exists. Choose another name with ${options.out ? "" : "--id or "}--out.`);
  const calls = steps.filter(isToolCall);
  if (options.mocks) requireRoom(stringifyJson(mocksOf(calls)), file);
  const { fixture, notes } = draftFixture(steps, {
    writes,
    mocks: options.mocks,
    endsInBreach: broken.length > 0,
    secrets: secretsOf(config, options.env, dir),
  });
  const text = render(options.id === undefined ? fixture : { id: options.id, ...fixture }, file);
  const { id, scenario } = await verify(text, steps, {
    file,
    writes,
    defaultId: defaultIdOf(file, dir, globs),
    rules: config?.rules?.map(({ name }) => name),
  });
  if (config) await requireFreeId(id, configFile);
  writeNewFile(file, text);

  if (options.mocks && scenario.turns.some(({ mocks = scenario.mocks }) => mocks)) {
    notes.push("Its mocks replace only tools that the adapter wraps or mocks itself. Any other tool really runs.");
  }
  const search = { dir, configPath: resolve(configFile), place: new Place([]) };
  if (!findFixtureFiles(globs, search).some(({ path }) => path === resolve(file))) {
    notes.push(`"run" will not find it, as it looks for ${globs.join(", ")}. Move it, or add it to "fixtures".`);
  }
  return {
    file,
    id,
    calls: calls.length,
    turns: scenario.turns.length,
    hasAgent: config?.agent !== undefined,
    broken,
    notes,
  };
}

function defaultPath(globs: readonly string[], { id, traceFile }: ImportOptions): string {
  const { path, line } = splitTraceName(traceFile);
  const name = fileNameOf(id ?? `${parse(path).name} ${line ?? ""}`);
  return [...globs, DEFAULT_GLOB].flatMap((glob) => pathForGlob(glob, name) ?? [])[0] ?? name;
}

function defaultIdOf(file: string, dir: string, globs: readonly string[]): string {
  const below = globs
    .filter((glob) => !glob.startsWith("!"))
    .map((glob) => relativePath(resolve(dir, fixedPart(glob)), file))
    .find((path) => !path.startsWith("../"));
  return withoutSuffixes(below ?? basename(file));
}

function render(fixture: JsonObject, file: string): string {
  requireRoom(stringifyJson(fixture), file);
  const $schema = schemaLink("fixture", file);
  const text = /\.json$/i.test(file)
    ? `${stringifyJson({ $schema, ...fixture }, 2)}\n`
    : renderYaml(fixture, `${modeline($schema)}\n${HEADER}`);
  requireRoom(text, file);
  return text;
}

/** Also asked before each slow step, so that an oversized trace is refused quickly. */
function requireRoom(text: string, file: string): void {
  if (Buffer.byteLength(text) <= LIMITS.yamlBytes) return;
  const limit = `the limit of ${LIMITS.yamlBytes / MEBIBYTE} MiB`;
  throw new UserError(`${file}: the fixture would be larger than ${limit}. Use --no-mocks, or a shorter trace.`);
}

/** Reads the text back as `run` would, and grades the trace, secrets and all, against it. */
async function verify(
  text: string,
  steps: readonly Step[],
  context: { file: string; defaultId: string; writes: string[]; rules?: string[] },
): Promise<Fixture> {
  const [fixture] = parseFixtureFile(text, context) as [Fixture];
  const turns = splitExchanges(steps).map((exchange) => ({ steps: exchange.steps, seconds: 0 }));
  const { error, failures } = await gradeAttempt(fixture.scenario, { index: 0, turns }, { writes: context.writes });
  const problem = error ?? failures[0]?.message;
  if (problem === undefined) return fixture;
  throw new UserError(`${context.file} was not written, since its own trace would fail it: ${plainText(problem)}`);
}

async function requireFreeId(id: string, configFile: string): Promise<void> {
  // A suite that is still empty, or has a fault of its own, is no reason to refuse a new fixture.
  const suite = await loadSuite(configFile).catch((error) => {
    if (!(error instanceof UserError)) throw error;
  });
  const holder = suite?.fixtures.find((fixture) => fixture.id === id);
  if (holder)
    throw new UserError(`${holder.file}:${holder.line} already has the id "${id}". Choose another with --id.`);
}
