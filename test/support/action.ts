import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";
import { startGitHub } from "./github/server.js";
import { dist, project, runNode } from "./project.js";

/** An agent that calls these tools, in order. `prelude` is code that it runs first. */
export const agentCalling = (tools, prelude = "") => ({
  "agent.mjs": `export default async (input, ctx) => {
    ${prelude}
    for (const name of ${JSON.stringify(tools)}) await ctx.tool(name, async () => "ok")({ number: 34 });
    return "Review: fine";
  };`,
});
export const GOOD_AGENT = agentCalling(["getPullRequest", "getPullRequestDiff"]);
export const BROKEN_AGENT = agentCalling(["getPullRequest"]);

const SUITE = {
  ...GOOD_AGENT,
  "trajectory-eval.yml": "agent: { module: agent.mjs }\nspecs: { reports: junit.xml }\nretries: 0\n",
  "junit.xml": '<testsuite name="review"><testcase classname="review" name="replies"/></testsuite>',
  "fixtures/reads-diff.trajectory.yml": "input: review 34\nspec: review\nexpect:\n  calls: [getPullRequestDiff]\n",
};

/** A git repository with a one-fixture suite on main, and a loopback GitHub that hosts it until the test ends. */
export async function hostedRepo(files = {}) {
  const origin = project({ ...SUITE, ...files });
  origin.git("init", "--initial-branch=main");
  const github = await startGitHub({ repoDir: origin.dir });
  onTestFinished(() => github.close());

  let commits = 0;
  function commit(changes = {}, branch = "main") {
    if (commits > 0) origin.git("switch", branch);
    origin.write(changes).git("add", ".");
    origin.git("commit", "--allow-empty", "-m", `Change ${++commits}`);
    return origin.git("rev-parse", "HEAD");
  }

  /** Makes the trial merge, as GitHub does, and returns its workflow run. */
  function pullRun(pull) {
    origin.git("switch", "--detach", pull.base);
    origin.git("merge", "--no-ff", "-m", "Trial merge", pull.head);
    origin.git("update-ref", `refs/pull/${pull.number}/merge`, "HEAD");
    return github.addRun({ pull });
  }

  function openPull(changes, options = {}) {
    const head = `feature-${github.pulls.length}`;
    origin.git("branch", head, "main");
    commit(changes, head);
    return github.addPull({ head, ...options });
  }

  /**
   * Starts the bundled Action as the runner would, in a clone of depth 1. The promise carries `child`.
   * `checkout` is the commit to clone, and `git: false` leaves only its files. `prepare` does the job's earlier steps.
   */
  function start(run, { inputs = {}, env = {}, checkout = run.sha, git = true, prepare } = {}) {
    const workspace = project();
    const runner = project({ "event.json": github.payload(run), output: "", summary: "" });
    const clone = git ? workspace : project();
    clone.git("init");
    clone.git("fetch", "--depth=1", pathToFileURL(origin.dir).href, checkout);
    clone.git("--work-tree", workspace.dir, "checkout", "--detach", "FETCH_HEAD");
    prepare?.(workspace);
    const given = Object.entries({ token: github.addToken(), ...inputs });
    const firstRequest = github.requests.length;
    const running = runNode([join(dist, "action.js")], {
      cwd: workspace.dir,
      env: {
        ...github.env(run),
        ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
        GITHUB_ACTION_REPOSITORY: "org/trajectory-eval",
        GITHUB_ACTION_REF: "v1",
        GITHUB_WORKSPACE: workspace.dir,
        GITHUB_EVENT_PATH: runner.path("event.json"),
        GITHUB_OUTPUT: runner.path("output"),
        GITHUB_STEP_SUMMARY: runner.path("summary"),
        RUNNER_TEMP: runner.dir,
        ...env,
      },
    });
    const finished = running.then((result) => ({
      ...result,
      outputs: outputsOf(runner.read("output")),
      summary: runner.read("summary"),
      commands: commandsOf(result.stdout),
      restCalls: github.requests.slice(firstRequest).filter(({ service }) => service === "rest"),
    }));
    return Object.assign(finished, { child: running.child, workspace });
  }

  const root = commit();
  return {
    github,
    origin,
    root,
    commit,
    openPull,
    pullRun,
    start,
    /** Runs the Action for a push of main's tip. */
    push: (options) => start(github.addRun(), options),
    /** Runs the Action for a pull request as it stands. */
    check: (pull, options) => start(pullRun(pull), options),
  };
}

function outputsOf(text) {
  return Object.fromEntries(
    [...text.matchAll(/^(.+)<<(.+)\r?\n(.*)\r?\n\2/gm)].map(([, name, , value]) => [name, value]),
  );
}

/** The lines that the runner would obey, less debug messages and masks. */
function commandsOf(log) {
  return log
    .replace(/^::stop-commands::(\S+)\r?\n[\s\S]*?^::\1::/gm, "")
    .split(/\r?\n/)
    .filter((line) => /^\s*::(?!debug::|add-mask::)|##\[/.test(line));
}
