// Runs the release script against a local bare repository, which refuses tags as GitHub does, with a stand-in for gh.
import { execSync, spawnSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { delimiter } from "node:path";
import { describe, expect, test } from "vitest";
import { cleanEnv, project } from "./support/project.js";

const GH = `#!/bin/sh
record="$(dirname "$0")/$3"
case $2 in
view) test -f "$record" && echo "\${DRAFT:-false}" ;;
create) test -z "$OUTAGE" && test -f "$4" && basename "$4" >> "$record" ;;
esac
`;

// A workflow's token may not tag a commit whose workflow files are not the default branch's. Some report that it may not
// move a tag across a change to them either, which STRICT adds.
const UPDATE_HOOK = `#!/bin/sh
test -n "$JOB_TOKEN" || exit 0
same() { git diff --quiet "$1" "$2" -- .github/workflows; }
same main "$3" && { test -z "$STRICT" || ! git cat-file -e "$2" 2>/dev/null || same "$2" "$3"; } && exit 0
echo 'refusing to allow a GitHub App to create or update workflow \`.github/workflows/ci.yml\` without \`workflows\` permission'
exit 1
`;

function setUp() {
  const [origin, bin] = [project(), project({ gh: GH })];
  const repo = project({ ".ci/release": readFileSync(".ci/release") });
  chmodSync(bin.path("gh"), 0o755);
  origin.git("init", "--bare");
  chmodSync(origin.write({ "hooks/update": UPDATE_HOOK }).path("hooks/update"), 0o755);
  repo.git("init");
  repo.git("remote", "add", "origin", origin.dir);
  return {
    commit(version, built = version) {
      repo.write({ "package.json": { version }, "dist/package.json": { name: "trajectory-eval", version: built } });
      repo.git("add", ".");
      repo.git("commit", "--allow-empty", "--message", version);
      repo.git("push", "origin", "HEAD:refs/heads/main");
      return repo.git("rev-parse", "HEAD");
    },
    /** Changes a workflow on the default branch, and leaves the checkout where it was. */
    changeWorkflow() {
      repo.write({ ".github/workflows/ci.yml": "name: Changed\n" }).git("add", ".");
      repo.git("commit", "--message", "Change a workflow");
      repo.git("push", "origin", "HEAD:refs/heads/main");
      repo.git("checkout", "HEAD^");
    },
    pull: () => repo.git("checkout", "origin/main"),
    /** Runs the command that a refusal prints, with a maintainer's rights. */
    follow: ({ stderr }) => execSync(/^ +git .*/m.exec(stderr)[0], { cwd: repo.dir, env: cleanEnv, stdio: "pipe" }),
    release: (env = {}) =>
      spawnSync("bash", [".ci/release"], {
        cwd: repo.dir,
        encoding: "utf8",
        env: { ...cleanEnv, PATH: bin.dir + delimiter + cleanEnv.PATH, JOB_TOKEN: "1", ...env },
      }),
    tags() {
      const lines = origin.git("tag", "--format=%(refname:short) %(objectname)").split("\n").filter(Boolean);
      return Object.fromEntries(lines.map((line) => line.split(" ")));
    },
    filesOf: (tag) => (existsSync(bin.path(tag)) ? bin.read(tag) : undefined),
  };
}

describe.skipIf(process.platform === "win32")("the release script", () => {
  test("publishes each version, and moves its major tag only forward", () => {
    const { commit, release, tags, filesOf } = setUp();
    const [a, b, c, d] = ["1.9.0", "1.10.0", "1.9.1", "2.0.0"].map((version) => {
      const sha = commit(version);
      expect(release()).toMatchObject({ status: 0 });
      expect(filesOf(`v${version}`)).toBe(`trajectory-eval-${version}.tgz\n`);
      return sha;
    });
    expect(tags()).toEqual({ "v1.9.0": a, "v1.10.0": b, "v1.9.1": c, "v2.0.0": d, v1: b, v2: d });
  });

  test("finishes after a failure, publishes once, and never moves a version", () => {
    const { commit, release, tags, filesOf } = setUp();
    const sha = commit("1.0.0");
    expect(release({ OUTAGE: "1" }).status).toBe(1);
    expect(tags()).toEqual({ "v1.0.0": sha, v1: sha });
    expect([release().status, release().status]).toEqual([0, 0]);
    expect(filesOf("v1.0.0")).toBe("trajectory-eval-1.0.0.tgz\n");
    expect(release({ DRAFT: "true" })).toMatchObject({ status: 1, stderr: expect.stringContaining("draft") });

    commit("1.0.0");
    expect(release()).toMatchObject({ status: 1, stderr: expect.stringContaining("already published") });
    expect(tags()).toEqual({ "v1.0.0": sha, v1: sha });
  });

  test("publishes nothing when a workflow has changed since the start, and a new start works", () => {
    const { commit, changeWorkflow, pull, release, tags, filesOf } = setUp();
    const old = commit("1.0.0");
    changeWorkflow();
    expect(release()).toMatchObject({ status: 1, stderr: expect.stringContaining("start the Release workflow anew") });
    expect([tags(), filesOf("v1.0.0")]).toEqual([{}, undefined]);
    pull();
    expect(release().status).toBe(0);
    expect(Object.keys(tags())).toEqual(["v1", "v1.0.0"]);
    expect(Object.values(tags())).not.toContain(old);
  });

  test("a re-run finishes the release although a workflow has changed since", () => {
    const { commit, changeWorkflow, release, tags, filesOf } = setUp();
    const sha = commit("1.0.0");
    expect(release({ OUTAGE: "1" }).status).toBe(1);
    changeWorkflow();
    expect(release().status).toBe(0);
    expect([tags(), filesOf("v1.0.0")]).toEqual([{ "v1.0.0": sha, v1: sha }, "trajectory-eval-1.0.0.tgz\n"]);
  });

  test("publishes no version when only the major tag is refused, and the command that it prints gets past that", () => {
    const { commit, changeWorkflow, pull, follow, release, tags, filesOf } = setUp();
    const first = commit("1.0.0");
    expect(release().status).toBe(0);
    changeWorkflow();
    pull();
    const second = commit("1.1.0");
    const refused = release({ STRICT: "1" });
    expect([refused.status, tags(), filesOf("v1.1.0")]).toEqual([1, { "v1.0.0": first, v1: first }, undefined]);
    follow(refused);
    expect(release({ STRICT: "1" }).status).toBe(0);
    expect(tags()).toEqual({ "v1.0.0": first, "v1.1.0": second, v1: second });
    expect(filesOf("v1.1.0")).toBe("trajectory-eval-1.1.0.tgz\n");
  });

  test.each([
    ["1.1.0", "1.0.0", "npm run bundle"],
    ["1.1.0-rc.1", "1.1.0-rc.1", "not like 1.2.3"],
  ])("refuses version %s with a dist/ of %s", (version, built, message) => {
    const { commit, release, tags } = setUp();
    commit(version, built);
    expect(release()).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
    expect(tags()).toEqual({});
  });
});
