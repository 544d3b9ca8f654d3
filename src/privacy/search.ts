// Finds known texts, whole or cut, in time that grows with the text searched.
import { memo } from "../util/memo.js";

export type Span = [start: number, end: number];
export type Search = (source: string) => Span[];

/** `searchFor` takes nothing shorter. */
export const SHORTEST_SOUGHT = 5;
/** Less of a secret than this gives nothing away, and turns up by chance. */
const MIN_FRAGMENT_LENGTH = 4;
/** Up to this many secrets, a native search for each is quicker than one pass for all. */
const FEW_SECRETS = 40;
const ELLIPSIS = /…|\.{3}/g;

export function matchesOf(shape: RegExp, source: string): Span[] {
  const spans: Span[] = [];
  if (source.search(shape) === -1) return spans;
  for (const { index, 0: match } of source.matchAll(shape)) if (match) spans.push([index, index + match.length]);
  return spans;
}

export function searchFor(secrets: readonly string[]): Search {
  return secrets.length <= FEW_SECRETS ? searchEach(secrets) : searchAll(secrets);
}

export function searchEach(secrets: readonly string[]): Search {
  return (source) => {
    const spans: Span[] = [];
    for (const secret of secrets) {
      for (let at = source.indexOf(secret); at !== -1; at = source.indexOf(secret, at + 1)) {
        spans.push([at, at + secret.length]);
      }
    }
    return spans;
  };
}

/** One pass over a text finds them all, since a trace may hold thousands of secrets, which may all start alike. */
function searchAll(secrets: readonly string[]): Search {
  const all = new Set(secrets);
  const lengths = new Map<number, Set<number>>();
  const mayOpen = new Uint8Array(0x10000);
  for (const secret of secrets) {
    let opening = 0;
    for (let at = 0; at < SHORTEST_SOUGHT; at++) opening = roll(opening, secret.charCodeAt(at));
    memo(lengths, opening, () => new Set<number>()).add(secret.length);
    mayOpen[slotOf(opening)] = 1;
  }
  return (source) => {
    const spans: Span[] = [];
    for (let at = 0, opening = 0; at < source.length; at++) {
      opening = roll(opening, source.charCodeAt(at));
      const start = at + 1 - SHORTEST_SOUGHT;
      if (mayOpen[slotOf(opening)] === 0 || start < 0) continue;
      for (const length of lengths.get(opening) ?? []) {
        const end = start + length;
        if (end <= source.length && all.has(source.slice(start, end))) spans.push([start, end]);
      }
    }
    return spans;
  };
}

/** A hash of the last five characters: six bits of each. */
function roll(hash: number, code: number): number {
  return ((hash << 6) | (code & 0x3f)) & 0x3fffffff;
}

function slotOf(hash: number): number {
  return Math.imul(hash, 0x9e3779b1) >>> 16;
}

/** A secret's start before an ellipsis, its end after one, and its middle between two. */
export function fragmentsOf(secrets: readonly string[], source: string): Span[] {
  const spans: Span[] = [];
  const ellipses = matchesOf(ELLIPSIS, source);
  if (ellipses.length === 0) return spans;
  let pieceStart = 0;
  for (const [start, end] of [...ellipses, [source.length, -1] as Span]) {
    const piece = source.slice(pieceStart, start);
    const [cutBefore, cutAfter] = [pieceStart > 0, end !== -1];
    for (const secret of piece.length < MIN_FRAGMENT_LENGTH ? [] : secrets) {
      const head = cutAfter ? overlap(piece, secret) : 0;
      const tail = cutBefore ? overlap(secret, piece) : 0;
      if (head > 0) spans.push([start - head, start]);
      if (tail > 0) spans.push([pieceStart, pieceStart + tail]);
      if (cutBefore && cutAfter && secret.includes(piece)) spans.push([pieceStart, start]);
    }
    pieceStart = end;
  }
  return spans;
}

/** The length of the longest end of `left` that starts `right`, or 0 if that is too short to matter. */
function overlap(left: string, right: string): number {
  const opening = right.slice(0, MIN_FRAGMENT_LENGTH);
  for (let at = left.indexOf(opening, left.length - right.length); at !== -1; at = left.indexOf(opening, at + 1)) {
    if (right.startsWith(left.slice(at))) return left.length - at;
  }
  return 0;
}
