import { diffArrays } from "diff";
import { canonicalJson, isObject, type Json, own } from "../../util/json.js";

/** An added value has no `before`, and a removed one no `after`. */
export interface StateChange {
  path: string;
  before?: Json;
  after?: Json;
}

const MAX_EDITS = 500;

export function stateChanges(before: Json | undefined, after: Json | undefined, path = "state"): StateChange[] {
  if (isObject(before) && isObject(after)) {
    return [...new Set([...Object.keys(before), ...Object.keys(after)])].flatMap((key) => {
      const step = /^[\p{L}_$][\p{L}\p{N}_$-]*$/u.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
      return stateChanges(own(before, key), own(after, key), path + step);
    });
  }
  if (Array.isArray(before) && Array.isArray(after)) return itemChanges(before, after, path);
  const same =
    before === undefined || after === undefined ? before === after : canonicalJson(before) === canonicalJson(after);
  return same ? [] : [{ path, before, after }];
}

/** An item that was put in or taken out is one change, not one for each item that it shifts. */
function itemChanges(before: Json[], after: Json[], path: string): StateChange[] {
  const runs =
    before.length === after.length
      ? undefined
      : diffArrays(before.map(canonicalJson), after.map(canonicalJson), { maxEditLength: MAX_EDITS });
  if (runs === undefined) {
    const longer = before.length > after.length ? before : after;
    return longer.flatMap((_, index) => stateChanges(before[index], after[index], `${path}[${index}]`));
  }
  const changes: StateChange[] = [];
  let [from, to] = [0, 0];
  for (const { added, removed, count } of runs) {
    for (let item = 0; item < count; item++) {
      if (removed) changes.push({ path: `${path}[${from}]`, before: before[from] });
      if (added) changes.push({ path: `${path}[${to}]`, after: after[to] });
      if (!added) from++;
      if (!removed) to++;
    }
  }
  return changes;
}
