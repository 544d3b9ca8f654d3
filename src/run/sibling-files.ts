import { realpathSync, statSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import type { ReadSibling } from "../trace/format.js";
import { parseTraceText } from "../trace/read.js";
import { UserError } from "../util/errors.js";
import { readTextFile } from "../util/files.js";
import { LIMITS } from "../util/limits.js";
import { clip } from "../util/text.js";

/** Reads the files that a trace names. A trace is not trusted, so they must lie in or under its folder. */
export function siblingsOf(tracePath: string): ReadSibling {
  return (name) => {
    const path = fileWithin(dirname(tracePath), name);
    if (path === undefined) return undefined;
    try {
      return parseTraceText(readTextFile(path, LIMITS.traceBytes, "the file"));
    } catch (error) {
      throw error instanceof UserError
        ? new UserError(`in ${clip(name, 120)}, which it names: ${error.message}`)
        : error;
    }
  };
}

function fileWithin(folder: string, name: string): string | undefined {
  try {
    const path = realpathSync(resolve(folder, name));
    return path.startsWith(realpathSync(folder) + sep) && statSync(path).isFile() ? path : undefined;
  } catch {
    return undefined;
  }
}
