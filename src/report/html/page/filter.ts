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
];

/** The words by which the status filter finds a fixture. */
export function tagsOf({ blocking, status, labels }: Row): string[] {
  return [...new Set([...(blocking ? ["blocking"] : []), STATUS_WORDS[status], ...labels])];
}

export function searchable(text: string): string {
  return text.normalize("NFC").toLowerCase();
}

export function matcherOf({ q = "", status, spec, trajectory }: Route): (row: Row) => boolean {
  const terms = searchable(q).split(/\s+/).filter(Boolean);
  const column = TRAJECTORIES.find(({ key }) => key === trajectory);
  return (row) => {
    if (spec && row.spec !== spec) return false;
    if (column && !column.statuses.includes(row.status)) return false;
    if (status && !tagsOf(row).includes(status)) return false;
    const text = terms.length > 0 ? searchable(`${row.id} ${row.keywords}`) : "";
    return terms.every((term) => text.includes(term));
  };
}
