import type { Folder, Folders } from "./project.js";

export const REQUIREMENTS = [
  "requirements.txt",
  "requirements-dev.txt",
  "requirements-test.txt",
  "dev-requirements.txt",
];
const VENVS = [".venv", "venv", "env"];

/** How a Python project gets its packages. */
export interface Installer {
  name: string;
  /** Starts Python with those packages. */
  interpreter: string;
  /** What the workflow runs. */
  commands: string[];
  /** Installs the base commit's packages in its worktree, and leaves the checkout's alone. */
  baseInstall?: string;
  needsActivation?: boolean;
}

export function findVenv(folder: Folder): string | undefined {
  return VENVS.find((name) => folder.has(`${name}/pyvenv.cfg`));
}

export function findInstaller(folders: Folders, hasPytest: boolean, platform: NodeJS.Platform): Installer {
  const [here] = folders;
  const pyproject = here.read("pyproject.toml");
  const isWorkspace = (folder: Folder): boolean => folder.read("pyproject.toml").includes("[tool.uv.workspace]");
  const uv = (): Installer => manager("uv", "uv sync --locked --all-extras");
  const poetry = (): Installer =>
    manager("poetry", `poetry install --all-extras${hasPackage(here) ? "" : " --no-root"}`);
  if (here.has("uv.lock")) return uv();
  if (here.has("poetry.lock")) return poetry();
  if (here.has("Pipfile.lock")) return manager("pipenv", "pipenv sync --dev");
  if (folders.some((folder) => isWorkspace(folder) && folder.has("uv.lock"))) return uv();
  if (/^\[+tool\.poetry\b/m.test(pyproject)) return poetry();
  if (/^\[+tool\.uv\b/m.test(pyproject)) return manager("uv", "uv sync --all-extras");
  if (here.has("Pipfile")) return manager("pipenv", "pipenv install --dev");
  return pip(here, hasPytest, platform);
}

function manager(name: string, install: string): Installer {
  return { name, interpreter: `${name} run python`, commands: [`pipx install ${name}`, install], baseInstall: install };
}

/** Poetry fails when it is to install a project that is only a folder of scripts. */
function hasPackage(here: Folder): boolean {
  const pyproject = here.read("pyproject.toml");
  const module = /^name\s*=\s*["']([\w.-]+)/m.exec(pyproject)?.[1]?.toLowerCase().replace(/[-.]/g, "_");
  const places = module ? [module, `${module}.py`, `src/${module}`, `src/${module}.py`] : [];
  return /^packages\s*=/m.test(pyproject) || places.some(here.has);
}

function pip(here: Folder, hasPytest: boolean, platform: NodeJS.Platform): Installer {
  const isPackage = here.has("setup.py") || /^\[project\]/m.test(here.read("pyproject.toml"));
  const words = [
    ...REQUIREMENTS.filter(here.has).map((file) => `-r ${file}`),
    ...(isPackage && (here.has("src") || !here.has("requirements.txt")) ? ["-e ."] : []),
    ...(hasPytest ? ["pytest"] : []),
  ].join(" ");
  const into = (venv: string): string =>
    `python3 -m venv ${venv}${words && ` && ${venv}/bin/python -m pip install ${words}`}`;
  // On Windows a virtual environment's interpreter has another path than on the workflow's runner.
  const venv = platform === "win32" ? undefined : findVenv(here);
  if (venv) return { name: "pip", interpreter: `${venv}/bin/python`, commands: [into(venv)], baseInstall: into(venv) };
  const interpreter = platform === "win32" ? "python" : "python3";
  if (words === "") return { name: "pip", interpreter, commands: [] };
  return {
    name: "pip",
    interpreter,
    commands: [`pip install ${words}`],
    baseInstall: into(".venv"),
    needsActivation: true,
  };
}
