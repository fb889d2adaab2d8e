// Building elements, and making the page match them without losing focus or scrolling.

const HANDLERS = /** @type {const} */ ([
  "onclick",
  "oncontextmenu",
  "onsubmit",
  "oninput",
  "onchange",
  "onclose",
  "onkeydown",
  "onmousedown",
  "onblur",
]);

const KEPT = ["open", "data-level"]; // attributes that are set after drawing

// The page's policy lets no other text become HTML. The server has escaped this.
const cardPolicy =
  typeof trustedTypes === "undefined"
    ? null
    : trustedTypes.createPolicy("cards", { createHTML: (html) => html });

/** A card. It is parsed only once it is on the page. */
export class CardFace extends HTMLElement {
  html = "";
  isPrinted = true; // or else faces.css lays it out, in a form that suits the screen
  #shown = "";

  connectedCallback() {
    if (this.#shown !== this.html) {
      this.#shown = this.html;
      this.innerHTML = cardPolicy ? cardPolicy.createHTML(this.html) : this.html;
      const front = this.querySelector(".fluxx-card:not(.fluxx-back)");
      if (!this.isPrinted) front?.classList.replace("fluxx-card", "screen-card");
    }
  }
}
customElements.define("card-face", CardFace);

/** @param {string} html */
export function cardFace(html) {
  const face = new CardFace();
  face.html = html;
  face.ariaHidden = "true";
  return face;
}

/** @param {string} html */
export function screenFace(html) {
  return Object.assign(cardFace(html), { isPrinted: false });
}

/**
 * Makes an element. Text among the children stays text.
 * An attribute that is false or missing is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      Object.assign(element, { [name]: value });
    } else if (Array.isArray(value)) {
      element.setAttribute(name, value.filter(Boolean).join(" "));
    } else if (value !== false && value != null) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...nodesOf(children));
  return element;
}

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Record<string, unknown>} [attributes]
 */
export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * @param {string} label
 * @param {Element} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * @param {string} name
 * @param {[value: string | number, label: string][]} options
 * @param {string | number} [chosen]
 * @param {Record<string, unknown>} [attributes]
 */
export function select(name, options, chosen, attributes = {}) {
  return h(
    "select",
    { name, ...attributes },
    options.map(([value, label]) =>
      h("option", { value, selected: value === chosen, "data-key": value }, label),
    ),
  );
}

/**
 * @param {(values: Record<string, string>) => unknown} submit
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 */
export function form(submit, attributes, ...children) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    submit(valuesOf(/** @type {HTMLFormElement} */ (event.target)));
  };
  return h("form", { ...attributes, onsubmit }, children);
}

/** @param {HTMLFormElement} element */
export function valuesOf(element) {
  return Object.fromEntries([...new FormData(element)].map(([name, it]) => [name, String(it)]));
}

/**
 * @param {string} name
 * @param {Blob} file
 */
export function download(name, file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** @param {string} selector */
export function all(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/**
 * Makes the parent's children match the new ones.
 * An element is kept if it has the same `data-key`, or else the same tag and first class.
 * A control keeps what was put into it, unless it is `data-bound`.
 * @param {Element} parent
 * @param {Child} children
 */
export function morph(parent, children) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const key = keyOf(node);
    spare.set(key, [...(spare.get(key) ?? []), node]);
  }
  const pairs = nodesOf([children]).map((fresh) => ({
    fresh,
    old: spare.get(keyOf(fresh))?.shift(),
  }));
  for (const node of [...spare.values()].flat()) node.remove();
  /** @type {Node | null} */
  let next = parent.firstChild;
  for (const { fresh, old } of pairs) {
    if (old) update(old, fresh);
    if (old && old === next) next = old.nextSibling;
    else parent.insertBefore(old ?? fresh, next);
  }
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (old instanceof CardFace && fresh instanceof CardFace) {
    old.html = fresh.html;
    old.connectedCallback();
  } else if (old instanceof HTMLElement && fresh instanceof HTMLElement) {
    for (const name of old.getAttributeNames()) {
      if (!KEPT.includes(name) && !fresh.hasAttribute(name)) old.removeAttribute(name);
    }
    for (const { name, value } of fresh.attributes) {
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
    for (const name of HANDLERS) Object.assign(old, { [name]: fresh[name] });
    const bound = fresh.hasAttribute("data-bound") ? stateOf(fresh) : {};
    morph(old, [...fresh.childNodes]);
    for (const [name, value] of Object.entries(bound)) {
      if (Reflect.get(old, name) !== value) Reflect.set(old, name, value);
    }
  } else if (old.nodeValue !== fresh.nodeValue) {
    old.nodeValue = fresh.nodeValue;
  }
}

/** What a control holds. @param {HTMLElement} control */
function stateOf(control) {
  const { type, checked, value } = /** @type {HTMLInputElement} */ (control);
  return ["radio", "checkbox"].includes(type) ? { checked } : { value };
}

/** @param {Node} node */
function keyOf(node) {
  if (!(node instanceof HTMLElement)) return "";
  return `${node.tagName} ${node.dataset.key ?? node.classList[0] ?? ""}`;
}

/**
 * @param {Child[]} children
 * @returns {Node[]}
 */
function nodesOf(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodesOf(child);
    return !child ? [] : typeof child === "string" ? [new Text(child)] : [child];
  });
}
