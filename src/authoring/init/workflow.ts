import { CONFIG_FILES, DEFAULT_CONFIG_FILE } from "../../model/config.js";
import { HOME } from "../../model/home.js";
import { renderScalar } from "../render.js";
import { type Folder, type Project, pathIn, type Step } from "./project.js";

/** The Action's `name` input takes 64 characters. */
const MAX_NAME = 64;

/** Each folder of a monorepo gets a workflow, a check, a comment and a baseline of its own. */
export function namesOf({ path }: Folder): { suite?: string; job: string } {
  if (path === "") return { job: "trajectories" };
  // A job's id is ASCII, and two folders in another script must not share one.
  const ascii = path.replace(/[^ -~]/gu, (letter) => letter.codePointAt(0)?.toString(36) ?? "");
  const suite = ascii.replace(/\W+/g, "-").slice(-MAX_NAME).replace(/^-|-$/g, "") || "agent";
  return { suite, job: `trajectories-${suite}` };
}

/** Whether a workflow already runs the Action on this folder's config. */
export function runsSuite(workflow: string, folder: Folder): boolean {
  if (!/^[^#\n]*uses:.*\/trajectory-eval@/m.test(workflow)) return false;
  const configs = [...workflow.matchAll(/^[^#\n]*\bconfig:\s*["']?(?:\.\/)?([^"'\r\n,#}]+)/gm)];
  const named = configs.length === 0 ? [DEFAULT_CONFIG_FILE] : configs.map((match) => match[1]?.trim());
  return CONFIG_FILES.some((file) => named.includes(pathIn(folder, file)));
}

export function renderWorkflow(folder: Folder, branch: string, { setUp, modelKeys }: Project): string {
  const { suite, job } = namesOf(folder);
  const steps: Step[] = [
    { uses: "actions/checkout@v7", with: { "persist-credentials": false } },
    ...setUp,
    {
      uses: `${HOME.repository}@${HOME.ref}`,
      with:
        suite === undefined
          ? undefined
          : { name: suite, config: pathIn(folder, CONFIG_FILES.find(folder.has) ?? DEFAULT_CONFIG_FILE) },
    },
  ];
  const keys = modelKeys.length > 0 ? modelKeys : ["OPENAI_API_KEY"];
  // A branch filter is a pattern.
  const filter = branch.replace(/[+!]/g, "\\$&");
  return `# Make "${job}" a required check. Add no \`paths:\` filter, which would leave it pending.
name: Trajectories${suite === undefined ? "" : ` (${suite})`}

on:
  pull_request:
  merge_group:
  # Stores the run that pull requests are compared with.
  push:
    branches:
      - ${renderScalar(filter)}

permissions: {}

jobs:
  ${job}:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      actions: read # finds the base branch's stored run
      pull-requests: write # keeps the comment up to date
    steps:
${steps.flatMap(renderStep).join("\n")}
        # For an agent that asks a live model:
        # env:
${keys.map((key) => `        #   ${key}: \${{ secrets.${key} }}`).join("\n")}
`;
}

function renderStep({ with: inputs, ...keys }: Step): string[] {
  const pairs = (map: Record<string, string | number | boolean>): string[] =>
    Object.entries(map).map(([key, value]) => `${key}: ${renderScalar(value)}`);
  const lines = [...pairs(keys), ...(inputs ? ["with:", ...pairs(inputs).map((pair) => `  ${pair}`)] : [])];
  return lines.map((line, index) => `      ${index === 0 ? "-" : " "} ${line}`);
}
