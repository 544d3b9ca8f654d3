import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { failedImportIn } from "./failed-import.js";

const node = (source, type = "module") =>
  spawnSync(process.execPath, [`--input-type=${type}`], { input: source, encoding: "utf8" }).stderr;

test.each([
  ['import "absent";', "module", /Cannot find package 'absent'/],
  ['require("absent");', "commonjs", /Cannot find module 'absent'/],
  ['import { absent } from "node:fs";', "module", /SyntaxError.*absent/],
  ["export default (;", "module", /SyntaxError/],
  ['import("absent").catch((error) => { console.error(error); process.exit(1); });', "module", /absent/],
])("Node did not load %s", (source, type, cause) => {
  expect(failedImportIn(node(source, type))).toMatch(cause);
});

test.each([
  'throw new Error("no such booking");',
  'JSON.parse("{");',
  'await import("optional").catch(console.error); throw new Error("no such booking");',
  'await import("optional").catch(console.error); console.error("no such booking");',
])("Node ran %s", (source) => {
  expect(failedImportIn(node(source))).toBeUndefined();
});

const traceback = (code, last) =>
  `Traceback (most recent call last):\n  File "/a/agent.py", line 1, in <module>\n    ${code}\n${last}\n`;
const MISSING = traceback("import graph", "ModuleNotFoundError: No module named 'graph'");

test.each([
  [MISSING, "No module named 'graph'"],
  [MISSING.replaceAll("\n", "\r\n"), "No module named 'graph'"],
  [traceback("main()", "ImportError: cannot import name 'x'"), "cannot import name"],
  [
    traceback("from app import agent", `  File "/a/app.py", line 2, in <module>\n    key = env["K"]\nKeyError: 'K'`),
    "KeyError",
  ],
  [`  File "/a/agent.py", line 1\n    def (\n        ^\nSyntaxError: invalid syntax\n`, "SyntaxError"],
  ["python3: can't open file '/a/agent.py': [Errno 2] No such file or directory\n", "can't open file"],
  ["/usr/bin/python3: No module named agent\n", "No module named agent"],
])("Python did not load: %#", (stderr, cause) => {
  expect(failedImportIn(stderr)).toContain(cause);
});

test.each([
  traceback("main()", "ValueError: no such booking"),
  traceback("eval(text)", `  File "<string>", line 1\n    1 +\n       ^\nSyntaxError: invalid syntax`),
  `${MISSING}no such booking\n`,
  MISSING + traceback("main()", "ValueError: no such booking"),
])("Python ran: %#", (stderr) => {
  expect(failedImportIn(stderr)).toBeUndefined();
});
