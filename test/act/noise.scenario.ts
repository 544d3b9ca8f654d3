import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { hostedRepo } from "../support/action.js";
import { noisyAgent } from "../support/noisy-agent.js";
import { actRunner } from "./runner.js";

const IDS = ["a", "b", "c", "d", "e", "dice"];
// This agent has no packages and no unit tests.
const WORKFLOW = readFileSync(new URL("workflow.yml", import.meta.url), "utf8").replace(/^ +(- run:|#).*\n/gm, "");

async function noisyRepository() {
  const model = noisyAgent(IDS);
  const repo = await hostedRepo({ ...model.files, ".github/workflows/trajectories.yml": WORKFLOW });
  const play = actRunner(repo.github, repo.origin.dir);
  const first = await play(repo.github.addRun());
  expect(first.code, first.log).toBe(0);
  expect(model.spent()).toBeGreaterThanOrEqual(8 * IDS.length);
  return { repo, model, play };
}

test("pushes of a noisy agent inherit their history, cost about one trial a fixture, and a break is then named", async () => {
  const { repo, model, play } = await noisyRepository();
  const pushes = 3;
  for (let push = 0; push < pushes; push++) {
    repo.commit();
    const { code, log } = await play(repo.github.addRun());
    expect(code, log).toBe(0);
  }
  expect(model.spent() / pushes / IDS.length).toBeLessThanOrEqual(1.35);

  const broken = await play(repo.pullRun(repo.openPull(model.agent(["b"]))));
  expect(broken.outputs, broken.log).toMatchObject({ blocked: "true", "newly-failing": "1" });
  expect(broken.errors).toEqual([expect.objectContaining({ title: expect.stringMatching(/\bb\b/) })]);
  expect(repo.github.comments[0].body).toContain("was asked about `b`");
});

test("a harmless pull request passes although the model has drifted since the baseline", async () => {
  const { repo, model, play } = await noisyRepository();
  model.drift(["b"]);
  const harmless = await play(repo.pullRun(repo.openPull({ "README.md": "Hello" })));
  expect(harmless.code, harmless.log).toBe(0);
  expect(repo.github.comments[0].body).toMatch(/`b`.*the model has drifted/);
});
