import { setTimeout as sleep } from "node:timers/promises";
import type { Response } from "undici";
import * as z from "zod";
import type { ModelConfig } from "../model/config.js";
import { codeOf, messageOf } from "../util/errors.js";
import { type Prose, prose } from "../util/prose.js";
import { clip } from "../util/text.js";
import { NotJudged } from "./not-judged.js";
import { type Answer, PROVIDERS, type Question } from "./providers.js";
import { excerpt, readJson } from "./reply.js";

/** Throws `NotJudged` when no answer can be had. */
export type Ask = (question: Question) => Promise<Answer>;

export interface ClientContext {
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
}

const TRIES = 3;
const FIRST_PAUSE_SECONDS = 0.5;
const MAX_PAUSE_SECONDS = 30;
/** After so many unanswered questions in a row, the rest of the suite does not wait for a dead server. */
const MAX_OUTAGES = 3;
/** A shorter key is a local server's placeholder, and hiding it would garble ordinary words. */
const MIN_SECRET_LENGTH = 8;

const errorBody = z.object({ error: z.object({ message: z.string() }) });

/** A fault that may pass. */
interface Setback {
  problem: Prose;
  retryAfter?: number;
}

/** `section` is the key of the config that messages point to. */
export function createClient(
  config: ModelConfig,
  { env, signal }: ClientContext,
  section: "judge" | "user" = "judge",
): Ask {
  const provider = PROVIDERS[config.provider];
  const keyName = config.apiKeyEnv ?? provider.apiKeyEnv;
  const key = keyName === false ? undefined : env[keyName]?.trim();
  const url = new URL(config.baseUrl ?? provider.baseUrl);
  url.pathname = url.pathname.replace(/\/+$/, "") + provider.path;
  // Servers quote a key that they refuse, and fetch quotes a header that it cannot send.
  const hideKey = (text: string): string =>
    key && key.length >= MIN_SECRET_LENGTH ? text.replaceAll(key, "***") : text;

  async function request(question: Question): Promise<Answer | Setback> {
    const { fetchModel } = await import("../util/http-client.js");
    const timeout = AbortSignal.timeout(Math.ceil(config.timeout * 1000));
    let response: Response;
    let body: string;
    try {
      response = await fetchModel(url, {
        method: "POST",
        headers: { "content-type": "application/json", ...provider.headers(key) },
        body: JSON.stringify(provider.body(config.model, question)),
        // The key and the trajectory go to the configured server alone.
        redirect: "manual",
        signal: AbortSignal.any([signal, timeout]),
      });
      body = hideKey(await response.text());
    } catch (error) {
      signal.throwIfAborted();
      if (timeout.aborted) return { problem: prose`no answer within ${config.timeout} s (${`${section}.timeout`})` };
      const cause = error instanceof Error && error.cause ? error.cause : error;
      return { problem: prose`could not reach ${url.host}: ${hideKey(String(codeOf(cause) ?? messageOf(cause)))}` };
    }
    const { ok, status, headers } = response;
    if (ok) {
      const answer = provider.answer.safeParse(readJson(body));
      if (answer.success) return answer.data;
      throw new NotJudged(
        prose`malformed reply, not that of an ${config.provider} API: ${excerpt(body)}. Check ${`${section}.baseUrl`}`,
      );
    }
    const detail = errorBody.safeParse(readJson(body)).data?.error.message;
    const problem = prose`${url.host} answered HTTP ${status}: ${detail ? clip(detail, 500) : excerpt(body)}`;
    if (status === 408 || status === 429 || status >= 500) {
      return { problem, retryAfter: Number.parseFloat(headers.get("retry-after") ?? "") };
    }
    const remedy =
      status === 401 || status === 403
        ? prose`the key in ${keyName || `${section}.apiKeyEnv`}`
        : prose`${`${section}.model`} and ${`${section}.baseUrl`}`;
    throw new NotJudged(prose`${problem}. Check ${remedy}`);
  }

  let outages: NotJudged[] = [];
  return async (question) => {
    if (keyName !== false && !key) {
      throw new NotJudged(prose`${keyName} is not set. Set it, or name another variable in ${`${section}.apiKeyEnv`}`);
    }
    if (outages.length >= MAX_OUTAGES) throw outages.at(-1);
    for (let tries = 1; ; tries++) {
      const result = await request(question);
      if (!("problem" in result)) {
        outages = [];
        return result;
      }
      if (tries === TRIES) {
        const outage = new NotJudged(prose`unavailable after ${TRIES} tries: ${result.problem}`);
        outages.push(outage);
        throw outage;
      }
      const { retryAfter = Number.NaN } = result;
      const pause = retryAfter >= 0 ? retryAfter : FIRST_PAUSE_SECONDS * 4 ** (tries - 1);
      await sleep(Math.min(pause, MAX_PAUSE_SECONDS) * 1000, undefined, { signal });
    }
  };
}
