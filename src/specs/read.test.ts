import { mkdtempSync, realpathSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { plainText } from "../util/prose.js";
import { readSpecs } from "./read.js";

let dir = "";
beforeEach(() => {
  dir = realpathSync(mkdtempSync(join(tmpdir(), "checkout-")));
});
afterEach(() => rmSync(dir, { recursive: true }));

function read(content, options = {}) {
  writeFileSync(join(dir, "report"), content);
  return readSpecs({ dir, reports: ["report"], ...options });
}
const junit = (cases, suite = "refunds") => `<testsuites><testsuite name="${suite}">${cases}</testsuite></testsuites>`;
const testcase = (name, body = "", classname = "") =>
  `<testcase classname="${classname}" name="${name}">${body}</testcase>`;
const jest = () =>
  JSON.stringify({
    testResults: [
      {
        name: join(dir, "src", "review.spec.ts"),
        status: "passed",
        assertionResults: [
          { ancestorTitles: ["Review", "diff"], title: "is read", status: "passed" },
          { ancestorTitles: ["Review"], title: "merges", status: "todo" },
        ],
      },
      { name: join(dir, "src", "broken.spec.ts"), status: "failed", assertionResults: [] },
    ],
  });

describe("a spec's colour", () => {
  test.each([
    ["review.spec.ts", "green"],
    ["./src/review.spec.ts", "green"],
    ["src\\review.spec.ts", "green"],
    ["Review", "green"],
    ["Review diff is read", "green"],
    ["review.spec.ts > Review > diff", "green"],
    ["broken.spec", "red"],
    ["src/", "red"],
    ["merges", "unknown"],
    ["today.spec.ts", "unknown"],
    ["checkout-", "unknown"],
    [" ", "unknown"],
  ])("%j is %s", async (spec, state) => {
    expect((await read(jest())).resultOf(spec).state).toBe(state);
  });

  test("comes with its reason", async () => {
    const specs = await read(
      junit(testcase("a", "<failure/>") + testcase("b", "<error/>") + testcase("c", "<skipped/>")),
    );
    expect(["refunds", "refunds c", "x"].map((spec) => plainText(specs.resultOf(spec).reason))).toEqual([
      "refunds > a and 1 more failed",
      "every test that matches refunds c was skipped",
      "no file, suite or test name in the reports contains x",
    ]);
  });

  test("is right for each of 10,000 specs", async () => {
    const names = Array.from({ length: 10_000 }, (_, index) => `case &lt;${index}&gt;`);
    const specs = await read(junit(names.map((name, index) => testcase(name, index % 2 ? "<failure/>" : "")).join("")));
    expect(names.map((_, index) => specs.resultOf(`case <${index}>`).state)).toEqual(
      names.map((_, index) => (index % 2 ? "red" : "green")),
    );
  });
});

describe("JUnit XML", () => {
  test("a pass does not hide a failed test of the same title", async () => {
    const specs = await read(junit(testcase("same", "<failure/>") + testcase("same")));
    expect(specs.totals).toEqual({ passed: 1, failed: 1, skipped: 0 });
    expect(specs.resultOf("same").state).toBe("red");
  });

  test("pytest's reruns are one test, found by its file or node id", async () => {
    const attempt = (body) => testcase("test_c", body, "tests.test_a.TestB");
    const specs = await read(
      junit(attempt("") + attempt("<failure/>") + testcase("tests.test_d", "<error/>"), "pytest"),
    );
    expect(specs.totals).toEqual({ passed: 0, failed: 2, skipped: 0 });
    for (const spec of ["test_a.py", "tests/test_a.py::TestB::test_c", "tests/test_d.py"]) {
      expect(specs.resultOf(spec).state).toBe("red");
    }
  });

  test.each([
    ['<testcase name="a" status="notrun"/>', "unknown"],
    ['<testcase name="a" status="failed"/>', "red"],
    [testcase("a", '<skipped type="todo"/><failure/>'), "unknown"],
    [testcase("a", "<skipped/><error/>"), "red"],
    [testcase("a", "<flakyFailure/>"), "green"],
    [testcase("a", "<system-out><![CDATA[\u001b[31m<failure/>]]></system-out>"), "green"],
  ])("%j is %s", async (element, state) => {
    expect((await read(junit(element))).resultOf("refunds").state).toBe(state);
  });

  test("a title that is a file's path loses the folders above the project", async () => {
    const specs = await read(junit(testcase(join(dir, "broken.test.js"), "<failure/>")));
    expect([specs.resultOf("broken.test.js").state, specs.resultOf("checkout-").state]).toEqual(["red", "unknown"]);
  });

  test("reads a BOM, CRLF, character references and decomposed text", async () => {
    const cases = testcase("&#xC608;&#50557;") + testcase("회의실".normalize("NFD"));
    const specs = await read(`\ufeff\r\n<?xml version="1.0"?>\r\n${junit(cases)}\r\n`);
    expect([specs.resultOf("예약").state, specs.resultOf("회의실").state]).toEqual(["green", "green"]);
  });
});

describe("finding reports", () => {
  test("a missing one is a note", async () => {
    const specs = await readSpecs({ dir, reports: ["reports/*.xml"] });
    expect(specs.totals).toBeUndefined();
    expect(specs.resultOf("a").state).toBe("unknown");
    expect(plainText(specs.notes[0])).toContain("No test report matches reports/*.xml");
  });

  test("a stale one is a note, and is not read", async () => {
    const notBefore = Date.now();
    expect((await read(jest(), { notBefore })).notes).toEqual([]);
    utimesSync(join(dir, "report"), 1, 1);
    const specs = await readSpecs({ dir, reports: ["report"], notBefore });
    expect(specs.resultOf("Review").state).toBe("unknown");
    expect(plainText(specs.notes[0])).toContain("stale test report report");
  });

  test("a plain path may hold glob characters", async () => {
    writeFileSync(join(dir, "unit (1).json"), jest());
    expect((await readSpecs({ dir, reports: ["unit (1).json"] })).resultOf("Review").state).toBe("green");
  });

  test("overlapping globs count a report once, and ! excludes", async () => {
    writeFileSync(join(dir, "coverage.json"), "{}");
    const specs = await read(jest(), { reports: ["*", "report", join(dir, "report"), "!coverage.json"] });
    expect(specs.totals).toEqual({ passed: 1, failed: 1, skipped: 1 });
  });
});

describe("an unreadable report", () => {
  test("is never read in part, wherever it is cut", async () => {
    for (const whole of [junit(testcase("a") + testcase("b", "<failure/>")), jest()]) {
      for (let length = 0; length < whole.length; length++) {
        expect((await read(whole.slice(0, length))).totals, whole.slice(0, length)).toBeUndefined();
      }
    }
  });

  test.each([
    ["", "report: the test report is empty"],
    ["TAP version 13", "report: neither JUnit XML nor Jest"],
    ["<coverage/>", "report: not a JUnit report"],
    ['{"total":{}}', "report: not a Jest or Vitest report"],
    ['{"testResults":[{"assertionResults":[{"status":"broken"}]}]}', 'the status "broken"'],
    ["<testsuites><testsuite>", "it ends before its elements are closed"],
    ["<testsuite>".repeat(5000) + "</testsuite>".repeat(5000), "at most 200 levels"],
  ])("names its cause (%#)", async (content, message) => {
    const specs = await read(content);
    expect(specs.notes.map(plainText)).toEqual([expect.stringContaining(message)]);
    expect(specs.resultOf("a").state).toBe("unknown");
  });
});

describe("a runner that failed", () => {
  const passing = testcase("works");
  const failing = testcase("other", "<failure/>");
  const json = (file, rest = {}) => {
    const assertionResults = [
      { ancestorTitles: ["Refund"], title: "works", status: "passed" },
      ...(file.message ? [{ title: "other", status: "failed" }] : []),
    ];
    return JSON.stringify({ testResults: [{ name: "a.test.js", assertionResults, ...file }], ...rest });
  };
  const node = (file) => `<testsuites><testcase name="works" ${file ? 'file="/a.js"' : ""}/>
    <testcase name="a.js" ${file ? `file="${file}"` : ""}><failure/></testcase></testsuites>`;

  test.each([
    ["an afterAll in JSON", json({ status: "failed" }), "red"],
    ["the same beside a failed test", json({ status: "failed", message: "● Test suite failed to run" }), "red"],
    ["only another test", json({ status: "failed", message: "● other" }, { success: false }), "green"],
    ["a failure with no place", json({ status: "passed" }, { success: false }), "unknown"],
    ["a hook in Vitest's XML", junit(testcase("R &gt; works") + testcase("R", "<failure/>")), "red"],
    ["another suite's hook", junit(testcase("R &gt; works") + testcase("S", "<failure/>")), "green"],
    ["a file's hook", junit(passing + testcase("a.test.js", "<failure/>"), "a.test.js"), "red"],
    [
      "jest-junit",
      junit(passing + testcase(" Test execution failure: could be caused by test hooks", "<failure/>")),
      "red",
    ],
    ["pytest, stopped", junit(`${passing}<testcase time="0"/>`, "pytest"), "unknown"],
    ["its file in Node", node("/a.js"), "red"],
    ["another file in Node", node("/b.js"), "green"],
    ["some file in Node 20", node(), "unknown"],
  ])("%s", async (_name, report, state) => {
    expect((await read(report)).resultOf("works").state).toBe(state);
  });

  test.each([
    [0, "", passing, "green"],
    [1, "", passing, "unknown"],
    [1, "", passing + failing, "green"],
    [137, "", passing + failing, "unknown"],
    [1, "Vitest caught 1 unhandled error during the test run.", passing + failing, "unknown"],
  ])("exit code %i, %j (%#)", async (exitCode, output, cases, state) => {
    const specs = await read(junit(cases), { ending: { exitCode, output } });
    expect([specs.resultOf("works").state, specs.notes.length]).toEqual([state, state === "green" ? 0 : 1]);
  });
});
