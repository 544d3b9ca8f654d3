import type { FixtureComparison } from "../model/comparison.js";
import type { Entry } from "./by-cause.js";
import { sizeOf } from "./markdown.js";
import { briefEntry, fullEntry, type Page } from "./markdown-entry.js";
import { briefGroup, groupEntry, idOf, idsOf } from "./markdown-group.js";

/** Of the room, what ids may take before any entry is explained. */
const IDS_SHARE = 0.8;
/** For the lines that introduce and count what is not explained. */
const JOINERY = 200;

export interface Room {
  size: number;
  fullEntries: number;
  /** Where the rest is found. */
  where: string;
}

interface Slot {
  entry: Entry;
  named: FixtureComparison[];
  /** Absent while only its ids are shown. */
  text?: string;
  isFull?: boolean;
  size: number;
}

/**
 * Entries within a size. Room goes first to every fixture's id, so that no explanation can push one out; then to the
 * leading entries in full, to a line for each of the others, and last to a line for each fixture of a group.
 */
export function fitEntries(entries: readonly Entry[], page: Page, { size, fullEntries, where }: Room): string {
  let left = size - JOINERY;
  const slots = entries.map((entry): Slot => ({ entry, named: [], size: 0 }));
  const everNamed = new Set<FixtureComparison>();
  // A fixture with two causes is named a second time only once every other has been named.
  for (const again of [false, true]) {
    for (const slot of slots) {
      const named = new Set(slot.named);
      for (const fixture of slot.entry.fixtures) {
        if (named.has(fixture) || everNamed.has(fixture) !== again) continue;
        const cost = sizeOf(idOf(fixture)) + 2;
        if (left - cost < size * (1 - IDS_SHARE)) break;
        left -= cost;
        slot.size += cost;
        named.add(fixture);
        everNamed.add(fixture);
      }
      slot.named = slot.entry.fixtures.filter((fixture) => named.has(fixture));
    }
  }
  const grow = (slot: Slot, text: string, floor = 0): boolean => {
    const grown = sizeOf(text) + 2;
    if (left + slot.size - grown < floor) return false;
    left += slot.size - grown;
    Object.assign(slot, { text, size: grown });
    return true;
  };
  const isGroup = ({ entry }: Slot): boolean => entry.fixtures.length > 1;
  const inFull = (slot: Slot, each?: boolean): string =>
    isGroup(slot) ? groupEntry(slot.entry, page, { ...slot, each, where }) : fullEntry(slot.entry.example, page);

  const floor = slots.length > 1 ? left * 0.3 : 0;
  for (const slot of slots.slice(0, fullEntries)) {
    slot.isFull = grow(slot, inFull(slot), floor);
    if (!slot.isFull) break;
  }
  const [full, others] = [slots.filter(({ isFull }) => isFull), slots.filter(({ isFull }) => !isFull)];
  for (const slot of others) {
    if (!grow(slot, isGroup(slot) ? briefGroup(slot.entry, { ...slot, where }) : briefEntry(slot.entry.example, page)))
      break;
  }
  for (const slot of full.filter(isGroup)) grow(slot, inFull(slot, true));

  const bare = others.filter(({ text }) => text === undefined);
  const named = [...new Set(bare.flatMap((slot) => slot.named))];
  const omitted = new Set(bare.flatMap(({ entry }) => entry.fixtures.filter((fixture) => !everNamed.has(fixture))))
    .size;
  return [
    ...full.map(({ text }) => text),
    others.flatMap(({ text }) => text ?? []).join("\n"),
    named.length > 0 && `No room to explain these, which are ${where}: ${idsOf(named, named.length)}.`,
    omitted > 0 && `… and ${omitted} more, ${where}.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
