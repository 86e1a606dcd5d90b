// The page: finding and making its elements, and where it sits in the site.

/**
 * An element that the page is known to have.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function one(selector, within = document) {
  return /** @type {T} */ (within.querySelector(selector));
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function all(selector, within = document) {
  return /** @type {T[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * Strings become text nodes, so no name is ever read as markup.
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value) element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function field(form, name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

/**
 * @param {string} kind
 * @param {string} caption
 * @param {(Node | string)[][]} heads
 * @param {HTMLElement[]} rows
 * @param {string[]} notes
 */
export function figuresTable(kind, caption, heads, rows, notes) {
  const head = make("tr", {}, ...heads.map((parts) => make("th", { scope: "col" }, ...parts)));
  const table = make(
    "table",
    { class: `figures ${kind}` },
    make("caption", {}, caption),
    make("thead", {}, head),
    make("tbody", {}, ...rows),
  );
  return [
    make("div", { class: "scroll", tabindex: "0", role: "group", "aria-label": caption }, table),
    ...notes.map((note) => make("p", { class: "table-note" }, note)),
  ];
}

export const site = one('meta[name="sizeup"]').dataset;
export const siteRoot = new URL(site.root ?? "./", location.href);

/** @param {string} address */
export function hrefOf(address) {
  const url = new URL(address, siteRoot);
  if (site.mode === "folder" && url.pathname.endsWith("/")) url.pathname += "index.html";
  return url.href;
}

/**
 * Forums cut a link at a plus sign or a bracket, so neither is left in.
 * @param {Record<string, string | number>} values
 */
export function queryOf(values) {
  /** @param {string | number} value */
  const encoded = (value) =>
    encodeURIComponent(String(value).replace(/\p{Cs}/gu, "")).replace(
      /[!'()*~]|\.$/g,
      (mark) => `%${mark.charCodeAt(0).toString(16)}`,
    );
  const pairs = Object.entries(values).filter(([, value]) => value !== "");
  return `?${pairs.map(([key, value]) => `${key}=${encoded(value)}`).join("&")}`;
}

/**
 * Put off what need not hold up the answer.
 * @param {() => void} task
 */
export const afterPaint = (task) => requestAnimationFrame(() => setTimeout(task));

/** @param {string} query */
export function remember(query) {
  afterPaint(() => query === location.search || history.pushState(null, "", query));
}

/** @param {unknown} value */
export function packed(value) {
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} text
 * @returns {unknown} Undefined if it is damaged.
 */
export function unpacked(text) {
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    return JSON.parse(new TextDecoder().decode(Uint8Array.from(binary, (c) => c.charCodeAt(0))));
  } catch {
    return undefined;
  }
}

/** Kept for this copy of the site alone, under the same keys as the theme's own settings. */
export const stored = {
  /** @param {string} key */
  get(key) {
    try {
      return JSON.parse(localStorage.getItem(`${siteRoot.pathname}.${key}`) ?? "null");
    } catch {
      return null;
    }
  },
  /**
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    try {
      localStorage.setItem(`${siteRoot.pathname}.${key}`, JSON.stringify(value));
    } catch {
      // A private window may refuse. The address still holds the state.
    }
  },
};
