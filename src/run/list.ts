import { resolve } from "node:path";
import type { Fixture } from "../model/fixture.js";
import { createPrivacy } from "../privacy/privacy.js";
import { secretsOf } from "../privacy/secrets.js";
import { findFixtures } from "../suite/select.js";
import { relativePath } from "../util/paths.js";
import { loadSuiteWithRedactedErrors } from "./redacted-files.js";

/** The fixtures that a run would choose, redacted, with their files as seen from here. */
export async function listFixtures(
  configFile: string,
  { ids, tags, env }: { ids: readonly string[]; tags?: readonly string[]; env: NodeJS.ProcessEnv },
): Promise<Fixture[]> {
  const suite = await loadSuiteWithRedactedErrors(configFile, env);
  const privacy = createPrivacy(secretsOf(suite.config, env, suite.dir));
  return findFixtures(suite.fixtures, ids, tags).map((fixture) => ({
    ...privacy.fixture(fixture),
    file: relativePath(".", resolve(suite.dir, fixture.file)),
  }));
}
