// Repositories to run `init` in, for its tests and for .ci/check-init-workflows. `steps` are the workflow's commands.
const manifest = (fields) => ({ "package.json": JSON.stringify(fields) });

export const INIT_REPOS = {
  empty: { files: {}, steps: [] },
  npm: {
    files: {
      ...manifest({ scripts: { build: "tsc", test: "jest --ci" }, dependencies: { openai: "6", langchain: "1" } }),
      "package-lock.json": "{}",
      ".nvmrc": "22",
    },
    found: "JavaScript, CommonJS, npm | LangChain and LangGraph | npm run build | Jest",
    specs: "npm test -- --json --outputFile=.trajectory-eval/jest.json",
    steps: ["npm ci"],
  },
  "npm with no lockfile": {
    files: manifest({ scripts: { test: "tsc && tsx --test --test-reporter spec src/*.test.ts" } }),
    specs:
      "npx --no-install tsx --test --test-reporter=junit --test-reporter-destination=.trajectory-eval/junit.xml src/*.test.ts",
    steps: ["npm install"],
  },
  "pnpm workspace": {
    files: {
      ...manifest({ packageManager: "pnpm@10.4.1+sha512.abc" }),
      "pnpm-lock.yaml": "lockfileVersion: '9.0'",
      "pnpm-workspace.yaml": "packages: [apps/*]",
      "apps/my bot/tsconfig.json": "{}",
      "apps/my bot/package.json": JSON.stringify({
        type: "module",
        scripts: { build: "tsc", test: "biome check && vitest" },
        dependencies: { ai: "6" },
        devDependencies: { langchain: "1" },
      }),
    },
    cwd: "apps/my bot",
    found: "TypeScript, ES modules, pnpm | apps/my bot | Vercel AI SDK | pnpm run build | Vitest",
    specs: "pnpm exec vitest --run --reporter=json --outputFile=.trajectory-eval/vitest.json",
    steps: ["npm install --global pnpm@10.4.1", "pnpm install --frozen-lockfile"],
  },
  "Yarn 1, with a BOM": {
    files: { "package.json": '\ufeff{\r\n"devDependencies": {"jest": "30"}}', "yarn.lock": "# yarn lockfile v1\r\n" },
    specs: "yarn run jest --json --outputFile=.trajectory-eval/jest.json",
    steps: ["npm install --global yarn@1", "yarn install --frozen-lockfile"],
  },
  "Yarn 4": {
    files: { ...manifest({ packageManager: "yarn@4.9.1" }), "yarn.lock": "__metadata:\n  version: 8\n" },
    steps: ["npm install --global corepack", "corepack enable", "yarn install --immutable"],
  },
  Bun: {
    files: { ...manifest({ scripts: { test: "bun test" } }), "bun.lock": "{}" },
    specs: "bun test --reporter=junit --reporter-outfile=.trajectory-eval/junit.xml",
    steps: ["npm install --global bun@1", "bun install --frozen-lockfile"],
  },
  "pip, with a BOM and CRLF": {
    files: { "requirements.txt": "\ufeffopenai_agents==0.6\r\n# langchain\r\npytest\r\n" },
    found: "Python, pip | OpenAI Agents SDK | none | pytest",
    specs: "python3 -m pytest --junitxml=.trajectory-eval/pytest.xml",
    steps: ["pip install -r requirements.txt pytest"],
  },
  "uv in a subfolder, beside a package.json": {
    files: {
      "에이전트/package.json": "{}",
      "에이전트/pyproject.toml": '[project]\ndependencies = ["langgraph>=1"]',
      "에이전트/uv.lock": "",
      ".python-version": "3.12",
    },
    cwd: "에이전트",
    found: "Python, uv | 에이전트 | LangChain and LangGraph | none | none that is known",
    steps: ["pipx install uv", "uv sync --locked --all-extras"],
  },
  Poetry: {
    files: { "pyproject.toml": '[tool.poetry.dependencies]\nanthropic = "^1"\npytest = "*"' },
    found: "Python, poetry | Anthropic SDK | none | pytest",
    specs: "poetry run python -m pytest --junitxml=.trajectory-eval/pytest.xml",
    steps: ["pipx install poetry", "poetry install --all-extras --no-root"],
  },
  "a virtual environment": {
    files: { "requirements.txt": "crewai[tools]\nlangchain\npytest", "venv/pyvenv.cfg": "version = 3.11.7" },
    found: "Python, pip | CrewAI | none | pytest",
    specs: "venv/bin/python -m pytest --junitxml=.trajectory-eval/pytest.xml",
    steps: ["python3 -m venv venv && venv/bin/python -m pip install -r requirements.txt pytest"],
  },
};
