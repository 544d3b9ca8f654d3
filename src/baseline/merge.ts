import type { Run, ShardRecord } from "../model/run.js";
import { type Shard, shardName } from "../model/shard.js";
import { UserError } from "../util/errors.js";
import { canonicalJson, parseJson, stringifyJson } from "../util/json.js";
import { byId } from "../util/lists.js";
import { distinctProse } from "../util/prose.js";
import { plural } from "../util/text.js";
import { hashOfIds } from "./shard.js";

/** A stored run, and how errors name it. */
export interface LabelledRun {
  label: string;
  run: Run;
}

interface Part extends LabelledRun {
  shard: ShardRecord;
}

/** What all shards of one run have in common, each as the end of "it has …". */
const TRAITS: ((part: Part) => string)[] = [
  ({ shard }) => `a count of ${shard.count}`,
  ({ run }) => (run.commit === undefined ? "no commit" : `the commit ${run.commit}`),
  ({ run }) => `the config ${run.configFile}`,
  ({ shard: { suite } }) => `a suite of ${plural(suite.fixtures, "fixture")} whose ids hash to ${suite.ids}`,
  ({ run }) => `the settings ${canonicalJson(parseJson(stringifyJson(run.settings)))}`,
  ({ shard }) => `the plan of trials ${shard.suite.plan} (from the fixtures' "trials" and "skip")`,
];

/** The run that the shards make up. Throws unless each is there once, and they belong together. */
export function mergeShards(given: readonly LabelledRun[]): Run {
  const parts = given.map(asPart).sort((one, other) => one.shard.index - other.shard.index);
  const [first] = parts;
  if (first === undefined) throw new UserError("There is no shard to merge.");
  const foreign = findForeign(parts);
  const problems =
    foreign.length > 0 ? foreign : [...findDoubled(parts), ...findMissing(parts.map(({ shard }) => shard))];
  if (problems.length > 0) throw new UserError(problems.join("\n"));

  const runs = parts.map(({ run }) => run);
  const fixtures = runs.flatMap((run) => run.fixtures).sort(byId);
  const { suite } = first.shard;
  if (hashOfIds(fixtures) !== suite.ids) {
    throw new UserError(
      `The shards hold ${plural(fixtures.length, "fixture")}, and not the suite's ${suite.fixtures}. Run every shard again.`,
    );
  }
  const asked = runs.flatMap((run) => run.asked ?? []);
  return {
    ...first.run,
    createdAt: new Date(Math.max(...runs.map(({ createdAt }) => Date.parse(createdAt)))).toISOString(),
    partial: false,
    shard: undefined,
    merged: true,
    asked: asked[0] && {
      ...asked[0],
      ids: [...new Set(asked.flatMap(({ ids }) => ids))],
      fixtures: [...new Map(asked.flatMap((each) => each.fixtures).map((each) => [each.id, each])).values()],
    },
    fixtures,
    notes: distinctProse(runs.flatMap((run) => run.notes)),
  };
}

/** One sentence on the shards that are not among `present`, or none. */
export function findMissing(present: readonly Shard[]): string[] {
  const count = present[0]?.count ?? 0;
  const missing = Array.from({ length: count }, (_, position) => ({ index: position + 1, count }))
    .filter((shard) => !present.some(({ index }) => index === shard.index))
    .map(shardName);
  if (missing.length === 0) return [];
  const subject = missing.length === 1 ? `Shard ${missing[0]} is` : `Shards ${missing.join(", ")} are`;
  return [`${subject} missing. A verdict needs all ${count}.`];
}

function asPart({ label, run }: LabelledRun): Part {
  if (run.shard) return { label, run, shard: run.shard };
  throw new UserError(`${label}: not a shard, so it cannot be merged. Give one whole run, or all shards of one.`);
}

function findForeign(parts: readonly Part[]): string[] {
  for (const traitOf of TRAITS) {
    const traits = parts.map(traitOf);
    const shareOf = (trait: string): number => traits.filter((other) => other === trait).length;
    const usual = traits.reduce((best, trait) => (shareOf(trait) > shareOf(best) ? trait : best));
    const peer = parts[traits.indexOf(usual)]?.label;
    const problems = parts.flatMap(({ label, shard }, position) =>
      traits[position] === usual
        ? []
        : `${label}: shard ${shardName(shard)} belongs to another run. It has ${traits[position]}, and ${peer} has ${usual}. Run all shards on one commit, with the same options.`,
    );
    if (problems.length > 0) return problems;
  }
  return [];
}

function findDoubled(parts: readonly Part[]): string[] {
  return parts.flatMap(({ label, shard }, position) => {
    const previous = parts[position - 1];
    if (previous?.shard.index !== shard.index) return [];
    return `Shard ${shardName(shard)} is given twice: ${previous.label} and ${label}. Give each once.`;
  });
}
