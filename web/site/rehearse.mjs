/** `node rehearse.mjs RUNTIME PACKAGES` runs rehearsal.py under the Pyodide in RUNTIME, with both folders mounted. */

/// <reference types="node" />

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, packages] = process.argv.slice(2);
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
const python = await loadPyodide({ env: { APNAP_HOME: "/store" } });
python.mountNodeFS("/runtime", runtime);
python.mountNodeFS("/packages", packages);
try {
  python.runPython(readFileSync(new URL("rehearsal.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
