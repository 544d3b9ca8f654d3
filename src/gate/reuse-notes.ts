// What reports say of a run in which the base's model replies were reused, or could not be.
import type { FixtureRun, Run } from "../model/run.js";
import { groupBy } from "../util/lists.js";
import { type Prose, plainText, prose } from "../util/prose.js";
import { plural } from "../util/text.js";
import { namesOf } from "./asked.js";

const MAX_CHANGES = 5;

export function notesOnReuse({ fixtures }: Run): Prose[] {
  // Code that broke and stopped early showed the model nothing new.
  const changed = fixtures.filter(({ nowSees, reuse }) => nowSees && !reuse);
  const groups = [...groupBy(changed, ({ nowSees }) => plainText(nowSees?.what ?? [])).values()];
  const rest = groups.sort((one, other) => other.length - one.length).splice(MAX_CHANGES);
  const drifted = fixtures.filter(({ drifted }) => drifted).map(({ id }) => id);
  const notes = groups.map(whatItNowSees);
  if (rest.length > 0)
    notes.push([`The model now sees something else in ${plural(rest.flat().length, "more fixture")}.`]);
  if (drifted.length > 0) {
    notes.push(
      prose`The model has drifted: in ${namesOf(drifted)} the agent asks the same as on base, and passes with the replies that base got.`,
    );
  }
  return notes;
}

function whatItNowSees(sharing: readonly FixtureRun[]): Prose {
  const { id, nowSees: { what, how } = { what: [], how: [] } } = sharing[0] as FixtureRun;
  const isAlike = sharing.every(({ nowSees }) => plainText(nowSees?.how ?? []) === plainText(how));
  const example = isAlike ? [] : prose`, as in ${id}`;
  return prose`What the model now sees in ${namesOf(sharing.map((each) => each.id))}${example}: ${what} ${how}.`;
}
