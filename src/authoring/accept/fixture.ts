import { dirname, resolve } from "node:path";
import { before } from "../../checks/before.js";
import { calls as callsCheck } from "../../checks/calls.js";
import type { Check, Scope } from "../../checks/check.js";
import { fingerprintOf } from "../../checks/fingerprint.js";
import { findingsOf, gradeAttempt, joinTurns } from "../../checks/grade.js";
import { withoutGraders } from "../../checks/grader.js";
import { numberCalls } from "../../checks/match/call.js";
import { callsTo } from "../../checks/match/wrong-writes.js";
import { never } from "../../checks/never.js";
import { reference } from "../../checks/reference.js";
import { writes as writesCheck } from "../../checks/writes.js";
import type { Suite } from "../../model/config.js";
import type { Expect, Fixture } from "../../model/fixture.js";
import { isToolCall, mayHaveRun } from "../../model/trajectory.js";
import type { GradedTrial, Turn } from "../../model/trial.js";
import type { RedactorOptions } from "../../privacy/redact.js";
import { parseFixtureFile } from "../../suite/fixture.js";
import { judgeRole } from "../../suite/load.js";
import { ReferenceFiles } from "../../suite/reference.js";
import { parseYaml } from "../../suite/yaml.js";
import { readReference } from "../../trace/reference.js";
import { UserError } from "../../util/errors.js";
import { isObject, type Json } from "../../util/json.js";
import { plainText } from "../../util/prose.js";
import { renderInline } from "../render.js";
import { Values } from "../values.js";
import { followPath, followRenames } from "./before.js";
import { type Revising, reviseCalls } from "./calls.js";
import { Draft, type Path } from "./draft.js";
import { reviseReference } from "./reference.js";
import { Review } from "./review.js";

export type Guard = "before" | "never" | "writes";

export interface Session {
  suite: Suite;
  secrets: RedactorOptions;
  loosen: readonly Guard[];
  /** The files that were rewritten so far, by absolute path. */
  texts: Map<string, string>;
}

export interface Edit {
  path: string;
  file: string;
  before: string;
  after: string;
}

/** The edits that make a fixture expect this trial's calls, and the trial graded on the result. Nothing is written. */
export async function reviseFixture(
  fixture: Fixture,
  trial: GradedTrial,
  session: Session,
): Promise<{ edits: Edit[]; regraded: GradedTrial; notes: string[] }> {
  const { suite, texts } = session;
  if (fixture.eachOf !== undefined) {
    throw new UserError(
      `${fixture.file}:${fixture.line}: every entry of "each" shares one "expect", which one trial cannot rewrite. Edit it by hand, or move this entry to a fixture of its own.`,
    );
  }
  const path = resolve(suite.dir, fixture.file);
  const draft = new Draft(path, texts.get(path));
  const { scenario } = readBack(fixture, draft, [], session);
  if (fingerprintOf(scenario) !== fingerprintOf(fixture.scenario)) {
    throw new UserError(`${draft.file} was edited while the agent ran. Run the command again.`);
  }
  const root = draft.get([]);
  const isOurs = (entry: Json): boolean => isObject(entry) && String(entry.id).normalize("NFC") === fixture.id;
  const own: Path = Array.isArray(root) ? [root.findIndex(isOurs)] : [];
  const hasTurns = draft.get([...own, "turns"]) !== undefined;
  const blocks = [
    ...trial.turns.map((turn, at) => ({
      at: [...own, ...(hasTurns ? ["turns", at] : []), "expect"],
      expect: fixture.scenario.turns[at]?.expect,
      turn,
      firstTurn: at,
    })),
    { at: [...own, "expect"], expect: fixture.scenario.expect, turn: joinTurns(trial, false), firstTurn: 0 },
  ];

  const drafts = [draft];
  const values = new Values(scenario, trial, session.secrets, suite.config.writes);
  const shared = { draft, values, review: new Review(scenario, trial, values), notes: new Set<string>() };
  for (const { expect, ...block } of blocks) {
    if (expect) drafts.push(...(await reviseBlock({ ...block, ...shared, expect }, session)));
  }
  const edits = drafts
    .map((each) => ({ path: each.path, file: each.file, before: each.text, after: each.render() }))
    .filter(({ before, after }) => before !== after);
  const revised = readBack(fixture, draft, edits, session);
  const regraded = await gradeAttempt(withoutGraders(revised.scenario), trial, suite.config);
  regraded.failures.push(...trial.failures.filter(({ check }) => check === "grade"));
  const rewritten: string[] = ["calls", "reference", ...session.loosen];
  const problem = regraded.error ?? regraded.failures.find(({ check }) => rewritten.includes(check))?.message;
  if (problem) throw new UserError(`The rewritten fixture would not pass: ${plainText(problem)}. Edit it by hand.`);
  return { edits, regraded, notes: [...shared.notes, ...values.notes()] };
}

interface Block extends Pick<Revising, "values" | "review" | "notes" | "firstTurn"> {
  draft: Draft;
  at: Path;
  expect: Expect;
  turn: Turn;
}

