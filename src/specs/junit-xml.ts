import { XMLParser, XMLValidator } from "fast-xml-parser";
import { messageOf, UserError } from "../util/errors.js";
import { LIMITS } from "../util/limits.js";
import { clip } from "../util/text.js";
import type { Outcome, Report, TestCase } from "./test-case.js";

/** Attributes under `@name`, and a list for each kind of child. An element with neither is its text. */
type Element = string | { [key: string]: string | Element[] | undefined };

/** What runners write where they have no name. A `spec` must not match these. */
const PLACEHOLDERS: ReadonlySet<string> = new Set(["", "undefined", "pytest", "test"]);
const JEST_LOAD_ERROR = "Test suite failed to run";
const JEST_HOOK_ERROR = "Test execution failure: could be caused by test hooks";
const SCRIPT_PATH = /^\S.*\.[cm]?[jt]sx?$/;

/** Reads JUnit XML. Only `testcase` elements count, since the totals in headers are often wrong. */
export function readJunitXml(text: string): Report {
  const document = parse(text);
  const roots = children(document, "testsuites");
  if (roots.length === 0 && children(document, "testsuite").length === 0) {
    throw new UserError(
      "not a JUnit report: it has no <testsuites> or <testsuite>. Narrow specs.reports to test reports.",
    );
  }
  const all = [document, ...roots].flatMap((root) => readSuite(root, [], attribute(root, "name") === "pytest tests"));
  // pytest leaves a case with no name where it was stopped.
  const tests = all.filter(({ id }) => id !== ".py");
  // Node's runner reports a file that fails outside its tests as one more test, in no suite.
  const files = tests.filter(
    ({ outcome, suites, title }) => outcome === "failed" && !suites[0] && SCRIPT_PATH.test(title),
  );
  const failedFiles = new Set(files.map(({ file }) => file));
  return {
    tests: tests.map((test) => (test.file && failedFiles.has(test.file) ? { ...test, hookFailed: true } : test)),
    // Node 20 does not say which tests were that file's.
    runFailed: tests.length < all.length || failedFiles.has(undefined),
  };
}

function parse(text: string): Element {
  // The parser alone accepts a truncated report, which may have lost just the failures.
  const validity = XMLValidator.validate(text);
  if (validity !== true) {
    const { msg, line } = validity.err;
    // For several unclosed elements, the library gives a JSON list and line 1.
    const cause = msg.startsWith("Invalid '[")
      ? "it ends before its elements are closed"
      : `line ${line}: ${clip(msg, 200)}`;
    throw new UserError(`truncated or not valid XML (${cause}). Check that the test run finished.`);
  }
  try {
    return new XMLParser({
      ignoreAttributes: false,
      attributeNamePrefix: "@",
      parseTagValue: false,
      // This also decodes numeric references, which some runners write for all text beyond ASCII.
      htmlEntities: true,
      maxNestedTags: LIMITS.nesting,
      isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
    }).parse(text);
  } catch (error) {
    throw new UserError(
      `cannot be read as XML (${clip(messageOf(error), 200)}). Write plain JUnit XML, nested at most ${LIMITS.nesting} levels.`,
    );
  }
}

function readSuite(suite: Element, suites: string[], isPytest: boolean, file?: string): TestCase[] {
  // Elsewhere, two cases with one name are two tests. pytest writes a case for each rerun and for a failed
  // teardown, and jest-junit writes two for a file that does not load: there the last one decides.
  const tests = new Map<string | Element, TestCase>();
  for (const element of children(suite, "testcase")) {
    const classname = attribute(element, "classname");
    // Node's runner escapes quotes twice.
    const title = attribute(element, "name").replaceAll("&quot;", '"');
    const ownSuite =
      PLACEHOLDERS.has(classname) || classname === title || classname === suites.at(-1) ? [] : [classname];
    tests.set(isPytest || classname === JEST_LOAD_ERROR ? `${classname}\n${title}` : element, {
      outcome: outcomeOf(element),
      file: attribute(element, "file") || file,
      suites: [...suites, ...ownSuite],
      title,
      id: isPytest ? pytestId(classname, title) : undefined,
    });
  }
  const nested = children(suite, "testsuite").flatMap((child) => {
    const name = attribute(child, "name");
    const path = PLACEHOLDERS.has(name) ? suites : [...suites, name];
    return readSuite(child, path, isPytest || name === "pytest", attribute(child, "file") || file);
  });
  return [...markFailedHooks([...tests.values()], suites.at(-1)), ...nested];
}

/** Vitest reports a failed hook as a test with the name of its suite or file, and jest-junit under a fixed title. */
function markFailedHooks(tests: TestCase[], suite: string | undefined): TestCase[] {
  const failed = new Set(tests.filter(({ outcome }) => outcome === "failed").map(({ title }) => title));
  const hitsAll = [...failed].some(
    (title) => (title === suite && SCRIPT_PATH.test(title)) || title.includes(JEST_HOOK_ERROR),
  );
  const isUnderOne = (title: string): boolean =>
    [...title.matchAll(/ > /g)].some(({ index }) => failed.has(title.slice(0, index)));
  return tests.map((test) => (hitsAll || isUnderOne(test.title) ? { ...test, hookFailed: true } : test));
}

function outcomeOf(test: Element): Outcome {
  const has = (tag: string): boolean => children(test, tag).length > 0;
  // A todo may fail without failing the run.
  if (children(test, "skipped").some((skip) => attribute(skip, "type") === "todo")) return "skipped";
  const status = attribute(test, "status");
  if (has("failure") || has("error") || /^(fail|error)/i.test(status)) return "failed";
  return has("skipped") || /^(notrun|disabled|skipped)$/i.test(status) ? "skipped" : "passed";
}

/** pytest reports `tests/test_a.py::TestB::test_c` with the class name `tests.test_a.TestB`. */
function pytestId(classname: string, title: string): string {
  // A module that cannot be collected has no class name, and its own dotted name as the title.
  const parts = (classname || title).split(".");
  const classes: string[] = [];
  while (parts.length > 1 && /^\p{Lu}/u.test(parts.at(-1) ?? "")) classes.unshift(...parts.splice(-1));
  return [`${parts.join("/")}.py`, ...classes, ...(classname ? [title] : [])].join("::");
}

function children(element: Element, tag: string): Element[] {
  const value = typeof element === "string" ? undefined : element[tag];
  return Array.isArray(value) ? value : [];
}

function attribute(element: Element, name: string): string {
  const value = typeof element === "string" ? undefined : element[`@${name}`];
  return typeof value === "string" ? value : "";
}
