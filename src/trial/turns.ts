import { checkReading } from "../checks/registry.js";
import type { AgentRequest } from "../model/agent-api.js";
import type { Expect, Fixture, Mocks, Scenario } from "../model/fixture.js";
import { hasFault } from "../model/mock.js";
import type { Attempt, Turn } from "../model/trial.js";
import { UserError } from "../util/errors.js";
import { isObject, type Json, stringifyJson } from "../util/json.js";
import { Conversation } from "./conversation.js";
import { keepDeclared } from "./declared.js";
import { findIgnoredMock } from "./ignored-mocks.js";
import type { LateCalls } from "./late-calls.js";
import type { ProviderFault } from "./outage/fault-log.js";
import { findFault, outageOf } from "./outage/find.js";
import { type Reading, readTurn } from "./reading.js";
import type { Evidence } from "./reconcile.js";
import type { Onlooker, Reply } from "./session.js";
import type { Speak } from "./user.js";

export type Ask = (request: AgentRequest, secondsLeft: number) => Promise<{ reply: Reply; evidence: Evidence[] }>;

export interface TurnOptions {
  /** For all turns of a trial together. */
  timeoutSeconds: number;
  late?: LateCalls;
  /** Gives the turns of a fixture with a `user`. */
  speak?: Speak;
  onlooker?: Onlooker;
  toolError?: RegExp | false;
  /** The config's `writes`. */
  writes?: readonly string[];
}

export function asksOnce({ turns, user }: Scenario): boolean {
  return turns.length === 1 && user === undefined && !turns[0]?.expect?.idempotent;
}

/**
 * Plays a fixture's turns to any kind of agent. Each is added to `attempt` at once, so that a throw loses none.
 * It stops at a provider's fault that makes the trial void, and gives that.
 */
export async function playTurns(
  ask: Ask,
  { id, scenario }: Fixture,
  attempt: Attempt,
  { timeoutSeconds, toolError, late, speak, writes, onlooker }: TurnOptions,
): Promise<ProviderFault | undefined> {
  const conversation = asksOnce(scenario) ? undefined : new Conversation();
  let secondsLeft = timeoutSeconds;
  let state = scenario.state;
  let fault: ProviderFault | undefined;

  async function play(request: AgentRequest, expect: Expect | undefined, isRepeat = false): Promise<Turn> {
    onlooker?.asked(request.input);
    const { reply, evidence } = await ask(request, secondsLeft);
    secondsLeft -= reply.seconds;
    // Even an empty list shows that the recorder was in use.
    if (reply.declared || evidence.some(({ declared }) => declared)) {
      const lists = [attempt, reply, ...evidence].map(({ declared = [] }) => declared);
      attempt.declared = keepDeclared(lists.flat(), scenario);
    }
    // The default state, still empty, does not show that the agent keeps its world there.
    const untouched = state === undefined && isEmptyObject(reply.state);
    const early = findFault(reply, evidence, [], request.mocks);
    const reading: Reading = {
      reply: untouched ? { ...reply, state: undefined } : reply,
      evidence,
      hadOutage: early !== undefined,
      toolError,
      ownParts: new Map(),
    };
    const turn = readTurn(
      reading,
      conversation && ((source, path) => conversation.ownPart(source, path, request.input)),
    );
    fault = early ?? findFault(reply, evidence, turn.steps, request.mocks);
    if (fault) attempt.outage = outageOf(fault);
    const isFirstState = turn.state !== undefined && attempt.turns.every((earlier) => earlier.state === undefined);
    // The agent gets its own state back in the next turn, whatever a probe shows to the checks.
    if (turn.state !== undefined && !isRepeat) state = turn.state;
    if (reply.probed !== undefined) turn.state = reply.probed;
    else if (isFirstState && stringifyJson(turn.state) !== stringifyJson(reply.state)) turn.ownState = true;
    if (turn.abort?.kind === "timeout") {
      turn.abort = { kind: "timeout", message: `still running after ${timeoutSeconds} s ${turn.abort.message}`.trim() };
    }
    onlooker?.answered(turn);
    conversation?.resume(turn);
    attempt.error ??= findIgnoredMock(turn.steps, request.mocks, reply.recorded ?? [], writes);
    late?.watch(turn, reading);
    const threwAsExpected = turn.abort && (mayGoOn(turn, expect) || mayGoOn(turn, scenario.expect));
    if (turn.abort && reply.hint && !threwAsExpected) turn.abort.message += `. ${reply.hint}`;
    if (
      threwAsExpected &&
      !fault &&
      !reply.recorded &&
      !evidence.some(({ declared }) => declared) &&
      turn.steps.length === 0
    )
      requireNoCallChecks(request.mocks, expect, scenario.expect);
    return turn;
  }

  for (let number = 0; ; number++) {
    const next = speak ? await speak(attempt) : scenario.turns[number];
    if (next === undefined) break;
    const { input, mocks, expect } = next;
    const request: AgentRequest = {
      fixture: id,
      input,
      state: state === undefined ? {} : state,
      now: scenario.now ?? null,
      mocks: { ...scenario.mocks, ...mocks },
      history: conversation?.history ?? [],
      trial: attempt.index,
      turn: number,
    };
    const turn = await play(request, expect);
    if (speak) turn.input = input;
    attempt.turns.push(turn);
    // A real tool that ran in place of its mock must not run again.
    if (attempt.error || fault) break;
    if (expect?.idempotent && mayGoOn(turn, expect)) {
      turn.repeat = await play({ ...request, state: state === undefined ? {} : state }, expect, true);
    }
    if (attempt.error || fault || !mayGoOn(turn.repeat ?? turn, expect)) break;
    if (speak || number < scenario.turns.length - 1) conversation?.add(input, turn);
  }
  return fault;
}

/** Whether it was the right throw is for the checks to say. */
function mayGoOn({ abort }: Turn, expect: Expect | undefined): boolean {
  return abort === undefined || (abort.kind === "throw" && expect?.throws !== undefined);
}

/** An expected throw that left no trace must not read as "made no calls". */
function requireNoCallChecks(mocks: Mocks, ...expects: (Expect | undefined)[]): void {
  const mustFire = Object.values(mocks).some((mock) => hasFault(mock) && !mock.byDefault);
  const check =
    checkReading(["path", "arguments", "results", "usage"], expects)?.key ?? (mustFire ? "mocks" : undefined);
  if (check === undefined) return;
  throw new UserError(
    `the agent threw and left no trace, so "${check}" cannot be checked. Use the recorder in a module, or write the trace before a command exits.`,
  );
}

function isEmptyObject(value: Json | undefined): boolean {
  return isObject(value) && Object.keys(value).length === 0;
}
