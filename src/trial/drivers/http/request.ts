import { type Body, readBody } from "../../../util/body.js";

interface Outgoing {
  method: "GET" | "POST";
  headers: Record<string, string>;
  body?: string;
  signal: AbortSignal;
}

export type Incoming = Body & { status: number; statusName: string; retryAfter?: string };

/**
 * One request on a connection of its own, since a kept one may close just as it is reused. `fetch` would not do: it
 * gives up after five minutes whatever `timeout` says, and refuses some ports.
 */
export async function send(url: string, { body, ...options }: Outgoing): Promise<Incoming> {
  // Not at start-up, which it would slow for every other kind of agent.
  const http = await import("node:http");
  const { request } = new URL(url).protocol === "https:" ? await import("node:https") : http;
  return new Promise((resolve, reject) => {
    const outgoing = request(url, { ...options, agent: false }, (response) => {
      readBody(response)
        .then((content) => {
          const { statusCode: status = 0, headers } = response;
          resolve({
            ...content,
            status,
            statusName: http.STATUS_CODES[status] ?? "",
            retryAfter: headers["retry-after"],
          });
        }, reject)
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
