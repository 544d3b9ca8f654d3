import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { project } from "./support/project.js";
import { article, eventually, hasChromium, listed, sharedBrowser, title } from "./support/report-page.js";
import { hostileRuns, largeRuns, mixedRuns } from "./support/report-runs.js";
import { BREAKS, many, PASSES, scene, story } from "./support/scenes.js";

async function reportOf(runs) {
  const app = project(runs);
  const { code, stderr } = await app.cli(["report", "head.json", "--base", "base.json", "--html", "report.html"]);
  expect(code, stderr).toBe(1);
  return pathToFileURL(app.path("report.html")).href;
}

describe.skipIf(!hasChromium)("the HTML report in Chromium", () => {
  const { open, show, newPage } = sharedBrowser();
  let mixed: string;
  beforeAll(async () => {
    mixed = await reportOf(mixedRuns());
  });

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

  test("goes back to the view before a search, and before a run of j and k", async () => {
    const page = await open(mixed);
    await page.locator(".list").getByText("judged", { exact: true }).click();
    await title(page).toBe("judged");
    await page.getByLabel("Search fixtures").pressSequentially("trajectory.yml");
    await page.keyboard.press("Enter");
    await listed(page).toHaveLength(5);
    for (const key of "jjk") await page.keyboard.press(key);
    await title(page).toBe("old-bug");
    await page.goBack();
    await title(page).toBe("review");
    await listed(page).toHaveLength(5);
    // Stepping on from a view that Back restored must not replace that view.
    await page.keyboard.press("j");
    await title(page).toBe("old-bug");
    await page.goBack();
    await title(page).toBe("review");
    await page.goBack();
    await title(page).toBe("judged");
    expect(await page.getByLabel("Search fixtures").inputValue()).toBe("");
  });

  test.for([1200, 400])("keeps the selection in sight down a long list, at a width of %i", async (width) => {
    const stories = [...many(20, "a", BREAKS), ...many(20, `b${"/a-long-folder".repeat(6)}`, PASSES)];
    const page = await show(await scene(stories), "", { viewport: { width, height: 640 } });
    const isInSight = () =>
      page.evaluate(() => {
        const row = document.querySelector('[role="option"][aria-selected="true"]');
        const { left, top, bottom } = row.getBoundingClientRect();
        const isOpen = row.querySelector("strong").textContent === document.querySelector("h2").textContent;
        return isOpen && [top + 2, bottom - 2].every((y) => row.contains(document.elementFromPoint(left + 9, y)));
      });
    await title(page).toBe("a-0");
    for (const key of `${"j".repeat(39)}${"k".repeat(10)}`) {
      const before = await page.locator("h2").textContent();
      await page.keyboard.press(key);
      await title(page).not.toBe(before);
      expect(await isInSight()).toBe(true);
    }
  });

  test("shows long ids whole, wherever they differ", async () => {
    const long = "customer-support/refunds/partial-refund-with-coupon";
    const ids = [`${long}/a/${long}`, `${long}/b/${long}`, `${long}/b/${long}-2`];
    const page = await show(await scene(ids.map((id) => story(id, BREAKS))));
    await listed(page).toEqual(ids);
    const rows = await page.locator('[role="option"]').evaluateAll((options) =>
      options.map((option) => ({
        ...option.getBoundingClientRect().toJSON(),
        isCut: [option, ...option.children].some((part) => part.scrollWidth > part.clientWidth),
      })),
    );
    expect(rows.map(({ isCut }) => isCut)).toEqual([false, false, false]);
    expect(rows.slice(1).map(({ top }, at) => Math.round(top - rows[at].bottom) + 0)).toEqual([0, 0]);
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
    const page = await newPage();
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
