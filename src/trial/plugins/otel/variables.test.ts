import { expect, test } from "vitest";
import { otelVariables } from "./variables.js";

test("the receiver is added to the hosts that bypass a proxy", () => {
  const variables = (env) => otelVariables("http://127.0.0.1:1/a", false, env);
  expect(variables({ NO_PROXY: "corp.test" })).toMatchObject({
    NO_PROXY: "corp.test,127.0.0.1",
    no_proxy: "corp.test,127.0.0.1",
  });
  expect(variables({ no_proxy: "*" })).not.toHaveProperty("no_proxy");
});
