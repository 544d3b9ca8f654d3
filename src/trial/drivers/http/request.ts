import { isUtf8 } from "node:buffer";
import { request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import { LIMITS } from "../../../util/limits.js";

export interface Outgoing {
  method: "GET" | "POST";
  headers: Record<string, string>;
  body?: string;
  signal: AbortSignal;
}

export interface Incoming {
  status: number;
  /** Absent when it was larger than the limit on a trace. */
  body?: string;
  /** The body is not UTF-8, so some of its letters are lost. */
  garbled?: boolean;
}

/**
 * One request on a connection of its own, since a kept one may close just as it is reused. `fetch` would not do: it
 * gives up after five minutes whatever `timeout` says, and refuses some ports.
 */
export function send(url: string, { body, ...options }: Outgoing): Promise<Incoming> {
  const request = new URL(url).protocol === "https:" ? httpsRequest : httpRequest;
  return new Promise((resolve, reject) => {
    const outgoing = request(url, { ...options, agent: false }, (response) => {
      const status = response.statusCode ?? 0;
      const chunks: Buffer[] = [];
      let bytes = 0;
      response.on("data", (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes <= LIMITS.traceBytes) return void chunks.push(chunk);
        resolve({ status });
        outgoing.destroy();
      });
      response.on("end", () => {
        const content = Buffer.concat(chunks);
        resolve({ status, body: new TextDecoder().decode(content), garbled: !isUtf8(content) });
      });
      response.on("error", reject);
    });
    outgoing.on("error", reject).end(body);
  });
}

/** A query may hold a key. */
export function showUrl(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname;
}
