// Tells a name that was written wrongly from another tool's honest name. The worker uses it, so it loads no schema.
import { distance } from "fastest-levenshtein";
import { nameMatches } from "../util/text.js";

/** What ends a server's or a group's prefix. */
const PREFIX_END = /__|[./:]/;
const WORD = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|[\p{Lo}\p{Lm}\p{M}]+|\p{N}+|\*/gu;
/** Where a character is a syllable or a word, one that differs is no typo. */
const SPELT = /^[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]+$/u;

/** Words of tools' names that lie one letter from another. Two of them are never slips for each other. */
const WORDS = new Set(
  `act add and ask back bank batch bill black blob block blog board boat book boot branch brand broad call can car card
  care cart case cash cast cat chance change char charge chart chat check chuck clean clear clock clone close code coin
  cold come contact contract convert copy core cost count court cover current data date deal dear default deploy diff
  draft drift edit even event exit expert export fail fall feed fees field file fill film filter find fine fix flag
  flat food form from fund gate get grand grant head heal hold hole home host insert invert item lead lean leave line
  link lint list live load loan lock log long look loop lost mail main make map mark mask meal mean meet merge mode
  model modal more move movie name node note open pack page paid pair park part past paste patch path pay pick pin ping
  place plan plane plant play poll pool port post price prime print prize pull push quota quote race rank rate read
  ready real rent repeat replay reply reset resent rest review ride role roll room root route rule run sale same save
  scale scan scope score seal seat seed seek sell send sent serve set shape share shift ship shirt shop shot show sign
  site size skip slot sort span spend stack staff stage star start stat state stats step stock stop store story string
  swap tab table tag take talk task tax taxi team term test text thread threat tick tier time tip tool top trace track
  trade trail train trial trip turn type use user vote wait walk want watch word work world write zone`.split(/\s+/),
);

/**
 * Whether `written` is most likely meant for `real`, which it does not name: they differ by case, separators, a
 * server's prefix or a typo. `*` in `written` stands for any text.
 */
export function isSlipFor(written: string, real: string): boolean {
  if (nameMatches(written, real)) return false;
  const theirs = withoutPrefixes(real);
  // Two prefixes that differ tell two tools apart, as in `issues.create` and `pulls.create`.
  const isAll = (words: readonly string[]): boolean => words.every((word) => word === "*");
  const [whole = [], ...shorter] = withoutPrefixes(written);
  return (
    (!isAll(whole) && theirs.some((words) => isAlike(whole, words))) ||
    shorter.some((words) => !isAll(words) && isAlike(words, theirs[0] ?? []))
  );
}

/** The one of `names` that `written` is most likely a slip for. */
export function meantBy(written: string, names: Iterable<string>): string | undefined {
  const slips = [...names].filter((name) => isSlipFor(written, name));
  return slips.sort((a, b) => distance(written, a) - distance(written, b))[0];
}

/** The words of a name, in lower case. */
export function wordsOf(name: string): string[] {
  return (name.slice(0, 200).normalize("NFKC").match(WORD) ?? []).map((word) => word.toLowerCase());
}

/** A name's words, then what is left of them as each prefix goes. `mcp` tells no server from another. */
function withoutPrefixes(name: string): string[][] {
  const rest = name.slice(0, 200).replace(/^mcp[_.:-]+(?=[^*])/i, "");
  // Some clients join the server's name with a single `_`.
  const isJoined = rest !== name && !PREFIX_END.test(rest);
  const parts = rest.split(PREFIX_END);
  const tails = parts.map((_, index) => wordsOf(parts.slice(index).join(" ")));
  return isJoined ? [...tails, wordsOf(rest).slice(1), wordsOf(name)] : tails;
}

function isAlike(written: readonly string[], real: readonly string[]): boolean {
  if (written.length === 0 || real.length === 0) return false;
  if (written.includes("*")) {
    if (nameMatches(` ${written.join(" ")} `, ` ${real.join(" ")} `)) return true;
    const stem = written.slice(0, -1);
    return !stem.includes("*") && real.length > stem.length && isAlike(stem, real.slice(0, stem.length));
  }
  const [left, right] = [written.join(""), real.join("")];
  if (left === right) return true;
  if (written.length !== real.length) return isTypo(left, right) && hasTypoInWord(written, real);
  const differing = written.flatMap((word, index) =>
    word === real[index] ? [] : [[word, real[index] ?? ""] as const],
  );
  return differing.length <= 2 && differing.every(([a, b]) => isTypo(a, b));
}

/** Where words have run together, a whole word more is still no typo: `get_a_user`, `plan_b`. */
function hasTypoInWord(a: readonly string[], b: readonly string[]): boolean {
  const [fewer, more] = a.length < b.length ? [a, b] : [b, a];
  return !more.some((_, index) => more.toSpliced(index, 1).join("") === fewer.join(""));
}

function isTypo(a: string, b: string): boolean {
  if (!SPELT.test(a + b) || (WORDS.has(a) && WORDS.has(b))) return false;
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (long.length < 3 || isInflection(short, long)) return false;
  const at = [...long].findIndex((letter, index) => letter !== short[index]);
  if (long === `${short.slice(0, at)}${short[at + 1]}${short[at]}${short.slice(at + 2)}`) return true;
  const edits = distance(short, long);
  if (edits === 2) return short.length >= 9 && at >= 3 && short.at(-1) === long.at(-1);
  if (edits !== 1) return false;
  // Short words lie close together, and most so by their first letter: get and set, book and look, lock and block.
  if (at === 0) return short.length >= 6 || (short === "mail" && long === "email");
  return short.length < long.length || long.length >= 5 || (long.length === 4 && (WORDS.has(a) || WORDS.has(b)));
}

/** order and orders, archive and archived, manage and manager; but not addres and address. */
function isInflection(short: string, long: string): boolean {
  if (long === `${short}s`) return !/[su]$/.test(short);
  return long === `${short}es` || (short.endsWith("e") && (long === `${short}d` || long === `${short}r`));
}
