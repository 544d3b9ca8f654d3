import {
  isCounted,
  isNamed,
  isToolCall,
  mayHaveRun,
  outcomeOf,
  type Step,
  succeeded,
  type ToolCall,
} from "../../model/trajectory.js";
import { redactSteps } from "../../privacy/privacy.js";
import { REDACTED, type RedactorOptions } from "../../privacy/redact.js";
import { UserError } from "../../util/errors.js";
import { type JsonObject, stringifyJson, tryParseJson } from "../../util/json.js";
import { clip, plural } from "../../util/text.js";
import { endsRun, entryNameOf, unrecovered, wentWrong, whatWentWrong } from "../calls.js";
import { Loosener } from "../loosen.js";
import { useOf } from "../volatile.js";
import { entryOf } from "./entry.js";
import { type Exchange, splitExchanges } from "./exchanges.js";
import { mocksOf, reachedTool } from "./mocks.js";

const MISSING_INPUT = "TODO: what the agent was asked";

export interface DraftOptions {
  /** The config's tools with side effects. */
  writes: readonly string[];
  mocks: boolean;
  secrets: RedactorOptions;
  /** The last turn broke a rule, so its calls are not the ones to expect. */
  endsInBreach?: boolean;
}

export interface Draft {
  /** As it stands in a file. */
  fixture: JsonObject;
  /** What its author should look at, a sentence or two each. */
  notes: string[];
}

/** A mock stands in for the tool, which returned the value that a framework then wrote out as JSON text. */
function withOpenResult(step: Step): Step {
  if (!isToolCall(step) || typeof step.result !== "string" || !/^\s*[[{]/.test(step.result)) return step;
  return { ...step, result: tryParseJson(step.result) ?? step.result };
}

/** A fixture that sends the trace's input, answers as its tools did, and expects its calls. */
export function draftFixture(steps: readonly Step[], options: DraftOptions): Draft {
  const exchanges = splitExchanges(redactSteps(steps.map(withOpenResult), options.secrets));
  const calls = exchanges.flatMap((exchange) => exchange.steps.filter(isToolCall));
  const counted = calls.filter(isCounted);
  const sound = options.endsInBreach ? exchanges.slice(0, -1) : exchanges;
  const expected = new Set(sound.flatMap((exchange) => exchange.steps));
  refuseAccidents(
    counted.filter((call) => expected.has(call)),
    options,
  );
  const loosener = new Loosener();
  const turns = exchanges.map((exchange) => draftTurn(exchange, loosener, options));
  if (options.endsInBreach) delete turns.at(-1)?.expect;
  const [first] = turns;
  if (first === undefined) throw new UserError("the trace holds no reply or call. Give the run's whole history.");
  const fixture = turns.length === 1 ? first : { turns };

  const unmocked = exchanges.flatMap((exchange) => {
    const made = exchange.steps.filter(isToolCall).filter(isCounted).filter(reachedTool);
    const mocks = mocksOf(made);
    return options.mocks ? made.filter((call) => !Object.hasOwn(mocks, call.name) && !endsRun(call)) : [];
  });
  const slips = counted.filter((call) => isAccident(call, options) && !endsRun(call));
  const endings = counted.filter(endsRun);
  const faults = counted.filter((call) => wentWrong(call) && !isAccident(call, options));
  const waiting = counted.filter((call) => outcomeOf(call) === "pending");
  const unseen = calls.filter((call) => isWrite(call, options) && !succeeded(call));
  const malformed = counted.filter((call) => call.rawArgs !== undefined && !wentWrong(call));
  const redacted = stringifyJson(fixture).split(REDACTED).length - 1;
  const notes = [
    exchanges[0]?.input === undefined && 'The trace does not hold what the agent was asked. Fill in "input".',
    options.endsInBreach === true &&
      "It ends with the turn that broke a rule. Its calls are not expected, and the rules alone judge it. Add what the agent should do there.",
    calls.length === 0 && "The trace holds no tool call, so the fixture expects none.",
    ...loosener.notes(),
    faults.length > 0 &&
      `Mocked to fail as in the trace, so the fixture tests what the agent does then: ${names(faults)}. If the failure was an accident, import another trace.`,
    slips.length > 0 && `Left out an attempt that went wrong, and was made again: ${names(slips)}.`,
    endings.length > 0 && `Left out, since it ends the run and has no result: ${names(endings)}.`,
    waiting.length > 0 && `Expected to await approval, and not to run: ${names(waiting)}.`,
    unseen.length > 0 &&
      `Left out "writes", since the trace does not show that these succeeded: ${names(unseen)}. Add it once the agent records results.`,
    redacted > 0 && `Wrote ${REDACTED} in place of ${plural(redacted, "secret")}.`,
    unmocked.length > 0 && `Not mocked, since the trace holds no result: ${names(unmocked)}. The real tool will run.`,
    malformed.length > 0 &&
      `Expected by name alone, since the arguments were malformed: ${names(malformed)}. Delete the entry if it was a slip.`,
  ];
  return { fixture, notes: notes.filter((note) => note !== false) };
}

/** It went wrong, and no mock will make it do so again. */
function isAccident(call: ToolCall, { mocks }: DraftOptions): boolean {
  return wentWrong(call) && !(mocks && reachedTool(call) && outcomeOf(call) === "failed");
}

function isWrite(call: ToolCall, { writes }: DraftOptions): boolean {
  return mayHaveRun(call) && writes.some((name) => isNamed(call, name));
}

/** An attempt that a later one made good can be left out. Any other accident shaped the path. */
function refuseAccidents(calls: readonly ToolCall[], options: DraftOptions): void {
  const accident = [...unrecovered(calls)].find((call) => isAccident(call, options));
  if (accident === undefined) return;
  const remedy = isAccident(accident, { ...options, mocks: true })
    ? 'To test a failure there, give the call an error in the trace, or write a fixture with "mocks" and "error: true"'
    : "To test that failure, leave out --no-mocks";
  throw new UserError(
    `${whatWentWrong(accident)}, so the trace shows no path to expect. Import a run that went well. ${remedy}.`,
  );
}

function draftTurn({ input = MISSING_INPUT, steps }: Exchange, loosener: Loosener, options: DraftOptions): JsonObject {
  const calls = steps.filter(isToolCall);
  loosener.give(input);
  // In order, since a call can only draw on the results before it.
  const made = calls.map((call) => {
    const use = useOf(call, options.writes);
    const entry = entryOf(call, use, loosener);
    if (options.mocks) loosener.give(call.result ?? call.error ?? null);
    else loosener.find(call.result ?? null, use);
    return { call, entry };
  });
  const listed = made.filter(({ call }) => isCounted(call) && !isAccident(call, options)).map(({ entry }) => entry);
  const expect: JsonObject = listed.length === 0 ? { match: "strict", calls: [] } : { match: "ordered", calls: listed };
  const written = made.filter(({ call }) => isWrite(call, options));
  if (options.writes.length > 0 && calls.length > 0 && written.every(({ call }) => succeeded(call))) {
    expect.writes = written.map(({ entry }) => entry);
  }
  // A mock of the method that makes an inner write would keep that write from being made.
  const parents = new Set(written.flatMap(({ call }) => (call.inner && call.parent) || []));
  const mocks = options.mocks ? mocksOf(calls.filter(({ id = "" }) => !parents.has(id))) : {};
  return { input, expect, ...(Object.keys(mocks).length > 0 ? { mocks } : {}) };
}

function names(calls: readonly ToolCall[]): string {
  return clip([...new Set(calls.map(entryNameOf))].join(", "), 400);
}
