import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { nodesOf } from "./support/markdown.js";
import { cleanEnv, project } from "./support/project.js";

const DEBIAN = "/usr/lib/postgresql";
const bin = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : []),
  ...(process.env.PATH ?? "").split(delimiter),
].find((folder) => ["initdb", "psql"].every((program) => existsSync(join(folder, program))));
if (bin === undefined) {
  if (process.env.CI) throw new Error("PostgreSQL is not installed, and its tests may not be skipped in CI.");
  console.warn("PostgreSQL is not installed, so its tests are skipped.");
}

const NOBODY = 65534;
const SEED = `CREATE TABLE orders (id int PRIMARY KEY, customer text, status text);
CREATE TABLE refunds (id serial PRIMARY KEY, "order" int);
INSERT INTO orders VALUES (7, 'al', 'paid'), (8, 'al', 'paid'), (9, 'bo', 'paid');`;
const DUMP = `SELECT json_build_object('orders', (SELECT json_agg(o) FROM orders o), 'refunds', (SELECT json_agg(r) FROM refunds r));`;
const AGENT = `import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { basename } from "node:path";
export default async (order, ctx) => {
  const rows = process.env.BUG ? "customer = (SELECT customer FROM orders WHERE id = " + order + ")" : "id = " + order;
  const sql = "UPDATE orders SET status = 'cancelled' WHERE " + rows + '; INSERT INTO refunds ("order") VALUES (' + order + ")";
  await ctx.tool("cancel", () => void execFileSync("psql", ["-Xc", sql, basename(ctx.dir)]))();
  if (process.env.HANG) await new Promise((resolve) => { writeFileSync("hanging", ""); setTimeout(resolve, 100000); });
  return "Cancelled.";
};`;

describe.skipIf(bin === undefined)("a world in PostgreSQL", () => {
  let folder: string;
  let env: Record<string, string>;
  // The server refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const run = (program, args, user = {}) =>
    execFileSync(join(bin, program), args, { cwd: folder, env, encoding: "utf8", stdio: "pipe", ...user });
  const databases = () => run("psql", ["-XAtc", "SELECT datname FROM pg_database WHERE datname LIKE 'trajectory%'"]);

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "pg-"));
    if (owner.uid) chownSync(folder, NOBODY, NOBODY);
    const server = { PGHOST: folder, PGDATA: join(folder, "data"), PGUSER: "postgres" };
    env = { ...cleanEnv, ...server, PATH: `${bin}${delimiter}${cleanEnv.PATH}` };
    run("initdb", ["--no-sync", "--auth=trust", "--username=postgres"], owner);
    run("pg_ctl", ["start", "-l", "log", "-o", `-F -c listen_addresses= -k "${folder}"`], owner);
    run("createdb", ["shop_seed"]);
    run("psql", ["-Xc", SEED, "shop_seed"]);
  });
  afterAll(() => {
    if (existsSync(join(folder, "data/postmaster.pid"))) run("pg_ctl", ["stop", "-m", "immediate"], owner);
    rmSync(folder, { recursive: true, force: true });
  });

  /** Its `world` is the manual's own. */
  const shop = () =>
    project({
      "trajectory-eval.yml": `agent: { module: agent.mjs }\n${nodesOf("docs/world.md", "code").find(({ value }) => value.includes("createdb")).value}`,
      "agent.mjs": AGENT,
      "dump.sql": DUMP,
      "fixtures/cancel.trajectory.json": [7, 9].map((id) => ({
        id: `order-${id}`,
        input: id,
        expect: {
          state: { orders: { $changed: [{ id, status: "cancelled" }] }, refunds: { $added: [{ order: id }] } },
          unchanged: true,
        },
      })),
    });

  test("keeps parallel trials apart, blocks an update of too many rows, and leaves no database", async () => {
    const repo = shop();
    const base = await repo.run(["--trials", "3", "--out", "base.json"], env);
    expect(base.json.fixtures).toMatchObject([{ passes: 3 }, { passes: 3 }]);
    const { code, json } = await repo.run(["--base", "base.json"], { ...env, BUG: "1" });
    expect(code).toBe(1);
    expect(json.fixtures).toMatchObject([
      {
        status: "newly-failing",
        newWrongWrites: { count: 1 },
        failures: [{ message: expect.stringContaining('"id":8') }],
      },
      { status: "passing" },
    ]);
    expect(databases()).toBe("");
  });

  test("leaves no database after a Ctrl-C", async () => {
    const repo = shop();
    const running = repo.cli(["run", "order-7"], { ...env, HANG: "1" });
    await vi.waitUntil(() => existsSync(repo.path("hanging")), 60_000);
    expect(databases()).not.toBe("");
    running.child.kill("SIGINT");
    expect((await running).code).toBe(2);
    expect(databases()).toBe("");
  });
});
