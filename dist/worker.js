import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// builtin:node:fs
var require_node_fs = __commonJS({
  "builtin:node:fs"(exports, module) {
    module.exports = __require("node:fs");
  }
});

// node_modules/fastest-levenshtein/mod.js
var require_mod = __commonJS({
  "node_modules/fastest-levenshtein/mod.js"(exports) {
    "use strict";
    exports.__esModule = true;
    exports.distance = exports.closest = void 0;
    var peq = new Uint32Array(65536);
    var myers_32 = function(a, b) {
      var n = a.length;
      var m = b.length;
      var lst = 1 << n - 1;
      var pv = -1;
      var mv = 0;
      var sc = n;
      var i = n;
      while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
      }
      for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i = n;
      while (i--) {
        peq[a.charCodeAt(i)] = 0;
      }
      return sc;
    };
    var myers_x = function(b, a) {
      var n = a.length;
      var m = b.length;
      var mhc = [];
      var phc = [];
      var hsize = Math.ceil(n / 32);
      var vsize = Math.ceil(m / 32);
      for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
      }
      var j = 0;
      for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
          var eq = peq[a.charCodeAt(i)];
          var pb = phc[i / 32 | 0] >>> i & 1;
          var mb = mhc[i / 32 | 0] >>> i & 1;
          var xv = eq | mv_1;
          var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
          var ph = mv_1 | ~(xh | pv_1);
          var mh = pv_1 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i / 32 | 0] ^= 1 << i;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i / 32 | 0] ^= 1 << i;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv_1 = mh | ~(xv | ph);
          mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] = 0;
        }
      }
      var mv = 0;
      var pv = -1;
      var start = j * 32;
      var vlen = Math.min(32, m - start) + start;
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
      }
      var score = m;
      for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = phc[i / 32 | 0] >>> i & 1;
        var mb = mhc[i / 32 | 0] >>> i & 1;
        var xv = eq | mv;
        var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += ph >>> m - 1 & 1;
        score -= mh >>> m - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i / 32 | 0] ^= 1 << i;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i / 32 | 0] ^= 1 << i;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
      }
      return score;
    };
    var distance3 = function(a, b) {
      if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
      }
      if (b.length === 0) {
        return a.length;
      }
      if (a.length <= 32) {
        return myers_32(a, b);
      }
      return myers_x(a, b);
    };
    exports.distance = distance3;
    var closest = function(str, arr) {
      var min_distance = Infinity;
      var min_index = 0;
      for (var i = 0; i < arr.length; i++) {
        var dist = distance3(str, arr[i]);
        if (dist < min_distance) {
          min_distance = dist;
          min_index = i;
        }
      }
      return arr[min_index];
    };
    exports.closest = closest;
  }
});

// builtin:node:util
var require_node_util = __commonJS({
  "builtin:node:util"(exports, module) {
    module.exports = __require("node:util");
  }
});

// builtin:node:http
var require_node_http = __commonJS({
  "builtin:node:http"(exports, module) {
    module.exports = __require("node:http");
  }
});

// src/trial/drivers/node-worker/main.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
import { Socket } from "node:net";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

// src/util/kill-tree.ts
import { spawnSync } from "node:child_process";
function killTree(pid) {
  if (process.platform === "win32") {
    spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore", windowsHide: true });
    return;
  }
  try {
    process.kill(-pid, "SIGKILL");
  } catch {
  }
}

// src/util/limits.ts
var MEBIBYTE = 1024 * 1024;
var LIMITS = {
  nesting: 200,
  traceBytes: 128 * MEBIBYTE,
  yamlBytes: 8 * MEBIBYTE,
  /** All the fixtures that one `each` makes. */
  eachBytes: 64 * MEBIBYTE,
  testReportBytes: 128 * MEBIBYTE,
  /** A manifest or a lockfile of the user's project. */
  projectFileBytes: 128 * MEBIBYTE,
  /** A trial's folder, where it is read as the state. */
  worldBytes: 64 * MEBIBYTE,
  worldFiles: 2e4,
  runBytes: 2048 * MEBIBYTE,
  /** What is read as one text: a run that is not packed, or a fixture of one that is. V8's longest string has 512 MiB. */
  runLineBytes: 400 * MEBIBYTE,
  unpackedRunBytes: 8192 * MEBIBYTE,
  /** The details in an HTML report. */
  pageBytes: 128 * MEBIBYTE,
  /** The trials of a run that is kept whole. */
  wholeRunBytes: 16 * MEBIBYTE,
  /** What a `workflow_run` job takes from a pull request, zipped and unzipped. */
  relayZipBytes: 128 * MEBIBYTE,
  relayBytes: 256 * MEBIBYTE,
  /** For one search of one text, by a regular expression that the user wrote. */
  regexSeconds: 10,
  trials: 1e3,
  smallestAlpha: 1e-6,
  snapshotValues: 5e6,
  recordedCallValues: 2e5,
  /** What one source may see of one turn before the agent is stopped, and how many steps of such a turn are kept. */
  turnCalls: 1e4,
  turnBytes: 128 * MEBIBYTE,
  runawaySteps: 100,
  logCharacters: 16e3,
  /** A stored trial keeps this much of a value that no check reads, and of one that a check may read. */
  storedTextCharacters: 4e3,
  storedEvidenceCharacters: 1e5,
  judgeCharacters: 4e5
};

// src/util/time.ts
var { setTimeout: schedule, clearTimeout: cancel } = globalThis;
var now = performance.now.bind(performance);
var MAX_DELAY_MS = 2 ** 31 - 1;
var TIME_UP = /* @__PURE__ */ Symbol("time is up");
function delayOf(seconds) {
  return Math.min(Math.max(seconds, 0) * 1e3, MAX_DELAY_MS);
}
function within(seconds, promise) {
  return new Promise((resolve, reject) => {
    const timer = schedule(resolve, delayOf(seconds), TIME_UP);
    const stop = () => cancel(timer);
    promise.then(resolve, reject).then(stop);
  });
}
function stopwatch() {
  const started = now();
  return () => Math.round((now() - started) * 1e3) / 1e6;
}

// src/util/errors.ts
var UserError = class extends Error {
  name = "UserError";
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// src/util/text.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var PLAIN_NAME = /^[\w.-]*$/;
function nameMatches(pattern, name) {
  if (pattern === name) return true;
  if (PLAIN_NAME.test(pattern) && PLAIN_NAME.test(name)) return false;
  const text = name.normalize("NFC");
  const [first = "", ...rest] = pattern.normalize("NFC").split("*");
  const last = rest.pop();
  if (last === void 0) return first === text;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const piece of rest) {
    position = text.indexOf(piece, position);
    if (position === -1) return false;
    position += piece.length;
  }
  return text.length - last.length >= position && text.endsWith(last);
}
function matchesAny(patterns, name) {
  return patterns.some((pattern) => nameMatches(pattern, name));
}

