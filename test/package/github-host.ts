// A loopback stand-in for github.com as a package manager meets it, so that `github:org/trajectory-eval#v1` is tested as written.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer as createProxy } from "node:http";
import { createServer } from "node:https";
import { pathToFileURL } from "node:url";
import { HOME } from "../../src/model/home.js";
import { project } from "../support/project.js";

const HOSTS = ["github.com", "codeload.github.com"];
const PREFIXES = ["https://github.com/", "ssh://git@github.com/", "git+ssh://git@github.com/", "git@github.com:"];

/**
 * Git's URLs lead to `repo`, and all HTTPS to a proxy that has its archives and forwards nothing. Both are needed:
 * a package manager asks git for the commit, and then downloads that commit's archive.
 */
export async function hostOnGitHub(repo) {
  const keys = project();
  const names = `subjectAltName=${HOSTS.map((host) => `DNS:${host}`)}`;
  const request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=stand-in -addext";
  execFileSync("openssl", [...request.split(" "), names, "-addext", "basicConstraints=critical,CA:FALSE"], {
    cwd: keys.dir,
    stdio: "pipe",
  });
  const commit = repo.git("rev-parse", HOME.ref);
  const archive = execFileSync("git", ["archive", "--format=tgz", "-1", "--prefix=package/", commit], {
    cwd: repo.dir,
    maxBuffer: Infinity,
  });
  const pages = { [`/${HOME.repository}`]: "", [`/${HOME.repository}/tar.gz/${commit}`]: archive };
  const site = createServer({ key: keys.read("key.pem"), cert: keys.read("cert.pem") }, ({ url }, response) => {
    const page = pages[url.replace(/\.git$/, "")];
    response.writeHead(page === undefined ? 404 : 200).end(page);
  });
  const proxy = createProxy((_, response) => response.writeHead(403).end()).on("connect", ({ url }, socket) => {
    socket.on("error", () => {});
    if (!HOSTS.includes(url.split(":")[0])) return socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    site.emit("connection", socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const proxyUrl = `http://127.0.0.1:${proxy.address().port}`;
  const aliases = PREFIXES.map((prefix) => `insteadOf = ${prefix}${HOME.repository}.git\n`).join("");
  keys.write({ gitconfig: `[url "${pathToFileURL(repo.dir)}"]\n${aliases}` });
  return {
    close: () => proxy.close(),
    env: {
      GIT_CONFIG_GLOBAL: keys.path("gitconfig"),
      GIT_ALLOW_PROTOCOL: "file",
      HTTPS_PROXY: proxyUrl,
      HTTP_PROXY: proxyUrl,
      NODE_EXTRA_CA_CERTS: keys.path("cert.pem"),
      // A machine's own `cafile` would replace Node's list.
      npm_config_cafile: keys.path("cert.pem"),
    },
  };
}
