import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { project } from "./support/project.js";

const asks = (id, name, args) => ({
  role: "assistant",
  tool_calls: [{ id, type: "function", function: { name, arguments: JSON.stringify(args) } }],
});
const trace = [
  { role: "user", content: "Refund order #42" },
  asks("1", "getOrder", { id: "42" }),
  { role: "tool", tool_call_id: "1", content: "Error: 503" },
  asks("2", "getOrder", { id: "42" }),
  { role: "tool", tool_call_id: "2", content: '{"total": 19.5}' },
  asks("3", "refund", { amount: 19.5, key: "3f2b8c1e-9a47-4d10-b6a2-0c5e7d9f1a34", at: "2026-10-27T09:00:07.412Z" }),
  { role: "tool", tool_call_id: "3", content: "Refunded with shop-secret-1" },
  { role: "assistant", content: "Done." },
];
const agent = `import { randomUUID } from "node:crypto";
export default async (input, ctx) => {
  const live = async () => { throw new Error("the real tool ran"); };
  const get = () => ctx.tool("getOrder", live)({ id: input.split("#")[1] });
  const { total } = await get().catch(get);
  const amount = total * Number(process.env.FACTOR ?? 1);
  await ctx.tool("refund", live)({ amount, key: randomUUID(), at: new Date().toISOString() });
  return "Done.";
};`;
const config = { agent: { module: "agent.mjs" }, fixtures: "evals/**/*.yml", writes: ["refund"], toolError: "^Error" };
const shop = () => project({ "prod.json": trace, "agent.mjs": agent, "trajectory-eval.yml": config });

test("an imported fixture passes the agent on its mocks, and catches a wrong write", async () => {
  const repo = shop();
  const { code, stdout } = await repo.cli(["import", "prod.json"], { SHOP_TOKEN: "shop-secret-1" });
  expect(code).toBe(0);
  expect(stdout).toMatch(/^Wrote evals.prod\.yml: 3 tool calls[\s\S]* run prod\n$/);
  expect(stdout).not.toContain("will not find it");
  expect(repo.read("evals/prod.yml")).toContain("Refunded with [redacted]");
  expect((await repo.run(["prod"])).code).toBe(0);
  expect(await repo.run([], { FACTOR: "2" })).toMatchObject({ code: 1, json: { metrics: { wrongWrites: 1 } } });
});

test("it takes neither a file nor an id that is in use", async () => {
  const mine = "id: taken\ninput: hi\nexpect: { calls: [a] }\n";
  const repo = shop().write({ "evals/prod.yml": mine });
  const refusal = (words) => ({ code: 2, stderr: expect.stringContaining(words) });
  expect(await repo.cli(["import", "prod.json"])).toMatchObject(refusal("already exists"));
  expect(await repo.cli(["import", "prod.json", "--id", "taken"])).toMatchObject(refusal("already has the id"));
  expect(await repo.cli(["import", "prod.json", "--id=-x"])).toMatchObject(refusal("--id must be"));
  expect([repo.read("evals/prod.yml"), existsSync(repo.path("evals/taken.yml"))]).toEqual([mine, false]);
});

test("it needs no config, unless one is named, and says when run would miss the file", async () => {
  const repo = project({ "prod.json": trace });
  await repo.cli(["import", "prod.json", "--id", "shop/refund", "--no-mocks"]);
  expect(repo.read("fixtures/shop/refund.trajectory.yml")).not.toContain("mocks");
  expect((await repo.cli(["import", "prod.json", "--out", "a.json"])).stdout).toContain("will not find it");
  expect(JSON.parse(repo.read("a.json")).input).toBe("Refund order #42");
  expect((await repo.cli(["import", "prod.json", "--config", "gone.yml"])).code).toBe(2);
});
