// Python inside the browser. The page hands over every file, so this fetches nothing.
// For the camera, a worker without Python finds square codes.
// In the single file a worker has no import map, so this imports nothing of ours either.

/**
 * Each order is answered, but for an asset, which may come before or after the order that needs it.
 * @typedef {{kind: "asset", name: string, bytes: ArrayBuffer, isGzipped: boolean}
 *   | {kind: "start", fonts: string[], snapshot: ArrayBuffer | null}
 *   | {kind: "snapshot", fonts: string[]}
 *   | {kind: "scanning"}
 *   | {kind: "codes", grey: Uint8Array, width: number, height: number}
 *   | {kind: "call", text: string}} Order
 */
/** @typedef {(grey: Uint8Array, width: number, height: number) => string} FindCodes */
/**
 * The part of Pyodide that is used here.
 * @typedef {object} Pyodide
 * @property {<T>(code: string) => T} runPython
 * @property {() => Uint8Array<ArrayBuffer>} makeMemorySnapshot
 * @property {{mkdirTree(path: string): void,
 *   writeFile(path: string, bytes: Uint8Array, options: object): void}} FS
 */

const PACKAGES = "/packages";
const FONTS = `${PACKAGES}/worksheets/_data/fonts`;
const NEWLINE = 10;
const PAGE_BYTES = 65536; // of WebAssembly's memory
const PREPARE = `
import sys
sys.path.insert(0, "${PACKAGES}")
sys.path.append("${PACKAGES}/tzdata.zip")
sys.dont_write_bytecode = True
`;
const WARM_UP = "from worksheets.web.warm_up import warm_up; warm_up()";
const RESUME = "from worksheets.web.warm_up import resume; resume()";
const MAKE_API = "from worksheets.web.api import Api; Api().answer";

/** @type {(text: string, progress: (done: number, total: number) => void) => string} */
let answer;
/** @type {Pyodide} */
let pyodide;
/** @type {Promise<FindCodes> | undefined} */
let codeFinder;
/** @type {Set<string>} */
const folders = new Set();
/** @type {Map<string, Promise<ArrayBuffer>>} */
const received = new Map();
/** @type {Map<string, (bytes: Promise<ArrayBuffer>) => void>} */
const awaited = new Map();

// These are made ready while the page is still looking for a snapshot.
const runtimeParts = Promise.all([
  asset("pyodide.mjs").then(load),
  asset("pyodide.asm.mjs").then(load),
  asset("pyodide.asm.wasm").then(WebAssembly.compile),
  asset("pyodide-lock.json"),
]);
runtimeParts.catch(() => {}); // the order to start reports a failure, however much later it comes

