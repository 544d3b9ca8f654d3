// A guard that cannot work is an error. Forbidding a tool that nobody calls is fine, so a name must be unseen, and a
// real one must be there that it was evidently meant for.
import { isMatcher } from "../model/pattern.js";
import type { FixtureRun, Run } from "../model/run.js";
import { meantBy } from "../model/slips.js";
import { type Call, isNamed } from "../model/trajectory.js";
import { isObject, type Json } from "../util/json.js";
import { groupBy } from "../util/lists.js";
import { memo } from "../util/memo.js";
import { type Prose, plainText, prose } from "../util/prose.js";
import { nameMatches, plural } from "../util/text.js";
import { type Guard, guardsOf } from "./guards.js";
import { callsOf, hasMatch, type Names, namesIn, trialsOf } from "./sightings.js";
import { successorFinder } from "./vanished-tools.js";

const MAX_ERRORS = 10;

/** The keys that occur in some values, by the path of the object that holds them. */
type Keys = Map<string, Set<string>>;
type Finder = (guard: Guard) => Prose | undefined;

/** One error for each mistake, however many fixtures repeat it. */
export function findIdleGuards(head: Run, base: Run | undefined): Prose[] {
  // A name that only the base has may be one that this change does away with, so nothing is a slip for it.
  const real = namesIn(trialsOf(head.fixtures));
  const guards = guardsOf(head, real);
  if (guards.length === 0) return [];
  const finders = [nameFinder(head, base, real), keyFinder(head.fixtures, base?.fixtures ?? [])];
  if (base) finders.push(successorFinder(head, base));
  const found = guards.flatMap((guard) => {
    const problem = finders.reduce<Prose | undefined>((first, find) => first ?? find(guard), undefined);
    return problem ? [{ guard, problem }] : [];
  });
  const errors = [...groupBy(found, ({ problem }) => plainText(problem)).values()].map((alike) => {
    const { guard, problem } = alike[0] as (typeof found)[number];
    const others = new Set(alike.map((each) => each.guard.place())).size - 1;
    const more = others === 0 ? [] : [` (and ${plural(others, "more place")})`];
    return prose`${guard.place()}${more}: ${problem} If it is meant as written, ${guard.ifMeant()}.`;
  });
  if (errors.length <= MAX_ERRORS) return errors;
  return [...errors.slice(0, MAX_ERRORS), [`${plural(errors.length - MAX_ERRORS, "more name")} cannot work either.`]];
}

function nameFinder(head: Run, base: Run | undefined, real: Names): Finder {
  const known = base ? namesIn(trialsOf([...head.fixtures, ...base.fixtures])) : real;
  const elsewhere = new Set(head.expectedElsewhere);
  const guesses = new Map<string, string | undefined>();
  return ({ entry: { kind, name }, list, label, anyKind }) => {
    const meant = memo(guesses, `${anyKind ?? kind} ${name}`, () => {
      const kinds = anyKind ? (["tool", "model"] as const) : [kind];
      if (hasMatch(name, elsewhere) || kinds.some((each) => hasMatch(name, known[each]))) return undefined;
      if (kind === "tool" && real.model.has(name)) return name;
      return meantBy(
        name,
        kinds.flatMap((each) => [...real[each]]),
      );
    });
    if (meant === undefined) return undefined;
    if (meant === name) {
      return prose`${label} names the tool ${name}, but that is a model. An entry for it is ${`{ model: ${name} }`}.`;
    }
    // A list may hold several spellings on purpose.
    if (list.some((other) => other.args === undefined && nameMatches(other.name, meant))) return undefined;
    return prose`${label} names ${name}, which no trial used, so it has no effect on ${meant}. Correct the name.`;
  };
}

function keyFinder(head: readonly FixtureRun[], base: readonly FixtureRun[]): Finder {
  let sides: Call[][] | undefined;
  const sent = new Map<string, Keys[]>();
  return ({ entry, list, label, watches }) => {
    if (!watches || entry.args === undefined) return undefined;
    sides ??= [head, base].map((fixtures) => trialsOf(fixtures).flatMap(callsOf));
    const { kind, name } = entry;
    const keysOf = (calls: Call[]): Keys => keysIn(calls.filter((call) => call.kind === kind && isNamed(call, name)));
    const [now, before] = memo(sent, `${kind} ${name}`, () => (sides as Call[][]).map(keysOf));
    const listed = keysIn(list.filter((other) => other.name === name));
    for (const [path, keys] of keysIn([entry])) {
      const real = now?.get(path) ?? new Set();
      const old = before?.get(path) ?? new Set();
      for (const key of keys) {
        const meant = real.has(key) ? undefined : meantBy(key, real);
        // Where the base sent both, they are two arguments. Where it sent only this one, it has been renamed.
        if (meant === undefined || listed.get(path)?.has(meant) || (old.has(key) && old.has(meant))) continue;
        return prose`${label} looks for the argument ${path + key} of ${name}, which no call had, so it has no effect on ${path + meant}. Correct the key.`;
      }
    }
    return undefined;
  };
}

/** Lists and matchers add nothing to a path. */
function keysIn(calls: readonly { args?: Json }[]): Keys {
  const keys: Keys = new Map();
  const visit = (value: Json | undefined, path: string): void => {
    if (Array.isArray(value)) for (const item of value) visit(item, path);
    else if (isMatcher(value)) visit(Object.values(value), path);
    else if (isObject(value)) {
      for (const [key, item] of Object.entries(value)) {
        memo(keys, path, () => new Set()).add(key.normalize("NFC"));
        visit(item, `${path}${key.normalize("NFC")}.`);
      }
    }
  };
  for (const { args } of calls) visit(args, "");
  return keys;
}
