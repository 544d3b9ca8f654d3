// What `models: reuse` costs over a repository's life, through the real scheduler and gate. It fails if a target is missed.
import { NOISES, seededRandom, simulateRun } from "./simulation.mjs";

const [FIXTURES, LIVES, MERGES, EDITS, RUNS] = [50, 10, 100, 30, 3];
const [MAX_TRIALS, MAX_BLOCKED] = [1.6, 0.05];

/** The totals of one repository. Its first baseline is no merge, and is not counted. */
async function live(rates, random, totals, isReworded) {
  const passes = (at) => random() < rates[at];
  let [base, prompt] = [undefined, 0];
  const run = (more) => simulateRun({ count: FIXTURES, passes, basePasses: passes, base, prompt, ...more });
  const push = (merged) => run({ storing: true, landed: true, merged });
  base = (await push()).head;
  for (let merge = 0, edits = EDITS; merge < MERGES; merge++) {
    const isEdit = random() < edits / (MERGES - merge);
    const broken = base.fixtures.findIndex(({ results }) => results.some(({ failures }) => failures.length === 0));
    const bug = await run({ hasBug: (at) => at === broken });
    totals.bugs += bug.spent;
    totals.caught += Number(bug.fixtures[broken].blocking);
    edits -= Number(isEdit);
    const pulls = [];
    for (let count = 0; count < RUNS; count++) {
      if (isEdit && (count === 0 || isReworded)) prompt++;
      pulls.push(await run());
    }
    const pushed = await push(pulls.map(({ head }) => head).reverse());
    base = pushed.head;
    totals[isEdit ? "edits" : "others"] += [...pulls, pushed].reduce((sum, { spent }) => sum + spent, 0);
    totals.blocked += pulls.filter(({ verdict }) => verdict !== "pass").length;
  }
}

/** `isReworded` gives each run of a pull request another prompt, so that its push can use only the last. */
async function totalsOf(draw, seed, isReworded) {
  const random = seededRandom(seed);
  const totals = { edits: 0, others: 0, bugs: 0, caught: 0, blocked: 0 };
  for (let life = 0; life < LIVES; life++) {
    const rates = Array.from({ length: FIXTURES }, () => draw(random));
    await live(rates, random, totals, isReworded);
  }
  return totals;
}

const percent = (share) => `${(share * 100).toFixed(1)}%`;
const line = (cells) => console.log(`| ${cells.join(" | ")} |`);
line([
  "Pass rates",
  "A refactoring and its push: live trials",
  "A code bug: live trials",
  "A code bug: named",
  "Live trials a merge",
  "With another prompt in every run",
  "Prompt edits: blocked",
]);
console.log(`|---|${"--:|".repeat(6)}`);
for (const [seed, [noise, draw]] of Object.entries({ "no noise": () => 1, ...NOISES }).entries()) {
  const [totals, reworded] = [await totalsOf(draw, seed, false), await totalsOf(draw, seed, true)];
  const merges = LIVES * MERGES;
  const [trials, mostTrials] = [totals, reworded].map(({ edits, others }) => (edits + others) / merges);
  const blocked = totals.blocked / (LIVES * EDITS * RUNS);
  const costs = [trials, mostTrials].map((each) => each.toFixed(2));
  line([noise, totals.others, totals.bugs, percent(totals.caught / merges), ...costs, percent(blocked)]);
  if (totals.others + totals.bugs === 0 && totals.caught === merges && trials <= MAX_TRIALS && blocked <= MAX_BLOCKED)
    continue;
  console.error(`Missed a target with ${noise} rates.`);
  process.exitCode = 1;
}
