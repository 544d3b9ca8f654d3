import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJS = (cb, mod) => function __require() {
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
    var distance2 = function(a, b) {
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
    exports.distance = distance2;
    var closest = function(str, arr) {
      var min_distance = Infinity;
      var min_index = 0;
      for (var i = 0; i < arr.length; i++) {
        var dist = distance2(str, arr[i]);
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

// src/trial/drivers/node-worker/main.ts
import { writeSync } from "node:fs";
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
  testReportBytes: 128 * MEBIBYTE,
  /** A manifest or a lockfile of the user's project. */
  projectFileBytes: 128 * MEBIBYTE,
  runBytes: 400 * MEBIBYTE,
  /** What a `workflow_run` job takes from a pull request, zipped and unzipped. */
  relayZipBytes: 32 * MEBIBYTE,
  relayBytes: 128 * MEBIBYTE,
  /** For one search of one text, by a regular expression that the user wrote. */
  regexSeconds: 10,
  trials: 1e3,
  smallestAlpha: 1e-6,
  snapshotValues: 5e6,
  recordedCallValues: 2e5,
  logCharacters: 16e3,
  /** A stored trial keeps this much of a value that no check reads, and of one that a check may read. */
  storedTextCharacters: 4e3,
  storedEvidenceCharacters: 1e5,
  judgeCharacters: 4e5
};

// src/util/errors.ts
var UserError = class extends Error {
  name = "UserError";
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
var CharacterCodes;
(function(CharacterCodes2) {
  CharacterCodes2[CharacterCodes2["lineFeed"] = 10] = "lineFeed";
  CharacterCodes2[CharacterCodes2["carriageReturn"] = 13] = "carriageReturn";
  CharacterCodes2[CharacterCodes2["space"] = 32] = "space";
  CharacterCodes2[CharacterCodes2["_0"] = 48] = "_0";
  CharacterCodes2[CharacterCodes2["_1"] = 49] = "_1";
  CharacterCodes2[CharacterCodes2["_2"] = 50] = "_2";
  CharacterCodes2[CharacterCodes2["_3"] = 51] = "_3";
  CharacterCodes2[CharacterCodes2["_4"] = 52] = "_4";
  CharacterCodes2[CharacterCodes2["_5"] = 53] = "_5";
  CharacterCodes2[CharacterCodes2["_6"] = 54] = "_6";
  CharacterCodes2[CharacterCodes2["_7"] = 55] = "_7";
  CharacterCodes2[CharacterCodes2["_8"] = 56] = "_8";
  CharacterCodes2[CharacterCodes2["_9"] = 57] = "_9";
  CharacterCodes2[CharacterCodes2["a"] = 97] = "a";
  CharacterCodes2[CharacterCodes2["b"] = 98] = "b";
  CharacterCodes2[CharacterCodes2["c"] = 99] = "c";
  CharacterCodes2[CharacterCodes2["d"] = 100] = "d";
  CharacterCodes2[CharacterCodes2["e"] = 101] = "e";
  CharacterCodes2[CharacterCodes2["f"] = 102] = "f";
  CharacterCodes2[CharacterCodes2["g"] = 103] = "g";
  CharacterCodes2[CharacterCodes2["h"] = 104] = "h";
  CharacterCodes2[CharacterCodes2["i"] = 105] = "i";
  CharacterCodes2[CharacterCodes2["j"] = 106] = "j";
  CharacterCodes2[CharacterCodes2["k"] = 107] = "k";
  CharacterCodes2[CharacterCodes2["l"] = 108] = "l";
  CharacterCodes2[CharacterCodes2["m"] = 109] = "m";
  CharacterCodes2[CharacterCodes2["n"] = 110] = "n";
  CharacterCodes2[CharacterCodes2["o"] = 111] = "o";
  CharacterCodes2[CharacterCodes2["p"] = 112] = "p";
  CharacterCodes2[CharacterCodes2["q"] = 113] = "q";
  CharacterCodes2[CharacterCodes2["r"] = 114] = "r";
  CharacterCodes2[CharacterCodes2["s"] = 115] = "s";
  CharacterCodes2[CharacterCodes2["t"] = 116] = "t";
  CharacterCodes2[CharacterCodes2["u"] = 117] = "u";
  CharacterCodes2[CharacterCodes2["v"] = 118] = "v";
  CharacterCodes2[CharacterCodes2["w"] = 119] = "w";
  CharacterCodes2[CharacterCodes2["x"] = 120] = "x";
  CharacterCodes2[CharacterCodes2["y"] = 121] = "y";
  CharacterCodes2[CharacterCodes2["z"] = 122] = "z";
  CharacterCodes2[CharacterCodes2["A"] = 65] = "A";
  CharacterCodes2[CharacterCodes2["B"] = 66] = "B";
  CharacterCodes2[CharacterCodes2["C"] = 67] = "C";
  CharacterCodes2[CharacterCodes2["D"] = 68] = "D";
  CharacterCodes2[CharacterCodes2["E"] = 69] = "E";
  CharacterCodes2[CharacterCodes2["F"] = 70] = "F";
  CharacterCodes2[CharacterCodes2["G"] = 71] = "G";
  CharacterCodes2[CharacterCodes2["H"] = 72] = "H";
  CharacterCodes2[CharacterCodes2["I"] = 73] = "I";
  CharacterCodes2[CharacterCodes2["J"] = 74] = "J";
  CharacterCodes2[CharacterCodes2["K"] = 75] = "K";
  CharacterCodes2[CharacterCodes2["L"] = 76] = "L";
  CharacterCodes2[CharacterCodes2["M"] = 77] = "M";
  CharacterCodes2[CharacterCodes2["N"] = 78] = "N";
  CharacterCodes2[CharacterCodes2["O"] = 79] = "O";
  CharacterCodes2[CharacterCodes2["P"] = 80] = "P";
  CharacterCodes2[CharacterCodes2["Q"] = 81] = "Q";
  CharacterCodes2[CharacterCodes2["R"] = 82] = "R";
  CharacterCodes2[CharacterCodes2["S"] = 83] = "S";
  CharacterCodes2[CharacterCodes2["T"] = 84] = "T";
  CharacterCodes2[CharacterCodes2["U"] = 85] = "U";
  CharacterCodes2[CharacterCodes2["V"] = 86] = "V";
  CharacterCodes2[CharacterCodes2["W"] = 87] = "W";
  CharacterCodes2[CharacterCodes2["X"] = 88] = "X";
  CharacterCodes2[CharacterCodes2["Y"] = 89] = "Y";
  CharacterCodes2[CharacterCodes2["Z"] = 90] = "Z";
  CharacterCodes2[CharacterCodes2["asterisk"] = 42] = "asterisk";
  CharacterCodes2[CharacterCodes2["backslash"] = 92] = "backslash";
  CharacterCodes2[CharacterCodes2["closeBrace"] = 125] = "closeBrace";
  CharacterCodes2[CharacterCodes2["closeBracket"] = 93] = "closeBracket";
  CharacterCodes2[CharacterCodes2["colon"] = 58] = "colon";
  CharacterCodes2[CharacterCodes2["comma"] = 44] = "comma";
  CharacterCodes2[CharacterCodes2["dot"] = 46] = "dot";
  CharacterCodes2[CharacterCodes2["doubleQuote"] = 34] = "doubleQuote";
  CharacterCodes2[CharacterCodes2["minus"] = 45] = "minus";
  CharacterCodes2[CharacterCodes2["openBrace"] = 123] = "openBrace";
  CharacterCodes2[CharacterCodes2["openBracket"] = 91] = "openBracket";
  CharacterCodes2[CharacterCodes2["plus"] = 43] = "plus";
  CharacterCodes2[CharacterCodes2["slash"] = 47] = "slash";
  CharacterCodes2[CharacterCodes2["formFeed"] = 12] = "formFeed";
  CharacterCodes2[CharacterCodes2["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));

// node_modules/jsonc-parser/lib/esm/impl/string-intern.js
var cachedSpaces = new Array(20).fill(0).map((_, index) => {
  return " ".repeat(index);
});
var maxCachedValues = 200;
var cachedBreakLinesWithSpaces = {
  " ": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + " ".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + " ".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + " ".repeat(index);
    })
  },
  "	": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + "	".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + "	".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + "	".repeat(index);
    })
  }
};

// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;
(function(ParseOptions2) {
  ParseOptions2.DEFAULT = {
    allowTrailingComma: false
  };
})(ParseOptions || (ParseOptions = {}));

// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;
(function(ScanError2) {
  ScanError2[ScanError2["None"] = 0] = "None";
  ScanError2[ScanError2["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
  ScanError2[ScanError2["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
  ScanError2[ScanError2["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
  ScanError2[ScanError2["InvalidUnicode"] = 4] = "InvalidUnicode";
  ScanError2[ScanError2["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
  ScanError2[ScanError2["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind2) {
  SyntaxKind2[SyntaxKind2["OpenBraceToken"] = 1] = "OpenBraceToken";
  SyntaxKind2[SyntaxKind2["CloseBraceToken"] = 2] = "CloseBraceToken";
  SyntaxKind2[SyntaxKind2["OpenBracketToken"] = 3] = "OpenBracketToken";
  SyntaxKind2[SyntaxKind2["CloseBracketToken"] = 4] = "CloseBracketToken";
  SyntaxKind2[SyntaxKind2["CommaToken"] = 5] = "CommaToken";
  SyntaxKind2[SyntaxKind2["ColonToken"] = 6] = "ColonToken";
  SyntaxKind2[SyntaxKind2["NullKeyword"] = 7] = "NullKeyword";
  SyntaxKind2[SyntaxKind2["TrueKeyword"] = 8] = "TrueKeyword";
  SyntaxKind2[SyntaxKind2["FalseKeyword"] = 9] = "FalseKeyword";
  SyntaxKind2[SyntaxKind2["StringLiteral"] = 10] = "StringLiteral";
  SyntaxKind2[SyntaxKind2["NumericLiteral"] = 11] = "NumericLiteral";
  SyntaxKind2[SyntaxKind2["LineCommentTrivia"] = 12] = "LineCommentTrivia";
  SyntaxKind2[SyntaxKind2["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
  SyntaxKind2[SyntaxKind2["LineBreakTrivia"] = 14] = "LineBreakTrivia";
  SyntaxKind2[SyntaxKind2["Trivia"] = 15] = "Trivia";
  SyntaxKind2[SyntaxKind2["Unknown"] = 16] = "Unknown";
  SyntaxKind2[SyntaxKind2["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
var ParseErrorCode;
(function(ParseErrorCode2) {
  ParseErrorCode2[ParseErrorCode2["InvalidSymbol"] = 1] = "InvalidSymbol";
  ParseErrorCode2[ParseErrorCode2["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
  ParseErrorCode2[ParseErrorCode2["PropertyNameExpected"] = 3] = "PropertyNameExpected";
  ParseErrorCode2[ParseErrorCode2["ValueExpected"] = 4] = "ValueExpected";
  ParseErrorCode2[ParseErrorCode2["ColonExpected"] = 5] = "ColonExpected";
  ParseErrorCode2[ParseErrorCode2["CommaExpected"] = 6] = "CommaExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBraceExpected"] = 7] = "CloseBraceExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"] = 8] = "CloseBracketExpected";
  ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"] = 9] = "EndOfFileExpected";
  ParseErrorCode2[ParseErrorCode2["InvalidCommentToken"] = 10] = "InvalidCommentToken";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
  ParseErrorCode2[ParseErrorCode2["InvalidUnicode"] = 14] = "InvalidUnicode";
  ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
  ParseErrorCode2[ParseErrorCode2["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));

// src/util/text.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);

// src/util/json.ts
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function own(record, key) {
  return record !== void 0 && Object.hasOwn(record, key) ? record[key] : void 0;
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
    return JSON.stringify(value, void 0, indent) ?? "null";
  } catch {
  }
  const mark = (_key, item) => typeof item === "bigint" ? `${BIG_MARK}${item}` : item;
  return (JSON.stringify(value, mark, indent) ?? "null").replace(MARKED_BIG, "$1");
}
function reviveBigInteger(_key, item) {
  return typeof item === "string" && item.startsWith(BIG_MARK) ? BigInt(item.slice(BIG_MARK.length)) : item;
}
function markBigIntegers(text, maxNesting) {
  if (text.length < SHORT_TEXT && !MANY_DIGITS.test(text) && countOpenings(text) <= maxNesting) return void 0;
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
var SPANS_VARIABLE = "TRAJECTORY_EVAL_OTEL";
function encodeLine(frame) {
  return `${stringifyJson(frame).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}
`;
}
function decode(line) {
  const frame = tryParseJson(line, LIMITS.nesting * 2);
  return isObject(frame) ? frame : void 0;
}

// src/trial/drivers/node-worker/recording.ts
import { AsyncLocalStorage } from "node:async_hooks";

// src/util/snapshot.ts
function toJson(value, maxValues = LIMITS.snapshotValues) {
  const ancestors = /* @__PURE__ */ new Set();
  let count = 0;
  function copy(read) {
    if (++count > maxValues) throw new UserError(`larger than the limit of ${maxValues} values`);
    try {
      const item = read();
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
      if (Array.isArray(plain)) return Array.from(plain, (item) => copy(() => item) ?? null);
      const fields = Object.keys(plain).map((key) => [key, copy(() => Reflect.get(plain, key))]);
      return Object.fromEntries(fields.filter(([, item]) => item !== void 0));
    } finally {
      ancestors.delete(object);
    }
  }
  return copy(() => value);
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

// src/util/time.ts
var { setTimeout: schedule, clearTimeout: cancel } = globalThis;
var now = performance.now.bind(performance);
var MAX_DELAY_MS = 2 ** 31 - 1;
var TIME_UP = /* @__PURE__ */ Symbol("time is up");
function within(seconds, promise) {
  return new Promise((resolve, reject) => {
    const timer = schedule(resolve, Math.min(Math.max(seconds, 0) * 1e3, MAX_DELAY_MS), TIME_UP);
    promise.then(resolve, reject).finally(() => cancel(timer));
  });
}
function stopwatch() {
  const started = now();
  return () => Math.round((now() - started) * 1e3) / 1e6;
}

// src/trial/drivers/node-worker/thrown.ts
import { inspect } from "node:util";
function describeThrown(thrown) {
  if (typeof thrown === "string") return thrown;
  if (thrown instanceof Error) return String(thrown.message || thrown.name);
  return inspect(thrown, { breakLength: Number.POSITIVE_INFINITY });
}

// src/trial/drivers/node-worker/recording.ts
var currentRecording = new AsyncLocalStorage();
var COMPILED_ASYNC = /^[^{]*(?:\{\s*return|=>)\s*(?:\(0, )?[\w.]*(?:__awaiter|__async)\b/;
var Recording = class {
  constructor(mocks, send2) {
    this.mocks = mocks;
    this.send = send2;
  }
  mocks;
  send;
  open = true;
  mocked = /* @__PURE__ */ new Map();
  count = 0;
  pending = 0;
  onIdle;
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
    if (this.open) this.send(event);
  }
  call(kind, name, args, fn, invoke) {
    const id = this.count++;
    this.emit({ kind: "start", id, call: { kind, name, args: snapshot(args) } });
    this.pending++;
    const elapsed = stopwatch();
    const end = (outcome) => {
      this.emit({ kind: "end", id, seconds: elapsed(), ...outcome });
      if (--this.pending === 0) this.onIdle?.();
    };
    const succeed = (result2) => {
      end({ result: snapshot(result2) });
      return result2;
    };
    const fail = (error) => {
      end({ error: describeThrown(error) });
      throw error;
    };
    const mock = this.nextMock(name);
    let result;
    try {
      result = mock ? playMock(mock, fn) : invoke();
    } catch (error) {
      fail(error);
    }
    if (!isThenable(result)) return succeed(result);
    const watched = Promise.resolve(result).then(succeed, fail);
    if (!(result instanceof Promise) || result.constructor === Promise) return watched;
    watched.catch(() => {
    });
    return result;
  }
  nextMock(name) {
    const mock = own(this.mocks, name);
    if (mock === void 0 || !("sequence" in mock)) return mock;
    const used = this.mocked.get(name) ?? 0;
    this.mocked.set(name, used + 1);
    return mock.sequence[used] ?? mock.sequence.at(-1);
  }
};
function playMock(mock, fn) {
  const isAsync = Reflect.get(fn, Symbol.toStringTag) === "AsyncFunction" || COMPILED_ASYNC.test(String(fn));
  if ("result" in mock) return isAsync ? Promise.resolve(structuredClone(mock.result)) : structuredClone(mock.result);
  if (isAsync) return Promise.reject(new Error(mock.error));
  throw new Error(mock.error);
}
function isThenable(value) {
  return typeof value === "object" && value !== null && "then" in value && typeof value.then === "function";
}
function snapshot(value) {
  try {
    return toJson(value, LIMITS.recordedCallValues);
  } catch {
    return void 0;
  }
}

// src/trial/drivers/node-worker/recorder.ts
var originals = /* @__PURE__ */ new WeakMap();
function createRecorder(recording) {
  const single = (kind) => (name, fn, { params } = {}) => {
    if (typeof name !== "string" || typeof fn !== "function") {
      throw new TypeError(`ctx.${kind} takes a name and a function: ctx.${kind}("name", fn)`);
    }
    recording.emit({ kind: "recording" });
    const argsOf = (args) => !params && fn.length === 1 && isPlainObject(args[0]) ? args[0] : nameArguments(args, params);
    return wrapFunction(recording, { kind, name, argsOf }, fn);
  };
  return {
    tool: single("tool"),
    model: single("model"),
    wrap(service, options = {}) {
      recording.emit({ kind: "recording" });
      return wrapService(recording, originalOf(service), options);
    }
  };
}
function wrapFunction(home, shape, wrapped, owner) {
  const fn = originalOf(wrapped);
  const wrapper = new Proxy(fn, {
    apply(_fn, self, args) {
      const recording = home.open ? home : currentRecording.getStore() ?? home;
      const invoke = () => Reflect.apply(fn, owner ?? self, args);
      return recording.call(shape.kind, shape.name, shape.argsOf(args), fn, invoke);
    }
  });
  originals.set(wrapper, owner ? fn.bind(owner) : fn);
  return wrapper;
}
function wrapService(recording, service, options) {
  const { prefix = "", only, params } = options;
  if (holdsOnlyObjects(service)) {
    throw new TypeError(
      "ctx.wrap records an object's methods, and this one only holds other objects. Wrap each of those, wrap each tool's function with ctx.tool, or wrap nothing and return the framework's result."
    );
  }
  const models = Array.isArray(options.models) ? Object.fromEntries(options.models.map((method) => [method, prefix + method])) : { ...options.models };
  for (const method of [...only ?? [], ...Object.keys(models)]) {
    if (typeof Reflect.get(service, method) !== "function") {
      throw new TypeError(`ctx.wrap: the object has no method "${method}". Check "only" and "models".`);
    }
  }
  function wrapMethod(key, method) {
    if (typeof key === "symbol" || key in Object.prototype) return method.bind(service);
    const model = own(models, key);
    if (model === void 0 && only && !only.includes(key)) return method.bind(service);
    const argsOf = (args) => nameArguments(args, own(params, key) ?? own(params, prefix + key));
    const kind = model === void 0 ? "tool" : "model";
    return wrapFunction(recording, { kind, name: model ?? prefix + key, argsOf }, method, service);
  }
  const wrappers = /* @__PURE__ */ new Map();
  const target = Object.isFrozen(service) ? Object.setPrototypeOf({ ...service }, Object.getPrototypeOf(service)) : service;
  const proxy = new Proxy(target, {
    get(_target, key) {
      const method = Reflect.get(service, key);
      if (typeof method !== "function" || key === "constructor") return method;
      if (wrappers.get(key)?.method !== method) {
        wrappers.set(key, { method, wrapper: wrapMethod(key, method) });
      }
      return wrappers.get(key)?.wrapper;
    },
    set: (_target, key, value) => Reflect.set(service, key, value)
  });
  originals.set(proxy, service);
  return proxy;
}
function holdsOnlyObjects(service) {
  const members = isPlainObject(service) || Array.isArray(service) ? Object.getOwnPropertyDescriptors(service) : {};
  const held = Object.values(members).filter(({ enumerable }) => enumerable);
  return held.length > 0 && held.every(({ value }) => typeof value === "object" && value !== null);
}
function nameArguments(args, params) {
  if (params) return Object.fromEntries(params.map((name, position) => [name, args[position]]));
  const given = args.slice(0, args.findLastIndex((arg) => arg !== void 0) + 1);
  if (given.length === 0) return {};
  return given.length === 1 && isPlainObject(given[0]) ? given[0] : given;
}
function isPlainObject(value) {
  return typeof value === "object" && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}
function originalOf(value) {
  return originals.get(value) ?? value;
}

// src/trial/drivers/node-worker/spans.ts
var API = /* @__PURE__ */ Symbol.for("opentelemetry.js.api.1");
var AI_ATTRIBUTE = /^(gen_ai|ai|llm|openinference|traceloop)\./;
var FLUSH_SECONDS = 10;
var SpanTracker = class {
  fixtures = /* @__PURE__ */ new WeakMap();
  started = [];
  late = [];
  following = false;
  onEnd;
  begin(recording, fixture) {
    this.fixtures.set(recording, fixture);
    const provider = globalProvider();
    if (this.following || provider === void 0) return;
    this.following = true;
    const tracers = Object.getPrototypeOf(provider.getTracer("trajectory-eval"));
    const { startSpan } = tracers;
    const add = (span) => this.add(span);
    tracers.startSpan = function(...args) {
      return add(startSpan.apply(this, args));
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
    const flushed = Promise.resolve(globalProvider()?.forceFlush?.());
    await within(flushSeconds, flushed).catch(console.error);
    return this.following ? { open, ended, late: this.late.splice(0) } : void 0;
  }
  add(span) {
    if (!span.isRecording()) return span;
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
function isCall(span) {
  return Object.keys(span.attributes ?? {}).some((key) => AI_ATTRIBUTE.test(key));
}
function isOpenCall(span) {
  return span.isRecording() && isCall(span);
}

// src/trial/drivers/node-worker/run-turn.ts
var GRACE_SECONDS = 1;
var LAST_FLUSH_SECONDS = 0.3;
var { setImmediate: defer } = globalThis;
var tracker = process.env[SPANS_VARIABLE] ? new SpanTracker() : void 0;
async function runTurn(agent2, request, secondsLeft, send2) {
  const recording = new Recording(request.mocks, send2);
  tracker?.begin(recording, request.fixture);
  const timeUp = new AbortController();
  const ctx = { ...request, ...createRecorder(recording), signal: timeUp.signal };
  const elapsed = stopwatch();
  let answer;
  let abort;
  try {
    answer = await within(
      secondsLeft,
      currentRecording.run(recording, async () => agent2(request.input, ctx))
    );
  } catch (error) {
    console.error(error);
    abort = { kind: "throw", message: describeThrown(error) };
  }
  const seconds = elapsed();
  if (answer === TIME_UP || seconds > secondsLeft) {
    recording.open = false;
    currentRecording.run(recording, () => timeUp.abort(new DOMException("The trial timed out", "TimeoutError")));
    return { spans: await tracker?.finish(LAST_FLUSH_SECONDS), seconds, abort: { kind: "timeout", message: "" } };
  }
  const graceEnds = Math.min(seconds + GRACE_SECONDS, secondsLeft);
  await new Promise(defer);
  while (recording.busy && elapsed() < graceEnds) {
    await within(graceEnds - elapsed(), recording.idle());
    await new Promise(defer);
  }
  await tracker?.settle(graceEnds - elapsed());
  recording.open = false;
  const spans = await tracker?.finish();
  if (tracker && spans?.open.length !== 0) send2({ kind: "spoilt" });
  try {
    return { answer: toJson(answer), state: toJson(ctx.state), spans, seconds, abort };
  } catch (error) {
    return { error: `the agent's answer or state is ${messageOf(error)}. Shorten it.` };
  }
}

// src/trial/drivers/node-worker/main.ts
var agent;
function send(event) {
  const line = Buffer.from(encodeLine(event));
  if (event.kind === "done" && line.length > LIMITS.traceBytes) {
    const error = `the agent's answer is larger than the limit of ${LIMITS.traceBytes / MEBIBYTE} MiB. Shorten it.`;
    send({ kind: "done", error });
    return;
  }
  try {
    for (let written = 0; written < line.length; ) written += writeSync(EVENT_FD, line, written);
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
function crash(error, origin) {
  if (process.listenerCount("uncaughtException") > 1) return;
  console.error(error);
  if (currentRecording.getStore()?.open === false) {
    send({ kind: "spoilt" });
    return;
  }
  const cause = origin === "unhandledRejection" ? "unhandled rejection" : "uncaught exception";
  send({ kind: "crash", message: `${cause}: ${describeThrown(error)}` });
  leave(1);
}
for (const stream of [process.stdout, process.stderr]) Reflect.get(stream, "_handle")?.setBlocking?.(true);
process.on("uncaughtException", crash);
send({ kind: "hello", version: PROTOCOL_VERSION });
var orders = createInterface(new Socket({ fd: ORDER_FD, writable: false }));
orders.on("close", () => leave(0)).on("error", () => leave(1));
orders.on("line", async (line) => {
  const order = decode(line);
  if (order === void 0) return;
  const outcome = order.kind === "load" ? load(order.path) : runTurn(agent, order.request, order.secondsLeft, send);
  send({ kind: "done", ...await outcome });
});
