// A fixture's own key, indented too far, becomes data for the agent, and what it asked for is never checked.
import { CHECKS } from "../checks/list.js";
import { quote } from "../util/place.js";
import { isQuoted, type MapNode, type Pair, type YamlNode } from "./yaml-tree.js";

const HOLDERS = ["input", "state", "mocks"];
const CHECK_KEYS: readonly string[] = CHECKS.map(({ key }) => key);
const KEY_IN_TEXT = new RegExp(
  `^ *(?:(expect):\\s+\\{? *(?:${CHECK_KEYS.join("|")}|match)|(mocks):\\s+\\{? *\\S+:\\s+\\{? *(?:result|error|sequence|cases)):`,
  "m",
);

const FRACTION = /[.e]/i;

type Data = YamlNode | null | undefined;
type Shape = (value: Data) => boolean;

/** No data looks like these by chance, however deep. */
const UNMISTAKABLE = new Map<string, Shape>([
  ["expect", (value) => hasKey(value, CHECK_KEYS)],
  [
    "mocks",
    (value) =>
      value?.kind === "map" && value.pairs.some((mock) => hasKey(mock.value, ["result", "error", "sequence", "cases"])),
  ],
]);
/** These are suspect only where a slip would leave them: after the data's own fields, in a block, and missing above. */
const SUSPECT = new Map<string, Shape>([
  ["never", (value) => value?.kind === "list" && value.items.length > 0],
  ["now", (value) => value?.kind === "scalar" && /^\d{4}-\d\d-\d\d/.test(String(value.value))],
  ["state", (value) => value?.kind === "map"],
  [
    "minPassRate",
    (value) => value?.kind === "scalar" && typeof value.value === "number" && FRACTION.test(value.source),
  ],
  ["trials", (value) => value?.kind === "scalar" && Number.isInteger(value.value) && !FRACTION.test(value.source)],
]);

export interface Slip {
  offset: number;
  message: string;
}

/** The slips in a map that may be a fixture or a turn. In JSON every key is quoted, so there the key must be missing above. */
export function findSlips(block: MapNode, isJson: boolean): Slip[] {
  if (!hasKey(block, ["input", "turns"]) && !hasKey(fieldIn(block, "user"), ["goal"])) return [];
  const isMissing = (key: string): boolean => !hasKey(key === "never" ? fieldIn(block, "expect") : block, [key]);
  return HOLDERS.flatMap((holder) => {
    const data = fieldIn(block, holder);
    if (data === undefined) return [];
    if (data?.kind === "scalar") {
      const [, expect, mocks] = (isQuoted(data) ? null : KEY_IN_TEXT.exec(String(data.value))) ?? [];
      const key = expect ?? mocks;
      if (key === undefined) return [];
      const message = `${quote(key)} is indented into the text of ${quote(holder)}, so it has no effect. Move it out, or put the text in quotes if it is meant.`;
      return [{ offset: data.offset, message }];
    }
    const pairs = [...unmistakableIn(data), ...(holder === "mocks" ? [] : suspectIn(data, isMissing))];
    return pairs.flatMap((pair) => {
      const key = nameOf(pair);
      if (pair.key.kind !== "scalar" || (isJson ? !isMissing(key) : pair.key.style !== "plain")) return [];
      const home = key === "never" ? 'under "expect"' : `beside ${quote(holder)}`;
      const toStay = isJson ? `give the fixture its own ${quote(key)} too` : `write the key in quotes: "${key}":`;
      const message = `${quote(key)} is inside ${quote(holder)}, so it is only data for the agent. Move it ${home}. If it is data, ${toStay}`;
      return [{ offset: pair.key.offset, message: isJson ? `${message}.` : message }];
    });
  });
}

function unmistakableIn(data: Data): Pair[] {
  if (data?.kind === "list") return data.items.flatMap(unmistakableIn);
  if (data?.kind !== "map") return [];
  return data.pairs.flatMap((pair) =>
    UNMISTAKABLE.get(nameOf(pair))?.(pair.value) ? pair : unmistakableIn(pair.value),
  );
}

function suspectIn(data: Data, isMissing: (key: string) => boolean): Pair[] {
  if (data?.kind !== "map" || data.isFlow) return [];
  const fits = (pair: Pair, shapes: Map<string, Shape>): boolean => shapes.get(nameOf(pair))?.(pair.value) === true;
  const lastOwn = data.pairs.findLastIndex((pair) => !fits(pair, SUSPECT) && !fits(pair, UNMISTAKABLE));
  return data.pairs.slice(Math.max(1, lastOwn + 1)).filter((pair) => fits(pair, SUSPECT) && isMissing(nameOf(pair)));
}

function hasKey(node: Data, keys: readonly string[]): boolean {
  return node?.kind === "map" && node.pairs.some((pair) => keys.includes(nameOf(pair)));
}

function fieldIn(map: MapNode, key: string): Data {
  return map.pairs.find((pair) => nameOf(pair) === key)?.value;
}

function nameOf({ key }: Pair): string {
  return key.kind === "scalar" ? String(key.value) : "";
}
