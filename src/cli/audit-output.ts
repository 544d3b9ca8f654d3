import type { Audit, AuditedFixture } from "../authoring/audit/audit.js";
import { MARKS, type Painter, screenBlocks } from "../report/paint.js";
import { printable } from "../report/safe-text.js";
import { sumOf } from "../util/lists.js";
import { joinProse, type Prose, plainText, prose } from "../util/prose.js";
import { plural } from "../util/text.js";

/** Without `--all`, a screenful or two. */
const SHOWN = { fixtures: 5, gaps: 3, survivors: 2, tools: 20, notAudited: 10 };

type Gap = AuditedFixture["gaps"][number];

export function renderAudit(audit: Audit, brush: Painter, all: boolean): string {
  const { paint, say } = brush;
  const some = <Item>(items: readonly Item[], max: number): readonly Item[] => (all ? items : items.slice(0, max));
  const rest = (items: readonly unknown[], max: number, words: string): string[] =>
    all || items.length <= max ? [] : [paint("dim", `… and ${items.length - max} more ${words}`.trimEnd())];

  const gapLines = ({ survivors, fix, text, turn }: Gap, { turns }: AuditedFixture): string[] => {
    const where = turns > 1 ? `turn ${turn + 1}: ` : "";
    const changes = some(survivors, SHOWN.survivors).map(({ message, mayNotice }) => {
      const caveat = mayNotice.length > 0 ? paint("dim", ` (${mayNotice.join(" or ")} may notice)`) : "";
      return `${where}${say(message)}${caveat}`;
    });
    const action = fix?.replaces === undefined ? "add" : `replace (line ${fix.replaces})`;
    const remedy = text
      ? `${paint("dim", action)} ${paint("good", printable(text))}`
      : paint("dim", "no one line catches that");
    const last = [changes.at(-1), ...rest(survivors, SHOWN.survivors, "")].join(" ");
    return [...changes.slice(0, -1), last, `  → ${remedy}`];
  };
  const weak = audit.fixtures.filter(({ gaps }) => gaps.length > 0);
  const entries = some(weak, SHOWN.fixtures).map((fixture) => {
    const { id, file, line, gaps } = fixture;
    const lines = [
      ...some(gaps, SHOWN.gaps).flatMap((gap) => gapLines(gap, fixture)),
      ...rest(gaps, SHOWN.gaps, "to pin"),
    ];
    const title = `${paint("warning", MARKS.warning)} ${paint("bold", say([id]))} ${paint("dim", say([`· ${file}:${line}`]))}`;
    return [`${title} would still pass if the agent`, ...lines.map((text) => `  ${text}`)];
  });

  const tools = audit.unconstrained.map(({ tool, write }): Prose => prose`${tool}${write ? [" (writes)"] : []}`);
  const moreTools = rest(tools, SHOWN.tools, "tools").map((text) => ` ${text}`);
  const { mutants, survived, untried } = totalsOf(audit);
  const tone = survived > 0 ? "warning" : "good";
  const verdict = `${plural(audit.fixtures.length, "fixture")} audited: ${mutants - survived} of ${plural(mutants, "change")} noticed`;
  const notes = [
    survived > 0 && 'Each line goes under "expect". Pin what matters: not every change is a fault.',
    weak.some(({ eachOf }) => eachOf !== undefined) &&
      'The entries of an "each" share one "expect": write "{{name}}" for a value that differs between them.',
    survived > 0 && "Only the path was changed. A real change could also alter the state, the output or later calls.",
    untried > 0 && `${plural(untried, "lesser change")} of long trials went untried.`,
    audit.writes.length === 0 && 'The config lists no "writes", so no tool counts as having side effects.',
    !all && weak.length > 0 && "For every finding, add --all or --json.",
  ];
  const blocks = [
    ...entries,
    rest(weak, SHOWN.fixtures, "with lesser gaps"),
    tools.length > 0 ? [`No fixture constrains: ${say(joinProse(some(tools, SHOWN.tools)))}${moreTools}`] : [],
    [
      ...some(audit.notAudited, SHOWN.notAudited).map(({ id, reason }) =>
        say(prose`Not audited: ${id}, since ${reason}`),
      ),
      ...rest(audit.notAudited, SHOWN.notAudited, "not audited"),
    ],
    audit.fixtures.length === 0
      ? [paint("bad", `${MARKS.bad} Nothing to audit: that takes a fixture that passes`)]
      : [paint(tone, `${MARKS[tone]} ${verdict}`), ...notes.flatMap((note) => (note ? [paint("dim", note)] : []))],
  ];
  return screenBlocks(blocks);
}

export function auditJson(audit: Audit): unknown {
  return {
    ...totalsOf(audit),
    fixtures: audit.fixtures.map(({ id, file, line, mutants, gaps }) => ({
      id,
      file,
      line,
      mutants,
      survivors: gaps.flatMap(({ survivors, turn, fix, text }) =>
        survivors.map(({ mutation, tool, message, mayNotice }) => ({
          mutation,
          tool,
          turn,
          message: plainText(message),
          mayNotice,
          fix: fix ? { key: fix.key, text, replacesLine: fix.replaces ?? null } : null,
        })),
      ),
    })),
    unconstrainedTools: audit.unconstrained.map(({ tool }) => tool),
    notAudited: audit.notAudited.map(({ id, reason }) => ({ id, reason: plainText(reason) })),
  };
}

function totalsOf({ fixtures }: Audit): Record<"mutants" | "survived" | "untried", number> {
  return {
    mutants: sumOf(fixtures, ({ mutants }) => mutants),
    survived: sumOf(fixtures, ({ gaps }) => gaps.flatMap(({ survivors }) => survivors).length),
    untried: sumOf(fixtures, ({ untried }) => untried),
  };
}
