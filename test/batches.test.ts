import { expect, test } from "vitest";
import { project } from "./support/project.js";

const COUNT = 600;

/** It notes each trial that it begins, and whether the worker had marked its log for it, as only a batch does. */
const agent = (body) => `import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";

const { writeSync } = fs;
const notes = fs.openSync("begun", "a");
let follows = false;
fs.writeSync = (descriptor, ...rest) => {
  follows ||= descriptor === 1;
  return writeSync(descriptor, ...rest);
};
syncBuiltinESMExports();
let followed = 0;

export default async (number, ctx) => {
  // Once in each process, in the middle of a batch.
  const isChosen = follows && ++followed === 3;
  writeSync(notes, JSON.stringify({ number, follows, isChosen, trial: ctx.trial }) + "\\n");
  follows = false;
  ${body}
  return ctx.tool("echo", (value) => value)(number);
};`;

async function run(body, { fixture = () => ({}), config } = {}) {
  const suite = project({
    "trajectory-eval.yml": { agent: { module: "agent.mjs" }, fixtures: "suite.json", retries: 0, ...config },
    "agent.mjs": agent(body),
    "suite.json": Array.from({ length: COUNT }, (_, number) => ({
      id: String(number).padStart(3, "0"),
      input: number,
      expect: { output: number, calls: ["echo"], never: ["erase"] },
      ...fixture(number),
    })),
  });
  await suite.cli(["run", "--out", "run.json"]);
  const begun = suite.read("begun").trim().split("\n").map(JSON.parse);
  const { fixtures } = JSON.parse(suite.read("run.json"));
  const key = (number, trial) => `${number}.${trial}`;
  const reported = fixtures.flatMap(({ id, results }) => results.map(({ index }) => key(Number(id), index)));
  expect(begun.map(({ number, trial }) => key(number, trial)).sort()).toEqual(reported.sort());
  const firsts = fixtures.map(({ results }) => results[0]);
  expect(firsts.map(({ index }) => index)).toEqual(Array(COUNT).fill(0));
  const failed = firsts.flatMap((trial, number) => (trial.failures.length > 0 ? { number, ...trial } : []));
  const chosen = begun.filter(({ isChosen, trial }) => isChosen && trial === 0).map(({ number }) => number);
  return { begun, failed, chosen: chosen.sort((a, b) => a - b) };
}

const numbersOf = (trials) => trials.map(({ number }) => number);

test("a quick agent gets batches, and each trial its own calls, mocks and log", async () => {
  const body = `writeSync(1, "out " + number + "\\n");
    writeSync(2, "err " + number + "\\n");
    if (number % 50 === 7) ctx.tool("erase", () => {})();`;
  const mocks = (number) => ({ echo: { cases: [{ args: { $any: true }, result: number }] } });
  const { begun, failed } = await run(body, {
    fixture: (number) => (number % 100 === 30 ? { mocks: mocks(number) } : {}),
  });
  expect(begun.some(({ follows }) => follows)).toBe(true);
  expect(failed.map(({ number, log }) => [number, log.trim().split("\n").sort()])).toEqual(
    Array.from({ length: COUNT / 50 }, (_, at) => at * 50 + 7).map((number) => [
      number,
      [`err ${number}`, `out ${number}`],
    ]),
  );
});

test.each([
  ["throws", 'throw new Error("no")', /threw/],
  ["exits", "process.exit(3)", /exited with code 3/],
  ["never answers", "await sleep(60_000)", /timed out/],
  ["blocks its thread", "for (;;);", /timed out/],
  ["calls for ever", 'for (const call = ctx.tool("loop", () => {}); ; ) call();', /limit of 10,000 calls|timed out/],
  ["makes a forbidden call after its answer", 'setTimeout(ctx.tool("erase", () => {}), 30)', /erase/],
])("a trial that %s in a batch fails alone, and the rest run once each", async (_, statement, message) => {
  const body = `if (isChosen && !fs.existsSync("done")) { fs.writeFileSync("done", String(number)); ${statement}; }`;
  const { failed, chosen } = await run(body, { config: { timeout: 3 } });
  expect(failed).toHaveLength(1);
  expect(chosen).toContain(failed[0].number);
  expect(JSON.stringify(failed[0].failures)).toMatch(message);
});

test("an agent that turns slow in a batch gets the full concurrency again", async () => {
  const body = `if (isChosen) fs.mkdirSync("waiting", { recursive: true });
    if (fs.existsSync("waiting")) {
      fs.writeFileSync("waiting/" + process.pid, "");
      while (fs.readdirSync("waiting").length < 4) await sleep(10);
    }`;
  const { failed, chosen } = await run(body, { config: { timeout: 30 } });
  expect(chosen.length).toBeGreaterThan(0);
  expect(numbersOf(failed)).toEqual([]);
});

test("trials with a limit on their time get no batch", async () => {
  const { begun, failed } = await run("", { fixture: () => ({ expect: { limits: { seconds: 9 } } }) });
  expect([begun.filter(({ follows }) => follows), failed]).toEqual([[], []]);
});
