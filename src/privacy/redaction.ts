import type { CallPattern, Expect, Fixture, Mocks, Scenario } from "../model/fixture.js";
import { isMatcher } from "../model/pattern.js";
import { redactedSubject } from "../model/subject.js";
import type { Trial } from "../model/trial.js";
import { isObject, type Json } from "../util/json.js";
import { LIMITS } from "../util/limits.js";
import type { Prose } from "../util/prose.js";
import { createRedactor, type Redactor, type RedactorOptions } from "./redact.js";
import { type Rewrite, rewriteStep, rewriteTrial, watching } from "./rewrite.js";

/** A number with fewer digits is a count or an amount. */
const SMALLEST_SECRET_NUMBER = 10_000_000;

export interface Redaction {
  /** `scenario` is the real one, which the trial's messages may quote. */
  trial(trial: Trial, scenario: Scenario): Trial;
  scenario(scenario: Scenario): Scenario;
  /** Its id and place stay, since runs are joined on them. */
  fixture(fixture: Fixture): Fixture;
}

/** Redacts what users and agents wrote, and leaves alone the structure around it, whatever a pattern matches. */
export function createRedaction(secrets: RedactorOptions): Redaction {
  const redactor = createRedactor(secrets);
  const plain = valueRedactor(redactor);
  return {
    scenario: (scenario) => redactScenario(scenario, plain),
    fixture: (fixture) => ({
      ...fixture,
      ...(fixture.skip && { skip: plain(fixture.skip) }),
      ...(fixture.spec && { spec: plain(fixture.spec) }),
      scenario: redactScenario(fixture.scenario, plain),
    }),
    trial(trial, scenario) {
      const found = new Set<string>();
      const collecting = valueRedactor(redactor, found);
      const safe = rewriteTrial(trial, { evidence: collecting, text: collecting });
      const { log, error, failures, judgements } = trial;
      if (!log && !error && failures.length === 0 && !judgements) return safe;

      // A message may have cut or escaped a secret so that no pattern fits it, so it is searched for what they found.
      redactScenario(scenario, collecting);
      if (log) collecting(log);
      const { excerpts } =
        found.size === 0 ? redactor : createRedactor({ ...secrets, values: [...(secrets.values ?? []), ...found] });
      return {
        ...safe,
        log: log && excerpts(log),
        error: error && redactProse(error, excerpts),
        failures: failures.map((failure) => ({
          ...failure,
          message: redactProse(failure.message, excerpts),
          subject: failure.subject && redactedSubject(failure.subject, excerpts(failure.subject)),
        })),
        judgements: judgements?.map((judgement) => ({ ...judgement, reason: redactProse(judgement.reason, excerpts) })),
      };
    },
  };
}

export function redactProse(message: Prose, redact: (text: string) => string): Prose {
  return message.map((part) => (typeof part === "string" ? redact(part) : { code: redact(part.code) }));
}

/** A value with no secret in it is returned itself, which costs no memory and shows that nothing changed. */
function valueRedactor(redactor: Redactor, found?: Set<string>): Rewrite {
  const text = (source: string): string => {
    // An error's message may already be an excerpt, of a log at the longest.
    const mayBeCut = source.length < 2 * LIMITS.logCharacters && source.includes("…");
    const redacted = mayBeCut ? redactor.excerpts(source) : redactor.text(source);
    if (found && redacted !== source) for (const secret of redactor.find(source)) found.add(secret);
    return redacted;
  };
  const json = (value: Json): Json => {
    if (typeof value === "string") return text(value);
    if (Array.isArray(value)) {
      const items = value.map(json);
      return items.every((item, index) => item === value[index]) ? value : items;
    }
    if (isObject(value)) {
      const fields = Object.entries(value);
      let changed = false;
      for (const field of fields) {
        const [key, item] = field;
        field[0] = key.startsWith("$") && isMatcher(value) ? key : text(key);
        field[1] = json(item);
        changed ||= field[0] !== key || field[1] !== item;
      }
      return changed ? Object.fromEntries(fields) : value;
    }
    if (value === null || typeof value === "boolean" || value < SMALLEST_SECRET_NUMBER) return value;
    const redacted = text(String(value));
    return redacted === String(value) ? value : redacted;
  };
  return json as Rewrite;
}

function redactScenario(scenario: Scenario, redactValue: Rewrite): Scenario {
  let changed = false;
  const redact = watching(redactValue, () => {
    changed = true;
  });
  const optional = (value: Json | undefined): Json | undefined => (value === undefined ? value : redact(value));
  const byName = <Value>(record: Record<string, Value>, map: (value: Value) => Value): Record<string, Value> =>
    Object.fromEntries(Object.entries(record).map(([name, value]) => [redact(name), map(value)]));
  const mock = <Reply extends Mocks[string]>(reply: Reply): Reply => {
    if ("sequence" in reply) return { ...reply, sequence: reply.sequence.map(mock) };
    return "error" in reply ? { ...reply, error: redact(reply.error) } : { ...reply, result: redact(reply.result) };
  };
  const calls = (patterns: CallPattern[]): CallPattern[] =>
    patterns.map((call) => ({
      ...call,
      name: redact(call.name),
      args: optional(call.args),
      error: optional(call.error),
    }));
  const names = <Other>(list: Other | string[]): Other | string[] =>
    Array.isArray(list) ? list.map((name: string) => redact(name)) : list;
  const checks = (expect: Expect): Expect => ({
    ...expect,
    calls: expect.calls && calls(expect.calls),
    reference: expect.reference?.map((step) => rewriteStep(step, { evidence: redact, text: redact })),
    never: expect.never && calls(expect.never),
    before: expect.before?.map(calls),
    writes: expect.writes && calls(expect.writes),
    state: optional(expect.state),
    output: optional(expect.output),
    throws: optional(expect.throws),
    idempotent: names(expect.idempotent),
    judge: expect.judge && redact(expect.judge),
    argsByTool: expect.argsByTool && byName(expect.argsByTool, names),
  });
  const shared = ({ mocks, expect }: Pick<Scenario, "mocks" | "expect">): Pick<Scenario, "mocks" | "expect"> => ({
    mocks: mocks && byName(mocks, mock),
    expect: expect && checks(expect),
  });

  const copy: Scenario = {
    ...scenario,
    ...shared(scenario),
    state: optional(scenario.state),
    turns: scenario.turns.map((turn) => ({ ...shared(turn), input: redact(turn.input) })),
  };
  return changed ? copy : scenario;
}
