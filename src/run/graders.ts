import { randomUUID } from "node:crypto";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { CannotEvaluate } from "../checks/check.js";
import type { RunGrader } from "../checks/grader.js";
import type { Fixture } from "../model/fixture.js";
import { isObject, stringifyJson, tryParseJson } from "../util/json.js";
import { LogTail } from "../util/log-tail.js";
import { describeExit, ProcessGroup } from "../util/process-group.js";
import { prose } from "../util/prose.js";
import { DEFAULT_INTERPRETER, pythonCommand } from "../util/python.js";
import { clip } from "../util/text.js";
import { TIME_UP, within } from "../util/time.js";
import type { SuiteRun } from "./context.js";

// Each takes the file and a mark, and ends its output with the mark and `value`, `other` or `error`, so a grader may print.
const NODE = `
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
const [file, mark] = process.argv.splice(1);
let reply;
try {
  const input = JSON.parse(readFileSync(0, "utf8"));
  const loaded = (await import(pathToFileURL(file).href)).default;
  const grade = loaded?.default ?? loaded;
  if (typeof grade !== "function") throw "its default export is no function";
  const value = await grade(input);
  const isPlain = typeof value === "boolean" || typeof value === "string";
  reply = isPlain ? { value } : { other: value === null ? "null" : typeof value };
} catch (error) {
  reply = { error: String(error?.stack ?? error).split("\\n").slice(0, 2).map((line) => line.trim()).join(" ") };
}
process.stdout.write(mark + JSON.stringify(reply, (_, item) => item?.slice?.(0, 2000) ?? item) + "\\n", () => process.exit());
`;
const PYTHON = fileURLToPath(new URL("./python/run_grader.py", import.meta.url));
const MAX_SHOWN = 500;
/** Room for a reply whose every character is escaped. */
const OUTPUT_TAIL = 32_000;

/** Runs a fixture's `grade` files, each time in a new process in the config's folder, within the config's `timeout`. */
export function graderOf(
  fixture: Fixture,
  { suite, env, signal }: Pick<SuiteRun, "suite" | "env" | "signal">,
): RunGrader {
  return async (file, input) => {
    signal.throwIfAborted();
    const mark = randomUUID();
    const { agent } = suite.config;
    const interpreter = agent.kind === "python" ? agent.interpreter : DEFAULT_INTERPRETER;
    const [program, ...options] = file.endsWith(".py")
      ? pythonCommand(interpreter, ["-B", PYTHON], { cwd: suite.dir, env })
      : [process.execPath, "--input-type=module", "-e", NODE];
    const path = resolve(suite.dir, dirname(fixture.file), file);
    const group = new ProcessGroup(program, [...options, path, mark], { cwd: suite.dir, env, stdio: "pipe" });
    const log = new LogTail();
    log.follow(group.child.stderr);
    let output = "";
    group.child.stdout?.setEncoding("utf8").on("data", (text: string) => {
      output = (output + text).slice(-OUTPUT_TAIL);
    });
    group.child.stdin?.end(stringifyJson(input));
    const { timeout } = suite.config;
    const exit = await within(timeout, group.endedUnlessAborted(signal));
    if (exit === TIME_UP) {
      await group.stop();
      throw new CannotEvaluate(prose`${file} gave no verdict in ${timeout} s. Make it quicker, or raise ${"timeout"}.`);
    }
    const reply = tryParseJson(output.split(mark)[1]?.split("\n")[0] ?? "");
    if (!isObject(reply)) {
      const last = log.take().trim().slice(-MAX_SHOWN);
      throw new CannotEvaluate(
        prose`${file} ${[describeExit(exit)]} before it returned${last ? prose`: ${last}` : []}`,
      );
    }
    if (reply.error !== undefined) {
      throw new CannotEvaluate(prose`${file} failed: ${clip(String(reply.error), MAX_SHOWN)}`);
    }
    if (typeof reply.value === "boolean" || typeof reply.value === "string") return reply.value;
    throw new CannotEvaluate(
      prose`${file} returned ${String(reply.other)}. Return ${"true"} to pass, and ${"false"} or a reason to fail.`,
    );
  };
}
