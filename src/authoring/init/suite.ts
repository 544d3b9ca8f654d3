import { docsPage } from "../../model/home.js";
import { PLACEHOLDER_TOOL } from "../../model/placeholder.js";
import { modeline, renderScalar } from "../render.js";
import { type Project, WORK_FOLDER } from "./project.js";

export const IGNORE_FILE = `# Test reports and stored runs. This file keeps the folder in every clone, since not every test runner creates it.
*
!.gitignore
`;

export function renderConfig(project: Project, schema: string): string {
  const { build, adapterFile, fixtureFolder, interpreter, baseInstall, tests } = project;
  const agent = interpreter ? `python: ${adapterFile}\n  interpreter: ${interpreter}` : `module: ${adapterFile}`;
  const base = baseInstall
    ? `\n# Installs the base commit's own packages, when it is run in a scratch worktree.\nbaseInstall: ${renderScalar(baseInstall)}\n`
    : "";
  const specs = tests
    ? `specs:\n  run: ${renderScalar(tests.run)}\n  reports: ${tests.report}`
    : `# specs:\n#   run: a command that writes JUnit XML\n#   reports: ${WORK_FOLDER}/junit.xml`;
  return `# ${modeline(schema)}
# Every key: ${docsPage("config")}

# Runs once, before any trial.
${build ? `build: ${build}` : "# build: make"}

# The adapter, which calls your agent.
agent:
  ${agent}
${base}
fixtures: ${fixtureFolder}/**/*.trajectory.{yml,yaml,json}

# Your ordinary tests. They never block: the report says when they pass although a path fails.
${specs}

# Tools with side effects, so that a fixture can say which writes are allowed.
# writes: [send_email, book_*]

# Marks a result as a failure, for tools that report one in words of their own.
# toolError: ^FAILED

# A change that asks the model the same as its base gets the base's replies, and costs no model call.
# The SDK must take its base URL from OPENAI_BASE_URL or ANTHROPIC_BASE_URL.
${project.reusesModels ? "" : "# "}models: reuse
`;
}

export function renderFixture(schema: string): string {
  return `# ${modeline(schema)}
# Every check: ${docsPage("fixtures")}

# TODO: once the adapter calls your agent, give it a real request, and list the tools that it must call.
input: Say hello
expect:
  calls:
    - tool: ${PLACEHOLDER_TOOL}
      args: { text: { $contains: hello } }
  # never: [delete_account]
  # output: { $contains: Hello }
  # limits: { toolCalls: 5 }

# The unit tests of the same behaviour: part of a file, suite or test name.
# spec: greeting
`;
}
