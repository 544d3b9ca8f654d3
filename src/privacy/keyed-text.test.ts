import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { collectSecrets } from "./collect.js";
import { createRedactor } from "./redact.js";

const SECRET = "a1b2c3d4e5";
const { text: redact } = createRedactor();
const json = JSON.stringify;
const PRINTERS = {
  "JSON in a sentence": (value) => `It's refused: ${json(value)} (try again)`,
  "indented JSON": (value) => `Sent ${json(value, null, 2)}`,
  "JSON in JSON": (value) => json(json(value)),
  "JSON in JSON in JSON": (value) => json(json(json(value))),
  Python: (value) => json(value).replaceAll('"', "'").replaceAll(":", ": "),
  Node: (value) => inspect(value, { depth: null }),
};

describe.each(Object.entries(PRINTERS))("printed as %s", (_, print) => {
  test.each([
    (secret) => ({ credentials: { k: secret }, order: "A-123456" }),
    (secret) => ({ tokens: [secret, secret], order: "A-123456" }),
    (secret) => ({ auth: { user: { nick: "ann1234" }, note: "a ] b }", keys: [{ id: "key-0001", v: secret }] } }),
  ])("a secret in a list or an object under its key is hidden, and nothing else (%#)", (holding) => {
    const found = new Set();
    collectSecrets(print(holding(SECRET)), found);
    expect([...found]).toEqual([SECRET]);
    expect(redact(print(holding(SECRET)))).toBe(print(holding(SECRET)).replaceAll(SECRET, "[redacted]"));
  });

  test.each([
    { password: { type: "string", description: "At least 12 characters", pattern: "^[a-z0-9]{12}$" } },
    { password: ["This field is required."] },
    { tokens: ["USDC", "ETH"], orders: ["A-123456"] },
    { keys: ["order-123456"] },
    { "@azure/core-auth": { dependencies: { tslib: "^2.6.2" } } },
  ])("%j is left", (value) => {
    expect(redact(print(value))).toBe(print(value));
  });
});

test("a plain word under a password is hidden in data, but not in what may be source code", () => {
  expect(redact("form={'password': ['swordfish']}")).toBe("form={'password': ['[redacted]']}");
  expect(redact('password: ["trim", "lowercase"]')).toBe('password: ["trim", "lowercase"]');
});

test("a secret that was cut short is hidden", () => {
  expect(redact(`got {"credentials":{"k":"${SECRET}…`)).toBe('got {"credentials":{"k":"[redacted]…');
});
