import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { UserError } from "../util/errors.js";
import { readTextFile } from "../util/files.js";
import { LIMITS } from "../util/limits.js";
import type { Place } from "../util/place.js";

/** A hash of a file that a fixture names, the same whatever line endings a checkout gave it. */
export function hashFile(name: string, place: Place, dir: string): string | undefined {
  try {
    const text = readTextFile(resolve(dir, name), LIMITS.yamlBytes, name);
    return createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex").slice(0, 16);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    place.report(`${place.name} cannot be read from the fixture's folder: ${error.message}`);
    return undefined;
  }
}
