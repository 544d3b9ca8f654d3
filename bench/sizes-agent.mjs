// An agent of a real one's size for bench/sizes.mjs: 30 calls with results of 5 KB, and a state of 100 KB.
import { existsSync } from "node:fs";

/** Content that varies also differs from the baseline's. */
const SHIFT = existsSync("base.json") ? 100 : 0;
const SYLLABLES = "an ber cal der en fo gra hi in jo ka lo man no or pre qui re sto ter un ver wa ys".split(" ");

function randomOf(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (state >>> 0) / 2 ** 32;
  };
}

const spell = randomOf(0);
const WORDS = Array.from({ length: 4000 }, (_, rank) =>
  Array.from({ length: rank < 40 ? 1 : 2 + (rank % 3) }, () => SYLLABLES[Math.floor(spell() * SYLLABLES.length)]).join(
    "",
  ),
);

/** As in a language, a few words are common and most are rare. */
const DRAWN = Array.from({ length: 65_536 }, () => WORDS[Math.floor(WORDS.length ** spell()) - 1]);

function textOf(random, length) {
  const words = [];
  for (let left = length; left > 0; left -= words.at(-1).length + 1)
    words.push(DRAWN[Math.floor(random() * DRAWN.length)]);
  return words.join(" ");
}

/** About 200 bytes each. */
function recordsOf(random, count) {
  return Array.from({ length: count }, () => ({
    id: `ord_${Math.floor(random() * 2 ** 32).toString(36)}`,
    customer: textOf(random, 12),
    status: ["open", "paid", "shipped"][Math.floor(random() * 3)],
    total: Math.floor(random() * 100_000) / 100,
    placedAt: 1_700_000_000 + Math.floor(random() * 10_000_000),
    note: textOf(random, 80),
  }));
}

export function stateOf(seed) {
  return { orders: recordsOf(randomOf(seed), 500) };
}

async function ask(messages) {
  const response = await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json", authorization: `Bearer ${process.env.OPENAI_API_KEY}` },
    body: JSON.stringify({ model: "stand-in", messages }),
  });
  return (await response.json()).choices[0].message.content;
}

export default async function agent({ number, varies, asks }, ctx) {
  const seed = number * 1000 + (varies ? ctx.trial + (asks ? 0 : SHIFT) : 0);
  const random = randomOf(seed + 500);
  const search = ctx.tool("search", async (_query) => ({ orders: recordsOf(random, 25) }));
  const read = ctx.tool("read", async (_page) => textOf(random, 5000));
  const results = [];
  for (let call = 0; call < 15; call++) {
    results.push(await search({ query: textOf(random, 20) }), await read({ page: call }));
  }
  if (asks) await ask(results.map((result) => ({ role: "user", content: JSON.stringify(result) })));
  ctx.state.orders ??= stateOf(seed).orders;
  if (varies) ctx.state.orders[ctx.trial].note = textOf(random, 80);
  // One fixture in twenty always fails, and one fails in every other trial.
  const fails = number % 20 === 0 || (number % 20 === 10 && ctx.trial % 2 === 1);
  if (!fails) await ctx.tool("confirm", async () => "ok")();
  return textOf(random, 300);
}
