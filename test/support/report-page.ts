// The HTML report in Chromium.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { chromiumPath, launchChromium } from "../../scripts/chromium.mjs";
import { renderHtml } from "../../src/report/html/document.js";
import { pageKit } from "../../src/report/html/write.js";
import { dist, project } from "./project.js";
import { context } from "./scenes.js";

export const hasChromium = chromiumPath !== undefined;

export const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 10 });
export const texts = (page, selector) => eventually(() => page.locator(selector).allInnerTexts());
export const title = (page) => eventually(() => page.locator("h2").textContent());
export const listed = (page) => eventually(() => page.locator(".list strong").allTextContents());
export const article = (page) => eventually(() => page.locator("article").innerText());

/** One browser for the tests of a `describe`. */
export function sharedBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());
  const newPage = (options = {}) => browser.newPage({ offline: true, ...options });

  /** The test fails on any error, breach of the page's policy, dialog or request. */
  async function open(url, options = {}) {
    const page = await newPage(options);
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

  /** Opens the report of a comparison, with no start of the CLI. */
  async function show(comparison, fragment = "", options = {}) {
    const html = renderHtml(comparison, context, pageKit(pathToFileURL(join(dist, "cli.js"))));
    const page = await open(
      `${pathToFileURL(project({ "report.html": html }).path("report.html"))}${fragment}`,
      options,
    );
    await page.locator("h2").waitFor();
    return page;
  }
  return { newPage, open, show };
}
