import { describe, expect, it } from "vitest";
import { missing } from "../../test/support/runs.js";
import {
  acceptedByLabel,
  BREAKS,
  bad,
  context,
  GONE,
  GREEN,
  good,
  many,
  NEW_AND_FAILS,
  PASSES,
  SCENES,
  SUITE_DROP,
  scene,
  story,
  WAVERS,
} from "../../test/support/scenes.js";
import { prose } from "../util/prose.js";
import { renderComment, renderErrorComment, renderSummary } from "./comment.js";

const commentOn = async (stories, more) => renderComment(await scene(stories, more), context);

describe("the comment", () => {
  it.each(Object.entries(SCENES))("reads as expected: %s", async (name, scene) => {
    await expect(renderComment(scene, context)).toMatchFileSnapshot(`__snapshots__/${name}.md`);
  });

  it("leads with spec green, trajectory red", async () => {
    const comment = await commentOn([
      story("a", { ...BREAKS, head: [{ ...bad, failures: [missing("post")] }], specResult: { state: "red" } }),
      story("z", { ...NEW_AND_FAILS, ...GREEN }),
    ]);
    expect(comment.split("\n")[0]).toBe("### ❌ 1 path newly fails, 1 path fails: 1 with spec green, trajectory red");
    expect(comment.match(/^\*\*\w/gm)).toEqual(["**z", "**a"]);
  });

  it("still names a fall across the suite that a label let through", () => {
    const comment = renderComment(acceptedByLabel(SUITE_DROP), context);
    expect(comment).toContain("### ⚠️ Accepted by label · Success fell across the suite: 90% to 50%");
  });

  it("says when a change to the suite is what blocks", async () => {
    const comment = await commentOn([story("a", GONE), story("b", PASSES)], { settings: { protect: true } });
    expect(comment.split("\n")[0]).toContain("1 protected fixture removed");
  });

  it("names the suite, and links the fixture and the full report", async () => {
    const links = { name: "bot", blobUrl: "https://example.com/blob/1", reportUrl: "https://example.com/runs/2" };
    const comment = renderComment(await scene([story("a (b)", NEW_AND_FAILS)]), { ...context, ...links });
    expect(comment).toContain("### ❌ bot: 1 path fails");
    expect(comment).toContain("(https://example.com/blob/1/fixtures/a%20%28b%29.trajectory.yml#L7)");
    expect(comment).toContain(" · [full report](https://example.com/runs/2)</sub>");
  });

  it("gives the reason for an unreadable baseline once", async () => {
    const baseline = { kind: "unreadable", reason: prose`The artifact is cut short.` };
    expect((await commentOn([story("a", PASSES)], { baseline })).match(/cut short/g)).toHaveLength(1);
  });

  it("keeps the notes of a clean run", async () => {
    const head = { notes: [prose`No test report was found.`] };
    expect(await commentOn([story("a", PASSES)], { head })).toContain("> No test report was found.");
  });

  it("shows a set-up error from both of its ends", () => {
    const output = Array.from({ length: 500 }, (_, line) => `${line} ${"x".repeat(5000)}`).join("\n");
    const comment = renderErrorComment(`The build failed:\n${output}`, context);
    expect(comment).toMatch(
      /^### ❌ Could not evaluate\n\n```text\nThe build failed:\n.*… 451 lines left out.*\n499 x/s,
    );
    expect(comment.length).toBeLessThan(65_236);
  });
});

describe("the job summary", () => {
  it("has the figures and the fixtures of a clean run", () => {
    const summary = renderSummary(SCENES.clean, context);
    expect(summary).toContain("| Tool calls | 24 | 24 |");
    expect(summary.match(/^- \*\*passing/gm)).toHaveLength(12);
  });

  it("says why a passing fixture's spec is unknown", async () => {
    const specResult = { state: "unknown", reason: prose`no test matches ${"typo"}` };
    const summary = renderSummary(await scene([story("a", { ...PASSES, spec: "typo", specResult })]), context);
    expect(summary).toContain("Spec unknown: no test matches `typo`.");
  });
});

describe.each([
  ["comment", renderComment, 65_236],
  ["summary", renderSummary, 1024 * 1024],
])("a huge %s", async (_name, render, limit) => {
  const wordy = (at) => ({
    ...bad,
    failures: [{ check: "output", message: [`${at}${"語".repeat(3000)}`] }],
    log: "語\n".repeat(99),
  });
  const stories = [
    ...Array.from({ length: 900 }, (_, at) => [
      story(`newly-failing-${at}`, { ...BREAKS, head: [wordy(at)] }),
      story(`flaky-${at}`, { ...WAVERS, head: [wordy(at), good] }),
    ]).flat(),
    ...many(3, "removed", GONE),
    story("lead", { ...BREAKS, ...GREEN }),
  ];
  const text = render(await scene(stories), context);

  it("fits, with what matters most", () => {
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(limit);
    expect(text.match(/^\*\*.*?\*\*/m)[0]).toBe("**lead**");
    expect(text.match(/\*\*removed-/g)).toHaveLength(3);
    expect(text).toMatch(/<\/details>\n\n<sub>.*<\/sub>\n$/);
  });

  it("names every fixture that blocks, and counts what it leaves out", () => {
    const omitted = Number(/^… and (\d+) more/m.exec(text)?.[1] ?? 0);
    const shown = (status) => new Set(text.match(new RegExp(`${status}-\\d+`, "g"))).size;
    expect([shown("newly-failing"), shown("flaky") + omitted]).toEqual([900, 900]);
  });
});