// src/util/json.ts
var JsonTooLong = class extends UserError {
};
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function own(record, key) {
  return record !== void 0 && Object.hasOwn(record, key) ? record[key] : void 0;
}
function setField(record, key, value) {
  if (key !== "__proto__") record[key] = value;
  else Object.defineProperty(record, key, { value, enumerable: true, writable: true, configurable: true });
}
var BIG_MARK = `bigint-${Math.random().toString(36).slice(2)}:`;
var MARKED_BIG = new RegExp(`"${BIG_MARK}(-?\\d+)"`, "g");
var TOKEN = /["[\]{}]|-?\d[\d.eE+-]*/g;
var MANY_DIGITS = /\d{16}/;
var SHORT_TEXT = 8192;
var LONG_INTEGER = /^-?[1-9]\d{15,99}$/;
function tryParseJson(text, maxNesting = LIMITS.nesting) {
  const marked = markBigIntegers(text, maxNesting);
  try {
    const value = JSON.parse(text);
    return marked === void 0 ? value : JSON.parse(marked, reviveBigInteger);
  } catch {
    return void 0;
  }
}
function stringifyJson(value, indent) {
  try {
    return stringifyWhole(value, indent);
  } catch (error) {
    if (!isTooLong(error)) throw error;
    throw new JsonTooLong("There is more data than Node can write as one text. Run fewer fixtures or trials at once.");
  }
}
function isTooLong(error) {
  return error instanceof RangeError && error.message === "Invalid string length";
}
function stringifyWhole(value, indent) {
  try {
    return JSON.stringify(value, void 0, indent) ?? "null";
  } catch (error) {
    if (isTooLong(error)) throw error;
  }
  const mark = (_key, item) => typeof item === "bigint" ? `${BIG_MARK}${item}` : item;
  return (JSON.stringify(value, mark, indent) ?? "null").replace(MARKED_BIG, "$1");
}
function reviveBigInteger(_key, item) {
  return typeof item === "string" && item.startsWith(BIG_MARK) ? BigInt(item.slice(BIG_MARK.length)) : item;
}
function markBigIntegers(text, maxNesting) {
  const isShallow = text.length <= maxNesting || text.length < SHORT_TEXT && countOpenings(text) <= maxNesting;
  if (isShallow && !MANY_DIGITS.test(text)) return void 0;
  let marked = "";
  let copied = 0;
  let depth = 0;
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const [token] = match;
    if (token === '"') TOKEN.lastIndex = endOfString(text, match.index);
    else if (token === "]" || token === "}") depth--;
    else if (token === "[" || token === "{") {
      if (++depth > maxNesting) throw new UserError(`nested deeper than the limit of ${maxNesting} levels`);
    } else if (LONG_INTEGER.test(token) && !Number.isSafeInteger(Number(token))) {
      marked += `${text.slice(copied, match.index)}"${BIG_MARK}${token}"`;
      copied = TOKEN.lastIndex;
    }
  }
  return copied === 0 ? void 0 : marked + text.slice(copied);
}
function countOpenings(text) {
  let count = 0;
  for (const sign of "[{") for (let at = text.indexOf(sign); at !== -1; at = text.indexOf(sign, at + 1)) count++;
  return count;
}
function endOfString(text, opening) {
  for (let quote = text.indexOf('"', opening + 1); quote !== -1; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return text.length;
}

// src/trial/drivers/worker/protocol.ts
var PROTOCOL_VERSION = 1;
var EVENT_FD = 3;
var ORDER_FD = 4;
var CHOICE_FD = 5;
var LOG_MARK = "\uFDD0next turn\uFDD1";
var SPANS_VARIABLE = "TRAJECTORY_EVAL_OTEL";
var GATEWAY_VARIABLE = "TRAJECTORY_EVAL_GATEWAY";
var INSPECT_VARIABLE = "TRAJECTORY_EVAL_INSPECT";
function encodeLine(frame) {
  return `${stringifyJson(frame).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}
`;
}
function decode(line) {
  const frame = tryParseJson(line, LIMITS.nesting * 2);
  return isObject(frame) ? frame : void 0;
}

// src/trial/drivers/node-worker/model-requests.ts
import { subscribe } from "node:diagnostics_channel";

// src/trial/outage/wording.ts
function retryAfterIn(header, now2) {
  const standard = String(header("retry-after"));
  const seconds = [
    Number.parseFloat(String(header("retry-after-ms"))) / 1e3,
    Number.parseFloat(standard),
    (Date.parse(standard) - now2) / 1e3
  ].find(Number.isFinite);
  return seconds === void 0 ? void 0 : Math.max(0, seconds);
}

// src/trial/drivers/node-worker/recording.ts
import { AsyncLocalStorage } from "node:async_hooks";

// src/util/snapshot.ts
function toJson(value, maxValues = LIMITS.snapshotValues) {
  const ancestors = /* @__PURE__ */ new Set();
  let count = 0;
  function copy(holder, key) {
    if (++count > maxValues) throw new UserError(`larger than the limit of ${maxValues} values`);
    try {
      const item = holder[key];
      return typeof item === "object" && item !== null ? copyObject(item) : copyPrimitive(item);
    } catch (error) {
      if (count > maxValues) throw error;
      return `[Unreadable: ${messageOf(error)}]`;
    }
  }
  function copyObject(object) {
    if (ancestors.has(object)) return "[Circular]";
    if (ancestors.size >= LIMITS.nesting) return "[Too deep]";
    ancestors.add(object);
    try {
      const plain = simplify(object);
      if (typeof plain !== "object" || plain === null) return copyPrimitive(plain);
      if (Array.isArray(plain)) {
        const items = [];
        for (let at = 0; at < plain.length; at++) items.push(copy(plain, at) ?? null);
        return items;
      }
      const fields = {};
      for (const key of Object.keys(plain)) {
        const field = copy(plain, key);
        if (field !== void 0) setField(fields, key, field);
      }
      return fields;
    } finally {
      ancestors.delete(object);
    }
  }
  return copy([value], 0);
}
function simplify(object) {
  if ("toJSON" in object && typeof object.toJSON === "function") return object.toJSON();
  if (object instanceof Error) return { ...object, name: object.name, message: object.message };
  if (object instanceof RegExp) return String(object);
  if (isTagged(object, "Set")) return [...object];
  if (isTagged(object, "Map")) {
    return [...object.keys()].some((key) => typeof key === "object") ? [...object] : Object.fromEntries(object);
  }
  return object;
}
function isTagged(object, tag) {
  return Reflect.get(object, Symbol.toStringTag) === tag;
}
function copyPrimitive(value) {
  if (typeof value === "number") return Number.isFinite(value) ? value : null;
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  return value === null || typeof value === "string" || typeof value === "boolean" ? value : void 0;
}

// src/model/fixture.ts
function mockNameFor(mocks, tool) {
  const fixed = (name) => name.includes("*") ? name.replaceAll("*", "").length : Number.MAX_VALUE;
  return Object.keys(mocks).filter((name) => nameMatches(name, tool)).sort((a, b) => fixed(b) - fixed(a))[0];
}

// src/model/mock.ts
function repliesOf(answer) {
  if ("sequence" in answer) return answer.sequence;
  return "result" in answer || "error" in answer ? [answer] : [];
}
function chosenReplies(mock, choice) {
  return repliesOf(mock.cases?.[choice.case ?? -1] ?? mock);
}
var MockPositions = class {
  played = /* @__PURE__ */ new Map();
  /** The next reply of the mock of this name. Nothing means the real function. */
  next(name, mock, choice) {
    const key = `${choice.case ?? ""} ${name}`;
    const used = this.played.get(key) ?? 0;
    this.played.set(key, used + 1);
    const replies = chosenReplies(mock, choice);
    return replies[used] ?? replies.at(-1);
  }
};

// src/model/mcp-names.ts
function prefixesOf(server) {
  return [`${server}.`, `mcp__${server}__`, `mcp_${server}_`, `${server}__`, `${server}_`];
}
function withoutServer(name, servers) {
  const prefix = servers.flatMap(prefixesOf).find((start) => name.startsWith(start));
  return prefix === void 0 ? void 0 : name.slice(prefix.length);
}

// src/model/slips.ts
var import_fastest_levenshtein2 = __toESM(require_mod(), 1);
var PREFIX_END = /__|[./:]/;
var WORD = new RegExp("\\p{Lu}+(?!\\p{Ll})|\\p{Lu}?[\\p{Ll}\\p{M}]+|[\\p{Lo}\\p{Lm}\\p{M}]+|\\p{N}+|\\*", "gu");
var SPELT = /^[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]+$/u;
var WORDS = new Set(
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
  trade trail train trial trip turn type use user vote wait walk want watch word work world write zone`.split(/\s+/)
);
function isSlipFor(written, real) {
  if (nameMatches(written, real)) return false;
  const theirs = withoutPrefixes(real);
  const isAll = (words) => words.every((word) => word === "*");
  const [whole = [], ...shorter] = withoutPrefixes(written);
  return !isAll(whole) && theirs.some((words) => isAlike(whole, words)) || shorter.some((words) => !isAll(words) && isAlike(words, theirs[0] ?? []));
}
function wordsOf(name) {
  return (name.slice(0, 200).normalize("NFKC").match(WORD) ?? []).map((word) => word.toLowerCase());
}
function withoutPrefixes(name) {
  const rest = name.slice(0, 200).replace(/^mcp[_.:-]+(?=[^*])/i, "");
  const isJoined = rest !== name && !PREFIX_END.test(rest);
  const parts = rest.split(PREFIX_END);
  const tails = parts.map((_, index) => wordsOf(parts.slice(index).join(" ")));
  return isJoined ? [...tails, wordsOf(rest).slice(1), wordsOf(name)] : tails;
}
function isAlike(written, real) {
  if (written.length === 0 || real.length === 0) return false;
  if (written.includes("*")) {
    if (nameMatches(` ${written.join(" ")} `, ` ${real.join(" ")} `)) return true;
    const stem = written.slice(0, -1);
    return !stem.includes("*") && real.length > stem.length && isAlike(stem, real.slice(0, stem.length));
  }
  const [left, right] = [written.join(""), real.join("")];
  if (left === right) return true;
  if (written.length !== real.length) return isTypo(left, right) && hasTypoInWord(written, real);
  const differing = written.flatMap(
    (word, index) => word === real[index] ? [] : [[word, real[index] ?? ""]]
  );
  return differing.length <= 2 && differing.every(([a, b]) => isTypo(a, b));
}
function hasTypoInWord(a, b) {
  const [fewer, more] = a.length < b.length ? [a, b] : [b, a];
  return !more.some((_, index) => more.toSpliced(index, 1).join("") === fewer.join(""));
}
function isTypo(a, b) {
  if (!SPELT.test(a + b) || WORDS.has(a) && WORDS.has(b)) return false;
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (long.length < 3 || isInflection(short, long)) return false;
  const at = [...long].findIndex((letter, index) => letter !== short[index]);
  if (long === `${short.slice(0, at)}${short[at + 1]}${short[at]}${short.slice(at + 2)}`) return true;
  const edits = (0, import_fastest_levenshtein2.distance)(short, long);
  if (edits === 2) return short.length >= 9 && at >= 3 && short.at(-1) === long.at(-1);
  if (edits !== 1) return false;
  if (at === 0) return short.length >= 6 || short === "mail" && long === "email";
  return short.length < long.length || long.length >= 5 || long.length === 4 && (WORDS.has(a) || WORDS.has(b));
}
function isInflection(short, long) {
  if (long === `${short}s`) return !/[su]$/.test(short);
  return long === `${short}es` || short.endsWith("e") && (long === `${short}d` || long === `${short}r`);
}

// src/trial/drivers/worker/misspelt.ts
function misspeltRefusal(tool, unfitted, servers) {
  const bare = (name) => withoutServer(name, servers) ?? name;
  const written = unfitted.find((name) => !nameMatches(bare(name), bare(tool)) && isSlipFor(name, tool));
  if (written === void 0) return void 0;
  return `the mock "${written}" fits no wrapped tool, so the real ${tool} was not run. Name the mock "${tool}". If it is meant for another tool, add "exact: true" to it.`;
}

// src/trial/drivers/node-worker/mocks.ts
var COMPILED_ASYNC = /^[^{]*(?:\{\s*return|=>)\s*(?:\(0, )?[\w.]*(?:__awaiter|__async)\b/;
var NO_PROMISE = /\b(?:then|catch|finally) is not a function|\(reading '(?:then|catch|finally)'\)/;
function mannerOf(fn) {
  const tag = Reflect.get(fn, Symbol.toStringTag);
  if (tag === "GeneratorFunction") return "generator";
  if (tag === "AsyncGeneratorFunction") return "async generator";
  return tag === "AsyncFunction" || COMPILED_ASYNC.test(Function.prototype.toString.call(fn)) ? "promise" : "direct";
}
function errorOf(fault) {
  return typeof fault === "string" ? new Error(fault) : Object.assign(new Error(fault.message), structuredClone(fault));
}
var MockPlayer = class {
  constructor(mocks) {
    this.mocks = mocks;
  }
  mocks;
  positions = new MockPositions();
  /** The last mock that was given directly, though the real function may have given a promise. */
  direct;
  /** The names of the trial's MCP servers. */
  servers = [];
  /** What to run in place of the real function, if it is mocked. */
  standIn(tool, manner, choose) {
    const name = mockNameFor(this.mocks, tool);
    const mock = name === void 0 ? void 0 : this.mocks[name];
    if (name === void 0 || mock === void 0) return void 0;
    const choice = mock.cases ? choose(name) : {};
    const reply = choice.refusal === void 0 ? this.positions.next(name, mock, choice) : { error: choice.refusal };
    if (reply === void 0) return void 0;
    const thrown = "error" in reply ? errorOf(reply.error) : void 0;
    const give = () => {
      if ("result" in reply) return structuredClone(reply.result);
      throw thrown;
    };
    const due = mock.async ? "promise" : manner();
    if (due === "direct" && mock.async === void 0) this.direct = { name, thrown };
    return {
      direct: give,
      promise: async () => give(),
      *generator() {
        yield* [give()].flat();
      },
      async *"async generator"() {
        yield* [give()].flat();
      }
    }[due];
  }
  /** Why the tool must not run, if a mock fits nothing that is wrapped and looks meant for it. */
  refusalOf(tool, wrapped) {
    const mayFit = (written, name) => nameMatches(written, name) || written.startsWith(`${name}.`) && !tool.startsWith(`${name}.`);
    const unfitted = Object.keys(this.mocks).filter(
      (written) => !this.mocks[written]?.exact && ![...wrapped].some((name) => mayFit(written, name))
    );
    return misspeltRefusal(tool, unfitted, this.servers);
  }
  /** Says so if the error shows that the agent took a mock's result for a promise. */
  missingPromise(error) {
    if (!this.direct || !(error instanceof TypeError) || !NO_PROMISE.test(error.message)) return void 0;
    return `the mock of ${this.direct.name} gave no promise, since its function is not declared async (${error.message}). Add "async: true" to the mock.`;
  }
  /** A mocked error that was thrown at once gets past a `.catch()` that was meant for it. */
  hintOn(error) {
    if (this.direct?.thrown === void 0 || this.direct.thrown !== error) return void 0;
    return `If ${this.direct.name} returns a promise, add "async: true" to its mock`;
  }
};

// src/trial/drivers/node-worker/thrown.ts
var import_node_util = __toESM(require_node_util(), 1);
var MAX_CAUSES = 6;
var MAX_CHARACTERS = 2e3;
var STATUS_PATHS = [["status"], ["statusCode"], ["response", "status"], ["$metadata", "httpStatusCode"]];
var HEADER_PATHS = [["headers"], ["responseHeaders"], ["response", "headers"], ["$response", "headers"]];
function describeThrown(thrown) {
  if (typeof thrown === "string") return thrown;
  if (thrown instanceof Error) return String(thrown.message || thrown.name);
  return (0, import_node_util.inspect)(thrown, { breakLength: Number.POSITIVE_INFINITY });
}
function reportThrown(thrown) {
  const chain = [];
  for (let error = thrown; error != null && chain.length < MAX_CAUSES; ) {
    chain.push(error);
    error = read(error, "lastError") ?? read(error, "cause") ?? read(error, "error") ?? read(error, "errors", "0");
  }
  const status = chain.flatMap((error) => STATUS_PATHS.map((path) => read(error, ...path))).find((value) => typeof value === "number" && value >= 400);
  const headers = chain.flatMap((error) => HEADER_PATHS.map((path) => read(error, ...path))).find(Boolean);
  const header = (name) => headers instanceof Headers ? headers.get(name) : read(headers, name);
  return { text: chain.map(headingOf).join("\n"), status, retryAfter: retryAfterIn(header, Date.now()) };
}
function headingOf(error) {
  const message = describeThrown(error).slice(0, MAX_CHARACTERS);
  if (!(error instanceof Error)) return message;
  const classes = [];
  for (let type = Object.getPrototypeOf(error); type instanceof Error; type = Object.getPrototypeOf(type)) {
    classes.unshift(read(type, "constructor", "name"));
  }
  const thrownAt = /\n\s+at .*/.exec(String(error.stack))?.[0] ?? "";
  return `${[...classes, error.name].join(" ")}: ${message}${thrownAt}`;
}
function read(value, ...path) {
  try {
    return path.reduce((inner, key) => Reflect.get(Object(inner), key), value);
  } catch {
    return void 0;
  }
}

// src/trial/drivers/node-worker/watch.ts
var import_node_util2 = __toESM(require_node_util(), 1);
var SETTLERS = ["then", "catch", "finally"];
function watch(run2, watcher) {
  const fail = (error) => {
    watcher.fail(error);
    throw error;
  };
  const succeed = (value) => {
    if (import_node_util2.types.isGeneratorObject(value)) return watchGenerator(value, watcher, fail);
    watcher.succeed(value);
    return watcher.follow ? watcher.follow(value) : value;
  };
  let result;
  try {
    result = watcher.within(run2);
  } catch (error) {
    fail(error);
  }
  if (!isThenable(result)) return succeed(result);
  const settle = () => watcher.within(() => Promise.resolve(result)).then(succeed, fail);
  if (!import_node_util2.types.isPromise(result)) return watcher.follow ? watchBuilder(result, settle, watcher) : settle();
  const watched = settle();
  if (result.constructor === Promise) return watched;
  watched.catch(() => {
  });
  return result;
}
function watchBuilder(builder, settle, watcher) {
  let settled;
  return new Proxy(builder, {
    get(_builder, key) {
      const member = Reflect.get(builder, key);
      if (typeof member !== "function" || key === "constructor") return member;
      return (...args) => {
        if (SETTLERS.includes(key)) settled ??= settle();
        else if (!settled) watcher.succeed(void 0);
        const next = SETTLERS.includes(key) ? settled : watcher.follow?.(builder);
        return Reflect.apply(Reflect.get(Object(next), key), next, args);
      };
    }
  });
}
function watchGenerator(generator, watcher, fail) {
  const yielded = [];
  const step = ({ done, value }) => {
    if (done) watcher.succeed(watcher.lastYieldCounts ? value ?? yielded.at(-1) : value ?? yielded);
    else yielded.push(watcher.snapshot(value));
    return { done, value: watcher.follow ? watcher.follow(value) : value };
  };
  for (const key of ["next", "return", "throw"]) {
    const resume = Reflect.get(generator, key);
    const value = (...args) => {
      try {
        const next = watcher.within(() => Reflect.apply(resume, generator, args));
        return next instanceof Promise ? next.then(step, fail) : step(next);
      } catch (error) {
        return fail(error);
      }
    };
    Object.defineProperty(generator, key, { value, configurable: true, writable: true });
  }
  return generator;
}
function isThenable(value) {
  return typeof value === "object" && value !== null && "then" in value && typeof value.then === "function";
}

// src/trial/drivers/node-worker/recording.ts
var currentRecording = new AsyncLocalStorage();
var currentCall = new AsyncLocalStorage();
var everWrapped = /* @__PURE__ */ new Set();
var copying = false;
function isCopying() {
  return copying;
}
function copyOf(value, maxValues) {
  const before = copying;
  copying = true;
  try {
    return toJson(value, maxValues);
  } finally {
    copying = before;
  }
}
var Recording = class _Recording {
  constructor(mocks, send2, run2 = 0, ask = () => ({ refusal: "no case can be chosen here." })) {
    this.send = send2;
    this.run = run2;
    this.ask = ask;
    this.mocks = new MockPlayer(mocks);
    _Recording.latest = this;
  }
  send;
  run;
  ask;
  /** The turn that has the process, or had it last. */
  static latest;
  open = true;
  mocks;
  declared = /* @__PURE__ */ new Set();
  announced = false;
  count = 0;
  pending = 0;
  onIdle;
  /** A wrapper that the module kept serves the turn that calls it. A finished turn's stray timer reaches no other. */
  get serving() {
    return this.open ? this : currentRecording.getStore() ?? (_Recording.latest?.open ? _Recording.latest : this);
  }
  get busy() {
    return this.pending > 0;
  }
  /** Settles when the last pending call ends. */
  idle() {
    return new Promise((resolve) => {
      this.onIdle = resolve;
    });
  }
  emit(event) {
    this.send(this.open ? event : { ...event, late: this.run });
  }
  declare(tools, models = []) {
    for (const name of [...tools, ...models]) everWrapped.add(name);
    const added = tools.filter((name) => !this.declared.has(name));
    for (const name of added) this.declared.add(name);
    if (added.length > 0 || !this.announced) this.emit({ kind: "recording", tools: added });
    this.announced = true;
  }
  /** Makes the turn an error if the agent took a mock for a promise. */
  examine(error) {
    const message = this.mocks.missingPromise(error);
    if (message !== void 0) this.emit({ kind: "unusable", message });
  }
  call(invocation) {
    const { kind, name, args, callId, inner, follow, lastYieldCounts, errorIn } = invocation;
    if (copying) return invocation.invoke();
    everWrapped.add(name);
    const call = { kind, name, args: snapshot(args) };
    const run2 = this.mocks.standIn(name, invocation.manner, (mock) => this.choose(mock, call)) ?? this.refusalOf(name) ?? invocation.invoke;
    const id = this.count++;
    const outer = currentCall.getStore();
    const parent = outer?.recording === this ? outer.id : void 0;
    const behindTool = follow && !inner && outer?.kind === "tool" || void 0;
    this.emit({ kind: "start", id, behindTool, call: { ...call, callId, parent, inner } });
    this.pending++;
    const elapsed = stopwatch();
    let ended = false;
    const end = (outcome) => {
      if (ended) return;
      ended = true;
      this.emit({ kind: "end", id, seconds: elapsed(), ...outcome() });
      if (--this.pending === 0) this.onIdle?.();
    };
    const frame = { recording: this, id, kind: follow && kind === "tool" ? "method" : kind };
    return watch(run2, {
      follow: kind === "tool" ? follow : void 0,
      lastYieldCounts,
      snapshot,
      within: (work) => currentRecording.run(this, () => currentCall.run(frame, work)),
      succeed: (result) => end(() => {
        const error = errorIn?.(result);
        return error === void 0 ? { result: snapshot(result) } : { error };
      }),
      fail: (error) => {
        this.examine(error);
        const failure = kind === "model" && run2 === invocation.invoke ? reportThrown(error) : void 0;
        end(() => isPause(error) ? { pending: true } : { error: describeThrown(error), failure });
      }
    });
  }
  choose(mock, call) {
    const choice = this.ask({ kind: "which", mock, call, late: this.open ? void 0 : this.run });
    if (choice.refusal !== void 0) this.emit({ kind: "unusable", message: choice.refusal });
    return choice;
  }
  /** The agent may swallow the throw, so the parent is told too. */
  refusalOf(tool) {
    const message = this.mocks.refusalOf(tool, everWrapped);
    if (message === void 0) return void 0;
    this.emit({ kind: "unusable", message });
    return () => {
      throw new Error(message);
    };
  }
};
function isPause(error) {
  return error instanceof Error && ["GraphInterrupt", "NodeInterrupt"].includes(error.name);
}
function snapshot(value) {
  try {
    return copyOf(value, LIMITS.recordedCallValues);
  } catch {
    return void 0;
  }
}

// src/trial/drivers/node-worker/model-requests.ts
var MODEL_PATH = /\/chat\/completions$|:(generateContent|streamGenerateContent|(streamR|r)awPredict)$|^\/model\/.+\/(converse|invoke)[\w-]*$/;
var COMMON_PATH = /\/(responses|messages)$/;
var SDK_AGENT = /OpenAI|Anthropic|ai-sdk\/|langchain|Agents\//i;
var BROKEN_OFF = ["UND_ERR_SOCKET", "ECONNRESET", "UND_ERR_BODY_TIMEOUT"];
var MAX_ERROR_CHARACTERS = 2e3;
var requests = 0;
function watchModelRequests() {
  const answered = /* @__PURE__ */ new Map();
  const gateway = process.env[GATEWAY_VARIABLE];
  globalThis.fetch = new Proxy(globalThis.fetch, {
    apply(fetch, self, args) {
      const address = modelAddressOf(...args);
      const goesRound = gateway && address !== void 0 && !address.startsWith(`${gateway}/`);
      const responding = goesRound ? refusal() : Reflect.apply(fetch, self, args);
      const recording = currentRecording.getStore() ?? Recording.latest;
      if (recording === void 0 || address === void 0) return responding;
      answered.delete(address);
      return report(responding, address, recording.serving, () => answered.set(address, recording.serving));
    }
  });
  subscribe("undici:request:error", (message) => {
    const { request, error } = message;
    const recording = answered.get(`${request.origin}${request.path.split("?")[0]}`);
    if (!recording?.open || !BROKEN_OFF.includes(error?.code)) return;
    recording.emit({ kind: "replied", id: requests++, failure: { text: "terminated" } });
  });
}
async function refusal() {
  const message = "not sent: this model request goes round the gateway of trajectory-eval";
  return Response.json({ error: { message } }, { status: 400 });
}
async function report(responding, address, recording, onGood) {
  const id = requests++;
  recording.emit({ kind: "requested", id, origin: new URL(address).origin });
  const response = await responding.catch((error) => {
    const isNetwork = error instanceof TypeError && error.message === "fetch failed";
    if (isNetwork) recording.emit({ kind: "replied", id, failure: { text: error.message } });
    throw error;
  });
  const { ok, status, headers } = response;
  if (ok) {
    onGood();
    recording.emit({ kind: "replied", id });
    return response;
  }
  const body = await response.clone().text().catch(String);
  const retryAfter = retryAfterIn((name) => headers.get(name), Date.now());
  recording.emit({ kind: "replied", id, failure: { text: body.slice(0, MAX_ERROR_CHARACTERS), status, retryAfter } });
  return response;
}
function modelAddressOf(...[input, init]) {
  const request = input instanceof Request ? input : void 0;
  try {
    if ((init?.method ?? request?.method)?.toUpperCase() !== "POST") return void 0;
    const { origin, pathname } = new URL(request?.url ?? String(input));
    if (MODEL_PATH.test(pathname)) return origin + pathname;
    if (!COMMON_PATH.test(pathname)) return void 0;
    const headers = new Headers(init?.headers ?? request?.headers);
    const isSdk = headers.has("anthropic-version") || SDK_AGENT.test(headers.get("user-agent") ?? "");
    return isSdk ? origin + pathname : void 0;
  } catch {
    return void 0;
  }
}

// src/trial/drivers/node-worker/queued-work.ts
var { setImmediate: defer } = globalThis;
var AT_REST = /* @__PURE__ */ new Set(["PipeWrap", "TTYWrap", "TCPServerWrap", "PipeServerWrap", "FSEventWrap"]);
var POLL_SECONDS = 5e-3;
async function awaitQueuedWork(seconds) {
  const elapsed = stopwatch();
  for (; ; ) {
    await new Promise(defer);
    if (elapsed() >= seconds || process.getActiveResourcesInfo().every((kind) => AT_REST.has(kind))) return;
    await within(POLL_SECONDS, new Promise(() => {
    }));
  }
}

// src/trial/drivers/failed-import.ts
import { createRequire } from "node:module";
var NODE_CODE = /\b(?:(?:ERR_)?MODULE_NOT_FOUND|ERR_(?:REQUIRE_(?:ESM|ASYNC_MODULE)|UNKNOWN_(?:FILE_EXTENSION|BUILTIN_MODULE)|UNSUPPORTED_(?:DIR_IMPORT|ESM_URL_SCHEME|TYPESCRIPT_SYNTAX)|PACKAGE_(?:PATH_NOT_EXPORTED|IMPORT_NOT_DEFINED)|INVALID_(?:PACKAGE_\w+|MODULE_SPECIFIER|TYPESCRIPT_SYNTAX)|IMPORT_A\w+|DLOPEN_FAILED))\b/;
var NODE_LOADER = /node:internal\/(?:modules|vm)\b/;
var FRAME_FILE = /^\s+at (?:async )?(?:[^(/\\]+ \()?(.+):\d+:\d+\)?$/;
function describeFailedImport(cause) {
  return `the agent's code could not be loaded: ${cause.replace(/\.$/, "")}. Check that it is built, and that its dependencies are installed.`;
}
async function failedImportBehind(thrown) {
  const seen = /* @__PURE__ */ new Set();
  for (let error = thrown; error instanceof Error && !seen.has(error); error = error.cause) {
    seen.add(error);
    const fromLoader = NODE_CODE.test(String(Reflect.get(error, "code"))) || await endedLoad(error);
    if (fromLoader) return `${error.name}: ${String(error.message).split("\n")[0]}`;
  }
  return void 0;
}
async function endedLoad(error) {
  const frames = String(error.stack).split("\n").filter((line) => /^\s+at /.test(line));
  const loader = frames.findIndex((frame) => NODE_LOADER.test(frame));
  if (loader === -1) return false;
  const file = FRAME_FILE.exec(frames[loader - 1] ?? "")?.[1];
  if (file === void 0) return true;
  if (!file.startsWith("file:")) return !createRequire(process.execPath).cache[file]?.loaded;
  return import(file).then(
    () => false,
    () => true
  );
}

// src/trial/drivers/node-worker/ask-parent.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var LINE_BREAK = 10;
function readChoice() {
  const chunks = [];
  while (chunks.at(-1)?.at(-1) !== LINE_BREAK) {
    const chunk = Buffer.alloc(4096);
    const length = (0, import_node_fs.readSync)(CHOICE_FD, chunk);
    if (length === 0) return { refusal: "the run has ended" };
    chunks.push(chunk.subarray(0, length));
  }
  return JSON.parse(Buffer.concat(chunks).toString());
}

// src/trial/drivers/node-worker/history.ts
var told = "";
function completeHistory(ctx, continues) {
  const added = JSON.stringify(ctx.history).slice(1, -1);
  told = continues && told ? `${told}${added && ","}${added}` : added;
  if (!continues) return;
  const text = told;
  const set = (value) => {
    Reflect.defineProperty(ctx, "history", { value, writable: true });
    return value;
  };
  Object.defineProperty(ctx, "history", { get: () => set(JSON.parse(`[${text}]`)), set });
}

// src/trace/fields.ts
function toText(value) {
  return typeof value === "string" ? value : stringifyJson(value);
}

// src/trial/drivers/node-worker/caught.ts
var SDK_HANDLER = /toolErrorFunction|resolveToolFailure/;
function noticingCatch(start, onCaught) {
  const real = Promise.prototype.catch;
  let guarded;
  Promise.prototype.catch = new Proxy(real, {
    apply(target, promise, args) {
      if (SDK_HANDLER.test(String(args[0]))) guarded = promise;
      return Reflect.apply(target, promise, args);
    }
  });
  try {
    return start();
  } finally {
    Promise.prototype.catch = real;
    guarded?.catch(onCaught);
  }
}

// src/trial/drivers/node-worker/members.ts
var import_node_util3 = __toESM(require_node_util(), 1);
import { Stream } from "node:stream";
var HOOKS = /* @__PURE__ */ new Set([
  ...["then", "catch", "finally", "toJSON"],
  ...["onModuleInit", "onModuleDestroy", "onApplicationBootstrap", "beforeApplicationShutdown"],
  ...["onApplicationShutdown", "ngOnInit", "ngOnDestroy", "$onInit", "$onDestroy", "onInit", "onDestroy"]
]);
var LISTENERS = "_events";
var MAX_DEPTH = 5;
var MAX_SEARCHED = 500;
var MAX_NAMES = 5e3;
function isHook(key) {
  return HOOKS.has(key);
}
function isReference(value) {
  return typeof value === "function" || typeof value === "object" && value !== null;
}
function isPlainObject(value) {
  return typeof value === "object" && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}
function isMemberKey(owner, key) {
  if (typeof key === "symbol" || key in Object.prototype || key === LISTENERS) return false;
  return typeof owner !== "function" || !(key === "prototype" || key in Function.prototype);
}
function membersOf(object) {
  const members = /* @__PURE__ */ new Map();
  for (let holder = object; holder && holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    for (const key of Object.getOwnPropertyNames(holder)) {
      if (members.has(key) || !isMemberKey(object, key)) continue;
      members.set(key, { ...Object.getOwnPropertyDescriptor(holder, key), holder });
    }
  }
  return members;
}
function isService(value) {
  const queue = [value];
  for (const item of queue) {
    if (typeof item === "function") return true;
    if (!isReference(item) || isBuiltIn(item)) continue;
    if (!isPlainObject(item) || import_node_util3.types.isProxy(item)) return true;
    for (const { value: member, get } of Object.values(Object.getOwnPropertyDescriptors(item))) {
      if (typeof member === "function" || get) return true;
      if (isReference(member) && queue.length < MAX_SEARCHED) queue.push(member);
    }
  }
  return false;
}
function isBuiltIn(object) {
  if (Array.isArray(object) || object instanceof Stream || import_node_util3.types.isGeneratorObject(object)) return true;
  const nearest = Object.getPrototypeOf(object);
  for (let type = nearest; type && type !== Object.prototype; type = Object.getPrototypeOf(type)) {
    const made = Object.getOwnPropertyDescriptor(type, "constructor")?.value;
    if (typeof made !== "function") {
      if (Object.hasOwn(type, "next") && Object.hasOwn(type, Symbol.toStringTag)) return true;
    } else if (made.name === "Timeout" || made !== EventTarget && Reflect.get(globalThis, made.name) === made) {
      return true;
    }
  }
  return false;
}
function methodPaths(service, skip) {
  const paths = [];
  const queue = [[service, "", []]];
  for (const [object, path, ancestors] of queue) {
    if (paths.length >= MAX_NAMES) break;
    if (import_node_util3.types.isProxy(object) && object !== service) {
      paths.push(...Object.getOwnPropertyNames(object).map((key) => path + key));
      continue;
    }
    for (const [key, { value }] of membersOf(object)) {
      if (typeof value === "function") paths.push(path + key);
      const isNew = ancestors.length < MAX_DEPTH && queue.length < MAX_SEARCHED && !ancestors.includes(value);
      if (isNew && isService(value) && !skip(value) && (typeof value !== "function" || Object.keys(value).length > 0)) {
        queue.push([value, `${path}${key}.`, [...ancestors, object]]);
      }
    }
  }
  return paths;
}

// src/trial/drivers/node-worker/stand-ins.ts
var originals = /* @__PURE__ */ new WeakMap();
function standingFor(original, wrapper, bound = original) {
  const metadata = Reflect;
  for (const key of metadata.getOwnMetadataKeys?.(original) ?? []) {
    metadata.defineMetadata(key, metadata.getOwnMetadata(key, original), wrapper);
  }
  originals.set(wrapper, bound);
  return wrapper;
}
function isStandIn(value) {
  return originals.has(value);
}
function originalOf(value) {
  return isReference(value) && originals.get(value) || value;
}
function intercept(fn, apply) {
  return standingFor(fn, new Proxy(fn, { apply: (_fn, self, args) => apply(self, args) }));
}
function nameArguments(args, params) {
  if (params) return Object.fromEntries(params.map((name, position) => [name, args[position]]));
  const given = args.slice(0, args.findLastIndex((arg) => arg !== void 0) + 1);
  if (given.length === 0) return {};
  return given.length === 1 && isPlainObject(given[0]) ? given[0] : given;
}

// src/trial/drivers/node-worker/framework-tools.ts
var AGENTS_FAILURE = "An error occurred while running the tool.";
var dig = (value, ...keys) => keys.reduce((item, key) => isReference(item) ? Reflect.get(item, key) : void 0, value);
var langChain = {
  // A tool that takes one text is sent `{ input }` by the model.
  read: ([input, ...rest]) => [isReference(input) ? input : { input }, dig(rest.at(-1), "toolCall", "id")],
  dress: (mocked, tool) => dig(tool, "responseFormat") === "content_and_artifact" ? mocked.then((content) => [content, void 0]) : mocked
};
var LAYOUTS = [
  { method: "_call", ...langChain },
  // A LangChain runnable's `asTool()`.
  { method: "invoke", fits: (tool) => "lc_runnable" in tool && "schema" in tool, ...langChain },
  {
    // The OpenAI Agents SDK catches a tool's throw within this function, and tells the model.
    method: "invoke",
    fits: (tool) => dig(tool, "type") === "function",
    read: ([, input, details]) => [tryParseJson(String(input)), dig(details, "toolCall", "callId")],
    catches: true,
    errorIn: (result) => typeof result === "string" && result.startsWith(AGENTS_FAILURE) ? result : void 0,
    dress: (mocked) => mocked.catch((error) => `${AGENTS_FAILURE} Please try again. Error: ${error}`)
  },
  // Google ADK.
  {
    method: "runAsync",
    fits: (tool) => !("subAgents" in tool),
    read: ([asked]) => [dig(asked, "args"), dig(asked, "toolContext", "functionCallId")]
  },
  // The AI SDK.
  { method: "execute", read: ([input, options]) => [input, dig(options, "toolCallId")] }
];
var turnsOf = /* @__PURE__ */ new WeakMap();
function wrapTools(recording, tools) {
  const names = entriesOf(tools).flatMap(([key, tool]) => {
    const layout = layoutOf(tool);
    if (layout) return wrapTool(recording, tool, key, layout);
    if (isPlainObject(tool) && ("type" in tool || "inputSchema" in tool || "parameters" in tool)) return [];
    throw new TypeError(
      `ctx.tools: ${key ?? "an item"} is no tool of the AI SDK, LangChain, the Agents SDK or ADK. Use ctx.tool for a function, and ctx.wrap for a service.`
    );
  });
  recording.declare(names);
}
function entriesOf(tools) {
  if (Array.isArray(tools)) return tools.flatMap(entriesOf);
  if (tools instanceof Map) return [...tools];
  const isMap = isReference(tools) && !layoutOf(tools) && typeof dig(tools, "type") !== "string";
  return isMap && typeof tools === "object" ? Object.entries(tools) : [[void 0, tools]];
}
function layoutOf(tool) {
  return LAYOUTS.find(({ method, fits }) => typeof dig(tool, method) === "function" && (fits?.(Object(tool)) ?? true));
}
function wrapTool(home, tool, key, layout) {
  const name = layout.method === "execute" ? key ?? dig(tool, "name") ?? dig(tool, "id") : dig(tool, "name") ?? key;
  if (typeof name !== "string") {
    throw new TypeError("ctx.tools: an AI SDK tool has no name of its own. Pass it in a map: ctx.tools({ search })");
  }
  const turns = (turnsOf.get(tool) ?? /* @__PURE__ */ new WeakSet()).add(home);
  turnsOf.set(tool, turns);
  const fn = originalOf(dig(tool, layout.method));
  const wrapper = intercept(fn, (self, given) => {
    const caller = currentRecording.getStore();
    const [args, id] = layout.read(given);
    let ran = false;
    let threw = false;
    const result = (caller && turns.has(caller) ? caller : home.serving).call({
      kind: "tool",
      name,
      args,
      callId: typeof id === "string" ? id : void 0,
      manner: () => "promise",
      lastYieldCounts: true,
      errorIn: (result2) => threw ? toText(toJson(result2) ?? "") : layout.errorIn?.(result2),
      invoke() {
        ran = true;
        const start = () => Reflect.apply(fn, self, given);
        if (!layout.catches) return start();
        return noticingCatch(start, () => {
          threw = true;
        });
      }
    });
    return ran || !layout.dress ? result : layout.dress(Promise.resolve(result), tool);
  });
  if (!Reflect.set(tool, layout.method, wrapper)) {
    throw new TypeError(`ctx.tools: ${name} is frozen, so its calls cannot be recorded. Pass a copy that is not.`);
  }
  return name;
}

// src/trial/drivers/node-worker/service.ts
var import_node_util4 = __toESM(require_node_util(), 1);
var LOGS = /(?:^|\.)_?log(?:ger)?\.(?:trace|debug|verbose|info|log|warn|error|fatal)$/;
var BUILDS_REQUEST = /\.(?:defaults|endpoint(?:\.\w+)?)$/;
var routes = /* @__PURE__ */ new WeakMap();
var hooks = /* @__PURE__ */ new WeakSet();
var hookedGetters = /* @__PURE__ */ new WeakMap();
function viewOf(service, route) {
  const isFunction = typeof service === "function";
  const proxy = new Proxy(isFunction ? service : unlocked(service), handlerFor(service, route));
  return standingFor(service, proxy);
}
function unlocked(service) {
  return Object.isFrozen(service) ? Object.setPrototypeOf({ ...service }, Object.getPrototypeOf(service)) : service;
}
function handlerFor(service, route) {
  const views = /* @__PURE__ */ new Map();
  return {
    get(target, key) {
      const member = readMember(service, key);
      const fixed = Object.getOwnPropertyDescriptor(target, key);
      if (key === "constructor" || fixed?.writable === false && !fixed.configurable) return Reflect.get(target, key);
      if (typeof service === "function" && !isMemberKey(service, key)) return member;
      const known = views.get(key);
      if (known && known.member === member) return known.view;
      const view = viewOfMember(service, key, member, route);
      views.set(key, { member, view });
      return view;
    },
    set: (_target, key, value) => Reflect.set(service, key, value)
  };
}
function readMember(object, key) {
  const getter = import_node_util4.types.isProxy(object) ? void 0 : Object.getOwnPropertyDescriptor(object, key)?.get;
  const read2 = getter && hookedGetters.get(getter);
  return read2 ? read2() : Reflect.get(object, key);
}
function viewOfMember(owner, key, member, route) {
  if (typeof member === "function") return methodOf(owner, key, originalOf(member), route);
  if (!isMemberKey(owner, key) || !isService(member) || isStandIn(member)) return member;
  return viewOf(member, { ...route, path: `${route.path}${key}.` });
}
function methodOf(owner, key, fn, route) {
  const members = handlerFor(fn, { ...route, path: `${route.path}${String(key)}.` });
  const wrapper = new Proxy(fn, { ...members, apply: (_fn, _self, args) => callMethod(owner, key, fn, args, route) });
  return standingFor(fn, wrapper, Function.prototype.bind.call(fn, owner));
}
function callMethod(owner, key, fn, args, route) {
  const path = route.path + String(key);
  const isChore = typeof owner === "function" ? BUILDS_REQUEST.test(path) : route.via === "this" && LOGS.test(path);
  if (isChore || isCopying()) return Reflect.apply(fn, owner, args);
  const recording = route.home.serving;
  const { via } = route;
  const inner = via === "this" || via === "result" && currentCall.getStore()?.kind === "method";
  const own2 = { ...route, home: recording, via: via === "wrapper" ? "this" : via };
  const hooked = hook(owner, own2, via === "wrapper");
  const self = !hooked && isPlainObject(owner) ? viewOf(owner, { ...own2, via: "this" }) : owner;
  const invoke = () => Reflect.apply(fn, self, args);
  if (!isMemberKey(owner, key)) return invoke();
  const follow = (value) => {
    const isOwner = value === owner || value === self;
    if (isOwner && via === "wrapper") return viewOf(owner, route);
    if (typeof value === "function" || !isService(value) || isStandIn(value)) return value;
    const isStep = isOwner || !isPlainObject(value) && Object.getPrototypeOf(value) === Object.getPrototypeOf(owner);
    return reach(value, { ...own2, path: isStep ? route.path : `${path}.`, via: inner ? "this" : "result" }, !inner);
  };
  const call = route.naming(path, args);
  if (call) return recording.call({ ...call, inner: inner || void 0, manner: () => mannerOf(fn), invoke, follow });
  if (isHook(key)) return invoke();
  const result = invoke();
  return result instanceof Promise && result.constructor === Promise ? result.then(follow) : follow(result);
}
function reach(object, route, wins) {
  return hook(object, route, wins) ? object : viewOf(object, route);
}
function hook(object, route, wins) {
  if (import_node_util4.types.isProxy(object) || typeof object === "function") return false;
  const byTurn = routes.get(object) ?? /* @__PURE__ */ new WeakMap();
  routes.set(object, byTurn);
  if (wins || !byTurn.has(route.home)) byTurn.set(route.home, route);
  let complete = true;
  for (const [key, { holder, ...member }] of membersOf(object)) {
    if (hooks.has(member.get ?? member.value) || isHook(key)) continue;
    const isMethod = typeof member.value === "function";
    const mayLead = member.get || holder === object && (member.value == null || isService(member.value));
    if (!isMethod && !mayLead) continue;
    const enumerable = holder === object && member.enumerable;
    const hooked = isMethod ? hookMethod(key, member, object) : hookField(key, member, object);
    if (Reflect.defineProperty(object, key, { ...hooked, enumerable, configurable: true })) continue;
    if (isMethod && Reflect.defineProperty(holder, key, hookMethod(key, member))) continue;
    if (isMethod || isService(member.value)) complete = false;
  }
  return complete;
}
function routeTo(object) {
  const byTurn = routes.get(Object(object));
  const turn = currentRecording.getStore();
  if (byTurn === void 0 || isCopying()) return void 0;
  return (turn && byTurn.get(turn)) ?? (turn?.open || !Recording.latest ? void 0 : byTurn.get(Recording.latest));
}
function hookMethod(key, { value, writable }, owner) {
  const fn = value;
  if (isStandIn(fn)) return { value, writable };
  const hooked = new Proxy(fn, {
    apply(_fn, self, args) {
      const route = routeTo(owner ?? self);
      const isOwn = self === void 0 || owner === void 0 || originalOf(self) === owner;
      return route && isOwn ? callMethod(owner ?? self, key, fn, args, route) : Reflect.apply(fn, self, args);
    },
    get(_fn, name) {
      const route = routeTo(owner);
      if (!route || !isMemberKey(fn, name)) return Reflect.get(fn, name);
      return handlerFor(fn, { ...route, path: `${route.path}${key}.` }).get?.(fn, name, fn);
    }
  });
  hooks.add(hooked);
  return { value: standingFor(fn, hooked), writable };
}
function hookField(key, member, owner) {
  let { value } = member;
  const read2 = () => member.get ? member.get.call(owner) : value;
  const get = () => {
    const held = read2();
    const route = routeTo(owner);
    if (!route || !isService(held) || isStandIn(held)) return held;
    if (typeof held === "function") return methodOf(owner, key, held, route);
    return reach(held, { ...route, path: `${route.path}${key}.` }, false);
  };
  const assign = (next) => {
    value = next;
  };
  hooks.add(get);
  hookedGetters.set(get, read2);
  return { get, set: member.writable ? assign : member.set };
}

// src/trial/drivers/node-worker/recorder.ts
function createRecorder(recording) {
  const single = (kind) => (name, wrapped, { params } = {}) => {
    if (typeof name !== "string" || typeof wrapped !== "function") {
      throw new TypeError(`ctx.${kind} takes a name and a function: ctx.${kind}("name", fn)`);
    }
    recording.declare(kind === "tool" ? [name] : [], [name]);
    const fn = originalOf(wrapped);
    return intercept(fn, (self, given) => {
      const args = !params && fn.length === 1 && isPlainObject(given[0]) ? given[0] : nameArguments(given, params);
      const invoke = () => Reflect.apply(fn, self, given);
      return recording.serving.call({ kind, name, args, manner: () => mannerOf(fn), invoke });
    });
  };
  return {
    tool: single("tool"),
    model: single("model"),
    wrap: (service, options = {}) => wrapService(recording, originalOf(service), options),
    tools(tools) {
      wrapTools(recording, tools);
      return tools;
    }
  };
}
function wrapService(home, service, options) {
  const { prefix = "", only, params } = options;
  if (holdsOnlyTools(service)) {
    throw new TypeError("ctx.wrap records an object's methods, and this one holds a framework's tools. Use ctx.tools.");
  }
  const models = Array.isArray(options.models) ? Object.fromEntries(options.models.map((method) => [method, prefix + method])) : { ...options.models };
  const paths = methodPaths(service, isStandIn);
  for (const path of [...only ?? [], ...Object.keys(models)]) {
    if (!mayHaveMethod(service, path) && !paths.some((found) => matchesAny([path], found))) {
      throw new TypeError(`ctx.wrap: the object has no method "${path}". Check "only" and "models".`);
    }
  }
  const isTool = (path) => own(models, path) === void 0 && (only?.includes(path) || !isHook(path.slice(path.lastIndexOf(".") + 1)) && matchesAny(only ?? ["*"], path));
  const naming = (path, given) => {
    const model = own(models, path);
    if (model === void 0 && !isTool(path)) return void 0;
    const args = nameArguments(given, own(params, path) ?? own(params, prefix + path));
    return { kind: model === void 0 ? "tool" : "model", name: model ?? prefix + path, args };
  };
  const hooked = hook(service, { naming, home, path: "", via: "this" }, true);
  if (!hooked && Object.isFrozen(service) && !isPlainObject(service)) {
    throw new TypeError(
      "ctx.wrap: the object is frozen, so the calls that it makes on its own fields would go unseen. Wrap it before it is frozen."
    );
  }
  home.declare(
    paths.filter(isTool).map((path) => prefix + path),
    Object.values(models)
  );
  return viewOf(service, { naming, home, path: "", via: "wrapper" });
}
function mayHaveMethod(service, path) {
  let member = service;
  return path.split(".").some((key) => {
    member = isReference(member) ? Reflect.get(member, key) : void 0;
    return typeof member === "function";
  });
}
function holdsOnlyTools(service) {
  const members = isPlainObject(service) || Array.isArray(service) ? Object.getOwnPropertyDescriptors(service) : {};
  const held = Object.values(members).filter(({ enumerable }) => enumerable);
  const isTool = (value) => isReference(value) && ["execute", "invoke", "runAsync"].some((key) => membersOf(value).has(key)) && ["description", "inputSchema", "parameters", "id"].some((key) => key in value);
  return held.length > 0 && held.every(({ value }) => isTool(value));
}

// src/trial/drivers/node-worker/spans.ts
var API = /* @__PURE__ */ Symbol.for("opentelemetry.js.api.1");
var LOGS_API = /* @__PURE__ */ Symbol.for("io.opentelemetry.js.api.logs");
var AI_ATTRIBUTE = /^(gen_ai|ai|llm|openinference|traceloop)\./;
var FLUSH_SECONDS = 10;
var SpanTracker = class {
  fixtures = /* @__PURE__ */ new WeakMap();
  started = [];
  late = [];
  unsampled = [];
  following = false;
  onEnd;
  begin(recording, fixture) {
    this.fixtures.set(recording, fixture);
    const provider = globalProvider();
    if (this.following || provider === void 0) return;
    this.following = true;
    const tracers = Object.getPrototypeOf(provider.getTracer("trajectory-eval"));
    const { startSpan } = tracers;
    const add = (span, name, attributes) => span.isRecording() ? this.add(span) : this.watchUnsampled(span, name, attributes);
    tracers.startSpan = function(...args) {
      return add(startSpan.apply(this, args), args[0], args[1]?.attributes);
    };
  }
  /** Lets calls that the agent did not await end. */
  async settle(seconds) {
    const elapsed = stopwatch();
    while (this.started.some(isOpenCall) && elapsed() < seconds) {
      const ended = new Promise((resolve) => {
        this.onEnd = resolve;
      });
      await within(seconds - elapsed(), ended);
    }
  }
  /** Exports the turn's spans. There is no report if no provider was registered when the turn began. */
  async finish(flushSeconds = FLUSH_SECONDS) {
    const calls = this.started.filter(isCall);
    const label = (span) => ({ id: span.spanContext().spanId, name: span.name });
    const open = calls.filter(isOpenCall).map(label);
    const ended = calls.filter((span) => !span.isRecording()).map(label);
    this.started = [];
    const flushed = Promise.all([globalProvider()?.forceFlush?.(), loggerProvider()?.forceFlush?.()]);
    await within(flushSeconds, flushed).catch(console.error);
    return this.following ? { open, ended, late: this.late.splice(0), unsampled: this.unsampled.splice(0) } : void 0;
  }
  /** A span that a sampler dropped keeps nothing, so it is known for a call by what is set on it. */
  watchUnsampled(span, name, attributes) {
    if (/^0*$/.test(span.spanContext().spanId) || currentRecording.getStore()?.open === false) return span;
    span.setAttributes = (more) => {
      if (isCall({ attributes: more })) this.unsampled = [this.unsampled[0] ?? name];
      return span;
    };
    span.setAttribute = (key, value) => span.setAttributes({ [key]: value });
    return span.setAttributes(attributes ?? {});
  }
  add(span) {
    const recording = currentRecording.getStore();
    if (recording?.open === false) {
      this.late.push({ id: span.spanContext().spanId, fixture: this.fixtures.get(recording) ?? "" });
      return span;
    }
    this.started.push(span);
    const { end } = span;
    span.end = (...args) => {
      end.apply(span, args);
      this.onEnd?.();
    };
    return span;
  }
};
function globalProvider() {
  const proxy = Reflect.get(globalThis, API)?.trace;
  return proxy?.getDelegate?.() ?? proxy;
}
function loggerProvider() {
  return Reflect.get(globalThis, LOGS_API)?.(1);
}
function isCall(span) {
  return Object.keys(span.attributes ?? {}).some((key) => AI_ATTRIBUTE.test(key));
}
function isOpenCall(span) {
  return span.isRecording() && isCall(span);
}

// src/trial/drivers/node-worker/run-turn.ts
var GRACE_SECONDS = 1;
var LAST_FLUSH_SECONDS = 0.3;
var { setImmediate: defer2 } = globalThis;
var tracker = process.env[SPANS_VARIABLE] ? new SpanTracker() : void 0;
async function runTurn(agent2, { request, secondsLeft, continues }, number, send2) {
  const recording = new Recording(request.mocks, send2, number, (question) => {
    send2(question);
    return readChoice();
  });
  recording.mocks.servers = Object.keys(request.mcp ?? {});
  tracker?.begin(recording, request.fixture);
  const timeUp = new AbortController();
  const ctx = { ...request, ...createRecorder(recording), signal: timeUp.signal };
  completeHistory(ctx, continues === true);
  const elapsed = stopwatch();
  let answer;
  let abort;
  let hint;
  let thrown;
  try {
    answer = await within(
      secondsLeft,
      currentRecording.run(recording, async () => agent2(request.input, ctx))
    );
  } catch (error) {
    console.error(error);
    abort = { kind: "throw", message: describeThrown(error) };
    thrown = reportThrown(error);
    hint = recording.mocks.hintOn(error);
    recording.examine(error);
    const unloaded = await failedImportBehind(error);
    if (unloaded !== void 0) recording.emit({ kind: "unusable", message: describeFailedImport(unloaded) });
  }
  const seconds = elapsed();
  if (answer === TIME_UP || seconds > secondsLeft) {
    recording.open = false;
    currentRecording.run(recording, () => timeUp.abort(new DOMException("The trial timed out", "TimeoutError")));
    return { spans: await tracker?.finish(LAST_FLUSH_SECONDS), seconds, abort: { kind: "timeout", message: "" } };
  }
  const graceEnds = Math.min(seconds + GRACE_SECONDS, secondsLeft);
  await new Promise(defer2);
  while (recording.busy && elapsed() < graceEnds) {
    await within(graceEnds - elapsed(), recording.idle());
    await new Promise(defer2);
  }
  await tracker?.settle(graceEnds - elapsed());
  recording.open = false;
  const spans = await tracker?.finish();
  if (tracker && spans?.open.length !== 0) send2({ kind: "spoilt" });
  try {
    return { answer: copyOf(answer), state: copyOf(ctx.state), spans, seconds, abort, hint, thrown };
  } catch (error) {
    return { error: `the agent's answer or state is ${messageOf(error)}. Shorten it.` };
  }
}

// src/trial/drivers/node-worker/sub-agents.ts
var import_node_http = __toESM(require_node_http(), 1);
import { subscribe as subscribe2 } from "node:diagnostics_channel";
import http2 from "node:http2";
import { syncBuiltinESMExports } from "node:module";
var REQUEST_KEYS = ['"tools"', '"model"', '"role"', '"parts"'];
var listeners = /* @__PURE__ */ new WeakMap();
function watchSubAgents() {
  globalThis.fetch = after(globalThis.fetch, (sent, [, options]) => {
    const listener = report2(currentCall.getStore(), options?.body);
    if (listener) sent.then((response) => relay(response.clone(), listener)).catch(() => listener(null));
  });
  watchWrites(import_node_http.ClientRequest.prototype);
  subscribe2("http.client.response.finish", (message) => {
    const { request, response } = message;
    if (listeners.has(request)) watchReads(response, request, response.headers["content-encoding"]);
  });
  http2.connect = after(http2.connect, (session) => {
    session.request = after(session.request, (stream) => {
      watchWrites(stream);
      watchReads(stream, stream);
    });
  });
  syncBuiltinESMExports();
}
function after(fn, see) {
  return new Proxy(fn, {
    apply(target, self, args) {
      const result = Reflect.apply(target, self, args);
      see(result, args, self);
      return result;
    }
  });
}
function watchWrites(stream) {
  const see = (_, [body], self) => {
    const listener = listeners.has(self) ? void 0 : report2(currentCall.getStore(), body);
    if (listener) listeners.set(self, listener);
  };
  stream.write = after(stream.write, see);
  stream.end = after(stream.end, see);
}
function watchReads(stream, request, encoding) {
  stream.push = after(stream.push, (_, [piece]) => listeners.get(request)?.(piece, encoding));
  stream.once("close", () => listeners.get(request)?.(null, encoding));
}
async function relay({ body }, listener) {
  for await (const piece of body ?? []) listener(piece);
  listener(null);
}
function report2(frame, body) {
  if (frame?.kind !== "tool") return void 0;
  const text = body instanceof Uint8Array ? Buffer.from(body.buffer, body.byteOffset, body.length) : body;
  if (!(typeof text === "string" || text instanceof Buffer)) return void 0;
  if (!REQUEST_KEYS.some((key) => text.includes(key))) return void 0;
  const request = tryParseJson(String(text));
  if (!isObject(request) || !(request.messages ?? request.input ?? request.contents)) return void 0;
  const { recording, id: parent } = frame;
  recording.emit({ kind: "asked", parent, request });
  const pieces = [];
  return (piece, encoding) => {
    if (piece !== null) pieces.push(Buffer.from(piece));
    else if (pieces.length > 0) {
      recording.emit({ kind: "answered", parent, body: Buffer.concat(pieces.splice(0)).toString("base64"), encoding });
    }
  };
}

// src/trial/drivers/node-worker/main.ts
var BATCHED_TURN_SECONDS = 0.01;
var agent;
var runs = 0;
var mayFollow = false;
function send(event) {
  if (event.kind === "spoilt") mayFollow = false;
  const line = Buffer.from(encodeLine(event));
  if (event.kind === "done" && line.length > LIMITS.traceBytes) {
    const error = `the agent's answer is larger than the limit of ${LIMITS.traceBytes / MEBIBYTE} MiB. Shorten it.`;
    send({ kind: "done", error });
    return;
  }
  try {
    for (let written = 0; written < line.length; ) written += (0, import_node_fs2.writeSync)(EVENT_FD, line, written);
  } catch {
    leave(1);
  }
}
function leave(code) {
  process.once("exit", () => killTree(process.pid));
  process.exit(code);
}
async function load(path) {
  try {
    const port = process.env[INSPECT_VARIABLE];
    if (port) (await import("node:inspector")).open(Number(port), "127.0.0.1", true);
    const exported = await import(pathToFileURL(path).href);
    const found = [exported.default, exported.default?.default].find((value) => typeof value === "function");
    if (found === void 0) {
      const message = "its default export is not a function. Write: export default async (input, ctx) => \u2026";
      return { abort: { kind: "throw", message } };
    }
    agent = found;
    return {};
  } catch (error) {
    console.error(error);
    return { abort: { kind: "throw", message: describeThrown(error) } };
  }
}
async function run(order, number) {
  mayFollow = !order.follows || mayFollow && markLog();
  if (!mayFollow) return { declined: true };
  const elapsed = stopwatch();
  const outcome = await runTurn(agent, order, number, send);
  if (outcome.abort?.kind === "timeout" || Recording.latest?.busy || elapsed() > BATCHED_TURN_SECONDS)
    mayFollow = false;
  return outcome;
}
function markLog() {
  try {
    return [1, 2].every((descriptor) => (0, import_node_fs2.writeSync)(descriptor, LOG_MARK) > 0);
  } catch {
    return false;
  }
}
async function obey(order) {
  if (order.kind === "load") return load(order.path);
  if (order.kind === "run") return run(order, runs++);
  await awaitQueuedWork(order.seconds);
  return {};
}
function crash(error, origin) {
  if (process.listenerCount("uncaughtException") > 1) return;
  console.error(error);
  currentRecording.getStore()?.examine(error);
  if (currentRecording.getStore()?.open === false) {
    send({ kind: "spoilt" });
    return;
  }
  const cause = origin === "unhandledRejection" ? "unhandled rejection" : "uncaught exception";
  send({ kind: "crash", message: `${cause}: ${describeThrown(error)}` });
  leave(1);
}
for (const stream of [process.stdout, process.stderr]) Reflect.get(stream, "_handle")?.setBlocking?.(true);
watchSubAgents();
watchModelRequests();
Error.stackTraceLimit += 20;
process.on("uncaughtException", crash);
send({ kind: "hello", version: PROTOCOL_VERSION });
var orders = createInterface(new Socket({ fd: ORDER_FD, writable: false }));
orders.on("close", () => leave(0)).on("error", () => leave(1));
var obeying = Promise.resolve();
orders.on("line", (line) => {
  obeying = obeying.then(async () => {
    const order = decode(line);
    if (order) send({ kind: "done", ...await obey(order) });
  });
});
