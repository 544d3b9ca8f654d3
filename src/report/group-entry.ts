// The words for several fixtures with one cause, which the comment and the terminal share.
import { type Comparison, type FixtureComparison, isSpecGreenTrajectoryRed } from "../model/comparison.js";
import { isStale, passed } from "../model/trial.js";
import { groupBy } from "../util/lists.js";
import { type Prose, plainText, prose } from "../util/prose.js";
import type { Entry } from "./by-cause.js";
import { commandFor, isAcceptable, reasonsOf, type Way, wayForward, wayToAccept } from "./entry.js";
import { isProblem } from "./groups.js";
import { failureMessage, STATUS_WORDS, sentence, shownStatus } from "./wording.js";

/** cmd.exe takes a line of 8,191 characters. */
const MAX_IDS_LENGTH = 7000;

export interface GroupCommand {
  label: string;
  command: string;
}

/** "30 fixtures", with their status unless they plainly fail. */
export function countOf({ fixtures, example }: Entry): string {
  const status = shownStatus(example);
  if (status === "error") return `${fixtures.length} fixtures ${STATUS_WORDS.error}`;
  return `${fixtures.length} ${isProblem(example) ? "" : `${STATUS_WORDS[status]} `}fixtures`;
}

/** The clause that follows the count, then a sentence for each other cause that all of them have. */
export function causesOf({ fixtures, causes }: Entry): Prose[] {
  const all = fixtures.length === 2 ? "both" : "all of them";
  return causes.map(({ message }, at) => (at === 0 ? message : sentence(prose`Also, in ${[all]}: ${message}`)));
}

export function factsOf({ fixtures, overlap }: Entry): string[] {
  const share = (count: number): string => (count < fixtures.length ? String(count) : count === 2 ? "both" : "each");
  const green = fixtures.filter(isSpecGreenTrajectoryRed).length;
  return [
    ...(green > 0 ? [`${share(green)} with spec green`] : []),
    ...(overlap > 0 ? [`${share(overlap)} also under another cause`] : []),
  ];
}

/** A member's reasons, less those that the heading gives word for word. */
export function ownReasons(fixture: FixtureComparison, { causes }: Entry): Prose[] {
  const repeats = (reason: string, { message }: Entry["causes"][number]): boolean =>
    reason === plainText(sentence(message)) || reason.endsWith(`: ${plainText(message)}.`);
  return reasonsOf(fixture).filter((reason) => !causes.some((cause) => repeats(plainText(reason), cause)));
}

export function asideOf({ fixture, symptom: { failure, message } }: Entry["others"][number]): Prose {
  return sentence(prose`Also, in ${fixture.id}: ${failure ? failureMessage(failure) : message}`);
}

/** Where the model sees several changes, the one that all these fixtures met. A lone change is told once, for the whole run. */
export function whatItSees(fixtures: readonly FixtureComparison[], { likelyCauses = [] }: Comparison): Prose[] {
  if (likelyCauses.length < 2) return [];
  const seen = fixtures.map(({ head }) => (head?.fixture.reuse ? undefined : head?.fixture.nowSees));
  const [first] = seen;
  const isAlike = (part: "what" | "how"): boolean =>
    seen.every((each) => each && first && plainText(each[part]) === plainText(first[part]));
  if (first === undefined || !isAlike("what")) return [];
  return [sentence(prose`The model now sees a change: ${first.what} ${isAlike("how") ? first.how : ["differs"]}`)];
}

/** One command that reproduces the group, and one that accepts it where the cause is its path. */
export function commandsOf({ fixtures, example, causes }: Entry, comparison: Comparison, cli: string): GroupCommand[] {
  const trials = fixtures.flatMap(({ head }) => head?.example ?? []);
  if (trials.every(passed)) return [];
  const reused = fixtures.some(({ head }) => head?.fixture.reuse);
  const way = wayForward(comparison, { stale: trials.every(isStale), reused });
  const commandOf = ({ label, name, flags }: Way, members: FixtureComparison[]): GroupCommand => {
    let length = 0;
    const named = namesFor(members, comparison).filter(([name]) => {
      length += name.length + 3;
      return length <= MAX_IDS_LENGTH || length === name.length + 3;
    });
    const count = named.flatMap(([, ids]) => ids).length;
    const names = named.map(([name]) => name);
    return {
      label: count < fixtures.length ? `${label} (${count} of the ${fixtures.length})` : label,
      command: commandFor(name, names, comparison, cli, flags),
    };
  };
  if (comparison.ofTraces) return [{ label: way.label, command: commandFor(way.name, [example.id], comparison, cli) }];
  const isOfPath = causes.some(({ failure }) => ["calls", "reference", "before"].includes(failure?.check ?? ""));
  const acceptable = isOfPath ? fixtures.filter(isAcceptable) : [];
  return [commandOf(way, fixtures), ...(acceptable.length > 0 ? [commandOf(wayToAccept(acceptable), acceptable)] : [])];
}

/** Ids, with `FOLDER/*` for those that are all of a folder. Each name comes with the ids that it stands for. */
function namesFor(members: FixtureComparison[], { fixtures, head }: Comparison): [name: string, ids: string[]][] {
  const ids = new Set(members.map(({ id }) => id));
  // A run of part of the suite does not know what else a pattern would match.
  if (head.partial || head.shard || ids.size <= 3) return [...ids].map((id) => [id, [id]]);
  const foldersOf = (id: string): string[] => [...id.matchAll(/\//g)].map(({ index }) => id.slice(0, index + 1));
  const mixed = new Set(fixtures.flatMap(({ id, head }) => (head && !ids.has(id) ? foldersOf(id) : [])));
  const byName = groupBy(ids, (id) => {
    const folder = foldersOf(id).find((each) => !mixed.has(each) && !each.includes("*"));
    return folder === undefined ? id : `${folder}*`;
  });
  return [...byName].map(([name, named]) => [named.length === 1 ? (named[0] ?? name) : name, named]);
}
