import { redraw } from "../dom/view.js";
import { ask } from "../transport/index.js";

/** @import { Menus } from "../types.js" */

/** @type {Menus} What the notation allows. It is empty until the service has started. */
export const menus = {
  object_fields: [],
  player_fields: [],
  zones: [],
  steps: [],
  destinations: [],
  face_down: [],
  counter: [],
  type: [],
  keyword: [],
};

export async function loadMenus() {
  Object.assign(menus, await ask({ kind: "menus" }));
  redraw();
}
