// The manual's reference tables, made from the definitions that the product itself runs on.
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { parse } from "yaml";
import { OPERANDS } from "../src/checks/match/operands.ts";
import { callList } from "../src/checks/written.ts";
import { addCommands } from "../src/cli/commands.ts";
import { writtenConfig } from "../src/suite/config.ts";
import { expectSchema, fixtureSchema } from "../src/suite/fixture-schema.ts";
import { convert } from "../src/suite/json-schema.ts";
import { limitRows } from "./doc-limits.mjs";

const CONFIG_LINKS = {
  baseInstall: "github.md#the-bases-dependencies",
  "agent.module": "agents.md",
  "agent.otel": "traces.md#opentelemetry",
  world: "world.md",
  mcp: "world.md#mcp-servers",
  rules: "fixtures.md#rules",
  toolError: "traces.md#outcomes",
  redact: "security.md#redaction",
  trials: "gate.md#trials",
  protect: "gate.md#protect",
  models: "models.md",
  judge: "models.md#the-judge",
};
const FIXTURE_LINKS = { spec: "config.md#specs", minPassRate: "gate.md#trials", world: "world.md" };
const CHECK_LINKS = { unchanged: "world.md#what-changed", judge: "models.md#the-judge" };

/** By the name in a page's marker: the head row, then the others. */
export const TABLES = {
  config: () => [["Key", "Meaning"], ...keyRows(convert(writtenConfig), CONFIG_LINKS, ["agent", "specs"])],
  fixture: () => [["Key", "Meaning"], ...keyRows(convert(fixtureSchema), FIXTURE_LINKS)],
  checks: () => [["Key of `expect`", "Meaning"], ...keyRows(convert(expectSchema), CHECK_LINKS)],
  entry: () => [["Key", "Meaning"], ...keyRows(convert(callList.element).anyOf.find((form) => form.properties))],
  matchers: () => [["Matcher", "Fits"], ...Object.entries(OPERANDS).map(([name, [, words]]) => [code(name), words])],
  limits: () => [["What", "Limit"], ...limitRows()],
  commands: () => [["Command", "Use it to"], ...commands().map((each) => [code(usageOf(each)), each.description()])],
  options: () => [["Option", "Of", "Meaning"], ...optionRows()],
  inputs: () => [["Input", "Meaning"], ...actionRows("inputs")],
  outputs: () => [["Output", "Value"], ...actionRows("outputs")],
};

/** A page, with each table between its markers as it should be. */
export function withTables(page) {
  const newline = page.includes("\r\n") ? "\r\n" : "\n";
  return page.replace(/(<!-- generated: (\S+) -->).*?(<!-- \/generated -->)/gs, (_, open, name, close) => {
    if (!TABLES[name]) throw new Error(`No table is named "${name}". There are: ${Object.keys(TABLES).join(", ")}.`);
    const [head, ...rows] = TABLES[name]().map((cells) => cells.map((cell) => cell.replaceAll("|", "\\|")));
    const lines = [head, head.map(() => "-"), ...rows].map((cells) => `|${cells.join("|")}|`);
    return [open, ...lines, close].join(newline);
  });
}

function code(text) {
  return `\`${text}\``;
}

function withDefault(description, value) {
  return value === undefined || value.length === 0 ? description : `${description} Default: ${code(value)}.`;
}

/** The keys in `opened` get a row for each of their own keys. */
function keyRows({ properties }, links = {}, opened = [], prefix = "") {
  return Object.entries(properties).flatMap(([key, schema]) => {
    const name = prefix + key;
    if (key === "$schema") return [];
    if (opened.includes(key)) return keyRows(schema, links, [], `${name}.`);
    if (!schema.description) throw new Error(`The key "${name}" needs a description in its schema.`);
    const term = links[name] ? `[${code(name)}](${links[name]})` : code(name);
    return [[term, withDefault(schema.description, schema.default)]];
  });
}

function actionRows(section) {
  const declared = parse(readFileSync("action.yml", "utf8"))[section];
  return Object.entries(declared).map(([name, entry]) => [code(name), withDefault(entry.description, entry.default)]);
}

export function commands() {
  const program = new Command();
  addCommands(program);
  return program.commands;
}

function usageOf(command) {
  return `${command.name()} ${command.usage().replace("[options]", "").trim()}`.trim();
}

/** An option that means the same in several commands has one row. */
function optionRows() {
  const rows = new Map();
  for (const command of commands()) {
    for (const { flags, description } of command.options) {
      const key = `${flags} ${description}`;
      if (!rows.has(key)) rows.set(key, { flags, description, names: [] });
      rows.get(key).names.push(command.name());
    }
  }
  return [...rows.values()].map(({ flags, description, names }) => [code(flags), names.join(", "), description]);
}
