import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "./support/project.js";

function example(files = {}) {
  const repo = project();
  cpSync(join(import.meta.dirname, "../fixtures/airline-rules"), repo.dir, { recursive: true });
  return repo.write(files);
}
async function check(repo, ...args) {
  const { code, stdout } = await repo.cli(["check", "--json", ...args]);
  const json = JSON.parse(stdout);
  const rows = json.fixtures.map(({ id, status, failures }) => [
    id,
    [status, ...failures.map(({ rule }) => rule)].join(),
  ]);
  return { code, json, stdout, rows: Object.fromEntries(rows) };
}
const user = (content) => ({ role: "user", content });
const reply = { role: "assistant", content: "Done." };
const call = (name, args) => [
  { role: "assistant", tool_calls: [{ id: "1", function: { name, arguments: JSON.stringify(args) } }] },
  { role: "tool", tool_call_id: "1", content: "ok" },
];
const lines = (...values) => values.map((value) => JSON.stringify(value)).join("\n");

test("each of the example's rules flags its trace, in every report", async () => {
  const repo = example();
  const { code, rows } = await check(repo, "traces", "--markdown", "r.md", "--junit", "r.xml", "--html", "r.html");
  expect(code).toBe(1);
  expect(rows).toEqual({
    "traces/monday.jsonl:1": "failing,yes-before-write",
    "traces/monday.jsonl:2": "failing,read-before-change",
    "traces/monday.jsonl:3": "failing,known-card",
    "traces/monday.jsonl:4": "passing",
    "traces/sound.json": "passing",
  });
  for (const file of ["r.md", "r.xml", "r.html"]) expect(repo.read(file)).toContain("3 of 5 traces break a rule");
  expect((await repo.cli(["check", "traces/sound.json"])).code).toBe(0);
});

test("a bad line, a missing file and an undecided rule hide nothing else, and secrets stay out", async () => {
  const unasked = [user("Hello"), ...call("send_certificate", { password: "hunter2-hunter2" }), reply];
  const repo = example({
    "log.jsonl": `\uFEFF{"cut\r\n\r\n${lines(unasked, [...call("cancel_reservation", { reservation_id: "A" }), reply], [reply])}\r\n`,
    "messages.jsonl": lines(user("Yes"), ...call("send_certificate", {}), reply),
  });
  const { code, rows, stdout } = await check(repo, "log.jsonl", "messages.jsonl", "absent.json");
  expect(code).toBe(2);
  expect(rows).toEqual({
    "absent.json": "error",
    "log.jsonl:1": "error",
    "log.jsonl:3": "failing,yes-before-write",
    "log.jsonl:4": "error,read-before-change",
    "log.jsonl:5": "error",
    "messages.jsonl": "passing",
  });
  expect(stdout).not.toContain("hunter2");
});

test("no rules, and no traces, are errors", async () => {
  const repo = example({ "bare.yml": "writes: [a]", "empty/notes.txt": "" });
  expect((await check(repo, "traces", "--config", "bare.yml")).json.error).toContain('no "rules"');
  expect((await check(repo, "empty")).json.error).toContain("no traces");
});

test("a flagged line becomes a fixture that its agent fails, and a mended one passes", async () => {
  const repo = example();
  expect((await repo.cli(["import", "traces/monday.jsonl:1"])).stdout).toContain(
    "The trace fails it, by yes-before-write",
  );
  repo.write({
    "trajectory-eval.yml": `${repo.read("trajectory-eval.yml")}agent: { module: agent.mjs }\n`,
    "agent.mjs": `export default async (input, ctx) => {
      const args = { reservation_id: "K7QD2P", payment_id: "card_41" };
      await ctx.tool("get_reservation_details", async () => null)(args);
      if (process.env.HASTY) await ctx.tool("update_reservation_baggages", async () => null)(args);
      return "Shall I?";
    };`,
  });
  expect((await repo.run([], { HASTY: "1" })).json.fixtures[0].failures).toMatchObject([{ rule: "yes-before-write" }]);
  expect((await repo.run()).code).toBe(0);
});

test("`grade` runs in a run, and never for a stored one; `accept` keeps a count", async () => {
  const grader = (verdict) =>
    `import { appendFileSync } from "node:fs"; export default () => (appendFileSync("ran", "x"), ${verdict});`;
  const repo = project({
    "trajectory-eval.yml": { agent: { module: "agent.mjs" }, trials: 1, retries: 0 },
    "agent.mjs": `export default async (_, ctx) => { for (const name of ["get", "get", "pay"]) await ctx.tool(name, () => 1)({}); return "ok"; };`,
    "fixtures/a.trajectory.yml":
      "input: hi\nexpect:\n  match: strict\n  calls: [{ tool: get, times: 2 }]\n  grade: ./g.mjs\n",
    "fixtures/g.mjs": grader('"too dear"'),
  });
  expect((await repo.cli(["accept", "a"])).stdout).toContain("too dear");
  expect(repo.read("fixtures/a.trajectory.yml")).toContain("[{ tool: get, times: 2 }, pay]");
  expect((await repo.run(["--out", "base.json"])).json.fixtures[0].failures).toMatchObject([{ check: "grade" }]);
  repo.write({ "fixtures/g.mjs": grader(true) });
  expect((await repo.run(["--out", "head.json"])).code).toBe(0);
  repo.write({ ran: "" });
  const { fixtures } = JSON.parse((await repo.cli(["report", "head.json", "--base", "base.json", "--json"])).stdout);
  expect(fixtures[0]).toMatchObject({ change: "edited", loosening: { verdict: "unknown" } });
  expect((await repo.cli(["audit", "--run", "head.json"])).code).toBe(0);
  expect(repo.read("ran")).toBe("");
});
