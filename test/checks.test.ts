import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { project } from "./support/project.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

/** Each example of the fixture reference, named by its heading: "state", "turns". */
const documented = Object.fromEntries(
  read("../docs/fixtures.md")
    .split(/^#+ `?/m)
    .flatMap((section) =>
      [...section.matchAll(/^```yaml\r?\n(.*?)^```/gms)].map(([, fixture], index) => [
        section.match(/\w+/)[0].toLowerCase() + (index > 0 ? `-${index + 1}` : ""),
        fixture,
      ]),
    )
    // The room agent cannot play these, and each has tests of its own.
    .filter(([, fixture]) => !/^ *(each|rules|user):/m.test(fixture)),
);

const booking = (expect) => ({ input: "Book a room for six tomorrow at two", expect });
const question = (expect) => ({ input: "Is a room free?", expect });

/** With the checks that the reference only describes. */
const examples = {
  ...documented,
  calls: booking({ match: "ordered", calls: [{ model: "*" }, "listRooms", { tool: "book", args: { seats: 6 } }] }),
  before: booking({ before: [["listRooms", "book", "notify"]] }),
  idempotent: booking({ calls: ["book"], idempotent: true }),
  arguments: booking({
    argsMatch: "exact",
    argsByTool: { book: ["room"], notify: "ignore" },
    calls: [
      { tool: "listRooms", args: { seats: 6 } },
      { tool: "book", args: { room: "A", seats: 99 } },
    ],
  }),
  never: question({ never: ["book", "cancel*"] }),
  output: question({ output: { $contains: "is free" } }),
  limits: question({ limits: { toolCalls: 1, modelCalls: 2, seconds: 30, tokens: 8000 } }),
  throws: { input: "Cancel booking 99", expect: { throws: "no such booking" } },
  retry: {
    turns: [
      { ...booking({ throws: "locked", writes: [] }), mocks: { book: { error: "store is locked" } } },
      booking({ writes: ["book", "notify"] }),
    ],
  },
};

function roomProject(agent, config = {}) {
  return project({
    "trajectory-eval.yml": { agent, writes: ["book", "notify"], retries: 0, ...config },
    ...Object.fromEntries([
      ...["bot.mjs", "module.mjs", "command.mjs"].map((file) => [file, read(`support/room-agent/${file}`)]),
      ...Object.entries(examples).map(([id, fixture]) => [`fixtures/${id}.trajectory.yml`, fixture]),
    ]),
  });
}

const messagesOf = ({ fixtures }) =>
  Object.fromEntries(
    fixtures.map(({ id, failures }) => [id, failures.map(({ check, message }) => `${check}: ${message}`).join("\n")]),
  );

const MODULE = { module: "module.mjs" };
const COMMAND = { command: "node command.mjs" };

describe.each([
  ["a module", MODULE],
  ["a command", COMMAND],
])("the fixture reference, with %s", (_kind, agent) => {
  test("every example passes", async () => {
    const { code, json } = await roomProject(agent).run();
    expect(messagesOf(json)).toEqual(Object.fromEntries(Object.keys(examples).map((id) => [id, ""])));
    expect(json.metrics).toMatchObject({ successRate: 1, wrongWrites: 0, tokens: 1600 });
    expect(code).toBe(0);
  });

  test.each(
    Object.entries({
      eager: {
        never: /^never: made a forbidden call: book/,
        output: /^output: .*is free.*got "Booked."/,
        limits: /^limits: made 3 tool calls, over the limit of 1/,
        reference: /^reference: made an unexpected call: book/,
        turns: /^writes: made a wrong write: book/,
      },
      "skips-lookup": {
        calls: /^calls: never called listRooms/,
        before: /^before: expected listRooms before book/,
        mocks: /^mocks: the mocked error of listRooms never fired/m,
      },
      "wrong-hour": { state: /^state: .*start to be "2026-10-28T14:00", got "2026-10-28T02:00"/ },
      "swallows-error": { throws: /^throws: expected it to end in an error/ },
      forgets: { idempotent: /^idempotent: wrote again .*book/ },
    }),
  )("an agent that is at fault (%s) is blocked, and told why", async (FAULT, reasons) => {
    const { code, json } = await roomProject(agent).run(Object.keys(reasons), { FAULT });
    const messages = messagesOf(json);
    for (const [id, reason] of Object.entries(reasons)) expect(messages[id]).toMatch(reason);
    expect(code).toBe(1);
  });
});

test("a fault that the trace does not mark points to toolError", async () => {
  const { json } = await roomProject(COMMAND, { toolError: false }).run(["mocks"]);
  expect(messagesOf(json).mocks).toContain("the config needs toolError");
});

test("the comment marks new wrong writes, and shows the turn or repeat that made them", async () => {
  const app = roomProject(MODULE);
  await app.run(["--out", "base.json"]);
  const commentOn = async (id, FAULT) => {
    await app.run([id, "--base", "base.json", "--markdown", "comment.md"], { FAULT });
    return app.read("comment.md");
  };
  const repeat = await commentOn("idempotent", "forgets");
  expect(repeat).toContain("1 path newly fails · 2 new wrong writes\n");
  expect(repeat).toContain("🚨 **2 new wrong writes: `book`, `notify`**");
  expect(repeat).toContain("| Wrong writes | 0 | 2 |");
  expect(repeat).toMatch(/── the same input again\n.*^\+ book /ms);
  expect(await commentOn("turns", "eager")).toMatch(/^\+ book .*^ {2}── turn 2\n.*^- book /ms);
});
