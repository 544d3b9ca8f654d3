// Whether calls got a `sequence`'s replies in its order, as far as their trace can tell.
import type { MockReply } from "../model/fixture.js";
import { precedes, type ToolCall } from "../model/trajectory.js";

export interface Drawn {
  call: ToolCall;
  /** Whether it shows this reply. One that shows none may have been stopped before it drew one. */
  shows(reply: MockReply): boolean;
}

/**
 * A call that shows a reply which it was not due. Calls that overlap, or that different callers made, may have drawn in
 * any order. Each reply but the last is given once.
 */
export function findOutOfOrder(drawn: readonly Drawn[], replies: readonly MockReply[]): ToolCall | undefined {
  const last = replies.length - 1;
  const shown = drawn.map(({ call, shows }) => ({ call, fits: replies.map(shows) }));
  const sure = shown.filter(({ fits }) => fits.includes(true));
  const drewBefore = (one: ToolCall, other: ToolCall): boolean => one.parent === other.parent && precedes(one, other);
  const places = new Map(
    sure.map(({ call, fits }) => {
      const earliest = Math.min(last, sure.filter((other) => drewBefore(other.call, call)).length);
      const latest = drawn.filter((other) => !drewBefore(call, other.call)).length - 1;
      return [call, [...fits.keys()].filter((place) => fits[place] && place >= earliest && place <= latest)];
    }),
  );
  // The last reply is given only once all the others have been.
  const seats = (place: number): number => (place === last ? drawn.length - last : 1);
  const taken = replies.map((): ToolCall[] => []);
  const seat = (call: ToolCall, tried: Set<number>): boolean =>
    (places.get(call) ?? []).some((place) => {
      const holders = taken[place] ?? [];
      if (tried.has(place)) return false;
      tried.add(place);
      const free = holders.length < seats(place) ? holders.length : holders.findIndex((other) => seat(other, tried));
      if (free !== -1) holders[free] = call;
      return free !== -1;
    });
  return sure.find(({ call }) => !seat(call, new Set()))?.call;
}
