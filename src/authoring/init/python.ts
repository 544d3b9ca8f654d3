import { PYTHON_FRAMEWORKS, PYTHON_MESSAGES } from "./frameworks.js";
import { type Folder, type Folders, findUp, type Project, runIn, type Step, WORK_FOLDER } from "./project.js";

const PYTHON_VERSION = "3.13";
/** A new folder or module at the top would make setuptools refuse to guess which one is the package. */
const FOLDER = "tests/trajectories";
const REQUIREMENTS = ["requirements.txt", "requirements-dev.txt", "requirements-test.txt", "dev-requirements.txt"];
const MANIFESTS = ["pyproject.toml", "setup.py", "setup.cfg", "Pipfile", ...REQUIREMENTS];
const TOOLS = [
  { name: "uv", lockfile: "uv.lock", install: "uv sync --locked --all-extras" },
  { name: "poetry", lockfile: "poetry.lock", install: "poetry install --all-extras" },
  { name: "pipenv", lockfile: "Pipfile.lock", install: "pipenv sync --dev" },
];

export function isPythonProject(folder: Folder): boolean {
  return MANIFESTS.some(folder.has);
}

/** `python` is the interpreter's name on this system. The workflow's runner has both of the usual ones. */
export function inspectPython(folders: Folders, python: string): Project {
  const [here] = folders;
  const declared = MANIFESTS.map(here.read).join("\n").replace(/#.*/g, "");
  // A requirement opens its line or its string, and a name has several spellings.
  const needs = (name: string): boolean =>
    new RegExp(`(^[ \\t]*|["'])${name.replaceAll("-", "[-_.]")}[ \\t]*($|["'\\[=<>~!;@(])`, "im").test(declared);
  const framework = PYTHON_FRAMEWORKS.find(({ packages }) => packages.some(needs));
  const isWorkspace = (folder: Folder): boolean => folder.read("pyproject.toml").includes("[tool.uv.workspace]");
  const tool =
    [here, ...folders.filter(isWorkspace)].flatMap((folder) =>
      TOOLS.filter(({ lockfile }) => folder.has(lockfile)),
    )[0] ?? (declared.includes("[tool.poetry") ? TOOLS.find(({ name }) => name === "poetry") : undefined);
  const interpreter = tool ? `${tool.name} run python` : python;
  const hasPytest = /\bpytest\b/.test(declared) || ["pytest.ini", "conftest.py", "tests/conftest.py"].some(here.has);
  const report = `${WORK_FOLDER}/pytest.xml`;
  const versionFile = findUp(folders, [".python-version"]);
  const installs = tool ? [`pipx install ${tool.name}`, tool.install] : pipInstalls(here, hasPytest);
  const setUpPython: Step = {
    uses: "actions/setup-python@v6",
    with: versionFile ? { "python-version-file": versionFile } : { "python-version": PYTHON_VERSION },
  };
  return {
    language: "python",
    summary: `Python, ${tool?.name ?? "pip"}`,
    adapterFile: `${FOLDER}/eval_agent.py`,
    fixtureFolder: FOLDER,
    interpreter,
    framework,
    recipe: framework ?? PYTHON_MESSAGES,
    tests: hasPytest ? { name: "pytest", run: `${interpreter} -m pytest --junitxml=${report}`, report } : undefined,
    setUp: [setUpPython, ...installs.map((command) => runIn(here, command))],
    notes: tool ? [] : [`The config calls ${python}, so activate your virtual environment before a run.`],
  };
}

function pipInstalls(here: Folder, hasPytest: boolean): string[] {
  const files = REQUIREMENTS.filter(here.has).map((file) => `-r ${file}`);
  const isPackage = here.has("setup.py") || /^\[project\]/m.test(here.read("pyproject.toml"));
  const words = [...(files.length === 0 && isPackage ? ["-e ."] : files), ...(hasPytest ? ["pytest"] : [])];
  return words.length === 0 ? [] : [`pip install ${words.join(" ")}`];
}
