// Prints the HTML report's figures in docs/figures.md. Usage: npm run bench:report [-- CLI]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../scripts/chromium.mjs";
import { largeRuns } from "../test/support/report-runs.js";

const ROUNDS = 5;
const cli = resolve(process.argv[2] ?? "dist/cli.js");
const dir = mkdtempSync(join(tmpdir(), "trajectory-eval-bench-"));
const file = join(dir, "report.html");
const median = (times) => times.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)].toFixed(0);

const browser = await launchChromium();
try {
  for (const [name, run] of Object.entries(largeRuns(10_000, 10_000)))
    writeFileSync(join(dir, name), JSON.stringify(run));
  spawnSync(process.execPath, [cli, "report", "head.json", "--base", "base.json", "--html", file], { cwd: dir });
  console.log(`${(statSync(file).size / 1e6).toFixed(1)} MB`);
  const [opening, searching] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage();
    const start = performance.now();
    await page.goto(pathToFileURL(file).href);
    await page.getByText("First divergence").waitFor();
    const opened = performance.now();
    await page.getByLabel("Search fixtures").fill("case-09000");
    await page.locator("h2", { hasText: "case-09000" }).waitFor();
    opening.push(opened - start);
    searching.push(performance.now() - opened);
    await page.close();
  }
  console.log(`Opens in ${median(opening)} ms, searches in ${median(searching)} ms; Chromium ${browser.version()}`);
} finally {
  await browser.close();
  rmSync(dir, { recursive: true, force: true });
}
