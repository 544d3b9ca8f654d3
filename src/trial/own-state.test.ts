import { expect, test } from "vitest";
import { gradeAttempt } from "../checks/grade.js";
import { plainText } from "../util/prose.js";
import { playTurns } from "./turns.js";

const gainsOne = { state: { rows: { $added: [1] } } };
const answers = (state) => ({ answer: { trajectory: [{ role: "assistant", content: "Done." }], state } });
const keeps = (state) => ({ answer: "Done.", state, recorded: [] });

async function verdict(scenario, ...replies) {
  const attempt = { index: 0, turns: [] };
  const ask = async ({ turn }) => ({ reply: { seconds: 0, ...replies[turn] }, evidence: [] });
  await playTurns(ask, { id: "f", scenario }, attempt, { timeoutSeconds: 9 });
  const { error, failures } = await gradeAttempt(scenario, attempt, { writes: [] });
  return error ? plainText(error) : failures.length;
}

test.each([
  [undefined, expect.stringContaining("state: { rows: [] }")],
  [{ user: "a" }, expect.stringContaining("cannot tell new items from old")],
  [{}, 0],
  [{ rows: [] }, 0],
  [{ rows: [1] }, 1],
])("$added in an answer's state, after %j", async (state, result) => {
  const reply = answers({ rows: [1] });
  expect(await verdict({ state, turns: [{ input: "a", expect: gainsOne }] }, reply)).toEqual(result);
  expect(await verdict({ state, turns: [{ input: "a" }], expect: gainsOne }, reply)).toEqual(result);
});

test("ctx.state is known to start empty, and a later turn starts where the last ended", async () => {
  const turn = { input: "a", expect: gainsOne };
  expect(await verdict({ turns: [turn] }, keeps({ rows: [1] }))).toBe(0);
  expect(await verdict({ turns: [{ input: "b" }, turn] }, answers({ rows: [7] }), answers({ rows: [7, 1] }))).toBe(0);
});
