import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename } from "node:path";
import { onTestFinished } from "vitest";
import { project } from "../support/project.js";

function wheel(name, version, source) {
  const info = `${name}-${version}.dist-info`;
  const files = {
    [`${name}.py`]: source,
    [`${info}/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\n`,
    [`${info}/WHEEL`]: "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
  };
  const record = [...Object.keys(files), `${info}/RECORD`].map((file) => `${file},,\n`).join("");
  const folder = project({ ...files, [`${info}/RECORD`]: record });
  execFileSync("python3", ["-m", "zipfile", "--create", "wheel.zip", `${name}.py`, info], { cwd: folder.dir });
  return [`${name}-${version}-py3-none-any.whl`, readFileSync(folder.path("wheel.zip"))];
}

/** A Python package index on loopback, for one test, with one module's source by version. Gives its URL. */
export async function startPackageIndex(name, sources) {
  const wheels = new Map(Object.entries(sources).map(([version, source]) => wheel(name, version, source)));
  const links = [...wheels].map(
    ([file, bytes]) => `<a href="/${file}#sha256=${createHash("sha256").update(bytes).digest("hex")}">${file}</a>`,
  );
  const server = createServer(({ url }, response) => {
    if (basename(url) === name) response.writeHead(200, { "content-type": "text/html" }).end(links.join("\n"));
    else response.writeHead(wheels.has(basename(url)) ? 200 : 404).end(wheels.get(basename(url)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/simple`;
}
