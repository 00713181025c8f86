/** What outlasts a reload. Each tab finds its own work again, and a new one finds the latest of any. */

const STORES = /** @type {const} */ (["sessionStorage", "localStorage"]);

/**
 * @param {string} name
 * @returns {any} Null if nothing was kept.
 */
export function load(name) {
  try {
    return JSON.parse(STORES.map((store) => window[store].getItem(`apnap.${name}`)).find(Boolean) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} False if the browser keeps nothing, or has no room.
 */
export function save(name, value) {
  try {
    for (const store of STORES) window[store].setItem(`apnap.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
