import { mount, redraw } from "./dom/view.js";
import { restore } from "./scenario/session.js";
import { app, start } from "./shell/app.js";
import { followLink } from "./shell/sharing.js";
import { onShortcut } from "./shell/shortcuts.js";
import { applyTheme } from "./shell/theme.js";

applyTheme();
start();
restore();
await followLink();
mount(/** @type {HTMLElement} */ (document.getElementById("app")), app);
addEventListener("hashchange", () => followLink().then(redraw));
addEventListener("keydown", onShortcut);
// A field is committed as it loses focus, so what is being typed outlasts a reload too.
addEventListener("beforeunload", () => document.activeElement instanceof HTMLElement && document.activeElement.blur());
