import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

const TEMPLATE = fileURLToPath(new URL("tools.jinja", import.meta.url));

/** Serves the model that test/live/run installed. With one slot, every request finds the prompt in its cache. */
export async function startLlamaServer() {
  const options = "--host 127.0.0.1 --port 0 --threads 1 --parallel 1 --ctx-size 2048 --jinja".split(" ");
  const child = spawn(
    "llama-server",
    ["--model", process.env.LIVE_MODEL, "--chat-template-file", TEMPLATE, ...options],
    {
      stdio: ["ignore", "ignore", "pipe"],
    },
  );
  const origin = await new Promise((resolve, reject) => {
    let log = "";
    child.stderr.setEncoding("utf8").on("data", (text) => {
      log = (log + text).slice(-4000);
      const [, address] = /server is listening on (\S+)\s/.exec(log) ?? [];
      if (address) resolve(address);
    });
    child.on("error", reject).on("exit", () => reject(new Error(`llama-server ended:\n${log}`)));
  });
  return { env: { OPENAI_BASE_URL: `${origin}/v1`, OPENAI_API_KEY: "unused" }, stop: () => child.kill() };
}
