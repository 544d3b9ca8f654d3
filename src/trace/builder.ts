import {
  type Message,
  type ModelCall,
  type Step,
  sumUsage,
  type ToolCall,
  type Trajectory,
  type Usage,
} from "../model/trajectory.js";
import { UserError } from "../util/errors.js";
import type { Json } from "../util/json.js";
import { memo } from "../util/memo.js";
import { clip } from "../util/text.js";
import { type Arguments, toText } from "./fields.js";

export interface CallRequest extends Arguments {
  id?: string;
  name: string;
}

export interface CallResult {
  id?: string;
  name?: string;
  result?: Json;
  /** `result` is then the error. */
  failed?: boolean;
}

export interface ModelReply {
  name?: string;
  text?: string;
  usage?: Usage;
}

/** Calls that wait for a result under one key. Those of the latest message come first, since ids get reused. */
class Waiting {
  private readonly groups: { start: number; calls: ToolCall[]; next: number }[] = [];

  add(call: ToolCall): void {
    const last = this.groups.at(-1);
    if (last?.start === call.start) last.calls.push(call);
    else this.groups.push({ start: call.start, calls: [call], next: 0 });
  }

  take(answered: ReadonlySet<ToolCall>): ToolCall | undefined {
    for (let group = this.groups.at(-1); group; group = this.groups.at(-1)) {
      const call = group.calls[group.next++];
      if (call === undefined) this.groups.pop();
      else if (!answered.has(call)) return call;
    }
    return undefined;
  }
}

/** Turns a sequence of messages into a Trajectory, for any format that is one. */
export class TrajectoryBuilder {
  private readonly steps: Step[] = [];
  private readonly waiting = new Map<string, Waiting>();
  private readonly answered = new Set<ToolCall>();
  private unpaired: CallResult[] = [];
  private tick = 0;

  /** With `isWholeHistory`, a result whose call is not in the trace is never passed over. */
  constructor(private readonly options: { isWholeHistory?: boolean } = {}) {}

  message(role: Message["role"], text: string): void {
    this.pairByPosition();
    this.steps.push({ kind: "message", role, text });
  }

  /** One reply of a model, and the calls that it asked for together. */
  reply({ name = "", text, usage }: ModelReply, calls: readonly CallRequest[] = []): ModelCall {
    this.pairByPosition();
    const step: ModelCall = { kind: "model", name, ...this.interval(), text: text || undefined, usage };
    this.steps.push(step);
    this.calls(calls);
    return step;
  }

  /** Calls that were made together. */
  calls(calls: readonly CallRequest[]): void {
    if (calls.length === 0) return;
    this.pairByPosition();
    const interval = this.interval();
    for (const { id, ...request } of calls) {
      const call: ToolCall = { kind: "tool", ...request, ...interval };
      this.steps.push(call);
      for (const key of ["any", `name ${call.name}`, ...(id ? [`id ${id}`] : [])]) {
        memo(this.waiting, key, () => new Waiting()).add(call);
      }
    }
  }

  /** Pairs a result with its call by id. One that no id claims is paired once its neighbours have been. */
  result(result: CallResult): void {
    if (!result.id || !this.answer(`id ${result.id}`, result)) this.unpaired.push(result);
  }

  /** The output defaults to the last reply's text, and the usage to the sum over replies. */
  finish(known: Omit<Trajectory, "steps"> = {}): Trajectory {
    this.pairByPosition();
    const replies = this.steps.filter((step) => step.kind === "model");
    return {
      steps: this.steps,
      output: known.output !== undefined ? known.output : replies.at(-1)?.text,
      usage: known.usage ?? sumUsage(replies.map((reply) => reply.usage)),
    };
  }

  private interval(): { start: number; end: number } {
    return { start: this.tick++, end: this.tick++ };
  }

  private pairByPosition(): void {
    const left = this.unpaired
      .filter((result) => !result.name || !this.answer(`name ${result.name}`, result))
      .filter((result) => result.name || !this.answer("any", result));
    this.unpaired = [];
    if (this.options.isWholeHistory) for (const result of left) this.restoreCall(result);
  }

  /** A result proves that a call was made. One that repeats an earlier result's id, or has none to tell by, is data. */
  private restoreCall(result: CallResult): void {
    const { id, name } = result;
    if (this.waiting.has(id ? `id ${id}` : name ? `name ${name}` : "any")) return;
    if (!name) {
      const which = id ? `the result of the call "${clip(id, 60)}"` : "a tool's result";
      throw new UserError(`the trace holds ${which}, but not the call. Give the run's whole history.`);
    }
    this.calls([{ id, name }]);
    this.answer(`name ${name}`, result);
  }

  private answer(key: string, { result, failed }: CallResult): boolean {
    const call = this.waiting.get(key)?.take(this.answered);
    if (call === undefined) return false;
    this.answered.add(call);
    if (failed) call.error = result === undefined || result === null ? "" : toText(result);
    else call.result = result;
    return true;
  }
}
