/**
 * A view is a function from the state to a tree of `h(...)`. The page is patched to match after every event, so
 * elements stay in place and keep their focus. Strings only ever become text nodes and attribute values.
 */

/**
 * Attributes, and: `on...` handlers, `key` (an element with another is never reused), `value` and `checked`, and
 * `mounted`, which is called with a new element once it is in the page.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Props
 */
/** @typedef {{tag: string, props: Props, children: (View | string)[]}} View */
/** @typedef {View | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, View>} */
const shown = new WeakMap();
/** @type {(() => void)[]} */
const onceInPage = [];
let draw = () => {};
let isDue = false;
let isDrawing = false;

/**
 * @param {string} selector A tag and its classes, like `button.primary`.
 * @param {Props} [props]
 * @param {Children} children
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const all = [...classes, props.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: all || undefined }, children: flattened(children) };
}

/**
 * What is left out holds its place as empty text, so that its siblings keep their elements.
 * @param {Children} children
 * @returns {(View | string)[]}
 */
function flattened(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flattened(child);
    return typeof child === "number" ? String(child) : child || "";
  });
}

/**
 * @param {Element} root
 * @param {() => Child} view
 */
export function mount(root, view) {
  draw = () => {
    const focused = document.activeElement;
    const refuge = focused?.parentElement?.closest("[tabindex='-1']");
    isDrawing = true;
    patchChildren(root, flattened([view()]));
    isDrawing = false;
    if (refuge instanceof HTMLElement && !focused?.isConnected) refuge.focus({ preventScroll: true });
    for (const call of onceInPage.splice(0)) call();
  };
  draw();
}

/** For changes that no event handler of a view has made. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  setTimeout(() => {
    isDue = false;
    draw();
  });
}

/**
 * @param {Element} parent
 * @param {(View | string)[]} views
 */
function patchChildren(parent, views) {
  views.forEach((view, place) => {
    const old = parent.childNodes[place];
    const node = old && fits(old, view) ? old : create(parent, view);
    if (node !== old) old ? old.replaceWith(node) : parent.append(node);
    if (typeof view !== "string") patch(/** @type {Element} */ (node), view);
    else if (node.nodeValue !== view) node.nodeValue = view;
  });
  while (parent.childNodes.length > views.length) parent.lastChild?.remove();
}

/**
 * @param {Node} node
 * @param {View | string} view
 */
function fits(node, view) {
  if (typeof view === "string") return node instanceof Text;
  const old = shown.get(node);
  return old?.tag === view.tag && old.props.key === view.props.key;
}

/**
 * @param {Element} parent
 * @param {View | string} view
 */
function create(parent, view) {
  if (typeof view === "string") return document.createTextNode(view);
  const isPicture = view.tag === "svg" || parent.namespaceURI === SVG;
  const element = isPicture ? document.createElementNS(SVG, view.tag) : document.createElement(view.tag);
  const { mounted } = view.props;
  if (typeof mounted === "function") onceInPage.push(() => mounted(element));
  return element;
}

/**
 * @param {Element} element
 * @param {View} view
 */
function patch(element, view) {
  const old = shown.get(element)?.props ?? {};
  const { key, mounted, value, checked, ...props } = view.props;
  shown.set(element, view);
  for (const name of Object.keys(old)) if (!(name in view.props)) assign(element, name, undefined);
  for (const [name, wanted] of Object.entries(props)) if (wanted !== old[name]) assign(element, name, wanted);
  patchChildren(element, view.children);
  const isBeingTyped = element === document.activeElement && value === old.value && view.tag !== "select";
  const differs = Reflect.get(element, "value") !== String(value);
  if (value !== undefined && differs && !isBeingTyped) Reflect.set(element, "value", value);
  if (checked !== undefined) Reflect.set(element, "checked", checked);
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {Props[string]} value
 */
function assign(element, name, value) {
  if (name.startsWith("on")) Reflect.set(element, name, typeof value === "function" ? thenDraw(value) : null);
  else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
  else if (value === undefined || value === null) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/**
 * Removing an element that has focus fires events in the middle of a drawing, and those must wait.
 * @param {(event: Event) => unknown} handler
 */
function thenDraw(handler) {
  return (/** @type {Event} */ event) => {
    handler(event);
    isDrawing ? redraw() : draw();
  };
}

/** @param {HTMLElement} element For `mounted`. */
export function takeFocus(element) {
  element.focus();
}
