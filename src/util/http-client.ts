// It is bundled apart, so reach it only with import().
import { getProxyForUrl } from "proxy-from-env";
import { Agent, type Dispatcher, ProxyAgent, type RequestInit, type Response, fetch as undiciFetch } from "undici";
import { memo } from "./memo.js";

/** The caller's signal is the only limit: Node's own `fetch` gives up on a slow model after 300 s. */
const PATIENT = { headersTimeout: 0, bodyTimeout: 0 };
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const dispatchers = new Map<string, Dispatcher>();

/** `fetch` for a model's server. It honours `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`, and reaches loopback directly. */
export function fetchModel(url: URL, init: RequestInit): Promise<Response> {
  const uri = LOOPBACK.test(url.hostname) ? "" : getProxyForUrl(url.href);
  const dispatcher = memo(dispatchers, uri, () =>
    uri.startsWith("http") ? new ProxyAgent({ uri, ...PATIENT }) : new Agent(PATIENT),
  );
  return undiciFetch(url, { ...init, dispatcher });
}
