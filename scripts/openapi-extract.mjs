// Cuts the operations that the loopback GitHub serves out of GitHub's OpenAPI description.
// The package takes 400 MB, so it is no dependency. Install it in a scratch folder:
//
//     npm install --prefix FOLDER @octokit/openapi
//     node scripts/openapi-extract.mjs FOLDER/node_modules/@octokit/openapi
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const OPERATIONS = new Set([
  "actions/download-artifact",
  "actions/get-artifact",
  "actions/get-workflow-run",
  "actions/list-artifacts-for-repo",
  "actions/list-jobs-for-workflow-run",
  "actions/list-workflow-run-artifacts",
  "actions/list-workflow-runs",
  "actions/list-workflow-runs-for-repo",
  "git/get-commit",
  "issues/create-comment",
  "issues/delete-comment",
  "issues/get-comment",
  "issues/list-comments",
  "issues/list-labels-on-issue",
  "issues/update-comment",
  "pulls/get",
  "pulls/list",
  "repos/compare-commits",
  "repos/get",
  "repos/get-commit",
  "repos/list-commits",
  "repos/list-pull-requests-associated-with-commit",
  "users/get-authenticated",
]);
const PROSE = new Set(["description", "summary", "title", "example", "examples", "externalDocs", "x-github"]);

const [packageDir] = process.argv.slice(2);
if (!packageDir) throw new Error("Give the folder of the package @octokit/openapi.");
const read = (file) => readFileSync(join(packageDir, file), "utf8");
const source = JSON.parse(read("generated/api.github.com.json"));
const components = {};

/** Copies a part less its prose, and with it every component that it refers to. */
function copy(node, parentKey) {
  if (Array.isArray(node)) return node.map((item) => copy(item));
  if (node === null || typeof node !== "object") return node;
  if (typeof node.$ref === "string") include(node.$ref);
  // Under "properties", "description" and "title" are the names of fields.
  const kept = Object.entries(node).filter(([key]) => parentKey === "properties" || !PROSE.has(key));
  return Object.fromEntries(kept.map(([key, value]) => [key, copy(value, key)]));
}

function include(reference) {
  const [, , kind, name] = reference.split("/");
  components[kind] ??= {};
  if (name in components[kind]) return;
  components[kind][name] = {};
  components[kind][name] = copy(source.components[kind][name]);
}

const paths = {};
for (const [path, methods] of Object.entries(source.paths)) {
  for (const [method, operation] of Object.entries(methods)) {
    if (OPERATIONS.delete(operation.operationId)) paths[path] = { ...paths[path], [method]: copy(operation) };
  }
}
if (OPERATIONS.size > 0) throw new Error(`The description has no operation ${[...OPERATIONS].join(", ")}.`);
include("#/components/schemas/basic-error");

const info = {
  title: `An extract of GitHub's REST API description, from @octokit/openapi ${source.info.version}`,
  version: source.info.version,
  license: { ...source.info.license, "x-text": read("LICENSE") },
};
writeFileSync(
  new URL("../test/support/github/samples/openapi.json", import.meta.url),
  `${JSON.stringify({ openapi: source.openapi, info, paths, components })}\n`,
);
