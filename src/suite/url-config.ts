import * as z from "zod";
import { isObject, type Json } from "../util/json.js";
import { type Place, quote } from "../util/place.js";
import { text } from "../util/shape.js";

const MAX_START_SECONDS = 3600;
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
/** Printable ASCII, in which `${` only ever opens a variable's name. */
const HEADER_VALUE = /^(?:\$\{[A-Za-z_]\w*\}|(?!\$\{)[ -~])*$/;
const URL_SHAPE = /^https?:\/\/[^\s/@]+(\/\S*)?$/;

const address = z
  .string()
  .regex(URL_SHAPE, 'must be an http or https URL with no password, like "http://127.0.0.1:8000/agent"')
  .refine((url) => !url.includes("${"), 'takes no variables; only "headers" does. Write the address out')
  .refine(
    (url) => !URL_SHAPE.test(url) || url.includes("${") || URL.canParse(url),
    "is not a valid URL. Check its host and port",
  );

/** The keys under `agent` for one that is reached over HTTP. */
export const urlKeys = {
  url: address.optional().describe("An address that takes the request by POST and answers with a trace."),
  start: text.optional().describe("A shell command that runs the server for `url`, in the foreground."),
  readyUrl: address
    .optional()
    .describe("After `start`, wait until a GET of this answers 2xx. Default: wait until the port of `url` is open."),
  startTimeout: z
    .number()
    .positive()
    .max(MAX_START_SECONDS)
    .optional()
    .describe("Seconds that the server may take to be ready. Default: 60."),
  headers: z
    .record(
      z.string(),
      z.string().regex(HEADER_VALUE, `must be one line of ASCII, with each variable written as \${NAME}`),
    )
    .optional()
    .describe(`Headers for each request to \`url\`. \`\${NAME}\` stands for an environment variable.`),
};

export function checkUrlKeys(agent: Json | undefined, place: Place): void {
  if (!isObject(agent)) return;
  for (const key of ["start", "headers", "readyUrl", "startTimeout"]) {
    if (agent[key] === undefined) continue;
    const needed = agent.url === undefined || key === "start" || key === "headers" ? "url" : "start";
    if (agent[needed] !== undefined) continue;
    place.at(key).report(`${quote(key)} applies only with ${quote(needed)}. Add that, or remove it.`);
  }
  for (const name of isObject(agent.headers) ? Object.keys(agent.headers) : []) {
    if (HEADER_NAME.test(name)) continue;
    place
      .at("headers")
      .at(name)
      .report(`${quote(name)} is not a header's name. Use letters, digits and "-".`);
  }
}
