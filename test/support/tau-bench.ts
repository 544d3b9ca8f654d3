import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gradeAttempt } from "../../src/checks/grade.js";
import { parseExpect } from "../../src/suite/parse-expect.js";
import { readTrace } from "../../src/trace/read.js";
import { nameMatches } from "../../src/util/text.js";
import { sharedData } from "./shared-data.js";

/** The airline tools that change the database. */
export const AIRLINE_WRITES = ["book_reservation", "cancel_reservation", "update_reservation_*", "send_certificate"];

/** tau-bench's 50 airline tasks, each run 4 times by one gpt-4o agent. `rewarded` is the benchmark's own verdict. */
export function loadTauBench() {
  const runs = JSON.parse(readFileSync(join(sharedData, "tau-bench", "gpt-4o-airline.json"), "utf8"));
  return runs.map(({ task_id, trial, reward, info, traj }) => ({
    task: task_id,
    trial,
    rewarded: reward === 1,
    actions: info.task.actions.map(({ name, kwargs }) => ({ tool: name, args: kwargs })),
    messages: traj,
  }));
}

/** Grades a run on `writes` with exact arguments, taken from its task's reference actions. */
export function gradeWrites({ trial, actions, messages }) {
  const options = { writes: AIRLINE_WRITES };
  const writes = actions.filter(({ tool }) => AIRLINE_WRITES.some((name) => nameMatches(name, tool)));
  const expect = parseExpect({ argsMatch: "exact", writes }, options);
  const { steps } = readTrace(messages);
  return gradeAttempt({ turns: [{ input: "", expect }] }, { index: trial, turns: [{ steps, seconds: 0 }] }, options);
}
