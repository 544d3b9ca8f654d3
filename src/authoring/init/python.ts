import { type Folder, type Folders, findUp, type Project, runIn, type Step, WORK_FOLDER } from "./project.js";
import { PYTHON_FRAMEWORKS, PYTHON_RECORDER } from "./python-frameworks.js";
import { findInstaller, findVenv, REQUIREMENTS } from "./python-packages.js";
import { keysOf, SDKS_WITH_BASE_URL } from "./reuse.js";

const DEFAULT_MINOR = 13;
/** A new folder or module at the top would make setuptools refuse to guess which one is the package. */
const FOLDER = "tests/trajectories";
const MANIFESTS = ["pyproject.toml", "setup.py", "setup.cfg", "Pipfile", ...REQUIREMENTS];

export function isPythonProject(folder: Folder): boolean {
  return MANIFESTS.some(folder.has) || findVenv(folder) !== undefined;
}

export function inspectPython(folders: Folders, platform: NodeJS.Platform): Project {
  const [here] = folders;
  const declared = MANIFESTS.map(here.read).join("\n").replace(/#.*/g, "");
  // A requirement opens its line or its string, and a name has several spellings.
  const needs = (name: string): boolean =>
    new RegExp(`(^[ \\t]*|["'])${name.replaceAll("-", "[-_.]")}[ \\t]*($|["'\\[=<>~!;@(])`, "im").test(declared);
  const framework = PYTHON_FRAMEWORKS.find(({ packages }) => packages.some(needs));
  const sdks = SDKS_WITH_BASE_URL.python.filter(needs);
  const hasPytest = /\bpytest\b/.test(declared) || ["pytest.ini", "conftest.py", "tests/conftest.py"].some(here.has);
  const { name, interpreter, commands, baseInstall, needsActivation } = findInstaller(folders, hasPytest, platform);
  const report = `${WORK_FOLDER}/pytest.xml`;
  const versionFile = findUp(folders, [".python-version"]);
  const setUpPython: Step = {
    uses: "actions/setup-python@v6",
    with: versionFile ? { "python-version-file": versionFile } : { "python-version": `3.${minorVersion(here)}` },
  };
  return {
    language: "python",
    summary: `Python, ${name}`,
    adapterFile: `${FOLDER}/eval_agent.py`,
    fixtureFolder: FOLDER,
    interpreter,
    baseInstall,
    framework,
    reusesModels: sdks.length > 0,
    modelKeys: keysOf(sdks),
    recipe: framework ?? PYTHON_RECORDER,
    tests: hasPytest ? { name: "pytest", run: `${interpreter} -m pytest --junitxml=${report}`, report } : undefined,
    setUp: [setUpPython, ...commands.map((command) => runIn(here, command))],
    notes: needsActivation
      ? [`The config calls ${interpreter}, so activate your virtual environment before a run.`]
      : [],
  };
}

/** That of the virtual environment, or else the nearest to the default that the project allows. */
function minorVersion(here: Folder): number {
  const venv = findVenv(here);
  const inUse = venv && /^version(?:_info)? *= *3\.(\d+)/m.exec(here.read(`${venv}/pyvenv.cfg`))?.[1];
  if (inUse) return Number(inUse);
  const declared = `${here.read("pyproject.toml")}\n${here.read("Pipfile")}`;
  const range = /^(?:requires-python|python|python_version) *= *["']([^"']*)/m.exec(declared)?.[1] ?? "";
  const minor = (pattern: RegExp, otherwise: number): number => Number(pattern.exec(range)?.[1] ?? otherwise);
  const highest = Math.min(minor(/< *3\.(\d+)/, Infinity) - 1, minor(/<= *3\.(\d+)/, Infinity));
  const allowed = Math.max(Math.min(DEFAULT_MINOR, highest), minor(/(?:>=|\^|~=) *3\.(\d+)/, 0));
  // `~=3.11.0` and Poetry's `~3.11` pin the minor version, and `~=3.11` does not.
  return minor(/^(?:==|~|~=(?= *3\.\d+\.))? *3\.(\d+)/, allowed);
}
