import type { MatcherName, Pattern } from "../../model/fixture.js";
import { canonicalJson, isObject, type Json, type JsonObject } from "../../util/json.js";
import { memo } from "../../util/memo.js";
import { joinProse, type Prose, prose } from "../../util/prose.js";
import { plural } from "../../util/text.js";
import { CannotEvaluate } from "../check.js";
import { CHANGE_MATCHERS, type ChangeMatcher, changesOf, type Item, idOf, labelOf, listed } from "./changes.js";
import type { Lookup } from "./column.js";
import { childOf, type Difference, inDoubt, show, unequal, type ValueRules, within } from "./difference.js";
import { indexByLeaves } from "./leaves.js";
import { isNumber, isWithin } from "./meaning.js";
import { type Candidates, pairUp } from "./pairing.js";
import { hasMatch, hasPart } from "./search.js";
import { FEW_ITEMS, shortlister } from "./shortlist.js";

interface MatcherInput {
  operand: Json;
  /** The whole map of matchers that this one stands in. */
  matcher: JsonObject;
  actual: Json | undefined;
  rules: ValueRules;
  compare(pattern: Pattern, actual: Json | undefined, rules: ValueRules): Difference | undefined;
}

/** Whether the matcher holds; or in place of `false`, a difference that says more than the matcher and the value would. */
type Outcome = boolean | Difference;

interface Wording {
  verb: string;
  none: string;
  some: string;
}

const SHOWN_VALUES = 5;
const UNTOUCHED: ValueRules = { mode: "exact", literal: true };
const HELD: Wording = { verb: "hold", none: "it is empty", some: "it holds" };
const CHANGE_WORDS: Record<ChangeMatcher, Wording> = {
  $added: { verb: "gain", none: "nothing was added", some: "it gained" },
  $removed: { verb: "lose", none: "nothing was removed", some: "it lost" },
  $changed: { verb: "have changed", none: "no item changed", some: "it changed" },
};

export const MATCHER_TESTS: Record<MatcherName, (input: MatcherInput) => Outcome> = {
  $regex: ({ operand, actual }) =>
    typeof operand === "string" && typeof actual === "string" && hasMatch(actual, operand),
  $contains: ({ operand, actual, rules, compare }) => {
    if (Array.isArray(actual)) return actual.some((item) => !compare(operand, item, forItems(rules)));
    const isText = typeof operand === "string" || isNumber(operand);
    return isText && typeof actual === "string" && hasPart(actual, String(operand));
  },
  $oneOf: ({ operand, actual, rules, compare }) =>
    Array.isArray(operand) && operand.some((option) => !compare(option, actual, rules)),
  $gte: (input) => meetsBound("$gte", input),
  $lte: (input) => meetsBound("$lte", input),
  $from: ({ operand, actual, compare }) =>
    earlierValues(operand).some((value) => !compare(value, actual, UNTOUCHED) || isSameNumeral(value, actual)) ||
    differs(describeEarlier(operand), show(actual)),
  $seen: ({ operand, actual }) =>
    (Array.isArray(operand) ? operand : refuseLookingBack("$seen")).includes(actual ?? null) ||
    differs(["text from an earlier user message or tool result"], show(actual)),
  $any: ({ operand, actual }) => (actual !== undefined) === (operand !== false),
  $absent: ({ operand, actual }) => (actual === undefined) === (operand !== false),
  $length: ({ operand, actual, compare }) => {
    const items = typeof actual === "string" ? [...actual.normalize("NFC")] : actual;
    if (!Array.isArray(items)) return false;
    if (!compare(operand, items.length, { mode: "exact" })) return true;
    return differs(prose`of length ${show(operand)}`, prose`length ${items.length}: ${show(actual)}`);
  },
  $unordered: (input) =>
    Array.isArray(input.actual) &&
    sameItems(
      input,
      input.actual.map((value, key) => ({ key, value })),
      HELD,
    ),
  $not: ({ operand, actual, rules, compare }) => {
    if (rules.searchable && cannotSearch(operand, actual)) {
      return departs(prose`to be text that ${show(operand)} can search`, prose`it is ${show(actual)}`);
    }
    const inner = { ...rules, searchable: false };
    if (compare(operand, actual, { ...inner, doubtFits: !rules.doubtFits })) return true;
    const isDoubt = !rules.doubtFits && compare(operand, actual, inner) !== undefined;
    return isDoubt && inDoubt({ $not: operand }, actual);
  },
  $literal: ({ operand, actual, rules, compare }) =>
    compare(operand, actual, { ...UNTOUCHED, doubtFits: rules.doubtFits }) ?? true,
  $added: (input) => changedAsListed("$added", input),
  $removed: (input) => changedAsListed("$removed", input),
  $changed: (input) => changedAsListed("$changed", input),
};

