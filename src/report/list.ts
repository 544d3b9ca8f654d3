import type { Fixture } from "../model/fixture.js";
import { plural } from "../util/text.js";
import type { TerminalOptions } from "./context.js";
import { painter, screenText } from "./paint.js";

type Listed = Pick<Fixture, "id" | "file" | "line" | "tags" | "description" | "skip">;

export function renderList(fixtures: readonly Listed[], options: TerminalOptions): string {
  const { paint, say } = painter(options);
  const counts = new Map<string, number>();
  for (const tag of fixtures.flatMap(({ tags = [] }) => tags)) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  const lines = fixtures.flatMap(({ id, file, line, tags = [], description, skip }) => [
    [
      paint("bold", say([id])),
      ...(tags.length > 0 ? [paint("code", say([`[${tags.join(", ")}]`]))] : []),
      paint("dim", say([`· ${file}:${line}`])),
    ].join(" "),
    ...(description === undefined ? [] : [`  ${say([description.trim()])}`]),
    ...(skip === undefined ? [] : [`  ${paint("warning", say([`Skipped: ${skip}`]))}`]),
  ]);
  const totals = [plural(fixtures.length, "fixture"), ...[...counts].map(([tag, count]) => `${count} tagged ${tag}`)];
  return screenText([...lines, "", paint("dim", say([totals.join(" · ")]))]);
}
