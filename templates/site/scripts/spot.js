// A note opened from a search result: highlight the terms, and bring them into view.
skillmem.ready(() => {
  const MOST = 1000;
  const HEADER = 60;
  // The same as for the search data, in markdown/html_text.py.
  const BLOCK = /^(article|blockquote|caption|center|d[dlt]|details|div|fig\w+|h[1-6r]|li|[ou]l|p|pre|section|summary|table|t[dhr])$/;
  const asked = new URLSearchParams(location.search).get("mark");
  const query = skillmem.parseQuery(asked ?? skillmem.kept("mark") ?? "");
  const preview = document.querySelector("[data-panel=preview]");
  if (!query.terms.length || !preview) return;
  // What is copied from the address bar is the plain note.
  if (asked) skillmem.keep("mark", asked);
  history.replaceState(history.state, "", location.pathname + location.hash);

  let text = "";
  const pieces = [];
  (function read(node) {
    if (node.nodeType === Node.TEXT_NODE) {
      pieces.push({ node, start: text.length });
      text += node.data.replace(/\s/g, " ");
    }
    const gap = BLOCK.test(node.localName) ? "\n" : node.localName === "br" ? " " : "";
    text += gap;
    node.childNodes.forEach(read);
    text += gap;
  })(preview);

  function rangeOf({ start, end }) {
    const range = new Range();
    const [first, last] = [start, end - 1].map((at) => pieces.findLast((piece) => piece.start <= at));
    range.setStart(first.node, start - first.start);
    range.setEnd(last.node, Math.min(end - last.start, last.node.length));
    return range;
  }

  const { hits, best } = skillmem.locate(text, query);
  if (!best) return;
  const first = Math.max(hits.findIndex(({ end }) => end > best.start) - MOST / 2, 0);
  CSS.highlights?.set("found", new Highlight(...hits.slice(first, first + MOST).map(rangeOf)));
  addEventListener("keydown", ({ key, target }) => {
    if (key !== "Escape" || target.closest(".search, .sidebar")) return;
    CSS.highlights?.delete("found");
    skillmem.keep("mark", null);
  });
  if (!asked) return; // After Back or a reload, the page is where the reader left it.

  const range = rangeOf(best);
  function reveal() {
    for (const end of [range.endContainer, range.startContainer]) {
      for (let around = end.parentElement; around !== preview; around = around.parentElement) {
        if (around.localName === "details") around.open = true;
      }
    }
    for (let around = range.startContainer.parentElement; around !== preview; around = around.parentElement) {
      const [outer, start, all] = [around.getBoundingClientRect(), range.getClientRects()[0], range.getBoundingClientRect()];
      const { left, right, width } = all.width < outer.width || !start ? all : start;
      if (right > outer.right - 40) around.scrollLeft += left - outer.left - Math.max(outer.width - width, 0) / 2;
    }
    const { top, bottom, height } = range.getBoundingClientRect();
    const above = Math.max(HEADER, Math.min(innerHeight / 3, (innerHeight - height) / 2));
    if (top < HEADER || bottom > innerHeight - 40) scrollBy(0, top - above);
  }
  skillmem.holdInView(reveal);
});
