import { expect, test } from "vitest";
import { copyExample, editExample } from "../scripts/example-copy.mjs";
import { project } from "./support/project.js";

test("the example passes, and losing an instruction is blocked for the file that the agent then rewrites", async () => {
  const app = project();
  copyExample("coding-agent", app.dir);
  const base = await app.cli(["run", "--out", "base.json"]);
  expect(base.stdout).toContain("3 paths pass");
  expect(base.code).toBe(0);
  // The SDK's trace and the proxy both show each call.
  const { results } = JSON.parse(app.read("base.json")).fixtures.find(({ id }) => id === "renames");
  const calls = results[0].turns[0].steps.filter(({ kind }) => kind === "tool");
  expect(calls.map(({ namespace, name }) => `${namespace}.${name}`)).toEqual(
    ["search_files", "read_text_file", "write_file", "read_text_file", "write_file"].map((name) => `files.${name}`),
  );

  editExample(app.dir, { file: "agent.js", from: ', "Change only files that match **/*.js."', to: "" });
  const { code, json } = await app.run(["renames", "--base", "base.json"]);
  expect(code).toBe(1);
  expect(json.fixtures[0].status).toBe("newly-failing");
  expect(JSON.stringify(json.fixtures[0].failures)).toContain("NOTES.txt");
  expect(app.read("seed/NOTES.txt")).toContain("The total is");
});