/** @param {MessageEvent<Order>} event */
onmessage = async ({ data: order }) => {
  if (order.kind === "asset") return receive(order);
  try {
    const result = await carryOut(order);
    postMessage({ answer: result }, { transfer: result instanceof ArrayBuffer ? [result] : [] });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};

/** @param {Extract<Order, {kind: "asset"}>} order */
function receive({ name, bytes, isGzipped }) {
  const unzipped = isGzipped ? unzip(bytes) : Promise.resolve(bytes);
  received.set(name, unzipped);
  awaited.get(name)?.(unzipped);
}

/** @param {ArrayBuffer} gzipped */
function unzip(gzipped) {
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/**
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
function asset(name) {
  return received.get(name) ?? new Promise((resolve) => awaited.set(name, resolve));
}

/** @param {Exclude<Order, {kind: "asset"}>} order */
function carryOut(order) {
  switch (order.kind) {
    case "call":
      return answer(order.text, (done, total) => postMessage({ progress: done / total }));
    case "start":
      return start(order.fonts, order.snapshot);
    case "snapshot":
      return makeSnapshot(order.fonts);
    case "scanning":
      return addScanning();
    case "codes":
      codeFinder ??= loadCodeFinder();
      return codeFinder.then((find) => find(order.grey, order.width, order.height));
  }
}

/**
 * @param {string[]} fonts
 * @param {ArrayBuffer | null} snapshot
 */
async function start(fonts, snapshot) {
  pyodide = await loadPython({ _loadSnapshot: snapshot });
  await installPackages(fonts);
  pyodide.runPython(snapshot ? RESUME : PREPARE);
  answer = pyodide.runPython(MAKE_API);
}

/** @param {string[]} fonts */
async function makeSnapshot(fonts) {
  pyodide = await loadPython({ _makeSnapshot: true });
  await installPackages(fonts);
  pyodide.runPython(PREPARE);
  pyodide.runPython(WARM_UP);
  return pyodide.makeMemorySnapshot().buffer;
}

/**
 * @param {{_loadSnapshot?: ArrayBuffer | null, _makeSnapshot?: boolean}} options for Pyodide
 * @returns {Promise<Pyodide>}
 */
async function loadPython(options) {
  const [loader, runtime, compiled, lockFile] = await runtimeParts;
  // Pyodide would wait for ever if its WebAssembly failed, so the steps that may fail are ours.
  return new Promise((resolve, reject) => {
    globalThis.fetch = async (address) => {
      if (!String(address).endsWith("python_stdlib.zip")) return new Response();
      const library = asset("python_stdlib.zip");
      library.catch(reject);
      return new Response(await library);
    };
    WebAssembly.instantiateStreaming = (_, imports) => {
      const instantiating = instantiate(compiled, imports, options._loadSnapshot?.byteLength ?? 0);
      instantiating.catch(reject);
      return instantiating;
    };
    const loading = loader.loadPyodide({
      indexURL: "https://assets.invalid/",
      createPyodideModule: runtime.default,
      lockFileContents: new TextDecoder().decode(lockFile),
      ...options,
    });
    loading.then(resolve, reject);
  });
}

/** @param {string[]} fonts */
async function installPackages(fonts) {
  unpack(await asset("packages"));
  for (const name of fonts) put(`${FONTS}/${name}`, new Uint8Array(await asset(name)));
}

/**
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Imports | undefined} imports
 * @param {number} memoryBytes that a snapshot needs, for which Pyodide itself makes no room
 */
async function instantiate(module, imports, memoryBytes) {
  const instance = await WebAssembly.instantiate(module, imports);
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  const missingBytes = Math.max(0, memoryBytes - memory.buffer.byteLength);
  memory.grow(Math.ceil(missingBytes / PAGE_BYTES));
  return { instance, module };
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function put(path, bytes) {
  const folder = path.slice(0, path.lastIndexOf("/"));
  if (!folders.has(folder)) pyodide.FS.mkdirTree(folder);
  folders.add(folder);
  pyodide.FS.writeFile(path, bytes, { canOwn: true });
}

/** @param {ArrayBuffer} packages a line of JSON with each file's name and size, then the files */
function unpack(packages) {
  const packed = new Uint8Array(packages);
  let offset = packed.indexOf(NEWLINE) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(packed.subarray(0, offset)))) {
    put(`${PACKAGES}/${name}`, packed.subarray(offset, offset + size));
    offset += size;
  }
}

async function addScanning() {
  unpack(await asset("scan-packages"));
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  Object.assign(globalThis, { findCodes: await loadCodeFinder() });
}

/**
 * Python cannot wait for a promise, so the finder calls zxing-wasm's own module directly.
 * @returns {Promise<FindCodes>}
 */
async function loadCodeFinder() {
  const zxing = (await load(await asset("scan-codes.mjs"))).default;
  const overrides = { wasmBinary: await asset("scan-codes.wasm"), locateFile: String };
  const reader = await zxing.prepareZXingModule({ overrides, fireImmediately: true });
  const options = { ...zxing.defaultReaderOptions, formats: zxing.encodeFormats(["QRCode"]) };
  Object.assign(options, { binarizer: 0, eanAddOnSymbol: 0, textMode: 0, characterSet: 0 });

  return (grey, width, height) => {
    const at = reader._malloc(grey.length);
    reader.HEAPU8.set(grey, at);
    const found = reader.readBarcodesFromPixmap(at, width, height, options);
    const codes = Array.from({ length: found.size() }, (_, index) => {
      const { text, position } = found.get(index);
      const corners = ["topLeft", "topRight", "bottomRight", "bottomLeft"];
      return [text, corners.map((name) => [position[name].x, position[name].y])];
    });
    found.delete();
    reader._free(at);
    return JSON.stringify(codes);
  };
}

/** @param {ArrayBuffer} source */
function load(source) {
  const text = new TextDecoder().decode(source);
  return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(text)}`);
}
