import { relative, sep } from "node:path";

/** With forward slashes on every system, as stored runs and printed commands have it. */
export function relativePath(from: string, to: string): string {
  return relative(from, to).replaceAll(sep, "/");
}

/** Gives a fixture its id, and its recording a name. A suffix starts with a letter, so `gpt-4.1.yml` keeps its version. */
export function withoutSuffixes(path: string): string {
  return path.replace(/(?<=[^/])(?:\.[a-z][\w-]*)+$/i, "");
}
