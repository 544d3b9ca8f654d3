import type { Json } from "../util/json.js";
import { collectSecrets } from "./collect.js";
import type { Redactor } from "./redact.js";

/** What one mark in a recording can stand for. */
const WORD = /[^\s"\\]+/g;

/**
 * For a recording, whose exchanges must pass through these in order. A replay cannot know what only a key showed to be
 * secret, so each word of it gets a mark, which the agent's request then fills. A word that the model wrote without
 * having been sent it stays in the reply: it is the model's invention, and nothing could give it back.
 */
export function trafficRedactors(redactor: Redactor, traffic: unknown): { requests: Redactor; replies: Redactor } {
  const secrets = new Set<string>();
  collectSecrets(traffic as Json, secrets);
  const sent = new Set<string>();
  const requests = redactor.knowing(secrets, (stretch, markOf) =>
    stretch.replace(WORD, (word) => {
      sent.add(word);
      return markOf(word);
    }),
  );
  const replies = requests.knowing([], (stretch, markOf, isKnown) =>
    stretch.replace(WORD, (word) => (isKnown || sent.has(word) ? markOf(word) : word)),
  );
  return { requests, replies };
}
