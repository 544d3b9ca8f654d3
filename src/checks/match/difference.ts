import type { ArgsMode } from "../../model/fixture.js";
import { isObject, type Json, own, stringifyJson } from "../../util/json.js";
import { type Prose, prose } from "../../util/prose.js";
import { clip, codePointOf, HIDDEN_CHARACTER } from "../../util/text.js";

const SHOWN_LENGTH = 120;

export interface ValueRules {
  /** `superset`: objects may have more fields than the pattern. `subset`: fewer. Lists go by position and length. */
  mode: Exclude<ArgsMode, "ignore">;
  /** The pattern holds no matchers, whatever its keys. */
  literal?: boolean;
  /** What the value used to be, for `$added`, `$removed` and `$changed`. */
  before?: Json;
  /** `$not` fails on a value that its `$contains` or `$regex` cannot search, where it would hold whatever the value says. */
  searchable?: boolean;
  /** Values that cannot be compared, such as times with and without an offset, fit. For guards, so that doubt never passes. */
  doubtFits?: boolean;
  /** Called when one of those is about to count items. It throws if `before` is not known. */
  requireBefore?(matcher: string): void;
}

/** Where a value first departs from a pattern. */
export interface Difference {
  path: (string | number)[];
  expected: Prose;
  actual: Prose;
  /** `expected` and `actual` are clauses: "to gain `1`" and "nothing was added". */
  clauses?: true;
}

/** "expected `rooms[0].id` to be `1`, got `2`". `root` names the value itself; without it, paths begin at their first field. */
export function describeDifference({ path, expected, actual, clauses }: Difference, root = ""): Prose {
  const place = path.reduce<string>((text, key) => {
    if (typeof key === "string" && key.startsWith("id=")) return `${text}[${key}]`;
    if (typeof key === "number" || !/^[\p{L}\p{N}_$.-]+$/u.test(key)) return `${text}[${stringifyJson(key)}]`;
    return text === "" ? key : `${text}.${key}`;
  }, root);
  if (clauses) return prose`expected ${place === "" ? ["it"] : clip(place, SHOWN_LENGTH)} ${expected}, but ${actual}`;
  if (place === "") return prose`expected ${expected}, got ${actual}`;
  return prose`expected ${clip(place, SHOWN_LENGTH)} to be ${expected}, got ${actual}`;
}

export function show(value: Json | undefined): Prose {
  return value === undefined ? ["nothing"] : prose`${clip(stringifyJson(value), SHOWN_LENGTH)}`;
}

export function unequal(expected: Json | undefined, actual: Json | undefined): Difference {
  if (typeof expected === "string" && typeof actual === "string") {
    let same = 0;
    while (same < expected.length && expected[same] === actual[same]) same++;
    // Two long texts would look alike once clipped, so both are shown from near the point where they part.
    const from = (text: string): string => `…${text.slice(same - 20).replace(/^[\udc00-\udfff]/, "")}`;
    const shown = (text: string): Prose => {
      const value = show(same > SHOWN_LENGTH - 20 ? from(text) : text);
      const parting = text.charAt(same);
      return HIDDEN_CHARACTER.test(parting)
        ? prose`${value} (with the hidden character ${[codePointOf(parting)]})`
        : value;
    };
    return { path: [], expected: shown(expected), actual: shown(actual) };
  }
  return { path: [], expected: expected === undefined ? ["absent"] : show(expected), actual: show(actual) };
}

export function inDoubt(expected: Json, actual: Json | undefined): Difference {
  const remedy =
    "which cannot be compared with it: write both as numbers, or as ISO times with an offset or both without";
  return { path: [], expected: show(expected), actual: prose`${show(actual)}, ${[remedy]}` };
}

export function within(key: string | number, difference: Difference): Difference {
  return { ...difference, path: [key, ...difference.path] };
}

/** A list's item or an object's field. Keys compare in NFC, like all text. */
export function childOf(value: Json | undefined, key: string | number): Json | undefined {
  if (Array.isArray(value)) return /^\d+$/.test(String(key)) ? value[Number(key)] : undefined;
  if (!isObject(value) || typeof key === "number") return undefined;
  if (Object.hasOwn(value, key) || /^[ -~]*$/.test(key)) return own(value, key);
  const normal = key.normalize("NFC");
  return Object.entries(value).find(([other]) => other.normalize("NFC") === normal)?.[1];
}
