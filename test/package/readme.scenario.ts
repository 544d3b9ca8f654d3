// Types the README's own commands with each package manager, and then the workflow's in a fresh clone.
import { exec } from "node:child_process";
import { cpSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { basename, delimiter } from "node:path";
import { promisify } from "node:util";
import { beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { nodesOf } from "../support/markdown.js";
import { cleanEnv, dist, project } from "../support/project.js";
import { hostOnGitHub } from "./github-host.js";

// npm 12 needs a later Node. CI runs this file on Node 20 and 24, and so tries each manager once.
const MANAGERS =
  Number.parseInt(process.versions.node, 10) < 24 ? ["npm@10", "pnpm@10"] : ["npm@11", "npm@12", "pnpm@12"];
const INSTALL = "npm install --save-dev";
const snippets = nodesOf("README.md", "code", "inlineCode").map(({ value }) => value);
const nodeCommands = snippets.find((text) => text.includes(INSTALL));
const pythonCommand = /npx .*github:\S+ init/.exec(snippets.join("\n"))[0];

async function succeed(dir, commands, env) {
  const running = promisify(exec)(`set -e\n${commands}`, { cwd: dir, env });
  return (await running.catch((error) => expect.fail(`${error.message}\n${error.stdout}`))).stdout;
}

const aliasOf = (manager) => manager.replace("@", "");
const tools = project({ "package.json": { private: true } });
let host: Awaited<ReturnType<typeof hostOnGitHub>>;

beforeAll(async () => {
  // The only step that needs a registry, and so the user's own npm settings.
  const packages = MANAGERS.map((manager) => `${aliasOf(manager)}@npm:${manager}`).join(" ");
  await succeed(
    tools.dir,
    `npm install --no-audit --no-fund --no-engine-strict --no-bin-links --ignore-scripts ${packages}`,
    process.env,
  );
  // npm packs a git dependency anew at each fetch, which is slow. install.scenario.ts has the whole repository.
  const repo = project({ "package.json": readFileSync("package.json") });
  const isUnused = (path) => /^(action|agentevals|index\.)/.test(basename(path));
  cpSync(dist, repo.path("dist"), { recursive: true, filter: (path) => !isUnused(path) });
  for (const command of ["init", "add .", "commit -m Release", "tag v1"]) repo.git(...command.split(" "));
  host = await hostOnGitHub(repo);
  return host.close;
});

/** A machine with that manager, no settings and an empty cache. */
function machine(manager) {
  const home = project();
  const folder = tools.path(`node_modules/${aliasOf(manager)}`);
  const programs = {
    npm: `${folder}/bin/npm-cli.js`,
    npx: `${folder}/bin/npx-cli.js`,
    // From version 12, pnpm is a native program in a package of its own.
    pnpm:
      manager === "pnpm@12"
        ? tools.path(`node_modules/@pnpm/exe.${process.platform}-${process.arch}/pnpm`)
        : `${folder}/bin/pnpm.cjs`,
  };
  for (const [name, path] of Object.entries(programs)) if (existsSync(path)) symlinkSync(path, home.path(name));
  const quiet = { npm_config_audit: "false", npm_config_update_notifier: "false", npm_config_fetch_retries: "0" };
  return { ...cleanEnv, ...host.env, ...quiet, HOME: home.dir, PATH: home.dir + delimiter + cleanEnv.PATH };
}

function repository(files) {
  const repo = project(files);
  repo.git("init", "--initial-branch=main");
  return repo;
}

describe.concurrent.each(MANAGERS)("the README with %s", (manager) => {
  const [name, major] = manager.split("@");

  test("sets up a Node repository, whose workflow then installs it", async () => {
    const app = repository({ "package.json": { private: true }, ".gitignore": "node_modules\n" });
    const commands = name === "pnpm" ? nodeCommands.replace(INSTALL, "pnpm add --save-dev") : nodeCommands;
    const output = await succeed(app.dir, `${name} --version\n${commands}`, machine(manager));
    expect(output).toMatch(new RegExp(`^${major}\\..*1 path passes`, "s"));
    app.git("add", ".");
    app.git("commit", "--message", "Set up");

    const clone = project();
    clone.git("clone", app.dir, ".");
    const { steps } = parse(clone.read(".github/workflows/trajectories.yml")).jobs.trajectories;
    const install = steps.findLast(({ run }) => run).run;
    expect(install).toBe(name === "npm" ? "npm ci" : "pnpm install --frozen-lockfile");
    const installed = await succeed(clone.dir, `${install}\nnode_modules/.bin/trajectory-eval list`, machine(manager));
    expect(installed).toContain("first");
  });

  if (name !== "npm") return;
  test("sets up a Python repository, and names itself as it was started", async () => {
    const app = repository({ "requirements.txt": "" });
    const output = await succeed(app.dir, pythonCommand, machine(manager));
    expect(output).toContain(pythonCommand.replace(/init$/, "run"));
    expect(app.git("status", "--porcelain")).toBe(
      "?? .github/\n?? .trajectory-eval/\n?? requirements.txt\n?? tests/\n?? trajectory-eval.yml",
    );
  });
});
