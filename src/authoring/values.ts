import type { Pattern, Scenario } from "../model/fixture.js";
import { type Call, isCall, isNamed, type ToolCall } from "../model/trajectory.js";
import { type Attempt, stepsOf } from "../model/trial.js";
import { redactSteps } from "../privacy/privacy.js";
import { createRedactor, REDACTED, type RedactorOptions } from "../privacy/redact.js";
import { type Json, parseJson, stringifyJson } from "../util/json.js";
import { LIMITS } from "../util/limits.js";
import { entryNameOf } from "./calls.js";
import { Loosener } from "./loosen.js";
import { useOf } from "./volatile.js";

/** What may be written into a fixture of the calls that one of its trials made. */
export class Values {
  private readonly loosener = new Loosener();
  private readonly secretsOnly = new Loosener();
  private readonly redacted: Call[];
  /** How many calls come before each turn. */
  private readonly offsets = [0];

  constructor(
    scenario: Scenario,
    trial: Attempt,
    secrets: RedactorOptions,
    private readonly writes: readonly string[],
  ) {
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
      const named = (name: string): string => text(name).replaceAll(REDACTED, "*") || "*";
      const namespace = call.kind === "tool" && call.namespace ? { namespace: named(call.namespace) } : {};
      return { ...call, name: named(call.name), ...namespace, args, error };
    });
    this.loosener.give(parseJson(stringifyJson(scenario), LIMITS.nesting * 2));
    const mocked = [scenario, ...scenario.turns].flatMap(({ mocks = {} }) => Object.keys(mocks));
    // In order, since a call can only draw on the results before it.
    for (const call of safe) {
      const use = useOf(call, writes);
      this.loosener.pattern(call.args ?? null, use);
      if (!mocked.some((name) => isNamed(call, name))) this.loosener.find(call.result ?? null, use);
    }
  }

  /** Where a step, counted from 1 at the start of `turn`, stands among all of the trial's calls. */
  placeOf(turn: number, step: number): number {
    return (this.offsets[turn] ?? 0) + step - 1;
  }

  /** The call at a step, with no secret in it. */
  callAt(turn: number, step: number): Call {
    return this.redacted[this.placeOf(turn, step)] as Call;
  }

  /** A redacted value at `path` of a call's arguments, as a pattern that the next run can meet. */
  pattern(value: Json, call: Call, path: readonly string[], wasPinned = false): Pattern {
    const use = useOf(call, this.writes);
    const name = [entryNameOf(call), ...path].join(".");
    return this.loosener.pattern(value, { ...use, isWrite: use.isWrite || wasPinned }, name, path.at(-1));
  }

  /** The same, for a value that the fixture's author wants exactly: only a secret becomes a matcher. */
  exact(value: Json, call: Call, path: readonly string[]): Pattern {
    this.secretsOnly.give(value);
    const name = [entryNameOf(call), ...path].join(".");
    return this.secretsOnly.pattern(value, useOf(call, this.writes), name, path.at(-1));
  }

  /** What was loosened in the patterns so far, and what was not. */
  notes(): string[] {
    return [...this.secretsOnly.notes(), ...this.loosener.notes()];
  }
}
