// The config as it is written. suite/config.ts checks what a schema cannot.

import * as z from "zod";
import { LIMITS } from "../util/limits.js";
import { exactlyOne, schemaKey, section, text } from "../util/shape.js";
import { DEFAULT_ALPHA, JUDGE_PROVIDERS } from "./config.js";
import { worldSchema } from "./world.schema.js";

const MAX_JUDGE_SECONDS = 300;
const MAX_START_SECONDS = 3600;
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
const urlKeys = {
  url: address.optional().describe("An address that takes the request by POST and answers with a trace."),
  start: text.optional().describe("A shell command that runs the server for `url`, in the foreground."),
  readyUrl: address.optional().describe("After `start`, also wait until a GET of this answers 2xx."),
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

const modelKeys = {
  model: z
    .string()
    .regex(
      new RegExp(`^(${JUDGE_PROVIDERS.join("|")}):\\S+$`),
      'must be "openai:NAME" or "anthropic:NAME". For an OpenAI-compatible server, write "openai:NAME" and set "baseUrl"',
    )
    .describe("`openai:NAME`, also for any OpenAI-compatible server, or `anthropic:NAME`."),
  baseUrl: z
    .string()
    .regex(
      /^https?:\/\/[^\s/@]+(\/\S*)?$/,
      'must be an http or https URL with no password, like "http://localhost:11434/v1"',
    )
    .refine((url) => !url.startsWith("http") || URL.canParse(url), "is not a valid URL. Check its host and port")
    .optional()
    .describe("The server, as the provider's own SDK takes it."),
  apiKeyEnv: z
    .union([
      z.string().regex(/^[A-Za-z_]\w*$/, "must be the name of an environment variable, not the key itself"),
      z.literal(false),
    ])
    .optional()
    .describe("The environment variable that holds the key, or `false` for a server that needs none."),
  timeout: z.number().positive().max(MAX_JUDGE_SECONDS).default(60).describe("Seconds that one request may take."),
};

const mcpServer = z.union([
  text,
  section('in an entry of the config\'s "mcp"', {
    url: address.describe("The address of a server that speaks streamable HTTP."),
    headers: urlKeys.headers,
  }),
]);

export const judgeSchema = section('under "judge" in the config', {
  ...modelKeys,
  blocking: z.boolean().default(false).describe("Let the judge fail a trial. By default it only advises."),
});

export const userSchema = section('under "user" in the config', modelKeys);

const mode = z.enum(["replay", "reuse", "live"]);

export const modelsSettings = section('under "models" in the config', {
  mode: mode
    .default("replay")
    .describe(
      "`replay` answers from recordings, `reuse` from the base's run where it can, and `live` passes requests on.",
    ),
  ignoreFields: z
    .array(text)
    .default([])
    .describe("Paths in a request that may differ from the recording, such as `metadata.user_id` or `**.createdAt`."),
  ignoreText: z
    .array(text)
    .default([])
    .describe("Regular expressions for text that may differ from the recording, such as a timestamp."),
});

const modelsSchema = z.union([mode, modelsSettings]);

export const trialCount = z.int().min(1).max(LIMITS.trials);

/** A timer holds at most 2^31 milliseconds; a day is well inside that. */
export const MAX_TIMEOUT_SECONDS = 86_400;
export const globs = z.union([text, z.array(text).min(1)]);

export const agentSchema = section('under "agent" in the config', {
  module: text.optional().describe("A JavaScript file whose default export is `async (input, ctx) => answer`."),
  python: text.optional().describe("A Python file that defines `agent(input, ctx)`."),
  interpreter: text
    .optional()
    .describe("The command that runs Python, such as `uv run python`. Default: `python3`, or `python` on Windows."),
  command: text.optional().describe("A shell command that reads the request on standard input and prints a trace."),
  isolate: z.boolean().optional().describe("Start a new process for each trial of a `module` or `python` agent."),
  otel: z.boolean().optional().describe("Read the path from the OpenTelemetry spans that the agent exports."),
  ...urlKeys,
}).meta(exactlyOne("module", "python", "command", "url"));

const specs = section('under "specs" in the config', {
  run: text.optional().describe("A command that runs the tests and writes the reports. It may fail."),
  reports: globs.describe("A glob or a list of globs: JUnit XML, or Jest or Vitest JSON."),
});

const writeSchema = section('in an entry of the config\'s "writes"', {
  tool: text.describe("The tool's name. `*` stands for any text."),
  exact: z.boolean().optional().describe("The name is meant as written, however like another it looks."),
});

export const configSchema = section("at the top level of the config", {
  $schema: schemaKey,
  build: text.optional().describe("A command that runs once, before any trial."),
  baseInstall: text
    .optional()
    .describe("A command that installs the base commit's dependencies, in place of a copy of `node_modules`."),
  agent: agentSchema.describe("How to call the agent."),
  fixtures: globs
    .default("fixtures/**/*.trajectory.{yml,yaml,json}")
    .describe("A glob or a list of globs. One that starts with `!` leaves files out."),
  world: worldSchema.optional().describe("A folder or database for each trial, and how to read its state."),
  specs: specs.optional().describe("The repository's ordinary tests, which a fixture's `spec` names."),
  writes: z
    .array(z.union([text, writeSchema]))
    .default([])
    .describe("Tools with side effects. `*` stands for any text."),
  rules: z.unknown().optional(),
  toolError: z
    .union([text, z.literal(false)])
    .optional()
    .describe(
      "A regular expression that marks more results as failures. With false, a result that starts like `TypeError:` is no failure.",
    ),
  redact: z
    .array(text)
    .optional()
    .describe("Regular expressions whose matches are redacted, besides the secrets that are found anyway."),
  trials: z
    .union([z.literal("auto"), trialCount])
    .default("auto")
    .describe(
      "Outcomes of each fixture that the base branch keeps. `auto` is one until the suite shows noise, and then 8.",
    ),
  maxTrials: z
    .int()
    .min(2)
    .max(2 * LIMITS.trials)
    .optional()
    .describe("The most trials that a suspect fixture gets. Default: twice its trials, or more in a large suite."),
  alpha: z
    .number()
    .min(LIMITS.smallestAlpha)
    .max(0.5)
    .default(DEFAULT_ALPHA)
    .describe("The highest chance that a change which breaks nothing is blocked."),
  retries: z
    .int()
    .min(0)
    .max(100)
    .default(2)
    .describe("Until the suite shows noise, extra trials before a failure may block."),
  concurrency: z.int().min(1).default(4).describe("How many trials run at once."),
  timeout: z
    .number()
    .positive()
    .max(MAX_TIMEOUT_SECONDS)
    .default(60)
    .describe("Seconds that a trial may take, over all of its turns."),
  protect: z
    .boolean()
    .optional()
    .describe("Block a change that removes, skips or loosens a fixture that passed on base."),
  mcp: z
    .record(z.string(), mcpServer)
    .optional()
    .describe("MCP servers by name, each a command or `{ url, headers }`. Their calls are recorded and can be mocked."),
  models: modelsSchema
    .optional()
    .describe(
      "Sends model requests through a gateway: `reuse`, `replay`, `live`, or a map of `mode` and what to ignore.",
    ),
  judge: judgeSchema.optional().describe("The model that grades each `expect.judge` rubric."),
  user: userSchema
    .optional()
    .describe("The model that plays each fixture's `user`. It has the keys of `judge`, but for `blocking`."),
});
