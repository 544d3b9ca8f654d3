import type { Readable } from "node:stream";
import { LIMITS, MEBIBYTE } from "./limits.js";

export const BODY_LIMIT = `the limit of ${LIMITS.traceBytes / MEBIBYTE} MiB`;

export interface Body {
  bytes: Buffer;
  /** The stream went past the limit, and `bytes` is only its start. */
  tooLarge: boolean;
}

/** Settles as soon as the limit is passed. The rest is read and dropped, unless the caller destroys the stream. */
export function readBody(stream: Readable, each?: (chunk: Uint8Array) => void): Promise<Body> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  return new Promise((resolve, reject) => {
    const settle = (): void => resolve({ bytes: Buffer.concat(chunks.splice(0)), tooLarge: size > LIMITS.traceBytes });
    stream.on("error", reject).on("end", settle).on("close", settle);
    stream.on("data", (chunk: Uint8Array) => {
      size += chunk.length;
      if (size > LIMITS.traceBytes) return settle();
      chunks.push(chunk);
      each?.(chunk);
    });
  });
}
