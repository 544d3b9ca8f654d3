import type { SpecTotals } from "../model/run.js";

export type Outcome = keyof SpecTotals;

/** One unit test, whatever the format of its report. */
export interface TestCase {
  outcome: Outcome;
  /** As the runner wrote it, where it did. */
  file?: string;
  /** The enclosing suites, outermost first. */
  suites: string[];
  /** Empty for a file that failed outside any test. */
  title: string;
  /** The runner's own name for the test, where it has one, such as pytest's `file::Class::test`. */
  id?: string;
  /** Something around it failed outside any test, such as an `afterAll`, so that its own pass shows little. */
  hookFailed?: boolean;
}

export interface Report {
  tests: TestCase[];
  /** The report says that the run failed, and not where. */
  runFailed: boolean;
}
