// A fixture that is saved under the wrong suffix would never run, and nothing would say so.
import { existsSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { glob } from "tinyglobby";
import { CHECKS } from "../checks/list.js";
import { UserError } from "../util/errors.js";
import { readTextFile } from "../util/files.js";
import { isObject, type Json } from "../util/json.js";
import { LIMITS } from "../util/limits.js";
import { relativePath } from "../util/paths.js";
import { Place, type Problem, quote } from "../util/place.js";
import { readConfig } from "./config.js";
import { findFixtureFiles, isExclusion } from "./discover.js";
import { type Parsed, parseYaml } from "./yaml.js";

/** What a fixture may be saved as by mistake. A copy such as `.bak` or `.orig` is set aside on purpose. */
const LIKELY_SUFFIX = /\.(?:ya?ml(?:\.txt)?|json[c5]?|trajectory)$/i;
/** The suffixes at the end of a glob whose file name has a wildcard. */
const GLOB_SUFFIX = /(?<=\*[^/.*{]*)\.[^/*]*$/;

interface Search {
  dir: string;
  configPath: string;
  /** The suite's fixture files, named from `dir`. */
  known: ReadonlySet<string>;
  /** The paths of those that it reads as references. */
  references: ReadonlySet<string>;
}

/** Each file is named from the config's folder. */
export async function findStrayFixtures(globs: readonly string[], search: Search): Promise<Problem[]> {
  const { dir, configPath, known, references } = search;
  const strays = new Map<string, Problem>();
  for (const pattern of globs.filter((each) => !isExclusion(each) && GLOB_SUFFIX.test(each))) {
    const anySuffix = [pattern.replace(GLOB_SUFFIX, ".*"), ...globs.filter(isExclusion)];
    for (const { path, file } of findFixtureFiles(anySuffix, { dir, configPath, place: new Place([]), known })) {
      if (
        known.has(file) ||
        references.has(path) ||
        !LIKELY_SUFFIX.test(path) ||
        !holdsFixture(peek(path, "expect")?.value)
      )
        continue;
      const message = `this fixture would never run: its suffix does not fit ${quote(pattern)}. Rename it, or leave it out with ${JSON.stringify(`!${file}`)} under "fixtures" in the config.`;
      if (!strays.has(path)) strays.set(path, { file, message });
    }
  }
  if (strays.size > 0) for (const path of await filesOfOtherConfigs(search)) strays.delete(path);
  return [...strays.values()];
}

function holdsFixture(value: Json | undefined): boolean {
  return [value].flat().some((item) => {
    if (!isObject(item)) return false;
    if (Array.isArray(item.turns)) return [item, ...item.turns].some(hasCheck);
    return (item.input !== undefined || item.user !== undefined) && hasCheck(item);
  });
}

function hasCheck(block: Json): boolean {
  const expect = isObject(block) ? block.expect : undefined;
  return isObject(expect) && CHECKS.some(({ key }) => key in expect);
}

async function filesOfOtherConfigs({ dir, configPath }: Search): Promise<string[]> {
  const root = rootOf(dir);
  const options = { absolute: true, dot: true, ignore: ["**/node_modules/**", "**/.git/**"] };
  const candidates = [
    ...(await glob("**/*.{yml,yaml}", { ...options, cwd: root })),
    ...(await glob("*.json", { ...options, cwd: dir })),
  ];
  const files: string[][] = [];
  for (const path of candidates.map((each) => resolve(each)).filter((each) => each !== configPath)) {
    const parsed = peek(path, "agent");
    const globs = parsed && readConfig(parsed).config?.fixtures;
    if (globs === undefined) continue;
    const found = findFixtureFiles(globs, { dir: dirname(path), configPath: path, place: new Place([]) });
    files.push(found.map((file) => file.path));
  }
  return files.flat();
}

/** The repository's root; outside one, the current folder if the config lies below it. */
function rootOf(dir: string): string {
  for (let folder = dir; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, ".git"))) return folder;
  }
  return dir.startsWith(resolve(".") + sep) ? resolve(".") : dir;
}

/** Reads a file that may be anything, if it has this key. What is wrong with it is not this suite's concern. */
function peek(path: string, key: string): Parsed | undefined {
  try {
    const text = readTextFile(path, LIMITS.yamlBytes);
    return new RegExp(`\\b${key}["']? *:`).test(text) ? parseYaml(text, relativePath(".", path), []) : undefined;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
