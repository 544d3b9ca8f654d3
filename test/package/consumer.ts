// The files of a project that uses the installed package.
const TRACE = JSON.stringify([
  { role: "assistant", tool_calls: [{ id: "1", type: "function", function: { name: "search", arguments: "{}" } }] },
  { role: "tool", tool_call_id: "1", content: "ok" },
]);
const TESTS = `
test("passes", () => { assertTrajectory(${TRACE}, { reference: ${TRACE} }); });
test("fails", () => { assertTrajectory(${TRACE}, { calls: ["book"] }); });
`;
const IMPORT = 'import { assertTrajectory } from "trajectory-eval";';
const REQUIRE = 'const { assertTrajectory } = require("trajectory-eval");';

const TYPED = `
import { assertTrajectory, readTrajectory } from "trajectory-eval";
import type { AgentAnswer, AgentContext, AgentFunction, AgentRequest, AssertOptions, Expectation } from "trajectory-eval";
import type { Json, ModelCall, ReadOptions, Step, ToolCall, Trajectory } from "trajectory-eval";

export const agent: AgentFunction<string, { rooms: string[] }> = (input, ctx): AgentAnswer => {
  const size: number = ctx.tool("size", (room: string) => room.length)(input);
  // @ts-expect-error
  ctx.state.desks;
  return { trajectory: [], output: size, state: ctx.state.rooms };
};
export const names: string[] = readTrajectory([]).steps.flatMap((step) => (step.kind === "tool" ? [step.name] : []));
const block = { match: "ordered", calls: ["a", { tool: "b", args: { n: { $gte: 1 } } }, { model: "*" }] } as const;
assertTrajectory([], block, { writes: ["b"], toolError: /^Error/ });
// @ts-expect-error
assertTrajectory([], { match: "exact" });
// @ts-expect-error
assertTrajectory([], { judge: "Is it kind?" });
// @ts-expect-error
assertTrajectory([], { calls: [{ tool: "a", model: "b" }] });
`;

export const CONSUMER = {
  "package.json": { name: "consumer", private: true },
  "trajectory-eval.yml": "agent: { module: agent.mjs }\n",
  "agent.mjs": `export default () => ${TRACE};`,
  // A reference loads agentevals.js, the largest lazy file.
  "fixtures/searches.trajectory.yml": `input: hi\nexpect:\n  reference: ${TRACE}\n`,
  "node/esm.mjs": `import { test } from "node:test";\n${IMPORT}${TESTS}`,
  "node/cjs.cjs": `const { test } = require("node:test");\n${REQUIRE}${TESTS}`,
  "jest/path.test.js": `${REQUIRE}${TESTS}`,
  "vitest/path.test.mjs": `${IMPORT}${TESTS}`,
  "types/esm.mts": TYPED,
  "types/cjs.cts": TYPED,
  "types/plain.ts": TYPED,
};