function meetsBound(side: "$gte" | "$lte", { operand, actual, rules }: MatcherInput): Outcome {
  if (isObject(operand)) {
    // A result in text may well quote its amounts.
    const fits = (bound: Json): boolean =>
      isWithin(actual, side, isNumber(actual) && /^-?\d+(\.\d+)?$/.test(String(bound)) ? Number(bound) : bound) ===
      true;
    const words = [side === "$lte" ? "at most" : "at least"];
    return (
      earlierValues(operand.$from ?? null).some(fits) ||
      differs(prose`${words} ${describeEarlier(operand.$from ?? null)}`, show(actual))
    );
  }
  return isWithin(actual, side, operand) ?? (rules.doubtFits || inDoubt({ [side]: operand }, actual));
}

/** The values that flow.ts has put in the place of a `$from`'s path. */
function earlierValues(operand: Json): Json[] {
  return isObject(operand) && Array.isArray(operand.values) ? operand.values : refuseLookingBack("$from");
}

function refuseLookingBack(matcher: string): never {
  throw new CannotEvaluate(
    prose`${matcher} works only in a call's ${"args"}, in ${"output"} and in ${"state"}. Move it there.`,
  );
}

/** An id that a result has as a number may be passed on as text. */
function isSameNumeral(earlier: Json, actual: Json | undefined): boolean {
  return (
    (isNumber(earlier) || isNumber(actual)) &&
    typeof earlier !== "object" &&
    typeof actual !== "object" &&
    String(earlier) === String(actual)
  );
}

function describeEarlier(operand: Json): Prose {
  const values = earlierValues(operand);
  const source = String(childOf(operand, "source"));
  if (values.length === 0) return prose`${source} (of which there was none before)`;
  const more = values.length > SHOWN_VALUES ? [`, and ${values.length - SHOWN_VALUES} more`] : [];
  return prose`${source} (${joinProse(values.slice(-SHOWN_VALUES).map(show), " or ")}${more})`;
}

/** An item that is found by search has no value from before. */
function forItems({ before: _before, searchable: _searchable, ...rules }: ValueRules): ValueRules {
  return rules;
}

function differs(expected: Prose, actual: Prose): Difference {
  return { path: [], expected, actual };
}

function departs(expected: Prose, actual: Prose): Difference {
  return { path: [], expected, actual, clauses: true };
}

function cannotSearch(pattern: Json, actual: Json | undefined): boolean {
  if (!isObject(pattern)) return false;
  if (pattern.$regex !== undefined) return isObject(actual) || Array.isArray(actual);
  return pattern.$contains !== undefined && isObject(actual);
}

