import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { startGitHub } from "../support/github/server.js";
import { project } from "../support/project.js";
import { followPythonTodos } from "../support/python-adapter.js";
import { startPackageIndex } from "./package-index.js";
import { actRunner, trialMerge } from "./runner.js";

const AGENT = `from policy import CHECKS_FIRST


class Tools:
    def find_rooms(self, seats):
        return ["Oak"]

    def book_room(self, room):
        return "Booked."


class Booker:
    def __init__(self, tools):
        self.tools = tools

    def run(self, request):
        return self.tools.book_room(self.tools.find_rooms(4)[0] if CHECKS_FIRST else "Oak")


tools = Tools()
create_agent = Booker
`;
const PROJECT = (version) =>
  `[project]\nname = "booker"\nversion = "1"\nrequires-python = ">=3.10"\ndependencies = ["policy==${version}"]\n`;
const requirements = (version, url) => ({ "requirements.txt": `--index-url ${url}\npolicy==${version}\n` });

/** For each way to install packages: the manifest that pins `policy`, and what its author then runs. */
const SET_UPS = {
  "a virtual environment": {
    manifest: requirements,
    install: "python3 -m venv .venv && .venv/bin/pip install -r requirements.txt",
  },
  uv: {
    manifest: (version, url) => ({
      "pyproject.toml": `${PROJECT(version)}[[tool.uv.index]]\nurl = "${url}"\ndefault = true\n`,
    }),
    install: "uv sync",
  },
  Poetry: {
    manifest: (version, url) => ({
      "pyproject.toml": `${PROJECT(version)}[[tool.poetry.source]]\nname = "local"\nurl = "${url}"\n`,
    }),
    install: "poetry lock && poetry install --no-root",
  },
};

test.each(Object.entries(SET_UPS))("with %s, init's workflow blocks an upgrade that drops a call", async (_, setUp) => {
  const index = await startPackageIndex("policy", { 1: "CHECKS_FIRST = True", 2: "CHECKS_FIRST = False" });
  const author = { HOME: project().dir, PATH: `${process.env.PYTHON_INSTALLERS}:${process.env.PATH}` };
  const app = project({ "my_agent.py": AGENT, ".gitignore": ".venv\n__pycache__\n" });
  const shell = async (command) =>
    (await promisify(execFile)("sh", ["-c", command], { cwd: app.dir, env: author })).stdout.trim();
  const pin = (version) => {
    app.write(setUp.manifest(version, index));
    return shell(setUp.install);
  };
  app.git("init", "--initial-branch=main");
  await pin(1);

  expect(await app.cli(["init"], author)).toMatchObject({ code: 0 });
  const adapter = "tests/trajectories/eval_agent.py";
  app.write({
    [adapter]: followPythonTodos(app.read(adapter)),
    "tests/trajectories/first.trajectory.yml": {
      input: "A room for four",
      expect: { calls: [{ tool: "find_rooms", args: { seats: 4 } }, "book_room"] },
    },
  });
  expect(await app.run([], author)).toMatchObject({ code: 0, json: { notes: [] } });
  app.git("add", ".");
  app.git("commit", "-m", "Check the booker's path");
  expect(app.git("ls-files")).not.toContain("package.json");

  const github = await startGitHub({ repoDir: app.dir });
  onTestFinished(() => github.close());
  const play = actRunner(github, app.dir);
  app.git("switch", "--create", "upgrade");
  await pin(2);
  app.git("commit", "--all", "-m", "Upgrade the policy");
  const pull = github.addPull({ head: "upgrade" });

  // No run is stored yet, so only the base commit, on packages of its own, can show that the failure is new.
  trialMerge(app, pull);
  const rebuilt = await play(github.addRun({ pull }));
  expect(rebuilt.outputs, rebuilt.log).toMatchObject({ blocked: "true", "newly-failing": "1" });
  expect(rebuilt.code).toBe(1);
  expect(github.comments[0].body).toMatch(/^- find_rooms /m);

  app.git("switch", "main");
  const push = await play(github.addRun());
  expect(push.code, push.log).toBe(0);

  if (setUp !== SET_UPS.Poetry) return;
  // Poetry installs into whichever environment is active, and that one must keep the pull request's packages.
  app.git("switch", "upgrade");
  const active = await shell("poetry env info --path");
  const local = await app.run(["--against", "main"], { ...author, VIRTUAL_ENV: active });
  expect(local.json.fixtures).toMatchObject([{ status: "newly-failing" }]);
  expect(await shell(`"${active}/bin/python" -c "import policy; print(policy.CHECKS_FIRST)"`)).toBe("False");
});
