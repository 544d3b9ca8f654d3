// Puts what several sources saw on one clock.
import { type Call, isCall, type Step } from "../../model/trajectory.js";
import { memo } from "../../util/memo.js";

/** A point on a source's clock. A message has only a start. */
export interface Moment {
  step: Step;
  edge: "start" | "end";
  /** When it came, if a source saw it as it happened. */
  arrival?: number;
}

export function momentsOf(steps: readonly Step[], arrivals: readonly number[] = []): Moment[] {
  // A message stands just before the call that follows it.
  let next = Number.MAX_SAFE_INTEGER;
  const timed = steps.toReversed().flatMap((step): [tick: number, Moment][] => {
    if (!isCall(step)) return [[next, { step, edge: "start" }]];
    next = step.start;
    // Calls that touch were made together, so an end comes after the starts of its tick.
    return [
      [step.end + 0.5, { step, edge: "end", arrival: arrivals[step.end] }],
      [step.start, { step, edge: "start", arrival: arrivals[step.start] }],
    ];
  });
  return timed
    .reverse()
    .sort(([a], [b]) => a - b)
    .map(([, moment]) => moment);
}

/** Puts each moment that only `seen` has right after the last one before it that both have, as far as arrivals allow. */
export function interleave(
  known: readonly Moment[],
  seen: readonly Moment[],
  pairs: ReadonlyMap<Step, Call>,
): Moment[] {
  const places = { start: new Map<Step, number>(), end: new Map<Step, number>() };
  for (const [place, { step, edge }] of known.entries()) places[edge].set(step, place);
  const placeOf = ({ step, edge }: Moment): number | undefined => places[edge].get(pairs.get(step) as Step);
  // What comes before the first shared moment stands right before it. With none, it stands before the last reply.
  const last = known.at(-1)?.step;
  const beforeReply = last?.kind === "model" ? places.start.get(last) : undefined;
  let cursor = seen.map(placeOf).find((place) => place !== undefined) ?? beforeReply ?? known.length;
  const added = new Map<number, Moment[]>();
  const arrivals = new Map<number, number | undefined>();
  const firstCall = seen.findIndex(({ step }) => isCall(step));
  for (const [at, moment] of seen.entries()) {
    const place = placeOf(moment);
    if (place === undefined) {
      cursor = nearestInTime(known, cursor, moment);
      memo(added, at < firstCall ? 0 : cursor, () => []).push(moment);
    } else {
      cursor = Math.max(cursor, place + 1);
      arrivals.set(place, moment.arrival);
    }
  }
  const timed = known.map((moment, place) => ({ ...moment, arrival: moment.arrival ?? arrivals.get(place) }));
  return [...timed, undefined].flatMap((moment, place) => [...(added.get(place) ?? []), ...(moment ? [moment] : [])]);
}

/** The place nearest to `wanted` that is after all that came earlier, and before all that came later. */
function nearestInTime(known: readonly Moment[], wanted: number, { arrival }: Moment): number {
  if (arrival === undefined) return wanted;
  const earliest = known.findLastIndex((other) => (other.arrival ?? arrival) < arrival) + 1;
  const latest = known.findIndex((other) => (other.arrival ?? arrival) > arrival);
  return Math.max(earliest, latest === -1 ? wanted : Math.min(wanted, latest));
}

/** The steps in order of start, on a new clock on which neighbouring starts, and neighbouring ends, share a tick. */
export function withTicks(moments: readonly Moment[], make: (step: Step) => Step): Step[] {
  const made = new Map<Step, Step>();
  let tick = -1;
  let lastEdge: Moment["edge"] | undefined;
  for (const { step, edge } of moments) {
    const own = memo(made, step, () => make(step));
    if (!isCall(own)) continue;
    if (edge !== lastEdge) tick++;
    lastEdge = edge;
    own[edge] = tick;
  }
  return [...made.values()];
}
