import type { Status } from "../../../model/comparison.js";
import { STATUS_WORDS } from "../../wording.js";
import type { Row } from "../data.js";
import type { Route } from "./route.js";

/** The grid's columns. As in the headline, a path is red only if this change may be the cause. */
export const TRAJECTORIES: { key: string; label: string; statuses: Status[] }[] = [
  { key: "green", label: "green", statuses: ["passing", "fixed"] },
  { key: "red", label: "red", statuses: ["newly-failing", "failing"] },
  { key: "unwell", label: "flaky or still failing", statuses: ["flaky", "still-failing"] },
  { key: "none", label: "no result", statuses: ["error", "skipped", "removed"] },
  { key: "protected", label: "protected", statuses: [] },
];

export function columnOf({ protection, status }: Row): string | undefined {
  const key = TRAJECTORIES.find(({ statuses }) => statuses.includes(status))?.key;
  return protection && key !== "red" ? "protected" : key;
}

/** Its standing, and then what sets it apart. One that `protect` blocks must not read as passing. */
export function standingOf({ protection, status, labels }: Row): string[] {
  const all = [STATUS_WORDS[status], ...labels];
  const rest = protection ? all.filter((word) => word !== STATUS_WORDS.passing && word !== "protected") : all;
  return [...new Set([...(protection ? [protection] : []), ...rest])];
}

/** The words by which the status filter finds a fixture. */
export function tagsOf(row: Row): string[] {
  return [...(row.blocking ? ["blocking"] : []), ...standingOf(row)];
}

export function searchable(text: string): string {
  return text.normalize("NFC").toLowerCase();
}

export function matcherOf({ q = "", status, spec, trajectory }: Route): (row: Row) => boolean {
  const terms = searchable(q).split(/\s+/).filter(Boolean);
  return (row) => {
    if (spec && row.spec !== spec) return false;
    if (trajectory && columnOf(row) !== trajectory) return false;
    if (status && !tagsOf(row).includes(status)) return false;
    const text = terms.length > 0 ? searchable(`${row.id} ${row.keywords}`) : "";
    return terms.every((term) => text.includes(term));
  };
}
