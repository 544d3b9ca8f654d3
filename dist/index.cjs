"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// scripts/bundled/private-globals.mjs
var privateGlobals;
var init_private_globals = __esm({
  "scripts/bundled/private-globals.mjs"() {
    "use strict";
    privateGlobals = Object.create(global, {
      __zod_globalConfig: { writable: true },
      __zod_globalRegistry: { writable: true }
    });
  }
});

// node_modules/fastest-levenshtein/mod.js
var require_mod = __commonJS({
  "node_modules/fastest-levenshtein/mod.js"(exports2) {
    "use strict";
    init_private_globals();
    exports2.__esModule = true;
    exports2.distance = exports2.closest = void 0;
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
    exports2.distance = distance3;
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
    exports2.closest = closest;
  }
});

// scripts/bundled/no-agentevals.mjs
var no_agentevals_exports = {};
__export(no_agentevals_exports, {
  createTrajectoryMatchEvaluator: () => createTrajectoryMatchEvaluator
});
function createTrajectoryMatchEvaluator() {
  throw new Error("The library does not include agentevals.");
}
var init_no_agentevals = __esm({
  "scripts/bundled/no-agentevals.mjs"() {
    "use strict";
    init_private_globals();
  }
});

// src/index.ts
var index_exports = {};
__export(index_exports, {
  assertTrajectory: () => assertTrajectory,
  readTrajectory: () => readTrajectory
});
module.exports = __toCommonJS(index_exports);
init_private_globals();

// src/library/assert.ts
init_private_globals();

// src/checks/past.ts
init_private_globals();

// src/model/trajectory.ts
init_private_globals();

// src/util/lists.ts
init_private_globals();
function sumOf(items, amountOf) {
  return items.reduce((total, item) => total + amountOf(item), 0);
}
function groupBy(items, keyOf5) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf5(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
function compareText(a, b) {
  return a < b ? -1 : Number(a > b);
}

// src/util/text.ts
init_private_globals();
var import_fastest_levenshtein = __toESM(require_mod(), 1);
function clip(text2, max) {
  return text2.length <= max ? text2 : `${text2.slice(0, max).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
var HIDDEN_CHARACTER = /[\u00a0\u00ad\u2000-\u200b\u200e\u200f\u202f\u2060\ufeff]/;
function codePointOf(character) {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}
function plural(count2, singular, many = `${singular}s`) {
  return `${count2} ${count2 === 1 ? singular : many}`;
}
function nearest(word, candidates, maxEdits = Math.max(2, word.length / 3)) {
  const fold = (text2) => text2.slice(0, 200).toLowerCase().replace(/[_-]/g, "");
  let best;
  let bestDistance = maxEdits + 0.5;
  for (const candidate of candidates) {
    const edits = (0, import_fastest_levenshtein.distance)(fold(word), fold(candidate));
    if (edits < bestDistance) [best, bestDistance] = [candidate, edits];
  }
  return best;
}
function nameMatches(pattern2, name) {
  if (pattern2 === name) return true;
  const text2 = name.normalize("NFC");
  const [first = "", ...rest] = pattern2.normalize("NFC").split("*");
  const last = rest.pop();
  if (last === void 0) return first === text2;
  if (!text2.startsWith(first)) return false;
  let position = first.length;
  for (const piece of rest) {
    position = text2.indexOf(piece, position);
    if (position === -1) return false;
    position += piece.length;
  }
  return text2.length - last.length >= position && text2.endsWith(last);
}

// src/model/trajectory.ts
function isCall(step2) {
  return step2.kind !== "message";
}
function isToolCall(step2) {
  return step2.kind === "tool";
}
function outcomeOf({ outcome: outcome2, error: error3 }) {
  return outcome2 ?? (error3 === void 0 ? "ok" : "failed");
}
function succeeded(call2) {
  return outcomeOf(call2) === "ok";
}
function mayHaveRun(call2) {
  return ["ok", "unknown"].includes(outcomeOf(call2));
}
function isCounted(call2) {
  return !call2.onlyInTraffic && !(call2.kind === "tool" && call2.inner);
}
function namesOf(call2) {
  if (call2.kind === "model") return [call2.name];
  return [call2.name, ...call2.namespace ? [`${call2.namespace}.${call2.name}`] : [], ...call2.otherNames ?? []];
}
function isNamed(call2, pattern2) {
  return namesOf(call2).some((name) => nameMatches(pattern2, name));
}
function precedes(earlier, later) {
  return earlier.end < later.start;
}
function groupOverlapping(calls2) {
  const groups = [];
  let end = Number.NEGATIVE_INFINITY;
  for (const call2 of calls2) {
    if (call2.start > end) groups.push([]);
    groups.at(-1)?.push(call2);
    end = Math.max(end, call2.end);
  }
  return groups;
}
function sumUsage(usages) {
  const known = usages.filter((usage2) => usage2 !== void 0);
  if (known.length === 0) return void 0;
  const total = { totalTokens: 0 };
  for (const key of ["inputTokens", "outputTokens", "totalTokens"]) {
    if (known.every((usage2) => usage2[key] !== void 0)) {
      total[key] = sumOf(known, (usage2) => usage2[key] ?? 0);
    }
  }
  return total;
}

// src/trace/fields.ts
init_private_globals();

// src/util/errors.ts
init_private_globals();
var UserError = class extends Error {
  name = "UserError";
};
function messageOf(error3) {
  return error3 instanceof Error ? error3.message : String(error3);
}
function codeOf(error3) {
  return typeof error3 === "object" && error3 !== null && "code" in error3 ? error3.code : void 0;
}

// src/util/json.ts
init_private_globals();

// src/util/json-fault.ts
init_private_globals();

// node_modules/jsonc-parser/lib/esm/main.js
init_private_globals();

// node_modules/jsonc-parser/lib/esm/impl/format.js
init_private_globals();

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
init_private_globals();
function createScanner(text2, ignoreTrivia = false) {
  const len = text2.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count2, exact) {
    let digits = 0;
    let value2 = 0;
    while (digits < count2 || !exact) {
      let ch = text2.charCodeAt(pos);
      if (ch >= 48 && ch <= 57) {
        value2 = value2 * 16 + ch - 48;
      } else if (ch >= 65 && ch <= 70) {
        value2 = value2 * 16 + ch - 65 + 10;
      } else if (ch >= 97 && ch <= 102) {
        value2 = value2 * 16 + ch - 97 + 10;
      } else {
        break;
      }
      pos++;
      digits++;
    }
    if (digits < count2) {
      value2 = -1;
    }
    return value2;
  }
  function setPosition(newPosition) {
    pos = newPosition;
    value = "";
    tokenOffset = 0;
    token = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start = pos;
    if (text2.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text2.length && text2.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
        while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text2.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text2.length && (text2.charCodeAt(pos) === 69 || text2.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text2.length && text2.charCodeAt(pos) === 43 || text2.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
        while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text2.substring(start, end);
  }
  function scanString() {
    let result2 = "", start = pos;
    while (true) {
      if (pos >= len) {
        result2 += text2.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text2.charCodeAt(pos);
      if (ch === 34) {
        result2 += text2.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result2 += text2.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text2.charCodeAt(pos++);
        switch (ch2) {
          case 34:
            result2 += '"';
            break;
          case 92:
            result2 += "\\";
            break;
          case 47:
            result2 += "/";
            break;
          case 98:
            result2 += "\b";
            break;
          case 102:
            result2 += "\f";
            break;
          case 110:
            result2 += "\n";
            break;
          case 114:
            result2 += "\r";
            break;
          case 116:
            result2 += "	";
            break;
          case 117:
            const ch3 = scanHexDigits(4, true);
            if (ch3 >= 0) {
              result2 += String.fromCharCode(ch3);
            } else {
              scanError = 4;
            }
            break;
          default:
            scanError = 5;
        }
        start = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result2 += text2.substring(start, pos);
          scanError = 2;
          break;
        } else {
          scanError = 6;
        }
      }
      pos++;
    }
    return result2;
  }
  function scanNext() {
    value = "";
    scanError = 0;
    tokenOffset = pos;
    lineStartOffset = lineNumber;
    prevTokenLineStartOffset = tokenLineStartOffset;
    if (pos >= len) {
      tokenOffset = len;
      return token = 17;
    }
    let code = text2.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value += String.fromCharCode(code);
        code = text2.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token = 15;
    }
    if (isLineBreak(code)) {
      pos++;
      value += String.fromCharCode(code);
      if (code === 13 && text2.charCodeAt(pos) === 10) {
        pos++;
        value += "\n";
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token = 14;
    }
    switch (code) {
      // tokens: []{}:,
      case 123:
        pos++;
        return token = 1;
      case 125:
        pos++;
        return token = 2;
      case 91:
        pos++;
        return token = 3;
      case 93:
        pos++;
        return token = 4;
      case 58:
        pos++;
        return token = 6;
      case 44:
        pos++;
        return token = 5;
      // strings
      case 34:
        pos++;
        value = scanString();
        return token = 10;
      // comments
      case 47:
        const start = pos - 1;
        if (text2.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text2.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text2.substring(start, pos);
          return token = 12;
        }
        if (text2.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text2.charCodeAt(pos);
            if (ch === 42 && text2.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text2.charCodeAt(pos) === 10) {
                pos++;
              }
              lineNumber++;
              tokenLineStartOffset = pos;
            }
          }
          if (!commentClosed) {
            pos++;
            scanError = 1;
          }
          value = text2.substring(start, pos);
          return token = 13;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text2.charCodeAt(pos))) {
          return token = 16;
        }
      // found a minus, followed by a number so
      // we fall through to proceed with scanning
      // numbers
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        value += scanNumber();
        return token = 11;
      // literals and unknown symbols
      default:
        while (pos < len && isUnknownContentCharacter(code)) {
          pos++;
          code = text2.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text2.substring(tokenOffset, pos);
          switch (value) {
            case "true":
              return token = 8;
            case "false":
              return token = 9;
            case "null":
              return token = 7;
          }
          return token = 16;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
    }
  }
  function isUnknownContentCharacter(code) {
    if (isWhiteSpace(code) || isLineBreak(code)) {
      return false;
    }
    switch (code) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  function scanNextNonTrivia() {
    let result2;
    do {
      result2 = scanNext();
    } while (result2 >= 12 && result2 <= 15);
    return result2;
  }
  return {
    setPosition,
    getPosition: () => pos,
    scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
    getToken: () => token,
    getTokenValue: () => value,
    getTokenOffset: () => tokenOffset,
    getTokenLength: () => pos - tokenOffset,
    getTokenStartLine: () => lineStartOffset,
    getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
    getTokenError: () => scanError
  };
}
function isWhiteSpace(ch) {
  return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
  return ch === 10 || ch === 13;
}
function isDigit(ch) {
  return ch >= 48 && ch <= 57;
}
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
init_private_globals();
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

// node_modules/jsonc-parser/lib/esm/impl/edit.js
init_private_globals();

// node_modules/jsonc-parser/lib/esm/impl/parser.js
init_private_globals();
var ParseOptions;
(function(ParseOptions2) {
  ParseOptions2.DEFAULT = {
    allowTrailingComma: false
  };
})(ParseOptions || (ParseOptions = {}));
function visit(text2, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text2, false);
  const _jsonPath = [];
  let suppressedCallbacks = 0;
  function toNoArgVisit(visitFunction) {
    return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisit(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisitWithPath(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
  }
  function toBeginVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks++;
      } else {
        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
        if (cbReturn === false) {
          suppressedCallbacks = 1;
        }
      }
    } : () => true;
  }
  function toEndVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks--;
      }
      if (suppressedCallbacks === 0) {
        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
      }
    } : () => true;
  }
  const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
  const disallowComments = options && options.disallowComments;
  const allowTrailingComma = options && options.allowTrailingComma;
  function scanNext() {
    while (true) {
      const token = _scanner.scan();
      switch (_scanner.getTokenError()) {
        case 4:
          handleError(
            14
            /* ParseErrorCode.InvalidUnicode */
          );
          break;
        case 5:
          handleError(
            15
            /* ParseErrorCode.InvalidEscapeCharacter */
          );
          break;
        case 3:
          handleError(
            13
            /* ParseErrorCode.UnexpectedEndOfNumber */
          );
          break;
        case 1:
          if (!disallowComments) {
            handleError(
              11
              /* ParseErrorCode.UnexpectedEndOfComment */
            );
          }
          break;
        case 2:
          handleError(
            12
            /* ParseErrorCode.UnexpectedEndOfString */
          );
          break;
        case 6:
          handleError(
            16
            /* ParseErrorCode.InvalidCharacter */
          );
          break;
      }
      switch (token) {
        case 12:
        case 13:
          if (disallowComments) {
            handleError(
              10
              /* ParseErrorCode.InvalidCommentToken */
            );
          } else {
            onComment();
          }
          break;
        case 16:
          handleError(
            1
            /* ParseErrorCode.InvalidSymbol */
          );
          break;
        case 15:
        case 14:
          break;
        default:
          return token;
      }
    }
  }
  function handleError(error3, skipUntilAfter = [], skipUntil = []) {
    onError(error3);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token = _scanner.getToken();
      while (token !== 17) {
        if (skipUntilAfter.indexOf(token) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token) !== -1) {
          break;
        }
        token = scanNext();
      }
    }
  }
  function parseString(isValue) {
    const value = _scanner.getTokenValue();
    if (isValue) {
      onLiteralValue(value);
    } else {
      onObjectProperty(value);
      _jsonPath.push(value);
    }
    scanNext();
    return true;
  }
  function parseLiteral() {
    switch (_scanner.getToken()) {
      case 11:
        const tokenValue = _scanner.getTokenValue();
        let value = Number(tokenValue);
        if (isNaN(value)) {
          handleError(
            2
            /* ParseErrorCode.InvalidNumberFormat */
          );
          value = 0;
        }
        onLiteralValue(value);
        break;
      case 7:
        onLiteralValue(null);
        break;
      case 8:
        onLiteralValue(true);
        break;
      case 9:
        onLiteralValue(false);
        break;
      default:
        return false;
    }
    scanNext();
    return true;
  }
  function parseProperty() {
    if (_scanner.getToken() !== 10) {
      handleError(3, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
      return false;
    }
    parseString(false);
    if (_scanner.getToken() === 6) {
      onSeparator(":");
      scanNext();
      if (!parseValue()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
    } else {
      handleError(5, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
    }
    _jsonPath.pop();
    return true;
  }
  function parseObject() {
    onObjectBegin();
    scanNext();
    let needsComma = false;
    while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 2 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (!parseProperty()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onObjectEnd();
    if (_scanner.getToken() !== 2) {
      handleError(7, [
        2
        /* SyntaxKind.CloseBraceToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseArray() {
    onArrayBegin();
    scanNext();
    let isFirstElement = true;
    let needsComma = false;
    while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 4 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (isFirstElement) {
        _jsonPath.push(0);
        isFirstElement = false;
      } else {
        _jsonPath[_jsonPath.length - 1]++;
      }
      if (!parseValue()) {
        handleError(4, [], [
          4,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onArrayEnd();
    if (!isFirstElement) {
      _jsonPath.pop();
    }
    if (_scanner.getToken() !== 4) {
      handleError(8, [
        4
        /* SyntaxKind.CloseBracketToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseValue() {
    switch (_scanner.getToken()) {
      case 3:
        return parseArray();
      case 1:
        return parseObject();
      case 10:
        return parseString(true);
      default:
        return parseLiteral();
    }
  }
  scanNext();
  if (_scanner.getToken() === 17) {
    if (options.allowEmptyContent) {
      return true;
    }
    handleError(4, [], []);
    return false;
  }
  if (!parseValue()) {
    handleError(4, [], []);
    return false;
  }
  if (_scanner.getToken() !== 17) {
    handleError(9, [], []);
  }
  return true;
}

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
var visit2 = visit;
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
function printParseErrorCode(code) {
  switch (code) {
    case 1:
      return "InvalidSymbol";
    case 2:
      return "InvalidNumberFormat";
    case 3:
      return "PropertyNameExpected";
    case 4:
      return "ValueExpected";
    case 5:
      return "ColonExpected";
    case 6:
      return "CommaExpected";
    case 7:
      return "CloseBraceExpected";
    case 8:
      return "CloseBracketExpected";
    case 9:
      return "EndOfFileExpected";
    case 10:
      return "InvalidCommentToken";
    case 11:
      return "UnexpectedEndOfComment";
    case 12:
      return "UnexpectedEndOfString";
    case 13:
      return "UnexpectedEndOfNumber";
    case 14:
      return "InvalidUnicode";
    case 15:
      return "InvalidEscapeCharacter";
    case 16:
      return "InvalidCharacter";
  }
  return "<unknown ParseErrorCode>";
}

// src/util/json-fault.ts
var STRING_ERROR = /^(?:UnexpectedEndOfString|InvalidUnicode|Invalid(?:Escape)?Character)$/;
var ESCAPE_OR_FAULT = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})|(\\|[^ -\uffff])/g;
var CAUSES = [
  [/^```/, "remove the Markdown fence"],
  [/^(?:\/[/*]|#)/, "remove the comment"],
  [/^(?:NaN|-?Infinity)\b/, "JSON has no NaN or Infinity, so write null"],
  [/^(?:'|True\b|False\b|None\b)/, "this is how Python or JavaScript prints a value, so write it as JSON"],
  [/^[“”]/, "use straight quotes"],
  [/^[\u00a0\u3000\u200b\ufeff]/, "remove the no-break or invisible space"],
  [/^\\/, "write a backslash as \\\\"]
];
function describeJsonFault(text2) {
  const at2 = endOfJson(text2);
  const before2 = text2.slice(0, at2);
  if (!/[^\t-\r ]/.test(text2.slice(at2))) {
    return before2.trim() === "" ? "it is empty" : "it ends early: check that it was written whole";
  }
  const lines = before2.split(/\r\n?|\n/);
  const rest = text2.slice(at2, at2 + 80);
  const cause = /^[\]}]/.test(rest) && before2.trimEnd().endsWith(",") ? "remove the comma after the last item" : CAUSES.find(([start]) => start.test(rest))?.[1];
  const found = clip(rest.split(/[\r\n]/)[0] ?? "", 40) || "line break";
  return `line ${lines.length}, column ${(lines.at(-1) ?? "").length + 1}: ${cause ?? `unexpected ${found}`}`;
}
function endOfJson(text2) {
  let at2 = text2.length;
  const stop = new Error();
  const onError = (code, offset, length) => {
    at2 = offset + soundPart(text2.slice(offset, offset + length), printParseErrorCode(code));
    throw stop;
  };
  try {
    visit2(text2, { onError }, { disallowComments: true });
  } catch (error3) {
    if (error3 !== stop) throw error3;
  }
  return at2;
}
function soundPart(token, error3) {
  if (error3 === "InvalidSymbol") return /^(?:true|false|null)/.exec(token)?.[0].length ?? 0;
  if (!STRING_ERROR.test(error3)) return 0;
  for (const match of token.matchAll(ESCAPE_OR_FAULT)) if (match[1]) return match.index;
  return token.length;
}

// src/util/limits.ts
init_private_globals();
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

// src/util/json.ts
var JsonSyntaxError = class extends UserError {
};
var JsonTooLong = class extends UserError {
};
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function own(record2, key) {
  return record2 !== void 0 && Object.hasOwn(record2, key) ? record2[key] : void 0;
}
var BIG_MARK = `bigint-${Math.random().toString(36).slice(2)}:`;
var MARKED_BIG = new RegExp(`"${BIG_MARK}(-?\\d+)"`, "g");
var TOKEN = /["[\]{}]|-?\d[\d.eE+-]*/g;
var MANY_DIGITS = /\d{16}/;
var SHORT_TEXT = 8192;
var LONG_INTEGER = /^-?[1-9]\d{15,99}$/;
function parseJson(text2, maxNesting = LIMITS.nesting) {
  const value = tryParseJson(text2, maxNesting);
  if (value === void 0) throw new JsonSyntaxError(`not valid JSON (${describeJsonFault(text2)})`);
  return value;
}
function tryParseJson(text2, maxNesting = LIMITS.nesting) {
  const marked = markBigIntegers(text2, maxNesting);
  try {
    const value = JSON.parse(text2);
    return marked === void 0 ? value : JSON.parse(marked, reviveBigInteger);
  } catch {
    return void 0;
  }
}
function stringifyJson(value, indent) {
  try {
    return stringifyWhole(value, indent);
  } catch (error3) {
    if (!isTooLong(error3)) throw error3;
    throw new JsonTooLong("There is more data than Node can write as one text. Run fewer fixtures or trials at once.");
  }
}
function isTooLong(error3) {
  return error3 instanceof RangeError && error3.message === "Invalid string length";
}
function stringifyWhole(value, indent) {
  try {
    return JSON.stringify(value, void 0, indent) ?? "null";
  } catch (error3) {
    if (isTooLong(error3)) throw error3;
  }
  const mark = (_key, item) => typeof item === "bigint" ? `${BIG_MARK}${item}` : item;
  return (JSON.stringify(value, mark, indent) ?? "null").replace(MARKED_BIG, "$1");
}
var NOT_PLAIN = /[^ !#-[\]-~]/;
function canonicalJson(value) {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
  if (isObject(value)) {
    const fields = Object.keys(value).map((key) => `${canonicalJson(key)}:${canonicalJson(value[key])}`);
    return `{${fields.sort().join(",")}}`;
  }
  if (typeof value === "string") return NOT_PLAIN.test(value) ? JSON.stringify(value.normalize("NFC")) : `"${value}"`;
  return Number.isInteger(value) && !Number.isSafeInteger(value) ? String(BigInt(value)) : String(value);
}
function reviveBigInteger(_key, item) {
  return typeof item === "string" && item.startsWith(BIG_MARK) ? BigInt(item.slice(BIG_MARK.length)) : item;
}
function markBigIntegers(text2, maxNesting) {
  const isShallow = text2.length <= maxNesting || text2.length < SHORT_TEXT && countOpenings(text2) <= maxNesting;
  if (isShallow && !MANY_DIGITS.test(text2)) return void 0;
  let marked = "";
  let copied = 0;
  let depth = 0;
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text2); match; match = TOKEN.exec(text2)) {
    const [token] = match;
    if (token === '"') TOKEN.lastIndex = endOfString(text2, match.index);
    else if (token === "]" || token === "}") depth--;
    else if (token === "[" || token === "{") {
      if (++depth > maxNesting) throw new UserError(`nested deeper than the limit of ${maxNesting} levels`);
    } else if (LONG_INTEGER.test(token) && !Number.isSafeInteger(Number(token))) {
      marked += `${text2.slice(copied, match.index)}"${BIG_MARK}${token}"`;
      copied = TOKEN.lastIndex;
    }
  }
  return copied === 0 ? void 0 : marked + text2.slice(copied);
}
function countOpenings(text2) {
  let count2 = 0;
  for (const sign of "[{") for (let at2 = text2.indexOf(sign); at2 !== -1; at2 = text2.indexOf(sign, at2 + 1)) count2++;
  return count2;
}
function endOfString(text2, opening) {
  for (let quote2 = text2.indexOf('"', opening + 1); quote2 !== -1; quote2 = text2.indexOf('"', quote2 + 1)) {
    let backslashes = 0;
    while (text2[quote2 - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote2 + 1;
  }
  return text2.length;
}

// src/util/memo.ts
init_private_globals();
function memo(cache, key, make) {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key);
}

// src/trace/fields.ts
function at(value, ...path) {
  let inner = value;
  for (let step2 = 0; step2 < path.length; step2++) inner = isObject(inner) ? own(inner, path[step2]) : void 0;
  return inner;
}
function asText(value) {
  return typeof value === "string" ? value : void 0;
}
function asList(value) {
  return Array.isArray(value) ? value : [];
}
function asObjects(value) {
  return Array.isArray(value) && value.every(isObject) ? value : void 0;
}
function toText(value) {
  return typeof value === "string" ? value : stringifyJson(value);
}
function contentText(content) {
  if (!Array.isArray(content)) return asText(content) ?? "";
  const said2 = content.filter((part) => at(part, "type") !== "reasoning");
  return said2.flatMap((part) => asText(part) ?? asText(at(part, "text")) ?? []).join("\n");
}
function resultValue(content) {
  const onlyText = asObjects(content)?.every((part) => part.type === "text" && typeof part.text === "string");
  return onlyText && asList(content).length > 0 ? contentText(content) : content;
}
function readArguments(value) {
  if (value === void 0 || value === null) return {};
  if (typeof value !== "string") return { args: value };
  if (value.trim() === "") return { args: {} };
  const args = tryParseJson(value);
  return args === void 0 ? { rawArgs: value } : { args: decodedAgain(args) ?? args };
}
function decodedAgain(args) {
  let inner = args;
  while (typeof inner === "string") inner = tryParseJson(inner);
  return isObject(inner) ? inner : void 0;
}
function readFlag(flag) {
  if (flag === true || flag === "error") return { failed: true };
  return flag === false || flag === "success" ? { failed: false, succeeded: true } : {};
}
function readUsage(input, output2, total) {
  const [inputTokens, outputTokens, totalTokens] = [input, output2, total].map(
    (count2) => typeof count2 === "number" && count2 >= 0 ? count2 : void 0
  );
  if (totalTokens === void 0 && (inputTokens === void 0 || outputTokens === void 0)) return void 0;
  return { inputTokens, outputTokens, totalTokens: totalTokens ?? (inputTokens ?? 0) + (outputTokens ?? 0) };
}
function addCounts(...counts) {
  const known = counts.filter((count2) => typeof count2 === "number");
  return known.length === 0 ? void 0 : known.reduce((sum, count2) => sum + count2, 0);
}
var snakeCases = /* @__PURE__ */ new Map();
function field(value, camelCase) {
  if (!isObject(value)) return void 0;
  const snakeCase2 = () => camelCase.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return own(value, camelCase) ?? own(value, memo(snakeCases, camelCase, snakeCase2)) ?? void 0;
}
function objectsAt(value, key) {
  const objects = asObjects(field(value, key) ?? []);
  if (objects === void 0) throw new UserError(`"${key}" in the trace is not a list of objects. Correct it.`);
  return objects;
}
function messagesOf(trace, key = "messages") {
  return asObjects(at(trace, key) ?? (isObject(trace) ? [trace] : trace));
}

// src/checks/past.ts
var Earlier = class {
  constructor(whole, span, hadEnded = () => true) {
    this.whole = whole;
    this.span = span;
    this.hadEnded = hadEnded;
  }
  whole;
  span;
  hadEnded;
  /** With `reach`, only those among so many steps at either end. */
  steps(reach = this.span) {
    const between = (from, to) => this.whole.steps.slice(from, to).filter((_, at2) => this.hadEnded(from + at2));
    if (reach * 2 >= this.span) return between(0, this.span);
    return [...between(0, reach), ...between(this.span - reach, this.span)];
  }
  findLast(holds) {
    for (let place2 = this.span - 1; place2 >= 0; place2--) {
      const step2 = this.whole.steps[place2];
      if (holds(step2) && this.hadEnded(place2)) return step2;
    }
    return void 0;
  }
  /** One `question` is put to each step once, however many points of the conversation ask it. */
  some(question, holds) {
    const search = memo(this.whole.searches, question, () => ({ asked: 0, places: [] }));
    if (search.places.some((place2) => place2 < this.span && this.hadEnded(place2))) return true;
    while (search.asked < this.span) {
      const place2 = search.asked;
      const isFound = holds(this.whole.steps[place2]);
      search.asked++;
      if (isFound) search.places.push(place2);
      if (isFound && this.hadEnded(place2)) return true;
    }
    return false;
  }
};
function withPast(turns, scenario) {
  const whole = { steps: [], searches: /* @__PURE__ */ new Map() };
  return turns.map((turn3, index) => {
    const input = turn3.input ?? scenario.turns[index]?.input ?? void 0;
    const isTold = input === void 0 || turn3.steps.some((step2) => step2.kind === "message" && step2.role === "user");
    if (!isTold) whole.steps.push({ kind: "message", role: "user", text: toText(input) });
    const start = whole.steps.length;
    const steps = turn3.steps.map((step2, at2) => {
      whole.steps.push(step2);
      if (!isCall(step2)) return step2;
      const hadEnded = (place2) => {
        const other = whole.steps[place2];
        return place2 < start || !isCall(other) || precedes(other, step2);
      };
      return { ...step2, past: () => new Earlier(whole, start + at2, hadEnded) };
    });
    return { ...turn3, steps, past: () => new Earlier(whole, start + steps.length) };
  });
}

// src/checks/registry.ts
init_private_globals();

// node_modules/zod/v4/core/index.js
init_private_globals();

// node_modules/zod/v4/core/core.js
init_private_globals();

// node_modules/zod/v4/core/util.js
var util_exports = {};
__export(util_exports, {
  BIGINT_FORMAT_RANGES: () => BIGINT_FORMAT_RANGES,
  CONSTANT_CATCH: () => CONSTANT_CATCH,
  Class: () => Class,
  NUMBER_FORMAT_RANGES: () => NUMBER_FORMAT_RANGES,
  aborted: () => aborted,
  allowsEval: () => allowsEval,
  assert: () => assert,
  assertEqual: () => assertEqual,
  assertIs: () => assertIs,
  assertNever: () => assertNever,
  assertNotEqual: () => assertNotEqual,
  assignProp: () => assignProp,
  attachSchema: () => attachSchema,
  base64ToUint8Array: () => base64ToUint8Array,
  base64urlToUint8Array: () => base64urlToUint8Array,
  cached: () => cached,
  captureStackTrace: () => captureStackTrace,
  cleanEnum: () => cleanEnum,
  cleanRegex: () => cleanRegex,
  clone: () => clone,
  cloneDef: () => cloneDef,
  codePointLength: () => codePointLength,
  constantCatch: () => constantCatch,
  createTransparentProxy: () => createTransparentProxy,
  defineLazy: () => defineLazy,
  defineLazyInternal: () => defineLazyInternal,
  derived: () => derived,
  esc: () => esc,
  escapeRegex: () => escapeRegex,
  explicitlyAborted: () => explicitlyAborted,
  extend: () => extend,
  finalizeIssue: () => finalizeIssue,
  floatSafeRemainder: () => floatSafeRemainder,
  getElementAtPath: () => getElementAtPath,
  getEnumValues: () => getEnumValues,
  getLengthableOrigin: () => getLengthableOrigin,
  getParsedType: () => getParsedType,
  getSizableOrigin: () => getSizableOrigin,
  hexToUint8Array: () => hexToUint8Array,
  hide: () => hide,
  installLazyProp: () => installLazyProp,
  isObject: () => isObject2,
  isPlainObject: () => isPlainObject,
  issue: () => issue,
  joinValues: () => joinValues,
  jsonStringifyReplacer: () => jsonStringifyReplacer,
  members: () => members,
  merge: () => merge,
  mergeDefs: () => mergeDefs,
  normalizeParams: () => normalizeParams,
  nullish: () => nullish,
  numKeys: () => numKeys,
  objectClone: () => objectClone,
  omit: () => omit,
  optionalKeys: () => optionalKeys,
  own: () => own2,
  parsedType: () => parsedType,
  partial: () => partial,
  pick: () => pick,
  prefixIssues: () => prefixIssues,
  primitiveTypes: () => primitiveTypes,
  promiseAllObject: () => promiseAllObject,
  propertyKeyTypes: () => propertyKeyTypes,
  randomString: () => randomString,
  rawShape: () => rawShape,
  required: () => required,
  safeExtend: () => safeExtend,
  shallowClone: () => shallowClone,
  sizeCaps: () => sizeCaps,
  slugify: () => slugify,
  stringifyPrimitive: () => stringifyPrimitive,
  toZod: () => toZod,
  uint8ArrayToBase64: () => uint8ArrayToBase64,
  uint8ArrayToBase64url: () => uint8ArrayToBase64url,
  uint8ArrayToHex: () => uint8ArrayToHex,
  unwrapMessage: () => unwrapMessage
});
init_private_globals();
function assertEqual(val) {
  return val;
}
function assertNotEqual(val) {
  return val;
}
function toZod() {
  return (schema5) => schema5;
}
function assertIs(_arg) {
}
function assertNever(_x) {
  throw new Error("Unexpected value in exhaustive check");
}
function assert(_) {
}
function getEnumValues(entries) {
  const numericValues = Object.values(entries).filter((v) => typeof v === "number");
  const values = Object.entries(entries).filter(([k, _]) => numericValues.indexOf(+k) === -1).map(([_, v]) => v);
  return values;
}
function joinValues(array2, separator = "|") {
  return array2.map((val) => stringifyPrimitive(val)).join(separator);
}
function jsonStringifyReplacer(_, value) {
  if (typeof value === "bigint")
    return value.toString();
  return value;
}
var Cached = class {
  constructor(getter) {
    this._getter = getter;
    this._value = void 0;
  }
  get value() {
    const getter = this._getter;
    if (getter !== void 0) {
      this._value = getter();
      this._getter = void 0;
    }
    return this._value;
  }
};
function cached(getter) {
  return new Cached(getter);
}
function nullish(input) {
  return input === null || input === void 0;
}
function cleanRegex(source) {
  const start = source.startsWith("^") ? 1 : 0;
  const end = source.endsWith("$") ? source.length - 1 : source.length;
  return source.slice(start, end);
}
function floatSafeRemainder(val, step2) {
  const ratio = val / step2;
  const roundedRatio = Math.round(ratio);
  const tolerance = 4 * Number.EPSILON * Math.max(Math.abs(ratio), 1);
  if (Math.abs(ratio - roundedRatio) < tolerance)
    return 0;
  return ratio - roundedRatio;
}
var EVALUATING = /* @__PURE__ */ Symbol("evaluating");
function defineLazy(object2, key, getter) {
  let value = void 0;
  Object.defineProperty(object2, key, {
    get() {
      if (value === EVALUATING) {
        return void 0;
      }
      if (value === void 0) {
        value = EVALUATING;
        value = getter();
      }
      return value;
    },
    set(v) {
      Object.defineProperty(object2, key, {
        value: v
        // configurable: true,
      });
    },
    configurable: true
  });
}
function objectClone(obj) {
  return Object.create(Object.getPrototypeOf(obj), Object.getOwnPropertyDescriptors(obj));
}
function assignProp(target, prop, value) {
  Object.defineProperty(target, prop, {
    value,
    writable: true,
    enumerable: true,
    configurable: true
  });
}
function rawShape(def) {
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  return desc?.get ? desc.get.raw : desc?.value;
}
function sourceShape(schema5) {
  return rawShape(schema5._zod.def) ?? schema5._zod.def.shape;
}
function deferProp(target, key, getter) {
  Object.defineProperty(target, key, {
    get() {
      const value = getter();
      assignProp(this, key, value);
      return value;
    },
    enumerable: true,
    configurable: true
  });
}
function putProp(target, key, value) {
  if (key in target)
    assignProp(target, key, value);
  else
    target[key] = value;
}
function mirrorShape(target, source, keys, wrap) {
  const raw = sourceShape(source);
  for (const key of keys) {
    const desc = Object.getOwnPropertyDescriptor(raw, key);
    if (!desc.enumerable)
      continue;
    if (desc.get) {
      deferProp(target, key, () => {
        const value = source._zod.def.shape[key];
        return wrap ? wrap(value, key) : value;
      });
    } else
      putProp(target, key, wrap ? wrap(desc.value, key) : desc.value);
  }
}
function mirrorProps(target, source) {
  for (const key of Reflect.ownKeys(source)) {
    const desc = Object.getOwnPropertyDescriptor(source, key);
    if (!desc.enumerable)
      continue;
    if (desc.get)
      deferProp(target, key, () => source[key]);
    else
      putProp(target, key, desc.value);
  }
}
function mergeDefs(...defs) {
  const mergedDescriptors = {};
  for (const def of defs) {
    const descriptors = Object.getOwnPropertyDescriptors(def);
    Object.assign(mergedDescriptors, descriptors);
  }
  return Object.defineProperties({}, mergedDescriptors);
}
function cloneDef(schema5) {
  return mergeDefs(schema5._zod.def);
}
function getElementAtPath(obj, path) {
  if (!path)
    return obj;
  return path.reduce((acc, key) => acc?.[key], obj);
}
function promiseAllObject(promisesObj) {
  const keys = Object.keys(promisesObj);
  const promises = keys.map((key) => promisesObj[key]);
  return Promise.all(promises).then((results) => {
    const resolvedObj = {};
    for (let i = 0; i < keys.length; i++) {
      resolvedObj[keys[i]] = results[i];
    }
    return resolvedObj;
  });
}
function randomString(length = 10) {
  const chars = "abcdefghijklmnopqrstuvwxyz";
  let str = "";
  for (let i = 0; i < length; i++) {
    str += chars[Math.floor(Math.random() * chars.length)];
  }
  return str;
}
function esc(str) {
  return JSON.stringify(str);
}
function slugify(input) {
  return input.toLowerCase().trim().replace(/[^\w\s-]/g, "").replace(/[\s_-]+/g, "-").replace(/^-+|-+$/g, "");
}
var captureStackTrace = "captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => {
};
function isObject2(data) {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}
var allowsEval = /* @__PURE__ */ cached(() => {
  if (globalConfig.jitless) {
    return false;
  }
  if (typeof navigator !== "undefined" && navigator?.userAgent?.includes("Cloudflare")) {
    return false;
  }
  try {
    const F = Function;
    new F("");
    return true;
  } catch (_) {
    return false;
  }
});
function isPlainObject(o) {
  if (isObject2(o) === false)
    return false;
  const ctor = o.constructor;
  if (ctor === void 0)
    return true;
  if (typeof ctor !== "function")
    return true;
  const prot = ctor.prototype;
  if (isObject2(prot) === false)
    return false;
  if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) {
    return false;
  }
  return true;
}
function shallowClone(o) {
  if (isPlainObject(o))
    return { ...o };
  if (Array.isArray(o))
    return [...o];
  if (o instanceof Map)
    return new Map(o);
  if (o instanceof Set)
    return new Set(o);
  return o;
}
function numKeys(data) {
  let keyCount = 0;
  for (const key in data) {
    if (Object.prototype.hasOwnProperty.call(data, key)) {
      keyCount++;
    }
  }
  return keyCount;
}
var getParsedType = (data) => {
  const t = typeof data;
  switch (t) {
    case "undefined":
      return "undefined";
    case "string":
      return "string";
    case "number":
      return Number.isNaN(data) ? "nan" : "number";
    case "boolean":
      return "boolean";
    case "function":
      return "function";
    case "bigint":
      return "bigint";
    case "symbol":
      return "symbol";
    case "object":
      if (Array.isArray(data)) {
        return "array";
      }
      if (data === null) {
        return "null";
      }
      if (data.then && typeof data.then === "function" && data.catch && typeof data.catch === "function") {
        return "promise";
      }
      if (typeof Map !== "undefined" && data instanceof Map) {
        return "map";
      }
      if (typeof Set !== "undefined" && data instanceof Set) {
        return "set";
      }
      if (typeof Date !== "undefined" && data instanceof Date) {
        return "date";
      }
      if (typeof File !== "undefined" && data instanceof File) {
        return "file";
      }
      return "object";
    default:
      throw new Error(`Unknown data type: ${t}`);
  }
};
var propertyKeyTypes = /* @__PURE__ */ new Set(["string", "number", "symbol"]);
var primitiveTypes = /* @__PURE__ */ new Set([
  "string",
  "number",
  "bigint",
  "boolean",
  "symbol",
  "undefined"
]);
function escapeRegex(str) {
  return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function clone(inst, def, params) {
  const cl = new inst._zod.constr(def ?? inst._zod.def);
  if (!def || params?.parent)
    cl._zod.parent = inst;
  return cl;
}
function normalizeParams(_params) {
  const params = _params;
  if (!params)
    return {};
  if (typeof params === "string")
    return { error: () => params };
  if (params?.message !== void 0) {
    if (params?.error !== void 0)
      throw new Error("Cannot specify both `message` and `error` params");
    params.error = params.message;
  }
  delete params.message;
  if (typeof params.error === "string")
    return { ...params, error: () => params.error };
  return params;
}
function createTransparentProxy(getter) {
  let target;
  return new Proxy({}, {
    get(_, prop, receiver) {
      target ?? (target = getter());
      return Reflect.get(target, prop, receiver);
    },
    set(_, prop, value, receiver) {
      target ?? (target = getter());
      return Reflect.set(target, prop, value, receiver);
    },
    has(_, prop) {
      target ?? (target = getter());
      return Reflect.has(target, prop);
    },
    deleteProperty(_, prop) {
      target ?? (target = getter());
      return Reflect.deleteProperty(target, prop);
    },
    ownKeys(_) {
      target ?? (target = getter());
      return Reflect.ownKeys(target);
    },
    getOwnPropertyDescriptor(_, prop) {
      target ?? (target = getter());
      return Reflect.getOwnPropertyDescriptor(target, prop);
    },
    defineProperty(_, prop, descriptor) {
      target ?? (target = getter());
      return Reflect.defineProperty(target, prop, descriptor);
    }
  });
}
function stringifyPrimitive(value) {
  if (typeof value === "bigint")
    return value.toString() + "n";
  if (typeof value === "string")
    return `"${value}"`;
  return `${value}`;
}
function optionalKeys(shape) {
  return Object.keys(shape).filter((k) => {
    return shape[k]._zod.optin !== void 0 && shape[k]._zod.optout === "optional";
  });
}
var NUMBER_FORMAT_RANGES = /* @__PURE__ */ (() => ({
  safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
  int32: [-2147483648, 2147483647],
  uint32: [0, 4294967295],
  float32: [-34028234663852886e22, 34028234663852886e22],
  float64: [-Number.MAX_VALUE, Number.MAX_VALUE]
}))();
var BIGINT_FORMAT_RANGES = {
  int64: [/* @__PURE__ */ BigInt("-9223372036854775808"), /* @__PURE__ */ BigInt("9223372036854775807")],
  uint64: [/* @__PURE__ */ BigInt(0), /* @__PURE__ */ BigInt("18446744073709551615")]
};
function pick(schema5, mask) {
  const currDef = schema5._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(".pick() cannot be used on object schemas containing refinements");
  }
  const newShape = {};
  mirrorShape(newShape, schema5, maskedKeys(schema5, mask));
  return clone(schema5, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
function maskedKeys(schema5, mask) {
  const raw = sourceShape(schema5);
  const keys = [];
  for (const key of Reflect.ownKeys(mask)) {
    if (!Object.getOwnPropertyDescriptor(raw, key)?.enumerable) {
      throw new Error(`Unrecognized key: "${String(key)}"`);
    }
    if (mask[key])
      keys.push(key);
  }
  return keys;
}
function omit(schema5, mask) {
  const currDef = schema5._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(".omit() cannot be used on object schemas containing refinements");
  }
  const omitted = new Set(maskedKeys(schema5, mask));
  const newShape = {};
  mirrorShape(newShape, schema5, Reflect.ownKeys(sourceShape(schema5)).filter((key) => !omitted.has(key)));
  return clone(schema5, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
function extend(schema5, shape) {
  if (!isPlainObject(shape)) {
    throw new Error("Invalid input to extend: expected a plain object");
  }
  const checks = schema5._zod.def.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    const existingShape = sourceShape(schema5);
    for (const key of Reflect.ownKeys(shape)) {
      if (Object.getOwnPropertyDescriptor(existingShape, key) !== void 0) {
        throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.");
      }
    }
  }
  return clone(schema5, mergeDefs(schema5._zod.def, { shape: extended(schema5, shape) }));
}
function extended(schema5, shape) {
  const newShape = {};
  mirrorShape(newShape, schema5, Reflect.ownKeys(sourceShape(schema5)));
  mirrorProps(newShape, shape);
  return newShape;
}
function safeExtend(schema5, shape) {
  if (!isPlainObject(shape)) {
    throw new Error("Invalid input to safeExtend: expected a plain object");
  }
  return clone(schema5, mergeDefs(schema5._zod.def, { shape: extended(schema5, shape) }));
}
function merge(a, b) {
  if (!b?._zod?.def) {
    throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");
  }
  if (a._zod.def.checks?.length) {
    throw new Error(".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");
  }
  const newShape = {};
  mirrorShape(newShape, a, Reflect.ownKeys(sourceShape(a)));
  mirrorShape(newShape, b, Reflect.ownKeys(sourceShape(b)));
  const def = mergeDefs(a._zod.def, {
    shape: newShape,
    get catchall() {
      return b._zod.def.catchall;
    },
    checks: b._zod.def.checks ?? []
  });
  return clone(a, def);
}
function partial(Class2, schema5, mask, name = "partial") {
  const currDef = schema5._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(`.${name}() cannot be used on object schemas containing refinements`);
  }
  const selected = mask ? new Set(maskedKeys(schema5, mask)) : void 0;
  const newShape = {};
  mirrorShape(newShape, schema5, Reflect.ownKeys(sourceShape(schema5)), Class2 && ((value, key) => selected && !selected.has(key) ? value : new Class2({ type: "optional", innerType: value })));
  return clone(schema5, mergeDefs(schema5._zod.def, { shape: newShape, checks: [] }));
}
function required(Class2, schema5, mask) {
  const selected = mask ? new Set(maskedKeys(schema5, mask)) : void 0;
  const newShape = {};
  mirrorShape(newShape, schema5, Reflect.ownKeys(sourceShape(schema5)), (value, key) => (
    // overwrite with non-optional
    selected && !selected.has(key) ? value : new Class2({ type: "nonoptional", innerType: value })
  ));
  return clone(schema5, mergeDefs(schema5._zod.def, { shape: newShape }));
}
function aborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue !== true) {
      return true;
    }
  }
  return false;
}
function explicitlyAborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue === false) {
      return true;
    }
  }
  return false;
}
function prefixIssues(path, issues) {
  return issues.map((iss) => {
    var _a3;
    (_a3 = iss).path ?? (_a3.path = []);
    iss.path.unshift(path);
    return iss;
  });
}
function unwrapMessage(message2) {
  return typeof message2 === "string" ? message2 : message2?.message;
}
function sizeCaps(defChecks) {
  const caps = [];
  for (const ch of defChecks ?? []) {
    const d = ch._zod.def;
    if (!/_(length|size)$|_equals$/.test(d.check))
      break;
    const max = d.maximum ?? d.length ?? d.size;
    if (max >= 0)
      caps.push([max, ch]);
  }
  return caps;
}
function attachSchema(issues, start, inst) {
  var _a3;
  for (let i = start; i < issues.length; i++) {
    (_a3 = issues[i]).schema ?? (_a3.schema = inst);
  }
}
function finalizeIssue(iss, ctx, config2) {
  var _a3;
  const traits = iss.inst?._zod?.traits;
  if (traits?.has("$ZodType")) {
    if (traits.has("$ZodCheck"))
      (_a3 = iss).schema ?? (_a3.schema = iss.inst);
    else
      iss.schema = iss.inst;
  }
  const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : void 0;
  const message2 = iss.message ? iss.message : unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ?? unwrapMessage(schemaError?.(iss)) ?? unwrapMessage(ctx?.error?.(iss)) ?? unwrapMessage(config2.customError?.(iss)) ?? unwrapMessage(config2.localeError?.(iss)) ?? "Invalid input";
  const full = {};
  for (const k of Object.keys(iss)) {
    if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__")
      continue;
    full[k] = iss[k];
  }
  full.path ?? (full.path = []);
  full.message = message2;
  if (ctx?.reportInput) {
    full.input = iss.input;
  }
  return full;
}
function getSizableOrigin(input) {
  if (input instanceof Set)
    return "set";
  if (input instanceof Map)
    return "map";
  if (input instanceof File)
    return "file";
  return "unknown";
}
var highSurrogate = /[\uD800-\uDBFF]/;
function codePointLength(str) {
  const units = str.length;
  if (!highSurrogate.test(str))
    return units;
  let count2 = units;
  for (let i = 0; i < units - 1; i++) {
    if ((str.charCodeAt(i) & 64512) === 55296 && (str.charCodeAt(i + 1) & 64512) === 56320) {
      count2--;
      i++;
    }
  }
  return count2;
}
function getLengthableOrigin(input) {
  if (Array.isArray(input))
    return "array";
  if (typeof input === "string")
    return "string";
  return "unknown";
}
function parsedType(data) {
  const t = typeof data;
  switch (t) {
    case "number": {
      return Number.isNaN(data) ? "nan" : "number";
    }
    case "object": {
      if (data === null) {
        return "null";
      }
      if (Array.isArray(data)) {
        return "array";
      }
      const obj = data;
      if (obj && Object.getPrototypeOf(obj) !== Object.prototype && "constructor" in obj && obj.constructor) {
        return obj.constructor.name;
      }
    }
  }
  return t;
}
function issue(...args) {
  const [iss, input, inst] = args;
  if (typeof iss === "string") {
    return {
      message: iss,
      code: "custom",
      input,
      inst
    };
  }
  return { ...iss };
}
function cleanEnum(obj) {
  return Object.entries(obj).filter(([k, _]) => {
    return Number.isNaN(Number.parseInt(k, 10));
  }).map((el) => el[1]);
}
function base64ToUint8Array(base642) {
  const binaryString = atob(base642);
  const bytes = new Uint8Array(binaryString.length);
  for (let i = 0; i < binaryString.length; i++) {
    bytes[i] = binaryString.charCodeAt(i);
  }
  return bytes;
}
function uint8ArrayToBase64(bytes) {
  let binaryString = "";
  for (let i = 0; i < bytes.length; i++) {
    binaryString += String.fromCharCode(bytes[i]);
  }
  return btoa(binaryString);
}
function base64urlToUint8Array(base64url2) {
  const base642 = base64url2.replace(/-/g, "+").replace(/_/g, "/");
  const padding = "=".repeat((4 - base642.length % 4) % 4);
  return base64ToUint8Array(base642 + padding);
}
function uint8ArrayToBase64url(bytes) {
  return uint8ArrayToBase64(bytes).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}
function hexToUint8Array(hex) {
  const cleanHex = hex.replace(/^0x/, "");
  if (cleanHex.length % 2 !== 0) {
    throw new Error("Invalid hex string length");
  }
  const bytes = new Uint8Array(cleanHex.length / 2);
  for (let i = 0; i < cleanHex.length; i += 2) {
    bytes[i / 2] = Number.parseInt(cleanHex.slice(i, i + 2), 16);
  }
  return bytes;
}
function uint8ArrayToHex(bytes) {
  return Array.from(bytes).map((b) => b.toString(16).padStart(2, "0")).join("");
}
var Class = class {
  constructor(..._args) {
  }
};
function members(proto, table) {
  for (const key in table) {
    const desc = Object.getOwnPropertyDescriptor(table, key);
    if (desc.get)
      Object.defineProperty(proto, key, { ...desc, enumerable: false });
    else
      defineBound(proto, key, desc.value);
  }
}
function own2(inst, key, value, enumerable = true) {
  Object.defineProperty(inst, key, { configurable: true, writable: true, enumerable, value });
  return value;
}
function hide(inst, key, value) {
  return own2(inst, key, value, false);
}
// @__NO_SIDE_EFFECTS__
function derived(computes, table) {
  for (const key in computes) {
    const compute = computes[key];
    Object.defineProperty(table, key, {
      configurable: true,
      enumerable: true,
      get() {
        return own2(this, key, compute(this));
      },
      set(value) {
        own2(this, key, value);
      }
    });
  }
  return table;
}
function defineBound(proto, key, fn) {
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      return this == null ? fn : own2(this, key, fn.bind(this));
    },
    set(value) {
      own2(this, key, value);
    }
  });
}
function claim(inst, sentinel) {
  const proto = Object.getPrototypeOf(inst);
  return sentinel in proto ? void 0 : proto;
}
var installing;
var broke = false;
var breaker = {
  configurable: true,
  get() {
    broke = true;
    return void 0;
  }
};
function defineLazyInternal(inst, key, compute) {
  const proto = Object.getPrototypeOf(inst._zod);
  if (key in proto && installing !== inst._zod) {
    installing = void 0;
    return;
  }
  installing = inst._zod;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      Object.defineProperty(this, key, breaker);
      const outer = broke;
      broke = false;
      try {
        const value = compute(this);
        if (broke)
          delete this[key];
        else
          Object.defineProperty(this, key, { configurable: true, writable: true, value });
        broke = broke || outer;
        return value;
      } catch (err) {
        delete this[key];
        broke = broke || outer;
        throw err;
      }
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, value });
    }
  });
}
function installLazyProp(inst, key, make, enumerable) {
  const proto = claim(inst, key);
  if (!proto)
    return;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      const desc = { configurable: true, writable: true, enumerable, value: void 0 };
      Object.defineProperty(this, key, desc);
      desc.value = make(this);
      Object.defineProperty(this, key, desc);
      return desc.value;
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, enumerable, value });
    }
  });
}
var CONSTANT_CATCH = "~constantCatch";
function constantCatch(value) {
  const fn = () => value;
  fn[CONSTANT_CATCH] = true;
  return fn;
}

// node_modules/zod/v4/core/core.js
var _a;
var _zodDesc = { value: void 0, enumerable: false };
var _E = "captureStackTrace" in Error ? Error : null;
function newError(Definition) {
  const E = _E;
  if (E) {
    const saved = E.stackTraceLimit;
    if (typeof saved === "number") {
      try {
        E.stackTraceLimit = 0;
      } catch {
        _E = null;
        return new Definition();
      }
      try {
        return new Definition();
      } finally {
        E.stackTraceLimit = saved;
      }
    }
  }
  return new Definition();
}
// @__NO_SIDE_EFFECTS__
function $constructor(name, initializer3, proto, params) {
  const zodProto = {};
  function Internals(def) {
    this.def = def;
    this.constr = _;
    this.traits = /* @__PURE__ */ new Set();
  }
  Internals.prototype = zodProto;
  const protoMembers = proto;
  const initialized = protoMembers && /* @__PURE__ */ new WeakSet();
  function init(inst, def) {
    if (!inst._zod) {
      _zodDesc.value = new Internals(def);
      try {
        Object.defineProperty(inst, "_zod", _zodDesc);
      } finally {
        _zodDesc.value = void 0;
      }
    } else if (inst._zod.traits.has(name)) {
      return;
    }
    inst._zod.traits.add(name);
    initializer3(inst, def);
    if (initialized) {
      const own3 = Object.getPrototypeOf(inst);
      const ctorProto = inst._zod.constr.prototype;
      let up = own3;
      while (up && up !== ctorProto)
        up = Object.getPrototypeOf(up);
      const target = up ?? own3;
      if (!initialized.has(target)) {
        initialized.add(target);
        members(target, protoMembers);
      }
    }
    const proto2 = _.prototype;
    for (const k in proto2) {
      if (!Object.prototype.hasOwnProperty.call(proto2, k))
        continue;
      if (!(k in inst)) {
        inst[k] = proto2[k].bind(inst);
      }
    }
  }
  const Parent = params?.Parent ?? Object;
  class Definition extends Parent {
  }
  Object.defineProperty(Definition, "name", { value: name });
  function _(def) {
    const inst = params?.Parent ? newError(Definition) : this;
    init(inst, def);
    const deferred = inst._zod.deferred;
    if (deferred) {
      for (const fn of deferred) {
        fn();
      }
      inst._zod.deferred = void 0;
    }
    const pp = privateGlobals.__zod_globalConfig?.postProcessor;
    if (pp)
      pp(inst);
    return inst;
  }
  Object.defineProperty(_, "init", { value: init });
  Object.defineProperty(_, Symbol.hasInstance, {
    value: (inst) => {
      if (params?.Parent && inst instanceof params.Parent)
        return true;
      return inst?._zod?.traits?.has(name);
    }
  });
  Object.defineProperty(_, "name", { value: name });
  return _;
}
var $ZodAsyncError = class extends Error {
  constructor() {
    super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
  }
};
var $ZodEncodeError = class extends Error {
  constructor(name) {
    super(`Encountered unidirectional transform during encode: ${name}`);
    this.name = "ZodEncodeError";
  }
};
(_a = privateGlobals).__zod_globalConfig ?? (_a.__zod_globalConfig = {});
var globalConfig = privateGlobals.__zod_globalConfig;
function config(newConfig) {
  if (newConfig)
    Object.assign(globalConfig, newConfig);
  return globalConfig;
}

// node_modules/zod/v4/core/parse.js
init_private_globals();

// node_modules/zod/v4/core/errors.js
init_private_globals();
function _getMessage() {
  const internals = this._zod;
  internals.message ?? (internals.message = JSON.stringify(internals.def, jsonStringifyReplacer, 2));
  return internals.message;
}
function _setMessage(value) {
  this._zod.message = value;
}
var _messageDesc = {
  get: _getMessage,
  set: _setMessage,
  enumerable: true,
  configurable: true
};
var _issuesDesc = { value: void 0, enumerable: false };
var _installedToString = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
var initializer = (inst, def) => {
  inst.name = "$ZodError";
  _issuesDesc.value = def;
  Object.defineProperty(inst, "issues", _issuesDesc);
  _issuesDesc.value = void 0;
  Object.defineProperty(inst, "message", _messageDesc);
  const proto = Object.getPrototypeOf(inst);
  if (!_installedToString.has(proto)) {
    _installedToString.add(proto);
    Object.defineProperty(proto, "toString", {
      configurable: true,
      enumerable: false,
      get() {
        const value = () => this.message;
        Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
        return value;
      },
      set(value) {
        Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
      }
    });
  }
};
var $ZodError = $constructor("$ZodError", initializer);
var $ZodRealError = $constructor("$ZodError", initializer, void 0, {
  Parent: Error
});
function node(obj, key, make) {
  if (!Object.prototype.hasOwnProperty.call(obj, key)) {
    if (key === "__proto__") {
      Object.defineProperty(obj, key, { value: make(), writable: true, enumerable: true, configurable: true });
    } else {
      obj[key] = make();
    }
  }
  return obj[key];
}
function flattenError(error3, mapper = (issue2) => issue2.message) {
  const fieldErrors = {};
  const formErrors = [];
  for (const sub of error3.issues) {
    if (sub.path.length > 0) {
      node(fieldErrors, sub.path[0], () => []).push(mapper(sub));
    } else {
      formErrors.push(mapper(sub));
    }
  }
  return { formErrors, fieldErrors };
}
function formatError(error3, mapper = (issue2) => issue2.message) {
  const fieldErrors = { _errors: [] };
  const processError = (error4, path = []) => {
    for (const issue2 of error4.issues) {
      if (issue2.code === "invalid_union" && issue2.errors.length) {
        issue2.errors.map((issues) => processError({ issues }, [...path, ...issue2.path]));
      } else if (issue2.code === "invalid_key") {
        processError({ issues: issue2.issues }, [...path, ...issue2.path]);
      } else if (issue2.code === "invalid_element") {
        processError({ issues: issue2.issues }, [...path, ...issue2.path]);
      } else {
        const fullpath = [...path, ...issue2.path];
        if (fullpath.length === 0) {
          fieldErrors._errors.push(mapper(issue2));
        } else {
          let curr = fieldErrors;
          let i = 0;
          while (i < fullpath.length) {
            const el = fullpath[i];
            const terminal = i === fullpath.length - 1;
            if (el === "_errors") {
              if (terminal)
                curr._errors.push(mapper(issue2));
              i++;
              continue;
            }
            if (!Object.prototype.hasOwnProperty.call(curr, el)) {
              Object.defineProperty(curr, el, {
                value: { _errors: [] },
                enumerable: true,
                writable: true,
                configurable: true
              });
            }
            const node2 = curr[el];
            if (terminal) {
              node2._errors.push(mapper(issue2));
            }
            curr = node2;
            i++;
          }
        }
      }
    }
  };
  processError(error3);
  return fieldErrors;
}

// node_modules/zod/v4/core/parse.js
function finalizeParams(callee, params) {
  return { callee: params?.callee ?? callee, Err: params?.Err };
}
var _parse = (_Err) => {
  const fn = (schema5, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
    const result2 = schema5._zod.run({ value, issues: [] }, ctx);
    if (result2 instanceof Promise) {
      throw new $ZodAsyncError();
    }
    if (result2.issues.length) {
      const e = new (_params?.Err ?? _Err)(result2.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e, _params?.callee ?? fn);
      throw e;
    }
    return result2.value;
  };
  return fn;
};
var _parseAsync = (_Err) => {
  const fn = async (schema5, value, _ctx, params) => {
    const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
    let result2 = schema5._zod.run({ value, issues: [] }, ctx);
    if (result2 instanceof Promise)
      result2 = await result2;
    if (result2.issues.length) {
      const e = new (params?.Err ?? _Err)(result2.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e, params?.callee ?? fn);
      throw e;
    }
    return result2.value;
  };
  return fn;
};
var _safeParse = (_Err) => (schema5, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
  const result2 = schema5._zod.run({ value, issues: [] }, ctx);
  if (result2 instanceof Promise) {
    throw new $ZodAsyncError();
  }
  return result2.issues.length ? failure(_Err, result2.issues, ctx) : { success: true, data: result2.value };
};
function failure(Err, issues, ctx) {
  let error3;
  return {
    success: false,
    get error() {
      if (!error3) {
        error3 = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config())));
        issues = void 0;
        ctx = void 0;
      }
      return error3;
    },
    set error(e) {
      error3 = e;
      issues = void 0;
      ctx = void 0;
    }
  };
}
var _safeParseAsync = (_Err) => async (schema5, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
  let result2 = schema5._zod.run({ value, issues: [] }, ctx);
  if (result2 instanceof Promise)
    result2 = await result2;
  return result2.issues.length ? failure(_Err, result2.issues, ctx) : { success: true, data: result2.value };
};
var COMPILE_INVALID = /* @__PURE__ */ Symbol.for("zod.compile.invalid");
var COMPILE_FALLBACK = /* @__PURE__ */ Symbol.for("zod.compile.fallback");
var validate = ((schema5, value, _ctx) => {
  const validator = schema5._zod.bag.validator;
  if (validator !== void 0) {
    if (validator(value) !== COMPILE_INVALID)
      return true;
    if (validator.definite === true && _ctx === void 0)
      return false;
  }
  return validateFallback(schema5, value, _ctx);
});
function validateFallback(schema5, value, _ctx) {
  const ctx = _ctx ? { ..._ctx, async: false, abortEarly: true } : { async: false, abortEarly: true };
  const fallbackRun = schema5._zod.bag.fallbackRun;
  let result2;
  if (fallbackRun) {
    ctx[COMPILE_FALLBACK] = true;
    result2 = fallbackRun({ value, issues: [] }, ctx);
  } else {
    result2 = schema5._zod.run({ value, issues: [] }, ctx);
  }
  if (result2 instanceof Promise) {
    throw new $ZodAsyncError();
  }
  return result2.issues.length === 0;
}
var validateAsync = async (schema5, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: true, abortEarly: true } : { async: true, abortEarly: true };
  let result2 = schema5._zod.run({ value, issues: [] }, ctx);
  if (result2 instanceof Promise)
    result2 = await result2;
  return result2.issues.length === 0;
};
var _encode = (_Err) => {
  const parse4 = _parse(_Err);
  const fn = (schema5, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return parse4(schema5, value, ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _decode = (_Err) => {
  const parse4 = _parse(_Err);
  const fn = (schema5, value, _ctx, _params) => {
    return parse4(schema5, value, _ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _encodeAsync = (_Err) => {
  const parseAsync2 = _parseAsync(_Err);
  const fn = async (schema5, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return await parseAsync2(schema5, value, ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _decodeAsync = (_Err) => {
  const parseAsync2 = _parseAsync(_Err);
  const fn = async (schema5, value, _ctx, _params) => {
    return await parseAsync2(schema5, value, _ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _safeEncode = (_Err) => (schema5, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
  return _safeParse(_Err)(schema5, value, ctx);
};
var _safeDecode = (_Err) => (schema5, value, _ctx) => {
  return _safeParse(_Err)(schema5, value, _ctx);
};
var _safeEncodeAsync = (_Err) => async (schema5, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
  return _safeParseAsync(_Err)(schema5, value, ctx);
};
var _safeDecodeAsync = (_Err) => async (schema5, value, _ctx) => {
  return _safeParseAsync(_Err)(schema5, value, _ctx);
};

// node_modules/zod/v4/core/schemas.js
init_private_globals();

// node_modules/zod/v4/core/checks.js
init_private_globals();

// node_modules/zod/v4/core/regexes.js
init_private_globals();
var cuid = /^[cC][0-9a-z]{6,}$/;
var cuid2 = /^[0-9a-z]+$/;
var ulid = /^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/;
var xid = /^[0-9a-vA-V]{20}$/;
var ksuid = /^[A-Za-z0-9]{27}$/;
var nanoid = /^[a-zA-Z0-9_-]{21}$/;
function nanoidOfLength(length) {
  return new RegExp(`^[a-zA-Z0-9_-]{${length}}$`);
}
var duration = /^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;
var guid = /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/;
var uuid = (version2) => {
  if (!version2)
    return /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;
  return new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${version2}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`);
};
var email = /^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;
var _emoji = `^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$`;
function emoji() {
  return new RegExp(_emoji, "u");
}
var ipv4 = /^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/;
var ipv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;
var cidrv4 = /^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/;
var cidrv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/;
var base64 = /^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/;
var base64url = /^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;
var httpProtocol = /^https?$/;
var e164 = /^\+[1-9]\d{6,14}$/;
var dateSource = `(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))`;
function anchor(source) {
  return new RegExp(`^${source}$`);
}
var date = /* @__PURE__ */ anchor(dateSource);
function timeSource(args) {
  const hhmm = `(?:[01]\\d|2[0-3]):[0-5]\\d`;
  const regex = typeof args.precision === "number" ? args.precision === -1 ? `${hhmm}` : args.precision === 0 ? `${hhmm}:[0-5]\\d` : `${hhmm}:[0-5]\\d\\.\\d{${args.precision}}` : args.seconds ? `${hhmm}:[0-5]\\d(?:\\.\\d+)?` : `${hhmm}(?::[0-5]\\d(?:\\.\\d+)?)?`;
  return regex;
}
function time(args) {
  return new RegExp(`^${timeSource(args)}$`);
}
function datetime(args) {
  const opts = ["Z"];
  if (args.offset)
    opts.push(`([+-](?:[01]\\d|2[0-3]):[0-5]\\d)`);
  const qualified = `${timeSource({ precision: args.precision, seconds: true })}(?:${opts.join("|")})`;
  const timeRegex = args.local ? `${qualified}|${timeSource({ precision: args.precision })}` : qualified;
  return new RegExp(`^${dateSource}T(?:${timeRegex})$`);
}
var anyString = /^[\s\S]{0,}$/;
var integer = /^-?\d+$/;
var number = /^-?\d+(?:\.\d+)?$/;
var boolean = /^(?:true|false)$/i;
var lowercase = /^[^A-Z]*$/;
var uppercase = /^[^a-z]*$/;

// node_modules/zod/v4/core/checks.js
var $ZodCheck = /* @__PURE__ */ $constructor("$ZodCheck", (inst, def) => {
  var _a3;
  inst._zod ?? (inst._zod = {});
  inst._zod.def = def;
  (_a3 = inst._zod).onattach ?? (_a3.onattach = []);
});
var _whenHasLength = (payload) => {
  const val = payload.value;
  return !nullish(val) && val.length !== void 0;
};
var numericOriginMap = {
  number: "number",
  bigint: "bigint",
  object: "date"
};
var $ZodCheckLessThan = /* @__PURE__ */ $constructor("$ZodCheckLessThan", (inst, def) => {
  $ZodCheck.init(inst, def);
  const origin = numericOriginMap[typeof def.value];
  inst._zod.check = (payload) => {
    if (def.inclusive ? payload.value <= def.value : payload.value < def.value) {
      return;
    }
    payload.issues.push({
      origin: numericOriginMap[typeof payload.value] ?? origin,
      code: "too_big",
      maximum: typeof def.value === "object" ? def.value.getTime() : def.value,
      input: payload.value,
      inclusive: def.inclusive,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckGreaterThan = /* @__PURE__ */ $constructor("$ZodCheckGreaterThan", (inst, def) => {
  $ZodCheck.init(inst, def);
  const origin = numericOriginMap[typeof def.value];
  inst._zod.check = (payload) => {
    if (def.inclusive ? payload.value >= def.value : payload.value > def.value) {
      return;
    }
    payload.issues.push({
      origin: numericOriginMap[typeof payload.value] ?? origin,
      code: "too_small",
      minimum: typeof def.value === "object" ? def.value.getTime() : def.value,
      input: payload.value,
      inclusive: def.inclusive,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckMultipleOf = /* @__PURE__ */ $constructor("$ZodCheckMultipleOf", (inst, def) => {
  $ZodCheck.init(inst, def);
  inst._zod.check = (payload) => {
    if (typeof payload.value !== typeof def.value)
      throw new Error("Cannot mix number and bigint in multiple_of check.");
    const isMultiple = typeof payload.value === "bigint" ? (
      // `value % 0n` throws, and nothing is a multiple of zero — the number branch already fails this way via NaN
      def.value !== BigInt(0) && payload.value % def.value === BigInt(0)
    ) : floatSafeRemainder(payload.value, def.value) === 0;
    if (isMultiple)
      return;
    payload.issues.push({
      origin: typeof payload.value,
      code: "not_multiple_of",
      divisor: def.value,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckNumberFormat = /* @__PURE__ */ $constructor("$ZodCheckNumberFormat", (inst, def) => {
  $ZodCheck.init(inst, def);
  def.format = def.format || "float64";
  const isInt = def.format?.includes("int");
  const origin = isInt ? "int" : "number";
  const [minimum, maximum] = NUMBER_FORMAT_RANGES[def.format];
  inst._zod.check = (payload) => {
    const input = payload.value;
    if (isInt) {
      if (!Number.isInteger(input)) {
        payload.issues.push({
          expected: origin,
          format: def.format,
          code: "invalid_type",
          continue: false,
          input,
          inst
        });
        return;
      }
      if (!Number.isSafeInteger(input)) {
        if (input > 0) {
          payload.issues.push({
            input,
            code: "too_big",
            maximum: Number.MAX_SAFE_INTEGER,
            note: "Integers must be within the safe integer range.",
            inst,
            origin,
            inclusive: true,
            continue: !def.abort
          });
        } else {
          payload.issues.push({
            input,
            code: "too_small",
            minimum: Number.MIN_SAFE_INTEGER,
            note: "Integers must be within the safe integer range.",
            inst,
            origin,
            inclusive: true,
            continue: !def.abort
          });
        }
        return;
      }
    }
    if (input < minimum) {
      payload.issues.push({
        origin: "number",
        input,
        code: "too_small",
        minimum,
        inclusive: true,
        inst,
        continue: !def.abort
      });
    }
    if (input > maximum) {
      payload.issues.push({
        origin: "number",
        input,
        code: "too_big",
        maximum,
        inclusive: true,
        inst,
        continue: !def.abort
      });
    }
  };
});
var $ZodCheckMaxLength = /* @__PURE__ */ $constructor("$ZodCheckMaxLength", (inst, def) => {
  var _a3;
  $ZodCheck.init(inst, def);
  (_a3 = inst._zod.def).when ?? (_a3.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units > def.maximum ? codePointLength(input) : units;
    if (length <= def.maximum)
      return;
    const origin = getLengthableOrigin(input);
    payload.issues.push({
      origin,
      code: "too_big",
      maximum: def.maximum,
      inclusive: true,
      input,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckMinLength = /* @__PURE__ */ $constructor("$ZodCheckMinLength", (inst, def) => {
  var _a3;
  $ZodCheck.init(inst, def);
  (_a3 = inst._zod.def).when ?? (_a3.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units >= def.minimum && units < def.minimum * 2 ? codePointLength(input) : units;
    if (length >= def.minimum)
      return;
    const origin = getLengthableOrigin(input);
    payload.issues.push({
      origin,
      code: "too_small",
      minimum: def.minimum,
      inclusive: true,
      input,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckLengthEquals = /* @__PURE__ */ $constructor("$ZodCheckLengthEquals", (inst, def) => {
  var _a3;
  $ZodCheck.init(inst, def);
  (_a3 = inst._zod.def).when ?? (_a3.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units >= def.length && units <= def.length * 2 ? codePointLength(input) : units;
    if (length === def.length)
      return;
    const origin = getLengthableOrigin(input);
    const tooBig = length > def.length;
    payload.issues.push({
      origin,
      ...tooBig ? { code: "too_big", maximum: def.length } : { code: "too_small", minimum: def.length },
      inclusive: true,
      exact: true,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckStringFormat = /* @__PURE__ */ $constructor("$ZodCheckStringFormat", (inst, def) => {
  var _a3, _b;
  $ZodCheck.init(inst, def);
  if (def.pattern)
    (_a3 = inst._zod).check ?? (_a3.check = (payload) => {
      def.pattern.lastIndex = 0;
      if (def.pattern.test(payload.value))
        return;
      payload.issues.push({
        origin: "string",
        code: "invalid_format",
        format: def.format,
        input: payload.value,
        ...def.pattern ? { pattern: def.pattern.toString() } : {},
        inst,
        continue: !def.abort
      });
    });
  else
    (_b = inst._zod).check ?? (_b.check = () => {
    });
});
var $ZodCheckRegex = /* @__PURE__ */ $constructor("$ZodCheckRegex", (inst, def) => {
  $ZodCheckStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    def.pattern.lastIndex = 0;
    if (def.pattern.test(payload.value))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "regex",
      input: payload.value,
      pattern: def.pattern.toString(),
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckLowerCase = /* @__PURE__ */ $constructor("$ZodCheckLowerCase", (inst, def) => {
  def.pattern ?? (def.pattern = lowercase);
  $ZodCheckStringFormat.init(inst, def);
});
var $ZodCheckUpperCase = /* @__PURE__ */ $constructor("$ZodCheckUpperCase", (inst, def) => {
  def.pattern ?? (def.pattern = uppercase);
  $ZodCheckStringFormat.init(inst, def);
});
var $ZodCheckIncludes = /* @__PURE__ */ $constructor("$ZodCheckIncludes", (inst, def) => {
  $ZodCheck.init(inst, def);
  const escapedRegex = escapeRegex(def.includes);
  const pattern2 = new RegExp(typeof def.position === "number" ? `^.{${def.position},}${escapedRegex}` : escapedRegex);
  def.pattern = pattern2;
  inst._zod.check = (payload) => {
    if (payload.value.includes(def.includes, def.position))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "includes",
      includes: def.includes,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckStartsWith = /* @__PURE__ */ $constructor("$ZodCheckStartsWith", (inst, def) => {
  $ZodCheck.init(inst, def);
  const pattern2 = new RegExp(`^${escapeRegex(def.prefix)}.*`);
  def.pattern ?? (def.pattern = pattern2);
  inst._zod.check = (payload) => {
    if (payload.value.startsWith(def.prefix))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "starts_with",
      prefix: def.prefix,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckEndsWith = /* @__PURE__ */ $constructor("$ZodCheckEndsWith", (inst, def) => {
  $ZodCheck.init(inst, def);
  const pattern2 = new RegExp(`.*${escapeRegex(def.suffix)}$`);
  def.pattern ?? (def.pattern = pattern2);
  inst._zod.check = (payload) => {
    if (payload.value.endsWith(def.suffix))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "ends_with",
      suffix: def.suffix,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckOverwrite = /* @__PURE__ */ $constructor("$ZodCheckOverwrite", (inst, def) => {
  $ZodCheck.init(inst, def);
  inst._zod.check = (payload) => {
    payload.value = def.tx(payload.value);
  };
});

// node_modules/zod/v4/core/doc.js
init_private_globals();
var Doc = class {
  constructor(args = [], closed = {}) {
    this.content = [];
    this.indent = 0;
    this.args = args;
    this.closed = closed;
  }
  // the compiler catches a child's throw and keeps writing into this doc, so the indent has to unwind with it
  indented(fn) {
    this.indent += 1;
    try {
      fn(this);
    } finally {
      this.indent -= 1;
    }
  }
  write(arg) {
    if (typeof arg === "function") {
      arg(this, { execution: "sync" });
      arg(this, { execution: "async" });
      return;
    }
    const content = arg;
    const lines = content.split("\n").filter((x) => x);
    const minIndent = Math.min(...lines.map((x) => x.length - x.trimStart().length));
    const dedented = lines.map((x) => x.slice(minIndent)).map((x) => " ".repeat(this.indent * 2) + x);
    for (const line2 of dedented) {
      this.content.push(line2);
    }
  }
  compile() {
    const F = Function;
    const content = this?.content ?? [``];
    const factory = new F(...Object.keys(this.closed), `return function (${this.args.join(", ")}) {
${content.join("\n")}
};`);
    return factory(...Object.values(this.closed));
  }
};

// node_modules/zod/v4/core/versions.js
init_private_globals();
var version = {
  major: 4,
  minor: 6,
  patch: 7
};

// node_modules/zod/v4/core/schemas.js
var $ZodType = /* @__PURE__ */ $constructor("$ZodType", (inst, def) => {
  var _a3;
  inst ?? (inst = {});
  inst._zod.def = def;
  inst._zod.bag = inst._zod.bag || {};
  inst._zod.version = version;
  const defChecks = inst._zod.def.checks;
  const checks = inst._zod.traits.has("$ZodCheck") ? [inst, ...defChecks ?? []] : defChecks?.length ? [...defChecks] : [];
  for (const ch of checks) {
    for (const fn of ch._zod.onattach) {
      fn(inst);
    }
  }
  if (checks.length === 0) {
    (_a3 = inst._zod).deferred ?? (_a3.deferred = []);
    inst._zod.deferred?.push(() => {
      inst._zod.run = inst._zod.parse;
    });
  } else {
    const runChecks = (payload, checks2, ctx) => {
      if (payload.memo)
        return payload;
      let isAborted = aborted(payload);
      let asyncResult;
      for (const ch of checks2) {
        if (ch._zod.def.when) {
          if (explicitlyAborted(payload))
            continue;
          const shouldRun = ch._zod.def.when(payload);
          if (!shouldRun)
            continue;
        } else if (isAborted) {
          continue;
        }
        const currLen = payload.issues.length;
        const _ = ch._zod.check(payload);
        if (_ instanceof Promise && ctx?.async === false) {
          throw new $ZodAsyncError();
        }
        if (asyncResult || _ instanceof Promise) {
          asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
            await _;
            const nextLen = payload.issues.length;
            if (nextLen === currLen)
              return;
            attachSchema(payload.issues, currLen, inst);
            if (!isAborted)
              isAborted = aborted(payload, currLen);
          });
        } else {
          const nextLen = payload.issues.length;
          if (nextLen === currLen)
            continue;
          attachSchema(payload.issues, currLen, inst);
          if (!isAborted)
            isAborted = aborted(payload, currLen);
        }
      }
      if (asyncResult) {
        return asyncResult.then(() => {
          return payload;
        });
      }
      return payload;
    };
    const handleCanaryResult = (canary, payload, ctx) => {
      if (aborted(canary)) {
        canary.aborted = true;
        return canary;
      }
      const checkResult = runChecks(payload, checks, ctx);
      if (checkResult instanceof Promise) {
        if (ctx.async === false)
          throw new $ZodAsyncError();
        return checkResult.then((checkResult2) => inst._zod.parse(checkResult2, ctx));
      }
      return inst._zod.parse(checkResult, ctx);
    };
    inst._zod.run = (payload, ctx) => {
      if (ctx.skipChecks) {
        return inst._zod.parse(payload, ctx);
      }
      if (ctx.direction === "backward") {
        const canary = inst._zod.parse({ value: payload.value, issues: [] }, { ...ctx, skipChecks: true });
        if (canary instanceof Promise) {
          return canary.then((canary2) => {
            return handleCanaryResult(canary2, payload, ctx);
          });
        }
        return handleCanaryResult(canary, payload, ctx);
      }
      const result2 = inst._zod.parse(payload, ctx);
      if (result2 instanceof Promise) {
        if (ctx.async === false)
          throw new $ZodAsyncError();
        return result2.then((result3) => runChecks(result3, checks, ctx));
      }
      return runChecks(result2, checks, ctx);
    };
  }
}, {
  // Wrappers extend this by installing a richer factory over it; reading it eagerly would defeat the laziness.
  get "~standard"() {
    return hide(this, "~standard", standardProps(this));
  },
  set "~standard"(value) {
    own2(this, "~standard", value);
  }
});
var toStandardResult = (r, ctx) => r.issues.length ? { issues: r.issues.map((iss) => finalizeIssue(iss, ctx, config())) } : { value: r.value };
async function validateAsync2(inst, value) {
  const ctx = { async: true };
  return toStandardResult(await inst._zod.run({ value, issues: [] }, ctx), ctx);
}
function standardProps(inst) {
  return {
    validate: (value) => {
      const ctx = { async: false };
      try {
        const r = inst._zod.run({ value, issues: [] }, ctx);
        if (!(r instanceof Promise))
          return toStandardResult(r, ctx);
      } catch (_) {
      }
      return validateAsync2(inst, value);
    },
    vendor: "zod",
    version: 1
  };
}
var $ZodString = /* @__PURE__ */ $constructor("$ZodString", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = def.pattern ?? anyString;
  inst._zod.parse = (payload, _) => {
    if (def.coerce)
      try {
        payload.value = String(payload.value);
      } catch (_2) {
      }
    if (typeof payload.value === "string")
      return payload;
    payload.issues.push({
      expected: "string",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
var $ZodStringFormat = /* @__PURE__ */ $constructor("$ZodStringFormat", (inst, def) => {
  $ZodCheckStringFormat.init(inst, def);
  $ZodString.init(inst, def);
});
var $ZodGUID = /* @__PURE__ */ $constructor("$ZodGUID", (inst, def) => {
  def.pattern ?? (def.pattern = guid);
  $ZodStringFormat.init(inst, def);
});
var $ZodUUID = /* @__PURE__ */ $constructor("$ZodUUID", (inst, def) => {
  if (def.version) {
    const versionMap = {
      v1: 1,
      v2: 2,
      v3: 3,
      v4: 4,
      v5: 5,
      v6: 6,
      v7: 7,
      v8: 8
    };
    const v = versionMap[def.version];
    if (v === void 0)
      throw new Error(`Invalid UUID version: "${def.version}"`);
    def.pattern ?? (def.pattern = uuid(v));
  } else
    def.pattern ?? (def.pattern = uuid());
  $ZodStringFormat.init(inst, def);
});
var $ZodEmail = /* @__PURE__ */ $constructor("$ZodEmail", (inst, def) => {
  def.pattern ?? (def.pattern = email);
  $ZodStringFormat.init(inst, def);
});
var URL_BAD_FORMAT = 1;
var URL_UNPARSEABLE = 2;
function canParseURL(input) {
  try {
    if (typeof URL !== "undefined" && typeof URL.canParse === "function")
      return URL.canParse(input);
    new URL(input);
    return true;
  } catch {
    return false;
  }
}
function validateURL(trimmed, def) {
  if (!("normalize" in def) && !("hostname" in def) && !("protocol" in def)) {
    return canParseURL(trimmed) || URL_UNPARSEABLE;
  }
  return parseURLObject(trimmed, def);
}
function parseURLObject(trimmed, def) {
  if (!def.normalize && def.protocol?.source === httpProtocol.source && !/^https?:\/\//i.test(trimmed)) {
    return URL_BAD_FORMAT;
  }
  try {
    if (typeof URL !== "undefined") {
      const URLStatic = URL;
      if (typeof URLStatic.parse === "function")
        return URLStatic.parse(trimmed) ?? URL_UNPARSEABLE;
    }
    return new URL(trimmed);
  } catch {
    return URL_UNPARSEABLE;
  }
}
var asciiTabOrNewline = /[\t\n\r]/g;
function stripTabAndNewline(value) {
  return value.replace(asciiTabOrNewline, "");
}
function urlHostnameOk(url, hostname) {
  hostname.lastIndex = 0;
  return hostname.test(url.hostname);
}
function urlProtocolOk(url, protocol) {
  protocol.lastIndex = 0;
  return protocol.test(url.protocol.endsWith(":") ? url.protocol.slice(0, -1) : url.protocol);
}
var $ZodURL = /* @__PURE__ */ $constructor("$ZodURL", (inst, def) => {
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    try {
      const trimmed = payload.value.trim();
      const url = validateURL(trimmed, def);
      if (url === URL_BAD_FORMAT) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          note: "Invalid URL format",
          input: payload.value,
          inst,
          continue: !def.abort
        });
        return;
      }
      if (url === URL_UNPARSEABLE) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          input: payload.value,
          inst,
          continue: !def.abort
        });
        return;
      }
      if (url === true) {
        payload.value = stripTabAndNewline(trimmed);
        return;
      }
      if (def.hostname && !urlHostnameOk(url, def.hostname)) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          note: "Invalid hostname",
          pattern: def.hostname.source,
          input: payload.value,
          inst,
          continue: !def.abort
        });
      }
      if (def.protocol && !urlProtocolOk(url, def.protocol)) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          note: "Invalid protocol",
          pattern: def.protocol.source,
          input: payload.value,
          inst,
          continue: !def.abort
        });
      }
      payload.value = def.normalize ? url.href : stripTabAndNewline(trimmed);
      return;
    } catch (_) {
      payload.issues.push({
        code: "invalid_format",
        format: "url",
        input: payload.value,
        inst,
        continue: !def.abort
      });
    }
  };
});
var $ZodEmoji = /* @__PURE__ */ $constructor("$ZodEmoji", (inst, def) => {
  def.pattern ?? (def.pattern = emoji());
  $ZodStringFormat.init(inst, def);
});
var $ZodNanoID = /* @__PURE__ */ $constructor("$ZodNanoID", (inst, def) => {
  if (def.length !== void 0 && (!Number.isInteger(def.length) || def.length < 1))
    throw new Error(`Invalid nanoid length: ${def.length}`);
  def.pattern ?? (def.pattern = def.length === void 0 ? nanoid : nanoidOfLength(def.length));
  $ZodStringFormat.init(inst, def);
});
var $ZodCUID = /* @__PURE__ */ $constructor("$ZodCUID", (inst, def) => {
  def.pattern ?? (def.pattern = cuid);
  $ZodStringFormat.init(inst, def);
});
var $ZodCUID2 = /* @__PURE__ */ $constructor("$ZodCUID2", (inst, def) => {
  def.pattern ?? (def.pattern = cuid2);
  $ZodStringFormat.init(inst, def);
});
var $ZodULID = /* @__PURE__ */ $constructor("$ZodULID", (inst, def) => {
  def.pattern ?? (def.pattern = ulid);
  $ZodStringFormat.init(inst, def);
});
var $ZodXID = /* @__PURE__ */ $constructor("$ZodXID", (inst, def) => {
  def.pattern ?? (def.pattern = xid);
  $ZodStringFormat.init(inst, def);
});
var $ZodKSUID = /* @__PURE__ */ $constructor("$ZodKSUID", (inst, def) => {
  def.pattern ?? (def.pattern = ksuid);
  $ZodStringFormat.init(inst, def);
});
var $ZodISODateTime = /* @__PURE__ */ $constructor("$ZodISODateTime", (inst, def) => {
  def.pattern ?? (def.pattern = datetime(def));
  $ZodStringFormat.init(inst, def);
});
var $ZodISODate = /* @__PURE__ */ $constructor("$ZodISODate", (inst, def) => {
  def.pattern ?? (def.pattern = date);
  $ZodStringFormat.init(inst, def);
});
var $ZodISOTime = /* @__PURE__ */ $constructor("$ZodISOTime", (inst, def) => {
  def.pattern ?? (def.pattern = time(def));
  $ZodStringFormat.init(inst, def);
});
var $ZodISODuration = /* @__PURE__ */ $constructor("$ZodISODuration", (inst, def) => {
  def.pattern ?? (def.pattern = duration);
  $ZodStringFormat.init(inst, def);
});
var $ZodIPv4 = /* @__PURE__ */ $constructor("$ZodIPv4", (inst, def) => {
  def.pattern ?? (def.pattern = ipv4);
  $ZodStringFormat.init(inst, def);
});
var ipv6Alphabet = /^[0-9a-fA-F:.]+$/;
function isValidIPv6(value) {
  if (!ipv6Alphabet.test(value))
    return false;
  return canParseURL(`http://[${value}]`);
}
var $ZodIPv6 = /* @__PURE__ */ $constructor("$ZodIPv6", (inst, def) => {
  def.pattern ?? (def.pattern = ipv6);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (!isValidIPv6(payload.value)) {
      payload.issues.push({
        code: "invalid_format",
        format: "ipv6",
        input: payload.value,
        inst,
        continue: !def.abort
      });
    }
  };
});
var $ZodCIDRv4 = /* @__PURE__ */ $constructor("$ZodCIDRv4", (inst, def) => {
  def.pattern ?? (def.pattern = cidrv4);
  $ZodStringFormat.init(inst, def);
});
function isValidCIDRv6(value) {
  const parts = value.split("/");
  if (parts.length !== 2)
    return false;
  const [address2, prefix] = parts;
  if (!prefix)
    return false;
  const prefixNum = Number(prefix);
  if (`${prefixNum}` !== prefix)
    return false;
  if (prefixNum < 0 || prefixNum > 128)
    return false;
  return isValidIPv6(address2);
}
var $ZodCIDRv6 = /* @__PURE__ */ $constructor("$ZodCIDRv6", (inst, def) => {
  def.pattern ?? (def.pattern = cidrv6);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (!isValidCIDRv6(payload.value)) {
      payload.issues.push({
        code: "invalid_format",
        format: "cidrv6",
        input: payload.value,
        inst,
        continue: !def.abort
      });
    }
  };
});
function isValidBase64(data) {
  if (data === "")
    return true;
  if (/\s/.test(data))
    return false;
  if (data.length % 4 !== 0)
    return false;
  try {
    atob(data);
    return true;
  } catch {
    return false;
  }
}
var base64Charset = /^[0-9a-zA-Z+/]*={0,2}$/;
var $ZodBase64 = /* @__PURE__ */ $constructor("$ZodBase64", (inst, def) => {
  def.pattern ?? (def.pattern = base64Charset);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (isValidBase64(payload.value))
      return;
    payload.issues.push({
      code: "invalid_format",
      format: "base64",
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var base64urlCharset = /^[A-Za-z0-9_-]*$/;
function isValidBase64URL(data) {
  if (!base64urlCharset.test(data))
    return false;
  const base642 = data.replace(/[-_]/g, (c) => c === "-" ? "+" : "/");
  const padded = base642.padEnd(Math.ceil(base642.length / 4) * 4, "=");
  return isValidBase64(padded);
}
var $ZodBase64URL = /* @__PURE__ */ $constructor("$ZodBase64URL", (inst, def) => {
  def.pattern ?? (def.pattern = base64urlCharset);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (isValidBase64URL(payload.value))
      return;
    payload.issues.push({
      code: "invalid_format",
      format: "base64url",
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodE164 = /* @__PURE__ */ $constructor("$ZodE164", (inst, def) => {
  def.pattern ?? (def.pattern = e164);
  $ZodStringFormat.init(inst, def);
});
function isValidJWT(token, algorithm = null) {
  try {
    const tokensParts = token.split(".");
    if (tokensParts.length !== 3)
      return false;
    const [header] = tokensParts;
    if (!header)
      return false;
    const parsedHeader = JSON.parse(atob(header));
    if ("typ" in parsedHeader && parsedHeader?.typ !== "JWT")
      return false;
    if (!parsedHeader.alg)
      return false;
    if (algorithm && (!("alg" in parsedHeader) || parsedHeader.alg !== algorithm))
      return false;
    return true;
  } catch {
    return false;
  }
}
var $ZodJWT = /* @__PURE__ */ $constructor("$ZodJWT", (inst, def) => {
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (isValidJWT(payload.value, def.alg))
      return;
    payload.issues.push({
      code: "invalid_format",
      format: "jwt",
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodNumber = /* @__PURE__ */ $constructor("$ZodNumber", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = number;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = Number(payload.value);
      } catch (_) {
      }
    const input = payload.value;
    if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) {
      return payload;
    }
    const received = typeof input === "number" ? Number.isNaN(input) ? "NaN" : !Number.isFinite(input) ? String(input) : void 0 : void 0;
    payload.issues.push({
      expected: "number",
      code: "invalid_type",
      input,
      inst,
      ...received ? { received } : {}
    });
    return payload;
  };
});
var $ZodNumberFormat = /* @__PURE__ */ $constructor("$ZodNumberFormat", (inst, def) => {
  $ZodCheckNumberFormat.init(inst, def);
  $ZodNumber.init(inst, def);
});
var $ZodBoolean = /* @__PURE__ */ $constructor("$ZodBoolean", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = boolean;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = Boolean(payload.value);
      } catch (_) {
      }
    const input = payload.value;
    if (typeof input === "boolean")
      return payload;
    payload.issues.push({
      expected: "boolean",
      code: "invalid_type",
      input,
      inst
    });
    return payload;
  };
});
var $ZodUnknown = /* @__PURE__ */ $constructor("$ZodUnknown", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload) => payload;
});
var $ZodNever = /* @__PURE__ */ $constructor("$ZodNever", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _ctx) => {
    payload.issues.push({
      expected: "never",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
function capSize(inst, size) {
  const caps = sizeCaps(inst._zod.def.checks);
  if (!caps.length)
    return;
  const cap = Math.min(...caps.map((c) => c[0]));
  const parse4 = inst._zod.parse;
  inst._zod.parse = (payload, ctx) => {
    const n = size(payload.value);
    if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
      for (const [max, ch] of sizeCaps(inst._zod.def.checks)) {
        if (n > max && ch._zod.def.when(payload)) {
          const start = payload.issues.length;
          ch._zod.check(payload);
          payload.issues[start].continue = false;
          attachSchema(payload.issues, start, inst);
          return payload;
        }
      }
    }
    return parse4(payload, ctx);
  };
}
var arraySize = (input) => Array.isArray(input) ? input.length : -1;
function handleArrayResult(result2, final, index) {
  if (result2.issues.length) {
    final.issues.push(...prefixIssues(index, result2.issues));
  }
  final.value[index] = result2.value;
}
var $ZodArray = /* @__PURE__ */ $constructor("$ZodArray", (inst, def) => {
  $ZodType.init(inst, def);
  const memo3 = globalConfig.memoizer;
  memo3?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!Array.isArray(input)) {
      payload.issues.push({
        expected: "array",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    payload.value = memo3 ? memo3.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
    const proms = [];
    const abortEarly = ctx?.abortEarly;
    for (let i = 0; i < input.length; i++) {
      const item = input[i];
      const result2 = def.element._zod.run({
        value: item,
        issues: []
      }, ctx);
      if (result2 instanceof Promise) {
        proms.push(result2.then((result3) => handleArrayResult(result3, payload, i)));
      } else {
        handleArrayResult(result2, payload, i);
        if (abortEarly && result2.issues.length !== 0 && aborted(result2))
          break;
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => payload);
    }
    return payload;
  };
  capSize(inst, arraySize);
});
function handlePropertyResult(result2, final, key, input, optin, optout) {
  const isPresent = key in input;
  const isOptionalOut = optout === "optional";
  if (!isPresent && isOptionalOut && optin === "optional") {
    return;
  }
  if (result2.issues.length) {
    if (optin !== void 0 && isOptionalOut && !isPresent) {
      return;
    }
    final.issues.push(...prefixIssues(key, result2.issues));
  }
  if (!isPresent && optin === void 0) {
    if (!result2.issues.length) {
      final.issues.push({
        code: "invalid_type",
        expected: "nonoptional",
        input: void 0,
        path: [key]
      });
    }
    return;
  }
  if (result2.value === void 0) {
    if (isPresent || optin === "defaulted" && !isOptionalOut) {
      final.value[key] = void 0;
    }
  } else {
    final.value[key] = result2.value;
  }
}
var NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
  const keys = Object.keys(def.shape);
  const ownSymbols = Object.getOwnPropertySymbols(def.shape);
  const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
  const allKeys = symbolKeys.length ? [...keys, ...symbolKeys] : keys;
  for (const k of allKeys) {
    if (!def.shape?.[k]?._zod?.traits?.has("$ZodType")) {
      throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);
    }
  }
  const okeys = optionalKeys(def.shape);
  return {
    ...def,
    allKeys,
    symbolKeys,
    // string-only: handleCatchall matches it against `for...in`, which never yields a symbol
    keySet: new Set(keys),
    numKeys: keys.length,
    optionalKeys: new Set(okeys)
  };
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
  const unrecognized = [];
  const keySet = def.keySet;
  const _catchall = def.catchall._zod;
  const t = _catchall.def.type;
  const optin = _catchall.optin;
  const optout = _catchall.optout;
  let seen = 0;
  for (const key in input) {
    if (abortEarly && payload.issues.length !== seen) {
      if (aborted(payload, seen))
        break;
      seen = payload.issues.length;
    }
    if (keySet.has(key))
      continue;
    if (key === "__proto__") {
      if (t === "never")
        unrecognized.push(key);
      continue;
    }
    if (t === "never") {
      unrecognized.push(key);
      continue;
    }
    const r = _catchall.run({ value: input[key], issues: [] }, ctx);
    if (r instanceof Promise) {
      proms.push(r.then((r2) => handlePropertyResult(r2, payload, key, input, optin, optout)));
    } else {
      handlePropertyResult(r, payload, key, input, optin, optout);
    }
  }
  if (unrecognized.length) {
    payload.issues.push({
      code: "unrecognized_keys",
      keys: unrecognized,
      input,
      inst,
      // Describes the shape of the input, not the validity of the parsed value, so it never aborts. The parse still fails; the schema's own checks just get to run first, and an enclosing intersection can reconcile the key against a sibling operand.
      continue: true
    });
  }
  if (!proms.length)
    return payload;
  return Promise.all(proms).then(() => {
    return payload;
  });
}
var $ZodObject = /* @__PURE__ */ $constructor("$ZodObject", (inst, def) => {
  $ZodType.init(inst, def);
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  const sh = desc?.get ? desc.get.raw : def.shape ?? {};
  if (sh) {
    const get = () => {
      const newSh = { ...sh };
      Object.defineProperty(def, "shape", { value: newSh });
      get.raw = newSh;
      return newSh;
    };
    get.raw = sh;
    Object.defineProperty(def, "shape", { get });
  }
  const _normalized = cached(() => normalizeDef(def));
  defineLazyInternal(inst, "propValues", (zod) => {
    const shape = zod.def.shape;
    const propValues = {};
    for (const key in shape) {
      const field2 = shape[key]._zod;
      if (field2.values) {
        if (!Object.prototype.hasOwnProperty.call(propValues, key)) {
          assignProp(propValues, key, /* @__PURE__ */ new Set());
        }
        for (const v of field2.values)
          propValues[key].add(v);
        if (field2.optin !== void 0)
          propValues[key].add(void 0);
      }
    }
    return propValues;
  });
  const isObject3 = isObject2;
  const catchall = def.catchall;
  let value;
  const memo3 = globalConfig.memoizer;
  memo3?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    value ?? (value = _normalized.value);
    const input = payload.value;
    if (!isObject3(input)) {
      payload.issues.push({
        expected: "object",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    payload.value = memo3 ? memo3.alloc(inst, payload, {}, ctx) : {};
    const proms = [];
    const shape = value.shape;
    const abortEarly = ctx?.abortEarly;
    let seen = payload.issues.length;
    for (const key of value.allKeys) {
      if (abortEarly && payload.issues.length !== seen) {
        if (aborted(payload, seen))
          break;
        seen = payload.issues.length;
      }
      if (key === "__proto__")
        continue;
      const el = shape[key];
      const optin = el._zod.optin;
      const optout = el._zod.optout;
      const r = el._zod.run({ value: input[key], issues: [] }, ctx);
      if (r instanceof Promise) {
        proms.push(r.then((r2) => handlePropertyResult(r2, payload, key, input, optin, optout)));
      } else {
        handlePropertyResult(r, payload, key, input, optin, optout);
      }
    }
    if (!catchall) {
      return proms.length ? Promise.all(proms).then(() => payload) : payload;
    }
    return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
  };
});
var $ZodObjectJIT = /* @__PURE__ */ $constructor("$ZodObjectJIT", (inst, def) => {
  $ZodObject.init(inst, def);
  const superParse = inst._zod.parse;
  const _normalized = cached(() => normalizeDef(def));
  const memo3 = globalConfig.memoizer;
  const generateFastpass = (shape) => {
    const normalized = _normalized.value;
    const syms = normalized.symbolKeys;
    const doc = new Doc(["payload", "ctx"], { shape, inst, memo: memo3, syms });
    const parseStr = (k) => `shape[${k}]._zod.run({ value: input[${k}], issues: [] }, ctx)`;
    const prefixStr = (id, k) => `
          let ${id}_ab = false;
          for (let i = 0; i < ${id}.issues.length; i++) {
            const iss = ${id}.issues[i];
            iss.path = iss.path ? [${k}, ...iss.path] : [${k}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${id}_ab = true;
          }
          if (${id}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;
    doc.write(`const input = payload.value;`);
    const ids = /* @__PURE__ */ Object.create(null);
    let counter = 0;
    for (const key of normalized.allKeys) {
      ids[key] = `key_${counter++}`;
    }
    doc.write(memo3 ? `const newResult = memo.alloc(inst, payload, {}, ctx);` : `const newResult = {};`);
    for (const key of normalized.allKeys) {
      if (key === "__proto__")
        continue;
      const id = ids[key];
      const k = typeof key === "symbol" ? `syms[${syms.indexOf(key)}]` : esc(key);
      const isPresent = `${k} in input`;
      const schema5 = shape[key];
      const optin = schema5?._zod?.optin;
      const isOptionalIn = optin !== void 0;
      const isOptionalOut = schema5?._zod?.optout === "optional";
      doc.write(`const ${id} = ${parseStr(k)};`);
      if (isOptionalIn && isOptionalOut) {
        const assign = optin === "optional" ? `${id}_present` : `${id}.value !== undefined || ${id}_present`;
        doc.write(`
        const ${id}_present = ${isPresent};
        if (!${id}.issues.length || ${id}_present) {
          if (${id}.issues.length) {${prefixStr(id, k)}
          }

          if (${assign}) {
            newResult[${k}] = ${id}.value;
          }
        }

      `);
      } else if (!isOptionalIn) {
        doc.write(`
        const ${id}_present = ${isPresent};
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
        if (!${id}_present && !${id}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${k}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${id}_present) {
          newResult[${k}] = ${id}.value;
        }

      `);
      } else {
        doc.write(`
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
      `);
        if (optin === "defaulted") {
          doc.write(`newResult[${k}] = ${id}.value;`);
        } else {
          doc.write(`
        if (${id}.value !== undefined || ${isPresent}) {
          newResult[${k}] = ${id}.value;
        }
      `);
        }
      }
    }
    doc.write(`payload.value = newResult;`);
    doc.write(`return payload;`);
    return doc.compile();
  };
  let fastpass;
  const isObject3 = isObject2;
  const jit = !globalConfig.jitless;
  const allowsEval2 = allowsEval;
  const fastEnabled = jit && allowsEval2.value;
  const catchall = def.catchall;
  let value;
  inst._zod.parse = (payload, ctx) => {
    value ?? (value = _normalized.value);
    const input = payload.value;
    if (!isObject3(input)) {
      payload.issues.push({
        expected: "object",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    if (jit && fastEnabled && ctx?.async === false && ctx.jitless !== true) {
      if (!fastpass)
        fastpass = generateFastpass(def.shape);
      payload = fastpass(payload, ctx);
      if (!catchall)
        return payload;
      return handleCatchall([], input, payload, ctx, value, inst, ctx?.abortEarly === true);
    }
    return superParse(payload, ctx);
  };
});
function handleUnionResults(results, final, inst, ctx) {
  for (const result2 of results) {
    if (result2.issues.length === 0) {
      final.value = result2.value;
      return final;
    }
  }
  const nonaborted = results.filter((r) => !aborted(r));
  if (nonaborted.length === 1) {
    final.value = nonaborted[0].value;
    return nonaborted[0];
  }
  final.issues.push({
    code: "invalid_union",
    input: final.value,
    inst,
    errors: results.map((result2) => result2.issues.map((iss) => finalizeIssue(iss, ctx, config())))
  });
  return final;
}
var $ZodUnion = /* @__PURE__ */ $constructor("$ZodUnion", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted") ? "defaulted" : zod.def.options.some((o) => o._zod.optin !== void 0) ? "optional" : void 0);
  defineLazyInternal(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : void 0);
  defineLazyInternal(inst, "values", (zod) => {
    if (zod.def.options.every((o) => o._zod.values)) {
      return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
    }
    return void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    if (zod.def.options.every((o) => o._zod.pattern)) {
      const patterns = zod.def.options.map((o) => o._zod.pattern);
      return new RegExp(`^(${patterns.map((p) => cleanRegex(p.source)).join("|")})$`);
    }
    return void 0;
  });
  const first = def.options.length === 1 ? def.options[0]._zod.run : null;
  inst._zod.parse = (payload, ctx) => {
    if (first) {
      return first(payload, ctx);
    }
    let async = false;
    const results = [];
    for (const option of def.options) {
      const result2 = option._zod.run({
        value: payload.value,
        issues: []
      }, ctx);
      if (result2 instanceof Promise) {
        results.push(result2);
        async = true;
      } else {
        if (result2.issues.length === 0)
          return result2;
        results.push(result2);
      }
    }
    if (!async)
      return handleUnionResults(results, payload, inst, ctx);
    return Promise.all(results).then((results2) => {
      return handleUnionResults(results2, payload, inst, ctx);
    });
  };
});
function discriminatorMap(def) {
  const map2 = /* @__PURE__ */ new Map();
  for (const option of def.options) {
    const values = option._zod.propValues?.[def.discriminator];
    if (!values || values.size === 0)
      throw new Error(`Invalid discriminated union option at index "${def.options.indexOf(option)}"`);
    for (const value of values) {
      if (map2.has(value)) {
        if (value !== void 0)
          throw new Error(`Duplicate discriminator value "${String(value)}"`);
        map2.set(value, null);
      } else {
        map2.set(value, option);
      }
    }
  }
  return map2;
}
var $ZodDiscriminatedUnion = /* @__PURE__ */ $constructor("$ZodDiscriminatedUnion", (inst, def) => {
  def.inclusive = false;
  $ZodUnion.init(inst, def);
  const _super = inst._zod.parse;
  defineLazyInternal(inst, "propValues", (zod) => {
    const propValues = {};
    let undefinedCount = 0;
    for (const option of zod.def.options) {
      const pv = option._zod.propValues;
      if (!pv || Object.keys(pv).length === 0)
        throw new Error(`Invalid discriminated union option at index "${zod.def.options.indexOf(option)}"`);
      if (pv[zod.def.discriminator]?.has(void 0))
        undefinedCount++;
      for (const [k, v] of Object.entries(pv)) {
        if (!Object.prototype.hasOwnProperty.call(propValues, k)) {
          assignProp(propValues, k, /* @__PURE__ */ new Set());
        }
        for (const val of v) {
          propValues[k].add(val);
        }
      }
    }
    if (!zod.def.unionFallback && undefinedCount > 1)
      propValues[zod.def.discriminator]?.delete(void 0);
    return propValues;
  });
  def.options.forEach((option, i) => {
    const propShape = rawShape(option._zod.def);
    if (propShape && !Object.prototype.hasOwnProperty.call(propShape, def.discriminator)) {
      throw new Error(`Invalid discriminated union option at index "${i}"`);
    }
  });
  const disc = cached(() => discriminatorMap(def));
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!isObject2(input)) {
      payload.issues.push({
        code: "invalid_type",
        expected: "object",
        input,
        inst
      });
      return payload;
    }
    const value = input?.[def.discriminator];
    const opt = disc.value.get(value);
    if (opt && (value !== void 0 || ctx.direction !== "backward")) {
      return opt._zod.run(payload, ctx);
    }
    if (def.unionFallback || ctx.direction === "backward") {
      return _super(payload, ctx);
    }
    payload.issues.push({
      code: "invalid_union",
      errors: [],
      note: "No matching discriminator",
      discriminator: def.discriminator,
      options: Array.from(disc.value.keys()).filter((value2) => disc.value.get(value2) !== null),
      input,
      path: [def.discriminator],
      inst
    });
    return payload;
  };
});
var $ZodIntersection = /* @__PURE__ */ $constructor("$ZodIntersection", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    const left = def.left._zod.run({ value: input, issues: [] }, ctx);
    const right = def.right._zod.run({ value: input, issues: [] }, ctx);
    const async = left instanceof Promise || right instanceof Promise;
    if (async) {
      return Promise.all([left, right]).then(([left2, right2]) => {
        return handleIntersectionResults(payload, left2, right2);
      });
    }
    return handleIntersectionResults(payload, left, right);
  };
});
function mergeValues(a, b) {
  if (a === b) {
    return { valid: true, data: a };
  }
  if (a instanceof Date && b instanceof Date && +a === +b) {
    return { valid: true, data: a };
  }
  if (isPlainObject(a) && isPlainObject(b)) {
    const bKeys = Object.keys(b);
    const sharedKeys = Object.keys(a).filter((key) => bKeys.indexOf(key) !== -1);
    const newObj = { ...a, ...b };
    if (Object.prototype.hasOwnProperty.call(newObj, "__proto__"))
      delete newObj.__proto__;
    for (const key of sharedKeys) {
      if (key === "__proto__")
        continue;
      const sharedValue = mergeValues(a[key], b[key]);
      if (!sharedValue.valid) {
        return {
          valid: false,
          mergeErrorPath: [key, ...sharedValue.mergeErrorPath]
        };
      }
      newObj[key] = sharedValue.data;
    }
    return { valid: true, data: newObj };
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    if (a.length !== b.length) {
      return { valid: false, mergeErrorPath: [] };
    }
    const newArray = [];
    for (let index = 0; index < a.length; index++) {
      const itemA = a[index];
      const itemB = b[index];
      const sharedValue = mergeValues(itemA, itemB);
      if (!sharedValue.valid) {
        return {
          valid: false,
          mergeErrorPath: [index, ...sharedValue.mergeErrorPath]
        };
      }
      newArray.push(sharedValue.data);
    }
    return { valid: true, data: newArray };
  }
  return { valid: false, mergeErrorPath: [] };
}
function handleIntersectionResults(result2, left, right) {
  const unrecKeys = /* @__PURE__ */ new Map();
  let unrecIssue;
  const keyIssues = /* @__PURE__ */ new Map();
  const collect = (iss, side) => {
    let keys;
    if (iss.code === "unrecognized_keys" && !iss.path?.length) {
      unrecIssue ?? (unrecIssue = iss);
      keys = iss.keys;
    } else if (iss.code === "invalid_key" && iss.origin === "record" && iss.path?.length === 1) {
      const k = String(iss.path[0]);
      if (!keyIssues.has(k))
        keyIssues.set(k, iss);
      keys = [k];
    } else {
      return false;
    }
    for (const k of keys) {
      if (!unrecKeys.has(k))
        unrecKeys.set(k, {});
      unrecKeys.get(k)[side] = true;
    }
    return true;
  };
  for (const iss of left.issues) {
    if (!collect(iss, "l"))
      result2.issues.push(iss);
  }
  for (const iss of right.issues) {
    if (!collect(iss, "r"))
      result2.issues.push(iss);
  }
  const bothKeys = [...unrecKeys].filter(([, f]) => f.l && f.r).map(([k]) => k);
  if (bothKeys.length) {
    const aggregated = unrecIssue ? bothKeys.filter((k) => unrecIssue.keys.includes(k)) : [];
    if (aggregated.length)
      result2.issues.push({ ...unrecIssue, keys: aggregated });
    for (const k of bothKeys) {
      if (!aggregated.includes(k) && keyIssues.has(k))
        result2.issues.push(keyIssues.get(k));
    }
  }
  const merged2 = mergeValues(left.value, right.value);
  if (!merged2.valid) {
    if (aborted(result2))
      return result2;
    throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(merged2.mergeErrorPath)}`);
  }
  result2.value = merged2.data;
  return result2;
}
var $ZodRecord = /* @__PURE__ */ $constructor("$ZodRecord", (inst, def) => {
  $ZodType.init(inst, def);
  const memo3 = globalConfig.memoizer;
  memo3?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!isPlainObject(input)) {
      payload.issues.push({
        expected: "record",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    const proms = [];
    const values = def.keyType._zod.values;
    if (values && !def.partial) {
      payload.value = memo3 ? memo3.alloc(inst, payload, {}, ctx) : {};
      const recordKeys = /* @__PURE__ */ new Set();
      for (const key of values) {
        if (typeof key === "string" || typeof key === "number" || typeof key === "symbol") {
          recordKeys.add(typeof key === "number" ? key.toString() : key);
          if (key === "__proto__")
            continue;
          const keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
          if (keyResult instanceof Promise) {
            throw new Error("Async schemas not supported in object keys currently");
          }
          if (keyResult.issues.length) {
            payload.issues.push({
              code: "invalid_key",
              origin: "record",
              issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
              input: key,
              path: [key],
              inst
            });
            continue;
          }
          const outKey = keyResult.value;
          if (outKey === "__proto__")
            continue;
          const result2 = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
          if (result2 instanceof Promise) {
            proms.push(result2.then((result3) => {
              if (result3.issues.length) {
                payload.issues.push(...prefixIssues(key, result3.issues));
              }
              payload.value[outKey] = result3.value;
            }));
          } else {
            if (result2.issues.length) {
              payload.issues.push(...prefixIssues(key, result2.issues));
            }
            payload.value[outKey] = result2.value;
          }
        }
      }
      let unrecognized;
      for (const key in input) {
        if (!recordKeys.has(key)) {
          if (def.mode === "loose") {
            if (key === "__proto__")
              continue;
            payload.value[key] = input[key];
          } else {
            unrecognized = unrecognized ?? [];
            unrecognized.push(key);
          }
        }
      }
      if (unrecognized && unrecognized.length > 0) {
        payload.issues.push({
          code: "unrecognized_keys",
          input,
          inst,
          keys: unrecognized,
          continue: true
        });
      }
    } else {
      payload.value = memo3 ? memo3.alloc(inst, payload, {}, ctx) : {};
      let unrecognized;
      for (const key of Reflect.ownKeys(input)) {
        if (key === "__proto__")
          continue;
        if (!Object.prototype.propertyIsEnumerable.call(input, key))
          continue;
        let keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
        if (keyResult instanceof Promise) {
          throw new Error("Async schemas not supported in object keys currently");
        }
        const checkNumericKey = typeof key === "string" && number.test(key) && keyResult.issues.length;
        if (checkNumericKey) {
          const retryResult = def.keyType._zod.run({ value: Number(key), issues: [] }, ctx);
          if (retryResult instanceof Promise) {
            throw new Error("Async schemas not supported in object keys currently");
          }
          if (retryResult.issues.length === 0) {
            keyResult = retryResult;
          }
        }
        if (keyResult.issues.length) {
          if (def.mode === "loose") {
            payload.value[key] = input[key];
          } else if (values) {
            unrecognized = unrecognized ?? [];
            unrecognized.push(key);
          } else {
            payload.issues.push({
              code: "invalid_key",
              origin: "record",
              issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
              input: key,
              path: [key],
              inst
            });
          }
          continue;
        }
        const outKey = keyResult.value;
        if (outKey === "__proto__")
          continue;
        const result2 = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
        if (result2 instanceof Promise) {
          proms.push(result2.then((result3) => {
            if (result3.issues.length) {
              payload.issues.push(...prefixIssues(key, result3.issues));
            }
            payload.value[outKey] = result3.value;
          }));
        } else {
          if (result2.issues.length) {
            payload.issues.push(...prefixIssues(key, result2.issues));
          }
          payload.value[outKey] = result2.value;
        }
      }
      if (unrecognized && unrecognized.length > 0) {
        payload.issues.push({
          code: "unrecognized_keys",
          input,
          inst,
          keys: unrecognized,
          continue: true
        });
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => payload);
    }
    return payload;
  };
});
var $ZodEnum = /* @__PURE__ */ $constructor("$ZodEnum", (inst, def) => {
  $ZodType.init(inst, def);
  const values = getEnumValues(def.entries);
  const valuesSet = new Set(values);
  inst._zod.values = valuesSet;
  defineLazyInternal(inst, "pattern", (zod) => {
    const patternValues = getEnumValues(zod.def.entries).filter((k) => propertyKeyTypes.has(typeof k));
    return new RegExp(patternValues.length ? `^(${patternValues.map((o) => escapeRegex(o.toString())).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (valuesSet.has(input)) {
      return payload;
    }
    payload.issues.push({
      code: "invalid_value",
      values,
      input,
      inst
    });
    return payload;
  };
});
var $ZodLiteral = /* @__PURE__ */ $constructor("$ZodLiteral", (inst, def) => {
  $ZodType.init(inst, def);
  const values = new Set(def.values);
  inst._zod.values = values;
  defineLazyInternal(inst, "pattern", (zod) => {
    const vals = zod.def.values;
    return new RegExp(vals.length ? `^(${vals.map((o) => typeof o === "string" ? escapeRegex(o) : o ? escapeRegex(o.toString()) : String(o)).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (values.has(input)) {
      return payload;
    }
    payload.issues.push({
      code: "invalid_value",
      values: def.values,
      input,
      inst
    });
    return payload;
  };
});
var $ZodTransform = /* @__PURE__ */ $constructor("$ZodTransform", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "optional";
  globalConfig.memoizer?.guard(inst);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      throw new $ZodEncodeError(inst.constructor.name);
    }
    const _out = def.transform(payload.value, payload);
    if (ctx.async) {
      const output2 = _out instanceof Promise ? _out : Promise.resolve(_out);
      return output2.then((output3) => {
        payload.value = output3;
        return payload;
      });
    }
    if (_out instanceof Promise) {
      throw new $ZodAsyncError();
    }
    payload.value = _out;
    return payload;
  };
});
function handleOptionalResult(payload, result2) {
  payload.value = result2.issues.length ? void 0 : result2.value;
  return payload;
}
var $ZodOptional = /* @__PURE__ */ $constructor("$ZodOptional", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
  inst._zod.optout = "optional";
  defineLazyInternal(inst, "values", (zod) => {
    const values = zod.def.innerType._zod.values;
    return values ? /* @__PURE__ */ new Set([...values, void 0]) : void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    const pattern2 = zod.def.innerType._zod.pattern;
    return pattern2 ? new RegExp(`^(${cleanRegex(pattern2.source)})?$`) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    if (payload.value === void 0) {
      if (def.innerType._zod.optin !== "defaulted")
        return payload;
      const result2 = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
      if (result2 instanceof Promise)
        return result2.then((result3) => handleOptionalResult(payload, result3));
      return handleOptionalResult(payload, result2);
    }
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodExactOptional = /* @__PURE__ */ $constructor("$ZodExactOptional", (inst, def) => {
  $ZodOptional.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  defineLazyInternal(inst, "pattern", (zod) => zod.def.innerType._zod.pattern);
  inst._zod.parse = (payload, ctx) => {
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodNullable = /* @__PURE__ */ $constructor("$ZodNullable", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
  defineLazyInternal(inst, "pattern", (zod) => {
    const pattern2 = zod.def.innerType._zod.pattern;
    return pattern2 ? new RegExp(`^(${cleanRegex(pattern2.source)}|null)$`) : void 0;
  });
  defineLazyInternal(inst, "values", (zod) => {
    return zod.def.innerType._zod.values ? /* @__PURE__ */ new Set([...zod.def.innerType._zod.values, null]) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    if (payload.value === null)
      return payload;
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodDefault = /* @__PURE__ */ $constructor("$ZodDefault", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "defaulted";
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    if (payload.value === void 0) {
      payload.value = def.defaultValue;
      return payload;
    }
    const result2 = def.innerType._zod.run(payload, ctx);
    if (result2 instanceof Promise) {
      return result2.then((result3) => handleDefaultResult(result3, def));
    }
    return handleDefaultResult(result2, def);
  };
});
function handleDefaultResult(payload, def) {
  if (payload.value === void 0) {
    payload.value = def.defaultValue;
  }
  return payload;
}
var $ZodPrefault = /* @__PURE__ */ $constructor("$ZodPrefault", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "defaulted";
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    if (payload.value === void 0) {
      payload.value = def.defaultValue;
    }
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodNonOptional = /* @__PURE__ */ $constructor("$ZodNonOptional", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => {
    const v = zod.def.innerType._zod.values;
    return v ? new Set([...v].filter((x) => x !== void 0)) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    const result2 = def.innerType._zod.run(payload, ctx);
    if (result2 instanceof Promise) {
      return result2.then((result3) => handleNonOptionalResult(result3, inst));
    }
    return handleNonOptionalResult(result2, inst);
  };
});
function handleNonOptionalResult(payload, inst) {
  if (!payload.issues.length && payload.value === void 0) {
    payload.issues.push({
      code: "invalid_type",
      expected: "nonoptional",
      input: payload.value,
      inst
    });
  }
  return payload;
}
function handleCatchResult(payload, result2, def, ctx) {
  if (!result2.issues.length) {
    payload.value = result2.value;
    if (result2.memo)
      payload.memo = true;
    return payload;
  }
  payload.value = def.catchValue({
    ...result2,
    value: payload.value,
    error: {
      issues: result2.issues.map((iss) => finalizeIssue(iss, ctx, config()))
    },
    input: payload.value
  });
  return payload;
}
var $ZodCatch = /* @__PURE__ */ $constructor("$ZodCatch", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    const result2 = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
    if (result2 instanceof Promise) {
      return result2.then((result3) => handleCatchResult(payload, result3, def, ctx));
    }
    return handleCatchResult(payload, result2, def, ctx);
  };
});
var $ZodPipe = /* @__PURE__ */ $constructor("$ZodPipe", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
  defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
  defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      const right = def.out._zod.run(payload, ctx);
      if (right instanceof Promise) {
        return right.then((right2) => handlePipeResult(right2, def.in, ctx));
      }
      return handlePipeResult(right, def.in, ctx);
    }
    const left = def.in._zod.run(payload, ctx);
    if (left instanceof Promise) {
      return left.then((left2) => handlePipeResult(left2, def.out, ctx));
    }
    return handlePipeResult(left, def.out, ctx);
  };
});
function handlePipeResult(left, next, ctx) {
  if (left.issues.some((iss) => iss.code !== "unrecognized_keys")) {
    left.aborted = true;
    return left;
  }
  return next._zod.run({ value: left.value, issues: left.issues }, ctx);
}
var $ZodReadonly = /* @__PURE__ */ $constructor("$ZodReadonly", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "propValues", (zod) => zod.def.innerType._zod.propValues);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType?._zod?.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType?._zod?.optout);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    const result2 = def.innerType._zod.run(payload, ctx);
    if (result2 instanceof Promise) {
      return result2.then(handleReadonlyResult);
    }
    return handleReadonlyResult(result2);
  };
});
function handleReadonlyResult(payload) {
  if (!payload.memo)
    payload.value = Object.freeze(payload.value);
  return payload;
}
var $ZodCustom = /* @__PURE__ */ $constructor("$ZodCustom", (inst, def) => {
  $ZodCheck.init(inst, def);
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _) => {
    return payload;
  };
  inst._zod.check = (payload) => {
    const input = payload.value;
    const r = def.fn(input);
    if (r instanceof Promise) {
      return r.then((r2) => handleRefineResult(r2, payload, input, inst));
    }
    handleRefineResult(r, payload, input, inst);
    return;
  };
});
function handleRefineResult(result2, payload, input, inst) {
  if (!result2) {
    const _iss = {
      code: "custom",
      input,
      inst,
      // incorporates params.error into issue reporting
      path: [...inst._zod.def.path ?? []],
      // incorporates params.error into issue reporting
      continue: !inst._zod.def.abort
      // params: inst._zod.def.params,
    };
    if (inst._zod.def.params)
      _iss.params = inst._zod.def.params;
    payload.issues.push(issue(_iss));
  }
}

// node_modules/zod/v4/core/memoizer.js
init_private_globals();
var $ZodCyclicError = class extends Error {
  constructor() {
    super(`Cannot parse a reference cycle that closes through a transform`);
    this.name = "ZodCyclicError";
  }
};
var STATE = "~memo";
var NO_ISSUES = [];
function isRef(value) {
  return value !== null && typeof value === "object";
}
function cloneIssues(issues) {
  return issues.map((iss) => iss.path ? { ...iss, path: iss.path.slice() } : { ...iss });
}
var recursive = /* @__PURE__ */ new WeakMap();
var NONE = 0;
var ASSUMED = 1;
var PROVEN = 2;
function isRecursive(inst, stack, resolve4) {
  const cached2 = recursive.get(inst);
  if (cached2 !== void 0)
    return cached2 ? PROVEN : NONE;
  if (stack.has(inst))
    return PROVEN;
  stack.add(inst);
  let result2 = NONE;
  const check = (child) => {
    if (result2 !== PROVEN && child?._zod) {
      const answer2 = isRecursive(child, stack, resolve4);
      if (answer2 > result2)
        result2 = answer2;
    }
  };
  const shape = (sh, spread) => {
    let answer2 = NONE;
    for (const key of Reflect.ownKeys(sh)) {
      const desc = Object.getOwnPropertyDescriptor(sh, key);
      if (spread && !desc.enumerable)
        continue;
      const child = desc.get ? ASSUMED : desc.value?._zod ? isRecursive(desc.value, stack, resolve4) : NONE;
      if (child > answer2)
        answer2 = child;
    }
    return answer2;
  };
  const merge4 = (answer2) => {
    if (answer2 > result2)
      result2 = answer2;
  };
  const def = inst._zod.def;
  const kind = def.type;
  switch (kind) {
    case "object": {
      const raw = rawShape(def);
      merge4(raw ? shape(raw, true) : ASSUMED);
      check(def.catchall);
      break;
    }
    case "array":
      check(def.element);
      break;
    case "tuple":
      for (const el of def.items)
        check(el);
      check(def.rest);
      break;
    case "record":
    case "map":
      check(def.keyType);
      check(def.valueType);
      break;
    case "set":
      check(def.valueType);
      break;
    case "union":
      for (const el of def.options)
        check(el);
      break;
    case "intersection":
      check(def.left);
      check(def.right);
      break;
    case "optional":
    case "nullable":
    case "default":
    case "prefault":
    case "catch":
    case "readonly":
    case "nonoptional":
    case "promise":
    case "success":
      check(def.innerType);
      break;
    case "pipe":
      check(def.in);
      check(def.out);
      break;
    case "function":
      check(def.input);
      check(def.output);
      break;
    // `$ZodLazy` caches its inner on the def, so a resolved edge is followed exactly
    case "lazy": {
      const inner = def._cachedInner ?? (resolve4 ? inst._zod.innerType : void 0);
      merge4(inner ? isRecursive(inner, stack, false) : ASSUMED);
      break;
    }
    // a leaf by choice: `parts` are regex fragments, not data positions
    case "template_literal":
    // leaves
    case "string":
    case "number":
    case "int":
    case "boolean":
    case "bigint":
    case "symbol":
    case "undefined":
    case "null":
    case "void":
    case "never":
    case "any":
    case "unknown":
    case "date":
    case "nan":
    case "enum":
    case "literal":
    case "file":
    case "transform":
    case "custom":
      break;
    default: {
      kind;
      for (const key in def) {
        const desc = Object.getOwnPropertyDescriptor(def, key);
        if (!desc || desc.get)
          continue;
        const value = desc.value;
        if (!value || typeof value !== "object")
          continue;
        if (value._zod)
          check(value);
        else if (Array.isArray(value))
          for (const el of value)
            check(el);
      }
    }
  }
  stack.delete(inst);
  return settle(inst, result2);
}
function settle(inst, answer2) {
  if (answer2 !== ASSUMED)
    recursive.set(inst, answer2 === PROVEN);
  return answer2;
}
function bucketFor(state2, inst) {
  let bucket = state2.buckets.get(inst);
  if (!bucket) {
    bucket = /* @__PURE__ */ new WeakMap();
    state2.buckets.set(inst, bucket);
  }
  return bucket;
}
var handoff;
var open = [];
var memo2 = {
  alloc(_inst, payload, empty) {
    const bucket = handoff;
    if (!bucket)
      return empty;
    handoff = void 0;
    const entry = { value: empty, issues: null };
    bucket.set(payload.value, entry);
    open.push(entry);
    return empty;
  },
  guard(inst) {
    var _a3;
    (_a3 = inst._zod).deferred ?? (_a3.deferred = []);
    inst._zod.deferred.push(() => {
      const base = inst._zod.parse;
      const wrapped = (payload, ctx) => {
        if (ctx.direction !== "backward" && isBackEdge(ctx, payload.value))
          throw new $ZodCyclicError();
        return base(payload, ctx);
      };
      inst._zod.parse = wrapped;
      if (inst._zod.run === base)
        inst._zod.run = wrapped;
    });
  },
  attach(inst) {
    var _a3;
    let isRecursiveInst;
    let rechecked = false;
    let lastCtx;
    let lastBucket;
    (_a3 = inst._zod).deferred ?? (_a3.deferred = []);
    inst._zod.deferred.push(() => {
      const base = inst._zod.parse;
      const wrapped = (payload, ctx) => {
        if (isRecursiveInst === void 0) {
          const walked = isRecursive(inst, /* @__PURE__ */ new Set(), false);
          if (walked === NONE) {
            inst._zod.parse = base;
            if (inst._zod.run === wrapped)
              inst._zod.run = base;
            return base(payload, ctx);
          }
          if (walked === PROVEN || rechecked)
            isRecursiveInst = true;
          else
            rechecked = true;
        }
        const input = payload.value;
        if (!isRef(input))
          return base(payload, ctx);
        let state2 = ctx[STATE];
        if (!state2) {
          state2 = { buckets: /* @__PURE__ */ new WeakMap(), backEdges: void 0 };
          ctx[STATE] = state2;
        }
        let bucket;
        if (lastCtx === ctx) {
          bucket = lastBucket;
        } else {
          bucket = bucketFor(state2, inst);
          lastCtx = ctx;
          lastBucket = bucket;
        }
        const hit = bucket.get(input);
        if (hit) {
          payload.value = hit.value;
          if (hit.issues) {
            if (hit.issues.length)
              payload.issues.push(...cloneIssues(hit.issues));
          } else {
            payload.memo = true;
            state2.backEdges ?? (state2.backEdges = /* @__PURE__ */ new WeakSet());
            state2.backEdges.add(hit.value);
          }
          return payload;
        }
        handoff = bucket;
        const depth = open.length;
        const result2 = base(payload, ctx);
        handoff = void 0;
        const entry = open.length > depth ? open.pop() : void 0;
        if (result2 instanceof Promise) {
          return result2.then((r) => {
            if (entry)
              entry.issues = r.issues.length ? cloneIssues(r.issues) : NO_ISSUES;
            return r;
          });
        }
        if (entry)
          entry.issues = result2.issues.length ? cloneIssues(result2.issues) : NO_ISSUES;
        return result2;
      };
      inst._zod.parse = wrapped;
      if (inst._zod.run === base)
        inst._zod.run = wrapped;
    });
  }
};
function memoizer() {
  return memo2;
}
function isBackEdge(ctx, value) {
  const backEdges = ctx[STATE]?.backEdges;
  return backEdges !== void 0 && isRef(value) && backEdges.has(value);
}

// node_modules/zod/v4/locales/en.js
init_private_globals();
var error = () => {
  const Sizable = {
    string: { unit: "characters", verb: "to have" },
    file: { unit: "bytes", verb: "to have" },
    array: { unit: "items", verb: "to have" },
    set: { unit: "items", verb: "to have" },
    map: { unit: "entries", verb: "to have" }
  };
  function getSizing(origin) {
    return Sizable[origin] ?? null;
  }
  const FormatDictionary = {
    regex: "input",
    email: "email address",
    url: "URL",
    emoji: "emoji",
    uuid: "UUID",
    uuidv4: "UUIDv4",
    uuidv6: "UUIDv6",
    nanoid: "nanoid",
    guid: "GUID",
    cuid: "cuid",
    cuid2: "cuid2",
    ulid: "ULID",
    xid: "XID",
    ksuid: "KSUID",
    datetime: "ISO datetime",
    date: "ISO date",
    time: "ISO time",
    duration: "ISO duration",
    ipv4: "IPv4 address",
    ipv6: "IPv6 address",
    mac: "MAC address",
    cidrv4: "IPv4 range",
    cidrv6: "IPv6 range",
    base64: "base64-encoded string",
    base64url: "base64url-encoded string",
    json_string: "JSON string",
    e164: "E.164 number",
    currency_code: "currency code",
    credit_card: "credit card number",
    iban: "IBAN",
    jwt: "JWT",
    template_literal: "input"
  };
  const TypeDictionary = {
    // Compatibility: "nan" -> "NaN" for display
    nan: "NaN"
    // All other type names omitted - they fall back to raw values via ?? operator
  };
  function getTypeName(type, input) {
    if (type === "number" && typeof input === "number" && !Number.isFinite(input)) {
      return String(input);
    }
    return TypeDictionary[type] ?? type;
  }
  return (issue2) => {
    switch (issue2.code) {
      case "invalid_type": {
        const expected = getTypeName(issue2.expected);
        const receivedType = parsedType(issue2.input);
        const received = getTypeName(receivedType, issue2.input);
        return `Invalid input: expected ${expected}, received ${received}`;
      }
      case "invalid_value":
        if (issue2.values.length === 1)
          return `Invalid input: expected ${stringifyPrimitive(issue2.values[0])}`;
        return `Invalid option: expected one of ${joinValues(issue2.values, "|")}`;
      case "too_big": {
        const adj = issue2.exact ? "exactly " : issue2.inclusive ? "<=" : "<";
        const sizing = getSizing(issue2.origin);
        if (sizing)
          return `Too big: expected ${issue2.origin ?? "value"} to have ${adj}${issue2.maximum.toString()} ${sizing.unit ?? "elements"}`;
        return `Too big: expected ${issue2.origin ?? "value"} to be ${adj}${issue2.maximum.toString()}`;
      }
      case "too_small": {
        const adj = issue2.exact ? "exactly " : issue2.inclusive ? ">=" : ">";
        const sizing = getSizing(issue2.origin);
        if (sizing) {
          return `Too small: expected ${issue2.origin} to have ${adj}${issue2.minimum.toString()} ${sizing.unit}`;
        }
        return `Too small: expected ${issue2.origin} to be ${adj}${issue2.minimum.toString()}`;
      }
      case "invalid_format": {
        const _issue = issue2;
        if (_issue.format === "starts_with") {
          return `Invalid string: must start with "${_issue.prefix}"`;
        }
        if (_issue.format === "ends_with")
          return `Invalid string: must end with "${_issue.suffix}"`;
        if (_issue.format === "includes")
          return `Invalid string: must include "${_issue.includes}"`;
        if (_issue.format === "regex")
          return `Invalid string: must match pattern ${_issue.pattern}`;
        return `Invalid ${FormatDictionary[_issue.format] ?? issue2.format}`;
      }
      case "not_multiple_of":
        return `Invalid number: must be a multiple of ${issue2.divisor}`;
      case "unrecognized_keys":
        return `Unrecognized key${issue2.keys.length > 1 ? "s" : ""}: ${joinValues(issue2.keys, ", ")}`;
      case "invalid_key":
        return `Invalid key in ${issue2.origin}`;
      case "invalid_union":
        if (issue2.options && Array.isArray(issue2.options) && issue2.options.length > 0) {
          const opts = issue2.options.map((o) => `'${o}'`).join(" | ");
          return `Invalid discriminator value. Expected ${opts}`;
        }
        if (issue2.inclusive === false) {
          return "Invalid input: more than one option matched";
        }
        return "Invalid input";
      case "invalid_element":
        return `Invalid value in ${issue2.origin}`;
      default:
        return `Invalid input`;
    }
  };
};
function en_default() {
  return {
    localeError: error()
  };
}

// node_modules/zod/v4/core/registries.js
init_private_globals();
var _a2;
var $ZodRegistry = class {
  constructor() {
    this._map = /* @__PURE__ */ new WeakMap();
    this._idmap = /* @__PURE__ */ new Map();
  }
  add(schema5, ..._meta) {
    const meta2 = _meta[0];
    this._map.set(schema5, meta2);
    if (meta2 && typeof meta2 === "object" && "id" in meta2) {
      this._idmap.set(meta2.id, schema5);
    }
    return this;
  }
  clear() {
    this._map = /* @__PURE__ */ new WeakMap();
    this._idmap = /* @__PURE__ */ new Map();
    return this;
  }
  remove(schema5) {
    const meta2 = this._map.get(schema5);
    if (meta2 && typeof meta2 === "object" && "id" in meta2) {
      this._idmap.delete(meta2.id);
    }
    this._map.delete(schema5);
    return this;
  }
  get(schema5) {
    const p = schema5._zod.parent;
    if (p) {
      const pm = { ...this.get(p) ?? {} };
      delete pm.id;
      const f = { ...pm, ...this._map.get(schema5) };
      return Object.keys(f).length ? f : void 0;
    }
    return this._map.get(schema5);
  }
  has(schema5) {
    return this._map.has(schema5);
  }
};
function registry() {
  return new $ZodRegistry();
}
(_a2 = privateGlobals).__zod_globalRegistry ?? (_a2.__zod_globalRegistry = registry());
var globalRegistry = privateGlobals.__zod_globalRegistry;

// node_modules/zod/v4/core/api.js
init_private_globals();
function snapshotChecks(def) {
  if (def.checks)
    def.checks = [...def.checks];
  return def;
}
// @__NO_SIDE_EFFECTS__
function _string(Class2, params) {
  return new Class2(snapshotChecks({ type: "string", ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _email(Class2, params) {
  return new Class2({
    type: "string",
    format: "email",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _guid(Class2, params) {
  return new Class2({
    type: "string",
    format: "guid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuid(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuidv4(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    version: "v4",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuidv6(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    version: "v6",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuidv7(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    version: "v7",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _url(Class2, params) {
  return new Class2({
    type: "string",
    format: "url",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _emoji2(Class2, params) {
  return new Class2({
    type: "string",
    format: "emoji",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _nanoid(Class2, params) {
  return new Class2({
    type: "string",
    format: "nanoid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cuid(Class2, params) {
  return new Class2({
    type: "string",
    format: "cuid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cuid2(Class2, params) {
  return new Class2({
    type: "string",
    format: "cuid2",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ulid(Class2, params) {
  return new Class2({
    type: "string",
    format: "ulid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _xid(Class2, params) {
  return new Class2({
    type: "string",
    format: "xid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ksuid(Class2, params) {
  return new Class2({
    type: "string",
    format: "ksuid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ipv4(Class2, params) {
  return new Class2({
    type: "string",
    format: "ipv4",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ipv6(Class2, params) {
  return new Class2({
    type: "string",
    format: "ipv6",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cidrv4(Class2, params) {
  return new Class2({
    type: "string",
    format: "cidrv4",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cidrv6(Class2, params) {
  return new Class2({
    type: "string",
    format: "cidrv6",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _base64(Class2, params) {
  return new Class2({
    type: "string",
    format: "base64",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _base64url(Class2, params) {
  return new Class2({
    type: "string",
    format: "base64url",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _e164(Class2, params) {
  return new Class2({
    type: "string",
    format: "e164",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _jwt(Class2, params) {
  return new Class2({
    type: "string",
    format: "jwt",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDateTime(Class2, params) {
  return new Class2({
    type: "string",
    format: "datetime",
    check: "string_format",
    offset: false,
    local: false,
    precision: null,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDate(Class2, params) {
  return new Class2({
    type: "string",
    format: "date",
    check: "string_format",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoTime(Class2, params) {
  return new Class2({
    type: "string",
    format: "time",
    check: "string_format",
    precision: null,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDuration(Class2, params) {
  return new Class2({
    type: "string",
    format: "duration",
    check: "string_format",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _number(Class2, params) {
  return new Class2(snapshotChecks({ type: "number", checks: [], ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _int(Class2, params) {
  return new Class2({
    type: "number",
    check: "number_format",
    abort: false,
    format: "safeint",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _boolean(Class2, params) {
  return new Class2({
    type: "boolean",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _unknown(Class2) {
  return new Class2({
    type: "unknown"
  });
}
// @__NO_SIDE_EFFECTS__
function _never(Class2, params) {
  return new Class2({
    type: "never",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _lt(value, params) {
  return new $ZodCheckLessThan({
    check: "less_than",
    ...normalizeParams(params),
    value,
    inclusive: false
  });
}
// @__NO_SIDE_EFFECTS__
function _lte(value, params) {
  return new $ZodCheckLessThan({
    check: "less_than",
    ...normalizeParams(params),
    value,
    inclusive: true
  });
}
// @__NO_SIDE_EFFECTS__
function _gt(value, params) {
  return new $ZodCheckGreaterThan({
    check: "greater_than",
    ...normalizeParams(params),
    value,
    inclusive: false
  });
}
// @__NO_SIDE_EFFECTS__
function _gte(value, params) {
  return new $ZodCheckGreaterThan({
    check: "greater_than",
    ...normalizeParams(params),
    value,
    inclusive: true
  });
}
// @__NO_SIDE_EFFECTS__
function _multipleOf(value, params) {
  return new $ZodCheckMultipleOf({
    check: "multiple_of",
    ...normalizeParams(params),
    value
  });
}
// @__NO_SIDE_EFFECTS__
function _maxLength(maximum, params) {
  const ch = new $ZodCheckMaxLength({
    check: "max_length",
    ...normalizeParams(params),
    maximum
  });
  return ch;
}
// @__NO_SIDE_EFFECTS__
function _minLength(minimum, params) {
  return new $ZodCheckMinLength({
    check: "min_length",
    ...normalizeParams(params),
    minimum
  });
}
// @__NO_SIDE_EFFECTS__
function _length(length, params) {
  return new $ZodCheckLengthEquals({
    check: "length_equals",
    ...normalizeParams(params),
    length
  });
}
// @__NO_SIDE_EFFECTS__
function _regex(pattern2, params) {
  return new $ZodCheckRegex({
    check: "string_format",
    format: "regex",
    ...normalizeParams(params),
    pattern: pattern2
  });
}
// @__NO_SIDE_EFFECTS__
function _lowercase(params) {
  return new $ZodCheckLowerCase({
    check: "string_format",
    format: "lowercase",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uppercase(params) {
  return new $ZodCheckUpperCase({
    check: "string_format",
    format: "uppercase",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _includes(includes, params) {
  return new $ZodCheckIncludes({
    check: "string_format",
    format: "includes",
    ...normalizeParams(params),
    includes
  });
}
// @__NO_SIDE_EFFECTS__
function _startsWith(prefix, params) {
  return new $ZodCheckStartsWith({
    check: "string_format",
    format: "starts_with",
    ...normalizeParams(params),
    prefix
  });
}
// @__NO_SIDE_EFFECTS__
function _endsWith(suffix, params) {
  return new $ZodCheckEndsWith({
    check: "string_format",
    format: "ends_with",
    ...normalizeParams(params),
    suffix
  });
}
// @__NO_SIDE_EFFECTS__
function _overwrite(tx) {
  return new $ZodCheckOverwrite({
    check: "overwrite",
    tx
  });
}
// @__NO_SIDE_EFFECTS__
function _normalize(form) {
  return /* @__PURE__ */ _overwrite((input) => input.normalize(form));
}
// @__NO_SIDE_EFFECTS__
function _trim() {
  return /* @__PURE__ */ _overwrite((input) => input.trim());
}
// @__NO_SIDE_EFFECTS__
function _toLowerCase() {
  return /* @__PURE__ */ _overwrite((input) => input.toLowerCase());
}
// @__NO_SIDE_EFFECTS__
function _toUpperCase() {
  return /* @__PURE__ */ _overwrite((input) => input.toUpperCase());
}
// @__NO_SIDE_EFFECTS__
function _slugify() {
  return /* @__PURE__ */ _overwrite((input) => slugify(input));
}
// @__NO_SIDE_EFFECTS__
function _array(Class2, element, params) {
  return new Class2({
    type: "array",
    element,
    // get element() {
    //   return element;
    // },
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _custom(Class2, fn, _params) {
  const norm = normalizeParams(_params);
  norm.abort ?? (norm.abort = true);
  const schema5 = new Class2({
    type: "custom",
    check: "custom",
    fn,
    ...norm
  });
  return schema5;
}
// @__NO_SIDE_EFFECTS__
function _refine(Class2, fn, _params) {
  const schema5 = new Class2({
    type: "custom",
    check: "custom",
    fn,
    ...normalizeParams(_params)
  });
  return schema5;
}
// @__NO_SIDE_EFFECTS__
function _superRefine(fn, params) {
  const ch = /* @__PURE__ */ _check((payload) => {
    payload.addIssue = (issue2) => {
      if (typeof issue2 === "string") {
        payload.issues.push(issue(issue2, payload.value, ch._zod.def));
      } else {
        const _issue = issue2;
        if (_issue.fatal)
          _issue.continue = false;
        _issue.code ?? (_issue.code = "custom");
        if (!("input" in _issue))
          _issue.input = payload.value;
        _issue.inst ?? (_issue.inst = ch);
        _issue.continue ?? (_issue.continue = !ch._zod.def.abort);
        payload.issues.push(issue(_issue));
      }
    };
    return fn(payload.value, payload);
  }, params);
  return ch;
}
// @__NO_SIDE_EFFECTS__
function _check(fn, params) {
  const ch = new $ZodCheck({
    check: "custom",
    ...normalizeParams(params)
  });
  ch._zod.check = fn;
  return ch;
}

// node_modules/zod/v4/core/to-json-schema.js
init_private_globals();
function assignProps(target, ...sources) {
  for (const source of sources) {
    for (const key of Reflect.ownKeys(source)) {
      if (Object.prototype.propertyIsEnumerable.call(source, key)) {
        assignProp(target, key, source[key]);
      }
    }
  }
  return target;
}
function initializeContext(params) {
  let target = params?.target ?? "draft-2020-12";
  if (target === "draft-4")
    target = "draft-04";
  if (target === "draft-7")
    target = "draft-07";
  return {
    processors: params.processors ?? {},
    metadataRegistry: params?.metadata ?? globalRegistry,
    target,
    unrepresentable: params?.unrepresentable ?? "throw",
    override: params?.override ?? (() => {
    }),
    io: params?.io ?? "output",
    counter: 0,
    seen: /* @__PURE__ */ new Map(),
    sharedDefsExtractedFor: void 0,
    sharedEmitDoneFor: void 0,
    cycles: params?.cycles ?? "ref",
    reused: params?.reused ?? "inline",
    intersections: [],
    deferred: [],
    external: params?.external ?? void 0
  };
}
function handleUnrepresentable(schema5, ctx, json3, params, message2) {
  const result2 = typeof ctx.unrepresentable === "function" ? ctx.unrepresentable({ zodSchema: schema5, path: params.path, message: message2 }) : ctx.unrepresentable;
  if (result2 === "any")
    return false;
  if (result2 === void 0 || result2 === "throw")
    throw new Error(message2);
  Object.assign(json3, result2);
  return true;
}
function processSchema(schema5, ctx, _params = { path: [], schemaPath: [] }) {
  var _a3;
  const def = schema5._zod.def;
  const seen = ctx.seen.get(schema5);
  if (seen) {
    seen.count++;
    const isCycle = _params.schemaPath.includes(schema5);
    if (isCycle) {
      seen.cycle = _params.path;
    }
    return seen.schema;
  }
  const result2 = { schema: {}, count: 1, cycle: void 0, path: _params.path };
  ctx.seen.set(schema5, result2);
  ctx.sharedDefsExtractedFor = void 0;
  ctx.sharedEmitDoneFor = void 0;
  const overrideSchema = schema5._zod.toJSONSchema?.();
  if (overrideSchema) {
    result2.schema = overrideSchema;
  } else {
    const params = {
      ..._params,
      schemaPath: [..._params.schemaPath, schema5],
      path: _params.path
    };
    if (schema5._zod.processJSONSchema) {
      schema5._zod.processJSONSchema(ctx, result2.schema, params);
    } else {
      const _json = result2.schema;
      const processor = ctx.processors[def.type];
      if (!processor) {
        throw new Error(`[toJSONSchema]: Non-representable type encountered: ${def.type}`);
      }
      processor(schema5, ctx, _json, params);
    }
    const parent = schema5._zod.parent;
    if (parent) {
      if (!result2.ref)
        result2.ref = parent;
      processSchema(parent, ctx, params);
      ctx.seen.get(parent).isParent = true;
    }
  }
  const meta2 = ctx.metadataRegistry.get(schema5);
  if (meta2)
    assignProps(result2.schema, meta2);
  if (ctx.io === "input" && isTransforming(schema5)) {
    delete result2.schema.examples;
    delete result2.schema.default;
  }
  if (ctx.io === "input" && "_prefault" in result2.schema)
    (_a3 = result2.schema).default ?? (_a3.default = result2.schema._prefault);
  delete result2.schema._prefault;
  const _result = ctx.seen.get(schema5);
  return _result.schema;
}
function encodeJSONPointerSegment(segment) {
  return segment.replace(/~/g, "~0").replace(/\//g, "~1");
}
function extractDefs(ctx, schema5) {
  const root = ctx.seen.get(schema5);
  if (!root)
    throw new Error("Unprocessed schema. This is a bug in Zod.");
  if (ctx.external && ctx.sharedDefsExtractedFor === ctx.external)
    return;
  const idToSchema = /* @__PURE__ */ new Map();
  for (const entry of ctx.seen.entries()) {
    const id = ctx.metadataRegistry.get(entry[0])?.id;
    if (id) {
      const existing = idToSchema.get(id);
      if (existing && existing !== entry[0]) {
        throw new Error(`Duplicate schema id "${id}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);
      }
      idToSchema.set(id, entry[0]);
    }
  }
  const makeURI = (entry) => {
    const defsSegment = ctx.target === "draft-2020-12" ? "$defs" : "definitions";
    if (ctx.external) {
      const externalId = ctx.external.registry.get(entry[0])?.id;
      const uriGenerator = ctx.external.uri ?? ((id2) => id2);
      if (externalId) {
        return { ref: uriGenerator(externalId) };
      }
      const id = entry[1].defId ?? entry[1].schema.id ?? `schema${ctx.counter++}`;
      entry[1].defId = id;
      return { defId: id, ref: `${uriGenerator("__shared")}#/${defsSegment}/${encodeJSONPointerSegment(id)}` };
    }
    const uriPrefix = `#`;
    const defUriPrefix = `${uriPrefix}/${defsSegment}/`;
    if (entry[1] === root && !entry[1].schema.id) {
      return { ref: uriPrefix };
    }
    const defId = entry[1].schema.id ?? `__schema${ctx.counter++}`;
    return { defId, ref: defUriPrefix + encodeJSONPointerSegment(defId) };
  };
  const extractToDef = (entry) => {
    if (entry[1].schema.$ref) {
      return;
    }
    const seen = entry[1];
    const { ref, defId } = makeURI(entry);
    seen.def = { ...seen.schema };
    if (defId)
      seen.defId = defId;
    const schema6 = seen.schema;
    for (const key in schema6) {
      delete schema6[key];
    }
    schema6.$ref = ref;
  };
  if (ctx.cycles === "throw") {
    for (const entry of ctx.seen.entries()) {
      const seen = entry[1];
      if (seen.cycle) {
        throw new Error(`Cycle detected: #/${seen.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`);
      }
    }
  }
  for (const entry of ctx.seen.entries()) {
    const seen = entry[1];
    if (schema5 === entry[0]) {
      extractToDef(entry);
      continue;
    }
    if (ctx.external) {
      const ext = ctx.external.registry.get(entry[0])?.id;
      if (schema5 !== entry[0] && ext) {
        extractToDef(entry);
        continue;
      }
    }
    const id = ctx.metadataRegistry.get(entry[0])?.id;
    if (id) {
      extractToDef(entry);
      continue;
    }
    if (seen.cycle) {
      extractToDef(entry);
      continue;
    }
    if (seen.count > 1) {
      if (ctx.reused === "ref") {
        extractToDef(entry);
      }
    }
  }
  if (ctx.external)
    ctx.sharedDefsExtractedFor = ctx.external;
}
function compactTypeUnion(schema5) {
  const options = schema5.anyOf;
  if (!Array.isArray(options) || options.length === 0 || schema5.type !== void 0)
    return;
  const types = [];
  for (const option of options) {
    if (!option || typeof option !== "object")
      return;
    compactTypeUnion(option);
    const keys = Object.keys(option);
    if (keys.length !== 1 || keys[0] !== "type")
      return;
    const type = option.type;
    for (const member of Array.isArray(type) ? type : [type]) {
      if (typeof member !== "string")
        return;
      if (!types.includes(member))
        types.push(member);
    }
  }
  delete schema5.anyOf;
  schema5.type = types.length === 1 ? types[0] : types;
}
var FOLDABLE_KEYS = /* @__PURE__ */ new Set(["type", "properties", "required", "additionalProperties"]);
var UNION_KEYS = ["oneOf", "anyOf"];
function undeclaredConstraint(member) {
  const extra = member.additionalProperties;
  if (extra === void 0 || extra === false || typeof extra !== "object" || extra === null)
    return null;
  return Object.keys(extra).length ? extra : null;
}
function foldObjects(members2) {
  const objects = [];
  for (const member of members2) {
    if (typeof member !== "object" || member.type !== "object")
      return null;
    for (const key in member) {
      if (!FOLDABLE_KEYS.has(key))
        return null;
    }
    objects.push(member);
  }
  const properties = {};
  const required2 = /* @__PURE__ */ new Set();
  for (const object2 of objects) {
    for (const key in object2.properties) {
      if (Object.prototype.hasOwnProperty.call(properties, key))
        continue;
      const parts = [];
      for (const other of objects) {
        const part = other.properties?.[key] ?? undeclaredConstraint(other);
        if (part === null || part === void 0)
          continue;
        if (!parts.some((seen) => JSON.stringify(seen) === JSON.stringify(part)))
          parts.push(part);
      }
      const merged2 = parts.length === 1 ? parts[0] : foldObjects(parts) ?? { allOf: parts };
      assignProp(properties, key, merged2);
    }
    for (const key of object2.required ?? [])
      required2.add(key);
  }
  const folded = { type: "object", properties };
  if (required2.size)
    folded.required = [...required2];
  if (objects.every((object2) => object2.additionalProperties === false)) {
    folded.additionalProperties = false;
  } else {
    const constraints = [];
    for (const object2 of objects) {
      const constraint = undeclaredConstraint(object2);
      if (constraint && !constraints.some((seen) => JSON.stringify(seen) === JSON.stringify(constraint)))
        constraints.push(constraint);
    }
    if (constraints.length === 1)
      folded.additionalProperties = constraints[0];
    else if (constraints.length > 1)
      folded.additionalProperties = { allOf: constraints };
  }
  return folded;
}
function foldIntersection(json3) {
  const allOf2 = json3.allOf;
  if (!Array.isArray(allOf2) || allOf2.length < 2)
    return;
  for (const key of FOLDABLE_KEYS)
    if (key in json3)
      return;
  const unions = allOf2.filter((m) => UNION_KEYS.some((k) => Array.isArray(m[k])));
  let folded = null;
  if (!unions.length) {
    folded = foldObjects(allOf2);
  } else {
    const union3 = unions[0];
    const keyword = UNION_KEYS.find((k) => Array.isArray(union3[k]));
    if (Object.keys(union3).length !== 1)
      return;
    const rest = allOf2.filter((m) => m !== union3);
    const branches = union3[keyword].map((branch) => foldObjects([...rest, branch]));
    if (branches.some((b) => !b))
      return;
    folded = { [keyword]: branches };
  }
  if (!folded)
    return;
  delete json3.allOf;
  assignProps(json3, folded);
}
function finalize(ctx, schema5) {
  const root = ctx.seen.get(schema5);
  if (!root)
    throw new Error("Unprocessed schema. This is a bug in Zod.");
  const flattenRef = (zodSchema) => {
    const seen = ctx.seen.get(zodSchema);
    if (seen.ref === null)
      return;
    const schema6 = seen.def ?? seen.schema;
    const _cached = { ...schema6 };
    const ref = seen.ref;
    seen.ref = null;
    if (ref) {
      flattenRef(ref);
      const refSeen = ctx.seen.get(ref);
      const refSchema = refSeen.schema;
      if (refSchema.$ref && (ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0")) {
        schema6.allOf = schema6.allOf ?? [];
        schema6.allOf.push(refSchema);
      } else {
        assignProps(schema6, refSchema);
      }
      assignProps(schema6, _cached);
      const isParentRef = zodSchema._zod.parent === ref;
      if (isParentRef) {
        for (const key in schema6) {
          if (key === "$ref" || key === "allOf")
            continue;
          if (!(key in _cached)) {
            delete schema6[key];
          }
        }
      }
      if (refSchema.$ref && refSeen.def) {
        for (const key in schema6) {
          if (key === "$ref" || key === "allOf")
            continue;
          if (key in refSeen.def && JSON.stringify(schema6[key]) === JSON.stringify(refSeen.def[key])) {
            delete schema6[key];
          }
        }
      }
    }
    const parent = zodSchema._zod.parent;
    if (parent && parent !== ref) {
      flattenRef(parent);
      const parentSeen = ctx.seen.get(parent);
      if (parentSeen?.schema.$ref) {
        schema6.$ref = parentSeen.schema.$ref;
        if (parentSeen.def) {
          for (const key in schema6) {
            if (key === "$ref" || key === "allOf")
              continue;
            if (key in parentSeen.def && JSON.stringify(schema6[key]) === JSON.stringify(parentSeen.def[key])) {
              delete schema6[key];
            }
          }
        }
      }
    }
    ctx.override({
      zodSchema,
      jsonSchema: schema6,
      path: seen.path ?? []
    });
  };
  if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) {
    for (const entry of [...ctx.seen.entries()].reverse()) {
      flattenRef(entry[0]);
    }
    if (ctx.target !== "openapi-3.0") {
      for (const entry of ctx.seen.entries()) {
        compactTypeUnion(entry[1].def ?? entry[1].schema);
      }
    }
    for (const rewrite of ctx.deferred)
      rewrite();
    if (ctx.intersections.length) {
      const carriers = /* @__PURE__ */ new Map();
      for (const seen of ctx.seen.values()) {
        for (const json3 of [seen.schema, seen.def]) {
          const allOf2 = json3?.allOf;
          if (!Array.isArray(allOf2))
            continue;
          const existing = carriers.get(allOf2);
          if (existing)
            existing.push(json3);
          else
            carriers.set(allOf2, [json3]);
        }
      }
      for (const allOf2 of ctx.intersections) {
        for (const json3 of carriers.get(allOf2) ?? [])
          foldIntersection(json3);
      }
    }
  }
  const result2 = {};
  if (ctx.target === "draft-2020-12") {
    result2.$schema = "https://json-schema.org/draft/2020-12/schema";
  } else if (ctx.target === "draft-07") {
    result2.$schema = "http://json-schema.org/draft-07/schema#";
  } else if (ctx.target === "draft-04") {
    result2.$schema = "http://json-schema.org/draft-04/schema#";
  } else if (ctx.target === "openapi-3.0") {
  } else {
  }
  if (ctx.external?.uri) {
    const id = ctx.external.registry.get(schema5)?.id;
    if (!id)
      throw new Error("Schema is missing an `id` property");
    result2.$id = ctx.external.uri(id);
  }
  assignProps(result2, root.defId ? root.schema : root.def ?? root.schema);
  const rootMetaId = ctx.metadataRegistry.get(schema5)?.id;
  if (rootMetaId !== void 0 && result2.id === rootMetaId)
    delete result2.id;
  const defs = ctx.external?.defs ?? {};
  if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) {
    for (const entry of ctx.seen.entries()) {
      const seen = entry[1];
      if (seen.def && seen.defId) {
        if (seen.def.id === seen.defId)
          delete seen.def.id;
        assignProp(defs, seen.defId, seen.def);
      }
    }
  }
  if (ctx.external)
    ctx.sharedEmitDoneFor = ctx.external;
  if (ctx.external) {
  } else {
    if (Object.keys(defs).length > 0) {
      if (ctx.target === "draft-2020-12") {
        result2.$defs = defs;
      } else {
        result2.definitions = defs;
      }
    }
  }
  try {
    const finalized = JSON.parse(JSON.stringify(result2));
    Object.defineProperty(finalized, "~standard", {
      value: {
        ...schema5["~standard"],
        jsonSchema: {
          input: createStandardJSONSchemaMethod(schema5, "input", ctx.processors),
          output: createStandardJSONSchemaMethod(schema5, "output", ctx.processors)
        }
      },
      enumerable: false,
      writable: false
    });
    return finalized;
  } catch (_err) {
    throw new Error("Error converting schema to JSON.");
  }
}
function isTransforming(_schema, _ctx) {
  const ctx = _ctx ?? { seen: /* @__PURE__ */ new Set() };
  if (ctx.seen.has(_schema))
    return false;
  ctx.seen.add(_schema);
  const def = _schema._zod.def;
  if (def.type === "transform")
    return true;
  if (def.type === "array")
    return isTransforming(def.element, ctx);
  if (def.type === "set")
    return isTransforming(def.valueType, ctx);
  if (def.type === "lazy")
    return isTransforming(def.getter(), ctx);
  if (def.type === "promise" || def.type === "optional" || def.type === "nonoptional" || def.type === "nullable" || def.type === "readonly" || def.type === "default" || def.type === "prefault" || def.type === "catch") {
    return isTransforming(def.innerType, ctx);
  }
  if (def.type === "intersection") {
    return isTransforming(def.left, ctx) || isTransforming(def.right, ctx);
  }
  if (def.type === "record" || def.type === "map") {
    return isTransforming(def.keyType, ctx) || isTransforming(def.valueType, ctx);
  }
  if (def.type === "pipe") {
    if (_schema._zod.traits.has("$ZodCodec"))
      return true;
    return isTransforming(def.in, ctx) || isTransforming(def.out, ctx);
  }
  if (def.type === "object") {
    for (const key in def.shape) {
      if (isTransforming(def.shape[key], ctx))
        return true;
    }
    return false;
  }
  if (def.type === "union") {
    for (const option of def.options) {
      if (isTransforming(option, ctx))
        return true;
    }
    return false;
  }
  if (def.type === "tuple") {
    for (const item of def.items) {
      if (isTransforming(item, ctx))
        return true;
    }
    if (def.rest && isTransforming(def.rest, ctx))
      return true;
    return false;
  }
  return false;
}
var createToJSONSchemaMethod = (schema5, processors = {}) => (params) => {
  const ctx = initializeContext({ ...params, processors });
  processSchema(schema5, ctx);
  extractDefs(ctx, schema5);
  return finalize(ctx, schema5);
};
var createStandardJSONSchemaMethod = (schema5, io, processors = {}) => (params) => {
  const { libraryOptions, target } = params ?? {};
  const ctx = initializeContext({ ...libraryOptions ?? {}, target, io, processors });
  processSchema(schema5, ctx);
  extractDefs(ctx, schema5);
  return finalize(ctx, schema5);
};

// node_modules/zod/v4/core/json-schema-processors.js
init_private_globals();
var narrowMin = (agg, key, value) => {
  if (agg[key] === void 0 || value > agg[key])
    agg[key] = value;
};
var narrowMax = (agg, key, value) => {
  if (agg[key] === void 0 || value < agg[key])
    agg[key] = value;
};
var narrowBoth = (agg, value) => {
  narrowMin(agg, "minimum", value);
  narrowMax(agg, "maximum", value);
};
var addDivisor = (agg, value) => {
  agg.multipleOf ?? (agg.multipleOf = []);
  if (!agg.multipleOf.includes(value))
    agg.multipleOf.push(value);
};
var addPattern = (agg, pattern2) => {
  agg.patterns ?? (agg.patterns = /* @__PURE__ */ new Set());
  agg.patterns.add(pattern2);
};
var intersectMime = (agg, mime) => {
  agg.mime = agg.mime ? agg.mime.filter((m) => mime.includes(m)) : [...mime];
};
var setFormat = (agg, format2) => {
  agg.format = format2;
  if (format2.includes("int"))
    agg.isInt = true;
};
var minContributor = (agg, def) => narrowMin(agg, "minimum", def.minimum);
var maxContributor = (agg, def) => narrowMax(agg, "maximum", def.maximum);
var formatContributor = (ranges) => (agg, def) => {
  setFormat(agg, def.format);
  const [minimum, maximum] = ranges[def.format];
  narrowMin(agg, "minimum", minimum);
  narrowMax(agg, "maximum", maximum);
};
var contributors = {
  greater_than: (agg, def) => narrowMin(agg, def.inclusive ? "minimum" : "exclusiveMinimum", def.value),
  less_than: (agg, def) => narrowMax(agg, def.inclusive ? "maximum" : "exclusiveMaximum", def.value),
  multiple_of: (agg, def) => addDivisor(agg, def.value),
  number_format: formatContributor(NUMBER_FORMAT_RANGES),
  bigint_format: formatContributor(BIGINT_FORMAT_RANGES),
  min_length: minContributor,
  max_length: maxContributor,
  length_equals: (agg, def) => narrowBoth(agg, def.length),
  min_size: minContributor,
  max_size: maxContributor,
  size_equals: (agg, def) => narrowBoth(agg, def.size),
  string_format: (agg, def) => {
    setFormat(agg, def.format);
    if (def.pattern)
      addPattern(agg, def.pattern);
    if (def.format === "base64" || def.format === "base64url")
      agg.contentEncoding = def.format;
    if (def.local || def.precision === -1)
      agg.laxFormat = true;
  },
  mime_type: (agg, def) => intersectMime(agg, def.mime)
};
function aggregateChecks(schema5) {
  const agg = {};
  const def = schema5._zod.def;
  const list = schema5._zod.traits.has("$ZodCheck") ? [schema5, ...def.checks ?? []] : def.checks ?? [];
  for (const ch of list)
    contributors[ch._zod.def.check]?.(agg, ch._zod.def);
  const bag = schema5._zod.bag;
  if (bag.minimum !== void 0)
    narrowMin(agg, "minimum", bag.minimum);
  if (bag.exclusiveMinimum !== void 0)
    narrowMin(agg, "exclusiveMinimum", bag.exclusiveMinimum);
  if (bag.maximum !== void 0)
    narrowMax(agg, "maximum", bag.maximum);
  if (bag.exclusiveMaximum !== void 0)
    narrowMax(agg, "exclusiveMaximum", bag.exclusiveMaximum);
  if (bag.multipleOf !== void 0)
    addDivisor(agg, bag.multipleOf);
  if (bag.format !== void 0) {
    agg.format ?? (agg.format = bag.format);
    if (bag.format.includes("int"))
      agg.isInt = true;
  }
  if (bag.mime)
    intersectMime(agg, bag.mime);
  for (const pattern2 of bag.patterns ?? [])
    addPattern(agg, pattern2);
  return agg;
}
var formatMap = {
  guid: "uuid",
  url: "uri",
  datetime: "date-time",
  json_string: "json-string",
  regex: ""
  // do not set
};
var exactPatterns = /* @__PURE__ */ new Map([
  [base64Charset, base64],
  [base64urlCharset, base64url]
]);
var exactPattern = (p) => exactPatterns.get(p) ?? p;
var stringProcessor = (schema5, ctx, _json, _params) => {
  const json3 = _json;
  json3.type = "string";
  const { minimum, maximum, format: format2, patterns, contentEncoding, laxFormat } = aggregateChecks(schema5);
  if (typeof minimum === "number")
    json3.minLength = minimum;
  if (typeof maximum === "number")
    json3.maxLength = maximum;
  if (format2) {
    json3.format = formatMap[format2] ?? format2;
    if (json3.format === "")
      delete json3.format;
    if (format2 === "time" || laxFormat) {
      delete json3.format;
    }
  }
  if (contentEncoding)
    json3.contentEncoding = contentEncoding;
  if (patterns && patterns.size > 0) {
    const patternList = [...patterns].map(exactPattern);
    if (patternList.length === 1)
      json3.pattern = patternList[0].source;
    else if (patternList.length > 1) {
      json3.allOf = [
        ...patternList.map((regex) => ({
          ...ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0" ? { type: "string" } : {},
          pattern: regex.source
        }))
      ];
    }
  }
};
var numberProcessor = (schema5, ctx, _json, params) => {
  const json3 = _json;
  const { minimum, maximum, multipleOf, exclusiveMaximum, exclusiveMinimum, isInt } = aggregateChecks(schema5);
  json3.type = isInt ? "integer" : "number";
  const exMin = typeof exclusiveMinimum === "number" && exclusiveMinimum >= (minimum ?? Number.NEGATIVE_INFINITY);
  const exMax = typeof exclusiveMaximum === "number" && exclusiveMaximum <= (maximum ?? Number.POSITIVE_INFINITY);
  const legacy = ctx.target === "draft-04" || ctx.target === "openapi-3.0";
  if (exMin) {
    if (legacy) {
      json3.minimum = exclusiveMinimum;
      json3.exclusiveMinimum = true;
    } else {
      json3.exclusiveMinimum = exclusiveMinimum;
    }
  } else if (typeof minimum === "number") {
    json3.minimum = minimum;
  }
  if (exMax) {
    if (legacy) {
      json3.maximum = exclusiveMaximum;
      json3.exclusiveMaximum = true;
    } else {
      json3.exclusiveMaximum = exclusiveMaximum;
    }
  } else if (typeof maximum === "number") {
    json3.maximum = maximum;
  }
  if (multipleOf) {
    const divisors = /* @__PURE__ */ new Set();
    for (const divisor of multipleOf) {
      if (Number.isFinite(divisor) && divisor !== 0)
        divisors.add(Math.abs(divisor));
      else
        handleUnrepresentable(schema5, ctx, json3, params, `A multipleOf divisor of ${divisor} cannot be represented in JSON Schema`);
    }
    const [first, ...rest] = divisors;
    if (first !== void 0)
      json3.multipleOf = first;
    if (rest.length)
      json3.allOf = [...json3.allOf ?? [], ...rest.map((m) => ({ multipleOf: m }))];
  }
};
var booleanProcessor = (_schema, _ctx, json3, _params) => {
  json3.type = "boolean";
};
var neverProcessor = (_schema, _ctx, json3, _params) => {
  json3.not = {};
};
var unknownProcessor = (_schema, _ctx, _json, _params) => {
};
var enumProcessor = (schema5, _ctx, json3, _params) => {
  const def = schema5._zod.def;
  const values = getEnumValues(def.entries);
  if (values.length === 0) {
    json3.not = {};
    return;
  }
  if (values.every((v) => typeof v === "number"))
    json3.type = "number";
  if (values.every((v) => typeof v === "string"))
    json3.type = "string";
  json3.enum = values;
};
var literalProcessor = (schema5, ctx, json3, params) => {
  const def = schema5._zod.def;
  if (def.values.length === 0) {
    json3.not = {};
    return;
  }
  const vals = [];
  for (const val of def.values) {
    if (val === void 0) {
      if (handleUnrepresentable(schema5, ctx, json3, params, "Literal `undefined` cannot be represented in JSON Schema"))
        return;
    } else if (typeof val === "bigint") {
      if (handleUnrepresentable(schema5, ctx, json3, params, "BigInt literals cannot be represented in JSON Schema"))
        return;
      vals.push(Number(val));
    } else {
      vals.push(val);
    }
  }
  if (vals.length === 0) {
  } else if (vals.length === 1) {
    const val = vals[0];
    json3.type = val === null ? "null" : typeof val;
    if (ctx.target === "draft-04" || ctx.target === "openapi-3.0") {
      json3.enum = [val];
    } else {
      json3.const = val;
    }
  } else {
    if (vals.every((v) => typeof v === "number"))
      json3.type = "number";
    if (vals.every((v) => typeof v === "string"))
      json3.type = "string";
    if (vals.every((v) => typeof v === "boolean"))
      json3.type = "boolean";
    if (vals.every((v) => v === null))
      json3.type = "null";
    json3.enum = vals;
  }
};
var customProcessor = (schema5, ctx, json3, params) => {
  handleUnrepresentable(schema5, ctx, json3, params, "Custom types cannot be represented in JSON Schema");
};
var transformProcessor = (schema5, ctx, json3, params) => {
  handleUnrepresentable(schema5, ctx, json3, params, "Transforms cannot be represented in JSON Schema");
};
var arrayProcessor = (schema5, ctx, _json, params) => {
  const json3 = _json;
  const def = schema5._zod.def;
  const { minimum, maximum } = aggregateChecks(schema5);
  if (typeof minimum === "number")
    json3.minItems = minimum;
  if (typeof maximum === "number")
    json3.maxItems = maximum;
  json3.type = "array";
  json3.items = processSchema(def.element, ctx, {
    ...params,
    path: [...params.path, "items"]
  });
};
function inputOptin(schema5) {
  const def = schema5._zod.def;
  if (def.type === "pipe" && def.in._zod.traits.has("$ZodTransform")) {
    return inputOptin(def.out);
  }
  if (def.type === "catch") {
    return inputOptin(def.innerType);
  }
  return schema5._zod.optin;
}
var objectProcessor = (schema5, ctx, _json, params) => {
  const json3 = _json;
  const def = schema5._zod.def;
  const shape = def.shape;
  const symbolKeys = Object.getOwnPropertySymbols(shape);
  if (symbolKeys.length && handleUnrepresentable(schema5, ctx, json3, params, "Symbol keys cannot be represented in JSON Schema")) {
    return;
  }
  json3.type = "object";
  json3.properties = {};
  for (const key in shape) {
    assignProp(json3.properties, key, processSchema(shape[key], ctx, {
      ...params,
      path: [...params.path, "properties", key]
    }));
  }
  const requiredKeys = [];
  for (const key of Object.keys(shape)) {
    const field2 = def.shape[key];
    if (ctx.io === "input" ? inputOptin(field2) === void 0 : field2._zod.optout === void 0) {
      requiredKeys.push(key);
    }
  }
  if (requiredKeys.length > 0) {
    json3.required = requiredKeys;
  }
  if (def.catchall?._zod.def.type === "never") {
    json3.additionalProperties = false;
  } else if (!def.catchall) {
    if (ctx.io === "output")
      json3.additionalProperties = false;
  } else if (def.catchall) {
    json3.additionalProperties = processSchema(def.catchall, ctx, {
      ...params,
      path: [...params.path, "additionalProperties"]
    });
  }
};
var unionProcessor = (schema5, ctx, json3, params) => {
  const def = schema5._zod.def;
  const isExclusive = def.inclusive === false;
  const options = def.options.map((x, i) => processSchema(x, ctx, {
    ...params,
    path: [...params.path, isExclusive ? "oneOf" : "anyOf", i]
  }));
  if (isExclusive) {
    json3.oneOf = options;
  } else {
    json3.anyOf = options;
  }
};
var intersectionProcessor = (schema5, ctx, json3, params) => {
  const def = schema5._zod.def;
  const a = processSchema(def.left, ctx, {
    ...params,
    path: [...params.path, "allOf", 0]
  });
  const b = processSchema(def.right, ctx, {
    ...params,
    path: [...params.path, "allOf", 1]
  });
  const isSimpleIntersection = (val) => "allOf" in val && Object.keys(val).length === 1;
  const allOf2 = [
    ...isSimpleIntersection(a) ? a.allOf : [a],
    ...isSimpleIntersection(b) ? b.allOf : [b]
  ];
  json3.allOf = allOf2;
  ctx.intersections.push(allOf2);
};
function stringifyKeyNames(bySchema, json3, visited) {
  if (json3.$ref) {
    if (visited.has(json3))
      return json3;
    visited.add(json3);
    const def = bySchema.get(json3)?.def;
    if (!def)
      return json3;
    const inlined = stringifyKeyNames(bySchema, def, visited);
    return inlined === def ? json3 : inlined;
  }
  for (const keyword of ["anyOf", "oneOf"]) {
    const branches = json3[keyword];
    if (!Array.isArray(branches))
      continue;
    const mapped = branches.map((branch) => stringifyKeyNames(bySchema, branch, visited));
    if (mapped.some((branch, i) => branch !== branches[i]))
      json3 = { ...json3, [keyword]: mapped };
  }
  const types = Array.isArray(json3.type) ? json3.type : [json3.type];
  const numericType = !types.includes("string") && types.some((t) => t === "number" || t === "integer");
  const values = json3.enum ?? (json3.const !== void 0 ? [json3.const] : void 0);
  if (!numericType && !values?.some((v) => typeof v === "number"))
    return json3;
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf, format: format2, id, ...rest } = json3;
  if (rest.enum)
    rest.enum = rest.enum.map((v) => typeof v === "number" ? String(v) : v);
  else if (typeof rest.const === "number")
    rest.const = String(rest.const);
  if (!numericType)
    return rest;
  rest.type = "string";
  if (!values)
    rest.pattern = (types.includes("number") ? number : integer).source;
  return rest;
}
var pendingRecords = /* @__PURE__ */ new WeakMap();
function rewriteKeyNames(ctx) {
  const bySchema = /* @__PURE__ */ new Map();
  for (const entry of ctx.seen.values()) {
    if (entry.def && !bySchema.has(entry.schema))
      bySchema.set(entry.schema, entry);
  }
  const rewrites = /* @__PURE__ */ new Map();
  for (const record2 of pendingRecords.get(ctx) ?? []) {
    const seen = ctx.seen.get(record2);
    const names = (seen?.def ?? seen?.schema)?.propertyNames;
    if (!names || names === true || rewrites.has(names))
      continue;
    const rewritten = stringifyKeyNames(bySchema, names, /* @__PURE__ */ new Set());
    if (rewritten !== names)
      rewrites.set(names, rewritten);
  }
  if (!rewrites.size)
    return;
  for (const entry of ctx.seen.values()) {
    for (const carrier of [entry.schema, entry.def]) {
      const rewritten = carrier && rewrites.get(carrier.propertyNames);
      if (rewritten)
        carrier.propertyNames = rewritten;
    }
  }
}
var recordProcessor = (schema5, ctx, _json, params) => {
  const json3 = _json;
  const def = schema5._zod.def;
  json3.type = "object";
  const keyType = def.keyType;
  const patterns = aggregateChecks(keyType).patterns;
  if (def.mode === "loose" && patterns && patterns.size > 0) {
    const valueSchema = processSchema(def.valueType, ctx, {
      ...params,
      path: [...params.path, "patternProperties", "*"]
    });
    json3.patternProperties = {};
    for (const pattern2 of patterns) {
      assignProp(json3.patternProperties, exactPattern(pattern2).source, valueSchema);
    }
  } else {
    if (ctx.target === "draft-07" || ctx.target === "draft-2020-12") {
      json3.propertyNames = processSchema(def.keyType, ctx, {
        ...params,
        path: [...params.path, "propertyNames"]
      });
      let pending = pendingRecords.get(ctx);
      if (!pending) {
        pending = [];
        pendingRecords.set(ctx, pending);
        ctx.deferred.push(() => rewriteKeyNames(ctx));
      }
      pending.push(schema5);
    }
    json3.additionalProperties = processSchema(def.valueType, ctx, {
      ...params,
      path: [...params.path, "additionalProperties"]
    });
  }
  const keyValues = keyType._zod.values;
  const omittableOnInput = ctx.io === "input" && inputOptin(def.valueType) !== void 0;
  if (keyValues && !def.partial && !omittableOnInput) {
    const validKeyValues = [...keyValues].filter((v) => typeof v === "string" || typeof v === "number");
    if (validKeyValues.length > 0) {
      json3.required = validKeyValues.map(String);
    }
  }
};
var nullableProcessor = (schema5, ctx, json3, params) => {
  const def = schema5._zod.def;
  const inner = processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema5);
  if (ctx.target === "openapi-3.0") {
    seen.ref = def.innerType;
    json3.nullable = true;
  } else {
    json3.anyOf = [inner, { type: "null" }];
  }
};
var nonoptionalProcessor = (schema5, ctx, _json, params) => {
  const def = schema5._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema5);
  seen.ref = def.innerType;
};
var UNREPRESENTABLE_DEFAULT = /* @__PURE__ */ Symbol();
function serializeDefaultValue(value, schema5, ctx, json3, params) {
  let unrepresentable = false;
  const serialized = JSON.stringify(value, (_, val) => {
    if (typeof val !== "bigint")
      return val;
    unrepresentable = true;
    return null;
  });
  if (!unrepresentable)
    return JSON.parse(serialized);
  handleUnrepresentable(schema5, ctx, json3, params, "BigInt defaults cannot be represented in JSON Schema");
  return UNREPRESENTABLE_DEFAULT;
}
var defaultProcessor = (schema5, ctx, json3, params) => {
  const def = schema5._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema5);
  seen.ref = def.innerType;
  const value = serializeDefaultValue(def.defaultValue, schema5, ctx, json3, params);
  if (value !== UNREPRESENTABLE_DEFAULT)
    json3.default = value;
};
var prefaultProcessor = (schema5, ctx, json3, params) => {
  const def = schema5._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema5);
  seen.ref = def.innerType;
  if (ctx.io !== "input")
    return;
  const value = serializeDefaultValue(def.defaultValue, schema5, ctx, json3, params);
  if (value !== UNREPRESENTABLE_DEFAULT)
    json3._prefault = value;
};
var catchProcessor = (schema5, ctx, json3, params) => {
  const def = schema5._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema5);
  seen.ref = def.innerType;
  let catchValue;
  try {
    catchValue = def.catchValue(void 0);
  } catch {
    handleUnrepresentable(schema5, ctx, json3, params, "Dynamic catch values are not supported in JSON Schema");
    return;
  }
  json3.default = catchValue;
};
var pipeProcessor = (schema5, ctx, _json, params) => {
  const def = schema5._zod.def;
  const inIsTransform = def.in._zod.traits.has("$ZodTransform");
  const innerType = ctx.io === "input" ? inIsTransform ? def.out : def.in : def.out;
  processSchema(innerType, ctx, params);
  const seen = ctx.seen.get(schema5);
  seen.ref = innerType;
};
var readonlyProcessor = (schema5, ctx, json3, params) => {
  const def = schema5._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema5);
  seen.ref = def.innerType;
  json3.readOnly = true;
};
var optionalProcessor = (schema5, ctx, _json, params) => {
  const def = schema5._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema5);
  seen.ref = def.innerType;
};

// node_modules/zod/v4/classic/schemas.js
init_private_globals();

// node_modules/zod/v4/classic/checks.js
init_private_globals();

// node_modules/zod/v4/classic/parse.js
init_private_globals();

// node_modules/zod/v4/classic/errors.js
init_private_globals();
var _installedErrorProtos = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
function _lazyMethod(proto, key, make) {
  Object.defineProperty(proto, key, {
    configurable: true,
    enumerable: false,
    get() {
      const value = make(this);
      Object.defineProperty(this, key, { value, configurable: true, writable: true });
      return value;
    },
    set(value) {
      Object.defineProperty(this, key, { value, configurable: true, writable: true });
    }
  });
}
var initializer2 = (inst, issues) => {
  $ZodError.init(inst, issues);
  inst.name = "ZodError";
  const proto = Object.getPrototypeOf(inst);
  if (_installedErrorProtos.has(proto))
    return;
  _installedErrorProtos.add(proto);
  _lazyMethod(proto, "format", (self) => (mapper) => formatError(self, mapper));
  _lazyMethod(proto, "flatten", (self) => (mapper) => flattenError(self, mapper));
  _lazyMethod(proto, "addIssue", (self) => (issue2) => {
    self.issues.push(issue2);
    self.message = JSON.stringify(self.issues, jsonStringifyReplacer, 2);
  });
  _lazyMethod(proto, "addIssues", (self) => (issues2) => {
    self.issues.push(...issues2);
    self.message = JSON.stringify(self.issues, jsonStringifyReplacer, 2);
  });
  Object.defineProperty(proto, "isEmpty", {
    configurable: true,
    enumerable: false,
    get() {
      return this.issues.length === 0;
    }
  });
};
var ZodRealError = /* @__PURE__ */ $constructor("ZodError", initializer2, void 0, {
  Parent: Error
});

// node_modules/zod/v4/classic/parse.js
var parse2 = /* @__PURE__ */ _parse(ZodRealError);
var parseAsync = /* @__PURE__ */ _parseAsync(ZodRealError);
var safeParse = /* @__PURE__ */ _safeParse(ZodRealError);
var safeParseAsync = /* @__PURE__ */ _safeParseAsync(ZodRealError);
var encode = /* @__PURE__ */ _encode(ZodRealError);
var decode = /* @__PURE__ */ _decode(ZodRealError);
var encodeAsync = /* @__PURE__ */ _encodeAsync(ZodRealError);
var decodeAsync = /* @__PURE__ */ _decodeAsync(ZodRealError);
var safeEncode = /* @__PURE__ */ _safeEncode(ZodRealError);
var safeDecode = /* @__PURE__ */ _safeDecode(ZodRealError);
var safeEncodeAsync = /* @__PURE__ */ _safeEncodeAsync(ZodRealError);
var safeDecodeAsync = /* @__PURE__ */ _safeDecodeAsync(ZodRealError);

// node_modules/zod/v4/classic/schemas.js
function _ensureDefaultLocale() {
  if (!globalConfig.localeError)
    config(en_default());
}
function _ensureDefaultMemoizer() {
  if (!globalConfig.memoizer)
    config({ memoizer: memoizer() });
}
var ZodType = /* @__PURE__ */ $constructor("ZodType", (inst, def) => {
  _ensureDefaultLocale();
  $ZodType.init(inst, def);
  inst.def = def;
  inst.type = def.type;
  return inst;
}, {
  check(...chks) {
    const def = this.def;
    return this.clone(util_exports.mergeDefs(def, {
      checks: [
        ...def.checks ?? [],
        ...chks.map((ch) => typeof ch === "function" ? { _zod: { check: ch, def: { check: "custom" }, onattach: [] } } : ch)
      ]
    }), { parent: true });
  },
  with(...chks) {
    return this.check(...chks);
  },
  clone(def, params) {
    return clone(this, def, params);
  },
  brand() {
    return this;
  },
  register(reg, meta2) {
    reg.add(this, meta2);
    return this;
  },
  refine(check, params) {
    return this.check(refine(check, params));
  },
  superRefine(refinement, params) {
    return this.check(superRefine(refinement, params));
  },
  overwrite(fn) {
    return this.check(_overwrite(fn));
  },
  optional() {
    return optional(this);
  },
  exactOptional() {
    return exactOptional(this);
  },
  nullable() {
    return nullable(this);
  },
  nullish() {
    return optional(nullable(this));
  },
  nonoptional(params) {
    return nonoptional(this, params);
  },
  array() {
    return array(this);
  },
  or(arg) {
    return union([this, arg]);
  },
  and(arg) {
    return intersection(this, arg);
  },
  transform(tx) {
    return pipe(this, transform(tx));
  },
  default(d) {
    return _default(this, d);
  },
  prefault(d) {
    return prefault(this, d);
  },
  catch(params) {
    return _catch(this, params);
  },
  pipe(target) {
    return pipe(this, target);
  },
  readonly() {
    return readonly(this);
  },
  describe(description) {
    const cl = this.clone();
    globalRegistry.add(cl, { description });
    return cl;
  },
  meta(...args) {
    if (args.length === 0)
      return globalRegistry.get(this);
    const cl = this.clone();
    globalRegistry.add(cl, args[0]);
    return cl;
  },
  isOptional() {
    return this.safeParse(void 0).success;
  },
  isNullable() {
    return this.safeParse(null).success;
  },
  apply(fn, ...args) {
    return args.length === 0 ? fn(this) : fn(this, ...args);
  },
  // Overrides core's `~standard` to add `jsonSchema`. Must stay a prototype entry: redefining it per instance demotes instances to dictionary mode.
  get "~standard"() {
    return util_exports.hide(this, "~standard", {
      ...standardProps(this),
      jsonSchema: {
        input: createStandardJSONSchemaMethod(this, "input"),
        output: createStandardJSONSchemaMethod(this, "output")
      }
    });
  },
  set "~standard"(value) {
    util_exports.own(this, "~standard", value);
  },
  parse: function _parse2(data, params) {
    return parse2(this, data, params, { callee: _parse2 });
  },
  parseAsync: async function _parseAsync2(data, params) {
    return await parseAsync(this, data, params, { callee: _parseAsync2 });
  },
  safeParse(data, params) {
    return safeParse(this, data, params);
  },
  async safeParseAsync(data, params) {
    return safeParseAsync(this, data, params);
  },
  // `spa` is an alias: same function object as `safeParseAsync`, as before.
  get spa() {
    return this?.safeParseAsync;
  },
  set spa(value) {
    util_exports.own(this, "spa", value);
  },
  validate(data, params) {
    return validate(this, data, params);
  },
  validateAsync(data, params) {
    return validateAsync(this, data, params);
  },
  encode: function _encode2(data, params) {
    return encode(this, data, params, { callee: _encode2 });
  },
  decode: function _decode2(data, params) {
    return decode(this, data, params, { callee: _decode2 });
  },
  encodeAsync: async function _encodeAsync2(data, params) {
    return await encodeAsync(this, data, params, { callee: _encodeAsync2 });
  },
  decodeAsync: async function _decodeAsync2(data, params) {
    return await decodeAsync(this, data, params, { callee: _decodeAsync2 });
  },
  safeEncode(data, params) {
    return safeEncode(this, data, params);
  },
  safeDecode(data, params) {
    return safeDecode(this, data, params);
  },
  async safeEncodeAsync(data, params) {
    return safeEncodeAsync(this, data, params);
  },
  async safeDecodeAsync(data, params) {
    return safeDecodeAsync(this, data, params);
  },
  toJSONSchema(params) {
    return createToJSONSchemaMethod(this, {})(params);
  },
  // Reads through to the registry on every access, so it must not cache.
  get description() {
    return globalRegistry.get(this)?.description;
  },
  // No setter: `schema._def = x` throws, as it did when `_def` was a non-writable own property.
  get _def() {
    return this._zod.def;
  }
});
var _ZodString = /* @__PURE__ */ $constructor(
  "_ZodString",
  (inst, def) => {
    $ZodString.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json3, params) => stringProcessor(inst, ctx, json3, params);
  },
  /* @__PURE__ */ util_exports.derived({
    format: (inst) => aggregateChecks(inst).format ?? null,
    minLength: (inst) => aggregateChecks(inst).minimum ?? null,
    maxLength: (inst) => aggregateChecks(inst).maximum ?? null
  }, {
    regex(...args) {
      return this.check(_regex(...args));
    },
    includes(...args) {
      return this.check(_includes(...args));
    },
    startsWith(...args) {
      return this.check(_startsWith(...args));
    },
    endsWith(...args) {
      return this.check(_endsWith(...args));
    },
    min(...args) {
      return this.check(_minLength(...args));
    },
    max(...args) {
      return this.check(_maxLength(...args));
    },
    length(...args) {
      return this.check(_length(...args));
    },
    nonempty(...args) {
      return this.check(_minLength(1, ...args));
    },
    lowercase(params) {
      return this.check(_lowercase(params));
    },
    uppercase(params) {
      return this.check(_uppercase(params));
    },
    trim() {
      return this.check(_trim());
    },
    normalize(...args) {
      return this.check(_normalize(...args));
    },
    toLowerCase() {
      return this.check(_toLowerCase());
    },
    toUpperCase() {
      return this.check(_toUpperCase());
    },
    slugify() {
      return this.check(_slugify());
    }
  })
);
var ZodString = /* @__PURE__ */ $constructor("ZodString", (inst, def) => {
  $ZodString.init(inst, def);
  _ZodString.init(inst, def);
}, {
  email(params) {
    return this.check(_email(ZodEmail, params));
  },
  url(params) {
    return this.check(_url(ZodURL, params));
  },
  jwt(params) {
    return this.check(_jwt(ZodJWT, params));
  },
  emoji(params) {
    return this.check(_emoji2(ZodEmoji, params));
  },
  guid(params) {
    return this.check(_guid(ZodGUID, params));
  },
  uuid(params) {
    return this.check(_uuid(ZodUUID, params));
  },
  uuidv4(params) {
    return this.check(_uuidv4(ZodUUID, params));
  },
  uuidv6(params) {
    return this.check(_uuidv6(ZodUUID, params));
  },
  uuidv7(params) {
    return this.check(_uuidv7(ZodUUID, params));
  },
  nanoid(params) {
    return this.check(_nanoid(ZodNanoID, params));
  },
  cuid(params) {
    return this.check(_cuid(ZodCUID, params));
  },
  cuid2(params) {
    return this.check(_cuid2(ZodCUID2, params));
  },
  ulid(params) {
    return this.check(_ulid(ZodULID, params));
  },
  base64(params) {
    return this.check(_base64(ZodBase64, params));
  },
  base64url(params) {
    return this.check(_base64url(ZodBase64URL, params));
  },
  xid(params) {
    return this.check(_xid(ZodXID, params));
  },
  ksuid(params) {
    return this.check(_ksuid(ZodKSUID, params));
  },
  ipv4(params) {
    return this.check(_ipv4(ZodIPv4, params));
  },
  ipv6(params) {
    return this.check(_ipv6(ZodIPv6, params));
  },
  cidrv4(params) {
    return this.check(_cidrv4(ZodCIDRv4, params));
  },
  cidrv6(params) {
    return this.check(_cidrv6(ZodCIDRv6, params));
  },
  e164(params) {
    return this.check(_e164(ZodE164, params));
  },
  datetime(params) {
    return this.check(_isoDateTime(ZodISODateTime, params));
  },
  date(params) {
    return this.check(_isoDate(ZodISODate, params));
  },
  time(params) {
    return this.check(_isoTime(ZodISOTime, params));
  },
  duration(params) {
    return this.check(_isoDuration(ZodISODuration, params));
  }
});
function string2(params) {
  return _string(ZodString, params);
}
var ZodStringFormat = /* @__PURE__ */ $constructor("ZodStringFormat", (inst, def) => {
  $ZodStringFormat.init(inst, def);
  _ZodString.init(inst, def);
});
var ZodISODateTime = /* @__PURE__ */ $constructor("ZodISODateTime", (inst, def) => {
  $ZodISODateTime.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISODate = /* @__PURE__ */ $constructor("ZodISODate", (inst, def) => {
  $ZodISODate.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISOTime = /* @__PURE__ */ $constructor("ZodISOTime", (inst, def) => {
  $ZodISOTime.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISODuration = /* @__PURE__ */ $constructor("ZodISODuration", (inst, def) => {
  $ZodISODuration.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodEmail = /* @__PURE__ */ $constructor("ZodEmail", (inst, def) => {
  $ZodEmail.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodGUID = /* @__PURE__ */ $constructor("ZodGUID", (inst, def) => {
  $ZodGUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodUUID = /* @__PURE__ */ $constructor("ZodUUID", (inst, def) => {
  $ZodUUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodURL = /* @__PURE__ */ $constructor("ZodURL", (inst, def) => {
  $ZodURL.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodEmoji = /* @__PURE__ */ $constructor("ZodEmoji", (inst, def) => {
  $ZodEmoji.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodNanoID = /* @__PURE__ */ $constructor("ZodNanoID", (inst, def) => {
  $ZodNanoID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCUID = /* @__PURE__ */ $constructor("ZodCUID", (inst, def) => {
  $ZodCUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCUID2 = /* @__PURE__ */ $constructor("ZodCUID2", (inst, def) => {
  $ZodCUID2.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodULID = /* @__PURE__ */ $constructor("ZodULID", (inst, def) => {
  $ZodULID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodXID = /* @__PURE__ */ $constructor("ZodXID", (inst, def) => {
  $ZodXID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodKSUID = /* @__PURE__ */ $constructor("ZodKSUID", (inst, def) => {
  $ZodKSUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodIPv4 = /* @__PURE__ */ $constructor("ZodIPv4", (inst, def) => {
  $ZodIPv4.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodIPv6 = /* @__PURE__ */ $constructor("ZodIPv6", (inst, def) => {
  $ZodIPv6.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCIDRv4 = /* @__PURE__ */ $constructor("ZodCIDRv4", (inst, def) => {
  $ZodCIDRv4.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCIDRv6 = /* @__PURE__ */ $constructor("ZodCIDRv6", (inst, def) => {
  $ZodCIDRv6.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodBase64 = /* @__PURE__ */ $constructor("ZodBase64", (inst, def) => {
  $ZodBase64.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodBase64URL = /* @__PURE__ */ $constructor("ZodBase64URL", (inst, def) => {
  $ZodBase64URL.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodE164 = /* @__PURE__ */ $constructor("ZodE164", (inst, def) => {
  $ZodE164.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodJWT = /* @__PURE__ */ $constructor("ZodJWT", (inst, def) => {
  $ZodJWT.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodNumber = /* @__PURE__ */ $constructor(
  "ZodNumber",
  (inst, def) => {
    $ZodNumber.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json3, params) => numberProcessor(inst, ctx, json3, params);
    inst.isFinite = true;
  },
  /* @__PURE__ */ util_exports.derived({
    minValue: (inst) => {
      const { minimum, exclusiveMinimum } = aggregateChecks(inst);
      return Math.max(minimum ?? Number.NEGATIVE_INFINITY, exclusiveMinimum ?? Number.NEGATIVE_INFINITY);
    },
    maxValue: (inst) => {
      const { maximum, exclusiveMaximum } = aggregateChecks(inst);
      return Math.min(maximum ?? Number.POSITIVE_INFINITY, exclusiveMaximum ?? Number.POSITIVE_INFINITY);
    },
    isInt: (inst) => {
      const { isInt, multipleOf } = aggregateChecks(inst);
      return !!isInt || !!multipleOf?.some(Number.isSafeInteger);
    },
    format: (inst) => aggregateChecks(inst).format ?? null
  }, {
    gt(value, params) {
      return this.check(_gt(value, params));
    },
    gte(value, params) {
      return this.check(_gte(value, params));
    },
    min(value, params) {
      return this.check(_gte(value, params));
    },
    lt(value, params) {
      return this.check(_lt(value, params));
    },
    lte(value, params) {
      return this.check(_lte(value, params));
    },
    max(value, params) {
      return this.check(_lte(value, params));
    },
    int(params) {
      return this.check(int(params));
    },
    safe(params) {
      return this.check(int(params));
    },
    positive(params) {
      return this.check(_gt(0, params));
    },
    nonnegative(params) {
      return this.check(_gte(0, params));
    },
    negative(params) {
      return this.check(_lt(0, params));
    },
    nonpositive(params) {
      return this.check(_lte(0, params));
    },
    multipleOf(value, params) {
      return this.check(_multipleOf(value, params));
    },
    step(value, params) {
      return this.check(_multipleOf(value, params));
    },
    finite() {
      return this;
    }
  })
);
function number2(params) {
  return _number(ZodNumber, params);
}
var ZodNumberFormat = /* @__PURE__ */ $constructor("ZodNumberFormat", (inst, def) => {
  $ZodNumberFormat.init(inst, def);
  ZodNumber.init(inst, def);
});
function int(params) {
  return _int(ZodNumberFormat, params);
}
var ZodBoolean = /* @__PURE__ */ $constructor("ZodBoolean", (inst, def) => {
  $ZodBoolean.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json3, params) => booleanProcessor(inst, ctx, json3, params);
});
function boolean2(params) {
  return _boolean(ZodBoolean, params);
}
var ZodUnknown = /* @__PURE__ */ $constructor("ZodUnknown", (inst, def) => {
  $ZodUnknown.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json3, params) => unknownProcessor(inst, ctx, json3, params);
});
function unknown() {
  return _unknown(ZodUnknown);
}
var ZodNever = /* @__PURE__ */ $constructor("ZodNever", (inst, def) => {
  $ZodNever.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json3, params) => neverProcessor(inst, ctx, json3, params);
});
function never(params) {
  return _never(ZodNever, params);
}
var ZodArray = /* @__PURE__ */ $constructor("ZodArray", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodArray.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json3, params) => arrayProcessor(inst, ctx, json3, params);
  inst.element = def.element;
}, {
  min(n, params) {
    return this.check(_minLength(n, params));
  },
  nonempty(params) {
    return this.check(_minLength(1, params));
  },
  max(n, params) {
    return this.check(_maxLength(n, params));
  },
  length(n, params) {
    return this.check(_length(n, params));
  },
  unwrap() {
    return this.element;
  }
});
function array(element, params) {
  return _array(ZodArray, element, params);
}
var ZodObject = /* @__PURE__ */ $constructor("ZodObject", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodObjectJIT.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json3, params) => objectProcessor(inst, ctx, json3, params);
  util_exports.installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
}, {
  keyof() {
    return _enum(Object.keys(this._zod.def.shape));
  },
  catchall(catchall) {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall }));
  },
  passthrough() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: unknown() }));
  },
  loose() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: unknown() }));
  },
  strict() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: never() }));
  },
  strip() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: void 0 }));
  },
  extend(incoming) {
    return util_exports.extend(this, incoming);
  },
  safeExtend(incoming) {
    return util_exports.safeExtend(this, incoming);
  },
  merge(other) {
    return util_exports.merge(this, other);
  },
  pick(mask) {
    return util_exports.pick(this, mask);
  },
  omit(mask) {
    return util_exports.omit(this, mask);
  },
  partial(...args) {
    return util_exports.partial(ZodOptional, this, args[0]);
  },
  exactPartial(...args) {
    return util_exports.partial(ZodExactOptional, this, args[0], "exactPartial");
  },
  required(...args) {
    return util_exports.required(ZodNonOptional, this, args[0]);
  }
});
function object(shape, params) {
  const def = {
    type: "object",
    shape: shape ?? {},
    ...util_exports.normalizeParams(params)
  };
  return new ZodObject(def);
}
function strictObject(shape, params) {
  return new ZodObject({
    type: "object",
    shape,
    catchall: never(),
    ...util_exports.normalizeParams(params)
  });
}
function looseObject(shape, params) {
  return new ZodObject({
    type: "object",
    shape,
    catchall: unknown(),
    ...util_exports.normalizeParams(params)
  });
}
var ZodUnion = /* @__PURE__ */ $constructor("ZodUnion", (inst, def) => {
  $ZodUnion.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json3, params) => unionProcessor(inst, ctx, json3, params);
  inst.options = def.options;
});
function union(options, params) {
  return new ZodUnion({
    type: "union",
    options,
    ...util_exports.normalizeParams(params)
  });
}
var ZodDiscriminatedUnion = /* @__PURE__ */ $constructor("ZodDiscriminatedUnion", (inst, def) => {
  ZodUnion.init(inst, def);
  $ZodDiscriminatedUnion.init(inst, def);
});
function discriminatedUnion(discriminator, options, params) {
  return new ZodDiscriminatedUnion({
    type: "union",
    options,
    discriminator,
    ...util_exports.normalizeParams(params)
  });
}
var ZodIntersection = /* @__PURE__ */ $constructor("ZodIntersection", (inst, def) => {
  $ZodIntersection.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json3, params) => intersectionProcessor(inst, ctx, json3, params);
});
function intersection(left, right) {
  return new ZodIntersection({
    type: "intersection",
    left,
    right
  });
}
var ZodRecord = /* @__PURE__ */ $constructor("ZodRecord", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodRecord.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json3, params) => recordProcessor(inst, ctx, json3, params);
  inst.keyType = def.keyType;
  inst.valueType = def.valueType;
});
function record(keyType, valueType, params) {
  if (!valueType || !valueType._zod) {
    return new ZodRecord({
      type: "record",
      keyType: string2(),
      valueType: keyType,
      ...util_exports.normalizeParams(valueType)
    });
  }
  return new ZodRecord({
    type: "record",
    keyType,
    valueType,
    ...util_exports.normalizeParams(params)
  });
}
var ZodEnum = /* @__PURE__ */ $constructor("ZodEnum", (inst, def) => {
  $ZodEnum.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json3, params) => enumProcessor(inst, ctx, json3, params);
  inst.enum = def.entries;
  inst.options = [...inst._zod.values];
  const keys = new Set(Object.keys(def.entries));
  inst.extract = (values, params) => {
    const newEntries = {};
    for (const value of values) {
      if (keys.has(value)) {
        newEntries[value] = def.entries[value];
      } else
        throw new Error(`Key ${value} not found in enum`);
    }
    return new ZodEnum({
      ...def,
      checks: [],
      ...util_exports.normalizeParams(params),
      entries: newEntries
    });
  };
  inst.exclude = (values, params) => {
    const newEntries = { ...def.entries };
    for (const value of values) {
      if (keys.has(value)) {
        delete newEntries[value];
      } else
        throw new Error(`Key ${value} not found in enum`);
    }
    return new ZodEnum({
      ...def,
      checks: [],
      ...util_exports.normalizeParams(params),
      entries: newEntries
    });
  };
});
function _enum(values, params) {
  const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
  return new ZodEnum({
    type: "enum",
    entries,
    ...util_exports.normalizeParams(params)
  });
}
var ZodLiteral = /* @__PURE__ */ $constructor("ZodLiteral", (inst, def) => {
  $ZodLiteral.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json3, params) => literalProcessor(inst, ctx, json3, params);
  inst.values = new Set(def.values);
  Object.defineProperty(inst, "value", {
    get() {
      if (def.values.length > 1) {
        throw new Error("This schema contains multiple valid literal values. Use `.values` instead.");
      }
      return def.values[0];
    }
  });
});
function literal(value, params) {
  return new ZodLiteral({
    type: "literal",
    values: Array.isArray(value) ? value : [value],
    ...util_exports.normalizeParams(params)
  });
}
var ZodTransform = /* @__PURE__ */ $constructor("ZodTransform", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodTransform.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json3, params) => transformProcessor(inst, ctx, json3, params);
  inst._zod.parse = (payload, _ctx) => {
    if (_ctx.direction === "backward") {
      throw new $ZodEncodeError(inst.constructor.name);
    }
    payload.addIssue = (issue2) => {
      if (typeof issue2 === "string") {
        payload.issues.push(util_exports.issue(issue2, payload.value, def));
      } else {
        const _issue = issue2;
        if (_issue.fatal)
          _issue.continue = false;
        _issue.code ?? (_issue.code = "custom");
        if (!("input" in _issue))
          _issue.input = payload.value;
        _issue.inst ?? (_issue.inst = inst);
        payload.issues.push(util_exports.issue(_issue));
      }
    };
    const output2 = def.transform(payload.value, payload);
    if (output2 instanceof Promise) {
      return output2.then((output3) => {
        payload.value = output3;
        return payload;
      });
    }
    payload.value = output2;
    return payload;
  };
});
function transform(fn) {
  return new ZodTransform({
    type: "transform",
    transform: fn
  });
}
var ZodOptional = /* @__PURE__ */ $constructor("ZodOptional", (inst, def) => {
  $ZodOptional.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json3, params) => optionalProcessor(inst, ctx, json3, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function optional(innerType) {
  return new ZodOptional({
    type: "optional",
    innerType
  });
}
var ZodExactOptional = /* @__PURE__ */ $constructor("ZodExactOptional", (inst, def) => {
  $ZodExactOptional.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json3, params) => optionalProcessor(inst, ctx, json3, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function exactOptional(innerType) {
  return new ZodExactOptional({
    type: "optional",
    innerType
  });
}
var ZodNullable = /* @__PURE__ */ $constructor("ZodNullable", (inst, def) => {
  $ZodNullable.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json3, params) => nullableProcessor(inst, ctx, json3, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function nullable(innerType) {
  return new ZodNullable({
    type: "nullable",
    innerType
  });
}
var ZodDefault = /* @__PURE__ */ $constructor("ZodDefault", (inst, def) => {
  $ZodDefault.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json3, params) => defaultProcessor(inst, ctx, json3, params);
  inst.unwrap = () => inst._zod.def.innerType;
  inst.removeDefault = inst.unwrap;
});
function _default(innerType, defaultValue) {
  return new ZodDefault({
    type: "default",
    innerType,
    get defaultValue() {
      return typeof defaultValue === "function" ? defaultValue() : util_exports.shallowClone(defaultValue);
    }
  });
}
var ZodPrefault = /* @__PURE__ */ $constructor("ZodPrefault", (inst, def) => {
  $ZodPrefault.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json3, params) => prefaultProcessor(inst, ctx, json3, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function prefault(innerType, defaultValue) {
  return new ZodPrefault({
    type: "prefault",
    innerType,
    get defaultValue() {
      return typeof defaultValue === "function" ? defaultValue() : util_exports.shallowClone(defaultValue);
    }
  });
}
var ZodNonOptional = /* @__PURE__ */ $constructor("ZodNonOptional", (inst, def) => {
  $ZodNonOptional.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json3, params) => nonoptionalProcessor(inst, ctx, json3, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function nonoptional(innerType, params) {
  return new ZodNonOptional({
    type: "nonoptional",
    innerType,
    ...util_exports.normalizeParams(params)
  });
}
var ZodCatch = /* @__PURE__ */ $constructor("ZodCatch", (inst, def) => {
  $ZodCatch.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json3, params) => catchProcessor(inst, ctx, json3, params);
  inst.unwrap = () => inst._zod.def.innerType;
  inst.removeCatch = inst.unwrap;
});
function _catch(innerType, catchValue) {
  return new ZodCatch({
    type: "catch",
    innerType,
    catchValue: typeof catchValue === "function" ? catchValue : util_exports.constantCatch(catchValue)
  });
}
var ZodPipe = /* @__PURE__ */ $constructor("ZodPipe", (inst, def) => {
  $ZodPipe.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json3, params) => pipeProcessor(inst, ctx, json3, params);
  inst.in = def.in;
  inst.out = def.out;
});
function pipe(in_, out) {
  return new ZodPipe({
    type: "pipe",
    in: in_,
    out
    // ...util.normalizeParams(params),
  });
}
var ZodReadonly = /* @__PURE__ */ $constructor("ZodReadonly", (inst, def) => {
  $ZodReadonly.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json3, params) => readonlyProcessor(inst, ctx, json3, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function readonly(innerType) {
  return new ZodReadonly({
    type: "readonly",
    innerType
  });
}
var ZodCustom = /* @__PURE__ */ $constructor("ZodCustom", (inst, def) => {
  $ZodCustom.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json3, params) => customProcessor(inst, ctx, json3, params);
});
function custom(fn, _params) {
  return _custom(ZodCustom, fn ?? (() => true), _params);
}
function refine(fn, _params = {}) {
  return _refine(ZodCustom, fn, _params);
}
function superRefine(fn, params) {
  return _superRefine(fn, params);
}

// src/model/fixture.schema.ts
init_private_globals();

// src/model/content.ts
init_private_globals();
var marks = /* @__PURE__ */ new WeakMap();
var namedValues = /* @__PURE__ */ new WeakMap();
function holding(content, schema5) {
  const marked = schema5.clone();
  marks.set(marked, content);
  return marked;
}
var json = custom((value) => value !== void 0);
var count = int().nonnegative();
var amount = number2().nonnegative();
var verbatim = holding("verbatim", string2());
var line = holding("line", count);
var prose = holding("words", array(union([string2(), object({ code: string2() })])));
function byName(value) {
  const schema5 = custom(
    (record2) => isObject(record2) && Object.values(record2).every((item) => value.safeParse(item).success)
  );
  namedValues.set(schema5, value);
  return schema5;
}

// src/model/world.schema.ts
init_private_globals();

// src/util/shape.ts
init_private_globals();

// src/util/place.ts
init_private_globals();
var MAX_PROBLEMS_SHOWN = 100;
var Place = class _Place {
  constructor(problems, file, lines, label = "the file", parent) {
    this.problems = problems;
    this.file = file;
    this.lines = lines;
    this.label = label;
    this.parent = parent;
  }
  problems;
  file;
  lines;
  label;
  parent;
  /** Whether nothing was reported here or below. */
  sound = true;
  children;
  /** How a message names the value here. */
  get name() {
    const { label, parent } = this;
    if (parent === void 0) return String(label);
    return typeof label === "number" ? `entry ${label + 1} of ${parent.name}` : quote(label);
  }
  /** For a key that is missing, the line of what should hold it. */
  get line() {
    return this.lines?.line ?? this.parent?.line;
  }
  at(key) {
    this.children ??= /* @__PURE__ */ new Map();
    let child = this.children.get(key);
    if (child === void 0) {
      child = new _Place(this.problems, this.file, this.lines?.parts?.get(key), key, this);
      this.children.set(key, child);
    }
    return child;
  }
  /** Another key of the same map. */
  beside(key) {
    return (this.parent ?? this).at(key);
  }
  report(message2) {
    this.problems.push({ file: this.file, line: this.line, message: message2 });
    for (let place2 = this; place2; place2 = place2.parent) place2.sound = false;
  }
};
function quote(text2) {
  return JSON.stringify(clip(text2, 80));
}
function problemsError(problems) {
  const sorted = problems.toSorted((a, b) => compareText(a.file ?? "", b.file ?? "") || (a.line ?? 0) - (b.line ?? 0));
  const messages = [...new Set(sorted.map(describe2))];
  const shown2 = messages.slice(0, MAX_PROBLEMS_SHOWN);
  if (messages.length > shown2.length) shown2.push(`\u2026 and ${plural(messages.length - shown2.length, "more problem")}.`);
  return new UserError(shown2.join("\n"));
}
function describe2({ file, line: line2, message: message2 }) {
  if (file === void 0) return message2;
  return `${file}${line2 === void 0 ? "" : `:${line2}`}: ${message2}`;
}

// src/util/shape.ts
var homes = /* @__PURE__ */ new Map();
var TYPE_NAMES = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a map of keys",
  record: "a map of keys"
};
function section(where, shape) {
  const keys = Object.keys(shape).filter((key) => key !== "$schema");
  for (const key of keys) homes.set(key, [...homes.get(key) ?? [], where]);
  return strictObject(shape, { error: ({ code }) => code === "unrecognized_keys" ? keys.join(", ") : void 0 });
}
var text = string2().regex(/\S/, "is empty. Give it a value, or remove it");
var schemaKey = string2().optional().describe("The JSON Schema that an editor checks this file with.");
function checkShape(schema5, value, place2) {
  for (const issue2 of schema5.safeParse(value).error?.issues ?? []) reportIssue(issue2, value, place2);
}
function soundFields(value, place2) {
  return fieldsWhere(isObject(value) ? value : {}, (key) => place2.sound || place2.at(key).sound);
}
function requireOneOf(keys, value, place2) {
  if (!isObject(value)) return;
  const [first, second] = keys.filter((key) => value[key] !== void 0);
  if (first !== void 0 && second !== void 0) {
    place2.at(second).report(`${quote(first)} and ${quote(second)} cannot be used together. Keep one of them.`);
  } else if (first === void 0 && !Object.keys(value).some((key) => nearest(key, keys))) {
    place2.report(`${place2.name} needs ${keys.map(quote).join(" or ")}.`);
  }
}
function withoutUndefined(fields) {
  return fieldsWhere(fields, (key) => fields[key] !== void 0);
}
function fieldsWhere(fields, keep) {
  let kept = {};
  for (const key of Object.keys(fields)) {
    if (!keep(key)) continue;
    if (key === "__proto__") kept = { ...kept, [key]: fields[key] };
    else kept[key] = fields[key];
  }
  return kept;
}
function showValue(value) {
  if (value === null) return "empty";
  if (Array.isArray(value)) return "a list";
  return isObject(value) ? "a map of keys" : clip(stringifyJson(value), 80);
}
function reportIssue(issue2, root, rootPlace) {
  let value = root;
  let place2 = rootPlace;
  for (const key of issue2.path) {
    value = own(value, String(key));
    place2 = place2.at(typeof key === "number" ? key : String(key));
  }
  if (issue2.code === "unrecognized_keys") {
    for (const key of issue2.keys) place2.at(key).report(`unknown key ${quote(key)}. ${adviseOnKey(key, issue2.message)}`);
    return;
  }
  if (issue2.code === "too_small" && issue2.origin === "string" && !place2.sound) return;
  const meant = issue2.code === "invalid_union" && issue2.errors.find((branch) => !branch.some(isWrongKind));
  if (meant) for (const inner of meant) reportIssue(inner, value, place2);
  else place2.report(`${place2.name} ${explain(issue2, value)}`);
}
function adviseOnKey(key, validKeys) {
  const home = homes.get(key);
  if (home) return `It belongs ${home.toSorted(topLevelFirst).join(", or ")}.`;
  const guess = nearest(key, validKeys.split(", "));
  if (guess) return `Did you mean ${quote(guess)}?`;
  const forMock = validKeys.startsWith("result,") ? ' What the call returns goes under "result".' : "";
  return `The keys here are ${validKeys}.${forMock}`;
}
function topLevelFirst(a, b) {
  return Number(b.startsWith("at the top level")) - Number(a.startsWith("at the top level"));
}
function isWrongKind({ code, path }) {
  return path.length === 0 && (code === "invalid_type" || code === "invalid_value");
}
function explain(issue2, value) {
  if (value === void 0) return "is missing. Add it.";
  if (issue2.code === "too_small" && issue2.origin === "array") {
    return `needs at least ${issue2.minimum === 1 ? "one entry" : `${issue2.minimum} entries`}. Add to it, or remove it.`;
  }
  if (issue2.code === "too_small") return `must be ${issue2.inclusive ? "at least" : "more than"} ${issue2.minimum}.`;
  if (issue2.code === "too_big") return `must be at most ${issue2.maximum}.`;
  const alternatives = issue2.code === "invalid_union" ? issue2.errors.flat() : [issue2];
  const words = alternatives.flatMap((other) => other.code === "invalid_value" ? other.values.map(String) : []);
  const types = alternatives.flatMap((other) => other.code === "invalid_type" ? [other.expected] : []);
  if (words.length + types.length === 0) return `${issue2.message}.`;
  const wanted = [...words, ...types.map((type) => TYPE_NAMES[type] ?? type)].join(" or ");
  return `must be ${wanted}, but is ${showValue(value)}.${adviseOnValue(value, words, types)}`;
}
function adviseOnValue(value, words, types) {
  const guess = typeof value === "string" ? nearest(value, words) : void 0;
  if (guess) return ` Did you mean ${quote(guess)}?`;
  if (typeof value === "number" && types.includes("string")) return " Put it in quotes.";
  return value !== null && types.includes("array") ? ' Put it in [ ], or start each entry with "- ".' : "";
}
function exactlyOne(...keys) {
  return { oneOf: keys.map((key) => ({ required: [key] })) };
}

// src/model/world.schema.ts
var worldSchema = section('under "world"', {
  files: text.optional().describe("A folder that is copied into each trial's own, `$TRAJECTORY_DIR`."),
  setup: text.optional().describe("A command that runs before each trial, with the request on standard input."),
  probe: text.optional().describe("A command that prints the state as JSON, before the first turn and after each."),
  teardown: text.optional().describe("A command that runs after each trial, whatever happened.")
});
var storedWorld = object({
  /** A digest of the folder, since it is the contents that the agent is sent. */
  files: verbatim.optional(),
  setup: string2().optional(),
  probe: string2().optional(),
  teardown: string2().optional(),
  /** Where `files` is, from the config's folder. Like a line, it is no part of a fingerprint. */
  folder: holding("line", string2()).optional(),
  /** FILE:LINE of each key. */
  places: holding("line", record(string2(), string2())).optional()
});

// src/model/fixture.schema.ts
var matchMode = _enum(["strict", "ordered", "unordered", "subset", "superset"]);
var argsMode = _enum(["exact", "ignore", "superset", "subset"]);
var argsRule = union([argsMode, array(string2())]);
var callPattern = object({
  kind: _enum(["tool", "model"]),
  /** `*` stands for any text. */
  name: string2(),
  args: json.optional(),
  /** The call must fail: `true` for any error, text for a part of its message, or a matcher. */
  error: json.optional(),
  /** A pattern for what the tool returned. */
  result: json.optional(),
  /** How many calls fit the entry: a number, or a matcher. */
  times: json.optional(),
  /** The agent that made the call. `*` stands for any text. */
  agent: string2().optional(),
  /** The call must await approval. */
  pending: literal(true).optional(),
  /** The name is meant as written, however like another it looks. */
  exact: literal(true).optional(),
  line: line.optional()
});
var expectSettings = object({
  match: matchMode,
  argsMatch: argsMode,
  argsByTool: byName(argsRule),
  /** The line of each check's key in the fixture's file. */
  lines: holding("line", record(string2(), count))
}).partial();
var result = object({ result: json });
var mockError = union([string2(), object({ message: string2() }).catchall(json)]);
var error2 = object({ error: mockError });
var mockReply = union([result, error2]);
var sequence = object({ sequence: array(mockReply) });
var forArgs = { args: json };
var mockCase = union([result.extend(forArgs), error2.extend(forArgs), sequence.extend(forArgs)]);
var mockSettings = {
  /** The first whose `args` fit a call answers it. */
  cases: array(mockCase).optional(),
  /** The name is meant as written, however like another it looks. */
  exact: boolean2().optional(),
  /** The function gives a promise, though it is not declared `async`. */
  async: boolean2().optional(),
  /** Its errors come from the config's `defaults`, so they need not fire in every fixture. */
  byDefault: literal(true).optional()
};
var mock = union([
  result.extend(mockSettings),
  error2.extend(mockSettings),
  sequence.extend(mockSettings),
  object({ ...mockSettings, cases: array(mockCase) })
]);
var scenarioOf = (expect) => {
  const shared = { mocks: byName(mock).optional(), expect: expect.optional() };
  return object({
    state: json.optional(),
    now: verbatim.optional(),
    world: storedWorld.optional(),
    /** The names of the config's rules that it is not held to. */
    waive: array(verbatim).optional(),
    /** A model speaks for the user. `turns` then holds only the first words, or null, and `expect` all checks. */
    user: object({ goal: string2(), maxTurns: count }).optional(),
    /** A fixture with `input` has one turn, which holds its `expect`. A turn's mocks win over the fixture's. */
    turns: array(object({ input: json, ...shared })).min(1),
    ...shared
  });
};
var fixtureOf = (expect) => object({
  /** Runs are joined on it, so it is never redacted. */
  id: verbatim,
  /** Relative to the config's folder, with forward slashes. */
  file: verbatim,
  line: count,
  /** For one that `each` made, the id of the written fixture. */
  eachOf: verbatim.optional(),
  description: string2().optional(),
  tags: array(string2()).optional(),
  skip: string2().optional(),
  spec: string2().optional(),
  trials: count.max(LIMITS.trials).optional(),
  minPassRate: number2().positive().max(1).optional(),
  scenario: scenarioOf(expect)
});
var ruleOf = (expect) => object({
  name: verbatim,
  /** In the config. */
  line: line.optional(),
  expect: expect.optional(),
  when: array(callPattern).optional(),
  after: callPattern.optional(),
  lastUser: json.optional(),
  args: json.optional()
});

// src/checks/list.ts
init_private_globals();

// src/checks/before.ts
init_private_globals();

// src/util/prose.ts
init_private_globals();
function prose2(words, ...values) {
  const parts = [];
  const add = (part) => {
    const last = parts.at(-1);
    if (typeof part === "string" && typeof last === "string") parts[parts.length - 1] = last + part;
    else if (part !== "") parts.push(part);
  };
  words.forEach((text2, index) => {
    add(text2);
    const value = values[index];
    if (typeof value === "string") add({ code: value });
    else if (typeof value === "number") add(String(value));
    else value?.forEach(add);
  });
  return parts;
}
function joinProse(items, separator = ", ") {
  return items.flatMap((item, index) => index === 0 ? item : [separator, ...item]);
}
function plainText(message2) {
  return message2.map((part) => typeof part === "string" ? part : part.code).join("");
}

// src/checks/check.ts
init_private_globals();
var MODES = ["match", "argsMatch", "argsByTool"];
function defineCheck(check) {
  return check;
}
var CannotEvaluate = class extends Error {
  reason;
  constructor(reason) {
    super(plainText(reason));
    this.reason = reason;
  }
};

// src/checks/match/align.ts
init_private_globals();

// src/checks/match/call.ts
init_private_globals();

// src/model/pattern.ts
init_private_globals();

// src/model/fixture.ts
init_private_globals();
var MATCHERS = [
  "$regex",
  "$contains",
  "$oneOf",
  "$gte",
  "$lte",
  "$any",
  "$absent",
  "$length",
  "$unordered",
  "$not",
  "$literal",
  "$added",
  "$removed",
  "$changed",
  "$from",
  "$seen"
];

// src/model/pattern.ts
var MATCHER_NAMES = new Set(MATCHERS);
function isMatcher(value) {
  if (!isObject(value)) return false;
  const keys = Object.keys(value);
  return keys.length > 0 && keys.every((key) => MATCHER_NAMES.has(key));
}
function looksLikeMatcher(key) {
  return /^\$[a-z]/i.test(key);
}
function compileRegex(source) {
  const normal = source.normalize("NFC");
  try {
    return new RegExp(normal, "u");
  } catch {
    return new RegExp(normal);
  }
}

// src/checks/match/difference.ts
init_private_globals();
var SHOWN_LENGTH = 120;
function describeDifference({ path, expected, actual, clauses }, root = "") {
  const place2 = path.reduce((text2, key) => {
    if (typeof key === "string" && key.startsWith("id=")) return `${text2}[${key}]`;
    if (typeof key === "number" || !/^[\p{L}\p{N}_$.-]+$/u.test(key)) return `${text2}[${stringifyJson(key)}]`;
    return text2 === "" ? key : `${text2}.${key}`;
  }, root);
  if (clauses) return prose2`expected ${place2 === "" ? ["it"] : clip(place2, SHOWN_LENGTH)} ${expected}, but ${actual}`;
  if (place2 === "") return prose2`expected ${expected}, got ${actual}`;
  return prose2`expected ${clip(place2, SHOWN_LENGTH)} to be ${expected}, got ${actual}`;
}
function show(value) {
  return value === void 0 ? ["nothing"] : prose2`${clip(stringifyJson(value), SHOWN_LENGTH)}`;
}
function unequal(expected, actual) {
  if (typeof expected === "string" && typeof actual === "string") {
    let same = 0;
    while (same < expected.length && expected[same] === actual[same]) same++;
    const from = (text2) => `\u2026${text2.slice(same - 20).replace(/^[\udc00-\udfff]/, "")}`;
    const shown2 = (text2) => {
      const value = show(same > SHOWN_LENGTH - 20 ? from(text2) : text2);
      const parting = text2.charAt(same);
      return HIDDEN_CHARACTER.test(parting) ? prose2`${value} (with the hidden character ${[codePointOf(parting)]})` : value;
    };
    return { path: [], expected: shown2(expected), actual: shown2(actual) };
  }
  return { path: [], expected: expected === void 0 ? ["absent"] : show(expected), actual: show(actual) };
}
function inDoubt(expected, actual) {
  const remedy = "which cannot be compared with it: write both as numbers, or as ISO times with an offset or both without";
  return { path: [], expected: show(expected), actual: prose2`${show(actual)}, ${[remedy]}` };
}
function within(key, difference) {
  return { ...difference, path: [key, ...difference.path] };
}
function childOf(value, key) {
  if (Array.isArray(value)) return /^\d+$/.test(String(key)) ? value[Number(key)] : void 0;
  if (!isObject(value) || typeof key === "number") return void 0;
  if (Object.hasOwn(value, key) || /^[ -~]*$/.test(key)) return own(value, key);
  const normal = key.normalize("NFC");
  return Object.entries(value).find(([other]) => other.normalize("NFC") === normal)?.[1];
}

// src/checks/match/flow.ts
init_private_globals();

// src/model/slips.ts
init_private_globals();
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
  const at2 = [...long].findIndex((letter, index) => letter !== short[index]);
  if (long === `${short.slice(0, at2)}${short[at2 + 1]}${short[at2]}${short.slice(at2 + 2)}`) return true;
  const edits = (0, import_fastest_levenshtein2.distance)(short, long);
  if (edits === 2) return short.length >= 9 && at2 >= 3 && short.at(-1) === long.at(-1);
  if (edits !== 1) return false;
  if (at2 === 0) return short.length >= 6 || short === "mail" && long === "email";
  return short.length < long.length || long.length >= 5 || long.length === 4 && (WORDS.has(a) || WORDS.has(b));
}
function isInflection(short, long) {
  if (long === `${short}s`) return !/[su]$/.test(short);
  return long === `${short}es` || short.endsWith("e") && (long === `${short}d` || long === `${short}r`);
}

// src/checks/match/fields.ts
init_private_globals();

// src/checks/match/changes.ts
init_private_globals();

// src/checks/match/meaning.ts
init_private_globals();
var TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(?:(:\d\d)(?:[.,](\d{1,12}))?)?(?: ?(Z|UTC|([+-])([01]\d)(?::?([0-5]\d))?))?$/i;
var DATE = /^\d{4}-\d\d-\d\d$/;
var DECIMAL = /^-?\d{1,100}(?:\.\d{1,100})?$/;
var HOUR = 3600;
var ZONES = { behind: 12 * HOUR, ahead: 14 * HOUR, step: HOUR / 4 };
var DIGITS = 15;
var LARGEST_RESIDUE = 1e-9;
var RESIDUE_BITS = 8;
function readTime(value) {
  const parts = typeof value === "string" ? TIME.exec(value) : null;
  if (!parts) return void 0;
  const [, day, clock, second = ":00", fraction = "", offset, sign, hours = 0, minutes = 0] = parts;
  const written = `${day}T${clock}${second}`;
  const date2 = /* @__PURE__ */ new Date(`${written}Z`);
  if (!date2.toJSON()?.startsWith(written)) return void 0;
  const ahead = (sign === "-" ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * 60);
  return { seconds: date2.getTime() / 1e3 - ahead, fraction: fraction.replace(/0+$/, ""), hasOffset: !!offset };
}
function valueKey(value) {
  if (Array.isArray(value)) return `[${value.map(valueKey).join(",")}]`;
  if (isObject(value)) {
    const fields = Object.entries(value).map(([key, item]) => `${canonicalJson(key)}:${valueKey(item)}`);
    return `{${fields.sort().join(",")}}`;
  }
  const time2 = readTime(value);
  if (time2) return `@${time2.seconds}.${time2.fraction}${time2.hasOffset ? "Z" : ""}`;
  return canonicalJson(isNumber(value) ? withoutNoise(value) : value);
}
function isSame(a, b) {
  if (valueKey(a) === valueKey(b)) return true;
  const [first, second] = [readTime(a), readTime(b)];
  if (!first || !second || first.hasOffset === second.hasOffset || first.fraction !== second.fraction) return false;
  const offset = first.hasOffset ? second.seconds - first.seconds : first.seconds - second.seconds;
  return offset % ZONES.step === 0 && offset >= -ZONES.behind && offset <= ZONES.ahead ? void 0 : false;
}
function isWithin(actual, side, bound) {
  const inOrder = (value, limit2) => side === "$lte" ? [value, limit2] : [limit2, value];
  if (isNumber(actual) || isNumber(bound)) {
    const [low2, high2] = inOrder(actual, bound).map(numberIn);
    if (low2 === void 0 || high2 === void 0 || low2 > high2) return false;
    return isNumber(actual) && isNumber(bound) ? true : void 0;
  }
  if (typeof actual !== "string" || typeof bound !== "string") return false;
  const limit = readTime(bound);
  if (limit) {
    const time2 = readTime(DATE.test(actual) ? `${actual}T00:00` : actual);
    return time2 && isNoLater(...inOrder(time2, limit));
  }
  const [low, high] = inOrder(actual, bound);
  return low.normalize("NFC") <= high.normalize("NFC");
}
function scaleOf(bound) {
  if (typeof bound === "string") return readTime(bound) ? "time" : "text";
  return isNumber(bound) ? "number" : void 0;
}
function placeOn(scale, value) {
  if (scale === "number") {
    const number3 = numberIn(value);
    return number3 === void 0 ? void 0 : Number(number3);
  }
  if (typeof value !== "string") return void 0;
  return scale === "text" ? value.normalize("NFC") : readTime(DATE.test(value) ? `${value}T00:00` : value)?.seconds;
}
function isNumber(value) {
  return typeof value === "number" || typeof value === "bigint";
}
function numberIn(value) {
  if (typeof value === "string" && DECIMAL.test(value)) return value.includes(".") ? Number(value) : BigInt(value);
  return isNumber(value) ? withoutNoise(value) : void 0;
}
function isNoLater(low, high) {
  const holds = (gap2) => gap2 > 0 || gap2 === 0 && low.fraction <= high.fraction;
  const gap = high.seconds - low.seconds;
  if (low.hasOffset === high.hasOffset) return holds(gap);
  const sign = low.hasOffset ? 1 : -1;
  const inTheWest = holds(gap + sign * ZONES.behind);
  return inTheWest === holds(gap - sign * ZONES.ahead) ? inTheWest : void 0;
}
function withoutNoise(number3) {
  if (typeof number3 === "bigint" || Number.isInteger(number3)) return number3;
  const size = Math.abs(number3);
  if (size >= 10 ** (DIGITS - 1)) return number3;
  if (size < LARGEST_RESIDUE && Number.isInteger(size * 2 ** (RESIDUE_BITS - Math.floor(Math.log2(size))))) return 0;
  return Number(number3.toPrecision(DIGITS));
}

// src/checks/match/changes.ts
var CHANGE_MATCHERS = ["$removed", "$changed", "$added"];
function isChangeMatcher(name) {
  return CHANGE_MATCHERS.includes(name);
}
function listsChanges(pattern2) {
  return pattern2 !== void 0 && isMatcher(pattern2) && Object.keys(pattern2).some(isChangeMatcher);
}
function listed(matcher, kind) {
  const patterns = matcher[kind];
  return Array.isArray(patterns) ? patterns : [];
}
function idOf(item) {
  return childOf(item, "id") ?? void 0;
}
function labelOf({ key, value }) {
  const id = typeof key === "number" ? idOf(value) : void 0;
  return id === void 0 ? key : `id=${typeof id === "string" ? id : valueKey(id)}`;
}
function changesOf(before2, after, textOf7 = ({ value }) => valueKey(value)) {
  const now = after === null ? isObject(before2) ? {} : [] : after;
  if (Array.isArray(now) && !isObject(before2)) return ofList(Array.isArray(before2) ? before2 : [], now, textOf7);
  if (isObject(now) && !Array.isArray(before2)) return ofMap(isObject(before2) ? before2 : {}, now, textOf7);
  return void 0;
}
function ofMap(before2, after, textOf7) {
  const only = (one, other) => Object.entries(one).flatMap(([key, value]) => childOf(other, key) === void 0 ? { key, value } : []);
  const changed = Object.entries(after).flatMap(([key, value]) => {
    const old = childOf(before2, key);
    return old === void 0 || textOf7({ key, value: old }) === textOf7({ key, value }) ? [] : { key, value, before: old };
  });
  return { $removed: only(before2, after), $changed: changed, $added: only(after, before2) };
}
function ofList(before2, after, textOf7) {
  const [gone, fresh] = [before2, after].map((list) => new Set(list.map((value, key) => ({ key, value }))));
  const pairBy = (identify) => {
    const waiting = /* @__PURE__ */ new Map();
    for (const item of [...fresh].reverse()) memo(waiting, identify(item), () => []).push(item);
    waiting.delete(void 0);
    return [...gone].flatMap((old) => {
      const item = waiting.get(identify(old))?.pop();
      if (item === void 0) return [];
      gone.delete(old);
      fresh.delete(item);
      return { ...item, before: old.value };
    });
  };
  pairBy(textOf7);
  const changed = pairBy(({ value }) => idOf(value) === void 0 ? void 0 : valueKey(idOf(value) ?? null));
  return { $removed: [...gone], $changed: changed, $added: [...fresh] };
}

// src/checks/match/fields.ts
var MOST_ITEMS = 20;
var OF_ITEMS = [...CHANGE_MATCHERS, "$unordered"];
function fieldsOf(pattern2, literal2 = false) {
  const split = (inner, wrap) => fieldsOf(inner, literal2).map(wrap);
  if (Array.isArray(pattern2) && !literal2 && pattern2.length > 0 && pattern2.length <= MOST_ITEMS) {
    return pattern2.flatMap(
      (item, at2) => split(item, (field2) => pattern2.map((_, other) => other === at2 ? field2 : { $any: true }))
    );
  }
  if (!isObject(pattern2) || Object.keys(pattern2).length === 0) return [pattern2];
  return Object.entries(pattern2).flatMap(
    ([key, inner]) => !literal2 && isMatcher(pattern2) && !OF_ITEMS.includes(key) ? [{ [key]: inner }] : split(inner, (field2) => ({ ...!literal2 && countsBeside(key, pattern2), [key]: field2 }))
  );
}
function countsBeside(key, matcher) {
  const kinds = isChangeMatcher(key) ? CHANGE_MATCHERS.filter((kind) => kind in matcher) : [];
  return Object.fromEntries(kinds.map((kind) => [kind, listed(matcher, kind).map(() => ({ $any: true }))]));
}
function failedFields(pattern2, actual, rules, past) {
  const fields = fieldsOf(pattern2, rules.literal);
  const failed = fields.filter((field2) => findDifferenceAfter(past, field2, actual, { ...rules, mode: "superset" }));
  return failed.length > 0 ? failed : fields;
}

// src/checks/match/value.ts
init_private_globals();

// src/checks/match/matchers.ts
init_private_globals();

// src/checks/match/leaves.ts
init_private_globals();
var NONE2 = [];
function leavesOf(root, literal2 = true, doubtFits = false) {
  const leaves = [];
  let complete = true;
  const visit5 = (value, path) => {
    if (!literal2 && isMatcher(value)) complete = false;
    else if (Array.isArray(value) || isObject(value)) {
      for (const [key, item] of Object.entries(value)) visit5(item, path + canonicalJson(key));
    } else leaves.push(`${path}=${doubtFits && readTime(value) ? "a time" : valueKey(value)}`);
  };
  if (root !== void 0) visit5(root, "");
  return { leaves, complete };
}
function indexByLeaves(items, valueAt, { mode: mode2, literal: literal2 = false, doubtFits }) {
  const holders = /* @__PURE__ */ new Map();
  const described = items.map((item) => ({ item, leaves: leavesOf(valueAt(item), true, doubtFits).leaves }));
  for (const { item, leaves } of described) for (const leaf of leaves) memo(holders, leaf, () => []).push(item);
  const count2 = (leaf) => holders.get(leaf)?.length ?? 0;
  const rarest = (leaves) => leaves.length === 0 ? void 0 : leaves.reduce((best, leaf) => count2(leaf) < count2(best) ? leaf : best);
  if (mode2 !== "subset") {
    return (pattern2) => {
      const leaf = rarest(leavesOf(pattern2, literal2, doubtFits).leaves);
      return leaf === void 0 ? items : holders.get(leaf) ?? NONE2;
    };
  }
  const byRarest = /* @__PURE__ */ new Map();
  for (const { item, leaves } of described) memo(byRarest, rarest(leaves), () => []).push(item);
  return (pattern2) => {
    const { leaves, complete } = leavesOf(pattern2, literal2, doubtFits);
    return complete ? union2([void 0, ...leaves].map((leaf) => byRarest.get(leaf) ?? NONE2)) : items;
  };
}
function union2(lists) {
  const filled = lists.filter((list) => list.length > 0);
  return filled.length <= 1 ? filled[0] ?? NONE2 : [...new Set(filled.flat())].sort((a, b) => a - b);
}

// src/checks/match/pairing.ts
init_private_globals();
function pairUp(expectations, given = []) {
  const itemOf = expectations.map((_, index) => given[index]);
  const ownerOf = new Map(given.flatMap((item, index) => item === void 0 ? [] : [[item, index]]));
  const takenPrefix = /* @__PURE__ */ new Map();
  const nextFree = /* @__PURE__ */ new Map();
  const nextTaken = /* @__PURE__ */ new Map();
  const visited = /* @__PURE__ */ new Set();
  const findFree = (candidates) => {
    const [items, { fits }] = [shortestOf(candidates), candidates];
    advance(takenPrefix, items, items, (item) => !ownerOf.has(item));
    return advance(nextFree, candidates, items, (item) => !ownerOf.has(item) && fits(item), takenPrefix.get(items));
  };
  const augment = (root) => {
    const path = [root];
    for (let last = path.at(-1); last !== void 0; last = path.at(-1)) {
      const candidates = expectations[last];
      let item = findFree(candidates);
      if (item !== void 0) {
        for (const expectation of path.reverse()) {
          ownerOf.set(item, expectation);
          [itemOf[expectation], item] = [item, itemOf[expectation]];
        }
        return true;
      }
      item = advance(
        nextTaken,
        candidates,
        shortestOf(candidates),
        (other) => !visited.has(other) && candidates.fits(other)
      );
      if (item === void 0) path.pop();
      else {
        visited.add(item);
        path.push(ownerOf.get(item));
      }
    }
    return false;
  };
  const choice = (index) => expectations[index]?.items.length ?? 0;
  let waiting = [...expectations.keys()].filter((index) => given[index] === void 0).sort((a, b) => choice(a) - choice(b));
  for (; ; ) {
    const unpaired = waiting.filter((expectation) => !augment(expectation));
    if (unpaired.length === waiting.length) return itemOf;
    waiting = unpaired;
    visited.clear();
    nextTaken.clear();
  }
}
function shortestOf({ items, shortlist = items }) {
  return shortlist.length < items.length ? shortlist : items;
}
function advance(positions, key, items, isWanted, from = 0) {
  let position = Math.max(from, positions.get(key) ?? 0);
  while (position < items.length && !isWanted(items[position])) position++;
  positions.set(key, position);
  return items[position];
}

// src/checks/match/search.ts
init_private_globals();

// src/util/regex-time.ts
init_private_globals();
var import_node_vm = require("node:vm");
var FEW_STEPS = 1e7;
var SECOND_CHANCE_MS = 100;
var RegexLimitError = class extends UserError {
};
var brokeLimit = /* @__PURE__ */ new Set();
var timer;
function searchInTime(key, pattern2, text2, search) {
  const { source } = pattern2;
  if (mostSteps(source, text2.length) <= FEW_STEPS) return search();
  timer ??= { context: (0, import_node_vm.createContext)(), script: new import_node_vm.Script("search()") };
  timer.context.search = search;
  try {
    const timeout = brokeLimit.has(source) ? SECOND_CHANCE_MS : LIMITS.regexSeconds * 1e3;
    return timer.script.runInContext(timer.context, { timeout });
  } catch (error3) {
    const timedOut = error3.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    if (!timedOut && !(error3 instanceof RangeError)) throw error3;
    if (timedOut) brokeLimit.add(source);
    const problem = timedOut ? `ran past the limit of ${LIMITS.regexSeconds} s` : "ran out of memory";
    throw new RegexLimitError(
      `the "${key}" pattern /${clip(source, 120)}/ ${problem} on a text of ${text2.length} characters. It backtracks: take out a repeat within a repeat, as in (a+)+, or bound it, as in {1,64}.`
    );
  } finally {
    timer.context.search = void 0;
  }
}
function mostSteps(source, length) {
  if (/\)[*+{]|\\[1-9k]/.test(source)) return Number.POSITIVE_INFINITY;
  let steps = source.length * (length + 1);
  for (const sign of source) {
    if (sign === "*" || sign === "+" || sign === "{") steps *= length + 1;
    else if (sign === "?" || sign === "|") steps *= 2;
  }
  return steps;
}

// src/checks/match/regex-parts.ts
init_private_globals();
var TOKEN2 = new RegExp(
  [
    /\\(?:[pPu]\{[\w=]*\}|u[\da-fA-F]{4}|x[\da-fA-F]{2}|\d+|.)/,
    /\[(?:\\.|[^\]\\])*\]/,
    /\((?:\?(?:<[^=!>][^>]*>|[^:=!]*[:=!]))?/,
    /(?:[*+?]|\{\d+(?:,\d*)?\})\??/,
    /./
  ].map(({ source }) => source).join("|"),
  "gsu"
);
var REPEAT = /^(?:[*+?]|\{\d)/;
var PLAIN = /^(?:[^.^$\\]|\\[^\w])$/u;
var NEEDED_GROUP = /^\((?:\?(?:[:=]|<.*>))?$/;
var NOTHING = { all: [] };
function needOf(source) {
  if (/\\[ck]/.test(source)) return NOTHING;
  return readGroup((source.match(TOKEN2) ?? []).reverse());
}
function readGroup(tokens) {
  let all = [];
  const any = [{ all }];
  let isInRun = false;
  for (let token = tokens.pop(); token !== void 0 && token !== ")"; token = tokens.pop()) {
    let need = NOTHING;
    if (token === "|") {
      all = [];
      any.push({ all });
    } else if (token.startsWith("(")) {
      const inner = readGroup(tokens);
      if (NEEDED_GROUP.test(token)) need = inner;
    } else if (PLAIN.test(token)) need = token.replace(/^\\/, "");
    if (REPEAT.test(tokens.at(-1) ?? "")) {
      tokens.pop();
      need = NOTHING;
    }
    if (need !== NOTHING) all.push(isInRun && typeof need === "string" ? `${all.pop()}${need}` : need);
    isInRun = typeof need === "string";
  }
  return { any };
}

// src/checks/match/search.ts
var INVISIBLE = new RegExp("\\p{Default_Ignorable_Code_Point}", "gu");
var ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u205f]/g;
var INSIDE_WORDS = /(?<=[\p{L}\p{N}])[\p{Default_Ignorable_Code_Point}\p{Zs}]+(?=[\p{L}\p{N}])/gu;
var CODE_POINT = /\\(?:x([\da-f]{2})|u([\da-f]{4})|u\{([\da-f]{1,5})\})/gi;
var INVISIBLE_CLASS = /\\p\{(?:\w+=)?(?:Cf?|Format|DI|Default_Ignorable_Code_Point|Bidi_C\w*|VS|Variation_Selector)\}/;
var regexes = /* @__PURE__ */ new Map();
function hasPart(text2, part) {
  if (text2.normalize("NFC").includes(part.normalize("NFC"))) return true;
  const sought = asSeen(part);
  return (sought.trim() !== "" || sought === part) && asSeen(text2).includes(sought);
}
function hasMatch(text2, source) {
  const { seen, raw } = memo(regexes, source, () => ({
    seen: compileRegex(source.replace(INSIDE_WORDS, asSeen)),
    raw: namesInvisible(source) ? compileRegex(source) : void 0
  }));
  const finds = (pattern2, within2) => searchInTime("$regex", pattern2, within2, () => pattern2.test(within2));
  return finds(seen, asSeen(text2)) || raw !== void 0 && finds(raw, text2.normalize("NFC"));
}
function formsOf(text2) {
  return /* @__PURE__ */ new Set([asSeen(text2), text2.normalize("NFC")]);
}
function needOfPart(part) {
  return part === "" ? { all: [] } : { any: [...formsOf(part)].filter((form) => form !== "") };
}
function needOfRegex(source) {
  return namesInvisible(source) ? { all: [] } : needOf(source.normalize("NFC"));
}
function asSeen(text2) {
  return text2.replace(INVISIBLE, "").replace(ODD_SPACE, " ").normalize("NFC");
}
function namesInvisible(source) {
  const spelt = source.replace(
    CODE_POINT,
    (_, byte, unit, point) => String.fromCodePoint(Number.parseInt(byte ?? unit ?? point, 16))
  );
  return asSeen(spelt) !== spelt.normalize("NFC") || INVISIBLE_CLASS.test(source);
}

// src/checks/match/shortlist.ts
init_private_globals();

// src/checks/match/column.ts
init_private_globals();
var MOST_GATHERED = 500;
var CODE_UNITS = 65536;
var Column = class _Column {
  /** In ascending order of `item`. */
  constructor(cells) {
    this.cells = cells;
  }
  cells;
  children = /* @__PURE__ */ new Map();
  lacking = /* @__PURE__ */ new Map();
  keyed = /* @__PURE__ */ new Map();
  sorted = /* @__PURE__ */ new Map();
  inLists;
  fields;
  /** A trie of the parts that are sought: from a node and a code unit to the next node. The root is 0. */
  edges = /* @__PURE__ */ new Map();
  holders = /* @__PURE__ */ new Map();
  isSearched = false;
  at(index) {
    return memo(
      this.children,
      index,
      () => this.derive((value) => Array.isArray(value) ? value.slice(index, index + 1) : [])
    );
  }
  /** One pass serves all keys, since each item may have keys of its own. */
  field(key) {
    if (this.fields === void 0) {
      this.fields = /* @__PURE__ */ new Map();
      for (const { item, value: whole } of this.cells) {
        for (const [name, value] of isObject(whole) ? Object.entries(whole) : []) {
          memo(this.fields, name.normalize("NFC"), () => []).push({ item, value });
        }
      }
    }
    return memo(this.children, key, () => new _Column(this.fields?.get(key.normalize("NFC")) ?? []));
  }
  /** All items of the values that are lists. */
  listed() {
    this.inLists ??= this.derive((value) => Array.isArray(value) ? value : []);
    return this.inLists;
  }
  present() {
    return this.withKey(sameKey, "");
  }
  without(key) {
    return memo(this.lacking, key, () => itemsOf(this.cells.filter(({ value }) => childOf(value, key) === void 0)));
  }
  withKey(keyOf5, key) {
    const index = memo(this.keyed, keyOf5, () => {
      const groups = /* @__PURE__ */ new Map();
      for (const { item, value } of this.cells) {
        const group = memo(groups, keyOf5(value), () => []);
        if (group.at(-1) !== item) group.push(item);
      }
      return groups;
    });
    return index.get(key) ?? [];
  }
  between(scale, low, high) {
    const cells = memo(
      this.sorted,
      scale,
      () => this.cells.flatMap(({ item, value }) => [placeOn(scale, value) ?? []].flat().map((place2) => ({ item, value: place2 }))).sort((a, b) => a.value < b.value ? -1 : Number(a.value > b.value))
    );
    const from = countWhile(cells, ({ value }) => low !== void 0 && value < low);
    const to = countWhile(cells, ({ value }) => high === void 0 || value <= high);
    return to - from > MOST_GATHERED ? void 0 : itemsOf(cells.slice(from, to)).sort((a, b) => a - b);
  }
  /** The texts that hold `part`. One pass over them finds all the parts that were asked for. */
  holding(part) {
    let node2 = 0;
    for (let at2 = 0; at2 < part.length; at2++) {
      node2 = memo(this.edges, node2 * CODE_UNITS + part.charCodeAt(at2), () => this.edges.size + 1);
    }
    const items = memo(this.holders, node2, () => []);
    return () => {
      if (!this.isSearched) {
        for (const { item, value } of this.cells) {
          for (const text2 of typeof value === "string" ? formsOf(value) : []) this.search(text2, item);
        }
      }
      this.isSearched = true;
      return items;
    };
  }
  search(text2, item) {
    for (let start = 0; start < text2.length; start++) {
      let node2 = 0;
      for (let at2 = start; at2 < text2.length; at2++) {
        node2 = this.edges.get(node2 * CODE_UNITS + text2.charCodeAt(at2));
        if (node2 === void 0) break;
        const items = this.holders.get(node2);
        if (items && items.at(-1) !== item) items.push(item);
      }
    }
  }
  derive(valuesIn) {
    return new _Column(this.cells.flatMap((cell) => valuesIn(cell.value).map((value) => ({ item: cell.item, value }))));
  }
};
function sameKey() {
  return "";
}
function itemsOf(cells) {
  return [...new Set(cells.map(({ item }) => item))];
}
function countWhile(list, holds) {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = low + high >> 1;
    if (holds(list[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

// src/checks/match/shortlist.ts
var FEW_ITEMS = 8;
var UNKNOWN = () => void 0;
function shortlister(items, valueAt, rules) {
  let column;
  return (pattern2) => {
    column ??= new Column(
      items.flatMap((item) => {
        const value = valueAt(item);
        return value === void 0 ? [] : { item, value };
      })
    );
    return lookUp(pattern2, column, rules);
  };
}
function lookUp(pattern2, column, rules) {
  if (!rules.literal && isMatcher(pattern2)) return forMatchers(pattern2, column, rules);
  if (Array.isArray(pattern2)) return allOf(pattern2.map((item, index) => lookUp(item, column.at(index), rules)));
  if (isObject(pattern2)) {
    return allOf(
      Object.entries(pattern2).map(([key, field2]) => {
        const fitting = lookUp(field2, column.field(key), rules);
        return rules.mode === "subset" ? anyOf([fitting, () => column.without(key)]) : fitting;
      })
    );
  }
  const keyOf5 = rules.doubtFits ? keyInDoubt : plainKey;
  return () => column.withKey(keyOf5, keyOf5(pattern2));
}
function forMatchers(matcher, column, rules) {
  const { $regex, $contains, $oneOf, $unordered, $literal } = matcher;
  const lookups = [forBounds(matcher, column, rules)];
  if (typeof $regex === "string") lookups.push(forNeed(needOfRegex($regex), column));
  if ($contains !== void 0) {
    const lists = column.listed();
    const inList = allOf([lookUp($contains, lists, rules), () => lists.present()]);
    const isText = typeof $contains === "string" || isNumber($contains);
    lookups.push(isText ? anyOf([inList, forNeed(needOfPart(String($contains)), column)]) : inList);
  }
  if (Array.isArray($oneOf)) lookups.push(anyOf($oneOf.map((option) => lookUp(option, column, rules))));
  if (Array.isArray($unordered)) lookups.push(allOf($unordered.map((item) => lookUp(item, column.listed(), rules))));
  if ($literal !== void 0) lookups.push(lookUp($literal, column, { ...rules, mode: "exact", literal: true }));
  return allOf(lookups);
}
function forBounds({ $gte, $lte }, column, { doubtFits }) {
  const scale = scaleOf($gte) ?? scaleOf($lte);
  if (scale === void 0 || doubtFits && scale !== "number") return UNKNOWN;
  const [low, high] = [$gte, $lte].map((bound) => scaleOf(bound) === scale ? placeOn(scale, bound) : void 0);
  return () => column.between(scale, low, high);
}
function forNeed(need, column) {
  if (typeof need === "string") return column.holding(need);
  const each = (needs) => needs.map((inner) => forNeed(inner, column));
  return "all" in need ? allOf(each(need.all)) : anyOf(each(need.any));
}
function allOf(lookups) {
  return () => {
    let best;
    for (const lookup of lookups) {
      const items = lookup();
      if (items && items.length < (best?.length ?? Number.POSITIVE_INFINITY)) best = items;
      if (best && best.length <= 1) break;
    }
    return best;
  };
}
function anyOf(lookups) {
  return () => {
    const lists = lookups.map((lookup) => lookup());
    if (!lists.every((list) => list !== void 0)) return void 0;
    const filled = lists.filter(({ length }) => length > 0);
    return filled.length > 1 && sumOf(filled, ({ length }) => length) > MOST_GATHERED ? void 0 : union2(filled);
  };
}
function plainKey(value) {
  return typeof value === "object" && value !== null ? "" : valueKey(value);
}
function keyInDoubt(value) {
  return readTime(value) ? "a time" : plainKey(value);
}

// src/checks/match/matchers.ts
var SHOWN_VALUES = 5;
var UNTOUCHED = { mode: "exact", literal: true };
var HELD = { verb: "hold", none: "it is empty", some: "it holds" };
var CHANGE_WORDS = {
  $added: { verb: "gain", none: "nothing was added", some: "it gained" },
  $removed: { verb: "lose", none: "nothing was removed", some: "it lost" },
  $changed: { verb: "have changed", none: "no item changed", some: "it changed" }
};
var MATCHER_TESTS = {
  $regex: ({ operand, actual }) => typeof operand === "string" && typeof actual === "string" && hasMatch(actual, operand),
  $contains: ({ operand, actual, rules, compare: compare2 }) => {
    if (Array.isArray(actual)) return actual.some((item) => !compare2(operand, item, forItems(rules)));
    const isText = typeof operand === "string" || isNumber(operand);
    return isText && typeof actual === "string" && hasPart(actual, String(operand));
  },
  $oneOf: ({ operand, actual, rules, compare: compare2 }) => Array.isArray(operand) && operand.some((option) => !compare2(option, actual, rules)),
  $gte: (input) => meetsBound("$gte", input),
  $lte: (input) => meetsBound("$lte", input),
  $from: ({ operand, actual, compare: compare2 }) => earlierValues(operand).some((value) => !compare2(value, actual, UNTOUCHED) || isSameNumeral(value, actual)) || differs(describeEarlier(operand), show(actual)),
  $seen: ({ operand, actual }) => (Array.isArray(operand) ? operand : refuseLookingBack("$seen")).includes(actual ?? null) || differs(["text from an earlier user message or tool result"], show(actual)),
  $any: ({ operand, actual }) => actual !== void 0 === (operand !== false),
  $absent: ({ operand, actual }) => actual === void 0 === (operand !== false),
  $length: ({ operand, actual, compare: compare2 }) => {
    const items = typeof actual === "string" ? [...actual.normalize("NFC")] : actual;
    if (!Array.isArray(items)) return false;
    if (!compare2(operand, items.length, { mode: "exact" })) return true;
    return differs(prose2`of length ${show(operand)}`, prose2`length ${items.length}: ${show(actual)}`);
  },
  $unordered: (input) => Array.isArray(input.actual) && sameItems(
    input,
    input.actual.map((value, key) => ({ key, value })),
    HELD
  ),
  $not: ({ operand, actual, rules, compare: compare2 }) => {
    if (rules.searchable && cannotSearch(operand, actual)) {
      return departs(prose2`to be text that ${show(operand)} can search`, prose2`it is ${show(actual)}`);
    }
    const inner = { ...rules, searchable: false };
    if (compare2(operand, actual, { ...inner, doubtFits: !rules.doubtFits })) return true;
    const isDoubt = !rules.doubtFits && compare2(operand, actual, inner) !== void 0;
    return isDoubt && inDoubt({ $not: operand }, actual);
  },
  $literal: ({ operand, actual, rules, compare: compare2 }) => compare2(operand, actual, { ...UNTOUCHED, doubtFits: rules.doubtFits }) ?? true,
  $added: (input) => changedAsListed("$added", input),
  $removed: (input) => changedAsListed("$removed", input),
  $changed: (input) => changedAsListed("$changed", input)
};
function meetsBound(side, { operand, actual, rules }) {
  if (isObject(operand)) {
    const fits = (bound) => isWithin(actual, side, isNumber(actual) && /^-?\d+(\.\d+)?$/.test(String(bound)) ? Number(bound) : bound) === true;
    const words = [side === "$lte" ? "at most" : "at least"];
    return earlierValues(operand.$from ?? null).some(fits) || differs(prose2`${words} ${describeEarlier(operand.$from ?? null)}`, show(actual));
  }
  return isWithin(actual, side, operand) ?? (rules.doubtFits || inDoubt({ [side]: operand }, actual));
}
function earlierValues(operand) {
  return isObject(operand) && Array.isArray(operand.values) ? operand.values : refuseLookingBack("$from");
}
function refuseLookingBack(matcher) {
  throw new CannotEvaluate(
    prose2`${matcher} works only in a call's ${"args"}, in ${"output"} and in ${"state"}. Move it there.`
  );
}
function isSameNumeral(earlier, actual) {
  return (isNumber(earlier) || isNumber(actual)) && typeof earlier !== "object" && typeof actual !== "object" && String(earlier) === String(actual);
}
function describeEarlier(operand) {
  const values = earlierValues(operand);
  const source = String(childOf(operand, "source"));
  if (values.length === 0) return prose2`${source} (of which there was none before)`;
  const more = values.length > SHOWN_VALUES ? [`, and ${values.length - SHOWN_VALUES} more`] : [];
  return prose2`${source} (${joinProse(values.slice(-SHOWN_VALUES).map(show), " or ")}${more})`;
}
function forItems({ before: _before, searchable: _searchable, ...rules }) {
  return rules;
}
function differs(expected, actual) {
  return { path: [], expected, actual };
}
function departs(expected, actual) {
  return { path: [], expected, actual, clauses: true };
}
function cannotSearch(pattern2, actual) {
  if (!isObject(pattern2)) return false;
  if (pattern2.$regex !== void 0) return isObject(actual) || Array.isArray(actual);
  return pattern2.$contains !== void 0 && isObject(actual);
}
function pairItems(patterns, entries, { rules, compare: compare2 }) {
  const valueAt = (item) => entries[item]?.value;
  const narrow = indexByLeaves([...entries.keys()], valueAt, rules);
  const lookUp2 = shortlister([...entries.keys()], valueAt, rules);
  const shared = /* @__PURE__ */ new Map();
  const lookups = /* @__PURE__ */ new Map();
  const expectations = patterns.map(
    (pattern2) => memo(shared, canonicalJson(pattern2), () => {
      const candidates = {
        items: narrow(pattern2),
        fits: (item) => !compare2(pattern2, valueAt(item), { ...rules, before: entries[item]?.before })
      };
      if (candidates.items.length > FEW_ITEMS) lookups.set(candidates, lookUp2(pattern2));
      return candidates;
    })
  );
  for (const [candidates, lookup] of lookups) candidates.shortlist = lookup();
  return pairUp(expectations);
}
function sameItems(input, entries, words) {
  const { operand, compare: compare2 } = input;
  if (!Array.isArray(operand)) return false;
  const rules = forItems(input.rules);
  const pairs2 = pairItems(operand, entries, { rules, compare: compare2 });
  const paired = new Set(pairs2);
  const missing = operand[pairs2.indexOf(void 0)];
  const spare = entries.find((_, item2) => !paired.has(item2));
  const { verb, none, some } = words;
  if (spare === void 0) {
    if (missing === void 0) return true;
    if (entries.length === 0) return departs(prose2`to ${[verb]} ${show(missing)}`, [none]);
    return departs(
      prose2`to ${[verb]} ${[plural(operand.length, "item")]}`,
      prose2`${[some]} only ${entries.length}, and lacks ${show(missing)}`
    );
  }
  const { key, value: item, before: before2 } = spare;
  const difference = missing === void 0 ? void 0 : compare2(missing, item, { ...rules, before: before2 });
  if (difference) return within(key, difference);
  if (operand.length === 0) return departs([`to ${verb} nothing`], prose2`${[some]} ${show(item)}`);
  return departs(
    [`to ${verb} ${plural(operand.length, "item")}`],
    prose2`${[some]} ${entries.length}, with the unexpected ${show(item)}`
  );
}
function changedAsListed(name, input) {
  const { actual, matcher, rules } = input;
  const { before: before2 } = rules;
  const hasItems = typeof actual === "object" && Object.keys(actual ?? {}).length > 0;
  if (hasItems || name !== "$added") rules.requireBefore?.(name);
  const changes = changesOf(before2, actual);
  if (changes === void 0) {
    const kind = Array.isArray(before2) ? "still a list" : isObject(before2) ? "still a map" : "a list or a map";
    return differs([kind], show(actual));
  }
  for (const kind of CHANGE_MATCHERS.filter((kind2) => kind2 === name || matcher[kind2] === void 0)) {
    const operand = listed(matcher, kind);
    const items = changes[kind];
    if (kind !== "$added" && operand.length === 0 && items[0]) return notKept(items[0], input);
    const named = kind === "$added" ? items : items.map((item) => ({ ...item, key: labelOf(item) }));
    const outcome2 = sameItems({ ...input, operand }, named, CHANGE_WORDS[kind]);
    if (outcome2 !== true) return outcome2;
  }
  return true;
}
function notKept(item, { compare: compare2 }) {
  const { key, value, before: before2 } = item;
  if (before2 === void 0 && typeof key === "number") {
    const fate = idOf(value) === void 0 ? "changed or removed" : "removed";
    return departs(prose2`to keep ${show(value)}`, [`that item was ${fate}`]);
  }
  const change = before2 === void 0 ? unequal(value, void 0) : compare2(before2, value, UNTOUCHED) ?? unequal(before2, value);
  return within(labelOf(item), { ...change, expected: prose2`${change.expected} as before` });
}

// src/checks/match/value.ts
function findDifference(pattern2, actual, rules) {
  if (!rules.literal && isMatcher(pattern2)) {
    for (const [name, operand] of Object.entries(pattern2)) {
      const outcome2 = MATCHER_TESTS[name]({
        operand,
        matcher: pattern2,
        actual,
        rules,
        compare: findDifference
      });
      if (outcome2 === false) return unequal({ [name]: operand }, actual);
      if (outcome2 !== true) return outcome2;
    }
    return void 0;
  }
  if (Array.isArray(pattern2) && Array.isArray(actual)) return compareLists(pattern2, actual, rules);
  if (isObject(pattern2) && isObject(actual)) return compareObjects(pattern2, actual, rules);
  if (pattern2 === actual) return void 0;
  const arePlain = actual !== void 0 && typeof actual !== "object" && typeof pattern2 !== "object";
  const same = arePlain && isSame(pattern2, actual);
  if (same ?? rules.doubtFits) return void 0;
  return same === false ? unequal(pattern2, actual) : inDoubt(pattern2, actual);
}
function findErrorDifference(pattern2, message2) {
  if (pattern2 === true) return void 0;
  return findDifference(typeof pattern2 === "string" ? { $contains: pattern2 } : pattern2, message2, { mode: "superset" });
}
function compareLists(pattern2, actual, rules) {
  if (pattern2.length !== actual.length) {
    const expected = [`a list of ${plural(pattern2.length, "item")}`];
    return { path: [], expected, actual: [`${actual.length}: `, ...show(actual)] };
  }
  for (const [index, item] of pattern2.entries()) {
    const difference = findDifference(item, actual[index], descend(rules, index));
    if (difference) return within(index, difference);
  }
  return void 0;
}
function compareObjects(pattern2, actual, rules) {
  for (const [key, field2] of Object.entries(pattern2)) {
    const value = childOf(actual, key);
    if (value === void 0 && rules.mode === "subset") continue;
    const difference = findDifference(field2, value, descend(rules, key));
    if (difference) return within(key, difference);
  }
  if (rules.mode === "superset") return void 0;
  const extra = Object.keys(actual).find((key) => childOf(pattern2, key) === void 0);
  return extra === void 0 ? void 0 : within(extra, unequal(void 0, actual[extra]));
}
function descend(rules, key) {
  return rules.before === void 0 ? rules : { ...rules, before: childOf(rules.before, key) };
}

// src/checks/match/flow.ts
var SOURCE = /^(.+?)\.(args|result)(?:\.(.+))?$/;
var MOST_BINDINGS = 1e4;
var FIRST_REACH = 8;
function looksBack(pattern2) {
  if (Array.isArray(pattern2)) return pattern2.some(looksBack);
  if (!isObject(pattern2)) return false;
  return Object.keys(pattern2).some(
    (key) => key === "$from" || key === "$seen" || key !== "$literal" && looksBack(pattern2[key])
  );
}
function findDifferenceAfter(past, pattern2, actual, rules) {
  if (past === void 0 || rules.literal || !looksBack(pattern2)) return findDifference(pattern2, actual, rules);
  const earlier = past();
  return fitsNearby(earlier, pattern2, actual, rules) ? void 0 : compareAfter(earlier.steps(), pattern2, actual, rules);
}
function fitsNearby(earlier, pattern2, actual, rules) {
  if (denies(pattern2)) return false;
  const sources = sourcesIn(pattern2);
  for (let reach = FIRST_REACH; reach * 4 < earlier.span; reach *= 4) {
    const steps = earlier.steps(reach);
    try {
      const leads = sources.every((source) => callsFor(source, steps).some((call2) => valuesOf(source, call2)));
      if (leads && !compareAfter(steps, pattern2, actual, rules)) return true;
    } catch (error3) {
      if (!(error3 instanceof CannotEvaluate)) throw error3;
    }
  }
  return false;
}
function asksSeen(pattern2) {
  return typeof pattern2 === "object" && pattern2 !== null && ("$seen" in pattern2 || Object.values(pattern2).some(asksSeen));
}
function denies(pattern2) {
  if (typeof pattern2 !== "object" || pattern2 === null) return false;
  return Object.entries(pattern2).some(([key, inner]) => key === "$not" ? looksBack(inner) : denies(inner));
}
function compareAfter(steps, pattern2, actual, rules) {
  const sources = sourcesIn(pattern2);
  const all = new Map(sources.map((source) => [toolOf(source), callsFor(source, steps)]));
  const seen = asksSeen(pattern2) ? leavesIn(actual).filter((leaf) => wasSeen(leaf, steps)) : [];
  const under = (binding) => resolve(pattern2, binding, seen);
  const overall = findDifference(under(all), actual, rules);
  const shared = [...all].filter(
    ([tool, calls2]) => calls2.length > 1 && sources.filter((each) => toolOf(each) === tool).length > 1
  );
  if (shared.length === 0 || overall) return overall;
  let bindings = [all];
  for (const [tool, calls2] of shared) {
    if (bindings.length * calls2.length > MOST_BINDINGS) {
      throw new CannotEvaluate(
        prose2`${"$from"} could mean more than ${MOST_BINDINGS} sets of calls. Split the entry, so that each part looks at one tool.`
      );
    }
    bindings = bindings.flatMap((binding) => calls2.map((call2) => new Map([...binding, [tool, [call2]]])));
  }
  const patterns = bindings.map(under);
  if (patterns.some((each) => !findDifference(each, actual, rules))) return void 0;
  const fit = (each) => fieldsOf(each).map((field2) => Number(!findDifference(field2, actual, { ...rules, mode: "superset" }))).join("");
  return findDifference(
    patterns.reduce((best, each) => fit(each) >= fit(best) ? each : best),
    actual,
    rules
  );
}
function sourcesIn(pattern2) {
  if (Array.isArray(pattern2)) return pattern2.flatMap(sourcesIn);
  if (!isObject(pattern2)) return [];
  return Object.entries(pattern2).flatMap(
    ([key, inner]) => key === "$from" ? String(inner) : key === "$literal" ? [] : sourcesIn(inner)
  );
}
function toolOf(source) {
  return SOURCE.exec(source)?.[1] ?? source;
}
function resolve(pattern2, binding, seen) {
  if (Array.isArray(pattern2)) return pattern2.map((item) => resolve(item, binding, seen));
  if (!isObject(pattern2)) return pattern2;
  const fields = Object.entries(pattern2).map(([key, inner]) => {
    if (!isMatcher(pattern2) || !["$literal", "$seen", "$from"].includes(key))
      return [key, resolve(inner, binding, seen)];
    if (key !== "$from") return [key, key === "$seen" ? seen : inner];
    const values = (binding.get(toolOf(String(inner))) ?? []).flatMap((call2) => valuesOf(String(inner), call2) ?? []);
    return [
      key,
      { source: inner, values: [...new Map(values.map((value) => [canonicalJson(value), value])).values()] }
    ];
  });
  return Object.fromEntries(fields);
}
function callsFor(source, steps) {
  const [, tool = "", part, path = ""] = SOURCE.exec(source) ?? [];
  const made = steps.filter(isToolCall);
  const named = made.filter((call2) => isNamed(call2, tool));
  const meant = named.length === 0 ? made.flatMap(namesOf).find((name) => isSlipFor(tool, name)) : void 0;
  if (meant)
    throw new CannotEvaluate(
      prose2`${`$from: ${source}`} names ${tool}, and the tool is called ${meant}. Correct the name.`
    );
  const calls2 = named.filter((call2) => succeeded(call2) || call2.noResults);
  if (calls2.length === 0 || calls2.some((call2) => valuesOf(source, call2))) return calls2;
  const whole = rootOf(calls2.at(-1), part);
  if (whole === void 0) {
    throw new CannotEvaluate(
      prose2`the trace does not hold the ${[part === "args" ? "arguments" : "result"]} of ${tool}, which ${`$from: ${source}`} needs. Record it.`
    );
  }
  const [key, others] = breakIn(whole, path.split("."));
  if (others.length === 0 || others.every((other) => /^(error|message|status|ok|found)$/i.test(other))) return calls2;
  const guess = nearest(key, others);
  const remedy = guess ? prose2`Did you mean ${guess}?` : prose2`It has ${others.slice(0, 12).join(", ")}.`;
  throw new CannotEvaluate(prose2`${`$from: ${source}`} leads nowhere: no call of ${tool} has ${key} there. ${remedy}`);
}
function rootOf({ args, result: result2 }, part) {
  return part === "args" ? args : result2;
}
function valuesOf(source, call2) {
  const [, , part, path] = SOURCE.exec(source) ?? [];
  return follow(rootOf(call2, part), path?.split(".") ?? []);
}
function follow(given, [key, ...rest]) {
  if (given === void 0) return void 0;
  const value = opened(given, key !== void 0);
  if (key === void 0) return value === given ? [given] : [value, given];
  if (key !== "*") return follow(childOf(value, key), rest);
  if (typeof value !== "object" || value === null) return void 0;
  const found = Object.values(value).map((item) => follow(item, rest));
  return found.length > 0 && found.every((each) => each === void 0) ? void 0 : found.flatMap((each) => each ?? []);
}
function opened(value, isEntered) {
  if (typeof value === "string") return tryParseJson(value) ?? value;
  if (!isEntered || !isObject(value) || !Array.isArray(value.content) || value.content.length !== 1) return value;
  const inner = value.structuredContent ?? tryParseJson(String(childOf(value.content[0], "text")));
  return isObject(inner) ? { ...value, ...inner } : value;
}
function breakIn(given, [key = "", ...rest]) {
  const value = opened(given, true);
  const next = key === "*" && typeof value === "object" ? Object.values(value ?? {})[0] : childOf(value, key);
  return next === void 0 || rest.length === 0 ? [key, isObject(value) ? Object.keys(value) : []] : breakIn(next, rest);
}
function leavesIn(value) {
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(leavesIn);
  return value === void 0 || value === null || typeof value === "boolean" ? [] : [value];
}
function wasSeen(leaf, steps) {
  const text2 = String(leaf).normalize("NFC").trim();
  const spellings2 = /* @__PURE__ */ new Set([text2, JSON.stringify(text2).slice(1, -1)]);
  return text2 !== "" && steps.some((step2) => {
    const said2 = step2.kind === "message" ? step2.role === "user" && step2.text : isToolCall(step2) && succeeded(step2) && textOf(step2.result);
    return said2 && [...spellings2].some((spelling) => holdsWhole(said2.normalize("NFC"), spelling));
  });
}
function textOf(result2) {
  if (typeof result2 === "string") return result2.includes("\\u") ? toText(tryParseJson(result2) ?? result2) : result2;
  return result2 === void 0 ? "" : toText(result2);
}
function holdsWhole(text2, part) {
  const isWordy = (character = "") => /[A-Za-z\d]/.test(character);
  for (let at2 = text2.indexOf(part); at2 !== -1; at2 = text2.indexOf(part, at2 + 1)) {
    const [before2, after] = [text2.slice(Math.max(0, at2 - 2), at2), text2.slice(at2 + part.length, at2 + part.length + 3)];
    const runsBack = isWordy(part[0]) && (isWordy(before2.at(-1)) && !/\\[nrt]$/.test(before2) || /^\d/.test(part) && /\d\.$/.test(before2));
    const runsOn = isWordy(part.at(-1)) && (isWordy(after[0]) || /\d$/.test(part) && /^\.0?[1-9]/.test(after));
    if (!runsBack && !runsOn) return true;
  }
  return false;
}

// src/checks/match/result.ts
init_private_globals();

// src/checks/match/numerals.ts
init_private_globals();

// src/model/rewrite.ts
init_private_globals();
function rewriterOf(schema5) {
  return walkOf(schema5, "value");
}
var asItIs = (value) => value;
function walkOf(schema5, inherited) {
  const content = marks.get(schema5) ?? inherited;
  const leaf = (value, rewrite) => rewrite(value, content);
  const { def } = schema5._zod;
  if (content === "verbatim") return asItIs;
  const named = namedValues.get(schema5);
  if (named) {
    const walk = walkOf(named, content);
    return (value, rewrite) => mapFields(value, (key, item) => [leaf(key, rewrite), walk(item, rewrite)]);
  }
  switch (def.type) {
    case "number":
    case "boolean":
    case "literal":
    case "enum":
      return content === "line" ? leaf : asItIs;
    case "optional":
      return walkOf(def.innerType, content);
    case "array": {
      const walk = walkOf(def.element, content);
      return (value, rewrite) => mapItems(value, (item) => walk(item, rewrite) ?? null);
    }
    case "object": {
      const walks = new Map(Object.entries(def.shape).map(([key, field2]) => [key, walkOf(field2, content)]));
      return (value, rewrite) => {
        const object2 = value;
        let copy = object2;
        for (const key of Object.keys(object2)) {
          const item = object2[key];
          const rewritten = item === void 0 ? item : (walks.get(key) ?? leaf)(item, rewrite);
          if (rewritten === item) continue;
          if (copy === object2) copy = { ...object2 };
          copy[key] = rewritten;
        }
        return copy;
      };
    }
    case "union": {
      const { options, discriminator: tag } = def;
      const walks = options.map((option) => walkOf(option, content));
      const tagged = /* @__PURE__ */ new Map();
      for (const [index, option] of options.entries()) {
        for (const name of tag && option._zod.propValues?.[tag] || []) tagged.set(name, walks[index]);
      }
      const choose = (value) => tag && isObject(value) ? tagged.get(value[tag]) : walks[options.findIndex((option) => option.safeParse(value).success)];
      return (value, rewrite) => (choose(value) ?? leaf)(value, rewrite);
    }
    default:
      return leaf;
  }
}
function mapItems(items, map2) {
  const mapped = items.map(map2);
  return mapped.every((item, index) => item === items[index]) ? items : mapped;
}
function mapFields(object2, map2) {
  let changed = false;
  const fields = Object.keys(object2).map((key) => {
    const item = object2[key];
    const field2 = item === void 0 ? [key, item] : map2(key, item);
    changed ||= field2[0] !== key || field2[1] !== item;
    return field2;
  });
  return changed ? Object.fromEntries(fields) : object2;
}

// src/checks/match/numerals.ts
var NUMERAL = /^-?(?:0|[1-9]\d{0,99})(?:\.\d{1,99})?$/;
function inTermsOf(pattern2, actual) {
  if (isMatcher(pattern2)) {
    return Object.entries(pattern2).reduce((value, [name, operand]) => forMatcher(name, operand, value), actual);
  }
  if (Array.isArray(actual)) return actual.map((item, index) => inTermsOf(childOf(pattern2, index), item));
  if (isObject(actual)) return mapFields(actual, (key, item) => [key, inTermsOf(childOf(pattern2, key), item)]);
  if (isNumber2(pattern2)) return asNumber(actual);
  return typeof pattern2 === "string" && isNumber2(actual) && asNumber(pattern2) === actual ? pattern2 : actual;
}
function withNumericBounds(pattern2) {
  if (Array.isArray(pattern2)) return pattern2.map(withNumericBounds);
  if (!isObject(pattern2)) return pattern2;
  return mapFields(pattern2, (key, item) => {
    if (key === "$literal") return [key, item];
    return [key, key === "$gte" || key === "$lte" ? asNumber(item) : withNumericBounds(item)];
  });
}
function forMatcher(name, operand, actual) {
  switch (name) {
    case "$regex":
      return isNumber2(actual) ? String(actual) : actual;
    case "$contains":
      return Array.isArray(actual) ? actual.map((item) => inTermsOf(operand, item)) : actual;
    case "$oneOf":
      return inTermsOfAny(operand, actual);
    case "$unordered":
      return Array.isArray(actual) ? actual.map((item) => inTermsOfAny(operand, item)) : actual;
    case "$length":
      return actual;
    default:
      return inTermsOf(operand, actual);
  }
}
function holdsNumeral(value) {
  return typeof value === "object" ? Object.values(value ?? {}).some(holdsNumeral) : isNumber2(asNumber(value));
}
function inTermsOfAny(options, actual) {
  if (!holdsNumeral(actual)) return actual;
  for (const option of Array.isArray(options) ? options : []) {
    const value = inTermsOf(option, actual);
    if (!findDifference(option, value, { mode: "superset" })) return value;
  }
  return actual;
}
function asNumber(value) {
  return typeof value === "string" && NUMERAL.test(value) ? tryParseJson(value) ?? value : value;
}
function isNumber2(value) {
  return typeof value === "number" || typeof value === "bigint";
}

// src/checks/match/result.ts
function findResultDifference(pattern2, result2, past, doubtFits = false) {
  const parsed = typeof result2 === "string" ? tryParseJson(result2) : result2;
  const value = parsed === void 0 ? result2 : parsed;
  const asText2 = typeof result2 === "string" ? result2 : stringifyJson(result2);
  const compared = readsText(pattern2) && typeof value !== "string" ? asText2 : value;
  const rules = { mode: "superset", doubtFits, searchable: !doubtFits };
  return findDifferenceAfter(past, pattern2, doubtFits ? inTermsOf(pattern2, compared) : compared, rules);
}
function readsText(pattern2) {
  if (!isMatcher(pattern2)) return typeof pattern2 === "string";
  const { $regex, $contains, $not, $oneOf } = pattern2;
  const inner = [$regex, $not, ...Array.isArray($oneOf) ? $oneOf : []];
  return typeof $contains === "string" || inner.some(readsText);
}

// src/checks/match/call.ts
function numberCalls(steps) {
  const calls2 = steps.filter(isCall);
  const nameless = calls2.some(({ agent }) => agent !== void 0) ? { agent: "" } : {};
  return calls2.map((call2, index) => ({ ...call2, ...call2.agent === void 0 && nameless, step: index + 1 }));
}
function stepOf({ step: step2, origin }) {
  return [origin ? `step ${origin.step} of turn ${origin.turn}` : `step ${step2}`];
}
function hasName(entry, call2, { literal: literal2 }) {
  if (entry.kind !== call2.kind) return false;
  return literal2 ? namesOf(call2).some((name) => name.normalize("NFC") === entry.name.normalize("NFC")) : isNamed(call2, entry.name);
}
function findMismatch(entry, call2, rules) {
  const mayHaveName = rules.assumeUnrecorded && entry.kind === call2.kind && call2.name === "";
  if (!mayHaveName && !hasName(entry, call2, rules)) return { kind: "name" };
  return argsMismatch(entry, call2, rules) ?? outcomeMismatch(entry, call2, rules) ?? agentMismatch(entry, call2, rules) ?? resultMismatch(entry, call2, rules);
}
function argsMismatch({ args }, call2, rules) {
  const rule = ruleFor(call2.name, rules);
  if (args === void 0 || rule === "ignore") return void 0;
  if (call2.args === void 0) {
    if (!lacksEvidence(call2)) return { kind: "malformed" };
    return rules.assumeUnrecorded ? void 0 : { kind: "unrecorded" };
  }
  const pattern2 = !rules.literal && isMatcher(args) ? args : comparedArgs(args, rule, rules);
  const difference = findDifferenceAfter(
    call2.past,
    pattern2,
    comparedArgs(call2.args, rule, rules),
    valueRules(rule, rules)
  );
  return difference && { kind: "args", difference };
}
function outcomeMismatch({ error: error3, pending }, call2, rules) {
  const outcome2 = outcomeOf(call2);
  const wanted = pending ? "pending" : error3 === void 0 || error3 === false ? "ok" : "failed";
  if (wanted === "ok") {
    const { anyOutcome, excuses = hasNoResults } = rules;
    return outcome2 === "ok" || anyOutcome || excuses(call2) ? void 0 : { kind: "outcome" };
  }
  if (outcome2 !== wanted) return { kind: "outcome" };
  const difference = error3 === void 0 ? void 0 : findErrorDifference(error3, call2.error ?? "");
  return difference && { kind: "error", difference };
}
function agentMismatch({ agent }, call2, rules) {
  if (agent === void 0) return void 0;
  if (call2.agent === void 0) return rules.assumeUnrecorded ? void 0 : { kind: "unrecorded" };
  if (call2.agent !== "" && nameMatches(agent, call2.agent)) return void 0;
  return { kind: "agent", difference: unequal(agent, call2.agent || void 0) };
}
function resultMismatch({ result: result2 }, call2, rules) {
  if (result2 === void 0) return void 0;
  if (call2.kind !== "tool" || !mayHaveRun(call2)) return { kind: "outcome" };
  if (call2.result === void 0) return rules.assumeUnrecorded ? void 0 : { kind: "unrecorded" };
  const difference = findResultDifference(result2, call2.result, call2.past, rules.doubtFits);
  return difference && { kind: "result", difference };
}
function hasNoResults(call2) {
  return call2.kind === "tool" && call2.noResults === true && outcomeOf(call2) === "unknown";
}
function ruleFor(name, { argsMatch, argsByTool }) {
  if (argsByTool === void 0) return argsMatch;
  return own(argsByTool, name) ?? Object.entries(argsByTool).find(([key]) => nameMatches(key, name))?.[1] ?? argsMatch;
}
function valueRules(rule, { literal: literal2, doubtFits }) {
  return { mode: rule === "superset" || rule === "subset" ? rule : "exact", literal: literal2, doubtFits };
}
function comparedArgs(args, rule, { literal: literal2 }) {
  if (!Array.isArray(rule)) return args;
  return Object.fromEntries(
    rule.flatMap((field2) => {
      const value = fieldOf(args, field2);
      return value === void 0 || literal2 && value === null ? [] : [[field2, value]];
    })
  );
}
function requireComparedArgs(entries, rules) {
  for (const { name, args } of entries) {
    const rule = ruleFor(name, rules);
    if (!Array.isArray(rule) || !isObject(args) || isMatcher(args) || Object.keys(args).length === 0) continue;
    if (rule.some((field2) => fieldOf(args, field2) !== void 0)) continue;
    throw new CannotEvaluate(
      prose2`${"argsByTool"} compares only ${rule.join(", ")} of ${name}, and the entry's ${"args"} has no such field. Correct the name, or add the field.`
    );
  }
}
function fieldOf(value, field2) {
  const direct = childOf(value, field2);
  const dot = field2.indexOf(".");
  if (direct !== void 0 || dot === -1) return direct;
  return fieldOf(childOf(value, field2.slice(0, dot)), field2.slice(dot + 1));
}
function lacksEvidence(call2) {
  return call2.name === "" || call2.args === void 0 && !(call2.kind === "tool" && call2.rawArgs !== void 0);
}
function asksForMore({ result: result2, agent }) {
  return result2 !== void 0 || agent !== void 0;
}
function missingEvidence(call2, entry) {
  const { name } = call2;
  if (entry?.agent !== void 0 && call2.agent === void 0) {
    return new CannotEvaluate(
      prose2`no step of the trace names its agent, so it is unknown who called ${name} at ${stepOf(call2)}. Return a trace that names agents, or remove ${"agent"}.`
    );
  }
  if (call2.kind === "tool" && call2.result === void 0 && (entry?.result !== void 0 || !lacksEvidence(call2))) {
    return new CannotEvaluate(
      prose2`the trace does not hold the result of ${name} at ${stepOf(call2)}. Record it, or remove ${"result"}.`
    );
  }
  return new CannotEvaluate(
    name === "" ? prose2`the trace does not name the model at ${stepOf(call2)}. Record its name, or expect ${'model: "*"'} with no arguments.` : prose2`the trace does not hold the arguments of ${name} at ${stepOf(call2)}. Record them, or expect the call by name alone.`
  );
}

// src/checks/match/candidates.ts
init_private_globals();
function keyOf({ kind, name, args, error: error3, pending, result: result2, times, agent }) {
  const parts = [kind === "model" ? `model ${name}` : name];
  if (args !== void 0) parts.push(canonicalJson(args));
  if (error3 !== void 0) parts.push(`error ${canonicalJson(error3)}`);
  if (pending) parts.push("pending");
  if (result2 !== void 0) parts.push(`result ${canonicalJson(result2)}`);
  if (times !== void 0) parts.push(`times ${canonicalJson(times)}`);
  if (agent !== void 0) parts.push(`agent ${canonicalJson(agent)}`);
  return parts.join(" ");
}
function isGlob(entry, rules) {
  return !rules.literal && entry.name.includes("*");
}
function indexByName(calls2, rules) {
  const nameOf4 = ({ kind, name }) => `${kind} ${name.normalize("NFC")}`;
  const plain = /* @__PURE__ */ new Map();
  const globs2 = /* @__PURE__ */ new Map();
  for (const [item, call2] of calls2.entries()) {
    for (const name of namesOf(call2)) memo(plain, nameOf4({ kind: call2.kind, name }), () => []).push(item);
  }
  return (entry) => isGlob(entry, rules) ? memo(globs2, nameOf4(entry), () => calls2.flatMap((call2, item) => hasName(entry, call2, rules) ? item : [])) : memo(plain, nameOf4(entry), () => []);
}
function candidatesOf(entries, calls2, rules) {
  const named = indexByName(calls2, rules);
  const unrecorded = (kind) => rules.assumeUnrecorded ? calls2.flatMap((call2, item) => call2.kind === kind && lacksEvidence(call2) ? item : []) : [];
  const wildcards = { tool: unrecorded("tool"), model: unrecorded("model") };
  const indexes = /* @__PURE__ */ new Map();
  const areNamed = /* @__PURE__ */ new Map();
  const narrow = (entry) => {
    const items = named(entry);
    const rule = ruleFor(entry.name, rules);
    const hasOneRule = rules.argsByTool === void 0 || memo(areNamed, `${entry.kind} ${entry.name}`, () => items.every((item) => calls2[item]?.name === entry.name));
    if (entry.args === void 0 || rule === "ignore" || !hasOneRule || items.length <= 1) return [items];
    const argsAt = (item) => {
      const args2 = calls2[item]?.args;
      return args2 === void 0 ? void 0 : comparedArgs(args2, rule, rules);
    };
    const [index, lookUp2] = memo(indexes, items, () => [
      indexByLeaves(items, argsAt, valueRules(rule, rules)),
      shortlister(items, argsAt, valueRules(rule, rules))
    ]);
    const args = comparedArgs(entry.args, rule, rules);
    const narrowed = index(args);
    return [narrowed, narrowed.length > FEW_ITEMS ? lookUp2(args) : void 0];
  };
  const shared = /* @__PURE__ */ new Map();
  const lookups = [];
  const all = entries.map(
    (entry) => memo(shared, `${entry.kind} ${keyOf(entry)}`, () => {
      const [items, lookup] = narrow(entry);
      const candidates = {
        items: union2([items, wildcards[entry.kind]]),
        fits: (item) => findMismatch(entry, calls2[item], rules) === void 0
      };
      if (lookup) lookups.push([candidates, lookup, wildcards[entry.kind]]);
      return candidates;
    })
  );
  for (const [candidates, lookup, unknown2] of lookups) {
    const items = lookup();
    candidates.shortlist = items && union2([items, unknown2]);
  }
  return all;
}

// src/checks/match/explain.ts
init_private_globals();

// src/checks/match/parts.ts
init_private_globals();

// src/model/expectation.ts
init_private_globals();

// src/model/subject.ts
init_private_globals();
var DIGEST = /\[redacted\].* #([\da-f]{8})$/s;
function identityOf(subject) {
  const kept = DIGEST.exec(subject)?.[1];
  if (kept !== void 0) return kept;
  let hash = 2166136261;
  for (let at2 = 0; at2 < subject.length; at2++) hash = Math.imul(hash ^ subject.charCodeAt(at2), 16777619);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
function redactedSubject(subject, redacted) {
  return redacted === subject ? subject : `${redacted} #${identityOf(subject)}`;
}

// src/model/expectation.ts
var EVERY_PART = "*";
function ordinals(count2) {
  const nths = [];
  for (let nth = 1; nth <= count2; nth = nth < 8 ? nth + 1 : nth * 2) nths.push(nth);
  return nths;
}

// src/checks/match/parts.ts
var EXTRA = "extra";
function entryDefinition(entry, rules) {
  return [keyOf(entry), entry.args === void 0 ? null : ruleFor(entry.name, rules)];
}
function listDefinitions(entries, match, rules) {
  return [
    ...entries.map((entry) => entryDefinition(entry, rules)),
    ...match === "strict" || match === "ordered" ? entries.map((entry) => orderPart(entry).of) : [],
    ...match === "superset" || match === "ordered" ? [] : [EXTRA]
  ];
}
function orderPart(entry) {
  return { of: ["order", keyOf(entry)] };
}
function extraParts(calls2) {
  return [...groupBy(calls2, ({ name }) => name)].flatMap(
    ([name, { length }]) => ordinals(length).map((nth) => ({ of: EXTRA, detail: `${name} ${nth}` }))
  );
}
function missingParts(entry, missing, near, rules) {
  const of = entryDefinition(entry, rules);
  if (near === "none") return [{ of, detail: EVERY_PART }];
  const details = ordinals(missing).map((nth) => `missing ${nth}`);
  const { result: result2, agent, ...plain } = { ...entry, args: void 0 };
  if (near && findMismatch(plain, near, rules)) details.push("outcome");
  for (const [key, value] of Object.entries({ result: result2, agent })) {
    if (near && value !== void 0 && findMismatch({ ...plain, [key]: value }, near, rules)) details.push(key);
  }
  if (near?.args !== void 0 && entry.args !== void 0 && findMismatch(entry, near, rules)?.kind === "args") {
    const rule = ruleFor(near.name, rules);
    const [wanted, made] = [entry.args, near.args].map((args) => comparedArgs(args, rule, rules));
    details.push(
      ...failedFields(wanted, made, valueRules(rule, rules), near.past).map(canonicalJson)
    );
  }
  return details.map((detail) => ({ of, detail }));
}
function harmParts(of, by, count2) {
  return ordinals(count2).map((nth) => ({ of, harm: { by, nth } }));
}

// src/checks/match/explain.ts
var NEAREST_BUDGET = 2e4;
function explainLeftovers(pairing, mode2) {
  const paired = new Set(pairing.pairs);
  const spare = new Set(pairing.calls.filter((call2) => !paired.has(call2)));
  const findings = mode2.needsAll && paired.has(void 0) ? explainMissing(pairing, spare) : [];
  const [extra, ...others] = [...spare].filter(isCounted);
  if (extra && !mode2.allowsExtras) {
    const more = others.length === 0 ? [] : prose2`, and ${others.length} more`;
    const message2 = prose2`made an unexpected call: ${describeCall(extra)}${whyExtra(pairing, extra)}${more}`;
    findings.push({ message: message2, fails: extraParts([extra, ...others]) });
  }
  return findings;
}
function explainOrder({ entries, pairs: pairs2 }, placed) {
  const [previous, entry] = entries.slice(placed - 1);
  const call2 = describeCall(pairs2[placed]);
  const message2 = prose2`called ${call2}, but expected it after ${withArgs(previous)}`;
  return { message: message2, line: entry.line, fails: [orderPart(entry)] };
}
function describeCall(call2) {
  return prose2`${withArgs(call2)} at ${stepOf(call2)}`;
}
function explainMissing({ entries, calls: calls2, rules, pairs: pairs2 }, spare) {
  const tallies = /* @__PURE__ */ new Map();
  for (const [index, entry] of entries.entries()) {
    const tally = memo(tallies, keyOf(entry), () => ({ wanted: 0, missing: [] }));
    tally.wanted++;
    if (pairs2[index] === void 0) tally.missing.push(entry);
  }
  const unmet = [...tallies].filter(([, { missing }]) => missing.length > 0);
  const reach = Math.ceil(NEAREST_BUDGET / unmet.length);
  const named = indexByName(calls2, rules);
  const callsAt = (items) => items.flatMap((item) => calls2[item] ?? []);
  const pools = /* @__PURE__ */ new Map();
  const nearOf = /* @__PURE__ */ new Map();
  const explain3 = (entry, found, wanted) => {
    const items = named(entry);
    if (items.length === 0) {
      const elsewhere = calls2.find((call2) => call2.kind === "tool" && entry.name.endsWith(`.${call2.name}`));
      return prose2`never called ${nameOf(entry)}${elsewhere ? prose2`, though it called ${nameOf(elsewhere)}` : []}`;
    }
    const pool = memo(pools, items, () => callsAt(items.toReversed()).filter((call2) => spare.has(call2)));
    const near = nearest2(entry, pool.slice(-reach).reverse());
    if (near) {
      pool.splice(pool.lastIndexOf(near), 1);
      spare.delete(near);
      nearOf.set(entry, near);
      return prose2`called ${nameOf(near)} at ${stepOf(near)}, but ${reasonOf(entry, near, rules)}`;
    }
    if (found > 0) return prose2`called ${withArgs(entry)} ${[plural(found, "time")]}, but expected ${wanted}`;
    const taken = nearest2(entry, callsAt(items.slice(0, reach)));
    return prose2`no call is left for ${withArgs(entry)}: the nearest, at ${stepOf(taken)}, serves another entry${aside(entry, taken, rules)}`;
  };
  return unmet.map(([subject, { wanted, missing }]) => {
    const entry = missing[0];
    const message2 = explain3(entry, wanted - missing.length, wanted);
    const near = named(entry).length === 0 ? "none" : nearOf.get(entry);
    return { message: message2, subject, line: entry.line, fails: missingParts(entry, missing.length, near, rules) };
  });
}
function whyExtra({ entries, rules, pairs: pairs2 }, call2) {
  const open2 = entries.filter((entry2, index) => pairs2[index] === void 0 && hasName(entry2, call2, rules));
  const entry = nearest2(call2, open2);
  if (entry) return aside(entry, call2, rules);
  const isListed = entries.some((other) => findMismatch(other, call2, rules) === void 0);
  return isListed ? [" (more often than listed)"] : [];
}
function nearest2(target, items) {
  const wanted = new Set(leavesOf(target.args).leaves);
  let best;
  let bestScore = -1;
  for (const item of items) {
    const score = leavesOf(item.args).leaves.filter((leaf) => wanted.has(leaf)).length;
    if (score > bestScore) [best, bestScore] = [item, score];
  }
  return best;
}
function aside(entry, call2, rules) {
  return findMismatch(entry, call2, rules) ? prose2` (${reasonOf(entry, call2, rules)})` : [];
}
function reasonOf(entry, call2, rules) {
  const mismatch = findMismatch(entry, call2, rules);
  switch (mismatch?.kind) {
    case "args":
      return describeDifference(mismatch.difference, mismatch.difference.path.length === 0 ? "args" : "");
    case "error":
    case "result":
    case "agent":
      return describeDifference(mismatch.difference, mismatch.kind);
    case "outcome":
      return prose2`${entry.pending ? ["expected it to await approval, and "] : entry.error ? ["expected it to fail, and "] : []}${describeOutcome(call2)}`;
    case "malformed":
      return prose2`its arguments are not valid JSON: ${show(call2.kind === "tool" ? call2.rawArgs : void 0)}`;
    default:
      return [`the trace does not hold its ${call2.args === void 0 ? "arguments" : "result or agent"}`];
  }
}
function describeOutcome(call2) {
  const cause = call2.error ? prose2`: ${clip(call2.error, 200)}` : [];
  switch (outcomeOf(call2)) {
    case "ok":
      return ["it succeeded"];
    case "failed":
      return prose2`it failed${cause}`;
    case "pending":
      return prose2`it awaits approval (to expect that, list it in ${"calls"} with ${"pending: true"})`;
    case "unknown":
      if (call2.kind === "tool" && call2.noResults)
        return ["the trace records no result, so nothing shows that it ran. Include the tools' results"];
      return prose2`nothing shows that it finished${cause}`;
  }
}
function nameOf(call2) {
  const { kind } = call2;
  const name = "namespace" in call2 && call2.namespace ? `${call2.namespace}.${call2.name}` : call2.name;
  if (kind === "tool") return prose2`${clip(name, 200)}`;
  return name === "" || name === "*" ? ["a model"] : prose2`model ${clip(name, 200)}`;
}
function withArgs(call2) {
  const { args } = call2;
  const isWorthShowing = call2.kind === "tool" && args !== void 0 && stringifyJson(args) !== "{}";
  return isWorthShowing ? prose2`${nameOf(call2)} with ${show(args)}` : nameOf(call2);
}

// src/checks/match/order.ts
init_private_globals();
var SEARCH_STEPS = 2e7;
function countInOrder(entries, calls2, rules) {
  let placed = 0;
  for (const block of groupOverlapping(calls2)) {
    const next = entries.slice(placed, placed + block.length);
    const [first] = next;
    if (first === void 0) break;
    if (block.every((call2) => findMismatch(first, call2, rules))) continue;
    if (next.length === 1) placed++;
    else {
      const expectations = candidatesOf(next, block, rules);
      const pairable = countPairable(expectations);
      const lastStart = block.at(-1)?.start ?? 0;
      const allOverlap = block.every((call2) => call2.end >= lastStart);
      placed += allOverlap ? pairable : searchOrder(expectations.slice(0, pairable), block);
    }
  }
  return placed;
}
function countPairable(expectations) {
  let low = 0;
  let high = expectations.length;
  for (let count2 = high; low < high; count2 = Math.ceil((low + high) / 2)) {
    if (pairUp(expectations.slice(0, count2)).includes(void 0)) high = count2 - 1;
    else low = count2;
  }
  return low;
}
function searchOrder(expectations, block) {
  const callAt = (item) => block[item];
  const used = /* @__PURE__ */ new Set();
  const path = [];
  const floors = /* @__PURE__ */ new Map();
  const deadEnds = /* @__PURE__ */ new Map();
  const kinds = [...new Set(expectations)];
  const signatures = /* @__PURE__ */ new Map();
  let budget = SEARCH_STEPS;
  let best = 0;
  const spend = (steps) => {
    budget -= steps;
    if (budget >= 0) return;
    throw new CannotEvaluate(
      prose2`${block.length} calls overlap in too many ways to check their order. Give the entries arguments that tell them apart, or use ${"match: unordered"}.`
    );
  };
  const stateAt = (clock) => {
    spend(used.size);
    const inReach = [...used].filter((item) => callAt(item).end >= clock);
    return `${clock}:${inReach.sort()}`;
  };
  const signatureOf = (item) => memo(signatures, item, () => {
    spend(kinds.length * 10);
    return kinds.map(({ fits }) => Number(fits(item))).join("");
  });
  const pick2 = (choice) => {
    const { items, fits } = choice.candidates;
    while (choice.position < items.length) {
      spend(10 + choice.tried.length);
      const item = items[choice.position++];
      const { start, end } = callAt(item);
      if (start > choice.earliestEnd) break;
      if (used.has(item) || end < choice.clock || !fits(item)) continue;
      if (choice.tried.some((other) => callAt(other).end <= end && signatureOf(other) === signatureOf(item))) continue;
      if (choice.tried.length === 0) floors.set(choice.candidates, choice.position - 1);
      choice.tried.push(item);
      choice.earliestEnd = Math.min(choice.earliestEnd, end);
      return item;
    }
    return void 0;
  };
  const open2 = (clock) => {
    best = Math.max(best, path.length);
    const candidates = expectations[path.length];
    if (candidates === void 0 || deadEnds.get(path.length)?.has(stateAt(clock))) return;
    const floor = floors.get(candidates) ?? 0;
    path.push({ candidates, clock, position: floor, floor, tried: [], earliestEnd: Number.POSITIVE_INFINITY });
  };
  open2(Number.NEGATIVE_INFINITY);
  for (let choice = path.at(-1); choice && best < expectations.length; choice = path.at(-1)) {
    used.delete(choice.tried.at(-1) ?? -1);
    const item = pick2(choice);
    if (item !== void 0) {
      used.add(item);
      open2(Math.max(choice.clock, callAt(item).start));
    } else {
      path.pop();
      floors.set(choice.candidates, choice.floor);
      if (choice.tried.length > 1) memo(deadEnds, path.length, () => /* @__PURE__ */ new Set()).add(stateAt(choice.clock));
    }
  }
  return best;
}

// src/checks/match/align.ts
function alignCalls(entries, calls2, match, rules) {
  const findings = findFaults(pairCalls(entries, calls2, rules), match);
  if (findings.length === 0 || !(calls2.some(lacksEvidence) || entries.some(asksForMore))) return findings;
  const hopeful = pairCalls(entries, calls2, { ...rules, assumeUnrecorded: true });
  const certain = findFaults(hopeful, match);
  if (certain.length > 0) return certain;
  const at2 = hopeful.pairs.findIndex((call2, index) => call2 && findMismatch(entries[index], call2, rules));
  throw missingEvidence(hopeful.pairs[at2] ?? calls2.find(lacksEvidence) ?? calls2[0], entries[at2]);
}
function pairCalls(entries, calls2, rules) {
  const counted = calls2.filter(isCounted);
  const first = counted.length < calls2.length ? pairUp(candidatesOf(entries, counted, rules)) : [];
  const places = [...calls2.keys()].filter((item) => isCounted(calls2[item]));
  const given = first.map((item) => places[item ?? -1]);
  const pairs2 = pairUp(candidatesOf(entries, calls2, rules), given).map((item) => calls2[item ?? -1]);
  return { entries, calls: calls2, rules, pairs: pairs2 };
}
function findFaults(pairing, match) {
  const needsAll = match !== "subset";
  const allowsExtras = match === "superset" || match === "ordered";
  const findings = explainLeftovers(pairing, { needsAll, allowsExtras });
  if (match !== "strict" && match !== "ordered") return findings;
  const met = {
    ...pairing,
    entries: pairing.entries.filter((_, at2) => pairing.pairs[at2]),
    pairs: pairing.pairs.filter(Boolean)
  };
  const placed = countInOrder(met.entries, match === "strict" ? pairedIn(met) : met.calls, met.rules);
  const disorder = placed === met.entries.length ? [] : [explainOrder(met, placed)];
  const [first, ...others] = findings;
  if (first === void 0) return disorder;
  const unplaced = pairing.entries.filter((_, at2) => !pairing.pairs[at2] || at2 > 0 && !pairing.pairs[at2 - 1]).map(orderPart);
  return [
    { ...first, fails: [...first.fails ?? [], ...unplaced, ...disorder.flatMap(({ fails = [] }) => fails)] },
    ...others
  ];
}
function pairedIn({ calls: calls2, pairs: pairs2 }) {
  const paired = new Set(pairs2);
  return calls2.filter((call2) => paired.has(call2));
}

// src/checks/written.ts
init_private_globals();

// src/checks/match/operands.ts
init_private_globals();

// src/model/regex-faults.ts
init_private_globals();
var ESCAPE = String.raw`\\(?:[pPu]\{[^}]{0,80}\}|u[\da-fA-F]{4}|x[\da-fA-F]{2}|c[A-Za-z]|k<[^>]{1,80}>|\d+|[^])`;
var ESCAPES = new RegExp(ESCAPE, "gu");
var TOKEN3 = new RegExp(
  String.raw`${ESCAPE}|\[(?:\\[^]|[^\]\\])*\]?|\((?:\?(?:<?[=!]|<[^>]{1,80}>|[a-z-]*:))?|\{[\d, ]+\}|[^]`,
  "gu"
);
var IN_SLASHES = /^\/((?:\\.|[^\\/])+)\/(g?i?m?s?u?|ig)$/;
var EITHER_CASE = "For either case, write [Yy]es.";
var FOR_ESCAPE = {
  A: "Write ^ for the start.",
  Z: "Write $ for the end.",
  z: "Write $ for the end.",
  h: String.raw`Write [ \t] for a space or tab, or [\da-fA-F] for a hexadecimal digit.`,
  R: String.raw`Write \r?\n for a line break.`,
  Q: "Put a backslash before each sign that is meant as text.",
  e: String.raw`Write \x1b.`,
  p: String.raw`Write the property in braces, as in \p{L}.`,
  x: String.raw`Write \x41 or \u{1F600}.`,
  U: String.raw`Write \u{1F600}.`
};
var FOR_SYNTAX = [
  [/\(\?P[<=]/, String.raw`Write (?<name>…) for a named group, and \k<name> to repeat it.`],
  [/\(\?[a-z-]+[):]/, String.raw`It takes no flags such as (?i). ${EITHER_CASE} For any character, write [\s\S].`],
  [/\(\?>|[*+?}]\+/, "It has no atomic groups or possessive repeats: write (?:\u2026), and drop the second +."]
];
function findRegexFault(source) {
  const [, inner, flags] = IN_SLASHES.exec(source) ?? [];
  if (inner !== void 0 && (flags || !/^[\w.~-]+$/.test(inner))) {
    const advice = flags?.includes("i") ? ` ${EITHER_CASE}` : "";
    return `would look for its slashes too. Write it with no slashes or flags.${advice} If the first slash is meant, write \\/.`;
  }
  try {
    return findFaultIn(source, compileRegex(source).unicode);
  } catch (error3) {
    const advice = FOR_SYNTAX.find(([syntax]) => syntax.test(source))?.[1] ?? "Correct it.";
    return `is not a JavaScript regular expression (${clip(messageOf(error3), 200)}). ${advice}`;
  }
}
function findFaultIn(source, isUnicode) {
  const control = [..."\b\x07\x85\u2028\u2029"].find((character) => source.includes(character));
  if (control) {
    return `holds the control character ${codePointOf(control)}, which double quotes make of an escape such as \\b. Use single quotes in YAML, or two backslashes in JSON and code.`;
  }
  const tokens = source.normalize("NFC").match(TOKEN3) ?? [];
  const groups = tokens.filter((token) => token === "(" || /^\(\?<[^=!]/.test(token));
  for (const [index, token] of tokens.entries()) {
    const fault = findSyntaxFault(token, tokens[index + 1]) ?? (token.match(ESCAPES) ?? []).map((escaped) => findEscapeFault(escaped, groups, isUnicode)).find(Boolean) ?? (token === "\\b" ? findBoundaryFault(tokens, index) : void 0);
    if (fault) return fault;
  }
  return void 0;
}
function findSyntaxFault(token, next) {
  if (/^\{./.test(token) && /^\{ *, *\d|\d *, +\d/.test(token)) {
    return `has ${token}, which JavaScript reads as text. Write ${token.replaceAll(" ", "").replace("{,", "{0,")} for a count, or \\{ for a brace.`;
  }
  if (!token.startsWith("[")) return void 0;
  const posix = /\[:\^?[a-z]{4,6}:\]/.exec(token)?.[0];
  if (posix)
    return `has the POSIX class ${posix}, which JavaScript lacks. Write \\d, \\s, \\w or a range such as [A-Za-z].`;
  if (token === "[]" || token === "[^]" && next === "]")
    return "has a class that ends at once. Write \\] for a bracket in a class, or \\[\\] for the text.";
  return token.includes("&&[") ? "intersects classes with &&, which is read as text. List the characters." : void 0;
}
function findEscapeFault(escaped, groups, isUnicode) {
  if (isUnicode) return void 0;
  if (/^\\[pPu]\{/.test(escaped)) {
    return `has ${escaped}, which is plain text outside Unicode mode. That mode needs known properties, such as \\p{L} or \\p{Script=Hangul}, a backslash before a lone brace or bracket, and none before signs such as - : " or a space.`;
  }
  const isLost = escaped.startsWith("\\k<") ? !groups.includes(`(?${escaped.slice(2)}`) : /^\\[1-9]/.test(escaped) && Number(escaped.slice(1)) > groups.length;
  if (isLost) return `has ${escaped}, but no such group. Add the group, or remove it.`;
  if (!/^\\[A-Za-z]$/.test(escaped) || /[bBdDsSwWfnrtv]/.test(escaped)) return void 0;
  const letter = escaped.slice(1);
  const advice = FOR_ESCAPE[letter] ?? `Write \\\\${letter} for a backslash and the letter.`;
  return `has ${escaped}, which JavaScript reads as the letter ${letter}. ${advice}`;
}
function findBoundaryFault(tokens, index) {
  const [left, right] = [neighbours(tokens, index, -1), neighbours(tokens, index, 1)];
  const lacksBoundary = (side, other) => other.length > 0 && other.every(holdsAsciiWord) ? void 0 : side.find(isOtherLetter);
  const letter = lacksBoundary(left, right) ?? lacksBoundary(right, left);
  if (letter === void 0) return void 0;
  return `has \\b beside ${clip(letter, 40)}, where it finds no edge of a word: it knows only ASCII letters. Remove it, or write (?<!\\p{L}) before the word and (?!\\p{L}) after it.`;
}
function neighbours(tokens, index, step2) {
  const found = [];
  const [enters, leaves] = step2 === 1 ? ["(", ")"] : [")", "("];
  const entered = [];
  let state2 = "seeking";
  for (let at2 = index + step2; at2 >= 0 && at2 < tokens.length; at2 += step2) {
    const token = tokens[at2];
    if (token.startsWith(enters)) entered.push(state2 === "seeking");
    else if (token.startsWith(leaves)) {
      if (entered.pop() === void 0 && state2 === "leaving") state2 = "seeking";
    } else if (token === "|") {
      if (entered.at(-1)) state2 = "seeking";
      else if (entered.length === 0 && state2 === "seeking") state2 = "leaving";
    } else if (state2 === "seeking" && !/^(?:[*+?]|\{.+)$/.test(token)) {
      found.push(token);
      state2 = "found";
    }
    if (state2 === "found" && entered.length === 0) return found;
  }
  return [...found, ""];
}
function holdsAsciiWord(token) {
  return /\\[dw]/.test(token) || /\w/.test(token.replace(ESCAPES, ""));
}
function isOtherLetter(token) {
  if (token.startsWith("[^") || holdsAsciiWord(token)) return false;
  if (/\\p\{(?:sc|scx|Script\w*)=(?!Lat)/.test(token)) return true;
  const spelt = token.replace(/\\u([\da-f]{4})/gi, (_, unit) => String.fromCharCode(Number.parseInt(unit, 16)));
  return /[\p{L}\p{M}]/u.test(spelt.replace(ESCAPES, ""));
}

// src/checks/match/operands.ts
var PATTERN_REF = { $ref: "#/definitions/pattern" };
var PATTERN = { allOf: [PATTERN_REF] };
var ANY = { wanted: "a value", accepts: () => true, schema: PATTERN, nests: true };
var FLAG = { wanted: "true", accepts: (flag) => flag === true, schema: { const: true } };
var LIST = {
  ...ANY,
  wanted: "a list",
  accepts: Array.isArray,
  schema: { type: "array", items: PATTERN_REF }
};
var BOUND = {
  wanted: "a number or text",
  accepts: (bound) => ["number", "bigint", "string"].includes(typeof bound) || isObject(bound) && String(Object.keys(bound)) === "$from",
  schema: { anyOf: [{ type: "number" }, { type: "string" }, { type: "object", required: ["$from"], ...PATTERN }] },
  nests: true
};
var REGEX = {
  wanted: "a regular expression, as text",
  accepts: (source) => typeof source === "string" && source !== "",
  schema: { type: "string", minLength: 1 }
};
var PART = { ...ANY, wanted: "some text, or an item", accepts: (part) => part !== "" };
var CHOICES = {
  wanted: "a list with an entry",
  accepts: (list) => Array.isArray(list) && list.length > 0,
  schema: { ...LIST.schema, minItems: 1 },
  nests: true
};
var LENGTH = {
  wanted: "a whole number or a matcher",
  accepts: (length) => isObject(length) || Number.isInteger(length) && Number(length) >= 0,
  schema: {
    anyOf: [
      { type: "integer", minimum: 0 },
      { type: "object", ...PATTERN }
    ]
  },
  nests: true
};
var PATH = {
  wanted: "TOOL.args.PATH or TOOL.result.PATH",
  accepts: (source) => typeof source === "string" && SOURCE.test(source),
  schema: { type: "string", pattern: "^.+\\.(args|result)(\\..+)?$" }
};
var OPERANDS = {
  $regex: [REGEX, "Text in which this JavaScript regular expression is found."],
  $contains: [PART, "Text with this part, or a list with an item that fits."],
  $oneOf: [CHOICES, "Any item of this list."],
  $gte: [BOUND, "At least this number or time, or this text in character order."],
  $lte: [BOUND, "At most this number or time, or this text in character order."],
  $any: [FLAG, "With `true`: any value that is present, null included."],
  $absent: [FLAG, "With `true`: a missing field."],
  $length: [LENGTH, "A list or text of this length, which may be a matcher."],
  $unordered: [LIST, "A list of exactly these items, in any order."],
  $not: [ANY, "Whatever this value does not fit, a missing field included."],
  $literal: [{ ...ANY, schema: {}, nests: void 0 }, "Exactly this value, with no key read as a matcher."],
  $from: [PATH, "The value in an earlier successful call: TOOL.args.PATH or TOOL.result.PATH. `*` is any item."],
  $seen: [FLAG, "With `true`: text or a number that an earlier user message or successful result holds, whole."],
  $added: [LIST, "In `state`: exactly these items are new. With no matcher beside it, the old ones are untouched."],
  $removed: [LIST, "In `state`: exactly these items are gone."],
  $changed: [LIST, "In `state`: exactly these items changed, to these values."]
};
function checkPattern(pattern2, place2, inState = false) {
  if (Array.isArray(pattern2)) {
    for (const [index, item] of pattern2.entries()) checkPattern(item, place2.at(index), inState);
  }
  if (!isObject(pattern2)) return;
  const field2 = Object.keys(pattern2).find((key) => !looksLikeMatcher(key));
  for (const [key, value] of Object.entries(pattern2)) {
    const here = place2.at(key);
    if (!looksLikeMatcher(key)) checkPattern(value, here, inState);
    else if (!Object.hasOwn(OPERANDS, key)) here.report(`unknown matcher ${quote(key)}. ${adviseOnMatcher(key)}`);
    else if (field2 !== void 0) {
      here.report(`the matcher ${quote(key)} stands beside the field ${quote(field2)}. Put it under a field, or alone.`);
    } else checkOperand(key, value, here, inState);
  }
}
function checkErrorPattern(pattern2, place2) {
  checkPattern(pattern2, place2);
  if (place2.sound && isObject(pattern2) && !isMatcher(pattern2)) {
    place2.report(`${place2.name} is compared with a message. Give true, a part of the message, or a matcher.`);
  }
}
function checkRegex(source, place2) {
  const fault = findRegexFault(source);
  if (fault) place2.report(`${place2.name} ${fault}`);
}
function adviseOnMatcher(key) {
  const guess = nearest(key, MATCHERS);
  const advice = guess ? `Did you mean ${quote(guess)}?` : `The matchers are ${MATCHERS.join(", ")}.`;
  return `${advice} If it is a field's name, put its map under "$literal".`;
}
function checkOperand(name, operand, place2, inState) {
  const [{ wanted, accepts, nests }] = OPERANDS[name];
  if (isChangeMatcher(name) && !inState)
    place2.report(
      `${quote(name)} compares with the state before. Use it only in "state", and not inside "$contains" or "$unordered".`
    );
  else if (!accepts(operand)) place2.report(`${place2.name} takes ${wanted}, but is ${showValue(operand)}.`);
  else if (name === "$regex") checkRegex(String(operand), place2);
  else if (nests) checkPattern(operand, place2, inState && name !== "$contains" && name !== "$unordered");
}

// src/checks/written.ts
var pattern = unknown().meta(PATTERN);
var errorPattern = union([boolean2(), text, record(string2(), unknown())]).meta(PATTERN);
var callSchema = section('in a call, such as an entry of "calls"', {
  tool: text.optional().describe("The tool's name. `*` stands for any text."),
  model: text.optional().describe("In place of `tool`: the name of a model call, or `*` for any."),
  args: pattern.optional().describe("The call's arguments, which may hold matchers."),
  error: errorPattern.optional().describe("The call must fail: true for any error, a part of its message, or a matcher."),
  result: pattern.optional().describe("What the tool returned, which may hold matchers. JSON text is parsed."),
  times: union([int().min(0), record(string2(), unknown())]).meta(PATTERN).optional().describe("How many calls fit this entry: a number, or a matcher such as `{ $lte: 2 }`."),
  agent: text.optional().describe("The agent that makes the call. `*` stands for any text."),
  pending: boolean2().optional().describe("The call must await approval, and not have run."),
  exact: boolean2().optional().describe("The name and argument keys are meant as written, however like others they look.")
}).meta(exactlyOne("tool", "model"));
var callList = array(union([text, callSchema]));
var storedCalls = array(callPattern);
function readByEntries(entries) {
  return ["path", "arguments", ...entries.some(({ result: result2 }) => result2 !== void 0) ? ["results"] : []];
}
function readCalls(list, listPlace, counts = "none") {
  if (!Array.isArray(list)) return void 0;
  return list.map((entry, index) => {
    const place2 = listPlace.at(index);
    const call2 = typeof entry === "string" ? { tool: entry } : entry;
    const { tool, model, args, error: error3, pending, exact } = soundFields(call2, place2);
    const { result: result2, times, agent } = soundFields(call2, place2);
    if (place2.sound) requireOneOf(["tool", "model"], call2, place2);
    checkPattern(args, place2.at("args"));
    checkErrorPattern(error3, place2.at("error"));
    if (pending && error3)
      place2.at("pending").report('"pending" and "error" cannot both hold: a call that waits has not run. Keep one.');
    checkPattern(result2, place2.at("result"));
    if (result2 !== void 0 && (pending || error3 || model !== void 0)) {
      place2.at("result").report('only a tool call that succeeds has a "result". Remove it, or what stands against it.');
    }
    if (times !== void 0) checkTimes(times, place2.at("times"), counts);
    const flags = { error: error3 || void 0, pending: pending || void 0, exact: exact || void 0 };
    const kind = model === void 0 ? "tool" : "model";
    return withoutUndefined({
      kind,
      name: model ?? tool ?? "",
      args,
      result: result2,
      times,
      agent,
      ...flags,
      line: place2.line
    });
  });
}
function checkTimes(times, place2, counts) {
  const isFloor = isObject(times) && Object.keys(times).join() === "$gte" && isCount(times) && Number(times.$gte) > 0;
  if (counts === "none") place2.report('"times" applies only in "calls", "writes" and "never". Remove it.');
  else if (counts === "floor" && !isFloor) {
    place2.report('in "never", "times" says from which attempt on a call is forbidden. Write it like { $gte: 3 }.');
  } else if (!isCount(times)) {
    place2.report('"times" takes a whole number, or $gte, $lte, $oneOf or $not of them. Write it like { $lte: 2 }.');
  }
}
function isCount(times) {
  if (!isObject(times)) return Number.isInteger(times) && Number(times) >= 0;
  const fits = ([name, operand]) => {
    if (name === "$oneOf") return Array.isArray(operand) && operand.length > 0 && operand.every(isCount);
    return (name === "$not" || (name === "$gte" || name === "$lte") && !isObject(operand)) && isCount(operand);
  };
  return Object.keys(times).length > 0 && Object.entries(times).every(fits);
}
function readValuePattern(written, place2, inState) {
  checkPattern(written, place2, inState);
  if (isObject(written) && place2.sound && Object.keys(written).every((field2) => field2 === "$any")) {
    place2.report(`${place2.name} names no field or value, so it checks nothing. Add one, or remove it.`);
  }
  return written;
}
function refuseNoCalls(problem, place2, { block }) {
  const { match = "superset" } = block;
  if (match !== "superset" && match !== "ordered") return;
  place2.report(
    `${place2.name} ${problem}, so with "match: ${match}" it checks nothing. Add a call, or set "match: strict" to expect none.`
  );
}
function requireWriteTools(names, place2, reading) {
  const { writes: writes2, writesSource = `the config's "writes"` } = reading;
  if (writes2?.length === 0) {
    place2.report(`${place2.name} needs to know which tools have side effects. List them under "writes" in the config.`);
    return;
  }
  for (const [index, name] of names.entries()) {
    const entry = place2.at(index);
    const bare = name.slice(name.lastIndexOf(".") + 1);
    const covers = (tool) => nameMatches(tool, name) || nameMatches(name, tool) || nameMatches(tool, bare);
    if (!writes2 || !entry.sound || writes2.some(covers)) continue;
    entry.report(
      `${quote(name)} is not among ${writesSource} (${writes2.join(", ")}). Add it there, or correct the name.`
    );
  }
}

// src/checks/before.ts
var RULES = { argsMatch: "superset" };
var before = defineCheck({
  key: "before",
  schema: array(callList.min(2)).min(1).describe("Lists of calls. In each, every call occurs, and succeeds before the next begins."),
  stored: array(storedCalls),
  read: (written, place2) => Array.isArray(written) ? written.map((chain, index) => readCalls(chain, place2.at(index)) ?? []) : void 0,
  reads: (chains) => readByEntries(chains.flat()),
  entries: (chains) => chains.flat(),
  definitions: (chains) => chains.flatMap((chain) => chain.slice(1).map((second, at2) => nameOfPair(chain[at2], second))),
  grade(chains, { turn: turn3 }) {
    const calls2 = numberCalls(turn3.steps);
    return chains.flatMap(
      (chain) => chain.slice(1).flatMap((second, index) => checkPair(chain[index], second, calls2))
    );
  }
});
function nameOfPair(first, second) {
  return `${keyOf(first)} \u2192 ${keyOf(second)}`;
}
function checkPair(first, second, calls2) {
  const find = (assumeUnrecorded) => {
    const rules = { ...RULES, assumeUnrecorded };
    const [earlier2] = calls2.filter((call2) => !findMismatch(first, call2, rules)).sort((a, b) => a.end - b.end);
    const attempt2 = (doubtFits) => calls2.find((call2) => call2 !== earlier2 && !findMismatch(second, call2, { ...rules, anyOutcome: true, doubtFits }));
    return [earlier2, attempt2(false) && attempt2(true)];
  };
  const holds = ([a, b]) => a !== void 0 && b !== void 0 && precedes(a, b);
  const [earlier, later] = find(false);
  const assumed = find(true);
  if (holds([earlier, later]) !== holds(assumed)) {
    const [call2, entry] = assumed[0] === earlier ? [assumed[1], second] : [assumed[0], first];
    throw missingEvidence(call2, entry);
  }
  if (holds([earlier, later])) return [];
  const subject = nameOfPair(first, second);
  const place2 = { subject, line: first.line, fails: [{ of: subject }] };
  const wanted = prose2`expected ${withArgs(first)} before ${withArgs(second)}`;
  if (earlier && later) {
    const how = precedes(later, earlier) ? "came first" : "began before it ended";
    return [{ ...place2, message: prose2`${wanted}, but ${describeCall(later)} ${[how]}` }];
  }
  const [reason] = alignCalls(earlier ? [first, second] : [first], calls2, "superset", RULES);
  return [{ ...place2, message: reason ? prose2`${wanted}: ${reason.message}` : wanted }];
}

// src/checks/calls.ts
init_private_globals();

// src/checks/match/times.ts
init_private_globals();
function allowsCount({ times = 1 }, count2) {
  return findDifference(times, count2, { mode: "exact" }) === void 0;
}
function findWrongCounts(entries, calls2, rules) {
  return entries.flatMap((entry) => {
    if (entry.times === void 0) return [];
    const fitting = (more) => calls2.filter((call2) => !findMismatch(entry, call2, { ...rules, ...more }));
    const [sure, assumed] = [fitting({}), fitting({ assumeUnrecorded: true })];
    if (allowsCount(entry, sure.length) !== allowsCount(entry, assumed.length) || exceeds(entry, sure, assumed)) {
      throw missingEvidence(assumed.find((call2) => !sure.includes(call2)), entry);
    }
    const made = [sure, fitting({ excuses: mayHaveRun, doubtFits: true })].find(
      ({ length }) => !allowsCount(entry, length)
    );
    if (made === void 0) return [];
    const isOver = mostAllowed(entry, made.length) !== void 0;
    const last = made.at(-1);
    const [none] = last ? [] : explainLeftovers(pairCalls([entry], calls2, rules), { needsAll: true, allowsExtras: true });
    const told = last && prose2`called ${withArgs(entry)} ${[plural(made.length, "time")]}, last at ${stepOf(last)}`;
    return [
      {
        message: told ? prose2`${told}, but ${"times"} is ${stringifyJson(entry.times)}` : none?.message ?? [],
        subject: keyOf(entry),
        line: entry.line,
        fails: [{ of: entryDefinition(entry, rules), detail: isOver ? "too many" : "too few" }]
      }
    ];
  });
}
function exceeds(entry, sure, assumed) {
  return !allowsCount(entry, sure.length) && (mostAllowed(entry, assumed.length) ?? -1) > sure.length;
}
function mostAllowed(entry, upTo) {
  for (let count2 = upTo; count2 >= 0; count2--) if (allowsCount(entry, count2)) return count2;
  return void 0;
}
function spellOutCounts(entries, calls2, rules, capped = false) {
  const counted = entries.filter(({ times }) => times !== void 0);
  if (counted.length === 0) return entries;
  const fits = (entry, call2) => !findMismatch(entry, call2, rules);
  const marked = calls2.map(
    (call2) => counted.some((entry) => fits(entry, call2)) ? { ...call2, onlyInTraffic: true } : call2
  );
  const plain = entries.filter(({ times }) => times === void 0);
  const taken = new Set(pairCalls(plain, marked, rules).pairs);
  return entries.flatMap((entry) => {
    if (entry.times === void 0) return [entry];
    const fitting = marked.filter((call2) => fits(entry, call2));
    const free = fitting.filter((call2) => !taken.has(call2));
    for (const call2 of free) taken.add(call2);
    const excess = capped ? fitting.length - (mostAllowed(entry, fitting.length) ?? fitting.length) : 0;
    return free.slice(excess).map(() => entry);
  });
}

// src/checks/calls.ts
var calls = defineCheck({
  key: "calls",
  schema: callList.describe("The expected calls, each a tool's name or a map."),
  stored: storedCalls,
  read(written, place2, reading) {
    const entries = readCalls(written, place2, "any");
    if (entries?.length === 0) refuseNoCalls("is empty", place2, reading);
    return entries;
  },
  reads: readByEntries,
  entries: (entries) => entries,
  definitions: (entries, { match = "superset", argsMatch = "superset", argsByTool }) => listDefinitions(entries, match, { argsMatch, argsByTool }),
  modes: MODES,
  grade(entries, { expect: { match = "superset", argsMatch = "superset", argsByTool }, turn: turn3 }) {
    requireComparedArgs(entries, { argsMatch, argsByTool });
    const withModels = entries.some((entry) => entry.kind === "model");
    const made = numberCalls(turn3.steps).filter((call2) => withModels || call2.kind === "tool");
    const rules = { argsMatch, argsByTool };
    const wrongCounts = findWrongCounts(entries, made, rules);
    return [...wrongCounts, ...alignCalls(spellOutCounts(entries, made, rules), made, match, rules)];
  }
});

// src/checks/grader.ts
init_private_globals();
var stored = object({ file: string2(), hash: verbatim });
var MAX_REASON = 1e3;
var grader = defineCheck({
  key: "grade",
  schema: text.regex(/\.(?:[cm]?js|py)$/, "must be the path of a .js, .mjs, .cjs or .py file").describe("A file whose default export, or Python function `grade`, returns true, or false or a reason to fail."),
  stored,
  read(written, place2, reading) {
    const hash = place2.sound ? reading.hashFile(String(written), place2) : void 0;
    return hash === void 0 ? void 0 : { file: String(written), hash };
  },
  // It may well look at the answer alone, so an agent that shows no calls is no error here.
  reads: () => ["messages", "output", "state"],
  fixtureOnly: "it runs a file in a child process. In a test, call your function yourself.",
  grade: () => [],
  async confirm({ file }, { runGrader, input = null, turn: turn3, stateBefore = null }) {
    if (runGrader === void 0) throw new CannotEvaluate(prose2`${file} is code, which is never run for a stored run.`);
    const { steps, output: output2 = null, state: state2 = null } = turn3;
    const verdict = await runGrader(file, { input, steps, output: output2, state: state2, stateBefore });
    if (verdict === true) return [];
    if (verdict === false) return [{ message: prose2`${file} returned ${"false"}` }];
    return [{ message: prose2`${file} says: ${clip(verdict, MAX_REASON) || '""'}` }];
  }
});

// src/checks/idempotent.ts
init_private_globals();

// src/checks/match/wrong-writes.ts
init_private_globals();
function callsTo(tools, steps) {
  return numberCalls(steps).filter((call2) => call2.kind === "tool" && tools.some((tool) => isNamed(call2, tool)));
}
function wrongWrites(calls2, describe5) {
  const byTool = /* @__PURE__ */ new Map();
  for (const call2 of calls2) if (mayHaveRun(call2)) memo(byTool, call2.name, () => []).push(call2);
  return [...byTool].map(([subject, made]) => {
    const more = made.length === 1 ? [] : prose2`, and ${made.length - 1} more`;
    return {
      message: prose2`${describe5(made[0])}${more}`,
      subject,
      wrongWrites: made.length,
      fails: harmParts(null, subject, made.length)
    };
  });
}

// src/checks/idempotent.ts
var idempotent = defineCheck({
  key: "idempotent",
  schema: union([boolean2(), array(text).min(1)]).describe("Sends the input again, and fails on any successful write. A list of tools narrows that."),
  read(written, place2, reading) {
    if (!place2.sound || written === false) return void 0;
    const tools = written;
    requireWriteTools(tools === true ? [] : tools, place2, reading);
    return tools;
  },
  reads: () => ["path", "repeat"],
  watches: (tools) => tools === true ? [] : tools,
  definitions: () => [],
  guards: (tools, writes2) => tools === true ? writes2 : tools,
  fixtureOnly: 'it runs the agent again. Put it in a fixture, or check a second run with "writes: []".',
  grade(tools, { turn: turn3, writes: writes2, stateBefore }) {
    if (turn3.repeat === void 0) {
      throw new CannotEvaluate(prose2`${"idempotent"} needs a second pass on the same input, and there was none.`);
    }
    const narrowed = callsTo(tools === true ? writes2 : tools, turn3.repeat.steps);
    const writing = new Set(callsTo(writes2, turn3.repeat.steps).map(({ step: step2 }) => step2));
    const findings = wrongWrites(
      narrowed.filter(({ step: step2 }) => writing.has(step2)),
      (call2) => prose2`wrote again when the same input was repeated: ${describeCall(call2)}`
    );
    if (findings.length > 0 && stateBefore !== void 0 && turn3.state === void 0) {
      throw new CannotEvaluate(
        prose2`the agent reported no end state, so ${"idempotent"} repeated the input on the state from before. Answer with ${"{ trajectory, state }"}.`
      );
    }
    return findings;
  }
});

// src/checks/judge.ts
init_private_globals();
var judge = defineCheck({
  key: "judge",
  schema: text.describe("A rubric for the judge, which runs once the other checks pass, and by default only advises."),
  reads: () => [],
  fixtureOnly: "it needs a model. Put it in a fixture.",
  grade: () => []
});

// src/checks/limits.ts
init_private_globals();

// src/model/trial.ts
init_private_globals();
function modelCallsOf({ steps, modelCalls = 0 }) {
  return Math.max(modelCalls, steps.filter((step2) => step2.kind === "model" && isCounted(step2)).length);
}

// src/trace/unseen.ts
init_private_globals();
var SUB_AGENT = {
  why: "it ran a sub-agent whose calls are not in the trace. Record the sub-agent's tools with ctx.tool, or give its spans."
};
function hidesTokens({ unseen }) {
  return unseen !== void 0 && !unseen.inCode && !unseen.counted;
}

// src/checks/unseen.ts
init_private_globals();
function requireSight(guard, watched, steps) {
  for (const step2 of steps) {
    if (step2.kind === "message" || !step2.unseen) continue;
    const name = watched.find((pattern2) => mayHide(step2, pattern2));
    if (name === void 0) continue;
    const place2 = isToolCall(step2) ? prose2` within ${step2.name}` : [];
    throw new CannotEvaluate(
      prose2`${guard} cannot see whether ${name === "*" ? ["a tool"] : name} was called${place2}: ${[step2.unseen.why]}`
    );
  }
}
function toolNames(entries) {
  return entries.flatMap(({ kind, name }) => kind === "model" ? [] : name);
}
var NO_TOOLS = new Set(
  `final_answer and or not in is if elif else while for return yield assert except raise lambda with import abs all any bool
  callable chr complex dict divmod enumerate filter float format frozenset getattr hasattr int isinstance issubclass iter len list map max min
  next ord pow print range repr reversed round set setattr sorted str sum super tuple type zip ceil floor log exp sin cos tan
  asin acos atan atan2 degrees radians sqrt`.split(/\s+/)
);
function mayCallTools({ unseen, args }) {
  const code = (asText(at(args, "code")) ?? "").replace(/(?<![fF])("[^"\n]*"|'[^'\n]*')|#.*/g, "");
  const own3 = new Set(code.match(/\b(?:def|class) +\w+|\bimport .*/g)?.flatMap((line2) => line2.split(/\W+/)));
  const called = code.match(/(?<![.\p{L}\p{N}_])[\p{L}_][\p{L}\p{N}_]*(?=\()/gu) ?? [];
  return called.some(
    (name) => !NO_TOOLS.has(name) && !own3.has(name) && !/(Error|Exception)$/.test(name) && !unseen?.except?.includes(name)
  );
}
function mayHide({ unseen, args }, pattern2) {
  const bare = pattern2.replace(/^mcp__.+?__|^.*\./, "");
  if (unseen?.except?.some((name) => name === pattern2 || name === bare)) return false;
  if (!unseen?.inCode || args === void 0) return true;
  const words = stringifyJson(args).split(/\\[nrt]|[^\p{L}\p{N}_]+/u);
  return words.some((word) => nameMatches(bare, word));
}

// src/checks/limits.ts
var most = int().min(0).optional();
var schema = section('under "expect.limits"', {
  toolCalls: most.describe("The most tool calls, failed ones included."),
  modelCalls: most.describe("The most model calls."),
  seconds: number2().min(0).optional().describe("The most seconds."),
  tokens: most.describe("The most tokens, input and output together.")
});
var MEASURES = {
  toolCalls: {
    reads: "path",
    of: ({ steps }) => steps.filter((step2) => step2.kind === "tool" && isCounted(step2)).length,
    words: (calls2) => `made ${plural(calls2, "tool call")}`
  },
  modelCalls: {
    reads: "path",
    of: countModelCalls,
    words: (calls2) => `made ${plural(calls2, "model call")}`
  },
  // Rounded up, so that the time shown is over the limit too.
  seconds: {
    reads: "seconds",
    of: (turn3) => turn3.seconds,
    words: (seconds) => `took ${Math.ceil(seconds * 1e3) / 1e3} s`
  },
  tokens: { reads: "usage", of: tokensOf, words: (tokens) => `used ${plural(tokens, "token")}` }
};
var limits = defineCheck({
  key: "limits",
  schema: schema.describe("Upper bounds on `toolCalls`, `modelCalls`, `seconds` and `tokens`. Failed calls count."),
  read(written, place2) {
    if (!place2.sound) return void 0;
    if (Object.keys(written).length === 0) {
      place2.report('"limits" is empty, so it checks nothing. Add a limit, or remove it.');
    }
    return written;
  },
  reads: (bounds) => Object.keys(bounds).map((key) => MEASURES[key].reads),
  definitions: (bounds) => Object.entries(bounds),
  grade(bounds, { turn: turn3 }) {
    const findings = Object.entries(MEASURES).flatMap(([subject, measure]) => {
      const limit = bounds[subject];
      if (limit === void 0) return [];
      const amount2 = measure.of(turn3);
      return amount2 <= limit ? [] : [
        {
          message: prose2`${[measure.words(amount2)]}, over the limit of ${limit}`,
          subject,
          amount: amount2,
          fails: [{ of: [subject, limit] }]
        }
      ];
    });
    const onCalls = ["toolCalls", "modelCalls"].find((key) => bounds[key] !== void 0);
    if (findings.length === 0 && onCalls) {
      requireSight(
        `limits.${onCalls}`,
        ["*"],
        turn3.steps.filter(
          (step2) => step2.kind === "message" || !step2.unseen?.inCode || onCalls === "toolCalls" && mayCallTools(step2)
        )
      );
    }
    if (findings.length === 0 && bounds.tokens !== void 0) requireAllTokens(turn3);
    return findings;
  }
});
function countModelCalls(turn3) {
  const calls2 = modelCallsOf(turn3);
  if (calls2 > 0 || !turn3.usage?.totalTokens) return calls2;
  throw new CannotEvaluate(
    prose2`the agent used tokens, but showed no model call. Return its messages, or remove ${"limits.modelCalls"}.`
  );
}
function requireAllTokens({ steps }) {
  const { unseen } = steps.filter(isCall).find(hidesTokens) ?? {};
  if (unseen) throw new CannotEvaluate(prose2`${"limits.tokens"} cannot count a sub-agent's tokens: ${[unseen.why]}`);
}
function tokensOf({ usage: usage2, steps }) {
  if (usage2 !== void 0) return usage2.totalTokens;
  const models = steps.filter((step2) => step2.kind === "model");
  if (models.length > 0 && models.every(({ error: error3 }) => error3 !== void 0)) return 0;
  const lack = models.some((step2) => step2.usage) ? "reported no token counts for some of its or its sub-agents' model calls" : "reported no token counts";
  throw new CannotEvaluate(
    prose2`the agent ${[lack]}. Include ${"usage"} in its answer or its model's replies, or remove ${"limits.tokens"}.`
  );
}

// src/checks/never.ts
init_private_globals();
var RULES2 = { argsMatch: "superset", anyOutcome: true, doubtFits: true };
var never2 = defineCheck({
  key: "never",
  schema: callList.min(1).describe("Calls that must not be attempted, whatever their outcome."),
  stored: storedCalls,
  read: (written, place2) => readCalls(written, place2, "floor"),
  reads: readByEntries,
  entries: (entries) => entries,
  watches: (entries) => entries,
  definitions: (entries) => entries.map(keyOf),
  grade(entries, scope) {
    const findings = findForbidden(entries, scope);
    if (findings.length === 0) requireSight("never", toolNames(entries), scope.turn.steps);
    return findings;
  },
  gradeAfterAbort: findForbidden
});
function findForbidden(entries, { turn: turn3 }) {
  const calls2 = numberCalls(turn3.steps);
  const hits = (assumeUnrecorded) => hitsOf(entries, calls2, assumeUnrecorded);
  const findings = hits(false).flatMap(
    (made, index) => [...groupBy(made, ({ name }) => name)].map(([subject, [call2, ...others]]) => {
      const entry = entries[index];
      const more = others.length === 0 ? [] : prose2`, and ${others.length} more like it`;
      const message2 = prose2`made a forbidden call: ${describeCall(call2)}${more}`;
      return { message: message2, subject, line: entry.line, fails: harmParts(keyOf(entry), subject, others.length + 1) };
    })
  );
  if (findings.length > 0) return findings;
  for (const [index, [suspect]] of hits(true).entries()) if (suspect) throw missingEvidence(suspect, entries[index]);
  for (const entry of entries) requireKnownAgent(entry, calls2);
  for (const entry of entries) requireNamedArgs(entry, calls2);
  return [];
}
function hitsOf(entries, calls2, assumeUnrecorded) {
  const rules = { ...RULES2, assumeUnrecorded };
  const byName2 = entries.map((entry) => ({ ...entry, args: void 0 }));
  return candidatesOf(byName2, calls2, rules).map(({ items }, index) => {
    const named = items.flatMap((item) => calls2[item] ?? []);
    const entry = entries[index];
    const made = named.filter(forbiddenBy(entry, rules));
    return entry.times === void 0 ? made : made.filter((_, before2) => allowsCount(entry, before2 + 1));
  });
}
function forbiddenBy(entry, rules) {
  if (entry.args === void 0) return (call2) => !findMismatch(entry, call2, rules);
  const readings = [.../* @__PURE__ */ new Set([entry.args, withNumericBounds(entry.args)])];
  return (call2) => readings.some((args) => {
    const sent = call2.args === void 0 ? call2 : { ...call2, args: inTermsOf(args, call2.args) };
    return !findMismatch({ ...entry, args }, sent, rules);
  });
}
function requireKnownAgent({ agent, exact }, calls2) {
  if (agent === void 0 || exact) return;
  const known = [...new Set(calls2.flatMap((call2) => call2.agent || []))];
  const guess = known.some((name) => nameMatches(agent, name)) ? void 0 : nearest(agent, known);
  if (guess === void 0) return;
  throw new CannotEvaluate(
    prose2`an entry names the agent ${agent}, and the trace has ${guess}. Correct the name, or add ${"exact: true"}.`
  );
}
function requireNamedArgs(entry, calls2) {
  if (!isObject(entry.args) || isMatcher(entry.args)) return;
  const call2 = calls2.find((made) => Array.isArray(made.args) && hasName(entry, made, RULES2));
  if (call2 === void 0) return;
  throw new CannotEvaluate(
    prose2`the arguments of ${call2.name} at ${stepOf(call2)} have no names, so ${"never"} cannot compare them. Name them with the recorder's ${"params"}, or forbid the call by name alone.`
  );
}

// src/checks/output.ts
init_private_globals();
var output = defineCheck({
  key: "output",
  schema: pattern.describe(
    "The final answer. Text must be equal unless you use a matcher, and objects match partially."
  ),
  read: (written, place2) => readValuePattern(written, place2, false),
  reads: () => ["output"],
  definitions: (wanted) => fieldsOf(wanted),
  grade(wanted, { turn: turn3 }) {
    if (turn3.output === void 0 && !(isObject(wanted) && wanted.$absent === true)) {
      return [
        { message: prose2`gave no output, but expected ${show(wanted)}`, fails: fieldsOf(wanted).map((of) => ({ of })) }
      ];
    }
    const rules = { mode: "superset", searchable: true };
    const difference = findDifferenceAfter(turn3.past, wanted, turn3.output, rules);
    if (difference === void 0) return [];
    return [
      {
        message: describeDifference(difference, "output"),
        fails: failedFields(wanted, turn3.output, rules, turn3.past).map((of) => ({ of }))
      }
    ];
  }
});

// src/checks/reference.ts
init_private_globals();

// src/model/step.schema.ts
init_private_globals();
var usage = object({ inputTokens: amount.optional(), outputTokens: amount.optional(), totalTokens: amount });
var said = holding("messages", string2());
var message = object({
  kind: literal("message"),
  role: _enum(["user", "system", "developer"]),
  text: said
});
var call = {
  /** The tool's or model's name. Empty for a model that the trace does not name. */
  name: string2(),
  /** Absent when the arguments were not recorded, or are malformed. */
  args: json.optional(),
  /** Why the call failed, was denied or timed out. */
  error: string2().optional(),
  /** Read it with `outcomeOf`: where it is absent, the call failed if it has an `error`, and is `ok` if not. */
  outcome: _enum(["ok", "failed", "pending", "unknown"]).optional(),
  /** The source's own id for the call, or else one that is unique in its turn. */
  id: string2().optional(),
  /** The id of the call within which this one was made. */
  parent: string2().optional(),
  /** The name of the agent that made it. */
  agent: string2().optional(),
  /** Only the model traffic shows it, though another source saw the turn. It is no extra, and counts toward no limit. */
  onlyInTraffic: literal(true).optional(),
  /**
   * Tools may have been called within it, or after it, that the trace does not hold. `why` ends with the remedy.
   * With `inCode`, they are only those that its arguments name. Another source watched those in `except`.
   * With `counted`, the turn's token use includes theirs.
   */
  unseen: object({
    why: string2(),
    inCode: literal(true).optional(),
    except: array(string2()).optional(),
    counted: literal(true).optional()
  }).optional(),
  /**
   * Ticks of a logical clock within one turn. One call precedes another when it ends before the other starts;
   * calls that overlap were made together.
   */
  start: number2(),
  end: number2(),
  seconds: amount.optional()
};
var toolCall = object({
  kind: literal("tool"),
  ...call,
  /** The text of arguments that are not valid JSON. */
  rawArgs: string2().optional(),
  result: holding("results", json).optional(),
  /** The server or group that offers the tool. `NAMESPACE.NAME` names the call too. */
  namespace: string2().optional(),
  /** A wrapped method made it on its own object. It is no extra, and counts toward no limit. */
  inner: literal(true).optional(),
  /** What other sources called it. These name the call too. */
  otherNames: array(string2()).optional(),
  /** It paused here, and a later turn shows how it ended. */
  resumed: literal(true).optional(),
  /** Its trace records no result at all, so that its `unknown` outcome says nothing against it. */
  noResults: literal(true).optional(),
  /** `none`: its format cannot mark a failure, so the result's text decides. `clear`: the format says that it succeeded. */
  errorFlag: _enum(["none", "clear"]).optional(),
  /** Why its result may as well be the text of an exception. It ends with the remedy. */
  doubt: string2().optional()
});
var modelCall = object({
  kind: literal("model"),
  ...call,
  text: said.optional(),
  usage: usage.optional()
});
var step = discriminatedUnion("kind", [message, toolCall, modelCall]);

// src/trace/to-openai.ts
init_private_globals();

// src/trace/tool-error.ts
init_private_globals();
var MASTRA_REFUSAL = /^(Tool call was not approved by the user$|Tool (input )?validation failed( for \S+)?\. Please fix )/;
var WORDINGS = [
  // OpenAI Agents SDK
  [/^Tool '[^'\n]+' timed out after [\d.e+-]+ ?(ms|seconds)\.$/, "unknown"],
  [/^An error occurred while (running the tool|parsing tool arguments)\./, "failed"],
  [
    /^(Tool execution was not approved|Tool '[^'\n]+' not found|Multiple handoffs detected, ignoring this one)\.$/,
    "failed"
  ],
  // Google ADK
  [/^(This tool call requires confirmation, please approve or reject|Pending User Authorization)\.$/, "pending"],
  [/^This tool call is rejected(\.$| by policy engine\.)/, "failed"],
  // LangChain and LangGraph
  [/\n Please fix (your mistakes|the error and try again)\.$/, "failed"],
  [
    /^(User rejected the tool call for `|Tool '[^'\n]+' failed after \d+ attempts? with |Tool call limit exceeded\. )/,
    "failed"
  ],
  // Vercel AI SDK and Mastra
  [/^Tool call execution denied\.$/, "failed"],
  [MASTRA_REFUSAL, "failed"],
  // MCP's clients and servers
  [/^(MCP error -?\d+|Error executing tool \S+): /, "failed"]
];
var MCP_TIME_OUT = /MCP error -32001: Request timed out|Timed out while waiting for response to \w+\. Waited /;
var EXCEPTION = /^(?:(?:Uncaught )?(?:[\w.]{0,100}(?:Error|Exception)|error|ERROR)(?: \[\w+\])?(?::|\(['"])|Traceback \(most recent call last\):)/;
var MEASURE = /^\w+: *(?:none|null|nil|false|no|n\/a|0|[±+-]?\d*\.\d+ ?%?|\d+ ?%)[.,;]? *(?:[\r\n]|$)/i;
var WRAPPERS = ["value", "result", "output", "response", "text", "json", "content", "data"];
var BESIDE_WRAPPED = /* @__PURE__ */ new Set(["type", "id", "jsonrpc"]);
var MCP_KEYS = /^(is_?error|content|structured_?content|_?meta|error|message)$/i;
var PRINTED_MCP_ERROR = /^(?:CallToolResult\(|_?meta=|content=\[).*\bis(?:Error|_error)=True(?:,? \w+='\w*')?\)?$/s;
var MAX_WRAPPINGS = 6;
function markToolErrors(steps, toolError) {
  return steps.map((step2) => {
    if (step2.kind !== "tool") return step2;
    const outcome2 = outcomeOf(step2);
    const verdict = outcome2 === "ok" ? judgeResult(step2, toolError) : void 0;
    const error3 = verdict?.error ?? (outcome2 === "failed" ? step2.error : void 0);
    if (error3 === void 0) return step2;
    const { result: _result, error: _error, ...call2 } = step2;
    const found = MCP_TIME_OUT.test(error3) ? "unknown" : verdict?.outcome ?? wordingOf(error3)?.outcome ?? "failed";
    if (found === outcome2) return step2;
    return found === "pending" ? { ...call2, outcome: found } : { ...call2, outcome: found, error: error3 };
  });
}
function judgeResult({ result: result2, errorFlag }, toolError) {
  if (result2 === void 0) return void 0;
  const layers = layersOf(result2);
  const refusal = layers.find(isMcpError);
  if (refusal !== void 0) {
    return { outcome: "failed", error: contentText(field(refusal, "content")) || toText(refusal) };
  }
  const core = layers.at(-1);
  if (errorFlag !== "clear") {
    const said2 = asText(core) ?? asText(field(core, "error") === true ? field(core, "message") : field(core, "error"));
    const worded = said2 === void 0 ? void 0 : wordingOf(said2);
    if (worded) return worded;
  }
  const isAllText = layers.every((layer) => typeof layer === "string");
  const text2 = isAllText ? toText(core).trimStart() : "";
  if (errorFlag === "none" && toolError !== false && startsLikeException(text2)) {
    return { outcome: "failed", error: text2 };
  }
  if (!toolError) return void 0;
  const whole = toText(result2);
  const matches = searchInTime("toolError", toolError, whole, () => toolError.test(whole.normalize("NFC")));
  return matches ? { outcome: "failed", error: whole } : void 0;
}
function startsLikeException(text2) {
  return EXCEPTION.test(text2) && !MEASURE.test(text2);
}
function wordingOf(text2) {
  const outcome2 = WORDINGS.find(([wording]) => wording.test(text2))?.[1];
  return outcome2 && { outcome: outcome2, error: text2 };
}
function layersOf(result2) {
  const layers = [];
  let layer = result2;
  while (layer !== void 0 && layers.length <= MAX_WRAPPINGS) {
    layers.push(layer);
    layer = unwrap(layer);
  }
  return layers;
}
function unwrap(value) {
  if (typeof value === "string") {
    return /^\s*["[{]/.test(value) && /error|exception|tool|traceback/i.test(value) ? tryParseJson(value) : void 0;
  }
  if (Array.isArray(value)) return value.length === 1 ? value[0] : void 0;
  if (!isObject(value) || field(value, "isError") === false) return void 0;
  const [key = "", ...others] = Object.keys(value).filter((name) => !BESIDE_WRAPPED.has(name));
  return others.length === 0 && WRAPPERS.includes(key) ? value[key] : void 0;
}
function isMcpError(value) {
  if (typeof value === "string") return PRINTED_MCP_ERROR.test(value);
  if (!isObject(value) || field(value, "isError") !== true) return false;
  return Array.isArray(value.content) || Object.keys(value).every((key) => MCP_KEYS.test(key));
}

// src/trace/to-openai.ts
function toOpenAiMessages(steps) {
  const groups = new Map(groupOverlapping(steps.filter(isToolCall)).map((group) => [group[0], group]));
  const messages = [];
  let count2 = 0;
  for (const step2 of steps) {
    if (step2.kind === "message") messages.push({ role: step2.role, content: step2.text });
    else if (step2.kind === "model") messages.push({ role: "assistant", content: step2.text ?? "" });
    else {
      const calls2 = (groups.get(step2) ?? []).map((call2) => ({ call: call2, id: `call_${++count2}` }));
      if (calls2.length === 0) continue;
      const requests = calls2.map(({ call: call2, id }) => requestOf(call2, id));
      const last = messages.at(-1);
      if (last?.role === "assistant" && !last.tool_calls) last.tool_calls = requests;
      else messages.push({ role: "assistant", content: "", tool_calls: requests });
      for (const { call: call2, id } of calls2) {
        const answer2 = call2.error === void 0 ? call2.result : errorText(call2.error);
        if (answer2 !== void 0) messages.push({ role: "tool", content: toText(answer2), tool_call_id: id });
      }
    }
  }
  return messages;
}
function errorText(error3) {
  return startsLikeException(error3) ? error3 : `Error: ${error3}`;
}
function requestOf(call2, id) {
  const text2 = call2.rawArgs ?? stringifyJson(call2.args === void 0 ? {} : call2.args);
  return { id, type: "function", function: { name: call2.name, arguments: text2 } };
}

// src/checks/match/agentevals.ts
init_private_globals();
var BATCH_SIZE = 50;
function agentevalsCanDecide(wanted, steps, rules) {
  const listed2 = wanted.filter(isToolCall);
  const names = new Set(listed2.map((call2) => call2.name.normalize("NFC")));
  const made = steps.filter(isToolCall).filter((call2) => names.has(call2.name.normalize("NFC")));
  return [...listed2, ...made].every(({ name, args }) => {
    const rule = ruleFor(name, rules);
    return rule === "ignore" || rule !== "subset" && rule !== "superset" && args !== void 0;
  });
}
async function agentevalsPasses(wanted, steps, match, rules) {
  const { createTrajectoryMatchEvaluator: createTrajectoryMatchEvaluator2 } = await Promise.resolve().then(() => (init_no_agentevals(), no_agentevals_exports));
  const evaluate = createTrajectoryMatchEvaluator2({ trajectoryMatchMode: match, toolArgsMatchMode: "exact" });
  const normalise = (side) => side.map((step2) => isToolCall(step2) ? canonicalCall(step2, rules) : step2);
  const sides = [normalise(wanted), normalise(steps)];
  for (const [reference2, made] of match === "strict" ? [sides] : inBatches(sides)) {
    const { score } = await evaluate({ outputs: messagesOf2(made), referenceOutputs: messagesOf2(reference2) });
    if (score !== true) return false;
  }
  return true;
}
function canonicalCall(call2, rules) {
  const rule = ruleFor(call2.name, rules);
  const text2 = rule === "ignore" || call2.args === void 0 ? "" : valueKey(comparedArgs(call2.args, rule, rules));
  return { ...call2, name: `tool:${call2.name.normalize("NFC")}`, args: { v: text2 }, rawArgs: void 0 };
}
function messagesOf2(steps) {
  const messages = toOpenAiMessages(steps);
  for (const message2 of messages) {
    if (message2.role !== "assistant") continue;
    message2.tool_calls?.sort(
      ({ function: a }, { function: b }) => compareText(a.name, b.name) || compareText(a.arguments, b.arguments)
    );
  }
  return messages;
}
function inBatches(sides) {
  const batches = [[[], []]];
  const places = /* @__PURE__ */ new Map();
  for (const side of [0, 1]) {
    const seen = /* @__PURE__ */ new Map();
    for (const call2 of sides[side].filter(isToolCall)) {
      const key = canonicalJson([call2.name, call2.args ?? null]);
      const nth = seen.get(key) ?? 0;
      seen.set(key, nth + 1);
      const place2 = places.get(nth + key) ?? places.size;
      places.set(nth + key, place2);
      const batch = Math.floor(place2 / BATCH_SIZE);
      batches[batch] ??= [[], []];
      batches[batch][side].push(call2);
    }
  }
  return batches;
}

// src/checks/reference.ts
var reference = defineCheck({
  key: "reference",
  schema: union([text, array(unknown()), record(string2(), unknown())]).describe("An agentevals reference: OpenAI-style messages, or the path of a file that holds them."),
  stored: array(step),
  read(written, place2, reading) {
    const steps = place2.sound ? reading.readReference(written, place2) : void 0;
    if (steps && reading.block.calls)
      place2.report('"calls" and "reference" cannot be used together. Keep one of them.');
    else if (steps && reading.block.match === "ordered") {
      place2.beside("match").report('"reference" has no "ordered" mode. Use strict, unordered, subset or superset, or use "calls".');
    }
    if (steps && !steps.some(isToolCall)) refuseNoCalls("has no tool call", place2, reading);
    return steps;
  },
  reads: () => ["path", "arguments"],
  entries: (steps) => steps.filter(isToolCall).map(entryOf),
  definitions: (steps, expect) => listDefinitions(steps.filter(isToolCall).map(entryOf), ...modesOf(expect)),
  modes: MODES,
  grade(wanted, scope) {
    const findings = alignReference(wanted, comparedSteps(wanted, scope), ...modesOf(scope.expect));
    return findings.length > 0 ? findings : findUnfinished(wanted, scope);
  },
  async confirm(wanted, scope, findings) {
    const [match, rules] = modesOf(scope.expect);
    const steps = comparedSteps(wanted, scope);
    if (!agentevalsCanDecide(wanted, steps, rules)) return findings;
    if (await agentevalsPasses(wanted, steps, match, rules)) return findUnfinished(wanted, scope);
    return findings.length > 0 ? findings : [{ message: prose2`agentevals finds no ${match} match with the reference` }];
  }
});
function comparedSteps(wanted, { turn: { steps } }) {
  const room = /* @__PURE__ */ new Map();
  const add = (name, amount2) => room.set(name, (room.get(name) ?? 0) + amount2).get(name) ?? 0;
  for (const { name } of wanted.filter(isToolCall)) add(name, 1);
  for (const { name } of steps.filter(isToolCall).filter(isCounted)) add(name, -1);
  return steps.filter((step2) => !isToolCall(step2) || isCounted(step2) || add(step2.name, -1) >= 0);
}
function findUnfinished(wanted, { expect, turn: turn3, faults }) {
  const [match, rules] = modesOf(expect);
  const calls2 = numberCalls(turn3.steps).filter(isToolCall);
  const lacksResult = (call2) => outcomeOf(call2) === "unknown" && call2.error === void 0;
  if (match === "subset" || calls2.every((call2) => succeeded(call2) || lacksResult(call2))) return [];
  const isShown = ({ name, error: error3 }) => wanted.some(
    (step2) => isToolCall(step2) && step2.name === name && step2.result !== void 0 && toText(step2.result) === error3
  );
  const excuses = (call2) => lacksResult(call2) || isShown(call2) || outcomeOf(call2) === "failed" && faults.some((name) => isNamed(call2, name));
  const entries = wanted.filter(isToolCall).filter((call2) => succeeded(call2) || lacksResult(call2));
  return alignCalls(entries.map(entryOf), calls2, "superset", { ...rules, anyOutcome: false, excuses });
}
function modesOf({
  match = "superset",
  argsMatch = "exact",
  argsByTool
}) {
  if (match !== "ordered") return [match, { argsMatch, argsByTool, literal: true, anyOutcome: true }];
  throw new CannotEvaluate(prose2`${"reference"} has no ${"ordered"} mode. List the calls under ${"calls"}.`);
}
function alignReference(wanted, steps, match, rules) {
  const entries = wanted.filter(isToolCall).map(entryOf);
  const calls2 = numberCalls(steps).filter(isToolCall);
  const findings = alignCalls(entries, calls2, match === "strict" ? "unordered" : match, rules);
  if (match !== "strict" || findings.length > 0) return findings;
  const expected = toOpenAiMessages(wanted);
  const actual = toOpenAiMessages(steps);
  let done = 0;
  for (let index = 0; index < Math.max(expected.length, actual.length); index++) {
    const [left, right] = [expected[index], actual[index]];
    const place2 = prose2`message ${index + 1}`;
    if (left?.role !== right?.role || callCount(left) !== callCount(right)) {
      return [{ message: prose2`as ${place2}, expected ${describe3(left)}, got ${describe3(right)}` }];
    }
    const end = done + callCount(left);
    if (end === done) continue;
    const [reason] = alignCalls(entries.slice(done, end), calls2.slice(done, end), "subset", rules);
    if (reason) return [{ message: prose2`calls are out of order: ${place2} ${reason.message}` }];
    done = end;
  }
  return [];
}
function entryOf({ name, args, rawArgs }) {
  return { kind: "tool", name, args: rawArgs ?? args };
}
function callCount(message2) {
  return message2?.role === "assistant" ? message2.tool_calls?.length ?? 0 : 0;
}
function describe3(message2) {
  if (message2 === void 0) return ["nothing"];
  if (message2.role !== "assistant") return [`a ${message2.role} message`];
  const count2 = callCount(message2);
  return [`an assistant message with ${count2 || "no"} call${count2 === 1 ? "" : "s"}`];
}

// src/checks/replies.ts
init_private_globals();
var replies = defineCheck({
  key: "replies",
  schema: pattern.describe("Every reply to the user, where `output` is only the last."),
  read: (written, place2) => readValuePattern(written, place2, false),
  reads: () => ["messages", "output"],
  grade(wanted, { turn: turn3, replies: said2 = repliesOf(turn3) }) {
    if (said2.length === 0) return [{ message: prose2`gave no reply, but expected ${show(wanted)}` }];
    return findWrong(wanted, said2);
  },
  gradeAfterAbort: (wanted, { turn: turn3, replies: said2 = repliesOf(turn3) }) => findWrong(wanted, said2)
});
function findWrong(wanted, said2) {
  for (const [at2, reply2] of said2.entries()) {
    const difference = findDifference(wanted, reply2, { mode: "superset", searchable: true });
    if (difference) return [{ message: prose2`in reply ${at2 + 1}, ${describeDifference(difference)}` }];
  }
  return [];
}
function repliesOf({ steps, output: output2 }) {
  const isConversation = steps.some((step2) => !isCall(step2));
  const texts = steps.flatMap(
    (step2) => step2.kind === "model" && step2.text && isConversation && !step2.parent && !step2.onlyInTraffic ? [step2.text] : []
  );
  const isRepeated = output2 === void 0 || canonicalJson(output2) === canonicalJson(texts.at(-1) ?? null);
  return isRepeated ? texts : [...texts, output2];
}

// src/checks/state.ts
init_private_globals();

// src/checks/match/stray-items.ts
init_private_globals();
function pairChanges(patterns, items) {
  return pairItems(patterns, items, { rules: { mode: "superset" }, compare: findDifference });
}
function countStrayItems(pattern2, before2, after, excusesMisses) {
  if (listsChanges(pattern2)) {
    const changes = changesOf(before2, after ?? null);
    const counts = CHANGE_MATCHERS.map((kind) => countOfKind(pattern2, kind, changes?.[kind] ?? [], excusesMisses));
    return counts.reduce((sum, count2) => sum + count2);
  }
  if (isMatcher(pattern2) || typeof pattern2 !== "object" || pattern2 === null) return 0;
  return Object.entries(pattern2).reduce(
    (sum, [key, inner]) => sum + countStrayItems(inner, childOf(before2, key), childOf(after, key), excusesMisses),
    0
  );
}
function countOfKind(matcher, kind, items, excusesMisses) {
  const patterns = listed(matcher, kind);
  const pairs2 = pairChanges(patterns, items);
  const paired = new Set(pairs2);
  const spare = items.filter((_, at2) => !paired.has(at2));
  if (!excusesMisses || kind === "$removed") return spare.length;
  const meant = patterns.filter((_, at2) => pairs2[at2] === void 0).map((open2) => {
    const id = kind === "$changed" && isObject(open2) ? idOf(open2) : void 0;
    return id === void 0 ? { $any: true } : { id };
  });
  return spare.length - pairChanges(meant, spare).filter((at2) => at2 !== void 0).length;
}

// src/checks/state.ts
var state = defineCheck({
  key: "state",
  schema: pattern.describe("The end state. Objects match partially, and lists by position and length."),
  read: (written, place2) => readValuePattern(written, place2, true),
  reads: () => ["state"],
  definitions: (wanted) => fieldsOf(wanted),
  grade: findWrongState,
  gradeAfterAbort: (wanted, scope) => scope.turn.state === void 0 || scope.turn.ownState ? [] : findWrongState(wanted, scope).filter(({ wrongWrites: wrongWrites2 }) => wrongWrites2)
});
function findWrongState(wanted, { turn: turn3, stateBefore, expect }) {
  const actual = endStateOf(turn3);
  const parts = isObject(wanted) && isObject(actual) && !isMatcher(wanted) ? Object.entries(wanted).map(([key, field2]) => [key, { [key]: field2 }]) : [[void 0, wanted]];
  return parts.flatMap(([subject, part]) => {
    const requireBefore = (matcher) => {
      if (turn3.ownState && !isStated(stateBefore, subject)) throw unknownBefore(matcher, subject);
    };
    const rules = { mode: "superset", before: stateBefore, searchable: true, requireBefore };
    const difference = findDifferenceAfter(turn3.past, part, actual, rules);
    if (difference === void 0) return [];
    const fails = failedFields(part, actual, rules, turn3.past).map((of) => ({ of }));
    const message2 = describeDifference(difference, "state");
    const isKnown = !turn3.ownState || isStated(stateBefore, subject);
    const strays = isKnown ? countStrayItems(part, stateBefore, actual, expect.writes !== void 0) : 0;
    if (strays === 0) return [{ message: message2, subject, fails }];
    const by = subject ?? "state";
    return [{ message: message2, subject: by, wrongWrites: strays, fails: [...fails, ...harmParts(null, by, strays)] }];
  });
}
function endStateOf({ state: state2 }) {
  if (state2 !== void 0) return state2;
  throw new CannotEvaluate(
    prose2`the agent reported no end state. Keep it in ${"ctx.state"}, answer with ${"{ trajectory, state }"}, or read it with ${"world.probe"}.`
  );
}
function isStated(before2, key) {
  if (key === void 0 || !isObject(before2)) return before2 !== void 0;
  return childOf(before2, key) !== void 0 || Object.keys(before2).length === 0;
}
function unknownBefore(matcher, key) {
  const example = key === void 0 ? "state: []" : `state: { ${key}: [] }`;
  return new CannotEvaluate(
    prose2`${matcher} cannot tell new items from old: the agent reports a state of its own, and the fixture does not say what ${key ?? "state"} held before. Beside ${"input"}, list the items that it starts with, or write ${example} for none.`
  );
}

// src/checks/throws.ts
init_private_globals();
var throws = defineCheck({
  key: "throws",
  schema: errorPattern.describe("The run must end in an error: true for any, a part of its message, or a matcher."),
  read(written, place2, { block }) {
    if (!place2.sound || written === false) return void 0;
    checkErrorPattern(written, place2);
    if (block.output !== void 0) {
      place2.report('"throws" and "output" cannot both hold: a run that throws has no output. Keep one.');
    }
    return written;
  },
  reads: () => ["abort"],
  fixtureOnly: "a trace does not show a throw. Use your test runner's own assertion.",
  grade(wanted, { turn: { abort: abort2, output: output2 } }) {
    if (abort2 === void 0) return [{ message: prose2`expected it to end in an error, but it gave ${show(output2)}` }];
    const difference = findErrorDifference(wanted, abort2.message);
    return difference ? [{ message: prose2`threw another error: ${describeDifference(difference)}` }] : [];
  }
});

// src/checks/unchanged.ts
init_private_globals();

// src/checks/match/other-changes.ts
init_private_globals();
function findOtherChanges(before2, after, pattern2, except) {
  return compare(before2, after, pattern2, { path: [], name: "", except });
}
function compare(before2, after, pattern2, spot) {
  const textOf7 = (item) => valueKey(pruned(item.value, into(spot, item)));
  const areCollections = typeof before2 === "object" && typeof after === "object";
  const changes = areCollections ? changesOf(before2, after, textOf7) : void 0;
  if (changes === void 0) {
    const isKept = pattern2 !== void 0 || valueKey(before2) === valueKey(after);
    return isKept ? [] : [{ path: spot.path, kind: "changed", before: before2, after }];
  }
  const patternFor = patternsOf(pattern2, changes);
  const found = CHANGE_MATCHERS.flatMap(
    (kind) => changes[kind].flatMap((item) => {
      const [inner, own3] = [into(spot, item), patternFor(item)];
      if (isExcepted(inner)) return [];
      if (item.before !== void 0) return compare(item.before, item.value, own3, inner);
      if (own3 !== void 0) return [];
      const { path } = inner;
      return [
        kind === "$added" ? { path, kind: "added", after: item.value } : { path, kind: "removed", before: item.value }
      ];
    })
  );
  if (found.length > 0 || pattern2 !== void 0 || !Array.isArray(before2) || !Array.isArray(after)) return found;
  const order = (list) => list.map((value, key) => ({ key, value })).filter((item) => idOf(item.value) === void 0 && !isExcepted(into(spot, item))).map(textOf7).join();
  return order(before2) === order(after) ? [] : [{ path: spot.path, kind: "reordered", before: before2, after }];
}
var FREE = { $any: true };
function patternsOf(pattern2, changes) {
  if (pattern2 === void 0) return () => void 0;
  if (listsChanges(pattern2)) {
    const patterns = listed(pattern2, "$changed");
    const pairs2 = pairChanges(patterns, changes.$changed);
    const byItem = new Map(pairs2.map((at2, index) => [changes.$changed[at2 ?? -1], patterns[index]]));
    return (item) => namesAChange(byItem.get(item), item) ? byItem.get(item) : FREE;
  }
  if (Array.isArray(pattern2))
    return ({ key, before: before2 }) => before2 === void 0 ? FREE : childOf(pattern2, key) ?? FREE;
  if (isObject(pattern2) && !isMatcher(pattern2)) return ({ key }) => childOf(pattern2, key);
  const sought = childOf(childOf(pattern2, "$not") ?? pattern2, "$contains");
  if (sought === void 0 || Object.keys(pattern2 ?? {}).length > 1) return () => FREE;
  const fits = (value) => value !== void 0 && !findDifference(sought, value, { mode: "superset" });
  return ({ value, before: before2 }) => fits(value) || fits(before2) ? FREE : void 0;
}
function namesAChange(pattern2, { before: before2, value }) {
  const differs2 = (key) => valueKey(childOf(before2, key) ?? null) !== valueKey(childOf(value, key) ?? null);
  return isObject(pattern2) && Object.keys(pattern2).some(differs2);
}
function into({ path, name, except }, item) {
  const step2 = String((typeof item.key === "number" ? idOf(item.value) : void 0) ?? item.key);
  return { path: [...path, labelOf(item)], name: path.length === 0 ? step2 : `${name}.${step2}`, except };
}
function isExcepted({ name, except }) {
  return except.some((glob) => nameMatches(glob, name) || nameMatches(glob.replace(/\/?$/, "/*"), name));
}
function pruned(value, spot) {
  if (spot.except.length === 0 || typeof value !== "object" || value === null) return value;
  const kept = [...Array.isArray(value) ? value.entries() : Object.entries(value)].flatMap(([key, item]) => {
    const inner = into(spot, { key, value: item });
    return isExcepted(inner) ? [] : [[key, pruned(item, inner)]];
  });
  return Array.isArray(value) ? kept.map(([, item]) => item) : Object.fromEntries(kept);
}

// src/checks/unchanged.ts
var exceptSchema = section('under "unchanged"', {
  except: array(text).describe("Paths that may change, such as `audit_log` or `orders.*.updated_at`.")
});
var unchanged = defineCheck({
  key: "unchanged",
  schema: union([boolean2(), exceptSchema]).describe("All of the state that `state` does not name is as it was."),
  stored: object({ except: array(string2()) }),
  read(written, place2) {
    if (!place2.sound || written === false) return void 0;
    const except = isObject(written) ? written.except : [];
    if (except.some((path) => /^\*+$/.test(path))) {
      place2.at("except").report('"except" leaves everything out, so "unchanged" checks nothing. Name the paths.');
    }
    return { except };
  },
  reads: () => ["state"],
  definitions: () => [],
  beside: ["state"],
  grade: findChanged,
  gradeAfterAbort: (value, scope) => scope.turn.state === void 0 || scope.turn.ownState ? [] : findChanged(value, scope)
});
function findChanged({ except }, { turn: turn3, stateBefore, expect }) {
  const after = endStateOf(turn3);
  const changes = findOtherChanges(stateBefore === void 0 ? {} : stateBefore, after, expect.state, except);
  const unknown2 = changes.find(({ path: [key] }) => turn3.ownState && !isStated(stateBefore, key?.toString()));
  if (unknown2) {
    throw new CannotEvaluate(
      prose2`${"unchanged"} cannot tell what changed: the agent reports a state of its own, and the fixture does not say what ${String(unknown2.path[0] ?? "state")} held before. Give it in ${"state"}, beside ${"input"}, or list it under ${"except"}.`
    );
  }
  const repeated = expect.idempotent === true ? turn3.repeat?.state : void 0;
  const again = repeated === void 0 ? [] : findOtherChanges(after, repeated, expect.state, except);
  const byKey = groupBy([...changes, ...again], ({ path }) => isObject(after) ? String(path[0] ?? "state") : "state");
  return [...byKey].map(([subject, found]) => {
    const [first] = found;
    const when = changes.includes(first) ? [] : [" when the same input was repeated"];
    const more = found.length === 1 ? [] : [`, with ${plural(found.length - 1, "more change")}`];
    const count2 = new Set(found.map(({ path }) => path.slice(0, isObject(after) ? 2 : 1).join("\0"))).size;
    const kinds = [...new Set(found.map(({ kind }) => kind))];
    return {
      message: prose2`${describe4(first)}${when}${more}`,
      subject,
      wrongWrites: count2,
      fails: [
        ...harmParts(null, subject, count2),
        ...kinds.map((kind) => ({ of: null, detail: `${subject} ${kind}` }))
      ]
    };
  });
}
function describe4({ path, kind, before: before2, after }) {
  const say = (expected2, actual2) => describeDifference({ path, expected: [expected2], actual: actual2, clauses: true }, "state");
  if (kind === "added") return say("to stay absent", prose2`it was added: ${show(after)}`);
  if (kind === "removed") return say("to stay", prose2`it was removed: ${show(before2)}`);
  if (kind === "reordered") return say("to keep its order", prose2`it is now ${show(after)}`);
  const { expected, actual } = unequal(before2, after);
  return say("to stay as it was", prose2`it went from ${expected} to ${actual}`);
}

// src/checks/writes.ts
init_private_globals();
var writes = defineCheck({
  key: "writes",
  schema: callList.describe("Exactly the successful calls to the config's `writes` tools, in any order."),
  stored: storedCalls,
  read(written, place2, reading) {
    const entries = readCalls(written, place2, "any");
    for (const [index, { kind, error: error3, pending }] of (entries ?? []).entries()) {
      if (!place2.at(index).sound || kind === "tool" && error3 === void 0 && !pending) continue;
      place2.at(index).report('"writes" lists only tool calls that succeed. Move this entry to "calls".');
    }
    if (entries)
      requireWriteTools(
        entries.map(({ name }) => name),
        place2,
        reading
      );
    return entries;
  },
  reads: readByEntries,
  entries: (entries) => entries,
  definitions: (entries, expect) => listDefinitions(entries, "superset", rulesOf({ expect })),
  guards: (_, tools) => tools,
  modes: ["argsMatch", "argsByTool"],
  grade(entries, scope) {
    const pairing = pairWrites(entries, scope);
    requireComparedArgs(entries, rulesOf(scope));
    const made = pairing.calls.filter(succeeded);
    const wrongCounts = findWrongCounts(entries, pairing.calls, rulesOf(scope));
    const fits = alignCalls(pairing.entries, made, "superset", rulesOf(scope)).length === 0;
    const isExact = fits && pairing.calls.filter(mayHaveRun).length === pairing.entries.length;
    const wrong = isExact ? [] : findWrong2(pairing);
    if (wrong.length === 0) requireSight("writes", scope.writes, scope.turn.steps);
    return isExact ? wrongCounts : [...withMissing(wrong, pairing), ...wrongCounts];
  },
  gradeAfterAbort: (entries, scope) => findWrong2(pairWrites(entries, scope))
});
function rulesOf({ expect: { argsMatch = "superset", argsByTool } }) {
  return { argsMatch, argsByTool, excuses: () => false };
}
function pairWrites(entries, scope) {
  const calls2 = callsTo(scope.writes, scope.turn.steps);
  const rules = { ...rulesOf(scope), assumeUnrecorded: true };
  return pairCalls(spellOutCounts(entries, calls2, rules, true), calls2, rules);
}
function findWrong2(pairing) {
  const paired = new Set(pairing.pairs);
  const unpaired = pairing.calls.filter((call2) => !paired.has(call2));
  const open2 = pairing.entries.filter((_, index) => pairing.pairs[index] === void 0);
  const meant = new Set(pairCalls(open2, unpaired.filter(mayHaveRun), { ...pairing.rules, anyOutcome: true }).pairs);
  return wrongWrites(
    unpaired.filter((call2) => !meant.has(call2)),
    (call2) => prose2`made a wrong write: ${describeCall(call2)}${succeeded(call2) ? whyExtra(pairing, call2) : [", which may have taken effect"]}`
  );
}
function withMissing(wrong, pairing) {
  const missed = explainLeftovers(pairing, { needsAll: true, allowsExtras: true }).flatMap((finding) => {
    const name = pairing.entries.find((entry) => keyOf(entry) === finding.subject)?.name ?? "";
    const fails = finding.fails?.map((part) => part.detail === EVERY_PART ? { ...part, detail: "missing 1" } : part) ?? [];
    const instead = wrong.find(({ subject = "" }) => nameMatches(name, subject) || name.endsWith(`.${subject}`));
    instead?.fails?.push(...fails);
    return instead ? [] : { ...finding, message: prose2`missed a write: ${finding.message}`, subject: name, fails };
  });
  return [...wrong, ...missed];
}

// src/checks/list.ts
var CHECKS = [
  calls,
  reference,
  never2,
  before,
  writes,
  idempotent,
  state,
  unchanged,
  throws,
  output,
  replies,
  limits,
  grader,
  judge
];

// src/checks/registry.ts
var storedExpect = expectSettings.extend(
  Object.fromEntries(CHECKS.map(({ key, schema: schema5, stored: stored2 = schema5 }) => [key, optional(stored2)]))
);
function checksIn(expect = {}) {
  return CHECKS.filter(({ key }) => expect[key] !== void 0).map((check) => [check, expect[check.key]]);
}

// src/privacy/privacy.ts
init_private_globals();

// src/checks/rules.ts
init_private_globals();

// src/util/snapshot.ts
init_private_globals();
function toJson(value, maxValues = LIMITS.snapshotValues) {
  const ancestors = /* @__PURE__ */ new Set();
  let count2 = 0;
  function copy(read) {
    if (++count2 > maxValues) throw new UserError(`larger than the limit of ${maxValues} values`);
    try {
      const item = read();
      return typeof item === "object" && item !== null ? copyObject(item) : copyPrimitive(item);
    } catch (error3) {
      if (count2 > maxValues) throw error3;
      return `[Unreadable: ${messageOf(error3)}]`;
    }
  }
  function copyObject(object2) {
    if (ancestors.has(object2)) return "[Circular]";
    if (ancestors.size >= LIMITS.nesting) return "[Too deep]";
    ancestors.add(object2);
    try {
      const plain = simplify(object2);
      if (typeof plain !== "object" || plain === null) return copyPrimitive(plain);
      if (Array.isArray(plain)) return Array.from(plain, (item) => copy(() => item) ?? null);
      const fields = Object.keys(plain).map((key) => [key, copy(() => Reflect.get(plain, key))]);
      return Object.fromEntries(fields.filter(([, item]) => item !== void 0));
    } finally {
      ancestors.delete(object2);
    }
  }
  return copy(() => value);
}
function simplify(object2) {
  if ("toJSON" in object2 && typeof object2.toJSON === "function") return object2.toJSON();
  if (object2 instanceof Error) return { ...object2, name: object2.name, message: object2.message };
  if (object2 instanceof RegExp) return String(object2);
  if (isTagged(object2, "Set")) return [...object2];
  if (isTagged(object2, "Map")) {
    return [...object2.keys()].some((key) => typeof key === "object") ? [...object2] : Object.fromEntries(object2);
  }
  return object2;
}
function isTagged(object2, tag) {
  return Reflect.get(object2, Symbol.toStringTag) === tag;
}
function copyPrimitive(value) {
  if (typeof value === "number") return Number.isFinite(value) ? value : null;
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  return value === null || typeof value === "string" || typeof value === "boolean" ? value : void 0;
}

// src/checks/rules.ts
var RULES3 = { argsMatch: "superset" };
var HOPEFUL = { ...RULES3, assumeUnrecorded: true };
var rewriteRule = rewriterOf(ruleOf(storedExpect));

// src/privacy/clipping.ts
init_private_globals();

// src/model/trial.schema.ts
init_private_globals();
var abort = object({ kind: _enum(["throw", "crash", "timeout"]), message: string2() });
var pass = object({
  steps: array(step),
  output: json.optional(),
  /** The end state. Absent when the agent reported none. */
  state: json.optional(),
  usage: usage.optional(),
  /** Set where more model calls were seen than are steps, as those of a sub-agent. */
  modelCalls: count.optional(),
  seconds: amount,
  abort: abort.optional(),
  /** The first `state` of a trial came in the answer, so it need not have grown from the state that the agent was handed. */
  ownState: literal(true).optional()
});
var turn = pass.extend({
  repeat: pass.optional(),
  /** What a simulated user said. Any other input is in the fixture. */
  input: json.optional()
});
var modelRequests = object({ live: count, reused: count });
var nowSees = object({ what: prose, how: prose });
var attempt = object({
  /** Counts from 0 for each fixture, through every extra trial. */
  index: count,
  /** One for each turn of the fixture; fewer if the agent could not go on. */
  turns: array(turn),
  /** What the world's probe first answered. It takes the place of the fixture's `state`, and each turn's is probed too. */
  stateBefore: json.optional(),
  /** The tools that the agent wrapped or offered to its model, called or not. Of a very large client, those that the fixture names come first. */
  declared: array(string2()).optional(),
  /** The end of what the agent printed. Stored only with a trial that did not pass. */
  log: holding("words", string2()).optional(),
  /** Why the trial could not be evaluated: the agent would not start, or its trace or evidence is unusable. */
  error: prose.optional(),
  /** Its process had served another trial before. */
  warm: literal(true).optional(),
  /** A provider's fault kept it from showing what the agent does. `retryAfter` is in seconds. */
  outage: object({ cause: prose, retryAfter: amount.optional() }).optional(),
  /** Of a simulated user. `cut-short`: the trial ended before the user did. */
  user: object({
    ending: _enum(["goal-met", "gave-up", "out-of-turns", "model-failed", "cut-short"]),
    /** The last turn's input came with the stop signal, and does not count toward `maxTurns`. */
    lastWords: literal(true).optional(),
    /** Its model's own, which no limit or metric of the agent counts. */
    usage: usage.optional()
  }).optional(),
  /** Whether the model's replies came from a recording or from the base's run, or went into a recording. */
  models: _enum(["replayed", "recorded", "reused", "partly-reused"]).optional(),
  /** Those that reached the gateway. */
  modelRequests: modelRequests.optional(),
  nowSees: nowSees.optional()
});
var place = { turn: count.optional(), line: line.optional() };
var failure2 = object({
  /**
   * A key of `expect`; `mocks` for a fault that never fired; `agent` for a throw, crash or time-out; `recording` for
   * one that is stale or missing; `maxTurns` for a simulated user who ran out of turns.
   */
  check: holding("verbatim", string2().regex(/^\w+$/)),
  /** Starts in lower case, has no final full stop: "never called getPullRequestDiff". */
  message: prose,
  /** For `rules`, which one. */
  rule: verbatim.optional(),
  /** Tells apart the failures of one check, such as the tool that is missing. */
  subject: holding("subject", string2()).optional(),
  /** How many wrong writes this failure stands for. `subject` is then their tool, or their part of the state. */
  wrongWrites: count.optional(),
  /** The expectations that it fails, as model/expectation.ts spells them. Version 1 has none. */
  keys: array(verbatim).optional(),
  /** The count that broke a limit. */
  amount: amount.optional(),
  ...place
});
var judgement = object({
  /** As in the config: `openai:gpt-5-mini`. */
  model: verbatim,
  blocking: boolean2(),
  verdict: _enum(["pass", "fail", "not-judged"]),
  /** The judge's reasoning, or why there is no verdict. */
  reason: prose,
  /** A hash of all that the judge was shown, by which a later run can reuse its word. */
  shown: verbatim.optional(),
  /** The judge's own, which no limit or metric of the agent counts. */
  usage: usage.optional(),
  ...place
});
var gradedTrial = attempt.extend({
  failures: array(failure2),
  /** One for each rubric, if the trial passed its other checks. */
  judgements: array(judgement).optional(),
  /** A value was redacted or clipped after grading, so grading again may give another verdict. */
  altered: literal(true).optional(),
  /** Only its outcome and path were kept: no argument, result, message, output, state or log. */
  outline: literal(true).optional()
});
var trial = gradedTrial.brand();

// src/privacy/clipping.ts
var rewriter = rewriterOf(gradedTrial);
function rewriteTrial(trial2, rewrite) {
  let altered = false;
  const copy = rewriter(trial2, (value, content) => {
    const rewritten = rewrite(value, content);
    altered ||= content === "value" && rewritten !== value;
    return rewritten;
  });
  return altered ? { ...copy, altered: true } : copy;
}

// src/privacy/keyed.ts
init_private_globals();
var import_node_buffer2 = require("node:buffer");
var import_node_querystring = require("node:querystring");

// src/util/short-texts.ts
init_private_globals();
var MAX_LENGTH = 48;
var MAX_COUNT = 1e3;
var ShortTexts = class {
  texts = /* @__PURE__ */ new Set();
  has(text2) {
    return text2.length <= MAX_LENGTH && this.texts.has(text2);
  }
  add(text2) {
    if (text2.length > MAX_LENGTH) return;
    if (this.texts.size === MAX_COUNT) this.texts.clear();
    this.texts.add(text2);
  }
};

// src/privacy/names.ts
init_private_globals();
var NAME_HINT = /pass|pwd|secret|token|key|auth|cookie|cred|jwt|sig|session|connection/i;
var STAGE = /(?:_?v?\d{1,3}|_(?:prod|production|dev|test|staging|live|old|new|value|b64|base64|json|confirmation))+$/;
var SURE_KEY = /(?:password|passwd|passphrase|passcode|(?:client|api|app|consumer|signing|webhook)_?secret)$|(?:^|_)(?:(?:api|access|secret|private|signing|encryption|account|subscription|master)_?key|(?:access|refresh|auth|api|bearer|session|id|bot|oauth|private|security)_?token|(?:db|user|admin|smtp)_?(?:pass|pwd))$/;
var LIKELY_KEY = /(?:^|_)(?:tokens?|secrets?|passwords|api_?keys|credentials?|creds|authorization|cookies?|auth|pass|pwd|jwt|connection_?string)$/;
var PLAIN_TOKEN = /(?:page|paging|pagination|next|prev|previous|continuation|cursor|sync|delta|skip|resume|resumption|idempotency|progress|cancellation|input|output|prompt|completion|total|max|min|eos|bos|pad|stop)_?tokens?$|_tokens$/;
var MAX_NAME_LENGTH = 80;
var judged = /* @__PURE__ */ new Map();
var MAX_JUDGED = 1e4;
function snakeCase(name) {
  return name.replace(/([a-z\d])([A-Z])/g, "$1_$2").replace(/[-. ]/g, "_").toLowerCase();
}
function secrecyOfKey(key) {
  if (key.length > MAX_NAME_LENGTH || !NAME_HINT.test(key)) return void 0;
  let secrecy = judged.get(key);
  if (secrecy === void 0) {
    secrecy = judge2(key) ?? null;
    if (judged.size === MAX_JUDGED) judged.clear();
    judged.set(structuredClone(key), secrecy);
  }
  return secrecy ?? void 0;
}
function judge2(key) {
  const name = snakeCase(key).replace(STAGE, "");
  if (SURE_KEY.test(name)) return "sure";
  return LIKELY_KEY.test(name) && !PLAIN_TOKEN.test(name) ? "likely" : void 0;
}
var SECRET_VARIABLE = /(?:^|_)(?:secrets?|password|passwd|token|api_?keys?|credentials?)_|(?:_keys?|_pat|_pw|_dsn|_salt|secret|token|apikey|sshpass|dbpass|webhook(?:_ur[li])?|_conn(?:ection)?_?str(?:ing)?)$/;
var HARMLESS_VARIABLE = /^(?:old)?pwd$|_(?:file|path|dir|name|id|arn|region|type|mode|header|prefix|env|host|issuer|audience|scopes?|algorithm|provider|backend|store|source|limit|budget|ttl|expiry|expires_in|endpoint|model|address|symbol)$|(?<!webhook)_ur[li]$|(?:^|_)(?:cache|sort|partition|primary|project|public|routing|issue|space)_keys?$/;
function isSecretVariable(variable) {
  const name = snakeCase(variable).replace(STAGE, "");
  return (secrecyOfKey(name) !== void 0 || SECRET_VARIABLE.test(name)) && !HARMLESS_VARIABLE.test(name);
}

// src/privacy/shapes.ts
init_private_globals();
var import_node_buffer = require("node:buffer");

// src/privacy/search.ts
init_private_globals();
var SHORTEST_SOUGHT = 5;
var MIN_FRAGMENT_LENGTH = 4;
var FEW_SECRETS = 40;
var ELLIPSIS = /…|\.{3}/g;
function matchesOf(shape, source) {
  const spans = [];
  if (source.search(shape) === -1) return spans;
  for (const { index, 0: match } of source.matchAll(shape)) if (match) spans.push([index, index + match.length]);
  return spans;
}
function searchFor(secrets) {
  return secrets.length <= FEW_SECRETS ? searchEach(secrets) : searchAll(secrets);
}
function searchEach(secrets) {
  return (source) => {
    const spans = [];
    for (const secret of secrets) {
      for (let at2 = source.indexOf(secret); at2 !== -1; at2 = source.indexOf(secret, at2 + 1)) {
        spans.push([at2, at2 + secret.length]);
      }
    }
    return spans;
  };
}
function searchAll(secrets) {
  const all = new Set(secrets);
  const lengths = /* @__PURE__ */ new Map();
  const mayOpen = new Uint8Array(65536);
  for (const secret of secrets) {
    let opening = 0;
    for (let at2 = 0; at2 < SHORTEST_SOUGHT; at2++) opening = roll(opening, secret.charCodeAt(at2));
    memo(lengths, opening, () => /* @__PURE__ */ new Set()).add(secret.length);
    mayOpen[slotOf(opening)] = 1;
  }
  return (source) => {
    const spans = [];
    for (let at2 = 0, opening = 0; at2 < source.length; at2++) {
      opening = roll(opening, source.charCodeAt(at2));
      const start = at2 + 1 - SHORTEST_SOUGHT;
      if (mayOpen[slotOf(opening)] === 0 || start < 0) continue;
      for (const length of lengths.get(opening) ?? []) {
        const end = start + length;
        if (end <= source.length && all.has(source.slice(start, end))) spans.push([start, end]);
      }
    }
    return spans;
  };
}
function roll(hash, code) {
  return (hash << 6 | code & 63) & 1073741823;
}
function slotOf(hash) {
  return Math.imul(hash, 2654435761) >>> 16;
}
function fragmentsOf(secrets, source) {
  const spans = [];
  let pieceStart = 0;
  for (const [start, end] of [...source.matchAll(ELLIPSIS)].map(({ index, 0: mark }) => [index, index + mark.length]).concat([[source.length, -1]])) {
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
function overlap(left, right) {
  const opening = right.slice(0, MIN_FRAGMENT_LENGTH);
  for (let at2 = left.indexOf(opening, left.length - right.length); at2 !== -1; at2 = left.indexOf(opening, at2 + 1)) {
    if (right.startsWith(left.slice(at2))) return left.length - at2;
  }
  return 0;
}

// src/privacy/shapes.ts
var START = String.raw`(?:(?<![\w-])|(?<=\\[nrt]))`;
var TOKEN_SHAPES = [
  String.raw`sk-(?=[\w-]{0,200}[\dA-Z])[\w-]{20,}`,
  String.raw`[sr]k_(?:live|test)_\w{16,}`,
  String.raw`(?:gh[pousr]|github_pat|npm|hf|gsk|lsv2_pt|lsv2_sk)_(?=[A-Za-z\d]{20})\w+`,
  String.raw`(?:glpat|xox[abeprs]|xapp)-(?=[\w-]{0,200}[\dA-Z])[\w-]{16,}`,
  String.raw`(?:AKIA|ASIA)[A-Z\d]{16}\b`,
  String.raw`AIza[\w-]{35}`,
  String.raw`ya29\.[\w-]{20,}`,
  String.raw`eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*`
];
var BEARER = /(?<=\b[Bb]earer )(?=[\w.~+/-]{0,200}\d|[\w.~+/-]{24})[\w.~+/-]{8,}=*/g;
var BASIC = /(?<=\b[Bb]asic )[A-Za-z\d+/]{8,}=*/g;
var URL_PASSWORD = /(?<=:\/\/[^\s:/@"]{0,100}:)[^\s/@"]{1,200}(?=@)/g;
var SHAPES = [
  new RegExp(`${START}(?:${TOKEN_SHAPES.join("|")})`, "g"),
  // A key that was cut short has no last line, and is still secret.
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----[\s\S]*?(?:-----END [A-Z ]{0,50}-----|(?=")|$)/g,
  BEARER,
  URL_PASSWORD
];
var SHAPE_HINT = /sk-|k_[lt]|gh[pousr]_|_pat_|npm_|hf_|gsk_|lsv2_|glpat-|xox|xapp-|A[KS]IA|AIza|ya29|eyJ|-----B|earer |asic |:\/\//;
function shapeSpans(text2) {
  return SHAPE_HINT.test(text2) ? [...SHAPES.flatMap((shape) => matchesOf(shape, text2)), ...basicSpans(text2)] : [];
}
function credentialsIn(text2) {
  const spans = [
    ...text2.includes("earer ") ? matchesOf(BEARER, text2) : [],
    ...text2.includes("@") && text2.includes("://") ? matchesOf(URL_PASSWORD, text2) : [],
    ...basicSpans(text2)
  ];
  return spans.map((span) => text2.slice(...span));
}
function basicSpans(text2) {
  if (!text2.includes("asic ")) return [];
  return matchesOf(BASIC, text2).filter(
    (span) => /^[!-9;-~]*:[^\p{Cc}\ufffd]*$/u.test(import_node_buffer.Buffer.from(text2.slice(...span), "base64").toString())
  );
}

// src/privacy/keyed.ts
var NO_VALUE = /^(?:|true|false|null|none|nil|undefined|yes|no|n\/a|str|string|text|number|required|optional|missing|invalid|incorrect|wrong|valid|expired|changed|unchanged|updated|reset|set|unset|hidden|enabled|disabled|redacted|[*•.…]+|\[redacted(?:-\d+)?\]|<[\w -]+>|\$?\{+[\w. ]+\}+|(?:is|must|should|cannot|can't|too|does not) .*)$/i;
var SCHEME = /^(?:bearer|basic|token|bot|api-?key|key|digest|oauth|negotiate|ssws) +(?=\S)/i;
var PLAIN_DATA = /^(?:\d{4}-\d\d-\d\d|https?:\/\/[^?@]*$|[~.]{0,2}\/[\w.-]+\/|[\w.+-]+@[\w-]+\.[a-z.]+$|[\d.]+$)/;
var COOKIES = /^[\w.-]+=[^\s;]*(?:;|$)/;
var HOLDS = /^(?:pin|code|new|old|current)$/i;
var DESCRIBES = /^\$(?:any|ref)$|(?:id|name|user|login|email|type|kind|title|description|format|pattern|enum|required|scopes?|region|host|domain|path|status|version|symbol|address)$/i;
var HEADER_OR_FLAG = /-|^(?:authorization|cookie)$/i;
function secretStart(value, secrecy) {
  const start = SCHEME.exec(value)?.[0].length ?? 0;
  const secret = value.slice(start);
  if (NO_VALUE.test(secret)) return void 0;
  const isSecret = secrecy === "sure" || start > 0 && /^\S{6,}$/.test(secret) || looksRandom(secret);
  return isSecret || COOKIES.test(secret) ? start : void 0;
}
function looksRandom(value) {
  if (value.length < 6 || /[^!-~]/.test(value) || PLAIN_DATA.test(value)) return false;
  return /\d/.test(value) || value.length >= 16;
}
function secrecyOfField(object2, key, outer) {
  const label = key === "value" || key === "Value" ? object2.name ?? object2.key ?? object2.Name ?? object2.Key : key;
  const own3 = typeof label === "string" ? secrecyOfKey(label) : void 0;
  if (own3 !== void 0 || outer === void 0) return own3;
  if (DESCRIBES.test(key)) return void 0;
  return key.startsWith("$") ? /^\$(?:oneOf|contains|literal|not|added|unordered)$/.test(key) ? outer : "likely" : HOLDS.test(key) ? "sure" : "likely";
}
function secrecyOfItem(list, index, outer) {
  const [before2, item] = [list[index - 1], list[index]];
  if (outer !== void 0 || typeof before2 !== "string" || typeof item !== "string") return outer;
  const own3 = secrecyOfKey(before2);
  if (own3 === void 0 || secrecyOfKey(item) !== void 0 || item.startsWith("-")) return void 0;
  if (before2.startsWith("--")) return own3;
  return HEADER_OR_FLAG.test(before2) || list.length === 2 && !/^[a-z_]+\d?$/i.test(item) ? "likely" : void 0;
}
var NAME_HINTS = new RegExp(
  String.raw`(?:${NAME_HINT.source})[\w-]{0,40}(?=["'\\\]>]| {0,2}[:=]| (?<=--[\w-]{1,40} ))`,
  "gi"
);
var NAME_CHARACTER = /[\w-]/;
var SIGNATURE = /^(?:key|sig|(?:[\w-]+-)?signature)$/i;
var LINK = /(?:\\{0,7}["'](?:, ?\\{0,7}["']value\\{0,7}["'])?\]?|\])?(?<sign> {0,2}(?:=>|:|=(?!=)) {0,2}|(?<=["']), ?|>| )(?:b(?=["']))?(?<quote>\\{0,7}["'])?/y;
var BARE_VALUE = /(?:(?:bearer|basic|token|bot|api-?key) )?[^\s"'`&,;\\<>(){}[\]…]{1,4096}/iy;
var COOKIE_LINE = /[^\r\n"'\\]{1,4096}/y;
var CODE = /^(?:[$%]|[A-Za-z_]+(?:[?!]?\.[A-Za-z_]\w*)+!?$|[A-Z][a-z]+\d{1,2}[A-Z][a-z]+$)/;
var MAX_VALUE_LENGTH = 8192;
function keyedSpans(text2) {
  const spans = [];
  NAME_HINTS.lastIndex = 0;
  for (let hint = NAME_HINTS.exec(text2); hint; hint = NAME_HINTS.exec(text2)) {
    const span = valueAfter(text2, hint.index, NAME_HINTS.lastIndex);
    if (span === void 0) continue;
    spans.push(span);
    NAME_HINTS.lastIndex = span[1];
  }
  return spans;
}
function valueAfter(text2, hintStart, nameEnd) {
  let nameStart = hintStart;
  while (hintStart - nameStart < 40 && NAME_CHARACTER.test(text2[nameStart - 1] ?? "")) nameStart--;
  if (text2[nameStart - 1] === "\\" && nameStart < hintStart) nameStart++;
  const name = text2.slice(nameStart, nameEnd);
  const ofName = secrecyOfKey(name);
  if (ofName === void 0 && !SIGNATURE.test(name)) return void 0;
  LINK.lastIndex = nameEnd;
  const { sign, quote: quote2 } = LINK.exec(text2)?.groups ?? {};
  if (sign === void 0) return void 0;
  const start = LINK.lastIndex;
  const lead = text2.slice(Math.max(0, nameStart - 4), nameStart);
  if (sign === " " && !name.startsWith("--") || sign === ">" && !lead.endsWith("<")) return void 0;
  const inQuery = sign === "=" && /[?&]$/.test(lead);
  const signs = inQuery && SIGNATURE.test(name);
  let secrecy = signs ? "likely" : ofName;
  if (secrecy === void 0) return void 0;
  if (inQuery && name === "token") secrecy = "sure";
  if (sign.startsWith(",")) {
    if (!quote2 || !(HEADER_OR_FLAG.test(name) || /\(b?["']$/.test(lead))) return void 0;
    secrecy = "likely";
  }
  const end = quote2 ? closingOf(text2, start, quote2) : bareEnd(text2, start, /cookie$/i.test(name) && sign.includes(":"));
  const value = text2.slice(start, end);
  if (signs && value.length < 16 || !SCHEME.test(value) && namesAKey(value)) return void 0;
  if (!quote2) {
    if (CODE.test(value) || /[([]/.test(text2[end] ?? "")) return void 0;
    const endsLine = /^(?:$|[\r\n]|\\[rn])/.test(text2.slice(end, end + 2)) && value.length >= 8 && sign.includes(":");
    if (!["=", ">", " "].includes(sign) && !endsLine && !/^\d{6,}$/.test(value)) secrecy = "likely";
  }
  const offset = secretStart(value, secrecy);
  return offset === void 0 ? void 0 : [start + offset, end];
}
function namesAKey(value) {
  return /^[A-Za-z_]+$/.test(value) && secrecyOfKey(value) !== void 0;
}
function bareEnd(text2, start, wholeLine) {
  const shape = wholeLine ? COOKIE_LINE : BARE_VALUE;
  shape.lastIndex = start;
  return shape.test(text2) ? shape.lastIndex - Number(text2[shape.lastIndex - 1] === ".") : start;
}
function closingOf(text2, start, quote2) {
  const escapes = quote2.length - 1;
  const limit = Math.min(text2.length, start + MAX_VALUE_LENGTH);
  let backslashes = 0;
  for (let at2 = start; at2 < limit; at2++) {
    const character = text2[at2];
    if (character === "\n" || character === "\u2026") return at2;
    if (character === quote2[escapes] && backslashes % (2 * escapes + 2) === escapes) return at2 - escapes;
    backslashes = character === "\\" ? backslashes + 1 : 0;
  }
  return limit;
}
var NESTED = /(?:password|secret|token|key|auth|cookie|credential)s?\\*": ?[[{]|\[\s*\[\s*"/i;
var harmless = new ShortTexts();
function collectSecrets(value, found, secrecy) {
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) collectSecrets(item, found, secrecyOfItem(value, index, secrecy));
  } else if (isObject(value)) {
    for (const key of Object.keys(value)) collectSecrets(value[key], found, secrecyOfField(value, key, secrecy));
  } else if (typeof value === "string") {
    const start = secrecy && secretStart(value, secrecy);
    if (start !== void 0) addSecret(value.slice(start), found);
    if (harmless.has(value)) return;
    const written = [...keyedSpans(value).map((span) => value.slice(...span)), ...credentialsIn(value)];
    for (const secret of written) addWritten(secret, found);
    if (/^\s*[[{]/.test(value) && NESTED.test(value)) collectSecrets(tryParseJson(value), found);
    else if (written.length === 0) harmless.add(value);
  } else if (secrecy === "sure" && (typeof value === "number" || typeof value === "bigint")) found.add(String(value));
}
function addWritten(written, found) {
  addSecret(written, found);
  if (/[%+]/.test(written)) found.add((0, import_node_querystring.unescape)(written)).add((0, import_node_querystring.unescape)(written.replaceAll("+", " ")));
  let plain = written;
  for (let level = 0; level < 3 && typeof plain === "string" && plain.includes("\\"); level++) {
    plain = tryParseJson(`"${plain.replaceAll("\\'", "'")}"`);
    if (typeof plain === "string") found.add(plain);
  }
}
function addSecret(secret, found) {
  found.add(secret);
  for (const cookie of COOKIES.test(secret) ? secret.split(";") : []) {
    const value = cookie.slice(cookie.indexOf("=") + 1);
    if (value.length >= 12 && /\d/.test(value) && looksRandom(value)) found.add(value);
  }
  if (!/^[A-Za-z\d+/]{8,}={0,2}$/.test(secret)) return;
  const [, user, password] = /^([!-9;-~]*):([ -~]*)$/.exec(import_node_buffer2.Buffer.from(secret, "base64").toString()) ?? [];
  if (user !== void 0) found.add(password || user);
}

// src/privacy/redact.ts
init_private_globals();

// src/privacy/known.ts
init_private_globals();
var import_node_buffer3 = require("node:buffer");
var MIN_SECRET_LENGTH = 8;
var PLACEHOLDER = /^(?:password|postgres|postgresql|rabbitmq|mongodb|changeme|secret|example|default|testing|placeholder|disabled|required|optional|undefined|anonymous|localhost|development|production)$/i;
var SHORT_SECRET = /^(?=.*[A-Za-z])(?=.*[^A-Za-z])\S{5,7}$|^\w{6,7}$/;
var FILE_PATH = /^(?:[~.]{0,2}\/|[A-Z]:\\)?[\w./\\-]*\.(?:json|pem|key|p12|ya?ml|txt)$/;
var WORD_CHARACTER = /\w/;
function know(values) {
  const secrets = [...new Set(values)].map((value) => value.trim()).filter((value) => !PLACEHOLDER.test(value));
  const long = [...new Set(secrets.filter(({ length }) => length >= MIN_SECRET_LENGTH).flatMap(spellings))];
  const short = new Set(secrets.filter(({ length }) => length > 0 && length < MIN_SECRET_LENGTH));
  const findLong = searchFor(long);
  const findShort = searchFor([...short].filter((secret) => SHORT_SECRET.test(secret)));
  return {
    whole(source) {
      if (source.length < SHORTEST_SOUGHT) return [];
      if (short.size === 0) return findLong(source);
      const isWord = (at2) => WORD_CHARACTER.test(source[at2] ?? "");
      const standsAlone = (start, end) => !isWord(end) && (!isWord(start - 1) || source[start - 2] === "\\");
      return [...findLong(source), ...findShort(source).filter((span) => standsAlone(...span))];
    },
    quoted: (source) => [
      ...fragmentsOf(long, source),
      ...matchesOf(/(?<=")[^"]{1,7}(?=")/g, source).filter((span) => short.has(source.slice(...span)))
    ]
  };
}
function secretsInVariables(variables) {
  const found = /* @__PURE__ */ new Set();
  for (const [name, value = ""] of Object.entries(variables)) {
    collectSecrets(value, found);
    if (!isSecretVariable(name) || FILE_PATH.test(value)) continue;
    found.add(value);
    const lastPart = /\/([\w-]{16,})\/?$/.exec(value)?.[1];
    if (lastPart && /webhook/i.test(name) && /\d/.test(lastPart)) found.add(lastPart);
  }
  return [...found].filter(
    (secret) => secret.length >= MIN_SECRET_LENGTH || SHORT_SECRET.test(secret) && /\d\D|\D\d/.test(secret)
  );
}
function spellings(secret) {
  const bytes = import_node_buffer3.Buffer.from(secret);
  const encoded = bytes.length < MIN_SECRET_LENGTH ? [] : [0, 1, 2].flatMap((offset) => inBase64(bytes, offset));
  if (/^[\w.-]*$/.test(secret)) return [secret, ...encoded];
  const escaped = (text2) => JSON.stringify(text2).slice(1, -1);
  const hex = (character, digits) => character.charCodeAt(0).toString(16).padStart(digits, "0");
  const inJson = escaped(secret);
  const inUrl = encodeURIComponent(bytes.toString());
  const inAsciiJson = inJson.replace(/[^ -~]/g, (character) => `\\u${hex(character, 4)}`);
  const inStrictUrl = inUrl.replace(/[!'()*]/g, (character) => `%${hex(character, 2).toUpperCase()}`);
  const lines = secret.includes("\n") ? secret.match(/[\w+/=]{20,}/g) ?? [] : [];
  return [
    ...[secret, inJson, inJson.replaceAll("/", "\\/"), escaped(inJson), inAsciiJson, inJson.replaceAll("'", "\\'")],
    ...[inUrl, encodeURI(bytes.toString()), inStrictUrl, inStrictUrl.replaceAll("%2F", "/")],
    ...[inStrictUrl.replaceAll("%20", "+"), new URLSearchParams({ "": secret }).toString().slice(1)],
    ...lines,
    ...encoded
  ];
}
function inBase64(bytes, offset) {
  const text2 = import_node_buffer3.Buffer.concat([import_node_buffer3.Buffer.alloc(offset), bytes]).toString("base64");
  const own3 = text2.slice(Math.ceil(offset * 4 / 3), Math.floor((offset + bytes.length) * 4 / 3));
  return [own3, own3.replaceAll("+", "-").replaceAll("/", "_"), ...offset === 0 ? [text2] : []];
}

// src/privacy/redact.ts
var REDACTED = "[redacted]";
var SMALLEST_SECRET_NUMBER = 1e7;
var LONGEST_EXCERPT = 2 * LIMITS.logCharacters;
function createRedactor(options = {}) {
  const { env = {}, values = [], patterns = [], byKey = true, markOf = () => REDACTED } = options;
  const given = know([...values.filter(({ length }) => length >= MIN_SECRET_LENGTH), ...secretsInVariables(env)]);
  const ownShapes = patterns.map((shape) => new RegExp(shape, `${shape.flags.replace(/[gy]/g, "")}g`));
  const harmless2 = new ShortTexts();
  function redactorOf(learnt, markKeyed) {
    function redact(source, secrecy, cut = [], hidden) {
      const dependsOnTextAlone = secrecy === void 0 && learnt.length + cut.length === 0;
      if (dependsOnTextAlone && harmless2.has(source)) return source;
      let known = given.whole(source).concat(shapeSpans(source));
      for (const shape of ownShapes) {
        searchInTime("redact", shape, source, () => {
          known = known.concat(matchesOf(shape, source));
        });
      }
      for (const { quoted: quoted2 } of cut) known = known.concat(quoted2(source));
      let keyed = byKey ? keyedSpans(source) : [];
      for (const { whole } of learnt) keyed = keyed.concat(whole(source));
      const start = byKey && secrecy ? secretStart(source, secrecy) : void 0;
      if (start !== void 0) keyed.push([start, source.length]);
      if (known.length + keyed.length === 0) {
        if (dependsOnTextAlone) harmless2.add(source);
        return source;
      }
      if (hidden) for (const span of known.concat(keyed)) hidden.add(source.slice(...span));
      const knownEnds = new Map(markKeyed && merged(known));
      const knownStarts = [...knownEnds.keys()];
      let passed = 0;
      return blotOut(source, known.concat(keyed), (from, to) => {
        const stretch = source.slice(from, to);
        const before2 = passed;
        while ((knownStarts[passed] ?? to) < to) passed++;
        return markKeyed && knownEnds.get(from) !== to ? markKeyed(stretch, markOf, passed > before2) : markOf(stretch);
      });
    }
    function stored2(value, secrecy, hidden) {
      if (typeof value === "string") {
        return redact(value, secrecy, value.length < LONGEST_EXCERPT && value.includes("\u2026") ? [given] : [], hidden);
      }
      if (secrecy !== "sure" && value < SMALLEST_SECRET_NUMBER) return value;
      const redacted = redact(String(value), secrecy, [], hidden);
      return redacted === String(value) ? value : redacted;
    }
    return {
      text: (source) => redact(source),
      json: (value) => mapLeaves(value, (leaf, secrecy) => typeof leaf === "string" ? redact(leaf, secrecy) : leaf),
      stored: (value, hidden) => typeof value === "string" ? stored2(value, void 0, hidden) : mapLeaves(value, (leaf, secrecy) => stored2(leaf, secrecy, hidden)),
      excerpts: (source) => redact(source, void 0, [given, ...learnt]),
      knowing(secrets, mark = markKeyed) {
        const list = [...secrets];
        return redactorOf(list.length === 0 ? learnt : [...learnt, know(list)], mark);
      }
    };
  }
  return redactorOf([]);
}
function mapLeaves(value, map2, secrecy, keys = /* @__PURE__ */ new Map()) {
  if (Array.isArray(value)) {
    const items = value.map((item, index) => mapLeaves(item, map2, secrecyOfItem(value, index, secrecy), keys));
    return items.every((item, index) => item === value[index]) ? value : items;
  }
  if (isObject(value)) {
    return mapFields(value, (key, item) => [
      key.startsWith("$") && isMatcher(value) ? key : memo(keys, key, () => map2(key)),
      mapLeaves(item, map2, secrecyOfField(value, key, secrecy), keys)
    ]);
  }
  return value === null || value === void 0 || typeof value === "boolean" ? value : map2(value, secrecy);
}
function merged(spans) {
  const result2 = [];
  for (const [start, end] of spans.toSorted((one, other) => one[0] - other[0])) {
    const last = result2.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else result2.push([start, end]);
  }
  return result2;
}
function blotOut(source, spans, markAt) {
  let result2 = "";
  let copied = 0;
  for (const [start, end] of merged(spans)) {
    result2 += source.slice(copied, start) + markAt(start, end);
    copied = end;
  }
  return result2 + source.slice(copied);
}

// src/privacy/privacy.ts
var rewriteFixture = rewriterOf(fixtureOf(storedExpect));
var rewriteTrajectory = rewriterOf(
  object({ steps: array(step), output: json.optional(), usage: usage.optional() })
);
function createPrivacy(given) {
  const secrets = { ...given };
  let redactor = createRedactor(secrets);
  const excerpts = (source) => redactor.excerpts(source);
  const shownByTrials = /* @__PURE__ */ new Map();
  const ownSecrets = /* @__PURE__ */ new WeakMap();
  const secretsIn = (fixture) => {
    const own3 = memo(ownSecrets, fixture, () => {
      const found = /* @__PURE__ */ new Set();
      rewriteFixture(fixture, collectingInto(found));
      return found;
    });
    return /* @__PURE__ */ new Set([...shownByTrials.get(fixture.id) ?? [], ...own3]);
  };
  return {
    secrets,
    learn(values) {
      secrets.values = [.../* @__PURE__ */ new Set([...secrets.values, ...values])];
      redactor = createRedactor(secrets);
    },
    text: (source) => redactor.text(source),
    excerpts,
    prose: (message2) => message2.map((part) => typeof part === "string" ? excerpts(part) : { code: excerpts(part.code) }),
    error(error3) {
      const usable = error3 instanceof RegexLimitError ? createRedactor({ ...secrets, patterns: [] }) : redactor;
      if (error3 instanceof UserError) error3.message = usable.excerpts(error3.message);
      return error3;
    },
    rule: (rule) => rewriteRule(rule, hidingWith(redactor)),
    fixture: (fixture) => rewriteFixture(fixture, hidingWith(redactor.knowing(secretsIn(fixture)))),
    trial(trial2, fixture, part = trial2) {
      const found = secretsIn(fixture);
      rewriteTrial({ ...trial2, failures: [] }, collectingInto(found));
      const own3 = redactor.knowing(found);
      const hidden = /* @__PURE__ */ new Set();
      let hasWords = false;
      const safe = rewriteTrial(part, (value, content) => {
        const areWords = content === "words" || content === "subject";
        hasWords ||= areWords;
        return areWords || content === "line" ? value : own3.stored(value, hidden);
      });
      if (!hasWords && found.size === 0) return safe;
      const inFixture = /* @__PURE__ */ new Set();
      rewriteFixture(fixture, hidingWith(own3, inFixture));
      for (const secret of found.size > 0 ? inFixture : []) {
        memo(shownByTrials, fixture.id, () => /* @__PURE__ */ new Set()).add(secret);
      }
      if (!hasWords) return safe;
      if (trial2.log) own3.stored(trial2.log, hidden);
      const inWords = own3.knowing([...hidden, ...inFixture].filter((secret) => !found.has(secret)));
      return rewriteTrial(safe, (value, content) => {
        if (content === "subject") return redactedSubject(value, inWords.excerpts(value));
        return content === "words" ? inWords.excerpts(value) : value;
      });
    }
  };
}
function collectingInto(found) {
  return (value) => {
    collectSecrets(value, found);
    return value;
  };
}
function hidingWith(redactor, hidden) {
  return (value, content) => content === "line" ? value : redactor.stored(value, hidden);
}

// src/report/path.ts
init_private_globals();

// src/report/safe-text.ts
init_private_globals();
var UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
var SHORT_ESCAPES = { "\n": "\\n", "\r": "\\r", "	": "\\t" };
function printable(text2) {
  return text2.replace(
    UNPRINTABLE,
    (char) => SHORT_ESCAPES[char] ?? `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}

// src/report/path.ts
var MAX_LINES = 40;
var WHOLE_PATH = 12;
var MAX_ARGS = 140;
function nameOf2(call2) {
  return call2.kind === "model" ? `model ${call2.name}`.trimEnd() : call2.name;
}
function argsOf(call2) {
  if (call2.kind === "model") return "";
  if (call2.rawArgs !== void 0) return `(malformed arguments) ${call2.rawArgs}`;
  return call2.args === void 0 ? "" : stringifyJson(call2.args);
}
function endingOf(call2, maxError) {
  const outcome2 = outcomeOf(call2);
  if (outcome2 === "ok") return "";
  if (outcome2 === "pending") return "\u2192 pending: awaits approval";
  return `\u2192 ${outcome2}: ${clip(call2.error ?? (outcome2 === "unknown" ? "no result" : ""), maxError)}`;
}
function originsIn(calls2) {
  const byId = new Map(calls2.map((call2) => [call2.id, call2]));
  const firstAgent = calls2.find(({ agent, parent }) => agent !== void 0 && parent === void 0)?.agent;
  return (call2) => {
    const parent = call2.parent === void 0 ? void 0 : byId.get(call2.parent);
    const notes = [
      call2.kind === "tool" && call2.inner && "inner",
      call2.agent !== void 0 && call2.agent !== firstAgent && `by ${clip(call2.agent, 60)}`,
      parent && `within ${clip(nameOf2(parent), 60)}`
    ].filter(Boolean);
    return notes.length > 0 ? `(${notes.join(", ")})` : "";
  };
}
function pathTaken(trial2) {
  const stops = stopsOf(trial2).map(markAs(" "));
  if (stops.length === 0) return [{ mark: " ", text: "(no calls)" }];
  const half = MAX_LINES / 2;
  return linesOf(stops, (index) => index < half || index >= stops.length - half, "step");
}
function pathText(line2) {
  return `${line2.mark} ${line2.text}`;
}
function markAs(mark) {
  return (stop) => ({ ...stop, mark });
}
function stopsOf(trial2, namesTurns = trial2.turns.length > 1) {
  const within2 = (pass2, stops) => stops.map((stop) => ({ ...stop, key: pass2 + stop.key }));
  return trial2.turns.flatMap((turn3, index) => [
    ...namesTurns ? [heading(`\u2500\u2500 turn ${index + 1}`)] : [],
    ...within2(`${index} first`, callStops(turn3.steps)),
    ...turn3.repeat ? within2(`${index} repeat`, repeatStops(turn3.repeat, trial2, index)) : []
  ]);
}
function heading(name) {
  return { key: name, name, args: "", outcome: "" };
}
function repeatStops(repeat, { failures }, turn3) {
  const [title, calls2] = [heading("\u2500\u2500 the same input again"), callStops(repeat.steps)];
  const failed = failures.filter((failure3) => failure3.check === "idempotent" && (failure3.turn ?? turn3) === turn3);
  if (failed.length === 0) return [title, ...calls2];
  const writes2 = calls2.filter(({ name }) => failed.some(({ subject }) => subject === name));
  for (const stop of [title, ...calls2.length <= WHOLE_PATH ? calls2 : writes2.slice(0, WHOLE_PATH)]) stop.pinned = true;
  return [title, ...calls2];
}
function callStops(steps) {
  const calls2 = steps.filter(isCall);
  const originOf = originsIn(calls2);
  return groupOverlapping(calls2).flatMap((group) => {
    const stops = group.map((call2) => stopOf(call2, originOf(call2)));
    const lastStart = group.at(-1)?.start ?? 0;
    const together = group.every((call2) => call2.end >= lastStart);
    return together ? stops.sort((a, b) => compareText(a.key, b.key)) : stops;
  });
}
function stopOf(call2, origin) {
  const outcome2 = call2.kind === "tool" && call2.noResults ? "ok" : outcomeOf(call2);
  const args = call2.kind === "tool" ? call2.args ?? call2.rawArgs ?? null : null;
  return {
    key: canonicalJson([call2.kind, call2.name, args, outcome2]),
    call: call2,
    name: nameOf2(call2),
    args: argsOf(call2),
    origin,
    outcome: endingOf(call2, 100)
  };
}
function linesOf(stops, isShown, hiddenNoun) {
  const changed = stops.filter((stop) => stop.mark !== " ");
  const lines = [];
  let hidden = 0;
  stops.forEach((stop, index) => {
    if (stop.pinned || isShown(index)) {
      hidden = 0;
      const parts = [clip(stop.name, 100), shortArgs(stop, changed), stop.origin, stop.outcome];
      lines.push({ mark: stop.mark, text: printable(parts.filter(Boolean).join(" ")) });
    } else {
      if (hidden++ > 0) lines.pop();
      lines.push({ mark: " ", text: `\u2026 ${plural(hidden, hiddenNoun)}` });
    }
  });
  return lines;
}
function shortArgs({ mark, name, args }, changed) {
  if (args.length <= MAX_ARGS || mark === " ") return clip(args, MAX_ARGS);
  const other = changed.find((stop) => stop.mark !== mark && stop.name === name)?.args ?? "";
  return argsBeside(args, other);
}
function argsBeside(args, other) {
  if (args.length <= MAX_ARGS) return args;
  let common = 0;
  while (common < args.length && args[common] === other[common]) common++;
  if (common < MAX_ARGS - 20 || args === other) return clip(args, MAX_ARGS);
  return clip(args, 40) + clip(args.slice(common - 30).replace(/^[\udc00-\udfff]/, ""), MAX_ARGS - 40);
}

// src/report/wording.ts
init_private_globals();

// src/model/comparison.ts
init_private_globals();

// src/report/edits.ts
init_private_globals();

// src/report/traces.ts
init_private_globals();

// src/report/wording.ts
function sentence(message2) {
  const parts = message2.map(
    (part, index) => index === 0 && typeof part === "string" ? part.replace(/^[a-z](?=[a-z]*(?:[ ,:]|$))/, (a) => a.toUpperCase()) : part
  );
  const last = parts.at(-1);
  const isEnded = typeof last === "string" ? /[.!?…]\s*$/.test(last) : new RegExp(" \\p{L}+\\.$", "u").test(last?.code ?? "");
  return isEnded ? parts : [...parts, "."];
}

// src/library/expectation.ts
init_private_globals();

// src/suite/parse-expect.ts
init_private_globals();

// src/suite/expect.ts
init_private_globals();

// src/suite/hashed-file.ts
init_private_globals();
var import_node_crypto = require("node:crypto");
var import_node_path = require("node:path");

// src/util/files.ts
init_private_globals();
var import_node_fs = require("node:fs");
var import_node_util = require("node:util");

// src/util/file-kinds.ts
init_private_globals();
var KINDS = {
  "stored run": formatOf("run"),
  recording: formatOf("recording"),
  "Markdown report": /^(?:<!-- trajectory-eval.*\s+)?### (?:✅|⚠️|❌) /,
  "JUnit report": /^<\?xml[^>]*>\s*<testsuites name="trajectory-eval"/,
  "HTML report": /^<!doctype html>[\s\S]* · trajectory-eval<\/title>/
};
function formatOf(name) {
  return new RegExp(`^(?:<{7}.*)?\\s*\\{[^{]*"format":\\s*"trajectory-eval/${name}"`);
}

// src/util/links.ts
init_private_globals();

// src/util/files.ts
var IS_FOLDER = "this is a folder. Give the path of a file.";
var decoder = new import_node_util.TextDecoder("utf-8", { fatal: true });
function readTextFile(path, maxBytes, label = path) {
  let descriptor;
  try {
    descriptor = (0, import_node_fs.openSync)(path, "r");
    const bytes = (0, import_node_fs.fstatSync)(descriptor).size > maxBytes ? void 0 : (0, import_node_fs.readFileSync)(descriptor);
    if (bytes === void 0 || bytes.length > maxBytes) {
      throw new UserError(`larger than the limit of ${maxBytes / MEBIBYTE} MiB. Split it or shorten it.`);
    }
    return decoder.decode(bytes);
  } catch (error3) {
    throw new UserError(`${label}: ${explainFileError(error3)}`);
  } finally {
    if (descriptor !== void 0) (0, import_node_fs.closeSync)(descriptor);
  }
}
function explainFileError(error3) {
  switch (codeOf(error3)) {
    case "ENOENT":
      return "no such file. Check the path.";
    case "EISDIR":
      return IS_FOLDER;
    case "ENOTDIR":
      return "a part of this path is a file, not a folder. Check the path.";
    case "EACCES":
    case "EPERM":
    case "EROFS":
      return "no permission. Change its rights or its folder's, or give another path.";
    case "ERR_ENCODING_INVALID_ENCODED_DATA":
      return "not UTF-8 text. Save it as UTF-8.";
    default:
      return messageOf(error3);
  }
}

// src/suite/hashed-file.ts
function hashFile(name, place2, dir) {
  try {
    const text2 = readTextFile((0, import_node_path.resolve)(dir, name), LIMITS.yamlBytes, name);
    return (0, import_node_crypto.createHash)("sha256").update(text2.replaceAll("\r\n", "\n")).digest("hex").slice(0, 16);
  } catch (error3) {
    if (!(error3 instanceof UserError)) throw error3;
    place2.report(`${place2.name} cannot be read from the fixture's folder: ${error3.message}`);
    return void 0;
  }
}

// src/suite/reference.ts
init_private_globals();
var import_node_path2 = require("node:path");

// src/trace/reference.ts
init_private_globals();

// src/trace/formats/anthropic.ts
init_private_globals();

// src/trace/turns.ts
init_private_globals();

// src/trace/builder.ts
init_private_globals();
var Waiting = class {
  groups = [];
  add(call2) {
    const last = this.groups.at(-1);
    if (last?.start === call2.start) last.calls.push(call2);
    else this.groups.push({ start: call2.start, calls: [call2], next: 0 });
  }
  take(answered) {
    for (let group = this.groups.at(-1); group; group = this.groups.at(-1)) {
      const call2 = group.calls[group.next++];
      if (call2 === void 0) this.groups.pop();
      else if (!answered.has(call2)) return call2;
    }
    return void 0;
  }
};
var TrajectoryBuilder = class {
  /** With `isWholeHistory`, a result whose call is not in the trace is never passed over. */
  constructor(options = {}) {
    this.options = options;
  }
  options;
  steps = [];
  waiting = /* @__PURE__ */ new Map();
  answered = /* @__PURE__ */ new Set();
  latest = /* @__PURE__ */ new Map();
  approvals = /* @__PURE__ */ new Map();
  asked = /* @__PURE__ */ new Set();
  recordsResults = false;
  unpaired = [];
  tick = 0;
  message(role, text2) {
    this.pairByPosition();
    this.steps.push({ kind: "message", role, text: text2 });
  }
  /** One reply of a model, and the calls that it asked for together. */
  reply({ name = "", text: text2, usage: usage2 }, calls2 = []) {
    this.pairByPosition();
    const step2 = { kind: "model", name, ...this.interval(), text: text2 || void 0, usage: usage2 };
    this.steps.push(step2);
    this.calls(calls2);
    return step2;
  }
  /** Calls that were made together. */
  calls(calls2) {
    if (calls2.length === 0) return;
    this.pairByPosition();
    const interval = this.interval();
    for (const { messageId: _messageId, answer: answer2, ...request } of calls2) {
      const { id } = request;
      const call2 = { kind: "tool", ...withoutUndefined(request), outcome: "unknown", ...interval };
      this.steps.push(call2);
      if (id) this.latest.set(id, call2);
      if (answer2) this.settle(call2, answer2);
      for (const key of ["any", `name ${call2.name}`, ...id ? [`id ${id}`] : []]) {
        memo(this.waiting, key, () => new Waiting()).add(call2);
      }
    }
  }
  /** Notes calls that the trace lacks on the call within which they were made, or else on the latest. */
  lacksCalls(unseen, within2) {
    const call2 = this.latest.get(within2 ?? "") ?? this.steps.findLast(isCall) ?? this.reply({});
    call2.unseen = unseen;
  }
  /** Whether a history has shown this very call before, as a graph does that appends a subgraph's whole state. */
  isRepeat({ messageId, id, name, args, rawArgs }) {
    if (!this.options.isWholeHistory || !messageId || !id) return false;
    const key = canonicalJson([messageId, id, name, args ?? rawArgs ?? null]);
    return this.asked.size === this.asked.add(key).size;
  }
  /** Pairs a result with its call by id, where the last counts. One that no id claims is paired after its neighbours. */
  result(result2) {
    const { approvalId, interim, name } = result2;
    const id = result2.id ?? this.approvals.get(approvalId ?? "");
    if (approvalId && id) this.approvals.set(approvalId, id);
    const known = this.latest.get(id ?? "");
    if (interim) {
      if (known) this.settle(known, result2);
      else if (result2.call) this.calls([{ ...result2.call, answer: result2 }]);
    } else if (!id || !this.answer(`id ${id}`, result2)) {
      if (known && (name ?? known.name) === known.name) this.settle(known, result2);
      else if (!approvalId) this.unpaired.push(result2);
    }
  }
  /** The output defaults to the last reply's text, and the usage to the sum over replies. */
  finish(known = {}) {
    this.pairByPosition();
    if (!this.recordsResults) {
      for (const step2 of this.steps) if (step2.kind === "tool") step2.noResults = true;
    }
    const replies2 = this.steps.filter((step2) => step2.kind === "model");
    return {
      steps: this.steps,
      output: known.output !== void 0 ? known.output : replies2.at(-1)?.text,
      usage: known.usage ?? sumUsage(replies2.map((reply2) => reply2.usage))
    };
  }
  interval() {
    return { start: this.tick++, end: this.tick++ };
  }
  pairByPosition() {
    if (this.unpaired.length === 0) return;
    const left = this.unpaired.filter((result2) => !result2.name || !this.answer(`name ${result2.name}`, result2)).filter((result2) => result2.name || !this.answer("any", result2));
    this.unpaired = [];
    if (this.options.isWholeHistory) for (const result2 of left) this.restoreCall(result2);
  }
  /** A result proves that a call was made. One that repeats an earlier result's id, or has none to tell by, is data. */
  restoreCall(result2) {
    const { id, name } = result2;
    if (this.waiting.has(id ? `id ${id}` : name ? `name ${name}` : "any")) return;
    if (!name) {
      const which = id ? `the result of the call "${clip(id, 60)}"` : "a tool's result";
      throw new UserError(`the trace holds ${which}, but not the call. Give the run's whole history.`);
    }
    this.calls([{ id, name }]);
    this.answer(`name ${name}`, result2);
  }
  answer(key, result2) {
    const call2 = this.waiting.get(key)?.take(this.answered);
    if (call2) this.settle(call2, result2);
    return call2 !== void 0;
  }
  settle(call2, { result: result2, failed, succeeded: succeeded2, timedOut, interim, doubt }) {
    this.recordsResults = true;
    if (interim) {
      if (!this.answered.has(call2)) call2.outcome = interim;
      return;
    }
    if (this.answered.has(call2)) for (const key of ["result", "error", "errorFlag", "doubt"]) delete call2[key];
    this.answered.add(call2);
    call2.outcome = timedOut ? "unknown" : failed ? "failed" : "ok";
    if (call2.outcome !== "ok") call2.error = result2 === void 0 || result2 === null ? "" : toText(result2);
    else if (result2 !== void 0) {
      call2.result = result2;
      if (doubt) call2.doubt = doubt;
      if (succeeded2 || failed === void 0) call2.errorFlag = succeeded2 ? "clear" : "none";
    }
  }
};

// src/trace/turns.ts
var ROLES = ["system", "developer", "user", "assistant", "tool"];
var MAY_HOLD_CALLS = /tool|function|call|^parts$|^actions?$/i;
function asRole(value) {
  return ROLES.find((role) => role === value);
}
function readTurns(turns, known) {
  const builder = new TrajectoryBuilder({ isWholeHistory: true });
  for (const turn3 of turns) addTurn(builder, turn3);
  return finishHistory(builder, known);
}
function finishHistory(builder, known = {}) {
  const trajectory = builder.finish(known);
  const start = trajectory.steps.findLastIndex((step2) => step2.kind === "message" && step2.role === "user");
  const hasGap = trajectory.steps.slice(start + 1).some((step2) => step2.kind === "model" && !step2.usage && step2.error === void 0);
  return hasGap ? { ...trajectory, usage: known.usage } : trajectory;
}
function addTurn(builder, turn3) {
  const { role, model, usage: usage2, id: messageId, agent, parent } = turn3;
  const parts = turn3.parts.filter(
    (part) => !("call" in part && (messageId || part.call.messageId) && builder.isRepeat({ messageId, ...part.call }))
  );
  const isRepeat = parts.length < turn3.parts.length && !parts.some((part) => "call" in part);
  if (role === "assistant" && !isRepeat) builder.reply({ name: model, text: replyText(parts), usage: usage2 });
  const together = [];
  const results = [];
  const flush = () => {
    if (together.length + results.length === 0) return;
    builder.calls(together.splice(0));
    for (const result2 of results.splice(0)) builder.result(result2);
  };
  for (const part of parts) {
    if ("call" in part)
      together.push({ ...part.call, agent: part.call.agent ?? agent, parent: part.call.parent ?? parent });
    else if ("result" in part) {
      results.push(part.result);
      if (!part.result.interim) flush();
    }
  }
  flush();
  if (role === "assistant" || role === "tool") return;
  const texts = parts.flatMap((part) => "text" in part ? part.text : []);
  if (texts.length > 0 || parts.length === 0) builder.message(role, texts.join("\n"));
}
function replyText(parts) {
  const runs = [""];
  for (const part of parts) runs.push("text" in part ? `${runs.pop()}${part.text}` : "");
  return runs.filter((run) => run !== "").join("\n");
}
function readParts(content, readBlock) {
  return (Array.isArray(content) ? content : [content]).flatMap((block) => {
    if (typeof block === "string") return [{ text: block }];
    if (Array.isArray(block)) throw new UserError("a message's content holds a list within a list");
    return isObject(block) ? readBlock(block) : [];
  });
}
function callName(value) {
  const name = asText(value);
  if (!name)
    throw new UserError(
      "a tool call has no name. Record each call with its tool's name, and join streamed pieces first."
    );
  return name;
}
function keyHidingCalls(object2, known = []) {
  return Object.keys(object2).find(
    (key) => !known.includes(key) && MAY_HOLD_CALLS.test(key) && (isObject(object2[key]) || asList(object2[key]).length > 0)
  );
}
function skipUnlessCall(block, format2) {
  const type = asText(block.type) ?? "";
  const hasArguments = ["input", "arguments", "args"].some((key) => at(block, key) !== void 0);
  const label = MAY_HOLD_CALLS.test(type) || hasArguments ? type || Object.keys(block).join() : keyHidingCalls(block);
  if (label !== void 0) throw unknownCall(label, format2);
  return [];
}
function refuseHiddenCalls(message2, format2, known) {
  const key = keyHidingCalls(message2, known);
  if (key !== void 0) throw unknownCall(key, format2);
}
function unknownCall(label, format2) {
  return new UserError(
    `the trace reads as ${format2}, but its "${clip(label, 60)}" may be a tool call in an unknown layout. Keep the trace to one format, or convert that part to a call of this format.`
  );
}

// src/trace/usage.ts
init_private_globals();
function usageOf(usage2) {
  const inputs = ["inputTokens", "cacheCreationInputTokens", "cacheReadInputTokens"].map((key) => field(usage2, key));
  return readUsage(
    field(usage2, "promptTokens") ?? addCounts(...inputs),
    field(usage2, "completionTokens") ?? field(usage2, "outputTokens"),
    field(usage2, "totalTokens")
  );
}

// src/trace/formats/anthropic.ts
var NAME = "Anthropic messages";
var CALL = /(^|_)tool_use$/;
var RESULT = /(^|_)tool_result$/;
var TOOL_LISTS = /* @__PURE__ */ new Set(["mcp_tool_listing", "tool_addition", "tool_removal"]);
var OTHER_OWN_BLOCKS = /* @__PURE__ */ new Set(["redacted_thinking", "document", "search_result", "container_upload", "compaction"]);
var anthropic = {
  name: NAME,
  read(trace) {
    const items = messagesOf(trace);
    if (!items?.every((item) => asRole(item.role) && (item.type ?? "message") === "message")) return void 0;
    if (!items.some(isDistinctive)) return void 0;
    const system = readParts(at(trace, "system"), anthropicBlock);
    const turns = items.map((item) => turnOf(item, trace));
    return readTurns(system.length > 0 ? [{ role: "system", parts: system }, ...turns] : turns, {
      usage: usageOf(at(trace, "usage"))
    });
  }
};
function isDistinctive(message2) {
  if ("stop_reason" in message2 && !("tool_calls" in message2)) return true;
  return asList(message2.content).some((block) => {
    const type = asText(at(block, "type")) ?? "";
    const isOwn2 = CALL.test(type) || RESULT.test(type) || TOOL_LISTS.has(type) || OTHER_OWN_BLOCKS.has(type);
    return type !== "" && (isOwn2 || Boolean(at(block, "source") ?? at(block, "citations")));
  });
}
function turnOf(message2, trace) {
  refuseHiddenCalls(message2, NAME);
  const role = asRole(message2.role) ?? "user";
  const parts = readParts(message2.content, anthropicBlock).map(trustFlag);
  if (role === "tool" && parts.some((part) => "text" in part)) throw unknownCall("role: tool", NAME);
  return {
    role,
    parts,
    model: asText(message2.model ?? at(trace, "model")),
    usage: usageOf(message2.usage),
    id: asText(message2.id)
  };
}
function trustFlag(part) {
  return "result" in part ? { result: { ...part.result, succeeded: !part.result.failed } } : part;
}
function anthropicBlock(block) {
  const type = asText(block.type) ?? "";
  if (type === "text") return [{ text: asText(block.text) ?? "" }];
  if (CALL.test(type)) {
    const namespace = asText(block.server_name ?? block.toolset_name);
    const origin = { id: asText(block.id), namespace, parent: asText(at(block.caller, "tool_id")) };
    return [{ call: { ...origin, name: callName(block.name), ...readArguments(block.input) } }];
  }
  if (TOOL_LISTS.has(type)) return [];
  if (!RESULT.test(type)) return skipUnlessCall(block, NAME);
  const serverFailed = type !== "tool_result" && asText(at(block.content, "type"))?.endsWith("_error") === true;
  const failed = block.is_error === true || serverFailed;
  const timedOut = serverFailed && at(block.content, "error_code") === "execution_time_exceeded";
  const marks2 = { failed, timedOut, succeeded: block.is_error === false };
  return [{ result: { id: asText(block.tool_use_id), result: resultValue(block.content ?? ""), ...marks2 } }];
}

// src/trace/formats/langchain.ts
init_private_globals();

// src/trace/formats/gemini-grounding.ts
init_private_globals();
function groundingParts(holder, listed2, earlier = []) {
  const uses = [...groundingUses(field(holder, "groundingMetadata")), ...urlUses(field(holder, "urlContextMetadata"))];
  return uses.flatMap(({ name, args, error: error3 }) => {
    const callsIn2 = (parts) => parts.flatMap((part) => "call" in part && part.call.name.startsWith(name) ? part.call : []);
    const isSame2 = (call2) => Boolean(call2.id) || args === void 0 || canonicalJson(call2.args ?? null) === canonicalJson(args);
    if (callsIn2(listed2).length > 0 || callsIn2(earlier).some(isSame2)) return [];
    return [{ call: { name, args } }, { result: { name, result: error3, failed: error3 !== void 0 } }];
  });
}
function groundingUses(metadata) {
  const chunks = asList(field(metadata, "groundingChunks"));
  const use = (name, sources, queryKeys) => {
    const queries = queryKeys.flatMap((key) => asList(field(metadata, key)));
    if (queries.length > 0) return [{ name, args: { queries } }];
    return chunks.some((chunk) => sources.some((source) => field(chunk, source))) ? [{ name }] : [];
  };
  return [
    ...use("google_search", [], ["webSearchQueries", "imageSearchQueries"]),
    ...use("google_maps", ["maps"], []),
    ...use("file_search", ["retrievedContext"], ["retrievalQueries"])
  ];
}
function urlUses(metadata) {
  const pages = asList(field(metadata, "urlMetadata"));
  if (pages.length === 0) return [];
  const statuses = pages.map((page) => asText(field(page, "urlRetrievalStatus")) ?? "");
  const error3 = statuses.every((status) => /ERROR|PAYWALL|UNSAFE/.test(status)) ? statuses[0] : void 0;
  return [{ name: "url_context", args: { urls: pages.map((page) => field(page, "retrievedUrl") ?? null) }, error: error3 }];
}

// src/trace/formats/openai-chat.ts
init_private_globals();

// src/trace/stray-calls.ts
init_private_globals();
var MESSAGES = ["messages", "input", "contents", "history", "items"];
var SETTINGS = /^(tools|functions|function_call|tool_?choice|tool_?config|config|text|response_format)$/i;
var CALL_LIST = /^(tool_?(calls|uses|invocations)|function_?calls|intermediate_?steps)$/i;
var CALL_KEY = /^(function_?call|tool_?use)$/i;
var CALL_TYPE = /^(tool[-_](use|call)|function_call)$/;
var WRITTEN_CALL = /^Action: *\S.*\r?\nAction Input:|<(tool_call|function_calls)>/m;
var WRITTEN_RESULT = /^Observation:|<(tool_response|function_results)>/m;
function refuseWrittenCalls(steps) {
  const first = steps.findIndex((step2) => step2.kind === "model" && WRITTEN_CALL.test(step2.text ?? ""));
  if (first === -1 || !steps.slice(first).some((step2) => "text" in step2 && WRITTEN_RESULT.test(step2.text ?? "")))
    return;
  throw new UserError(
    "the trace's tool calls are written out in the text of its messages, where they are not read. Record the tools with ctx.tool or ctx.wrap, or give each call in tool_calls."
  );
}
function refuseStrayCalls(trace) {
  const read = MESSAGES.find((key) => Array.isArray(at(trace, key)));
  if (!isObject(trace) || read === void 0) return;
  const stray = Object.entries(trace).find(
    ([key, value]) => key !== read && !SETTINGS.test(key) && holdsCalls(key, value)
  );
  if (stray === void 0) return;
  throw new UserError(
    `the trace has no tool call in "${read}", but "${clip(stray[0], 60)}" seems to hold some. Give one list with the run's whole history.`
  );
}
function holdsCalls(key, value) {
  if (Array.isArray(value))
    return CALL_LIST.test(key) && value.length > 0 || value.some((item) => holdsCalls("", item));
  if (!isObject(value)) return false;
  if (CALL_KEY.test(key) || CALL_TYPE.test(asText(value.type) ?? "")) return true;
  return Object.entries(value).some(([inner, item]) => holdsCalls(inner, item));
}

// src/trace/formats/openai-chat.ts
var ROLES2 = /* @__PURE__ */ new Set(["system", "developer", "user", "assistant", "tool", "function"]);
var PLAIN_PARTS = /* @__PURE__ */ new Set([
  "text",
  "refusal",
  "image",
  "image_url",
  "input_audio",
  "audio_url",
  "video_url",
  "file",
  "thinking",
  "reasoning"
]);
var CALL_KEYS = ["tool_calls", "function_call", "tool_call_id"];
var SAYING_KEYS = ["content", "tool_calls", "function_call", "refusal", "audio"];
var NOTES = /^(usage|annotations|reasoning\w*|thinking\w*|\w*metadata|provider_?\w+)$/i;
var openAiChat = {
  name: "OpenAI chat messages or completions",
  read(trace) {
    const listed2 = messagesOf(trace);
    const items = listed2 && isObject(trace) && trace.messages && completionMessage(trace) ? [...listed2, trace] : listed2;
    if (!items?.every((item) => isChatMessage(completionMessage(item) ?? item))) return void 0;
    const builder = new TrajectoryBuilder({ isWholeHistory: true });
    for (const [index, item] of items.entries()) {
      const message2 = completionMessage(item) ?? item;
      const name = asText(item.model ?? at(trace, "model"));
      try {
        addChatMessage(builder, message2, { name, usage: usageOf(item.usage) });
      } catch (error3) {
        throw error3 instanceof UserError ? new UserError(`at message ${index + 1}, ${error3.message}`) : error3;
      }
    }
    return finishHistory(builder, { usage: at(trace, "choices") ? void 0 : usageOf(at(trace, "usage")) });
  }
};
function isChatMessage(message2) {
  const role = asText(message2.role) ?? "";
  if (!ROLES2.has(role)) return false;
  if (role === "tool" || role === "function") {
    return !asList(message2.content).some((part) => MAY_HOLD_CALLS.test(asText(at(part, "type")) ?? ""));
  }
  const isPlain = (part) => typeof part === "string" || PLAIN_PARTS.has(asText(at(part, "type")) ?? "");
  return !isObject(message2.content) && asList(message2.content).every(isPlain) && keyHidingCalls(message2, CALL_KEYS) === void 0 && !speaksElsewhere(message2);
}
function speaksElsewhere(message2) {
  const isFilled = (value) => typeof value === "object" && value !== null ? Object.keys(value).length > 0 : Boolean(value);
  if (isFilled(message2.tool_calls) || isFilled(message2.function_call)) return false;
  const isSilent = !SAYING_KEYS.some((key) => isFilled(message2[key]));
  return Object.entries(message2).some(([key, value]) => {
    if (SAYING_KEYS.includes(key) || typeof value !== "object" || !isFilled(value)) return false;
    return holdsCalls(key, value) || isSilent && !NOTES.test(key);
  });
}
function addChatMessage(builder, message2, reply2 = {}) {
  const { role, content } = message2;
  if (role === "assistant") {
    const refusal = message2.refusal ?? asList(content).find((part) => at(part, "refusal"));
    const spoken = at(message2, "audio", "transcript");
    const text2 = contentText(content) || asText(at(refusal, "refusal") ?? refusal ?? spoken);
    const parts = [...chatSearch(message2), { text: text2 ?? "" }, ...chatCalls(message2).map((call2) => ({ call: call2 }))];
    addTurn(builder, { role, parts, model: reply2.name, usage: reply2.usage, id: asText(message2.id) });
  } else if (role === "user" || role === "system" || role === "developer") {
    builder.message(role, contentText(content));
  } else builder.result(chatResult(message2));
}
function chatResult(message2) {
  const [id, name] = [asText(message2.tool_call_id), asText(message2.name)];
  const flag = message2.status === "error" || (message2.is_error ?? message2.isError ?? message2.status);
  return { id, name, result: resultValue(message2.content), ...readFlag(flag) };
}
function chatSearch(message2) {
  if (!asList(message2.annotations).some((note) => at(note, "type") === "url_citation")) return [];
  return [{ call: { name: "web_search" } }, { result: { name: "web_search" } }];
}
function chatCalls(message2) {
  const calls2 = message2.tool_calls ?? [];
  if (!Array.isArray(calls2)) throw new UserError("a message's tool_calls is not a list");
  return [...calls2, ...message2.function_call ? [message2.function_call] : []].map(readCall);
}
function readCall(call2) {
  const body = at(call2, "function") ?? at(call2, "custom") ?? call2;
  const name = callName(at(body, "name"));
  const id = asText(at(call2, "id"));
  if (at(call2, "custom")) return { id, name, args: at(body, "input") };
  return { id, name, ...readArguments(at(body, "arguments") ?? at(body, "args")) };
}
function completionMessage(item) {
  const message2 = at(asList(item.choices)[0], "message");
  return isObject(message2) ? message2 : void 0;
}

// src/trace/formats/openai-items.ts
init_private_globals();
var NAME2 = "OpenAI Responses items";
var OUTPUT = /_call_(output|result)$|^(tool_search_output|program_output|mcp_approval_response)$/;
var HOLDS_NO_CALL = /* @__PURE__ */ new Set(["reasoning", "compaction", "mcp_list_tools", "additional_tools"]);
var UNFLAGGED = /^(function|custom_tool)_call_/;
var UNFINISHED = /^(in_progress|incomplete|searching|interpreting|generating|calling)$/;
var NO_ID = "__fake_id__";
var UNDER_WAY = { interim: "unknown" };
var BUILT_IN = /* @__PURE__ */ new Map([
  ["web_search", { args: ["action"], result: "results" }],
  ["file_search", { args: ["queries"], result: "results" }],
  ["code_interpreter", { args: ["code"], result: "outputs" }],
  ["image_generation", { args: ["revised_prompt"], result: "result" }],
  ["computer", { args: ["action", "actions"] }],
  ["local_shell", { args: ["action"] }],
  ["shell", { args: ["action"] }],
  ["apply_patch", { args: ["operation"] }],
  ["tool_search", { args: ["arguments"] }],
  ["program", { args: ["code"] }],
  ["clock", { args: [] }],
  ["video_metadata", { args: ["video_id", "file_id"] }],
  ["video_read", { args: ["video_id", "file_id"] }]
]);
function isOutputItem(item) {
  return OUTPUT.test(asText(unwrapHosted(item).type) ?? "");
}
function itemId(item) {
  return asText(field(item, "callId") ?? field(item.providerData, "callId") ?? item.id);
}
function answeredId(item) {
  return asText(field(unwrapHosted(item), "approvalRequestId")) ?? itemId(item);
}
function itemParts(entry) {
  const item = unwrapHosted(entry);
  const type = asText(item.type) ?? "message";
  const id = itemId(item);
  if (type === "message") return messageParts(item);
  if (HOLDS_NO_CALL.has(type)) return [];
  if (type === "item_reference") return skipReference(id ?? "");
  if (type === "mcp_approval_response") {
    const answer2 = item.approve === false ? { result: item.reason ?? "not approved", failed: true } : UNDER_WAY;
    return [{ result: { id: answeredId(item), ...answer2 } }];
  }
  if (isOutputItem(item)) return [{ result: outputOf(item, type) }];
  const origin = {
    id,
    messageId: item.id === id || item.id === NO_ID ? void 0 : asText(item.id),
    namespace: asText(item.namespace ?? field(item, "serverLabel")),
    parent: asText(field(item.caller, "callerId"))
  };
  if (type === "custom_tool_call") return [{ call: { ...origin, name: callName(item.name), args: item.input } }];
  if (["function_call", "mcp_approval_request", "mcp_call", "hosted_tool_call"].includes(type)) {
    const call3 = { ...origin, name: callName(item.name), ...readArguments(item.arguments) };
    if (type === "mcp_approval_request") return [{ call: { ...call3, answer: { interim: "pending" } } }];
    return type === "function_call" ? [{ call: call3 }] : ranRemotely(call3, item, item.output);
  }
  const name = type.replace(/_call$/, "");
  const tool = BUILT_IN.get(name);
  if (!tool) return skipUnlessCall(type === "unknown" && isObject(item.providerData) ? item.providerData : item, NAME2);
  const call2 = { ...origin, name, ...builtInArguments(item, tool.args) };
  return tool.result ? ranRemotely(call2, item, item[tool.result] ?? item.output) : [{ call: call2 }];
}
function outputOf(item, type) {
  const name = type === "tool_search_output" ? "tool_search" : asText(item.name);
  const result2 = outputValue(item.output ?? item.result ?? item.tools);
  const isShell = type === "shell_call_output";
  const ranOutOfTime = isShell && asList(item.output).some((run) => at(run, "outcome", "type") === "timeout");
  return {
    id: itemId(item),
    name,
    result: result2,
    failed: item.status === "failed" || (UNFLAGGED.test(type) ? void 0 : false),
    timedOut: ranOutOfTime || item.status === "incomplete"
  };
}
function withoutSettledApprovals(items, read) {
  const calls2 = items.map(unwrapHosted).filter((item) => item.type === "mcp_call");
  const settled = new Set(calls2.flatMap((call2) => asText(call2.approval_request_id) ?? []));
  return (entry) => {
    const { type, id } = unwrapHosted(entry);
    return type === "mcp_approval_request" && settled.has(asText(id) ?? "") ? [] : read(entry);
  };
}
function unwrapHosted(item) {
  if (item.type !== "hosted_tool_call") return item;
  const original = isObject(item.providerData) ? item.providerData : {};
  const label = [original.type, item.name].map(asText).find((text2) => /^mcp_|_call$/.test(text2 ?? ""));
  const builtIn = BUILT_IN.has(asText(original.type) ?? "") ? `${original.type}_call` : void 0;
  return { ...item, ...original, type: label ?? builtIn ?? item.type };
}
function messageParts(message2) {
  if ((asRole(message2.role) ?? "tool") === "tool") throw unknownCall(`role: ${asText(message2.role)}`, NAME2);
  refuseHiddenCalls(message2, NAME2);
  return readParts(message2.content, (part) => {
    const text2 = asText(part.text ?? part.refusal ?? part.transcript);
    return text2 === void 0 ? skipUnlessCall(part, NAME2) : [{ text: text2 }];
  });
}
function skipReference(id) {
  if (/^(rs|msg)_/.test(id)) return [];
  throw new UserError(
    `the trace only refers to the item "${clip(id, 60)}", which may be a call. Give the item itself.`
  );
}
function ranRemotely(call2, item, output2) {
  const failed = Boolean(item.error) || item.status === "failed";
  const result2 = (failed ? item.error : output2) ?? void 0;
  if (!failed && UNFINISHED.test(asText(item.status) ?? "")) return [{ call: { ...call2, answer: UNDER_WAY } }];
  return [{ call: call2 }, { result: { id: call2.id, result: result2, failed } }];
}
function builtInArguments(item, keys) {
  const key = keys.find((candidate) => (item[candidate] ?? null) !== null);
  if (key === void 0) return {};
  const value = item[key] ?? null;
  return isObject(value) || key === "arguments" ? readArguments(value) : { args: { [key]: value } };
}
function outputValue(output2) {
  const parts = isObject(output2) ? [output2] : asList(output2);
  const isText = (part) => /^(input_|output_)?text$/.test(asText(at(part, "type")) ?? "");
  return parts.length > 0 && parts.every(isText) ? contentText(parts) : output2;
}

// src/trace/formats/langchain.ts
var TYPE = /^(human|ai|system|tool|function|chat|generic|remove)(?:message)?(?:chunk)?$/;
var REPEATED_CALL = /^(tool_use|(invalid_)?tool_call(_chunk)?|function_call|functionCall|custom_tool_call)$/;
var langChain = {
  name: "LangChain or LangGraph messages",
  read(trace) {
    const items = asObjects(
      at(trace, "messages") ?? at(trace, "values", "messages") ?? (isObject(trace) ? [trace] : trace)
    );
    if (!items?.some(unwrap2) || !items.every((item) => unwrap2(item) || isChatMessage(item))) return void 0;
    const output2 = at(trace, "structuredResponse") ?? at(trace, "structured_response");
    return readLangChain(items, trace, { output: output2 });
  }
};
function readLangChain(items, state2, known) {
  const builder = new TrajectoryBuilder({ isWholeHistory: true });
  for (const item of items) {
    const message2 = unwrap2(item);
    if (message2) addMessage(builder, message2, known.agents?.get(item));
    else addChatMessage(builder, item);
  }
  const trajectory = finishHistory(builder, { output: known.output });
  const steps = withPauses(trajectory.steps, state2);
  for (const call2 of known.holdsSubgraphs ? [] : steps.filter(isToolCall)) {
    if (call2.name === "task" && at(call2.args, "subagent_type") && mayHaveRun(call2)) call2.unseen = SUB_AGENT;
  }
  return { ...trajectory, steps };
}
function withPauses(steps, state2) {
  const tasks = asList(at(state2, "tasks"));
  const interrupts = [
    at(state2, "__interrupt__"),
    ...[state2, ...tasks].map((holder) => at(holder, "interrupts"))
  ].flatMap(asList);
  const stoppedBeforeTools = asList(at(state2, "next")).includes("tools") && !tasks.some((task) => at(task, "error"));
  if (interrupts.length === 0 && !stoppedBeforeTools) return steps;
  const lastReply = steps.findLastIndex((step2) => step2.kind === "model");
  const open2 = steps.slice(lastReply + 1).filter(isToolCall).filter((call2) => call2.outcome === "unknown");
  const isReview = interrupts.some((interrupt) => field(at(interrupt, "value"), "actionRequests"));
  const words = new Set(toText(interrupts).split(/[^\p{L}\p{N}_-]+/u));
  const allWait = isReview || interrupts.length === 0 || open2.length === 1;
  const waiting = new Set(open2.filter(({ id, name }) => allWait || words.has(name) || words.has(id ?? name)));
  return steps.map((step2) => {
    if (step2.kind !== "tool") return step2;
    const { noResults: _noResults, ...call2 } = step2;
    return waiting.has(step2) ? { ...call2, outcome: "pending" } : call2;
  });
}
function unwrap2(item) {
  const serialised = item.type === "constructor";
  const label = asText(serialised ? asList(item.id).at(-1) : item.type);
  const type = TYPE.exec(label?.toLowerCase() ?? "")?.[1];
  const fields = serialised ? item.kwargs : item.data ?? item;
  return type && isObject(fields) && ("content" in fields || serialised) ? { type, fields } : void 0;
}
function addMessage(builder, { type, fields }, node2) {
  const text2 = contentText(fields.content);
  if (type === "ai") {
    const metadata = fields.response_metadata;
    const model = asText(at(metadata, "model_name") ?? at(metadata, "model"));
    const calls2 = callsOf(fields);
    const parts = [...otherCalls(fields, calls2), ...calls2.map((call2) => ({ call: call2 })), { text: text2 }];
    const usage2 = usageOf(fields.usage_metadata) ?? usageOf(field(metadata, "tokenUsage"));
    parts.unshift(...groundingParts(metadata, parts));
    addTurn(builder, {
      role: "assistant",
      parts,
      model,
      usage: usage2,
      id: asText(fields.id),
      agent: asText(fields.name) ?? node2
    });
  } else if (type === "tool" || type === "function") {
    builder.result({
      id: asText(fields.tool_call_id),
      name: asText(fields.name),
      result: resultValue(fields.content),
      ...readFlag(fields.status)
    });
  } else if (fields.role === "assistant") builder.reply({ text: text2 });
  else if (type !== "remove") builder.message(type === "system" ? "system" : "user", text2);
}
function callsOf(fields) {
  const read = (call2, name) => ({
    id: asText(at(call2, "id")),
    name,
    ...readArguments(at(call2, "args"))
  });
  const calls2 = [
    ...asList(fields.tool_calls).map((call2) => read(call2, callName(at(call2, "name")))),
    // A call may be so malformed that it has no name.
    ...asList(fields.invalid_tool_calls).map((call2) => read(call2, asText(at(call2, "name")) ?? ""))
  ];
  return calls2.length === 0 && isObject(fields.additional_kwargs) ? chatCalls(fields.additional_kwargs) : calls2;
}
function otherCalls(fields, listed2) {
  const blocks = [...asList(fields.content), ...asList(at(fields, "additional_kwargs", "tool_outputs"))];
  const ids = new Set(listed2.map((call2) => call2.id));
  const parts = readParts(blocks, (block) => {
    const isRepeat = listed2.length > 0 && REPEATED_CALL.test(asText(block.type) ?? "");
    return isRepeat ? [] : blockParts(block);
  });
  return parts.filter((part) => "call" in part ? !part.call.id || !ids.has(part.call.id) : "result" in part);
}
function blockParts(block) {
  const type = asText(block.type) ?? "";
  if (type === "non_standard" && isObject(block.value)) return blockParts(block.value);
  if (type === "tool_call" || type === "server_tool_call") {
    return [{ call: { id: asText(block.id), name: callName(block.name), ...readArguments(block.args) } }];
  }
  if (type === "server_tool_result" || type === "server_tool_call_result") {
    const id = asText(field(block, "toolCallId"));
    return [{ result: { id, result: block.output, failed: block.status === "error" } }];
  }
  if (type === "input_json_delta") return [];
  return /_call(_output)?$|^tool_search_output$|^mcp_(list|approval)/.test(type) ? itemParts(block) : anthropicBlock(block);
}

// src/trace/roles.ts
init_private_globals();
var ROLES3 = ["system", "developer", "user", "assistant", "tool", "function", "model"];
function refuseUnknownRole(trace) {
  for (const [index, message2] of (messagesOf(trace) ?? []).entries()) {
    const role = asText(message2.role);
    if (role === void 0 || ROLES3.includes(role)) continue;
    const guess = nearest(role.normalize("NFKC").trim(), ROLES3);
    const remedy = guess ? `Did you mean "${guess}"?` : "Use system, user, assistant or tool.";
    throw new UserError(`message ${index + 1} has the unknown role "${clip(role, 40)}". ${remedy}`);
  }
}

// src/trace/reference.ts
function readReference(messages) {
  const trajectory = langChain.read(messages) ?? anthropic.read(messages) ?? openAiChat.read(messages);
  if (trajectory === void 0) {
    refuseUnknownRole(messages);
    throw new UserError("not a list of OpenAI-style messages. Give each a role, and put its calls in tool_calls.");
  }
  return markToolErrors(trajectory.steps, void 0);
}

// src/suite/yaml.ts
init_private_globals();

// node_modules/yaml/browser/index.js
init_private_globals();

// node_modules/yaml/browser/dist/index.js
init_private_globals();

// node_modules/yaml/browser/dist/compose/composer.js
init_private_globals();

// node_modules/yaml/browser/dist/doc/directives.js
init_private_globals();

// node_modules/yaml/browser/dist/nodes/identity.js
init_private_globals();
var ALIAS = /* @__PURE__ */ Symbol.for("yaml.alias");
var DOC = /* @__PURE__ */ Symbol.for("yaml.document");
var MAP = /* @__PURE__ */ Symbol.for("yaml.map");
var PAIR = /* @__PURE__ */ Symbol.for("yaml.pair");
var SCALAR = /* @__PURE__ */ Symbol.for("yaml.scalar");
var SEQ = /* @__PURE__ */ Symbol.for("yaml.seq");
var NODE_TYPE = /* @__PURE__ */ Symbol.for("yaml.node.type");
var isAlias = (node2) => !!node2 && typeof node2 === "object" && node2[NODE_TYPE] === ALIAS;
var isDocument = (node2) => !!node2 && typeof node2 === "object" && node2[NODE_TYPE] === DOC;
var isMap = (node2) => !!node2 && typeof node2 === "object" && node2[NODE_TYPE] === MAP;
var isPair = (node2) => !!node2 && typeof node2 === "object" && node2[NODE_TYPE] === PAIR;
var isScalar = (node2) => !!node2 && typeof node2 === "object" && node2[NODE_TYPE] === SCALAR;
var isSeq = (node2) => !!node2 && typeof node2 === "object" && node2[NODE_TYPE] === SEQ;
function isCollection(node2) {
  if (node2 && typeof node2 === "object")
    switch (node2[NODE_TYPE]) {
      case MAP:
      case SEQ:
        return true;
    }
  return false;
}
function isNode(node2) {
  if (node2 && typeof node2 === "object")
    switch (node2[NODE_TYPE]) {
      case ALIAS:
      case MAP:
      case SCALAR:
      case SEQ:
        return true;
    }
  return false;
}
var hasAnchor = (node2) => (isScalar(node2) || isCollection(node2)) && !!node2.anchor;

// node_modules/yaml/browser/dist/visit.js
init_private_globals();
var BREAK = /* @__PURE__ */ Symbol("break visit");
var SKIP = /* @__PURE__ */ Symbol("skip children");
var REMOVE = /* @__PURE__ */ Symbol("remove node");
function visit3(node2, visitor) {
  const visitor_ = initVisitor(visitor);
  if (isDocument(node2)) {
    const cd = visit_(null, node2.contents, visitor_, Object.freeze([node2]));
    if (cd === REMOVE)
      node2.contents = null;
  } else
    visit_(null, node2, visitor_, Object.freeze([]));
}
visit3.BREAK = BREAK;
visit3.SKIP = SKIP;
visit3.REMOVE = REMOVE;
function visit_(key, node2, visitor, path) {
  const ctrl = callVisitor(key, node2, visitor, path);
  if (isNode(ctrl) || isPair(ctrl)) {
    replaceNode(key, path, ctrl);
    return visit_(key, ctrl, visitor, path);
  }
  if (typeof ctrl !== "symbol") {
    if (isCollection(node2)) {
      path = Object.freeze(path.concat(node2));
      for (let i = 0; i < node2.items.length; ++i) {
        const ci = visit_(i, node2.items[i], visitor, path);
        if (typeof ci === "number")
          i = ci - 1;
        else if (ci === BREAK)
          return BREAK;
        else if (ci === REMOVE) {
          node2.items.splice(i, 1);
          i -= 1;
        }
      }
    } else if (isPair(node2)) {
      path = Object.freeze(path.concat(node2));
      const ck = visit_("key", node2.key, visitor, path);
      if (ck === BREAK)
        return BREAK;
      else if (ck === REMOVE)
        node2.key = null;
      const cv = visit_("value", node2.value, visitor, path);
      if (cv === BREAK)
        return BREAK;
      else if (cv === REMOVE)
        node2.value = null;
    }
  }
  return ctrl;
}
async function visitAsync(node2, visitor) {
  const visitor_ = initVisitor(visitor);
  if (isDocument(node2)) {
    const cd = await visitAsync_(null, node2.contents, visitor_, Object.freeze([node2]));
    if (cd === REMOVE)
      node2.contents = null;
  } else
    await visitAsync_(null, node2, visitor_, Object.freeze([]));
}
visitAsync.BREAK = BREAK;
visitAsync.SKIP = SKIP;
visitAsync.REMOVE = REMOVE;
async function visitAsync_(key, node2, visitor, path) {
  const ctrl = await callVisitor(key, node2, visitor, path);
  if (isNode(ctrl) || isPair(ctrl)) {
    replaceNode(key, path, ctrl);
    return visitAsync_(key, ctrl, visitor, path);
  }
  if (typeof ctrl !== "symbol") {
    if (isCollection(node2)) {
      path = Object.freeze(path.concat(node2));
      for (let i = 0; i < node2.items.length; ++i) {
        const ci = await visitAsync_(i, node2.items[i], visitor, path);
        if (typeof ci === "number")
          i = ci - 1;
        else if (ci === BREAK)
          return BREAK;
        else if (ci === REMOVE) {
          node2.items.splice(i, 1);
          i -= 1;
        }
      }
    } else if (isPair(node2)) {
      path = Object.freeze(path.concat(node2));
      const ck = await visitAsync_("key", node2.key, visitor, path);
      if (ck === BREAK)
        return BREAK;
      else if (ck === REMOVE)
        node2.key = null;
      const cv = await visitAsync_("value", node2.value, visitor, path);
      if (cv === BREAK)
        return BREAK;
      else if (cv === REMOVE)
        node2.value = null;
    }
  }
  return ctrl;
}
function initVisitor(visitor) {
  if (typeof visitor === "object" && (visitor.Collection || visitor.Node || visitor.Value)) {
    return Object.assign({
      Alias: visitor.Node,
      Map: visitor.Node,
      Scalar: visitor.Node,
      Seq: visitor.Node
    }, visitor.Value && {
      Map: visitor.Value,
      Scalar: visitor.Value,
      Seq: visitor.Value
    }, visitor.Collection && {
      Map: visitor.Collection,
      Seq: visitor.Collection
    }, visitor);
  }
  return visitor;
}
function callVisitor(key, node2, visitor, path) {
  if (typeof visitor === "function")
    return visitor(key, node2, path);
  if (isMap(node2))
    return visitor.Map?.(key, node2, path);
  if (isSeq(node2))
    return visitor.Seq?.(key, node2, path);
  if (isPair(node2))
    return visitor.Pair?.(key, node2, path);
  if (isScalar(node2))
    return visitor.Scalar?.(key, node2, path);
  if (isAlias(node2))
    return visitor.Alias?.(key, node2, path);
  return void 0;
}
function replaceNode(key, path, node2) {
  const parent = path[path.length - 1];
  if (isCollection(parent)) {
    parent.items[key] = node2;
  } else if (isPair(parent)) {
    if (key === "key")
      parent.key = node2;
    else
      parent.value = node2;
  } else if (isDocument(parent)) {
    parent.contents = node2;
  } else {
    const pt = isAlias(parent) ? "alias" : "scalar";
    throw new Error(`Cannot replace node with ${pt} parent`);
  }
}

// node_modules/yaml/browser/dist/doc/directives.js
var escapeChars = {
  "!": "%21",
  ",": "%2C",
  "[": "%5B",
  "]": "%5D",
  "{": "%7B",
  "}": "%7D"
};
var escapeTagName = (tn) => tn.replace(/[!,[\]{}]/g, (ch) => escapeChars[ch]);
var Directives = class _Directives {
  constructor(yaml, tags) {
    this.docStart = null;
    this.docEnd = false;
    this.yaml = Object.assign({}, _Directives.defaultYaml, yaml);
    this.tags = Object.assign({}, _Directives.defaultTags, tags);
  }
  clone() {
    const copy = new _Directives(this.yaml, this.tags);
    copy.docStart = this.docStart;
    return copy;
  }
  /**
   * During parsing, get a Directives instance for the current document and
   * update the stream state according to the current version's spec.
   */
  atDocument() {
    const res = new _Directives(this.yaml, this.tags);
    switch (this.yaml.version) {
      case "1.1":
        this.atNextDocument = true;
        break;
      case "1.2":
        this.atNextDocument = false;
        this.yaml = {
          explicit: _Directives.defaultYaml.explicit,
          version: "1.2"
        };
        this.tags = Object.assign({}, _Directives.defaultTags);
        break;
    }
    return res;
  }
  /**
   * @param onError - May be called even if the action was successful
   * @returns `true` on success
   */
  add(line2, onError) {
    if (this.atNextDocument) {
      this.yaml = { explicit: _Directives.defaultYaml.explicit, version: "1.1" };
      this.tags = Object.assign({}, _Directives.defaultTags);
      this.atNextDocument = false;
    }
    const parts = line2.trim().split(/[ \t]+/);
    const name = parts.shift();
    switch (name) {
      case "%TAG": {
        if (parts.length !== 2) {
          onError(0, "%TAG directive should contain exactly two parts");
          if (parts.length < 2)
            return false;
        }
        const [handle, prefix] = parts;
        this.tags[handle] = prefix;
        return true;
      }
      case "%YAML": {
        this.yaml.explicit = true;
        if (parts.length !== 1) {
          onError(0, "%YAML directive should contain exactly one part");
          return false;
        }
        const [version2] = parts;
        if (version2 === "1.1" || version2 === "1.2") {
          this.yaml.version = version2;
          return true;
        } else {
          const isValid = /^\d+\.\d+$/.test(version2);
          onError(6, `Unsupported YAML version ${version2}`, isValid);
          return false;
        }
      }
      default:
        onError(0, `Unknown directive ${name}`, true);
        return false;
    }
  }
  /**
   * Resolves a tag, matching handles to those defined in %TAG directives.
   *
   * @returns Resolved tag, which may also be the non-specific tag `'!'` or a
   *   `'!local'` tag, or `null` if unresolvable.
   */
  tagName(source, onError) {
    if (source === "!")
      return "!";
    if (source[0] !== "!") {
      onError(`Not a valid tag: ${source}`);
      return null;
    }
    if (source[1] === "<") {
      const verbatim2 = source.slice(2, -1);
      if (verbatim2 === "!" || verbatim2 === "!!") {
        onError(`Verbatim tags aren't resolved, so ${source} is invalid.`);
        return null;
      }
      if (source[source.length - 1] !== ">")
        onError("Verbatim tags must end with a >");
      return verbatim2;
    }
    const [, handle, suffix] = source.match(/^(.*!)([^!]*)$/s);
    if (!suffix)
      onError(`The ${source} tag has no suffix`);
    const prefix = this.tags[handle];
    if (prefix) {
      try {
        return prefix + decodeURIComponent(suffix);
      } catch (error3) {
        onError(String(error3));
        return null;
      }
    }
    if (handle === "!")
      return source;
    onError(`Could not resolve tag: ${source}`);
    return null;
  }
  /**
   * Given a fully resolved tag, returns its printable string form,
   * taking into account current tag prefixes and defaults.
   */
  tagString(tag) {
    for (const [handle, prefix] of Object.entries(this.tags)) {
      if (tag.startsWith(prefix))
        return handle + escapeTagName(tag.substring(prefix.length));
    }
    return tag[0] === "!" ? tag : `!<${tag}>`;
  }
  toString(doc) {
    const lines = this.yaml.explicit ? [`%YAML ${this.yaml.version || "1.2"}`] : [];
    const tagEntries = Object.entries(this.tags);
    let tagNames;
    if (doc && tagEntries.length > 0 && isNode(doc.contents)) {
      const tags = {};
      visit3(doc.contents, (_key, node2) => {
        if (isNode(node2) && node2.tag)
          tags[node2.tag] = true;
      });
      tagNames = Object.keys(tags);
    } else
      tagNames = [];
    for (const [handle, prefix] of tagEntries) {
      if (handle === "!!" && prefix === "tag:yaml.org,2002:")
        continue;
      if (!doc || tagNames.some((tn) => tn.startsWith(prefix)))
        lines.push(`%TAG ${handle} ${prefix}`);
    }
    return lines.join("\n");
  }
};
Directives.defaultYaml = { explicit: false, version: "1.2" };
Directives.defaultTags = { "!!": "tag:yaml.org,2002:" };

// node_modules/yaml/browser/dist/doc/Document.js
init_private_globals();

// node_modules/yaml/browser/dist/nodes/Alias.js
init_private_globals();

// node_modules/yaml/browser/dist/doc/anchors.js
init_private_globals();
function anchorIsValid(anchor2) {
  if (/[\x00-\x19\s,[\]{}]/.test(anchor2)) {
    const sa = JSON.stringify(anchor2);
    const msg = `Anchor must not contain whitespace or control characters: ${sa}`;
    throw new Error(msg);
  }
  return true;
}
function anchorNames(root) {
  const anchors = /* @__PURE__ */ new Set();
  visit3(root, {
    Value(_key, node2) {
      if (node2.anchor)
        anchors.add(node2.anchor);
    }
  });
  return anchors;
}
function findNewAnchor(prefix, exclude) {
  for (let i = 1; true; ++i) {
    const name = `${prefix}${i}`;
    if (!exclude.has(name))
      return name;
  }
}
function createNodeAnchors(doc, prefix) {
  const aliasObjects = [];
  const sourceObjects = /* @__PURE__ */ new Map();
  let prevAnchors = null;
  return {
    onAnchor: (source) => {
      aliasObjects.push(source);
      prevAnchors ?? (prevAnchors = anchorNames(doc));
      const anchor2 = findNewAnchor(prefix, prevAnchors);
      prevAnchors.add(anchor2);
      return anchor2;
    },
    /**
     * With circular references, the source node is only resolved after all
     * of its child nodes are. This is why anchors are set only after all of
     * the nodes have been created.
     */
    setAnchors: () => {
      for (const source of aliasObjects) {
        const ref = sourceObjects.get(source);
        if (typeof ref === "object" && ref.anchor && (isScalar(ref.node) || isCollection(ref.node))) {
          ref.node.anchor = ref.anchor;
        } else {
          const error3 = new Error("Failed to resolve repeated object (this should not happen)");
          error3.source = source;
          throw error3;
        }
      }
    },
    sourceObjects
  };
}

// node_modules/yaml/browser/dist/nodes/Node.js
init_private_globals();

// node_modules/yaml/browser/dist/doc/applyReviver.js
init_private_globals();
function applyReviver(reviver, obj, key, val) {
  if (val && typeof val === "object") {
    if (Array.isArray(val)) {
      for (let i = 0, len = val.length; i < len; ++i) {
        const v0 = val[i];
        const v1 = applyReviver(reviver, val, String(i), v0);
        if (v1 === void 0)
          delete val[i];
        else if (v1 !== v0)
          val[i] = v1;
      }
    } else if (val instanceof Map) {
      for (const k of Array.from(val.keys())) {
        const v0 = val.get(k);
        const v1 = applyReviver(reviver, val, k, v0);
        if (v1 === void 0)
          val.delete(k);
        else if (v1 !== v0)
          val.set(k, v1);
      }
    } else if (val instanceof Set) {
      for (const v0 of Array.from(val)) {
        const v1 = applyReviver(reviver, val, v0, v0);
        if (v1 === void 0)
          val.delete(v0);
        else if (v1 !== v0) {
          val.delete(v0);
          val.add(v1);
        }
      }
    } else {
      for (const [k, v0] of Object.entries(val)) {
        const v1 = applyReviver(reviver, val, k, v0);
        if (v1 === void 0)
          delete val[k];
        else if (v1 !== v0)
          val[k] = v1;
      }
    }
  }
  return reviver.call(obj, key, val);
}

// node_modules/yaml/browser/dist/nodes/toJS.js
init_private_globals();
function toJS(value, arg, ctx) {
  if (Array.isArray(value))
    return value.map((v, i) => toJS(v, String(i), ctx));
  if (value && typeof value.toJSON === "function") {
    if (!ctx || !hasAnchor(value))
      return value.toJSON(arg, ctx);
    const data = { aliasCount: 0, count: 1, res: void 0 };
    ctx.anchors.set(value, data);
    ctx.onCreate = (res2) => {
      data.res = res2;
      delete ctx.onCreate;
    };
    const res = value.toJSON(arg, ctx);
    if (ctx.onCreate)
      ctx.onCreate(res);
    return res;
  }
  if (typeof value === "bigint" && !ctx?.keep)
    return Number(value);
  return value;
}

// node_modules/yaml/browser/dist/nodes/Node.js
var NodeBase = class {
  constructor(type) {
    Object.defineProperty(this, NODE_TYPE, { value: type });
  }
  /** Create a copy of this node.  */
  clone() {
    const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
    if (this.range)
      copy.range = this.range.slice();
    return copy;
  }
  /** A plain JavaScript representation of this node. */
  toJS(doc, { mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
    if (!isDocument(doc))
      throw new TypeError("A document argument is required");
    const ctx = {
      anchors: /* @__PURE__ */ new Map(),
      doc,
      keep: true,
      mapAsMap: mapAsMap === true,
      mapKeyWarned: false,
      maxAliasCount: typeof maxAliasCount === "number" ? maxAliasCount : 100
    };
    const res = toJS(this, "", ctx);
    if (typeof onAnchor === "function")
      for (const { count: count2, res: res2 } of ctx.anchors.values())
        onAnchor(res2, count2);
    return typeof reviver === "function" ? applyReviver(reviver, { "": res }, "", res) : res;
  }
};

// node_modules/yaml/browser/dist/nodes/Alias.js
var Alias = class extends NodeBase {
  constructor(source) {
    super(ALIAS);
    this.source = source;
    Object.defineProperty(this, "tag", {
      set() {
        throw new Error("Alias nodes cannot have tags");
      }
    });
  }
  /**
   * Resolve the value of this alias within `doc`, finding the last
   * instance of the `source` anchor before this node.
   */
  resolve(doc, ctx) {
    if (ctx?.maxAliasCount === 0)
      throw new ReferenceError("Alias resolution is disabled");
    let nodes;
    if (ctx?.aliasResolveCache) {
      nodes = ctx.aliasResolveCache;
    } else {
      nodes = [];
      visit3(doc, {
        Node: (_key, node2) => {
          if (isAlias(node2) || hasAnchor(node2))
            nodes.push(node2);
        }
      });
      if (ctx)
        ctx.aliasResolveCache = nodes;
    }
    let found = void 0;
    for (const node2 of nodes) {
      if (node2 === this)
        break;
      if (node2.anchor === this.source)
        found = node2;
    }
    if (found && ctx) {
      const { anchors, doc: doc2, maxAliasCount } = ctx;
      let data = anchors.get(found);
      if (!data) {
        toJS(found, null, ctx);
        data = anchors.get(found);
      }
      if (data?.res === void 0) {
        const msg = "This should not happen: Alias anchor was not resolved?";
        throw new ReferenceError(msg);
      }
      if (maxAliasCount >= 0) {
        data.count += 1;
        if (data.aliasCount === 0)
          data.aliasCount = getAliasCount(doc2, found, anchors);
        if (data.count * data.aliasCount > maxAliasCount) {
          const msg = "Excessive alias count indicates a resource exhaustion attack";
          throw new ReferenceError(msg);
        }
      }
    }
    return found;
  }
  toJSON(_arg, ctx) {
    if (!ctx)
      return { source: this.source };
    const source = this.resolve(ctx.doc, ctx);
    if (!source) {
      const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
      throw new ReferenceError(msg);
    }
    return ctx.anchors.get(source).res;
  }
  toString(ctx, _onComment, _onChompKeep) {
    const src = `*${this.source}`;
    if (ctx) {
      anchorIsValid(this.source);
      if (ctx.options.verifyAliasOrder && !ctx.anchors.has(this.source)) {
        const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
        throw new Error(msg);
      }
      if (ctx.implicitKey)
        return `${src} `;
    }
    return src;
  }
};
function getAliasCount(doc, node2, anchors) {
  if (isAlias(node2)) {
    const source = node2.resolve(doc);
    const anchor2 = anchors && source && anchors.get(source);
    return anchor2 ? anchor2.count * anchor2.aliasCount : 0;
  } else if (isCollection(node2)) {
    let count2 = 0;
    for (const item of node2.items) {
      const c = getAliasCount(doc, item, anchors);
      if (c > count2)
        count2 = c;
    }
    return count2;
  } else if (isPair(node2)) {
    const kc = getAliasCount(doc, node2.key, anchors);
    const vc = getAliasCount(doc, node2.value, anchors);
    return Math.max(kc, vc);
  }
  return 1;
}

// node_modules/yaml/browser/dist/nodes/Collection.js
init_private_globals();

// node_modules/yaml/browser/dist/doc/createNode.js
init_private_globals();

// node_modules/yaml/browser/dist/nodes/Scalar.js
init_private_globals();
var isScalarValue = (value) => !value || typeof value !== "function" && typeof value !== "object";
var Scalar = class extends NodeBase {
  constructor(value) {
    super(SCALAR);
    this.value = value;
  }
  toJSON(arg, ctx) {
    return ctx?.keep ? this.value : toJS(this.value, arg, ctx);
  }
  toString() {
    return String(this.value);
  }
};
Scalar.BLOCK_FOLDED = "BLOCK_FOLDED";
Scalar.BLOCK_LITERAL = "BLOCK_LITERAL";
Scalar.PLAIN = "PLAIN";
Scalar.QUOTE_DOUBLE = "QUOTE_DOUBLE";
Scalar.QUOTE_SINGLE = "QUOTE_SINGLE";

// node_modules/yaml/browser/dist/doc/createNode.js
var defaultTagPrefix = "tag:yaml.org,2002:";
function findTagObject(value, tagName, tags) {
  if (tagName) {
    const match = tags.filter((t) => t.tag === tagName);
    const tagObj = match.find((t) => !t.format) ?? match[0];
    if (!tagObj)
      throw new Error(`Tag ${tagName} not found`);
    return tagObj;
  }
  return tags.find((t) => t.identify?.(value) && !t.format);
}
function createNode(value, tagName, ctx) {
  if (isDocument(value))
    value = value.contents;
  if (isNode(value))
    return value;
  if (isPair(value)) {
    const map2 = ctx.schema[MAP].createNode?.(ctx.schema, null, ctx);
    map2.items.push(value);
    return map2;
  }
  if (value instanceof String || value instanceof Number || value instanceof Boolean || typeof BigInt !== "undefined" && value instanceof BigInt) {
    value = value.valueOf();
  }
  const { aliasDuplicateObjects, onAnchor, onTagObj, schema: schema5, sourceObjects } = ctx;
  let ref = void 0;
  if (aliasDuplicateObjects && value && typeof value === "object") {
    ref = sourceObjects.get(value);
    if (ref) {
      ref.anchor ?? (ref.anchor = onAnchor(value));
      return new Alias(ref.anchor);
    } else {
      ref = { anchor: null, node: null };
      sourceObjects.set(value, ref);
    }
  }
  if (tagName?.startsWith("!!"))
    tagName = defaultTagPrefix + tagName.slice(2);
  let tagObj = findTagObject(value, tagName, schema5.tags);
  if (!tagObj) {
    if (value && typeof value.toJSON === "function") {
      value = value.toJSON();
    }
    if (!value || typeof value !== "object") {
      const node3 = new Scalar(value);
      if (ref)
        ref.node = node3;
      return node3;
    }
    tagObj = value instanceof Map ? schema5[MAP] : Symbol.iterator in Object(value) ? schema5[SEQ] : schema5[MAP];
  }
  if (onTagObj) {
    onTagObj(tagObj);
    delete ctx.onTagObj;
  }
  const node2 = tagObj?.createNode ? tagObj.createNode(ctx.schema, value, ctx) : typeof tagObj?.nodeClass?.from === "function" ? tagObj.nodeClass.from(ctx.schema, value, ctx) : new Scalar(value);
  if (tagName)
    node2.tag = tagName;
  else if (!tagObj.default)
    node2.tag = tagObj.tag;
  if (ref)
    ref.node = node2;
  return node2;
}

// node_modules/yaml/browser/dist/nodes/Collection.js
function collectionFromPath(schema5, path, value) {
  let v = value;
  for (let i = path.length - 1; i >= 0; --i) {
    const k = path[i];
    if (typeof k === "number" && Number.isInteger(k) && k >= 0) {
      const a = [];
      a[k] = v;
      v = a;
    } else {
      v = /* @__PURE__ */ new Map([[k, v]]);
    }
  }
  return createNode(v, void 0, {
    aliasDuplicateObjects: false,
    keepUndefined: false,
    onAnchor: () => {
      throw new Error("This should not happen, please report a bug.");
    },
    schema: schema5,
    sourceObjects: /* @__PURE__ */ new Map()
  });
}
var isEmptyPath = (path) => path == null || typeof path === "object" && !!path[Symbol.iterator]().next().done;
var Collection = class extends NodeBase {
  constructor(type, schema5) {
    super(type);
    Object.defineProperty(this, "schema", {
      value: schema5,
      configurable: true,
      enumerable: false,
      writable: true
    });
  }
  /**
   * Create a copy of this collection.
   *
   * @param schema - If defined, overwrites the original's schema
   */
  clone(schema5) {
    const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
    if (schema5)
      copy.schema = schema5;
    copy.items = copy.items.map((it) => isNode(it) || isPair(it) ? it.clone(schema5) : it);
    if (this.range)
      copy.range = this.range.slice();
    return copy;
  }
  /**
   * Adds a value to the collection. For `!!map` and `!!omap` the value must
   * be a Pair instance or a `{ key, value }` object, which may not have a key
   * that already exists in the map.
   */
  addIn(path, value) {
    if (isEmptyPath(path))
      this.add(value);
    else {
      const [key, ...rest] = path;
      const node2 = this.get(key, true);
      if (isCollection(node2))
        node2.addIn(rest, value);
      else if (node2 === void 0 && this.schema)
        this.set(key, collectionFromPath(this.schema, rest, value));
      else
        throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
    }
  }
  /**
   * Removes a value from the collection.
   * @returns `true` if the item was found and removed.
   */
  deleteIn(path) {
    const [key, ...rest] = path;
    if (rest.length === 0)
      return this.delete(key);
    const node2 = this.get(key, true);
    if (isCollection(node2))
      return node2.deleteIn(rest);
    else
      throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
  }
  /**
   * Returns item at `key`, or `undefined` if not found. By default unwraps
   * scalar values from their surrounding node; to disable set `keepScalar` to
   * `true` (collections are always returned intact).
   */
  getIn(path, keepScalar) {
    const [key, ...rest] = path;
    const node2 = this.get(key, true);
    if (rest.length === 0)
      return !keepScalar && isScalar(node2) ? node2.value : node2;
    else
      return isCollection(node2) ? node2.getIn(rest, keepScalar) : void 0;
  }
  hasAllNullValues(allowScalar) {
    return this.items.every((node2) => {
      if (!isPair(node2))
        return false;
      const n = node2.value;
      return n == null || allowScalar && isScalar(n) && n.value == null && !n.commentBefore && !n.comment && !n.tag;
    });
  }
  /**
   * Checks if the collection includes a value with the key `key`.
   */
  hasIn(path) {
    const [key, ...rest] = path;
    if (rest.length === 0)
      return this.has(key);
    const node2 = this.get(key, true);
    return isCollection(node2) ? node2.hasIn(rest) : false;
  }
  /**
   * Sets a value in this collection. For `!!set`, `value` needs to be a
   * boolean to add/remove the item from the set.
   */
  setIn(path, value) {
    const [key, ...rest] = path;
    if (rest.length === 0) {
      this.set(key, value);
    } else {
      const node2 = this.get(key, true);
      if (isCollection(node2))
        node2.setIn(rest, value);
      else if (node2 === void 0 && this.schema)
        this.set(key, collectionFromPath(this.schema, rest, value));
      else
        throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
    }
  }
};

// node_modules/yaml/browser/dist/nodes/Pair.js
init_private_globals();

// node_modules/yaml/browser/dist/stringify/stringifyPair.js
init_private_globals();

// node_modules/yaml/browser/dist/stringify/stringify.js
init_private_globals();

// node_modules/yaml/browser/dist/stringify/stringifyComment.js
init_private_globals();
var stringifyComment = (str) => str.replace(/^(?!$)(?: $)?/gm, "#");
function indentComment(comment, indent) {
  if (/^\n+$/.test(comment))
    return comment.substring(1);
  return indent ? comment.replace(/^(?! *$)/gm, indent) : comment;
}
var lineComment = (str, indent, comment) => str.endsWith("\n") ? indentComment(comment, indent) : comment.includes("\n") ? "\n" + indentComment(comment, indent) : (str.endsWith(" ") ? "" : " ") + comment;

// node_modules/yaml/browser/dist/stringify/stringifyString.js
init_private_globals();

// node_modules/yaml/browser/dist/stringify/foldFlowLines.js
init_private_globals();
var FOLD_FLOW = "flow";
var FOLD_BLOCK = "block";
var FOLD_QUOTED = "quoted";
function foldFlowLines(text2, indent, mode2 = "flow", { indentAtStart, lineWidth = 80, minContentWidth = 20, onFold, onOverflow } = {}) {
  if (!lineWidth || lineWidth < 0)
    return text2;
  if (lineWidth < minContentWidth)
    minContentWidth = 0;
  const endStep = Math.max(1 + minContentWidth, 1 + lineWidth - indent.length);
  if (text2.length <= endStep)
    return text2;
  const folds = [];
  const escapedFolds = {};
  let end = lineWidth - indent.length;
  if (typeof indentAtStart === "number") {
    if (indentAtStart > lineWidth - Math.max(2, minContentWidth))
      folds.push(0);
    else
      end = lineWidth - indentAtStart;
  }
  let split = void 0;
  let prev = void 0;
  let overflow = false;
  let i = -1;
  let escStart = -1;
  let escEnd = -1;
  if (mode2 === FOLD_BLOCK) {
    i = consumeMoreIndentedLines(text2, i, indent.length);
    if (i !== -1)
      end = i + endStep;
  }
  for (let ch; ch = text2[i += 1]; ) {
    if (mode2 === FOLD_QUOTED && ch === "\\") {
      escStart = i;
      switch (text2[i + 1]) {
        case "x":
          i += 3;
          break;
        case "u":
          i += 5;
          break;
        case "U":
          i += 9;
          break;
        default:
          i += 1;
      }
      escEnd = i;
    }
    if (ch === "\n") {
      if (mode2 === FOLD_BLOCK)
        i = consumeMoreIndentedLines(text2, i, indent.length);
      end = i + indent.length + endStep;
      split = void 0;
    } else {
      if (ch === " " && prev && prev !== " " && prev !== "\n" && prev !== "	") {
        const next = text2[i + 1];
        if (next && next !== " " && next !== "\n" && next !== "	")
          split = i;
      }
      if (i >= end) {
        if (split) {
          folds.push(split);
          end = split + endStep;
          split = void 0;
        } else if (mode2 === FOLD_QUOTED) {
          while (prev === " " || prev === "	") {
            prev = ch;
            ch = text2[i += 1];
            overflow = true;
          }
          const j = i > escEnd + 1 ? i - 2 : escStart - 1;
          if (escapedFolds[j])
            return text2;
          folds.push(j);
          escapedFolds[j] = true;
          end = j + endStep;
          split = void 0;
        } else {
          overflow = true;
        }
      }
    }
    prev = ch;
  }
  if (overflow && onOverflow)
    onOverflow();
  if (folds.length === 0)
    return text2;
  if (onFold)
    onFold();
  let res = text2.slice(0, folds[0]);
  for (let i2 = 0; i2 < folds.length; ++i2) {
    const fold = folds[i2];
    const end2 = folds[i2 + 1] || text2.length;
    if (fold === 0)
      res = `
${indent}${text2.slice(0, end2)}`;
    else {
      if (mode2 === FOLD_QUOTED && escapedFolds[fold])
        res += `${text2[fold]}\\`;
      res += `
${indent}${text2.slice(fold + 1, end2)}`;
    }
  }
  return res;
}
function consumeMoreIndentedLines(text2, i, indent) {
  let end = i;
  let start = i + 1;
  let ch = text2[start];
  while (ch === " " || ch === "	") {
    if (i < start + indent) {
      ch = text2[++i];
    } else {
      do {
        ch = text2[++i];
      } while (ch && ch !== "\n");
      end = i;
      start = i + 1;
      ch = text2[start];
    }
  }
  return end;
}

// node_modules/yaml/browser/dist/stringify/stringifyString.js
var getFoldOptions = (ctx, isBlock3) => ({
  indentAtStart: isBlock3 ? ctx.indent.length : ctx.indentAtStart,
  lineWidth: ctx.options.lineWidth,
  minContentWidth: ctx.options.minContentWidth
});
var containsDocumentMarker = (str) => /^(%|---|\.\.\.)/m.test(str);
function lineLengthOverLimit(str, lineWidth, indentLength) {
  if (!lineWidth || lineWidth < 0)
    return false;
  const limit = lineWidth - indentLength;
  const strLen = str.length;
  if (strLen <= limit)
    return false;
  for (let i = 0, start = 0; i < strLen; ++i) {
    if (str[i] === "\n") {
      if (i - start > limit)
        return true;
      start = i + 1;
      if (strLen - start <= limit)
        return false;
    }
  }
  return true;
}
function doubleQuotedString(value, ctx) {
  const json3 = JSON.stringify(value);
  if (ctx.options.doubleQuotedAsJSON)
    return json3;
  const { implicitKey } = ctx;
  const minMultiLineLength = ctx.options.doubleQuotedMinMultiLineLength;
  const indent = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
  let str = "";
  let start = 0;
  for (let i = 0, ch = json3[i]; ch; ch = json3[++i]) {
    if (ch === " " && json3[i + 1] === "\\" && json3[i + 2] === "n") {
      str += json3.slice(start, i) + "\\ ";
      i += 1;
      start = i;
      ch = "\\";
    }
    if (ch === "\\")
      switch (json3[i + 1]) {
        case "u":
          {
            str += json3.slice(start, i);
            const code = json3.substr(i + 2, 4);
            switch (code) {
              case "0000":
                str += "\\0";
                break;
              case "0007":
                str += "\\a";
                break;
              case "000b":
                str += "\\v";
                break;
              case "001b":
                str += "\\e";
                break;
              case "0085":
                str += "\\N";
                break;
              case "00a0":
                str += "\\_";
                break;
              case "2028":
                str += "\\L";
                break;
              case "2029":
                str += "\\P";
                break;
              default:
                if (code.substr(0, 2) === "00")
                  str += "\\x" + code.substr(2);
                else
                  str += json3.substr(i, 6);
            }
            i += 5;
            start = i + 1;
          }
          break;
        case "n":
          if (implicitKey || json3[i + 2] === '"' || json3.length < minMultiLineLength) {
            i += 1;
          } else {
            str += json3.slice(start, i) + "\n\n";
            while (json3[i + 2] === "\\" && json3[i + 3] === "n" && json3[i + 4] !== '"') {
              str += "\n";
              i += 2;
            }
            str += indent;
            if (json3[i + 2] === " ")
              str += "\\";
            i += 1;
            start = i + 1;
          }
          break;
        default:
          i += 1;
      }
  }
  str = start ? str + json3.slice(start) : json3;
  return implicitKey ? str : foldFlowLines(str, indent, FOLD_QUOTED, getFoldOptions(ctx, false));
}
function singleQuotedString(value, ctx) {
  if (ctx.options.singleQuote === false || ctx.implicitKey && value.includes("\n") || /[ \t]\n|\n[ \t]/.test(value))
    return doubleQuotedString(value, ctx);
  const indent = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
  const res = "'" + value.replace(/'/g, "''").replace(/\n+/g, `$&
${indent}`) + "'";
  return ctx.implicitKey ? res : foldFlowLines(res, indent, FOLD_FLOW, getFoldOptions(ctx, false));
}
function quotedString(value, ctx) {
  const { singleQuote } = ctx.options;
  let qs;
  if (singleQuote === false)
    qs = doubleQuotedString;
  else {
    const hasDouble = value.includes('"');
    const hasSingle = value.includes("'");
    if (hasDouble && !hasSingle)
      qs = singleQuotedString;
    else if (hasSingle && !hasDouble)
      qs = doubleQuotedString;
    else
      qs = singleQuote ? singleQuotedString : doubleQuotedString;
  }
  return qs(value, ctx);
}
var blockEndNewlines;
try {
  blockEndNewlines = new RegExp("(^|(?<!\n))\n+(?!\n|$)", "g");
} catch {
  blockEndNewlines = /\n+(?!\n|$)/g;
}
function blockString({ comment, type, value }, ctx, onComment, onChompKeep) {
  const { blockQuote, commentString, lineWidth } = ctx.options;
  if (!blockQuote || /\n[\t ]+$/.test(value)) {
    return quotedString(value, ctx);
  }
  const indent = ctx.indent || (ctx.forceBlockIndent || containsDocumentMarker(value) ? "  " : "");
  const literal2 = blockQuote === "literal" ? true : blockQuote === "folded" || type === Scalar.BLOCK_FOLDED ? false : type === Scalar.BLOCK_LITERAL ? true : !lineLengthOverLimit(value, lineWidth, indent.length);
  if (!value)
    return literal2 ? "|\n" : ">\n";
  let chomp;
  let endStart;
  for (endStart = value.length; endStart > 0; --endStart) {
    const ch = value[endStart - 1];
    if (ch !== "\n" && ch !== "	" && ch !== " ")
      break;
  }
  let end = value.substring(endStart);
  const endNlPos = end.indexOf("\n");
  if (endNlPos === -1) {
    chomp = "-";
  } else if (value === end || endNlPos !== end.length - 1) {
    chomp = "+";
    if (onChompKeep)
      onChompKeep();
  } else {
    chomp = "";
  }
  if (end) {
    value = value.slice(0, -end.length);
    if (end[end.length - 1] === "\n")
      end = end.slice(0, -1);
    end = end.replace(blockEndNewlines, `$&${indent}`);
  }
  let startWithSpace = false;
  let startEnd;
  let startNlPos = -1;
  for (startEnd = 0; startEnd < value.length; ++startEnd) {
    const ch = value[startEnd];
    if (ch === " ")
      startWithSpace = true;
    else if (ch === "\n")
      startNlPos = startEnd;
    else
      break;
  }
  let start = value.substring(0, startNlPos < startEnd ? startNlPos + 1 : startEnd);
  if (start) {
    value = value.substring(start.length);
    start = start.replace(/\n+/g, `$&${indent}`);
  }
  const indentSize = indent ? "2" : "1";
  let header = (startWithSpace ? indentSize : "") + chomp;
  if (comment) {
    header += " " + commentString(comment.replace(/ ?[\r\n]+/g, " "));
    if (onComment)
      onComment();
  }
  if (!literal2) {
    const foldedValue = value.replace(/\n+/g, "\n$&").replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g, "$1$2").replace(/\n+/g, `$&${indent}`);
    let literalFallback = false;
    const foldOptions = getFoldOptions(ctx, true);
    if (blockQuote !== "folded" && type !== Scalar.BLOCK_FOLDED) {
      foldOptions.onOverflow = () => {
        literalFallback = true;
      };
    }
    const body = foldFlowLines(`${start}${foldedValue}${end}`, indent, FOLD_BLOCK, foldOptions);
    if (!literalFallback)
      return `>${header}
${indent}${body}`;
  }
  value = value.replace(/\n+/g, `$&${indent}`);
  return `|${header}
${indent}${start}${value}${end}`;
}
function plainString(item, ctx, onComment, onChompKeep) {
  const { type, value } = item;
  const { actualString, implicitKey, indent, indentStep, inFlow } = ctx;
  if (implicitKey && value.includes("\n") || inFlow && /[[\]{},]/.test(value)) {
    return quotedString(value, ctx);
  }
  if (/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(value)) {
    return implicitKey || inFlow || !value.includes("\n") ? quotedString(value, ctx) : blockString(item, ctx, onComment, onChompKeep);
  }
  if (!implicitKey && !inFlow && type !== Scalar.PLAIN && value.includes("\n")) {
    return blockString(item, ctx, onComment, onChompKeep);
  }
  if (containsDocumentMarker(value)) {
    if (indent === "") {
      ctx.forceBlockIndent = true;
      return blockString(item, ctx, onComment, onChompKeep);
    } else if (implicitKey && indent === indentStep) {
      return quotedString(value, ctx);
    }
  }
  const str = value.replace(/\n+/g, `$&
${indent}`);
  if (actualString) {
    const test = (tag) => tag.default && tag.tag !== "tag:yaml.org,2002:str" && tag.test?.test(str);
    const { compat, tags } = ctx.doc.schema;
    if (tags.some(test) || compat?.some(test))
      return quotedString(value, ctx);
  }
  return implicitKey ? str : foldFlowLines(str, indent, FOLD_FLOW, getFoldOptions(ctx, false));
}
function stringifyString(item, ctx, onComment, onChompKeep) {
  const { implicitKey, inFlow } = ctx;
  const ss = typeof item.value === "string" ? item : Object.assign({}, item, { value: String(item.value) });
  let { type } = item;
  if (type !== Scalar.QUOTE_DOUBLE) {
    if (/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(ss.value))
      type = Scalar.QUOTE_DOUBLE;
  }
  const _stringify = (_type) => {
    switch (_type) {
      case Scalar.BLOCK_FOLDED:
      case Scalar.BLOCK_LITERAL:
        return implicitKey || inFlow ? quotedString(ss.value, ctx) : blockString(ss, ctx, onComment, onChompKeep);
      case Scalar.QUOTE_DOUBLE:
        return doubleQuotedString(ss.value, ctx);
      case Scalar.QUOTE_SINGLE:
        return singleQuotedString(ss.value, ctx);
      case Scalar.PLAIN:
        return plainString(ss, ctx, onComment, onChompKeep);
      default:
        return null;
    }
  };
  let res = _stringify(type);
  if (res === null) {
    const { defaultKeyType, defaultStringType } = ctx.options;
    const t = implicitKey && defaultKeyType || defaultStringType;
    res = _stringify(t);
    if (res === null)
      throw new Error(`Unsupported default string type ${t}`);
  }
  return res;
}

// node_modules/yaml/browser/dist/stringify/stringify.js
function createStringifyContext(doc, options) {
  const opt = Object.assign({
    blockQuote: true,
    commentString: stringifyComment,
    defaultKeyType: null,
    defaultStringType: "PLAIN",
    directives: null,
    doubleQuotedAsJSON: false,
    doubleQuotedMinMultiLineLength: 40,
    falseStr: "false",
    flowCollectionPadding: true,
    indentSeq: true,
    lineWidth: 80,
    minContentWidth: 20,
    nullStr: "null",
    simpleKeys: false,
    singleQuote: null,
    trailingComma: false,
    trueStr: "true",
    verifyAliasOrder: true
  }, doc.schema.toStringOptions, options);
  let inFlow;
  switch (opt.collectionStyle) {
    case "block":
      inFlow = false;
      break;
    case "flow":
      inFlow = true;
      break;
    default:
      inFlow = null;
  }
  return {
    anchors: /* @__PURE__ */ new Set(),
    doc,
    flowCollectionPadding: opt.flowCollectionPadding ? " " : "",
    indent: "",
    indentStep: typeof opt.indent === "number" ? " ".repeat(opt.indent) : "  ",
    inFlow,
    options: opt
  };
}
function getTagObject(tags, item) {
  if (item.tag) {
    const match = tags.filter((t) => t.tag === item.tag);
    if (match.length > 0)
      return match.find((t) => t.format === item.format) ?? match[0];
  }
  let tagObj = void 0;
  let obj;
  if (isScalar(item)) {
    obj = item.value;
    let match = tags.filter((t) => t.identify?.(obj));
    if (match.length > 1) {
      const testMatch = match.filter((t) => t.test);
      if (testMatch.length > 0)
        match = testMatch;
    }
    tagObj = match.find((t) => t.format === item.format) ?? match.find((t) => !t.format);
  } else {
    obj = item;
    tagObj = tags.find((t) => t.nodeClass && obj instanceof t.nodeClass);
  }
  if (!tagObj) {
    const name = obj?.constructor?.name ?? (obj === null ? "null" : typeof obj);
    throw new Error(`Tag not resolved for ${name} value`);
  }
  return tagObj;
}
function stringifyProps(node2, tagObj, { anchors, doc }) {
  if (!doc.directives)
    return "";
  const props = [];
  const anchor2 = (isScalar(node2) || isCollection(node2)) && node2.anchor;
  if (anchor2 && anchorIsValid(anchor2)) {
    anchors.add(anchor2);
    props.push(`&${anchor2}`);
  }
  const tag = node2.tag ?? (tagObj.default ? null : tagObj.tag);
  if (tag)
    props.push(doc.directives.tagString(tag));
  return props.join(" ");
}
function stringify(item, ctx, onComment, onChompKeep) {
  if (isPair(item))
    return item.toString(ctx, onComment, onChompKeep);
  if (isAlias(item)) {
    if (ctx.doc.directives)
      return item.toString(ctx);
    if (ctx.resolvedAliases?.has(item)) {
      throw new TypeError(`Cannot stringify circular structure without alias nodes`);
    } else {
      if (ctx.resolvedAliases)
        ctx.resolvedAliases.add(item);
      else
        ctx.resolvedAliases = /* @__PURE__ */ new Set([item]);
      item = item.resolve(ctx.doc);
    }
  }
  let tagObj = void 0;
  const node2 = isNode(item) ? item : ctx.doc.createNode(item, { onTagObj: (o) => tagObj = o });
  tagObj ?? (tagObj = getTagObject(ctx.doc.schema.tags, node2));
  const props = stringifyProps(node2, tagObj, ctx);
  if (props.length > 0)
    ctx.indentAtStart = (ctx.indentAtStart ?? 0) + props.length + 1;
  const str = typeof tagObj.stringify === "function" ? tagObj.stringify(node2, ctx, onComment, onChompKeep) : isScalar(node2) ? stringifyString(node2, ctx, onComment, onChompKeep) : node2.toString(ctx, onComment, onChompKeep);
  if (!props)
    return str;
  return isScalar(node2) || str[0] === "{" || str[0] === "[" ? `${props} ${str}` : `${props}
${ctx.indent}${str}`;
}

// node_modules/yaml/browser/dist/stringify/stringifyPair.js
function stringifyPair({ key, value }, ctx, onComment, onChompKeep) {
  const { allNullValues, doc, indent, indentStep, options: { commentString, indentSeq, simpleKeys } } = ctx;
  let keyComment = isNode(key) && key.comment || null;
  if (simpleKeys) {
    if (keyComment) {
      throw new Error("With simple keys, key nodes cannot have comments");
    }
    if (isCollection(key) || !isNode(key) && typeof key === "object") {
      const msg = "With simple keys, collection cannot be used as a key value";
      throw new Error(msg);
    }
  }
  let explicitKey = !simpleKeys && (!key || keyComment && value == null && !ctx.inFlow || isCollection(key) || (isScalar(key) ? key.type === Scalar.BLOCK_FOLDED || key.type === Scalar.BLOCK_LITERAL : typeof key === "object"));
  ctx = Object.assign({}, ctx, {
    allNullValues: false,
    implicitKey: !explicitKey && (simpleKeys || !allNullValues),
    indent: indent + indentStep
  });
  let keyCommentDone = false;
  let chompKeep = false;
  let str = stringify(key, ctx, () => keyCommentDone = true, () => chompKeep = true);
  if (!explicitKey && !ctx.inFlow && str.length > 1024) {
    if (simpleKeys)
      throw new Error("With simple keys, single line scalar must not span more than 1024 characters");
    explicitKey = true;
  }
  if (ctx.inFlow) {
    if (allNullValues || value == null) {
      if (keyCommentDone && onComment)
        onComment();
      return str === "" ? "?" : explicitKey ? `? ${str}` : str;
    }
  } else if (allNullValues && !simpleKeys || value == null && explicitKey) {
    str = `? ${str}`;
    if (keyComment && !keyCommentDone) {
      str += lineComment(str, ctx.indent, commentString(keyComment));
    } else if (chompKeep && onChompKeep)
      onChompKeep();
    return str;
  }
  if (keyCommentDone)
    keyComment = null;
  if (explicitKey) {
    if (keyComment)
      str += lineComment(str, ctx.indent, commentString(keyComment));
    str = `? ${str}
${indent}:`;
  } else {
    str = `${str}:`;
    if (keyComment)
      str += lineComment(str, ctx.indent, commentString(keyComment));
  }
  let vsb, vcb, valueComment;
  if (isNode(value)) {
    vsb = !!value.spaceBefore;
    vcb = value.commentBefore;
    valueComment = value.comment;
  } else {
    vsb = false;
    vcb = null;
    valueComment = null;
    if (value && typeof value === "object")
      value = doc.createNode(value);
  }
  ctx.implicitKey = false;
  if (!explicitKey && !keyComment && isScalar(value))
    ctx.indentAtStart = str.length + 1;
  chompKeep = false;
  if (!indentSeq && indentStep.length >= 2 && !ctx.inFlow && !explicitKey && isSeq(value) && !value.flow && !value.tag && !value.anchor) {
    ctx.indent = ctx.indent.substring(2);
  }
  let valueCommentDone = false;
  const valueStr = stringify(value, ctx, () => valueCommentDone = true, () => chompKeep = true);
  let ws = " ";
  if (keyComment || vsb || vcb) {
    ws = vsb ? "\n" : "";
    if (vcb) {
      const cs = commentString(vcb);
      ws += `
${indentComment(cs, ctx.indent)}`;
    }
    if (valueStr === "" && !ctx.inFlow) {
      if (ws === "\n" && valueComment)
        ws = "\n\n";
    } else {
      ws += `
${ctx.indent}`;
    }
  } else if (!explicitKey && isCollection(value)) {
    const vs0 = valueStr[0];
    const nl0 = valueStr.indexOf("\n");
    const hasNewline = nl0 !== -1;
    const flow = ctx.inFlow ?? value.flow ?? value.items.length === 0;
    if (hasNewline || !flow) {
      let hasPropsLine = false;
      if (hasNewline && (vs0 === "&" || vs0 === "!")) {
        let sp0 = valueStr.indexOf(" ");
        if (vs0 === "&" && sp0 !== -1 && sp0 < nl0 && valueStr[sp0 + 1] === "!") {
          sp0 = valueStr.indexOf(" ", sp0 + 1);
        }
        if (sp0 === -1 || nl0 < sp0)
          hasPropsLine = true;
      }
      if (!hasPropsLine)
        ws = `
${ctx.indent}`;
    }
  } else if (valueStr === "" || valueStr[0] === "\n") {
    ws = "";
  }
  str += ws + valueStr;
  if (ctx.inFlow) {
    if (valueCommentDone && onComment)
      onComment();
  } else if (valueComment && !valueCommentDone) {
    str += lineComment(str, ctx.indent, commentString(valueComment));
  } else if (chompKeep && onChompKeep) {
    onChompKeep();
  }
  return str;
}

// node_modules/yaml/browser/dist/nodes/addPairToJSMap.js
init_private_globals();

// node_modules/yaml/browser/dist/log.js
init_private_globals();
function warn(logLevel, warning) {
  if (logLevel === "debug" || logLevel === "warn") {
    console.warn(warning);
  }
}

// node_modules/yaml/browser/dist/schema/yaml-1.1/merge.js
init_private_globals();
var MERGE_KEY = "<<";
var merge2 = {
  identify: (value) => value === MERGE_KEY || typeof value === "symbol" && value.description === MERGE_KEY,
  default: "key",
  tag: "tag:yaml.org,2002:merge",
  test: /^<<$/,
  resolve: () => Object.assign(new Scalar(Symbol(MERGE_KEY)), {
    addToJSMap: addMergeToJSMap
  }),
  stringify: () => MERGE_KEY
};
var isMergeKey = (ctx, key) => (merge2.identify(key) || isScalar(key) && (!key.type || key.type === Scalar.PLAIN) && merge2.identify(key.value)) && ctx?.doc.schema.tags.some((tag) => tag.tag === merge2.tag && tag.default);
function addMergeToJSMap(ctx, map2, value) {
  const source = resolveAliasValue(ctx, value);
  if (isSeq(source))
    for (const it of source.items)
      mergeValue(ctx, map2, it);
  else if (Array.isArray(source))
    for (const it of source)
      mergeValue(ctx, map2, it);
  else
    mergeValue(ctx, map2, source);
}
function mergeValue(ctx, map2, value) {
  const source = resolveAliasValue(ctx, value);
  if (!isMap(source))
    throw new Error("Merge sources must be maps or map aliases");
  const srcMap = source.toJSON(null, ctx, Map);
  for (const [key, value2] of srcMap) {
    if (map2 instanceof Map) {
      if (!map2.has(key))
        map2.set(key, value2);
    } else if (map2 instanceof Set) {
      map2.add(key);
    } else if (!Object.prototype.hasOwnProperty.call(map2, key)) {
      Object.defineProperty(map2, key, {
        value: value2,
        writable: true,
        enumerable: true,
        configurable: true
      });
    }
  }
  return map2;
}
function resolveAliasValue(ctx, value) {
  return ctx && isAlias(value) ? value.resolve(ctx.doc, ctx) : value;
}

// node_modules/yaml/browser/dist/nodes/addPairToJSMap.js
function addPairToJSMap(ctx, map2, { key, value }) {
  if (isNode(key) && key.addToJSMap)
    key.addToJSMap(ctx, map2, value);
  else if (isMergeKey(ctx, key))
    addMergeToJSMap(ctx, map2, value);
  else {
    const jsKey = toJS(key, "", ctx);
    if (map2 instanceof Map) {
      map2.set(jsKey, toJS(value, jsKey, ctx));
    } else if (map2 instanceof Set) {
      map2.add(jsKey);
    } else {
      const stringKey = stringifyKey(key, jsKey, ctx);
      const jsValue = toJS(value, stringKey, ctx);
      if (stringKey in map2)
        Object.defineProperty(map2, stringKey, {
          value: jsValue,
          writable: true,
          enumerable: true,
          configurable: true
        });
      else
        map2[stringKey] = jsValue;
    }
  }
  return map2;
}
function stringifyKey(key, jsKey, ctx) {
  if (jsKey === null)
    return "";
  if (typeof jsKey !== "object")
    return String(jsKey);
  if (isNode(key) && ctx?.doc) {
    const strCtx = createStringifyContext(ctx.doc, {});
    strCtx.anchors = /* @__PURE__ */ new Set();
    for (const node2 of ctx.anchors.keys())
      strCtx.anchors.add(node2.anchor);
    strCtx.inFlow = true;
    strCtx.inStringifyKey = true;
    const strKey = key.toString(strCtx);
    if (!ctx.mapKeyWarned) {
      let jsonStr = JSON.stringify(strKey);
      if (jsonStr.length > 40)
        jsonStr = jsonStr.substring(0, 36) + '..."';
      warn(ctx.doc.options.logLevel, `Keys with collection values will be stringified due to JS Object restrictions: ${jsonStr}. Set mapAsMap: true to use object keys.`);
      ctx.mapKeyWarned = true;
    }
    return strKey;
  }
  return JSON.stringify(jsKey);
}

// node_modules/yaml/browser/dist/nodes/Pair.js
function createPair(key, value, ctx) {
  const k = createNode(key, void 0, ctx);
  const v = createNode(value, void 0, ctx);
  return new Pair(k, v);
}
var Pair = class _Pair {
  constructor(key, value = null) {
    Object.defineProperty(this, NODE_TYPE, { value: PAIR });
    this.key = key;
    this.value = value;
  }
  clone(schema5) {
    let { key, value } = this;
    if (isNode(key))
      key = key.clone(schema5);
    if (isNode(value))
      value = value.clone(schema5);
    return new _Pair(key, value);
  }
  toJSON(_, ctx) {
    const pair = ctx?.mapAsMap ? /* @__PURE__ */ new Map() : {};
    return addPairToJSMap(ctx, pair, this);
  }
  toString(ctx, onComment, onChompKeep) {
    return ctx?.doc ? stringifyPair(this, ctx, onComment, onChompKeep) : JSON.stringify(this);
  }
};

// node_modules/yaml/browser/dist/schema/Schema.js
init_private_globals();

// node_modules/yaml/browser/dist/schema/common/map.js
init_private_globals();

// node_modules/yaml/browser/dist/nodes/YAMLMap.js
init_private_globals();

// node_modules/yaml/browser/dist/stringify/stringifyCollection.js
init_private_globals();
function stringifyCollection(collection, ctx, options) {
  const flow = ctx.inFlow ?? collection.flow;
  const stringify4 = flow ? stringifyFlowCollection : stringifyBlockCollection;
  return stringify4(collection, ctx, options);
}
function stringifyBlockCollection({ comment, items }, ctx, { blockItemPrefix, flowChars, itemIndent, onChompKeep, onComment }) {
  const { indent, options: { commentString } } = ctx;
  const itemCtx = Object.assign({}, ctx, { indent: itemIndent, type: null });
  let chompKeep = false;
  const lines = [];
  for (let i = 0; i < items.length; ++i) {
    const item = items[i];
    let comment2 = null;
    if (isNode(item)) {
      if (!chompKeep && item.spaceBefore)
        lines.push("");
      addCommentBefore(ctx, lines, item.commentBefore, chompKeep);
      if (item.comment)
        comment2 = item.comment;
    } else if (isPair(item)) {
      const ik = isNode(item.key) ? item.key : null;
      if (ik) {
        if (!chompKeep && ik.spaceBefore)
          lines.push("");
        addCommentBefore(ctx, lines, ik.commentBefore, chompKeep);
      }
    }
    chompKeep = false;
    let str2 = stringify(item, itemCtx, () => comment2 = null, () => chompKeep = true);
    if (comment2)
      str2 += lineComment(str2, itemIndent, commentString(comment2));
    if (chompKeep && comment2)
      chompKeep = false;
    lines.push(blockItemPrefix + str2);
  }
  let str;
  if (lines.length === 0) {
    str = flowChars.start + flowChars.end;
  } else {
    str = lines[0];
    for (let i = 1; i < lines.length; ++i) {
      const line2 = lines[i];
      str += line2 ? `
${indent}${line2}` : "\n";
    }
  }
  if (comment) {
    str += "\n" + indentComment(commentString(comment), indent);
    if (onComment)
      onComment();
  } else if (chompKeep && onChompKeep)
    onChompKeep();
  return str;
}
function stringifyFlowCollection({ items }, ctx, { flowChars, itemIndent }) {
  const { indent, indentStep, flowCollectionPadding: fcPadding, options: { commentString } } = ctx;
  itemIndent += indentStep;
  const itemCtx = Object.assign({}, ctx, {
    indent: itemIndent,
    inFlow: true,
    type: null
  });
  let reqNewline = false;
  let linesAtValue = 0;
  const lines = [];
  for (let i = 0; i < items.length; ++i) {
    const item = items[i];
    let comment = null;
    if (isNode(item)) {
      if (item.spaceBefore)
        lines.push("");
      addCommentBefore(ctx, lines, item.commentBefore, false);
      if (item.comment)
        comment = item.comment;
    } else if (isPair(item)) {
      const ik = isNode(item.key) ? item.key : null;
      if (ik) {
        if (ik.spaceBefore)
          lines.push("");
        addCommentBefore(ctx, lines, ik.commentBefore, false);
        if (ik.comment)
          reqNewline = true;
      }
      const iv = isNode(item.value) ? item.value : null;
      if (iv) {
        if (iv.comment)
          comment = iv.comment;
        if (iv.commentBefore)
          reqNewline = true;
      } else if (item.value == null && ik?.comment) {
        comment = ik.comment;
      }
    }
    if (comment)
      reqNewline = true;
    let str = stringify(item, itemCtx, () => comment = null);
    reqNewline || (reqNewline = lines.length > linesAtValue || str.includes("\n"));
    if (i < items.length - 1) {
      str += ",";
    } else if (ctx.options.trailingComma) {
      if (ctx.options.lineWidth > 0) {
        reqNewline || (reqNewline = lines.reduce((sum, line2) => sum + line2.length + 2, 2) + (str.length + 2) > ctx.options.lineWidth);
      }
      if (reqNewline) {
        str += ",";
      }
    }
    if (comment)
      str += lineComment(str, itemIndent, commentString(comment));
    lines.push(str);
    linesAtValue = lines.length;
  }
  const { start, end } = flowChars;
  if (lines.length === 0) {
    return start + end;
  } else {
    if (!reqNewline) {
      const len = lines.reduce((sum, line2) => sum + line2.length + 2, 2);
      reqNewline = ctx.options.lineWidth > 0 && len > ctx.options.lineWidth;
    }
    if (reqNewline) {
      let str = start;
      for (const line2 of lines)
        str += line2 ? `
${indentStep}${indent}${line2}` : "\n";
      return `${str}
${indent}${end}`;
    } else {
      return `${start}${fcPadding}${lines.join(" ")}${fcPadding}${end}`;
    }
  }
}
function addCommentBefore({ indent, options: { commentString } }, lines, comment, chompKeep) {
  if (comment && chompKeep)
    comment = comment.replace(/^\n+/, "");
  if (comment) {
    const ic = indentComment(commentString(comment), indent);
    lines.push(ic.trimStart());
  }
}

// node_modules/yaml/browser/dist/nodes/YAMLMap.js
function findPair(items, key) {
  const k = isScalar(key) ? key.value : key;
  for (const it of items) {
    if (isPair(it)) {
      if (it.key === key || it.key === k)
        return it;
      if (isScalar(it.key) && it.key.value === k)
        return it;
    }
  }
  return void 0;
}
var YAMLMap = class extends Collection {
  static get tagName() {
    return "tag:yaml.org,2002:map";
  }
  constructor(schema5) {
    super(MAP, schema5);
    this.items = [];
  }
  /**
   * A generic collection parsing method that can be extended
   * to other node classes that inherit from YAMLMap
   */
  static from(schema5, obj, ctx) {
    const { keepUndefined, replacer } = ctx;
    const map2 = new this(schema5);
    const add = (key, value) => {
      if (typeof replacer === "function")
        value = replacer.call(obj, key, value);
      else if (Array.isArray(replacer) && !replacer.includes(key))
        return;
      if (value !== void 0 || keepUndefined)
        map2.items.push(createPair(key, value, ctx));
    };
    if (obj instanceof Map) {
      for (const [key, value] of obj)
        add(key, value);
    } else if (obj && typeof obj === "object") {
      for (const key of Object.keys(obj))
        add(key, obj[key]);
    }
    if (typeof schema5.sortMapEntries === "function") {
      map2.items.sort(schema5.sortMapEntries);
    }
    return map2;
  }
  /**
   * Adds a value to the collection.
   *
   * @param overwrite - If not set `true`, using a key that is already in the
   *   collection will throw. Otherwise, overwrites the previous value.
   */
  add(pair, overwrite) {
    let _pair;
    if (isPair(pair))
      _pair = pair;
    else if (!pair || typeof pair !== "object" || !("key" in pair)) {
      _pair = new Pair(pair, pair?.value);
    } else
      _pair = new Pair(pair.key, pair.value);
    const prev = findPair(this.items, _pair.key);
    const sortEntries = this.schema?.sortMapEntries;
    if (prev) {
      if (!overwrite)
        throw new Error(`Key ${_pair.key} already set`);
      if (isScalar(prev.value) && isScalarValue(_pair.value))
        prev.value.value = _pair.value;
      else
        prev.value = _pair.value;
    } else if (sortEntries) {
      const i = this.items.findIndex((item) => sortEntries(_pair, item) < 0);
      if (i === -1)
        this.items.push(_pair);
      else
        this.items.splice(i, 0, _pair);
    } else {
      this.items.push(_pair);
    }
  }
  delete(key) {
    const it = findPair(this.items, key);
    if (!it)
      return false;
    const del = this.items.splice(this.items.indexOf(it), 1);
    return del.length > 0;
  }
  get(key, keepScalar) {
    const it = findPair(this.items, key);
    const node2 = it?.value;
    return (!keepScalar && isScalar(node2) ? node2.value : node2) ?? void 0;
  }
  has(key) {
    return !!findPair(this.items, key);
  }
  set(key, value) {
    this.add(new Pair(key, value), true);
  }
  /**
   * @param ctx - Conversion context, originally set in Document#toJS()
   * @param {Class} Type - If set, forces the returned collection type
   * @returns Instance of Type, Map, or Object
   */
  toJSON(_, ctx, Type) {
    const map2 = Type ? new Type() : ctx?.mapAsMap ? /* @__PURE__ */ new Map() : {};
    if (ctx?.onCreate)
      ctx.onCreate(map2);
    for (const item of this.items)
      addPairToJSMap(ctx, map2, item);
    return map2;
  }
  toString(ctx, onComment, onChompKeep) {
    if (!ctx)
      return JSON.stringify(this);
    for (const item of this.items) {
      if (!isPair(item))
        throw new Error(`Map items must all be pairs; found ${JSON.stringify(item)} instead`);
    }
    if (!ctx.allNullValues && this.hasAllNullValues(false))
      ctx = Object.assign({}, ctx, { allNullValues: true });
    return stringifyCollection(this, ctx, {
      blockItemPrefix: "",
      flowChars: { start: "{", end: "}" },
      itemIndent: ctx.indent || "",
      onChompKeep,
      onComment
    });
  }
};

// node_modules/yaml/browser/dist/schema/common/map.js
var map = {
  collection: "map",
  default: true,
  nodeClass: YAMLMap,
  tag: "tag:yaml.org,2002:map",
  resolve(map2, onError) {
    if (!isMap(map2))
      onError("Expected a mapping for this tag");
    return map2;
  },
  createNode: (schema5, obj, ctx) => YAMLMap.from(schema5, obj, ctx)
};

// node_modules/yaml/browser/dist/schema/common/seq.js
init_private_globals();

// node_modules/yaml/browser/dist/nodes/YAMLSeq.js
init_private_globals();
var YAMLSeq = class extends Collection {
  static get tagName() {
    return "tag:yaml.org,2002:seq";
  }
  constructor(schema5) {
    super(SEQ, schema5);
    this.items = [];
  }
  add(value) {
    this.items.push(value);
  }
  /**
   * Removes a value from the collection.
   *
   * `key` must contain a representation of an integer for this to succeed.
   * It may be wrapped in a `Scalar`.
   *
   * @returns `true` if the item was found and removed.
   */
  delete(key) {
    const idx = asItemIndex(key);
    if (typeof idx !== "number")
      return false;
    const del = this.items.splice(idx, 1);
    return del.length > 0;
  }
  get(key, keepScalar) {
    const idx = asItemIndex(key);
    if (typeof idx !== "number")
      return void 0;
    const it = this.items[idx];
    return !keepScalar && isScalar(it) ? it.value : it;
  }
  /**
   * Checks if the collection includes a value with the key `key`.
   *
   * `key` must contain a representation of an integer for this to succeed.
   * It may be wrapped in a `Scalar`.
   */
  has(key) {
    const idx = asItemIndex(key);
    return typeof idx === "number" && idx < this.items.length;
  }
  /**
   * Sets a value in this collection. For `!!set`, `value` needs to be a
   * boolean to add/remove the item from the set.
   *
   * If `key` does not contain a representation of an integer, this will throw.
   * It may be wrapped in a `Scalar`.
   */
  set(key, value) {
    const idx = asItemIndex(key);
    if (typeof idx !== "number")
      throw new Error(`Expected a valid index, not ${key}.`);
    const prev = this.items[idx];
    if (isScalar(prev) && isScalarValue(value))
      prev.value = value;
    else
      this.items[idx] = value;
  }
  toJSON(_, ctx) {
    const seq2 = [];
    if (ctx?.onCreate)
      ctx.onCreate(seq2);
    let i = 0;
    for (const item of this.items)
      seq2.push(toJS(item, String(i++), ctx));
    return seq2;
  }
  toString(ctx, onComment, onChompKeep) {
    if (!ctx)
      return JSON.stringify(this);
    return stringifyCollection(this, ctx, {
      blockItemPrefix: "- ",
      flowChars: { start: "[", end: "]" },
      itemIndent: (ctx.indent || "") + "  ",
      onChompKeep,
      onComment
    });
  }
  static from(schema5, obj, ctx) {
    const { replacer } = ctx;
    const seq2 = new this(schema5);
    if (obj && Symbol.iterator in Object(obj)) {
      let i = 0;
      for (let it of obj) {
        if (typeof replacer === "function") {
          const key = obj instanceof Set ? it : String(i++);
          it = replacer.call(obj, key, it);
        }
        seq2.items.push(createNode(it, void 0, ctx));
      }
    }
    return seq2;
  }
};
function asItemIndex(key) {
  let idx = isScalar(key) ? key.value : key;
  if (idx && typeof idx === "string")
    idx = Number(idx);
  return typeof idx === "number" && Number.isInteger(idx) && idx >= 0 ? idx : null;
}

// node_modules/yaml/browser/dist/schema/common/seq.js
var seq = {
  collection: "seq",
  default: true,
  nodeClass: YAMLSeq,
  tag: "tag:yaml.org,2002:seq",
  resolve(seq2, onError) {
    if (!isSeq(seq2))
      onError("Expected a sequence for this tag");
    return seq2;
  },
  createNode: (schema5, obj, ctx) => YAMLSeq.from(schema5, obj, ctx)
};

// node_modules/yaml/browser/dist/schema/common/string.js
init_private_globals();
var string3 = {
  identify: (value) => typeof value === "string",
  default: true,
  tag: "tag:yaml.org,2002:str",
  resolve: (str) => str,
  stringify(item, ctx, onComment, onChompKeep) {
    ctx = Object.assign({ actualString: true }, ctx);
    return stringifyString(item, ctx, onComment, onChompKeep);
  }
};

// node_modules/yaml/browser/dist/schema/tags.js
init_private_globals();

// node_modules/yaml/browser/dist/schema/common/null.js
init_private_globals();
var nullTag = {
  identify: (value) => value == null,
  createNode: () => new Scalar(null),
  default: true,
  tag: "tag:yaml.org,2002:null",
  test: /^(?:~|[Nn]ull|NULL)?$/,
  resolve: () => new Scalar(null),
  stringify: ({ source }, ctx) => typeof source === "string" && nullTag.test.test(source) ? source : ctx.options.nullStr
};

// node_modules/yaml/browser/dist/schema/core/bool.js
init_private_globals();
var boolTag = {
  identify: (value) => typeof value === "boolean",
  default: true,
  tag: "tag:yaml.org,2002:bool",
  test: /^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,
  resolve: (str) => new Scalar(str[0] === "t" || str[0] === "T"),
  stringify({ source, value }, ctx) {
    if (source && boolTag.test.test(source)) {
      const sv = source[0] === "t" || source[0] === "T";
      if (value === sv)
        return source;
    }
    return value ? ctx.options.trueStr : ctx.options.falseStr;
  }
};

// node_modules/yaml/browser/dist/schema/core/float.js
init_private_globals();

// node_modules/yaml/browser/dist/stringify/stringifyNumber.js
init_private_globals();
function stringifyNumber({ format: format2, minFractionDigits, tag, value }) {
  if (typeof value === "bigint")
    return String(value);
  const num = typeof value === "number" ? value : Number(value);
  if (!isFinite(num))
    return isNaN(num) ? ".nan" : num < 0 ? "-.inf" : ".inf";
  let n = Object.is(value, -0) ? "-0" : JSON.stringify(value);
  if (!format2 && minFractionDigits && (!tag || tag === "tag:yaml.org,2002:float") && /^-?\d/.test(n) && !n.includes("e")) {
    let i = n.indexOf(".");
    if (i < 0) {
      i = n.length;
      n += ".";
    }
    let d = minFractionDigits - (n.length - i - 1);
    while (d-- > 0)
      n += "0";
  }
  return n;
}

// node_modules/yaml/browser/dist/schema/core/float.js
var floatNaN = {
  identify: (value) => typeof value === "number",
  default: true,
  tag: "tag:yaml.org,2002:float",
  test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
  resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
  stringify: stringifyNumber
};
var floatExp = {
  identify: (value) => typeof value === "number",
  default: true,
  tag: "tag:yaml.org,2002:float",
  format: "EXP",
  test: /^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
  resolve: (str) => parseFloat(str),
  stringify(node2) {
    const num = Number(node2.value);
    return isFinite(num) ? num.toExponential() : stringifyNumber(node2);
  }
};
var float = {
  identify: (value) => typeof value === "number",
  default: true,
  tag: "tag:yaml.org,2002:float",
  test: /^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
  resolve(str) {
    const node2 = new Scalar(parseFloat(str));
    const dot = str.indexOf(".");
    if (dot !== -1 && str[str.length - 1] === "0")
      node2.minFractionDigits = str.length - dot - 1;
    return node2;
  },
  stringify: stringifyNumber
};

// node_modules/yaml/browser/dist/schema/core/int.js
init_private_globals();
var intIdentify = (value) => typeof value === "bigint" || Number.isInteger(value);
var intResolve = (str, offset, radix, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str.substring(offset), radix);
function intStringify(node2, radix, prefix) {
  const { value } = node2;
  if (intIdentify(value) && value >= 0)
    return prefix + value.toString(radix);
  return stringifyNumber(node2);
}
var intOct = {
  identify: (value) => intIdentify(value) && value >= 0,
  default: true,
  tag: "tag:yaml.org,2002:int",
  format: "OCT",
  test: /^0o[0-7]+$/,
  resolve: (str, _onError, opt) => intResolve(str, 2, 8, opt),
  stringify: (node2) => intStringify(node2, 8, "0o")
};
var int2 = {
  identify: intIdentify,
  default: true,
  tag: "tag:yaml.org,2002:int",
  test: /^[-+]?[0-9]+$/,
  resolve: (str, _onError, opt) => intResolve(str, 0, 10, opt),
  stringify: stringifyNumber
};
var intHex = {
  identify: (value) => intIdentify(value) && value >= 0,
  default: true,
  tag: "tag:yaml.org,2002:int",
  format: "HEX",
  test: /^0x[0-9a-fA-F]+$/,
  resolve: (str, _onError, opt) => intResolve(str, 2, 16, opt),
  stringify: (node2) => intStringify(node2, 16, "0x")
};

// node_modules/yaml/browser/dist/schema/core/schema.js
init_private_globals();
var schema2 = [
  map,
  seq,
  string3,
  nullTag,
  boolTag,
  intOct,
  int2,
  intHex,
  floatNaN,
  floatExp,
  float
];

// node_modules/yaml/browser/dist/schema/json/schema.js
init_private_globals();
function intIdentify2(value) {
  return typeof value === "bigint" || Number.isInteger(value);
}
var stringifyJSON = ({ value }) => JSON.stringify(value);
var jsonScalars = [
  {
    identify: (value) => typeof value === "string",
    default: true,
    tag: "tag:yaml.org,2002:str",
    resolve: (str) => str,
    stringify: stringifyJSON
  },
  {
    identify: (value) => value == null,
    createNode: () => new Scalar(null),
    default: true,
    tag: "tag:yaml.org,2002:null",
    test: /^null$/,
    resolve: () => null,
    stringify: stringifyJSON
  },
  {
    identify: (value) => typeof value === "boolean",
    default: true,
    tag: "tag:yaml.org,2002:bool",
    test: /^true$|^false$/,
    resolve: (str) => str === "true",
    stringify: stringifyJSON
  },
  {
    identify: intIdentify2,
    default: true,
    tag: "tag:yaml.org,2002:int",
    test: /^-?(?:0|[1-9][0-9]*)$/,
    resolve: (str, _onError, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str, 10),
    stringify: ({ value }) => intIdentify2(value) ? value.toString() : JSON.stringify(value)
  },
  {
    identify: (value) => typeof value === "number",
    default: true,
    tag: "tag:yaml.org,2002:float",
    test: /^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
    resolve: (str) => parseFloat(str),
    stringify: stringifyJSON
  }
];
var jsonError = {
  default: true,
  tag: "",
  test: /^/,
  resolve(str, onError) {
    onError(`Unresolved plain scalar ${JSON.stringify(str)}`);
    return str;
  }
};
var schema3 = [map, seq].concat(jsonScalars, jsonError);

// node_modules/yaml/browser/dist/schema/yaml-1.1/binary.js
init_private_globals();
var binary = {
  identify: (value) => value instanceof Uint8Array,
  // Buffer inherits from Uint8Array
  default: false,
  tag: "tag:yaml.org,2002:binary",
  /**
   * Returns a Buffer in node and an Uint8Array in browsers
   *
   * To use the resulting buffer as an image, you'll want to do something like:
   *
   *   const blob = new Blob([buffer], { type: 'image/jpeg' })
   *   document.querySelector('#photo').src = URL.createObjectURL(blob)
   */
  resolve(src, onError) {
    if (typeof atob === "function") {
      const str = atob(src.replace(/[\n\r]/g, ""));
      const buffer = new Uint8Array(str.length);
      for (let i = 0; i < str.length; ++i)
        buffer[i] = str.charCodeAt(i);
      return buffer;
    } else {
      onError("This environment does not support reading binary tags; either Buffer or atob is required");
      return src;
    }
  },
  stringify({ comment, type, value }, ctx, onComment, onChompKeep) {
    if (!value)
      return "";
    const buf = value;
    let str;
    if (typeof btoa === "function") {
      let s = "";
      for (let i = 0; i < buf.length; ++i)
        s += String.fromCharCode(buf[i]);
      str = btoa(s);
    } else {
      throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");
    }
    type ?? (type = Scalar.BLOCK_LITERAL);
    if (type !== Scalar.QUOTE_DOUBLE) {
      const lineWidth = Math.max(ctx.options.lineWidth - ctx.indent.length, ctx.options.minContentWidth);
      const n = Math.ceil(str.length / lineWidth);
      const lines = new Array(n);
      for (let i = 0, o = 0; i < n; ++i, o += lineWidth) {
        lines[i] = str.substr(o, lineWidth);
      }
      str = lines.join(type === Scalar.BLOCK_LITERAL ? "\n" : " ");
    }
    return stringifyString({ comment, type, value: str }, ctx, onComment, onChompKeep);
  }
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/omap.js
init_private_globals();

// node_modules/yaml/browser/dist/schema/yaml-1.1/pairs.js
init_private_globals();
function resolvePairs(seq2, onError) {
  if (isSeq(seq2)) {
    for (let i = 0; i < seq2.items.length; ++i) {
      let item = seq2.items[i];
      if (isPair(item))
        continue;
      else if (isMap(item)) {
        if (item.items.length > 1)
          onError("Each pair must have its own sequence indicator");
        const pair = item.items[0] || new Pair(new Scalar(null));
        if (item.commentBefore)
          pair.key.commentBefore = pair.key.commentBefore ? `${item.commentBefore}
${pair.key.commentBefore}` : item.commentBefore;
        if (item.comment) {
          const cn = pair.value ?? pair.key;
          cn.comment = cn.comment ? `${item.comment}
${cn.comment}` : item.comment;
        }
        item = pair;
      }
      seq2.items[i] = isPair(item) ? item : new Pair(item);
    }
  } else
    onError("Expected a sequence for this tag");
  return seq2;
}
function createPairs(schema5, iterable, ctx) {
  const { replacer } = ctx;
  const pairs2 = new YAMLSeq(schema5);
  pairs2.tag = "tag:yaml.org,2002:pairs";
  let i = 0;
  if (iterable && Symbol.iterator in Object(iterable))
    for (let it of iterable) {
      if (typeof replacer === "function")
        it = replacer.call(iterable, String(i++), it);
      let key, value;
      if (Array.isArray(it)) {
        if (it.length === 2) {
          key = it[0];
          value = it[1];
        } else
          throw new TypeError(`Expected [key, value] tuple: ${it}`);
      } else if (it && it instanceof Object) {
        const keys = Object.keys(it);
        if (keys.length === 1) {
          key = keys[0];
          value = it[key];
        } else {
          throw new TypeError(`Expected tuple with one key, not ${keys.length} keys`);
        }
      } else {
        key = it;
      }
      pairs2.items.push(createPair(key, value, ctx));
    }
  return pairs2;
}
var pairs = {
  collection: "seq",
  default: false,
  tag: "tag:yaml.org,2002:pairs",
  resolve: resolvePairs,
  createNode: createPairs
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/omap.js
var YAMLOMap = class _YAMLOMap extends YAMLSeq {
  constructor() {
    super();
    this.add = YAMLMap.prototype.add.bind(this);
    this.delete = YAMLMap.prototype.delete.bind(this);
    this.get = YAMLMap.prototype.get.bind(this);
    this.has = YAMLMap.prototype.has.bind(this);
    this.set = YAMLMap.prototype.set.bind(this);
    this.tag = _YAMLOMap.tag;
  }
  /**
   * If `ctx` is given, the return type is actually `Map<unknown, unknown>`,
   * but TypeScript won't allow widening the signature of a child method.
   */
  toJSON(_, ctx) {
    if (!ctx)
      return super.toJSON(_);
    const map2 = /* @__PURE__ */ new Map();
    if (ctx?.onCreate)
      ctx.onCreate(map2);
    for (const pair of this.items) {
      let key, value;
      if (isPair(pair)) {
        key = toJS(pair.key, "", ctx);
        value = toJS(pair.value, key, ctx);
      } else {
        key = toJS(pair, "", ctx);
      }
      if (map2.has(key))
        throw new Error("Ordered maps must not include duplicate keys");
      map2.set(key, value);
    }
    return map2;
  }
  static from(schema5, iterable, ctx) {
    const pairs2 = createPairs(schema5, iterable, ctx);
    const omap2 = new this();
    omap2.items = pairs2.items;
    return omap2;
  }
};
YAMLOMap.tag = "tag:yaml.org,2002:omap";
var omap = {
  collection: "seq",
  identify: (value) => value instanceof Map,
  nodeClass: YAMLOMap,
  default: false,
  tag: "tag:yaml.org,2002:omap",
  resolve(seq2, onError) {
    const pairs2 = resolvePairs(seq2, onError);
    const seenKeys = [];
    for (const { key } of pairs2.items) {
      if (isScalar(key)) {
        if (seenKeys.includes(key.value)) {
          onError(`Ordered maps must not include duplicate keys: ${key.value}`);
        } else {
          seenKeys.push(key.value);
        }
      }
    }
    return Object.assign(new YAMLOMap(), pairs2);
  },
  createNode: (schema5, iterable, ctx) => YAMLOMap.from(schema5, iterable, ctx)
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/schema.js
init_private_globals();

// node_modules/yaml/browser/dist/schema/yaml-1.1/bool.js
init_private_globals();
function boolStringify({ value, source }, ctx) {
  const boolObj = value ? trueTag : falseTag;
  if (source && boolObj.test.test(source))
    return source;
  return value ? ctx.options.trueStr : ctx.options.falseStr;
}
var trueTag = {
  identify: (value) => value === true,
  default: true,
  tag: "tag:yaml.org,2002:bool",
  test: /^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,
  resolve: () => new Scalar(true),
  stringify: boolStringify
};
var falseTag = {
  identify: (value) => value === false,
  default: true,
  tag: "tag:yaml.org,2002:bool",
  test: /^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
  resolve: () => new Scalar(false),
  stringify: boolStringify
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/float.js
init_private_globals();
var floatNaN2 = {
  identify: (value) => typeof value === "number",
  default: true,
  tag: "tag:yaml.org,2002:float",
  test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
  resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
  stringify: stringifyNumber
};
var floatExp2 = {
  identify: (value) => typeof value === "number",
  default: true,
  tag: "tag:yaml.org,2002:float",
  format: "EXP",
  test: /^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
  resolve: (str) => parseFloat(str.replace(/_/g, "")),
  stringify(node2) {
    const num = Number(node2.value);
    return isFinite(num) ? num.toExponential() : stringifyNumber(node2);
  }
};
var float2 = {
  identify: (value) => typeof value === "number",
  default: true,
  tag: "tag:yaml.org,2002:float",
  test: /^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,
  resolve(str) {
    const node2 = new Scalar(parseFloat(str.replace(/_/g, "")));
    const dot = str.indexOf(".");
    if (dot !== -1) {
      const f = str.substring(dot + 1).replace(/_/g, "");
      if (f[f.length - 1] === "0")
        node2.minFractionDigits = f.length;
    }
    return node2;
  },
  stringify: stringifyNumber
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/int.js
init_private_globals();
var intIdentify3 = (value) => typeof value === "bigint" || Number.isInteger(value);
function intResolve2(str, offset, radix, { intAsBigInt }) {
  const sign = str[0];
  if (sign === "-" || sign === "+")
    offset += 1;
  str = str.substring(offset).replace(/_/g, "");
  if (intAsBigInt) {
    switch (radix) {
      case 2:
        str = `0b${str}`;
        break;
      case 8:
        str = `0o${str}`;
        break;
      case 16:
        str = `0x${str}`;
        break;
    }
    const n2 = BigInt(str);
    return sign === "-" ? BigInt(-1) * n2 : n2;
  }
  const n = parseInt(str, radix);
  return sign === "-" ? -1 * n : n;
}
function intStringify2(node2, radix, prefix) {
  const { value } = node2;
  if (intIdentify3(value)) {
    const str = value.toString(radix);
    return value < 0 ? "-" + prefix + str.substr(1) : prefix + str;
  }
  return stringifyNumber(node2);
}
var intBin = {
  identify: intIdentify3,
  default: true,
  tag: "tag:yaml.org,2002:int",
  format: "BIN",
  test: /^[-+]?0b[0-1_]+$/,
  resolve: (str, _onError, opt) => intResolve2(str, 2, 2, opt),
  stringify: (node2) => intStringify2(node2, 2, "0b")
};
var intOct2 = {
  identify: intIdentify3,
  default: true,
  tag: "tag:yaml.org,2002:int",
  format: "OCT",
  test: /^[-+]?0[0-7_]+$/,
  resolve: (str, _onError, opt) => intResolve2(str, 1, 8, opt),
  stringify: (node2) => intStringify2(node2, 8, "0")
};
var int3 = {
  identify: intIdentify3,
  default: true,
  tag: "tag:yaml.org,2002:int",
  test: /^[-+]?[0-9][0-9_]*$/,
  resolve: (str, _onError, opt) => intResolve2(str, 0, 10, opt),
  stringify: stringifyNumber
};
var intHex2 = {
  identify: intIdentify3,
  default: true,
  tag: "tag:yaml.org,2002:int",
  format: "HEX",
  test: /^[-+]?0x[0-9a-fA-F_]+$/,
  resolve: (str, _onError, opt) => intResolve2(str, 2, 16, opt),
  stringify: (node2) => intStringify2(node2, 16, "0x")
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/set.js
init_private_globals();
var YAMLSet = class _YAMLSet extends YAMLMap {
  constructor(schema5) {
    super(schema5);
    this.tag = _YAMLSet.tag;
  }
  add(key) {
    let pair;
    if (isPair(key))
      pair = key;
    else if (key && typeof key === "object" && "key" in key && "value" in key && key.value === null)
      pair = new Pair(key.key, null);
    else
      pair = new Pair(key, null);
    const prev = findPair(this.items, pair.key);
    if (!prev)
      this.items.push(pair);
  }
  /**
   * If `keepPair` is `true`, returns the Pair matching `key`.
   * Otherwise, returns the value of that Pair's key.
   */
  get(key, keepPair) {
    const pair = findPair(this.items, key);
    return !keepPair && isPair(pair) ? isScalar(pair.key) ? pair.key.value : pair.key : pair;
  }
  set(key, value) {
    if (typeof value !== "boolean")
      throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof value}`);
    const prev = findPair(this.items, key);
    if (prev && !value) {
      this.items.splice(this.items.indexOf(prev), 1);
    } else if (!prev && value) {
      this.items.push(new Pair(key));
    }
  }
  toJSON(_, ctx) {
    return super.toJSON(_, ctx, Set);
  }
  toString(ctx, onComment, onChompKeep) {
    if (!ctx)
      return JSON.stringify(this);
    if (this.hasAllNullValues(true))
      return super.toString(Object.assign({}, ctx, { allNullValues: true }), onComment, onChompKeep);
    else
      throw new Error("Set items must all have null values");
  }
  static from(schema5, iterable, ctx) {
    const { replacer } = ctx;
    const set2 = new this(schema5);
    if (iterable && Symbol.iterator in Object(iterable))
      for (let value of iterable) {
        if (typeof replacer === "function")
          value = replacer.call(iterable, value, value);
        set2.items.push(createPair(value, null, ctx));
      }
    return set2;
  }
};
YAMLSet.tag = "tag:yaml.org,2002:set";
var set = {
  collection: "map",
  identify: (value) => value instanceof Set,
  nodeClass: YAMLSet,
  default: false,
  tag: "tag:yaml.org,2002:set",
  createNode: (schema5, iterable, ctx) => YAMLSet.from(schema5, iterable, ctx),
  resolve(map2, onError) {
    if (isMap(map2)) {
      if (map2.hasAllNullValues(true))
        return Object.assign(new YAMLSet(), map2);
      else
        onError("Set items must all have null values");
    } else
      onError("Expected a mapping for this tag");
    return map2;
  }
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/timestamp.js
init_private_globals();
function parseSexagesimal(str, asBigInt) {
  const sign = str[0];
  const parts = sign === "-" || sign === "+" ? str.substring(1) : str;
  const num = (n) => asBigInt ? BigInt(n) : Number(n);
  const res = parts.replace(/_/g, "").split(":").reduce((res2, p) => res2 * num(60) + num(p), num(0));
  return sign === "-" ? num(-1) * res : res;
}
function stringifySexagesimal(node2) {
  let { value } = node2;
  let num = (n) => n;
  if (typeof value === "bigint")
    num = (n) => BigInt(n);
  else if (isNaN(value) || !isFinite(value))
    return stringifyNumber(node2);
  let sign = "";
  if (value < 0) {
    sign = "-";
    value *= num(-1);
  }
  const _60 = num(60);
  const parts = [value % _60];
  if (value < 60) {
    parts.unshift(0);
  } else {
    value = (value - parts[0]) / _60;
    parts.unshift(value % _60);
    if (value >= 60) {
      value = (value - parts[0]) / _60;
      parts.unshift(value);
    }
  }
  return sign + parts.map((n) => String(n).padStart(2, "0")).join(":").replace(/000000\d*$/, "");
}
var intTime = {
  identify: (value) => typeof value === "bigint" || Number.isInteger(value),
  default: true,
  tag: "tag:yaml.org,2002:int",
  format: "TIME",
  test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,
  resolve: (str, _onError, { intAsBigInt }) => parseSexagesimal(str, intAsBigInt),
  stringify: stringifySexagesimal
};
var floatTime = {
  identify: (value) => typeof value === "number",
  default: true,
  tag: "tag:yaml.org,2002:float",
  format: "TIME",
  test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,
  resolve: (str) => parseSexagesimal(str, false),
  stringify: stringifySexagesimal
};
var timestamp = {
  identify: (value) => value instanceof Date,
  default: true,
  tag: "tag:yaml.org,2002:timestamp",
  // If the time zone is omitted, the timestamp is assumed to be specified in UTC. The time part
  // may be omitted altogether, resulting in a date format. In such a case, the time part is
  // assumed to be 00:00:00Z (start of day, UTC).
  test: RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),
  resolve(str) {
    const match = str.match(timestamp.test);
    if (!match)
      throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");
    const [, year, month, day, hour, minute, second] = match.map(Number);
    const millisec = match[7] ? Number((match[7] + "00").substr(1, 3)) : 0;
    let date2 = Date.UTC(year, month - 1, day, hour || 0, minute || 0, second || 0, millisec);
    const tz = match[8];
    if (tz && tz !== "Z") {
      let d = parseSexagesimal(tz, false);
      if (Math.abs(d) < 30)
        d *= 60;
      date2 -= 6e4 * d;
    }
    return new Date(date2);
  },
  stringify: ({ value }) => value?.toISOString().replace(/(T00:00:00)?\.000Z$/, "") ?? ""
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/schema.js
var schema4 = [
  map,
  seq,
  string3,
  nullTag,
  trueTag,
  falseTag,
  intBin,
  intOct2,
  int3,
  intHex2,
  floatNaN2,
  floatExp2,
  float2,
  binary,
  merge2,
  omap,
  pairs,
  set,
  intTime,
  floatTime,
  timestamp
];

// node_modules/yaml/browser/dist/schema/tags.js
var schemas = /* @__PURE__ */ new Map([
  ["core", schema2],
  ["failsafe", [map, seq, string3]],
  ["json", schema3],
  ["yaml11", schema4],
  ["yaml-1.1", schema4]
]);
var tagsByName = {
  binary,
  bool: boolTag,
  float,
  floatExp,
  floatNaN,
  floatTime,
  int: int2,
  intHex,
  intOct,
  intTime,
  map,
  merge: merge2,
  null: nullTag,
  omap,
  pairs,
  seq,
  set,
  timestamp
};
var coreKnownTags = {
  "tag:yaml.org,2002:binary": binary,
  "tag:yaml.org,2002:merge": merge2,
  "tag:yaml.org,2002:omap": omap,
  "tag:yaml.org,2002:pairs": pairs,
  "tag:yaml.org,2002:set": set,
  "tag:yaml.org,2002:timestamp": timestamp
};
function getTags(customTags, schemaName, addMergeTag) {
  const schemaTags = schemas.get(schemaName);
  if (schemaTags && !customTags) {
    return addMergeTag && !schemaTags.includes(merge2) ? schemaTags.concat(merge2) : schemaTags.slice();
  }
  let tags = schemaTags;
  if (!tags) {
    if (Array.isArray(customTags))
      tags = [];
    else {
      const keys = Array.from(schemas.keys()).filter((key) => key !== "yaml11").map((key) => JSON.stringify(key)).join(", ");
      throw new Error(`Unknown schema "${schemaName}"; use one of ${keys} or define customTags array`);
    }
  }
  if (Array.isArray(customTags)) {
    for (const tag of customTags)
      tags = tags.concat(tag);
  } else if (typeof customTags === "function") {
    tags = customTags(tags.slice());
  }
  if (addMergeTag)
    tags = tags.concat(merge2);
  return tags.reduce((tags2, tag) => {
    const tagObj = typeof tag === "string" ? tagsByName[tag] : tag;
    if (!tagObj) {
      const tagName = JSON.stringify(tag);
      const keys = Object.keys(tagsByName).map((key) => JSON.stringify(key)).join(", ");
      throw new Error(`Unknown custom tag ${tagName}; use one of ${keys}`);
    }
    if (!tags2.includes(tagObj))
      tags2.push(tagObj);
    return tags2;
  }, []);
}

// node_modules/yaml/browser/dist/schema/Schema.js
var sortMapEntriesByKey = (a, b) => a.key < b.key ? -1 : a.key > b.key ? 1 : 0;
var Schema = class _Schema {
  constructor({ compat, customTags, merge: merge4, resolveKnownTags, schema: schema5, sortMapEntries, toStringDefaults }) {
    this.compat = Array.isArray(compat) ? getTags(compat, "compat") : compat ? getTags(null, compat) : null;
    this.name = typeof schema5 === "string" && schema5 || "core";
    this.knownTags = resolveKnownTags ? coreKnownTags : {};
    this.tags = getTags(customTags, this.name, merge4);
    this.toStringOptions = toStringDefaults ?? null;
    Object.defineProperty(this, MAP, { value: map });
    Object.defineProperty(this, SCALAR, { value: string3 });
    Object.defineProperty(this, SEQ, { value: seq });
    this.sortMapEntries = typeof sortMapEntries === "function" ? sortMapEntries : sortMapEntries === true ? sortMapEntriesByKey : null;
  }
  clone() {
    const copy = Object.create(_Schema.prototype, Object.getOwnPropertyDescriptors(this));
    copy.tags = this.tags.slice();
    return copy;
  }
};

// node_modules/yaml/browser/dist/stringify/stringifyDocument.js
init_private_globals();
function stringifyDocument(doc, options) {
  const lines = [];
  let hasDirectives = options.directives === true;
  if (options.directives !== false && doc.directives) {
    const dir = doc.directives.toString(doc);
    if (dir) {
      lines.push(dir);
      hasDirectives = true;
    } else if (doc.directives.docStart)
      hasDirectives = true;
  }
  if (hasDirectives)
    lines.push("---");
  const ctx = createStringifyContext(doc, options);
  const { commentString } = ctx.options;
  if (doc.commentBefore) {
    if (lines.length !== 1)
      lines.unshift("");
    const cs = commentString(doc.commentBefore);
    lines.unshift(indentComment(cs, ""));
  }
  let chompKeep = false;
  let contentComment = null;
  if (doc.contents) {
    if (isNode(doc.contents)) {
      if (doc.contents.spaceBefore && hasDirectives)
        lines.push("");
      if (doc.contents.commentBefore) {
        const cs = commentString(doc.contents.commentBefore);
        lines.push(indentComment(cs, ""));
      }
      ctx.forceBlockIndent = !!doc.comment;
      contentComment = doc.contents.comment;
    }
    const onChompKeep = contentComment ? void 0 : () => chompKeep = true;
    let body = stringify(doc.contents, ctx, () => contentComment = null, onChompKeep);
    if (contentComment)
      body += lineComment(body, "", commentString(contentComment));
    if ((body[0] === "|" || body[0] === ">") && lines[lines.length - 1] === "---") {
      lines[lines.length - 1] = `--- ${body}`;
    } else
      lines.push(body);
  } else {
    lines.push(stringify(doc.contents, ctx));
  }
  if (doc.directives?.docEnd) {
    if (doc.comment) {
      const cs = commentString(doc.comment);
      if (cs.includes("\n")) {
        lines.push("...");
        lines.push(indentComment(cs, ""));
      } else {
        lines.push(`... ${cs}`);
      }
    } else {
      lines.push("...");
    }
  } else {
    let dc = doc.comment;
    if (dc && chompKeep)
      dc = dc.replace(/^\n+/, "");
    if (dc) {
      if ((!chompKeep || contentComment) && lines[lines.length - 1] !== "")
        lines.push("");
      lines.push(indentComment(commentString(dc), ""));
    }
  }
  return lines.join("\n") + "\n";
}

// node_modules/yaml/browser/dist/doc/Document.js
var Document = class _Document {
  constructor(value, replacer, options) {
    this.commentBefore = null;
    this.comment = null;
    this.errors = [];
    this.warnings = [];
    Object.defineProperty(this, NODE_TYPE, { value: DOC });
    let _replacer = null;
    if (typeof replacer === "function" || Array.isArray(replacer)) {
      _replacer = replacer;
    } else if (options === void 0 && replacer) {
      options = replacer;
      replacer = void 0;
    }
    const opt = Object.assign({
      intAsBigInt: false,
      keepSourceTokens: false,
      logLevel: "warn",
      prettyErrors: true,
      strict: true,
      stringKeys: false,
      uniqueKeys: true,
      version: "1.2"
    }, options);
    this.options = opt;
    let { version: version2 } = opt;
    if (options?._directives) {
      this.directives = options._directives.atDocument();
      if (this.directives.yaml.explicit)
        version2 = this.directives.yaml.version;
    } else
      this.directives = new Directives({ version: version2 });
    this.setSchema(version2, options);
    this.contents = value === void 0 ? null : this.createNode(value, _replacer, options);
  }
  /**
   * Create a deep copy of this Document and its contents.
   *
   * Custom Node values that inherit from `Object` still refer to their original instances.
   */
  clone() {
    const copy = Object.create(_Document.prototype, {
      [NODE_TYPE]: { value: DOC }
    });
    copy.commentBefore = this.commentBefore;
    copy.comment = this.comment;
    copy.errors = this.errors.slice();
    copy.warnings = this.warnings.slice();
    copy.options = Object.assign({}, this.options);
    if (this.directives)
      copy.directives = this.directives.clone();
    copy.schema = this.schema.clone();
    copy.contents = isNode(this.contents) ? this.contents.clone(copy.schema) : this.contents;
    if (this.range)
      copy.range = this.range.slice();
    return copy;
  }
  /** Adds a value to the document. */
  add(value) {
    if (assertCollection(this.contents))
      this.contents.add(value);
  }
  /** Adds a value to the document. */
  addIn(path, value) {
    if (assertCollection(this.contents))
      this.contents.addIn(path, value);
  }
  /**
   * Create a new `Alias` node, ensuring that the target `node` has the required anchor.
   *
   * If `node` already has an anchor, `name` is ignored.
   * Otherwise, the `node.anchor` value will be set to `name`,
   * or if an anchor with that name is already present in the document,
   * `name` will be used as a prefix for a new unique anchor.
   * If `name` is undefined, the generated anchor will use 'a' as a prefix.
   */
  createAlias(node2, name) {
    if (!node2.anchor) {
      const prev = anchorNames(this);
      node2.anchor = // eslint-disable-next-line @typescript-eslint/prefer-nullish-coalescing
      !name || prev.has(name) ? findNewAnchor(name || "a", prev) : name;
    }
    return new Alias(node2.anchor);
  }
  createNode(value, replacer, options) {
    let _replacer = void 0;
    if (typeof replacer === "function") {
      value = replacer.call({ "": value }, "", value);
      _replacer = replacer;
    } else if (Array.isArray(replacer)) {
      const keyToStr = (v) => typeof v === "number" || v instanceof String || v instanceof Number;
      const asStr = replacer.filter(keyToStr).map(String);
      if (asStr.length > 0)
        replacer = replacer.concat(asStr);
      _replacer = replacer;
    } else if (options === void 0 && replacer) {
      options = replacer;
      replacer = void 0;
    }
    const { aliasDuplicateObjects, anchorPrefix, flow, keepUndefined, onTagObj, tag } = options ?? {};
    const { onAnchor, setAnchors, sourceObjects } = createNodeAnchors(
      this,
      // eslint-disable-next-line @typescript-eslint/prefer-nullish-coalescing
      anchorPrefix || "a"
    );
    const ctx = {
      aliasDuplicateObjects: aliasDuplicateObjects ?? true,
      keepUndefined: keepUndefined ?? false,
      onAnchor,
      onTagObj,
      replacer: _replacer,
      schema: this.schema,
      sourceObjects
    };
    const node2 = createNode(value, tag, ctx);
    if (flow && isCollection(node2))
      node2.flow = true;
    setAnchors();
    return node2;
  }
  /**
   * Convert a key and a value into a `Pair` using the current schema,
   * recursively wrapping all values as `Scalar` or `Collection` nodes.
   */
  createPair(key, value, options = {}) {
    const k = this.createNode(key, null, options);
    const v = this.createNode(value, null, options);
    return new Pair(k, v);
  }
  /**
   * Removes a value from the document.
   * @returns `true` if the item was found and removed.
   */
  delete(key) {
    return assertCollection(this.contents) ? this.contents.delete(key) : false;
  }
  /**
   * Removes a value from the document.
   * @returns `true` if the item was found and removed.
   */
  deleteIn(path) {
    if (isEmptyPath(path)) {
      if (this.contents == null)
        return false;
      this.contents = null;
      return true;
    }
    return assertCollection(this.contents) ? this.contents.deleteIn(path) : false;
  }
  /**
   * Returns item at `key`, or `undefined` if not found. By default unwraps
   * scalar values from their surrounding node; to disable set `keepScalar` to
   * `true` (collections are always returned intact).
   */
  get(key, keepScalar) {
    return isCollection(this.contents) ? this.contents.get(key, keepScalar) : void 0;
  }
  /**
   * Returns item at `path`, or `undefined` if not found. By default unwraps
   * scalar values from their surrounding node; to disable set `keepScalar` to
   * `true` (collections are always returned intact).
   */
  getIn(path, keepScalar) {
    if (isEmptyPath(path))
      return !keepScalar && isScalar(this.contents) ? this.contents.value : this.contents;
    return isCollection(this.contents) ? this.contents.getIn(path, keepScalar) : void 0;
  }
  /**
   * Checks if the document includes a value with the key `key`.
   */
  has(key) {
    return isCollection(this.contents) ? this.contents.has(key) : false;
  }
  /**
   * Checks if the document includes a value at `path`.
   */
  hasIn(path) {
    if (isEmptyPath(path))
      return this.contents !== void 0;
    return isCollection(this.contents) ? this.contents.hasIn(path) : false;
  }
  /**
   * Sets a value in this document. For `!!set`, `value` needs to be a
   * boolean to add/remove the item from the set.
   */
  set(key, value) {
    if (this.contents == null) {
      this.contents = collectionFromPath(this.schema, [key], value);
    } else if (assertCollection(this.contents)) {
      this.contents.set(key, value);
    }
  }
  /**
   * Sets a value in this document. For `!!set`, `value` needs to be a
   * boolean to add/remove the item from the set.
   */
  setIn(path, value) {
    if (isEmptyPath(path)) {
      this.contents = value;
    } else if (this.contents == null) {
      this.contents = collectionFromPath(this.schema, Array.from(path), value);
    } else if (assertCollection(this.contents)) {
      this.contents.setIn(path, value);
    }
  }
  /**
   * Change the YAML version and schema used by the document.
   * A `null` version disables support for directives, explicit tags, anchors, and aliases.
   * It also requires the `schema` option to be given as a `Schema` instance value.
   *
   * Overrides all previously set schema options.
   */
  setSchema(version2, options = {}) {
    if (typeof version2 === "number")
      version2 = String(version2);
    let opt;
    switch (version2) {
      case "1.1":
        if (this.directives)
          this.directives.yaml.version = "1.1";
        else
          this.directives = new Directives({ version: "1.1" });
        opt = { resolveKnownTags: false, schema: "yaml-1.1" };
        break;
      case "1.2":
      case "next":
        if (this.directives)
          this.directives.yaml.version = version2;
        else
          this.directives = new Directives({ version: version2 });
        opt = { resolveKnownTags: true, schema: "core" };
        break;
      case null:
        if (this.directives)
          delete this.directives;
        opt = null;
        break;
      default: {
        const sv = JSON.stringify(version2);
        throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${sv}`);
      }
    }
    if (options.schema instanceof Object)
      this.schema = options.schema;
    else if (opt)
      this.schema = new Schema(Object.assign(opt, options));
    else
      throw new Error(`With a null YAML version, the { schema: Schema } option is required`);
  }
  // json & jsonArg are only used from toJSON()
  toJS({ json: json3, jsonArg, mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
    const ctx = {
      anchors: /* @__PURE__ */ new Map(),
      doc: this,
      keep: !json3,
      mapAsMap: mapAsMap === true,
      mapKeyWarned: false,
      maxAliasCount: typeof maxAliasCount === "number" ? maxAliasCount : 100
    };
    const res = toJS(this.contents, jsonArg ?? "", ctx);
    if (typeof onAnchor === "function")
      for (const { count: count2, res: res2 } of ctx.anchors.values())
        onAnchor(res2, count2);
    return typeof reviver === "function" ? applyReviver(reviver, { "": res }, "", res) : res;
  }
  /**
   * A JSON representation of the document `contents`.
   *
   * @param jsonArg Used by `JSON.stringify` to indicate the array index or
   *   property name.
   */
  toJSON(jsonArg, onAnchor) {
    return this.toJS({ json: true, jsonArg, mapAsMap: false, onAnchor });
  }
  /** A YAML representation of the document. */
  toString(options = {}) {
    if (this.errors.length > 0)
      throw new Error("Document with errors cannot be stringified");
    if ("indent" in options && (!Number.isInteger(options.indent) || Number(options.indent) <= 0)) {
      const s = JSON.stringify(options.indent);
      throw new Error(`"indent" option must be a positive integer, not ${s}`);
    }
    return stringifyDocument(this, options);
  }
};
function assertCollection(contents) {
  if (isCollection(contents))
    return true;
  throw new Error("Expected a YAML collection as document contents");
}

// node_modules/yaml/browser/dist/errors.js
init_private_globals();
var YAMLError = class extends Error {
  constructor(name, pos, code, message2) {
    super();
    this.name = name;
    this.code = code;
    this.message = message2;
    this.pos = pos;
  }
};
var YAMLParseError = class extends YAMLError {
  constructor(pos, code, message2) {
    super("YAMLParseError", pos, code, message2);
  }
};
var YAMLWarning = class extends YAMLError {
  constructor(pos, code, message2) {
    super("YAMLWarning", pos, code, message2);
  }
};

// node_modules/yaml/browser/dist/compose/compose-doc.js
init_private_globals();

// node_modules/yaml/browser/dist/compose/compose-node.js
init_private_globals();

// node_modules/yaml/browser/dist/compose/compose-collection.js
init_private_globals();

// node_modules/yaml/browser/dist/compose/resolve-block-map.js
init_private_globals();

// node_modules/yaml/browser/dist/compose/resolve-props.js
init_private_globals();
function resolveProps(tokens, { flow, indicator, next, offset, onError, parentIndent, startOnNewline }) {
  let spaceBefore = false;
  let atNewline = startOnNewline;
  let hasSpace = startOnNewline;
  let comment = "";
  let commentSep = "";
  let hasNewline = false;
  let reqSpace = false;
  let tab = null;
  let anchor2 = null;
  let tag = null;
  let newlineAfterProp = null;
  let comma = null;
  let found = null;
  let start = null;
  for (const token of tokens) {
    if (reqSpace) {
      if (token.type !== "space" && token.type !== "newline" && token.type !== "comma")
        onError(token.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
      reqSpace = false;
    }
    if (tab) {
      if (atNewline && token.type !== "comment" && token.type !== "newline") {
        onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
      }
      tab = null;
    }
    switch (token.type) {
      case "space":
        if (!flow && (indicator !== "doc-start" || next?.type !== "flow-collection") && token.source.includes("	")) {
          tab = token;
        }
        hasSpace = true;
        break;
      case "comment": {
        if (!hasSpace)
          onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
        const cb = token.source.substring(1) || " ";
        if (!comment)
          comment = cb;
        else
          comment += commentSep + cb;
        commentSep = "";
        atNewline = false;
        break;
      }
      case "newline":
        if (atNewline) {
          if (comment)
            comment += token.source;
          else if (!found || indicator !== "seq-item-ind")
            spaceBefore = true;
        } else
          commentSep += token.source;
        atNewline = true;
        hasNewline = true;
        if (anchor2 || tag)
          newlineAfterProp = token;
        hasSpace = true;
        break;
      case "anchor":
        if (anchor2)
          onError(token, "MULTIPLE_ANCHORS", "A node can have at most one anchor");
        if (token.source.endsWith(":"))
          onError(token.offset + token.source.length - 1, "BAD_ALIAS", "Anchor ending in : is ambiguous", true);
        anchor2 = token;
        start ?? (start = token.offset);
        atNewline = false;
        hasSpace = false;
        reqSpace = true;
        break;
      case "tag": {
        if (tag)
          onError(token, "MULTIPLE_TAGS", "A node can have at most one tag");
        tag = token;
        start ?? (start = token.offset);
        atNewline = false;
        hasSpace = false;
        reqSpace = true;
        break;
      }
      case indicator:
        if (anchor2 || tag)
          onError(token, "BAD_PROP_ORDER", `Anchors and tags must be after the ${token.source} indicator`);
        if (found)
          onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.source} in ${flow ?? "collection"}`);
        found = token;
        atNewline = indicator === "seq-item-ind" || indicator === "explicit-key-ind";
        hasSpace = false;
        break;
      case "comma":
        if (flow) {
          if (comma)
            onError(token, "UNEXPECTED_TOKEN", `Unexpected , in ${flow}`);
          comma = token;
          atNewline = false;
          hasSpace = false;
          break;
        }
      // else fallthrough
      default:
        onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.type} token`);
        atNewline = false;
        hasSpace = false;
    }
  }
  const last = tokens[tokens.length - 1];
  const end = last ? last.offset + last.source.length : offset;
  if (reqSpace && next && next.type !== "space" && next.type !== "newline" && next.type !== "comma" && (next.type !== "scalar" || next.source !== "")) {
    onError(next.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
  }
  if (tab && (atNewline && tab.indent <= parentIndent || next?.type === "block-map" || next?.type === "block-seq"))
    onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
  return {
    comma,
    found,
    spaceBefore,
    comment,
    hasNewline,
    anchor: anchor2,
    tag,
    newlineAfterProp,
    end,
    start: start ?? end
  };
}

// node_modules/yaml/browser/dist/compose/util-contains-newline.js
init_private_globals();
function containsNewline(key) {
  if (!key)
    return null;
  switch (key.type) {
    case "alias":
    case "scalar":
    case "double-quoted-scalar":
    case "single-quoted-scalar":
      if (key.source.includes("\n"))
        return true;
      if (key.end) {
        for (const st of key.end)
          if (st.type === "newline")
            return true;
      }
      return false;
    case "flow-collection":
      for (const it of key.items) {
        for (const st of it.start)
          if (st.type === "newline")
            return true;
        if (it.sep) {
          for (const st of it.sep)
            if (st.type === "newline")
              return true;
        }
        if (containsNewline(it.key) || containsNewline(it.value))
          return true;
      }
      return false;
    default:
      return true;
  }
}

// node_modules/yaml/browser/dist/compose/util-flow-indent-check.js
init_private_globals();
function flowIndentCheck(indent, fc, onError) {
  if (fc?.type === "flow-collection") {
    const end = fc.end[0];
    if (end.indent === indent && (end.source === "]" || end.source === "}") && containsNewline(fc)) {
      const msg = "Flow end indicator should be more indented than parent";
      onError(end, "BAD_INDENT", msg, true);
    }
  }
}

// node_modules/yaml/browser/dist/compose/util-map-includes.js
init_private_globals();
function mapIncludes(ctx, items, search) {
  const { uniqueKeys } = ctx.options;
  if (uniqueKeys === false)
    return false;
  const isEqual = typeof uniqueKeys === "function" ? uniqueKeys : (a, b) => a === b || isScalar(a) && isScalar(b) && a.value === b.value;
  return items.some((pair) => isEqual(pair.key, search));
}

// node_modules/yaml/browser/dist/compose/resolve-block-map.js
var startColMsg = "All mapping items must start at the same column";
function resolveBlockMap({ composeNode: composeNode2, composeEmptyNode: composeEmptyNode2 }, ctx, bm, onError, tag) {
  const NodeClass = tag?.nodeClass ?? YAMLMap;
  const map2 = new NodeClass(ctx.schema);
  if (ctx.atRoot)
    ctx.atRoot = false;
  let offset = bm.offset;
  let commentEnd = null;
  for (const collItem of bm.items) {
    const { start, key, sep, value } = collItem;
    const keyProps = resolveProps(start, {
      indicator: "explicit-key-ind",
      next: key ?? sep?.[0],
      offset,
      onError,
      parentIndent: bm.indent,
      startOnNewline: true
    });
    const implicitKey = !keyProps.found;
    if (implicitKey) {
      if (key) {
        if (key.type === "block-seq")
          onError(offset, "BLOCK_AS_IMPLICIT_KEY", "A block sequence may not be used as an implicit map key");
        else if ("indent" in key && key.indent !== bm.indent)
          onError(offset, "BAD_INDENT", startColMsg);
      }
      if (!keyProps.anchor && !keyProps.tag && !sep) {
        commentEnd = keyProps.end;
        if (keyProps.comment) {
          if (map2.comment)
            map2.comment += "\n" + keyProps.comment;
          else
            map2.comment = keyProps.comment;
        }
        continue;
      }
      if (keyProps.newlineAfterProp || containsNewline(key)) {
        onError(key ?? start[start.length - 1], "MULTILINE_IMPLICIT_KEY", "Implicit keys need to be on a single line");
      }
    } else if (keyProps.found?.indent !== bm.indent) {
      onError(offset, "BAD_INDENT", startColMsg);
    }
    ctx.atKey = true;
    const keyStart = keyProps.end;
    const keyNode = key ? composeNode2(ctx, key, keyProps, onError) : composeEmptyNode2(ctx, keyStart, start, null, keyProps, onError);
    if (ctx.schema.compat)
      flowIndentCheck(bm.indent, key, onError);
    ctx.atKey = false;
    if (mapIncludes(ctx, map2.items, keyNode))
      onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
    const valueProps = resolveProps(sep ?? [], {
      indicator: "map-value-ind",
      next: value,
      offset: keyNode.range[2],
      onError,
      parentIndent: bm.indent,
      startOnNewline: !key || key.type === "block-scalar"
    });
    offset = valueProps.end;
    if (valueProps.found) {
      if (implicitKey) {
        if (value?.type === "block-map" && !valueProps.hasNewline)
          onError(offset, "BLOCK_AS_IMPLICIT_KEY", "Nested mappings are not allowed in compact mappings");
        if (ctx.options.strict && keyProps.start < valueProps.found.offset - 1024)
          onError(keyNode.range, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit block mapping key");
      }
      const valueNode = value ? composeNode2(ctx, value, valueProps, onError) : composeEmptyNode2(ctx, offset, sep, null, valueProps, onError);
      if (ctx.schema.compat)
        flowIndentCheck(bm.indent, value, onError);
      offset = valueNode.range[2];
      const pair = new Pair(keyNode, valueNode);
      if (ctx.options.keepSourceTokens)
        pair.srcToken = collItem;
      map2.items.push(pair);
    } else {
      if (implicitKey)
        onError(keyNode.range, "MISSING_CHAR", "Implicit map keys need to be followed by map values");
      if (valueProps.comment) {
        if (keyNode.comment)
          keyNode.comment += "\n" + valueProps.comment;
        else
          keyNode.comment = valueProps.comment;
      }
      const pair = new Pair(keyNode);
      if (ctx.options.keepSourceTokens)
        pair.srcToken = collItem;
      map2.items.push(pair);
    }
  }
  if (commentEnd && commentEnd < offset)
    onError(commentEnd, "IMPOSSIBLE", "Map comment with trailing content");
  map2.range = [bm.offset, offset, commentEnd ?? offset];
  return map2;
}

// node_modules/yaml/browser/dist/compose/resolve-block-seq.js
init_private_globals();
function resolveBlockSeq({ composeNode: composeNode2, composeEmptyNode: composeEmptyNode2 }, ctx, bs, onError, tag) {
  const NodeClass = tag?.nodeClass ?? YAMLSeq;
  const seq2 = new NodeClass(ctx.schema);
  if (ctx.atRoot)
    ctx.atRoot = false;
  if (ctx.atKey)
    ctx.atKey = false;
  let offset = bs.offset;
  let commentEnd = null;
  for (const { start, value } of bs.items) {
    const props = resolveProps(start, {
      indicator: "seq-item-ind",
      next: value,
      offset,
      onError,
      parentIndent: bs.indent,
      startOnNewline: true
    });
    if (!props.found) {
      if (props.anchor || props.tag || value) {
        if (value?.type === "block-seq")
          onError(props.end, "BAD_INDENT", "All sequence items must start at the same column");
        else
          onError(offset, "MISSING_CHAR", "Sequence item without - indicator");
      } else {
        commentEnd = props.end;
        if (props.comment)
          seq2.comment = props.comment;
        continue;
      }
    }
    const node2 = value ? composeNode2(ctx, value, props, onError) : composeEmptyNode2(ctx, props.end, start, null, props, onError);
    if (ctx.schema.compat)
      flowIndentCheck(bs.indent, value, onError);
    offset = node2.range[2];
    seq2.items.push(node2);
  }
  seq2.range = [bs.offset, offset, commentEnd ?? offset];
  return seq2;
}

// node_modules/yaml/browser/dist/compose/resolve-flow-collection.js
init_private_globals();

// node_modules/yaml/browser/dist/compose/resolve-end.js
init_private_globals();
function resolveEnd(end, offset, reqSpace, onError) {
  let comment = "";
  if (end) {
    let hasSpace = false;
    let sep = "";
    for (const token of end) {
      const { source, type } = token;
      switch (type) {
        case "space":
          hasSpace = true;
          break;
        case "comment": {
          if (reqSpace && !hasSpace)
            onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
          const cb = source.substring(1) || " ";
          if (!comment)
            comment = cb;
          else
            comment += sep + cb;
          sep = "";
          break;
        }
        case "newline":
          if (comment)
            sep += source;
          hasSpace = true;
          break;
        default:
          onError(token, "UNEXPECTED_TOKEN", `Unexpected ${type} at node end`);
      }
      offset += source.length;
    }
  }
  return { comment, offset };
}

// node_modules/yaml/browser/dist/compose/resolve-flow-collection.js
var blockMsg = "Block collections are not allowed within flow collections";
var isBlock = (token) => token && (token.type === "block-map" || token.type === "block-seq");
function resolveFlowCollection({ composeNode: composeNode2, composeEmptyNode: composeEmptyNode2 }, ctx, fc, onError, tag) {
  const isMap2 = fc.start.source === "{";
  const fcName = isMap2 ? "flow map" : "flow sequence";
  const NodeClass = tag?.nodeClass ?? (isMap2 ? YAMLMap : YAMLSeq);
  const coll = new NodeClass(ctx.schema);
  coll.flow = true;
  const atRoot = ctx.atRoot;
  if (atRoot)
    ctx.atRoot = false;
  if (ctx.atKey)
    ctx.atKey = false;
  let offset = fc.offset + fc.start.source.length;
  for (let i = 0; i < fc.items.length; ++i) {
    const collItem = fc.items[i];
    const { start, key, sep, value } = collItem;
    const props = resolveProps(start, {
      flow: fcName,
      indicator: "explicit-key-ind",
      next: key ?? sep?.[0],
      offset,
      onError,
      parentIndent: fc.indent,
      startOnNewline: false
    });
    if (!props.found) {
      if (!props.anchor && !props.tag && !sep && !value) {
        if (i === 0 && props.comma)
          onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
        else if (i < fc.items.length - 1)
          onError(props.start, "UNEXPECTED_TOKEN", `Unexpected empty item in ${fcName}`);
        if (props.comment) {
          if (coll.comment)
            coll.comment += "\n" + props.comment;
          else
            coll.comment = props.comment;
        }
        offset = props.end;
        continue;
      }
      if (!isMap2 && ctx.options.strict && containsNewline(key))
        onError(
          key,
          // checked by containsNewline()
          "MULTILINE_IMPLICIT_KEY",
          "Implicit keys of flow sequence pairs need to be on a single line"
        );
    }
    if (i === 0) {
      if (props.comma)
        onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
    } else {
      if (!props.comma)
        onError(props.start, "MISSING_CHAR", `Missing , between ${fcName} items`);
      if (props.comment) {
        let prevItemComment = "";
        loop: for (const st of start) {
          switch (st.type) {
            case "comma":
            case "space":
              break;
            case "comment":
              prevItemComment = st.source.substring(1);
              break loop;
            default:
              break loop;
          }
        }
        if (prevItemComment) {
          let prev = coll.items[coll.items.length - 1];
          if (isPair(prev))
            prev = prev.value ?? prev.key;
          if (prev.comment)
            prev.comment += "\n" + prevItemComment;
          else
            prev.comment = prevItemComment;
          props.comment = props.comment.substring(prevItemComment.length + 1);
        }
      }
    }
    if (!isMap2 && !sep && !props.found) {
      const valueNode = value ? composeNode2(ctx, value, props, onError) : composeEmptyNode2(ctx, props.end, sep, null, props, onError);
      coll.items.push(valueNode);
      offset = valueNode.range[2];
      if (isBlock(value))
        onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
    } else {
      ctx.atKey = true;
      const keyStart = props.end;
      const keyNode = key ? composeNode2(ctx, key, props, onError) : composeEmptyNode2(ctx, keyStart, start, null, props, onError);
      if (isBlock(key))
        onError(keyNode.range, "BLOCK_IN_FLOW", blockMsg);
      ctx.atKey = false;
      const valueProps = resolveProps(sep ?? [], {
        flow: fcName,
        indicator: "map-value-ind",
        next: value,
        offset: keyNode.range[2],
        onError,
        parentIndent: fc.indent,
        startOnNewline: false
      });
      if (valueProps.found) {
        if (!isMap2 && !props.found && ctx.options.strict) {
          if (sep)
            for (const st of sep) {
              if (st === valueProps.found)
                break;
              if (st.type === "newline") {
                onError(st, "MULTILINE_IMPLICIT_KEY", "Implicit keys of flow sequence pairs need to be on a single line");
                break;
              }
            }
          if (props.start < valueProps.found.offset - 1024)
            onError(valueProps.found, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit flow sequence key");
        }
      } else if (value) {
        if ("source" in value && value.source?.[0] === ":")
          onError(value, "MISSING_CHAR", `Missing space after : in ${fcName}`);
        else
          onError(valueProps.start, "MISSING_CHAR", `Missing , or : between ${fcName} items`);
      }
      const valueNode = value ? composeNode2(ctx, value, valueProps, onError) : valueProps.found ? composeEmptyNode2(ctx, valueProps.end, sep, null, valueProps, onError) : null;
      if (valueNode) {
        if (isBlock(value))
          onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
      } else if (valueProps.comment) {
        if (keyNode.comment)
          keyNode.comment += "\n" + valueProps.comment;
        else
          keyNode.comment = valueProps.comment;
      }
      const pair = new Pair(keyNode, valueNode);
      if (ctx.options.keepSourceTokens)
        pair.srcToken = collItem;
      if (isMap2) {
        const map2 = coll;
        if (mapIncludes(ctx, map2.items, keyNode))
          onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
        map2.items.push(pair);
      } else {
        const map2 = new YAMLMap(ctx.schema);
        map2.flow = true;
        map2.items.push(pair);
        const endRange = (valueNode ?? keyNode).range;
        map2.range = [keyNode.range[0], endRange[1], endRange[2]];
        coll.items.push(map2);
      }
      offset = valueNode ? valueNode.range[2] : valueProps.end;
    }
  }
  const expectedEnd = isMap2 ? "}" : "]";
  const [ce, ...ee] = fc.end;
  let cePos = offset;
  if (ce?.source === expectedEnd)
    cePos = ce.offset + ce.source.length;
  else {
    const name = fcName[0].toUpperCase() + fcName.substring(1);
    const msg = atRoot ? `${name} must end with a ${expectedEnd}` : `${name} in block collection must be sufficiently indented and end with a ${expectedEnd}`;
    onError(offset, atRoot ? "MISSING_CHAR" : "BAD_INDENT", msg);
    if (ce && ce.source.length !== 1)
      ee.unshift(ce);
  }
  if (ee.length > 0) {
    const end = resolveEnd(ee, cePos, ctx.options.strict, onError);
    if (end.comment) {
      if (coll.comment)
        coll.comment += "\n" + end.comment;
      else
        coll.comment = end.comment;
    }
    coll.range = [fc.offset, cePos, end.offset];
  } else {
    coll.range = [fc.offset, cePos, cePos];
  }
  return coll;
}

// node_modules/yaml/browser/dist/compose/compose-collection.js
function resolveCollection(CN2, ctx, token, onError, tagName, tag) {
  const coll = token.type === "block-map" ? resolveBlockMap(CN2, ctx, token, onError, tag) : token.type === "block-seq" ? resolveBlockSeq(CN2, ctx, token, onError, tag) : resolveFlowCollection(CN2, ctx, token, onError, tag);
  const Coll = coll.constructor;
  if (tagName === "!" || tagName === Coll.tagName) {
    coll.tag = Coll.tagName;
    return coll;
  }
  if (tagName)
    coll.tag = tagName;
  return coll;
}
function composeCollection(CN2, ctx, token, props, onError) {
  const tagToken = props.tag;
  const tagName = !tagToken ? null : ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg));
  if (token.type === "block-seq") {
    const { anchor: anchor2, newlineAfterProp: nl } = props;
    const lastProp = anchor2 && tagToken ? anchor2.offset > tagToken.offset ? anchor2 : tagToken : anchor2 ?? tagToken;
    if (lastProp && (!nl || nl.offset < lastProp.offset)) {
      const message2 = "Missing newline after block sequence props";
      onError(lastProp, "MISSING_CHAR", message2);
    }
  }
  const expType = token.type === "block-map" ? "map" : token.type === "block-seq" ? "seq" : token.start.source === "{" ? "map" : "seq";
  if (!tagToken || !tagName || tagName === "!" || tagName === YAMLMap.tagName && expType === "map" || tagName === YAMLSeq.tagName && expType === "seq") {
    return resolveCollection(CN2, ctx, token, onError, tagName);
  }
  let tag = ctx.schema.tags.find((t) => t.tag === tagName && t.collection === expType);
  if (!tag) {
    const kt = ctx.schema.knownTags[tagName];
    if (kt?.collection === expType) {
      ctx.schema.tags.push(Object.assign({}, kt, { default: false }));
      tag = kt;
    } else {
      if (kt) {
        onError(tagToken, "BAD_COLLECTION_TYPE", `${kt.tag} used for ${expType} collection, but expects ${kt.collection ?? "scalar"}`, true);
      } else {
        onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, true);
      }
      return resolveCollection(CN2, ctx, token, onError, tagName);
    }
  }
  const coll = resolveCollection(CN2, ctx, token, onError, tagName, tag);
  const res = tag.resolve?.(coll, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg), ctx.options) ?? coll;
  const node2 = isNode(res) ? res : new Scalar(res);
  node2.range = coll.range;
  node2.tag = tagName;
  if (tag?.format)
    node2.format = tag.format;
  return node2;
}

// node_modules/yaml/browser/dist/compose/compose-scalar.js
init_private_globals();

// node_modules/yaml/browser/dist/compose/resolve-block-scalar.js
init_private_globals();
function resolveBlockScalar(ctx, scalar, onError) {
  const start = scalar.offset;
  const header = parseBlockScalarHeader(scalar, ctx.options.strict, onError);
  if (!header)
    return { value: "", type: null, comment: "", range: [start, start, start] };
  const type = header.mode === ">" ? Scalar.BLOCK_FOLDED : Scalar.BLOCK_LITERAL;
  const lines = scalar.source ? splitLines(scalar.source) : [];
  let chompStart = lines.length;
  for (let i = lines.length - 1; i >= 0; --i) {
    const content = lines[i][1];
    if (content === "" || content === "\r")
      chompStart = i;
    else
      break;
  }
  if (chompStart === 0) {
    const value2 = header.chomp === "+" && lines.length > 0 ? "\n".repeat(Math.max(1, lines.length - 1)) : "";
    let end2 = start + header.length;
    if (scalar.source)
      end2 += scalar.source.length;
    return { value: value2, type, comment: header.comment, range: [start, end2, end2] };
  }
  let trimIndent = scalar.indent + header.indent;
  let offset = scalar.offset + header.length;
  let contentStart = 0;
  for (let i = 0; i < chompStart; ++i) {
    const [indent, content] = lines[i];
    if (content === "" || content === "\r") {
      if (header.indent === 0 && indent.length > trimIndent)
        trimIndent = indent.length;
    } else {
      if (indent.length < trimIndent) {
        const message2 = "Block scalars with more-indented leading empty lines must use an explicit indentation indicator";
        onError(offset + indent.length, "MISSING_CHAR", message2);
      }
      if (header.indent === 0)
        trimIndent = indent.length;
      contentStart = i;
      if (trimIndent === 0 && !ctx.atRoot) {
        const message2 = "Block scalar values in collections must be indented";
        onError(offset, "BAD_INDENT", message2);
      }
      break;
    }
    offset += indent.length + content.length + 1;
  }
  for (let i = lines.length - 1; i >= chompStart; --i) {
    if (lines[i][0].length > trimIndent)
      chompStart = i + 1;
  }
  let value = "";
  let sep = "";
  let prevMoreIndented = false;
  for (let i = 0; i < contentStart; ++i)
    value += lines[i][0].slice(trimIndent) + "\n";
  for (let i = contentStart; i < chompStart; ++i) {
    let [indent, content] = lines[i];
    offset += indent.length + content.length + 1;
    const crlf = content[content.length - 1] === "\r";
    if (crlf)
      content = content.slice(0, -1);
    if (content && indent.length < trimIndent) {
      const src = header.indent ? "explicit indentation indicator" : "first line";
      const message2 = `Block scalar lines must not be less indented than their ${src}`;
      onError(offset - content.length - (crlf ? 2 : 1), "BAD_INDENT", message2);
      indent = "";
    }
    if (type === Scalar.BLOCK_LITERAL) {
      value += sep + indent.slice(trimIndent) + content;
      sep = "\n";
    } else if (indent.length > trimIndent || content[0] === "	") {
      if (sep === " ")
        sep = "\n";
      else if (!prevMoreIndented && sep === "\n")
        sep = "\n\n";
      value += sep + indent.slice(trimIndent) + content;
      sep = "\n";
      prevMoreIndented = true;
    } else if (content === "") {
      if (sep === "\n")
        value += "\n";
      else
        sep = "\n";
    } else {
      value += sep + content;
      sep = " ";
      prevMoreIndented = false;
    }
  }
  switch (header.chomp) {
    case "-":
      break;
    case "+":
      for (let i = chompStart; i < lines.length; ++i)
        value += "\n" + lines[i][0].slice(trimIndent);
      if (value[value.length - 1] !== "\n")
        value += "\n";
      break;
    default:
      value += "\n";
  }
  const end = start + header.length + scalar.source.length;
  return { value, type, comment: header.comment, range: [start, end, end] };
}
function parseBlockScalarHeader({ offset, props }, strict, onError) {
  if (props[0].type !== "block-scalar-header") {
    onError(props[0], "IMPOSSIBLE", "Block scalar header not found");
    return null;
  }
  const { source } = props[0];
  const mode2 = source[0];
  let indent = 0;
  let chomp = "";
  let error3 = -1;
  for (let i = 1; i < source.length; ++i) {
    const ch = source[i];
    if (!chomp && (ch === "-" || ch === "+"))
      chomp = ch;
    else {
      const n = Number(ch);
      if (!indent && n)
        indent = n;
      else if (error3 === -1)
        error3 = offset + i;
    }
  }
  if (error3 !== -1)
    onError(error3, "UNEXPECTED_TOKEN", `Block scalar header includes extra characters: ${source}`);
  let hasSpace = false;
  let comment = "";
  let length = source.length;
  for (let i = 1; i < props.length; ++i) {
    const token = props[i];
    switch (token.type) {
      case "space":
        hasSpace = true;
      // fallthrough
      case "newline":
        length += token.source.length;
        break;
      case "comment":
        if (strict && !hasSpace) {
          const message2 = "Comments must be separated from other tokens by white space characters";
          onError(token, "MISSING_CHAR", message2);
        }
        length += token.source.length;
        comment = token.source.substring(1);
        break;
      case "error":
        onError(token, "UNEXPECTED_TOKEN", token.message);
        length += token.source.length;
        break;
      /* istanbul ignore next should not happen */
      default: {
        const message2 = `Unexpected token in block scalar header: ${token.type}`;
        onError(token, "UNEXPECTED_TOKEN", message2);
        const ts = token.source;
        if (ts && typeof ts === "string")
          length += ts.length;
      }
    }
  }
  return { mode: mode2, indent, chomp, comment, length };
}
function splitLines(source) {
  const split = source.split(/\n( *)/);
  const first = split[0];
  const m = first.match(/^( *)/);
  const line0 = m?.[1] ? [m[1], first.slice(m[1].length)] : ["", first];
  const lines = [line0];
  for (let i = 1; i < split.length; i += 2)
    lines.push([split[i], split[i + 1]]);
  return lines;
}

// node_modules/yaml/browser/dist/compose/resolve-flow-scalar.js
init_private_globals();
function resolveFlowScalar(scalar, strict, onError) {
  const { offset, type, source, end } = scalar;
  let _type;
  let value;
  const _onError = (rel, code, msg) => onError(offset + rel, code, msg);
  switch (type) {
    case "scalar":
      _type = Scalar.PLAIN;
      value = plainValue(source, _onError);
      break;
    case "single-quoted-scalar":
      _type = Scalar.QUOTE_SINGLE;
      value = singleQuotedValue(source, _onError);
      break;
    case "double-quoted-scalar":
      _type = Scalar.QUOTE_DOUBLE;
      value = doubleQuotedValue(source, _onError);
      break;
    /* istanbul ignore next should not happen */
    default:
      onError(scalar, "UNEXPECTED_TOKEN", `Expected a flow scalar value, but found: ${type}`);
      return {
        value: "",
        type: null,
        comment: "",
        range: [offset, offset + source.length, offset + source.length]
      };
  }
  const valueEnd = offset + source.length;
  const re = resolveEnd(end, valueEnd, strict, onError);
  return {
    value,
    type: _type,
    comment: re.comment,
    range: [offset, valueEnd, re.offset]
  };
}
function plainValue(source, onError) {
  let badChar = "";
  switch (source[0]) {
    /* istanbul ignore next should not happen */
    case "	":
      badChar = "a tab character";
      break;
    case ",":
      badChar = "flow indicator character ,";
      break;
    case "%":
      badChar = "directive indicator character %";
      break;
    case "|":
    case ">": {
      badChar = `block scalar indicator ${source[0]}`;
      break;
    }
    case "@":
    case "`": {
      badChar = `reserved character ${source[0]}`;
      break;
    }
  }
  if (badChar)
    onError(0, "BAD_SCALAR_START", `Plain value cannot start with ${badChar}`);
  return unfoldLines(source);
}
function singleQuotedValue(source, onError) {
  if (source[source.length - 1] !== "'" || source.length === 1)
    onError(source.length, "MISSING_CHAR", "Missing closing 'quote");
  return unfoldLines(source.slice(1, -1)).replace(/''/g, "'");
}
function unfoldLines(source) {
  const line2 = /(.*?)\r?\n/sy;
  let match = line2.exec(source);
  if (!match)
    return source;
  let trimEnd, trimBoth;
  try {
    trimEnd = new RegExp("(?<![ 	])[ 	]+$");
    trimBoth = new RegExp("^[ 	]+|(?<![ 	])[ 	]+$", "g");
  } catch {
    trimEnd = /[ \t]+$/;
    trimBoth = /^[ \t]+|[ \t]+$/g;
  }
  let res = match[1].replace(trimEnd, "");
  let sep = " ";
  let pos = line2.lastIndex;
  while (match = line2.exec(source)) {
    const lm = match[1].replace(trimBoth, "");
    if (lm === "") {
      if (sep === "\n")
        res += sep;
      else
        sep = "\n";
    } else {
      res += sep + lm;
      sep = " ";
    }
    pos = line2.lastIndex;
  }
  const last = /[ \t]*(.*)/sy;
  last.lastIndex = pos;
  match = last.exec(source);
  return res + sep + (match?.[1] ?? "");
}
function doubleQuotedValue(source, onError) {
  let res = "";
  for (let i = 1; i < source.length - 1; ++i) {
    const ch = source[i];
    if (ch === "\r" && source[i + 1] === "\n")
      continue;
    if (ch === "\n") {
      const { fold, offset } = foldNewline(source, i);
      res += fold;
      i = offset;
    } else if (ch === "\\") {
      let next = source[++i];
      const cc = escapeCodes[next];
      if (cc)
        res += cc;
      else if (next === "\n") {
        next = source[i + 1];
        while (next === " " || next === "	")
          next = source[++i + 1];
      } else if (next === "\r" && source[i + 1] === "\n") {
        next = source[++i + 1];
        while (next === " " || next === "	")
          next = source[++i + 1];
      } else if (next === "x" || next === "u" || next === "U") {
        const length = next === "x" ? 2 : next === "u" ? 4 : 8;
        res += parseCharCode(source, i + 1, length, onError);
        i += length;
      } else {
        const raw = source.substr(i - 1, 2);
        onError(i - 1, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
        res += raw;
      }
    } else if (ch === " " || ch === "	") {
      const wsStart = i;
      let next = source[i + 1];
      while (next === " " || next === "	")
        next = source[++i + 1];
      if (next !== "\n" && !(next === "\r" && source[i + 2] === "\n"))
        res += i > wsStart ? source.slice(wsStart, i + 1) : ch;
    } else {
      res += ch;
    }
  }
  if (source[source.length - 1] !== '"' || source.length === 1)
    onError(source.length, "MISSING_CHAR", 'Missing closing "quote');
  return res;
}
function foldNewline(source, offset) {
  let fold = "";
  let ch = source[offset + 1];
  while (ch === " " || ch === "	" || ch === "\n" || ch === "\r") {
    if (ch === "\r" && source[offset + 2] !== "\n")
      break;
    if (ch === "\n")
      fold += "\n";
    offset += 1;
    ch = source[offset + 1];
  }
  if (!fold)
    fold = " ";
  return { fold, offset };
}
var escapeCodes = {
  "0": "\0",
  // null character
  a: "\x07",
  // bell character
  b: "\b",
  // backspace
  e: "\x1B",
  // escape character
  f: "\f",
  // form feed
  n: "\n",
  // line feed
  r: "\r",
  // carriage return
  t: "	",
  // horizontal tab
  v: "\v",
  // vertical tab
  N: "\x85",
  // Unicode next line
  _: "\xA0",
  // Unicode non-breaking space
  L: "\u2028",
  // Unicode line separator
  P: "\u2029",
  // Unicode paragraph separator
  " ": " ",
  '"': '"',
  "/": "/",
  "\\": "\\",
  "	": "	"
};
function parseCharCode(source, offset, length, onError) {
  const cc = source.substr(offset, length);
  const ok = cc.length === length && /^[0-9a-fA-F]+$/.test(cc);
  const code = ok ? parseInt(cc, 16) : NaN;
  try {
    return String.fromCodePoint(code);
  } catch {
    const raw = source.substr(offset - 2, length + 2);
    onError(offset - 2, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
    return raw;
  }
}

// node_modules/yaml/browser/dist/compose/compose-scalar.js
function composeScalar(ctx, token, tagToken, onError) {
  const { value, type, comment, range } = token.type === "block-scalar" ? resolveBlockScalar(ctx, token, onError) : resolveFlowScalar(token, ctx.options.strict, onError);
  const tagName = tagToken ? ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg)) : null;
  let tag;
  if (ctx.options.stringKeys && ctx.atKey) {
    tag = ctx.schema[SCALAR];
  } else if (tagName)
    tag = findScalarTagByName(ctx.schema, value, tagName, tagToken, onError);
  else if (token.type === "scalar")
    tag = findScalarTagByTest(ctx, value, token, onError);
  else
    tag = ctx.schema[SCALAR];
  let scalar;
  try {
    const res = tag.resolve(value, (msg) => onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg), ctx.options);
    scalar = isScalar(res) ? res : new Scalar(res);
  } catch (error3) {
    const msg = error3 instanceof Error ? error3.message : String(error3);
    onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg);
    scalar = new Scalar(value);
  }
  scalar.range = range;
  scalar.source = value;
  if (type)
    scalar.type = type;
  if (tagName)
    scalar.tag = tagName;
  if (tag.format)
    scalar.format = tag.format;
  if (comment)
    scalar.comment = comment;
  return scalar;
}
function findScalarTagByName(schema5, value, tagName, tagToken, onError) {
  if (tagName === "!")
    return schema5[SCALAR];
  const matchWithTest = [];
  for (const tag of schema5.tags) {
    if (!tag.collection && tag.tag === tagName) {
      if (tag.default && tag.test)
        matchWithTest.push(tag);
      else
        return tag;
    }
  }
  for (const tag of matchWithTest)
    if (tag.test?.test(value))
      return tag;
  const kt = schema5.knownTags[tagName];
  if (kt && !kt.collection) {
    schema5.tags.push(Object.assign({}, kt, { default: false, test: void 0 }));
    return kt;
  }
  onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, tagName !== "tag:yaml.org,2002:str");
  return schema5[SCALAR];
}
function findScalarTagByTest({ atKey, directives, schema: schema5 }, value, token, onError) {
  const tag = schema5.tags.find((tag2) => (tag2.default === true || atKey && tag2.default === "key") && tag2.test?.test(value)) || schema5[SCALAR];
  if (schema5.compat) {
    const compat = schema5.compat.find((tag2) => tag2.default && tag2.test?.test(value)) ?? schema5[SCALAR];
    if (tag.tag !== compat.tag) {
      const ts = directives.tagString(tag.tag);
      const cs = directives.tagString(compat.tag);
      const msg = `Value may be parsed as either ${ts} or ${cs}`;
      onError(token, "TAG_RESOLVE_FAILED", msg, true);
    }
  }
  return tag;
}

// node_modules/yaml/browser/dist/compose/util-empty-scalar-position.js
init_private_globals();
function emptyScalarPosition(offset, before2, pos) {
  if (before2) {
    pos ?? (pos = before2.length);
    for (let i = pos - 1; i >= 0; --i) {
      let st = before2[i];
      switch (st.type) {
        case "space":
        case "comment":
        case "newline":
          offset -= st.source.length;
          continue;
      }
      st = before2[++i];
      while (st?.type === "space") {
        offset += st.source.length;
        st = before2[++i];
      }
      break;
    }
  }
  return offset;
}

// node_modules/yaml/browser/dist/compose/compose-node.js
var CN = { composeNode, composeEmptyNode };
function composeNode(ctx, token, props, onError) {
  const atKey = ctx.atKey;
  const { spaceBefore, comment, anchor: anchor2, tag } = props;
  let node2;
  let isSrcToken = true;
  switch (token.type) {
    case "alias":
      node2 = composeAlias(ctx, token, onError);
      if (anchor2 || tag)
        onError(token, "ALIAS_PROPS", "An alias node must not specify any properties");
      break;
    case "scalar":
    case "single-quoted-scalar":
    case "double-quoted-scalar":
    case "block-scalar":
      node2 = composeScalar(ctx, token, tag, onError);
      if (anchor2)
        node2.anchor = anchor2.source.substring(1);
      break;
    case "block-map":
    case "block-seq":
    case "flow-collection":
      try {
        node2 = composeCollection(CN, ctx, token, props, onError);
        if (anchor2)
          node2.anchor = anchor2.source.substring(1);
      } catch (error3) {
        const message2 = error3 instanceof Error ? error3.message : String(error3);
        onError(token, "RESOURCE_EXHAUSTION", message2);
      }
      break;
    default: {
      const message2 = token.type === "error" ? token.message : `Unsupported token (type: ${token.type})`;
      onError(token, "UNEXPECTED_TOKEN", message2);
      isSrcToken = false;
    }
  }
  node2 ?? (node2 = composeEmptyNode(ctx, token.offset, void 0, null, props, onError));
  if (anchor2 && node2.anchor === "")
    onError(anchor2, "BAD_ALIAS", "Anchor cannot be an empty string");
  if (atKey && ctx.options.stringKeys && (!isScalar(node2) || typeof node2.value !== "string" || node2.tag && node2.tag !== "tag:yaml.org,2002:str")) {
    const msg = "With stringKeys, all keys must be strings";
    onError(tag ?? token, "NON_STRING_KEY", msg);
  }
  if (spaceBefore)
    node2.spaceBefore = true;
  if (comment) {
    if (token.type === "scalar" && token.source === "")
      node2.comment = comment;
    else
      node2.commentBefore = comment;
  }
  if (ctx.options.keepSourceTokens && isSrcToken)
    node2.srcToken = token;
  return node2;
}
function composeEmptyNode(ctx, offset, before2, pos, { spaceBefore, comment, anchor: anchor2, tag, end }, onError) {
  const token = {
    type: "scalar",
    offset: emptyScalarPosition(offset, before2, pos),
    indent: -1,
    source: ""
  };
  const node2 = composeScalar(ctx, token, tag, onError);
  if (anchor2) {
    node2.anchor = anchor2.source.substring(1);
    if (node2.anchor === "")
      onError(anchor2, "BAD_ALIAS", "Anchor cannot be an empty string");
  }
  if (spaceBefore)
    node2.spaceBefore = true;
  if (comment) {
    node2.comment = comment;
    node2.range[2] = end;
  }
  return node2;
}
function composeAlias({ options }, { offset, source, end }, onError) {
  const alias = new Alias(source.substring(1));
  if (alias.source === "")
    onError(offset, "BAD_ALIAS", "Alias cannot be an empty string");
  if (alias.source.endsWith(":"))
    onError(offset + source.length - 1, "BAD_ALIAS", "Alias ending in : is ambiguous", true);
  const valueEnd = offset + source.length;
  const re = resolveEnd(end, valueEnd, options.strict, onError);
  alias.range = [offset, valueEnd, re.offset];
  if (re.comment)
    alias.comment = re.comment;
  return alias;
}

// node_modules/yaml/browser/dist/compose/compose-doc.js
function composeDoc(options, directives, { offset, start, value, end }, onError) {
  const opts = Object.assign({ _directives: directives }, options);
  const doc = new Document(void 0, opts);
  const ctx = {
    atKey: false,
    atRoot: true,
    directives: doc.directives,
    options: doc.options,
    schema: doc.schema
  };
  const props = resolveProps(start, {
    indicator: "doc-start",
    next: value ?? end?.[0],
    offset,
    onError,
    parentIndent: 0,
    startOnNewline: true
  });
  if (props.found) {
    doc.directives.docStart = true;
    if (value && (value.type === "block-map" || value.type === "block-seq") && !props.hasNewline)
      onError(props.end, "MISSING_CHAR", "Block collection cannot start on same line with directives-end marker");
  }
  doc.contents = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, start, null, props, onError);
  const contentEnd = doc.contents.range[2];
  const re = resolveEnd(end, contentEnd, false, onError);
  if (re.comment)
    doc.comment = re.comment;
  doc.range = [offset, contentEnd, re.offset];
  return doc;
}

// node_modules/yaml/browser/dist/compose/composer.js
function getErrorPos(src) {
  if (typeof src === "number")
    return [src, src + 1];
  if (Array.isArray(src))
    return src.length === 2 ? src : [src[0], src[1]];
  const { offset, source } = src;
  return [offset, offset + (typeof source === "string" ? source.length : 1)];
}
function parsePrelude(prelude) {
  let comment = "";
  let atComment = false;
  let afterEmptyLine = false;
  for (let i = 0; i < prelude.length; ++i) {
    const source = prelude[i];
    switch (source[0]) {
      case "#":
        comment += (comment === "" ? "" : afterEmptyLine ? "\n\n" : "\n") + (source.substring(1) || " ");
        atComment = true;
        afterEmptyLine = false;
        break;
      case "%":
        if (prelude[i + 1]?.[0] !== "#")
          i += 1;
        atComment = false;
        break;
      default:
        if (!atComment)
          afterEmptyLine = true;
        atComment = false;
    }
  }
  return { comment, afterEmptyLine };
}
var Composer = class {
  constructor(options = {}) {
    this.doc = null;
    this.atDirectives = false;
    this.prelude = [];
    this.errors = [];
    this.warnings = [];
    this.onError = (source, code, message2, warning) => {
      const pos = getErrorPos(source);
      if (warning)
        this.warnings.push(new YAMLWarning(pos, code, message2));
      else
        this.errors.push(new YAMLParseError(pos, code, message2));
    };
    this.directives = new Directives({ version: options.version || "1.2" });
    this.options = options;
  }
  decorate(doc, afterDoc) {
    const { comment, afterEmptyLine } = parsePrelude(this.prelude);
    if (comment) {
      const dc = doc.contents;
      if (afterDoc) {
        doc.comment = doc.comment ? `${doc.comment}
${comment}` : comment;
      } else if (afterEmptyLine || doc.directives.docStart || !dc) {
        doc.commentBefore = comment;
      } else if (isCollection(dc) && !dc.flow && dc.items.length > 0) {
        let it = dc.items[0];
        if (isPair(it))
          it = it.key;
        const cb = it.commentBefore;
        it.commentBefore = cb ? `${comment}
${cb}` : comment;
      } else {
        const cb = dc.commentBefore;
        dc.commentBefore = cb ? `${comment}
${cb}` : comment;
      }
    }
    if (afterDoc) {
      for (let i = 0; i < this.errors.length; ++i)
        doc.errors.push(this.errors[i]);
      for (let i = 0; i < this.warnings.length; ++i)
        doc.warnings.push(this.warnings[i]);
    } else {
      doc.errors = this.errors;
      doc.warnings = this.warnings;
    }
    this.prelude = [];
    this.errors = [];
    this.warnings = [];
  }
  /**
   * Current stream status information.
   *
   * Mostly useful at the end of input for an empty stream.
   */
  streamInfo() {
    return {
      comment: parsePrelude(this.prelude).comment,
      directives: this.directives,
      errors: this.errors,
      warnings: this.warnings
    };
  }
  /**
   * Compose tokens into documents.
   *
   * @param forceDoc - If the stream contains no document, still emit a final document including any comments and directives that would be applied to a subsequent document.
   * @param endOffset - Should be set if `forceDoc` is also set, to set the document range end and to indicate errors correctly.
   */
  *compose(tokens, forceDoc = false, endOffset = -1) {
    for (const token of tokens)
      yield* this.next(token);
    yield* this.end(forceDoc, endOffset);
  }
  /** Advance the composer by one CST token. */
  *next(token) {
    switch (token.type) {
      case "directive":
        this.directives.add(token.source, (offset, message2, warning) => {
          const pos = getErrorPos(token);
          pos[0] += offset;
          this.onError(pos, "BAD_DIRECTIVE", message2, warning);
        });
        this.prelude.push(token.source);
        this.atDirectives = true;
        break;
      case "document": {
        const doc = composeDoc(this.options, this.directives, token, this.onError);
        if (this.atDirectives && !doc.directives.docStart)
          this.onError(token, "MISSING_CHAR", "Missing directives-end/doc-start indicator line");
        this.decorate(doc, false);
        if (this.doc)
          yield this.doc;
        this.doc = doc;
        this.atDirectives = false;
        break;
      }
      case "byte-order-mark":
      case "space":
        break;
      case "comment":
      case "newline":
        this.prelude.push(token.source);
        break;
      case "error": {
        const msg = token.source ? `${token.message}: ${JSON.stringify(token.source)}` : token.message;
        const error3 = new YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", msg);
        if (this.atDirectives || !this.doc)
          this.errors.push(error3);
        else
          this.doc.errors.push(error3);
        break;
      }
      case "doc-end": {
        if (!this.doc) {
          const msg = "Unexpected doc-end without preceding document";
          this.errors.push(new YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", msg));
          break;
        }
        this.doc.directives.docEnd = true;
        const end = resolveEnd(token.end, token.offset + token.source.length, this.doc.options.strict, this.onError);
        this.decorate(this.doc, true);
        if (end.comment) {
          const dc = this.doc.comment;
          this.doc.comment = dc ? `${dc}
${end.comment}` : end.comment;
        }
        this.doc.range[2] = end.offset;
        break;
      }
      default:
        this.errors.push(new YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", `Unsupported token ${token.type}`));
    }
  }
  /**
   * Call at end of input to yield any remaining document.
   *
   * @param forceDoc - If the stream contains no document, still emit a final document including any comments and directives that would be applied to a subsequent document.
   * @param endOffset - Should be set if `forceDoc` is also set, to set the document range end and to indicate errors correctly.
   */
  *end(forceDoc = false, endOffset = -1) {
    if (this.doc) {
      this.decorate(this.doc, true);
      yield this.doc;
      this.doc = null;
    } else if (forceDoc) {
      const opts = Object.assign({ _directives: this.directives }, this.options);
      const doc = new Document(void 0, opts);
      if (this.atDirectives)
        this.onError(endOffset, "MISSING_CHAR", "Missing directives-end indicator line");
      doc.range = [0, endOffset, endOffset];
      this.decorate(doc, false);
      yield doc;
    }
  }
};

// node_modules/yaml/browser/dist/parse/cst.js
init_private_globals();

// node_modules/yaml/browser/dist/parse/cst-scalar.js
init_private_globals();

// node_modules/yaml/browser/dist/parse/cst-stringify.js
init_private_globals();

// node_modules/yaml/browser/dist/parse/cst-visit.js
init_private_globals();
var BREAK2 = /* @__PURE__ */ Symbol("break visit");
var SKIP2 = /* @__PURE__ */ Symbol("skip children");
var REMOVE2 = /* @__PURE__ */ Symbol("remove item");
function visit4(cst, visitor) {
  if ("type" in cst && cst.type === "document")
    cst = { start: cst.start, value: cst.value };
  _visit(Object.freeze([]), cst, visitor);
}
visit4.BREAK = BREAK2;
visit4.SKIP = SKIP2;
visit4.REMOVE = REMOVE2;
visit4.itemAtPath = (cst, path) => {
  let item = cst;
  for (const [field2, index] of path) {
    const tok = item?.[field2];
    if (tok && "items" in tok) {
      item = tok.items[index];
    } else
      return void 0;
  }
  return item;
};
visit4.parentCollection = (cst, path) => {
  const parent = visit4.itemAtPath(cst, path.slice(0, -1));
  const field2 = path[path.length - 1][0];
  const coll = parent?.[field2];
  if (coll && "items" in coll)
    return coll;
  throw new Error("Parent collection not found");
};
function _visit(path, item, visitor) {
  let ctrl = visitor(item, path);
  if (typeof ctrl === "symbol")
    return ctrl;
  for (const field2 of ["key", "value"]) {
    const token = item[field2];
    if (token && "items" in token) {
      for (let i = 0; i < token.items.length; ++i) {
        const ci = _visit(Object.freeze(path.concat([[field2, i]])), token.items[i], visitor);
        if (typeof ci === "number")
          i = ci - 1;
        else if (ci === BREAK2)
          return BREAK2;
        else if (ci === REMOVE2) {
          token.items.splice(i, 1);
          i -= 1;
        }
      }
      if (typeof ctrl === "function" && field2 === "key")
        ctrl = ctrl(item, path);
    }
  }
  return typeof ctrl === "function" ? ctrl(item, path) : ctrl;
}

// node_modules/yaml/browser/dist/parse/cst.js
var BOM = "\uFEFF";
var DOCUMENT = "";
var FLOW_END = "";
var SCALAR2 = "";
function tokenType(source) {
  switch (source) {
    case BOM:
      return "byte-order-mark";
    case DOCUMENT:
      return "doc-mode";
    case FLOW_END:
      return "flow-error-end";
    case SCALAR2:
      return "scalar";
    case "---":
      return "doc-start";
    case "...":
      return "doc-end";
    case "":
    case "\n":
    case "\r\n":
      return "newline";
    case "-":
      return "seq-item-ind";
    case "?":
      return "explicit-key-ind";
    case ":":
      return "map-value-ind";
    case "{":
      return "flow-map-start";
    case "}":
      return "flow-map-end";
    case "[":
      return "flow-seq-start";
    case "]":
      return "flow-seq-end";
    case ",":
      return "comma";
  }
  switch (source[0]) {
    case " ":
    case "	":
      return "space";
    case "#":
      return "comment";
    case "%":
      return "directive-line";
    case "*":
      return "alias";
    case "&":
      return "anchor";
    case "!":
      return "tag";
    case "'":
      return "single-quoted-scalar";
    case '"':
      return "double-quoted-scalar";
    case "|":
    case ">":
      return "block-scalar-header";
  }
  return null;
}

// node_modules/yaml/browser/dist/parse/lexer.js
init_private_globals();
function isEmpty(ch) {
  switch (ch) {
    case void 0:
    case " ":
    case "\n":
    case "\r":
    case "	":
      return true;
    default:
      return false;
  }
}
var hexDigits = new Set("0123456789ABCDEFabcdef");
var tagChars = new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()");
var flowIndicatorChars = new Set(",[]{}");
var invalidAnchorChars = new Set(" ,[]{}\n\r	");
var isNotAnchorChar = (ch) => !ch || invalidAnchorChars.has(ch);
var Lexer = class {
  constructor() {
    this.atEnd = false;
    this.blockScalarIndent = -1;
    this.blockScalarKeep = false;
    this.buffer = "";
    this.flowKey = false;
    this.flowLevel = 0;
    this.indentNext = 0;
    this.indentValue = 0;
    this.lineEndPos = null;
    this.next = null;
    this.pos = 0;
  }
  /**
   * Generate YAML tokens from the `source` string. If `incomplete`,
   * a part of the last line may be left as a buffer for the next call.
   *
   * @returns A generator of lexical tokens
   */
  *lex(source, incomplete = false) {
    if (source) {
      if (typeof source !== "string")
        throw TypeError("source is not a string");
      this.buffer = this.buffer ? this.buffer + source : source;
      this.lineEndPos = null;
    }
    this.atEnd = !incomplete;
    let next = this.next ?? "stream";
    while (next && (incomplete || this.hasChars(1)))
      next = yield* this.parseNext(next);
  }
  atLineEnd() {
    let i = this.pos;
    let ch = this.buffer[i];
    while (ch === " " || ch === "	")
      ch = this.buffer[++i];
    if (!ch || ch === "#" || ch === "\n")
      return true;
    if (ch === "\r")
      return this.buffer[i + 1] === "\n";
    return false;
  }
  charAt(n) {
    return this.buffer[this.pos + n];
  }
  continueScalar(offset) {
    let ch = this.buffer[offset];
    if (this.indentNext > 0) {
      let indent = 0;
      while (ch === " ")
        ch = this.buffer[++indent + offset];
      if (ch === "\r") {
        const next = this.buffer[indent + offset + 1];
        if (next === "\n" || !next && !this.atEnd)
          return offset + indent + 1;
      }
      return ch === "\n" || indent >= this.indentNext || !ch && !this.atEnd ? offset + indent : -1;
    }
    if (ch === "-" || ch === ".") {
      const dt = this.buffer.substr(offset, 3);
      if ((dt === "---" || dt === "...") && isEmpty(this.buffer[offset + 3]))
        return -1;
    }
    return offset;
  }
  getLine() {
    let end = this.lineEndPos;
    if (typeof end !== "number" || end !== -1 && end < this.pos) {
      end = this.buffer.indexOf("\n", this.pos);
      this.lineEndPos = end;
    }
    if (end === -1)
      return this.atEnd ? this.buffer.substring(this.pos) : null;
    if (this.buffer[end - 1] === "\r")
      end -= 1;
    return this.buffer.substring(this.pos, end);
  }
  hasChars(n) {
    return this.pos + n <= this.buffer.length;
  }
  setNext(state2) {
    this.buffer = this.buffer.substring(this.pos);
    this.pos = 0;
    this.lineEndPos = null;
    this.next = state2;
    return null;
  }
  peek(n) {
    return this.buffer.substr(this.pos, n);
  }
  *parseNext(next) {
    switch (next) {
      case "stream":
        return yield* this.parseStream();
      case "line-start":
        return yield* this.parseLineStart();
      case "block-start":
        return yield* this.parseBlockStart();
      case "doc":
        return yield* this.parseDocument();
      case "flow":
        return yield* this.parseFlowCollection();
      case "quoted-scalar":
        return yield* this.parseQuotedScalar();
      case "block-scalar":
        return yield* this.parseBlockScalar();
      case "plain-scalar":
        return yield* this.parsePlainScalar();
    }
  }
  *parseStream() {
    let line2 = this.getLine();
    if (line2 === null)
      return this.setNext("stream");
    if (line2[0] === BOM) {
      yield* this.pushCount(1);
      line2 = line2.substring(1);
    }
    if (line2[0] === "%") {
      let dirEnd = line2.length;
      let cs = line2.indexOf("#");
      while (cs !== -1) {
        const ch = line2[cs - 1];
        if (ch === " " || ch === "	") {
          dirEnd = cs - 1;
          break;
        } else {
          cs = line2.indexOf("#", cs + 1);
        }
      }
      while (true) {
        const ch = line2[dirEnd - 1];
        if (ch === " " || ch === "	")
          dirEnd -= 1;
        else
          break;
      }
      const n = (yield* this.pushCount(dirEnd)) + (yield* this.pushSpaces(true));
      yield* this.pushCount(line2.length - n);
      this.pushNewline();
      return "stream";
    }
    if (this.atLineEnd()) {
      const sp = yield* this.pushSpaces(true);
      yield* this.pushCount(line2.length - sp);
      yield* this.pushNewline();
      return "stream";
    }
    yield DOCUMENT;
    return yield* this.parseLineStart();
  }
  *parseLineStart() {
    const ch = this.charAt(0);
    if (!ch && !this.atEnd)
      return this.setNext("line-start");
    if (ch === "-" || ch === ".") {
      if (!this.atEnd && !this.hasChars(4))
        return this.setNext("line-start");
      const s = this.peek(3);
      if ((s === "---" || s === "...") && isEmpty(this.charAt(3))) {
        yield* this.pushCount(3);
        this.indentValue = 0;
        this.indentNext = 0;
        return s === "---" ? "doc" : "stream";
      }
    }
    this.indentValue = yield* this.pushSpaces(false);
    if (this.indentNext > this.indentValue && !isEmpty(this.charAt(1)))
      this.indentNext = this.indentValue;
    return yield* this.parseBlockStart();
  }
  *parseBlockStart() {
    const [ch0, ch1] = this.peek(2);
    if (!ch1 && !this.atEnd)
      return this.setNext("block-start");
    if ((ch0 === "-" || ch0 === "?" || ch0 === ":") && isEmpty(ch1)) {
      const n = (yield* this.pushCount(1)) + (yield* this.pushSpaces(true));
      this.indentNext = this.indentValue + 1;
      this.indentValue += n;
      return "block-start";
    }
    return "doc";
  }
  *parseDocument() {
    yield* this.pushSpaces(true);
    const line2 = this.getLine();
    if (line2 === null)
      return this.setNext("doc");
    let n = yield* this.pushIndicators();
    switch (line2[n]) {
      case "#":
        yield* this.pushCount(line2.length - n);
      // fallthrough
      case void 0:
        yield* this.pushNewline();
        return yield* this.parseLineStart();
      case "{":
      case "[":
        yield* this.pushCount(1);
        this.flowKey = false;
        this.flowLevel = 1;
        return "flow";
      case "}":
      case "]":
        yield* this.pushCount(1);
        return "doc";
      case "*":
        yield* this.pushUntil(isNotAnchorChar);
        return "doc";
      case '"':
      case "'":
        return yield* this.parseQuotedScalar();
      case "|":
      case ">":
        n += yield* this.parseBlockScalarHeader();
        n += yield* this.pushSpaces(true);
        yield* this.pushCount(line2.length - n);
        yield* this.pushNewline();
        return yield* this.parseBlockScalar();
      default:
        return yield* this.parsePlainScalar();
    }
  }
  *parseFlowCollection() {
    let nl, sp;
    let indent = -1;
    do {
      nl = yield* this.pushNewline();
      if (nl > 0) {
        sp = yield* this.pushSpaces(false);
        this.indentValue = indent = sp;
      } else {
        sp = 0;
      }
      sp += yield* this.pushSpaces(true);
    } while (nl + sp > 0);
    const line2 = this.getLine();
    if (line2 === null)
      return this.setNext("flow");
    if (indent !== -1 && indent < this.indentNext && line2[0] !== "#" || indent === 0 && (line2.startsWith("---") || line2.startsWith("...")) && isEmpty(line2[3])) {
      const atFlowEndMarker = indent === this.indentNext - 1 && this.flowLevel === 1 && (line2[0] === "]" || line2[0] === "}");
      if (!atFlowEndMarker) {
        this.flowLevel = 0;
        yield FLOW_END;
        return yield* this.parseLineStart();
      }
    }
    let n = 0;
    while (line2[n] === ",") {
      n += yield* this.pushCount(1);
      n += yield* this.pushSpaces(true);
      this.flowKey = false;
    }
    n += yield* this.pushIndicators();
    switch (line2[n]) {
      case void 0:
        return "flow";
      case "#":
        yield* this.pushCount(line2.length - n);
        return "flow";
      case "{":
      case "[":
        yield* this.pushCount(1);
        this.flowKey = false;
        this.flowLevel += 1;
        return "flow";
      case "}":
      case "]":
        yield* this.pushCount(1);
        this.flowKey = true;
        this.flowLevel -= 1;
        return this.flowLevel ? "flow" : "doc";
      case "*":
        yield* this.pushUntil(isNotAnchorChar);
        return "flow";
      case '"':
      case "'":
        this.flowKey = true;
        return yield* this.parseQuotedScalar();
      case ":": {
        const next = this.charAt(1);
        if (this.flowKey || isEmpty(next) || next === ",") {
          this.flowKey = false;
          yield* this.pushCount(1);
          yield* this.pushSpaces(true);
          return "flow";
        }
      }
      // fallthrough
      default:
        this.flowKey = false;
        return yield* this.parsePlainScalar();
    }
  }
  *parseQuotedScalar() {
    const quote2 = this.charAt(0);
    let end = this.buffer.indexOf(quote2, this.pos + 1);
    if (quote2 === "'") {
      while (end !== -1 && this.buffer[end + 1] === "'")
        end = this.buffer.indexOf("'", end + 2);
    } else {
      while (end !== -1) {
        let n = 0;
        while (this.buffer[end - 1 - n] === "\\")
          n += 1;
        if (n % 2 === 0)
          break;
        end = this.buffer.indexOf('"', end + 1);
      }
    }
    const qb = this.buffer.substring(0, end);
    let nl = qb.indexOf("\n", this.pos);
    if (nl !== -1) {
      while (nl !== -1) {
        const cs = this.continueScalar(nl + 1);
        if (cs === -1)
          break;
        nl = qb.indexOf("\n", cs);
      }
      if (nl !== -1) {
        end = nl - (qb[nl - 1] === "\r" ? 2 : 1);
      }
    }
    if (end === -1) {
      if (!this.atEnd)
        return this.setNext("quoted-scalar");
      end = this.buffer.length;
    }
    yield* this.pushToIndex(end + 1, false);
    return this.flowLevel ? "flow" : "doc";
  }
  *parseBlockScalarHeader() {
    this.blockScalarIndent = -1;
    this.blockScalarKeep = false;
    let i = this.pos;
    while (true) {
      const ch = this.buffer[++i];
      if (ch === "+")
        this.blockScalarKeep = true;
      else if (ch > "0" && ch <= "9")
        this.blockScalarIndent = Number(ch) - 1;
      else if (ch !== "-")
        break;
    }
    return yield* this.pushUntil((ch) => isEmpty(ch) || ch === "#");
  }
  *parseBlockScalar() {
    let nl = this.pos - 1;
    let indent = 0;
    let ch;
    loop: for (let i2 = this.pos; ch = this.buffer[i2]; ++i2) {
      switch (ch) {
        case " ":
          indent += 1;
          break;
        case "\n":
          nl = i2;
          indent = 0;
          break;
        case "\r": {
          const next = this.buffer[i2 + 1];
          if (!next && !this.atEnd)
            return this.setNext("block-scalar");
          if (next === "\n")
            break;
        }
        // fallthrough
        default:
          break loop;
      }
    }
    if (!ch && !this.atEnd)
      return this.setNext("block-scalar");
    if (indent >= this.indentNext) {
      if (this.blockScalarIndent === -1)
        this.indentNext = indent;
      else {
        this.indentNext = this.blockScalarIndent + (this.indentNext === 0 ? 1 : this.indentNext);
      }
      do {
        const cs = this.continueScalar(nl + 1);
        if (cs === -1)
          break;
        nl = this.buffer.indexOf("\n", cs);
      } while (nl !== -1);
      if (nl === -1) {
        if (!this.atEnd)
          return this.setNext("block-scalar");
        nl = this.buffer.length;
      }
    }
    let i = nl + 1;
    ch = this.buffer[i];
    while (ch === " ")
      ch = this.buffer[++i];
    if (ch === "	") {
      while (ch === "	" || ch === " " || ch === "\r" || ch === "\n")
        ch = this.buffer[++i];
      nl = i - 1;
    } else if (!this.blockScalarKeep) {
      do {
        let i2 = nl - 1;
        let ch2 = this.buffer[i2];
        if (ch2 === "\r")
          ch2 = this.buffer[--i2];
        const lastChar = i2;
        while (ch2 === " ")
          ch2 = this.buffer[--i2];
        if (ch2 === "\n" && i2 >= this.pos && i2 + 1 + indent > lastChar)
          nl = i2;
        else
          break;
      } while (true);
    }
    yield SCALAR2;
    yield* this.pushToIndex(nl + 1, true);
    return yield* this.parseLineStart();
  }
  *parsePlainScalar() {
    const inFlow = this.flowLevel > 0;
    let end = this.pos - 1;
    let i = this.pos - 1;
    let ch;
    while (ch = this.buffer[++i]) {
      if (ch === ":") {
        const next = this.buffer[i + 1];
        if (isEmpty(next) || inFlow && flowIndicatorChars.has(next))
          break;
        end = i;
      } else if (isEmpty(ch)) {
        let next = this.buffer[i + 1];
        if (ch === "\r") {
          if (next === "\n") {
            i += 1;
            ch = "\n";
            next = this.buffer[i + 1];
          } else
            end = i;
        }
        if (next === "#" || inFlow && flowIndicatorChars.has(next))
          break;
        if (ch === "\n") {
          const cs = this.continueScalar(i + 1);
          if (cs === -1)
            break;
          i = Math.max(i, cs - 2);
        }
      } else {
        if (inFlow && flowIndicatorChars.has(ch))
          break;
        end = i;
      }
    }
    if (!ch && !this.atEnd)
      return this.setNext("plain-scalar");
    yield SCALAR2;
    yield* this.pushToIndex(end + 1, true);
    return inFlow ? "flow" : "doc";
  }
  *pushCount(n) {
    if (n > 0) {
      yield this.buffer.substr(this.pos, n);
      this.pos += n;
      return n;
    }
    return 0;
  }
  *pushToIndex(i, allowEmpty) {
    const s = this.buffer.slice(this.pos, i);
    if (s) {
      yield s;
      this.pos += s.length;
      return s.length;
    } else if (allowEmpty)
      yield "";
    return 0;
  }
  *pushIndicators() {
    let n = 0;
    loop: while (true) {
      switch (this.charAt(0)) {
        case "!":
          n += yield* this.pushTag();
          n += yield* this.pushSpaces(true);
          continue loop;
        case "&":
          n += yield* this.pushUntil(isNotAnchorChar);
          n += yield* this.pushSpaces(true);
          continue loop;
        case "-":
        // this is an error
        case "?":
        // this is an error outside flow collections
        case ":": {
          const inFlow = this.flowLevel > 0;
          const ch1 = this.charAt(1);
          if (isEmpty(ch1) || inFlow && flowIndicatorChars.has(ch1)) {
            if (!inFlow)
              this.indentNext = this.indentValue + 1;
            else if (this.flowKey)
              this.flowKey = false;
            n += yield* this.pushCount(1);
            n += yield* this.pushSpaces(true);
            continue loop;
          }
        }
      }
      break loop;
    }
    return n;
  }
  *pushTag() {
    if (this.charAt(1) === "<") {
      let i = this.pos + 2;
      let ch = this.buffer[i];
      while (!isEmpty(ch) && ch !== ">")
        ch = this.buffer[++i];
      return yield* this.pushToIndex(ch === ">" ? i + 1 : i, false);
    } else {
      let i = this.pos + 1;
      let ch = this.buffer[i];
      while (ch) {
        if (tagChars.has(ch))
          ch = this.buffer[++i];
        else if (ch === "%" && hexDigits.has(this.buffer[i + 1]) && hexDigits.has(this.buffer[i + 2])) {
          ch = this.buffer[i += 3];
        } else
          break;
      }
      return yield* this.pushToIndex(i, false);
    }
  }
  *pushNewline() {
    const ch = this.buffer[this.pos];
    if (ch === "\n")
      return yield* this.pushCount(1);
    else if (ch === "\r" && this.charAt(1) === "\n")
      return yield* this.pushCount(2);
    else
      return 0;
  }
  *pushSpaces(allowTabs) {
    let i = this.pos - 1;
    let ch;
    do {
      ch = this.buffer[++i];
    } while (ch === " " || allowTabs && ch === "	");
    const n = i - this.pos;
    if (n > 0) {
      yield this.buffer.substr(this.pos, n);
      this.pos = i;
    }
    return n;
  }
  *pushUntil(test) {
    let i = this.pos;
    let ch = this.buffer[i];
    while (!test(ch))
      ch = this.buffer[++i];
    return yield* this.pushToIndex(i, false);
  }
};

// node_modules/yaml/browser/dist/parse/line-counter.js
init_private_globals();
var LineCounter = class {
  constructor() {
    this.lineStarts = [];
    this.addNewLine = (offset) => this.lineStarts.push(offset);
    this.linePos = (offset) => {
      let low = 0;
      let high = this.lineStarts.length;
      while (low < high) {
        const mid = low + high >> 1;
        if (this.lineStarts[mid] < offset)
          low = mid + 1;
        else
          high = mid;
      }
      if (this.lineStarts[low] === offset)
        return { line: low + 1, col: 1 };
      if (low === 0)
        return { line: 0, col: offset };
      const start = this.lineStarts[low - 1];
      return { line: low, col: offset - start + 1 };
    };
  }
};

// node_modules/yaml/browser/dist/parse/parser.js
init_private_globals();
function includesToken(list, type) {
  for (let i = 0; i < list.length; ++i)
    if (list[i].type === type)
      return true;
  return false;
}
function findNonEmptyIndex(list) {
  for (let i = 0; i < list.length; ++i) {
    switch (list[i].type) {
      case "space":
      case "comment":
      case "newline":
        break;
      default:
        return i;
    }
  }
  return -1;
}
function isFlowToken(token) {
  switch (token?.type) {
    case "alias":
    case "scalar":
    case "single-quoted-scalar":
    case "double-quoted-scalar":
    case "flow-collection":
      return true;
    default:
      return false;
  }
}
function getPrevProps(parent) {
  switch (parent.type) {
    case "document":
      return parent.start;
    case "block-map": {
      const it = parent.items[parent.items.length - 1];
      return it.sep ?? it.start;
    }
    case "block-seq":
      return parent.items[parent.items.length - 1].start;
    /* istanbul ignore next should not happen */
    default:
      return [];
  }
}
function getFirstKeyStartProps(prev) {
  if (prev.length === 0)
    return [];
  let i = prev.length;
  loop: while (--i >= 0) {
    switch (prev[i].type) {
      case "doc-start":
      case "explicit-key-ind":
      case "map-value-ind":
      case "seq-item-ind":
      case "newline":
        break loop;
    }
  }
  while (prev[++i]?.type === "space") {
  }
  return prev.splice(i, prev.length);
}
function arrayPushArray(target, source) {
  if (source.length < 1e5)
    Array.prototype.push.apply(target, source);
  else
    for (let i = 0; i < source.length; ++i)
      target.push(source[i]);
}
function fixFlowSeqItems(fc) {
  if (fc.start.type === "flow-seq-start") {
    for (const it of fc.items) {
      if (it.sep && !it.value && !includesToken(it.start, "explicit-key-ind") && !includesToken(it.sep, "map-value-ind")) {
        if (it.key)
          it.value = it.key;
        delete it.key;
        if (isFlowToken(it.value)) {
          if (it.value.end)
            arrayPushArray(it.value.end, it.sep);
          else
            it.value.end = it.sep;
        } else
          arrayPushArray(it.start, it.sep);
        delete it.sep;
      }
    }
  }
}
var Parser = class {
  /**
   * @param onNewLine - If defined, called separately with the start position of
   *   each new line (in `parse()`, including the start of input).
   */
  constructor(onNewLine) {
    this.atNewLine = true;
    this.atScalar = false;
    this.indent = 0;
    this.offset = 0;
    this.onKeyLine = false;
    this.stack = [];
    this.source = "";
    this.type = "";
    this.lexer = new Lexer();
    this.onNewLine = onNewLine;
  }
  /**
   * Parse `source` as a YAML stream.
   * If `incomplete`, a part of the last line may be left as a buffer for the next call.
   *
   * Errors are not thrown, but yielded as `{ type: 'error', message }` tokens.
   *
   * @returns A generator of tokens representing each directive, document, and other structure.
   */
  *parse(source, incomplete = false) {
    if (this.onNewLine && this.offset === 0)
      this.onNewLine(0);
    for (const lexeme of this.lexer.lex(source, incomplete))
      yield* this.next(lexeme);
    if (!incomplete)
      yield* this.end();
  }
  /**
   * Advance the parser by the `source` of one lexical token.
   */
  *next(source) {
    this.source = source;
    if (this.atScalar) {
      this.atScalar = false;
      yield* this.step();
      this.offset += source.length;
      return;
    }
    const type = tokenType(source);
    if (!type) {
      const message2 = `Not a YAML token: ${source}`;
      yield* this.pop({ type: "error", offset: this.offset, message: message2, source });
      this.offset += source.length;
    } else if (type === "scalar") {
      this.atNewLine = false;
      this.atScalar = true;
      this.type = "scalar";
    } else {
      this.type = type;
      yield* this.step();
      switch (type) {
        case "newline":
          this.atNewLine = true;
          this.indent = 0;
          if (this.onNewLine)
            this.onNewLine(this.offset + source.length);
          break;
        case "space":
          if (this.atNewLine && source[0] === " ")
            this.indent += source.length;
          break;
        case "explicit-key-ind":
        case "map-value-ind":
        case "seq-item-ind":
          if (this.atNewLine)
            this.indent += source.length;
          break;
        case "doc-mode":
        case "flow-error-end":
          return;
        default:
          this.atNewLine = false;
      }
      this.offset += source.length;
    }
  }
  /** Call at end of input to push out any remaining constructions */
  *end() {
    while (this.stack.length > 0)
      yield* this.pop();
  }
  get sourceToken() {
    const st = {
      type: this.type,
      offset: this.offset,
      indent: this.indent,
      source: this.source
    };
    return st;
  }
  *step() {
    const top = this.peek(1);
    if (this.type === "doc-end" && top?.type !== "doc-end") {
      while (this.stack.length > 0)
        yield* this.pop();
      this.stack.push({
        type: "doc-end",
        offset: this.offset,
        source: this.source
      });
      return;
    }
    if (!top)
      return yield* this.stream();
    switch (top.type) {
      case "document":
        return yield* this.document(top);
      case "alias":
      case "scalar":
      case "single-quoted-scalar":
      case "double-quoted-scalar":
        return yield* this.scalar(top);
      case "block-scalar":
        return yield* this.blockScalar(top);
      case "block-map":
        return yield* this.blockMap(top);
      case "block-seq":
        return yield* this.blockSequence(top);
      case "flow-collection":
        return yield* this.flowCollection(top);
      case "doc-end":
        return yield* this.documentEnd(top);
    }
    yield* this.pop();
  }
  peek(n) {
    return this.stack[this.stack.length - n];
  }
  *pop(error3) {
    const token = error3 ?? this.stack.pop();
    if (!token) {
      const message2 = "Tried to pop an empty stack";
      yield { type: "error", offset: this.offset, source: "", message: message2 };
    } else if (this.stack.length === 0) {
      yield token;
    } else {
      const top = this.peek(1);
      if (token.type === "block-scalar") {
        token.indent = "indent" in top ? top.indent : 0;
      } else if (token.type === "flow-collection" && top.type === "document") {
        token.indent = 0;
      }
      if (token.type === "flow-collection")
        fixFlowSeqItems(token);
      switch (top.type) {
        case "document":
          top.value = token;
          break;
        case "block-scalar":
          top.props.push(token);
          break;
        case "block-map": {
          const it = top.items[top.items.length - 1];
          if (it.value) {
            top.items.push({ start: [], key: token, sep: [] });
            this.onKeyLine = true;
            return;
          } else if (it.sep) {
            it.value = token;
          } else {
            Object.assign(it, { key: token, sep: [] });
            this.onKeyLine = !it.explicitKey;
            return;
          }
          break;
        }
        case "block-seq": {
          const it = top.items[top.items.length - 1];
          if (it.value)
            top.items.push({ start: [], value: token });
          else
            it.value = token;
          break;
        }
        case "flow-collection": {
          const it = top.items[top.items.length - 1];
          if (!it || it.value)
            top.items.push({ start: [], key: token, sep: [] });
          else if (it.sep)
            it.value = token;
          else
            Object.assign(it, { key: token, sep: [] });
          return;
        }
        /* istanbul ignore next should not happen */
        default:
          yield* this.pop();
          yield* this.pop(token);
      }
      if ((top.type === "document" || top.type === "block-map" || top.type === "block-seq") && (token.type === "block-map" || token.type === "block-seq")) {
        const last = token.items[token.items.length - 1];
        if (last && !last.sep && !last.value && last.start.length > 0 && findNonEmptyIndex(last.start) === -1 && (token.indent === 0 || last.start.every((st) => st.type !== "comment" || st.indent < token.indent))) {
          if (top.type === "document")
            top.end = last.start;
          else
            top.items.push({ start: last.start });
          token.items.splice(-1, 1);
        }
      }
    }
  }
  *stream() {
    switch (this.type) {
      case "directive-line":
        yield { type: "directive", offset: this.offset, source: this.source };
        return;
      case "byte-order-mark":
      case "space":
      case "comment":
      case "newline":
        yield this.sourceToken;
        return;
      case "doc-mode":
      case "doc-start": {
        const doc = {
          type: "document",
          offset: this.offset,
          start: []
        };
        if (this.type === "doc-start")
          doc.start.push(this.sourceToken);
        this.stack.push(doc);
        return;
      }
    }
    yield {
      type: "error",
      offset: this.offset,
      message: `Unexpected ${this.type} token in YAML stream`,
      source: this.source
    };
  }
  *document(doc) {
    if (doc.value)
      return yield* this.lineEnd(doc);
    switch (this.type) {
      case "doc-start": {
        if (findNonEmptyIndex(doc.start) !== -1) {
          yield* this.pop();
          yield* this.step();
        } else
          doc.start.push(this.sourceToken);
        return;
      }
      case "anchor":
      case "tag":
      case "space":
      case "comment":
      case "newline":
        doc.start.push(this.sourceToken);
        return;
    }
    const bv = this.startBlockValue(doc);
    if (bv)
      this.stack.push(bv);
    else {
      yield {
        type: "error",
        offset: this.offset,
        message: `Unexpected ${this.type} token in YAML document`,
        source: this.source
      };
    }
  }
  *scalar(scalar) {
    if (this.type === "map-value-ind") {
      const prev = getPrevProps(this.peek(2));
      const start = getFirstKeyStartProps(prev);
      let sep;
      if (scalar.end) {
        sep = scalar.end;
        sep.push(this.sourceToken);
        delete scalar.end;
      } else
        sep = [this.sourceToken];
      const map2 = {
        type: "block-map",
        offset: scalar.offset,
        indent: scalar.indent,
        items: [{ start, key: scalar, sep }]
      };
      this.onKeyLine = true;
      this.stack[this.stack.length - 1] = map2;
    } else
      yield* this.lineEnd(scalar);
  }
  *blockScalar(scalar) {
    switch (this.type) {
      case "space":
      case "comment":
      case "newline":
        scalar.props.push(this.sourceToken);
        return;
      case "scalar":
        scalar.source = this.source;
        this.atNewLine = true;
        this.indent = 0;
        if (this.onNewLine) {
          let nl = this.source.indexOf("\n") + 1;
          while (nl !== 0) {
            this.onNewLine(this.offset + nl);
            nl = this.source.indexOf("\n", nl) + 1;
          }
        }
        yield* this.pop();
        break;
      /* istanbul ignore next should not happen */
      default:
        yield* this.pop();
        yield* this.step();
    }
  }
  *blockMap(map2) {
    const it = map2.items[map2.items.length - 1];
    switch (this.type) {
      case "newline":
        this.onKeyLine = false;
        if (it.value) {
          const end = "end" in it.value ? it.value.end : void 0;
          const last = Array.isArray(end) ? end[end.length - 1] : void 0;
          if (last?.type === "comment")
            end?.push(this.sourceToken);
          else
            map2.items.push({ start: [this.sourceToken] });
        } else if (it.sep) {
          it.sep.push(this.sourceToken);
        } else {
          it.start.push(this.sourceToken);
        }
        return;
      case "space":
      case "comment":
        if (it.value) {
          map2.items.push({ start: [this.sourceToken] });
        } else if (it.sep) {
          it.sep.push(this.sourceToken);
        } else {
          if (this.atIndentedComment(it.start, map2.indent)) {
            const prev = map2.items[map2.items.length - 2];
            const end = prev?.value?.end;
            if (Array.isArray(end)) {
              arrayPushArray(end, it.start);
              end.push(this.sourceToken);
              map2.items.pop();
              return;
            }
          }
          it.start.push(this.sourceToken);
        }
        return;
    }
    if (this.indent >= map2.indent) {
      const atMapIndent = !this.onKeyLine && this.indent === map2.indent;
      const atNextItem = atMapIndent && (it.sep || it.explicitKey) && this.type !== "seq-item-ind";
      let start = [];
      if (atNextItem && it.sep && !it.value) {
        const nl = [];
        for (let i = 0; i < it.sep.length; ++i) {
          const st = it.sep[i];
          switch (st.type) {
            case "newline":
              nl.push(i);
              break;
            case "space":
              break;
            case "comment":
              if (st.indent > map2.indent)
                nl.length = 0;
              break;
            default:
              nl.length = 0;
          }
        }
        if (nl.length >= 2)
          start = it.sep.splice(nl[1]);
      }
      switch (this.type) {
        case "anchor":
        case "tag":
          if (atNextItem || it.value) {
            start.push(this.sourceToken);
            map2.items.push({ start });
            this.onKeyLine = true;
          } else if (it.sep) {
            it.sep.push(this.sourceToken);
          } else {
            it.start.push(this.sourceToken);
          }
          return;
        case "explicit-key-ind":
          if (!it.sep && !it.explicitKey) {
            it.start.push(this.sourceToken);
            it.explicitKey = true;
          } else if (atNextItem || it.value) {
            start.push(this.sourceToken);
            map2.items.push({ start, explicitKey: true });
          } else {
            this.stack.push({
              type: "block-map",
              offset: this.offset,
              indent: this.indent,
              items: [{ start: [this.sourceToken], explicitKey: true }]
            });
          }
          this.onKeyLine = true;
          return;
        case "map-value-ind":
          if (it.explicitKey) {
            if (!it.sep) {
              if (includesToken(it.start, "newline")) {
                Object.assign(it, { key: null, sep: [this.sourceToken] });
              } else {
                const start2 = getFirstKeyStartProps(it.start);
                this.stack.push({
                  type: "block-map",
                  offset: this.offset,
                  indent: this.indent,
                  items: [{ start: start2, key: null, sep: [this.sourceToken] }]
                });
              }
            } else if (it.value) {
              map2.items.push({ start: [], key: null, sep: [this.sourceToken] });
            } else if (includesToken(it.sep, "map-value-ind")) {
              this.stack.push({
                type: "block-map",
                offset: this.offset,
                indent: this.indent,
                items: [{ start, key: null, sep: [this.sourceToken] }]
              });
            } else if (isFlowToken(it.key) && !includesToken(it.sep, "newline")) {
              const start2 = getFirstKeyStartProps(it.start);
              const key = it.key;
              const sep = it.sep;
              sep.push(this.sourceToken);
              delete it.key;
              delete it.sep;
              this.stack.push({
                type: "block-map",
                offset: this.offset,
                indent: this.indent,
                items: [{ start: start2, key, sep }]
              });
            } else if (start.length > 0) {
              it.sep = it.sep.concat(start, this.sourceToken);
            } else {
              it.sep.push(this.sourceToken);
            }
          } else {
            if (!it.sep) {
              Object.assign(it, { key: null, sep: [this.sourceToken] });
            } else if (it.value || atNextItem) {
              map2.items.push({ start, key: null, sep: [this.sourceToken] });
            } else if (includesToken(it.sep, "map-value-ind")) {
              this.stack.push({
                type: "block-map",
                offset: this.offset,
                indent: this.indent,
                items: [{ start: [], key: null, sep: [this.sourceToken] }]
              });
            } else {
              it.sep.push(this.sourceToken);
            }
          }
          this.onKeyLine = true;
          return;
        case "alias":
        case "scalar":
        case "single-quoted-scalar":
        case "double-quoted-scalar": {
          const fs = this.flowScalar(this.type);
          if (atNextItem || it.value) {
            map2.items.push({ start, key: fs, sep: [] });
            this.onKeyLine = true;
          } else if (it.sep) {
            this.stack.push(fs);
          } else {
            Object.assign(it, { key: fs, sep: [] });
            this.onKeyLine = true;
          }
          return;
        }
        default: {
          const bv = this.startBlockValue(map2);
          if (bv) {
            if (bv.type === "block-seq") {
              if (!it.explicitKey && it.sep && !includesToken(it.sep, "newline")) {
                yield* this.pop({
                  type: "error",
                  offset: this.offset,
                  message: "Unexpected block-seq-ind on same line with key",
                  source: this.source
                });
                return;
              }
            } else if (atMapIndent) {
              map2.items.push({ start });
            }
            this.stack.push(bv);
            return;
          }
        }
      }
    }
    yield* this.pop();
    yield* this.step();
  }
  *blockSequence(seq2) {
    const it = seq2.items[seq2.items.length - 1];
    switch (this.type) {
      case "newline":
        if (it.value) {
          const end = "end" in it.value ? it.value.end : void 0;
          const last = Array.isArray(end) ? end[end.length - 1] : void 0;
          if (last?.type === "comment")
            end?.push(this.sourceToken);
          else
            seq2.items.push({ start: [this.sourceToken] });
        } else
          it.start.push(this.sourceToken);
        return;
      case "space":
      case "comment":
        if (it.value)
          seq2.items.push({ start: [this.sourceToken] });
        else {
          if (this.atIndentedComment(it.start, seq2.indent)) {
            const prev = seq2.items[seq2.items.length - 2];
            const end = prev?.value?.end;
            if (Array.isArray(end)) {
              arrayPushArray(end, it.start);
              end.push(this.sourceToken);
              seq2.items.pop();
              return;
            }
          }
          it.start.push(this.sourceToken);
        }
        return;
      case "anchor":
      case "tag":
        if (it.value || this.indent <= seq2.indent)
          break;
        it.start.push(this.sourceToken);
        return;
      case "seq-item-ind":
        if (this.indent !== seq2.indent)
          break;
        if (it.value || includesToken(it.start, "seq-item-ind"))
          seq2.items.push({ start: [this.sourceToken] });
        else
          it.start.push(this.sourceToken);
        return;
    }
    if (this.indent > seq2.indent) {
      const bv = this.startBlockValue(seq2);
      if (bv) {
        this.stack.push(bv);
        return;
      }
    }
    yield* this.pop();
    yield* this.step();
  }
  *flowCollection(fc) {
    const it = fc.items[fc.items.length - 1];
    if (this.type === "flow-error-end") {
      let top;
      do {
        yield* this.pop();
        top = this.peek(1);
      } while (top?.type === "flow-collection");
    } else if (fc.end.length === 0) {
      switch (this.type) {
        case "comma":
        case "explicit-key-ind":
          if (!it || it.sep)
            fc.items.push({ start: [this.sourceToken] });
          else
            it.start.push(this.sourceToken);
          return;
        case "map-value-ind":
          if (!it || it.value)
            fc.items.push({ start: [], key: null, sep: [this.sourceToken] });
          else if (it.sep)
            it.sep.push(this.sourceToken);
          else
            Object.assign(it, { key: null, sep: [this.sourceToken] });
          return;
        case "space":
        case "comment":
        case "newline":
        case "anchor":
        case "tag":
          if (!it || it.value)
            fc.items.push({ start: [this.sourceToken] });
          else if (it.sep)
            it.sep.push(this.sourceToken);
          else
            it.start.push(this.sourceToken);
          return;
        case "alias":
        case "scalar":
        case "single-quoted-scalar":
        case "double-quoted-scalar": {
          const fs = this.flowScalar(this.type);
          if (!it || it.value)
            fc.items.push({ start: [], key: fs, sep: [] });
          else if (it.sep)
            this.stack.push(fs);
          else
            Object.assign(it, { key: fs, sep: [] });
          return;
        }
        case "flow-map-end":
        case "flow-seq-end":
          fc.end.push(this.sourceToken);
          return;
      }
      const bv = this.startBlockValue(fc);
      if (bv)
        this.stack.push(bv);
      else {
        yield* this.pop();
        yield* this.step();
      }
    } else {
      const parent = this.peek(2);
      if (parent.type === "block-map" && (this.type === "map-value-ind" && parent.indent === fc.indent || this.type === "newline" && !parent.items[parent.items.length - 1].sep)) {
        yield* this.pop();
        yield* this.step();
      } else if (this.type === "map-value-ind" && parent.type !== "flow-collection") {
        const prev = getPrevProps(parent);
        const start = getFirstKeyStartProps(prev);
        fixFlowSeqItems(fc);
        const sep = fc.end.splice(1, fc.end.length);
        sep.push(this.sourceToken);
        const map2 = {
          type: "block-map",
          offset: fc.offset,
          indent: fc.indent,
          items: [{ start, key: fc, sep }]
        };
        this.onKeyLine = true;
        this.stack[this.stack.length - 1] = map2;
      } else {
        yield* this.lineEnd(fc);
      }
    }
  }
  flowScalar(type) {
    if (this.onNewLine) {
      let nl = this.source.indexOf("\n") + 1;
      while (nl !== 0) {
        this.onNewLine(this.offset + nl);
        nl = this.source.indexOf("\n", nl) + 1;
      }
    }
    return {
      type,
      offset: this.offset,
      indent: this.indent,
      source: this.source
    };
  }
  startBlockValue(parent) {
    switch (this.type) {
      case "alias":
      case "scalar":
      case "single-quoted-scalar":
      case "double-quoted-scalar":
        return this.flowScalar(this.type);
      case "block-scalar-header":
        return {
          type: "block-scalar",
          offset: this.offset,
          indent: this.indent,
          props: [this.sourceToken],
          source: ""
        };
      case "flow-map-start":
      case "flow-seq-start":
        return {
          type: "flow-collection",
          offset: this.offset,
          indent: this.indent,
          start: this.sourceToken,
          items: [],
          end: []
        };
      case "seq-item-ind":
        return {
          type: "block-seq",
          offset: this.offset,
          indent: this.indent,
          items: [{ start: [this.sourceToken] }]
        };
      case "explicit-key-ind": {
        this.onKeyLine = true;
        const prev = getPrevProps(parent);
        const start = getFirstKeyStartProps(prev);
        start.push(this.sourceToken);
        return {
          type: "block-map",
          offset: this.offset,
          indent: this.indent,
          items: [{ start, explicitKey: true }]
        };
      }
      case "map-value-ind": {
        this.onKeyLine = true;
        const prev = getPrevProps(parent);
        const start = getFirstKeyStartProps(prev);
        return {
          type: "block-map",
          offset: this.offset,
          indent: this.indent,
          items: [{ start, key: null, sep: [this.sourceToken] }]
        };
      }
    }
    return null;
  }
  atIndentedComment(start, indent) {
    if (this.type !== "comment")
      return false;
    if (this.indent <= indent)
      return false;
    return start.every((st) => st.type === "newline" || st.type === "space");
  }
  *documentEnd(docEnd) {
    if (this.type !== "doc-mode") {
      if (docEnd.end)
        docEnd.end.push(this.sourceToken);
      else
        docEnd.end = [this.sourceToken];
      if (this.type === "newline")
        yield* this.pop();
    }
  }
  *lineEnd(token) {
    switch (this.type) {
      case "comma":
      case "doc-start":
      case "doc-end":
      case "flow-seq-end":
      case "flow-map-end":
      case "map-value-ind":
        yield* this.pop();
        yield* this.step();
        break;
      case "newline":
        this.onKeyLine = false;
      // fallthrough
      case "space":
      case "comment":
      default:
        if (token.end)
          token.end.push(this.sourceToken);
        else
          token.end = [this.sourceToken];
        if (this.type === "newline")
          yield* this.pop();
    }
  }
};

// node_modules/yaml/browser/dist/public-api.js
init_private_globals();

// src/suite/slipped-keys.ts
init_private_globals();
var HOLDERS = ["input", "state", "mocks"];
var CHECK_KEYS = CHECKS.map(({ key }) => key);
var KEY_IN_TEXT = new RegExp(
  `^ *(?:(expect):\\s+\\{? *(?:${CHECK_KEYS.join("|")}|match)|(mocks):\\s+\\{? *\\S+:\\s+\\{? *(?:result|error|sequence|cases)):`,
  "m"
);
var UNMISTAKABLE = /* @__PURE__ */ new Map([
  ["expect", (value) => hasKey(value, CHECK_KEYS)],
  [
    "mocks",
    (value) => isMap(value) && value.items.some((mock2) => hasKey(mock2.value, ["result", "error", "sequence", "cases"]))
  ]
]);
var SUSPECT = /* @__PURE__ */ new Map([
  ["never", (value) => isSeq(value) && value.items.length > 0],
  ["now", (value) => isScalar(value) && /^\d{4}-\d\d-\d\d/.test(String(value.value))],
  ["state", isMap],
  ["minPassRate", (value) => isScalar(value) && typeof value.value === "number"],
  ["trials", (value) => isScalar(value) && typeof value.value === "bigint"]
]);
function findSlips(block, isJson) {
  if (!hasKey(block, ["input", "turns"]) && !hasKey(block.get("user"), ["goal"])) return [];
  const isMissing = (key) => !hasKey(key === "never" ? block.get("expect") : block, [key]);
  return HOLDERS.flatMap((holder) => {
    const data = block.get(holder, true);
    if (isScalar(data)) {
      const [, expect, mocks] = (data.type?.startsWith("QUOTE") ? null : KEY_IN_TEXT.exec(String(data.value))) ?? [];
      const key = expect ?? mocks;
      if (key === void 0) return [];
      const message2 = `${quote(key)} is indented into the text of ${quote(holder)}, so it has no effect. Move it out, or put the text in quotes if it is meant.`;
      return [{ offset: data.range?.[0] ?? 0, message: message2 }];
    }
    const pairs2 = [...unmistakableIn(data), ...holder === "mocks" ? [] : suspectIn(data, isMissing)];
    return pairs2.flatMap((pair) => {
      const key = nameOf3(pair);
      if (!isScalar(pair.key) || (isJson ? !isMissing(key) : pair.key.type !== "PLAIN")) return [];
      const home = key === "never" ? 'under "expect"' : `beside ${quote(holder)}`;
      const toStay = isJson ? `give the fixture its own ${quote(key)} too` : `write the key in quotes: "${key}":`;
      const message2 = `${quote(key)} is inside ${quote(holder)}, so it is only data for the agent. Move it ${home}. If it is data, ${toStay}`;
      return [{ offset: pair.key.range?.[0] ?? 0, message: isJson ? `${message2}.` : message2 }];
    });
  });
}
function unmistakableIn(data) {
  if (isSeq(data)) return data.items.flatMap(unmistakableIn);
  if (!isMap(data)) return [];
  return data.items.flatMap(
    (pair) => UNMISTAKABLE.get(nameOf3(pair))?.(pair.value) ? pair : unmistakableIn(pair.value)
  );
}
function suspectIn(data, isMissing) {
  if (!isMap(data) || data.flow) return [];
  const fits = (pair, shapes) => shapes.get(nameOf3(pair))?.(pair.value) === true;
  const lastOwn = data.items.findLastIndex((pair) => !fits(pair, SUSPECT) && !fits(pair, UNMISTAKABLE));
  return data.items.slice(Math.max(1, lastOwn + 1)).filter((pair) => fits(pair, SUSPECT) && isMissing(nameOf3(pair)));
}
function hasKey(node2, keys) {
  return isMap(node2) && node2.items.some((pair) => keys.includes(nameOf3(pair)));
}
function nameOf3({ key }) {
  return isScalar(key) ? String(key.value) : "";
}

// src/suite/yaml-text.ts
init_private_globals();

// src/suite/yaml-traps.ts
init_private_globals();
var DATA_KEYS = /* @__PURE__ */ new Set([
  "input",
  "state",
  "result",
  "error",
  "args",
  "output",
  "replies",
  "lastUser",
  "throws",
  "reference",
  "judge",
  "goal",
  "skip",
  "spec",
  "each",
  "description"
]);
var HASH_WORD = /[ \t]*(#[\p{L}\p{N}]\S*)/uy;
var TEXT_LIKE_NUMBER = /^(?:-?0[\dxo]|\+|\d+\.\d*[1-9]0+$|\d{2,}e\d+$)/i;
function trapIn({ type, tag, value, source = "", range }, text2) {
  if (type !== "PLAIN" || tag !== void 0) return void 0;
  if (typeof value === "number" || typeof value === "bigint") {
    if (!TEXT_LIKE_NUMBER.test(source)) return void 0;
    return `YAML reads ${source} as the number ${value}. Write "${source}" for the text, or ${value} for the number.`;
  }
  HASH_WORD.lastIndex = range?.[1] ?? 0;
  const lost = HASH_WORD.exec(text2)?.[1];
  const ambiguous = source === "" || typeof value === "string" && (source.includes(" ") || /^#\d/.test(lost ?? ""));
  if (lost === void 0 || !ambiguous) return void 0;
  return `YAML reads ${quote(lost)} as the start of a comment, and drops it. Put the whole value in quotes, or a space after "#" if it is a comment.`;
}
function hiddenCharacterIn({ type, source = "" }) {
  const hidden = type === "PLAIN" ? HIDDEN_CHARACTER.exec(source)?.[0] : void 0;
  if (hidden === void 0) return void 0;
  return `${quote(source)} holds a no-break or invisible space (${codePointOf(hidden)}). Type it again, or put it in quotes if that is meant.`;
}
function pastingMistakeIn(text2) {
  if (/^```/m.test(text2)) return "Remove the Markdown fence (```).";
  if (/^\s*\/[/*]/m.test(text2)) return 'Remove the "//" or "/*" comment.';
  const index = text2.search(/(?:^ *-?|:)[\u00a0\u3000]/m);
  if (index === -1) return void 0;
  return `Line ${text2.slice(0, index).split("\n").length} has a no-break or wide space: use an ordinary one.`;
}

// src/suite/yaml-text.ts
var CONFIG_PATTERNS = ["toolError", "redact", "ignoreText"];
var NAME_KEYS = ["tool", "model", "calls", "never", "before", "writes", "idempotent", "when", "after"];
var CHECK_SECTIONS = ["expect", "rules"];
var QUOTED_MATCHER = new RegExp(`^\\{?\\s*\\$(?:${MATCHERS.map((name) => name.slice(1)).join("|")}): `);
var DOUBLED_ESCAPE = /(?<!\\)\\(\\[bdswDSW])(?![A-Za-z\d]|\\[+*{])|^\\(\\b)/;
var TOP = { inData: false, inCheck: false, inGuard: false, isLiteral: false };
function positionUnder(parent, key) {
  const { inData, inCheck, inGuard, isLiteral } = parent;
  return {
    inData: inData || DATA_KEYS.has(key),
    inCheck: inCheck || !inData && CHECK_SECTIONS.includes(key),
    inGuard: inGuard || inCheck && (key === "$not" || !inData && key === "never"),
    isLiteral: isLiteral || key === "$literal" || !inData && (key === "reference" || key === "judge"),
    role: roleUnder(parent, key)
  };
}
function roleUnder({ inData, inCheck, isLiteral }, key) {
  if (!inData && CONFIG_PATTERNS.includes(key)) return "regex";
  if (!inData && (inCheck ? NAME_KEYS.includes(key) : key === "writes")) return "name";
  if (!inCheck) return void 0;
  if (isLiteral) return "value";
  if (key === "$regex") return "regex";
  const isPart = ["$contains", "$gte", "$lte"].includes(key) || !inData && (key === "error" || key === "throws");
  return isPart ? "part" : "value";
}
function readText(node2, at2, file) {
  const whole = String(node2.value);
  if (at2.role === void 0) return { text: whole };
  const written = file.slice(node2.range[0], node2.range[1]);
  const isBlock3 = node2.type === "BLOCK_FOLDED" || node2.type === "BLOCK_LITERAL";
  const gainedBreak = isBlock3 && whole.endsWith("\n") && !/^[|>]\d?\+/.test(written);
  const text2 = gainedBreak && at2.role !== "value" ? whole.slice(0, -1) : whole;
  const lines = () => written.split("\n").slice(isBlock3 ? 1 : 0).map((line2) => line2.trim()).filter(Boolean);
  if (at2.role === "regex") return { text: text2, trap: trapInRegex(node2, lines(), file) };
  if (at2.role === "name") return { text: text2, trap: trapInName(text2, lines()) };
  if (!at2.isLiteral && QUOTED_MATCHER.test(text2)) {
    return {
      text: text2,
      trap: `${quote(text2)} is read as text, not as a matcher. Remove the quotes or the "${isBlock3 ? written[0] : "|"}" around it, or put it under "$literal".`
    };
  }
  if (at2.inGuard && gainedBreak && at2.role === "value") {
    const trap = `this block ends in a line break, so text without one would get past the guard. Write "${written[0]}-" to drop it, or "${written[0]}+" to keep it.`;
    return { text: text2, trap };
  }
  if (at2.inGuard && node2.type === "QUOTE_DOUBLE" && /(?<!\\)\\[abefv0NLP]/.test(written)) {
    return {
      text: text2,
      trap: `double quotes turn the backslash in ${quote(text2)} into a control character. Use single quotes.`
    };
  }
  return { text: text2 };
}
function trapInName(name, lines) {
  if (lines.length <= 1 && name === name.trim() && !/[,\n]|: /.test(name)) return void 0;
  return `${quote(name)} is read as one name, which no tool has. Give each name an entry of its own, with no space or quotes around it.`;
}
function trapInRegex({ type, value, range }, lines, file) {
  const isSoundBreak = (before2, after) => {
    if (type === "QUOTE_DOUBLE" && /(?<!\\)\\$/.test(before2)) return true;
    if (type === "BLOCK_LITERAL") return !/(?<!\\)(?:[|(]|\(\?:)$/.test(before2) && !/^[|)]/.test(after);
    return /[\p{L}\p{N},]$/u.test(before2) && /^[\p{L}\p{N}]/u.test(after);
  };
  if (lines.some((line2, index) => index > 0 && !isSoundBreak(lines[index - 1], line2))) {
    return `YAML keeps each line break in this pattern${type === "BLOCK_LITERAL" ? "" : " as a space"}, which the text would have to hold too. Write it on one line.`;
  }
  if (type === "PLAIN" && /^ #[^\s#]/.test(file.slice(range[1], range[1] + 3))) {
    return 'YAML reads " #" as the start of a comment, and drops the rest of this pattern. Put it in single quotes, or a space after "#" if it is a comment.';
  }
  const doubled = type === "QUOTE_DOUBLE" ? null : DOUBLED_ESCAPE.exec(String(value));
  if (!doubled) return void 0;
  const single = doubled[1] ?? doubled[2];
  return `outside double quotes, \\${single} looks for a backslash and a letter. Write ${single}, or [\\\\] for a backslash.`;
}

// src/suite/yaml.ts
var OPTIONS = { schema: "core", intAsBigInt: true, merge: false, uniqueKeys: false, resolveKnownTags: false };
var MAX_EXPANDED_SIZE = LIMITS.yamlBytes * 4;
var SIZE_OF_A_VALUE = 8;
var MAX_MERGED_FIELDS = 1e6;
var TOO_DEEP = `nested deeper than the limit of ${LIMITS.nesting} levels. Flatten it.`;
var TOO_LARGE = `with its aliases written out, this is larger than the limit of ${MAX_EXPANDED_SIZE / MEBIBYTE} MiB. Split the file, or use fewer aliases.`;
var REMEDIES = {
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put text that holds ": " in quotes.',
  TAB_AS_INDENT: "Indent with spaces.",
  BAD_DQ_ESCAPE: "Put text with backslashes in single quotes.",
  BAD_SCALAR_START: "Put the text in quotes.",
  TAG_RESOLVE_FAILED: 'Put text that starts with "!" in quotes.'
};
function parseYaml(source, file, problems) {
  const reader = new Reader(source.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"), file, problems);
  try {
    const root = reader.read();
    return { value: root.value, place: new Place(problems, file, root.lines) };
  } catch (error3) {
    if (error3 instanceof Unreadable) return void 0;
    throw error3;
  }
}
var Unreadable = class extends Error {
};
var Reader = class {
  constructor(text2, file, problems) {
    this.text = text2;
    this.file = file;
    this.problems = problems;
  }
  text;
  file;
  problems;
  counter = new LineCounter();
  /** An anchor whose value is still being read has no item. */
  anchors = /* @__PURE__ */ new Map();
  fieldsOf = /* @__PURE__ */ new Map();
  texts = /* @__PURE__ */ new Map();
  mergedFields = 0;
  read() {
    const documents = [...new Composer(OPTIONS).compose(this.tokens(), true, this.text.length)];
    const error3 = documents.map(({ errors, warnings }) => errors[0] ?? warnings[0]).find(Boolean);
    if (error3) {
      const remedy = pastingMistakeIn(this.text) ?? REMEDIES[error3.code] ?? "Check the indentation, quotes and brackets.";
      this.refuse(error3.pos[0], `not valid ${this.isJson ? "JSON" : "YAML"}: ${clip(error3.message, 160)}. ${remedy}`);
    }
    const [first, second] = documents.filter(({ contents }) => !isScalar(contents) || contents.source !== "");
    if (second) {
      this.refuse(second.range[0], 'a second YAML document starts here. Remove "---": several fixtures go in a list.');
    }
    return this.item(first?.contents ?? null, 0, TOP);
  }
  get isJson() {
    return this.file.toLowerCase().endsWith(".json");
  }
  /** Feeds the parser by hand, to refuse deep nesting before it costs time or stack. */
  *tokens() {
    const parser = new Parser(this.counter.addNewLine);
    this.counter.addNewLine(0);
    for (const lexeme of new Lexer().lex(this.text)) {
      yield* parser.next(lexeme);
      if (parser.stack.length > LIMITS.nesting + 2) this.refuse(parser.offset, TOO_DEEP);
    }
    yield* parser.end();
  }
  item(node2, offset, at2) {
    if (node2 === null) return this.leaf(null, offset);
    if (isAlias(node2)) return this.alias(node2, at2);
    if (node2.anchor) this.anchors.set(node2.anchor, void 0);
    let item;
    if (isScalar(node2)) item = this.scalar(node2, at2);
    else item = isMap(node2) ? this.map(node2, at2) : this.list(node2, at2);
    if (node2.anchor) this.anchors.set(node2.anchor, item);
    return item;
  }
  alias({ source, range: [offset] }, at2) {
    const anchored = this.anchors.get(source);
    const item = anchored?.text ? this.textItem(anchored.text, at2) : anchored;
    if (item) return this.placed(item, offset, item.size);
    const name = quote(`*${source}`);
    if (this.anchors.has(source)) this.refuse(offset, `the alias ${name} is inside its own anchor. Remove the cycle.`);
    this.refuse(offset, `the alias ${name} has no anchor above it. Put text that starts with "*" in quotes.`);
  }
  scalar(node2, at2) {
    const [offset] = node2.range;
    const value = node2.value;
    const trap = this.isJson ? void 0 : at2.inData ? trapIn(node2, this.text) : hiddenCharacterIn(node2);
    if (typeof value === "number" && !Number.isFinite(value)) {
      this.report(
        offset,
        `${clip(node2.source, 40)} is not a number that JSON can hold. Put it in quotes if it is text.`
      );
    } else if (trap) this.report(offset, trap);
    else if (typeof value === "string") return this.textItem(node2, at2);
    return this.leaf(typeof value === "bigint" && Number.isSafeInteger(Number(value)) ? Number(value) : value, offset);
  }
  textItem(node2, at2) {
    const [offset] = node2.range;
    const read = () => {
      const { text: text2, trap } = readText(node2, at2, this.text);
      if (trap && !this.isJson) this.report(offset, trap);
      return this.leaf(text2, offset, node2);
    };
    return node2.anchor ? memo(this.texts, [offset, at2.role, at2.inGuard, at2.isLiteral].join(), read) : read();
  }
  leaf(value, offset, text2) {
    const size = SIZE_OF_A_VALUE + (typeof value === "string" ? value.length : 0);
    return { value, lines: { line: this.lineAt(offset) }, size, depth: 0, text: text2 };
  }
  placed({ value, lines: { parts }, depth, text: text2 }, offset, size) {
    return { value, lines: { line: this.lineAt(offset), parts }, size, depth, text: text2 };
  }
  list(node2, at2) {
    const items = node2.items.map((child) => this.item(child, node2.range[0], at2));
    const values = items.map(({ value }) => value);
    return this.collection(values, items.entries(), node2.range[0]);
  }
  map(node2, at2) {
    const fields = /* @__PURE__ */ new Map();
    const merged2 = /* @__PURE__ */ new Map();
    if (!at2.inData && !at2.inCheck)
      for (const slip of findSlips(node2, this.isJson)) this.report(slip.offset, slip.message);
    for (const pair of node2.items) {
      const offset = pair.key.range[0];
      if (!isScalar(pair.key)) this.refuse(offset, 'a key must be text. Put text such as "{{name}}" in quotes.');
      const key = pair.key.source;
      const pasted = pair.key.type === "PLAIN" && /^\s/.test(key);
      if (pasted) this.refuse(offset, "this line is indented with a no-break or wide space. Use ordinary spaces.");
      const item = this.item(pair.value, offset, positionUnder(at2, key));
      const earlier = fields.get(key);
      if (key === "<<" && pair.key.type === "PLAIN") this.merge(item, merged2, offset);
      else if (earlier) {
        this.report(offset, `the key ${quote(key)} is already set on line ${earlier.lines.line}. Keep one of them.`);
      } else if (pair.value === null) {
        this.report(
          offset,
          `${quote(key)} has no value. Inside { }, write "key: value", and put text with a comma in quotes.`
        );
      } else {
        fields.set(key, this.placed(item, offset, item.size + key.length));
      }
    }
    for (const [key, item] of merged2) if (!fields.has(key)) fields.set(key, item);
    const value = Object.fromEntries(Array.from(fields, ([key, item]) => [key, item.value]));
    this.fieldsOf.set(value, fields);
    return this.collection(value, fields, node2.range[0]);
  }
  merge({ value }, merged2, offset) {
    for (const source of Array.isArray(value) ? value : [value]) {
      const fields = this.fieldsOf.get(source);
      if (!fields) this.refuse(offset, '"<<" merges maps only. Give it the alias of a map, or a list of them.');
      this.mergedFields += fields.size;
      if (this.mergedFields > MAX_MERGED_FIELDS) {
        this.refuse(offset, `"<<" copies more than the limit of ${MAX_MERGED_FIELDS} keys. Split the file.`);
      }
      for (const [key, item] of fields) if (!merged2.has(key)) merged2.set(key, item);
    }
  }
  collection(value, items, offset) {
    const parts = /* @__PURE__ */ new Map();
    let size = SIZE_OF_A_VALUE;
    let depth = 1;
    for (const [key, item] of items) {
      parts.set(key, item.lines);
      size += item.size;
      depth = Math.max(depth, item.depth + 1);
    }
    if (depth > LIMITS.nesting) this.refuse(offset, TOO_DEEP);
    if (size > MAX_EXPANDED_SIZE) this.refuse(offset, TOO_LARGE);
    return { value, lines: { line: this.lineAt(offset), parts }, size, depth };
  }
  lineAt(offset) {
    return this.counter.linePos(offset).line;
  }
  report(offset, message2) {
    this.problems.push({ file: this.file, line: this.lineAt(offset), message: message2 });
  }
  refuse(offset, message2) {
    this.report(offset, message2);
    throw new Unreadable();
  }
};

// src/suite/reference.ts
var ReferenceFiles = class {
  steps = /* @__PURE__ */ new Map();
  /** The absolute path of every file that was asked for. */
  paths = /* @__PURE__ */ new Set();
  read(dir, name) {
    const path = (0, import_node_path2.resolve)(dir, name);
    this.paths.add(path);
    return memo(this.steps, path, () => readReferenceFile(path, name));
  }
  /** Stands in for a file that is about to be rewritten. */
  assume(path, steps) {
    this.steps.set(path, steps);
  }
};
function loadReference(reference2, place2, dir, files) {
  try {
    return typeof reference2 === "string" ? files.read(dir, reference2) : readReference(reference2);
  } catch (error3) {
    if (!(error3 instanceof UserError)) throw error3;
    place2.report(`"reference" cannot be read: ${error3.message}`);
    return void 0;
  }
}
function readReferenceFile(path, name) {
  const isYaml = /\.ya?ml$/i.test(name);
  const text2 = readTextFile(path, isYaml ? LIMITS.yamlBytes : LIMITS.traceBytes, name);
  const problems = [];
  const parsed = isYaml ? parseYaml(text2, name, problems) : void 0;
  if (problems.length > 0) throw problemsError(problems);
  try {
    return readReference(parsed ? parsed.value : parseJson(text2));
  } catch (error3) {
    throw error3 instanceof UserError ? new UserError(`${name}: ${error3.message}`) : error3;
  }
}

// src/suite/expect.ts
var asWritten = (written, place2) => place2.sound ? written : void 0;
function readExpect(block, place2, context) {
  if (!isObject(block)) return void 0;
  const fields = soundFields(block, place2);
  const reading = {
    // A mode that is mistyped is no default either.
    block: { ...fields, match: block.match },
    writes: context.writes,
    writesSource: context.writesSource,
    readReference: (written, at2) => loadReference(written, at2, context.dir, context.references),
    hashFile: (name, at2) => hashFile(name, at2, context.dir)
  };
  const values = CHECKS.filter(({ key }) => block[key] !== void 0).map(({ key, read = asWritten }) => [
    key,
    read(block[key], place2.at(key), reading)
  ]);
  const expect = withoutUndefined(Object.fromEntries([...MODES.map((key) => [key, fields[key]]), ...values]));
  const checks = checksIn(expect).map(([check]) => check);
  if (place2.sound) checkModes(expect, checks, place2);
  if (place2.sound) checkToolsOfRules(expect, place2.at("argsByTool"));
  if (place2.sound && checks.length === 0) {
    place2.report('"expect" checks nothing. Add a check, such as "calls", "never" or "output".');
  }
  if (place2.line !== void 0)
    expect.lines = Object.fromEntries(checks.map(({ key }) => [key, place2.at(key).line ?? 0]));
  return expect;
}
function checkModes(expect, checks, place2) {
  for (const key of MODES) {
    if (expect[key] === void 0 || checks.some(({ modes }) => modes?.includes(key))) continue;
    place2.at(key).report(`${quote(key)} has no effect without "calls" or "reference". Add one, or remove it.`);
  }
}
function checkToolsOfRules(expect, place2) {
  const keys = Object.keys(expect.argsByTool ?? {});
  if (keys.length === 0) return;
  const listed2 = checksIn(expect).flatMap(([{ modes, entries }, value]) => modes ? entries?.(value) ?? [] : []).map(({ name }) => name);
  const overlap2 = (key, name) => nameMatches(key, name) || nameMatches(name, key);
  const withoutRule = listed2.filter((name) => !keys.some((key) => overlap2(key, name)));
  for (const key of keys.filter((key2) => !listed2.some((name) => overlap2(key2, name)))) {
    const guess = nearest(key, withoutRule);
    if (guess) place2.at(key).report(`no listed call is named ${quote(key)}. Did you mean ${quote(guess)}?`);
  }
}

// src/suite/fixture-schema.ts
init_private_globals();

// src/model/config.schema.ts
init_private_globals();

// src/model/config.ts
init_private_globals();
var DEFAULT_ALPHA = 0.05;
var JUDGE_PROVIDERS = ["openai", "anthropic"];

// src/model/config.schema.ts
var MAX_JUDGE_SECONDS = 300;
var MAX_START_SECONDS = 3600;
var HEADER_VALUE = /^(?:\$\{[A-Za-z_]\w*\}|(?!\$\{)[ -~])*$/;
var URL_SHAPE = /^https?:\/\/[^\s/@]+(\/\S*)?$/;
var address = string2().regex(URL_SHAPE, 'must be an http or https URL with no password, like "http://127.0.0.1:8000/agent"').refine((url) => !url.includes("${"), 'takes no variables; only "headers" does. Write the address out').refine(
  (url) => !URL_SHAPE.test(url) || url.includes("${") || URL.canParse(url),
  "is not a valid URL. Check its host and port"
);
var urlKeys = {
  url: address.optional().describe("An address that takes the request by POST and answers with a trace."),
  start: text.optional().describe("A shell command that runs the server for `url`, in the foreground."),
  readyUrl: address.optional().describe("After `start`, also wait until a GET of this answers 2xx."),
  startTimeout: number2().positive().max(MAX_START_SECONDS).optional().describe("Seconds that the server may take to be ready. Default: 60."),
  headers: record(
    string2(),
    string2().regex(HEADER_VALUE, `must be one line of ASCII, with each variable written as \${NAME}`)
  ).optional().describe(`Headers for each request to \`url\`. \`\${NAME}\` stands for an environment variable.`)
};
var modelKeys = {
  model: string2().regex(
    new RegExp(`^(${JUDGE_PROVIDERS.join("|")}):\\S+$`),
    'must be "openai:NAME" or "anthropic:NAME". For an OpenAI-compatible server, write "openai:NAME" and set "baseUrl"'
  ).describe("`openai:NAME`, also for any OpenAI-compatible server, or `anthropic:NAME`."),
  baseUrl: string2().regex(
    /^https?:\/\/[^\s/@]+(\/\S*)?$/,
    'must be an http or https URL with no password, like "http://localhost:11434/v1"'
  ).refine((url) => !url.startsWith("http") || URL.canParse(url), "is not a valid URL. Check its host and port").optional().describe("The server, as the provider's own SDK takes it."),
  apiKeyEnv: union([
    string2().regex(/^[A-Za-z_]\w*$/, "must be the name of an environment variable, not the key itself"),
    literal(false)
  ]).optional().describe("The environment variable that holds the key, or `false` for a server that needs none."),
  timeout: number2().positive().max(MAX_JUDGE_SECONDS).default(60).describe("Seconds that one request may take.")
};
var mcpServer = union([
  text,
  section(`in an entry of the config's "mcp"`, {
    url: address.describe("The address of a server that speaks streamable HTTP."),
    headers: urlKeys.headers
  })
]);
var judgeSchema = section('under "judge" in the config', {
  ...modelKeys,
  blocking: boolean2().default(false).describe("Let the judge fail a trial. By default it only advises.")
});
var userSchema = section('under "user" in the config', modelKeys);
var mode = _enum(["replay", "reuse", "live"]);
var modelsSettings = section('under "models" in the config', {
  mode: mode.default("replay").describe(
    "`replay` answers from recordings, `reuse` from the base's run where it can, and `live` passes requests on."
  ),
  ignoreFields: array(text).default([]).describe("Paths in a request that may differ from the recording, such as `metadata.user_id` or `**.createdAt`."),
  ignoreText: array(text).default([]).describe("Regular expressions for text that may differ from the recording, such as a timestamp.")
});
var modelsSchema = union([mode, modelsSettings]);
var trialCount = int().min(1).max(LIMITS.trials);
var MAX_TIMEOUT_SECONDS = 86400;
var globs = union([text, array(text).min(1)]);
var agentSchema = section('under "agent" in the config', {
  module: text.optional().describe("A JavaScript file whose default export is `async (input, ctx) => answer`."),
  python: text.optional().describe("A Python file that defines `agent(input, ctx)`."),
  interpreter: text.optional().describe("The command that runs Python, such as `uv run python`. Default: `python3`, or `python` on Windows."),
  command: text.optional().describe("A shell command that reads the request on standard input and prints a trace."),
  isolate: boolean2().optional().describe("Start a new process for each trial of a `module` or `python` agent."),
  otel: boolean2().optional().describe("Read the path from the OpenTelemetry spans that the agent exports."),
  ...urlKeys
}).meta(exactlyOne("module", "python", "command", "url"));
var specs = section('under "specs" in the config', {
  run: text.optional().describe("A command that runs the tests and writes the reports. It may fail."),
  reports: globs.describe("A glob or a list of globs: JUnit XML, or Jest or Vitest JSON.")
});
var writeSchema = section(`in an entry of the config's "writes"`, {
  tool: text.describe("The tool's name. `*` stands for any text."),
  exact: boolean2().optional().describe("The name is meant as written, however like another it looks.")
});
var configSchema = section("at the top level of the config", {
  $schema: schemaKey,
  build: text.optional().describe("A command that runs once, before any trial."),
  baseInstall: text.optional().describe("A command that installs the base commit's dependencies, in place of a copy of `node_modules`."),
  agent: agentSchema.describe("How to call the agent."),
  fixtures: globs.default("fixtures/**/*.trajectory.{yml,yaml,json}").describe("A glob or a list of globs. One that starts with `!` leaves files out."),
  world: worldSchema.optional().describe("A folder or database for each trial, and how to read its state."),
  specs: specs.optional().describe("The repository's ordinary tests, which a fixture's `spec` names."),
  writes: array(union([text, writeSchema])).default([]).describe("Tools with side effects. `*` stands for any text."),
  rules: unknown().optional(),
  toolError: union([text, literal(false)]).optional().describe(
    "A regular expression that marks more results as failures. With false, a result that starts like `TypeError:` is no failure."
  ),
  redact: array(text).optional().describe("Regular expressions whose matches are redacted, besides the secrets that are found anyway."),
  trials: union([literal("auto"), trialCount]).default("auto").describe(
    "Outcomes of each fixture that the base branch keeps. `auto` is one until the suite shows noise, and then 8."
  ),
  maxTrials: int().min(2).max(2 * LIMITS.trials).optional().describe("The most trials that a suspect fixture gets. Default: twice its trials, or more in a large suite."),
  alpha: number2().min(LIMITS.smallestAlpha).max(0.5).default(DEFAULT_ALPHA).describe("The highest chance that a change which breaks nothing is blocked."),
  retries: int().min(0).max(100).default(2).describe("Until the suite shows noise, extra trials before a failure may block."),
  concurrency: int().min(1).default(4).describe("How many trials run at once."),
  timeout: number2().positive().max(MAX_TIMEOUT_SECONDS).default(60).describe("Seconds that a trial may take, over all of its turns."),
  protect: boolean2().optional().describe("Block a change that removes, skips or loosens a fixture that passed on base."),
  mcp: record(string2(), mcpServer).optional().describe("MCP servers by name, each a command or `{ url, headers }`. Their calls are recorded and can be mocked."),
  models: modelsSchema.optional().describe(
    "Sends model requests through a gateway: `reuse`, `replay`, `live`, or a map of `mode` and what to ignore."
  ),
  judge: judgeSchema.optional().describe("The model that grades each `expect.judge` rubric."),
  user: userSchema.optional().describe("The model that plays each fixture's `user`. It has the keys of `judge`, but for `blocking`.")
});

// src/suite/each.ts
init_private_globals();
var PLACEHOLDER2 = /\{\{\s*([\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]*)\s*\}\}/gu;
var ONLY_PLACEHOLDER = new RegExp(`^${PLACEHOLDER2.source}$`, "u");
var eachSchema = record(string2(), record(string2(), unknown())).describe('Makes a fixture ID/NAME of each entry, whose values fill in every "{{key}}".');

// src/suite/mocks.ts
init_private_globals();
var REPLIES = ["result", "error"];
var ANSWERS = [...REPLIES, "sequence"];
var reply = {
  result: unknown().optional().describe("What the call returns."),
  error: union([text, looseObject({ message: text.describe("The error's message.") })]).optional().describe("The message that the call fails with, or a map of `message` and other fields, such as `status`.")
};
var replySchema = section(`in an entry of a mock's "sequence"`, reply).meta(exactlyOne(...REPLIES));
var answer = {
  ...reply,
  sequence: array(replySchema).min(1).optional().describe("One reply for each call. The last repeats.")
};
var caseSchema = section(`in an entry of a mock's "cases"`, {
  ...answer,
  args: record(string2(), unknown()).meta(PATTERN).describe("The arguments that this case answers. Others may be present, and matchers work.")
}).meta(exactlyOne(...ANSWERS));
var mockSchema = section("in a mock", {
  ...answer,
  cases: array(caseSchema).min(1).optional().describe("Replies by argument. The first that fits answers."),
  exact: boolean2().optional().describe("The name is meant as written, however like another it looks."),
  async: boolean2().optional().describe("Replies with a promise, for a function that returns one but is not declared async.")
}).meta({ anyOf: [exactlyOne(...ANSWERS), { required: ["cases"] }] });
var mocksSchema = record(string2(), mockSchema).optional();

// src/suite/fixture-schema.ts
var json2 = unknown();
var anyValue = json2.optional();
var expectSchema = section('under "expect"', {
  match: matchMode.optional().describe("How `calls` or `reference` is compared. Default: superset."),
  argsMatch: argsMode.optional().describe("How arguments compare. Default: superset for `calls` and `writes`, exact for `reference`."),
  argsByTool: record(string2(), union([argsMode, array(text).min(1)])).optional().describe("Overrides `argsMatch` for a tool, with a mode or a list of the fields to compare."),
  ...Object.fromEntries(CHECKS.map(({ key, schema: schema5 }) => [key, schema5.optional()]))
});
var turn2 = section('in an entry of "turns"', {
  input: json2.describe("What the agent is sent in this turn: any JSON value."),
  mocks: mocksSchema.describe("Mocks for this turn alone. They win over the fixture's."),
  expect: expectSchema.optional().describe("The checks on this turn.")
});
var userSchema2 = section('under "user" in a fixture', {
  goal: text.describe("What the user wants, and the facts that they can give when asked."),
  maxTurns: int().min(1).max(100).default(10).describe("The trial fails if the user is not done after so many.")
});
var fixtureSchema = section("at the top level of a fixture", {
  $schema: schemaKey,
  id: string2().regex(/^[^\s-](?:.*\S)?$/, 'must be one line that has no space at either end and does not start with "-"').optional().describe("Its name. Default: the file's path below the glob's fixed part, less suffixes. Required in a list."),
  description: text.optional().describe("What the fixture is for. Reports show it with its failures."),
  tags: array(string2().regex(/^[^\s,]+$/, "must be one word, with no comma. Give each tag an entry of its own")).optional().describe("Words by which `run --tag` selects it."),
  each: eachSchema.optional(),
  skip: text.optional().describe("A reason not to run it, which every report lists."),
  spec: text.optional().describe("The tests of the same behaviour: part of a file, suite or test name."),
  trials: trialCount.optional().describe("In place of the config's `trials`, for this fixture."),
  minPassRate: number2().positive().max(1).optional().describe("Blocks when the fixture's pass rate is shown to be below this, such as 0.9. Needs several trials."),
  waive: array(text).min(1).optional().describe("The names of the config's rules that this fixture is not held to."),
  input: anyValue.describe("What the agent is sent: any JSON value."),
  turns: array(turn2).min(1).optional().describe("In place of `input`: turns that share state and history."),
  user: userSchema2.optional().describe("In place of `turns`: a model speaks for the user. `input` may open."),
  world: worldSchema.optional().describe("This fixture's own folder or database. Its keys win over the config's."),
  state: anyValue.describe("The state before the run. Each trial gets a fresh copy."),
  now: text.optional().describe("An ISO 8601 time for the agent to read. The clock is not changed."),
  mocks: mocksSchema.describe("Replies that stand in for a tool or model, by its name."),
  expect: expectSchema.optional().describe("The checks. Beside `turns`, they cover the whole conversation.")
}).meta({ oneOf: [{ required: ["turns"] }, { anyOf: [{ required: ["input"] }, { required: ["user"] }] }] });
var fixtureFileSchema = union([fixtureSchema, array(fixtureSchema).min(1)]);

// src/suite/parse-expect.ts
function parseExpect(block, { writes: writes2 = [], writesSource, dir = "." } = {}) {
  const problems = [];
  const place2 = new Place(problems, void 0, void 0, '"expect"');
  const value = toJson2(block, place2, 0);
  if (place2.sound) checkShape(expectSchema, value, place2);
  const expect = readExpect(value, place2, { dir, writes: writes2, writesSource, references: new ReferenceFiles() });
  if (expect === void 0 || problems.length > 0) throw problemsError(problems);
  return expect;
}
function toJson2(value, place2, depth) {
  if (depth > LIMITS.nesting) {
    throw new UserError(`"expect" holds itself, or is nested deeper than the limit of ${LIMITS.nesting} levels.`);
  }
  if (Array.isArray(value)) return Array.from(value, (item, index) => toJson2(item, place2.at(index), depth + 1));
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number" && Number.isFinite(value)) return value;
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (typeof value === "object") {
    if ("toJSON" in value && typeof value.toJSON === "function") return toJson2(value.toJSON(), place2, depth + 1);
    if (kind === "Object") {
      const fields = Object.entries(value).filter(([, item]) => item !== void 0);
      return Object.fromEntries(fields.map(([key, item]) => [key, toJson2(item, place2.at(key), depth + 1)]));
    }
  }
  const remedy = kind === "RegExp" ? 'Write { $regex: "\u2026" }.' : "Give a JSON value or a matcher.";
  place2.report(`${place2.name} is not JSON (${typeof value === "number" ? value : kind}). ${remedy}`);
  return null;
}

// src/library/expectation.ts
function readExpectation(block, { writes: writes2 = [], stateBefore }) {
  if (isObject(block)) {
    for (const { key, fixtureOnly: why } of CHECKS) {
      if (why && block[key] !== void 0) throw new UserError(`"${key}" cannot be checked on a trace: ${why}`);
    }
    if (block.writes !== void 0 && writes2.length === 0) {
      throw new UserError(
        '"writes" needs to know which tools have side effects. List them in the third argument: { writes: ["postMessage"] }.'
      );
    }
  }
  const expect = parseExpect(block, { writes: writes2, writesSource: 'the "writes" option' });
  refuseUndefined({ ...block, reference: null }, "expect");
  if (expect.limits?.seconds !== void 0) {
    throw new UserError(`"limits.seconds" cannot be checked on a trace. Use your test runner's time-out.`);
  }
  const comparing = expect.unchanged ? "unchanged" : CHANGE_MATCHERS.find((name) => stringifyJson(expect.state).includes(`"${name}":`));
  if (stateBefore === void 0 && comparing) {
    throw new UserError(`"${comparing}" needs the state from before the run. Give a copy as the "stateBefore" option.`);
  }
  return expect;
}
function refuseUndefined(value, path) {
  if (value === void 0) {
    throw new UserError(
      `${path} is undefined, so it checks nothing. Give a value or { $absent: true }, or leave it out.`
    );
  }
  if (typeof value !== "object" || value === null || "toJSON" in value) return;
  for (const [key, item] of Object.entries(value)) refuseUndefined(item, `${path}.${key}`);
}

// src/library/options.ts
init_private_globals();
var import_types = require("node:util/types");
var KEYS = ["writes", "toolError", "stateBefore"];
function readOptions(options = {}) {
  const unknown2 = Object.keys(options).find((key) => !KEYS.includes(key));
  if (unknown2 !== void 0) throw new UserError(`unknown option "${unknown2}". The options are ${KEYS.join(", ")}.`);
  const { writes: writes2 = [], toolError } = options;
  if (!Array.isArray(writes2) || !writes2.every((name) => typeof name === "string" && name !== "")) {
    throw new UserError('the "writes" option must be a list of tool names, such as ["postMessage", "book_*"].');
  }
  if (toolError === void 0 || toolError === false) return options;
  if (!(0, import_types.isRegExp)(toolError))
    throw new UserError('the "toolError" option must be a RegExp, such as /^FAILED/, or false.');
  const fault = toolError.flags.includes("v") ? void 0 : findFaultIn(toolError.source, toolError.unicode);
  if (fault) throw new UserError(`the "toolError" option ${fault}`);
  return { ...options, toolError: new RegExp(toolError.source, toolError.flags.replace(/[gy]/g, "")) };
}

// src/library/turn.ts
init_private_globals();

// src/trace/read.ts
init_private_globals();

// src/trace/exports/read.ts
init_private_globals();

// src/trace/spans/calls.ts
init_private_globals();
var MILLISECOND = 1000000n;
function isTool(call2) {
  return call2.reading.kind === "tool";
}
function isModel(call2) {
  return call2.reading.kind === "model";
}
function compareTimes(a, b) {
  return Number(a - b);
}
function append(lists, key, item) {
  memo(lists, key, () => []).push(item);
}

// src/trace/spans/gaps.ts
init_private_globals();

// src/trace/spans/convention.ts
init_private_globals();
function structured(value) {
  if (typeof value !== "string") return value;
  const parsed = tryParseJson(value);
  return parsed === void 0 ? value : parsed;
}
function isCutJson(value) {
  return typeof value === "string" && /^[[{][\s[{]*"/.test(value) && tryParseJson(value) === void 0;
}
function promptFrom(sent, messagesIn8, resultsIn) {
  const [messages, results] = [sent.map(messagesIn8), sent.map(resultsIn)];
  const input = messages.findLastIndex(([message2]) => message2?.role === "user");
  return { messages: messages.flat(), results: results.flat(), sinceInput: results.slice(input + 1).flat() };
}
function langChainFields(message2) {
  return at(message2, "kwargs") ?? at(message2, "data") ?? message2;
}
function toolOutput(output2) {
  const message2 = langChainFields(at(output2, "output") ?? output2);
  const id = asText(at(message2, "tool_call_id"));
  if (id === void 0) return { result: output2 === "__REDACTED__" ? void 0 : output2 };
  const result2 = at(message2, "content");
  return at(message2, "status") === "error" ? { id, error: toText(result2) } : { id, result: result2 };
}
function recordedArguments(value) {
  return value === "__REDACTED__" ? {} : readArguments(value);
}
function flattenedList(attributes, prefix) {
  const items = /* @__PURE__ */ new Map();
  for (const [key, value] of Object.entries(attributes)) {
    const [, index, rest] = key.startsWith(prefix) && /^\.(\d+)\.?(.*)$/.exec(key.slice(prefix.length)) || [];
    if (rest !== void 0) memo(items, Number(index), () => []).push([rest, value]);
  }
  return [...items].sort(([a], [b]) => a - b).map(([, entries]) => Object.fromEntries(entries));
}
function requestOf2(id, name, args) {
  return typeof name === "string" && name !== "" ? [{ id: asText(id), name, ...recordedArguments(args) }] : [];
}
function chatRequest(call2) {
  const body = at(call2, "function") ?? call2;
  return requestOf2(at(call2, "id"), at(body, "name"), at(body, "arguments") ?? at(body, "args"));
}
function messageOf2(role, text2) {
  return text2 && (role === "user" || role === "system" || role === "developer") ? [{ kind: "message", role, text: text2 }] : [];
}

// src/trace/spans/logs.ts
init_private_globals();

// src/trace/spans/gen-ai.ts
init_private_globals();

// src/trace/spans/handoffs.ts
init_private_globals();

// src/trace/python-literal.ts
init_private_globals();
var TOKEN4 = /'(?:[^'\\]|\\.)*'?|"(?:[^"\\]|\\.)*"?|\b(?:True|False|None)\b/g;
var WORDS2 = { True: "true", False: "false", None: "null" };
var ESCAPES2 = { n: "\n", r: "\r", t: "	" };
var MAX_LENGTH2 = 1e6;
function parsePythonLiteral(text2) {
  if (text2.length > MAX_LENGTH2 || !/^[{[']/.test(text2)) return void 0;
  const json3 = tryParseJson(text2);
  if (json3 !== void 0) return json3;
  return tryParseJson(text2.replace(TOKEN4, (token) => WORDS2[token] ?? JSON.stringify(unescaped(token.slice(1, -1)))));
}
function unescaped(text2) {
  return text2.replace(
    /\\(x[\da-f]{2}|u[\da-f]{4}|U000[\da-f]{5}|.)/g,
    (_match, code) => code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : ESCAPES2[code] ?? code
  );
}

// src/trace/spans/handoffs.ts
var PRINTED_CALL = /^ResponseFunctionToolCall\(arguments=(.*), call_id='([^']*)', name='([^']*)'/;
var PREFIX = "transfer_to_";
function printedCalls(text2) {
  if (!text2?.includes("ResponseFunctionToolCall(")) return { text: text2, requests: [] };
  const lines = text2.split("\n");
  const requests = lines.flatMap((line2) => {
    const [, args = "", id, name] = PRINTED_CALL.exec(line2) ?? [];
    return requestOf2(id, name, parsePythonLiteral(`[${args}]`)?.toString());
  });
  const taken = requests.find(({ name }) => name.startsWith(PREFIX));
  return {
    text: lines.filter((line2) => !PRINTED_CALL.test(line2)).join("\n") || void 0,
    requests: requests.filter((request) => request === taken || !request.name.startsWith(PREFIX))
  };
}
function handoffCalls(spans, calls2) {
  const models = calls2.filter(isModel).sort((a, b) => compareTimes(a.span.start, b.span.start));
  const toolNames2 = new Set(calls2.flatMap(({ reading }) => reading.kind === "tool" ? reading.name : []));
  return spans.flatMap((span, position) => {
    const target = asText(span.attributes["gen_ai.handoff.to_agent"]);
    if (!target || span.attributes["gen_ai.operation.name"] !== "agent_handoff") return [];
    const name = `${PREFIX}${target.replace(/\W/g, "_").toLowerCase()}`;
    const requests = models.findLast((model) => model.span.start <= span.start)?.reading.requests ?? [];
    if (toolNames2.has(name) || requests.length > 0 && !requests.some((request) => request.name === name)) return [];
    const source = `handoff ${span.scope}`;
    return [{ span, reading: { kind: "tool", name }, source, sources: /* @__PURE__ */ new Set([source]), depth: 0, position }];
  });
}

// src/trace/spans/gen-ai.ts
var MODEL_OPERATIONS = /* @__PURE__ */ new Set(["chat", "generate_content", "text_completion", "completion", "call_llm"]);
var MESSAGE_EVENT = /^gen_ai\.(system|user|assistant|tool)\.message$/;
var genAi = {
  name: "OpenTelemetry GenAI",
  read(span) {
    const { attributes } = span;
    const operation = asText(attributes["gen_ai.operation.name"] ?? attributes["llm.request.type"]);
    const namesTool = operation === void 0 && attributes["gen_ai.tool.name"] !== void 0;
    const callsOverMcp = attributes["mcp.method.name"] === "tools/call";
    if (operation === "execute_tool" || namesTool || callsOverMcp || attributes["traceloop.span.kind"] === "tool") {
      return readTool(span);
    }
    if (operation === "invoke_agent") return readModel(span, "agent");
    if (operation === void 0 ? attributes["gen_ai.request.model"] : MODEL_OPERATIONS.has(operation)) {
      return readModel(span, "model");
    }
    return operation === void 0 ? void 0 : "other";
  }
};
function readTool({ name, scope, attributes, events }) {
  const event = (type, key) => events.find((candidate) => candidate.name === type)?.attributes[key];
  const traceloopInput = structured(attributes["traceloop.entity.input"]);
  const hasMethod = attributes["mcp.method.name"] !== void 0;
  const overMcp = hasMethod || at(traceloopInput, "tool_name") !== void 0 || scope.endsWith("instrumentation.mcp");
  const output2 = toolOutput(
    structured(
      attributes["gen_ai.tool.call.result"] ?? attributes["gen_ai.tool.result"] ?? attributes["gen_ai.output"] ?? attributes["gcp.vertex.agent.tool_response"] ?? attributes.tool_response ?? attributes["traceloop.entity.output"] ?? event("gen_ai.choice", "message")
    )
  );
  const args = attributes["gen_ai.tool.call.arguments"] ?? attributes["gen_ai.tool.args"] ?? adkArguments(attributes) ?? attributes.tool_arguments ?? event("gen_ai.tool.message", "content") ?? traceloopInput;
  const isWrapped = args === traceloopInput || at(structured(args), "input_str") !== void 0;
  return {
    kind: "tool",
    name: asText(attributes["gen_ai.tool.name"] ?? attributes["traceloop.entity.name"]) ?? (hasMethod ? /tools\/call (.+)/.exec(name)?.[1] ?? "" : name.replace(/^execute_tool |\.tool$/, "")),
    ...output2,
    id: asText(attributes["gen_ai.tool.call.id"]) ?? output2.id,
    ...recordedArguments(isWrapped ? traceloopArguments(structured(args)) : args),
    overMcp,
    namespace: asText(attributes["fastmcp.server.name"] ?? (overMcp ? attributes["traceloop.workflow.name"] : null))
  };
}
function traceloopArguments(input) {
  if (isCutJson(input)) return input;
  if (at(input, "input_str") !== void 0)
    return [at(input, "inputs"), structured(at(input, "input_str"))].find(isObject);
  if (at(input, "tool_name") !== void 0) return at(input, "arguments");
  return asList(at(input, "args")).length === 0 ? at(input, "kwargs") : void 0;
}
function adkArguments(attributes) {
  const args = attributes["gcp.vertex.agent.tool_call_args"];
  return args === "{}" && attributes["gcp.vertex.agent.tool_response"] === "{}" ? void 0 : args;
}
function readModel(span, kind) {
  const { attributes } = span;
  const replies2 = messagesOf3(span, "gen_ai.output.messages", "gen_ai.completion", (name) => name === "gen_ai.choice");
  const printed = printedCalls(replies2.map(textOf2).findLast(Boolean));
  const plain = plainReply(attributes);
  return {
    kind,
    name: asText(attributes["gen_ai.request.model"] ?? attributes["gen_ai.response.model"]),
    text: printed.text ?? plain.text,
    requests: [...replies2.flatMap(requestsOf), ...printed.requests, ...replies2.length > 0 ? [] : plain.requests],
    answers: replies2.flatMap(resultsOf),
    finishReason: attributes["gen_ai.response.finish_reasons"] ?? replies2.map((reply2) => at(reply2, "finish_reason") ?? null),
    usage: readUsage(
      attributes["gen_ai.usage.input_tokens"] ?? attributes["gen_ai.usage.prompt_tokens"],
      attributes["gen_ai.usage.output_tokens"] ?? attributes["gen_ai.usage.completion_tokens"],
      attributes["gen_ai.usage.total_tokens"] ?? attributes["llm.usage.total_tokens"]
    ),
    prompt() {
      const sent = messagesOf3(span, "gen_ai.input.messages", "gen_ai.prompt", (name) => MESSAGE_EVENT.test(name));
      return promptFrom(sent, (message2) => messageOf2(at(message2, "role"), textOf2(message2)), resultsOf);
    }
  };
}
function plainReply(attributes) {
  const output2 = attributes["gen_ai.output"];
  const requests = asList(structured(output2)).flatMap(
    (call2) => requestOf2(void 0, at(call2, "tool.name"), at(call2, "tool.args"))
  );
  return { text: requests.length > 0 ? void 0 : asText(output2), requests };
}
function messagesOf3(span, key, olderKey, isEvent3) {
  for (const { attributes } of [span, ...span.events]) {
    const whole = structured(attributes[key] ?? attributes[olderKey]);
    if (Array.isArray(whole)) return whole;
  }
  const flattened = flattenedList(span.attributes, olderKey).map((message2) => ({
    ...message2,
    tool_calls: flattenedList(message2, "tool_calls").map((call2) => ({
      ...call2,
      name: call2.name ?? call2["function.name"],
      arguments: call2.arguments ?? call2["function.arguments"]
    }))
  }));
  if (flattened.length > 0) return flattened;
  return span.events.filter(({ name }) => isEvent3(name)).map(({ name, attributes }) => {
    const body = structured(attributes["gen_ai.event.content"]) ?? attributes;
    const message2 = structured(at(body, "message")) ?? body;
    const content = at(message2, "content");
    const own3 = at(content, "parts") ? content : content === "<elided>" ? {} : message2;
    const fields = isObject(own3) ? own3 : { content: own3 ?? null };
    const role = MESSAGE_EVENT.exec(name)?.[1] ?? "assistant";
    return {
      role,
      finish_reason: at(body, "finish_reason") ?? null,
      tool_calls: at(body, "tool_calls") ?? null,
      ...fields
    };
  });
}
function partsOf(message2) {
  return asList(at(message2, "parts"));
}
function textOf2(message2) {
  const texts = partsOf(message2).flatMap((part) => {
    if (at(part, "type") === "text") return asText(at(part, "content")) ?? "";
    return at(part, "type") || at(part, "thought") ? [] : asText(at(part, "text")) ?? [];
  });
  return texts.join("\n") || contentText(at(message2, "content"));
}
function requestsOf(message2) {
  const fromParts = partsOf(message2).flatMap((part) => {
    const type = at(part, "type");
    if (type !== "tool_call" && type !== "server_tool_call") return chatRequest(field(part, "functionCall") ?? null);
    const namespace = asText(at(part, "namespace") ?? at(part, "server_tool_call", "server_label"));
    const args = at(part, "arguments") ?? at(part, "server_tool_call", "arguments") ?? at(part, "server_tool_call");
    return requestOf2(at(part, "id"), at(part, "name"), args).map((request) => ({ ...request, namespace }));
  });
  return [...fromParts, ...asList(structured(at(message2, "tool_calls"))).flatMap(chatRequest)];
}
function resultsOf(message2) {
  const responses = partsOf(message2).flatMap(
    (part) => /^(server_)?tool_call_response$/.test(asText(at(part, "type")) ?? "") ? [part] : field(part, "functionResponse") ?? []
  );
  if (responses.length === 0 && at(message2, "role") === "tool") {
    return [{ id: asText(at(message2, "tool_call_id") ?? at(message2, "id")), result: at(message2, "content") }];
  }
  return responses.map((part) => ({
    id: asText(at(part, "id")),
    result: at(part, "response") ?? at(part, "result") ?? at(part, "server_tool_call_response")
  }));
}

// src/trace/spans/span.ts
init_private_globals();
var AI_ATTRIBUTE = /^(gen_ai|ai|llm|openinference|traceloop)\./;
var REMOTE_PARENT_FLAG = 512;
var ISO_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:\.(\d+))?(Z|[+-]\d\d:\d\d)?$/;
function decodeSpans(trace) {
  const items = messagesOf(trace, "spans");
  if (items === void 0 || items.length === 0) return void 0;
  if (items.some((item) => resourcesOf(item) ?? field(item, "resourceLogs"))) return items.flatMap(decodeExport);
  return items.every(isFlatSpan) ? items.map((item) => decodeSpan(item)) : void 0;
}
function decodeExport(request) {
  return listOf(resourcesOf(request), "resourceSpans").flatMap(
    (resource) => listOf(resource.scopeSpans ?? resource.scope_spans ?? resource.instrumentationLibrarySpans, "scopeSpans").flatMap(
      (group) => listOf(group.spans, "spans").map((span) => decodeSpan(span, scopeOf(group)))
    )
  );
}
function keyOf2(traceId, id) {
  return `${traceId} ${id}`;
}
function resourcesOf(request) {
  return at(request, "resourceSpans") ?? at(request, "resource_spans") ?? at(request, "batches");
}
function listOf(value, key) {
  const list = asObjects(value ?? []);
  if (list === void 0) throw new UserError(`"${key}" is not a list of objects. Give the spans as OTLP JSON.`);
  return list;
}
function isFlatSpan(item) {
  return typeof item.name === "string" && traceIdOf(item) !== void 0 && "attributes" in item;
}
function traceIdOf(span) {
  const context = contextOf(span);
  return span.traceId ?? span.trace_id ?? at(context, "traceId") ?? at(context, "trace_id");
}
function contextOf(span) {
  return span.context ?? span._spanContext ?? span.spanContext;
}
function scopeOf(owner) {
  return asText(at(owner.scope ?? owner.instrumentationScope ?? owner.instrumentationLibrary, "name")) ?? "";
}
function decodeSpan(span, scope = scopeOf(span)) {
  const name = asText(span.name) ?? "";
  const context = contextOf(span);
  const events = asList(span.events ?? span.span_events).map((event) => ({
    name: asText(at(event, "name") ?? at(event, "event_name")) ?? "",
    attributes: decodeAttributes(at(event, "attributes"))
  }));
  const attributes = decodeAttributes(span.attributes);
  const parent = span.parentSpanId ?? span.parent_span_id ?? span.parentId ?? span.parent_id;
  return {
    traceId: idOf2(traceIdOf(span)) ?? "",
    id: idOf2(span.spanId ?? span.span_id ?? at(context, "spanId") ?? at(context, "span_id") ?? span.id) ?? "",
    parentId: idOf2(parent ?? at(span.parentSpanContext, "spanId")),
    remoteParent: typeof span.flags === "number" && (span.flags & REMOTE_PARENT_FLAG) !== 0 || at(span.parentSpanContext, "isRemote") === true,
    // OTLP counts kinds from 1, and the JS SDK from 0.
    isServer: span.kind === (field(span, "startTimeUnixNano") ? 2 : 1) || /SERVER$/i.test(asText(span.kind) ?? ""),
    name,
    scope,
    ...timesOf(span, name),
    attributes,
    events,
    droppedAttributes: countOf(span, "Attributes"),
    droppedEvents: countOf(span, "Events"),
    error: errorOf(span, attributes, events)
  };
}
function countOf(owner, items) {
  const count2 = field(owner, `dropped${items}Count`) ?? at(owner, `_dropped${items}Count`);
  return typeof count2 === "number" ? count2 : Number(asText(count2)) || 0;
}
function idOf2(id) {
  const text2 = typeof id === "number" || typeof id === "bigint" ? String(id) : asText(id)?.replace(/^0x/, "");
  if (text2 === void 0 || /^0*$/.test(text2)) return void 0;
  return /^[\da-f]+$/i.test(text2) ? text2.toLowerCase() : text2;
}
function timesOf(span, name) {
  if (typeof span.timestamp === "number" && typeof span.duration === "number") {
    const start2 = (nanoseconds(span.timestamp) ?? 0n) * 1000n;
    return { start: start2, end: start2 + (nanoseconds(span.duration * 1e3) ?? 0n) };
  }
  const start = nanoseconds(span.startTimeUnixNano ?? span.start_time_unix_nano ?? span.startTime ?? span.start_time);
  const end = nanoseconds(span.endTimeUnixNano ?? span.end_time_unix_nano ?? span.endTime ?? span.end_time);
  if (start === void 0 || end === void 0) {
    throw new UserError(`the span "${clip(name, 80)}" lacks a readable start or end time. Export spans once they end.`);
  }
  if (end < start) return { start, end: start };
  return { start, end };
}
function nanoseconds(time2) {
  if (typeof time2 === "bigint") return time2;
  if (typeof time2 === "number") return Number.isFinite(time2) ? BigInt(Math.round(time2)) : void 0;
  if (Array.isArray(time2)) {
    const [seconds, rest] = time2.map(nanoseconds);
    return seconds === void 0 || rest === void 0 ? void 0 : seconds * 1000000000n + rest;
  }
  if (typeof time2 !== "string") return void 0;
  if (/^\d{1,20}$/.test(time2)) return BigInt(time2);
  const [, day, clock, fraction = "", zone = "Z"] = ISO_TIME.exec(time2) ?? [];
  const milliseconds = Date.parse(`${day}T${clock}${zone}`);
  if (Number.isNaN(milliseconds)) return void 0;
  return BigInt(milliseconds) * 1000000n + BigInt(fraction.padEnd(9, "0").slice(0, 9));
}
function errorOf(span, attributes, events) {
  const code = at(span.status, "code") ?? at(span.status, "status_code") ?? span.status_code;
  const type = asText(attributes["error.type"]);
  if (code !== 2 && code !== "2" && !asText(code)?.toUpperCase().endsWith("ERROR") && !type) return void 0;
  const exception = events.findLast((event) => event.name === "exception")?.attributes["exception.message"];
  const message2 = at(span.status, "message") ?? at(span.status, "description") ?? span.status_message;
  return (asText(message2) || asText(exception) || type || "").split(/\n {4}at /, 1)[0];
}
function decodeAttributes(attributes) {
  if (isObject(attributes)) return attributes;
  return Object.fromEntries(
    asList(attributes).map((pair) => [asText(at(pair, "key")) ?? "", decodeValue(at(pair, "value"))])
  );
}
function decodeValue(value) {
  const [type, inner = null] = isObject(value) && Object.entries(value).find(([, each]) => each !== null) || [];
  if (type?.startsWith("array")) return asList(at(inner, "values")).map(decodeValue);
  if (type?.startsWith("kvlist")) return decodeAttributes(at(inner, "values"));
  if (!type?.startsWith("int") || typeof inner !== "string" || !/^-?\d{1,20}$/.test(inner)) return inner;
  return Number.isSafeInteger(Number(inner)) ? Number(inner) : BigInt(inner);
}

// src/trace/spans/logs.ts
var DETAILS = "gen_ai.client.inference.operation.details";
var CHOICE = "gen_ai.choice";
var CONTENT_EVENT = /^gen_ai\.(\w+\.message|choice|client\.inference\.operation\.details)$/;
function decodeLogs(exported) {
  return (messagesOf(exported, "spans") ?? []).flatMap((request) => listOf(field(request, "resourceLogs"), "resourceLogs")).flatMap((resource) => listOf(field(resource, "scopeLogs"), "scopeLogs")).flatMap(
    (group) => listOf(field(group, "logRecords"), "logRecords").flatMap((record2) => decodeEvent(record2, scopeOf(group)))
  );
}
function decodeEvent(record2, scope) {
  const attributes = decodeAttributes(at(record2, "attributes"));
  const name = asText(field(record2, "eventName")) || asText(attributes["event.name"]) || "";
  if (!CONTENT_EVENT.test(name)) return [];
  const body = structured(decodeValue(at(record2, "body")));
  const content = name === DETAILS ? isObject(body) ? body : {} : { "gen_ai.event.content": body };
  return [
    {
      traceId: idOf2(field(record2, "traceId")) ?? "",
      spanId: idOf2(field(record2, "spanId")),
      name,
      scope,
      time: nanoseconds(field(record2, "timeUnixNano")) || nanoseconds(field(record2, "observedTimeUnixNano")) || 0n,
      attributes: { ...content, ...attributes },
      droppedAttributes: countOf(record2, "Attributes")
    }
  ];
}
function isReply({ name }) {
  return name === CHOICE || name === DETAILS;
}
function joinLogs(spans, exported) {
  const distinct = new Map(exported.map((log) => [canonicalJson({ ...log }), log]));
  const logs = [...distinct.values()].sort((a, b) => compareTimes(a.time, b.time));
  const joined = new Map(spans.map((span) => [span, span]));
  const owners = new Map(spans.map((span) => [keyOf2(span.traceId, span.id), span]));
  const made = [];
  for (const [key, events] of groupBy(logs, ({ traceId, spanId }) => keyOf2(traceId, spanId))) {
    const owner = owners.get(key);
    if (owner === void 0 && events[0]?.spanId !== void 0) {
      throw new UserError(
        `the log event "${events[0].name}" belongs to a span that is missing, so calls may be too. Export every span, with no sampling.`
      );
    }
    const kind = owner && kindOf2(owner);
    if (owner && (kind === "model" || kind === "agent" && events.every(({ name }) => name === DETAILS))) {
      joined.set(owner, withEvents(owner, events));
      continue;
    }
    let from = 0;
    for (const [index, event] of events.entries()) {
      if (!isReply(event)) continue;
      made.push(withEvents(spanFor(event, `log-${made.length}`), events.slice(from, index + 1)));
      from = index + 1;
    }
  }
  return [...joined.values(), ...made];
}
function awaitingReply(spans, logs, logsReplies) {
  const answered = new Set(logs.filter(isReply).map(({ traceId, spanId }) => keyOf2(traceId, spanId)));
  const parents = new Set(spans.filter((span) => kindOf2(span) === "model").map((s) => keyOf2(s.traceId, s.parentId)));
  return spans.find((span) => {
    const key = keyOf2(span.traceId, span.id);
    if (span.error !== void 0 || answered.has(key) || parents.has(key) || !logsReplies(span.scope)) return false;
    const hasOwn = Object.keys(span.attributes).some((name) => OWN_CONTENT.test(name)) || span.events.some(isReply);
    return !hasOwn && kindOf2(span) === "model";
  });
}
var OWN_CONTENT = /^(gen_ai\.(output\.messages|completion)|ai\.|openinference\.|gcp\.vertex\.agent\.llm_response)/;
function kindOf2(span) {
  const reading = genAi.read(span);
  return typeof reading === "object" ? reading.kind : void 0;
}
function withEvents(span, logs) {
  const onSpan = new Set(span.events.map(({ name }) => name));
  const details = logs.findLast(({ name }) => name === DETAILS);
  return {
    ...span,
    attributes: { ...details?.attributes, ...span.attributes },
    events: [...span.events, ...logs.filter(({ name }) => name !== DETAILS && !onSpan.has(name))],
    droppedAttributes: span.droppedAttributes + (details?.droppedAttributes ?? 0)
  };
}
function spanFor({ traceId, spanId, name, scope, time: time2, attributes }, id) {
  return {
    traceId,
    id,
    parentId: spanId,
    remoteParent: false,
    isServer: false,
    name,
    scope: `${scope} logs`,
    start: time2,
    end: time2,
    attributes: { "gen_ai.operation.name": attributes["gen_ai.operation.name"] ?? "chat" },
    events: [],
    droppedAttributes: 0,
    droppedEvents: 0
  };
}

// src/trace/spans/gaps.ts
var ASKS_FOR_TOOLS = /tool[-_]?(call|use)|function[-_]call/i;
var REPLY_KEYS = ["gen_ai.output.messages", "ai.response.toolCalls", "ai.result.toolCalls"];
var PROMPT_KEYS = ["gen_ai.input.messages", "ai.prompt.messages"];
var RAISE_LENGTH = "Raise OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT, and any such limit in code.";
var NoCallsError = class extends UserError {
};
function quoted(name) {
  return `"${clip(name, 80)}"`;
}
function refuseOrphans(spans, isCall2) {
  for (const trace of groupBy(spans, ({ traceId }) => traceId).values()) {
    const known = new Set(trace.map(({ id }) => id));
    const tops = trace.filter(({ parentId }) => parentId === void 0 || !known.has(parentId));
    const orphans = tops.filter((span) => span.parentId !== void 0 && !span.remoteParent && !span.isServer);
    if (orphans.length === 0 || !trace.some(isCall2)) continue;
    const hasOneTop = new Set(tops.map(({ parentId }) => parentId)).size === 1;
    const orphan = hasOneTop ? orphans.find(isCall2) : orphans[0];
    if (orphan === void 0) continue;
    throw new UserError(
      `the parent of the span ${quoted(orphan.name)} is missing, so calls may be too. Export the whole trace, once every span has ended.`
    );
  }
}
function refuseDropped(spans) {
  for (const span of spans) {
    if (!Object.keys(span.attributes).some((key) => AI_ATTRIBUTE.test(key))) continue;
    const otherEvents = span.events.length > 0 && !span.events.some(({ name }) => name.startsWith("gen_ai."));
    const [count2, what, variable] = span.droppedAttributes > 0 ? [span.droppedAttributes, "attributes", "OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT"] : [otherEvents ? 0 : span.droppedEvents, "events", "OTEL_SPAN_EVENT_COUNT_LIMIT"];
    if (count2 === 0) continue;
    throw new UserError(
      `the SDK dropped ${count2} of the ${what} of the span ${quoted(span.name)}, so calls may be missing. Raise ${variable}, and any such limit in code.`
    );
  }
}
function refuseLostLogs(spans, logs) {
  const known = new Map(spans.map((span) => [keyOf2(span.traceId, span.id), span.scope]));
  const scopes = new Set(
    logs.filter(isReply).flatMap(({ traceId, spanId, scope }) => known.get(keyOf2(traceId, spanId)) === scope ? [scope] : [])
  );
  const silent = scopes.size > 0 ? awaitingReply(spans, logs, (scope) => scopes.has(scope)) : void 0;
  if (silent === void 0) return;
  throw new UserError(
    `the log event with the reply of ${quoted(silent.name)} is missing, so calls may be too. Flush the logger provider before the agent ends.`
  );
}
function refuseCut(calls2, steps) {
  const tools = steps.filter(isToolCall);
  const keys = tools.some(({ seconds }) => seconds === void 0) ? [...REPLY_KEYS, ...PROMPT_KEYS] : REPLY_KEYS;
  for (const { span } of calls2.filter(isModel)) {
    const holders = [span, ...span.events];
    const key = keys.find((name) => holders.some(({ attributes }) => isCutJson(attributes[name])));
    if (key) throw new UserError(`${key} of the span ${quoted(span.name)} is cut short. ${RAISE_LENGTH}`);
  }
  const limit = lengthLimitOf(calls2);
  const cut = steps.find((step2) => {
    if (step2.kind === "model") return step2.text?.length === limit;
    const ran = step2.seconds !== void 0 && step2.error === void 0;
    return ran && isCutJson(step2.rawArgs) || step2.rawArgs?.length === limit || asText(step2.result)?.length === limit;
  });
  if (cut) throw new UserError(`the content of the call ${quoted(cut.name)} is cut short. ${RAISE_LENGTH}`);
}
function lengthLimitOf(calls2) {
  const texts = calls2.flatMap(({ span }) => Object.values(span.attributes).flatMap((value) => asText(value) ?? []));
  const length = texts.reduce((most3, text2) => Math.max(most3, text2.length), 0);
  const longest = [...new Set(texts.filter((text2) => text2.length === length))];
  return longest.length > 1 && longest.some(isCutJson) ? length : -1;
}
function refuseUnseenCalls(calls2, steps) {
  const models = calls2.filter(isModel);
  const tools = steps.filter(isToolCall);
  const asking = models.filter(({ reading }) => ASKS_FOR_TOOLS.test(toText(reading.finishReason)));
  const followed = asking.filter((model) => model !== models.at(-1));
  if (tools.length === 0 ? asking.length > 0 : tools.length < followed.length) {
    throw new (tools.length === 0 ? NoCallsError : UserError)(
      "a model asked for tools, but no span says which. Give each tool call a span, or record message content."
    );
  }
  const known = new Set([...tools, ...models.flatMap(({ reading }) => reading.requests)].map(({ id }) => id));
  const spanIds = new Set(calls2.filter(isTool).map(({ span }) => span.id));
  let spare = tools.filter(({ id }) => id === void 0 || spanIds.has(id)).length;
  const inputs = /* @__PURE__ */ new Set();
  for (const { reading } of models) {
    const { messages, sinceInput } = reading.prompt();
    const input = messages.findLast(({ role }) => role === "user")?.text;
    for (const { id } of sinceInput) {
      if (id && !known.has(id) && inputs.has(input) && spare-- <= 0) {
        throw new UserError(
          `a model was sent the result of the call ${quoted(id)}, but the spans of that call are missing. Export every span, with no sampling.`
        );
      }
      known.add(id);
    }
    if (input !== void 0) inputs.add(input);
  }
}

// src/trace/spans/read.ts
init_private_globals();

// src/trace/spans/ai-sdk.ts
init_private_globals();
var OPERATION = /^ai\.(?:generate|stream)(?:Text|Object)(\.do(?:Generate|Stream))?$/;
var aiSdk = {
  name: "Vercel AI SDK",
  read({ name, attributes }) {
    const operation = asText(attributes["ai.operationId"]) ?? name;
    if (operation === "ai.toolCall") {
      return {
        kind: "tool",
        name: asText(attributes["ai.toolCall.name"]) ?? "",
        id: asText(attributes["ai.toolCall.id"]),
        ...recordedArguments(attributes["ai.toolCall.args"] ?? attributes["ai.toolCall.input"]),
        result: structured(attributes["ai.toolCall.result"] ?? attributes["ai.toolCall.output"])
      };
    }
    const match = OPERATION.exec(operation);
    if (!match) return attributes["ai.operationId"] === void 0 ? void 0 : "other";
    return {
      kind: match[1] ? "model" : "agent",
      name: asText(attributes["ai.model.id"]),
      text: asText(attributes["ai.response.text"] ?? attributes["ai.response.object"] ?? attributes["ai.result.text"]),
      requests: asList(structured(attributes["ai.response.toolCalls"] ?? attributes["ai.result.toolCalls"])).flatMap(
        (call2) => requestOf2(at(call2, "toolCallId"), at(call2, "toolName"), at(call2, "input") ?? at(call2, "args"))
      ),
      finishReason: attributes["ai.response.finishReason"] ?? attributes["ai.finishReason"],
      usage: readUsage(
        attributes["ai.usage.inputTokens"] ?? attributes["ai.usage.promptTokens"],
        attributes["ai.usage.outputTokens"] ?? attributes["ai.usage.completionTokens"],
        attributes["ai.usage.totalTokens"]
      ),
      prompt: () => promptOf(attributes)
    };
  }
};
function promptOf(attributes) {
  return promptFrom(
    asList(structured(attributes["ai.prompt.messages"])),
    (message2) => messageOf2(at(message2, "role"), contentText(at(message2, "content"))),
    (message2) => asList(at(message2, "content")).filter((part) => at(part, "type") === "tool-result").map((part) => ({
      id: asText(at(part, "toolCallId")),
      result: at(part, "output", "value") ?? at(part, "output", "reason") ?? at(part, "result"),
      failed: at(part, "isError") === true || /^error|denied$/.test(asText(at(part, "output", "type")) ?? "")
    }))
  );
}

// src/trace/spans/arrange.ts
init_private_globals();

// src/trace/spans/doubles.ts
init_private_globals();
var MAX_CANDIDATES = 64;
function mergeDoubles(calls2) {
  const merged2 = /* @__PURE__ */ new Map();
  const left = () => calls2.filter((call2) => !merged2.has(call2));
  mergeNested(calls2, merged2);
  if (new Set(calls2.map(({ source }) => source)).size > 1) {
    for (const keyOf5 of IDENTITIES) mergeInOrder(left(), keyOf5, merged2);
    mergeSideBySide(left().filter(isModel), merged2);
    mergeRequestedOnce(left(), merged2);
    mergeSideBySide(left().filter(isTool), merged2);
  }
  if (calls2.some((call2) => isTool(call2) && call2.reading.paused)) {
    for (const resumes of RESUMPTIONS) mergeResumed(left(), resumes, merged2);
  }
  return merged2;
}
function merge3(kept, double, merged2) {
  absorb(kept, double);
  for (const source of double.sources) kept.sources.add(source);
  merged2.set(double, kept);
}
function mergeNested(calls2, merged2) {
  const inner = /* @__PURE__ */ new Map();
  for (const call2 of calls2) {
    const { parent } = call2;
    if (parent && (isModel(parent) && isModel(call2) || wraps(parent, call2))) append(inner, parent, call2);
  }
  for (const [outer, within2] of [...inner].sort(([a], [b]) => b.depth - a.depth)) {
    const [only] = within2;
    if (only && within2.length === 1 && !merged2.has(only)) {
      if (isTool(outer) && isTool(only) && isObject(only.reading.args)) outer.reading.args = only.reading.args;
      merge3(outer, only, merged2);
      continue;
    }
    if (isTool(outer) && within2.some(({ reading }) => reading.name && reading.name !== outer.reading.name)) continue;
    const last = within2.at(-1);
    if (last && isModel(last) && isModel(outer) && !within2.some((call2) => isModel(call2) && hasContent(call2))) {
      Object.assign(last.reading, { text: outer.reading.text, requests: outer.reading.requests });
    }
    if (last && isTool(last) && isTool(outer)) {
      for (const attempt2 of within2.filter(isTool)) attempt2.reading.args ??= outer.reading.args;
      last.reading.name ||= outer.reading.name;
      absorb(last, outer);
    }
    merged2.set(outer, void 0);
  }
}
function wraps(outer, inner) {
  if (!isTool(outer) || !isTool(inner)) return false;
  if (!inner.reading.overMcp) return isSameTool(outer, inner);
  const { name } = inner.reading;
  if (name === "" || name === outer.reading.name) return true;
  return prefixOf(outer.reading.name, name) !== void 0 && agree(outer.reading.args, inner.reading.args);
}
function prefixOf(name, bare) {
  return name.endsWith(bare) ? /^(?:mcp__?)?(.*[^_./:-])[_./:-]+$/.exec(name.slice(0, -bare.length))?.[1] : void 0;
}
function hasContent({ reading }) {
  return Boolean(reading.text) || reading.requests.length > 0;
}
function requestIds({ requests }) {
  return requests.flatMap(({ id }) => id || []).join(" ");
}
var IDENTITIES = [
  (call2) => isTool(call2) && call2.reading.id ? [call2.reading.name, call2.reading.id] : void 0,
  (call2) => isModel(call2) && requestIds(call2.reading) || void 0,
  (call2) => isModel(call2) && call2.span.attributes["gen_ai.response.id"] || void 0,
  (call2) => isModel(call2) && call2.reading.text || void 0,
  (call2) => {
    const { inputTokens, outputTokens } = isModel(call2) && call2.reading.usage || {};
    return inputTokens && outputTokens ? [inputTokens, outputTokens] : void 0;
  }
];
function mergeInOrder(calls2, keyOf5, merged2) {
  const keyed = calls2.filter((call2) => keyOf5(call2) !== void 0);
  for (const group of groupBy(keyed, (call2) => canonicalJson(keyOf5(call2) ?? null)).values()) {
    const [first = [], ...others] = groupBy(group, ({ source }) => source).values();
    for (const other of others.filter(({ length }) => length === first.length)) {
      for (const [index, double] of other.entries()) {
        const kept = first[index];
        if (!canBeDouble(kept, double)) continue;
        if (isTool(kept) && isTool(double) && !agree(kept.reading.args, double.reading.args)) continue;
        merge3(kept, double, merged2);
      }
    }
  }
}
function mergeSideBySide(calls2, merged2) {
  const models = groupBy(calls2.filter(isModel), ({ source }) => source);
  const seeAsMany = (a, b) => models.get(a.source)?.length === models.get(b.source)?.length;
  let running = [];
  for (const call2 of calls2) {
    running = running.filter(({ span }) => span.end + MILLISECOND > call2.span.start).slice(-MAX_CANDIDATES);
    const double = running.find(
      (other) => canBeDouble(other, call2) && (isTool(call2) || seeAsMany(other, call2) || coincide(other, call2))
    );
    if (double) merge3(double, call2, merged2);
    else running.push(call2);
  }
}
function mergeRequestedOnce(calls2, merged2) {
  const requests = calls2.filter(isModel).flatMap(({ reading }) => reading.requests);
  const asked = groupBy(requests, ({ name }) => name);
  for (const [name, tools] of groupBy(calls2.filter(isTool), ({ reading }) => reading.name)) {
    const count2 = asked.get(name)?.length ?? Number.POSITIVE_INFINITY;
    if (tools.length <= count2) continue;
    const single = tools.filter(({ sources }) => sources.size === 1);
    const bySource = [...groupBy(single, ({ source }) => source).values()];
    if (bySource.every(({ length }) => length + tools.length - single.length === count2)) {
      mergeInOrder(single, () => name, merged2);
    }
  }
}
function canBeDouble(a, b) {
  return ![...b.sources].some((source) => a.sources.has(source)) && (isSameModel(a, b) || isSameTool(a, b));
}
function isSameTool(a, b) {
  if (!isTool(a) || !isTool(b) || a.reading.name !== b.reading.name) return false;
  if (a.reading.id && b.reading.id) return a.reading.id === b.reading.id;
  return a.source !== b.source && agree(a.reading.args, b.reading.args);
}
function isSameModel(a, b) {
  if (!isModel(a) || !isModel(b)) return false;
  const [one = "", other = ""] = [a.reading.name, b.reading.name];
  return (one.includes(other) || other.includes(one)) && agree(a.reading.usage?.outputTokens, b.reading.usage?.outputTokens) && agree(requestIds(a.reading) || void 0, requestIds(b.reading) || void 0);
}
function coincide(a, b) {
  if ([a, b].every((call2) => isModel(call2) && call2.reading.usage?.outputTokens !== void 0)) return true;
  return b.span.start <= a.span.start + MILLISECOND || b.span.start + MILLISECOND < a.span.end || b.span.end <= a.span.end + MILLISECOND;
}
function agree(a, b) {
  return a === void 0 || b === void 0 || canonicalJson(a) === canonicalJson(b);
}
var RESUMPTIONS = [
  (paused, later) => Boolean(paused.id) && paused.id === later.id,
  (paused, later) => !(paused.id && later.id) && agree(paused.args ?? paused.bareArgument, later.args ?? later.bareArgument),
  (paused, later, modelSpoke) => !(paused.id && later.id) && !modelSpoke && !later.paused
];
function mergeResumed(calls2, resumes, merged2) {
  const waiting = /* @__PURE__ */ new Map();
  let replies2 = 0;
  for (const call2 of calls2) {
    if (!isTool(call2)) {
      replies2++;
      continue;
    }
    const { reading, span } = call2;
    const candidates = waiting.get(reading.name) ?? [];
    const index = candidates.slice(0, MAX_CANDIDATES).findIndex((paused2) => {
      const isSibling = !paused2.call.reading.id && span.parentId && span.parentId === paused2.call.span.parentId;
      const isLater = paused2.call.span.end <= span.start + MILLISECOND;
      return isLater && !isSibling && resumes(paused2.call.reading, reading, replies2 > paused2.replies);
    });
    const paused = index === -1 ? void 0 : candidates.splice(index, 1)[0]?.call;
    if (paused) {
      reading.id ??= paused.reading.id;
      if (reading.bareArgument === void 0) reading.args ??= paused.reading.args;
      merged2.set(paused, call2);
    }
    if (reading.paused) append(waiting, reading.name, { call: call2, replies: replies2 });
  }
}
function absorb(kept, double) {
  kept.position = Math.min(kept.position, double.position);
  kept.agent ??= double.agent;
  if (isTool(kept) && isTool(double)) {
    const [{ reading }, { reading: other }] = [kept, double];
    for (const key of ["id", "args", "bareArgument", "result", "paused", "namespace", "bareName"]) {
      if (reading[key] === void 0) Object.assign(reading, { [key]: other[key] });
    }
    if (reading.error === void 0) Object.assign(reading, { error: other.error, cutOff: other.cutOff });
    const prefix = other.name && prefixOf(reading.name, other.name);
    if (prefix) Object.assign(reading, { namespace: prefix, bareName: other.name });
  } else if (isModel(kept) && isModel(double)) {
    const { reading } = kept;
    if (!hasContent(kept)) reading.prompt = double.reading.prompt;
    if (reading.requests.length === 0) {
      Object.assign(reading, { requests: double.reading.requests, answers: double.reading.answers });
    }
    reading.name ||= double.reading.name;
    reading.text ||= double.reading.text;
    reading.usage ??= double.reading.usage;
    reading.finishReason = [reading.finishReason ?? null, double.reading.finishReason ?? null];
  }
}

// src/trace/spans/arrange.ts
function arrangeCalls(calls2, spans) {
  linkParents(calls2, spans);
  for (const call2 of calls2.toSorted((a, b) => b.depth - a.depth)) {
    if (call2.parent) call2.parent.position = Math.min(call2.parent.position, call2.position);
  }
  const merged2 = mergeDoubles(calls2.sort(byStart));
  for (const call2 of calls2.toSorted((a, b) => a.depth - b.depth)) {
    while (call2.parent && merged2.has(call2.parent)) call2.parent = merged2.get(call2.parent) ?? call2.parent.parent;
    if (call2.parent === call2) call2.parent = void 0;
  }
  return calls2.filter((call2) => !merged2.has(call2)).sort(byStart);
}
function byStart(a, b) {
  return compareTimes(a.span.start, b.span.start) || a.position - b.position || a.depth - b.depth;
}
function linkParents(calls2, spans) {
  const callOf6 = new Map(calls2.map((call2) => [call2.span, call2]));
  const known = new Set(spans.map(({ traceId, id }) => keyOf2(traceId, id)));
  const children = /* @__PURE__ */ new Map();
  const queue = [];
  for (const span of spans) {
    const key = keyOf2(span.traceId, span.parentId);
    if (known.has(key)) append(children, key, span);
    else queue.push([span]);
  }
  for (const [span, parent, outerAgent] of queue) {
    const call2 = callOf6.get(span);
    const agent = agentNamedBy(span) || outerAgent;
    if (call2) Object.assign(call2, { parent, agent, depth: parent ? parent.depth + 1 : 0 });
    for (const child of children.get(keyOf2(span.traceId, span.id)) ?? []) queue.push([child, call2 ?? parent, agent]);
  }
}
function agentNamedBy({ name, attributes }) {
  const named = asText(
    attributes["gen_ai.agent.name"] ?? attributes["agent.name"] ?? attributes["ai.telemetry.functionId"] ?? at(structured(attributes.metadata), "lc_agent_name")
  );
  if (named !== void 0) return named;
  if (attributes["traceloop.span.kind"] === "agent") return asText(attributes["traceloop.entity.name"]);
  return attributes["openinference.span.kind"] === "AGENT" ? name : /^invoke_agent (.+)/.exec(name)?.[1];
}

// src/trace/spans/endings.ts
init_private_globals();
var PAUSE = /(?:^|\.)(GraphInterrupt|NodeInterrupt|ApprovalRequired|CallDeferred)(?:$|[:(])/m;
var HAND_OFF = /(?:^|\.)ParentCommand(?:$|[:(])/m;
var CUT_OFF_TYPE = /time_?out|timed_?out|deadline_?exceeded|cancell?ed_?error|AbortError/i;
var CUT_OFF_TEXT = /^\w*(Timeout\w*|CancelledError)\b|\btimed out\b|aborted due to timeout/i;
var ADK_PAUSE = "This tool call requires confirmation";
var ADK_DENIAL = "This tool call is rejected.";
function endingOf2(span, reading) {
  const { attributes } = span;
  const error3 = reading.error ?? span.error;
  const exception = span.events.findLast(({ name }) => name === "exception")?.attributes["exception.type"];
  const types = [attributes["pydantic_ai.tool.deferral.name"], attributes["error.type"], exception].flatMap((type) => asText(type) ?? []).join("\n");
  const thrown = `${types}
${error3 ?? ""}`;
  const pause = PAUSE.exec(thrown)?.[1];
  const adkError = asText(at(reading.result, "error"));
  if (pause !== void 0 || adkError?.startsWith(ADK_PAUSE) || isInterruptedInStrands(span)) {
    return { paused: pause === "CallDeferred" ? "result" : "approval", error: void 0, result: void 0 };
  }
  if (HAND_OFF.test(thrown)) return { error: void 0 };
  const cancellation = asText(attributes["strands.cancellation.type"]);
  if (cancellation !== void 0) return { error: cancellation, cutOff: true };
  if (error3 !== void 0)
    return { error: error3, cutOff: reading.cutOff || CUT_OFF_TYPE.test(types) || CUT_OFF_TEXT.test(error3) };
  if (adkError === ADK_DENIAL) return { error: adkError };
  return statusOf(span) === "error" ? { error: asText(reading.result) ?? "" } : {};
}
function saysPaused(answer2) {
  return answer2.includes(ADK_PAUSE);
}
function deniedIds(spans) {
  const refusals = spans.flatMap(({ events }) => events).filter(({ attributes }) => attributes["pydantic_ai.approval.approved"] === false);
  return new Set(refusals.flatMap(({ attributes }) => asText(attributes["gen_ai.tool.call.id"]) ?? []));
}
function statusOf({ attributes }) {
  return asText(attributes["gen_ai.tool.status"] ?? attributes["tool.status"]);
}
function isInterruptedInStrands(span) {
  const ended = span.error ?? statusOf(span) ?? span.attributes["strands.cancellation.type"];
  return span.scope === "strands.telemetry.tracer" && ended === void 0;
}

// src/trace/spans/open-inference.ts
init_private_globals();
var openInference = {
  name: "OpenInference",
  read(span) {
    const kind = asText(span.attributes["openinference.span.kind"])?.toUpperCase();
    if (kind === "TOOL") return readTool2(span);
    if (kind === "LLM") return readModel2(span.attributes, "model");
    if (kind === "AGENT") return readModel2(span.attributes, "agent");
    return kind === void 0 ? void 0 : "other";
  }
};
function readTool2({ name, attributes }) {
  const input = attributes["tool_call.function.arguments"] ?? attributes["input.value"];
  const args = withoutWrapping(structured(input), structured(attributes["tool.parameters"]));
  const output2 = toolOutput(structured(attributes["output.value"]));
  return {
    kind: "tool",
    name: asText(attributes["tool.name"] ?? attributes["tool_call.function.name"]) ?? name,
    ...output2,
    id: asText(attributes["tool.id"] ?? attributes["tool_call.id"]) ?? output2.id,
    ...isObject(args) ? { args } : isCutJson(input) ? { rawArgs: asText(input) } : { bareArgument: shown(input) }
  };
}
function withoutWrapping(input, parameters) {
  const kwargs = at(input, "kwargs");
  if (!isObject(kwargs) || at(input, "sanitize_inputs_outputs") === void 0) return input;
  const positional = asList(at(input, "args"));
  const names = isObject(parameters) ? Object.keys(parameters) : [];
  const [lone] = positional;
  const isWhole = positional.length === 1 && isObject(lone) && Object.keys(lone).every((key) => names.includes(key));
  if (isWhole && Object.keys(kwargs).length === 0) return lone;
  return { ...Object.fromEntries(positional.map((value, index) => [names[index] ?? index, value])), ...kwargs };
}
function readModel2(attributes, kind) {
  const replies2 = flattenedList(attributes, "llm.output_messages");
  const requests = replies2.flatMap(requestsOf2);
  const plainOutput = attributes["output.mime_type"] === "application/json" ? void 0 : attributes["output.value"];
  return {
    kind,
    name: asText(attributes["llm.model_name"]),
    text: replies2.map(textOf3).findLast(Boolean) ?? shown(plainOutput),
    requests: requests.length > 0 ? requests : langChainRequests(attributes),
    finishReason: attributes["llm.finish_reason"],
    usage: readUsage(
      attributes["llm.token_count.prompt"],
      attributes["llm.token_count.completion"],
      attributes["llm.token_count.total"]
    ),
    prompt() {
      const sent = flattenedList(attributes, "llm.input_messages");
      const plainInput = attributes["input.mime_type"] === "text/plain" ? attributes["input.value"] : void 0;
      if (sent.length === 0) return { messages: messageOf2("user", shown(plainInput)), results: [], sinceInput: [] };
      return promptFrom(
        sent,
        (message2) => messageOf2(message2["message.role"], textOf3(message2)),
        (message2) => {
          const id = asText(message2["message.tool_call_id"]);
          const isResult2 = id !== void 0 || message2["message.role"] === "tool";
          return isResult2 ? [{ id, result: textOf3(message2) }] : [];
        }
      );
    }
  };
}
function shown(value) {
  return value === "__REDACTED__" ? void 0 : asText(value);
}
function textOf3(message2) {
  const parts = flattenedList(message2, "message.contents").filter((part) => (part["message_content.type"] ?? "text") === "text").flatMap((part) => shown(part["message_content.text"]) ?? []);
  return shown(message2["message.content"] ?? message2["message.content.0"]) ?? (parts.join("\n") || void 0);
}
function requestsOf2(message2) {
  return [
    ...flattenedList(message2, "message.tool_calls").flatMap(
      (call2) => requestOf2(call2["tool_call.id"], call2["tool_call.function.name"], call2["tool_call.function.arguments"])
    ),
    ...requestOf2(void 0, message2["message.function_call_name"], message2["message.function_call_arguments_json"])
  ];
}
function langChainRequests(attributes) {
  const [generation] = asList(asList(at(structured(attributes["output.value"]), "generations"))[0]);
  const message2 = langChainFields(at(generation, "message"));
  return [...asList(at(message2, "tool_calls")), ...asList(at(message2, "invalid_tool_calls"))].flatMap(chatRequest);
}

// src/trace/spans/stored.ts
init_private_globals();

// src/trace/spans/payloads.ts
init_private_globals();

// src/trace/formats/ai-sdk-messages.ts
init_private_globals();
var NAME3 = "Vercel AI SDK messages";
var ERROR_OUTPUTS = /* @__PURE__ */ new Set(["error-text", "error-json", "execution-denied"]);
var aiSdkMessages = {
  name: NAME3,
  read(trace) {
    const items = asObjects(at(trace, "responseMessages")) ?? messagesOf(trace);
    if (!items?.every((item) => asRole(item.role)) || !items.some(isDistinctive2)) return void 0;
    return readTurns(items.flatMap(aiSdkTurns));
  }
};
function isDistinctive2(message2) {
  const typeOf = (part) => asText(at(part, "type")) ?? "";
  const isOwn2 = (part) => typeOf(part).includes("-") || typeOf(part) === "custom";
  return asList(message2.content).some(isOwn2) || asList(message2.parts).some((part) => typeOf(part) !== "") || Array.isArray(message2.toolInvocations);
}
function aiSdkTurns(message2) {
  refuseHiddenCalls(message2, NAME3, ["parts", "toolInvocations"]);
  const role = asRole(message2.role) ?? "user";
  if (role === "tool" && typeof message2.content === "string") throw unknownCall("role: tool", NAME3);
  const uiParts = uiPartsOf(message2);
  const id = asText(message2.id);
  if (!uiParts) return [{ role, id, parts: readParts(message2.content, aiSdkPart) }];
  return uiSteps(uiParts).map((step2, index) => ({
    role,
    id: id && `${id} ${index}`,
    parts: resultsLast(step2.flatMap(uiPart))
  }));
}
function aiSdkPart(part) {
  if (part.type === "text") return [{ text: asText(part.text ?? part.content) ?? "" }];
  if (part.type === "tool-call") return [{ call: aiSdkCall(part) }];
  if (part.type === "tool-result") return [{ result: { ...aiSdkCallKeys(part), ...outcome(part) } }];
  if (part.type === "tool-approval-request" || part.type === "tool-approval-response")
    return [{ result: approvalOf(part) }];
  return skipUnlessCall(part, NAME3);
}
function approvalOf(part) {
  const keys = { id: asText(part.toolCallId ?? at(part.toolCall, "toolCallId")), approvalId: asText(part.approvalId) };
  if (part.type === "tool-approval-request") return { ...keys, interim: "pending" };
  if (part.approved === false) return { ...keys, result: part.reason ?? "not approved", failed: true };
  return { ...keys, interim: "unknown" };
}
function aiSdkCall(part) {
  const input = "input" in part ? part.input : part.args ?? part.rawInput;
  return { id: asText(part.toolCallId), name: callName(part.toolName), ...readArguments(input) };
}
function aiSdkCallKeys(part) {
  return { id: asText(part.toolCallId), name: asText(part.toolName) };
}
function isAiSdkOutput(value) {
  if (!isObject(value) || Object.keys(value).length > 2) return false;
  const type = asText(value.type) ?? "";
  return ERROR_OUTPUTS.has(type) || "value" in value && ["json", "text", "content"].includes(type);
}
function outcome({ output: output2, result: result2, isError }) {
  const type = asText(at(output2, "type"));
  if (type === void 0)
    return isError === true ? { result: output2 ?? result2, failed: true } : returned(output2 ?? result2);
  const value = type === "execution-denied" ? at(output2, "reason") ?? "not approved" : at(output2, "value");
  if (ERROR_OUTPUTS.has(type)) return { result: value, failed: true };
  return returned(type === "content" ? resultValue(value) : value);
}
function returned(result2) {
  return { result: result2, failed: false, succeeded: !MASTRA_REFUSAL.test(asText(at(result2, "message") ?? result2) ?? "") };
}
function resultsLast(parts) {
  return [...parts.filter((part) => !("result" in part)), ...parts.filter((part) => "result" in part)];
}
function uiPartsOf(message2) {
  const parts = asList(message2.parts);
  const invocations = parts.some((part) => at(part, "toolInvocation")) ? [] : asList(message2.toolInvocations);
  if (parts.length === 0 && invocations.length === 0) return void 0;
  const calls2 = invocations.map((toolInvocation) => ({ type: "tool-invocation", toolInvocation }));
  const text2 = asText(message2.content);
  const rest = parts.length > 0 || !text2 ? parts : [{ type: "step-start" }, { type: "text", text: text2 }];
  return [...calls2, ...rest];
}
function uiSteps(parts) {
  const steps = [[]];
  let lastNumber;
  for (const part of parts) {
    const number3 = at(part, "toolInvocation", "step") ?? lastNumber;
    const isMark = at(part, "type") === "step-start";
    if (isMark || lastNumber !== void 0 && number3 !== lastNumber) steps.push([]);
    if (!isMark) steps.at(-1)?.push(part);
    lastNumber = isMark ? void 0 : number3;
  }
  return steps.filter((step2) => step2.length > 0);
}
function uiPart(item) {
  return readParts(item, (part) => {
    const type = asText(part.type) ?? "";
    if (type.startsWith("data-")) return [];
    if (type !== "dynamic-tool" && !type.startsWith("tool-")) return aiSdkPart(part);
    const body = isObject(part.toolInvocation) ? part.toolInvocation : part;
    const call2 = aiSdkCall({ toolName: type.replace(/^tool-|^dynamic-tool$/, ""), ...body });
    return [{ call: { ...call2, answer: uiOutcome(body) } }];
  });
}
function uiOutcome(part) {
  if (part.state === "output-error") return { result: part.errorText, failed: true };
  if (part.state === "output-denied" || at(part, "approval", "approved") === false) {
    return { result: at(part, "approval", "reason") ?? "not approved", failed: true };
  }
  const result2 = "output" in part ? part.output : part.result;
  if (part.state === "approval-requested") return { interim: "pending" };
  if (part.state === "approval-responded" || part.preliminary === true) return { interim: "unknown" };
  const isOver = result2 !== void 0 || part.state === "output-available" || part.state === "result";
  return isOver ? returned(result2) : void 0;
}

// src/trace/spans/payloads.ts
var HOLDERS2 = [
  "generations",
  "choices",
  "candidates",
  "messages",
  "contents",
  "message",
  "output",
  "input",
  "prompt"
];
var ROLES4 = [
  [/^(human|user|request)/i, "user"],
  [/^(system|developer)/i, "system"],
  [/^(tool|function)(message)?$/i, "tool"]
];
var ITEM = /_call(_output|_result)?$|^mcp_approval/;
function readReply(payload) {
  const parts = messagesIn(payload).flatMap(partsOf2);
  const requests = parts.flatMap((part) => {
    if (!("call" in part)) return [];
    const { answer: _answer, messageId: _messageId, ...request } = part.call;
    return [request];
  });
  if (requests.length === 0 && holdsCalls("", payload ?? null)) {
    throw new UserError(
      "a model's reply seems to hold a tool call in an unknown layout. Log replies as the provider gave them."
    );
  }
  return { text: textOf4(parts) || void 0, requests, answers: resultsOf2(parts) };
}
function readPrompt(payload) {
  const sent = messagesIn(payload).map((message2) => {
    try {
      return { role: roleOf(message2), parts: partsOf2(message2) };
    } catch (error3) {
      if (error3 instanceof UserError) return { role: void 0, parts: [] };
      throw error3;
    }
  });
  return promptFrom(
    sent,
    ({ role, parts }) => messageOf2(role, textOf4(parts)),
    ({ parts }) => resultsOf2(parts)
  );
}
function textOf4(parts) {
  return parts.flatMap((part) => "text" in part && part.text ? part.text : []).join("\n");
}
function resultsOf2(parts) {
  return parts.flatMap((part) => "result" in part && !part.result.interim ? part.result : []);
}
function messagesIn(payload) {
  if (Array.isArray(payload)) {
    const [role, content] = payload;
    const isPair2 = payload.length === 2 && /^(user|human|system|ai|assistant)$/.test(asText(role) ?? "");
    return isPair2 ? [{ role: role ?? null, content: content ?? null }] : payload.flatMap(messagesIn);
  }
  if (!isObject(payload)) return typeof payload === "string" ? [payload] : [];
  if (payload.role !== void 0 || isBlock2(payload)) return [payload];
  if (at(payload, "content", "parts")) return messagesIn(payload.content);
  const holder = payload.tool_calls ? void 0 : HOLDERS2.find((key) => (payload[key] ?? null) !== null);
  if (holder === void 0) return [payload];
  const held = holder === "choices" || holder === "candidates" ? asList(payload[holder])[0] : payload[holder];
  return messagesIn(held);
}
function isBlock2(value) {
  const type = asText(value.type) ?? "";
  if (value.role !== void 0) return false;
  return ITEM.test(type) || /^tool[-_](use|call)$/.test(type) || "toolName" in value || "function" in value && "id" in value;
}
function roleOf(message2) {
  if (typeof message2 === "string") return "user";
  const serialised = at(message2, "type") === "constructor" ? asList(at(message2, "id")).at(-1) : void 0;
  const label = asText(serialised ?? at(message2, "role") ?? at(message2, "type") ?? at(message2, "kind")) ?? "";
  return ROLES4.find(([pattern2]) => pattern2.test(label))?.[1];
}
function partsOf2(message2) {
  if (!isObject(message2)) return [{ text: asText(message2) ?? "" }];
  if (isBlock2(message2)) return blockParts2(message2);
  const fields = langChainFields(message2);
  const content = at(fields, "parts") ?? at(fields, "content") ?? at(fields, "blocks") ?? at(fields, "text") ?? null;
  const id = asText(field(fields, "toolCallId") ?? at(fields, "additional_kwargs", "tool_call_id"));
  if (roleOf(message2) === "tool" && (id !== void 0 || typeof content === "string")) {
    return [{ result: { id, result: resultValue(content), ...readFlag(at(fields, "status")) } }];
  }
  if (at(content, "type") === "function") return [];
  const listed2 = listedCalls(fields);
  const ids = new Set(listed2.map((call2) => call2.id));
  const names = new Set(listed2.map((call2) => call2.name));
  const blocks = (Array.isArray(content) ? content : [content]).flatMap(
    (block) => isObject(block) ? blockParts2(block) : [{ text: asText(block) ?? "" }]
  );
  const isRepeat = (part) => "call" in part && (part.call.id ? ids.has(part.call.id) : names.has(part.call.name));
  return [...blocks.filter((part) => !isRepeat(part)), ...listed2.map((call2) => ({ call: call2 }))];
}
function listedCalls(message2) {
  if (!isObject(message2)) return [];
  const calls2 = [
    ...asList(structured(field(message2, "toolCalls"))).map((call2) => at(call2, "tool_call") ?? call2),
    ...asList(message2.invalid_tool_calls),
    message2.function_call ?? null
  ].flatMap(
    (call2) => field(call2, "toolName") ? requestOf2(field(call2, "toolCallId"), field(call2, "toolName"), at(call2, "input") ?? at(call2, "args")) : chatRequest(call2)
  );
  return calls2.length > 0 ? calls2 : listedCalls(message2.additional_kwargs);
}
function blockParts2(block) {
  const type = asText(block.type ?? block.part_kind ?? block.block_type) ?? "";
  const called = (id, name, args) => requestOf2(id, name, args).map((call3) => ({ call: call3 }));
  if (isObject(block.function) || type === "" && "arguments" in block)
    return chatRequest(block).map((call3) => ({ call: call3 }));
  if (type === "" && block.toolName) return called(block.toolCallId, block.toolName, block.input ?? block.args);
  const call2 = field(block, "functionCall") ?? block.toolUse;
  if (call2)
    return called(at(call2, "id") ?? at(call2, "toolUseId"), at(call2, "name"), at(call2, "args") ?? at(call2, "input"));
  const answer2 = field(block, "functionResponse") ?? block.toolResult;
  if (answer2) {
    const result2 = at(answer2, "response") ?? resultValue(at(answer2, "content"));
    const id = asText(at(answer2, "id") ?? at(answer2, "toolUseId"));
    return [{ result: { id, result: result2, ...readFlag(at(answer2, "status")) } }];
  }
  if (block.thought === true || /^(reasoning|thinking|input_json_delta|tool_call_chunk|system-prompt)$/.test(type))
    return [];
  if (/^((in|out)put_)?text$|^user-prompt$|^$/.test(type) && typeof (block.text ?? block.content) === "string") {
    return [{ text: asText(block.text ?? block.content) ?? "" }];
  }
  if (/^(server_)?tool_call$/.test(type) || block.part_kind && type.endsWith("tool-call")) {
    const args = block.arguments ?? block.args ?? block.tool_kwargs;
    return called(block.id ?? block.tool_call_id, block.name ?? block.tool_name, args);
  }
  if (/tool_call_response$|tool-return$|^retry-prompt$|^server_tool_result$/.test(type)) {
    const result2 = block.response ?? block.result ?? block.content ?? block.output;
    const failed = type === "retry-prompt" || block.status === "error" || void 0;
    return [{ result: { id: asText(block.id ?? block.tool_call_id), result: result2, failed } }];
  }
  if (type.startsWith("tool-")) return aiSdkPart(block);
  return ITEM.test(type) ? itemParts(block) : anthropicBlock(block);
}

// src/trace/spans/stored.ts
function withStored(own3, stored2, name) {
  const reading = typeof own3 === "object" ? own3 : void 0;
  if (reading?.kind === "tool") return readTool3(stored2, name, reading);
  if (reading) return readModel3(stored2, name, reading);
  if (stored2.kind === "tool") return readTool3(stored2, name);
  if (own3 === "other" || stored2.kind === void 0) return void 0;
  return readModel3(stored2, name, { kind: stored2.kind, requests: [], prompt: () => readPrompt(void 0) });
}
function readTool3(stored2, name, own3) {
  const output2 = toolOutput(stored2.output ?? void 0);
  if (at(output2.result, "is_error") === true) output2.error ??= toText(resultValue(at(output2.result, "content")));
  const unfinished = stored2.unfinished && output2.result === void 0;
  return {
    ...own3,
    ...own3?.args === void 0 && own3?.rawArgs === void 0 ? argumentsOf(stored2.input) : {},
    kind: "tool",
    name: own3?.name || stored2.name || name,
    id: own3?.id ?? stored2.callId ?? output2.id,
    result: own3?.result ?? resultValue(output2.result),
    error: own3?.error ?? output2.error ?? (unfinished ? "The trace does not show that the call ended." : void 0),
    cutOff: unfinished || void 0,
    overMcp: own3?.overMcp ?? stored2.overMcp
  };
}
function argumentsOf(input) {
  const args = typeof input === "string" ? parsePythonLiteral(input) ?? structured(input) : input;
  if (!isObject(args)) {
    if (typeof input !== "string") return {};
    return isCutJson(input) ? { rawArgs: input } : { bareArgument: input };
  }
  if (args.type === "tool_call" && isObject(args.args)) return { args: args.args };
  const { args: positional, kwargs, sanitize_inputs_outputs: setting, ...named } = args;
  const isDecorated = Object.keys(named).length === 0 && (isObject(kwargs) || setting !== void 0);
  if (!isDecorated) return { args };
  return asList(positional).length === 0 ? { args: at(args, "kwargs") ?? {} } : {};
}
function readModel3(stored2, name, own3) {
  const isRead = own3.kind === "agent" || own3.requests.length > 0;
  if (!isRead && !own3.text && isCutJson(stored2.output)) {
    throw new UserError(`the reply of "${clip(name, 80)}" is cut short, so calls may be missing. Export it in full.`);
  }
  const reply2 = isRead ? void 0 : readReply(stored2.output);
  const printed = printedCalls(typeof stored2.output === "string" ? stored2.output : reply2?.text);
  return {
    ...own3,
    name: own3.name ?? stored2.name,
    text: own3.text || printed.text,
    requests: reply2 ? [...reply2.requests, ...printed.requests] : own3.requests,
    answers: own3.answers?.length ? own3.answers : reply2?.answers,
    usage: own3.usage ?? stored2.usage,
    prompt() {
      const prompt = own3.prompt();
      return prompt.messages.length > 0 ? prompt : readPrompt(stored2.input);
    }
  };
}

// src/trace/spans/timeline.ts
init_private_globals();

// src/trace/spans/requests.ts
init_private_globals();
var KEYS2 = [
  ({ id }) => id || void 0,
  ({ name, args }) => args === void 0 ? void 0 : canonicalJson([name, args]),
  ({ name, args, bareArgument }) => {
    const values = isObject(args) ? Object.values(args) : [];
    const lone = values.length === 1 ? toText(values[0]) : bareArgument;
    return lone === void 0 ? void 0 : canonicalJson([name, lone]);
  },
  ({ name }) => name
];
function pairRequests(calls2) {
  const pairs2 = /* @__PURE__ */ new Map();
  const paired = /* @__PURE__ */ new Set();
  for (const keyOf5 of KEYS2) {
    const waiting = /* @__PURE__ */ new Map();
    for (const call2 of calls2) {
      if (isModel(call2)) {
        for (const request of call2.reading.requests.toReversed()) {
          if (!pairs2.has(request)) append(waiting, keyOf5(request), request);
        }
      } else if (isTool(call2) && !paired.has(call2)) {
        const key = keyOf5(call2.reading);
        const request = key === void 0 ? void 0 : waiting.get(key)?.pop();
        if (request === void 0) continue;
        pairs2.set(request, call2);
        paired.add(call2);
      }
    }
  }
  return pairs2;
}
function resultsInPrompts(calls2, pairs2) {
  const results = /* @__PURE__ */ new Map();
  const waiting = /* @__PURE__ */ new Map();
  for (const { reading } of calls2.filter(isModel)) {
    for (const result2 of waiting.size > 0 ? reading.prompt().results.toReversed() : []) {
      const key = waiting.has(result2.id) ? result2.id : void 0;
      const request = waiting.get(key)?.pop();
      if (request) results.set(request, result2);
      if (waiting.get(key)?.length === 0) waiting.delete(key);
    }
    for (const request of reading.requests) {
      const answer2 = request.id ? reading.answers?.find(({ id }) => id === request.id) : void 0;
      const tool = pairs2.get(request);
      if (answer2) results.set(request, answer2);
      else if (tool === void 0 || tool.reading.paused) append(waiting, request.id || void 0, request);
    }
  }
  return results;
}

// src/trace/spans/tool-steps.ts
init_private_globals();
var SHORTEST_LIMIT = 64;
var UNTIMED = { start: 0, end: 0 };
function toolStep(reading) {
  const { id, name, bareName, namespace, args, rawArgs } = reading;
  const names = bareName ? { name: bareName, otherNames: [name] } : { name };
  const given = args === void 0 ? { rawArgs } : { args };
  return { kind: "tool", id: id || void 0, ...names, namespace, ...given, ...endOf(reading), ...UNTIMED };
}
function endOf({ result: result2, error: error3, cutOff, paused }) {
  if (paused) return { outcome: "pending" };
  if (error3 === void 0) return { result: result2 };
  return cutOff ? { error: error3, outcome: "unknown" } : { error: error3 };
}
function requestStep(request, answer2, noResults) {
  const step2 = { kind: "tool", ...request, id: request.id || void 0, ...UNTIMED };
  if (answer2 === void 0) return { ...step2, outcome: "unknown", noResults: noResults || void 0 };
  if (answer2.failed) return { ...step2, error: toText(answer2.result ?? "") };
  return { ...step2, result: answer2.result, errorFlag: answer2.failed === void 0 ? "none" : void 0 };
}
function withRequest(step2, { bareArgument }, request) {
  step2.id ??= request.id || void 0;
  step2.namespace ??= request.namespace;
  if (step2.args !== void 0 || (request.args ?? request.rawArgs) === void 0) return;
  Object.assign(step2, { args: withValue(request.args, bareArgument), rawArgs: request.rawArgs });
}
function withValue(args, text2) {
  const [lone, ...others] = isObject(args) ? Object.entries(args) : [];
  if (text2 === void 0 || lone === void 0 || others.length > 0) return args;
  const [key, asked] = lone;
  if (text2.startsWith("{'") || text2.length >= SHORTEST_LIMIT && toText(asked).startsWith(text2)) return args;
  const ran = typeof asked === "string" ? text2 : tryParseJson(text2);
  return ran === void 0 ? args : { [key]: ran };
}
function answerPaused(step2, { paused }, answer2) {
  if (paused === void 0 || answer2 === void 0) return;
  const text2 = toText(answer2.result ?? "");
  if (saysPaused(text2)) return;
  const ending = paused === "approval" || answer2.failed ? { error: text2 } : { result: answer2.result };
  Object.assign(step2, { outcome: void 0, ...ending });
}
function markDenied(step2) {
  if (step2.seconds !== void 0 && step2.outcome !== "pending") return;
  const error3 = step2.error ?? toText(step2.result ?? "The tool call was denied.");
  Object.assign(step2, { error: error3, result: void 0, outcome: void 0, noResults: void 0 });
}

// src/trace/spans/timeline.ts
function stepsOf(calls2, denied) {
  const pairs2 = pairRequests(calls2);
  const results = resultsInPrompts(calls2, pairs2);
  const entries = new Map(calls2.map((call2) => [call2, entryOf2(call2)]));
  const requested = new Set(pairs2.values());
  const children = groupBy(calls2, ({ parent }) => parent);
  const unspanned = [];
  const askedBy = /* @__PURE__ */ new Map();
  const noResults = results.size === 0 && !calls2.some(isTool);
  for (const [call2, entry] of entries) {
    const within2 = children.get(call2) ?? [];
    if (!isModel(call2)) {
      entry.overlaps = entry.overlaps.concat(within2.flatMap((child) => entries.get(child) ?? []));
      continue;
    }
    const run = call2.reading.requests.flatMap((request) => pairs2.get(request) ?? []);
    for (const tool of [...run, ...within2]) if (tool.span.start < entry.end) entry.end = tool.span.start;
    const asked = call2.reading.requests.map((request) => {
      const tool = pairs2.get(request);
      const spanned = tool && entries.get(tool);
      if (spanned?.step.kind === "tool" && tool) {
        withRequest(spanned.step, tool.reading, request);
        answerPaused(spanned.step, tool.reading, results.get(request));
        return spanned;
      }
      const step2 = { ...requestStep(request, results.get(request), noResults), agent: call2.agent };
      askedBy.set(step2, call2);
      unspanned.push({ ...entry, step: step2, start: entry.end, overlaps: [] });
      return unspanned.at(-1);
    });
    const group = [...asked, ...within2.flatMap((tool) => requested.has(tool) ? [] : entries.get(tool) ?? [])];
    const position = group.reduce((least, tool) => Math.min(least, tool.position), Number.POSITIVE_INFINITY);
    if (position < entry.position) entry.position = position;
    const last = group.reduce((latest, tool) => tool.start >= latest.start ? tool : latest, entry);
    for (const [index, tool] of group.entries()) {
      Object.assign(tool, { position, rank: entry.rank + (index + 1) / (group.length + 1), overlaps: [last] });
    }
  }
  for (const [call2, { step: step2 }] of entries) step2.id ??= call2.span.id || void 0;
  for (const [step2, call2] of [...askedBy, ...[...entries].map(([call3, { step: step3 }]) => [step3, call3])]) {
    const parent = call2.parent && isModel(call2.parent) ? call2.parent.parent : call2.parent;
    step2.parent = parent && entries.get(parent)?.step.id;
    if (step2.kind === "tool" && denied.has(step2.id)) markDenied(step2);
  }
  return tick([...entries.values(), ...unspanned]);
}
function entryOf2(call2) {
  const { span, position, depth } = call2;
  const step2 = isTool(call2) ? { ...toolStep(call2.reading), ...timing(span) } : modelStep(call2);
  step2.agent = call2.agent;
  return { step: step2, start: span.start, end: earliestEnd(span), position, rank: depth, overlaps: [] };
}
function earliestEnd({ start, end }) {
  if (start % MILLISECOND !== 0n) return end;
  return end - start > MILLISECOND ? end - MILLISECOND : start;
}
function timing({ start, end }) {
  return { start: 0, end: 0, seconds: Number((end - start) / 1000n) / 1e6 };
}
function modelStep({ span, reading: { name = "", text: text2, usage: usage2 } }) {
  return { kind: "model", name, text: text2 || void 0, usage: usage2, error: span.error, ...timing(span) };
}
function tick(entries) {
  entries.sort((a, b) => compareTimes(a.start, b.start) || a.position - b.position || a.rank - b.rank);
  const order = new Map(entries.map((entry, index) => [entry, index]));
  const events = entries.flatMap((entry, index) => {
    let end = { time: entry.end, order: index };
    for (const other of entry.overlaps) {
      const start = { time: other.start, order: order.get(other) ?? 0 };
      if ((compareTimes(start.time, end.time) || start.order - end.order) > 0) end = start;
    }
    return [
      { step: entry.step, edge: "start", time: entry.start, order: index },
      { step: entry.step, edge: "end", time: end.time, order: end.order + 0.5 }
    ];
  });
  events.sort((a, b) => compareTimes(a.time, b.time) || a.order - b.order);
  for (const [count2, { step: step2, edge }] of events.entries()) step2[edge] = count2;
  return entries.map(({ step: step2 }) => step2);
}

// src/trace/spans/read.ts
var CONVENTIONS = [aiSdk, openInference, genAi];
var spanFormat = {
  name: "OpenTelemetry GenAI, OpenInference or Vercel AI SDK spans",
  read(trace) {
    const spans = decodeSpans(trace);
    if (spans === void 0) return void 0;
    refuseOrphans(spans, isCallSpan);
    return readSpans(spans, decodeLogs(trace));
  }
};
function isCallSpan(span) {
  const call2 = readSpan(span, 0);
  return call2 !== void 0 && call2.reading.kind !== "agent";
}
function readSpans(exported, logs, othersShowTools = false) {
  const distinct = [...new Map(exported.map((span) => [span.id ? keyOf2(span.traceId, span.id) : span, span])).values()];
  const spans = joinLogs(distinct, logs);
  refuseDropped(spans);
  refuseLostLogs(distinct, logs);
  const found = spans.flatMap((span, position) => readSpan(span, position) ?? []);
  const agents = found.filter((call2) => call2.reading.kind === "agent").sort((a, b) => compareTimes(a.span.start, b.span.start));
  const calls2 = arrangeCalls(
    [...found.filter((call2) => call2.reading.kind !== "agent"), ...handoffCalls(spans, found)],
    spans
  );
  if (calls2.length === 0) throw new NoCallsError(describeNoCalls(spans));
  if (calls2.some((call2) => isTool(call2) && call2.reading.name === "")) {
    throw new UserError("a tool's span does not name the tool. Set gen_ai.tool.name on it.");
  }
  const models = calls2.filter(isModel);
  const steps = stepsOf(calls2, deniedIds(spans));
  refuseCut(calls2, steps);
  if (!othersShowTools) refuseUnseenCalls(calls2, steps);
  const sent = openingMessages(models[0]?.reading);
  const opening = sent.length > 0 ? sent : openingMessages(agents[0]?.reading);
  const outermost = agents.toSorted((a, b) => compareTimes(a.span.end, b.span.end)).at(-1)?.reading;
  return {
    steps: [...opening, ...steps],
    output: models.findLast(({ parent }) => parent === void 0)?.reading.text || outermost?.text || void 0,
    usage: usageOf2(models, agents)
  };
}
function readSpan(span, position) {
  const [convention, own3] = readByConvention(span);
  const reading = span.stored ? withStored(own3, span.stored, span.name) : own3;
  if (reading === void 0 || reading === "other") return void 0;
  if (reading.kind === "tool" && reading.name.endsWith("(merged tools)")) return void 0;
  if (reading.kind === "tool") Object.assign(reading, endingOf2(span, reading));
  const role = reading.kind === "tool" && reading.overMcp ? ` MCP ${span.isServer ? "server" : "client"}` : "";
  const source = `${convention} ${span.scope}${role}`;
  return { span, reading, source, sources: /* @__PURE__ */ new Set([source]), depth: 0, position };
}
function readByConvention(span) {
  for (const convention of CONVENTIONS) {
    const reading = convention.read(span);
    if (reading !== void 0) return [convention.name, reading];
  }
  return [""];
}
function openingMessages(first) {
  const messages = first?.prompt().messages ?? [];
  const input = messages.findLast(({ role }) => role === "user");
  return messages.filter((message2) => message2.role !== "user" || message2 === input);
}
function usageOf2(models, agents) {
  const usages = models.filter(({ span, reading }) => reading.usage || span.error === void 0).map(usageIn);
  if (usages.length > 0 && !usages.includes(void 0)) return sumUsage(usages);
  const totals = agents.flatMap((agent) => usageIn(agent) ?? []);
  return totals.length === 1 ? totals[0] : void 0;
}
function usageIn({ reading }) {
  return reading.usage;
}
function describeNoCalls(spans) {
  const names = clip([...new Set(spans.map(({ name }) => name))].join(", "), 120);
  const found = spans.length === 0 ? "the trace holds no span" : `no span is a model or tool call (found: ${names})`;
  return `${found}. Instrument the calls by one of these conventions: ${CONVENTIONS.map(({ name }) => name).join(", ")}.`;
}

// src/trace/exports/adot.ts
init_private_globals();

// src/trace/exports/service.ts
init_private_globals();
function partError(sign, remedy) {
  return new UserError(`the export holds only part of a trace (${sign}), so calls may be missing. ${remedy}`);
}
function spanFrom(record2, start, end) {
  const times = { startTimeUnixNano: timeOf(start) ?? null, endTimeUnixNano: timeOf(end) ?? timeOf(start) ?? null };
  return decodeSpan({ ...record2, ...times });
}
function timeOf(time2) {
  if (typeof time2 !== "number" || time2 >= 1e17) return nanoseconds(time2);
  const microseconds = time2 < 1e11 ? time2 * 1e6 : time2 < 1e14 ? time2 * 1e3 : time2;
  return (nanoseconds(microseconds) ?? 0n) * 1000n;
}
function decoded(value) {
  if (typeof value !== "string" || !/^\s*["[{]/.test(value)) return value ?? void 0;
  const inner = structured(value);
  return inner === value ? value : decoded(inner);
}
function objectIn(value) {
  const object2 = decoded(value);
  return isObject(object2) ? object2 : {};
}
function withToolContent(attributes, input, output2) {
  if (attributes["traceloop.span.kind"] !== "tool") return attributes;
  return { "traceloop.entity.input": input, "traceloop.entity.output": output2, ...attributes };
}
function isGraphStep(tags) {
  return asList(tags).some((tag) => asText(tag)?.startsWith("graph:step:"));
}
function agentAttribute(metadata, name) {
  const agent = asText(metadata.lc_agent_name ?? name);
  return agent && agent !== "LangGraph" ? { "gen_ai.agent.name": agent } : {};
}

// src/trace/exports/adot.ts
var REMEDY = "Export the records of aws/spans together with those of the agent's own log group.";
var adot = {
  name: "ADOT",
  recordsOf(items) {
    const isOwn2 = (item) => at(item, "attributes", "aws.local.service") !== void 0 || at(item, "resource", "attributes", "aws.local.service") !== void 0 || [item, ...asList(item.span_events)].some(holdsContent);
    if (!items.some(isOwn2)) return void 0;
    return items.filter((item) => isSpan(item) || holdsContent(item) || eventName(item).startsWith("gen_ai."));
  },
  traceIdOf: (record2) => field(record2, "traceId") ?? at(record2, "context", "trace_id"),
  spansOf(records) {
    const logs = groupBy(
      records.filter((record2) => !isSpan(record2)),
      (log) => idOf2(field(log, "spanId"))
    );
    const spans = records.filter(isSpan).map((record2) => {
      const span = decodeSpan(record2);
      return withLogs(span, [...asObjects(record2.span_events) ?? [], ...logs.get(span.id) ?? []]);
    });
    const ids = new Set(spans.map(({ id }) => id));
    if ([...logs.keys()].some((id) => !ids.has(id))) throw partError("a log record's span is missing", REMEDY);
    return spans;
  }
};
function isSpan(record2) {
  return "name" in record2 && (field(record2, "startTimeUnixNano") ?? record2.start_time) !== void 0;
}
function holdsContent(log) {
  return ["input", "output"].some((side) => Array.isArray(at(log, "body", side, "messages")));
}
function eventName(log) {
  return asText(field(log, "eventName") || at(log, "attributes", "event.name")) ?? "";
}
function withLogs(span, logs) {
  const logged2 = logs.filter((log) => log.body !== void 0 && eventName(log).startsWith("gen_ai.")).map((log) => ({ name: eventName(log), attributes: { "gen_ai.event.content": log.body } }));
  const events = [...logged2, ...span.events.filter(({ name }) => !logged2.some((event) => event.name === name))];
  const body = logs.findLast(holdsContent)?.body;
  if (body === void 0) return { ...span, events };
  const stored2 = storedOf(span, asList(at(body, "input", "messages")), asList(at(body, "output", "messages")));
  return { ...span, events, attributes: withToolContent(span.attributes, stored2.input, stored2.output), stored: stored2 };
}
function contentOf(message2) {
  const content = at(message2, "content");
  return decoded(at(content, "message") ?? at(content, "content") ?? content);
}
function storedOf({ attributes }, sent, replies2) {
  const choice = replies2.findLast((message2) => at(message2, "content", "message") !== void 0);
  const own3 = choice ? [choice] : replies2.filter((message2) => at(message2, "content", "content") === void 0);
  const kinds = ["gen_ai.operation.name", "openinference.span.kind", "traceloop.span.kind"].map(
    (key) => attributes[key]
  );
  if (kinds.some((kind) => /^(execute_)?tool$/i.test(asText(kind) ?? ""))) {
    const [input, output2] = [contentOf(sent.at(-1)), contentOf(own3.at(-1))];
    const [block, ...others] = asList(output2);
    const text2 = others.length === 0 ? asText(at(block, "text")) : void 0;
    return {
      input: at(partIn(input, "tool_call"), "arguments") ?? input,
      output: resultValue(at(partIn(output2, "tool_call_response"), "response")) ?? text2 ?? output2
    };
  }
  const asMessage = (message2) => {
    const content = contentOf(message2) ?? null;
    const isBlocks = Array.isArray(content) && !content.some((item) => at(item, "role"));
    return typeof content === "string" || isBlocks ? { role: at(message2, "role") ?? null, content } : content;
  };
  const raw = own3.find((message2) => typeof contentOf(message2) === "object");
  return { input: sent.map(asMessage), output: (raw ? [raw] : own3.slice(-1)).map(asMessage) };
}
function partIn(messages, type) {
  return asList(at(asList(messages)[0], "parts")).find((part) => at(part, "type") === type);
}

// src/trace/exports/langfuse.ts
init_private_globals();
var TYPE2 = /^(SPAN|GENERATION|EVENT|AGENT|TOOL|CHAIN|RETRIEVER|EVALUATOR|EMBEDDING|GUARDRAIL)$/;
var KINDS2 = /* @__PURE__ */ new Map([
  ["GENERATION", "model"],
  ["TOOL", "tool"],
  ["AGENT", "agent"]
]);
var langfuse = {
  name: "Langfuse",
  recordsOf(items) {
    const listed2 = items.flatMap((item) => {
      const observations = item.observations ?? at(item, "trace", "observations");
      if (!Array.isArray(observations)) return [item];
      if (field(item, "htmlPath") && observations.some((each) => typeof each === "string")) {
        throw partError("it has only the ids of its observations", "Get each trace by its id.");
      }
      const traceId = at(item, "trace", "id") ?? item.id ?? null;
      return observations.map((each) => isObject(each) ? { traceId, ...each } : {});
    });
    const isObservation = (item) => TYPE2.test(asText(item.type) ?? "") && field(item, "startTime") !== void 0;
    return listed2.length > 0 && listed2.every(isObservation) ? listed2 : void 0;
  },
  traceIdOf: (observation) => observation.trace_id ?? observation.traceId,
  spansOf(observations) {
    const steps = observations.filter(({ metadata }) => isGraphStep(objectIn(metadata).tags));
    const graphs = new Set(steps.map((step2) => field(step2, "parentObservationId")));
    return observations.map((observation) => spanOf(observation, graphs.has(observation.id)));
  }
};
function spanOf(observation, isGraph) {
  const metadata = objectIn(observation.metadata);
  const [input, output2] = [decoded(observation.input), decoded(observation.output)];
  const [traceId, parent] = [field(observation, "traceId"), field(observation, "parentObservationId")];
  const end = field(observation, "endTime");
  const isAgent = isGraph || observation.type === "AGENT" && metadata.langgraph_node === void 0;
  const flat = Object.entries(metadata).flatMap(
    ([key, value]) => key.startsWith("attributes.") ? [[key.slice(11), value]] : []
  );
  const own3 = { ...objectIn(metadata.attributes), ...Object.fromEntries(flat) };
  const agent = agentAttribute(metadata, isAgent && Object.keys(own3).length === 0 ? observation.name : void 0);
  const span = spanFrom(
    {
      trace_id: traceId,
      span_id: observation.id,
      parent_id: parent === traceId || parent === `t-${traceId}` ? null : parent,
      name: observation.name,
      scope: objectIn(metadata.scope),
      attributes: withToolContent({ ...agent, ...own3 }, input, output2)
    },
    field(observation, "startTime"),
    end
  );
  const isOlderTool = observation.type === "SPAN" && "inputs" in metadata && at(langChainFields(output2), "tool_call_id");
  const aiSdkTool = /^ai\.toolCall (.+)/.exec(span.name)?.[1];
  const kind = isOlderTool || aiSdkTool ? "tool" : KINDS2.get(observation.type);
  const model = asText(observation.model ?? field(observation, "providedModelName"));
  const stored2 = {
    kind,
    name: aiSdkTool,
    input: isOlderTool ? decoded(metadata.inputs) ?? input : input,
    output: output2,
    callId: asText(metadata.tool_call_id),
    unfinished: !end && observation.level !== "ERROR" && observation.type !== "EVENT",
    ...kind === "model" ? { name: model, usage: usageOf3(observation) } : {}
  };
  const remoteParent = field(observation, "isRootObservation") === true;
  return { ...span, remoteParent, error: errorOf2(observation) ?? span.error, stored: stored2 };
}
function errorOf2(observation) {
  const message2 = asText(field(observation, "statusMessage")) ?? "";
  if (/^[([]+Interrupt\(|^GraphInterrupt/.test(message2)) return "GraphInterrupt";
  if (message2.startsWith("Command(")) return "ParentCommand";
  return observation.level === "ERROR" ? message2 : void 0;
}
function usageOf3(observation) {
  const details = objectIn(field(observation, "usageDetails"));
  const sum = (word) => addCounts(...Object.entries(details).flatMap(([key, count2]) => key.includes(word) ? [count2] : []));
  const overlaps = typeof details.total === "number" && (sum("input") ?? 0) + (sum("output") ?? 0) > details.total;
  const { usage: usage2 } = observation;
  return [
    overlaps ? readUsage(details.input, details.output, details.total) : readUsage(sum("input"), sum("output"), details.total),
    readUsage(at(usage2, "input"), at(usage2, "output"), at(usage2, "total")),
    readUsage(field(observation, "inputUsage"), field(observation, "outputUsage"), field(observation, "totalUsage")),
    readUsage(field(observation, "promptTokens"), field(observation, "completionTokens"))
  ].find((each) => each?.totalTokens);
}

// src/trace/exports/langsmith.ts
init_private_globals();
var REMEDY2 = "Give the root run with load_child_runs=True, or every run that has its trace_id.";
var langSmith = {
  name: "LangSmith",
  recordsOf(items) {
    const isRun = (item) => typeof item.run_type === "string" && "start_time" in item;
    if (!items.every(isRun)) return void 0;
    const runs = items.flatMap((run) => flatten(run));
    const parents = new Map(runs.map((run) => [run.id, run.parent_run_id]));
    const rootOf2 = (id) => {
      const path = /* @__PURE__ */ new Set([id]);
      for (const each of path) if (parents.get(each)) path.add(parents.get(each));
      return [...path].at(-1) ?? null;
    };
    return runs.map((run) => run.trace_id ? run : { ...run, trace_id: rootOf2(run.id) });
  },
  traceIdOf: (run) => run.trace_id,
  spansOf(runs) {
    const ids = new Set(runs.map(({ id }) => id));
    for (const run of runs) {
      if (run.parent_run_id && !ids.has(run.parent_run_id)) throw partError("a run's parent is missing", REMEDY2);
      const isLoneGraph = runs.length === 1 && run.run_type === "chain" && asList(objectIn(run.outputs).messages).length > 0;
      if (!isLoneGraph && childIds(run).some((id) => !ids.has(id)))
        throw partError("a run's children are missing", REMEDY2);
      if (!run.parent_run_id && !run.end_time) throw partError("its root has not ended", "Export it once it has.");
    }
    const graphs = new Set(runs.filter(({ tags }) => isGraphStep(tags)).map((run) => run.parent_run_id));
    return runs.map((run) => spanOf2(run, graphs.has(run.id)));
  },
  whole: REMEDY2,
  totalsOf(runs) {
    const root = runs.find((run) => !run.parent_run_id) ?? {};
    const usage2 = readUsage(root.prompt_tokens, root.completion_tokens, root.total_tokens);
    return {
      hasChildren: runs.length === 1 && childIds(root).length > 0,
      usage: usage2?.totalTokens ? usage2 : void 0
    };
  }
};
function childIds(run) {
  return [...asList(run.child_run_ids), ...asList(run.direct_child_run_ids)];
}
function flatten({ child_runs: children, ...run }, parent) {
  const own3 = { ...run, parent_run_id: run.parent_run_id ?? parent?.id ?? null };
  return [own3, ...asList(children).flatMap((child) => isObject(child) ? flatten(child, own3) : [])];
}
function spanOf2(run, isGraph) {
  const extra = objectIn(run.extra);
  const metadata = objectIn(extra.metadata ?? run.metadata ?? run.custom_metadata);
  const isAgent = isGraph || [metadata, extra.invocation_params].some((holder) => at(holder, "handoffs"));
  const attributes = agentAttribute(metadata, isAgent ? run.name : void 0);
  const ids = { trace_id: run.trace_id, span_id: run.id, parent_id: run.parent_run_id };
  const span = spanFrom({ ...ids, name: run.name, attributes }, run.start_time, run.end_time);
  const error3 = asText(run.error)?.split(/\s*Traceback \(most recent call last\)|\n {4}at /, 1)[0] || asText(run.error);
  const mark = run.status === "interrupted" ? "GraphInterrupt" : run.status === "error" ? "" : void 0;
  return { ...span, error: error3 || mark, stored: storedOf2(run, extra, metadata) };
}
function storedOf2(run, extra, metadata) {
  const [input, outputs] = [objectIn(run.inputs), objectIn(run.outputs)];
  const keys = Object.keys(outputs);
  const output2 = keys.length === 0 ? void 0 : keys.length === 1 && /^outputs?$/.test(keys[0] ?? "") ? Object.values(outputs)[0] : outputs;
  const type = asText(run.run_type)?.toLowerCase();
  if (type === "llm") {
    const [generation] = asList(outputs.generations).flat();
    const counts = [
      outputs.usage_metadata,
      metadata.usage_metadata,
      at(generation, "message", "kwargs", "usage_metadata") ?? at(generation, "message", "usage_metadata"),
      outputs.usage,
      at(outputs, "llm_output", "token_usage")
    ];
    const usage2 = [readUsage(run.prompt_tokens, run.completion_tokens, run.total_tokens), ...counts.map(usageOf)];
    const name = asText(metadata.ls_model_name ?? at(extra, "invocation_params", "model") ?? input.model);
    return { kind: "model", name, input, output: output2, usage: usage2.find((each) => each?.totalTokens) };
  }
  const isTool2 = type === "tool" && !("triggered" in metadata);
  const callId = asText(extra.tool_call_id ?? metadata.tool_call_id);
  const unfinished = !run.end_time && !run.error;
  return { kind: isTool2 ? "tool" : void 0, input, output: output2, callId, unfinished };
}

// src/trace/exports/lone-root.ts
init_private_globals();
var DELEGATES = /^(transfer|hand_?off)_(back_)?to_|^delegate(_|$)|^(ask|call|run|invoke)_\w*agents?$|sub_?agent|^(?!(get|list|find|search|create|update|delete|set|add|remove|assign)_)\w+_agent$/i;
function readLoneRoot(spans, { whole }, totals = {}) {
  const [root, ...others] = spans.filter(({ parentId }) => parentId === void 0);
  const state2 = root?.stored?.output;
  if (state2 === void 0 || others.length > 0 || !Array.isArray(at(state2, "messages"))) return void 0;
  const trajectory = langChain.read(state2) ?? openAiChat.read(state2);
  if (trajectory === void 0) return void 0;
  const { steps, usage: usage2 } = trajectory;
  const remedy = whole ?? "Export every span of the trace.";
  const counted = totals.usage && true;
  const unseen = (sign2) => ({ why: `the export holds only the root run, and ${sign2}. ${remedy}`, counted });
  const spentMore = totals.usage && usage2 && totals.usage.totalTokens > usage2.totalTokens;
  const sign = totals.hasChildren ? "it names children" : spentMore ? "it counts more tokens than its messages do" : void 0;
  const last = steps.findLast((step2) => step2.kind === "model") ?? steps.findLast(isCall);
  if (sign && last === void 0) return void 0;
  if (sign && last) last.unseen = unseen(sign);
  for (const call2 of steps.filter(isToolCall).filter(mayHaveRun)) {
    if (call2.unseen || DELEGATES.test(call2.name)) call2.unseen = unseen("this tool hands work to another agent");
  }
  return { ...trajectory, usage: totals.usage ?? usage2 };
}

// src/trace/exports/mlflow.ts
init_private_globals();

// src/trace/exports/tools.ts
init_private_globals();
var NAME_KEYS2 = ["gen_ai.tool.name", "tool.name", "ai.toolCall.name"];
function requestedArguments(spans) {
  const asked = /* @__PURE__ */ new Map();
  for (const { stored: stored2 } of spans) {
    if (stored2?.kind !== "model") continue;
    try {
      for (const { name, args } of readReply(stored2.output).requests) append(asked, name, args);
    } catch (error3) {
      if (!(error3 instanceof UserError)) throw error3;
    }
  }
  return asked;
}
function settleTools(spans) {
  const asked = requestedArguments(spans);
  const isTool2 = (span) => span?.stored?.kind === "tool";
  const typed = new Set(
    spans.flatMap((span) => [
      isTool2(span) ? span.stored?.name ?? span.name : void 0,
      ...NAME_KEYS2.map((key) => span.attributes[key])
    ])
  );
  const byId = new Map(spans.map((span) => [span.id, span]));
  const aroundNamesake = new Set(
    spans.flatMap(({ name, parentId }) => byId.get(parentId)?.name === name ? [parentId] : [])
  );
  return spans.map((span) => {
    const { stored: stored2, name } = span;
    if (stored2 === void 0) return span;
    if (!stored2.kind && !span.parentId && !asked.has(name)) return { ...span, stored: { ...stored2, kind: "agent" } };
    const isCalled = !stored2.kind && span.parentId && asked.has(name) && !typed.has(name) && !aroundNamesake.has(span.id);
    if (!isCalled && !isTool2(span)) return span;
    const parent = byId.get(span.parentId);
    const scope = isTool2(parent) && parent?.name === name ? `${span.scope} within` : span.scope;
    return {
      ...span,
      scope,
      stored: { ...stored2, kind: "tool", input: inputOf(stored2, asked.get(stored2.name ?? name)) }
    };
  });
}
function inputOf({ input }, requests = []) {
  if (!isObject(input)) return input;
  const keys = Object.keys(input);
  const named = requests.map((args) => isObject(args) ? Object.keys(args) : []);
  if (keys.length === 0) return requests.length > 0 && named.every(({ length }) => length > 0) ? void 0 : input;
  if (keys.join() !== "input" || named.some((each) => each.includes("input"))) return input;
  return requests.length > 0 || typeof input.input === "string" && input.input.startsWith("{") ? input.input : input;
}

// src/trace/exports/mlflow.ts
var REMEDY3 = "Give mlflow.get_trace(id).to_json(), once the trace has ended.";
var mlflow = {
  name: "MLflow",
  recordsOf(items) {
    const traces = items.map((item) => item.trace === void 0 ? item : objectIn(item.trace));
    const lists = traces.map(
      (trace, index) => asObjects(at(trace, "data", "spans") ?? trace.spans ?? items[index]?.spans)
    );
    const spans = items.flatMap((item, index) => lists[index] ?? [item]);
    const isOwn2 = (span) => ["mlflow.spanType", "mlflow.traceRequestId"].some((key) => key in decodeAttributes(span.attributes));
    if (!spans.some(isOwn2) || !spans.every((span) => "name" in span)) return void 0;
    for (const [index, trace] of traces.entries()) refusePart(trace.info ?? trace.trace_info, lists[index]?.length);
    return spans;
  },
  traceIdOf: (span) => field(span, "traceId") ?? at(span, "context", "trace_id"),
  spansOf(records) {
    const spans = records.map(spanOf3);
    if (spans.every(({ parentId }) => parentId)) throw partError("its root span is missing", REMEDY3);
    return withoutNumbers(spans);
  }
};
function refusePart(info, count2 = 0) {
  if (info === void 0) return;
  if ((at(info, "state") ?? at(info, "status")) === "IN_PROGRESS") throw partError("it has not ended", REMEDY3);
  const total = objectIn(at(info, "trace_metadata", "mlflow.trace.sizeStats")).num_spans;
  if (typeof total === "number" && total > count2) throw partError(`${count2} of ${total} spans`, REMEDY3);
}
function spanOf3(record2) {
  const end = field(record2, "endTimeUnixNano") ?? record2.end_time ?? record2.end_time_ns;
  const span = spanFrom(record2, field(record2, "startTimeUnixNano") ?? record2.start_time ?? record2.start_time_ns, end);
  const own3 = Object.fromEntries(
    Object.entries(span.attributes).map(([key, value]) => [key, structured(value)])
  );
  const type = own3["mlflow.spanType"];
  const [input, output2] = [own3["mlflow.spanInputs"], own3["mlflow.spanOutputs"]];
  const stored2 = { input, output: output2, unfinished: !end };
  if (type === "TOOL") Object.assign(stored2, toolOf2(span.name, own3));
  else if (type === "AGENT") stored2.kind = "agent";
  else if (type === "LLM" || type === "CHAT_MODEL") {
    const counts = own3["mlflow.chat.tokenUsage"];
    const usage2 = readUsage(at(counts, "input_tokens"), at(counts, "output_tokens"), at(counts, "total_tokens"));
    const name = asText(own3["mlflow.llm.model"] ?? own3.model ?? at(input, "model"));
    Object.assign(stored2, { kind: "model", name, usage: usage2 ?? usageOf(at(output2, "usage")) });
  }
  const agent = agentAttribute(objectIn(own3.metadata), type === "AGENT" ? span.name : void 0);
  return { ...span, attributes: { ...agent, ...own3 }, stored: stored2 };
}
function toolOf2(spanName, attributes) {
  const input = attributes["mlflow.spanInputs"];
  if (/\.list_tools(_\d+)?$/.test(spanName)) return {};
  const overMcp = /^MCP\w*\.\w*call_tool/.test(spanName);
  const call2 = [at(input, "call"), at(input, "message"), at(input, "validated", "call"), input].find(
    (each) => at(each, "tool_name")
  );
  if (isObject(call2) && (call2 !== input || overMcp || "tool_args" in call2)) {
    const args = decoded(call2.args ?? call2.tool_args ?? call2.arguments);
    return { kind: "tool", name: asText(call2.tool_name), input: args, callId: asText(call2.tool_call_id), overMcp };
  }
  if (overMcp)
    return {
      kind: "tool",
      name: asText(at(input, "name")),
      input: at(input, "args") ?? at(input, "tool_args"),
      overMcp
    };
  return { kind: "tool", name: asText(attributes.name), callId: asText(attributes.tool_call_id) };
}
function withoutNumbers(spans) {
  const names = new Set(spans.map(({ name }) => name));
  const asked = requestedArguments(spans);
  return spans.map((span) => {
    const stem = /^(.+)_\d+$/.exec(span.name)?.[1];
    const isMeant = asked.has(span.name) || span.attributes["mlflow.spanFunctionName"] === span.name;
    return stem && !isMeant && names.has(`${stem}_1`) && names.has(`${stem}_2`) ? { ...span, name: stem } : span;
  });
}

// src/trace/exports/pages.ts
init_private_globals();
var LISTS = ["runs", "data", "traces", "spans", "results", "events", "items", "sessionSpans"];
var ROWS = ["@message", "raw_message"];
function listingOf(trace) {
  const pages = [];
  const unpack = (value) => {
    if (Array.isArray(value)) {
      const cell = value.find((each) => at(each, "field") === "@message");
      return cell ? logged(at(cell, "value")) : value.flatMap(unpack);
    }
    if (!isObject(value)) return [value];
    const row = ROWS.find((key2) => key2 in value) ?? ("logStreamName" in value || "ingestionTime" in value ? "message" : "");
    if (row) return logged(value[row]);
    const rows = rowsOf(value);
    if (rows) return rows;
    const isRecord = ["name", "trace", "type", "role"].some((key2) => key2 in value);
    const key = isRecord ? void 0 : LISTS.find((each) => Array.isArray(value[each]));
    if (key === void 0) return [value];
    pages.push(value);
    return [...asList(value[key]), ...asList(value.runtime_logs)].flatMap(unpack);
  };
  const items = unpack(trace);
  if (items.length === 0 || !items.every(isObject)) return void 0;
  return { items, gap: gapIn(pages, items), isPaged: pages.some((page) => !("spans" in page)) };
}
function logged(message2) {
  return [decoded(message2)].filter(isObject);
}
function rowsOf(frame) {
  const { columns, data } = frame;
  if (Array.isArray(columns) && Array.isArray(data)) {
    return data.map(
      (row) => Object.fromEntries(columns.map((key, index2) => [String(key), asList(row)[index2] ?? null]))
    );
  }
  const index = field(frame, "startTime") ?? frame.request_time;
  if (isObject(index)) {
    const cells = Object.entries(frame);
    return Object.keys(index).map(
      (row) => Object.fromEntries(cells.map(([key, cell]) => [key, at(cell, row) ?? null]))
    );
  }
  const rows = Object.values(frame);
  const isByIndex = rows.length > 0 && rows.every((row) => field(row, "startTime") !== void 0);
  return isByIndex ? rows.filter(isObject) : void 0;
}
function gapIn(pages, items) {
  if (pages.length === 0) return void 0;
  const next = (page) => at(page, "cursors", "next") ?? at(page, "meta", "cursor") ?? field(page, "nextCursor") ?? field(page, "nextToken");
  if (pages.every(next)) return "a further page follows";
  if (pages.every((page) => at(page, "cursors", "prev"))) return "a page comes before";
  const count2 = new Set(items.map((item) => item.id ?? item)).size;
  const total = pages.map((page) => field(page.meta, "totalItems") ?? page.span_count).find((each) => typeof each === "number" && each > count2);
  return total === void 0 ? void 0 : `${count2} of ${total} items`;
}

// src/trace/exports/phoenix.ts
init_private_globals();
var KIND = /^(LLM|TOOL|AGENT|CHAIN|RETRIEVER|EMBEDDING|RERANKER|GUARDRAIL|EVALUATOR|PROMPT|UNKNOWN)$/i;
var PREFIX2 = "attributes.";
var WHOLE = /^metadata$|\.(value|arguments|args|result|tool_call_args|tool_response)$|^gen_ai\.\w+\.messages$/;
var phoenix = {
  name: "Phoenix",
  recordsOf(items) {
    const isSpan2 = (item) => "name" in item && phoenix.traceIdOf(item) !== void 0;
    const isOwn2 = (item) => KIND.test(asText(field(item, "spanKind")) ?? "") || "context.trace_id" in item || asList(item.attributes).some((pair) => at(pair, "value", "string_value") !== void 0);
    return items.every(isSpan2) && items.some(isOwn2) ? [...items] : void 0;
  },
  traceIdOf: (span) => span["context.trace_id"] ?? field(span.context, "traceId") ?? field(span, "traceId"),
  spansOf: (records) => records.map(spanOf4)
};
function spanOf4(record2) {
  const columns = Object.entries(record2).flatMap(
    ([key, value]) => key.startsWith(PREFIX2) ? [[key.slice(PREFIX2.length), value]] : []
  );
  const given = [...Object.entries(decodeAttributes(decoded(record2.attributes))), ...columns];
  const kind = asText(field(record2, "spanKind"))?.toUpperCase();
  const attributes = Object.fromEntries(given.flatMap(([key, value]) => flatten2(key, value)));
  const isOther = ["gen_ai.operation.name", "ai.operationId", "traceloop.span.kind"].some((key) => key in attributes);
  if (kind && KIND.test(kind) && kind !== "UNKNOWN" && !isOther) attributes["openinference.span.kind"] ??= kind;
  return spanFrom(
    {
      ...record2,
      trace_id: phoenix.traceIdOf(record2),
      span_id: record2["context.span_id"] ?? record2.span_id,
      status_code: field(record2, "statusCode"),
      status_message: field(record2, "statusMessage"),
      attributes
    },
    field(record2, "startTime") ?? field(record2, "startTimeUnixNano"),
    field(record2, "endTime") ?? field(record2, "endTimeUnixNano")
  );
}
function flatten2(key, value) {
  if (value === null) return [];
  const isGroup = isObject(value) || Array.isArray(value) && value.some(isObject);
  if (!isGroup || WHOLE.test(key)) return [[key, value]];
  return Object.entries(value).flatMap(([inner, item]) => flatten2(`${key}.${inner}`, item));
}

// src/trace/exports/read.ts
var SERVICES = [langSmith, langfuse, mlflow, phoenix, adot];
var exportFormat = {
  name: `an export of ${SERVICES.map(({ name }) => name).join(", ")}`,
  read(trace) {
    const found = splitExport(trace);
    if (found === void 0) return void 0;
    const { service, traces } = found;
    if (traces.length > 1) {
      throw new UserError(`the ${service.name} export holds ${traces.length} traces. Give one run's trace alone.`);
    }
    const [records = []] = traces;
    const spans = settleTools(service.spansOf(records)).sort(byEnd);
    refuseOrphans(spans, isCallSpan);
    const ofRoot = spans.some(isCallSpan) ? void 0 : readLoneRoot(spans, service, service.totalsOf?.(records));
    return ofRoot ?? readSpans(spans, []);
  }
};
function splitExport(trace) {
  const listing = listingOf(trace);
  if (listing === void 0) return void 0;
  for (const service of SERVICES) {
    const records = service.recordsOf(listing.items);
    if (records === void 0) continue;
    if (listing.gap) throw partError(listing.gap, "Give all the pages in one list, or the items of them all.");
    const all = [...groupBy(records, (record2) => toText(service.traceIdOf(record2) ?? "")).values()];
    const traces = service === adot ? all.filter((each) => each.some(showsAgent)) : all;
    return { service, traces: traces.length > 0 ? traces : all.slice(0, 1), isPaged: listing.isPaged };
  }
  return void 0;
}
function showsAgent(record2) {
  return "body" in record2 || Object.keys(decodeAttributes(record2.attributes)).some((key) => AI_ATTRIBUTE.test(key));
}
function byEnd(a, b) {
  const isTool2 = (span) => Number(span.stored?.kind === "tool");
  return compareTimes(a.end, b.end) || compareTimes(a.start, b.start) || isTool2(a) - isTool2(b) || compareText(a.id, b.id);
}

// src/trace/formats/adk-eval-set.ts
init_private_globals();

// src/trace/formats/adk-events.ts
init_private_globals();

// src/trace/formats/gemini.ts
init_private_globals();
var NAME4 = "Gemini contents";
var CONFIRMATION = "adk_request_confirmation";
var ROLES5 = /* @__PURE__ */ new Set(["user", "model", "function", "tool", "system", ""]);
var gemini = {
  name: NAME4,
  read(trace) {
    const items = itemsOf2(trace);
    if (!items?.length || !items.every((item) => isResponse(item) || isContent(item))) return void 0;
    if (at(trace, "contents") === void 0 && !items.some((item) => isResponse(item) || item.role)) return void 0;
    const instruction = field(trace, "systemInstruction") ?? field(at(trace, "config"), "systemInstruction");
    const system = readParts(at(instruction, "parts") ?? instruction, partOf);
    const turns = system.length > 0 ? [{ role: "system", parts: system }] : [];
    let streamId;
    for (const item of items) {
      const id = isResponse(item) ? field(item, "responseId") : "history";
      const last = turns.at(-1);
      const earlier = id !== void 0 && id === streamId ? last?.parts ?? [] : [];
      const next = isResponse(item) ? responseTurns(item, earlier) : [contentTurn(item, asText(at(trace, "model")))];
      const [turn3] = next;
      if (id !== void 0 && id === streamId && last?.role === "assistant" && turn3?.role === "assistant") {
        for (const part of turn3.parts) last.parts.push(part);
        last.usage = turn3.usage ?? last.usage;
      } else for (const each of next) turns.push(each);
      streamId = id;
    }
    return readTurns(turns);
  }
};
function itemsOf2(trace) {
  if (!isObject(trace)) return asObjects(trace);
  const contents = trace.contents ?? trace.history ?? trace.messages;
  if (contents === void 0) return [trace];
  const items = asObjects(isObject(contents) ? [contents] : contents);
  return items && isResponse(trace) ? [...items, trace] : items;
}
function isResponse(item) {
  return Array.isArray(item.candidates) && item.candidates.every((candidate) => isCandidate(candidate));
}
function isCandidate(candidate) {
  return isObject(at(candidate, "content")) || field(candidate, "finishReason") !== void 0;
}
function isContent(item) {
  if (!ROLES5.has(asText(item.role) ?? "")) return false;
  const parts = item.role === "model" && !item.content ? item.parts ?? [] : item.parts;
  return asObjects(parts)?.every((part) => part.type === void 0) === true;
}
function contentTurn(content, model) {
  refuseHiddenCalls(content, NAME4, ["parts"]);
  const parts = readParts(content.parts, partOf);
  if (content.role === "model") return { role: "assistant", parts, model };
  return { role: content.role === "system" ? "system" : "user", parts };
}
function responseTurns(response, earlier) {
  const history = (asObjects(field(response, "automaticFunctionCallingHistory")) ?? []).map(
    (item) => contentTurn(item)
  );
  const candidate = asList(response.candidates)[0];
  const parts = readParts(at(candidate, "content", "parts"), partOf);
  parts.unshift(...groundingParts(candidate, parts, earlier));
  const usage2 = usageOf4(field(response, "usageMetadata"));
  return [...history, { role: "assistant", parts, model: asText(field(response, "modelVersion")), usage: usage2 }];
}
function partOf(part) {
  const call2 = field(part, "functionCall") ?? field(part, "toolCall");
  if (call2) {
    if (asList(field(call2, "partialArgs")).length > 0) {
      throw new UserError("a Gemini call's arguments are still in streamed pieces. Give the assembled call.");
    }
    const original = toolName(call2) === CONFIRMATION ? field(at(call2, "args"), "originalFunctionCall") : void 0;
    if (original) {
      return [{ result: { id: idOf3(original), approvalId: idOf3(call2), interim: "pending", call: callOf(original) } }];
    }
    return [{ call: callOf(call2) }];
  }
  const answer2 = field(part, "functionResponse") ?? field(part, "toolResponse");
  if (answer2) return [{ result: toolName(answer2) === CONFIRMATION ? confirmationOf(answer2) : resultOf(answer2) }];
  const code = field(part, "executableCode");
  if (code) {
    const args = { language: at(code, "language") ?? null, code: at(code, "code") ?? null };
    return [{ call: { id: idOf3(code), name: "code_execution", args } }];
  }
  const run = field(part, "codeExecutionResult");
  if (run) {
    const outcome2 = asText(at(run, "outcome")) ?? "";
    const marks2 = {
      failed: outcome2.includes("FAILED"),
      timedOut: outcome2.includes("DEADLINE"),
      succeeded: outcome2.endsWith("OK")
    };
    return [{ result: { id: idOf3(run), name: "code_execution", result: at(run, "output"), ...marks2 } }];
  }
  if (typeof part.text === "string") return part.thought ? [] : [{ text: part.text }];
  return skipUnlessCall(part, NAME4);
}
function callOf(call2) {
  return { id: idOf3(call2), name: callName(toolName(call2)), ...readArguments(at(call2, "args") ?? {}) };
}
function resultOf(answer2) {
  const response = at(answer2, "response");
  const error3 = at(response, "error");
  const keys = { id: idOf3(answer2), name: toolName(answer2) };
  if (field(answer2, "willContinue") === true) return { ...keys, interim: "unknown" };
  return { ...keys, result: error3 || response, failed: Boolean(error3) || field(response, "isError") === true };
}
function confirmationOf(answer2) {
  const response = at(answer2, "response");
  const decision = readArguments(at(response, "response")).args ?? response;
  const approvalId = idOf3(answer2) ?? CONFIRMATION;
  if (at(decision, "confirmed") === false) return { approvalId, result: "not approved", failed: true };
  return { approvalId, interim: "unknown" };
}
function idOf3(value) {
  return asText(at(value, "id"));
}
function toolName(value) {
  return asText(at(value, "name")) ?? asText(field(value, "toolType"))?.toLowerCase();
}
function usageOf4(usage2) {
  return readUsage(
    addCounts(field(usage2, "promptTokenCount"), field(usage2, "toolUsePromptTokenCount")),
    addCounts(field(usage2, "candidatesTokenCount"), field(usage2, "thoughtsTokenCount")),
    field(usage2, "totalTokenCount")
  );
}

// src/trace/formats/adk-events.ts
var NAME5 = "Google ADK session or events";
var adkEvents = {
  name: NAME5,
  read(trace) {
    const events = messagesOf(trace, "events");
    if (!events?.some(isEvent)) return void 0;
    const builder = new TrajectoryBuilder({ isWholeHistory: true });
    for (const [index, event] of events.entries()) {
      if (!isEvent(event) && !(typeof event.author === "string" && !event.content)) {
        throw new UserError(`entry ${index + 1} is not a Google ADK event. Keep the trace to one format.`);
      }
      addEvent(builder, event);
    }
    return finishHistory(builder);
  }
};
function isEvent(event) {
  if (event.role !== void 0 || typeof event.content === "string" || Array.isArray(event.content)) return false;
  const hasParts = asObjects(at(event.content, "parts")) !== void 0;
  const hasId = field(event, "invocationId") !== void 0;
  return typeof event.author === "string" ? hasParts || hasId : hasId && (hasParts || event.actions !== void 0);
}
function withPause(part, { actions }) {
  if (!("result" in part) || part.result.id === void 0) return part;
  const { id, name } = part.result;
  const waits = ["requestedToolConfirmations", "requestedAuthConfigs"].some((key) => at(field(actions, key), id));
  return waits ? { result: { id, name, interim: "pending" } } : part;
}
function addEvent(builder, event) {
  if (event.partial === true) return;
  const content = event.content ?? {};
  refuseHiddenCalls(content, NAME5, ["parts"]);
  const parts = readParts(at(content, "parts"), partOf).map((part) => withPause(part, event));
  parts.unshift(...groundingParts(event, parts));
  const usage2 = usageOf4(field(event, "usageMetadata"));
  const model = asText(field(event, "modelVersion"));
  const error3 = asText(field(event, "errorMessage")) || asText(field(event, "errorCode"));
  const hasText = parts.some((part) => "text" in part);
  const hasCall = parts.some((part) => "call" in part);
  if (event.author === "user" && !hasCall) addTurn(builder, { role: hasText ? "user" : "tool", parts });
  else if (error3 && parts.length === 0) builder.reply({ name: model, usage: usage2 }).error = error3;
  else {
    const isReply2 = hasCall || usage2 !== void 0 || hasText && at(content, "role") !== "user";
    const agent = event.author === "user" ? void 0 : asText(event.author);
    addTurn(builder, { role: isReply2 ? "assistant" : "tool", parts, model, usage: usage2, agent, id: asText(event.id) });
  }
}

// src/trace/formats/adk-eval-set.ts
var NAME6 = "Google ADK eval set";
var TOOL_LISTS2 = ["toolUses", "tool_uses", "toolResponses", "tool_responses"];
var adkEvalSet = {
  name: NAME6,
  read(trace) {
    const cases = field(trace, "evalCases") ?? trace;
    const invocations = (Array.isArray(cases) ? cases : [cases]).flatMap(
      (item) => asObjects(at(item, "conversation") ?? at(item, "data")) ?? [item]
    );
    if (!invocations.some((item) => field(item, "userContent") ?? field(item, "expectedToolUse"))) return void 0;
    const builder = new TrajectoryBuilder({ isWholeHistory: true });
    for (const invocation of invocations) {
      if (isObject(invocation) && field(invocation, "userContent")) addInvocation(builder, invocation);
      else if (isObject(invocation) && typeof invocation.query === "string") addQuery(builder, invocation);
      else throw new UserError("a case of the Google ADK eval set has no recorded conversation. Remove that case.");
    }
    return builder.finish();
  }
};
function addInvocation(builder, invocation) {
  const partsOf4 = (key) => readParts(at(field(invocation, key), "parts"), partOf);
  addTurn(builder, { role: "user", parts: partsOf4("userContent") });
  const data = field(invocation, "intermediateData");
  if (isObject(data)) refuseHiddenCalls(data, NAME6, TOOL_LISTS2);
  for (const event of objectsAt(data, "invocationEvents")) addEvent(builder, event);
  const keyOf5 = ({ id, name }) => `${asText(name)} ${asText(id) ?? ""}`;
  const results = groupBy(objectsAt(data, "toolResponses").toReversed(), keyOf5);
  for (const functionCall of objectsAt(data, "toolUses")) {
    const functionResponse = (results.get(keyOf5(functionCall)) ?? results.get(keyOf5({ ...functionCall, id: "" })))?.pop();
    const parts = [...partOf({ functionCall }), ...functionResponse ? partOf({ functionResponse }) : []];
    addTurn(builder, { role: "tool", parts });
  }
  addTurn(builder, { role: "assistant", parts: partsOf4("finalResponse") });
}
function addQuery(builder, turn3) {
  refuseHiddenCalls(turn3, NAME6, ["expected_tool_use", "expectedToolUse"]);
  builder.message("user", asText(turn3.query) ?? "");
  for (const use of objectsAt(turn3, "expectedToolUse")) {
    const name = callName(field(use, "toolName"));
    builder.calls([{ name, ...readArguments(field(use, "toolInput") ?? {}) }]);
    if (use.mock_tool_output !== void 0) builder.result({ name, result: use.mock_tool_output });
  }
  builder.reply({ text: asText(turn3.reference) });
}

// src/trace/formats/ai-sdk-steps.ts
init_private_globals();
var aiSdkSteps = {
  name: "Vercel AI SDK steps",
  read(trace) {
    const steps = messagesOf(trace, "steps");
    if (!steps?.length || !steps.every(isStep)) return void 0;
    const approved = (asObjects(at(trace, "initialResponseMessages")) ?? openingResults(steps[0])).flatMap(aiSdkTurns);
    return readTurns([...approved, ...steps.map(turnOf2), suspension(trace)], {
      output: at(trace, "output") ?? at(trace, "_output") ?? at(trace, "resolvedOutput")
    });
  }
};
function openingResults(step2) {
  const [first] = asObjects(at(step2, "response", "messages")) ?? [];
  return first?.role === "tool" ? [first] : [];
}
function suspension(trace) {
  const payload = at(trace, "suspendPayload");
  if (!isObject(payload) || !payload.toolName) return { role: "tool", parts: [] };
  const call2 = aiSdkCall(payload);
  return { role: "tool", parts: [{ result: { id: call2.id, interim: "pending", call: call2 } }] };
}
function isStep(step2) {
  return "finishReason" in step2 && step2.role === void 0 && Array.isArray(step2.content ?? step2.toolCalls);
}
function turnOf2(step2) {
  const model = asText(at(step2, "response", "modelId") ?? at(step2, "model", "modelId"));
  const content = step2.content ? asList(step2.content) : contentOfVersion4(step2);
  const isLocalResult = (part) => /^tool-(result|error|approval-\w+)$/.test(asText(at(part, "type")) ?? "") && !at(part, "providerExecuted");
  const ordered = [...content.filter((part) => !isLocalResult(part)), ...content.filter(isLocalResult)];
  const parts = readParts(ordered, (part) => partOf2(part, step2));
  return { role: "assistant", parts, model, usage: usageOf(step2.usage) };
}
function contentOfVersion4(step2) {
  const typed = (type, parts) => asList(parts).map((part) => ({ ...isObject(part) ? part : {}, type }));
  return [asText(step2.text) ?? "", ...typed("tool-call", step2.toolCalls), ...typed("tool-result", step2.toolResults)];
}
function partOf2(part, step2) {
  if (part.type === "tool-call") return [{ call: aiSdkCall(part) }];
  if (part.type === "tool-result" && !isAiSdkOutput(part.output)) {
    const result2 = "output" in part ? part.output : part.result;
    return [
      { result: { ...aiSdkCallKeys(part), ...returned(result2), interim: part.preliminary ? "unknown" : void 0 } }
    ];
  }
  if (part.type !== "tool-error") return aiSdkPart(part);
  return [{ result: { ...aiSdkCallKeys(part), result: errorOf3(part, step2), failed: true } }];
}
function errorOf3(part, step2) {
  if (!isObject(part.error)) return part.error;
  return asText(part.error.message) ?? errorTexts(step2).get(part.toolCallId) ?? part.error;
}
var errorTextsOfStep = /* @__PURE__ */ new WeakMap();
function errorTexts(step2) {
  const results = () => asList(at(asList(at(step2, "response", "messages")).at(-1), "content"));
  const texts = errorTextsOfStep.get(step2) ?? new Map(results().map((part) => [at(part, "toolCallId"), at(part, "output", "value")]));
  errorTextsOfStep.set(step2, texts);
  return texts;
}

// src/trace/formats/atif.ts
init_private_globals();
var NAME7 = "ATIF (Harbor)";
var MAX_MODEL_CALLS_A_STEP = 1e3;
var atif = {
  name: NAME7,
  read(trace, readSibling) {
    const given = asObjects(isObject(trace) ? [trace] : trace);
    if (!given?.length || !given.every(isAtif)) return void 0;
    const files = new Files(readSibling);
    const builder = new TrajectoryBuilder({ isWholeHistory: true });
    const parts = addParts(builder, given, { skipsCopies: false, files, folder: "" });
    const last = parts.at(-1);
    const answer2 = asList(last?.steps).findLast((step2) => at(step2, "source") === "agent");
    const trajectory = builder.finish();
    const stated = usageOf5(last?.final_metrics, "total_");
    const usage2 = (stated?.totalTokens ?? -1) >= (trajectory.usage?.totalTokens ?? 0) ? stated : trajectory.usage;
    const isPartial = !stated && parts.some((part) => asList(part.steps).some(lacksCount));
    return {
      ...trajectory,
      usage: isPartial ? void 0 : usage2,
      output: contentText(at(answer2, "message")) || void 0
    };
  }
};
function isAtif(value) {
  return asText(at(value, "schema_version"))?.startsWith("ATIF") === true;
}
var Files = class {
  constructor(readSibling) {
    this.readSibling = readSibling;
  }
  readSibling;
  read = /* @__PURE__ */ new Set();
  /** Nothing for a file that has been read, or that is missing, which the builder is told. */
  take(builder, path, within2) {
    if (this.read.size === this.read.add(path).size) return void 0;
    const content = this.readSibling?.(path);
    if (isAtif(content)) return content;
    const why = `a part of the run is in "${clip(path, 120)}", which was not found. Keep that trajectory in or under the trace's folder, or embed it.`;
    builder.lacksCalls({ why }, within2);
    return void 0;
  }
};
function pathFrom(folder, reference2) {
  if (/^\/|^\w+:/.test(reference2)) return reference2;
  const names = [];
  for (const name of `${folder}${reference2}`.split("/")) {
    if (name === ".." && names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (name !== "." && (name !== "" || names.length === 0)) names.push(name);
  }
  return names.join("/");
}
function folderOf(path) {
  return path.slice(0, path.lastIndexOf("/") + 1);
}
function addParts(builder, given, reading) {
  const parts = [...given];
  let { folder } = reading;
  for (const [index, part] of parts.entries()) {
    addTrajectory(builder, part, { ...reading, folder, skipsCopies: reading.skipsCopies || index > 0 });
    const reference2 = asText(part.continued_trajectory_ref);
    if (!reference2 || index < parts.length - 1) continue;
    const path = pathFrom(folder, reference2);
    const next = reading.files.take(builder, path, reading.origin?.parent);
    if (next) parts.push(next);
    folder = folderOf(path);
  }
  return parts;
}
function lacksCount(step2) {
  const isReply2 = at(step2, "source") === "agent" && at(step2, "llm_call_count") !== 0;
  return isReply2 && at(step2, "is_copied_context") !== true && usageOf5(at(step2, "metrics")) === void 0;
}
function addTrajectory(builder, trajectory, reading) {
  if (!Array.isArray(trajectory.steps)) throw new UserError('an ATIF trajectory has no list of "steps". Add it.');
  const embedded = objectsAt(trajectory, "subagent_trajectories");
  const byId = new Map(embedded.map((subagent) => [subagent.trajectory_id ?? subagent.session_id, subagent]));
  const read = /* @__PURE__ */ new Set();
  const addSubagent = (subagent, parent, folder = reading.folder) => {
    const origin = { agent: asText(at(subagent, "agent", "name")), parent };
    if (subagent && read.size < read.add(subagent).size)
      addParts(builder, [subagent], { ...reading, isSubagent: true, skipsCopies: true, origin, folder });
  };
  const follow2 = (reference2, parent) => {
    const subagent = byId.get(at(reference2, "trajectory_id") ?? at(reference2, "session_id") ?? "");
    const file = asText(at(reference2, "trajectory_path"));
    if (subagent) addSubagent(subagent, parent);
    else if (!file)
      builder.lacksCalls({ why: "it ran a subagent whose trajectory is not in the trace. Embed it." }, parent);
    else {
      const path = pathFrom(reading.folder, file);
      addSubagent(reading.files.take(builder, path, parent), parent, folderOf(path));
    }
  };
  for (const step2 of objectsAt(trajectory, "steps")) {
    if (step2.is_copied_context === true && reading.skipsCopies) continue;
    addStep(builder, step2, asText(step2.model_name ?? at(trajectory.agent, "model_name")), reading);
    for (const result2 of objectsAt(step2.observation, "results")) {
      for (const reference2 of asList(result2.subagent_trajectory_ref)) follow2(reference2, asText(result2.source_call_id));
    }
  }
  for (const subagent of embedded) addSubagent(subagent);
}
function addStep(builder, step2, model, reading) {
  refuseHiddenCalls(step2, NAME7, ["tool_calls"]);
  const text2 = contentText(step2.message);
  if (step2.source === "agent") {
    const count2 = typeof step2.llm_call_count === "number" ? step2.llm_call_count : 1;
    if (count2 > MAX_MODEL_CALLS_A_STEP) {
      throw new UserError(`an ATIF step's "llm_call_count" is over the limit of ${MAX_MODEL_CALLS_A_STEP}. Split it.`);
    }
    for (let made = 1; made < count2; made++) builder.reply({ name: model });
    if (count2 > 0) builder.reply({ name: model, text: text2, usage: usageOf5(step2.metrics) });
  } else if (step2.source !== "user" && step2.source !== "system") {
    throw new UserError('an ATIF step has an unknown "source". Give "system", "user" or "agent".');
  } else if (!reading.isSubagent) builder.message(step2.source, text2);
  const calls2 = objectsAt(step2, "tool_calls").map((call2) => ({
    ...reading.origin,
    id: asText(call2.tool_call_id),
    name: callName(call2.function_name),
    ...readArguments(call2.arguments)
  }));
  builder.calls(calls2);
  const results = objectsAt(step2.observation, "results");
  const byPosition = results.length === calls2.length;
  for (const { source_call_id: id, content, extra } of results) {
    const flag = readFlag(
      at(extra, "tool_result_is_error") || (at(extra, "is_error") ?? at(extra, "tool_result_is_error"))
    );
    if (id || byPosition) builder.result({ id: asText(id), result: resultValue(content ?? void 0), ...flag });
  }
}
function usageOf5(metrics, prefix = "") {
  return readUsage(at(metrics, `${prefix}prompt_tokens`), at(metrics, `${prefix}completion_tokens`));
}

// src/trace/formats/autogen.ts
init_private_globals();

// src/trace/runs.ts
init_private_globals();
function entriesOfRuns(trace, entriesIn) {
  const all = [];
  for (const run of Array.isArray(trace) ? trace : [trace]) {
    const listed2 = Array.isArray(run) ? run : entriesIn(run);
    const entries = asObjects(listed2 ?? [run]);
    if (entries === void 0) return void 0;
    const repeats = listed2 !== void 0 && entries.length > all.length && startsWith(entries, all);
    for (const entry of entries.slice(repeats ? all.length : 0)) all.push(entry);
  }
  return all.length > 0 ? all : void 0;
}
function startsWith(entries, start) {
  return start.every((entry, index) => canonicalJson(entry) === canonicalJson(entries[index] ?? null));
}
function lastRun(trace) {
  return Array.isArray(trace) ? trace.at(-1) : trace;
}

// src/trace/formats/autogen.ts
var NAME8 = "AutoGen results, messages or states";
var OWN_TYPE = /^((Text|MultiModal|Stop|Handoff|ToolCallSummary|Structured|User|Assistant)Message|ToolCall\w+Event)/;
var ASKS = /^(ToolCallRequestEvent|ToolCallMessage|AssistantMessage)$/;
var ANSWERS2 = /^(ToolCallExecutionEvent|ToolCallResultMessage|FunctionExecutionResultMessage)$/;
var RELAYED = /^(ToolCallSummary|Handoff)Message$/;
var autoGen = {
  name: NAME8,
  read(trace) {
    const history = asObjects(at(trace, "chat_history"));
    if (history?.length && at(trace, "summary") !== void 0) return readTurns(history.map(chatTurn));
    const messages = entriesOfRuns(trace, messagesIn2);
    const isOwn2 = ({ type, source }) => OWN_TYPE.test(asText(type) ?? "") && source !== void 0;
    if (!messages?.some(isOwn2) || !messages.every(({ type }) => asText(type))) return void 0;
    const thread = new Thread();
    for (const message2 of messages) thread.add(message2);
    if (at(trace, "agent_states")) for (const list of listsIn(trace)) thread.addMissing(list);
    return thread.finish();
  }
};
function messagesIn2(run) {
  const last = at(run, "chat_message");
  if (last) return [...asList(at(run, "inner_messages")), last];
  const states = at(run, "agent_states");
  if (!isObject(states)) return at(run, "messages") ?? at(run, "llm_context", "messages");
  const threads = Object.values(states).map((state2) => asList(at(state2, "message_thread")));
  return threads.find((thread) => thread.length > 0) ?? listsIn(run)[0];
}
function listsIn(state2) {
  if (!isObject(state2)) return [];
  const list = asObjects(state2.message_thread ?? at(state2.llm_context, "messages"));
  return list?.length ? [list] : Object.values(state2).flatMap(listsIn);
}
var Thread = class {
  turns = [];
  messageIds = /* @__PURE__ */ new Set();
  asked = /* @__PURE__ */ new Set();
  /** Unanswered calls. An agent that is used as a tool speaks while its call is open. */
  open = [];
  people = /* @__PURE__ */ new Set(["user"]);
  output;
  add(message2) {
    const { id, source, content } = message2;
    const type = asText(message2.type) ?? "";
    if (id && this.messageIds.size === this.messageIds.add(id).size) return;
    const agent = asText(source);
    const parent = this.open.findLast(
      (call2) => call2.agent !== agent && (call2.name === agent || this.open.length === 1)
    );
    const reply2 = { role: "assistant", usage: usageOf(message2.models_usage), agent, parent: parent?.id };
    const calls2 = callsOf2(message2);
    if (calls2.length > 0 && type !== "ToolCallSummaryMessage") {
      for (const call2 of calls2) this.asked.add(keyOf3(call2));
      this.open.push(...calls2);
      this.turns.push({ ...reply2, parts: calls2.map((call2) => ({ call: call2 })) });
    } else if (ANSWERS2.test(type) || type === "CodeExecutionEvent") {
      const results = resultsOf3(message2);
      this.open = this.open.filter((call2) => !results.some((result2) => result2.id === call2.id));
      this.turns.push({ role: "tool", parts: results.map((result2) => ({ result: result2 })) });
    } else if (RELAYED.test(type) && !this.people.has(source)) {
      this.addMissing([message2, ...objectsAt(message2, "context")]);
      this.output = content;
    } else if (type === "UserInputRequestedEvent") this.people.add(source);
    else if (/Tool|Function/.test(type)) throw unknownCall(type, NAME8);
    else if (type.endsWith("Event")) refuseHiddenCalls(message2, NAME8);
    else {
      refuseHiddenCalls(message2, NAME8);
      const parts = [{ text: contentText(content) }];
      if (type === "SystemMessage") this.turns.push({ role: "system", parts });
      else if (this.people.has(source) || type === "UserMessage") {
        if (this.open.length === 0) this.turns.push({ role: "user", parts });
      } else if (type !== "StopMessage") {
        this.turns.push({ ...reply2, parts });
        this.output = isObject(content) ? content : contentText(content);
      }
    }
  }
  /** Adds those calls of another record of the same run that are not known yet. */
  addMissing(messages) {
    const added = [];
    for (const message2 of messages) {
      const calls2 = callsOf2(message2).filter((call2) => !this.asked.has(keyOf3(call2)));
      added.push(...calls2);
      const results = resultsOf3(message2).filter(({ id }) => added.some((call2) => call2.id === id));
      const parts = [...calls2.map((call2) => ({ call: call2 })), ...results.map((result2) => ({ result: result2 }))];
      this.turns.push({ role: "tool", parts });
    }
    for (const call2 of added) this.asked.add(keyOf3(call2));
  }
  finish() {
    return readTurns(this.turns, { output: this.output });
  }
};
function keyOf3({ id, name, args, rawArgs }) {
  return canonicalJson([id ?? null, name, args ?? rawArgs ?? null]);
}
function callsOf2(message2) {
  const agent = asText(message2.source);
  const code = asList(message2.code_blocks).map((block) => at(block, "code") ?? "");
  if (code.length > 0) return [{ name: "code_execution", args: { code: contentText(code) }, agent }];
  const key = ASKS.test(asText(message2.type) ?? "") && Array.isArray(message2.content) ? "content" : "toolCalls";
  return objectsAt(message2, key).map((call2) => ({
    id: asText(call2.id) || void 0,
    name: callName(call2.name),
    ...readArguments(call2.arguments),
    agent
  }));
}
function resultsOf3(message2) {
  const { type, result: result2 } = message2;
  if (type === "CodeExecutionEvent") {
    return [{ name: "code_execution", result: at(result2, "output"), ...readFlag(at(result2, "exit_code") !== 0) }];
  }
  return objectsAt(message2, ANSWERS2.test(asText(type) ?? "") ? "content" : "results").map((answer2) => ({
    id: asText(answer2.call_id) || void 0,
    name: asText(answer2.name),
    result: answer2.content,
    ...readFlag(answer2.is_error)
  }));
}
function chatTurn(message2, index, history) {
  const { role, name, content } = message2;
  if (role === "tool" || role === "function") {
    const answers = asObjects(message2.tool_responses) ?? [message2];
    return { role: "tool", parts: answers.map((answer2) => ({ result: chatResult(answer2) })) };
  }
  const calls2 = chatCalls(message2).map((call2) => ({ call: call2 }));
  const isOpener = index === 0 || (name ? name === history[0]?.name : role === history[0]?.role);
  const parts = [{ text: contentText(content) }, ...calls2];
  return { role: isOpener && calls2.length === 0 ? "user" : "assistant", parts, agent: asText(name) };
}

// src/trace/formats/azure-evaluation.ts
init_private_globals();
var NAME9 = "Azure AI Evaluation messages or rows";
var azureEvaluation = {
  name: NAME9,
  read(trace) {
    const messages = entriesOfRuns(trace, messagesIn3);
    if (!messages?.every(({ role }) => asRole(role))) return void 0;
    const isRow = at(trace, "query") !== void 0 && Array.isArray(at(trace, "response"));
    if (!isRow && !messages.some(({ content }) => asList(content).some(isOwnBlock))) return void 0;
    return readTurns(messages.map(turnOf3));
  }
};
function messagesIn3(row) {
  const [query, response] = [at(row, "query"), at(row, "response")];
  const listed2 = [at(row, "tool_calls") ?? []].flat();
  if (query === void 0) return at(row, "messages") ?? at(row, "conversation", "messages");
  const said2 = (role, content) => typeof content === "string" ? [{ role, content }] : asList(content);
  const answer2 = said2("assistant", response);
  const holdsCalls2 = answer2.some((message2) => asList(at(message2, "content")).some(isOwnBlock));
  const calls2 = holdsCalls2 || listed2.length === 0 ? [] : [{ role: "assistant", content: listed2 }];
  return [...said2("user", query), ...calls2, ...answer2];
}
function isOwnBlock(block) {
  if (at(block, "type") === "tool_result") return at(block, "tool_result") !== void 0;
  return at(block, "type") === "tool_call" && (at(block, "tool_call_id") ?? at(block, "tool_call")) !== void 0;
}
function turnOf3(message2) {
  refuseHiddenCalls(message2, NAME9);
  const role = asRole(message2.role) ?? "user";
  const answer2 = (result2, block = {}) => {
    const status = block.status ?? message2.status;
    const id = asText(block.tool_call_id ?? message2.tool_call_id);
    return { result: { id, result: result2, ...readFlag(status === "failed" || status), timedOut: status === "incomplete" } };
  };
  if (role === "tool" && !asList(message2.content).some(isOwnBlock)) {
    return { role, parts: [answer2(resultValue(message2.content))] };
  }
  const parts = readParts(message2.content, (block) => {
    if (block.type === "tool_result") return [answer2(block.tool_result, block)];
    if (block.type !== "tool_call") {
      return typeof block.text === "string" ? [{ text: block.text }] : skipUnlessCall(block, NAME9);
    }
    const body = at(block.tool_call, "function") ?? block;
    const id = asText(block.tool_call_id ?? at(block.tool_call, "id"));
    const call2 = { id, name: callName(at(body, "name")), ...readArguments(at(body, "arguments")) };
    return "tool_result" in block ? [{ call: call2 }, answer2(block.tool_result, block)] : [{ call: call2 }];
  });
  return { role, parts };
}

// src/trace/formats/bedrock.ts
init_private_globals();
var NAME10 = "Bedrock Converse messages";
var bedrock = {
  name: NAME10,
  read(trace) {
    const listed2 = messagesOf(trace);
    const items = listed2 && isObject(trace) && trace.messages && trace.stopReason ? [...listed2, trace] : listed2;
    const messages = items?.map((item) => at(item, "output", "message") ?? item);
    if (!items || !messages?.every(isMessage)) return void 0;
    if (!messages.some((message2) => asList(message2.content).length > 0)) return void 0;
    const turns = messages.map((message2, index) => {
      refuseHiddenCalls(message2, NAME10);
      return {
        role: message2.role === "user" || message2.role === "system" ? message2.role : "assistant",
        parts: readParts(message2.content, partOf3),
        model: asText(field(trace, "modelId")),
        // Strands Agents keeps a reply's usage in the message's metadata.
        usage: usageOf6(items[index]?.usage ?? at(message2, "metadata", "usage"))
      };
    });
    const system = readParts(at(trace, "system"), partOf3);
    return readTurns(system.length > 0 ? [{ role: "system", parts: system }, ...turns] : turns, {
      usage: at(trace, "output") ? void 0 : usageOf6(at(trace, "usage"))
    });
  }
};
function isMessage(message2) {
  const hasRole = ["user", "assistant", "system"].includes(asText(at(message2, "role")) ?? "");
  return hasRole && asObjects(at(message2, "content"))?.every((block) => block.type === void 0) === true;
}
function partOf3(block) {
  const call2 = field(block, "toolUse");
  if (call2) {
    const id = asText(field(call2, "toolUseId"));
    return [{ call: { id, name: callName(at(call2, "name")), ...readArguments(at(call2, "input")) } }];
  }
  const answer2 = field(block, "toolResult");
  if (answer2) {
    const id = asText(field(answer2, "toolUseId"));
    return [{ result: { id, result: resultOf2(at(answer2, "content")), ...readFlag(at(answer2, "status")) } }];
  }
  const text2 = asText(block.text ?? at(field(block, "guardContent"), "text", "text"));
  if (text2 !== void 0) return [{ text: text2 }];
  const cited = field(block, "citationsContent");
  if (cited) return readParts(at(cited, "content"), partOf3);
  return field(block, "toolAddition") ?? field(block, "toolRemoval") ? [] : skipUnlessCall(block, NAME10);
}
function resultOf2(content) {
  const blocks = asList(content);
  const texts = blocks.map((block) => asText(at(block, "text")));
  if (blocks.length > 0 && texts.every((text2) => text2 !== void 0)) return texts.join("\n");
  return (blocks.length === 1 ? at(blocks[0], "json") : void 0) ?? content;
}
function usageOf6(usage2) {
  const inputs = ["inputTokens", "cacheReadInputTokens", "cacheWriteInputTokens"].map((key) => field(usage2, key));
  return readUsage(addCounts(...inputs), field(usage2, "outputTokens"), field(usage2, "totalTokens"));
}

// src/trace/formats/claude-code.ts
init_private_globals();

// src/trace/formats/claude-subagents.ts
init_private_globals();
function reportOf(line2) {
  const block = asList(at(line2.message, "content")).find((part) => at(part, "type") === "tool_result");
  if (block === void 0) return void 0;
  const details = field(line2, "toolUseResult");
  const callId = asText(at(block, "tool_use_id"));
  return { callId, agentId: asText(at(details, "agentId")), toolCalls: at(details, "totalToolUseCount") };
}
function withSubagentFiles(lines, readSibling) {
  const read = new Set(lines.flatMap((line2) => line2.isSidechain && !line2.parent_tool_use_id ? [line2.agentId] : []));
  const replaced = /* @__PURE__ */ new Set();
  const added = /* @__PURE__ */ new Set();
  const expand = (line2) => {
    const { callId, agentId } = reportOf(line2) ?? {};
    if (!callId || !agentId || read.size === read.add(agentId).size) return [line2];
    const file = `agent-${agentId}.jsonl`;
    const session = asText(field(line2, "sessionId"));
    const found = readSibling?.(`${session}/subagents/${file}`) ?? readSibling?.(`subagents/${file}`) ?? readSibling?.(file);
    const inner = (messagesOf(found ?? null) ?? []).map((own3) => ({ ...own3, parent_tool_use_id: callId }));
    for (const own3 of inner) added.add(own3);
    if (inner.length > 0) replaced.add(callId);
    return [...inner.flatMap(expand), line2];
  };
  return lines.flatMap(expand).filter((line2) => added.has(line2) || !replaced.has(line2.parent_tool_use_id));
}
function markUnseenSubagents(steps, lines) {
  const reports = new Map(lines.flatMap((line2) => reportOf(line2) ?? []).map((report) => [report.callId, report]));
  const replies2 = lines.filter(({ type }) => type === "assistant");
  const parents = new Set(replies2.map((line2) => line2.parent_tool_use_id));
  const inline = new Set(
    replies2.flatMap((line2) => line2.isSidechain && !line2.parent_tool_use_id ? [line2.agentId] : [])
  );
  const calls2 = steps.filter(isToolCall);
  const children = groupBy(calls2, ({ parent }) => parent);
  const heldAgents = new Set([...reports.values()].flatMap((it) => parents.has(it.callId) ? it.agentId ?? [] : []));
  for (const call2 of calls2) {
    const { agentId, toolCalls } = reports.get(call2.id) ?? {};
    if (!agentId && !ranSubagent(call2)) continue;
    if (inline.has(agentId) || inline.has(void 0) || parents.has("?")) continue;
    const stated = toolCalls ?? /^tool_uses: (\d+)$/m.exec(asText(call2.result) ?? "")?.[1];
    const held = children.get(call2.id)?.length ?? 0;
    const isResumed = !parents.has(call2.id) && heldAgents.has(agentId ?? "");
    if (isResumed || (stated === void 0 ? parents.has(call2.id) : held >= Number(stated))) continue;
    const file = `SESSION/subagents/agent-${clip(agentId ?? "ID", 40)}.jsonl`;
    call2.unseen = {
      why: `it ran a subagent whose calls are not in the trace. Keep ${file} beside the session's file, or use --output-format stream-json --verbose.`,
      // A result's totals include subagents, and without a result there is no count.
      counted: true
    };
  }
}
function ranSubagent({ name, outcome: outcome2, error: error3 }) {
  if (name !== "Task" && name !== "Agent" || outcome2 === "pending") return false;
  return outcome2 !== "failed" || /interrupted|API Error/i.test(toText(error3 ?? ""));
}

// src/trace/formats/claude-code.ts
var NAME11 = "Claude Code stream or transcript";
var NOT_TYPED = /^\s*(?:\[Request interrupted by user|<(?:system-reminder|task-notification|ide_|bash-|local-command-))/;
var TIMED_OUT = /^Command timed out after \d/m;
var claudeCode = {
  name: NAME11,
  read(trace, readSibling) {
    const all = messagesOf(trace);
    if (!all?.some((line2) => isMessage2(line2) || isResult(line2) || isInit(line2))) return void 0;
    const lines = withSubagentFiles(all.map(unwrapProgress), readSibling);
    for (const [index, line2] of lines.entries()) {
      if (line2.type === void 0 || (line2.type === "assistant" || line2.type === "user") && !isMessage2(line2)) {
        throw new UserError(`entry ${index + 1} is not part of a ${NAME11}. Keep the trace to one format.`);
      }
    }
    const entries = entriesOf(lines.filter(isMessage2));
    if (!entries.some(({ role }) => role === "assistant")) {
      throw new UserError(
        "the Claude Code trace holds no reply, so its calls are unknown. Use --output-format stream-json --verbose, and keep every message."
      );
    }
    const builder = new TrajectoryBuilder({ isWholeHistory: true });
    for (const entry of entries) {
      if (entry.error === void 0) addTurn(builder, entry);
      else builder.reply({}).error = entry.error;
    }
    const results = lines.filter(isResult);
    for (const { deferred_tool_use: deferred } of results)
      builder.result({ id: asText(at(deferred, "id")), interim: "pending" });
    const trajectory = finishHistory(builder, { usage: totalUsage(results) });
    markUnseenSubagents(trajectory.steps, lines);
    const isPartial = results.length === 0 && trajectory.steps.some((step2) => step2.kind === "tool" && step2.unseen);
    return { ...trajectory, usage: isPartial ? void 0 : trajectory.usage, output: outputOf2(results, entries) };
  }
};
function isMessage2(line2) {
  return (line2.type === "assistant" || line2.type === "user") && at(line2.message, "content") !== void 0;
}
function isResult(line2) {
  return line2.type === "result" && (line2.session_id ?? line2.total_cost_usd ?? line2.num_turns) !== void 0;
}
function isInit(line2) {
  return line2.type === "system" && line2.subtype === "init";
}
function unwrapProgress(line2) {
  const inner = line2.type === "progress" ? at(line2.data, "message") : void 0;
  return isObject(inner) && isMessage2(inner) ? { ...inner, parent_tool_use_id: line2.parentToolUseID ?? "?" } : line2;
}
function entriesOf(lines) {
  const entries = [];
  const seen = /* @__PURE__ */ new Set();
  const open2 = /* @__PURE__ */ new Map();
  const agentNames = /* @__PURE__ */ new Map();
  const hasMainAgent = lines.some((line2) => agentOf(line2) === "");
  for (const line2 of lines) {
    const key = line2.uuid ? canonicalJson([line2.uuid, at(line2.message, "content") ?? null]) : void 0;
    if (key !== void 0 && seen.size === seen.add(key).size) continue;
    const agent = agentOf(line2);
    const isSubagent = hasMainAgent && agent !== "";
    const message2 = line2.message;
    refuseHiddenCalls(message2, NAME11);
    const parts = readParts(message2.content, anthropicBlock).map(trustFlag).map(markTimeOut);
    for (const part of parts)
      if ("call" in part) agentNames.set(part.call.id, asText(at(part.call.args, "subagent_type")));
    let reply2 = open2.get(agent);
    if (line2.type === "user") {
      entries.push({ role: "tool", parts: parts.filter((part) => !("text" in part)) });
      if (reply2) reply2.answered = true;
      const isTyped = !(isSubagent || line2.isMeta || line2.isSynthetic || line2.isCompactSummary);
      if (isTyped && addPrompt(entries, parts)) open2.delete(agent);
      continue;
    }
    if (message2.model === "<synthetic>" && parts.every((part) => "text" in part)) {
      if (line2.error || line2.isApiErrorMessage) entries.push({ role: "assistant", parts: [], error: textOf5(parts) });
      continue;
    }
    const startsAgain = (part) => "text" in part || "call" in part && !!reply2?.callIds.has(part.call.id);
    if (!reply2 || !message2.id || reply2.id !== message2.id || reply2.answered && parts.some(startsAgain)) {
      const entry = { role: "assistant", parts: [], model: asText(message2.model), isSubagent };
      if (isSubagent) {
        entry.parent = line2.parent_tool_use_id === "?" ? void 0 : asText(line2.parent_tool_use_id);
        entry.agent = (entry.parent && agentNames.get(entry.parent)) ?? asText(line2.agentId);
      }
      reply2 = { id: message2.id, entry, callIds: /* @__PURE__ */ new Set(), answered: false };
      open2.set(agent, reply2);
      entries.push(entry);
    }
    for (const part of parts) {
      reply2.entry.parts.push(part);
      if ("call" in part) reply2.callIds.add(part.call.id);
    }
    reply2.entry.usage = usageOf(message2.usage) ?? reply2.entry.usage;
  }
  return entries;
}
function markTimeOut(part) {
  if (!("result" in part) || !part.result.failed || !TIMED_OUT.test(asText(part.result.result) ?? "")) return part;
  return { result: { ...part.result, timedOut: true } };
}
function agentOf(line2) {
  return asText(line2.parent_tool_use_id) ?? (line2.isSidechain ? asText(line2.agentId) ?? "?" : "");
}
function addPrompt(entries, parts) {
  const before2 = entries.at(-2);
  const wasLocal = textOf5(parts).startsWith("<local-command-std");
  if (wasLocal && before2?.role === "user" && textOf5(before2.parts).startsWith("/")) before2.role = "tool";
  const text2 = textOf5(parts.filter((part) => "text" in part && !NOT_TYPED.test(part.text)));
  const tag = (name) => text2.split(`<command-${name}>`, 2)[1]?.split("</command-", 1)[0];
  const typed = text2.startsWith("<command-") ? `${tag("name") ?? text2} ${tag("args") ?? ""}`.trim() : text2;
  if (typed !== "") entries.push({ role: "user", parts: [{ text: typed }] });
  return typed !== "";
}
function textOf5(parts) {
  return parts.flatMap((part) => "text" in part ? part.text : []).join("\n");
}
function outputOf2(results, entries) {
  const result2 = results.at(-1);
  if (result2?.is_error) return void 0;
  const reply2 = entries.findLast(({ role, isSubagent }) => role === "assistant" && !isSubagent);
  return result2?.structured_output ?? result2?.result ?? (textOf5(reply2?.parts ?? []) || void 0);
}
function totalUsage(results) {
  const bySession = /* @__PURE__ */ new Map();
  for (const { session_id: session, modelUsage, usage: usage2 } of results) {
    const running = sumUsage(Object.values(isObject(modelUsage) ? modelUsage : {}).map(usageOf));
    const total = running?.totalTokens ? running : sumUsage([bySession.get(session), usageOf(usage2)]);
    if (total?.totalTokens) bySession.set(session, total);
  }
  return sumUsage([...bySession.values()]);
}

// src/trace/formats/codex.ts
init_private_globals();
var NAME12 = "Codex turns or events";
var OWN_ITEM = /^(agent_message|command_execution|file_change|mcp_tool_call|collab_tool_call|web_search|todo_list)$/;
var EVENT = /^(thread|turn|item)\.\w+$|^error$/;
var codex = {
  name: NAME12,
  read(trace) {
    const entries = messagesOf(trace, "items") ?? [];
    const isStream = entries.every(({ type }) => EVENT.test(asText(type) ?? ""));
    const items = isStream ? finalItems(entries) : entries;
    if (!items.some((item) => OWN_ITEM.test(asText(at(item, "type")) ?? "") && !at(item, "author"))) return void 0;
    const usage2 = isStream ? sumUsage(entries.map((event) => usageOf(event.usage))) : usageOf(at(trace, "usage"));
    return readTurns(items.flatMap(turnsOf), { usage: usage2 });
  }
};
function finalItems(events) {
  const items = /* @__PURE__ */ new Map();
  let turn3 = 0;
  for (const { type, item } of events) {
    if (type === "turn.started") turn3++;
    if (item) items.set(`${turn3} ${asText(at(item, "id")) ?? items.size}`, item);
  }
  return [...items.values()];
}
function turnsOf(item) {
  const type = asText(at(item, "type")) ?? "";
  if (type === "agent_message") return [{ role: "assistant", parts: [{ text: asText(at(item, "text")) ?? "" }] }];
  if (["reasoning", "todo_list", "error"].includes(type)) return [];
  const call2 = { id: asText(at(item, "id")), ...callOf2(item, type), answer: answerOf(item) };
  return [{ role: "tool", parts: [{ call: call2 }] }];
}
function callOf2(item, type) {
  const only = (key) => ({ name: type, args: { [key]: at(item, key) ?? null } });
  if (type === "command_execution") return only("command");
  if (type === "file_change") return only("changes");
  if (type === "web_search") return only("query");
  if (type === "collab_tool_call") return { ...only("prompt"), name: callName(at(item, "tool")), unseen: SUB_AGENT };
  if (type !== "mcp_tool_call") throw unknownCall(type, NAME12);
  const namespace = asText(at(item, "server"));
  return { name: callName(at(item, "tool")), namespace, ...readArguments(at(item, "arguments")) };
}
function answerOf(item) {
  const status = at(item, "status");
  if (status === "in_progress") return { interim: "unknown" };
  const result2 = at(item, "error", "message") ?? at(item, "aggregated_output") ?? resultValue(at(item, "result", "content"));
  return { result: result2, failed: status === "failed" || status === "declined" };
}

// src/trace/formats/inspect.ts
init_private_globals();
var NAME13 = "Inspect messages, samples or logs";
var inspect = {
  name: NAME13,
  read(trace) {
    const listed2 = asObjects(at(trace, "samples") ?? (isObject(trace) ? [trace] : trace));
    const samples = listed2?.every((item) => item.role) ? [{ messages: listed2 }] : listed2;
    if (!samples?.every((sample) => asObjects(sample.messages)?.every(({ role }) => asRole(role)))) return void 0;
    if (!samples.some(isOwn)) return void 0;
    const usages = samples.map(usageOf7);
    const turns = samples.flatMap((sample) => turnsOf2(withAttachments(sample)));
    return readTurns(turns, { usage: usages.includes(void 0) ? void 0 : sumUsage(usages) });
  }
};
function isOwn(sample) {
  if ("epoch" in sample && "target" in sample) return true;
  return objectsAt(sample, "messages").some(
    (message2) => [message2, ...asList(message2.tool_calls)].some((holder) => asText(at(holder, "function"))) || asList(message2.content).some((block) => at(block, "tool_type"))
  );
}
function withAttachments(sample) {
  const resolve4 = (value) => {
    if (Array.isArray(value)) return value.map(resolve4);
    if (isObject(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, resolve4(item)]));
    const hash = /^attachment:\/\/(\w+)$/.exec(asText(value) ?? "")?.[1];
    return hash ? at(sample.attachments, hash) ?? value : value;
  };
  const events = asList(sample.events).filter((event) => at(event, "event") !== "model");
  return { messages: resolve4(sample.messages ?? []), events: resolve4(events) };
}
function turnsOf2(sample) {
  const turns = objectsAt(sample, "messages").map(turnOf4);
  const places = /* @__PURE__ */ new Map();
  for (const turn3 of turns) for (const part of turn3.parts) if ("call" in part) places.set(part.call.id, turn3);
  const added = /* @__PURE__ */ new Map();
  let place2;
  for (const { event, ...origin } of toolEvents(objectsAt(sample, "events"))) {
    const call2 = { ...callOf3(event), ...origin, answer: event.pending ? void 0 : resultOf3(event, event.result) };
    if (places.has(call2.id)) place2 = places.get(call2.id);
    else memo(added, place2, () => []).push({ role: "tool", parts: [{ call: call2 }] });
  }
  const first = turns.find(({ role }) => role === "assistant") ?? turns.at(-1);
  return turns.flatMap((turn3) => [
    ...turn3 === first && added.get(void 0) || [],
    turn3,
    ...added.get(turn3) ?? []
  ]);
}
function toolEvents(events, outer) {
  const spans = /* @__PURE__ */ new Map();
  const ofTools = new Set(events.filter(({ type }) => type === "tool").map(({ id }) => id));
  return events.flatMap((event) => {
    if (event.event === "span_begin") {
      const name = event.type === "agent" ? { agent: asText(event.name) } : {};
      spans.set(event.id, { ...spans.get(event.parent_id), ...name });
    }
    const inner = objectsAt(event, "events");
    if (event.event !== "tool") return toolEvents(inner, outer);
    const { agent, parent = outer } = spans.get(event.span_id) ?? {};
    const id = asText(event.id);
    if (ofTools.has(event.span_id)) spans.set(event.span_id, { agent, parent: id });
    return [{ event, agent, parent }, ...toolEvents(inner, id)];
  });
}
function turnOf4(message2) {
  refuseHiddenCalls(message2, NAME13, ["tool_calls", "tool_call_id"]);
  const role = asRole(message2.role) ?? "user";
  if (role === "tool") {
    const keys = { id: asText(message2.tool_call_id), name: asText(message2.function) };
    return { role, parts: [{ result: { ...keys, ...resultOf3(message2, message2.content) } }] };
  }
  const calls2 = objectsAt(message2, "toolCalls").map((call2) => ({ call: callOf3(call2) }));
  const parts = [...readParts(message2.content, blockParts3), ...calls2];
  return { role, parts, id: asText(message2.id), model: asText(message2.model) };
}
function blockParts3(block) {
  if (block.type === "text") return [{ text: asText(block.text) ?? "" }];
  if (block.type !== "tool_use") return skipUnlessCall(block, NAME13);
  return [{ call: { ...callOf3(block), namespace: asText(block.context), answer: resultOf3(block, block.result) } }];
}
function callOf3(call2) {
  return { id: asText(call2.id), name: callName(call2.function ?? call2.name), ...readArguments(call2.arguments) };
}
function resultOf3({ error: error3, failed }, content) {
  if (!error3) return { result: resultValue(content), failed: failed === true };
  const timedOut = /^(timeout|cancelled|limit|output_limit|unicode_decode)$/.test(asText(at(error3, "type")) ?? "");
  return { result: at(error3, "message") ?? error3, failed: true, timedOut };
}
function usageOf7({ model_usage: byModel }) {
  const inputs = ["input_tokens", "input_tokens_cache_read", "input_tokens_cache_write"];
  return sumUsage(
    Object.values(isObject(byModel) ? byModel : {}).map(
      (usage2) => readUsage(
        addCounts(...inputs.map((key) => at(usage2, key))),
        at(usage2, "output_tokens"),
        at(usage2, "total_tokens")
      )
    )
  );
}

// src/trace/formats/langgraph-stream.ts
init_private_globals();
var NAME14 = "LangGraph's stream of updates or values";
var MODE = /^(updates|values|messages|custom|debug|tasks|checkpoints|tools|metadata|end)($|[|/])/;
var langGraphStream = {
  name: NAME14,
  read(trace) {
    if (!Array.isArray(trace)) return void 0;
    const chunks = trace.map(chunkOf).filter(({ mode: mode2 }) => mode2 === "updates" || mode2 === "values");
    if (!chunks.every(isSound) || !isOneThread(chunks)) return void 0;
    const messages = /* @__PURE__ */ new Map();
    const agents = /* @__PURE__ */ new Map();
    const others = [];
    const before2 = /* @__PURE__ */ new Map();
    let pause = {};
    for (const chunk of chunks) {
      const known = messages.size;
      for (const [channel, value] of writesOf(chunk)) {
        const written = messagesIn4(channel, value);
        if (written.length === 0) others.push([channel, value]);
        let fresh = [];
        for (const [index, message2] of written.entries()) {
          const key = keyOf4(message2) ?? (chunk.mode === "values" ? `${chunk.path} ${index}` : `${messages.size}`);
          const earlier = messages.get(key);
          agents.set(message2, earlier ? agents.get(earlier) : asText(chunk.path.at(-1))?.split(":")[0]);
          messages.set(key, message2);
          if (!earlier) fresh.push(key);
          else if (fresh.length > 0 && !fresh.includes(key)) {
            before2.set(key, [...before2.get(key) ?? [], ...fresh]);
            fresh = [];
          }
        }
      }
      const interrupts = at(chunk.data, "__interrupt__") ?? chunk.interrupts;
      if (Array.isArray(interrupts)) {
        pause = {
          __interrupt__: [...asList(pause.__interrupt__), ...interrupts],
          next: interrupts.length ? [] : ["tools"]
        };
      } else if (messages.size > known) pause = {};
    }
    const keys = new Set([...messages.keys()].flatMap((key) => [...before2.get(key) ?? [], key]));
    const items = [...keys].flatMap((key) => messages.get(key) ?? []);
    const hasNodes = chunks.some(({ mode: mode2 }) => mode2 === "updates");
    if (!items.some(unwrap2) && !(hasNodes && items.length > 0)) return void 0;
    const output2 = others.findLast(([channel]) => /^structured_?response$/i.test(channel))?.[1] ?? void 0;
    const holdsSubgraphs = chunks.some(({ path }) => path.length > 0);
    const trajectory = readLangChain(items, pause, { output: output2, agents, holdsSubgraphs });
    const stray = trajectory.steps.some(isToolCall) ? void 0 : others.find((write) => holdsCalls(...write));
    if (stray) throw unknownCall(stray[0], NAME14);
    return trajectory;
  }
};
function isStreamTuple(value) {
  if (!Array.isArray(value) || value.length < 2 || value.length > 3) return false;
  const isLabel = (label) => Array.isArray(label) ? label.every(asText) : MODE.test(asText(label) ?? "");
  return value.slice(0, -1).every(isLabel);
}
function chunkOf(item) {
  const bare = (data2) => Array.isArray(at(data2, "messages")) ? "values" : "updates";
  if (Array.isArray(item) && isStreamTuple(item)) {
    const data2 = item.at(-1);
    return { mode: asText(item.at(-2)) ?? bare(data2), path: asList(item[0]), data: data2 };
  }
  const [label, data] = [asText(at(item, "event") ?? at(item, "type")) ?? "", at(item, "data")];
  if (!MODE.test(label) || data === void 0) return { mode: bare(item), path: [], data: item };
  const [mode2 = "", ...path] = label.split("|");
  return {
    mode: mode2,
    path: [...path, ...asList(at(item, "ns"))],
    data,
    interrupts: asList(at(item, "interrupts")).length > 0 ? at(item, "interrupts") : void 0
  };
}
function isSound({ mode: mode2, data }) {
  return isObject(data) && (mode2 === "values" || Object.values(data).every((update) => typeof update === "object"));
}
function isOneThread(chunks) {
  if (chunks.some(({ mode: mode2 }) => mode2 === "updates")) return true;
  const starts = chunks.flatMap(({ path, data }) => path.length > 0 ? [] : asList(at(data, "messages")).slice(0, 1));
  return new Set(starts.map((start) => isObject(start) && keyOf4(start) || canonicalJson(start))).size <= 1;
}
function writesOf({ mode: mode2, data }) {
  if (!isObject(data)) return [];
  const updates = mode2 === "values" ? [data] : Object.entries(data).flatMap(([node2, update]) => node2.startsWith("__") ? [] : update);
  return updates.flatMap((update) => {
    if (!isObject(update)) return [];
    return unwrap2(update) ? [["messages", update]] : Object.entries(update);
  });
}
function messagesIn4(channel, value) {
  const written = at(value, "__overwrite__") ?? at(value, "value") ?? value;
  return (Array.isArray(written) ? written : [written]).flatMap((item) => {
    if (isObject(item) && unwrap2(item)) return [item];
    if (channel !== "messages" || item === null) return [];
    const [role, content = ""] = Array.isArray(item) ? item : ["user", item];
    const message2 = isObject(item) ? item : { role: role === "ai" ? "assistant" : role === "human" ? "user" : role ?? "", content };
    if (message2.type === "remove") return [];
    if (!isChatMessage(message2)) throw unknownCall(Object.keys(message2).join(), NAME14);
    return [message2];
  });
}
function keyOf4(message2) {
  const { type = "", fields = message2 } = unwrap2(message2) ?? {};
  const calls2 = asList(fields.tool_calls).map((call2) => at(call2, "id") ?? null);
  return fields.id ? canonicalJson([type, fields.id, calls2, fields.tool_call_id ?? null]) : void 0;
}

// src/trace/formats/llamaindex.ts
init_private_globals();

// src/trace/formats/llamaindex-raised.ts
init_private_globals();
var RAISED = [
  // LlamaIndex's own words.
  /^Encountered error: /,
  /^Tool \S+ not found\. Please select a tool that is available\.$/,
  /^Context is required for this tool$/,
  // Python's and pydantic's.
  /^[\w.<>]+\(\) (missing \d+ required|got an unexpected keyword|got multiple values|takes (from )?\d+ )/,
  /^\d+ validation errors? for /,
  /^\[(Errno|WinError) -?\d+\] /,
  /^'\w+' object (has no attribute|is not (subscriptable|callable|iterable)$)/,
  /^(name '\w+' is not defined|(float )?division by zero|(list|tuple|string) index out of range)$/,
  /^(unsupported operand type\(s\) for |invalid literal for int\(\) |could not convert string to float: )/,
  /^Expecting [^\n]{1,60}: line \d+ column \d+ \(char \d+\)$/,
  // Those of httpx, requests, urllib and the model SDKs.
  /^((Client|Server) error '\d{3} |\d{3} (Client|Server) Error: |HTTP Error \d{3}: |Error code: \d{3}\b)/
];
var BARE = /^('[^'\n]*')?$/;
var COMPLAINT = /\b(no|not|cannot|\w+n['’]t|unable|unknown|un(available|authori[sz]ed|supported|expected|reachable)|invalid|illegal|bad|wrong|fail(ed|ure)?|error|denied|declined|refused|rejected|forbidden|missing|required|must|already|taken|full|closed|down|locked|expired|exceed(s|ed)|insufficient|too|timed out|timeout|conflict|out of)\b/i;
var DATA = /^\s*([[{(<]|\w+[(=])/;
var MAX_COMPLAINT = 300;
var DOUBT = "LlamaIndex's messages do not say whether a tool returned a text or raised it. Give the run's events, or pass the agent to ctx.tools.";
function judgeToolText(text2) {
  if (RAISED.some((wording) => wording.test(text2))) return { failed: true };
  const complains = text2.length <= MAX_COMPLAINT && !DATA.test(text2) && COMPLAINT.test(text2);
  return complains || BARE.test(text2) ? { doubt: DOUBT } : {};
}

// src/trace/formats/llamaindex.ts
var NAME15 = "LlamaIndex messages, events or results";
var OTHER_ROLES = /* @__PURE__ */ new Map([
  ["model", "assistant"],
  ["chatbot", "assistant"],
  ["function", "tool"]
]);
var llamaIndex = {
  name: NAME15,
  read(trace) {
    const entries = entriesOfRuns(trace, messagesIn5);
    if (entries?.some(isOwnMessage) && entries.every(roleOf2)) return readTurns(entries.map(messageTurn));
    if (!entries?.every(isEvent2)) return void 0;
    return readTurns(eventTurns(entries), { output: at(lastRun(trace), "structured_response") ?? void 0 });
  }
};
function messagesIn5(run) {
  const store = at(at(run, "chat_store") ?? run, "store");
  if (!isObject(store)) return at(run, "messages") ?? at(run, "chat_history");
  const key = asText(at(run, "chat_store_key"));
  return key === void 0 ? Object.values(store).flatMap(asList) : at(store, key);
}
function roleOf2({ role }) {
  return asRole(role) ?? OTHER_ROLES.get(role);
}
function isOwnMessage(message2) {
  if ("type" in message2 || "tool_calls" in message2) return false;
  const { blocks, additional_kwargs: extra, options } = message2;
  if (asList(blocks).some((block) => at(block, "block_type"))) return true;
  return isObject(extra) || Boolean(at(options, "toolCall") ?? at(options, "toolResult"));
}
function textOf6(holder) {
  const blocks = asList(at(holder, "blocks")).filter((block) => at(block, "block_type") === "text");
  return contentText(blocks.length > 0 ? blocks : at(holder, "content"));
}
function messageTurn(message2) {
  refuseHiddenCalls(message2, NAME15);
  const { additional_kwargs: extra, options } = message2;
  const [role, text2] = [roleOf2(message2) ?? "assistant", textOf6(message2)];
  const answer2 = at(options, "toolResult");
  if (answer2) {
    const result2 = { id: asText(at(answer2, "id")), result: at(answer2, "result"), ...readFlag(at(answer2, "isError")) };
    return { role: "tool", parts: [{ result: result2 }] };
  }
  if (role === "tool") {
    const [id, name] = [asText(at(extra, "tool_call_id") ?? message2.tool_call_id), asText(at(extra, "name"))];
    const isText = text2 !== "" || asList(message2.blocks).every((block) => at(block, "block_type") === "text");
    return { role, parts: [{ result: { id, name, result: text2, ...isText ? judgeToolText(text2) : {} } }] };
  }
  const blocks = objectsAt(message2, "blocks").flatMap(
    (block) => block.block_type === "tool_call" ? [block] : skipUnlessCall({ ...block, type: block.block_type ?? null }, NAME15)
  );
  const calls2 = blocks.length > 0 ? blocks : [...objectsAt(extra, "toolCalls"), ...objectsAt(options, "toolCall")];
  return { role, parts: [{ text: text2 }, ...calls2.map((call2) => ({ call: callOf4(call2) }))], usage: usageOf(extra) };
}
function callOf4(call2) {
  const body = isObject(call2.function) ? call2.function : call2;
  const input = at(body.raw_input, "kwargs") ?? body.raw_input;
  return {
    id: asText(call2.tool_call_id ?? call2.tool_id ?? call2.id ?? call2.toolUseId) || void 0,
    name: callName(body.tool_name ?? body.name),
    ...readArguments(body.tool_kwargs ?? body.arguments ?? body.input ?? body.args ?? input)
  };
}
function isEvent2(entry) {
  const isChatResponse = "response" in entry && Array.isArray(entry.sources) && "source_nodes" in entry;
  return isChatResponse || "current_agent_name" in entry || "tool_name" in entry && "tool_kwargs" in entry;
}
function resultOf4(call2) {
  const output2 = call2.tool_output ?? ("raw_output" in call2 ? call2 : void 0);
  if (!output2) return void 0;
  const { id, name } = callOf4(call2);
  return { id, name, result: textOf6(output2), ...readFlag(at(output2, "is_error")) };
}
function eventTurns(events) {
  const turns = [];
  const ofTools = events.filter((event) => "tool_name" in event);
  const hasStarts = ofTools.some((event) => !event.tool_output);
  const listed2 = /* @__PURE__ */ new Set();
  let agent;
  let together;
  for (const event of events) {
    agent = asText(event.current_agent_name) ?? agent;
    if ("tool_name" in event) {
      const [call2, result2] = [callOf4(event), resultOf4(event)];
      if (result2) turns.push({ role: "tool", agent, parts: hasStarts ? [{ result: result2 }] : [{ call: call2 }, { result: result2 }] });
      else if (together) together.push({ call: call2 });
      else {
        together = [{ call: call2 }];
        turns.push({ role: "tool", agent, parts: together });
      }
    } else if (Array.isArray(event.input)) {
      const asked = asObjects(event.input)?.findLast(({ role }) => role === "user");
      if (asked && turns.length === 0) turns.push(messageTurn(asked));
    } else if (!("delta" in event)) {
      together = void 0;
      const calls2 = ofTools.length > 0 ? [] : [...objectsAt(event, "toolCalls"), ...objectsAt(event, "sources")];
      const fresh = calls2.filter(({ tool_id: id }) => !listed2.has(asText(id) ?? "?"));
      for (const { tool_id: id } of calls2) listed2.add(asText(id) ?? "");
      for (const call2 of fresh)
        turns.push({ role: "tool", parts: [{ call: { ...callOf4(call2), answer: resultOf4(call2) } }] });
      const text2 = asText(event.response) ?? textOf6(event.response);
      const usage2 = usageOf(at(event.response, "additional_kwargs"));
      turns.push({ role: "assistant", parts: [{ text: text2 }], usage: fresh.length > 0 ? void 0 : usage2 });
    }
  }
  return turns;
}

// src/trace/formats/mastra.ts
init_private_globals();
var mastra = {
  name: "Mastra's stored messages",
  read(trace) {
    const messages = entriesOfRuns(trace, messagesIn6);
    if (!messages?.some(contentOf2) || !messages.every(({ role }) => asRole(role))) return void 0;
    return readTurns(messages.flatMap(turnsOf3));
  }
};
function messagesIn6(run) {
  const output2 = at(run, "output");
  if (!Array.isArray(output2)) return at(run, "messagesV2") ?? at(run, "messages");
  return [...["rememberedMessages", "inputMessages"].flatMap((key) => asList(at(run, "input", key))), ...output2];
}
function contentOf2({ content, thread_id: thread }) {
  const value = typeof content === "string" && thread ? tryParseJson(content) : content;
  return isObject(value) && typeof value.format === "number" && Array.isArray(value.parts) ? value : void 0;
}
function turnsOf3(message2) {
  const content = contentOf2(message2);
  if (content === void 0) return aiSdkTurns(message2);
  const parts = asList(content.parts);
  const ids = new Set(parts.map((part) => at(at(part, "toolInvocation") ?? part, "toolCallId")));
  const unlisted = asList(content.toolInvocations).filter((call2) => !ids.has(at(call2, "toolCallId"))).map((toolInvocation) => ({ type: "tool-invocation", toolInvocation }));
  const { id = null, role = null } = message2;
  const turns = aiSdkTurns({ id, role, content: content.content ?? null, parts: [...unlisted, ...parts] });
  return [...turns, { role: "tool", parts: pausesOf(content) }];
}
function pausesOf({ metadata, parts }) {
  const noted = ["pendingToolApprovals", "suspendedTools"].flatMap((key) => Object.values(at(metadata, key) ?? {}));
  const shown2 = asList(parts).filter((part) => /^data-tool-call-(approval|suspended)$/.test(asText(at(part, "type")) ?? "")).map((part) => at(part, "data") ?? null);
  return [...noted, ...shown2].flatMap((pause) => {
    if (!isObject(pause) || !pause.toolCallId || pause.resumed) return [];
    const call2 = pause.toolName ? aiSdkCall(pause) : void 0;
    return [{ result: { id: asText(pause.toolCallId), interim: "pending", call: call2 } }];
  });
}

// src/trace/formats/openai-agents.ts
init_private_globals();

// src/trace/formats/openai-responses.ts
init_private_globals();
var OWN_ITEM2 = /_call(_output|_result)?$|^(reasoning|program|item_reference|mcp_\w+)$/;
var OWN_PART = /^(input|output)_(text|image|file)$/;
var openAiResponses = {
  name: "OpenAI Responses items, requests or responses",
  read(trace) {
    const items = isObject(trace) ? itemsOfBody(trace) : asObjects(trace);
    if (!items?.every((item) => isResponse2(item) || asText(item.type) || asRole(item.role))) return void 0;
    const isRequest = Array.isArray(at(trace, "input")) && at(trace, "model") !== void 0;
    if (!isRequest && !items.some(isDistinctive3)) return void 0;
    const turns = itemTurns(items, asText(at(trace, "model")));
    const text2 = asText(at(trace, "instructions"));
    return readTurns(text2 ? [{ role: "system", parts: [{ text: text2 }] }, ...turns] : turns, {
      usage: at(trace, "output") ? void 0 : usageOf(at(trace, "usage"))
    });
  }
};
function itemsOfBody(body) {
  if (body.messages !== void 0) return asObjects(body.messages);
  if (Array.isArray(body.items)) return asObjects(body.items);
  if (body.type !== void 0) return [body];
  const input = inputItems(body.input);
  if (isResponse2(body)) return [...input ?? [], body];
  return body.output === void 0 ? input : void 0;
}
function inputItems(input) {
  return typeof input === "string" ? [{ role: "user", content: input }] : asObjects(input);
}
function isResponse2(item) {
  return item.type === void 0 && item.role === void 0 && asObjects(item.output) !== void 0;
}
function isDistinctive3(item) {
  if (isResponse2(item)) return item.object === "response" || (asObjects(item.output) ?? []).some(isDistinctive3);
  if (OWN_ITEM2.test(asText(item.type) ?? "")) return true;
  return asList(item.content).some((part) => OWN_PART.test(asText(at(part, "type")) ?? ""));
}
function itemTurns(entries, model) {
  const itemsIn = (entry) => isResponse2(entry) ? asObjects(entry.output) ?? [] : [entry];
  const partsOf4 = withoutSettledApprovals(entries.flatMap(itemsIn), itemParts);
  const turns = [];
  let reply2;
  for (const entry of entries) {
    if (isResponse2(entry)) {
      const parts2 = itemsIn(entry).flatMap(partsOf4);
      turns.push({ role: "assistant", parts: parts2, model: asText(entry.model) ?? model, usage: usageOf(entry.usage) });
      reply2 = void 0;
      continue;
    }
    const parts = partsOf4(entry);
    const role = asRole(entry.role);
    if (role ? role !== "assistant" : isOutputItem(entry)) {
      if (reply2 && field(entry, "execution") === "server") reply2.parts.push(...parts);
      else {
        turns.push({ role: role ?? "tool", parts });
        reply2 = void 0;
      }
    } else if (reply2) for (const part of parts) reply2.parts.push(part);
    else if (parts.length > 0) {
      reply2 = { role: "assistant", parts, model };
      turns.push(reply2);
    }
  }
  return turns;
}

// src/trace/formats/openai-agents.ts
var openAiAgents = {
  name: "OpenAI Agents SDK results or run items",
  read(trace) {
    const run = at(trace, "state") ?? trace;
    const runItems = asObjects(Array.isArray(run) ? run : field(run, "newItems") ?? field(run, "generatedItems"));
    if (!runItems?.every((item) => isObject(field(item, "rawItem")))) return void 0;
    const responses = asObjects(field(run, "rawResponses") ?? field(run, "modelResponses")) ?? [];
    if (runItems.length === 0 && responses.length === 0) return void 0;
    const items = rawItems(runItems);
    const input = inputItems(field(run, "originalInput") ?? at(run, "input")) ?? [];
    const turns = itemTurns([...input, ...responses.length > 0 ? withResults(responses, items) : items]);
    const step2 = field(run, "currentStep");
    const interruptions = asObjects(at(step2, "data", "interruptions") ?? at(trace, "interruptions")) ?? [];
    const pauses = [...runItems.filter(({ type }) => type === "tool_approval_item"), ...interruptions].flatMap(pauseOf);
    return readTurns([...withAgents(turns, runItems), { role: "tool", parts: pauses }], {
      output: field(run, "finalOutput") ?? at(step2, "output")
    });
  }
};
function agentOf2(runItem) {
  return asText(at(runItem.agent, "name"));
}
function callsIn(runItem) {
  const item = field(runItem, "rawItem");
  return isObject(item) ? itemParts(item).flatMap((part) => "call" in part ? part.call : []) : [];
}
function pauseOf(runItem) {
  return callsIn(runItem).map((call2) => ({
    result: { id: call2.id, interim: "pending", call: { ...call2, agent: agentOf2(runItem) } }
  }));
}
function withAgents(turns, runItems) {
  const agents = new Map(runItems.flatMap((runItem) => callsIn(runItem).map(({ id }) => [id, agentOf2(runItem)])));
  return turns.map((turn3) => ({
    ...turn3,
    parts: turn3.parts.map(
      (part) => "call" in part ? { call: { ...part.call, agent: agents.get(part.call.id) } } : part
    )
  }));
}
function rawItems(runItems) {
  const seen = /* @__PURE__ */ new Set();
  return runItems.flatMap((runItem) => {
    const item = field(runItem, "rawItem");
    if (!isObject(item) || runItem.type === "tool_approval_item" && seen.has(itemId(item))) return [];
    seen.add(itemId(item));
    return [item];
  });
}
function withResults(responses, items) {
  const outputOf3 = (response) => asObjects(response.output) ?? [];
  const ownResults = new Set(responses.flatMap(outputOf3).filter(isOutputItem).map(answeredId));
  const results = /* @__PURE__ */ new Map();
  for (const item of items.filter(isOutputItem).reverse()) {
    const id = answeredId(item);
    if (!ownResults.has(id)) memo(results, id, () => []).push(item);
  }
  const entries = responses.flatMap((response) => [
    { output: asList(response.output), usage: response.usage ?? null, model: asText(response.model) ?? "" },
    ...outputOf3(response).flatMap((item) => results.get(itemId(item))?.pop() ?? [])
  ]);
  return [...[...results.values()].flat().reverse(), ...entries];
}

// src/trace/formats/pydantic-ai.ts
init_private_globals();
var NAME16 = "pydantic-ai messages or results";
var NOT_RUN = /^(The tool call was denied\.$|Tool not executed - |Output tool not used - )/;
var FINAL = "Final result processed.";
var pydanticAi = {
  name: NAME16,
  read(trace) {
    const messages = entriesOfRuns(trace, messagesIn7);
    if (!messages?.every(isMessage3)) return void 0;
    const turns = messages.flatMap(turnsOf4);
    const run = lastRun(trace);
    const deferred = deferredCalls(at(run, "output"));
    const pauses = deferred.map(callOf5).map((call2) => ({ result: { id: call2.id, interim: "pending", call: call2 } }));
    const totals = messagesIn7(trace) ? at(trace, "usage") ?? at(trace, "_state", "usage") : void 0;
    const trajectory = readTurns([...turns, { role: "tool", parts: pauses }], {
      output: deferred.length > 0 ? void 0 : at(run, "output") ?? structuredOutput(turns),
      usage: usageOf8(totals)
    });
    const calls2 = trajectory.steps.filter(isToolCall);
    const last = calls2.at(-1);
    if (last && Number(at(totals, "tool_calls")) > calls2.length) {
      last.unseen = {
        why: `the result counts more tool calls than it holds, so here or earlier ${SUB_AGENT.why}`,
        counted: true
      };
    }
    return trajectory;
  }
};
function messagesIn7(run) {
  const state2 = at(run, "_state") ?? run;
  return ["message_history", "messages", "all_messages", "new_messages"].map((key) => at(state2, key)).find(Array.isArray);
}
function isMessage3({ kind, parts }) {
  return (kind === "request" || kind === "response") && Array.isArray(parts);
}
function turnsOf4(message2) {
  const parts = objectsAt(message2, "parts");
  if (message2.kind === "response") {
    const [model, usage2] = [asText(message2.model_name), usageOf8(message2.usage)];
    return [{ role: "assistant", parts: parts.flatMap(partsOf3), model, usage: usage2 }];
  }
  return parts.map((part) => {
    const role = part.part_kind === "user-prompt" ? "user" : part.part_kind === "system-prompt" ? "system" : "tool";
    return { role, parts: role === "tool" ? partsOf3(part) : [{ text: contentText(part.content) }] };
  });
}
function partsOf3(part) {
  const kind = asText(part.part_kind) ?? "";
  if (kind === "text") return [{ text: contentText(part.content) }];
  if (kind.endsWith("tool-call")) return [{ call: callOf5(part) }];
  if (kind.endsWith("tool-return") || kind === "retry-prompt" && part.tool_name) return [{ result: resultOf5(part) }];
  if (part.tool_name) throw unknownCall(kind || "tool_name", NAME16);
  return [];
}
function callOf5(part) {
  const args = at(part.args, "args_json") ?? at(part.args, "args_dict") ?? part.args ?? {};
  return { id: asText(part.tool_call_id), name: callName(part.tool_name), ...readArguments(args) };
}
function resultOf5({ part_kind: kind, tool_call_id: id, tool_name: name, content, outcome: outcome2 }) {
  const answer2 = { id: asText(id), name: asText(name), result: content };
  if (outcome2 === "interrupted") return { ...answer2, timedOut: true };
  const failed = kind === "retry-prompt" || (outcome2 ?? "success") !== "success" || NOT_RUN.test(asText(content) ?? "");
  if (failed) return { ...answer2, failed, timedOut: /^Timed out after [\d.]+ seconds\.$/.test(asText(content) ?? "") };
  return outcome2 ? { ...answer2, failed, succeeded: true } : answer2;
}
function deferredCalls(output2) {
  const calls2 = asObjects([...asList(at(output2, "approvals")), ...asList(at(output2, "calls"))]) ?? [];
  return calls2.filter((call2) => call2.tool_name && call2.tool_call_id);
}
function structuredOutput(turns) {
  const lastReply = turns.findLastIndex(({ role }) => role === "assistant");
  const parts = turns.slice(lastReply).flatMap((turn3) => turn3.parts);
  const final = parts.flatMap((part) => "result" in part && part.result.result === FINAL ? part.result : [])[0];
  return final && parts.flatMap((part) => "call" in part && part.call.id === final.id ? part.call : [])[0]?.args;
}
function usageOf8(usage2) {
  const counts = readUsage(
    at(usage2, "input_tokens") ?? at(usage2, "request_tokens"),
    at(usage2, "output_tokens") ?? at(usage2, "response_tokens")
  );
  return counts?.totalTokens ? counts : void 0;
}

// src/trace/formats/smolagents.ts
init_private_globals();
var NAME17 = "smolagents results or steps";
var STEP_KEYS = ["task", "plan", "system_prompt", "output", "final_answer"];
var REPORT = "Here is the final answer from your managed agent '";
var IN_CODE = {
  why: "its code names a tool that is watched, and the trace does not hold the calls that code makes. Record the tools with ctx.tool, or give the run's spans.",
  inCode: true
};
var smolagents = {
  name: NAME17,
  read(trace) {
    const steps = entriesOfRuns(trace, (run) => at(run, "steps"));
    const isStep2 = (step2) => isAction(step2) || STEP_KEYS.some((key) => key in step2);
    if (!steps?.some((step2) => isAction(step2) || "task_images" in step2) || !steps.every(isStep2)) return void 0;
    const builder = new TrajectoryBuilder({ isWholeHistory: true });
    let output2;
    for (const step2 of steps) {
      refuseHiddenCalls(step2, NAME17, isAction(step2) ? ["tool_calls", "action_output"] : []);
      if (isAction(step2)) output2 = addAction(builder, step2);
      else if ("task" in step2) builder.message("user", contentText(step2.task));
      else if ("system_prompt" in step2) builder.message("system", contentText(step2.system_prompt));
      else if ("plan" in step2) builder.reply({ text: contentText(step2.plan), usage: usageOf(step2.token_usage) });
      else output2 = step2.output ?? step2.final_answer;
    }
    return finishHistory(builder, { output: at(lastRun(trace), "output") ?? output2 });
  }
};
function isAction(step2) {
  return ("step_number" in step2 || "step" in step2) && ("observations" in step2 || "model_output" in step2);
}
function addAction(builder, step2) {
  const reply2 = { text: contentText(step2.model_output), usage: usageOf(step2.token_usage) };
  const error3 = step2.error ? toText(at(step2.error, "message") ?? step2.error) : void 0;
  if (at(step2.error, "type") === "AgentGenerationError") {
    builder.reply(reply2).error = error3;
    return void 0;
  }
  const listed2 = chatCalls(step2);
  const asked = chatCalls({ tool_calls: at(step2.model_output_message, "tool_calls") ?? null });
  const code = asText(step2.code_action) ?? (asked.length === 0 ? codeOf2(step2) : void 0);
  const calls2 = code === void 0 ? [asked, listed2].reduce((most3, others) => others.length > most3.length ? others : most3) : [{ id: listed2[0]?.id, name: "python_interpreter", args: { code } }];
  const answers = error3 === void 0 ? resultsOf4(calls2, asText(step2.observations)) : failuresOf(calls2, error3);
  const team = teamOf(step2);
  const made = calls2.map((call2, index) => {
    const answer2 = answers[index];
    const words = code?.split(/\W+/) ?? [call2.name];
    const delegates = words.some((word) => team.has(word)) || toText(answer2?.result ?? "").includes(REPORT);
    return { ...call2, answer: answer2, unseen: delegates ? SUB_AGENT : code === void 0 ? void 0 : IN_CODE };
  });
  builder.reply(reply2, made);
  const final = error3 === void 0 ? calls2.find(({ name }) => name === "final_answer") : void 0;
  if (final) return at(final.args, "answer") ?? final.args ?? final.rawArgs;
  return step2.is_final_answer === false && calls2.length > 0 ? void 0 : step2.action_output ?? void 0;
}
function codeOf2(step2) {
  const [call2] = asList(step2.tool_calls);
  const body = at(call2, "function") ?? call2;
  return at(body, "name") === "python_interpreter" ? asText(at(body, "arguments")) : void 0;
}
function resultsOf4(calls2, observations) {
  const lines = calls2.length === 1 ? [observations] : observations?.split("\n") ?? [];
  const sorted = calls2.toSorted((a, b) => compareText(a.id ?? "", b.id ?? ""));
  return calls2.map(
    (call2) => observations === void 0 ? { interim: "unknown" } : { result: lines.length === calls2.length ? lines[sorted.indexOf(call2)] : void 0, failed: false }
  );
}
function failuresOf(calls2, error3) {
  const name = /^(?:Error executing (?:tool|request to team member) '|Unknown tool )([^',]+)/.exec(error3)?.[1];
  const named = calls2.length === 1 ? calls2 : calls2.filter((call2) => call2.name === name);
  return calls2.map(
    (call2) => named.length === 1 && named[0] === call2 ? { result: error3, failed: true } : { interim: "unknown" }
  );
}
function teamOf(step2) {
  const prompt = contentText(at(asList(step2.model_input_messages)[0], "content"));
  const list = prompt.split("team members that you can call:", 2)[1]?.split("Here are the rules", 1)[0] ?? "";
  const said2 = `${asText(step2.observations)}
${asText(at(step2.error, "message"))}`;
  const names = [
    ...list.matchAll(/^(?:- |def )(\w+)[:(]/gm),
    ...said2.matchAll(/(?:managed agent|team member) '(\w+)'/g)
  ];
  return new Set(names.map((match) => match[1]));
}

// src/trace/plain-chat.ts
init_private_globals();
var ROLES6 = ["system", "developer", "user", "assistant", "tool"];
var MESSAGE_KEYS = ["role", "content", "refusal", "name", "tool_calls", "tool_call_id"];
var CALL_KEYS2 = ["id", "type", "function"];
var FUNCTION_KEYS = ["name", "arguments"];
function isPlainChat(trace) {
  return Array.isArray(trace) && trace.every(isPlainMessage) && trace.some(({ tool_calls }) => tool_calls);
}
function isPlainMessage(message2) {
  if (!hasOnly(MESSAGE_KEYS, message2) || !ROLES6.includes(message2.role)) return false;
  const { content, refusal, name, tool_calls: calls2, tool_call_id: id } = message2;
  if (![content, refusal, name, id].every((text2) => typeof (text2 ?? "") === "string")) return false;
  return calls2 === void 0 || Array.isArray(calls2) && calls2.length > 0 && calls2.every(isPlainCall);
}
function isPlainCall(call2) {
  if (!hasOnly(CALL_KEYS2, call2) || call2.type !== "function" || typeof call2.id !== "string") return false;
  const body = call2.function;
  return hasOnly(FUNCTION_KEYS, body) && typeof body.name === "string" && typeof body.arguments === "string";
}
function hasOnly(keys, value) {
  return isObject(value) && Object.keys(value).every((key) => keys.includes(key));
}

// src/trace/read.ts
var FORMATS = [
  exportFormat,
  spanFormat,
  atif,
  claudeCode,
  pydanticAi,
  autoGen,
  smolagents,
  codex,
  adkEvents,
  adkEvalSet,
  aiSdkSteps,
  openAiAgents,
  langChain,
  llamaIndex,
  mastra,
  inspect,
  azureEvaluation,
  gemini,
  bedrock,
  anthropic,
  aiSdkMessages,
  openAiResponses,
  openAiChat,
  langGraphStream
];
function readTrace(trace, { toolError, readSibling } = {}) {
  for (const format2 of isPlainChat(trace) ? [openAiChat] : FORMATS) {
    const trajectory = format2.read(trace, readSibling);
    if (trajectory === void 0) continue;
    if (trajectory.steps.length === 0) throw new UserError("the trace holds no message. Give the run's whole history.");
    if (!trajectory.steps.some(isToolCall)) {
      refuseStrayCalls(trace);
      refuseWrittenCalls(trajectory.steps);
    }
    return { ...trajectory, steps: markToolErrors(trajectory.steps, toolError) };
  }
  refuseUnknownRole(trace);
  const names = FORMATS.map((format2) => format2.name).join("; ");
  throw new UserError(
    `the trace has an unknown layout (${outline(trace)}). Give the run's whole result or history, and not its last reply, as one of: ${names}.`
  );
}
function parseTraceText(text2) {
  if (text2.trim() === "") throw new UserError("the trace is empty");
  try {
    return parseJson(text2);
  } catch (error3) {
    const lines = text2.split(/\r\n?|\n/);
    const isBlank = (line2) => line2.trim() === "";
    const opening = tryParseJson(lines.find((line2) => !isBlank(line2)) ?? "");
    if (!(error3 instanceof JsonSyntaxError) || !(isObject(opening) || isStreamTuple(opening))) throw error3;
    return lines.flatMap((line2, index) => {
      const value = isBlank(line2) ? [] : tryParseJson(line2);
      if (value === void 0)
        throw new JsonSyntaxError(
          `line ${index + 1} is not valid JSON (${describeJsonFault(line2).replace(/^line 1, /, "")})`
        );
      return isStreamTuple(value) ? [value] : value;
    });
  }
}
function outline(trace, depth = 0) {
  if (isObject(trace)) return `an object with the keys ${clip(Object.keys(trace).join(", "), 120) || "(none)"}`;
  if (!Array.isArray(trace)) return typeof trace === "string" ? "plain text" : `the value ${String(trace)}`;
  return depth > 0 ? "a list" : `a list whose last item is ${outline(trace.at(-1), depth + 1)}`;
}

// src/trial/reconcile.ts
init_private_globals();

// src/trial/merge/merge.ts
init_private_globals();

// src/trial/merge/combine.ts
init_private_globals();

// src/trial/merge/sources.ts
init_private_globals();
var SOURCES = ["MCP traffic", "recorder", "spans", "returned trace", "model traffic"];

// src/trial/merge/combine.ts
function combine(sightings) {
  const ranked = sightings.toSorted((a, b) => SOURCES.indexOf(a.source) - SOURCES.indexOf(b.source));
  const calls2 = ranked.map(({ call: call2 }) => call2);
  const merged2 = Object.assign({}, ...calls2.map(withoutUndefined).reverse());
  const cleared = calls2.find((call2) => call2.errorFlag === "clear" && succeeded(call2));
  const { outcome: outcome2, error: error3, result: result2 } = endingOf3(ranked.filter(({ call: call2 }) => !isMisread(call2, cleared)));
  const args = calls2.find((call2) => isObject(call2.args))?.args ?? merged2.args;
  const name = calls2.find((call2) => call2.name !== "")?.name ?? "";
  const id = calls2.findLast((call2) => call2.id)?.id;
  if (merged2.kind === "model") return withoutUndefined({ ...merged2, name, id, outcome: outcome2, error: error3 });
  const own3 = namesOf({ ...merged2, name, otherNames: void 0 });
  const otherNames = [...new Set(calls2.flatMap(namesOf))].filter((other) => !own3.includes(other));
  const inAll = (flag) => calls2.every((call2) => call2[flag]) || void 0;
  return withoutUndefined({
    ...merged2,
    ...{ name, id, args, outcome: outcome2, error: error3, result: result2, inner: inAll("inner"), noResults: inAll("noResults") },
    onlyInTraffic: void 0,
    // Only a source that saw the tool run can tell a return from a raise.
    doubt: isWitness(ranked[0]) || ranked[0]?.source === "spans" ? void 0 : merged2.doubt,
    errorFlag: cleared?.errorFlag ?? merged2.errorFlag,
    rawArgs: args === void 0 ? merged2.rawArgs : void 0,
    otherNames: otherNames.length > 0 ? otherNames : void 0
  });
}
function isMisread({ errorFlag, error: error3 }, cleared) {
  return errorFlag === "none" && error3 !== void 0 && isQuotedIn(error3, cleared?.result);
}
function isWitness(sighting) {
  return sighting?.source === "recorder" || sighting?.source === "MCP traffic";
}
function endingOf3(ranked) {
  const calls2 = ranked.map(({ call: call2 }) => call2);
  const telling = calls2.filter(
    (call2, at2) => outcomeOf(call2) !== "unknown" || call2.error !== void 0 || isWitness(ranked[at2])
  );
  const [first = calls2[0]] = telling;
  const { error: error3 } = telling.find((call2) => call2.error !== void 0) ?? {};
  if (outcomeOf(first) === "pending") return telling.find((call2) => outcomeOf(call2) !== "pending") ?? first;
  if (outcomeOf(first) !== "ok") return { outcome: outcomeOf(first), error: error3 };
  const dissent = telling.find((call2) => call2.error !== void 0);
  if (dissent === void 0)
    return { outcome: "ok", result: telling.find(({ result: result2 }) => result2 !== void 0)?.result };
  const ranWell = isWitness(ranked[0]) && !isQuotedIn(error3 ?? "", first.result);
  return { outcome: ranWell ? "unknown" : outcomeOf(dissent), error: error3 };
}
function isQuotedIn(error3, result2) {
  if (typeof result2 === "object" && result2 !== null)
    return Object.values(result2).some((item) => isQuotedIn(error3, item));
  return typeof result2 === "string" && result2.length > 4 && [result2.trim() || result2, toText([result2]).slice(2, -2)].some((text2) => error3.includes(text2));
}

// src/trial/merge/moments.ts
init_private_globals();
function momentsOf(steps, arrivals = []) {
  let next = Number.MAX_SAFE_INTEGER;
  const timed = steps.toReversed().flatMap((step2) => {
    if (!isCall(step2)) return [[next, { step: step2, edge: "start" }]];
    next = step2.start;
    return [
      [step2.end + 0.5, { step: step2, edge: "end", arrival: arrivals[step2.end] }],
      [step2.start, { step: step2, edge: "start", arrival: arrivals[step2.start] }]
    ];
  });
  return timed.reverse().sort(([a], [b]) => a - b).map(([, moment]) => moment);
}
function interleave(known, seen, pairs2) {
  const places = { start: /* @__PURE__ */ new Map(), end: /* @__PURE__ */ new Map() };
  for (const [place2, { step: step2, edge }] of known.entries()) places[edge].set(step2, place2);
  const placeOf = ({ step: step2, edge }) => places[edge].get(pairs2.get(step2));
  const last = known.at(-1)?.step;
  const beforeReply = last?.kind === "model" ? places.start.get(last) : void 0;
  let cursor = seen.map(placeOf).find((place2) => place2 !== void 0) ?? beforeReply ?? known.length;
  const added = /* @__PURE__ */ new Map();
  const arrivals = /* @__PURE__ */ new Map();
  const firstCall = seen.findIndex(({ step: step2 }) => isCall(step2));
  for (const [at2, moment] of seen.entries()) {
    const place2 = placeOf(moment);
    if (place2 === void 0) {
      cursor = nearestInTime(known, cursor, moment);
      memo(added, at2 < firstCall ? 0 : cursor, () => []).push(moment);
    } else {
      cursor = Math.max(cursor, place2 + 1);
      arrivals.set(place2, moment.arrival);
    }
  }
  const timed = known.map((moment, place2) => ({ ...moment, arrival: moment.arrival ?? arrivals.get(place2) }));
  return [...timed, void 0].flatMap((moment, place2) => [...added.get(place2) ?? [], ...moment ? [moment] : []]);
}
function nearestInTime(known, wanted, { arrival }) {
  if (arrival === void 0) return wanted;
  const earliest = known.findLastIndex((other) => (other.arrival ?? arrival) < arrival) + 1;
  const latest = known.findIndex((other) => (other.arrival ?? arrival) > arrival);
  return Math.max(earliest, latest === -1 ? wanted : Math.min(wanted, latest));
}
function withTicks(moments, make) {
  const made = /* @__PURE__ */ new Map();
  let tick2 = -1;
  let lastEdge;
  for (const { step: step2, edge } of moments) {
    const own3 = memo(made, step2, () => make(step2));
    if (!isCall(own3)) continue;
    if (edge !== lastEdge) tick2++;
    lastEdge = edge;
    own3[edge] = tick2;
  }
  return [...made.values()];
}

// src/trial/merge/pairing.ts
init_private_globals();
var MAX_NAME_PARTS = 32;
function foldName(name) {
  return name.normalize("NFC").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "") || name;
}
var foldedNames = (call2) => namesOf(call2).map(foldName);
var clientNames = (call2) => foldedNames(call2).flatMap((name) => [name, `mcp${name}`]);
var argsOf2 = (call2) => canonicalJson(call2.args ?? null);
var TOOL_KEYS = [
  (call2) => foldedNames(call2).map((name) => call2.id && `${call2.id} ${name}`),
  (call2) => [call2.id && call2.args !== void 0 && `${call2.id} ${argsOf2(call2)}`],
  (call2) => foldedNames(call2).map((name) => `${name} ${argsOf2(call2)}`),
  foldedNames
];
var tailsOf = ({ name }, separator) => name.split(separator, MAX_NAME_PARTS).map((_, at2, parts) => foldName(parts.slice(at2).join("")));
var MCP_KEYS2 = [
  (call2) => clientNames(call2).map((name) => `${name} ${argsOf2(call2)}`),
  (call2, isSeen) => (isSeen ? [foldName(call2.name)] : tailsOf(call2, /[_.:/-]+/)).map((name) => `${name} ${argsOf2(call2)}`),
  clientNames,
  (call2, isSeen) => isSeen ? [foldName(call2.name)] : tailsOf(call2, /__/)
];
var MODEL_KEYS = [(call2) => [call2.kind === "model" && call2.text], (call2) => [call2.name]];
function pairSightings(known, seen, { anyModel, sharedIds, servers }) {
  const serverNames = servers && new Set(servers.map(foldName));
  const isNickname = (call2) => call2.kind === "tool" && serverNames?.has(foldName(call2.namespace ?? "")) === false;
  const areTwo = (one, other) => inOtherNamespaces(one, other) && !(isNickname(one) && argsOf2(one) === argsOf2(other)) || one.id !== other.id && sharedIds.has(one.id) && sharedIds.has(other.id);
  const pairs2 = /* @__PURE__ */ new Map();
  const taken = /* @__PURE__ */ new Set();
  const pairBy = (kind, keysOf, mayBeKnown = (_) => true) => {
    const waiting = /* @__PURE__ */ new Map();
    for (const call2 of innerLast(known).reverse()) {
      if (call2.kind !== kind || taken.has(call2) || !mayBeKnown(call2)) continue;
      for (const key of keysOf(call2)) if (key) memo(waiting, key, () => []).push(call2);
    }
    for (const call2 of innerLast(seen)) {
      if (call2.kind !== kind) continue;
      for (const key of pairs2.has(call2) ? [] : keysOf(call2, true)) {
        const queue = key && waiting.get(key) || [];
        while (taken.has(queue.at(-1))) queue.pop();
        const twin = queue.findLast((other) => !taken.has(other) && !areTwo(other, call2));
        if (twin === void 0) continue;
        pairs2.set(call2, twin);
        taken.add(twin);
        break;
      }
    }
  };
  for (const keysOf of servers ? MCP_KEYS2 : TOOL_KEYS) pairBy("tool", keysOf);
  for (const keysOf of MODEL_KEYS) pairBy("model", keysOf);
  pairBy(
    "model",
    () => ["any"],
    ({ name }) => anyModel || name === ""
  );
  return pairs2;
}
function innerLast(calls2) {
  const rank = (call2) => Number(call2.kind === "tool" && call2.inner === true);
  return calls2.toSorted((a, b) => rank(a) - rank(b));
}
function inOtherNamespaces(one, other) {
  const [a, b] = [one, other].map((call2) => call2.kind === "tool" ? call2.namespace : void 0);
  return a !== void 0 && b !== void 0 && foldName(a) !== foldName(b);
}

// src/trial/merge/merge.ts
function mergePaths(paths, wrapped = []) {
  const rank = ({ source }) => source === "returned trace" ? -1 : source === "MCP traffic" ? SOURCES.length : SOURCES.indexOf(source);
  const [frame, ...others] = paths.toSorted((a, b) => rank(a) - rank(b));
  if (frame === void 0 || others.length === 0) return frame?.path.steps ?? [];
  const sightings = /* @__PURE__ */ new Map();
  const sight = (known, call2, source) => void memo(sightings, known, () => []).push({ source: call2.onlyInTraffic ? "model traffic" : source, call: call2 });
  for (const call2 of frame.path.steps.filter(isCall)) sight(call2, call2, frame.source);
  const idsOf = ({ path }) => [...new Set(path.steps.filter(isCall).flatMap(({ id }) => id ?? []))];
  const sharedIds = new Set(
    [...groupBy(paths.flatMap(idsOf), String)].flatMap(([id, all]) => all.length > 1 ? id : [])
  );
  const servers = paths.flatMap(
    ({ source, path }) => source === "MCP traffic" ? path.steps.filter(isToolCall).flatMap(({ namespace }) => namespace ?? []) : []
  );
  let moments = momentsOf(frame.path.steps, frame.arrivals);
  for (const { source, path, arrivals } of others) {
    const known = moments.flatMap(({ step: step2, edge }) => edge === "start" ? step2 : []);
    const calls2 = path.steps.filter(isCall);
    const pairs2 = pairSightings(known.filter(isCall), calls2, {
      anyModel: source !== "model traffic",
      sharedIds,
      servers: source === "MCP traffic" ? servers : void 0
    });
    for (const call2 of calls2) sight(pairs2.get(call2) ?? call2, call2, source);
    const hasMessages = known.some((step2) => !isCall(step2));
    moments = interleave(moments, momentsOf(hasMessages ? calls2 : path.steps, arrivals), pairs2);
  }
  const watchers = paths.filter(({ source }) => source !== "model traffic" && source !== "MCP traffic");
  const isWatched = {
    tool: watchers.some(({ source, path }) => source === "recorder" || path.steps.some(isToolCall)),
    model: watchers.some(
      ({ path }) => path.steps.filter(({ kind }) => kind === "model").length > Number(!path.steps.some(isToolCall))
    )
  };
  const ids = /* @__PURE__ */ new Map();
  const steps = withTicks(moments, (step2) => {
    const own3 = sightings.get(step2);
    if (own3 === void 0) return step2;
    const call2 = combine(own3);
    for (const sighting of own3) ids.set(sighting.call.id, call2.id);
    if (isWatched[call2.kind] && own3.every(({ source }) => source === "model traffic")) call2.onlyInTraffic = true;
    const bypassed = isToolCall(call2) && wrapped.includes(call2.name) && !own3.some(({ source }) => source === "recorder" || source === "spans" || source === "MCP traffic");
    if (bypassed && succeeded(call2)) Object.assign(call2, { outcome: "unknown", error: "the wrapped tool never ran" });
    return call2;
  });
  const hasResults = steps.some((step2) => isToolCall(step2) && !step2.noResults);
  for (const call2 of steps.filter(isCall)) {
    if (call2.parent !== void 0) call2.parent = ids.get(call2.parent) ?? call2.parent;
    if (call2.kind === "tool" && (hasResults || call2.onlyInTraffic)) call2.noResults = void 0;
  }
  return steps;
}

// src/trial/merge/tokens.ts
init_private_globals();
function countTokens(paths, recorded, stated) {
  const pathOf = (name) => paths.find(({ source }) => source === name)?.path;
  const returned2 = pathOf("returned trace");
  if (!stated && recorded.length === 0 && paths.length === 1 && returned2)
    return { usage: returned2.usage, isWhole: false };
  const returnedCalls = returned2?.steps.filter(isCall) ?? [];
  const ids = new Set(returnedCalls.flatMap(({ id }) => id ?? []));
  const asked = recorded.flatMap(({ asked: asked2 = [] }) => asked2.map(({ usage: usage3 }) => usage3));
  const isHeld = (call2) => call2.asked?.some(({ calls: calls2 }) => calls2.some((id) => ids.has(id))) ?? false;
  const names = new Set(returnedCalls.filter(isToolCall).map(({ name }) => name));
  const tools = new Set(
    recorded.flatMap(({ kind, id, name }) => kind === "tool" && names.has(name) ? id ?? [] : [])
  );
  const isWithinTool = ({ kind, parent, error: error3 }) => kind === "model" && error3 === void 0 && tools.has(parent ?? "");
  const beyondTrace = returnedCalls.some(({ unseen }) => unseen?.counted) ? [] : recorded.flatMap((call2) => {
    if (call2.kind === "model") return isWithinTool(call2) ? [call2.usage] : [];
    return isHeld(call2) ? [] : (call2.asked ?? []).map(({ usage: usage3 }) => usage3);
  });
  const watched = most2([pathOf("spans")?.usage, pathOf("model traffic")?.usage]);
  const own3 = most2([returned2?.usage, pathOf("recorder")?.usage]);
  const isPassedOn = stated?.totalTokens === own3?.totalTokens && (returned2?.usage ? beyondTrace : asked).length > 0;
  if (stated && !isPassedOn) return { usage: stated, isWhole: stated.totalTokens !== returned2?.usage?.totalTokens };
  const totals = [plus(returned2?.usage, beyondTrace), plus(pathOf("recorder")?.usage, asked)];
  const usage2 = most2([...totals, watched]);
  const isWhole = beyondTrace.length > 0 || (usage2?.totalTokens ?? 0) > (returned2?.usage?.totalTokens ?? 0);
  const hasGap = beyondTrace.includes(void 0) && watched === void 0;
  return { usage: hasGap ? void 0 : usage2, isWhole };
}
function settleTokens(steps, paths, { usage: usage2, isWhole }) {
  const hides = (step2) => isCall(step2) && hidesTokens(step2);
  if (!isWhole)
    return { steps, usage: !steps.some(hides) && paths.some(({ path }) => path.steps.some(hides)) ? void 0 : usage2 };
  const counted = (step2) => hides(step2) && step2.unseen ? { ...step2, unseen: { ...step2.unseen, counted: true } } : step2;
  return { steps: steps.map(counted), usage: usage2 };
}
function plus(own3, more) {
  if (more.length === 0) return own3;
  return own3 === void 0 || more.includes(void 0) ? void 0 : sumUsage([own3, ...more]);
}
function most2(usages) {
  return usages.filter((usage2) => usage2 !== void 0).toSorted((a, b) => b.totalTokens - a.totalTokens)[0];
}

// src/trial/merge/unseen.ts
init_private_globals();
function narrowUnseen(steps, paths, declared) {
  if (!steps.some((step2) => isCall(step2) && step2.unseen)) return steps;
  const returned2 = paths.find(({ source }) => source === "returned trace")?.path.steps ?? [];
  const names = new Set(returned2.filter(isToolCall).map(({ name }) => name));
  const count2 = (seen, kind) => seen.filter((step2) => step2.kind === kind).length;
  const seeFurther = paths.filter(
    ({ source, path }) => source !== "MCP traffic" && (path.steps.some((step2) => isToolCall(step2) && !step2.inner && !names.has(step2.name)) || count2(path.steps, "model") > count2(returned2, "model"))
  );
  return steps.map((step2) => {
    if (!isCall(step2) || !step2.unseen) return step2;
    const { unseen, ...call2 } = step2;
    if (seeFurther.some(({ source }) => !unseen.inCode || source !== "model traffic")) return call2;
    return declared.length === 0 ? step2 : { ...call2, unseen: { ...unseen, except: [...declared] } };
  });
}

// src/trial/reconcile.ts
var ENVELOPE_KEYS = /* @__PURE__ */ new Set(["output", "state", "usage"]);
function reconcile(reply2, seen, options = {}) {
  const { answer: answer2, recorded, arrivals, seconds, abort: abort2 } = reply2;
  const { toolError, ownPart = (_, path) => path } = options;
  const returned2 = readReturned(reply2, options);
  const paths = [
    ...recorded ? [{ source: "recorder", path: readRecording(recorded, options), arrivals }] : [],
    ...returned2.path ? [{ source: "returned trace", path: ownPart("returned trace", returned2.path) }] : [],
    ...seen.flatMap(
      ({ source, path, arrivals: arrivals2 }) => path ? { source, arrivals: arrivals2, path: ownPart(source, { ...path, steps: markToolErrors(path.steps, toolError) }) } : []
    )
  ];
  const unseen = paths.length === 0 && (seen.find(({ missing }) => missing)?.missing ?? returned2.unreadable);
  const problem = claimsTrace(answer2) && returned2.unreadable || seen.find(({ unreadable }) => unreadable)?.unreadable || unseen;
  if (problem && (abort2 === void 0 || abort2.kind === "throw" && paths.length > 0)) throw new UserError(problem);
  const watched = [reply2, ...seen.filter(({ source }) => source === "MCP traffic")].flatMap(
    ({ declared }) => declared ?? []
  );
  const stated = statedIn(reply2, returned2.path !== void 0);
  const said2 = paths.find(({ source, path }) => source !== "recorder" && path.output !== void 0)?.path.output;
  const merged2 = narrowUnseen(mergePaths(paths, reply2.declared), paths, watched);
  const { steps, usage: usage2 } = settleTokens(merged2, paths, countTokens(paths, recorded ?? [], usageOf(stated.usage)));
  const inTraffic = paths.find(({ source }) => source === "model traffic")?.path.steps ?? [];
  const answered = inTraffic.filter((step2) => step2.kind === "model" && step2.error === void 0);
  const modelCalls = Math.max(reply2.modelReplies ?? 0, answered.length);
  return {
    steps,
    output: stated.output === void 0 && !(recorded && !returned2.path) ? said2 : stated.output,
    state: stated.state === void 0 ? reply2.state : stated.state,
    usage: usage2,
    ...modelCalls > modelCallsOf({ steps }) && { modelCalls },
    seconds,
    abort: abort2
  };
}
function readReturned({ answer: answer2, recorded, unreadable }, options) {
  try {
    const trace = claimsTrace(answer2) ? answer2.trajectory : answer2;
    if (trace === void 0) {
      throw new UserError("it returned nothing. Return a trace, or record its calls with ctx.tool or ctx.wrap.");
    }
    const path = readTrace(trace, options);
    const isMessage4 = isObject(answer2) && ["role", "lc", "type"].some((key) => key in answer2);
    return recorded && isMessage4 && !path.steps.some(isToolCall) ? {} : { path };
  } catch (error3) {
    if (!(error3 instanceof UserError) || error3 instanceof RegexLimitError) throw error3;
    return { unreadable: unreadable ?? `the agent's answer cannot be read: ${error3.message}` };
  }
}
function statedIn({ answer: answer2, recorded, abort: abort2 }, isTrace) {
  if (claimsTrace(answer2)) return answer2;
  if (isTrace || abort2 && !recorded && typeof answer2 === "string") return {};
  const keys = isObject(answer2) && !recorded ? Object.keys(answer2) : [];
  return keys.length > 0 && keys.every((key) => ENVELOPE_KEYS.has(key)) ? answer2 : { output: answer2 };
}
function readRecording(recorded, { toolError }) {
  const calls2 = recorded.map(({ asked: _asked, ...call2 }) => call2);
  const usages = calls2.filter((call2) => call2.kind === "model").flatMap((call2) => call2.error ? [] : [call2.usage]);
  return { steps: markToolErrors(calls2, toolError), usage: usages.includes(void 0) ? void 0 : sumUsage(usages) };
}
function claimsTrace(answer2) {
  return isObject(answer2) && "trajectory" in answer2;
}

// src/library/turn.ts
function readTurn(trace, toolError) {
  refusePromises(trace);
  const answer2 = typeof trace === "string" ? parseTraceText(trace.replace(/^\uFEFF/, "")) : toJson(trace);
  if (answer2 === void 0) throw new UserError("no trace was given. Pass the messages or result of the agent's run.");
  if (isTrajectory(answer2) || isObject(answer2) && isTrajectory(answer2.trajectory)) {
    throw new UserError("this is a Trajectory that was read already. Pass the trace that it was read from.");
  }
  return reconcile({ answer: answer2, seconds: 0 }, [], { toolError });
}
function refusePromises(trace) {
  if (isPromise(trace)) throw new UserError('the trace is a promise. Put "await" before the call that runs the agent.');
  const key = isObject(trace) && ["trajectory", "output", "state", "usage"].find((name) => isPromise(ownValue(trace, name)));
  if (key) throw new UserError(`"${key}" is a promise. Put "await" before it.`);
}
function ownValue(object2, key) {
  return Object.getOwnPropertyDescriptor(object2, key)?.value;
}
function isPromise(value) {
  return isObject(value) && typeof value.then === "function";
}
function isTrajectory(value) {
  const first = isObject(value) && Array.isArray(value.steps) ? value.steps[0] : void 0;
  return isObject(first) && (first.kind === "message" || "kind" in first && "start" in first);
}

// src/library/assert.ts
function assertTrajectory(trace, expect, options) {
  try {
    const { trial: trial2, fixture } = grade(trace, expect, readOptions(options));
    if (trial2.failures.length > 0) throw new Error(explain2(privacy().trial(trial2, fixture)));
  } catch (error3) {
    if (error3 instanceof Error) Error.captureStackTrace(error3, assertTrajectory);
    throw error3 instanceof UserError ? privacy().error(error3) : error3;
  }
}
function privacy() {
  return createPrivacy({ env: process.env, values: [] });
}
function grade(trace, block, options) {
  const { writes: writes2 = [], toolError, stateBefore } = options;
  const expect = readExpectation(block, options);
  const turn3 = readTurn(trace, toolError);
  const ofState = ["state", "unchanged"].find((key) => expect[key] !== void 0);
  if (ofState && turn3.state === void 0) {
    throw new UserError(`"${ofState}" needs the end state. Pass { trajectory, state } in place of the trace.`);
  }
  if (typeof stateBefore === "object" && isObject(trace) && trace.state === stateBefore) {
    throw new UserError(
      '"stateBefore" is the same object as the end state. Copy it before the run, with structuredClone.'
    );
  }
  const scope = {
    kind: "turn",
    expect,
    mocks: {},
    faults: [],
    turn: withPast([turn3], { turns: [] })[0] ?? turn3,
    stateBefore: toJson(stateBefore),
    mayThrow: false,
    writes: writes2
  };
  const failures = checksIn(expect).flatMap(
    ([check, value]) => check.grade(value, scope).map((finding) => ({ check: check.key, ...finding }))
  );
  const scenario = { state: scope.stateBefore, turns: [{ input: null, expect }] };
  return { trial: { index: 0, turns: [turn3], failures }, fixture: { id: "", file: "", line: 0, scenario } };
}
function explain2(trial2) {
  const reasons = trial2.failures.map(({ message: message2 }) => printable(plainText(sentence(message2))));
  return [...reasons, "Path taken:", ...pathTaken(trial2).map(pathText)].join("\n");
}

// src/library/read.ts
init_private_globals();

// src/trace/call-ids.ts
init_private_globals();
function withCallIds(steps) {
  const taken = new Set(steps.filter(isCall).map(({ id }) => id));
  return steps.map((step2, place2) => {
    if (!isCall(step2) || step2.id) return step2;
    let id = `step${place2 + 1}`;
    while (taken.has(id)) id += "_";
    return { ...step2, id };
  });
}

// src/library/read.ts
function readTrajectory(trace, options) {
  const { steps, output: output2, usage: usage2 } = readTurn(trace, readOptions(options).toolError);
  return { steps: withCallIds(steps), ...output2 === void 0 ? {} : { output: output2 }, ...usage2 && { usage: usage2 } };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  assertTrajectory,
  readTrajectory
});
