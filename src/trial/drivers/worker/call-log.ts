import type { AgentRequest } from "../../../model/agent-api.js";
import { mockNameFor } from "../../../model/fixture.js";
import type { Call, ModelCall, ToolCall } from "../../../model/trajectory.js";
import { asList, at, contentText } from "../../../trace/fields.js";
import { usageOf } from "../../../trace/usage.js";
import { UserError } from "../../../util/errors.js";
import { canonicalJson, type Json, type JsonObject } from "../../../util/json.js";
import { withoutUndefined } from "../../../util/shape.js";
import type { Fields } from "../../../util/shelf.js";
import { Clock } from "../../clock.js";
import { FaultLog } from "../../outage/fault-log.js";
import { type ErrorReport, faultInModelError } from "../../outage/wording.js";
import { CallBudget } from "../../runaway.js";
import type { LateSource, Onlooker, RecordedCall } from "../../session.js";
import { areNamesakes, foldDelegates } from "./delegation.js";
import type { CallEvent } from "./protocol.js";
import { callsInRequest, readReply, toolsOffered } from "./sub-agent-calls.js";

/** Builds a turn's calls from the recorder's events. Their order of arrival is the logical clock. */
export class CallLog implements LateSource {
  readonly declared = new Set<string>();
  /** Why the turn cannot be evaluated. */
  problem?: string;
  /** Where the turn's model requests went. */
  readonly modelOrigins = new Set<string>();
  /** The ids of those that were answered. */
  readonly modelReplies: number[] = [];
  readonly budget = new CallBudget();
  readonly faults = new FaultLog();
  /** What to call when a model call, or a request by its id, succeeds. */
  private readonly onSuccess = new Map<Call | number, () => void>();
  private calls?: Call[];
  private readonly started = new Map<number, RecordedCall>();
  private readonly open = new Map<number, Call>();
  private readonly seenInRequests = new Set<string>();
  /** Calls that a sub-agent's model asked for, and that nothing else has shown since. */
  private readonly onlyAsked = new Set<Call>();
  /** The tools that have offered tools to a model. */
  private readonly offering = new Set<Call>();
  /** For a call of a method to which a tool of the same name handed its work, that tool. */
  private readonly delegates = new Map<Call, Call>();
  readonly clock = new Clock();
  private changed = false;
  /** The events that came during a pause. */
  private waiting?: CallEvent[];

  constructor(
    private readonly request: Pick<AgentRequest, "turn" | "mocks">,
    private readonly onCall?: Onlooker["call"],
  ) {}

  get hasNews(): boolean {
    return this.changed || this.problem !== undefined || Boolean(this.waiting?.length);
  }

  pause(): Fields {
    this.waiting = [];
    // Only a fault before the answer counts.
    this.onSuccess.clear();
    return [this, ["calls", "started", "open", "seenInRequests", "onlyAsked", "offering", "delegates"]];
  }

  resume(): void {
    const events = this.waiting ?? [];
    this.waiting = undefined;
    for (const event of events) this.add(event);
  }

  add(event: CallEvent): void {
    if (this.waiting) this.waiting.push(event);
    else this.apply(event);
  }

  private apply(event: CallEvent): void {
    if (event.kind === "requested" && event.origin) this.modelOrigins.add(event.origin);
    if (event.kind === "requested") this.onSuccess.set(event.id, this.faults.begin());
    else if (event.kind === "replied") this.noteReply(event.id, event.failure);
    else this.addRecorded(event);
  }

  private noteReply(id: number, failure: ErrorReport | undefined): void {
    // A reply that breaks off is reported again, under its own id or a new one, and its retry takes its place.
    if (failure === undefined) this.modelReplies.push(id);
    else if (this.modelReplies.includes(id) || !this.onSuccess.has(id)) this.modelReplies.pop();
    this.noteEnding(id, failure);
  }

  private noteEnding(call: Call | number, failure: ErrorReport | undefined): void {
    const fault = failure && faultInModelError(failure);
    if (fault) this.faults.fail(fault);
    else if (failure === undefined) this.onSuccess.get(call)?.();
  }

