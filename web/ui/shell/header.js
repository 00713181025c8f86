import { openSupply } from "../cards/supply.js";
import { button, iconButton } from "../dom/controls.js";
import { icon } from "../dom/icons.js";
import { h } from "../dom/view.js";
import { redo, session, undo } from "../scenario/session.js";
import { layout, toggleYaml } from "./layout.js";
import { openLibrary } from "./library.js";
import { download, openShare } from "./sharing.js";
import { isDark, toggleTheme } from "./theme.js";

/** @import { Icon } from "../dom/icons.js" */
/** @import { Props } from "../dom/view.js" */

/**
 * Its words are hidden where there is no room for them.
 * @param {Icon} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
function tool(name, label, onclick, props = {}) {
  return button([icon(name), h("span", {}, label)], onclick, {
    class: "plain tool",
    title: label,
    "aria-label": label,
    ...props,
  });
}

/** @param {boolean} isEditing */
export function header(isEditing) {
  const goHome = () => {
    layout.isHome = true;
  };
  const unsettled = { "aria-disabled": !session.isSettled };
  return h(
    "header.masthead",
    {},
    h("span.brand", {}, h("img", { src: "icon.svg", alt: "", width: 28, height: 28 }), h("span", {}, "apnap")),
    h(
      "nav",
      { "aria-label": "Workbench" },
      isEditing && tool("add", "New", goHome),
      tool("book", "Rulings", openLibrary),
      tool("cards", "Cards", openSupply),
    ),
    h("span.grow"),
    isEditing &&
      h(
        "div",
        { role: "group", "aria-label": "This question" },
        iconButton("undo", "Undo", undo, { "aria-disabled": !session.canUndo }),
        iconButton("redo", "Redo", redo, { "aria-disabled": !session.canRedo }),
        tool("code", "YAML", toggleYaml, { "aria-pressed": layout.hasYaml }),
        tool("download", "Download", () => session.isSettled && download(), { ...unsettled, id: "download" }),
        tool("link", "Share", () => session.isSettled && openShare(), unsettled),
      ),
    iconButton("theme", "Dark theme", toggleTheme, { "aria-pressed": isDark(), id: "theme" }),
  );
}
