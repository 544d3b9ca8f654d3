import * as z from "zod";
import { storedExpect } from "../checks/registry.js";
import { rewriteRule } from "../checks/rules.js";
import { json } from "../model/content.js";
import type { Fixture, Rule } from "../model/fixture.js";
import { fixtureOf } from "../model/fixture.schema.js";
import { type Rewrite, rewriterOf } from "../model/rewrite.js";
import { step, usage } from "../model/step.schema.js";
import { redactedSubject } from "../model/subject.js";
import type { Step, Trajectory } from "../model/trajectory.js";
import type { GradedTrial, Trial } from "../model/trial.js";
import { UserError } from "../util/errors.js";
import { memo } from "../util/memo.js";
import type { Prose } from "../util/prose.js";
import { RegexLimitError } from "../util/regex-time.js";
import { rewriteTrial } from "./clipping.js";
import { collectSecrets } from "./collect.js";
import { plainnessTest } from "./plain.js";
import { createRedactor, type Redactor, type RedactorOptions } from "./redact.js";
import type { Secrets } from "./secrets.js";

/** One run's secrets, and the ways to take them out of whatever leaves it. */
export interface Privacy extends Pick<Redactor, "text" | "excerpts"> {
  secrets: Secrets;
  /** Adds secrets that came to light after the run began. */
  learn(values: readonly string[]): void;
  prose(message: Prose): Prose;
  /** A set-up error may quote the build, the agent or its server. */
  error(error: unknown): unknown;
  /** Ask after its trials, which may show that a part of it is secret. */
  fixture(fixture: Fixture): Fixture;
  rule(rule: Rule): Rule;
  /** `fixture` is the real one, which the trial's messages may quote. Of a trial that has no message, `part` may be all that is wanted. */
  trial(trial: GradedTrial, fixture: Fixture, part?: GradedTrial): Trial;
}

const rewriteFixture = rewriterOf(fixtureOf(storedExpect));
const rewriteTrajectory = rewriterOf(
  z.object({ steps: z.array(step), output: json.optional(), usage: usage.optional() }),
);

export function createPrivacy(given: Secrets): Privacy {
  const secrets = { ...given };
  let redactor = createRedactor(secrets);
  let isPlain = plainnessTest(redactor);
  let plainFixtures = new WeakMap<Fixture, boolean>();
  const excerpts: Redactor["excerpts"] = (source) => redactor.excerpts(source);
  /** By fixture, what its trials showed to be secret in it, such as a password that its input gives in a sentence. */
  const shownByTrials = new Map<string, Set<string>>();
  const ownSecrets = new WeakMap<Fixture, string[]>();
  const secretsIn = (fixture: Fixture): Set<string> => {
    const own = memo(ownSecrets, fixture, () => {
      const found = new Set<string>();
      rewriteFixture(fixture, collectingInto(found));
      return [...found];
    });
    const shown = shownByTrials.get(fixture.id);
    return new Set(shown ? [...shown, ...own] : own);
  };
  // The test also reads ids and file names, on which a pattern of the user's must not run: it could hang there.
  const isPlainFixture = (fixture: Fixture): boolean =>
    !secrets.patterns?.length && !shownByTrials.has(fixture.id) && memo(plainFixtures, fixture, () => isPlain(fixture));
  return {
    secrets,
    learn(values) {
      secrets.values = [...new Set([...secrets.values, ...values])];
      redactor = createRedactor(secrets);
      [isPlain, plainFixtures] = [plainnessTest(redactor), new WeakMap()];
    },
    text: (source) => redactor.text(source),
    excerpts,
    prose: (message) =>
      message.map((part) => (typeof part === "string" ? excerpts(part) : { code: excerpts(part.code) })),
    error(error) {
      // The pattern that hung could hang again on this message, which quotes no text of the agent's.
      const usable = error instanceof RegexLimitError ? createRedactor({ ...secrets, patterns: [] }) : redactor;
      if (error instanceof UserError) error.message = usable.excerpts(error.message);
      return error;
    },
    rule: (rule) => rewriteRule(rule, hidingWith(redactor)),
    fixture: (fixture) =>
      isPlainFixture(fixture) ? fixture : rewriteFixture(fixture, hidingWith(redactor.knowing(secretsIn(fixture)))),
    trial(trial, fixture, part = trial) {
      if (part === trial && isPlainFixture(fixture) && isPlain(trial)) return trial as Trial;
      const found = secretsIn(fixture);
      // Not from messages, whose excerpts may have cut a value.
      rewriteTrial(trial.failures.length > 0 ? { ...trial, failures: [] } : trial, collectingInto(found));
      const own = redactor.knowing(found);
      const hidden = new Set<string>();
      let hasWords = false;
      const safe = rewriteTrial(part, (value, content) => {
        const areWords = content === "words" || content === "subject";
        hasWords ||= areWords;
        return areWords || content === "line" ? value : own.stored(value, hidden);
      }) as Trial;
      if (!hasWords && found.size === 0) return safe;

      const inFixture = new Set<string>();
      rewriteFixture(fixture, hidingWith(own, inFixture));
      for (const secret of found.size > 0 ? inFixture : []) {
        memo(shownByTrials, fixture.id, () => new Set<string>()).add(secret);
      }
      if (!hasWords) return safe;
      // A message may have cut or escaped a secret so that no pattern fits it, so it is searched for what they hid.
      if (trial.log) own.stored(trial.log, hidden);
      const inWords = own.knowing([...hidden, ...inFixture].filter((secret) => !found.has(secret)));
      return rewriteTrial(safe, (value, content) => {
        if (content === "subject") return redactedSubject(value as string, inWords.excerpts(value as string));
        return content === "words" ? inWords.excerpts(value as string) : value;
      });
    },
  };
}

/** A trace, fit to be shown or committed. */
export function redactTrajectory(trajectory: Trajectory, options: RedactorOptions): Trajectory {
  const found = new Set<string>();
  rewriteTrajectory(trajectory, collectingInto(found));
  return rewriteTrajectory(trajectory, hidingWith(createRedactor(options).knowing(found)));
}

export function redactSteps(steps: readonly Step[], options: RedactorOptions): Step[] {
  return redactTrajectory({ steps: [...steps] }, options).steps;
}

function collectingInto(found: Set<string>): Rewrite {
  return (value) => {
    collectSecrets(value, found);
    return value;
  };
}

function hidingWith(redactor: Redactor, hidden?: Set<string>): Rewrite {
  return (value, content) => (content === "line" ? value : redactor.stored(value, hidden));
}
