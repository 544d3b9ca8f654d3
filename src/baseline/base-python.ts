// Keeps the base commit's Python packages apart from the checkout's.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** With any of these set, Poetry, Pipenv or uv would install the base's packages over the checkout's. */
const SHARED_ENVIRONMENT = ["VIRTUAL_ENV", "CONDA_PREFIX", "UV_PROJECT_ENVIRONMENT"];

function withoutSharedEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !SHARED_ENVIRONMENT.includes(name)));
}

/** For `baseInstall`: each package manager makes a `.venv` in the worktree, which is removed with it. */
export function withFreshVenv(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return {
    ...withoutSharedEnvironment(env),
    POETRY_VIRTUALENVS_CREATE: "true",
    POETRY_VIRTUALENVS_IN_PROJECT: "true",
    PIPENV_VENV_IN_PROJECT: "1",
  };
}

/** Activates the first `.venv` in these folders, if there is one. */
export function withOwnVenv(env: NodeJS.ProcessEnv, folders: readonly string[]): NodeJS.ProcessEnv {
  const venv = folders.map((dir) => join(dir, ".venv")).find((dir) => existsSync(join(dir, "pyvenv.cfg")));
  if (venv === undefined) return env;
  const programs = join(venv, process.platform === "win32" ? "Scripts" : "bin");
  // Windows spells it "Path".
  const path = Object.keys(env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  return {
    ...withoutSharedEnvironment(env),
    VIRTUAL_ENV: venv,
    [path]: [programs, env[path]].filter(Boolean).join(delimiter),
  };
}
