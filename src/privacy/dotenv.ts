import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { parse } from "dotenv";
import { foldersUpToRoot } from "../util/paths.js";

/** `.env`, `.env.local`, `.env.test.local` and `settings.env`. */
const DOTENV_NAME = /^\.env\.|\.env$/;
/** Committed for others to copy. Its values are placeholders. */
const TEMPLATE_NAME = /(?:^|[._-])(?:example|sample|template|tmpl|tpl|dist|schema)(?:\.|$)/i;

export interface DotenvFile {
  path: string;
  variables: Record<string, string>;
}

/**
 * The `.env` files that an agent may load: those in `dir`, the config's folder, and above it up to the repository's
 * root. The nearest folder comes first. They stay apart, since only the agent knows which of them it reads.
 */
export function readDotenvFiles(dir: string): DotenvFile[] {
  return foldersUpToRoot(resolve(dir)).flatMap((folder) =>
    unlessUnreadable(() => readdirSync(folder))
      .filter((name) => DOTENV_NAME.test(name) && !TEMPLATE_NAME.test(name))
      .sort()
      .flatMap((name) => unlessUnreadable(() => read(join(folder, name)))),
  );
}

/** `.env` may also be a Python environment's folder, or a password manager's pipe, which a read would wait on. */
function read(path: string): DotenvFile[] {
  return statSync(path).isFile() ? [{ path, variables: parse(readFileSync(path)) }] : [];
}

/** The agent has our rights, so it cannot load what we cannot read. */
function unlessUnreadable<Item>(list: () => Item[]): Item[] {
  try {
    return list();
  } catch {
    return [];
  }
}
