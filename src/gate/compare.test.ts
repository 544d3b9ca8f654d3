import { expect, test } from "vitest";
import { fixtureRun, found, PASS, run, trial } from "../../test/support/runs.js";
import { fingerprintOf } from "../checks/fingerprint.js";
import { compare } from "./compare.js";

const calling = (name) => ({ calls: [{ kind: "tool", name }] });
function version(expected, trials = [PASS], id = "f") {
  const scenario = { turns: [{ input: "hi", expect: expected }] };
  return fixtureRun(id, trials, { scenario, fingerprint: fingerprintOf(scenario) });
}
const looseningOf = async (base, head) => (await compare(run([head]), found([base]))).fixtures[0].loosening;

test("a dropped rubric cannot be told, and one that is kept raises no doubt", async () => {
  const base = version({ ...calling("a"), judge: "No detours." });
  expect(await looseningOf(base, version(calling("a")))).toMatchObject({
    verdict: "unknown",
    reasons: [{ check: "judge" }],
  });
  expect(await looseningOf(base, version({ judge: "No detours." }))).toBeUndefined();
});

test("a judge that objects and no longer blocks is a loosening", async () => {
  const judged = (blocking, verdict) =>
    version({ judge: "No detours." }, [
      { ...trial(PASS), judgements: [{ model: "m", blocking, verdict, reason: [] }] },
    ]);
  expect(await looseningOf(judged(true, "pass"), judged(false, "fail"))).toMatchObject({ verdict: "loosened" });
  expect(await looseningOf(judged(false, "pass"), judged(false, "fail"))).toBeUndefined();
});

test("with several trials, one that meets the base's expectations clears the edit", async () => {
  const head = (...paths) =>
    version(
      calling("a"),
      paths.map((tools, index) => trial(PASS, index, tools)),
    );
  expect(await looseningOf(version(calling("b")), head(["a"], ["a", "b"]))).toBeUndefined();
  expect(await looseningOf(version(calling("b")), head(["a"], ["a"]))).toMatchObject({ verdict: "loosened" });
});

test("a rename is not guessed among several fixtures that send the same", async () => {
  const base = found([version(calling("b"), [PASS], "old-1"), version(calling("c"), [PASS], "old-2")]);
  const { fixtures } = await compare(run([version(calling("a"))]), base);
  expect(fixtures.map(({ loosening, renamedFrom, renamedTo }) => loosening ?? renamedFrom ?? renamedTo)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test("an edit to a redacted value alone cannot be told", async () => {
  const base = version({ output: "[redacted]" });
  expect(await looseningOf(base, { ...base, fingerprint: "other" })).toMatchObject({ verdict: "unknown" });
});
