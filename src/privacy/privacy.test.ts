import fc from "fast-check";
import { expect, test } from "vitest";
import { stringifyJson } from "../util/json.js";
import { createPrivacy } from "./privacy.js";
import { createRedactor } from "./redact.js";

const SECRET = "Zq9xWv7Kp3mRt5n";
const fixtureOf = (input) => ({ id: "a", file: "a.yml", line: 1, scenario: { turns: [{ input }] } });
const call = (args, result = "ok") => ({ kind: "tool", name: "call", args, result, start: 0, end: 1 });
const trialOf = (args, rest = {}) => ({
  index: 0,
  turns: [{ steps: [call(args)], seconds: 0 }],
  failures: [],
  ...rest,
});

/** All that is kept of a trial that passed `args` to a tool, and repeated `secret` in every other place. */
function kept(args, secret = SECRET, env = {}) {
  const privacy = createPrivacy({ values: [], env });
  const fixture = fixtureOf(`Sign in with ${secret} please`);
  const trial = privacy.trial(
    trialOf(args, {
      turns: [{ steps: [call(args)], output: `Used ${secret}.`, seconds: 0 }],
      log: `trying ${secret}\n`,
      failures: [{ check: "output", message: ["got ", { code: JSON.stringify(secret) }] }],
    }),
    fixture,
  );
  return stringifyJson([trial, privacy.fixture(fixture)]);
}

test.each([
  { password: SECRET },
  { deep: [{ er: { "X-Api-Key": SECRET } }] },
  { newPassword: SECRET },
  { token: SECRET },
  { credentials: { user: "ann", key: SECRET } },
  { headers: { Authorization: `Bearer ${SECRET}` } },
  { headers: { authorization: `token ${SECRET}` } },
  { headers: { Authorization: `Basic ${btoa(`ann:${SECRET}`)}` } },
  { headers: [["Authorization", SECRET]] },
  { headers: [{ name: "x-api-key", value: SECRET }] },
  { rawHeaders: ["Host", "a", "X-Auth-Token", SECRET] },
  { cookie: `theme=dark; sid=${SECRET}` },
  { argv: ["login", "--password", SECRET] },
  JSON.stringify({ body: JSON.stringify({ api_key: SECRET }) }),
  JSON.stringify({ credentials: { key: SECRET } }),
  JSON.stringify([{ name: "Authorization", value: SECRET }]),
  `{'client_secret': '${SECRET}'}`,
  `Login(user='ann', password='${SECRET}')`,
  `[(b'x-api-key', b'${SECRET}')]`,
  `GET / HTTP/1.1\r\nAuthorization: Token ${SECRET}\r\n`,
  `Cookie: a=b; sid=${SECRET}\n`,
  `https://example.com/?q=1&access_token=${SECRET}&b=2`,
  `postgres://app:${SECRET}@db/app`,
  `Server=db;Pwd=${SECRET};`,
  `mysql --password ${SECRET} app`,
  `<password>${SECRET}</password>`,
])("a secret in %j goes from the trial, its log, its messages and the fixture", (args) => {
  const text = kept(args);
  expect(text).not.toContain(SECRET);
  expect(text).toContain("Sign in with [redacted] please");
});

test("any password goes, however deep in JSON text or a form it stands", () => {
  const password = fc.string({ minLength: 1, maxLength: 12 }).map((middle) => `Zq9x${middle}Rt5n`);
  const wrap = fc.constantFrom(
    (value) => value,
    (value) => JSON.stringify(value),
    (value) => `sent ${JSON.stringify({ body: JSON.stringify(value) })}`,
    (value) => new URLSearchParams(value).toString(),
  );
  fc.assert(
    fc.property(password, wrap, (secret, wrapped) => !/Zq9x|Rt5n/.test(kept(wrapped({ password: secret }), secret))),
    { seed: 11, numRuns: 300 },
  );
});

test("a short password goes where it stands alone, and where a message quotes it", () => {
  expect(kept({ password: "hunter2", note: "hunter22" }, "hunter2").match(/hunter\w*/g)).toEqual(["hunter22"]);
  expect(kept({ password: "x1" }, "x1")).toContain('{"code":"\\"[redacted]\\""}');
});

