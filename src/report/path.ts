import { type ChangeObject, diffArrays } from "diff";
import { type Call, groupOverlapping, isCall, outcomeOf, type Step } from "../model/trajectory.js";
import type { GradedTrial, Trial, Turn } from "../model/trial.js";
import { canonicalJson, type Json, stringifyJson } from "../util/json.js";
import { compareText } from "../util/lists.js";
import { clip, plural } from "../util/text.js";
import { printable } from "./safe-text.js";

/** A printable line of a path: `-` is only on base, `+` is only here. */
export interface PathLine {
  mark: " " | "-" | "+";
  text: string;
}

export interface Stop {
  /** Equal for stops that count as the same. */
  key: string;
  name: string;
  args: string;
  outcome: string;
  /** Who made the call, and within which other. */
  origin?: string;
  /** Absent for a heading. */
  call?: Call;
  /** Shown however long the path is. */
  pinned?: boolean;
}
type MarkedStop = Stop & Pick<PathLine, "mark">;

const MAX_EDITS = 500;
const MAX_LINES = 40;
const WHOLE_PATH = 12;
const CONTEXT = 3;
const MAX_ARGS = 140;
const MAX_WORDS = 300;

export function nameOf(call: Call): string {
  return call.kind === "model" ? `model ${call.name}`.trimEnd() : call.name;
}

/** A model's arguments are its prompt, which is no part of the path. */
export function argsOf(call: Call): string {
  if (call.kind === "model") return "";
  if (call.rawArgs !== undefined) return `(malformed arguments) ${call.rawArgs}`;
  return call.args === undefined ? "" : stringifyJson(call.args);
}

/** How a call ended, unless it succeeded. */
export function endingOf(call: Call, maxError: number): string {
  const outcome = outcomeOf(call);
  if (outcome === "ok") return "";
  if (outcome === "pending") return "→ pending: awaits approval";
  return `→ ${outcome}: ${clip(call.error ?? (outcome === "unknown" ? "no result" : ""), maxError)}`;
}

/** For the calls of one turn: says of each whether it is inner, another agent's than the first, or within a call. */
export function originsIn(calls: readonly Call[]): (call: Call) => string {
  const byId = new Map(calls.map((call) => [call.id, call]));
  const firstAgent = calls.find(({ agent, parent }) => agent !== undefined && parent === undefined)?.agent;
  return (call) => {
    const parent = call.parent === undefined ? undefined : byId.get(call.parent);
    const notes = [
      call.kind === "tool" && call.inner && "inner",
      call.agent !== undefined && call.agent !== firstAgent && `by ${clip(call.agent, 60)}`,
      parent && `within ${clip(nameOf(parent), 60)}`,
    ].filter(Boolean);
    return notes.length > 0 ? `(${notes.join(", ")})` : "";
  };
}

/** The calls of one trial. A long path keeps its start and its end. */
export function pathTaken(trial: GradedTrial): PathLine[] {
  const stops = stopsOf(trial).map(markAs(" "));
  if (stops.length === 0) return [{ mark: " ", text: "(no calls)" }];
  const half = MAX_LINES / 2;
  return linesOf(stops, (index) => index < half || index >= stops.length - half, "step");
}

/** What a simulated user and the agent said, with the calls between. A long one keeps its start and its end. */
export function conversationOf({ turns }: GradedTrial): PathLine[] {
  const said = (name: string, words: Json): Stop => ({
    ...heading(name),
    outcome: clip(typeof words === "string" ? words : stringifyJson(words), MAX_WORDS),
  });
  const stops = turns.flatMap(({ input = "", steps, output }, index) => [
    said(`${index + 1}. user:`, input),
    ...callStops(steps).map((stop) => ({ ...stop, name: `     ${stop.name}` })),
    ...(output === undefined ? [] : [said("   agent:", output)]),
  ]);
  return linesOf(stops.map(markAs(" ")), (index) => index < MAX_LINES / 2 || index >= stops.length - MAX_LINES, "line");
}

/** From base's path to this one. Nothing if they are the same. */
export function pathDiff(base: Trial, head: Trial): PathLine[] | undefined {
  // A conversation that stopped in its first turn still has that turn.
  const namesTurns = Math.max(base.turns.length, head.turns.length) > 1;
  const [before, after] = [stopsOf(base, namesTurns), stopsOf(head, namesTurns)];
  const changes = changesBetween(before, after);
  const stops =
    changes?.flatMap(({ value, added, removed }) => value.map(markAs(added ? "+" : removed ? "-" : " "))) ??
    fromFirstDifference(before, after);
  const isChange = (stop: MarkedStop): boolean => stop.mark !== " ";
  if (!stops.some(isChange)) return undefined;
  const isShown = (index: number): boolean =>
    stops.length <= WHOLE_PATH || stops.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1).some(isChange);
  const lines = linesOf(stops, isShown, "unchanged step");
  // For a diff that is cut short, which may end before the pinned stops.
  const pinned = linesOf(after.filter((stop) => stop.pinned).map(markAs(" ")), () => true, "step");
  if (changes === undefined) {
    const text = `… too different to align: ${plural(before.length, "step")} became ${after.length}`;
    return [...lines, { mark: " ", text }, ...pinned];
  }
  if (lines.length <= MAX_LINES + 1) return lines;
  const count = (mark: string): number => lines.slice(MAX_LINES).filter((line) => line.mark === mark).length;
  const rest = [count("-") > 0 && `${count("-")} more removed`, count("+") > 0 && `${count("+")} more added`];
  return [
    ...lines.slice(0, MAX_LINES),
    { mark: " ", text: `… and ${rest.filter(Boolean).join(", ") || "no more changes"}` },
    ...pinned,
  ];
}

