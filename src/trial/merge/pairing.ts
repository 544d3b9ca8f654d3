import { type Call, namesOf } from "../../model/trajectory.js";
import { canonicalJson } from "../../util/json.js";
import { memo } from "../../util/memo.js";

const MAX_NAME_PARTS = 32;

/** `isSeen` tells a call of the source that is being added from a known one. */
type KeysOf = (call: Call, isSeen?: boolean) => (string | false | undefined)[];

/** A name apart from its case and separators. */
export function foldName(name: string): string {
  return (
    name
      .normalize("NFC")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "") || name
  );
}

const foldedNames = (call: Call): string[] => namesOf(call).map(foldName);
const clientNames = (call: Call): string[] => foldedNames(call).flatMap((name) => [name, `mcp${name}`]);
const argsOf = (call: Call): string => canonicalJson(call.args ?? null);

/** From the surest to the least sure. Sources may make their ids up, so an id alone pairs only what has the same arguments. */
const TOOL_KEYS: KeysOf[] = [
  (call) => foldedNames(call).map((name) => call.id && `${call.id} ${name}`),
  (call) => [call.id && call.args !== undefined && `${call.id} ${argsOf(call)}`],
  (call) => foldedNames(call).map((name) => `${name} ${argsOf(call)}`),
  foldedNames,
];
/** A client may put any name for the server before a tool's own, so these are the ends of a name. */
const tailsOf = ({ name }: Call, separator: RegExp): string[] =>
  name.split(separator, MAX_NAME_PARTS).map((_, at, parts) => foldName(parts.slice(at).join("")));
const MCP_KEYS: KeysOf[] = [
  (call) => clientNames(call).map((name) => `${name} ${argsOf(call)}`),
  (call, isSeen) =>
    (isSeen ? [foldName(call.name)] : tailsOf(call, /[_.:/-]+/)).map((name) => `${name} ${argsOf(call)}`),
  clientNames,
  (call, isSeen) => (isSeen ? [foldName(call.name)] : tailsOf(call, /__/)),
];
const MODEL_KEYS: KeysOf[] = [(call) => [call.kind === "model" && call.text], (call) => [call.name]];

export interface PairingRules {
  /** A model's name may differ, as where one source has its role and the other its version. */
  anyModel: boolean;
  /** The ids that several sources have, which are therefore real. Calls with two of these are two calls. */
  sharedIds: ReadonlySet<string | undefined>;
  /** Given when `seen` is MCP traffic: the servers in it. Any other namespace may be a client's name for one of them. */
  servers?: readonly string[];
}

/** For each call of `seen` that is another sighting of a `known` one, that one. Calls that are alike pair in order. */
export function pairSightings(
  known: readonly Call[],
  seen: readonly Call[],
  { anyModel, sharedIds, servers }: PairingRules,
): Map<Call, Call> {
  const serverNames = servers && new Set(servers.map(foldName));
  const isNickname = (call: Call): boolean =>
    call.kind === "tool" && serverNames?.has(foldName(call.namespace ?? "")) === false;
  const areTwo = (one: Call, other: Call): boolean =>
    (inOtherNamespaces(one, other) && !(isNickname(one) && argsOf(one) === argsOf(other))) ||
    (one.id !== other.id && sharedIds.has(one.id) && sharedIds.has(other.id));
  const pairs = new Map<Call, Call>();
  const taken = new Set<Call>();
  const pairBy = (kind: Call["kind"], keysOf: KeysOf, mayBeKnown = (_: Call): boolean => true): void => {
    const waiting = new Map<string, Call[]>();
    // Queues are taken from their ends. No other source sees an inner call as a rule, so those come last.
    for (const call of innerLast(known).reverse()) {
      if (call.kind !== kind || taken.has(call) || !mayBeKnown(call)) continue;
      for (const key of keysOf(call)) if (key) memo(waiting, key, () => []).push(call);
    }
    for (const call of innerLast(seen)) {
      if (call.kind !== kind) continue;
      for (const key of pairs.has(call) ? [] : keysOf(call, true)) {
        const queue = (key && waiting.get(key)) || [];
        while (taken.has(queue.at(-1) as Call)) queue.pop();
        const twin = queue.findLast((other) => !taken.has(other) && !areTwo(other, call));
        if (twin === undefined) continue;
        pairs.set(call, twin);
        taken.add(twin);
        break;
      }
    }
  };
  for (const keysOf of servers ? MCP_KEYS : TOOL_KEYS) pairBy("tool", keysOf);
  for (const keysOf of MODEL_KEYS) pairBy("model", keysOf);
  pairBy(
    "model",
    () => ["any"],
    ({ name }) => anyModel || name === "",
  );
  return pairs;
}

function innerLast(calls: readonly Call[]): Call[] {
  const rank = (call: Call): number => Number(call.kind === "tool" && call.inner === true);
  return calls.toSorted((a, b) => rank(a) - rank(b));
}

function inOtherNamespaces(one: Call, other: Call): boolean {
  const [a, b] = [one, other].map((call) => (call.kind === "tool" ? call.namespace : undefined));
  return a !== undefined && b !== undefined && foldName(a) !== foldName(b);
}
