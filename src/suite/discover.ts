import { resolve, sep } from "node:path";
import { globSync } from "tinyglobby";
import { RECORDING_SUFFIX } from "../model/config.js";
import { compareText } from "../util/lists.js";
import { relativePath, withoutSuffixes } from "../util/paths.js";
import { type Place, quote } from "../util/place.js";

const IN_NODE_MODULES = /(?:^|\/)node_modules(?:\/|$)/;

export interface FixtureFile {
  /** Absolute. */
  path: string;
  /** Relative to the config's folder, with forward slashes. */
  file: string;
  defaultId: string;
}

interface Search {
  dir: string;
  configPath: string;
  place: Place;
  /** Files to pass over, by their names from `dir`. */
  known?: ReadonlySet<string>;
}

/** Finds each file once. A glob that finds none is reported even if others do: a part of the suite would be gone. */
export function findFixtureFiles(globs: readonly string[], { dir, configPath, place, known }: Search): FixtureFile[] {
  const ignore = ["**/node_modules/**", ...globs.filter(isExclusion).map((pattern) => pattern.slice(1))];
  const found = new Map<string, FixtureFile>();
  for (const [index, pattern] of globs.entries()) {
    if (isExclusion(pattern)) continue;
    const base = resolve(dir, fixedPart(pattern));
    const files = globSync(pattern, { cwd: dir, ignore, expandDirectories: false })
      .filter((match) => !match.endsWith(RECORDING_SUFFIX) && !known?.has(match))
      .map((match) => resolve(dir, match))
      .map((path) => ({ path, below: pathFrom(base, path) }))
      // `ignore` does not reach above the config's folder.
      .filter(({ path, below }) => path !== configPath && !IN_NODE_MODULES.test(below));
    if (files.length === 0) {
      const remedy = 'Add one, or set "fixtures" to a glob such as "evals/**/*.yml", relative to this file.';
      place.at(index).report(`no fixtures: no file matches ${quote(pattern)}. ${remedy}`);
    }
    for (const { path, below } of files) {
      if (!found.has(path)) found.set(path, { path, file: pathFrom(dir, path), defaultId: withoutSuffixes(below) });
    }
  }
  return [...found.values()].sort((a, b) => compareText(a.file, b.file));
}

/** `relativePath` for a resolved path, which need not be resolved again if it lies in the folder. */
function pathFrom(folder: string, path: string): string {
  return sep === "/" && path[folder.length] === sep && path.startsWith(folder)
    ? path.slice(folder.length + 1)
    : relativePath(folder, path);
}

export function isExclusion(pattern: string): boolean {
  return pattern.startsWith("!");
}

export function fixedPart(pattern: string): string {
  const [literal = ""] = pattern.split(/(?<!\\)[*?[{(]/);
  return literal.slice(0, literal.lastIndexOf("/") + 1).replaceAll("\\", "");
}
