import { UserError } from "../util/errors.js";
import { isObject, type Json, JsonSyntaxError, parseJson } from "../util/json.js";
import { clip } from "../util/text.js";
import type { Outcome, Report, TestCase } from "./test-case.js";

const NOT_RUN: ReadonlySet<string> = new Set(["skipped", "pending", "todo", "disabled", "focused"]);

/** Reads the output of `jest --json` and of `vitest --reporter=json`. */
export function readJestJson(text: string): Report {
  const report = parse(text);
  if (!isObject(report) || !Array.isArray(report.testResults)) throw notAReport("testResults");
  const tests = report.testResults.flatMap(readFile);
  const isUnexplained = report.success === false && !tests.some(({ outcome }) => outcome === "failed");
  return { tests, runFailed: isUnexplained || report.wasInterrupted === true };
}

function parse(text: string): Json {
  try {
    return parseJson(text);
  } catch (error) {
    if (!(error instanceof JsonSyntaxError)) throw error;
    throw new UserError(
      `${error.message}. Check that the test run finished, and that it wrote the report with --outputFile.`,
    );
  }
}

function readFile(result: Json): TestCase[] {
  if (!isObject(result) || !Array.isArray(result.assertionResults)) throw notAReport("assertionResults");
  const file = textOf(result.name);
  const tests = result.assertionResults.map((assertion): TestCase => {
    if (!isObject(assertion) || typeof assertion.status !== "string") throw notAReport("status");
    const { status, ancestorTitles, title, fullName } = assertion;
    return {
      outcome: outcomeOf(status),
      file,
      suites: Array.isArray(ancestorTitles) ? ancestorTitles.map(textOf) : [],
      title: textOf(title),
      id: textOf(fullName),
    };
  });
  // A file that does not load, or whose hook throws, fails with no failed test to show for it.
  const isUnexplained = result.status === "failed" && !tests.some((test) => test.outcome === "failed");
  if (isUnexplained) tests.push({ outcome: "failed", file, suites: [], title: "" });
  // Jest's message also lists the failed tests. Vitest's holds only the file's own error.
  const message = result.status === "failed" ? textOf(result.message) : "";
  const hasOwnError = message.includes("●") ? message.includes("Test suite failed to run") : message !== "";
  return isUnexplained || hasOwnError ? tests.map((test) => ({ ...test, hookFailed: true })) : tests;
}

function outcomeOf(status: string): Outcome {
  if (status === "passed" || status === "failed") return status;
  if (NOT_RUN.has(status)) return "skipped";
  throw new UserError(
    `a test has the status "${clip(status, 40)}", which Jest and Vitest do not write. Have the runner write JUnit XML.`,
  );
}

function textOf(value: Json | undefined): string {
  return typeof value === "string" ? value : "";
}

function notAReport(key: string): UserError {
  return new UserError(
    `not a Jest or Vitest report: "${key}" is missing. Narrow specs.reports to test reports, or write JUnit XML.`,
  );
}
