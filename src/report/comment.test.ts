import { describe, expect, it } from "vitest";
import { prose } from "../util/prose.js";
import { renderComment, renderErrorComment, renderSummary } from "./comment.js";
import { bad, compared, comparison, context, many, SCENES, side } from "./samples.js";

const headline = (fixtures) => renderComment(comparison(fixtures), context).split("\n")[0];

describe("the comment", () => {
  it.each(Object.entries(SCENES))("reads as expected: %s", async (name, scene) => {
    await expect(renderComment(scene, context)).toMatchFileSnapshot(`__snapshots__/${name}.md`);
  });

  it("leads with spec green, trajectory red", () => {
    const fixtures = [compared("a", "newly-failing", { spec: "red" }), compared("z", "failing", { spec: "green" })];
    expect(headline(fixtures)).toBe("### ❌ 1 path newly fails, 1 path fails: 1 with spec green, trajectory red");
    expect(renderComment(comparison(fixtures), context).match(/^\*\*\w/gm)).toEqual(["**z", "**a"]);
  });

  it("still names a fall across the suite that a label let through", () => {
    const suiteDrop = { fixtures: 20, baseRate: 0.9, headRate: 0.5, chance: 0.001 };
    const accepted = { label: "accept", pullRequest: 7 };
    const comment = renderComment(
      comparison([compared("a", "flaky")], { verdict: "pass", accepted, suiteDrop }),
      context,
    );
    expect(comment).toContain("### ⚠️ Accepted by label · Success fell across the suite: 90% to 50%");
  });

  it("says when a change to the suite is what blocks", () => {
    expect(headline([compared("a", "removed", { head: undefined, blocking: true, protected: true })])).toContain(
      "1 protected fixture removed",
    );
  });

  it("names the suite, and links the fixture and the full report", () => {
    const links = { name: "bot", blobUrl: "https://example.com/blob/1", reportUrl: "https://example.com/runs/2" };
    const comment = renderComment(comparison([compared("a (b)", "failing")]), { ...context, ...links });
    expect(comment).toContain("### ❌ bot: 1 path fails");
    expect(comment).toContain("(https://example.com/blob/1/fixtures/a%20%28b%29.trajectory.yml#L7)");
    expect(comment).toContain(" · [full report](https://example.com/runs/2)</sub>");
  });

  it("gives the reason for an unreadable baseline once", () => {
    const reason = prose`The artifact is cut short.`;
    for (const errors of [[], [reason]]) {
      const scene = comparison([], { verdict: "error", errors, baseline: { kind: "unreadable", reason } });
      expect(renderComment(scene, context).match(/cut short/g)).toHaveLength(1);
    }
  });

  it("keeps the notes of a clean run", () => {
    const scene = comparison(many(1, "passing"), { notes: [prose`No test report was found.`] });
    expect(renderComment(scene, context)).toContain("> No test report was found.");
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
    expect(summary).toContain("| Tool calls | 61 | 61 |");
    expect(summary.match(/^- \*\*passing/gm)).toHaveLength(12);
  });

  it("says why a passing fixture's spec is unknown", () => {
    const specResult = { state: "unknown", reason: prose`no test matches ${"typo"}` };
    const head = side("a", [{ ...bad, failures: [] }], { spec: "typo", specResult });
    const summary = renderSummary(comparison([compared("a", "passing", { head })]), context);
    expect(summary).toContain("Spec unknown: no test matches `typo`.");
  });
});

describe.each([
  ["comment", renderComment, 65_236],
  ["summary", renderSummary, 1024 * 1024],
])("a huge %s", (_name, render, limit) => {
  const wordy = { ...bad, failures: [{ check: "output", message: ["語".repeat(3000)] }], log: "語\n".repeat(99) };
  const fixtures = [
    ...many(900, "newly-failing", { head: side("a", [wordy]) }),
    ...many(900, "flaky", { head: side("a", [wordy]) }),
    ...many(3, "removed", { head: undefined }),
    compared("lead", "newly-failing", { spec: "green" }),
  ];
  const text = render(comparison(fixtures), context);

  it("fits, with what matters most", () => {
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(limit);
    expect(text.match(/^\*\*.*?\*\*/m)[0]).toBe("**lead**");
    expect(text.match(/\*\*removed-/g)).toHaveLength(3);
    expect(text).toMatch(/<\/details>\n\n<sub>.*<\/sub>\n$/);
  });

  it("counts what it leaves out", () => {
    const omitted = [...text.matchAll(/^… and (\d+) more/gm)].map((match) => Number(match[1]));
    const shown = (status) => text.split(`**${status}-`).length - 1;
    expect(omitted).toEqual([900 - shown("newly-failing"), 900 - shown("flaky")]);
  });
});
