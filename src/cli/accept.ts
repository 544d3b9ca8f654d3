import { type Command, InvalidArgumentError } from "commander";
import type { Acceptance } from "../authoring/accept/accept.js";
import type { Guard } from "../authoring/accept/fixture.js";
import { EXIT_CODES } from "../model/comparison.js";
import { DEFAULT_CONFIG_FILE } from "../model/config.js";
import { shellWord } from "../report/entry.js";
import { MARKS, type Painter, painter, screenText } from "../report/paint.js";
import { outputLines, printable } from "../report/safe-text.js";
import { failureMessage, sentence, type Tone } from "../report/wording.js";
import { findConfigFile } from "../run/config-file.js";
import { terminalContext } from "./context.js";
import { ownCommand } from "./outputs.js";
import { print, styleOf } from "./print.js";

const GUARDS: readonly Guard[] = ["before", "never", "writes"];

interface Options {
  config?: string;
  loosen?: Guard[];
  dryRun?: boolean;
}

export function addAcceptCommand(program: Command): void {
  program
    .command("accept")
    .description("rewrite fixtures' expected calls from what the agent does now")
    .argument("<id...>", "the fixtures; * stands for any text")
    .option("--config <file>", `the config file (default: ${DEFAULT_CONFIG_FILE} or .yaml)`)
    .option("--loosen <checks>", 'also rewrite these, with commas between: "writes", "never", "before"', parseGuards)
    .option("--dry-run", "show the diff, and write nothing")
    .action(acceptFixtures);
}

function parseGuards(text: string, earlier: Guard[] = []): Guard[] {
  const named = text.split(",").map((word) => GUARDS.find((guard) => guard === word.trim()));
  if (named.includes(undefined))
    throw new InvalidArgumentError('Give "writes", "never" or "before", or several with commas between.');
  return [...earlier, ...(named as Guard[])];
}

async function acceptFixtures(ids: string[], options: Options): Promise<void> {
  const { loosen = [], dryRun = false } = options;
  const configFile = findConfigFile(options.config);
  const { accept } = await import("../authoring/accept/accept.js");
  const results = await accept({ configFile, ids, loosen, dryRun, ...terminalContext() });
  const brush = painter(styleOf(process.stdout));
  print(screenText(results.flatMap((result) => describe(result, options, brush))));
  if (results.some(({ refusal }) => refusal)) process.exitCode = EXIT_CODES.error;
  else if (results.some(({ failures }) => failures.length > 0)) process.exitCode = 1;
}

function describe(result: Acceptance, { config, dryRun }: Options, { paint, say }: Painter): string[] {
  const { id, diffs, notes, failures, refusal, skipped } = result;
  const title = (tone: Tone, words: string): string =>
    `${paint(tone, MARKS[tone])} ${paint("bold", say([id]))} ${paint("dim", `· ${words}`)}`;
  if (refusal) return [title("bad", "not accepted"), ...outputLines(refusal).map((line) => `  ${line}`), ""];
  if (skipped) return [title("warning", "skipped")];
  if (diffs.length + failures.length === 0) return [title("good", "already passes")];

  const done = diffs.length === 0 ? "nothing to rewrite" : dryRun ? "would be rewritten" : "rewritten";
  const guards = GUARDS.filter((guard) => failures.some(({ check }) => check === guard));
  const words = [id, ...(config === undefined ? [] : ["--config", config])].map(shellWord);
  const loosen = `If that is intended: ${ownCommand()} accept ${words.join(" ")} --loosen ${guards.join(",")}`;
  const diffLine = (line: string): string => {
    const style = ({ "+": "good", "-": "bad", "@": "dim" } as const)[line.charAt(0)];
    return style ? paint(style, printable(line)) : printable(line);
  };
  const body = [
    ...diffs.flatMap(({ file, lines }) => [printable(file), ...lines.map(diffLine)]),
    ...notes.map((note) => `${paint("warning", MARKS.warning)} ${printable(note)}`),
    ...failures.map((failure) => `Still fails "${failure.check}": ${say(sentence(failureMessage(failure)))}`),
    ...(guards.length > 0 ? [printable(loosen)] : []),
  ];
  const heading = failures.length > 0 ? title("bad", `${done}, and still fails`) : title("good", `${done}, and passes`);
  return [heading, ...body.map((line) => `  ${line}`), ""];
}
