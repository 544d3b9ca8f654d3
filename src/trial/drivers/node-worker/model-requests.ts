import { subscribe } from "node:diagnostics_channel";
import { retryAfterIn } from "../../outage/wording.js";
import { GATEWAY_VARIABLE } from "../worker/protocol.js";
import { currentRecording, Recording } from "./recording.js";

type Fetch = typeof globalThis.fetch;

const MODEL_PATH =
  /\/chat\/completions$|:(generateContent|streamGenerateContent|(streamR|r)awPredict)$|^\/model\/.+\/(converse|invoke)[\w-]*$/;
/** A tool's API may have these too, so they count only with a model SDK's headers. */
const COMMON_PATH = /\/(responses|messages)$/;
const SDK_AGENT = /OpenAI|Anthropic|ai-sdk\/|langchain|Agents\//i;
const BROKEN_OFF: readonly unknown[] = ["UND_ERR_SOCKET", "ECONNRESET", "UND_ERR_BODY_TIMEOUT"];
const MAX_ERROR_CHARACTERS = 2000;

let requests = 0;

/**
 * Reports how each request to a model ends. That shows an outage which the agent swallows, or which its SDK is still
 * retrying when time is up. SDKs keep the `fetch` that they find, so this comes before the load.
 */
export function watchModelRequests(): void {
  /** By address, the turn whose reply last began to arrive. */
  const answered = new Map<string, Recording>();
  const gateway = process.env[GATEWAY_VARIABLE];
  globalThis.fetch = new Proxy(globalThis.fetch, {
    apply(fetch, self, args: Parameters<Fetch>) {
      const address = modelAddressOf(...args);
      const goesRound = gateway && address !== undefined && !address.startsWith(`${gateway}/`);
      const responding: ReturnType<Fetch> = goesRound ? refusal() : Reflect.apply(fetch, self, args);
      const recording = currentRecording.getStore() ?? Recording.latest;
      if (recording === undefined || address === undefined) return responding;
      answered.delete(address);
      return report(responding, address, recording.serving, () => answered.set(address, recording.serving));
    },
  });
  // A body that breaks off shows only here, unless it is read twice.
  subscribe("undici:request:error", (message) => {
    const { request, error } = message as { request: { origin: unknown; path: string }; error?: { code?: string } };
    const recording = answered.get(`${request.origin}${request.path.split("?")[0]}`);
    if (!recording?.open || !BROKEN_OFF.includes(error?.code)) return;
    recording.emit({ kind: "replied", id: requests++, failure: { text: "terminated" } });
  });
}

/** With a status that no SDK retries. */
async function refusal(): Promise<Response> {
  const message = "not sent: this model request goes round the gateway of trajectory-eval";
  return Response.json({ error: { message } }, { status: 400 });
}

async function report(
  responding: Promise<Response>,
  address: string,
  recording: Recording,
  onGood: () => void,
): Promise<Response> {
  const id = requests++;
  recording.emit({ kind: "requested", id, origin: new URL(address).origin });
  const response = await responding.catch((error: unknown) => {
    // Any other error is the agent's own, such as its abort or a bad header.
    const isNetwork = error instanceof TypeError && error.message === "fetch failed";
    if (isNetwork) recording.emit({ kind: "replied", id, failure: { text: error.message } });
    throw error;
  });
  const { ok, status, headers } = response;
  if (ok) {
    onGood();
    recording.emit({ kind: "replied", id });
    return response;
  }
  const body = await response.clone().text().catch(String);
  const retryAfter = retryAfterIn((name) => headers.get(name), Date.now());
  recording.emit({ kind: "replied", id, failure: { text: body.slice(0, MAX_ERROR_CHARACTERS), status, retryAfter } });
  return response;
}

function modelAddressOf(...[input, init]: Parameters<Fetch>): string | undefined {
  const request = input instanceof Request ? input : undefined;
  try {
    if ((init?.method ?? request?.method)?.toUpperCase() !== "POST") return undefined;
    const { origin, pathname } = new URL(request?.url ?? String(input));
    if (MODEL_PATH.test(pathname)) return origin + pathname;
    if (!COMMON_PATH.test(pathname)) return undefined;
    const headers = new Headers(init?.headers ?? request?.headers);
    const isSdk = headers.has("anthropic-version") || SDK_AGENT.test(headers.get("user-agent") ?? "");
    return isSdk ? origin + pathname : undefined;
  } catch {
    // `fetch` rejects such a request itself.
    return undefined;
  }
}
