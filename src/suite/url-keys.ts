import { isObject, type Json } from "../util/json.js";
import { type Place, quote } from "../util/place.js";

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
export function checkUrlKeys(agent: Json | undefined, place: Place): void {
  if (!isObject(agent)) return;
  for (const key of ["start", "headers", "readyUrl", "startTimeout"]) {
    if (agent[key] === undefined) continue;
    const needed = agent.url === undefined || key === "start" || key === "headers" ? "url" : "start";
    if (agent[needed] !== undefined) continue;
    place.at(key).report(`${quote(key)} applies only with ${quote(needed)}. Add that, or remove it.`);
  }
  for (const name of isObject(agent.headers) ? Object.keys(agent.headers) : []) {
    if (HEADER_NAME.test(name)) continue;
    place
      .at("headers")
      .at(name)
      .report(`${quote(name)} is not a header's name. Use letters, digits and "-".`);
  }
}
