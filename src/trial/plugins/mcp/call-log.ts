import type { ToolCall } from "../../../model/trajectory.js";
import { at, contentText, toText } from "../../../trace/fields.js";
import { type Json, type JsonObject, parseJson, stringifyJson } from "../../../util/json.js";
import { within } from "../../../util/time.js";
import { Clock } from "../../clock.js";
import { CallBudget } from "../../runaway.js";
import type { Answer, Request } from "./messages.js";
import { valueOfResult } from "./results.js";

/** The tool calls to all of a trial's servers, on one clock. */
export class CallLog {
  private calls: ToolCall[] = [];
  private readonly running = new Set<ToolCall>();
  /** Calls that a server runs as tasks, whose results the client fetches later. */
  private readonly tasks = new Map<string, ToolCall>();
  readonly clock = new Clock();
  private onQuiet?: () => void;
  private budget: CallBudget;

  constructor(private readonly onRunaway?: (limit: string) => void) {
    this.budget = new CallBudget(onRunaway);
  }

  beginTurn(): void {
    this.budget = new CallBudget(this.onRunaway);
  }

  /** Gives nothing for a call past the turn's limits, which must not be made. */
  start(namespace: string, { params }: Request): ToolCall | undefined {
    if (!this.budget.spend(1, sizeOf(params))) return undefined;
    const call: ToolCall = {
      kind: "tool",
      name: String(params?.name ?? ""),
      namespace,
      args: (params?.arguments ?? {}) as Json,
      outcome: "unknown",
      start: this.clock.tick(),
      end: Number.POSITIVE_INFINITY,
    };
    this.calls.push(call);
    this.running.add(call);
    return call;
  }

  /** With no answer, the call stays `unknown`. */
  end(call: ToolCall, answer: Answer | undefined): void {
    call.end = this.clock.tick();
    this.budget.spend(0, sizeOf(answer));
    if (answer && "error" in answer) {
      Object.assign(call, { outcome: "failed", error: `MCP error ${answer.error.code}: ${answer.error.message}` });
    } else if (answer) this.read(call, answer.result as JsonObject);
    this.running.delete(call);
    if (this.running.size === 0) this.onQuiet?.();
  }

  endTask(namespace: string, taskId: unknown, answer: Answer): void {
    const call = this.tasks.get(`${namespace} ${taskId}`);
    if (call?.outcome === "unknown") this.end(call, answer);
  }

  /** Waits for the calls that still run, for so long at most. */
  async settle(seconds: number): Promise<void> {
    if (this.running.size === 0) return;
    const quiet = new Promise<void>((resolve) => {
      this.onQuiet = resolve;
    });
    await within(seconds, quiet);
  }

  /** The calls since this was last asked, as they stand now. */
  take(): ToolCall[] {
    const { calls, clock } = this;
    this.calls = [];
    this.running.clear();
    // Parsing holds the values to the limit on nesting.
    return calls.map(
      (call) => parseJson(stringifyJson({ ...call, end: Math.min(call.end, clock.now) })) as unknown as ToolCall,
    );
  }

  private read(call: ToolCall, result: JsonObject): void {
    const taskId = result.content === undefined ? at(result, "task", "taskId") : undefined;
    if (taskId !== undefined) this.tasks.set(`${call.namespace} ${taskId}`, call);
    else if (result.isError === true) {
      Object.assign(call, { outcome: "failed", error: contentText(result.content) || toText(result) });
    } else Object.assign(call, { outcome: "ok", errorFlag: "clear", result: valueOfResult(result) });
  }
}

function sizeOf(message: unknown): number {
  return Buffer.byteLength(JSON.stringify(message ?? null));
}
