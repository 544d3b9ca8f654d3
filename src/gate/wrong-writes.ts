import type { NewWrongWrites } from "../model/comparison.js";
import type { FixtureRun } from "../model/run.js";
import { identityOf } from "../model/subject.js";
import type { Failure, Trial } from "../model/trial.js";

function countsByTool({ failures }: Trial): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { subject = "", wrongWrites } of failures) {
    if (wrongWrites) counts.set(subject, (counts.get(subject) ?? 0) + wrongWrites);
  }
  return counts;
}

/** The trial with the most wrong writes beyond the worst that base did with each tool. Retries count too. */
export function findNewWrongWrites(
  head: readonly Trial[],
  base: FixtureRun | undefined,
): { trial: Trial; writes: NewWrongWrites } | undefined {
  if (head.every(({ failures }) => failures.length === 0)) return undefined;
  const known = (base?.results ?? []).map(
    (trial) => new Map([...countsByTool(trial)].map(([tool, count]) => [identityOf(tool), count])),
  );
  const inHistory = new Set(base?.history?.flatMap(({ failed = [] }) => failed));
  const isOld = ({ keys }: Failure): boolean => keys?.every((key) => inHistory.has(key)) === true;
  const candidates = head.map((trial) => {
    const writes: NewWrongWrites = { count: 0, tools: [] };
    for (const [tool, count] of countsByTool({
      ...trial,
      failures: trial.failures.filter((failure) => !isOld(failure)),
    })) {
      const excess = count - Math.max(0, ...known.map((counts) => counts.get(identityOf(tool)) ?? 0));
      if (excess <= 0) continue;
      writes.count += excess;
      writes.tools.push(tool);
    }
    return { trial, writes };
  });
  return candidates.filter(({ writes }) => writes.count > 0).sort((a, b) => b.writes.count - a.writes.count)[0];
}
