import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readDotenvFiles } from "./dotenv.js";

function found(files: Record<string, string>, dir: string) {
  const root = mkdtempSync(join(tmpdir(), "dotenv-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  return readDotenvFiles(join(root, dir)).map(({ path, variables }) => [
    relative(root, path).replaceAll("\\", "/"),
    variables,
  ]);
}

test("reads from the config's folder up to the repository's root, and skips templates and folders", () => {
  const files = {
    ".env": "OUTSIDE=1",
    "repo/.git/HEAD": "",
    "repo/.env": "A=root",
    "repo/.env.example": "A=your-key-here",
    "repo/app/.env/pyvenv.cfg": "home = /usr/bin",
    "repo/app/.env.local": '\uFEFFexport A="two words" # why\r\n\r\nB=2\r\n',
    "repo/app/dev.env": "C=3",
  };
  expect(found(files, "repo/app")).toEqual([
    ["repo/app/.env.local", { A: "two words", B: "2" }],
    ["repo/app/dev.env", { C: "3" }],
    ["repo/.env", { A: "root" }],
  ]);
});
