import { beforeAll, describe, expect, test } from "vitest";
import { copyExample, editExample } from "../scripts/example-copy.mjs";
import { project } from "./support/project.js";
import { hasPython } from "./support/python.js";

const MODEL = "support/scripted_model.py";

function example(...edits) {
  const copy = project();
  copyExample("python-agent", copy.dir);
  for (const edit of edits) editExample(copy.dir, edit);
  return copy;
}

describe.skipIf(!hasPython)("the Python example", () => {
  let base: string;
  let clean: unknown;

  beforeAll(async () => {
    const main = example();
    base = main.path("main.json");
    clean = await main.run(["--out", base]);
  });

  test("passes as it stands, with every spec green", () => {
    expect(clean.json.fixtures.map(({ status, spec }) => `${status} ${spec}`)).toEqual(Array(5).fill("passing green"));
    expect(clean.json.specs).toEqual({ passed: 3, failed: 0, skipped: 0 });
    expect(clean.code).toBe(0);
  });

  test.each([
    ["before", { file: MODEL, from: 'seen.get("check_policy")', to: '{"allowed": True}' }, ["refund/too-late"]],
    ["idempotent", { file: MODEL, from: 'seen["get_order"]["refunded"]', to: "False" }, []],
    ["state", { file: "support/shop.py", from: 'self.refunds.append({"order": order, "cents": cents})', to: "" }, []],
  ])("blocks a regression that only `%s` sees, while the unit tests pass", async (check, edit, others) => {
    const { code, json } = await example(edit).run(["--base", base]);
    const broken = json.fixtures.filter(({ status }) => status !== "passing");
    expect(broken).toMatchObject(
      ["refund/checks-policy", ...others].map((id) => ({ id, status: "newly-failing", spec: "green" })),
    );
    expect(broken[0].failures.map((failure) => failure.check)).toContain(check);
    expect(code).toBe(1);
  });

  test("turns a spec red when its unit test fails", async () => {
    const { json } = await example({ file: MODEL, from: "Which order is it?", to: "Which?" }).run();
    expect(json.fixtures.map(({ spec }) => spec)).toEqual(["green", "red", "red", "red", "red"]);
  });
});
