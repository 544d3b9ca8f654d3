import type { Call, ModelCall } from "../../../model/trajectory.js";
import { asList, at, contentText } from "../../../trace/fields.js";
import { usageOf } from "../../../trace/usage.js";
import type { Json } from "../../../util/json.js";
import type { CallEvent } from "./protocol.js";

/** Builds a turn's calls from the recorder's events. Their order of arrival is the logical clock. */
export class CallLog {
  readonly declared = new Set<string>();
  private calls?: Call[];
  private readonly open = new Map<number, Call>();
  private tick = 0;

  add(event: CallEvent): void {
    this.calls ??= [];
    if (event.kind === "recording") {
      for (const name of event.tools ?? []) this.declared.add(name);
    } else if (event.kind === "start") {
      const call: Call = { ...event.call, start: this.tick++, end: this.tick };
      this.calls.push(call);
      this.open.set(event.id, call);
    } else if (event.kind === "end") {
      const call = this.open.get(event.id);
      if (call === undefined) return;
      this.open.delete(event.id);
      call.end = this.tick++;
      call.seconds = event.seconds;
      if (event.error !== undefined) call.error = event.error;
      else if (call.kind === "tool") call.result = event.result;
      else Object.assign(call, readModelResult(event.result));
    }
  }

  /** The names of the calls that have not ended. */
  running(): string[] {
    return [...new Set([...this.open.values()].map((call) => call.name))];
  }

  /** The calls, or nothing if the recorder was not used. One that never ended precedes no other. */
  finish(): Call[] | undefined {
    for (const call of this.open.values()) call.end = this.tick;
    this.open.clear();
    return this.calls;
  }
}

function readModelResult(result: Json | undefined): Pick<ModelCall, "text" | "usage"> {
  const choice = asList(at(result, "choices"))[0];
  const content = at(choice, "message", "content") ?? at(result, "text") ?? at(result, "content");
  return {
    text: contentText(content ?? at(result, "kwargs", "content") ?? result) || undefined,
    usage: usageOf(at(result, "usage") ?? at(result, "usage_metadata") ?? at(result, "kwargs", "usage_metadata")),
  };
}
