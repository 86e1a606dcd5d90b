// Updating a part of the page: build it anew, and let Idiomorph change only what differs.
// Focus, typing, open folds and scrolling then stay, and a phone has less to lay out.

import { Idiomorph } from "idiomorph";

const FIELDS = "input, select";

/** By the event's type and the element's id. @type {Map<string, (event: any) => void>} */
const listeners = new Map();

/** @param {Event} event */
function dispatch(event) {
  for (const node of event.composedPath()) {
    if (node instanceof Element) listeners.get(`${event.type} ${node.id}`)?.(event);
  }
}

/**
 * Like `addEventListener`, for an element that goes to `morph`, which would drop a plain listener.
 * @template {keyof HTMLElementEventMap} T
 * @param {HTMLElement} element It must have an id.
 * @param {T} type
 * @param {(event: HTMLElementEventMap[T]) => void} listener
 */
export function listen(element, type, listener) {
  listeners.set(`${type} ${element.id}`, listener);
  addEventListener(type, dispatch);
}

/** @param {Element} field Idiomorph reads what a field holds from its attributes. */
function writeAttributes(field) {
  if (field instanceof HTMLSelectElement) {
    const [chosen] = field.selectedOptions;
    field.querySelector("[selected]")?.removeAttribute("selected");
    chosen?.setAttribute("selected", "");
  }
  if (field instanceof HTMLInputElement) {
    field.defaultValue = field.value;
    field.defaultChecked = field.checked;
  }
}

/** @param {Node} node */
const hasFields = (node) =>
  node instanceof Element && (node.matches(FIELDS) || node.querySelector(FIELDS) !== null);

/**
 * `isEqualNode` does not see what was typed or chosen, so fields never count as the same.
 * @type {(old: Node, next: Node) => boolean}
 */
const isSame = (old, next) => old.isEqualNode(next) && !hasFields(old);

/**
 * Like `replaceChildren`. Give an id to whatever may change its place, such as a row of a list.
 * @param {Element} container
 * @param {(Node | string)[]} children
 * @param {EventTarget | null} [typing] A field to leave as it is.
 */
export function morph(container, children, typing) {
  const wanted = document.createElement("div");
  wanted.append(...children);
  const [olds, nexts] = [[...container.childNodes], [...wanted.childNodes]];
  if (olds.length === nexts.length && olds.every((old, at) => isSame(old, nexts[at]))) return;
  wanted.querySelectorAll(FIELDS).forEach(writeAttributes);
  const focused = container.contains(document.activeElement) && document.activeElement?.id;
  Idiomorph.morph(container, nexts, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (old, next) => old !== typing && !isSame(old, next),
      beforeAttributeUpdated: (name) => name !== "open",
      afterNodeMorphed(old, next) {
        if (old instanceof HTMLInputElement) old.setCustomValidity("");
        if (old instanceof HTMLSelectElement)
          old.selectedIndex = /** @type {HTMLSelectElement} */ (next).selectedIndex;
      },
    },
  });
  // Some browsers take the focus from an element that has been moved.
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
