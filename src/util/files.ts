import { closeSync, fstatSync, mkdirSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
// Not the global, which Jest's jsdom environment lacks.
import { TextDecoder } from "node:util";
import { codeOf, messageOf, UserError } from "./errors.js";
import { MEBIBYTE } from "./limits.js";

const decoder = new TextDecoder("utf-8", { fatal: true });

/** Reads a UTF-8 file, less any BOM. `label` is how errors name it. */
export function readTextFile(path: string, maxBytes: number, label: string = path): string {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    const bytes = fstatSync(descriptor).size > maxBytes ? undefined : readFileSync(descriptor);
    // A pipe has no size until it has been read.
    if (bytes === undefined || bytes.length > maxBytes) {
      throw new UserError(`larger than the limit of ${maxBytes / MEBIBYTE} MiB. Split it or shorten it.`);
    }
    return decoder.decode(bytes);
  } catch (error) {
    throw new UserError(`${label}: ${explain(error)}`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Writes a file so that a reader sees the old content or the new, never a part. */
export function writeFileAtomically(path: string, content: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(draft, content);
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw new UserError(`${path}: cannot be written: ${explain(error)}`);
  }
}

/** Writes a file that must not exist yet. */
export function writeNewFile(path: string, content: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { flag: "wx" });
  } catch (error) {
    throw new UserError(`${path}: cannot be written: ${explain(error)}`);
  }
}

function explain(error: unknown): string {
  switch (codeOf(error)) {
    case "ENOENT":
      return "no such file. Check the path.";
    case "EISDIR":
      return "this is a folder. Give the path of a file.";
    case "ERR_ENCODING_INVALID_ENCODED_DATA":
      return "not UTF-8 text. Save it as UTF-8.";
    default:
      return messageOf(error);
  }
}
