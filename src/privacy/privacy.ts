import { storedExpect } from "../checks/registry.js";
import type { Fixture } from "../model/fixture.js";
import { fixtureOf } from "../model/fixture.schema.js";
import { isMatcher } from "../model/pattern.js";
import { mapFields, mapItems, rewriterOf } from "../model/rewrite.js";
import { redactedSubject } from "../model/subject.js";
import type { GradedTrial, Trial } from "../model/trial.js";
import { UserError } from "../util/errors.js";
import { isObject, type Json } from "../util/json.js";
import { LIMITS } from "../util/limits.js";
import type { Prose } from "../util/prose.js";
import { RegexLimitError } from "../util/regex-time.js";
import { rewriteTrial } from "./clipping.js";
import { createRedactor, type Redactor } from "./redact.js";
import type { Secrets } from "./secrets.js";

/** A number with fewer digits is a count or an amount. */
const SMALLEST_SECRET_NUMBER = 10_000_000;

/** One run's secrets, and the ways to take them out of whatever leaves it. */
export interface Privacy extends Pick<Redactor, "text" | "excerpts"> {
  secrets: Secrets;
  prose(message: Prose): Prose;
  /** A set-up error may quote the build, the agent or its server. */
  error(error: unknown): unknown;
  fixture(fixture: Fixture): Fixture;
  /** `fixture` is the real one, which the trial's messages may quote. */
  trial(trial: GradedTrial, fixture: Fixture): Trial;
}

const rewriteFixture = rewriterOf(fixtureOf(storedExpect));

export function createPrivacy(secrets: Secrets): Privacy {
  const redactor = createRedactor(secrets);
  const { text, excerpts } = redactor;
  const plain = valueRedactor(redactor);
  return {
    secrets,
    text,
    excerpts,
    prose: (message) =>
      message.map((part) => (typeof part === "string" ? excerpts(part) : { code: excerpts(part.code) })),
    error(error) {
      // The pattern that hung could hang again on this message, which quotes no text of the agent's.
      const usable = error instanceof RegexLimitError ? createRedactor({ ...secrets, patterns: [] }) : redactor;
      if (error instanceof UserError) error.message = usable.excerpts(error.message);
      return error;
    },
    fixture: (fixture) => rewriteFixture(fixture, (value, content) => (content === "line" ? value : plain(value))),
    trial(trial, fixture) {
      const found = new Set<string>();
      const collecting = valueRedactor(redactor, found);
      let hasWords = false;
      const safe = rewriteTrial(trial, (value, content) => {
        const areWords = content === "words" || content === "subject";
        hasWords ||= areWords;
        return areWords || content === "line" ? value : collecting(value);
      }) as Trial;
      if (!hasWords) return safe;
      // A message may have cut or escaped a secret so that no pattern fits it, so it is searched for what they found.
      rewriteFixture(fixture, collecting);
      if (trial.log) collecting(trial.log);
      const inWords =
        found.size === 0 ? redactor : createRedactor({ ...secrets, values: [...secrets.values, ...found] });
      return rewriteTrial(safe, (value, content) => {
        if (content === "subject") return redactedSubject(value as string, inWords.excerpts(value as string));
        return content === "words" ? inWords.excerpts(value as string) : value;
      });
    },
  };
}

/** A value with no secret in it is returned itself, which costs no memory and shows that nothing changed. */
function valueRedactor(redactor: Redactor, found?: Set<string>): (value: Json) => Json {
  const text = (source: string): string => {
    // An error's message may already be an excerpt, of a log at the longest.
    const mayBeCut = source.length < 2 * LIMITS.logCharacters && source.includes("…");
    const redacted = mayBeCut ? redactor.excerpts(source) : redactor.text(source);
    if (found && redacted !== source) for (const secret of redactor.find(source)) found.add(secret);
    return redacted;
  };
  return function json(value: Json): Json {
    if (typeof value === "string") return text(value);
    if (Array.isArray(value)) return mapItems(value, json);
    if (isObject(value)) {
      return mapFields(value, (key, item) => [key.startsWith("$") && isMatcher(value) ? key : text(key), json(item)]);
    }
    if (value === null || typeof value === "boolean" || value < SMALLEST_SECRET_NUMBER) return value;
    const redacted = text(String(value));
    return redacted === String(value) ? value : redacted;
  };
}
