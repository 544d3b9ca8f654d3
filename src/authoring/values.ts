import type { Pattern, Scenario } from "../model/fixture.js";
import { type Call, isCall, type ToolCall } from "../model/trajectory.js";
import { type Attempt, stepsOf } from "../model/trial.js";
import { redactSteps } from "../privacy/committed-steps.js";
import { createRedactor, REDACTED, type RedactorOptions } from "../privacy/redact.js";
import { type Json, parseJson, stringifyJson } from "../util/json.js";
import { LIMITS } from "../util/limits.js";
import { Loosener } from "./loosen.js";

/** A time on the minute was worked out, not read off the clock. */
const CHOSEN_TIME = /\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::00(?:\.0+)?)?(?:Z|[+-]\d\d:?\d\d)?(?![\d:.])/g;

/** What may be written into a fixture of the calls that one of its trials made. */
export class Values {
  private readonly loosener = new Loosener();
  private readonly redacted: Call[];
  /** How many calls come before each turn. */
  private readonly offsets = [0];

  constructor(scenario: Scenario, trial: Attempt, secrets: RedactorOptions) {
    // All turns together, since one may show that a value of another is secret.
    const calls = stepsOf(trial).filter(isCall);
    for (const { steps } of trial.turns) this.offsets.push((this.offsets.at(-1) ?? 0) + steps.filter(isCall).length);
    const { text } = createRedactor(secrets);
    // As tools, so that a model's arguments are redacted too.
    const safe = redactSteps(
      calls.map((call) => ({ ...call, kind: "tool" })),
      secrets,
    ) as ToolCall[];
    this.redacted = calls.map((call, at) => {
      const { args, error } = safe[at] as ToolCall;
      return { ...call, name: text(call.name).replaceAll(REDACTED, "*") || "*", args, error };
    });
    this.loosener.give(parseJson(stringifyJson(scenario), LIMITS.nesting * 2));
    if (scenario.now !== undefined) this.loosener.give(stringifyJson(calls.map(({ args }) => args)).match(CHOSEN_TIME));
  }

  /** The call at a step, counted from 1 at the start of `turn`, with no secret in it. */
  callAt(turn: number, step: number): Call {
    return this.redacted[(this.offsets[turn] ?? 0) + step - 1] as Call;
  }

  /** A redacted value as a pattern that the next run can meet. */
  pattern(value: Json, key?: string): Pattern {
    return this.loosener.pattern(value, "", key);
  }

  /** The same, for a value that the fixture's author wants exactly: only a secret becomes a matcher. */
  exact(value: Json, key?: string): Pattern {
    const loosener = new Loosener();
    loosener.give(value);
    return loosener.pattern(value, "", key);
  }
}
