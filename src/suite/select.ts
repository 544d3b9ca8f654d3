import type { Fixture } from "../model/fixture.js";
import { UserError } from "../util/errors.js";
import { matchesAny, nameMatches, nearest } from "../util/text.js";

/** The fixtures that the ids name, in which `*` stands for any text. No ids means all. */
export function selectFixtures(fixtures: readonly Fixture[], ids: readonly string[]): Fixture[] {
  const known = fixtures.map(({ id }) => id);
  const problems = ids
    .filter((id) => !known.some((other) => nameMatches(id, other)))
    .map((id) => {
      const inFile = fixtures.find(({ file }) => `/${id.replaceAll("\\", "/")}`.endsWith(`/${file}`))?.id;
      const guess = inFile ?? known.find((other) => other.endsWith(`/${id}`)) ?? nearest(id, known);
      const remedy = guess ? `Did you mean "${guess}"?` : `Ids look like "${known[0]}".`;
      return `No fixture has the id "${id}". ${remedy}`;
    });
  if (problems.length > 0) throw new UserError(problems.join("\n"));

  const chosen = fixtures.filter((fixture) => ids.length === 0 || matchesAny(ids, fixture.id));
  const [first] = chosen;
  if (first && chosen.every(({ skip }) => skip !== undefined)) {
    throw new UserError(
      `${first.file}:${first.line}: nothing to run, since every fixture is skipped. Remove a "skip".`,
    );
  }
  return chosen;
}
