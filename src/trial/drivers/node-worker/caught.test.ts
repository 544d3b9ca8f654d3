import { invokeFunctionTool, RunContext, tool } from "@openai/agents";
import { expect, test } from "vitest";
import { outcomeOf } from "../../../model/trajectory.js";
import { CallLog } from "../worker/call-log.js";
import { createRecorder } from "./recorder.js";
import { Recording } from "./recording.js";

const down = () => Promise.reject(new Error("down"));

test.each([
  ["throws", down, {}, "failed"],
  ["throws, with a time limit", down, { timeoutMs: 60_000 }, "failed"],
  ["returns", () => "Sorry.", {}, "ok"],
  ["catches its own error", () => down().catch(() => "Sorry."), {}, "ok"],
])("an Agents SDK tool with an errorFunction %s", async (_, execute, more, outcome) => {
  const log = new CallLog({ turn: 0, mocks: {} });
  const parameters = { type: "object", properties: {}, required: [], additionalProperties: false };
  const pay = tool({ name: "pay", description: "", parameters, execute, errorFunction: () => "Sorry.", ...more });
  createRecorder(new Recording({}, (event) => log.add(event))).tools([pay]);
  expect(await invokeFunctionTool({ tool: pay, runContext: new RunContext(), input: "{}" })).toBe("Sorry.");
  expect(log.read().map(outcomeOf)).toEqual([outcome]);
});
