import fc from "fast-check";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { scenarioOf } from "../../../test/support/scenes.js";
import { fixtureAsWritten } from "./as-written.js";

it("gives back the keys that the author wrote", () => {
  const block = {
    calls: ["get", { model: "*" }, { tool: "pay", args: { to: { $regex: "^a: b$" } }, times: 2 }],
    match: "ordered",
    never: [{ tool: "drop", agent: "helper" }],
    before: [["get", "pay"]],
    writes: [],
    unchanged: true,
    limits: { toolCalls: 3 },
  };
  expect(parse(fixtureAsWritten(scenarioOf(block, { calls: 3 }, ["pay"])))).toEqual({ input: "", expect: block });
});

it("writes any value as YAML that reads back the same", () => {
  const property = fc.property(fc.jsonValue(), (value) => {
    const input = JSON.parse(JSON.stringify(value));
    expect(parse(fixtureAsWritten({ turns: [{ input }] }))).toEqual({ input });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
