// Follows docs/tutorial.md to the letter. The model and GitHub are on loopback, and packages come from those installed here.
import { execFile, execFileSync, execSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { hostedRepo } from "./support/action.js";
import { nodesOf, textOf } from "./support/markdown.js";
import { cleanEnv, dist, project } from "./support/project.js";
import { providerServer } from "./support/provider-server.js";

const PAGE = "docs/tutorial.md";
const WORKFLOW = ".github/workflows/trajectories.yml";
const TIMEOUT = 400_000;
const python = process.env.FRAMEWORKS_PYTHON && resolve(process.env.FRAMEWORKS_PYTHON);

// These stand in for downloads only. test/package has the real installs.
const NPM = `#!/bin/sh
case "$*" in
install | ci | "install --save-dev github:org/trajectory-eval#v1")
  mkdir -p node_modules/.bin
  for name in openai typescript @types .bin/tsc; do ln -sfn "$PACKAGES/$name" node_modules/$name; done
  echo {} > package-lock.json
  test "$*" = install && exit
  ln -sfn "$RELEASE" node_modules/trajectory-eval
  ln -sfn "$RELEASE/cli.js" node_modules/.bin/trajectory-eval ;;
*) PATH=\${PATH#*:} exec npm "$@" ;;
esac
`;
const NPX = `#!/bin/sh
case "$1 $2" in
"--allow-git=root github:org/trajectory-eval#v1") shift 2; exec node "$RELEASE/cli.js" "$@" ;;
*) PATH=\${PATH#*:} exec npx "$@" ;;
esac
`;

/** The reader's machine, where github.com/org/trajectory-eval is a local repository. */
function machine() {
  const [source, home] = [project(), project({ "bin/npm": NPM, "bin/npx": NPX })];
  cpSync("fixtures/tutorial", source.path("fixtures/tutorial"), { recursive: true });
  for (const command of ["init", "add .", "commit -m Release", "tag v1"]) source.git(...command.split(" "));
  home.write({
    ".gitconfig": `[user]\nname = Reader\nemail = reader@example.invalid
[url "${pathToFileURL(source.dir)}"]\ninsteadOf = https://github.com/org/trajectory-eval\n`,
  });
  for (const program of ["npm", "npx"]) chmodSync(home.path(`bin/${program}`), 0o755);
  return {
    ...cleanEnv,
    GIT_CONFIG_GLOBAL: home.path(".gitconfig"),
    GIT_ALLOW_PROTOCOL: "file",
    PATH: [home.path("bin"), cleanEnv.PATH].join(delimiter),
    PACKAGES: resolve("node_modules"),
    RELEASE: dist,
    npm_config_offline: "true",
  };
}

/** With the packages on its path, pip finds that it has nothing to download. */
function withPython(env) {
  const packages = execFileSync(python, ["-c", "import site; print(site.getsitepackages()[0], end='')"]).toString();
  symlinkSync(python, join(env.PATH.split(delimiter)[0], "python3"));
  return { ...env, PYTHONPATH: packages, PIP_NO_INDEX: "1" };
}

/** It checks the policy only if its prompt says to. */
function obedientModel({ body: { messages } }) {
  const plan = [...(messages[0].content.includes("check_policy") ? ["check_policy"] : []), "issue_refund"];
  const name = plan[messages.filter(({ role }) => role === "tool").length];
  return name ? { calls: [{ name, args: { order: /[A-Z]\d+/.exec(messages[1].content)[0] } }] } : { text: "Refunded." };
}

/** The page's blocks for one language, each with the paragraph that leads to it. */
function stepsFor(language) {
  const { children } = nodesOf(PAGE, "root")[0];
  return children.flatMap((block, index) => {
    if (block.type !== "code" && block.type !== "blockquote") return [];
    const lead = children[index - 1].children;
    return lead[0].type === "strong" && textOf(lead[0]) !== language ? [] : [{ block, lead }];
  });
}

async function follow(language, env) {
  const model = await providerServer(obedientModel);
  const repo = await hostedRepo();
  const { origin, github } = repo;
  // The reader's repository starts empty.
  origin.git("switch", "--detach");
  origin.git("branch", "-D", "main");

  const lastFolder = project().path("cwd");
  let cwd = project().dir;
  let output = "";
  let pull: unknown;
  const exitCodes = [];
  const quoted = [];

  async function type(commands) {
    const script = `${commands}\nprintf %s "$PWD" > "${lastFolder}"`;
    const typed = promisify(execFile)("sh", ["-ec", script], { cwd, env: { ...env, ...model.env } });
    output = (await typed.catch((error) => expect.fail(`${error.message}\n${error.stdout}`))).stdout;
    cwd = readFileSync(lastFolder, "utf8");
  }

  /** Runs the pushed workflow: its own commands, and then the Action with the secrets that it passes. */
  async function runWorkflow(branch) {
    const { steps } = parse(origin.git("show", `${branch}:${WORKFLOW}`)).jobs.trajectories;
    const secrets = Object.entries(steps.at(-1).env ?? {}).map(([name, value]) => [
      name,
      model.env[/^\$\{\{ secrets\.(\w+) }}$/.exec(value)[1]],
    ]);
    const options = {
      env: { ...env, ...model.urls, ...Object.fromEntries(secrets) },
      prepare(workspace) {
        for (const { run } of steps) if (run) execSync(run, { cwd: workspace.dir, env, stdio: "pipe" });
      },
    };
    if (branch !== "main") pull ??= github.addPull({ head: branch });
    const { code, stdout } = await (pull ? repo.check(pull, options) : repo.push(options));
    exitCodes.push(code);
    expect(code, stdout).toBeLessThan(2);
  }

  function edit(text, lead) {
    const named = lead.filter(({ type }) => type === "inlineCode").map(({ value }) => join(cwd, value));
    const file = named.find((path) => existsSync(path));
    if (!lead.map(textOf).join("").includes("Uncomment")) return writeFileSync(file, `${text}\n`);
    const lines = readFileSync(file, "utf8").trimEnd().split("\n");
    const uncommented = lines.splice(-2).map((line) => line.replace("# ", ""));
    expect(uncommented.join("\n")).toBe(text);
    writeFileSync(file, `${[...lines, ...uncommented].join("\n")}\n`);
  }

  for (const { block, lead } of stepsFor(language)) {
    if (block.type === "blockquote") {
      expect(github.comments).toHaveLength(1);
      const comment = github.comments[0].body.replaceAll("`", "");
      for (const line of block.children) expect(comment).toContain(textOf(line));
      quoted.push(comment);
    } else if (block.lang === "text") {
      expect(output.trimEnd().slice(-block.value.length)).toBe(block.value);
      expect(output).not.toContain("placeholder");
      quoted.push(output);
    } else if (block.lang === "sh") {
      if (lead.map(textOf).join("").includes("as the remote origin"))
        await type(`git remote add origin "${origin.dir}"`);
      await type(block.value);
      if (!block.value.includes("git push")) continue;
      await type("git branch --show-current");
      await runWorkflow(output.trim());
    } else {
      edit(block.value, lead);
    }
  }

  expect(exitCodes).toEqual([0, 1, 0]);
  expect(quoted).toHaveLength(3);
  expect(quoted[1]).toMatch(/- check_policy.*npx .*trajectory-eval\S* run first/s);
  await type("git status --porcelain");
  expect(output).toBe("");
}

const isWindows = process.platform === "win32";
test.skipIf(isWindows)("the tutorial in TypeScript", () => follow("TypeScript", machine()), TIMEOUT);
test.skipIf(isWindows || !python)(
  "the tutorial in Python (needs FRAMEWORKS_PYTHON)",
  () => follow("Python", withPython(machine())),
  TIMEOUT,
);