test.each([
  { max_tokens: 4096, token_count: 12345678, inputTokens: 123456789 },
  { nextPageToken: "CAoQAA1234567", page_token: "abc123456", syncToken: "s-1234567" },
  { key: "PROJ-123456", map: { key: "a1b2c3d4e5", value: "b" } },
  { token: "USDC", logprobs: [{ token: " Hello" }] },
  { credentials: "include", authorization: "approved", cookie: "chocolate chip", pwd: "/home/ann/app1" },
  { has_password: true, password: null, errors: { password: "is too short" } },
  {
    properties: { password: { type: "string", description: "At least 8 characters" } },
    required: ["password", "line1"],
  },
  { password_changed_at: "2026-01-02T03:04:05Z", secret_name: "prod/db1", author: "ann1234", passenger: "A1234567" },
  "Send a password reset link. Forgot password: click here. Invalid token: expired.",
  "const token = getToken(); login(password=password, api_key=os.environ['KEY']); apiKey: process.env.KEY1,",
  "Basic information: see https://example.com/?key=title&page_token=abc123",
])("ordinary data stays: %j", (args) => {
  const trial = trialOf(args);
  expect(createPrivacy({ values: [] }).trial(trial, fixtureOf("x"))).toBe(trial);
});

test("a password that is a placeholder is hidden under its key alone", () => {
  expect(kept({ password: "password" }, "password reset")).toMatch(/"password":"\[redacted\]".*Used password reset/);
});

test.each([
  "DB_PASS",
  "PGPASSWORD",
  "MYSQL_PWD",
  "APIKEY",
  "SSHPASS",
  "REDISCLI_AUTH",
  "GCP_CREDENTIALS",
  "CONNECTION_STRING",
  "OKTA_OAUTH2_CLIENTSECRET",
  "CI_JOB_JWT_V2",
  "STRIPE_KEY_LIVE",
  "SECRET_KEY_BASE",
  "TEAMS_WEBHOOK",
])("the value of %s goes", (name) => {
  expect(createRedactor({ env: { [name]: SECRET } }).text(`a ${SECRET} b`)).toBe("a [redacted] b");
});

test.each([
  ["DATABASE_URL", "postgres://app:p%40ss%20w0rd@db/app", "p@ss w0rd"],
  ["SQL", `Server=db;Password=${SECRET};`, SECRET],
  ["OTEL_EXPORTER_OTLP_HEADERS", `api-key=${SECRET},team=a`, SECRET],
  ["DB_PASS", "hunter2", "hunter2"],
])("the secret inside %s goes by itself", (name, value, secret) => {
  expect(createRedactor({ env: { [name]: value } }).text(`a ${secret} b`)).toBe("a [redacted] b");
});

test("variables that only name or set something stay", () => {
  const env = {
    TOKEN_URL: "https://example.com/token",
    POSTGRES_PASSWORD: "postgres",
    DATABASE_URL: "postgres://postgres:postgres@db/app",
    GCP_CREDENTIALS: "./account.json",
    API_KEY_HEADER: "X-Custom",
    TOKENIZERS_PARALLELISM: "disabled1",
    MAX_TOKEN: "128000",
  };
  const words = "https://example.com/token postgres ./account.json X-Custom disabled1 128000";
  expect(createRedactor({ env }).text(words)).toBe(words);
});

test("a known secret goes in a form, and in base64 whatever comes before it", () => {
  const secret = "pa ss!w0rd~(é)";
  const { text } = createRedactor({ values: [secret] });
  expect(text(new URLSearchParams({ a: secret }).toString())).toBe("a=[redacted]");
  expect(text("a=pa+ss%21w0rd~%28%C3%A9%29")).toBe("a=[redacted]");
  for (const before of ["", "a", "ab"]) {
    expect(text(Buffer.from(`${before}${secret}!`).toString("base64"))).toMatch(/^.{0,3}\[redacted\].{0,6}$/);
  }
});
