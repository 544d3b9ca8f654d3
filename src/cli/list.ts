import type { Command } from "commander";
import { DEFAULT_CONFIG_FILE } from "../model/config.js";
import { renderList } from "../report/list.js";
import { findConfigFile } from "../run/config-file.js";
import { listFixtures } from "../run/list.js";
import { print, printJson, styleOf } from "./print.js";
import { tagOption } from "./tag-option.js";

export function addListCommand(program: Command): void {
  program
    .command("list")
    .description("print the fixtures, with their tags and descriptions")
    .argument("[id...]", "only these fixtures; * stands for any text")
    .option("--config <file>", `the config file (default: ${DEFAULT_CONFIG_FILE} or .yaml)`)
    .addOption(tagOption())
    .option("--json", "print the result as JSON, and nothing else")
    .action(list);
}

async function list(ids: string[], options: { config?: string; tag?: string[]; json?: boolean }): Promise<void> {
  const found = await listFixtures(findConfigFile(options.config), { ids, tags: options.tag, env: process.env });
  const fixtures = found.map(({ id, file, line, tags = [], description, skip }) => ({
    id,
    file,
    line,
    tags,
    description,
    skip,
  }));
  if (options.json) printJson({ fixtures });
  else print(renderList(fixtures, styleOf(process.stdout)));
}
