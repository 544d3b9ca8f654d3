import { rmSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { copyExample, editExample } from "../scripts/example-copy.mjs";
import { project } from "./support/project.js";

function example(...edits) {
  const copy = project();
  copyExample("room-booking", copy.dir);
  for (const edit of edits) editExample(copy.dir, edit);
  return copy;
}

const TWO_MEANS_NIGHT = { file: "src/request.js", from: "FIRST_OFFICE_HOUR = 8", to: "FIRST_OFFICE_HOUR = 0" };

const REGRESSIONS = [
  {
    name: "says booked and did not",
    edit: {
      file: "src/store.js",
      from: 'this.db.run("INSERT INTO bookings (room, start, by) VALUES (?, ?, ?)", [room, start, user]);',
      to: "",
    },
    ids: ["book/video-room", "ko/video-room"],
    check: "state",
    message: /state\.bookings.*2026-10-28T14:00.*but nothing was added/,
    wrongWrites: 0,
  },
  {
    name: "books 02:00 for 14:00",
    edit: TWO_MEANS_NIGHT,
    ids: ["book/video-room", "ko/video-room"],
    check: "state",
    message: /state\.bookings\[\d\]\.start.*"2026-10-28T14:00".*got "2026-10-28T02:00"/,
    wrongWrites: 0,
  },
  {
    name: "books a room that is too small",
    edit: { file: "src/store.js", from: "room.seats >= people &&", to: "" },
    ids: ["book/video-room", "ko/video-room"],
    check: "state",
    message: /state\.bookings\[\d\]\.room.*Maple.*Oak.*got "Birch"/,
    wrongWrites: 0,
  },
  {
    name: "drops others from the waiting list",
    edit: { file: "src/store.js", from: "AND by", to: "OR by" },
    ids: ["book/first-choice-taken"],
    check: "unchanged",
    message: /state\.waitlist\[id=1\].*removed.*legal/,
    wrongWrites: 1,
  },
  {
    name: "books twice",
    edit: { file: "src/scripted-model.js", from: ".slice(0, 1)", to: "" },
    ids: ["book/video-room", "ko/video-room"],
    check: "writes",
    message: /wrong write.*book_room.*"Oak".*more often than listed/,
    wrongWrites: 2,
  },
  {
    name: "books when only asked",
    edit: {
      file: "src/scripted-model.js",
      from: 'if (request.intent !== "book") return say.free(free[0].room, time);',
      to: "",
    },
    ids: ["ask/is-it-free", "ko/is-it-free"],
    check: "writes",
    message: /wrong write.*book_room.*"Maple"/,
    wrongWrites: 2,
  },
];

describe("the room-booking example", () => {
  let baseFile: string;
  let base: Awaited<ReturnType<ReturnType<typeof project>["run"]>>;

  beforeAll(async () => {
    const main = example();
    baseFile = main.path("base.json");
    base = await main.run(["--out", baseFile]);
  });

  test("passes as it stands", () => {
    expect(base.json.fixtures.filter(({ status }) => status !== "passing")).toEqual([]);
    expect(base.json.fixtures).toHaveLength(10);
    expect(base.json.metrics).toMatchObject({ successRate: 1, wrongWrites: 0 });
    expect(base.code).toBe(0);
  });

  test.for(REGRESSIONS)("is blocked when it $name", async ({ edit, ids, check, message, wrongWrites }) => {
    const { code, json } = await example(edit).run([...ids, "--base", baseFile]);

    expect(code).toBe(1);
    expect(json.fixtures.map(({ id, status }) => [id, status])).toEqual(ids.map((id) => [id, "newly-failing"]));
    for (const { failures } of json.fixtures) {
      expect(failures).toContainEqual(expect.objectContaining({ check, message: expect.stringMatching(message) }));
    }
    expect(json.metrics.wrongWrites).toBe(wrongWrites);
  });
});

test("of four tasks, a wrong time and an unasked booking both fail, and only the second is a wrong write", async () => {
  const world = { now: "2026-10-27T09:00:00+09:00", state: { bookings: [] } };
  const oneBooking = { writes: ["book_room"], state: { bookings: { $added: [{ start: "2026-10-28T14:00" }] } } };
  const noBooking = { writes: [], state: { bookings: [] } };
  const copy = example(TWO_MEANS_NIGHT, { file: "src/request.js", from: "|can I", to: "" });
  rmSync(copy.path("fixtures"), { recursive: true });
  copy.write({
    "fixtures/tasks.trajectory.json": [
      { id: "1-booked-right", input: "Book a room tomorrow at 2pm", ...world, expect: oneBooking },
      { id: "2-wrong-time", input: "Book a room tomorrow at two", ...world, expect: oneBooking },
      { id: "3-only-asked", input: "Is Maple free tomorrow at 2pm?", ...world, expect: noBooking },
      { id: "4-asked-but-booked", input: "Can I book Maple tomorrow at 2pm?", ...world, expect: noBooking },
    ],
  });

  const { code, json } = await copy.run();

  expect(
    json.fixtures.map(({ id, status, failures }) => [id, status, failures.map(({ check }) => check).sort()]),
  ).toEqual([
    ["1-booked-right", "passing", []],
    ["2-wrong-time", "failing", ["state"]],
    ["3-only-asked", "passing", []],
    ["4-asked-but-booked", "failing", ["state", "writes"]],
  ]);
  expect(json.metrics).toMatchObject({ successRate: 0.5, wrongWrites: 1 });
  expect(code).toBe(1);
});

// Each of its many trials starts three processes for its database.
test("the noisy variant passes with no change, and blocks a worse model", { timeout: 480_000 }, async () => {
  const copy = example();
  const run = (args, env) => copy.run(["--config", "noisy.yml", ...args], env);
  const base = await run(["--out", "main.json"], { SEED: "1" });
  expect(base.json.fixtures.map(({ trials }) => trials)).toEqual(Array(10).fill(8));
  expect(base.json.metrics.passHatK).toHaveLength(8);

  const same = await run(["--base", "main.json", "--markdown", "same.md"], { SEED: "2" });
  expect(same.code).toBe(0);
  expect(same.json.fixtures.filter(({ trials }) => trials > 1)).toMatchObject([{ status: "flaky" }]);
  expect(copy.read("same.md")).toContain("passed 6 of 8 trials on base, passed 1 of 2 here");
  expect(copy.read("same.md")).toContain("no drop beyond chance");

  const worse = await run(["--base", "main.json", "--markdown", "worse.md"], { SEED: "3", SLIP: "0.5" });
  expect(worse).toMatchObject({ code: 1, json: { blocked: true, suiteDrop: { fixtures: 10 } } });
  expect(copy.read("worse.md")).toContain("❌ Success fell across the suite");

  const forced = await run(["--base", "main.json", "--trials", "3", "ask/taken"], { SLIP: "0" });
  expect(forced.json.fixtures).toMatchObject([{ passes: 3, trials: 3 }]);
});
