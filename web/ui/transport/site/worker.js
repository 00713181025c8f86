/** A web worker that runs the jobs of web/jobs.py under Pyodide. */

/** @import { PyodideAPI } from "pyodide" */
/** @import { News, Order } from "./python.js" */

/** What `make site` adds to the front end. */
const RUNTIME = new URL("../../runtime/", import.meta.url);
/** The card store's folder, and the name of the database that keeps it. Sites on one host each have their own. */
const STORE = `/store-${encodeURIComponent(RUNTIME.pathname)}`;
const MEGABYTE = 1 << 20;
const MOST_MEMORY = 1024 * MEGABYTE;
const UPLOAD = "/upload";

const tell = (/** @type {News} */ news) => postMessage(news);

try {
  const python = await Promise.race([start(), failureOfWebAssembly()]);
  const hasImports = await openStore(python);
  const jobs = python.pyimport("apnap.web.jobs");
  if (self.name === "quick") jobs.warm();
  self.onmessage = ({ data }) =>
    work(python, jobs, data).catch((error) => tell({ broken: `Python stopped in this browser (${error}).` }));
  tell({ started: { hasImports } });
} catch (error) {
  tell({ broken: `Python could not be started in this browser (${Object(error).message ?? error}).` });
}

/**
 * If its WebAssembly does not arrive, or not as application/wasm, Pyodide logs a warning and waits for ever.
 * @returns {Promise<never>}
 */
function failureOfWebAssembly() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const instance = instantiateStreaming(...given);
      instance.catch(reject);
      return instance;
    };
  });
}

async function start() {
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(new URL("pyodide.mjs", RUNTIME).href);
  const [python, packages] = await Promise.all([loadPyodide({ env: { APNAP_HOME: STORE } }), fetched("packages.zip")]);
  python.unpackArchive(packages, "zip", { extractDir: "/packages" });
  python.runPython("import sys; sys.path.append('/packages')");
  return python;
}

/**
 * @param {PyodideAPI} python
 * @returns Whether it is one that this browser has kept since an import, and not the site's own.
 */
async function openStore(python) {
  python.FS.mkdir(STORE);
  python.FS.mount(python.FS.filesystems.IDBFS, {}, STORE);
  await syncStore(python, "load").catch(() => {}); // a private window may have no database
  if (storeFiles(python).length > 0) return true;
  python.unpackArchive(await fetched("cards.zip"), "zip", { extractDir: STORE });
  return false;
}

/** @param {PyodideAPI} python */
function storeFiles(python) {
  return python.FS.readdir(STORE).filter((/** @type {string} */ name) => name.endsWith(".sqlite"));
}

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(new URL(name, RUNTIME));
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  return response.arrayBuffer();
}

/**
 * @param {PyodideAPI} python
 * @param {"load" | "save"} direction
 * @returns {Promise<void>}
 */
function syncStore(python, direction) {
  return new Promise((resolve, reject) => {
    python.FS.syncfs(direction === "load", (/** @type {unknown} */ error) => (error ? reject(error) : resolve()));
  });
}

/**
 * @param {PyodideAPI} python
 * @param {{run: (job: string, request: string, report: (line: string) => boolean) => string}} jobs
 * @param {Order & {lease: string}} order
 */
async function work(python, jobs, order) {
  const memory = () => Reflect.get(python, "_module").HEAPU8.length;
  const report = (/** @type {string} */ progress) => {
    const isTooLarge = memory() > MOST_MEMORY;
    tell(
      isTooLarge ? { broken: `The work was ended at the memory limit of ${MOST_MEMORY / MEGABYTE} MB.` } : { progress },
    );
    return !holds(order.lease);
  };
  const run = (/** @type {string} */ request) => jobs.run(order.job, request, report);
  let last;
  if ("request" in order) last = run(order.request);
  else if ("file" in order) last = await importFile(python, order.file, run);
  else last = await emptyStore(python);
  tell({ last, spent: memory() > MOST_MEMORY / 2 });
}

/**
 * The file is read where it lies, so its size does not matter.
 * @param {PyodideAPI} python
 * @param {File} file
 * @param {(request: string) => string} run
 */
async function importFile(python, file, run) {
  python.FS.mkdirTree(UPLOAD);
  python.FS.mount(python.FS.filesystems.WORKERFS, { blobs: [{ name: "file", data: file }] }, UPLOAD);
  const last = run(JSON.stringify({ path: `${UPLOAD}/file`, name: file.name }));
  python.FS.unmount(UPLOAD);
  if ("answer" in JSON.parse(last)) await syncStore(python, "save");
  return last;
}

/** @param {PyodideAPI} python */
async function emptyStore(python) {
  for (const name of storeFiles(python)) python.FS.unlink(`${STORE}/${name}`);
  await syncStore(python, "save");
  return JSON.stringify({ answer: {} });
}

/** @param {string} lease See `Python.run`. */
function holds(lease) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", lease, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}
