import type { Defaults } from "../model/config.js";
import type { Expect, Fixture, FixtureTurn, Scenario } from "../model/fixture.js";
import { isObject, type Json, type JsonObject } from "../util/json.js";
import { withoutSuffixes } from "../util/paths.js";
import { type Place, type Problem, problemsError, quote } from "../util/place.js";
import { checkShape, requireOneOf, soundFields, withoutUndefined } from "../util/shape.js";
import { nearest } from "../util/text.js";
import { checkTime, withDefaults } from "./defaults.js";
import { variantsOf } from "./each.js";
import { type ExpectContext, readExpect } from "./expect.js";
import { fixtureFileSchema, fixtureSchema, userSchema } from "./fixture-schema.js";
import { readMocks } from "./mocks.js";
import { ReferenceFiles } from "./reference.js";
import type { Worlds } from "./world.js";
import { parseYaml } from "./yaml.js";

export interface FixtureFileContext extends ExpectContext {
  /** Relative to the config's folder, with forward slashes. */
  file: string;
  /** The id of a lone fixture that gives none. */
  defaultId: string;
  /** The part that the config gives the judge. Absent when the config is not known. */
  judge?: "none" | "advisory" | "blocking";
  /** Absent when the config is not known. */
  hasUserModel?: boolean;
  defaults?: Defaults;
  /** The config's `trials`. */
  trials?: number | "auto";
  /** Without it, no fixture gets a world. */
  worlds?: Worlds;
  /** The names of the config's rules. */
  rules?: readonly string[];
}

/** Reads the text of one fixture file. Throws a UserError with every problem. */
export function parseFixtureFile(text: string, options: Partial<FixtureFileContext> & { file: string }): Fixture[] {
  const problems: Problem[] = [];
  const defaults = { dir: ".", defaultId: withoutSuffixes(options.file), references: new ReferenceFiles() };
  const fixtures = readFixtureFile(text, { ...defaults, ...options }, problems);
  checkUniqueIds(fixtures, problems);
  if (problems.length > 0) throw problemsError(problems);
  return fixtures;
}

/** The fixtures are whole only if no problem was added. */
export function readFixtureFile(text: string, context: FixtureFileContext, problems: Problem[]): Fixture[] {
  const parsed = parseYaml(text, context.file, problems);
  if (parsed === undefined) return [];
  const { value, place } = parsed;
  if (value === null) {
    place.report('the file holds no fixture. Add "input" and "expect", or delete the file.');
    return [];
  }
  if (isObject(value)) return readWritten(value, place, context);
  if (!Array.isArray(value) || value.length === 0) {
    checkShape(fixtureFileSchema, value, place);
    return [];
  }
  return value.flatMap((entry, index) => {
    const fixtures = readWritten(entry, place.at(index), context);
    if (!isObject(entry)) return [];
    if (entry.id === undefined) place.at(index).report('a fixture in a list needs an "id". Add one.');
    return typeof entry.id === "string" ? fixtures : [];
  });
}

/** One fixture, or those of its `each`. */
function readWritten(written: Json, place: Place, context: FixtureFileContext): Fixture[] {
  if (!isObject(written)) {
    checkShape(fixtureSchema, written, place);
    return [];
  }
  return variantsOf(written, place).map(({ block, row }) => {
    checkShape(fixtureSchema, block, place);
    const fixture = readFixture(block, place, context);
    if (row === undefined) return fixture;
    const line = place.at("each").at(row).line ?? fixture.line;
    return { ...fixture, id: `${fixture.id}/${row.normalize("NFC")}`, eachOf: fixture.id, line };
  });
}

export function checkUniqueIds(fixtures: readonly Fixture[], problems: Problem[]): void {
  const byId = new Map<string, Fixture>();
  for (const fixture of fixtures) {
    const first = byId.get(fixture.id);
    if (first === undefined) byId.set(fixture.id, fixture);
    else {
      const message = `the id ${quote(fixture.id)} is already used at ${first.file}:${first.line}. Give one of them another "id".`;
      problems.push({ file: fixture.file, line: fixture.line, message });
    }
  }
}

