import { escapeRegex } from "../../../model/pattern.js";
import { stringifyJson } from "../../../util/json.js";
import type { Folders, ModelRequest } from "./recording-schema.js";

/** Where two are the same folder, the first names it. */
const NAMES = ["trial", "project", "checkout"] as const;

/** Finds any of `paths` as a whole path, or as the start of one. */
export function folderPattern(paths: readonly string[]): RegExp {
  const longestFirst = paths.toSorted((one, other) => other.length - one.length);
  const escaped = longestFirst.map(escapeRegex);
  // In JSON text, a path that starts a line follows the letter of an escape.
  return new RegExp(`(?<=^|[^\\w.-]|\\\\[nrt])(?:${escaped.join("|")})(?![\\w-]|\\.\\w)`, "g");
}

/** Those of today's folders that a request names, so that another checkout can put its own in their place. */
export function foldersIn(request: ModelRequest, today: Folders): Folders | undefined {
  const text = stringifyJson(request);
  const named = NAMES.flatMap((name) => {
    const path = today[name];
    const isNamed = path && path.length > 1 && folderPattern([stringifyJson(path).slice(1, -1)]).test(text);
    return isNamed ? [[name, path]] : [];
  });
  return named.length > 0 ? Object.fromEntries(named) : undefined;
}

/** By path, the name of each folder that a recording names, both where it was then and where it is today. */
export function folderNames(recorded: Folders, today: Folders): Map<string, string> {
  const names = new Map<string, string>();
  for (const name of NAMES.filter((each) => recorded[each])) {
    for (const path of [recorded[name], today[name]]) if (path && !names.has(path)) names.set(path, name);
  }
  return names;
}
