// Prints the tables in docs/figures.md, and fails if a target is missed. Usage: npm run bench:gate [-- SCALE [SIZE…]]
import { NOISES, repository, seededRandom, WRONG_WRITE } from "./simulation.mjs";

const [scale = 1, ...sizes] = process.argv.slice(2).map(Number);
/** Repositories for each size of suite. */
const LIVES = { 5: 200, 20: 100, 50: 120, 500: 16 };
const EARLY_PUSHES = 5;
const LATER_PUSHES = 10;
/** The history is all new by then. */
const UNCOUNTED_PUSHES = 3;

const isBlocked = ({ verdict }) => verdict !== "pass";
const namesFirst = ({ fixtures }) => fixtures[0].blocking;
const withFirst = (rate, rates) => rates.with(0, rate);
const fallen = (rates) => rates.map((rate) => rate * 0.6);

/** The mean of each figure over many repositories' lives. */
async function measure(size, draw, lives, seed) {
  const random = seededRandom(seed);
  const sums = new Map();
  const count = (name, value) =>
    sums.set(name, [(sums.get(name)?.[0] ?? 0) + Number(value), (sums.get(name)?.[1] ?? 0) + 1]);
  const live = async (rates, options, each) => {
    const repo = repository(rates, random, options);
    for (let push = 0; push < EARLY_PUSHES + UNCOUNTED_PUSHES + LATER_PUSHES; push++) {
      const pushed = await repo.push();
      if (push < EARLY_PUSHES) await each(repo, pushed, "early ");
      else if (push >= EARLY_PUSHES + UNCOUNTED_PUSHES) await each(repo, pushed, "");
    }
  };
  for (let life = 0; life < lives; life++) {
    const rates = Array.from({ length: size }, () => draw(random));
    await live(rates, {}, async (repo, pushed, stage) => {
      const harmless = await repo.pullRequest();
      count(`${stage}harmless`, isBlocked(harmless));
      count(`${stage}unasked`, isBlocked(await repo.pullRequest(rates, null)));
      count(`${stage}pull`, harmless.spent);
      count(`${stage}push`, pushed.spent);
      if (stage) return;
      count("fall", isBlocked(await repo.pullRequest(fallen(rates))));
      count("drift", isBlocked(await repo.pullRequest(fallen(rates), fallen(rates))));
    });
    await live(rates, { fails: WRONG_WRITE }, async (repo, _, stage) =>
      count(`${stage}writes`, isBlocked(await repo.pullRequest())),
    );
    // One push's history is nearly the last one's, so breaking several fixtures in turn measures more.
    const reliable = Math.min(LATER_PUSHES, Math.ceil(size / 10));
    const withReliable = rates.map((rate, at) => (at < reliable ? 0.98 : rate));
    let broken = 0;
    await live(withReliable, {}, async (repo, _, stage) => {
      broken = (broken + 1) % reliable;
      count(`${stage}break`, (await repo.pullRequest(withReliable.with(broken, 0))).fixtures[broken].blocking);
    });
    const mended = repository(withFirst(0, rates), random);
    for (let push = 0; push < EARLY_PUSHES; push++) await mended.push();
    for (let round = 0; round < LATER_PUSHES / 2; round++) {
      await mended.push(withFirst(0.98, rates));
      count("fix", namesFirst(await mended.pullRequest(withFirst(0, rates), withFirst(0.98, rates))));
      for (let push = 0; push < 2; push++) await mended.push(withFirst(0, rates));
    }
  }
  return Object.fromEntries([...sums].map(([name, [sum, times]]) => [name, sum / times]));
}

const percent = (share) => `${(share * 100).toFixed(1)}%`;
const trials = (mean) => mean.toFixed(2);
/** A heading, a format, and whether a figure meets its target. */
const COLUMNS = {
  harmless: ["Harmless: blocked", percent, (share) => share <= 0.05],
  unasked: ["Base cannot be asked", percent, (share) => share <= 0.05],
  writes: ["Noise is a wrong write", percent, (share) => share <= 0.05],
  drift: ["Model drifts", percent, (share) => share <= 0.05],
  break: ["One falls to 0: named", percent, (share) => share >= 0.98],
  fix: ["Fixed, then broken: named", percent, (share) => share >= 0.95],
  fall: [
    "All fall by 40%: blocked",
    percent,
    (share, size, noise) => size !== 50 || noise !== "tau-like" || share >= 0.88,
  ],
  pull: ["Trials: pull request", trials, (mean, size) => size !== 50 || mean <= 1.25],
  push: ["Trials: push", trials, (mean, size) => size !== 50 || mean <= 1.35],
};

const rows = [];
for (const size of sizes.length > 0 ? sizes : Object.keys(LIVES).map(Number)) {
  for (const [at, [noise, draw]] of Object.entries(NOISES).entries()) {
    rows.push({ size, noise, figures: await measure(size, draw, Math.ceil(LIVES[size] * scale), 10 * size + at) });
  }
}
for (const stage of ["", "early "]) {
  const columns = Object.entries(COLUMNS).filter(([key]) => stage + key in rows[0].figures);
  const line = (cells) => console.log(`| ${cells.join(" | ")} |`);
  console.log(stage ? `\nAfter each of the first ${EARLY_PUSHES} pushes:\n` : "In the steady state:\n");
  line(["Fixtures", "Pass rates", ...columns.map(([, [heading]]) => heading)]);
  console.log(`|--:|---|${"--:|".repeat(columns.length)}`);
  for (const { size, noise, figures } of rows) {
    line([size, noise, ...columns.map(([key, [, format]]) => format(figures[stage + key]))]);
  }
}
for (const { size, noise, figures } of rows) {
  for (const [key, [heading, format, meets]] of Object.entries(COLUMNS)) {
    if (meets(figures[key], size, noise)) continue;
    console.error(`Missed: "${heading}" is ${format(figures[key])} at ${size} fixtures, ${noise}.`);
    process.exitCode = 1;
  }
}
