import fc from "fast-check";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { expect, it } from "vitest";
import {
  acceptedByLabel,
  BREAKS,
  context,
  GONE,
  MENDED,
  NEW_AND_FAILS,
  PARKED,
  PASSES,
  SCENES,
  STAYS_BROKEN,
  SUITE_DROP,
  scene,
  story,
  tool,
  trial,
  UNLOADABLE,
  WAVERS,
} from "../../test/support/scenes.js";
import { readJunitXml } from "../specs/junit-xml.js";
import { renderErrorJunit, renderJunit } from "./junit.js";

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "",
  isArray: (tag) => tag === "testcase",
});
const suiteOf = (result) => parser.parse(renderJunit(result, context)).testsuites.testsuite;
const outcomesOf = (xml) => Object.fromEntries(readJunitXml(xml).tests.map(({ title, outcome }) => [title, outcome]));

it("is red for what blocks or was not evaluated, and for nothing else", async () => {
  const cases = [
    ["passing", PASSES, "passed"],
    ["fixed", MENDED, "passed"],
    ["flaky", WAVERS, "skipped"],
    ["still-failing", STAYS_BROKEN, "skipped"],
    ["skipped", PARKED, "skipped"],
    ["removed", GONE, "skipped"],
    ["newly-failing", BREAKS, "failed"],
    ["failing", NEW_AND_FAILS, "failed"],
    ["error", UNLOADABLE, "failed"],
  ];
  const result = await scene(cases.map(([status, trials]) => story(status, trials)));
  for (const { id, status } of result.fixtures) expect(status).toBe(id);
  expect(outcomesOf(renderJunit(result, context))).toEqual(Object.fromEntries(cases.map(([id, , seen]) => [id, seen])));
  expect(suiteOf(result)).toMatchObject({ tests: "9", failures: "2", errors: "1", skipped: "4" });
});

it("gives a failure its place, reason, diff and command", () => {
  const { failure, file, line } = suiteOf(SCENES["dropped-call"]).testcase[2];
  expect([file, line]).toEqual(["fixtures/review-pr/reads-diff.trajectory.yml", "7"]);
  expect(failure).toMatchObject({ type: "newly-failing", message: "Never called getPullRequestDiff." });
  expect(failure["#text"]).toContain('\n- getPullRequestDiff {"repo":"foo/bar","number":34}\n');
  expect(failure["#text"]).toContain("Reproduce: npx trajectory-eval run review-pr/reads-diff");
});

it("fails a removed fixture that is protected", async () => {
  const result = await scene([story("gone", GONE), story("kept", PASSES)], { settings: { protect: true } });
  expect(suiteOf(result).testcase[0].failure.message).toBe("removed, protected: On base it passed its one trial.");
});

it("shows a cause that concerns the whole run as a case", async () => {
  expect(suiteOf(SUITE_DROP).testcase[0]).toMatchObject({
    name: "Success fell across the suite",
    failure: { message: expect.stringContaining("20 fixtures pass less often") },
  });
  const baseline = { kind: "unreadable", reason: ["No baseline."] };
  expect(suiteOf(await scene([story("a", PASSES)], { baseline })).testcase[0]).toMatchObject({
    name: "Could not evaluate",
    error: { message: "No baseline." },
  });
  expect(outcomesOf(renderErrorJunit("The build failed.\nline 2"))).toEqual({ "Could not evaluate": "failed" });
});

it("has nothing red once a label has accepted the change", async () => {
  expect(suiteOf(acceptedByLabel(await scene([story("a", BREAKS)])))).toMatchObject({ failures: "0", skipped: "1" });
  expect(suiteOf(acceptedByLabel(SUITE_DROP))).toMatchObject({ failures: "0", skipped: "21" });
});

it("is valid XML for any text", async () => {
  const pieces = [
    "]]>",
    "<!--",
    "</testcase>",
    "&#0;",
    '"',
    "\0",
    "\u001b[31m",
    "\r\n",
    "\ud800",
    "\ufffe",
    "\uffff",
    "한",
  ];
  const text = fc.string({ unit: fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "binary", maxLength: 2 })) });
  const property = fc.asyncProperty(text, async (hostile) => {
    const failed = trial([tool(hostile, hostile)], {
      failures: [{ check: "calls", message: [hostile] }],
      log: hostile,
    });
    const result = await scene([story(hostile, { ...BREAKS, head: [failed] })], { head: { notes: [[hostile]] } });
    for (const xml of [renderJunit(result, context), renderErrorJunit(hostile)]) {
      // The Char production of XML 1.0, which the validator does not check.
      expect(xml).toMatch(/^[\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]*$/u);
      expect(XMLValidator.validate(xml)).toBe(true);
      expect(readJunitXml(xml).tests.map(({ outcome }) => outcome)).toEqual(["failed"]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
