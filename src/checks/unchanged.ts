import * as z from "zod";
import { isObject, type Json } from "../util/json.js";
import { groupBy } from "../util/lists.js";
import { type Prose, prose } from "../util/prose.js";
import { section, text } from "../util/shape.js";
import { plural } from "../util/text.js";
import { CannotEvaluate, defineCheck, type Finding, type Scope } from "./check.js";
import { describeDifference, show, unequal } from "./match/difference.js";
import { type Change, findOtherChanges } from "./match/other-changes.js";
import { harmParts } from "./match/parts.js";
import { endStateOf, isStated } from "./state.js";

interface Unchanged {
  except: string[];
}

declare module "../model/fixture.schema.js" {
  interface Checks {
    unchanged: Unchanged;
  }
}

const exceptSchema = section('under "unchanged"', {
  except: z.array(text).describe("Paths that may change, such as `audit_log` or `orders.*.updated_at`."),
});

/** All of the state that the `state` beside it does not speak of is as it was. */
export const unchanged = defineCheck({
  key: "unchanged",
  schema: z.union([z.boolean(), exceptSchema]).describe("All of the state that `state` does not name is as it was."),
  stored: z.object({ except: z.array(z.string()) }),
  read(written, place) {
    if (!place.sound || written === false) return undefined;
    const except = isObject(written) ? (written.except as string[]) : [];
    if (except.some((path) => /^\*+$/.test(path))) {
      place.at("except").report('"except" leaves everything out, so "unchanged" checks nothing. Name the paths.');
    }
    return { except };
  },
  reads: () => ["state"],
  definitions: () => [],
  beside: ["state"],
  grade: findChanged,
  gradeAfterAbort: (value, scope) =>
    scope.turn.state === undefined || scope.turn.ownState ? [] : findChanged(value, scope),
});

function findChanged({ except }: Unchanged, { turn, stateBefore, expect }: Scope): Finding[] {
  const after = endStateOf(turn);
  const changes = findOtherChanges(stateBefore === undefined ? {} : stateBefore, after, expect.state, except);
  const unknown = changes.find(({ path: [key] }) => turn.ownState && !isStated(stateBefore, key?.toString()));
  if (unknown) {
    throw new CannotEvaluate(
      prose`${"unchanged"} cannot tell what changed: the agent reports a state of its own, and the fixture does not say what ${String(unknown.path[0] ?? "state")} held before. Give it in ${"state"}, beside ${"input"}, or list it under ${"except"}.`,
    );
  }
  const repeated = expect.idempotent === true ? turn.repeat?.state : undefined;
  const again = repeated === undefined ? [] : findOtherChanges(after, repeated, expect.state, except);
  // Each top-level key has its own verdict, so that one that was already wrong cannot hide another.
  const byKey = groupBy([...changes, ...again], ({ path }) => (isObject(after) ? String(path[0] ?? "state") : "state"));
  return [...byKey].map(([subject, found]) => {
    const [first] = found as [Change];
    const when = changes.includes(first) ? [] : [" when the same input was repeated"];
    const more = found.length === 1 ? [] : [`, with ${plural(found.length - 1, "more change")}`];
    // Several fields of one item are one write.
    const count = new Set(found.map(({ path }) => path.slice(0, isObject(after) ? 2 : 1).join("\0"))).size;
    const kinds = [...new Set(found.map(({ kind }) => kind))];
    return {
      message: prose`${describe(first)}${when}${more}`,
      subject,
      wrongWrites: count,
      fails: [
        ...harmParts(null, subject, count),
        ...kinds.map((kind) => ({ of: null as Json, detail: `${subject} ${kind}` })),
      ],
    };
  });
}

function describe({ path, kind, before, after }: Change): Prose {
  const say = (expected: string, actual: Prose): Prose =>
    describeDifference({ path, expected: [expected], actual, clauses: true }, "state");
  if (kind === "added") return say("to stay absent", prose`it was added: ${show(after)}`);
  if (kind === "removed") return say("to stay", prose`it was removed: ${show(before)}`);
  if (kind === "reordered") return say("to keep its order", prose`it is now ${show(after)}`);
  const { expected, actual } = unequal(before, after);
  return say("to stay as it was", prose`it went from ${expected} to ${actual}`);
}
