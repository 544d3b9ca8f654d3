import type { Fixture } from "../model/fixture.js";
import { UserError } from "../util/errors.js";
import { quote } from "../util/place.js";
import { matchesAny, nameMatches, nearest } from "../util/text.js";

/** The fixtures to run, as `findFixtures` finds them. */
export function selectFixtures(
  fixtures: readonly Fixture[],
  ids: readonly string[],
  tags: readonly string[] = [],
): Fixture[] {
  const chosen = findFixtures(fixtures, ids, tags);
  const [first] = chosen;
  if (first && chosen.every(({ skip }) => skip !== undefined)) {
    throw new UserError(
      `${first.file}:${first.line}: nothing to run, since every fixture is skipped. Remove a "skip".`,
    );
  }
  return chosen;
}

/** Those that one of the ids names, in which `*` stands for any text, and that have one of the tags. None means all. */
export function findFixtures(
  fixtures: readonly Fixture[],
  ids: readonly string[],
  tags: readonly string[] = [],
): Fixture[] {
  const wanted = tags.map((tag) => tag.normalize("NFC"));
  const problems = [...unknownIds(fixtures, ids), ...unknownTags(fixtures, wanted)];
  if (problems.length > 0) throw new UserError(problems.join("\n"));

  const chosen = fixtures
    .filter((fixture) => ids.length === 0 || idsOf(fixture).some((id) => matchesAny(ids, id)))
    .filter((fixture) => wanted.length === 0 || fixture.tags?.some((tag) => wanted.includes(tag)));
  if (chosen.length === 0 && wanted.length > 0) {
    throw new UserError(
      `None of those fixtures has the tag ${wanted.map(quote).join(" or ")}. Leave out the ids, or --tag.`,
    );
  }
  return chosen;
}

function idsOf({ id, eachOf }: Fixture): string[] {
  return eachOf === undefined ? [id] : [id, eachOf];
}

function unknownIds(fixtures: readonly Fixture[], ids: readonly string[]): string[] {
  if (ids.length === 0) return [];
  const known = fixtures.flatMap(idsOf);
  return ids
    .filter((id) => !known.some((other) => nameMatches(id, other)))
    .map((id) => {
      const inFile = fixtures.find(({ file }) => `/${id.replaceAll("\\", "/")}`.endsWith(`/${file}`));
      const guess =
        inFile?.eachOf ?? inFile?.id ?? known.find((other) => other.endsWith(`/${id}`)) ?? nearest(id, known);
      const remedy = guess ? `Did you mean "${guess}"?` : `Ids look like "${known[0]}".`;
      return `No fixture has the id "${id}". ${remedy}`;
    });
}

function unknownTags(fixtures: readonly Fixture[], tags: readonly string[]): string[] {
  if (tags.length === 0) return [];
  const known = [...new Set(fixtures.flatMap((fixture) => fixture.tags ?? []))].sort();
  return tags
    .filter((tag) => !known.includes(tag))
    .map((tag) => {
      const guess = nearest(tag, known);
      const others = known.length > 0 ? `The tags are ${known.join(", ")}.` : 'Add "tags" to a fixture.';
      return `No fixture has the tag ${quote(tag)}. ${guess ? `Did you mean ${quote(guess)}?` : others}`;
    });
}
