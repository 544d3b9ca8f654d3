import { EventEmitter } from "node:events";
import { expect, test } from "vitest";
import { recordTurn } from "../../../../test/support/recorder.js";

class Private {
  #calls = 0;
  #count() {
    return this.merge();
  }
  merge() {
    return ++this.#calls;
  }
  async review() {
    await null;
    return this.#count();
  }
}
class Arrows {
  merge = () => 1;
  review = async () => this.merge();
}
const literal = () => ({
  merge: () => 1,
  review() {
    return this.merge();
  },
});

test.each([
  ["a class with private members", () => new Private()],
  ["a frozen one", () => Object.freeze(new Private())],
  ["a subclass", () => new (class extends Private {})()],
  ["arrow functions", () => new Arrows()],
  ["sealed arrow functions", () => Object.seal(new Arrows())],
  ["a literal", literal],
  ["a frozen literal", () => Object.freeze(literal())],
])("a call on `this` is inner, and is mocked, in %s", async (_, make) => {
  const review = (ctx) => ctx.wrap(make()).review();
  expect(await recordTurn(review)).toMatchObject({ answer: 1, path: ["review", "review > ~merge"] });
  expect((await recordTurn(review, { merge: { result: 7 } })).answer).toBe(7);
});

test("an object whose calls cannot be seen is refused", async () => {
  await expect(recordTurn((ctx) => ctx.wrap(Object.freeze(new Arrows())))).rejects.toThrow("frozen");
});

test("an object that turns share records each call once, and not before the turn wraps it", async () => {
  const shared = new Private();
  for (const _ of [1, 2]) {
    const { path } = await recordTurn((ctx) => shared.merge() && ctx.wrap(shared).review());
    expect(path).toEqual(["review", "review > ~merge"]);
  }
});

test("members are followed from outside and from within, and keep their identity within", async () => {
  const pulls = new Private();
  const http = Object.assign(() => 0, { post: () => 1 });
  class Client {
    api = { v3: { pulls } };
    http = http;
    lazy;
    #hidden = new Arrows();
    get shown() {
      return this.#hidden;
    }
    ship() {
      this.lazy ??= literal();
      return [
        this.api.v3.pulls.merge(),
        this.http.post(),
        this.lazy.merge(),
        this.shown.merge(),
        this.api.v3.pulls === pulls,
      ];
    }
  }
  const { path, answer, log } = await recordTurn(async (ctx) => {
    const client = ctx.wrap(new Client(), { prefix: "gh." });
    await client.api.v3.pulls.review();
    return client.ship();
  });
  expect(answer).toEqual([2, 1, 1, 1, true]);
  expect(path.map((name) => name.replaceAll("gh.", ""))).toEqual([
    "api.v3.pulls.review",
    "api.v3.pulls.review > ~api.v3.pulls.merge",
    "ship",
    ...["api.v3.pulls.merge", "http.post", "lazy.merge", "shown.merge"].map((name) => `ship > ~${name}`),
  ]);
  expect([...log.declared]).toContain("gh.api.v3.pulls.merge");
});

test("plain data is left as it is", async () => {
  const data = { list: [1], map: new Map(), day: new Date(0), url: new URL("a:b"), row: { tags: ["a"] } };
  const { path } = await recordTurn((ctx) => {
    const service = ctx.wrap({ ...data, get: (key) => data[key] });
    for (const key in data) expect([service[key] === data[key], service.get(key) === data[key]]).toEqual([true, true]);
    service.list.push(service.get("day").getTime(), service.get("map").has(1));
  });
  expect(new Set(path)).toEqual(new Set(["get"]));
});

test("a chain is followed, and a result stays what it was", async () => {
  const pull = new Private();
  const { path, answer } = await recordTurn(async (ctx) => {
    const github = ctx.wrap({
      pull: async () => pull,
      as() {
        return this;
      },
    });
    const found = await github.as("bot").pull(1);
    await found.review();
    return [found === pull, structuredClone(found), Object.keys(found)];
  });
  expect(answer).toEqual([true, {}, []]);
  expect(path).toEqual(["as", "pull", "pull.review", "pull.review > ~pull.merge"]);
});

