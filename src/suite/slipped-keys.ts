// A fixture's own key, indented too far, becomes data for the agent, and what it asked for is never checked.
import { isMap, isScalar, isSeq, type Pair, type YAMLMap } from "yaml";
import { CHECKS } from "../checks/list.js";
import { quote } from "../util/place.js";

const HOLDERS = ["input", "state", "mocks"];
const CHECK_KEYS: readonly string[] = CHECKS.map(({ key }) => key);
const KEY_IN_TEXT = new RegExp(
  `^ *(?:(expect):\\s+\\{? *(?:${CHECK_KEYS.join("|")}|match)|(mocks):\\s+\\{? *\\S+:\\s+\\{? *(?:result|error|sequence|cases)):`,
  "m",
);

type Shape = (value: unknown) => boolean;

/** No data looks like these by chance, however deep. */
const UNMISTAKABLE = new Map<string, Shape>([
  ["expect", (value) => hasKey(value, CHECK_KEYS)],
  [
    "mocks",
    (value) => isMap(value) && value.items.some((mock) => hasKey(mock.value, ["result", "error", "sequence", "cases"])),
  ],
]);
/** These are suspect only where a slip would leave them: after the data's own fields, in a block, and missing above. */
const SUSPECT = new Map<string, Shape>([
  ["never", (value) => isSeq(value) && value.items.length > 0],
  ["now", (value) => isScalar(value) && /^\d{4}-\d\d-\d\d/.test(String(value.value))],
  ["state", isMap],
  ["minPassRate", (value) => isScalar(value) && typeof value.value === "number"],
  ["trials", (value) => isScalar(value) && typeof value.value === "bigint"],
]);

export interface Slip {
  offset: number;
  message: string;
}

/** The slips in a map that may be a fixture or a turn. In JSON every key is quoted, so there the key must be missing above. */
export function findSlips(block: YAMLMap, isJson: boolean): Slip[] {
  if (!hasKey(block, ["input", "turns"]) && !hasKey(block.get("user"), ["goal"])) return [];
  const isMissing = (key: string): boolean => !hasKey(key === "never" ? block.get("expect") : block, [key]);
  return HOLDERS.flatMap((holder) => {
    const data = block.get(holder, true) as unknown;
    if (isScalar(data)) {
      const [, expect, mocks] = (data.type?.startsWith("QUOTE") ? null : KEY_IN_TEXT.exec(String(data.value))) ?? [];
      const key = expect ?? mocks;
      if (key === undefined) return [];
      const message = `${quote(key)} is indented into the text of ${quote(holder)}, so it has no effect. Move it out, or put the text in quotes if it is meant.`;
      return [{ offset: data.range?.[0] ?? 0, message }];
    }
    const pairs = [...unmistakableIn(data), ...(holder === "mocks" ? [] : suspectIn(data, isMissing))];
    return pairs.flatMap((pair) => {
      const key = nameOf(pair);
      if (!isScalar(pair.key) || (isJson ? !isMissing(key) : pair.key.type !== "PLAIN")) return [];
      const home = key === "never" ? 'under "expect"' : `beside ${quote(holder)}`;
      const toStay = isJson ? `give the fixture its own ${quote(key)} too` : `write the key in quotes: "${key}":`;
      const message = `${quote(key)} is inside ${quote(holder)}, so it is only data for the agent. Move it ${home}. If it is data, ${toStay}`;
      return [{ offset: pair.key.range?.[0] ?? 0, message: isJson ? `${message}.` : message }];
    });
  });
}

function unmistakableIn(data: unknown): Pair[] {
  if (isSeq(data)) return data.items.flatMap(unmistakableIn);
  if (!isMap(data)) return [];
  return data.items.flatMap((pair) =>
    UNMISTAKABLE.get(nameOf(pair))?.(pair.value) ? pair : unmistakableIn(pair.value),
  );
}

function suspectIn(data: unknown, isMissing: (key: string) => boolean): Pair[] {
  if (!isMap(data) || data.flow) return [];
  const fits = (pair: Pair, shapes: Map<string, Shape>): boolean => shapes.get(nameOf(pair))?.(pair.value) === true;
  const lastOwn = data.items.findLastIndex((pair) => !fits(pair, SUSPECT) && !fits(pair, UNMISTAKABLE));
  return data.items.slice(Math.max(1, lastOwn + 1)).filter((pair) => fits(pair, SUSPECT) && isMissing(nameOf(pair)));
}

function hasKey(node: unknown, keys: readonly string[]): boolean {
  return isMap(node) && node.items.some((pair) => keys.includes(nameOf(pair)));
}

function nameOf({ key }: Pair): string {
  return isScalar(key) ? String(key.value) : "";
}
