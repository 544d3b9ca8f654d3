// The page's whole state is in the address's fragment, so that any view can be linked to.

const KEYS = ["q", "status", "spec", "trajectory", "fixture", "trial", "base"] as const;
export type Route = Partial<Record<(typeof KEYS)[number], string>>;

export function currentRoute(): Route {
  const parameters = new URLSearchParams(location.hash.slice(1));
  return Object.fromEntries(KEYS.map((key) => [key, parameters.get(key) ?? undefined]));
}

/** Many key presses that Back undoes as one. */
type Gesture = "typing" | "stepping";
let open: { gesture: Gesture; fragment: string } | undefined;

/** Only a gesture's first change is a step in the browser's history, so that the view before it is kept. */
export function go(change: Route, gesture?: Gesture): void {
  const entries = Object.entries({ ...currentRoute(), ...change }).filter(([, value]) => value);
  const fragment = `#${new URLSearchParams(entries).toString().replaceAll("%2F", "/") || "all"}`;
  if (fragment === location.hash) return;
  if (gesture && gesture === open?.gesture) location.replace(fragment);
  else location.hash = fragment;
  open = gesture && { gesture, fragment };
}

export function endGesture(): void {
  open = undefined;
}

addEventListener("hashchange", () => location.hash === open?.fragment || endGesture());

/** An id as it comes back from an address, which cannot hold half of a surrogate pair. */
export function routeId(id: string): string {
  return id.replace(/\p{Cs}/gu, "\ufffd");
}

/** A change of filter, after which the first match is shown. */
export const NO_SELECTION: Route = { fixture: undefined, trial: undefined, base: undefined };
