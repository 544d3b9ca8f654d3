// Installs the package as users do, outside the checkout, and uses it on the Node that runs this file.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, lstatSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { cleanEnv, dist, project } from "../support/project.js";
import { CONSUMER } from "./consumer.js";

const MAX_BYTES = 15 * 2 ** 20;
const EXPLANATION = /Never called book\.\s+Path taken:\s+model\s+search/;

function run(dir, command, env = cleanEnv) {
  const result = spawnSync(command, { cwd: dir, shell: true, encoding: "utf8", env: { ...env, NO_COLOR: "1" } });
  return { code: result.status, output: result.stdout + result.stderr };
}

function succeed(dir, command, env) {
  const { code, output } = run(dir, command, env);
  expect(code, output).toBe(0);
  return output;
}

function packedFile() {
  const { dir } = project();
  succeed(dir, `npm pack "${dist}"`);
  return join(dir, readdirSync(dir)[0]);
}

/** This checkout's tracked files, lockfile included, with a fresh bundle. */
function gitUrl() {
  const repo = project();
  const tracked = execFileSync("git", ["ls-files", "-z", "--", ":!dist"], { encoding: "utf8" }).split("\0");
  for (const file of tracked.filter((file) => existsSync(file))) cpSync(file, repo.path(file));
  cpSync(dist, repo.path("dist"), { recursive: true });
  repo.git("init");
  repo.git("add", ".");
  repo.git("commit", "--message", "Release");
  repo.git("tag", "v1");
  return `git+${pathToFileURL(repo.dir)}#v1`;
}

const runners = project({ "package.json": { private: true } });
// The only step that needs a registry, and so the user's own npm settings.
beforeAll(() => {
  succeed(runners.dir, "npm install --no-audit --no-fund --ignore-scripts jest@30", process.env);
});

describe.each([
  ["a packed file", packedFile],
  ["a git URL", gitUrl],
])(`installed from %s, on Node ${process.versions.node}`, (_, source) => {
  const app = project(CONSUMER);
  const tool = (path) => `node "${resolve("node_modules", path)}"`;
  // Offline with an empty cache, npm fails if it wants any other package, even for a while.
  beforeAll(() => {
    succeed(app.dir, `npm install --save-dev --offline --no-audit --cache "${project().dir}" "${source()}"`);
  });

  test("is one package of under 15 MiB, with its licences", () => {
    expect(readdirSync(app.path("node_modules")).filter((name) => !name.startsWith("."))).toEqual(["trajectory-eval"]);
    const files = readdirSync(app.path("node_modules"), { recursive: true });
    // The link in .bin is no second copy of the command line.
    expect(files.reduce((sum, file) => sum + lstatSync(app.path(`node_modules/${file}`)).size, 0)).toBeLessThan(
      MAX_BYTES,
    );
    for (const name of ["LICENSE", "README.md", "THIRD-PARTY-NOTICES.txt"]) expect(files.join("\n")).toContain(name);
  });

  test("npx trajectory-eval run passes, and then blocks", () => {
    succeed(app.dir, "npx --no -- trajectory-eval run");
    app.write({ "fixtures/books.trajectory.yml": "input: hi\nexpect: { calls: [book] }\n" });
    const { code, output } = run(app.dir, "npx --no -- trajectory-eval run");
    expect(output).toMatch(EXPLANATION);
    expect(output).toContain("npx trajectory-eval run books");
    expect(code).toBe(1);
  });

  test.each([
    ["node:test with import", "node --test --test-reporter=spec node/esm.mjs", /pass 1\n.*fail 1/],
    ["node:test with require", "node --test --test-reporter=spec node/cjs.cjs", /pass 1\n.*fail 1/],
    ["Jest", `node "${runners.path("node_modules/jest/bin/jest.js")}" --roots jest`, /1 failed, 1 passed/],
    ["Vitest", `${tool("vitest/vitest.mjs")} run --globals --dir vitest`, /1 failed \| 1 passed/],
  ])("the library explains a failure in %s", (_, command, tally) => {
    const { code, output } = run(app.dir, command);
    expect(output).toMatch(EXPLANATION);
    expect(output).toMatch(tally);
    expect(code).toBe(1);
  });

  test.each([
    "--module nodenext types/esm.mts types/cjs.cts",
    "--module node16 types/esm.mts types/cjs.cts",
    "--module esnext --moduleResolution bundler types/plain.ts",
  ])("the types hold under tsc %s", (flags) => {
    expect(succeed(app.dir, `${tool("typescript/bin/tsc")} --noEmit --strict ${flags}`)).toBe("");
  });
});
