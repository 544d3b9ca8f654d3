import { relative } from "node:path";
import type { DotenvFile } from "../../../privacy/dotenv.js";
import { UserError } from "../../../util/errors.js";
import { type PROVIDERS, type Route, withoutVersion } from "./providers.js";

export interface Surroundings {
  /** The config's folder. */
  dir: string;
  /** That of the user's commands. */
  env: NodeJS.ProcessEnv;
  files: readonly DotenvFile[];
  providers: typeof PROVIDERS;
}

/** A base URL, and the place that gives it. */
interface Base {
  address: string;
  place: string;
}

/**
 * Finds the server that the agent would have asked with no gateway. The gateway's own variables hide a base URL in a
 * `.env` from the agent, so the key that it sends is the only sign of which file it has loaded.
 */
export class Upstreams {
  constructor(private readonly around: Surroundings) {}

  /** It throws where the key could reach a server that it is not meant for. */
  urlOf({ provider, path }: Route, keys: readonly string[]): URL {
    const { env, files, providers } = this.around;
    const { urlVariables, home, othersKeys } = providers[provider];
    const remedy = `Set ${urlVariables[0]} in the environment of this run to the server that is meant`;
    const exported = baseIn(env, urlVariables);
    if (exported) return join(exported, path);

    const holdsKey = (variables: NodeJS.ProcessEnv): boolean =>
      Object.values(variables).some((value) => value && keys.includes(value.trim()));
    const named = files.flatMap((file) => {
      const base = baseIn(file.variables, urlVariables, ` in ${this.nameOf(file)}`);
      return base ? { ...base, withKey: holdsKey(file.variables) } : [];
    });
    const withKey = named.filter((base) => base.withKey);
    const [base, ...others] = withKey.length > 0 ? withKey : named;
    const isHome = ({ address }: Base): boolean => address === home || `${address}/v1` === home;
    if (base === undefined || [base, ...others].every(isHome)) {
      if (/[?&]api-version=/.test(path)) {
        throw new UserError(`the request is one for Azure, so its key was not sent to ${home}. ${remedy}`);
      }
      if (!keys.some((key) => othersKeys.test(key))) return new URL(home + withoutVersion(path));
      throw new UserError(`the agent's key looks like another provider's, so it was not sent to ${home}. ${remedy}`);
    }
    const other = others.find(({ address }) => address !== base.address);
    if (other) throw new UserError(`${base.place} and ${other.place} name different servers. ${remedy}`);
    if (!base.withKey && [env, ...files.map(({ variables }) => variables)].some(holdsKey)) {
      throw new UserError(
        `${base.place} names a server, but the agent's key is not from that file, and may be meant for ${home}. ${remedy}`,
      );
    }
    return join(base, path);
  }

  /** Why an agent's requests may never reach the gateway. */
  get bypassHint(): string | undefined {
    const { files, providers } = this.around;
    const names = Object.values(providers).flatMap(({ urlVariables }) => urlVariables);
    const [base] = files.flatMap((file) => baseIn(file.variables, names, ` in ${this.nameOf(file)}`) ?? []);
    return (
      base &&
      `If the agent lets ${base.place} override its environment, it goes round the gateway: load the file without override`
    );
  }

  private nameOf({ path }: DotenvFile): string {
    return relative(this.around.dir, path);
  }
}

function baseIn(variables: NodeJS.ProcessEnv, names: readonly string[], where = ""): Base | undefined {
  const name = names.find((each) => variables[each]?.trim());
  return name === undefined
    ? undefined
    : { address: String(variables[name]).trim().replace(/\/+$/, ""), place: name + where };
}

function join({ address, place }: Base, path: string): URL {
  // Only some loaders expand a variable within a value.
  if (/^https?:\/\/[^/@]+(\/|$)/i.test(address) && !/\$[{A-Z]/.test(address) && URL.canParse(address + path)) {
    return new URL(address + path);
  }
  throw new UserError(
    `${place} is not an http or https URL with no password or variable in it. Correct it, or unset it`,
  );
}
