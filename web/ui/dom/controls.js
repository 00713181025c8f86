import { icon } from "./icons.js";
import { h } from "./view.js";

/** @import { Amount } from "../types.js" */
/** @import { Icon } from "./icons.js" */
/** @import { Child, Children, Props } from "./view.js" */

/** @typedef {[value: string, label: string]} Option */

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
export function button(label, onclick, props = {}) {
  return h("button.button", { type: "button", onclick: () => onclick(), ...props }, label);
}

/**
 * @param {Icon} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
export function iconButton(name, label, onclick, props = {}) {
  return button(icon(name), onclick, { class: "plain square", title: label, "aria-label": label, ...props });
}

/**
 * @param {string} label
 * @param {Child} control
 */
export function field(label, control) {
  return h("label.field", {}, h("span.label", {}, label), control);
}

/**
 * @param {string} label
 * @param {Children} controls
 */
export function group(label, ...controls) {
  return h("div.field", { role: "group", "aria-label": label }, h("span.label", {}, label), controls);
}

/**
 * A value that is not among the options is shown as it is, since the YAML can say more than a menu.
 * @param {string} label
 * @param {Option[]} options
 * @param {string} value
 * @param {(value: string) => unknown} onchange
 */
export function menu(label, options, value, onchange) {
  const all = options.some(([each]) => each === value) ? options : [...options, [value, value]];
  const items = all.map(([each, text]) => h("option", { value: each }, text));
  const props = { "aria-label": label, value, onchange: (/** @type {Event} */ event) => onchange(valueIn(event)) };
  return field(label, h("select", props, items));
}

/**
 * @param {string[]} values
 * @returns {Option[]}
 */
export function asOptions(values) {
  return values.map((value) => [value, value]);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => unknown} onchange
 * @param {Props} [props]
 * @param {string[]} [suggestions]
 */
export function textField(label, value, onchange, props = {}, suggestions = []) {
  const list = suggestions.length ? `suggestions-${label.replace(/\W/g, "-")}` : undefined;
  const commit = (/** @type {Event & {target: HTMLInputElement}} */ event) =>
    event.target.reportValidity() && onchange(valueIn(event).trim());
  const items = suggestions.map((each) => h("option", { value: each }));
  return field(label, [
    h("input", { type: "text", autocomplete: "off", "aria-label": label, list, value, onchange: commit, ...props }),
    list && h("datalist", { id: list }, items),
  ]);
}

/**
 * A number, which may be typed as an expression too.
 * @param {string} label
 * @param {Amount} value
 * @param {(value: Amount) => unknown} onchange
 * @param {number} [least]
 */
export function stepper(label, value, onchange, least = 0) {
  const isPlain = typeof value === "number";
  const move = (/** @type {number} */ by) => isPlain && value + by >= least && onchange(value + by);
  /** @param {Event} event */
  const commit = (event) => {
    const text = valueIn(event).trim() || "0";
    onchange(/^-?\d+$/.test(text) ? Math.max(least, Number(text)) : text);
  };
  return h(
    "div.field",
    {},
    h("span.label", { "aria-hidden": true }, label),
    h(
      "span.stepper",
      {},
      iconButton("less", `Decrease ${label}`, () => move(-1), { "aria-disabled": !isPlain || value <= least }),
      h("input", { type: "text", autocomplete: "off", "aria-label": label, value, onchange: commit }),
      iconButton("add", `Increase ${label}`, () => move(1), { "aria-disabled": !isPlain }),
    ),
  );
}

/**
 * @param {Child} label
 * @param {boolean | string | undefined} value Text is a condition on which it holds.
 * @param {(value: boolean) => unknown} onchange
 */
export function toggle(label, value, onchange) {
  const box = h("input", { type: "checkbox", checked: Boolean(value), onchange: () => onchange(!value) });
  return h("label.toggle", {}, box, h("span", {}, label, typeof value === "string" && ` (if ${value})`));
}

/**
 * The arrow keys move among them.
 * @template {string} T
 * @param {string} label
 * @param {[T, string][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} onchange
 */
export function tabs(label, options, chosen, onchange) {
  const place = options.findIndex(([value]) => value === chosen);
  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
  const onkeydown = (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    const next = (place + by + options.length) % options.length;
    onchange(options[next][0]);
    event.currentTarget.querySelectorAll("button")[next].focus();
  };
  const each = options.map(([value, text]) => {
    const is = value === chosen;
    const props = { type: "button", role: "tab", "aria-selected": is, tabindex: is ? 0 : -1 };
    return h("button.tab", { ...props, onclick: () => onchange(value) }, text);
  });
  return h("div.tabs", { role: "tablist", "aria-label": label, onkeydown }, each);
}

/**
 * @param {"good" | "bad" | "open"} tone
 * @param {Children} content
 */
export function notice(tone, ...content) {
  const role = tone === "bad" ? "alert" : "status";
  return h("div.notice", { class: tone, role }, icon(tone === "good" ? "check" : "warning"), h("div", {}, content));
}

/** @param {string} number */
export function rule(number) {
  return number && h("span.rule", { title: `Comprehensive Rules ${number}` }, number);
}

/** @param {Event} event */
export function valueIn(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}
