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

  ready(start) {
    document.addEventListener("DOMContentLoaded", start);
  },

  script(route) {
    if (!this.loading.has(route)) {
      const script = this.element("script", { src: this.root + route });
      this.loading.set(route, new Promise((onload, onerror) => Object.assign(script, { onload, onerror })));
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
      history.replaceState({ ...history.state, [key]: value }, "");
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
