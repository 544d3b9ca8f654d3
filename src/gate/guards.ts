import type { Check } from "../checks/check.js";
import { checksIn } from "../checks/registry.js";
import type { Rule } from "../model/fixture.js";
import { type CallPattern, type Expect, expectsOf, type Fixture, type Mocks } from "../model/fixture.js";
import { type FixtureRun, fileOf, type Run } from "../model/run.js";
import { type Prose, prose } from "../util/prose.js";
import type { Names } from "./sightings.js";

/** A name that is written where nothing fails if no call has it, so that a mistake in it would go unseen. */
export interface Guard {
  entry: CallPattern;
  /** The list that it is in, itself included. */
  list: readonly CallPattern[];
  /** "`never`", or "the config's `writes`". */
  label: Prose;
  /** File and line. */
  place(): string;
  /** How to say that the name is meant. */
  ifMeant(): Prose;
  /** A mock stands in for a tool or a model. */
  anyKind?: true;
  /** It is an entry of a check that looks out for calls, so its arguments must fit for it to work. */
  watches?: true;
}

/** It may leave out an entry that must be met, if that names one of the `real` calls. */
export function guardsOf(run: Run, real: Names): Guard[] {
  const { writes, writeEntries = writes.map(toolNamed) } = run.settings;
  const ofConfig = writeEntries.map(
    (entry): Guard => ({
      entry,
      list: writeEntries,
      label: prose`the config's ${"writes"}`,
      place: () => (entry.line === undefined ? run.configFile : `${run.configFile}:${entry.line}`),
      ifMeant: () => asExactWrite(entry),
    }),
  );
  const exactWrites = new Set(writeEntries.filter(({ exact }) => exact).map(({ name }) => name));
  const lists = [ofConfig, ...(run.rules ?? []).map((rule) => ofRule(rule, run))];
  const isReal = ({ kind, name }: CallPattern): boolean => real[kind].has(name);
  for (const fixture of run.fixtures) {
    const { scenario, results } = fixture;
    if (results.length === 0) continue;
    const at = (line: number = fixture.line): string => `${fileOf(run, fixture)}:${line}`;
    for (const expect of expectsOf(scenario)) {
      for (const [check, value] of checksIn(expect)) {
        if (check.watches || !check.entries?.(value).every(isReal))
          lists.push(ofCheck(check, value, expect, fixture, at, exactWrites));
      }
    }
    for (const { mocks } of scenario.turns)
      if (mocks || scenario.mocks) lists.push(ofMocks({ ...scenario.mocks, ...mocks }, at));
  }
  return lists.flat().filter(({ entry }) => !entry.exact);
}

/** The names that these fixtures expect to be called. */
export function expectedNames(fixtures: readonly Fixture[]): string[] {
  const checks = fixtures
    .filter(({ skip }) => skip === undefined)
    .flatMap(({ scenario }) => expectsOf(scenario).flatMap((expect) => checksIn(expect)));
  const entries = checks.flatMap(([check, value]) => (check.watches ? [] : (check.entries?.(value) ?? [])));
  return [...new Set(entries.map(({ name }) => name))];
}

function ofCheck(
  { key, entries, watches }: Check,
  value: unknown,
  expect: Expect,
  { results }: FixtureRun,
  at: (line?: number) => string,
  exactWrites: ReadonlySet<string>,
): Guard[] {
  const label = [{ code: key }];
  const watched = watches?.(value);
  // An entry that must be met speaks for itself, by failing. One with no line is from a reference, which is data.
  const held = results.some(
    ({ error, failures }) => !error && !failures.some(({ check }) => [key, "agent", "recording"].includes(check)),
  );
  const written = watched ?? (held ? (entries?.(value) ?? []).filter(({ line }) => line !== undefined) : []);
  const list = written.map((entry) => (typeof entry === "string" ? toolNamed(entry) : entry));
  return list.flatMap((entry, index): Guard[] => {
    const place = (): string => at(entry.line ?? expect.lines?.[key]);
    // A bare name picks from the config's `writes`, and is meant if it is meant there.
    if (typeof written[index] === "string") {
      const ifMeant = (): Prose => prose`${asExactWrite(entry)} in the config's ${"writes"}`;
      return exactWrites.has(entry.name) ? [] : [{ entry, list, label, place, ifMeant }];
    }
    const ifMeant = (): Prose => prose`add ${"exact: true"} to the entry, as in ${exactEntry(entry)}`;
    return [{ entry, list, label, place, ifMeant, watches: watched && true }];
  });
}

function ofRule({ name, line, when = [], expect }: Rule, { configFile }: Run): Guard[] {
  const list = [...when, ...(expect?.never ?? [])];
  return list.map((entry) => ({
    entry,
    list,
    label: prose`the rule ${name}`,
    place: () => `${configFile}:${entry.line ?? line ?? 1}`,
    ifMeant: () => prose`add ${"exact: true"} to the entry, as in ${exactEntry(entry)}`,
    watches: true,
  }));
}

function ofMocks(mocks: Mocks, place: () => string): Guard[] {
  const list = Object.entries(mocks).map(([name, { exact }]) => ({ ...toolNamed(name), exact: exact || undefined }));
  const ifMeant = (): Prose => prose`add ${"exact: true"} to the mock`;
  return list.map((entry) => ({ entry, list, label: prose`${"mocks"}`, place, ifMeant, anyKind: true }));
}

function toolNamed(name: string): CallPattern {
  return { kind: "tool", name };
}

function asExactWrite(entry: CallPattern): Prose {
  return prose`write ${exactEntry(entry)}`;
}

function exactEntry({ kind, name, args }: CallPattern): string {
  const written = /^\p{L}[\p{L}\p{N}_.-]*$/u.test(name) ? name : JSON.stringify(name);
  return `{ ${kind}: ${written}, ${args === undefined ? "" : "args: …, "}exact: true }`;
}
