import { expect, test } from "vitest";
import { copyExample, editExample } from "../scripts/example-copy.mjs";
import { customer } from "./support/customer.js";
import { project } from "./support/project.js";
import { providerServer } from "./support/provider-server.js";

function example() {
  const app = project();
  copyExample("support-agent", app.dir);
  return app;
}

test("passes with no key, and its recording is what the stand-in says", async () => {
  const app = example();
  const { code, json } = await app.run();
  expect(json.fixtures.map(({ status }) => status)).toEqual(["passing", "passing", "passing"]);
  expect(json.fixtures[0]).toMatchObject({ id: "any-order", replayed: true });
  expect(code).toBe(0);

  const server = await providerServer(customer);
  const to = `gpt-5-mini, baseUrl: "${server.urls.OPENAI_BASE_URL}"`;
  editExample(app.dir, { file: "trajectory-eval.yml", from: "gpt-5-mini", to });
  const committed = JSON.parse(app.read("fixtures/any-order.recording.json"));
  expect((await app.run(["--record"], server.env)).code).toBe(0);
  expect(JSON.parse(app.read("fixtures/any-order.recording.json"))).toEqual(committed);

  editExample(app.dir, { file: "model.js", from: "% 2 === 0", to: "% 2 === 1" });
  expect((await app.run(["any-order", "--live"], server.env)).code).toBe(0);
});

test.each([
  ["the list price", "amount: order.paid", "amount: order.price", "own-order", "any-order"],
  ["another order", "{ id, amount", "{ id: known.id[0], amount", "own-order", "corrects-order"],
  ["without a yes", " && /^yes\\b/i.test(said.at(-1))", "", "confirmed", "declines"],
])("refunding %s is blocked by a rule", async (_, from, to, rule, id) => {
  const app = example();
  editExample(app.dir, { file: "model.js", from, to });
  const { code, json } = await app.run([id]);
  expect(code).toBe(1);
  expect(json.fixtures[0].failures).toContainEqual(expect.objectContaining({ check: "rules", rule }));
});
