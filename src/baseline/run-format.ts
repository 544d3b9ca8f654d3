import { Buffer } from "node:buffer";
import * as z from "zod";
import { storedExpect } from "../checks/registry.js";
import { PACKED_RUN_VERSION, RUN_FORMAT, type Run } from "../model/run.js";
import { fixtureRunOf, runOf } from "../model/run.schema.js";
import { checkStored, damaged, type StoredKind } from "../model/stored.js";
import { UserError } from "../util/errors.js";
import { decodeText } from "../util/files.js";
import { type Json, JsonTooLong, parseJson, roomAfter, stringifyJson } from "../util/json.js";
import { LIMITS, MEBIBYTE } from "../util/limits.js";
import { type Document, opensPackedRun, packedLines, readPackedLines, unpackedRun } from "./packed-run.js";

const LINES_A_BLOCK = 4096;
const FIXTURES_A_PIECE = 256;
/** The lines of a larger file are made again as it is written. */
const MAX_HELD_BYTES = 32 * MEBIBYTE;

export class RunTooLarge extends UserError {
  constructor(limit: string) {
    super(
      `The run is larger than the limit of ${limit}, so nothing could read it back. Split the suite between several configs, or have the agent return less state.`,
    );
  }
}

/** Such a run is stored as plain JSON, on one line. */
export function isSmall(run: Run): boolean {
  return roomAfter(run, LIMITS.wholeRunBytes) >= 0;
}

/** The lines of its file. Before it gives any, it throws `RunTooLarge` for a run that its readers would refuse. */
export function linesOfRun(run: Run): Iterable<string> {
  const lineTooLong = (): Error => new RunTooLarge(`${LIMITS.runLineBytes / MEBIBYTE} MiB for one fixture`);
  try {
    const lines = isSmall(run) ? wholeLine(run) : packedLines(run, (limit) => new RunTooLarge(limit));
    let held: string[] | undefined = [];
    let total = 0;
    for (const line of lines) {
      const bytes = Buffer.byteLength(line);
      total += bytes;
      if (total > LIMITS.runBytes) throw new RunTooLarge(`${LIMITS.runBytes / MEBIBYTE} MiB`);
      if (bytes > LIMITS.runLineBytes) throw lineTooLong();
      if (total > MAX_HELD_BYTES) held = undefined;
      held?.push(line);
    }
    return held ?? lines;
  } catch (error) {
    throw error instanceof JsonTooLong ? lineTooLong() : error;
  }
}

/** In pieces, since V8 would copy one long text several times on its way to a file. */
function wholeLine({ fixtures, ...about }: Run): string[] {
  const pieces = [`${stringifyJson(about).slice(0, -1)},"fixtures":[`];
  for (let at = 0; at < fixtures.length; at += FIXTURES_A_PIECE) {
    pieces.push(at > 0 ? "," : "", stringifyJson(fixtures.slice(at, at + FIXTURES_A_PIECE)).slice(1, -1));
  }
  return [...pieces, "]}\n"];
}

export function serializeRun(run: Run): string {
  return [...linesOfRun(run)].join("");
}

export function parseRun(source: string, label: string): Run {
  return readRun(
    source.split(/(?<=\n)/).map((line) => Buffer.from(line)),
    label,
  );
}

/** A stored run is untrusted: it may come from a fork. `label` is how errors name it. */
export function readRun(lines: Iterable<Buffer>, label: string): Run {
  const kind: StoredKind<Run> = {
    format: RUN_FORMAT,
    version: PACKED_RUN_VERSION,
    schema: runOf(storedExpect, withoutCopy(fixtureRunOf(storedExpect))),
    noun: "stored run",
    ifDamaged: "Make it again.",
    ifOther: 'Give a file that "trajectory-eval run --out" wrote.',
  };
  const tooLarge = (limit: string): Error => new Unreadable(`larger than the limit of ${limit}. Split the suite.`);
  let value: Json;
  try {
    value = unpackedRun(documentOf(withinLimit(lines, tooLarge), tooLarge), tooLarge);
  } catch (error) {
    throw error instanceof Unreadable ? new UserError(`${label}: ${error.message}`) : damaged(label, kind, error);
  }
  return checkStored(value, label, kind);
}

/** The file is refused for another reason than damage. */
class Unreadable extends UserError {}

function* withinLimit(lines: Iterable<Buffer>, tooLarge: (limit: string) => Error): Generator<Buffer> {
  let total = 0;
  try {
    for (const line of lines) {
      total += line.length;
      if (total > LIMITS.runBytes) throw tooLarge(`${LIMITS.runBytes / MEBIBYTE} MiB`);
      yield line;
    }
  } catch (error) {
    throw error instanceof UserError ? new Unreadable(error.message) : error;
  }
}

function documentOf(lines: Generator<Buffer>, tooLarge: (limit: string) => Error): Document {
  const first: Buffer = lines.next().value ?? Buffer.alloc(0);
  function* all(): Generator<Buffer> {
    yield first;
    yield* lines;
  }
  try {
    if (opensPackedRun(first)) return readPackedLines(all());
    // An object for each line could take a hundred times the memory of the text.
    const [blocks, pieces]: [Buffer[], Buffer[]] = [[], []];
    let total = 0;
    for (const line of all()) {
      total += line.length;
      if (total > LIMITS.runLineBytes) throw tooLarge(`${LIMITS.runLineBytes / MEBIBYTE} MiB for a reformatted run`);
      if (pieces.push(line) === LINES_A_BLOCK) blocks.push(Buffer.concat(pieces.splice(0)));
    }
    // It wraps traces and fixtures, each of which may reach the nesting limit.
    return { value: parseJson(decodeText(Buffer.concat([...blocks, ...pieces])), 2 * LIMITS.nesting) };
  } finally {
    lines.return(undefined);
  }
}

/** Checks one fixture after another. zod's copy of all of them would hold every packed value, unpacked. */
function withoutCopy<Value>(schema: z.ZodType<Value>): z.ZodType<Value> {
  return z.custom<Value>().superRefine((value, context) => {
    let issue: Pick<z.core.$ZodIssue, "path" | "message"> | undefined;
    try {
      issue = schema.safeParse(value).error?.issues[0];
    } catch {
      issue = { path: [], message: "a packed value cannot be unpacked" };
    }
    if (issue) context.addIssue({ code: "custom", path: issue.path, message: issue.message, continue: false });
  });
}
