// Holds the manual to the product.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { commands, TABLES, withTables } from "../scripts/doc-tables.mjs";
import { parseFixtureFile } from "../src/suite/fixture.js";
import { loadConfig } from "../src/suite/load.js";
import { anchorsOf, nodesOf, PAGES } from "./support/markdown.js";
import { project } from "./support/project.js";

const WORKFLOW_KEYS = ["on", "jobs", "env", "uses", "with"];
const MANUAL = PAGES.filter((page) => page.startsWith("docs/"));
const read = (file) => readFileSync(file, "utf8");
const action = parse(read("action.yml"));
const everywhere = (...types) =>
  PAGES.flatMap((page) =>
    nodesOf(page, ...types).map((node) => ({ ...node, page, place: `${page}:${node.position.start.line}` })),
  );

/** A block may be a part of a file. What is missing is added, and the rest goes to the loader as written. */
function loadBlock(text) {
  const value = parse(text, { merge: true });
  const keys = Object.keys(Array.isArray(value) ? value[0] : value);
  const has = (...names) => names.some((name) => keys.includes(name));
  if (has(...WORKFLOW_KEYS)) {
    for (const input of inputsIn(value)) expect(Object.keys(action.inputs)).toContain(input);
  } else if (has("input", "turns", "expect", "spec", "mocks", "minPassRate", "skip")) {
    const input = has("input", "turns", "user") ? "" : "\ninput: hello";
    const check = has("expect", "turns") ? "" : "\nexpect: { calls: [search] }";
    expect(parseFixtureFile(text + input + check, { file: "block.yml" })).not.toEqual([]);
  } else {
    const agent = has("agent") ? "" : "\nagent: { module: agent.js }";
    expect(loadConfig(project({ "block.yml": text + agent }).path("block.yml"))).toHaveProperty("agent");
  }
}

function inputsIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return /\/trajectory-eval@/.test(value.uses) ? Object.keys(value.with ?? {}) : Object.values(value).flatMap(inputsIn);
}

describe("YAML blocks", () => {
  const blocks = everywhere("code").filter(({ lang }) => /^ya?ml$/.test(lang));
  test("are found", () => expect(blocks.length).toBeGreaterThan(20));
  test.each(blocks.map(({ place, value }) => [place, value]))("%s loads", (_, text) => loadBlock(text));
  test.each([
    ["agnet", "agnet: {}"],
    ["cals", "input: hi\nexpect: { cals: [a] }"],
    ["nmae", "- uses: org/trajectory-eval@v1\n  with: { nmae: a }"],
  ])("would fail on the key %s", (key, text) => expect(() => loadBlock(text)).toThrow(key));
});

test("the manual has at most 16 pages and 120,000 bytes", () => {
  expect(MANUAL.length).toBeLessThanOrEqual(16);
  const bytes = MANUAL.map((page) => Buffer.byteLength(read(page).replaceAll("\r\n", "\n")));
  expect(bytes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(120_000);
});

describe("generated tables", () => {
  test.each(MANUAL)("%s is as `npm run docs` leaves it", (page) => expect(read(page)).toBe(withTables(read(page))));

  test("each stands in one place", () => {
    const names = MANUAL.flatMap((page) =>
      [...read(page).matchAll(/<!-- generated: (\S+) -->/g)].map(([, name]) => name),
    );
    expect(names.sort()).toEqual(Object.keys(TABLES).sort());
  });

  test("a stale one is replaced, and the text around it is kept", () => {
    const page = withTables("Before\n<!-- generated: config -->\n|`gone`|\n<!-- /generated -->\nAfter");
    expect(page).toMatch(/^Before\n.*\|`retries`\|[^|]+ Default: `2`\.\|\n.*\nAfter$/s);
    expect(page).not.toContain("gone");
  });
});

describe("the command line", () => {
  const flagsIn = (text) => text.match(/(?<![\w-])--[a-z][a-z-]*/g) ?? [];
  const flagsOf = Object.fromEntries(commands().map((each) => [each.name(), flagsIn(each.helpInformation())]));

  test("every command in the docs exists, with its flags", () => {
    const wrong = everywhere("code", "inlineCode").flatMap(({ place, value }) =>
      [...value.matchAll(/npx (?:--allow-git=root )?\S*trajectory-eval\S* ([a-z]+)([^#&|\n]*)/g)]
        .filter(([, name, rest]) => !flagsOf[name] || flagsIn(rest).some((flag) => !flagsOf[name].includes(flag)))
        .map(([command]) => `${place}: ${command}`),
    );
    expect(wrong).toEqual([]);
  });
});

describe("links", () => {
  const links = everywhere("link", "image", "definition").filter(({ url }) => !/^[a-z]+:/.test(url));
  const targetOf = ({ page, url }) => (url.startsWith("#") ? page : join(dirname(page), decodeURI(url.split("#")[0])));

  const lands = (file, anchor) => existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));

  test("lead to a file and a heading", () => {
    const broken = links.filter((link) => !lands(targetOf(link), link.url.split("#")[1]));
    expect(broken.map(({ place, url }) => `${place}: ${url}`)).toEqual([]);
  });

  test("in messages, init's files, schemas, action.yml and comments land too", () => {
    const files = globSync(["action.yml", "{src,scripts,bench,.ci,.github}/**", "fixtures/*/*.yml"], {
      dot: true,
      ignore: ["**/*.test.ts", "**/samples/**", "**/node_modules/**"],
    });
    const mentions = files.flatMap((file) =>
      [...read(file).matchAll(/(?:\bdocs\/([\w-]+)\.md|docsPage\("([\w-]+)"\)\}?)(?:#([\w-]+))?/g)].map(
        ([, named, given, anchor]) => ({ file, page: `docs/${named ?? given}.md`, anchor }),
      ),
    );
    expect(mentions).toContainEqual({ file: "src/authoring/init/suite.ts", page: "docs/config.md" });
    expect(mentions.filter(({ page, anchor }) => !lands(page, anchor))).toEqual([]);
  });

  test("lead from the README to every page", () => {
    const linked = links.filter(({ page }) => page === "README.md").map((link) => resolve(targetOf(link)));
    expect(MANUAL.filter((page) => !linked.includes(resolve(page)))).toEqual([]);
  });
});