/** Nothing for paths that are too different to align. */
export function changesBetween(before: Stop[], after: Stop[]): ChangeObject<Stop[]>[] | undefined {
  return diffArrays(before, after, { comparator: (a, b) => a.key === b.key, maxEditLength: MAX_EDITS });
}

export function pathText(line: PathLine): string {
  return `${line.mark} ${line.text}`;
}

function markAs(mark: PathLine["mark"]): (stop: Stop) => MarkedStop {
  return (stop) => ({ ...stop, mark });
}

function fromFirstDifference(before: Stop[], after: Stop[]): MarkedStop[] {
  const different = before.findIndex((stop, index) => stop.key !== after[index]?.key);
  const common = different === -1 ? before.length : different;
  return [
    ...before.slice(0, common).map(markAs(" ")),
    ...before.slice(common, common + WHOLE_PATH).map(markAs("-")),
    ...after.slice(common, common + WHOLE_PATH).map(markAs("+")),
  ];
}

export function stopsOf(trial: GradedTrial, namesTurns = trial.turns.length > 1): Stop[] {
  // The same call in another turn, or in a repeat, is another stop: moving it there is a change.
  const within = (pass: string, stops: Stop[]): Stop[] => stops.map((stop) => ({ ...stop, key: pass + stop.key }));
  return trial.turns.flatMap((turn, index) => [
    ...(namesTurns ? [heading(`── turn ${index + 1}`)] : []),
    ...within(`${index} first`, callStops(turn.steps)),
    ...(turn.repeat ? within(`${index} repeat`, repeatStops(turn.repeat, trial, index)) : []),
  ]);
}

function heading(name: string): Stop {
  return { key: name, name, args: "", outcome: "" };
}

/** Where `idempotent` failed, the repeat is the evidence: all of a short one, and the writes of a long one. */
function repeatStops(repeat: Turn, { failures }: GradedTrial, turn: number): Stop[] {
  const [title, calls] = [heading("── the same input again"), callStops(repeat.steps)];
  const failed = failures.filter((failure) => failure.check === "idempotent" && (failure.turn ?? turn) === turn);
  if (failed.length === 0) return [title, ...calls];
  const writes = calls.filter(({ name }) => failed.some(({ subject }) => subject === name));
  for (const stop of [title, ...(calls.length <= WHOLE_PATH ? calls : writes.slice(0, WHOLE_PATH))]) stop.pinned = true;
  return [title, ...calls];
}

function callStops(steps: Step[]): Stop[] {
  const calls = steps.filter(isCall);
  const originOf = originsIn(calls);
  return groupOverlapping(calls).flatMap((group) => {
    const stops = group.map((call) => stopOf(call, originOf(call)));
    const lastStart = group.at(-1)?.start ?? 0;
    // Calls made together have no order, so a fixed one keeps a shuffle out of the diff.
    const together = group.every((call) => call.end >= lastStart);
    return together ? stops.sort((a, b) => compareText(a.key, b.key)) : stops;
  });
}

function stopOf(call: Call, origin: string): Stop {
  // Where a trace records no result at all, the lack of one is no change.
  const outcome = call.kind === "tool" && call.noResults ? "ok" : outcomeOf(call);
  const args = call.kind === "tool" ? (call.args ?? call.rawArgs ?? null) : null;
  return {
    key: canonicalJson([call.kind, call.name, args, outcome]),
    call,
    name: nameOf(call),
    args: argsOf(call),
    origin,
    outcome: endingOf(call, 100),
  };
}

function linesOf(stops: MarkedStop[], isShown: (index: number) => boolean, hiddenNoun: string): PathLine[] {
  const changed = stops.filter((stop) => stop.mark !== " ");
  const lines: PathLine[] = [];
  let hidden = 0;
  stops.forEach((stop, index) => {
    if (stop.pinned || isShown(index)) {
      hidden = 0;
      const parts = [clip(stop.name, 100), shortArgs(stop, changed), stop.origin, stop.outcome];
      lines.push({ mark: stop.mark, text: printable(parts.filter(Boolean).join(" ")) });
    } else {
      if (hidden++ > 0) lines.pop();
      lines.push({ mark: " ", text: `… ${plural(hidden, hiddenNoun)}` });
    }
  });
  return lines;
}

function shortArgs({ mark, name, args }: MarkedStop, changed: MarkedStop[]): string {
  if (args.length <= MAX_ARGS || mark === " ") return clip(args, MAX_ARGS);
  const other = changed.find((stop) => stop.mark !== mark && stop.name === name)?.args ?? "";
  return argsBeside(args, other);
}

/** Long arguments are cut so that the place where they differ from the other side's stays in view. */
export function argsBeside(args: string, other: string): string {
  if (args.length <= MAX_ARGS) return args;
  let common = 0;
  while (common < args.length && args[common] === other[common]) common++;
  if (common < MAX_ARGS - 20 || args === other) return clip(args, MAX_ARGS);
  return clip(args, 40) + clip(args.slice(common - 30).replace(/^[\udc00-\udfff]/, ""), MAX_ARGS - 40);
}
