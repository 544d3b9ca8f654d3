import { existsSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { escapePath, glob } from "tinyglobby";
import type { SpecResult, SpecTotals } from "../model/run.js";
import { UserError } from "../util/errors.js";
import { readTextFile } from "../util/files.js";
import { LIMITS } from "../util/limits.js";
import { type Prose, prose } from "../util/prose.js";
import { readJestJson } from "./jest-json.js";
import { specResolver } from "./resolve.js";
import type { Report } from "./test-case.js";

export interface SpecSource {
  /** The config's folder, absolute. */
  dir: string;
  /** Globs. One that starts with `!` excludes. */
  reports: readonly string[];
  /** When `specs.run` started, in epoch milliseconds. An older report is left over from other code. */
  notBefore?: number;
  /** How `specs.run` ended. */
  ending?: { exitCode: number; output: string };
}

export interface Specs {
  /** Absent when no report was read. */
  totals?: SpecTotals;
  notes: Prose[];
  /** The runner failed in a way that no failed test explains. */
  runFailed?: boolean;
  resultOf(spec: string): SpecResult;
}

/** File times come from a coarser clock than `Date.now()`, and can lag it by a tick. */
const CLOCK_TICK_MS = 20;

/** From here up, a shell's exit code says that the command was stopped or could not start. */
const STOPPED_EXIT_CODE = 124;
/** Neither of Vitest's report formats holds these. */
const UNHANDLED_ERRORS = /Vitest caught \d+ unhandled error/;

/** Reads the unit tests' reports. Specs never block, so one that is missing, stale or unreadable is a note. */
export async function readSpecs(source: SpecSource): Promise<Specs> {
  const { files, notes } = await findReports(source);
  const reports: Report[] = [];
  for (const file of files) {
    try {
      reports.push(await readReport(source.dir, file));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      notes.push(prose`Ignored a test report, so specs found only there are unknown. ${error.message}`);
    }
  }
  if (reports.length === 0) {
    return { notes, resultOf: () => ({ state: "unknown", reason: prose`no test report was read` }) };
  }
  const tests = reports.flatMap((report) => report.tests);
  if (tests.length === 0) notes.push(prose`The test reports hold no tests, so every spec is unknown.`);

  const totals: SpecTotals = { passed: 0, failed: 0, skipped: 0 };
  for (const test of tests) totals[test.outcome]++;
  const { exitCode = 0, output = "" } = source.ending ?? {};
  const isUnexplained = totals.failed === 0 || exitCode >= STOPPED_EXIT_CODE || UNHANDLED_ERRORS.test(output);
  const runFailed = (exitCode !== 0 && isUnexplained) || reports.some((report) => report.runFailed);
  if (runFailed) notes.push(prose`The unit tests' runner failed outside any test, so no spec is green.`);
  const runFault = runFailed ? prose`its tests passed, but their runner failed` : undefined;
  // Runners write paths with links resolved.
  return { totals, notes, runFailed, resultOf: specResolver(tests, realpathSync(source.dir), runFault) };
}

async function findReports({ dir, reports, notBefore }: SpecSource): Promise<{ files: string[]; notes: Prose[] }> {
  const notes: Prose[] = [];
  const files = new Set<string>();
  const exclusions = reports.filter((pattern) => pattern.startsWith("!"));
  const isStale = (file: string): boolean =>
    notBefore !== undefined && statSync(resolve(dir, file)).mtimeMs < notBefore - CLOCK_TICK_MS;

  for (const pattern of reports.filter((pattern) => !exclusions.includes(pattern))) {
    // A plain path may hold glob characters, as in "reports (1)/unit.xml".
    const literal = existsSync(resolve(dir, pattern));
    const found = await glob([literal ? escapePath(pattern) : pattern, ...exclusions], {
      cwd: dir,
      ignore: ["**/node_modules/**"],
    });
    if (found.length === 0) {
      notes.push(
        prose`No test report matches ${pattern}, so its specs are unknown. Check that the tests ran and wrote it there.`,
      );
    }
    const stale: string[] = [];
    for (const file of found.sort()) {
      if (isStale(file)) stale.push(file);
      else files.add(file);
    }
    if (stale[0] !== undefined) {
      const others = stale.length > 1 ? prose` and ${stale.length - 1} more` : [];
      notes.push(
        prose`Ignored the stale test report ${stale[0]}${others}, which ${"specs.run"} did not write. Specs found only there are unknown.`,
      );
    }
  }
  return { files: [...files], notes };
}

async function readReport(dir: string, file: string): Promise<Report> {
  const text = readTextFile(resolve(dir, file), LIMITS.testReportBytes, file).trim();
  try {
    if (text.startsWith("<")) return (await import("./junit-xml.js")).readJunitXml(text);
    if (text.startsWith("{")) return readJestJson(text);
    throw new UserError(
      text === ""
        ? "the test report is empty. Check that the test run finished."
        : "neither JUnit XML nor Jest or Vitest JSON. Have the runner write the file itself, and narrow specs.reports to test reports.",
    );
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${file}: ${error.message}`) : error;
  }
}
