// Python inside the browser. The page hands over every file, so this fetches nothing.
// In the single file a worker has no import map, so this imports nothing of ours either.

/** @typedef {Record<string, ArrayBuffer>} Assets */
/**
 * @typedef {{kind: "start" | "snapshot" | "scanning", assets: Assets}
 *   | {kind: "call", text: string}} Order
 */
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
sys.dont_write_bytecode = True
`;
const WARM_UP = "from worksheets.web.warm_up import warm_up; warm_up()";
const RESUME = "from worksheets.web.warm_up import resume; resume()";
const MAKE_API = "from worksheets.web.api import Api; Api().answer";

/** @type {(text: string, progress: (done: number, total: number) => void) => string} */
let answer;
/** @type {Pyodide} */
let pyodide;
/** @type {Set<string>} */
const folders = new Set();

/** @param {MessageEvent<Order>} event */
onmessage = async ({ data: order }) => {
  try {
    const result = await carryOut(order);
    postMessage({ answer: result }, { transfer: result instanceof ArrayBuffer ? [result] : [] });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};

/** @param {Order} order */
function carryOut(order) {
  switch (order.kind) {
    case "call":
      return answer(order.text, (done, total) => postMessage({ progress: done / total }));
    case "start":
      return start(order.assets);
    case "snapshot":
      return makeSnapshot(order.assets);
    case "scanning":
      return addScanning(order.assets);
  }
}

/** @param {Assets} assets */
async function start(assets) {
  await loadPython(assets, { _loadSnapshot: assets.snapshot });
  pyodide.runPython(assets.snapshot ? RESUME : PREPARE);
  answer = pyodide.runPython(MAKE_API);
}

/** @param {Assets} assets */
async function makeSnapshot(assets) {
  await loadPython(assets, { _makeSnapshot: true });
  pyodide.runPython(PREPARE);
  pyodide.runPython(WARM_UP);
  return pyodide.makeMemorySnapshot().buffer;
}

/**
 * @param {Assets} assets
 * @param {object} options for Pyodide
 */
async function loadPython(assets, options) {
  globalThis.fetch = async (address) => {
    const name = String(address).split("/").pop() ?? "";
    return name === "python_stdlib.zip" ? new Response(assets[name]) : new Response();
  };
  const [loader, runtime, compiled] = await Promise.all([
    load(assets["pyodide.mjs"]),
    load(assets["pyodide.asm.mjs"]),
    WebAssembly.compile(assets["pyodide.asm.wasm"]),
  ]);
  pyodide = await new Promise((resolve, reject) => {
    // Pyodide would wait for ever if its WebAssembly failed, so that step is taken here.
    WebAssembly.instantiateStreaming = (_, imports) => {
      const instantiating = instantiate(compiled, imports, assets.snapshot?.byteLength ?? 0);
      instantiating.catch(reject);
      return instantiating;
    };
    const loading = loader.loadPyodide({
      indexURL: "https://assets.invalid/",
      createPyodideModule: runtime.default,
      lockFileContents: new TextDecoder().decode(assets["pyodide-lock.json"]),
      ...options,
    });
    loading.then(resolve, reject);
  });
  unpack(assets.packages);
  for (const name of Object.keys(assets).filter((name) => name.endsWith(".ttf"))) {
    put(`${FONTS}/${name}`, new Uint8Array(assets[name]));
  }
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

/**
 * Python cannot wait for a promise, so `findCodes` calls zxing-wasm's own module directly.
 * @param {Assets} assets
 */
async function addScanning(assets) {
  unpack(assets["scan-packages"]);
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  const zxing = (await load(assets["scan-codes.mjs"])).default;
  const overrides = { wasmBinary: assets["scan-codes.wasm"], locateFile: String };
  const reader = await zxing.prepareZXingModule({ overrides, fireImmediately: true });
  const options = { ...zxing.defaultReaderOptions, formats: zxing.encodeFormats(["QRCode"]) };
  Object.assign(options, { binarizer: 0, eanAddOnSymbol: 0, textMode: 0, characterSet: 0 });

  /** @type {(grey: Uint8Array, width: number, height: number) => string} */
  const findCodes = (grey, width, height) => {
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
  Object.assign(globalThis, { findCodes });
}

/** @param {ArrayBuffer} source */
function load(source) {
  const text = new TextDecoder().decode(source);
  return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(text)}`);
}
