import { Buffer } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";
import { UserError } from "./errors.js";
import { explainFileError } from "./files.js";
import { MEBIBYTE } from "./limits.js";

const LINE_FEED = 10;

export interface Line {
  /** From 1. */
  number: number;
  /** With its line break. */
  bytes: Buffer;
}

/** Reads a file of any size once, holding one line at a time. Its errors do not name the file. */
export function* linesOf(path: string, maxLineBytes: number): Generator<Line> {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    let [number, size] = [1, 0];
    const pieces: Buffer[] = [];
    const buffer = Buffer.allocUnsafe(MEBIBYTE / 16);
    for (let read = readSync(descriptor, buffer); read > 0; read = readSync(descriptor, buffer)) {
      const chunk = Buffer.from(buffer.subarray(0, read));
      for (let start = 0; start < read; ) {
        const end = chunk.indexOf(LINE_FEED, start) + 1 || read;
        pieces.push(chunk.subarray(start, end));
        size += end - start;
        if (size > maxLineBytes) {
          throw new UserError(`line ${number} is longer than the limit of ${maxLineBytes / MEBIBYTE} MiB. Split it.`);
        }
        start = end;
        if (chunk[end - 1] !== LINE_FEED) break;
        yield { number: number++, bytes: Buffer.concat(pieces.splice(0)) };
        size = 0;
      }
    }
    if (size > 0) yield { number, bytes: Buffer.concat(pieces) };
  } catch (error) {
    throw new UserError(explainFileError(error));
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
