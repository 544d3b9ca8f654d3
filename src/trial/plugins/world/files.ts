import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { cp, lstat, realpath } from "node:fs/promises";
import { basename, join } from "node:path";
import { UserError } from "../../../util/errors.js";
import type { JsonObject } from "../../../util/json.js";
import { LIMITS, MEBIBYTE } from "../../../util/limits.js";
import { walkTree } from "../../../util/tree.js";

export async function copySeed(seed: string, dir: string): Promise<void> {
  // A `.git` that is no folder points at a real repository, which a trial must not reach.
  const filter = async (path: string): Promise<boolean> =>
    basename(path) !== ".git" || (await lstat(path)).isDirectory();
  await cp(await realpath(seed), dir, { recursive: true, verbatimSymlinks: true, filter });
}

/** The state of a world with no probe. What is not text is described, so that a change to it still shows. */
export function readFiles(dir: string, place: string): JsonObject {
  const files: [string, string][] = [];
  let size = 0;
  for (const [path, entry] of existsSync(dir) ? walkTree(dir) : []) {
    const file = join(dir, path);
    if (entry.isFile()) size += statSync(file).size;
    if (size > LIMITS.worldBytes || files.length === LIMITS.worldFiles) {
      throw new UserError(
        `${place}: the trial's folder is past the limit of ${LIMITS.worldBytes / MEBIBYTE} MiB or ${LIMITS.worldFiles} files for a state. Add a "probe" that prints the part that matters.`,
      );
    }
    if (entry.isFile()) files.push([path, textOf(readFileSync(file))]);
    else files.push([path, entry.isSymbolicLink() ? `[link to ${readlinkSync(file)}]` : "[special file]"]);
  }
  return { files: Object.fromEntries(files) };
}

function textOf(bytes: Buffer): string {
  if (isUtf8(bytes) && !bytes.includes(0)) return bytes.toString();
  return `[binary, ${bytes.length} bytes, sha256 ${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}]`;
}
