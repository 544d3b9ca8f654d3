import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { dist, project } from "../support/project.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** What a user's runner gets from `uses:`: action.yml and the bundle, with no node_modules. */
function publishedAction() {
  const action = project();
  cpSync(join(root, "action.yml"), action.path("action.yml"));
  cpSync(dist, action.path("dist"), { recursive: true });
  return action.dir;
}

function readLog(stdout, stderr) {
  const entries = stdout.split("\n").flatMap((line) => (line.startsWith("{") ? JSON.parse(line) : []));
  const commands = (name) => entries.filter(({ command }) => command === name);
  return {
    log: [...entries.map(({ msg }) => msg.trimEnd()), stderr].join("\n"),
    steps: Object.fromEntries(entries.flatMap(({ step, stepResult }) => (stepResult ? [[step, stepResult]] : []))),
    jobs: Object.fromEntries(entries.flatMap(({ jobID, jobResult }) => (jobResult ? [[jobID, jobResult]] : []))),
    outputs: Object.fromEntries(commands("set-output").map(({ name, arg }) => [name, arg])),
    errors: commands("error").map(({ arg, kvPairs }) => ({ message: arg, ...kvPairs })),
    summary: commands("summary").reduce((all, { content }) => all + content, ""),
  };
}

/** Makes the trial merge that GitHub tests for a pull request. */
export function trialMerge(app, pull) {
  app.git("switch", "--detach", pull.base);
  app.git("merge", "--no-ff", "-m", "Trial merge", pull.head);
  app.git("update-ref", `refs/pull/${pull.number}/merge`, "HEAD");
}

/** Returns a function that plays one workflow run of the loopback GitHub with act, in the repository `repoDir`. */
export function actRunner(github, repoDir) {
  if (Object.values(networkInterfaces()).some((addresses) => addresses.some(({ internal }) => !internal))) {
    throw new Error("act dials out when it starts. Use `npm run test:act`, which leaves it only loopback.");
  }
  const actions = {
    "org/trajectory-eval@v1": publishedAction(),
    "actions/checkout@v7": join(root, "test/act/checkout"),
    "actions/setup-python@v6": join(root, "test/act/setup-python"),
  };

  return async (run, variables = {}) => {
    const home = project({ "event.json": github.payload(run) });
    const env = {
      ...github.env(run),
      ...variables,
      // act takes GITHUB_SHA from this variable.
      SHA_REF: run.sha,
      PYTHON_INSTALLERS: process.env.PYTHON_INSTALLERS,
      SCENARIO_REMOTE: repoDir,
      SCENARIO_MODULES: join(root, "node_modules"),
    };
    const each = (flag, values) => Object.entries(values).map(([name, value]) => `${flag}=${name}=${value}`);
    const args = [
      run.event,
      "--json",
      `--eventpath=${home.path("event.json")}`,
      `--workflows=.github/workflows/${run.workflow}`,
      "--platform=ubuntu-latest=-self-hosted",
      "--container-daemon-socket=-",
      "--no-cache-server",
      "--cache-server-addr=127.0.0.1",
      "--artifact-server-addr=127.0.0.1",
      "--action-offline-mode",
      "--no-skip-checkout",
      `--secret=GITHUB_TOKEN=${github.addToken({ readOnly: run.fork })}`,
      ...each("--local-repository", actions),
      ...each("--env", env),
    ];
    // Steps inherit all of act's environment, and act reads settings from its home folder.
    const child = spawn("act", args, {
      cwd: repoDir,
      env: { PATH: process.env.PATH, HOME: home.dir, ACT_DISABLE_VERSION_CHECK: "1" },
      stdio: ["ignore", "pipe", "pipe"],
    });
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
    return { code, ...readLog(stdout, stderr) };
  };
}
