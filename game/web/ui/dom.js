// Screens describe what they show, and the elements are changed in place, so that a finger or a caret is never
// robbed of its element. Text only ever becomes text nodes and attribute values.

/**
 * Any other property is an attribute, or with `on` before it a handler. `born` is called once, on the new element.
 * @typedef {{
 *   key?: string | number, class?: Record<string, unknown>, style?: Record<string, string | number>,
 *   born?: (element: HTMLElement) => void, [name: string]: unknown
 * }} Properties
 * @typedef {{selector: string, properties: Properties, children: Child[]}} View
 * @typedef {View | string | false | null | undefined} Child
 */

/** @type {WeakMap<Node, {identity: string, properties: Properties}>} */
const shown = new WeakMap();
let draw = () => {};
let due = false;

/**
 * @param {string} selector a tag and its classes, such as "button.gold"; ".row" is a div
 * @param {Properties | Child | Child[]} [first] the properties, which may be left out
 * @param {...(Child | Child[])} rest
 * @returns {View}
 */
export function h(selector, first, ...rest) {
  const [properties, children] = isProperties(first) ? [first, rest] : [{}, [first, ...rest]];
  return { selector, properties, children: children.flat() };
}

/** @type {(part: Properties | Child | Child[]) => part is Properties} */
const isProperties = (part) => part instanceof Object && !Array.isArray(part) && !("selector" in part);

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
  redraw();
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}

/** @param {View | string} view */
function identityOf(view) {
  return typeof view === "string" ? "" : `${view.selector} ${view.properties.key ?? ""}`;
}

/**
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  const views = /** @type {(View | string)[]} */ (children.filter(Boolean));
  const spare = [...parent.childNodes];
  const kept = views.map((view) => {
    const identity = identityOf(view);
    const at = spare.findIndex((node) => (shown.get(node)?.identity ?? "") === identity);
    return at < 0 ? null : spare.splice(at, 1)[0];
  });
  for (const node of spare) node.remove();
  views.forEach((view, at) => {
    const node =
      kept[at] ??
      (typeof view === "string" ? new Text() : document.createElement(view.selector.split(".")[0] || "div"));
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
    if (typeof view !== "string") update(/** @type {HTMLElement} */ (node), view);
    else if (node.nodeValue !== view) node.nodeValue = view;
  });
}

/**
 * @param {HTMLElement} element
 * @param {View} view
 */
function update(element, view) {
  const before = shown.get(element)?.properties;
  const { key: _key, class: flags = {}, style = {}, born, ...now } = view.properties;
  const classes = [...view.selector.split(".").slice(1), ...Object.keys(flags).filter((name) => flags[name])].join(" ");
  if (element.className !== classes) element.className = classes;
  for (const name of Object.keys({ ...before?.style, ...style })) {
    if (before?.style?.[name] !== style[name]) element.style.setProperty(name, String(style[name] ?? ""));
  }
  for (const name of Object.keys({ ...before, ...now })) {
    if (name !== "style" && before?.[name] !== now[name]) set(element, name, now[name]);
  }
  shown.set(element, { identity: identityOf(view), properties: { ...now, style } });
  patch(element, view.children);
  if (!before) born?.(element);
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {unknown} value
 */
function set(element, name, value) {
  if (name.startsWith("on")) {
    const handler = (/** @type {Event} */ event) => {
      if (typeof value === "function") value(event);
      redraw();
    };
    Reflect.set(element, name, handler);
  } else if (name === "value") {
    // Writing the same text again would end an input method's composition.
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
  } else if (value === undefined || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, String(value));
  }
}
