import {
  chmodSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { checkOutputPaths } from "../cli/output-paths.js";
import { checkOutput, removeOutput, writeFileAtomically, writeNewFile } from "./files.js";

const RUN = '{"format":"trajectory-eval/run","version":1}';
const RECORDING = '{\n  "format": "trajectory-eval/recording"}';
const read = (path) => readFileSync(path, "utf8");

/** A repository, with a folder `../outside` beside it. */
function repo(files = {}) {
  const root = mkdtempSync(join(tmpdir(), "files-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const at = (file) => join(root, "repo", file);
  for (const folder of [".git", "sub", "../outside"]) mkdirSync(at(folder), { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(at(file), text);
  return at;
}

test.each([
  ["input: x\n", "stored run"],
  ['{"name":"app"}', "stored run"],
  [RECORDING, "stored run"],
  ["### Install\n", "Markdown report"],
  ['<?xml version="1.0"?>\n<testsuites name="vitest tests">', "JUnit report"],
  ["<!doctype html><title>Home</title>", "HTML report"],
] as const)("%j is neither replaced nor removed for a %s", (text, kind) => {
  const path = repo({ file: text })("file");
  expect(() => checkOutput(path, kind)).toThrow("it would replace");
  expect(() => writeFileAtomically(path, RUN)).toThrow("it would replace");
  removeOutput(path, kind);
  expect(read(path)).toBe(text);
});

test.each(["", RUN, '\ufeff{\r\n  "format": "trajectory-eval/run",', `<<<<<<< HEAD\n${RUN}`])(
  "%j gives way to a stored run, which keeps its mode",
  (text) => {
    const path = repo({ file: text })("file");
    chmodSync(path, 0o600);
    const { mode } = statSync(path);
    writeFileAtomically(path, `${RUN}\n`);
    expect([read(path), statSync(path).mode]).toEqual([`${RUN}\n`, mode]);
  },
);

test("a link is followed within the repository, and to it, but not out of it", () => {
  const at = repo({ "sub/run.json": RUN, "../outside/run.json": RUN });
  const links = {
    near: "sub/run.json",
    far: "../outside/run.json",
    dangling: "../outside/new",
    away: "../outside",
    hook: ".git/x",
  };
  for (const [link, target] of Object.entries({ ...links, loop: "loop", "../door": "repo" }))
    symlinkSync(target, at(link));
  for (const path of ["far", "dangling", "away/deep/new.json", "hook"]) {
    expect(() => writeFileAtomically(at(path), RUN)).toThrow("symbolic link out of the project");
    expect(() => writeNewFile(at(path), "x")).toThrow("symbolic link out of the project");
  }
  expect(() => checkOutput(at("loop"), "stored run")).toThrow("loop");
  writeFileAtomically(at("../door/near"), `${RUN}\n`);
  expect([read(at("sub/run.json")), lstatSync(at("near")).isSymbolicLink()]).toEqual([`${RUN}\n`, true]);
});

test("a folder, and a path through a file, are refused; new folders are made", () => {
  const at = repo({ file: "x" });
  expect(() => checkOutput(at("sub"), "stored run")).toThrow("this is a folder");
  expect(() => checkOutput(`${at("new")}/`, "stored run")).toThrow("this is a folder");
  expect(() => checkOutput(at("file/run.json"), "stored run")).toThrow("a part of this path is a file");
  writeFileAtomically(at("a/b/run.json"), RUN);
  expect(read(at("a/b/run.json"))).toBe(RUN);
});

test("a new file may take the place of an empty one only", () => {
  const at = repo({ empty: "", full: "x" });
  writeNewFile(at("empty"), "y");
  expect(() => writeNewFile(at("full"), "y")).toThrow("already exists");
  expect([read(at("empty")), read(at("full"))]).toEqual(["y", "x"]);
});

test("outputs share a file with nothing, apart from --base with --out, and the null device", () => {
  const at = repo({ "run.json": RUN });
  symlinkSync("new", at("alias"));
  const out = (path) => ({ label: "--out", path, kind: "stored run" as const });
  const html = (path) => ({ label: "--html", path, kind: "HTML report" as const });
  for (const path of ["new", "alias", "new/page.html"]) {
    expect(() => checkOutputPaths([out(at("new")), html(at(path))], [], false)).toThrow("both --out and --html");
  }
  const run = at("run.json");
  expect(() => checkOutputPaths([out(run)], [{ label: "a shard", path: run }], false)).toThrow(
    "both a shard and --out",
  );
  expect(() => checkOutputPaths([html("/dev/stdout")], [], true)).toThrow("both --json and --html");
  expect(() => checkOutputPaths([out(run)], [{ label: "--base", path: run }], false)).not.toThrow();
  expect(() => checkOutputPaths([out(devNull), html(devNull)], [], true)).not.toThrow();
});