/** For each pattern, the position of the item that it takes. Each item is taken once at most. */
export function pairItems(
  patterns: Json[],
  entries: Item[],
  { rules, compare }: Pick<MatcherInput, "rules" | "compare">,
): (number | undefined)[] {
  const valueAt = (item: number): Json | undefined => entries[item]?.value;
  const narrow = indexByLeaves([...entries.keys()], valueAt, rules);
  const lookUp = shortlister([...entries.keys()], valueAt, rules);
  const shared = new Map<string, Candidates>();
  const lookups = new Map<Candidates, Lookup>();
  const expectations = patterns.map((pattern) =>
    memo(shared, canonicalJson(pattern), () => {
      const candidates: Candidates = {
        items: narrow(pattern),
        fits: (item) => !compare(pattern, valueAt(item), { ...rules, before: entries[item]?.before }),
      };
      if (candidates.items.length > FEW_ITEMS) lookups.set(candidates, lookUp(pattern));
      return candidates;
    }),
  );
  for (const [candidates, lookup] of lookups) candidates.shortlist = lookup();
  return pairUp(expectations);
}

/** The operand's patterns pair one to one with `entries`. */
function sameItems(input: MatcherInput, entries: Item[], words: Wording): Outcome {
  const { operand, compare } = input;
  if (!Array.isArray(operand)) return false;
  const rules = forItems(input.rules);
  const pairs = pairItems(operand, entries, { rules, compare });
  const paired = new Set(pairs);
  const missing = operand[pairs.indexOf(undefined)];
  const spare = entries.find((_, item) => !paired.has(item));
  const { verb, none, some } = words;
  if (spare === undefined) {
    if (missing === undefined) return true;
    if (entries.length === 0) return departs(prose`to ${[verb]} ${show(missing)}`, [none]);
    return departs(
      prose`to ${[verb]} ${[plural(operand.length, "item")]}`,
      prose`${[some]} only ${entries.length}, and lacks ${show(missing)}`,
    );
  }
  const { key, value: item, before } = spare;
  const difference = missing === undefined ? undefined : compare(missing, item, { ...rules, before });
  if (difference) return within(key, difference);
  if (operand.length === 0) return departs([`to ${verb} nothing`], prose`${[some]} ${show(item)}`);
  return departs(
    [`to ${verb} ${plural(operand.length, "item")}`],
    prose`${[some]} ${entries.length}, with the unexpected ${show(item)}`,
  );
}

/** Holds a list or map to one of the three matchers, and to having no change of a kind that none beside it lists. */
function changedAsListed(name: ChangeMatcher, input: MatcherInput): Outcome {
  const { actual, matcher, rules } = input;
  const { before } = rules;
  const hasItems = typeof actual === "object" && Object.keys(actual ?? {}).length > 0;
  if (hasItems || name !== "$added") rules.requireBefore?.(name);
  const changes = changesOf(before, actual);
  if (changes === undefined) {
    const kind = Array.isArray(before) ? "still a list" : isObject(before) ? "still a map" : "a list or a map";
    return differs([kind], show(actual));
  }
  for (const kind of CHANGE_MATCHERS.filter((kind) => kind === name || matcher[kind] === undefined)) {
    const operand = listed(matcher, kind);
    const items = changes[kind];
    if (kind !== "$added" && operand.length === 0 && items[0]) return notKept(items[0], input);
    const named = kind === "$added" ? items : items.map((item) => ({ ...item, key: labelOf(item) }));
    const outcome = sameItems({ ...input, operand }, named, CHANGE_WORDS[kind]);
    if (outcome !== true) return outcome;
  }
  return true;
}

/** For an item that was removed or changed where none should be. */
function notKept(item: Item, { compare }: MatcherInput): Difference {
  const { key, value, before } = item;
  if (before === undefined && typeof key === "number") {
    const fate = idOf(value) === undefined ? "changed or removed" : "removed";
    return departs(prose`to keep ${show(value)}`, [`that item was ${fate}`]);
  }
  const change =
    before === undefined ? unequal(value, undefined) : (compare(before, value, UNTOUCHED) ?? unequal(before, value));
  return within(labelOf(item), { ...change, expected: prose`${change.expected} as before` });
}
