import { isToolCall, type Step, type ToolCall } from "../../model/trajectory.js";
import { redactSteps } from "../../privacy/committed-steps.js";
import { REDACTED, type RedactorOptions } from "../../privacy/redact.js";
import { UserError } from "../../util/errors.js";
import { type JsonObject, stringifyJson } from "../../util/json.js";
import { clip, matchesAny, plural } from "../../util/text.js";
import { Loosener } from "../loosen.js";
import { entryOf } from "./entry.js";
import { type Exchange, splitExchanges } from "./exchanges.js";
import { mocksOf } from "./mocks.js";

const MISSING_INPUT = "TODO: what the agent was asked";

export interface DraftOptions {
  /** The config's tools with side effects. */
  writes: readonly string[];
  mocks: boolean;
  secrets: RedactorOptions;
}

export interface Draft {
  /** As it stands in a file. */
  fixture: JsonObject;
  /** What its author should look at, a sentence or two each. */
  notes: string[];
}

/** A fixture that sends the trace's input, answers as its tools did, and expects its calls. */
export function draftFixture(steps: readonly Step[], options: DraftOptions): Draft {
  const exchanges = splitExchanges(redactSteps(steps, options.secrets));
  const loosener = new Loosener();
  const turns = exchanges.map((exchange) => draftTurn(exchange, loosener, options));
  const [first] = turns;
  if (first === undefined) throw new UserError("the trace holds no reply or call. Give the run's whole history.");
  const fixture = turns.length === 1 ? first : { turns };

  const calls = exchanges.flatMap((exchange) => exchange.steps.filter(isToolCall));
  const unmocked = exchanges.flatMap((exchange) => {
    const made = exchange.steps.filter(isToolCall).filter(({ rawArgs }) => rawArgs === undefined);
    const mocks = mocksOf(made);
    return options.mocks ? made.filter(({ name }) => !Object.hasOwn(mocks, name)) : [];
  });
  const malformed = calls.filter(({ rawArgs }) => rawArgs !== undefined);
  const redacted = stringifyJson(fixture).split(REDACTED).length - 1;
  const notes = [
    exchanges[0]?.input === undefined && 'The trace does not hold what the agent was asked. Fill in "input".',
    calls.length === 0 && "The trace holds no tool call, so the fixture expects none.",
    loosener.loosened.size > 0 && `Loosened, as secret or likely to change: ${list(loosener.loosened)}.`,
    redacted > 0 && `Wrote ${REDACTED} in place of ${plural(redacted, "secret")}.`,
    unmocked.length > 0 && `Not mocked, since the trace holds no result: ${names(unmocked)}. The real tool will run.`,
    malformed.length > 0 &&
      `Expected by name alone, since the arguments were malformed: ${names(malformed)}. Delete the entry if it was a slip.`,
  ];
  return { fixture, notes: notes.filter((note) => note !== false) };
}

function draftTurn({ input = MISSING_INPUT, steps }: Exchange, loosener: Loosener, options: DraftOptions): JsonObject {
  const calls = steps.filter(isToolCall);
  loosener.give(input);
  // In order, since a call can only draw on the results before it.
  const entries = calls.map((call) => {
    const entry = entryOf(call, loosener);
    if (options.mocks) loosener.give(call.result ?? call.error ?? null);
    return entry;
  });
  const isWrite = (call?: ToolCall): boolean =>
    call !== undefined && call.error === undefined && matchesAny(options.writes, call.name);
  const expect: JsonObject = { match: calls.length === 0 ? "strict" : "ordered", calls: entries };
  if (options.writes.length > 0 && calls.length > 0) expect.writes = entries.filter((_, at) => isWrite(calls[at]));
  const mocks = options.mocks ? mocksOf(calls) : {};
  return { input, expect, ...(Object.keys(mocks).length > 0 ? { mocks } : {}) };
}

function names(calls: readonly ToolCall[]): string {
  return list(new Set(calls.map(({ name }) => name)));
}

function list(items: ReadonlySet<string>): string {
  return clip([...items].join(", "), 400);
}
