import { request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import { type Body, readBody } from "../../../util/body.js";

interface Outgoing {
  method: "GET" | "POST";
  headers: Record<string, string>;
  body?: string;
  signal: AbortSignal;
}

export type Incoming = Body & { status: number; retryAfter?: string };

/**
 * One request on a connection of its own, since a kept one may close just as it is reused. `fetch` would not do: it
 * gives up after five minutes whatever `timeout` says, and refuses some ports.
 */
export function send(url: string, { body, ...options }: Outgoing): Promise<Incoming> {
  const request = new URL(url).protocol === "https:" ? httpsRequest : httpRequest;
  return new Promise((resolve, reject) => {
    const outgoing = request(url, { ...options, agent: false }, (response) => {
      readBody(response)
        .then(
          (content) =>
            resolve({ ...content, status: response.statusCode ?? 0, retryAfter: response.headers["retry-after"] }),
          reject,
        )
        .finally(() => outgoing.destroy());
    });
    outgoing.on("error", reject).end(body);
  });
}

/** A query may hold a key. */
export function showUrl(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname;
}
