import { readFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { messageOf, UserError } from "../util/errors.js";
import { MEBIBYTE } from "../util/limits.js";

/** The text of an untrusted zip's files, which must be among `names`. Nothing is written to disk. */
export async function unzipTexts(
  path: string,
  names: readonly string[],
  maxBytes: number,
  label: string,
): Promise<Map<string, string>> {
  const { default: yauzl } = await import("yauzl");
  const files = new Map<string, string>();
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
      files.set(entry.fileName, await text(await zip.openReadStreamPromise(entry)));
    }
    return files;
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`${label} is damaged (${messageOf(error)}). Run the workflow again.`);
  }
}