/** Changes the checks of one `expect` that fail. Returns the draft of its reference's file, if that changes. */
async function reviseBlock(block: Block, { suite, loosen }: Session): Promise<Draft[]> {
  const { draft, at, expect, turn, firstTurn, values, review, notes } = block;
  const { writes } = suite.config;
  const scope: Scope = {
    kind: "turn",
    expect,
    turn,
    writes,
    mocks: {},
    faults: [],
    stateBefore: undefined,
    mayThrow: true,
  };
  const fails = async <Value>(check: Check<Value>, value = expect[check.key] as Value): Promise<boolean> =>
    value !== undefined && (await findingsOf(check, value, scope)).length > 0;
  const { origins, file } = draft;
  const revising: Revising = { values, review, notes, firstTurn, origins, file, successors: new Map() };
  const { match = "superset", argsMatch = "superset", argsByTool, lines = {} } = expect;
  const rules = { argsMatch, argsByTool };
  const written = (key: string): Json[] => draft.get([...at, key]) as Json[];
  const requireSome = (key: "calls" | "reference", count: number): void => {
    if (count > 0 || (match !== "superset" && match !== "ordered")) return;
    throw new UserError(
      `${draft.file}:${lines[key]}: the agent made none of these calls and no other in their place, so "${key}" would expect nothing. If no call is right, write "match: strict" and "calls: []".`,
    );
  };

  if (expect.calls && (await fails(callsCheck))) {
    const withModels = expect.calls.some(({ kind }) => kind === "model");
    const made = numberCalls(turn.steps).filter(({ kind }) => withModels || kind === "tool");
    const list = reviseCalls(
      { key: "calls", written: written("calls"), entries: expect.calls, match, rules },
      made,
      revising,
    );
    requireSome("calls", list.length);
    draft.set([...at, "calls"], list);
  }
  if (expect.writes && loosen.includes("writes") && (await fails(writesCheck))) {
    const made = callsTo(writes, turn.steps).filter(mayHaveRun);
    const list = {
      key: "writes",
      written: written("writes"),
      entries: expect.writes,
      match: "unordered",
      rules,
    } as const;
    draft.set([...at, "writes"], reviseCalls(list, made, revising));
  }
  if (expect.never && loosen.includes("never") && (await fails(never))) {
    const broken = await Promise.all(expect.never.map((entry) => fails(never, [entry])));
    const list = written("never").filter((_, index) => !broken[index]);
    for (const [index, entry] of written("never").entries())
      if (broken[index]) notes.add(`"never" no longer forbids ${renderInline(entry)}.`);
    draft.origins.set(
      list,
      [...broken.keys()].filter((index) => !broken[index]),
    );
    draft.set([...at, "never"], list.length > 0 ? list : undefined);
  }
  if (expect.before && (await fails(before))) {
    const follow = loosen.includes("before") ? followPath : followRenames;
    const chains: (Json[] | undefined)[] = [];
    for (const [index, entries] of expect.before.entries()) {
      const chain = { written: written("before")[index] as Json[], entries };
      chains.push((await fails(before, [entries])) ? follow(chain, numberCalls(turn.steps), revising) : chain.written);
    }
    const list = chains.filter((chain) => chain !== undefined);
    draft.origins.set(
      list,
      [...chains.keys()].filter((index) => chains[index]),
    );
    if (chains.some((chain, index) => chain !== written("before")[index])) {
      draft.set([...at, "before"], list.length > 0 ? list : undefined);
    }
  }
  if (!(await fails(reference))) return [];

  const place = `${draft.file}:${lines.reference}`;
  const name = draft.get([...at, "reference"]);
  if (typeof name === "string") requireUnshared(expect, suite, `${place}: ${name}`);
  const holder = typeof name === "string" ? new Draft(resolve(dirname(draft.path), name)) : draft;
  const within = holder === draft ? [...at, "reference"] : [];
  const messages = reviseReference(
    holder.get(within) ?? [],
    expect,
    turn.steps,
    { ...revising, origins: holder.origins },
    place,
  );
  requireSome(
    "reference",
    Array.isArray(messages) && messages.length === 0 ? 0 : readReference(messages).filter(isToolCall).length,
  );
  holder.set(within, messages);
  return holder === draft ? [] : [holder];
}

/** The loader reads each file once, so those who name the same one hold the same list. */
function requireUnshared(expect: Expect, { fixtures }: Suite, what: string): void {
  const shares = (other?: Expect): boolean => other !== expect && other?.reference === expect.reference;
  const user = fixtures.find(({ scenario }) => [scenario, ...scenario.turns].some((part) => shares(part.expect)));
  if (user)
    throw new UserError(`${what} is also a reference of "${user.id}". Give this one a copy, or edit it by hand.`);
}

/** The fixture as `run` would load it after these edits. */
function readBack(fixture: Fixture, draft: Draft, edits: readonly Edit[], { suite }: Session): Fixture {
  const references = new ReferenceFiles();
  for (const { path, file, after } of edits) {
    if (path !== draft.path) references.assume(path, readReference(parseYaml(after, file, [])?.value ?? null));
  }
  const { writes, trials } = suite.config;
  const context = { file: draft.file, dir: dirname(draft.path), defaultId: fixture.id, references, writes, trials };
  const text = edits.find(({ path }) => path === draft.path)?.after ?? draft.text;
  try {
    const found = parseFixtureFile(text, {
      ...context,
      defaults: suite.config.defaults,
      judge: judgeRole(suite.config),
      rules: suite.config.rules?.map(({ name }) => name),
    });
    const same = found.find(({ id }) => id === fixture.id);
    // No edit touches the world, which also has keys of the config.
    if (same) return { ...same, scenario: { ...same.scenario, world: fixture.scenario.world } };
    throw new UserError(`${draft.file} no longer holds it. Run the command again.`);
  } catch (error) {
    if (error instanceof UserError && edits.length > 0) error.message = `Once rewritten: ${error.message}`;
    throw error;
  }
}
