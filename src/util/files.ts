import { Buffer } from "node:buffer";
import { randomUUID } from "node:crypto";
import {
  accessSync,
  appendFileSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
// Not the global, which Jest's jsdom environment lacks.
import { TextDecoder } from "node:util";
import { codeOf, messageOf, UserError } from "./errors.js";
import { type FileKind, kindOf, OPENING_LENGTH } from "./file-kinds.js";
import { MEBIBYTE } from "./limits.js";
import { followLinks } from "./links.js";

const IS_FOLDER = "this is a folder. Give the path of a file.";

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
    throw new UserError(`${label}: ${explainFileError(error)}`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** As `readTextFile`, for a part of a file. Its error does not name the file. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return decoder.decode(bytes);
  } catch (error) {
    throw new UserError(explainFileError(error));
  }
}

/** Where a write lands. A `stream`, such as /dev/null or a pipe, is added to and never replaced. */
export interface Destination {
  path: string;
  holds: "nothing" | "empty file" | "file" | "stream";
  /** The same for any two names of one file. */
  identity: string;
}

/** These are links to what the process has open, which may be a log that it must not cut short. */
const OPEN_DESCRIPTOR = /^\/(?:dev\/(?:stdout|stderr|fd\/\d+)|proc\/self\/fd\/\d+)$/;

/**
 * The rule for every output: it follows no link out of the project, and replaces only an empty file or one of its own
 * kind. Throws unless a file of this kind can be written at `path`, and changes nothing.
 */
export function checkOutput(path: string, kind: FileKind | undefined): Destination {
  return writing(path, () => {
    const destination = destinationOf(path);
    const found = destination.holds === "file" ? kindOf(openingOf(destination.path)) : kind;
    if (found === kind) return destination;
    const what = found ? `one of trajectory-eval's ${found}s` : `a file that is not one of trajectory-eval's ${kind}s`;
    throw new UserError(`it would replace ${what}. Give another path, or delete that file first.`);
  });
}

/**
 * Writes a file, if `checkOutput` allows it, so that a reader sees the old content or the new, never a part.
 * Content in pieces is gone through twice, and its first piece tells its kind.
 */
export function writeFileAtomically(path: string, content: string | Iterable<string>): void {
  const pieces = typeof content === "string" ? [content] : content;
  const [opening = ""] = pieces;
  const { path: real, holds } = checkOutput(path, kindOf(opening));
  writing(path, () => {
    // An empty file was made for us, as by mktemp, and keeps its owner and its mode.
    if (holds === "stream" || holds === "empty file") return writePieces(openSync(real, "a"), pieces);
    mkdirSync(dirname(real), { recursive: true });
    const draft = `${real}.${randomUUID().slice(0, 8)}.tmp`;
    try {
      writePieces(openSync(draft, "wx", holds === "file" ? statSync(real).mode : undefined), pieces);
      renameSync(draft, real);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

function writePieces(descriptor: number, pieces: Iterable<string>): void {
  try {
    for (const piece of pieces) writeFileSync(descriptor, piece);
  } finally {
    closeSync(descriptor);
  }
}

/** Writes a file that must not exist yet, or be empty. */
export function writeNewFile(path: string, content: string): void {
  writing(path, () => {
    const { path: real, holds } = destinationOf(path);
    if (holds === "file") throw new UserError("it already exists. Give another path.");
    mkdirSync(dirname(real), { recursive: true });
    writeFileSync(real, content, { flag: holds === "nothing" ? "wx" : "a" });
  });
}

/** Whether `writeNewFile` would find the place taken. */
export function isTaken(path: string): boolean {
  return writing(path, () => destinationOf(path).holds === "file");
}

/** Adds to a file that other programs write too. */
export function appendToFile(path: string, content: string): void {
  writing(path, () => appendFileSync(destinationOf(path).path, content));
}

/** Removes an earlier output of this kind, and leaves any other file. */
export function removeOutput(path: string, kind: FileKind): void {
  writing(path, () => {
    const { path: real, holds } = destinationOf(path);
    if (holds === "file" && kindOf(openingOf(real)) === kind) rmSync(real);
  });
}

/** As in `Destination`. Nothing, if there is no such file. */
export function identityOfFile(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}

function destinationOf(path: string): Destination {
  if (OPEN_DESCRIPTOR.test(path)) return { path, holds: "stream", identity: identityOfFile(path) ?? path };
  if (path === "") throw new UserError("the path is empty. Give the path of a file.");
  const real = followLinks(path);
  const stats = statSync(real, { throwIfNoEntry: false });
  if (stats?.isDirectory() || path.endsWith("/")) throw new UserError(IS_FOLDER);
  if (stats?.isBlockDevice() || stats?.isSocket()) throw new UserError("this is not a file. Give the path of a file.");
  const identity = identityOfFile(real) ?? real;
  if (stats) accessSync(real, constants.W_OK);
  if (stats && !stats.isFile()) return { path: real, holds: "stream", identity };
  if (stats?.size === 0) return { path: real, holds: "empty file", identity };
  let folder = dirname(real);
  while (!existsSync(folder)) folder = dirname(folder);
  accessSync(folder, constants.W_OK | constants.X_OK);
  return { path: real, holds: stats ? "file" : "nothing", identity };
}

function openingOf(path: string): string {
  const descriptor = openSync(path, "r");
  try {
    const bytes = Buffer.alloc(OPENING_LENGTH);
    return bytes.toString("utf8", 0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}

function writing<Result>(path: string, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    throw new UserError(`${path || '""'}: cannot be written: ${explainFileError(error)}`);
  }
}

export function explainFileError(error: unknown): string {
  switch (codeOf(error)) {
    case "ENOENT":
      return "no such file. Check the path.";
    case "EISDIR":
      return IS_FOLDER;
    case "ENOTDIR":
      return "a part of this path is a file, not a folder. Check the path.";
    case "EACCES":
    case "EPERM":
    case "EROFS":
      return "no permission. Change its rights or its folder's, or give another path.";
    case "ERR_ENCODING_INVALID_ENCODED_DATA":
      return "not UTF-8 text. Save it as UTF-8.";
    default:
      return messageOf(error);
  }
}
