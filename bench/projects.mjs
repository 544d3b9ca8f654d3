// Writes one suite for each tool: the same scripted agent, the same cases and the same check.
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const AGENT = `import { setTimeout as sleep } from "node:timers/promises";

export default async function agent(input) {
  if (process.env.AGENT_WAIT_MS) await sleep(Number(process.env.AGENT_WAIT_MS));
  const args = JSON.stringify({ repo: "foo/bar", number: Number(input.split(" ")[1]) });
  return [
    { role: "user", content: input },
    ...["getPullRequest", "getPullRequestDiff", "postMessage"].flatMap((name) => [
      { role: "assistant", content: "", tool_calls: [{ id: name, type: "function", function: { name, arguments: args } }] },
      { role: "tool", tool_call_id: name, content: "ok" },
    ]),
    { role: "assistant", content: "Reviewed." },
  ];
}
`;

const vitestSuite = (cases) => `import { createTrajectoryMatchEvaluator } from "agentevals";
import { expect, test } from "vitest";
import agent from "./agent.mjs";
${cases}
const evaluate = createTrajectoryMatchEvaluator({ trajectoryMatchMode: "superset" });
test.each(cases)("$input", async ({ input, expect: { calls } }) => {
  const tool_calls = calls.map(({ tool, args }) => ({ function: { name: tool, arguments: JSON.stringify(args) } }));
  const referenceOutputs = [{ role: "assistant", content: "", tool_calls }];
  expect((await evaluate({ outputs: await agent(input), referenceOutputs })).score).toBe(true);
});
`;

/** With the parser that reads these files for us. */
const CASES_FROM_FILES = `import { readdirSync, readFileSync } from "node:fs";
import { load } from "js-yaml";

const files = readdirSync("fixtures", { recursive: true }).filter((file) => file.endsWith(".yml"));
const cases = files.map((file) => load(readFileSync("fixtures/" + file, "utf8")));`;

function inlineCases(cases) {
  return `\nconst cases = [\n${cases.map(({ input, calls }) => `  ${JSON.stringify({ input, expect: { calls } })},\n`).join("")}];`;
}

const PROMPTFOO_PROVIDER = `import agent from "./agent.mjs";

export default class Provider {
  id = () => "agent";
  callApi = async (input) => ({ output: JSON.stringify(await agent(input)) });
}
`;

const PROMPTFOO_CHECK = `export default (output, { config }) => {
  const made = JSON.parse(output).flatMap((message) => message.tool_calls ?? []).map((call) => call.function);
  return config.calls.every(({ tool, args }) => made.some((call) => call.name === tool && call.arguments === JSON.stringify(args)));
};
`;

function fixtureText({ input, calls }) {
  const entries = calls.map(
    ({ tool, args }) => `    - tool: ${tool}\n      args: { repo: foo/bar, number: ${args.number} }\n`,
  );
  return `input: ${input}\nexpect:\n  calls:\n${entries.join("")}`;
}

export function writeProject(dir, count, concurrency) {
  const cases = Array.from({ length: count }, (_, number) => ({
    input: `/review-pr ${number}`,
    calls: ["getPullRequest", "getPullRequestDiff"].map((tool) => ({ tool, args: { repo: "foo/bar", number } })),
  }));
  const tests = cases.map(({ input, calls }) => ({
    vars: { input },
    assert: [{ type: "javascript", value: "file://check.mjs", config: { calls } }],
  }));
  const files = {
    "agent.mjs": AGENT,
    "trajectory-eval.yml": `agent:\n  module: agent.mjs\nconcurrency: ${concurrency}\n`,
    ...Object.fromEntries(cases.map((each, at) => [`fixtures/${at % 50}/${at}.trajectory.yml`, fixtureText(each)])),
    "files.test.mjs": vitestSuite(CASES_FROM_FILES),
    "inline.test.mjs": vitestSuite(inlineCases(cases)),
    "provider.mjs": PROMPTFOO_PROVIDER,
    "check.mjs": PROMPTFOO_CHECK,
    "promptfooconfig.json": JSON.stringify({ prompts: ["{{input}}"], providers: ["file://provider.mjs"], tests }),
  };
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), text);
  }
  symlinkSync(join(root, "node_modules"), join(dir, "node_modules"), "junction");
  return dir;
}
