import { expect, test } from "vitest";
import { createMasker, createRedactor } from "./redact.js";

// Put together here, so that no scanner takes this file for a leak.
const tail = "a1B2".repeat(9);
const { text } = createRedactor();

test.each([
  `sk-proj-${tail}`,
  `sk_live_${tail}`,
  `ghp_${tail}`,
  `github_pat_${tail}_${tail}`,
  `xoxb-${tail}`,
  `AKIA${"A1".repeat(8)}`,
  `AIza${tail.slice(1)}`,
  `eyJ${tail}.eyJ${tail}.${tail}`,
  ["-----BEGIN RSA PRIVATE", `KEY-----\n${tail}\n-----END RSA PRIVATE KEY-----`].join(" "),
])("token shape %# is redacted, also after an escaped line break", (secret) => {
  expect(text(`use ${secret} now`)).toBe("use [redacted] now");
  expect(text(JSON.stringify(`use\n${secret}`))).toBe('"use\\n[redacted]"');
});

test("only the secret part of a header or URL goes", () => {
  expect(text(`Authorization: Bearer ${tail}`)).toBe("Authorization: Bearer [redacted]");
  expect(text("postgres://app:hunter2@db:5432/x")).toBe("postgres://app:[redacted]@db:5432/x");
});

test.each([
  "task-1234567890123456789012345",
  "sk-learn-is-a-library-for-models",
  "Bearer authentication is on",
  "npm_config_update_notifier_enabled",
  "http://localhost:8080/a@b",
])("%s stays", (words) => {
  expect(text(words)).toBe(words);
});

test("the values of secret-looking variables go, in each spelling, and other variables' stay", () => {
  const env = { DB_PASSWORD: 'pa"ss word/1', MAX_TOKENS: "10000000", API_KEY: "test", SECRET_FILE: "/run/secrets/a" };
  const redactor = createRedactor({ env });
  expect(redactor.text('pa"ss word/1 pa\\"ss word/1 pa%22ss%20word%2F1')).toBe("[redacted] [redacted] [redacted]");
  expect(redactor.text("10000000 test /run/secrets/a")).toBe("10000000 test /run/secrets/a");
});

test("secrets that overlap go together, and a pattern that matches nothing adds nothing", () => {
  const redactor = createRedactor({ values: ["aaaabbbb", "bbbbcccc"], patterns: [/cust-\d+/i, /x*/] });
  expect(redactor.text("aaaabbbbcccc CUST-1 cust-2")).toBe("[redacted] [redacted] [redacted]");
});

test("values under secret-looking keys go, unless that is turned off", () => {
  const value = { apiKey: "a", credentials: { pin: 1234 }, max_tokens: 5, key: "K-1", token: null, id: 2n ** 64n };
  expect(createRedactor({ byKey: false }).json(value)).toEqual(value);
  expect(createRedactor().stored(value)).toEqual({
    ...value,
    apiKey: "[redacted]",
    credentials: { pin: "[redacted]" },
  });
});

test("keys inside text count too, but not in a sentence, nor a page's token", () => {
  const redactor = createRedactor();
  expect(redactor.text(`?token=abcdef&a=1 {'password': 'two words'} "apiKey":"abcd" Secret: hunter2`)).toBe(
    `?token=[redacted]&a=1 {'password': '[redacted]'} "apiKey":"[redacted]" Secret: [redacted]`,
  );
  const harmless = { nextPageToken: "abc123", text: "Invalid token: expired. page_token=abc123" };
  expect(redactor.json(harmless)).toEqual(harmless);
});

test("wherever an excerpt cuts a secret, at most three of its characters stay", () => {
  const secret = "Zq9xWv7 Kp3mRt5n";
  const { excerpts } = createRedactor({ values: [secret] });
  for (let kept = 4; kept < secret.length; kept++) {
    expect(excerpts(`got ${secret.slice(0, kept)}…, and more`)).toBe("got [redacted]…, and more");
    expect(excerpts(`...${secret.slice(-kept)} came`)).toBe("...[redacted] came");
    expect(excerpts(`…${secret.slice(1, kept + 1)}…`)).toBe("…[redacted]…");
  }
  expect(excerpts("Zq9x is a word, and so is Rt5n… Wait…")).toBe("Zq9x is a word, and so is Rt5n… Wait…");
});

test("one line of a secret that has several goes too", () => {
  const redactor = createRedactor({ env: { DEPLOY_KEY: `first line\n${tail}\nlast line` } });
  expect(redactor.text(`  | ${tail}\n  | last line`)).toBe("  | [redacted]\n  | last line");
});

test("ordinary variables keep their values", () => {
  const env = {
    PWD: "/home/runner/work",
    OLDPWD: "/home/runner",
    CACHE_KEY: "linux-node",
    SECRET_STORE_REGION: "us-east-1",
    GOOGLE_APPLICATION_CREDENTIALS: "/etc/account.json",
    USE_AUTH: "disabled",
    HAS_TOKEN: "true",
  };
  const words = Object.values(env).join(" ");
  expect(createRedactor({ env }).text(words)).toBe(words);
});

test("many secrets are found as a few are", () => {
  const values = Array.from({ length: 100 }, (_, index) => `secret-${index}-value`);
  expect(createRedactor({ values }).text(values.join(" "))).toBe(values.map(() => "[redacted]").join(" "));
});

test("the masker hides a short value too, however it is spelt", () => {
  expect(createMasker(["a/b"])('a/b, "a\\/b", ?key=a%2Fb')).toBe('***, "***", ?key=***');
});
