import { XMLParser, XMLValidator } from "fast-xml-parser";
import { messageOf, UserError } from "../util/errors.js";
import { LIMITS } from "../util/limits.js";
import { clip } from "../util/text.js";
import type { Outcome, TestCase } from "./test-case.js";

/** Attributes under `@name`, and a list for each kind of child. An element with neither is its text. */
type Element = string | { [key: string]: string | Element[] | undefined };

/** What runners write where they have no name. A `spec` must not match these. */
const PLACEHOLDERS: ReadonlySet<string> = new Set(["", "undefined", "pytest", "test"]);
const JEST_LOAD_ERROR = "Test suite failed to run";

/** Reads JUnit XML. Only `testcase` elements count, since the totals in headers are often wrong. */
export function readJunitXml(text: string): TestCase[] {
  const document = parse(text);
  const roots = children(document, "testsuites");
  if (roots.length === 0 && children(document, "testsuite").length === 0) {
    throw new UserError(
      "not a JUnit report: it has no <testsuites> or <testsuite>. Narrow specs.reports to test reports.",
    );
  }
  return [document, ...roots].flatMap((root) => readSuite(root, [], attribute(root, "name") === "pytest tests"));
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
  return [...tests.values(), ...nested];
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
