// Python inside the browser. The page hands over every file, so this fetches nothing.

const PACKAGES = "/packages";
const FONTS = `${PACKAGES}/worksheets/_data/fonts`;
const START = `
import sys
sys.path.insert(0, "${PACKAGES}")
sys.dont_write_bytecode = True
from worksheets.web.api import Api
Api().answer
`;

/** @type {(text: string, progress: (done: number, total: number) => void) => string} */
let answer;
/** @type {any} */
let pyodide;

onmessage = async ({ data }) => {
  try {
    if (data.assets) answer = await start(data.assets);
    if (data.scanning) await addScanning(data.scanning);
    postMessage({ answer: data.text ? answer(data.text, report) : "" });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};

/**
 * @param {number} done
 * @param {number} total
 */
function report(done, total) {
  postMessage({ progress: done / total });
}

/** @param {Record<string, ArrayBuffer>} assets */
async function start(assets) {
  globalThis.fetch = async (address) => {
    const name = String(address).split("/").pop() ?? "";
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(assets[name], {
      status: name in assets ? 200 : 404,
      headers: { "Content-Type": type },
    });
  };
  const [loader, runtime] = await Promise.all([
    load(assets["pyodide.mjs"]),
    load(assets["pyodide.asm.mjs"]),
  ]);
  pyodide = await loader.loadPyodide({
    indexURL: "https://assets.invalid/",
    createPyodideModule: runtime.default,
    lockFileContents: new TextDecoder().decode(assets["pyodide-lock.json"]),
  });
  unpack(assets.packages);
  for (const name of Object.keys(assets).filter((name) => name.endsWith(".ttf"))) {
    put(`${FONTS}/${name}`, new Uint8Array(assets[name]));
  }
  return pyodide.runPython(START);
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function put(path, bytes) {
  pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  pyodide.FS.writeFile(path, bytes, { canOwn: true });
}

/** @param {ArrayBuffer} packages */
function unpack(packages) {
  const packed = new Uint8Array(packages);
  let at = packed.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(packed.subarray(0, at)))) {
    put(`${PACKAGES}/${name}`, packed.subarray(at, (at += size)));
  }
}

/**
 * Python cannot wait for a promise, so `findCodes` calls zxing-wasm's own module directly.
 * @param {Record<string, ArrayBuffer>} assets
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
