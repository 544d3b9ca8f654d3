import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { chromiumPath, launchChromium } from "../scripts/chromium.mjs";
import { project } from "./support/project.js";
import { hostileRuns, largeRuns, mixedRuns } from "./support/report-runs.js";

const eventually = (read) => expect.poll(read, { timeout: 20_000 });
const title = (page) => eventually(() => page.locator("h2").textContent());
const listed = (page) => eventually(() => page.locator(".list strong").allTextContents());
const article = (page) => eventually(() => page.locator("article").innerText());

async function reportOf(runs) {
  const app = project(runs);
  const { code, stderr } = await app.cli(["report", "head.json", "--base", "base.json", "--html", "report.html"]);
  expect(code, stderr).toBe(1);
  return pathToFileURL(app.path("report.html")).href;
}

describe.skipIf(chromiumPath === undefined)("the HTML report in Chromium", () => {
  let browser: Browser;
  let mixed: string;
  beforeAll(async () => {
    [browser, mixed] = await Promise.all([launchChromium(), reportOf(mixedRuns())]);
  });
  afterAll(() => browser?.close());

  /** The test fails on any error, breach of the page's policy, dialog or request. */
  async function open(url, options = {}) {
    const page = await browser.newPage({ offline: true, ...options });
    const surprises = [];
    page.on("pageerror", (error) => surprises.push(error.message));
    page.on("console", (message) => surprises.push(message.text()));
    page.on("dialog", (dialog) => surprises.push(dialog.message()) && dialog.dismiss());
    page.on("request", (request) => request.isNavigationRequest() || surprises.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(surprises).toEqual([]);
    });
    await page.goto(url);
    return page;
  }

  test("opens on what blocks, with the first divergence, values, state and log", async () => {
    const page = await open(mixed);
    await title(page).toBe("review");
    expect(await page.locator("h1").textContent()).toBe("1 path newly fails: spec green, trajectory red");
    expect(await page.locator(".figures").innerText()).toMatch(/Success\s+75%\s+50%/);
    expect(await page.locator(".divergence .call strong").allTextContents()).toEqual(["readDiff"]);
    expect(await page.locator(".changes .added").allTextContents()).toEqual([
      'state.reviews[0] "Fine"',
      'state.reviews[0] "Guess"',
    ]);
    await page.locator("summary", { hasText: "getPull" }).click();
    await page.getByText("The agent's log").click();
    for (const text of ['"id": 12345678901234567891', "Retry uploads", "250 ms", "Posted", "skipping the diff"]) {
      await article(page).toContain(text);
    }
  });

  test("filters by the grid, by status and by search", async () => {
    const page = await open(mixed);
    const cell = page.getByLabel("spec red, trajectory flaky or still failing: 1");
    await cell.click();
    await listed(page).toEqual(["old-bug"]);
    await cell.click();
    await listed(page).toHaveLength(6);
    await page.getByLabel("Status").selectOption("rubric not met");
    await listed(page).toEqual(["judged"]);
    await article(page).toContain("It took a detour.");
    await page.getByText("Clear filters").click();
    await listed(page).toHaveLength(6);
    const search = page.getByLabel("Search fixtures");
    await search.pressSequentially("GIVEup review");
    await listed(page).toEqual(["review"]);
    await search.fill("회의".normalize("NFD"));
    await listed(page).toEqual(["예약/회의실"]);
    await search.fill("nothing like it");
    await article(page).toBe("No fixture matches.");
  });

  test("keeps the fixture and the trial in its address", async () => {
    const page = await open(`${mixed}#fixture=gone`);
    await article(page).toContain("On base it passed its one trial.");
    await page.locator(".list").getByText("review", { exact: true }).click();
    await page.getByLabel("here, trial 2: failed").click();
    await article(page).toContain("Never called post.");
    await article(await open(page.url())).toContain("giveUp");
    await page.goBack();
    await article(page).not.toContain("giveUp");
    await article(await open(`${mixed}#fixture=nope&trial=x`)).toBe("This run has no fixture nope.");
  });

  test("works from the keyboard", async () => {
    const page = await open(mixed);
    await title(page).toBe("review");
    await page.keyboard.press("j");
    await title(page).toBe("old-bug");
    await page.keyboard.press("/");
    await page.keyboard.type("trajectory.yml");
    await page.keyboard.press("Enter");
    await listed(page).toHaveLength(5);
    await page.keyboard.press("End");
    await title(page).toBe("예약/회의실");
    await page.keyboard.press("Home");
    await title(page).toBe("review");
    for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await article(page).toContain("giveUp");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await article(page).toContain("Not recorded.");
  });

  test("follows the system's theme until it is switched", async () => {
    const page = await open(mixed, { colorScheme: "dark" });
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(await background()).toBe("rgb(14, 17, 22)");
    await page.getByText("Light / dark").click();
    expect(await background()).toBe("rgb(245, 246, 248)");
  });

  test("gives the verdict without JavaScript", async () => {
    const page = await open(mixed, { javaScriptEnabled: false });
    expect(await page.locator("body").innerText()).toMatch(/1 path newly fails[\s\S]+details need JavaScript/);
  });

  test("shows hostile text as text, within a narrow screen", async () => {
    const markup = "</title></script><!--<img src=x onerror=alert(1)><script>alert(2)</script>\"'&amp;#&fixture=a%";
    const hostile = `${markup}\u202e\0\ud800${"W".repeat(300)}`;
    const page = await open(await reportOf(hostileRuns(hostile)), { viewport: { width: 360, height: 740 } });
    const shown = `${markup}\\u202e\\u0000\\ud800${"W".repeat(300)}`;
    await title(page).toBe(shown);
    await page.keyboard.press("j");
    await title(page).toBe("a");
    await page.keyboard.press("k");
    await title(page).toBe(shown);
    for (const summary of await page.locator("summary").all()) await summary.click();
    await eventually(() => page.locator("pre", { hasText: markup }).count()).toBeGreaterThanOrEqual(8);
    expect(await page.locator("img, main script, header script").count()).toBe(0);
    expect(await page.locator("body").innerText()).not.toMatch(/[\0\u202e]/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("has a policy that refuses markup, styles and requests", async () => {
    const page = await browser.newPage({ offline: true });
    onTestFinished(() => page.close());
    await page.goto(mixed);
    await expect(page.evaluate(() => document.body.insertAdjacentHTML("beforeend", "<b>"))).rejects.toThrow("Trusted");
    await expect(page.evaluate(() => fetch("data:,allowed"))).rejects.toThrow("Failed to fetch");
    await expect(page.addStyleTag({ content: "h1 { display: none }" })).rejects.toThrow("Content Security Policy");
  });

  test("draws only a part of 10,000 fixtures and of a 10,000-call trial", async () => {
    const page = await open(await reportOf(largeRuns(10_000, 10_000)));
    await title(page).toBe("long");
    expect(await page.locator(".divergence .number").textContent()).toBe("5001");
    expect(await page.locator("main *").count()).toBeLessThan(1000);
    await page.getByText("… 4,997 unchanged steps").click();
    await article(page).toContain("… 4,897 unchanged steps");
    await page.getByLabel("Find in steps").fill('"page":9999');
    expect(await page.locator(".path .number").allTextContents()).toEqual(["10000", "9999"]);
    await page.goto(`${page.url()}#fixture=case-09000`);
    await title(page).toBe("case-09000");
    await listed(page).toContain("case-09000");
  });
});
