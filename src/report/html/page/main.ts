import { messageOf } from "../../../util/errors.js";
import type { Row } from "../data.js";
import { detailView } from "./detail.js";
import { button, h } from "./dom.js";
import { matcherOf } from "./filter.js";
import { FixtureList } from "./list.js";
import { loadDetail, loadOverview } from "./load.js";
import { markGridCell, overviewSection } from "./overview.js";
import { currentRoute, routeId } from "./route.js";
import { Toolbar } from "./toolbar.js";

const main = document.querySelector("main");

async function start(): Promise<void> {
  document.querySelector("header")?.append(button({ class: "theme" }, switchTheme, "Light / dark"));
  const overview = await loadOverview();
  const { rows, baseLabel } = overview;
  const toolbar = new Toolbar(rows, overview.ofTraces ? "trace" : "fixture");
  const list = new FixtureList(baseLabel);
  const article = h("article", { class: "card", "aria-label": "Fixture" });
  const hints = h(
    "p",
    { class: "muted small hints" },
    ...hint("/", "search"),
    ...hint("j", "next"),
    ...hint("k", "previous"),
  );
  const navigation = h("nav", { class: "card" }, toolbar.element, list.element, hints);
  const workspace = h("div", { class: "workspace" }, navigation, article);
  main?.replaceChildren(overviewSection(overview), ...(rows.length > 0 ? [workspace] : []));

  let latest = 0;
  let shown: Row | undefined;
  async function update(): Promise<void> {
    const ticket = ++latest;
    const route = currentRoute();
    const matches = rows.filter(matcherOf(route));
    const row = route.fixture === undefined ? matches[0] : rows.find(({ id }) => routeId(id) === route.fixture);
    toolbar.show(route, matches.length);
    markGridCell(route);
    list.show(matches, row);
    const detail = row && (await loadDetail(rows.indexOf(row)));
    if (ticket !== latest) return;
    const focused = article.contains(document.activeElement) ? document.activeElement?.id : undefined;
    const absence = route.fixture === undefined ? "No fixture matches." : `This run has no fixture ${route.fixture}.`;
    article.replaceChildren(
      row && detail ? detailView(row, detail, route, overview) : h("p", { class: "empty" }, absence),
    );
    if (focused) document.getElementById(focused)?.focus();
    // Another trial of the same fixture leaves the page where it is, and so does the first view, with its verdict.
    if (row !== shown && ticket > 1) {
      if (article.getBoundingClientRect().top < 0) article.scrollIntoView();
      list.reveal();
    }
    shown = row;
  }

  addEventListener("hashchange", () => update().catch(fail));
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (event.target === toolbar.search && event.key === "Enter") list.element.focus();
    else if (event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement) return;
    else if (event.key === "/") toolbar.search.select();
    else if (event.key === "j" || event.key === "k") list.move(event.key === "j" ? 1 : -1);
    else return;
    event.preventDefault();
  });
  await update();
}

function hint(key: string, meaning: string): [HTMLElement, string] {
  return [h("kbd", {}, key), ` ${meaning} `];
}

function switchTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}

function fail(error: unknown): void {
  const message = `The details cannot be shown: ${messageOf(error)}. Download the file again, or use a newer browser.`;
  main?.prepend(h("p", { class: "notice", role: "alert" }, message));
}

start().catch(fail);
