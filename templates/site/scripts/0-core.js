// What the other scripts share. They are joined in the order of their names.
// A constant, not a property of window, so that no id in a note can stand in for it.
const skillmem = {
  root: document.body.dataset.root,
  loading: new Map(),

  /** An element with attributes and children. Strings become text, never markup. */
  element(tag, attributes = {}, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    for (const child of children.flat()) element.append(child);
    return element;
  },

  escaped: (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"),

  /** Images and diagrams that arrive later push the text down. Scroll again each time, until the reader takes over. */
  holdInView(scroll) {
    scroll();
    const resizes = new ResizeObserver(scroll);
    resizes.observe(document.querySelector("main"));
    for (const type of ["wheel", "keydown", "pointerdown", "hashchange"]) addEventListener(type, () => resizes.disconnect());
  },

  ready(start) {
    document.addEventListener("DOMContentLoaded", start);
  },

  script(route) {
    if (!this.loading.has(route)) {
      const script = this.element("script", { src: this.root + route });
      const failure = new Error(`${route} did not load.`);
      this.loading.set(route, new Promise((onload, fail) => Object.assign(script, { onload, onerror: () => fail(failure) })));
      document.head.append(script);
    }
    return this.loading.get(route);
  },

  /** Data comes as scripts that call `receive`, because a page from file:// may not fetch. */
  received: {},
  receive(name, value) {
    this.received[name] = value;
  },
  async data(name) {
    await this.script(`data/${name}.js`);
    return this.received[name];
  },

  /** What belongs to this entry of the history, and so survives a reload and Back. */
  kept: (key) => history.state?.[key],
  keep(key, value) {
    try {
      this.lastKept = { ...history.state, [key]: value };
      history.replaceState(this.lastKept, "");
    } catch {} // Browsers refuse too many calls in a row.
  },

  /** Storage throws where the browser blocks it, and nothing here is worth failing for. */
  remember(storage, key, value) {
    try {
      if (value === undefined) return JSON.parse(window[storage].getItem(`skillmem:${key}`));
      window[storage].setItem(`skillmem:${key}`, JSON.stringify(value));
    } catch {}
    return null;
  },
};
document.body.classList.add("scripted");
// A link within the page makes a new entry, in which all but the place is as it was.
addEventListener("popstate", () => history.state ?? history.replaceState({ ...skillmem.lastKept, view: undefined, scroll: undefined }, ""));
