import { Buffer } from "node:buffer";
import { randomUUID } from "node:crypto";
import { appendFileSync, closeSync, openSync, readSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { codeOf } from "./errors.js";

/** An object, and those of its fields that hold bulky data and no function. */
export type Fields = readonly [holder: object, keys: readonly string[]];

const QUICKLY = { params: { [constants.BROTLI_PARAM_QUALITY]: 0 } };

/**
 * Keeps data on disk that may never be needed again. It may be secret, so the file is the user's alone, and loses its
 * name before anything is written: however the process ends, nothing is left.
 */
export class Shelf {
  private descriptor?: number;
  private size = 0;
  private isUsable = true;

  /** Empties the fields, and gives a function that fills them again. What they shared, they then share again. */
  put(all: readonly Fields[]): () => void {
    const place = this.isUsable ? this.append(valuesOf(all)) : undefined;
    if (place === undefined) return () => {};
    for (const [holder, keys] of all) for (const key of keys) if (key in holder) Reflect.set(holder, key, undefined);
    return () => {
      const bytes = Buffer.allocUnsafe(place.length);
      readSync(this.descriptor as number, bytes, place);
      const values: object[] = deserialize(brotliDecompressSync(bytes));
      for (const [at, [holder]] of all.entries()) Object.assign(holder, values[at]);
    };
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    [this.descriptor, this.isUsable] = [undefined, false];
  }

  private append(values: object[]): { position: number; length: number } | undefined {
    const bytes = brotliCompressSync(serialize(values), QUICKLY);
    try {
      this.descriptor ??= openNameless();
      appendFileSync(this.descriptor, bytes);
    } catch (error) {
      if (codeOf(error) === undefined) throw error;
      // A full or read-only disk costs memory, and not the run.
      this.isUsable = false;
      return undefined;
    }
    this.size += bytes.length;
    return { position: this.size - bytes.length, length: bytes.length };
  }
}

function valuesOf(all: readonly Fields[]): object[] {
  return all.map(([holder, keys]) =>
    Object.fromEntries(keys.filter((key) => key in holder).map((key) => [key, Reflect.get(holder, key)])),
  );
}

function openNameless(): number {
  const path = join(tmpdir(), `trajectory-eval-${randomUUID()}`);
  const descriptor = openSync(path, "ax+", 0o600);
  unlinkSync(path);
  return descriptor;
}
