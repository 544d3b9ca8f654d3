import { inspect } from "node:util";
import { type ErrorReport, retryAfterIn } from "../../outage/wording.js";

const MAX_CAUSES = 6;
const MAX_CHARACTERS = 2000;
/** Where OpenAI's, Anthropic's and Google's clients, the AI SDK, Axios and AWS keep these. */
const STATUS_PATHS = [["status"], ["statusCode"], ["response", "status"], ["$metadata", "httpStatusCode"]];
const HEADER_PATHS = [["headers"], ["responseHeaders"], ["response", "headers"], ["$response", "headers"]];

/** The message of anything that an agent throws, which need not be an Error. */
export function describeThrown(thrown: unknown): string {
  if (typeof thrown === "string") return thrown;
  if (thrown instanceof Error) return String(thrown.message || thrown.name);
  return inspect(thrown, { breakLength: Number.POSITIVE_INFINITY });
}

/** All that may show a provider's fault in it. Frameworks wrap an SDK's error, and the AI SDK lists its tries. */
export function reportThrown(thrown: unknown): ErrorReport {
  const chain: unknown[] = [];
  for (let error = thrown; error != null && chain.length < MAX_CAUSES; ) {
    chain.push(error);
    error = read(error, "lastError") ?? read(error, "cause") ?? read(error, "error") ?? read(error, "errors", "0");
  }
  const status = chain
    .flatMap((error) => STATUS_PATHS.map((path) => read(error, ...path)))
    .find((value): value is number => typeof value === "number" && value >= 400);
  const headers = chain.flatMap((error) => HEADER_PATHS.map((path) => read(error, ...path))).find(Boolean);
  const header = (name: string): unknown => (headers instanceof Headers ? headers.get(name) : read(headers, name));
  return { text: chain.map(headingOf).join("\n"), status, retryAfter: retryAfterIn(header, Date.now()) };
}

function headingOf(error: unknown): string {
  const message = describeThrown(error).slice(0, MAX_CHARACTERS);
  if (!(error instanceof Error)) return message;
  const classes: unknown[] = [];
  for (let type = Object.getPrototypeOf(error); type instanceof Error; type = Object.getPrototypeOf(type)) {
    classes.unshift(read(type, "constructor", "name"));
  }
  const thrownAt = /\n\s+at .*/.exec(String(error.stack))?.[0] ?? "";
  return `${[...classes, error.name].join(" ")}: ${message}${thrownAt}`;
}

/** The agent's getters may throw. */
function read(value: unknown, ...path: string[]): unknown {
  try {
    return path.reduce((inner, key) => Reflect.get(Object(inner), key), value);
  } catch {
    return undefined;
  }
}