test("a query builder runs once, when it is awaited, and its last step has the outcome", async () => {
  let runs = 0;
  class Query {
    where = () => new Query();
    // biome-ignore lint/suspicious/noThenProperty: as in Knex
    then(_resolve, reject) {
      reject(new Error(`run ${++runs}`));
    }
  }
  const { calls } = await recordTurn((ctx) =>
    ctx
      .wrap({ from: () => new Query() })
      .from()
      .where()
      .where()
      .catch?.(String),
  );
  expect(runs).toBe(0);
  expect(calls.at(-1).outcome).toBe("unknown");
  const awaited = await recordTurn((ctx) =>
    ctx
      .wrap({ from: () => new Query() })
      .from()
      .where()
      .where()
      .then(null, String),
  );
  expect(awaited.path).toEqual(["from", "from.where", "from.where"]);
  expect(awaited.calls.map(({ error }) => error)).toEqual([undefined, undefined, "run 1"]);
});

test("a generator ends when it is used up, and what it calls meanwhile is within it", async () => {
  class Pages extends Private {
    *sync() {
      yield this.merge();
    }
    async *stream() {
      yield this.merge();
      throw new Error("cut off");
    }
  }
  const agent = async (ctx) => {
    const pages = ctx.wrap(new Pages());
    const got = [...pages.sync()];
    try {
      for await (const page of pages.stream()) got.push(page);
    } catch {}
    pages.sync();
    return got;
  };
  const { path, calls } = await recordTurn(agent);
  expect(path).toEqual(["sync", "sync > ~merge", "stream", "stream > ~merge", "sync"]);
  expect([calls[0].result, calls[2].error, calls[4].outcome]).toEqual([[1], "cut off", "unknown"]);
  expect((await recordTurn(agent, { "s*": { result: [8, 9] } })).answer).toEqual([8, 9, 8, 9]);
});

test("a listener that the constructor added is seen, and can be removed", async () => {
  class Bot extends Private {
    events = new EventEmitter().on("push", () => this.merge());
  }
  const bot = new Bot();
  const { path } = await recordTurn((ctx) => {
    ctx.wrap(bot, { only: ["merge"] });
    const listener = () => {};
    bot.events.on("other", listener).emit("push");
    expect(bot.events.off("other", listener).listenerCount("other")).toBe(0);
  });
  expect(path).toEqual(["~merge"]);
});

test("a wrapper that a service holds keeps its own name, and its calls are ordinary", async () => {
  const { path } = await recordTurn((ctx) => {
    const service = {
      github: ctx.wrap(literal()),
      ship() {
        this.github.merge();
      },
    };
    ctx.wrap(service).ship();
  });
  expect(path).toEqual(["ship", "ship > merge"]);
});

test.each([
  ["post_note", "postNote", true],
  ["postNoet", "postNote", true],
  ["chat.postNote", "postNote", true],
  ["get_user", "set_user", false],
  ["getOrder", "getOrders", false],
])("with a mock of %s, the real %s is refused: %s", async (written, real, refused) => {
  let ran = false;
  const agent = (ctx) =>
    Promise.resolve()
      .then(ctx.tool(real, () => (ran = true)))
      .catch(String);
  const { log } = await recordTurn(agent, { [written]: { result: 1 } });
  expect([ran, log.problem?.includes(written)]).toEqual(refused ? [false, true] : [true, undefined]);
});

test("a mock that fits a wrapped tool is no slip for another", async () => {
  const agent = (ctx) => ctx.wrap({ save() {}, db: { save: () => "real" } }).db.save();
  expect((await recordTurn(agent, { save: { result: 1 } })).answer).toBe("real");
});
