import { type Call, isCall, isToolCall, type Step, succeeded } from "../../model/trajectory.js";
import { groupBy } from "../../util/lists.js";
import { memo } from "../../util/memo.js";
import { combine, type Sighting } from "./combine.js";
import { interleave, momentsOf, withTicks } from "./moments.js";
import { pairSightings } from "./pairing.js";
import { type Sighted, SOURCES, type Source } from "./sources.js";

/**
 * One path of all that the sources saw of one turn, in which a call that several saw stands once.
 * `wrapped` names the tools that cannot run without the recorder seeing it.
 */
export function mergePaths(paths: readonly Sighted[], wrapped: readonly string[] = []): Step[] {
  if (paths.length < 2) return paths[0]?.path.steps ?? [];
  // A returned trace has the messages, and knows which calls were asked for together.
  // MCP traffic comes last, to be paired with whatever the others call its tools.
  const rank = ({ source }: Sighted): number =>
    source === "returned trace" ? -1 : source === "MCP traffic" ? SOURCES.length : SOURCES.indexOf(source);
  const [frame, ...others] = paths.toSorted((a, b) => rank(a) - rank(b)) as [Sighted, ...Sighted[]];

  const sightings = new Map<Step, Sighting[]>();
  const sight = (known: Call, call: Call, source: Source): void =>
    void memo(sightings, known, () => []).push({ source: call.onlyInTraffic ? "model traffic" : source, call });
  for (const call of frame.path.steps.filter(isCall)) sight(call, call, frame.source);
  const idsOf = ({ path }: Sighted): string[] => [...new Set(path.steps.filter(isCall).flatMap(({ id }) => id ?? []))];
  const sharedIds = new Set(
    [...groupBy(paths.flatMap(idsOf), String)].flatMap(([id, all]) => (all.length > 1 ? id : [])),
  );
  const servers = paths.flatMap(({ source, path }) =>
    source === "MCP traffic" ? path.steps.filter(isToolCall).flatMap(({ namespace }) => namespace ?? []) : [],
  );
  let moments = momentsOf(frame.path.steps, frame.arrivals);
  for (const { source, path, arrivals } of others) {
    const known = moments.flatMap(({ step, edge }) => (edge === "start" ? step : []));
    const calls = path.steps.filter(isCall);
    const pairs = pairSightings(known.filter(isCall), calls, {
      anyModel: source !== "model traffic",
      sharedIds,
      servers: source === "MCP traffic" ? servers : undefined,
    });
    for (const call of calls) sight(pairs.get(call) ?? call, call, source);
    const hasMessages = known.some((step) => !isCall(step));
    moments = interleave(moments, momentsOf(hasMessages ? calls : path.steps, arrivals), pairs);
  }

  // The MCP proxy does not see the agent's own tools.
  const watchers = paths.filter(({ source }) => source !== "model traffic" && source !== "MCP traffic");
  const isWatched = {
    tool: watchers.some(({ source, path }) => source === "recorder" || path.steps.some(isToolCall)),
    model: watchers.some(
      ({ path }) => path.steps.filter(({ kind }) => kind === "model").length > Number(!path.steps.some(isToolCall)),
    ),
  };
  const ids = new Map<string | undefined, string | undefined>();
  const steps = withTicks(moments, (step) => {
    const own = sightings.get(step);
    if (own === undefined) return step;
    const call = combine(own);
    for (const sighting of own) ids.set(sighting.call.id, call.id);
    if (isWatched[call.kind] && own.every(({ source }) => source === "model traffic")) call.onlyInTraffic = true;
    // Something else answered in its place, such as a guard that turned it down, or a copy that is not wrapped.
    const bypassed =
      isToolCall(call) &&
      wrapped.includes(call.name) &&
      !own.some(({ source }) => source === "recorder" || source === "spans" || source === "MCP traffic");
    if (bypassed && succeeded(call)) Object.assign(call, { outcome: "unknown", error: "the wrapped tool never ran" });
    return call;
  });
  const hasResults = steps.some((step) => isToolCall(step) && !step.noResults);
  for (const call of steps.filter(isCall)) {
    if (call.parent !== undefined) call.parent = ids.get(call.parent) ?? call.parent;
    if (call.kind === "tool" && (hasResults || call.onlyInTraffic)) call.noResults = undefined;
  }
  return steps;
}
