import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { plainnessTest } from "./plain.js";
import { createPrivacy } from "./privacy.js";
import { createRedactor } from "./redact.js";

vi.mock("./plain.js", { spy: true });

const KNOWN = "Zq9xWv7Kp3mRt5n";
const SECRETS = { values: [KNOWN, "4111111111111111"], env: {} };
const PLAIN = ["name", "value", "city", "Paris", "--user", "hunter2hunter2", "…", " ", '"', "=", ": "];
const TELLING = [
  ...[KNOWN, `${KNOWN.slice(0, 11)}…`, encodeURIComponent(`"${KNOWN}"`), `sk-${"a1".repeat(20)}`],
  ...["password", "token", "Authorization", "--password", "cookie", "credentials", "Bearer a1b2c3d4e5"],
  ...['{"credentials":{"key":"a1b2c3d4e5"}}', "https://ann:a1b2c3d4e5@example.com/"],
];
const piece = fc.oneof({ arbitrary: fc.constantFrom(...PLAIN), weight: 14 }, fc.constantFrom(...TELLING));
const text = fc.oneof(
  piece,
  fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join("")),
);
const number = fc.oneof({ arbitrary: fc.nat(), weight: 8 }, fc.constantFrom(4111111111111111, -4111111111111111n));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.oneof(text, number),
    fc.array(tie("value"), { maxLength: 2 }),
    fc.dictionary(text, tie("value"), { maxKeys: 2, noNullPrototype: true }),
  ),
}));

const fixtureOf = (input) => ({ id: "a", file: "a.yml", line: 1, scenario: { turns: [{ input }] } });
const trialOf = (args, words) => ({
  index: 0,
  turns: [{ steps: [{ kind: "tool", name: "call", args, result: "ok", start: 0, end: 1 }], seconds: 0 }],
  failures: words ? [{ check: "output", message: ["got ", { code: words }] }] : [],
});

test("what is let through as plain is what every pass would have left", () => {
  const seen = new Set();
  const agrees = fc.property(value, value, text, (input, args, words) => {
    const [fixture, trial] = [fixtureOf(input), trialOf(args, words)];
    const keptBy = (privacy) => [privacy.trial(trial, fixture), privacy.fixture(fixture)];
    const quick = keptBy(createPrivacy(SECRETS));
    vi.mocked(plainnessTest).mockReturnValueOnce(() => false);
    expect(quick).toEqual(keptBy(createPrivacy(SECRETS)));
    seen.add(plainnessTest(createRedactor(SECRETS))([fixture, trial]));
  });
  fc.assert(agrees, { seed: 1, numRuns: 2000 });
  expect(seen).toEqual(new Set([true, false]));
});

test("what was plain is hidden once it is learnt to be a secret", () => {
  const privacy = createPrivacy({ values: [], env: {} });
  const [fixture, trial] = [fixtureOf(KNOWN), trialOf(KNOWN)];
  const kept = () => JSON.stringify([privacy.trial(trial, fixture), privacy.fixture(fixture)]);
  expect(kept()).toContain(KNOWN);
  privacy.learn([KNOWN]);
  expect(kept()).not.toContain(KNOWN);
});

test("a user's pattern does not run on a fixture's id", () => {
  const privacy = createPrivacy({ values: [], env: {}, patterns: [/([a-z]+-?)+@example\.com/g] });
  const fixture = { ...fixtureOf("hi"), id: "refund-is-refused-when-the-order-was-delivered-late" };
  expect([privacy.trial(trialOf(1), fixture), privacy.fixture(fixture)]).toEqual([trialOf(1), fixture]);
});
