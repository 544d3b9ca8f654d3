import type { AgentRequest } from "../../../model/agent-api.js";
import type { World, WorldCommand } from "../../../model/world.schema.js";
import { BODY_LIMIT, type Body, readBody } from "../../../util/body.js";
import { UserError } from "../../../util/errors.js";
import { type Json, parseJson, stringifyJson } from "../../../util/json.js";
import { LogTail, lastLines } from "../../../util/log-tail.js";
import { describeExit, ProcessGroup } from "../../../util/process-group.js";
import { TIME_UP, within } from "../../../util/time.js";
import type { RunOptions } from "../../plugin.js";

/** A tear-down that is cut short leaves a database behind, so a short `timeout` does not bind it. */
const LEAST_TEARDOWN_SECONDS = 10;
const LAST_LINES = 5;
/** Reports cut a long message at its end, which is where the remedy is. */
const LAST_CHARACTERS = 300;
const NOTHING: Body = { bytes: Buffer.alloc(0), tooLarge: false };

/** The commands of one trial's world. They run one at a time. */
export class WorldCommands {
  private running?: ProcessGroup;

  constructor(
    private readonly world: World,
    private readonly options: RunOptions,
  ) {}

  /** Gives what the command printed. Only a tear-down goes on after a cancellation. */
  async run(key: WorldCommand, request: AgentRequest): Promise<Body> {
    const { suite, env } = this.options;
    const signal = key === "teardown" ? undefined : this.options.signal;
    const seconds = Math.max(suite.config.timeout, key === "teardown" ? LEAST_TEARDOWN_SECONDS : 0);
    // A cancelled trial does not wait for its probe.
    await this.running?.stop();
    const command = this.world[key];
    if (command === undefined) return NOTHING;
    signal?.throwIfAborted();
    const place = { cwd: suite.dir, env: { ...env, TRAJECTORY_DIR: request.dir } };
    const group = new ProcessGroup(command, [], { ...place, shell: true });
    this.running = group;
    const printing = group.child.stdout && readBody(group.child.stdout).catch(() => undefined);
    const errors = new LogTail();
    errors.follow(group.child.stderr);
    group.child.stdin?.end(`${stringifyJson(request)}\n`);
    const timedOut = (await within(seconds, group.endedUnlessAborted(signal))) === TIME_UP && group.alive;
    const exit = await group.stop();
    const printed = (await printing) ?? NOTHING;
    if (timedOut) {
      throw this.error(key, `was still running after ${seconds} s. Make it end, or raise "timeout" in the config.`);
    }
    if (exit.code === 0) return printed;
    const lines = lastLines(errors.take() || printed.bytes.toString(), LAST_LINES);
    while (lines.length > 1 && lines.join("\n").length > LAST_CHARACTERS) lines.shift();
    const said = lines.length > 0 ? `: ${lines.join("\n")}` : "";
    throw this.error(key, `${describeExit(exit)}${said}. Mend the command, which runs in the config's folder.`);
  }

  async probe(request: AgentRequest): Promise<Json> {
    const { bytes, tooLarge } = await this.run("probe", request);
    if (tooLarge) throw this.error("probe", `printed more than ${BODY_LIMIT}. Print only the part that matters.`);
    const text = new TextDecoder().decode(bytes);
    try {
      return parseJson(text);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const problem = text.trim() === "" ? "printed nothing" : `printed text that is ${error.message}`;
      throw this.error("probe", `${problem}. Print the state as one JSON value, and all else to standard error.`);
    }
  }

  private error(key: WorldCommand, problem: string): UserError {
    return new UserError(`${this.world.places?.[key]}: "world.${key}" ${problem}`);
  }
}
