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

onmessage = async ({ data }) => {
  try {
    if (data.assets) answer = await start(data.assets);
    postMessage({ answer: data.assets ? "" : answer(data.text, report) });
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
  const pyodide = await loader.loadPyodide({
    indexURL: "https://assets.invalid/",
    createPyodideModule: runtime.default,
    lockFileContents: new TextDecoder().decode(assets["pyodide-lock.json"]),
  });

  /**
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  function put(path, bytes) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes, { canOwn: true });
  }

  const packed = new Uint8Array(assets.packages);
  let at = packed.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(packed.subarray(0, at)))) {
    put(`${PACKAGES}/${name}`, packed.subarray(at, (at += size)));
  }
  for (const name of Object.keys(assets).filter((name) => name.endsWith(".ttf"))) {
    put(`${FONTS}/${name}`, new Uint8Array(assets[name]));
  }
  return pyodide.runPython(START);
}

/** @param {ArrayBuffer} source */
function load(source) {
  const text = new TextDecoder().decode(source);
  return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(text)}`);
}
