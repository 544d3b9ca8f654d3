import { createWriteStream } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { messageOf, UserError } from "../util/errors.js";
import { MEBIBYTE } from "../util/limits.js";

/** Writes an untrusted zip's files, which must be among `names`, as plain files into an empty folder. */
export async function unzipInto(
  folder: string,
  path: string,
  names: readonly string[],
  maxBytes: number,
  label: string,
): Promise<void> {
  const { default: yauzl } = await import("yauzl");
  const files = new Set<string>();
  let total = 0;
  try {
    // A declared size may be false, so inflating stops as soon as an entry outgrows its own.
    const zip = await yauzl.fromBufferPromise(await readFile(path), { validateEntrySizes: true });
    for await (const entry of zip.eachEntry()) {
      if (!names.includes(entry.fileName) || files.has(entry.fileName)) {
        throw new UserError(`${label} holds a file that trajectory-eval did not write.`);
      }
      total += entry.uncompressedSize;
      if (total > maxBytes)
        throw new UserError(`${label} unpacks to more than the limit of ${maxBytes / MEBIBYTE} MiB.`);
      files.add(entry.fileName);
      await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(join(folder, entry.fileName)));
    }
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`${label} is damaged (${messageOf(error)}). Run the workflow again.`);
  }
}
