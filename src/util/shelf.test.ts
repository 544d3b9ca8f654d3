import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { Shelf } from "./shelf.js";

afterEach(() => vi.unstubAllEnvs());

function shelfIn(subfolder) {
  const folder = mkdtempSync(join(tmpdir(), "shelf-"));
  for (const name of ["TMPDIR", "TEMP"]) vi.stubEnv(name, join(folder, subfolder));
  const shelf = new Shelf();
  onTestFinished(() => {
    shelf.close();
    rmSync(folder, { recursive: true });
  });
  return { shelf, folder };
}

test("fields come back as they were, in any order, and no file can be seen", () => {
  const { shelf, folder } = shelfIn("");
  const call = { id: 2n ** 64n };
  const [one, other, later] = [{ calls: [call], stays: 1 }, { open: new Map([[1, call]]) }, { text: "later" }];
  const takeBack = shelf.put([
    [one, ["calls", "absent"]],
    [other, ["open"]],
  ]);
  const takeLater = shelf.put([[later, ["text"]]]);
  expect([one, other, later, readdirSync(folder)]).toEqual([{ stays: 1 }, {}, {}, []]);
  takeLater();
  takeBack();
  expect([one, later]).toStrictEqual([{ calls: [call], stays: 1 }, { text: "later" }]);
  expect(other.open.get(1)).toBe(one.calls[0]);
});

test("with no disk to write to, they stay where they are", () => {
  const holder = { text: "kept" };
  shelfIn("missing").shelf.put([[holder, ["text"]]]);
  expect(holder.text).toBe("kept");
});
