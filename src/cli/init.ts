import { type Command, Option } from "commander";
import type { Initialised } from "../authoring/init/init.js";
import type { Language } from "../authoring/init/project.js";
import { logText, printable } from "../report/safe-text.js";
import { ownCommand } from "./outputs.js";
import { print } from "./print.js";

export function addInitCommand(program: Command): void {
  program
    .command("init")
    .description("write a config, an adapter, a first fixture and the workflow for this folder")
    .addOption(new Option("--language <name>", "the agent's language (default: detected)").choices(["node", "python"]))
    .action(init);
}

async function init({ language }: { language?: Language }): Promise<void> {
  const { initialise } = await import("../authoring/init/init.js");
  const result = await initialise({ language, env: process.env });
  const { files, notes } = result;
  const sections = [
    ["Found:", ...findings(result)],
    ["Wrote:", ...files.flatMap((planned) => ("text" in planned ? planned.file : []))],
    ["Skipped:", ...files.flatMap((planned) => ("skipped" in planned ? `${planned.file}: ${planned.skipped}` : []))],
    ["Note:", ...notes],
    ["Next:", ...nextSteps(result).map((step, index) => `${index + 1}. ${step}`)],
  ];
  const blocks = sections.filter((lines) => lines.length > 1).map((lines) => lines.map(printable).join("\n  "));
  print(logText(blocks.join("\n\n")));
}

function findings({ project, folder, branch }: Initialised): string[] {
  const rows = [
    ["Project", project.summary],
    ["Folder", folder],
    ["Framework", project.framework?.name ?? "none that is known"],
    ["Build", project.build ?? "none"],
    ["Tests", project.tests?.name ?? "none that is known"],
    ["Branch", branch],
  ] as const;
  return rows.filter(([, value]) => value !== "").map(([label, value]) => `${label.padEnd(11)}${value}`);
}

function nextSteps({ project, placeholder, check, branch }: Initialised): string[] {
  const cli = ownCommand();
  const keys = project.modelKeys.join(" and ") || "your model's key";
  return [
    ...(project.pendingInstall ? [`Install your packages: ${project.pendingInstall}`] : []),
    ...(placeholder
      ? [
          `Try it, with no key: ${cli} run`,
          `Call your agent in ${placeholder.adapter}. Until then the check passes on a placeholder, and guards nothing.`,
          `Put a real request and its tool calls in ${placeholder.fixture}, or make a fixture with: ${cli} import TRACE`,
        ]
      : [`Add a fixture, by hand or with: ${cli} import TRACE`, `Run the fixtures: ${cli} run`]),
    ...(check && (project.framework || project.modelKeys.length > 0)
      ? [`Add ${keys} to the repository's secrets, and uncomment "env" at the end of the workflow.`]
      : []),
    ...(check ? [`Commit the files. Once they are on ${branch}, make "${check}" a required status check.`] : []),
  ];
}
