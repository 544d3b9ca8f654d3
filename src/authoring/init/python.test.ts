import { expect, test } from "vitest";
import { inspectPython } from "./python.js";

function inspect(files, platform = "linux") {
  const has = (name) => Object.keys(files).some((file) => file === name || file.startsWith(`${name}/`));
  return inspectPython([{ path: "", has, read: (name) => files[name] ?? "" }], platform);
}

test.each([
  ["langgraph>=1\nllama-index", "LangChain and LangGraph"],
  ["openai\nopenai-agents[litellm]", "OpenAI Agents SDK"],
  ["pydantic_ai_slim[openai]==1.0", "pydantic-ai"],
  ["google-adk\nlangchain-core", "Google ADK"],
  ["langchain\nCrewAI[tools]", "CrewAI"],
  ["smolagents[openai]\nlangchain", "smolagents"],
  ["llama-index-core\nopenai", "LlamaIndex"],
  ["autogen-agentchat~=0.7", "AutoGen"],
  ["pydantic", undefined],
])("the requirements %j mean %s", (requirements, name) => {
  expect(inspect({ "requirements.txt": requirements }).framework?.name).toBe(name);
});

test.each([
  [">=3.10", "3.13"],
  [">=3.10,<3.13", "3.12"],
  [">=3.10,<=3.11", "3.11"],
  [">=3.14", "3.14"],
  ["==3.11.*", "3.11"],
  ["~=3.11.0", "3.11"],
  ["~=3.11", "3.13"],
])("a project that requires Python %s gets %s in CI", (range, version) => {
  const { setUp } = inspect({ "pyproject.toml": `[project]\nrequires-python = "${range}"` });
  expect(setUp[0].with).toEqual({ "python-version": version });
});

test("a virtual environment gives the interpreter and its version, where CI can use the same path", () => {
  const files = { "requirements.txt": "", ".venv/pyvenv.cfg": "home = /usr/bin\r\nversion_info = 3.10.4\r\n" };
  expect(inspect(files)).toMatchObject({ interpreter: ".venv/bin/python", notes: [] });
  expect(inspect(files).setUp[0].with).toEqual({ "python-version": "3.10" });
  expect(inspect(files, "win32").interpreter).toBe("python");
});

test.each([
  [{ "uv.lock": "" }, "uv sync --locked --all-extras"],
  [{ "pyproject.toml": "[tool.uv.sources]" }, "uv sync --all-extras"],
  [{ "pyproject.toml": '[tool.poetry]\nname = "My-Bot"', "my_bot/__init__.py": "" }, "poetry install --all-extras"],
  [
    { "pyproject.toml": "[project]", "requirements-dev.txt": "" },
    "python3 -m venv .venv && .venv/bin/python -m pip install -r requirements-dev.txt -e .",
  ],
])("the base commit of %j gets packages of its own", (files, command) => {
  expect(inspect(files).baseInstall).toBe(command);
});