  private addRecorded(event: CallEvent): void {
    this.calls ??= [];
    if (event.kind === "recording") {
      for (const name of event.tools ?? []) this.declared.add(name);
      return;
    }
    this.changed = true;
    if (event.kind === "start") {
      const { callId = `turn${this.request.turn}.${event.id}`, parent = -1, ...rest } = event.call;
      const call = this.append({ ...rest, id: callId, parent: this.started.get(parent)?.id, start: 0, end: 0 });
      const outer = this.started.get(parent);
      if (event.behindTool && outer && areNamesakes(outer, call)) this.delegates.set(call, outer);
      this.settle(call);
      this.started.set(event.id, call);
      this.open.set(event.id, call);
      if (call.kind === "model") this.onSuccess.set(call, this.faults.begin());
      this.onCall?.(call, "start");
    } else if (event.kind === "end") {
      const call = this.open.get(event.id);
      if (call === undefined) return;
      this.open.delete(event.id);
      call.end = this.clock.tick();
      call.seconds = event.seconds;
      if (call.kind === "model" && (event.failure || event.error === undefined)) this.noteEnding(call, event.failure);
      if (event.pending) call.outcome = "pending";
      else if (event.error !== undefined) call.error = event.error;
      else if (call.kind === "tool") call.result = event.result;
      else Object.assign(call, readModelResult(event.result));
      this.onCall?.(call, "end");
    } else if (event.kind === "asked") {
      const parent = this.started.get(event.parent);
      if (parent === undefined || toolsOffered(event.request) === undefined) return;
      this.offering.add(parent);
      this.addUnwrapped(parent, event.request);
    } else if (event.kind === "answered") {
      const parent = this.started.get(event.parent);
      const reply = readReply(Buffer.from(event.body, "base64"), event.encoding);
      if (parent === undefined || reply === undefined) return;
      parent.asked = [
        ...(parent.asked ?? []),
        { usage: reply.usage, calls: reply.calls.flatMap(({ id }) => id ?? []) },
      ];
      if (this.offering.has(parent)) this.addAsked(parent, reply.calls);
    } else if (event.kind === "unusable") this.problem ??= event.message;
  }

  /** The names of the calls that have not ended. */
  running(): string[] {
    return [...new Set([...this.open.values()].map((call) => call.name))];
  }

  /** The calls so far, or nothing if the recorder was not used. One that has not ended precedes no other. */
  read(): RecordedCall[] | undefined {
    this.changed = false;
    const open = new Set(this.open.values());
    const copy = (call: Call): Call =>
      open.has(call) ? { ...call, outcome: "unknown", end: this.clock.now } : { ...call };
    if (this.calls === undefined) return undefined;
    const copies = new Map(this.calls.map((call) => [call, copy(call)]));
    const delegates = [...this.delegates].map((pair) => pair.map((call) => copies.get(call)) as [ToolCall, ToolCall]);
    return foldDelegates([...copies.values()], new Map(delegates));
  }

  /** The calls, if they have changed since they were last read. */
  reread(): RecordedCall[] | undefined {
    if (this.problem !== undefined) throw new UserError(this.problem);
    return this.changed ? this.read() : undefined;
  }

  private append(call: Call): Call {
    const timed = withoutUndefined({ ...call, start: this.clock.tick(), end: this.clock.now });
    this.calls?.push(timed);
    return timed;
  }

  /** A sub-agent may run its last call and never tell its model. Like one in model traffic, such a call is no extra. */
  private addAsked(parent: Call, calls: readonly ToolCall[]): void {
    const within = [...this.started.values()].filter(({ start }) => start > parent.start);
    for (const call of calls) {
      // A wrapped tool shows for itself whether it ran, and may have started while the reply still streamed.
      if (within.some(({ name }) => name === call.name) || this.seenInRequests.has(keyOf(parent, call))) continue;
      const asked = this.append({ ...call, parent: parent.id, noResults: undefined, onlyInTraffic: true });
      asked.end = this.clock.tick();
      this.onlyAsked.add(asked);
    }
  }

  /** `call` takes the place of the model's request for it. */
  private settle(call: Call): void {
    const alike = [...this.onlyAsked].filter(({ name, parent }) => name === call.name && parent === call.parent);
    const asked = alike.find(({ id }) => id === call.id) ?? alike[0];
    if (asked === undefined) return;
    this.onlyAsked.delete(asked);
    this.calls = this.calls?.filter((other) => other !== asked);
  }

  /** Adds the calls that a sub-agent has made to tools that are not wrapped. */
  private addUnwrapped(parent: Call, request: JsonObject): void {
    const within = [...this.started.values()].filter(({ start }) => start > parent.start);
    for (const [position, call] of callsInRequest(request).entries()) {
      const key = keyOf(parent, call, position);
      if (this.seenInRequests.has(key) || within.some(({ name }) => name === call.name)) continue;
      this.seenInRequests.add(key);
      const made = this.append({ ...call, parent: parent.id });
      made.end = this.clock.tick();
      this.settle(made);
      if (mockNameFor(this.request.mocks, call.name) === undefined) continue;
      this.problem ??= `${parent.name} ran ${call.name}, which is mocked but not wrapped. Pass the sub-agent's tools to ctx.tools too.`;
    }
  }
}

function keyOf(parent: Call, call: ToolCall, position?: number): string {
  return canonicalJson([parent.start, call.id ?? position ?? null, call.name, call.args ?? null]);
}

function readModelResult(result: Json | undefined): Pick<ModelCall, "text" | "usage"> {
  const choice = asList(at(result, "choices"))[0];
  const content = at(choice, "message", "content") ?? at(result, "text") ?? at(result, "content");
  return {
    text: contentText(content ?? at(result, "kwargs", "content") ?? result) || undefined,
    usage: usageOf(at(result, "usage") ?? at(result, "usage_metadata") ?? at(result, "kwargs", "usage_metadata")),
  };
}
