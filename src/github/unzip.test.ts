import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { UserError } from "../util/errors.js";
import { MEBIBYTE } from "../util/limits.js";
import { unzipInto } from "./unzip.js";

const folder = mkdtempSync(join(tmpdir(), "trajectory-eval-unzip-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function unzip(bytes) {
  writeFileSync(join(folder, "a.zip"), bytes);
  const into = mkdtempSync(join(folder, "into-"));
  await unzipInto(into, join(folder, "a.zip"), ["a", "b"], MEBIBYTE, "The artifact");
  return new Map(readdirSync(into).map((name) => [name, readFileSync(join(into, name), "utf8")]));
}

const TEXTS = { a: "회의실 ".repeat(30), b: "second" };
const ZIP = zipSync({ a: strToU8(TEXTS.a), b: strToU8(TEXTS.b) });

test("reads each file as text", async () => {
  expect(Object.fromEntries(await unzip(ZIP))).toEqual(TEXTS);
});

test("stops at the limit, whatever size the zip declares", async () => {
  const zip = Buffer.from(zipSync({ a: new Uint8Array(2 * MEBIBYTE) }));
  await expect(unzip(zip)).rejects.toThrow("more than the limit of 1 MiB");
  const sizeInDirectory = zip.lastIndexOf("PK\x01\x02") + 24;
  zip.writeUInt32LE(10, sizeInDirectory);
  await expect(unzip(zip)).rejects.toThrow("too many bytes");
});

test("a zip that is cut off or changed at any byte is read or refused, and never hangs or crashes", async () => {
  for (let at = 0; at < ZIP.length; at++) {
    for (const bytes of [ZIP.subarray(0, at), ZIP.with(at, ZIP[at] ^ 0xff)]) {
      const result = await unzip(bytes).catch((error) => error);
      expect(result instanceof Map || result instanceof UserError, `byte ${at}`).toBe(true);
    }
  }
});
