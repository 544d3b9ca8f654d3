// One call, as a line of the path and unfolded.
import { type Call, type CallOutcome, outcomeOf } from "../../../model/trajectory.js";
import { clip, plural } from "../../../util/text.js";
import { argsBeside } from "../../path.js";
import { duration } from "../../wording.js";
import type { Blame } from "../blame.js";
import type { PageStop } from "../path-stops.js";
import { type Child, field, h, remark, tag, valueBlock } from "./dom.js";

const OUTCOMES: Record<Exclude<CallOutcome, "ok">, { word: string; tone: string; meaning?: string }> = {
  failed: { word: "failed", tone: "bad" },
  pending: { word: "pending", tone: "warning", meaning: "It awaits approval, and has not run." },
  unknown: {
    word: "outcome unknown",
    tone: "warning",
    meaning: "Nothing shows that it finished. It may have had its effect.",
  },
};

function lacksResults(call: Call): boolean {
  return call.kind === "tool" && call.noResults === true;
}

/** Nothing for a success, nor where the trace records no result at all, which says nothing against the call. */
function unusualOutcome(call: Call): (typeof OUTCOMES)["failed"] | undefined {
  const outcome = outcomeOf(call);
  return outcome === "ok" || (outcome === "unknown" && lacksResults(call)) ? undefined : OUTCOMES[outcome];
}

/** What it did wrong, and how it ended. */
export function callTags(call: Call, blame: Blame): HTMLElement[] {
  const outcome = unusualOutcome(call);
  const faults = [...new Set(blame.calls.get(call))].map((fault) => tag(`✗ ${clip(fault, 100)}`, "fault"));
  return outcome ? [...faults, tag(outcome.word, outcome.tone)] : faults;
}

/** `other` is the stop beside it. */
export function callLine(call: Call, stop: PageStop, other: PageStop | undefined, blame: Blame): Child[] {
  const { name, args, origin, number, depth = 0, together } = stop;
  const tags = [...callTags(call, blame), ...(together ? [tag("together")] : [])];
  const namespace = call.kind === "tool" && call.namespace ? `${call.namespace}.` : "";
  return [
    h("span", { class: "number" }, String(number)),
    ...Array.from({ length: depth }, () => h("span", { class: "indent" })),
    h(
      "span",
      { class: "call" },
      h(
        "span",
        { class: "sent" },
        h("strong", {}, clip(namespace + name, 100)),
        h("span", { class: "muted" }, ` ${argsBeside(args, other?.args ?? "")}`),
      ),
      (tags.length > 0 || origin) &&
        h(
          "span",
          { class: "tags" },
          ...tags,
          call.error && h("span", { class: "failed" }, clip(call.error, 100)),
          origin && h("span", { class: "muted" }, origin),
        ),
    ),
    call.seconds !== undefined && h("span", { class: "muted time" }, duration(call.seconds)),
  ];
}

export function callFields(call: Call, isOutline: boolean): Child[] {
  const tool = call.kind === "tool" ? call : undefined;
  const reply = call.kind === "tool" ? call.result : call.text;
  const args = tool?.rawArgs ?? call.args;
  const absence = isOutline ? "Not kept: this trial is an outline." : "Not recorded.";
  const notes = [
    unusualOutcome(call)?.meaning,
    lacksResults(call) && "The trace records no results.",
    tool?.resumed && "It paused here, and a later turn shows how it ended.",
    tool?.inner && "A wrapped method made it on its own object. It is no extra, and counts toward no limit.",
    call.onlyInTraffic && "Only the model's traffic shows it. It is no extra, and counts toward no limit.",
    call.unseen && `The trace may lack calls here: ${call.unseen.why}`,
  ];
  return [
    field(
      tool?.rawArgs === undefined ? "Arguments" : "Malformed arguments",
      args === undefined ? h("p", { class: "muted" }, absence) : valueBlock(args),
    ),
    reply !== undefined && field(tool ? "Result" : "Reply", valueBlock(reply)),
    call.error !== undefined && field("Error", valueBlock(call.error)),
    call.agent !== undefined && field("Agent", h("p", {}, call.agent)),
    ...notes.map((note) => note && remark(note)),
    call.kind === "model" && call.usage && h("p", { class: "muted" }, plural(call.usage.totalTokens, "token")),
  ];
}