function readFixture(block: JsonObject, place: Place, context: FixtureFileContext): Fixture {
  const fields = soundFields<Fixture & Pick<Scenario, "now">>(block, place);
  const { id, skip, spec, now, description, trials, minPassRate, tags } = fields;
  const wellFormed = place.sound;
  if (minPassRate !== undefined && (block.trials ?? context.trials) === 1) {
    place.at("minPassRate").report('"minPassRate" needs several trials. Set "trials", here or in the config.');
  }
  requireOneOf(block.user === undefined ? ["input", "turns"] : ["user", "turns"], block, place);
  checkTime(now, place.at("now"));
  const whole = readTurn(block, place, context);
  const scenario: Scenario = {
    ...withDefaults({ state: block.state, now, mocks: whole.mocks }, context.defaults),
    waive: readWaived(block.waive, place.at("waive"), context),
    turns: [],
  };
  scenario.world = context.worlds?.read(context.file, block.world, place.at("world"));
  if (Array.isArray(block.turns)) {
    scenario.turns = block.turns.flatMap((turn, index) =>
      isObject(turn) ? [readTurn(turn, place.at("turns").at(index), context)] : [],
    );
    scenario.expect = whole.expect;
    if (whole.expect?.idempotent) {
      place.at("expect").at("idempotent").report('"idempotent" repeats one input. Move it to the "expect" of a turn.');
    }
  } else if (block.user !== undefined) {
    scenario.user = userSchema.safeParse(block.user).data;
    scenario.turns = [{ input: whole.input }];
    scenario.expect = whole.expect;
    checkUser(whole.expect, place, context);
  } else scenario.turns = [withoutUndefined({ input: whole.input, expect: whole.expect })];
  const blocks = [scenario.expect, ...scenario.turns.map(({ expect }) => expect)];
  if (wellFormed)
    checkExpectsSomething(
      blocks,
      place,
      context,
      context.rules?.some((name) => !scenario.waive?.includes(name)) === true,
    );

  return withoutUndefined({
    id: (id ?? context.defaultId).normalize("NFC"),
    file: context.file,
    line: place.line ?? 1,
    description,
    tags: tags && [...new Set(tags.map((tag) => tag.normalize("NFC")))],
    skip,
    spec,
    trials,
    minPassRate,
    scenario: withoutUndefined(scenario),
  });
}

function readWaived(names: Json | undefined, place: Place, { rules }: FixtureFileContext): string[] | undefined {
  if (!Array.isArray(names) || !place.sound) return undefined;
  for (const [index, name] of (names as string[]).entries()) {
    if (rules === undefined || rules.includes(name)) continue;
    const guess = nearest(name, rules);
    place
      .at(index)
      .report(
        `the config has no rule ${quote(name)}. ${guess ? `Did you mean ${quote(guess)}?` : "Remove it from the list."}`,
      );
  }
  return names as string[];
}

function checkUser(expect: Expect | undefined, place: Place, { hasUserModel }: FixtureFileContext): void {
  if (hasUserModel === false) {
    const remedy = 'Add "user: { model: openai:gpt-5-mini }" to the config.';
    place.at("user").report(`"user" needs a model, and the config names none. ${remedy}`);
  }
  if (expect?.idempotent) {
    place.at("expect").at("idempotent").report('"idempotent" repeats one input. Move it to a fixture with no "user".');
  }
}

function readTurn(block: JsonObject, place: Place, context: FixtureFileContext): FixtureTurn {
  if (context.judge === "none" && isObject(block.expect) && block.expect.judge !== undefined) {
    const remedy = 'Add "judge: { model: openai:gpt-5-mini }" to the config, or remove the rubric.';
    place.at("expect").at("judge").report(`"judge" needs a model, and the config names none. ${remedy}`);
  }
  return withoutUndefined({
    input: block.input ?? null,
    mocks: readMocks(block.mocks, place.at("mocks")),
    expect: readExpect(block.expect, place.at("expect"), context),
  });
}

function checkExpectsSomething(
  blocks: readonly (Expect | undefined)[],
  place: Place,
  { judge }: FixtureFileContext,
  isHeldToRules: boolean,
): void {
  if (isHeldToRules) return;
  const given = blocks.filter((block) => block !== undefined);
  const onlyJudges = ({ lines = {} }: Expect): boolean => Object.keys(lines).every((check) => check === "judge");
  if (given.length === 0) {
    place.report('the fixture checks nothing. Add "expect" with a check, such as "calls", "never" or "output".');
  } else if (place.sound && judge === "advisory" && given.every(onlyJudges)) {
    place.report(
      '"judge" only advises, so the fixture checks nothing. Add a check, such as "calls" or "output", or set "judge.blocking" in the config.',
    );
  }
}
