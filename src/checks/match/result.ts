import type { Pattern } from "../../model/fixture.js";
import { isMatcher } from "../../model/pattern.js";
import { type Json, stringifyJson, tryParseJson } from "../../util/json.js";
import type { Past } from "../past.js";
import type { Difference } from "./difference.js";
import { findDifferenceAfter } from "./flow.js";
import { inTermsOf } from "./numerals.js";

/** One framework records a result as a value, and the next as its JSON text. A pattern means the same for both. */
export function findResultDifference(
  pattern: Pattern,
  result: Json,
  past?: Past,
  doubtFits = false,
): Difference | undefined {
  const parsed = typeof result === "string" ? tryParseJson(result) : result;
  const value = parsed === undefined ? result : parsed;
  const asText = typeof result === "string" ? result : stringifyJson(result);
  const compared = readsText(pattern) && typeof value !== "string" ? asText : value;
  const rules = { mode: "superset", doubtFits, searchable: !doubtFits } as const;
  return findDifferenceAfter(past, pattern, doubtFits ? inTermsOf(pattern, compared) : compared, rules);
}

function readsText(pattern: Pattern | undefined): boolean {
  if (!isMatcher(pattern)) return typeof pattern === "string";
  const { $regex, $contains, $not, $oneOf } = pattern;
  const inner = [$regex, $not, ...(Array.isArray($oneOf) ? $oneOf : [])];
  return typeof $contains === "string" || inner.some(readsText);
}
