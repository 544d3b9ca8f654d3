import { existsSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

/** With forward slashes on every system, as stored runs and printed commands have it. */
export function relativePath(from: string, to: string): string {
  return relative(from, to).replaceAll(sep, "/");
}

/** Gives a fixture its id, and its recording a name. A suffix starts with a letter, so `gpt-4.1.yml` keeps its version. */
export function withoutSuffixes(path: string): string {
  return path.replace(/(?<=[^/])(?:\.[a-z][\w-]*)+$/i, "");
}

/** `dir` and those above it, up to the repository's root. Outside a repository, only the folder itself. */
export function foldersUpToRoot(dir: string): string[] {
  const folders = [dir];
  for (let folder = dir; !existsSync(join(folder, ".git")); folders.push(folder)) {
    if (dirname(folder) === folder) return [dir];
    folder = dirname(folder);
  }
  return folders;
}
