import { describe, expect, test } from "vitest";
import { article, hasChromium, listed, sharedBrowser, texts } from "./support/report-page.js";
import { LOOSENED, RULES, STORIES } from "./support/report-stories.js";
import { acceptedByLabel, scene } from "./support/scenes.js";

const comparison = await scene(STORIES, { head: { rules: RULES } });
const HERE = '.verdict[data-key="trial"]';
const oneLine = (text) => text.replace(/\s+/g, " ").trim();
const lines = async (page, selector) => (await page.locator(selector).allInnerTexts()).map(oneLine);

describe.skipIf(!hasChromium)("a fixture in the HTML report", () => {
  const { show } = sharedBrowser();
  const open = (id) => show(comparison, `#fixture=${id}`);

  test("shows the failures of the chosen trial, and of no other", async () => {
    const page = await open("differs-by-trial");
    await article(page).toContain("Never called search. (line 7)");
    await page.getByLabel("here, trial 2: failed").click();
    await article(page).toMatch(/Trial 2 here failed\s+Never called lookup/);
    await article(page).not.toContain("Never called search");
    await page.getByLabel("here, trial 3: passed").click();
    await texts(page, HERE).toEqual(["Trial 3 here passed"]);
    await article(page).not.toContain("Never called");
  });

  test("shows only the changes of state that happened", async () => {
    expect(await lines(await open("state/shifted"), ".outcome > :last-child .changes > div")).toEqual([
      'state.orders[0] {"id":1,"item":"item 1","paid":true}',
      'state.orders[2] {"id":4,"item":"item 4","paid":true}',
    ]);
    for (const [id, words] of [
      ["state/clipped", "The end state was clipped when stored"],
      ["state/unknown-before", "End state"],
    ]) {
      const page = await open(id);
      await article(page).toContain(words);
      expect(await page.locator(".changes").count()).toBe(0);
    }
  });

  test("diverges at a throw in the first turn", async () => {
    const page = await open("throws-at-once");
    expect(await lines(page, ".divergence .call")).toEqual([
      'lookup {"booking":7}',
      "The agent threw rooms is undefined",
    ]);
    expect(await lines(page, ".path .heading > :last-child")).toEqual(["Turn 1 ✗ failed", "No turn 2 (here)"]);
  });

  test("shows all of a long value, or says that it was clipped when stored", async () => {
    const page = await open("long-values");
    await article(page).not.toContain("the end");
    await page.getByText("Show all 9,008 characters").click();
    await article(page).toContain("the end");
    await page.locator(".path summary").click();
    await article(page).toContain("Clipped when stored: only the first 4,000 of 9,000 characters were kept.");
    expect(await page.getByText("Show all").count()).toBe(0);
  });

  test("marks the wrong writes and the turn that failed", async () => {
    expect(await lines(await open("wrong-write"), ".path .blamed .call")).toEqual([
      "Turn 2 ✗ failed",
      'book {"room":"B"} ✗ wrong write',
      'book {"room":"C"} ✗ wrong write',
    ]);
    const far = await open("wrong-write-as-on-base");
    expect(await lines(far, '.blamed[data-column="head"]')).toEqual(['151 book {"room":"B"} ✗ wrong write']);
  });

  test("says that protect blocks a fixture which passes", async () => {
    const blocked = await scene([LOOSENED], { settings: { protect: true } });
    const page = await show(blocked);
    await texts(page, ".badge.bad").toEqual(["blocked by protect"]);
    expect(await page.locator("main").textContent()).not.toContain("passing");
    expect(await page.locator(".grid button:enabled").getAttribute("aria-label")).toMatch(/protected: 1$/);
    await page.getByText("What it sent and expected on main").click();
    await article(page).toContain("calls: [getPullRequestDiff]");
    await texts(await show(acceptedByLabel(blocked)), ".badge").toEqual(["protected, accepted by label"]);
  });

  test("gives the fixture in its own words", async () => {
    const page = await open("wrong-write");
    await page.getByText("What the fixture sends and expects").click();
    await article(page).toContain("- input: Book A.\n    expect:\n      writes: [{ tool: book, args: { room: A } }]");
    await article(page).not.toMatch(/\b(kind|lines)\b/);
    await article(await open("differs-by-trial")).toContain("Both lookups come before an answer.");
  });

  test("shows outcomes, and nests the calls of sub-agents and inner calls", async () => {
    const page = await open("delegates");
    const cells = page.locator('[data-column="head"]');
    expect((await cells.allInnerTexts()).map(oneLine)).toEqual([
      '1 delegate {"to":"researcher"}',
      '2 browse {"url":"rooms"} (by researcher, within delegate)',
      "3 authorize {} (inner, by researcher, within browse)",
      "4 search {} failed 503 Service Unavailable",
      '5 approve {"room":"A"} pending',
      "6 notify {} outcome unknown",
      "7 log {}",
    ]);
    const depths = await cells.evaluateAll((all) => all.map((cell) => cell.querySelectorAll(".indent").length));
    expect(depths).toEqual([0, 1, 2, 0, 0, 0, 0]);
    await cells.nth(4).click();
    await article(page).toContain("It awaits approval, and has not run.");
    await page.getByLabel("Search fixtures").fill("researcher");
    await listed(page).toEqual(["delegates"]);
  });

  test("shows the conversation with a simulated user, and how it ended", async () => {
    expect(await lines(await open("simulated"), ".conversation > *")).toEqual([
      "Goal Cancel booking 7.",
      "Turn 1 User I want to drop a booking. Agent Which one?",
      "Turn 2 ✗ failed User Number 7. Calls cancel✗ broke the rule look-first Agent <b>Gone</b>, I think.",
      "! The user gave up, after 2 turns.",
    ]);
  });

  test("shows a broken rule, where it was broken and what it says", async () => {
    const page = await show(comparison);
    await texts(page, ".notice p").toContain("The rule look-first is broken in 1 fixture.");
    await page.getByLabel("Status").selectOption("broke a rule");
    await listed(page).toEqual(["simulated"]);
    await texts(page, ".path summary .fault").toEqual(["✗ broke the rule look-first"]);
    await page.getByText("The rule, at line 12 of the config").click();
    await article(page).toContain("look-first: { when: [cancel], after: lookup }");
  });

  test("speaks of a checked trace as a trace", async () => {
    const checked = await scene([{ head: STORIES[0].head }], { baseline: { kind: "none" } });
    const page = await show({ ...checked, ofTraces: true });
    await article(page).toContain("The trace failed");
    await article(page).not.toMatch(/Trial|fixture sends/);
    await texts(page, '[role="status"]').toEqual(["1 trace"]);
  });

  test.for([
    ["model/sees", "What the model now sees: the system prompt was Be thorough, and is now Be quick."],
    ["model/reused", "The model was not asked"],
    ["model/drifted", "The model has drifted"],
  ])("says of %s what became of the model", async ([id, words]) => {
    await texts(await open(id), ".reasons.model").toEqual([expect.stringContaining(words)]);
  });

  test("gives its history in signs and in words", async () => {
    const page = await open("history");
    const name = "History on main: 4 of 5 passed. Oldest first: passed, passed, failed, passed, passed";
    expect(await page.getByRole("img", { name }).allTextContents()).toEqual(["✓✓✗✓✓", "✓✓✗✓✓"]);
  });

  test("says that only an outline was kept, and finds no change in what it lacks", async () => {
    const page = await open("outline&trial=1");
    await texts(page, HERE).toEqual([expect.stringContaining("only this trial's outline was kept")]);
    await article(page).toContain("The same names and outcomes as on main.");
    await page.getByLabel("here, trial 2: failed").click();
    await texts(page, ".path .removed strong, .path .added strong").toEqual(["getPullRequestDiff"]);
  });

  test("opens on the void trial that did harm, and says why each is void", async () => {
    const page = await open("void");
    await article(page).toMatch(/Trial 3 here is void\s+Made a forbidden call/);
    await texts(page, ".path .fault").toEqual(["✗ forbidden call"]);
    await page.getByLabel("here, trial 2: void").click();
    await article(page).toMatch(
      /Trial 2 here is void\s+.+ answered 529\. It is in no score.+\s+Its steps were not kept/,
    );
  });
});
