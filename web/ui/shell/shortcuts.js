import { openSearch } from "../cards/search.js";
import { isDialogOpen } from "../dom/dialog.js";
import { redraw } from "../dom/view.js";
import { playersOf } from "../scenario/draft.js";
import { redo, session, undo } from "../scenario/session.js";
import { layout } from "./layout.js";

/** @param {KeyboardEvent} event A field in which one types keeps its own keys. */
export function onShortcut(event) {
  // A field of a dialog that has just closed can keep the focus until the next frame.
  const isTyping =
    event.target instanceof Element && event.target.matches(":is(textarea, input[type=text]):not(dialog *)");
  const action = actionFor(event);
  if (!action || isTyping || isDialogOpen() || !session.isOpen || layout.isHome) return;
  event.preventDefault();
  action();
  redraw();
}

/** @param {KeyboardEvent} event */
function actionFor({ key, ctrlKey, metaKey, shiftKey }) {
  const [player] = playersOf(session.draft);
  if (!ctrlKey && !metaKey)
    return key === "/" && player && !session.isDraftBehind && (() => openSearch(player, "battlefield"));
  if (key.toLowerCase() === "z") return shiftKey ? redo : undo;
  return key === "y" && redo;
}
