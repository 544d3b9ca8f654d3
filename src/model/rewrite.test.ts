import { expect, test } from "vitest";
import * as z from "zod";
import { byName, holding, json, line, verbatim } from "./content.js";
import { rewriterOf } from "./rewrite.js";

const schema = z.object({
  kind: z.enum(["a", "b"]),
  id: verbatim,
  note: z.string().optional(),
  line,
  parts: z.array(z.union([z.literal("all"), z.object({ result: holding("results", json) })])),
  named: byName(z.string()),
});
const rewrite = rewriterOf(schema);
const value = { kind: "a", id: "x", note: "n", line: 3, parts: ["all", { result: [1] }], named: { k: "v" } };

test("every field is rewritten unless it is structure or opts out, even one that the schema lacks", () => {
  expect(rewrite({ ...value, later: "l" }, (_, content) => content)).toEqual({
    kind: "a",
    id: "x",
    note: "value",
    line: "line",
    parts: ["all", { result: "results" }],
    named: { value: "value" },
    later: "value",
  });
});

test("a value in which nothing changes is not copied", () => {
  expect(rewrite(value, (same) => same)).toBe(value);
});
