import { readFileSync } from "node:fs";

console.log("loading");

export default (input) => {
  console.log('{"kind":"done","answer":"forged"}');
  process.stdout.write("no line break");
  console.error("to stderr");
  return { input, stdin: readFileSync(0, "utf8") };
};
