import { type CallRules, findMismatch, hasName, type NumberedCall } from "../../checks/match/call.js";
import type { CallPattern } from "../../model/fixture.js";
import { precedes, succeeded } from "../../model/trajectory.js";
import { snakeCase } from "../../privacy/redact.js";
import { isObject, type Json } from "../../util/json.js";
import { renderInline } from "../render.js";
import { giveUp, mendEntry, type Revising, succeed } from "./calls.js";
import { closest, renamedTo } from "./plan.js";

const RULES: CallRules = { argsMatch: "superset" };

/** One list of `before`. */
export interface Chain {
  /** As it stands in the file. */
  written: Json[];
  entries: readonly CallPattern[];
}

/** The chain with each renamed tool under its new name. It asks for all that it did, so it needs no `--loosen`. */
export function followRenames({ written, entries }: Chain, calls: readonly NumberedCall[], revising: Revising): Json[] {
  const followed = entries.map((entry, at) => {
    const old = written[at] as Json;
    const call = successorOf(entry, entries, calls, revising);
    // Another tool in the same place, such as `log` for `verify_user`, is no new name for it.
    if (!call || !(renamedTo(entry, [call]) || sharesWord(entry.name, call.name))) return old;
    const name = succeed(entry, call, revising);
    return isObject(old) ? { ...old, [entry.kind]: name } : name;
  });
  return followed.every((entry, at) => entry === written[at]) ? written : followed;
}

/** The chain in the order of these calls, without what is no longer called. Nothing, if no order is left. */
export function followPath(chain: Chain, calls: readonly NumberedCall[], revising: Revising): Json[] | undefined {
  const { written, entries } = chain;
  const spare = new Set(calls);
  const slots = entries.flatMap((entry, from) => {
    const call =
      [...spare].find((made) => !findMismatch(entry, made, RULES)) ??
      closest(entry, spare, RULES) ??
      successorOf(entry, entries, calls, revising);
    return call && spare.delete(call) ? [{ from, call }] : [];
  });
  const ordered: typeof slots = [];
  for (const slot of slots.toSorted((a, b) => a.call.start - b.call.start)) {
    const last = ordered.at(-1);
    if (!last || precedes(last.call, slot.call)) ordered.push(slot);
  }
  if (ordered.length < 2) {
    giveUp("before", written, revising);
    return undefined;
  }
  const revised = ordered.map(({ from, call }) =>
    mendEntry(written[from] as Json, entries[from] as CallPattern, call, RULES, revising),
  );
  revising.review.requireWholePath();
  revising.notes.add(`"before" expects ${renderInline(revised)} in place of ${renderInline(written)}.`);
  revising.origins.set(
    revised,
    ordered.map(({ from }) => from),
  );
  return revised;
}

/** For an entry whose tool is not called at all: what `calls` took in its place, or a tool of nearly that name. */
function successorOf(
  entry: CallPattern,
  chain: readonly CallPattern[],
  calls: readonly NumberedCall[],
  { successors }: Revising,
): NumberedCall | undefined {
  if (calls.some((call) => hasName(entry, call, RULES))) return undefined;
  const others = calls.filter((call) => !chain.some((other) => hasName(other, call, RULES)));
  const step = successors.get(entry.name)?.step;
  return others.find((call) => call.step === step) ?? renamedTo(entry, others.filter(succeeded));
}

function sharesWord(name: string, other: string): boolean {
  const [words, others] = [name, other].map((text) => snakeCase(text).split(/[_.-]+/));
  return Boolean(words?.some((word) => others?.includes(word)));
}
