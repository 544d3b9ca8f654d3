// The stored form of a large run: one JSON document, with a line for each fixture and for each distinct long value.
import { Buffer } from "node:buffer";
import { type FixtureRun, PACKED_RUN_VERSION, type Run } from "../model/run.js";
import { UserError } from "../util/errors.js";
import { decodeText } from "../util/files.js";
import { isObject, type Json, type JsonObject, parseJson, stringifyJson } from "../util/json.js";
import { LIMITS, MEBIBYTE } from "../util/limits.js";
import { memo } from "../util/memo.js";
import { type Pack, packOf } from "../util/packed.js";
import { resolveReferences, withReferences } from "./packing.js";

/** The lists that follow the first line, in order. */
const LISTS = ["fixtures", "askedFixtures", "values"] as const;
const OPENING = `,"${LISTS[0]}":[`;
const CLOSINGS = [...LISTS.slice(1).map((name) => `],"${name}":[`), "]}"];

/** What references stand for, with each counted every time. It keeps a small file from unfolding without bound. */
class Expansion {
  private ofRun = 0;
  private ofFixture = 0;

  constructor(private readonly refusal: (limit: string) => Error) {}

  nextFixture(): void {
    this.ofFixture = 0;
  }

  count(pack: Pack): Pack {
    this.ofRun += pack.size;
    this.ofFixture += pack.size;
    if (this.ofFixture > LIMITS.runLineBytes)
      throw this.refusal(`${LIMITS.runLineBytes / MEBIBYTE} MiB for one fixture`);
    if (this.ofRun > LIMITS.unpackedRunBytes) throw this.refusal(`${LIMITS.unpackedRunBytes / MEBIBYTE} MiB, unpacked`);
    return pack;
  }
}

/** The file's lines, each with its line break. They are made afresh for each pass, and never all held at once. */
export function packedLines(run: Run, refusal: (limit: string) => Error): Iterable<string> {
  const numbers = new Map<Pack, number>();
  const expansion = new Expansion(refusal);
  const stored = (fixture: FixtureRun): Json => {
    expansion.nextFixture();
    return withReferences(fixture, (pack) => memo(numbers, expansion.count(pack), () => numbers.size));
  };
  const { format, version, fixtures, asked, ...rest } = run;
  const [own, ofBase] = [fixtures.map(stored), asked?.fixtures.map(stored) ?? []];
  const about = { format, version: PACKED_RUN_VERSION, unpackedVersion: version, ...rest };
  function* list<Item>(items: Item[], closing: string | undefined, jsonOf: (item: Item) => unknown): Generator<string> {
    for (const [at, item] of items.entries())
      yield `${stringifyJson(jsonOf(item))}${at < items.length - 1 ? "," : ""}\n`;
    yield `${closing}\n`;
  }
  return {
    *[Symbol.iterator]() {
      yield `${stringifyJson({ ...about, asked: asked && { ...asked, fixtures: [] } }).slice(0, -1)}${OPENING}\n`;
      yield* list(own, CLOSINGS[0], (fixture) => fixture);
      yield* list(ofBase, CLOSINGS[1], (fixture) => fixture);
      yield* list([...numbers.keys()], CLOSINGS[2], ({ size, bytes }) => [size, Buffer.from(bytes).toString("base64")]);
    },
  };
}

export function opensPackedRun(firstLine: Buffer): boolean {
  const [start, end] = [firstLine.subarray(0, 64).toString(), firstLine.subarray(-64).toString()];
  return start.includes(`"version":${PACKED_RUN_VERSION},`) && end.trimEnd().endsWith(OPENING);
}

/** The document, read a line at a time, with its `values` already made packs. */
export function readPackedLines(lines: Iterable<Buffer>): Document {
  const parse = (text: string): Json => parseJson(text, 2 * LIMITS.nesting);
  const lists: [Json[], Json[], Pack[]] = [[], [], []];
  let about: Json | undefined;
  let closed = 0;
  for (const bytes of lines) {
    const line = decodeText(bytes).trim();
    if (line === "") continue;
    if (about === undefined) about = parse(`${line}]}`);
    else if (line === CLOSINGS[closed]) closed++;
    else if (closed === LISTS.length) throw new UserError("there is text after its end");
    else {
      const item = parse(line.endsWith(",") ? line.slice(0, -1) : line);
      if (closed === LISTS.indexOf("values")) lists[2].push(packIn(item));
      else lists[closed === 0 ? 0 : 1].push(item);
    }
  }
  if (closed < LISTS.length) throw new UserError("its end is missing");
  return { value: { ...(about as JsonObject), fixtures: lists[0], askedFixtures: lists[1] }, packs: lists[2] };
}

export interface Document {
  value: Json;
  /** Absent where it was parsed whole, as after a formatter has been at it. */
  packs?: Pack[];
}

/** The run that a document of either form holds. Its long values are unpacked only as they are read. */
export function unpackedRun({ value, packs: given }: Document, refusal: (limit: string) => Error): Json {
  if (!isObject(value) || value.version !== PACKED_RUN_VERSION) return value;
  const { unpackedVersion = null, fixtures, askedFixtures, values, asked, ...rest } = value;
  const packs = given ?? listIn(values).map(packIn);
  const expansion = new Expansion(refusal);
  const resolved = (fixture: Json): Json => {
    expansion.nextFixture();
    return resolveReferences(fixture, (number) => {
      const pack = typeof number === "number" ? packs[number] : undefined;
      if (pack === undefined) throw new UserError("it refers to a value that it does not hold");
      return expansion.count(pack);
    });
  };
  return {
    ...rest,
    version: unpackedVersion,
    fixtures: listIn(fixtures).map(resolved),
    ...(isObject(asked) && { asked: { ...asked, fixtures: listIn(askedFixtures).map(resolved) } }),
  };
}

function listIn(value: Json | undefined): Json[] {
  if (!Array.isArray(value)) throw new UserError("a list is missing");
  return value;
}

function packIn(item: Json): Pack {
  const [size, base64] = listIn(item);
  if (typeof size !== "number" || !Number.isSafeInteger(size) || size < 1 || typeof base64 !== "string") {
    throw new UserError("a packed value is malformed");
  }
  return packOf(Buffer.from(base64, "base64"), size);
}
