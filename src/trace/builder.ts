import {
  isCall,
  type Message,
  type ModelCall,
  type Step,
  sumUsage,
  type ToolCall,
  type Trajectory,
  type Usage,
} from "../model/trajectory.js";
import { UserError } from "../util/errors.js";
import { canonicalJson, type Json } from "../util/json.js";
import { memo } from "../util/memo.js";
import { clip } from "../util/text.js";
import { type Arguments, toText } from "./fields.js";

export interface CallRequest
  extends Arguments,
    Pick<ToolCall, "id" | "name" | "namespace" | "parent" | "agent" | "unseen"> {
  /** The id of the message or item that holds it. */
  messageId?: string;
  /** For a format that keeps a call and its answer in one place. */
  answer?: CallResult;
}

export interface CallResult {
  id?: string;
  name?: string;
  result?: Json;
  /** `result` is then the error. Absent where the format has no error flag, so that the result's text decides. */
  failed?: boolean;
  /** The format says outright that the call succeeded, and does not merely lack a mark of failure. */
  succeeded?: boolean;
  doubt?: ToolCall["doubt"];
  /** `result` is then the error, and the call may have had its effect. */
  timedOut?: boolean;
  /** No answer yet: the call awaits approval, or has it, or is under way. It never replaces an answer. */
  interim?: "pending" | "unknown";
  /** A request for approval gives this beside the call's id, and its response in place of that. */
  approvalId?: string;
  /** The call that an interim mark is about, in case the trace shows it nowhere else. */
  call?: CallRequest;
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

const newWaiting = (): Waiting => new Waiting();

function toolCallOf(request: CallRequest, start: number, end: number): ToolCall {
  const call: Record<string, unknown> = { kind: "tool" };
  for (const key in request) {
    const value = request[key as keyof CallRequest];
    if (value !== undefined && key !== "messageId" && key !== "answer") call[key] = value;
  }
  call.outcome = "unknown";
  call.start = start;
  call.end = end;
  return call as unknown as ToolCall;
}

/** Turns a sequence of messages into a Trajectory, for any format that is one. */
export class TrajectoryBuilder {
  private readonly steps: Step[] = [];
  private readonly byId = new Map<string, Waiting>();
  /** All of them also wait under no name. */
  private readonly byName = new Map<string | undefined, Waiting>();
  /** Calls that do not yet wait under their name. Most results have an id, and never look there. */
  private readonly unlisted: ToolCall[] = [];
  private readonly answered = new Set<ToolCall>();
  private readonly latest = new Map<string, ToolCall>();
  private readonly approvals = new Map<string, string>();
  private readonly asked = new Set<string>();
  private recordsResults = false;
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
    const step: ModelCall = {
      kind: "model",
      name,
      start: this.tick++,
      end: this.tick++,
      text: text || undefined,
      usage,
    };
    this.steps.push(step);
    this.calls(calls);
    return step;
  }

  /** Calls that were made together. */
  calls(calls: readonly CallRequest[]): void {
    if (calls.length === 0) return;
    this.pairByPosition();
    const [start, end] = [this.tick++, this.tick++];
    for (const request of calls) {
      const { id, answer } = request;
      const call = toolCallOf(request, start, end);
      this.steps.push(call);
      if (id) this.latest.set(id, call);
      if (answer) this.settle(call, answer);
      if (id) memo(this.byId, id, newWaiting).add(call);
      this.unlisted.push(call);
    }
  }

  /** Notes calls that the trace lacks on the call within which they were made, or else on the latest. */
  lacksCalls(unseen: ToolCall["unseen"], within?: string): void {
    const call = this.latest.get(within ?? "") ?? this.steps.findLast(isCall) ?? this.reply({});
    call.unseen = unseen;
  }

  /** Whether a history has shown this very call before, as a graph does that appends a subgraph's whole state. */
  isRepeat({ messageId, id, name, args, rawArgs }: CallRequest): boolean {
    if (!this.options.isWholeHistory || !messageId || !id) return false;
    const key = canonicalJson([messageId, id, name, args ?? rawArgs ?? null]);
    return this.asked.size === this.asked.add(key).size;
  }

  /** Pairs a result with its call by id, where the last counts. One that no id claims is paired after its neighbours. */
  result(result: CallResult): void {
    const { approvalId, interim, name } = result;
    const id = result.id ?? this.approvals.get(approvalId ?? "");
    if (approvalId && id) this.approvals.set(approvalId, id);
    const known = this.latest.get(id ?? "");
    if (interim) {
      if (known) this.settle(known, result);
      else if (result.call) this.calls([{ ...result.call, answer: result }]);
    } else if (!id || !this.answer(this.byId.get(id), result)) {
      if (known && (name ?? known.name) === known.name) this.settle(known, result);
      else if (!approvalId) this.unpaired.push(result);
    }
  }

  /** The output defaults to the last reply's text, and the usage to the sum over replies. */
  finish(known: Omit<Trajectory, "steps"> = {}): Trajectory {
    this.pairByPosition();
    if (!this.recordsResults) for (const step of this.steps) if (step.kind === "tool") step.noResults = true;
    const replies = this.steps.filter((step) => step.kind === "model");
    return {
      steps: this.steps,
      output: known.output !== undefined ? known.output : replies.at(-1)?.text,
      usage: known.usage ?? sumUsage(replies.map((reply) => reply.usage)),
    };
  }

  private listByName(): void {
    for (const call of this.unlisted.splice(0))
      for (const name of [undefined, call.name]) memo(this.byName, name, newWaiting).add(call);
  }

  private pairByPosition(): void {
    if (this.unpaired.length === 0) return;
    this.listByName();
    const left = this.unpaired
      .filter((result) => !result.name || !this.answer(this.byName.get(result.name), result))
      .filter((result) => result.name || !this.answer(this.byName.get(undefined), result));
    this.unpaired = [];
    if (this.options.isWholeHistory) for (const result of left) this.restoreCall(result);
  }

  /** A result proves that a call was made. One that repeats an earlier result's id, or has none to tell by, is data. */
  private restoreCall(result: CallResult): void {
    const { id, name } = result;
    if (id ? this.byId.has(id) : this.byName.has(name || undefined)) return;
    if (!name) {
      const which = id ? `the result of the call "${clip(id, 60)}"` : "a tool's result";
      throw new UserError(`the trace holds ${which}, but not the call. Give the run's whole history.`);
    }
    this.calls([{ id, name }]);
    this.listByName();
    this.answer(this.byName.get(name), result);
  }

  private answer(waiting: Waiting | undefined, result: CallResult): boolean {
    const call = waiting?.take(this.answered);
    if (call) this.settle(call, result);
    return call !== undefined;
  }

  private settle(call: ToolCall, { result, failed, succeeded, timedOut, interim, doubt }: CallResult): void {
    this.recordsResults = true;
    if (interim) {
      if (!this.answered.has(call)) call.outcome = interim;
      return;
    }
    if (this.answered.has(call)) for (const key of ["result", "error", "errorFlag", "doubt"] as const) delete call[key];
    this.answered.add(call);
    call.outcome = timedOut ? "unknown" : failed ? "failed" : "ok";
    if (call.outcome !== "ok") call.error = result === undefined || result === null ? "" : toText(result);
    else if (result !== undefined) {
      call.result = result;
      if (doubt) call.doubt = doubt;
      if (succeeded || failed === undefined) call.errorFlag = succeeded ? "clear" : "none";
    }
  }
}
