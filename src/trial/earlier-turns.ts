// What a conversation keeps of its earlier turns, indexed so that no turn has to go through all of them again.
import { isToolCall, outcomeOf, type Step, type ToolCall } from "../model/trajectory.js";
import { canonicalJson } from "../util/json.js";
import { groupBy } from "../util/lists.js";
import { memo } from "../util/memo.js";
import { isUserMessage, isWaiting, signatureOf } from "./echo.js";
import { foldName } from "./merge/pairing.js";

/** The conversation as the agent was told it. */
export class Told {
  readonly inputs: string[] = [];
  readonly signatures: string[] = [];
  /** The signatures less those of tool calls. */
  readonly words: string[] = [];
  /** By signature: how many steps have it, and how many of those are calls that have ended. */
  readonly counts = new Map<string | undefined, { all: number; ended: number }>();

  add(step: Step): void {
    if (step.kind === "message" && isUserMessage(step)) this.inputs.push(step.text);
    const signature = signatureOf(step);
    if (signature === undefined) return;
    this.signatures.push(signature);
    const count = memo(this.counts, signature, () => ({ all: 0, ended: 0 }));
    count.all++;
    if (!isToolCall(step)) this.words.push(signature);
    else if (!isWaiting(step)) count.ended++;
  }
}

/** The calls that still wait for their end. In a trace with no results, that is every call. */
export class PausedCalls {
  private readonly bySignature = new Map<string | undefined, Set<ToolCall>>();
  private readonly byMark = new Map<string | undefined, Set<ToolCall>>();
  private readonly places = new Map<ToolCall, number>();

  add(call: ToolCall): void {
    this.places.set(call, this.places.size);
    memo(this.bySignature, signatureOf(call), () => new Set()).add(call);
    for (const mark of marksOf(call)) memo(this.byMark, mark, () => new Set()).add(call);
  }

  /** The oldest first. */
  withSignature(signature: string | undefined): Iterable<ToolCall> {
    return this.bySignature.get(signature) ?? [];
  }

  /** Takes out each call that one of `ended` brings to its end, and gives the two. */
  takeResumed(ended: readonly ToolCall[]): [paused: ToolCall, resumed: ToolCall][] {
    if (this.places.size === 0) return [];
    const latestFirst = ended.toReversed();
    const byMark = new Map([...groupBy(latestFirst, idOf), ...groupBy(latestFirst, signatureOf)]);
    const placeOf = (call: ToolCall): number => this.places.get(call) ?? 0;
    const concerned = new Set([...byMark.keys()].flatMap((mark) => [...(this.byMark.get(mark) ?? [])]));
    const taken = new Set<ToolCall | undefined>();
    const firstFree = (mark: string | undefined): ToolCall | undefined => {
      const alike = byMark.get(mark) ?? [];
      while (taken.has(alike.at(-1))) alike.pop();
      return alike.at(-1);
    };
    return [...concerned]
      .sort((a, b) => placeOf(a) - placeOf(b))
      .flatMap((paused) => {
        const marks = marksOf(paused);
        const resumed = marks.map(firstFree).find(Boolean);
        if (resumed === undefined) return [];
        taken.add(resumed);
        this.bySignature.get(signatureOf(paused))?.delete(paused);
        for (const mark of marks) this.byMark.get(mark)?.delete(paused);
        return [[paused, resumed]];
      });
  }
}

/** What its end is known by. A call that nothing marks as waiting may have run, so a second one with another id is a second call. */
function marksOf(paused: ToolCall): string[] {
  return [idOf(paused) ?? [], (outcomeOf(paused) === "pending" && signatureOf(paused)) || []].flat();
}

function idOf({ id, name }: ToolCall): string | undefined {
  return id ? `${canonicalJson(foldName(name))} ${id}` : undefined;
}
