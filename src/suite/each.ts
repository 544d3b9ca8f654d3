// `each`: one written fixture, and a table of values. They are put in after the YAML is read, and only ever as data.
import * as z from "zod";
import { escapeRegex, looksLikeMatcher } from "../model/pattern.js";
import { isObject, type Json, type JsonObject, own, stringifyJson } from "../util/json.js";
import { LIMITS, MEBIBYTE } from "../util/limits.js";
import { type Place, quote } from "../util/place.js";
import { checkShape } from "../util/shape.js";
import { nearest } from "../util/text.js";

const PLACEHOLDER = /\{\{\s*([\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]*)\s*\}\}/gu;
const ONLY_PLACEHOLDER = new RegExp(`^${PLACEHOLDER.source}$`, "u");
const ROW_NAME = /^[^\s*](?:[^*\n\r]*[^\s*])?$/;
/** Under these stands a user's own text or data. */
const DATA_KEYS = ["input", "state", "result", "error", "args", "output", "throws", "replies", "reference", "judge"];
const TEXT_KEYS = ["description", "goal", "skip"];
/** These name the fixture, or hold commands and paths. */
const FIXED_KEYS = ["$schema", "id", "tags", "waive", "world", "grade", "unchanged"];
/** A row with one of these, unused, was meant to replace the fixture's own. */
const OVERRIDES = ["input", "turns", "expect", "mocks", "state", "now", "skip", "tags", "trials"];

export const eachSchema = z
  .record(z.string(), z.record(z.string(), z.unknown()))
  .describe('Makes a fixture ID/NAME of each entry, whose values fill in every "{{key}}".');

export interface Variant {
  block: JsonObject;
  /** Its name in `each`. */
  row?: string;
}

interface Position {
  /** `structure` is the fixture's own keys, with the names and numbers that they hold. */
  kind: "structure" | "data" | "pattern" | "regex" | "fixed";
  inCheck?: boolean;
  /** The keys here are the names of tools, and none of ours. */
  byName?: boolean;
}

/** The fixtures that a written one stands for. Without `each` that is itself, braces and all. */
export function variantsOf(written: JsonObject, place: Place): Variant[] {
  if (written.each === undefined) return [{ block: written }];
  const { each, ...template } = written;
  const table = place.at("each");
  checkShape(eachSchema, each, table);
  if (!table.sound || !isObject(each)) return [];
  const rows = Object.entries(each as Record<string, JsonObject>);
  if (rows.length === 0)
    table.report('"each" is empty, so nothing would run. Add an entry, such as "small: { n: 2 }".');
  const templateSize = stringifyJson(template).length;
  const room = { left: LIMITS.eachBytes };
  const variants: Variant[] = [];
  for (const [row, values] of rows) {
    if (!ROW_NAME.test(row)) {
      table.at(row).report(`${quote(row)} cannot end an id. Write one line, with no "*" and no space at either end.`);
    }
    room.left -= templateSize;
    const filler = new Filler(row, values, room);
    const block = filler.fill(template, place, { kind: "structure" }) as JsonObject;
    if (room.left < 0) {
      table.report(`"each" makes more than the limit of ${LIMITS.eachBytes / MEBIBYTE} MiB of fixtures. Split it up.`);
      return [];
    }
    if (filler.failed) continue;
    const unused = Object.keys(values).filter((name) => !filler.used.has(name));
    const idle = filler.used.size === 0 ? unused[0] : unused.find((name) => OVERRIDES.includes(name));
    if (idle !== undefined) {
      table
        .at(row)
        .at(idle)
        .report(`${quote(idle)} has no effect. Write "{{${idle}}}" where its value belongs.`);
    }
    variants.push({ block, row });
  }
  return variants;
}

class Filler {
  readonly used = new Set<string>();
  failed = false;

  constructor(
    private readonly row: string,
    private readonly values: JsonObject,
    private readonly room: { left: number },
  ) {}

