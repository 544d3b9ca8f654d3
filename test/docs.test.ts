// Holds the manual to the product.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import * as z from "zod";
import { writtenConfig } from "../src/suite/config.js";
import { parseFixtureFile } from "../src/suite/fixture.js";
import { expectSchema, fixtureSchema } from "../src/suite/fixture-schema.js";
import { loadConfig } from "../src/suite/load.js";
import { anchorsOf, nodesOf, PAGES, rowsUnder, termsOf, textOf } from "./support/markdown.js";
import { project } from "./support/project.js";

const WORKFLOW_KEYS = ["on", "jobs", "env", "uses", "with"];
const action = parse(readFileSync("action.yml", "utf8"));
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
    const input = has("input", "turns") ? "" : "\ninput: hello";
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
  test("are found", () => expect(blocks.length).toBeGreaterThan(40));
  test.each(blocks.map(({ place, value }) => [place, value]))("%s loads", (_, text) => loadBlock(text));
  test.each([
    ["agnet", "agnet: {}"],
    ["cals", "input: hi\nexpect: { cals: [a] }"],
    ["nmae", "- uses: org/trajectory-eval@v1\n  with: { nmae: a }"],
  ])("would fail on the key %s", (key, text) => expect(() => loadBlock(text)).toThrow(key));
});

describe("tables", () => {
  test.each([
    ["Inputs", action.inputs],
    ["Outputs", action.outputs],
  ])("%s are those of action.yml", (heading, declared) => {
    expect(termsOf(rowsUnder("docs/github.md", heading)).sort()).toEqual(Object.keys(declared).sort());
  });

  test("the config's keys and defaults are those of its schema", () => {
    const { properties } = z.toJSONSchema(writtenConfig, { io: "input", unrepresentable: "any" });
    const keys = Object.keys(properties).flatMap((key) =>
      ["agent", "specs"].includes(key) ? Object.keys(properties[key].properties).map((part) => `${key}.${part}`) : key,
    );
    const rows = rowsUnder("docs/config.md", "Keys");
    expect(termsOf(rows).sort()).toEqual(keys.sort());
    for (const [name, shown] of rows) {
      const value = properties[termsOf([[name]])[0]]?.default;
      if (value !== undefined) expect(textOf(shown)).toBe(typeof value === "string" ? value : JSON.stringify(value));
    }
  });

  test("the fixtures' page names every key", () => {
    const words = nodesOf("docs/fixtures.md", "inlineCode").flatMap(({ value }) => value.split(/\W+/));
    const keys = Object.keys({ ...fixtureSchema.shape, ...expectSchema.shape }).filter((key) => key !== "$schema");
    expect(keys.filter((key) => !words.includes(key))).toEqual([]);
  });
});

describe("the command line", async () => {
  const help = async (...command) => (await project().cli([...command, "--help"])).stdout;
  const flagsIn = (text) => text.match(/(?<![\w-])--[a-z][a-z-]*/g) ?? [];
  const names = (await help()).split("Commands:")[1].match(/(?<=^ {2})(?!help)[a-z]+/gm);
  const flagsOf = Object.fromEntries(await Promise.all(names.map(async (name) => [name, flagsIn(await help(name))])));
  const headings = nodesOf("docs/cli.md", "heading").filter(({ depth }) => depth === 2);
  const lines = readFileSync("docs/cli.md", "utf8").split("\n");

  test.each(names)("%s is documented with the flags of its --help", (name) => {
    const sections = headings.flatMap((heading, index) =>
      heading.children.some(({ type, value }) => type === "inlineCode" && value.split(" ")[0] === name)
        ? [lines.slice(heading.position.start.line - 1, headings[index + 1]?.position.start.line).join("\n")]
        : [],
    );
    expect(sections.length, "sections of docs/cli.md that name it").toBeGreaterThan(0);
    const text = sections.join("\n");
    expect(flagsOf[name].filter((flag) => flag !== "--help" && !flagsIn(text).includes(flag))).toEqual([]);
    expect((text.match(/(?<=^\| `)--[a-z-]+/gm) ?? []).filter((flag) => !flagsOf[name].includes(flag))).toEqual([]);
  });

  test("every command in the docs exists, with its flags", () => {
    const wrong = everywhere("code", "inlineCode").flatMap(({ place, value }) =>
      [...value.matchAll(/npx \S*trajectory-eval\S* ([a-z]+)([^#&|\n]*)/g)]
        .filter(([, name, rest]) => !flagsOf[name] || flagsIn(rest).some((flag) => !flagsOf[name].includes(flag)))
        .map(([command]) => `${place}: ${command}`),
    );
    expect(wrong).toEqual([]);
  });
});

describe("links", () => {
  const links = everywhere("link", "image", "definition").filter(({ url }) => !/^[a-z]+:/.test(url));
  const targetOf = ({ page, url }) => (url.startsWith("#") ? page : join(dirname(page), decodeURI(url.split("#")[0])));

  test("lead to a file and a heading", () => {
    const broken = links.filter((link) => {
      const anchor = link.url.split("#")[1];
      return !existsSync(targetOf(link)) || (anchor && !anchorsOf(targetOf(link)).includes(anchor));
    });
    expect(broken.map(({ place, url }) => `${place}: ${url}`)).toEqual([]);
  });

  test("lead from the README to every page", () => {
    const linked = links.filter(({ page }) => page === "README.md").map((link) => resolve(targetOf(link)));
    const pages = readdirSync("docs").filter((name) => name.endsWith(".md"));
    expect(pages.filter((name) => !linked.includes(resolve("docs", name)))).toEqual([]);
  });
});
