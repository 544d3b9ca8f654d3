import type { Mock } from "../model/fixture.js";
import { type MockChoice, repliesOf } from "../model/mock.js";
import { type Call, isNamed } from "../model/trajectory.js";
import { messageOf } from "../util/errors.js";
import { findDifference } from "./match/value.js";

/** A call that is about to run. */
export type MockedCall = Pick<Call, "kind" | "name" | "args"> & { namespace?: string; otherNames?: string[] };

/** The first case whose `args` fit; else the mock's own reply; else the real function, but never one of `writes`. */
export function chooseCase(mock: Mock, call: MockedCall, writes: readonly string[]): MockChoice {
  if (mock.cases === undefined) return {};
  const { name, args } = call;
  const undecided = `the "cases" of the mock of ${name} could not be tried, so it was not run`;
  if (args === undefined)
    return { refusal: `${undecided}: its arguments could not be recorded. Mock it without "cases".` };
  try {
    const index = mock.cases.findIndex((entry) => !findDifference(entry.args, args, { mode: "superset" }));
    if (index !== -1) return { case: index };
  } catch (error) {
    return { refusal: `${undecided}: ${messageOf(error)}` };
  }
  const isWrite = call.kind === "tool" && writes.some((write) => isNamed(call as Call, write));
  if (!isWrite || repliesOf(mock).length > 0) return {};
  return {
    refusal: `no case of the mock of ${name} fits its arguments, and one of "writes" may not run in its mock's place. Add a case, or a "result" or "error" beside "cases".`,
  };
}
