import fc from "fast-check";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import { expect, it } from "vitest";
import {
  BREAKS,
  bad,
  context,
  good,
  PARKED,
  scene,
  story,
  tool,
  trial,
  UNLOADABLE,
  WAVERS,
} from "../../test/support/scenes.js";
import { plainText } from "../util/prose.js";
import { annotationsOf } from "./annotations.js";
import { renderComment, renderErrorComment, renderSummary } from "./comment.js";
import { jsonError, jsonReport } from "./json.js";
import { inline } from "./markdown.js";
import { renderProgress } from "./progress.js";
import { printableProse } from "./safe-text.js";
import { renderTerminal } from "./terminal.js";
import { renderTrajectory } from "./trace.js";

const PIECES = [
  ..."`*_~|\\<>[]()!#$&:-+=.@ a1語\n\r\t\0\u001b\u009b\u2028\u202e\u200b\ud83d",
  ...[
    "```",
    "~~~",
    "    ",
    "\n\n",
    "---",
    "1. ",
    "[x] ",
    "[^1]",
    "[a](b)",
    "&#64;me",
    "@octocat",
    "#12",
    "GH-3",
    ":tada:",
  ],
  ...["</details>", "<!--", "<img src=x>", "https://example.com", "www.example.com", "a@example.com"],
  ...["\u001b[2J", "\u001b[31m", "::error::", "##[error]"],
];
const text = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(""));
const message = fc.array(fc.oneof(text, fc.record({ code: fc.oneof(text, fc.constant("")) })), {
  minLength: 1,
  maxLength: 4,
});
const check = (arbitrary, numRuns, test) =>
  fc.assert(
    fc.asyncProperty(arbitrary, async (value) => test(value)),
    { seed: 1, numRuns },
  );

const parse = (markdown) => fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
const structureOf = (markdown) =>
  nodesOf(parse(markdown))
    .filter(({ type }) => type !== "text")
    .map(({ type, value }) => (type === "html" ? value : type));
const LIVE_ON_GITHUB = /@\w|#\d|GH-\d|:\/\/|:[a-z]+:/;

/** A comparison with the text wherever an agent, a fixture or a branch can put some. */
function sceneWith(words, verdict) {
  const said = [words, { code: words }];
  const failure = { check: "calls", message: said };
  const failed = trial([tool(words, { [words]: words }, { error: words })], { failures: [failure], log: `${words}.` });
  const stories = [
    { ...BREAKS, head: [failed] },
    { head: [failed] },
    // One of the same cause that has another besides, and one that shares none.
    { head: [{ ...failed, failures: [failure, { check: "output", message: ["gave ", ...said] }] }] },
    { head: [{ ...failed, failures: [{ check: "state", message: ["left ", ...said] }] }] },
    // Too many for their command to stand in a line.
    ...Array(12).fill({
      head: [{ ...failed, failures: [{ check: "never", message: ["did ", ...said] }] }],
      long: true,
    }),
    // The gate's note on this one quotes the failure.
    { base: [bad], head: [{ ...failed, failures: [{ ...failure, subject: words }] }] },
    { ...PARKED, here: { skip: words } },
    { ...WAVERS, head: [failed, good] },
    ...(verdict === "error" ? [{ ...UNLOADABLE, head: [{ ...failed, failures: [], error: said }] }] : []),
  ];
  return scene(
    stories.map(({ long, ...trials }, at) => story(`${words}${String(at).padStart(long ? 30 : 2, "0")}`, trials)),
    { base: { branch: words, commit: words }, head: { commit: words, notes: [said] } },
  );
}

it("shows any message as just its text", async () => {
  const visible = (shown) => shown.replaceAll("\u200b", "").trim();
  await check(message, 1000, (parts) => {
    const leaves = nodesOf(parse(inline(parts))).filter(({ type }) => type !== "root" && type !== "paragraph");
    expect(leaves.filter(({ type }) => type !== "text" && type !== "inlineCode")).toEqual([]);
    expect(visible(leaves.map(({ value }) => value).join(""))).toBe(visible(plainText(printableProse(parts))));
    for (const { type, value } of leaves) if (type === "text") expect(value).not.toMatch(LIVE_ON_GITHUB);
  });
});

it.each([
  ["comment", async (words) => renderComment(await sceneWith(words), { ...context, name: words })],
  ["comment on an error", async (words) => renderComment(await sceneWith(words, "error"), context)],
  [
    "summary",
    async (words) => renderSummary(await sceneWith(words, "error"), { ...context, blobUrl: "https://example.com" }),
  ],
  ["error comment", (words) => renderErrorComment(words, context)],
])("lets no text change the structure of the %s, or mention anyone", async (_name, render) => {
  const expected = structureOf(await render("plain"));
  await check(text, 30, async (words) => {
    const markdown = await render(words);
    expect(structureOf(markdown)).toEqual(expected);
    expect(markdown).not.toMatch(/(?!\n)\p{Cc}/u);
    const texts = nodesOf(parse(markdown)).filter(({ type }) => type === "text");
    expect(texts.map(({ value }) => value).join("\n")).not.toMatch(LIVE_ON_GITHUB);
  });
});

it("lets no text steer a terminal or a workflow", async () => {
  const options = { color: false };
  await check(text, 300, async (words) => {
    const comparison = await sceneWith(words, "error");
    const { fixture, example } = comparison.fixtures[0].head;
    const steps = [{ kind: "message", role: "user", text: words }, ...example.turns[0].steps];
    const output = [
      renderTerminal(comparison, context, options),
      renderTrajectory({ steps, output: words }, options),
      renderProgress({ kind: "command", purpose: "build", command: words }, options),
      renderProgress({ kind: "fixture", fixture, trials: [example], done: 1, total: 1 }, options),
      ...annotationsOf(comparison).flatMap(({ title, message }) => [title, message]),
      ...jsonReport(comparison).fixtures.flatMap(({ failures }) => failures.map(({ message }) => message)),
      jsonError(words).error,
    ].join("\n");
    expect(output.replaceAll("\u200b", "")).not.toMatch(/(?!\n)[\p{Cc}\p{Cs}\u2028\u202e]|^\s*::|##\[/mu);
  });
});
