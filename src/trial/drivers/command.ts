import { isUtf8 } from "node:buffer";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import type { AgentRequest } from "../../model/agent-api.js";
import type { Abort } from "../../model/trial.js";
import { parseTraceText } from "../../trace/read.js";
import { BODY_LIMIT, type Body, readBody } from "../../util/body.js";
import { UserError } from "../../util/errors.js";
import { readTextFile } from "../../util/files.js";
import { stringifyJson } from "../../util/json.js";
import { LIMITS } from "../../util/limits.js";
import { LogTail, lastLines } from "../../util/log-tail.js";
import { describeExit, type Exit, type Place, ProcessGroup } from "../../util/process-group.js";
import { stopwatch, TIME_UP, within } from "../../util/time.js";
import { lastErrorIn } from "../outage/last-error.js";
import type { Additions, Driver, Reply } from "../session.js";
import { describeFailedImport, failedImportIn } from "./failed-import.js";

/** How shells say that a program is missing or may not be run; 9009 is cmd.exe's. */
const CANNOT_RUN = new Set([126, 127, 9009]);
const LAST_LINES = 8;
/** Reports cut a long message at its end, which is where a traceback names the error. */
const LAST_CHARACTERS = 400;

type Answer = Pick<Reply, "answer" | "unreadable">;

/** One trial's log and processes. */
interface Hold {
  log: LogTail;
  held: ProcessGroup[];
}

/** Starts the command afresh for each request. */
export function commandDriver({ command }: { command: string }, { cwd, env }: Place): Driver {
  const groups = new Set<ProcessGroup>();

  async function ask(
    request: AgentRequest,
    secondsLeft: number,
    { log, held }: Hold,
    added?: Additions,
  ): Promise<Reply> {
    const folder = mkdtempSync(join(tmpdir(), "trajectory-eval-"));
    const outFile = join(folder, "answer.json");
    const elapsed = stopwatch();
    const group = new ProcessGroup(command, [], {
      cwd,
      env: { ...env, ...added?.variables, TRAJECTORY_OUT: outFile },
      shell: true,
    });
    groups.add(group);
    held.push(group);
    try {
      const printing = group.child.stdout && readBody(group.child.stdout).catch(() => undefined);
      const stderr = new LogTail(log.onLines);
      stderr.follow(group.child.stderr);
      group.child.stdin?.end(`${stringifyJson(request)}\n`);
      const timedOut = (await within(secondsLeft, group.ended)) === TIME_UP && group.alive;
      const seconds = elapsed();
      const exit = await group.stop();
      const stdout = (await printing) ?? { bytes: Buffer.alloc(0), tooLarge: false };
      const errors = stderr.take();
      let answer: Answer = {};
      let problem: UserError | undefined;
      const inFile = existsSync(outFile);
      try {
        answer = inFile
          ? parseAnswer(readTextFile(outFile, LIMITS.traceBytes, "$TRAJECTORY_OUT"), inFile)
          : parseOutput(stdout);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        problem = error;
      }
      if (inFile || problem || answer.unreadable) log.add(new TextDecoder().decode(stdout.bytes));
      log.keep(errors);
      const abort: Abort | undefined = timedOut ? { kind: "timeout", message: "" } : abortOf(exit, errors);
      if (problem && !abort) throw problem;
      return { ...answer, seconds, abort, thrown: abort && { text: lastErrorIn(errors) } };
    } finally {
      groups.delete(group);
      // On Windows a process that was just ended may still hold its file.
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    }
  }

  return {
    open(_fixture, _fresh, onlooker) {
      const log = new LogTail(onlooker?.log);
      const held: ProcessGroup[] = [];
      return {
        ask: (request, secondsLeft, added) => ask(request, secondsLeft, { log, held }, added),
        interrupt: () => held.at(-1)?.kill(),
        end: async () => log.take(),
      };
    },
    async close() {
      await Promise.all([...groups].map((group) => group.stop()));
    },
  };
}

function parseOutput({ bytes, tooLarge }: Body): Answer {
  if (tooLarge) throw new UserError(`the agent printed more than ${BODY_LIMIT}. Shorten its trace.`);
  const text = new TextDecoder().decode(bytes);
  if (isUtf8(bytes)) return parseAnswer(text, false);
  return {
    answer: text.trim(),
    unreadable: "the agent's standard output is not UTF-8 text. Have it print UTF-8; for Python, set PYTHONUTF8=1.",
  };
}

/** Text that is not JSON is still the output of an agent whose path a plugin saw. */
function parseAnswer(text: string, inFile: boolean): Answer {
  try {
    return { answer: parseTraceText(text) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return {
      answer: text.trim() || undefined,
      unreadable: inFile
        ? `the agent's answer in $TRAJECTORY_OUT cannot be read: ${error.message}. Write the trace there as JSON.`
        : `the agent's standard output cannot be read: ${error.message}. Print only the trace, or write it to the file $TRAJECTORY_OUT.`,
    };
  }
}

function abortOf(exit: Exit, stderr: string): Abort | undefined {
  if (exit.code === 0) return undefined;
  const unloaded = failedImportIn(stderr);
  if (unloaded !== undefined) throw new UserError(describeFailedImport(unloaded));
  const lines = lastLines(stderr, LAST_LINES);
  while (lines.length > 1 && lines.join("\n").length > LAST_CHARACTERS) lines.shift();
  const lastWords = lines.join("\n");
  const signal = exit.signal ?? signalBehind(exit.code);
  const message = `the command ${describeExit({ ...exit, signal })}${lastWords && `: ${lastWords}`}`;
  if (exit.error || CANNOT_RUN.has(exit.code ?? 0)) {
    throw new UserError(`${message}. Check agent.command in the config, and that its program is installed.`);
  }
  return { kind: signal ? "crash" : "throw", message };
}

/** The shell outlives a program that a signal ends, and exits with 128 plus the signal's number. */
function signalBehind(code: number | null): Exit["signal"] {
  if (process.platform === "win32") return null;
  const [name = null] = Object.entries(constants.signals).find(([, number]) => number + 128 === code) ?? [];
  return name as Exit["signal"];
}
