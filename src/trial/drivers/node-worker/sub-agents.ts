import { isObject, tryParseJson } from "../../../util/json.js";
import { currentCall } from "./recording.js";

/**
 * A tool that asks a model and offers it tools is a sub-agent. Its requests repeat the calls that it has made, so they
 * show even those of tools that nobody wrapped. SDKs keep the `fetch` that they find, so this comes before the load.
 */
export function watchSubAgents(): void {
  globalThis.fetch = new Proxy(globalThis.fetch, {
    apply(fetch, self, args: Parameters<typeof globalThis.fetch>) {
      const frame = currentCall.getStore();
      const body = args[1]?.body;
      if (frame?.kind === "tool" && typeof body === "string" && body.includes('"tools"')) {
        const request = tryParseJson(body);
        if (isObject(request)) frame.recording.emit({ kind: "asked", parent: frame.id, request });
      }
      return Reflect.apply(fetch, self, args);
    },
  });
}
