// The script of a brief creature page, which holds the default rule set's answer and no other.

const home = /** @type {HTMLAnchorElement} */ (document.querySelector("header a"));

/** The theme keeps a visitor's choice of light or dark under the site's path. */
function chosenScheme() {
  try {
    const key = `${new URL(".", home.href).pathname}.__palette`;
    return JSON.parse(localStorage.getItem(key) ?? "null")?.color.scheme;
  } catch {
    return undefined; // Storage is turned off.
  }
}

const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
document.body.dataset.mdColorScheme = chosenScheme() ?? (isDark ? "slate" : "default");

// A link that names another rule set gets its answer from the fight finder, which has them all.
const asked = location.search.match(/rules=([\w-]+)/)?.[1];
if (asked && asked !== document.currentScript?.dataset.rules) {
  const slug = location.pathname.match(/([^/]+)\/(index\.html)?$/)?.[1];
  location.replace(`${home.href}?a=human&d=${slug}&${location.search.slice(1)}`);
}
