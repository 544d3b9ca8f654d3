import type { FixtureComparison } from "../model/comparison.js";
import { prose } from "../util/prose.js";
import { clip, plural } from "../util/text.js";
import type { Entry } from "./by-cause.js";
import { asideOf, causesOf, commandsOf, countOf, factsOf, ownReasons, whatItSees } from "./group-entry.js";
import { details, fenced, inline } from "./markdown.js";
import { briefEntry, type Page, withEvidence } from "./markdown-entry.js";
import { printable } from "./safe-text.js";

const MAX_OPEN_IDS = 10;
const MAX_ASIDES = 5;
const MAX_OPEN_COMMAND = 300;
const MAX_ID = 200;

export interface Extent {
  /** The fixtures that there is room to name. */
  named: FixtureComparison[];
  /** Whether there is room for a line on each. */
  each?: boolean;
  /** Where the rest is found. */
  where: string;
}

/** Several fixtures with one cause: the cause, their ids, one path, and the commands for them all. */
export function groupEntry(entry: Entry, page: Page, extent: Extent): string {
  const { example, fixtures, others } = entry;
  const { comparison, context, lineBreak } = page;
  const [, ...causes] = causesOf(entry);
  const openIds = idsOf(extent.named.slice(0, MAX_OPEN_IDS), fixtures.length);
  const lead = [titleOf(entry), ...[...causes, ...whatItSees(fixtures, comparison)].map(inline), openIds];

  const asides = others.slice(0, MAX_ASIDES).map((other) => inline(asideOf(other)));
  const hidden = others.length - asides.length;
  if (hidden > 0) asides.push(`… and ${hidden} more, ${extent.each ? "in the list below" : extent.where}.`);
  const commands = commandsOf(entry, comparison, context.cli);
  const long = commands.filter(({ command }) => command.length > MAX_OPEN_COMMAND);
  const ending = commands
    .filter((each) => !long.includes(each))
    .map(({ label, command }) => inline(prose`${[label]}: ${command}`));

  const all = fixtures.length === 2 ? "Both fixtures" : `All ${fixtures.length} fixtures`;
  const roll = extent.each
    ? fixtures.map((fixture) => briefEntry(fixture, page, ownReasons(fixture, entry))).join("\n")
    : extent.named.length > MAX_OPEN_IDS && idsOf(extent.named, fixtures.length, extent.where);
  return [
    lead.join(lineBreak),
    `For example, ${withEvidence(example, page, ownReasons(example, entry), [...asides, ...ending])}`,
    ...long.map(({ label, command }) => details(label, fenced("sh", [printable(command)]))),
    roll && details(all, roll),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** The cause and the ids, as one item of a list. */
export function briefGroup(entry: Entry, { named, where }: Extent): string {
  const [, ...causes] = causesOf(entry);
  const others =
    entry.others.length > 0 ? [`${plural(entry.others.length, "other failure")} among them, ${where}`] : [];
  return `- ${[titleOf(entry), ...causes.map(inline), idsOf(named, entry.fixtures.length, where), ...others].join(" · ")}`;
}

export function idOf({ id }: FixtureComparison): string {
  return inline(prose`${clip(id, MAX_ID)}`);
}

export function idsOf(named: readonly FixtureComparison[], total: number, where?: string): string {
  const more = total - named.length;
  const rest = more > 0 ? ` and ${more} more${where ? `, ${where}` : ""}` : "";
  return `${named.map(idOf).join(", ") || "…"}${rest}`;
}

function titleOf(entry: Entry): string {
  const [cause = []] = causesOf(entry);
  return [`${entry.harm ? "🚨 " : ""}**${countOf(entry)}:** ${inline(cause)}`, ...factsOf(entry)].join(" · ");
}
