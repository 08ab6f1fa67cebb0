// The teacher's choices. They live in the address, which therefore never holds a name.

const SHARED = ["lang", "seed", "pupils", "paper", "grade"];

let screenName = "";
let values = new URLSearchParams();

/** Take the screen and the settings from the address. */
export function readAddress() {
  const [name, query] = location.hash.slice(1).split(/\?(.*)/);
  screenName = name;
  // Going back changes the screen alone; only a link that is new to this tab brings settings.
  if (!history.state?.ours || !values.has("seed")) values = new URLSearchParams(query);
  if (!values.has("seed")) values.set("seed", freshSeed());
  writeAddress();
}

function writeAddress() {
  history.replaceState({ ours: true }, "", addressOf(screenName));
}

export const screen = () => screenName;

/** @param {string} name of a screen */
export const addressOf = (name) => `#${name}?${values}`;

/** @param {string} name of a screen */
export function go(name) {
  screenName = name;
  history.pushState({ ours: true }, "", addressOf(name));
  dispatchEvent(new Event("screenchange"));
}

export const freshSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0] % 1e6);

export function forgetSettings() {
  values = new URLSearchParams({ seed: freshSeed() });
  writeAddress();
}

/** One job's settings, all as text. */
export class Settings {
  /** @param {string} job */
  constructor(job) {
    this.job = job;
  }

  /** @param {string} name */
  #key(name) {
    return SHARED.includes(name) ? name : `${this.job}.${name}`;
  }

  /** @param {string} name */
  get(name) {
    return values.get(this.#key(name)) ?? undefined;
  }

  /** @param {string} name */
  list(name) {
    return values.getAll(this.#key(name));
  }

  /**
   * @param {string} name
   * @param {string | string[] | undefined} value nothing leaves it open
   */
  set(name, value) {
    values.delete(this.#key(name));
    for (const part of [value ?? []].flat()) if (part !== "") values.append(this.#key(name), part);
    writeAddress();
  }

  clear() {
    for (const key of [...values.keys()]) if (key.startsWith(`${this.job}.`)) values.delete(key);
    writeAddress();
  }
}

export const shared = new Settings("");
