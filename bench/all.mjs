// Runs each benchmark that has targets, and fails if any is missed. They give the table of targets in docs/figures.md.
import { spawnSync } from "node:child_process";

const missed = ["speed", "reuse", "growth", "sizes"].filter((name) => {
  console.log(`\n## bench:${name}\n`);
  return spawnSync("npm", ["run", "--silent", `bench:${name}`], { stdio: "inherit" }).status !== 0;
});
console.log(missed.length > 0 ? `\nA target was missed in: ${missed.join(", ")}.` : "\nEvery target was met.");
process.exitCode = Number(missed.length > 0);
