import fc from "fast-check";
import { expect, test } from "vitest";
import { surelyFits } from "../util/sure-shape.js";
import { fixtureSchema } from "./fixture-schema.js";

const SOUND = {
  id: "a",
  tags: ["x"],
  trials: 2,
  user: { goal: "g", maxTurns: 2 },
  turns: [{ input: "hi", mocks: { find: { result: 1 } }, expect: { output: "ok" } }],
  expect: { match: "strict", calls: ["a", { tool: "b", args: {}, times: 2, error: "no" }], limits: { toolCalls: 3 } },
};
const other = fc.constantFrom(
  undefined,
  null,
  "",
  " ",
  "a",
  "-a",
  0,
  1.5,
  true,
  [],
  [""],
  [{}],
  {},
  { tool: 1 },
  { extra: 1 },
);

/** The value, with the part that these choices lead to replaced, or left out. */
function spoilt(value, [choice, ...rest], put) {
  const keys = typeof value === "object" ? Object.keys(value) : [];
  if (choice === undefined || keys.length === 0) return put;
  const key = keys[choice % keys.length];
  return Object.assign(structuredClone(value), { [key]: spoilt(value[key], rest, put) });
}

test("a sound fixture needs no full check", () => {
  expect(surelyFits(fixtureSchema, SOUND)).toBe(true);
});

test("whatever needs none is sound", () => {
  const verdicts = new Set();
  const holds = fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 5 }), other, (path, put) => {
    const value = JSON.parse(JSON.stringify(spoilt(SOUND, path, put)));
    const isSure = surelyFits(fixtureSchema, value);
    verdicts.add(isSure);
    if (isSure) expect(fixtureSchema.safeParse(value).error).toBeUndefined();
  });
  fc.assert(holds, { seed: 1, numRuns: 3000 });
  expect(verdicts.size).toBe(2);
});
