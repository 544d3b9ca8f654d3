import { type Call, groupOverlapping, isCall, isToolCall, outcomeOf, type Trajectory } from "../model/trajectory.js";
import { type Json, stringifyJson } from "../util/json.js";
import { clip, plural } from "../util/text.js";
import type { TerminalOptions } from "./context.js";
import { painter, screenText } from "./paint.js";
import { argsOf, endingOf, nameOf, originsIn } from "./path.js";
import { printable } from "./safe-text.js";
import { duration } from "./wording.js";

const MAX_TEXT = 200;
/** Arguments are what a fixture is written from, so they get more room. */
const MAX_ARGS = 1000;

/** A trace as the checks see it. A bracket joins calls that were made together. */
export function renderTrajectory({ steps, output, usage }: Trajectory, options: TerminalOptions): string {
  const { paint } = painter(options);
  const calls = steps.filter(isCall);
  const width = String(calls.length).length;
  const margin = " ".repeat(width);
  const brackets = new Map<Call, string>();
  for (const group of groupOverlapping(calls).filter(({ length }) => length > 1)) {
    for (const [index, call] of group.entries())
      brackets.set(call, index === 0 ? "┌" : index < group.length - 1 ? "├" : "└");
  }

  const originOf = originsIn(calls);
  let number = 0;
  const lines = steps.flatMap((step) => {
    if (!isCall(step)) return [`${margin}   ${paint("bold", `${step.role}:`)} ${excerpt(step.text)}`];
    const bracket = brackets.get(step) ?? " ";
    const args = step.kind === "tool" ? excerpt(argsOf(step) || "(arguments not recorded)", MAX_ARGS) : "";
    const time = step.seconds === undefined ? "" : paint("dim", `(${duration(step.seconds)})`);
    const name = step.kind === "tool" && step.namespace ? `${step.namespace}.${step.name}` : nameOf(step);
    const call = [paint("code", excerpt(name)), args, printable(originOf(step)), time].filter(Boolean).join(" ");
    const reply = step.kind === "tool" ? step.result : step.text || undefined;
    let outcome = reply === undefined ? "" : paint("dim", `→ ${excerpt(reply)}`);
    const ending = printable(endingOf(step, MAX_TEXT));
    if (ending) outcome = outcomeOf(step) === "failed" ? paint("bad", ending) : ending;
    return [
      `${String(++number).padStart(width)} ${bracket} ${call}`,
      ...(outcome ? [`${margin} ${"┌├".includes(bracket) ? "│" : " "}   ${outcome}`] : []),
    ];
  });
  if (output !== undefined) lines.push(`${margin}   ${paint("bold", "output:")} ${excerpt(output)}`);

  const tools = calls.filter(isToolCall).length;
  const unfinished = ["failed", "pending", "unknown"].map((outcome) => {
    const { length } = calls.filter((call) => outcomeOf(call) === outcome);
    return length > 0 && `${length} ${outcome}`;
  });
  const totals = [
    plural(tools, "tool call"),
    plural(calls.length - tools, "model call"),
    ...unfinished,
    usage && plural(usage.totalTokens, "token"),
  ];
  return screenText([...lines, "", paint("dim", totals.filter(Boolean).join(" · "))]);
}

export function excerpt(value: Json, max = MAX_TEXT): string {
  return printable(clip(typeof value === "string" ? value : stringifyJson(value), max));
}
