import { diffArrays } from "diff";
import { REDACTED } from "../../../privacy/redact.js";
import { asList, asText, at, toText } from "../../../trace/fields.js";
import { isObject, type Json, own } from "../../../util/json.js";
import { type Prose, prose } from "../../../util/prose.js";
import { clip, plural } from "../../../util/text.js";
import { MARK } from "./marks.js";

type Value = Json | undefined;
/** Is told what stands where the recording has a mark, if anything. */
type OnMark = (mark: string, sent: string | undefined) => void;

const CONTEXT = 30;
const EXCERPT = 160;
const MAX_EDITS = 200;

/** Equal, whatever the order of keys. A redacted secret stands for any other, or for none, as on a fork. */
export function fits(recorded: Value, sent: Value, onMark?: OnMark): boolean {
  if (typeof recorded === "string" && typeof sent === "string")
    return recorded === sent || textFits(recorded, sent, onMark);
  if (Array.isArray(recorded) && Array.isArray(sent)) {
    return recorded.length === sent.length && recorded.every((item, index) => fits(item, sent[index], onMark));
  }
  if (isObject(recorded) && isObject(sent)) {
    return keysOf(recorded, sent).every((key) => fits(own(recorded, key), own(sent, key), onMark));
  }
  if (typeof recorded !== "string" || recorded.match(MARK)?.[0] !== recorded) return recorded === sent;
  if ((sent ?? null) !== null) return false;
  onMark?.(recorded, undefined);
  return true;
}

function textFits(recorded: string, sent: string, onMark?: OnMark): boolean {
  const [first = "", ...pieces] = recorded.split(MARK);
  if (pieces.length === 0 || !sent.startsWith(first)) return false;
  const marks = recorded.match(MARK) ?? [];
  let position = first.length;
  return pieces.every((piece, index) => {
    const found = index === pieces.length - 1 ? sent.length - piece.length : sent.indexOf(piece, position);
    // One word at most, so that a change beside the secret still shows.
    if (found < position || !sent.startsWith(piece, found) || /[\s"]/.test(sent.slice(position, found))) return false;
    onMark?.(marks[index] ?? "", sent.slice(position, found));
    position = found + piece.length;
    return true;
  });
}

/** Each place where a request departs from the recorded one, as a clause. */
export function differences(recorded: Value, sent: Value, path = ""): Prose[] {
  if (fits(recorded, sent)) return [];
  if (Array.isArray(recorded) && Array.isArray(sent)) return listDifferences(recorded, sent, path);
  if (isObject(recorded) && isObject(sent)) {
    return keysOf(recorded, sent).flatMap((key) =>
      differences(own(recorded, key), own(sent, key), path ? `${path}.${key}` : key),
    );
  }
  return [prose`${path || "body"} ${wasAndIs(recorded, sent)}`];
}

/** What became of a value, as the rest of a sentence. */
export function wasAndIs(recorded: Value, sent: Value): Prose {
  if (sent === undefined) return prose`is gone; it was ${clip(toText(recorded), EXCERPT)}`;
  if (recorded === undefined) return prose`is new: ${clip(toText(sent), EXCERPT)}`;
  const bothText = typeof recorded === "string" && typeof sent === "string";
  const [before, after] = bothText
    ? // Each side numbers its own marks, which must not pass for the place where they differ.
      excerpts(recorded.replace(MARK, REDACTED), sent.replace(MARK, REDACTED))
    : excerpts(toText([recorded]).slice(1, -1), toText([sent]).slice(1, -1));
  return prose`was ${before}, and is now ${after}`;
}

function listDifferences(recorded: Json[], sent: Json[], path: string): Prose[] {
  // Aligned by what each item is, so that one dropped tool does not shift all those after it.
  const changes = diffArrays(recorded.map(labelOf), sent.map(labelOf), { maxEditLength: MAX_EDITS });
  if (changes === undefined)
    return [prose`${path} had ${[plural(recorded.length, "item")]}, and now has ${[plural(sent.length, "other")]}`];
  let [before, after] = [0, 0];
  return changes.flatMap(({ value, added, removed }) =>
    value.flatMap(() => {
      if (removed) return [prose`${path} no longer has ${describe(recorded[before++])}`];
      if (added) return [prose`${path} now also has ${describe(sent[after++])}`];
      return differences(recorded[before++], sent[after], `${path}[${after++}]`);
    }),
  );
}

export function nameOf(item: Value): string | undefined {
  return asText(at(item, "function", "name") ?? at(item, "name"));
}

function labelOf(item: Json): string {
  const keys = ["role", "type", "tool_call_id", "tool_use_id", "call_id"];
  return [nameOf(item), ...keys.map((key) => asText(at(item, key)))].join();
}

function describe(item: Value): Prose {
  const calls = asList(at(item, "tool_calls")).flatMap((call) => nameOf(call) ?? []);
  if (calls.length > 0) return prose`the call to ${calls.join(", ")}`;
  return prose`${nameOf(item) ?? clip(toText(item), EXCERPT)}`;
}

/** The part of each text that differs, with a little of what they share around it. */
function excerpts(recorded: string, sent: string): [string, string] {
  const shorter = Math.min(recorded.length, sent.length);
  let [head, tail] = [0, 0];
  while (head < shorter && recorded[head] === sent[head]) head++;
  while (head + tail < shorter && recorded.at(-1 - tail) === sent.at(-1 - tail)) tail++;
  const cut = (text: string): string => {
    const start = head > 2 * CONTEXT ? head - CONTEXT : 0;
    const length = Math.min(text.length - tail + CONTEXT - start, EXCERPT);
    return (start > 0 ? "…" : "") + clip(text.slice(start).replace(/^[\udc00-\udfff]/, ""), length);
  };
  return [cut(recorded), cut(sent)];
}

function keysOf(one: object, other: object): string[] {
  return [...new Set([...Object.keys(one), ...Object.keys(other)])];
}
