import { type Command, Option } from "commander";
import { EXIT_CODES } from "../model/comparison.js";
import { DEFAULT_CONFIG_FILE } from "../model/config.js";
import { painter } from "../report/paint.js";
import { findConfigFile } from "../run/config-file.js";
import { terminalContext } from "./context.js";
import { print, printJson, styleOf } from "./print.js";

interface Options {
  config?: string;
  run?: string;
  all?: boolean;
  json?: boolean;
}

export function addAuditCommand(program: Command): void {
  program
    .command("audit")
    .description("list the changes of path that the fixtures would not notice")
    .argument("[id...]", "audit only these fixtures; * stands for any text")
    .option("--config <file>", `the config file (default: ${DEFAULT_CONFIG_FILE} or .yaml)`)
    .addOption(new Option("--run <run>", "audit this stored run, and run nothing").conflicts("config"))
    .option("--all", "list every finding")
    .option("--json", "print the result as JSON, and nothing else")
    .action(auditFixtures);
}

async function auditFixtures(ids: string[], { config, run, all = false, json }: Options): Promise<void> {
  const [{ audit }, output] = await Promise.all([import("../authoring/audit/audit.js"), import("./audit-output.js")]);
  const result = await audit({
    configFile: run === undefined ? findConfigFile(config) : DEFAULT_CONFIG_FILE,
    runFile: run,
    ids,
    ...terminalContext(),
  });
  if (json) printJson(output.auditJson(result));
  else print(output.renderAudit(result, painter(styleOf(process.stdout)), all));
  if (result.fixtures.length === 0 || result.notAudited.some(({ error }) => error)) process.exitCode = EXIT_CODES.error;
}