  fill(value: Json, place: Place, position: Position): Json {
    if (typeof value === "string") return this.fillValue(value, place, position);
    if (Array.isArray(value)) return value.map((item, index) => this.fill(item, place.at(index), position));
    if (!isObject(value)) return value;
    const fields = new Map<string, Json>();
    for (const [written, item] of Object.entries(value)) {
      const here = place.at(written);
      const key = this.fillKey(written, here, position);
      if (fields.has(key)) this.refuse(here, `two keys here become ${quote(key)}. Change a value.`);
      fields.set(key, this.fill(item, here, positionUnder(position, written, item)));
    }
    return Object.fromEntries(fields);
  }

  private fillKey(written: string, place: Place, { kind, byName }: Position): string {
    const key = this.fillText(written, place, kind === "structure" && !byName ? "fixed" : kind);
    if (kind === "pattern" && key !== written && looksLikeMatcher(key)) {
      this.refuse(place, `the key ${quote(key)} would be a matcher. Put its map under "$literal".`);
    }
    return key;
  }

  private fillValue(text: string, place: Place, { kind }: Position): Json {
    const name = ONLY_PLACEHOLDER.exec(text)?.[1];
    if (name === undefined || kind === "regex") return this.fillText(text, place, kind);
    const value = this.lookUp(name, place, kind);
    if (value === undefined) return text;
    return kind === "pattern" ? withoutMatchers(value) : value;
  }

  private fillText(text: string, place: Place, kind: Position["kind"]): string {
    return text.replace(PLACEHOLDER, (whole, name: string) => {
      const value = this.lookUp(name, place, kind);
      if (value === undefined) return whole;
      const part = typeof value === "string" ? value : stringifyJson(value);
      // The group keeps what stands beside the value, such as a backslash or a "+", from reading into it.
      return kind === "regex" && part !== "" ? `(?:${escapeRegex(part)})` : part;
    });
  }

  private lookUp(name: string, place: Place, kind: Position["kind"]): Json | undefined {
    if (this.room.left < 0) return undefined;
    const written = `"{{${name}}}"`;
    if (kind === "fixed") {
      const message = `${written} cannot stand here: values of "each" are data, and never part of an id, a tag, a command, a path or a fixture's own key. Write it out, or pass it in "input" or "state".`;
      return this.refuse(place, message, false);
    }
    const value = own(this.values, name);
    if (value === undefined) {
      const guess = nearest(name, Object.keys(this.values));
      const remedy = guess ? `Did you mean "{{${guess}}}"?` : `Add ${quote(name)} to that entry.`;
      return this.refuse(place, `${written} has no value. ${remedy}`);
    }
    this.used.add(name);
    this.room.left -= stringifyJson(value).length;
    if (kind === "structure" && [value].flat().some((item) => typeof item === "object" || String(item).includes("*"))) {
      return this.refuse(
        place,
        `${written} must be a number, a name with no "*", or a list of them. Write the rest out here.`,
      );
    }
    return value;
  }

  private refuse(place: Place, message: string, dependsOnRow = true): undefined {
    this.failed = true;
    place.report(dependsOnRow ? `for ${quote(this.row)} of "each", ${message}` : message);
  }
}

function positionUnder(parent: Position, key: string, value: Json): Position {
  if (parent.kind === "pattern") {
    if (key === "$regex") return { kind: "regex" };
    if (key === "$from") return { kind: "fixed" };
    return key === "$literal" ? { kind: "data" } : parent;
  }
  if (parent.kind !== "structure") return parent;
  if (parent.byName) return { kind: "structure" };
  if (key === "mocks" || key === "argsByTool") return { kind: "structure", byName: true };
  if (FIXED_KEYS.includes(key) || (key === "reference" && typeof value === "string")) return { kind: "fixed" };
  if (TEXT_KEYS.includes(key) || key === "reference" || key === "judge") return { kind: "data" };
  if (DATA_KEYS.includes(key)) return { kind: parent.inCheck || key === "args" ? "pattern" : "data" };
  if (key === "$regex") return { kind: "regex" };
  return key === "expect" ? { kind: "structure", inCheck: true } : parent;
}

function withoutMatchers(value: Json): Json {
  if (Array.isArray(value)) return value.map(withoutMatchers);
  if (!isObject(value)) return value;
  if (Object.keys(value).some(looksLikeMatcher)) return { $literal: value };
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withoutMatchers(item)]));
}
