import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import { compareText } from "./lists.js";

/** All in a folder but folders, in a fixed order, by path with forward slashes. It follows no link and leaves out `.git`. */
export function* walkTree(root: string, prefix = ""): Generator<[path: string, entry: Dirent]> {
  const entries = readdirSync(join(root, prefix), { withFileTypes: true });
  for (const entry of entries.sort((a, b) => compareText(a.name, b.name))) {
    if (entry.name === ".git") continue;
    if (entry.isDirectory()) yield* walkTree(root, `${prefix}${entry.name}/`);
    else yield [prefix + entry.name, entry];
  }
}
