// The search box: results with highlighted excerpts, by mouse or keyboard.
skillmem.ready(() => {
  const { element, root } = skillmem;
  const AT_ONCE = 30;
  const box = document.querySelector(".search");
  const [input, panel] = box.children;
  const status = element("p", { role: "status" });
  const list = element("ol");
  const more = element("button", { hidden: "" }, "Show more");
  panel.append(status, list, more);
  let corpus, listed, showMore;

  async function load() {
    const names = Array.from({ length: skillmem.received.tree.shards }, (_, number) => `search-${number}`);
    return (await Promise.all(names.map((name) => skillmem.data(name)))).flat().map(skillmem.searchable);
  }

  function marked(text, query) {
    let at = 0;
    const parts = skillmem.locate(text, query).hits.flatMap(({ start, end }) => {
      const from = Math.max(start, at);
      return [text.slice(at, from), element("mark", {}, text.slice(from, (at = end)))];
    });
    return [...parts, text.slice(at)];
  }

  /** The stretch of the note around its best hit, on one line. The title is shown already. */
  function excerpt({ title, text }, query) {
    const blocks = text.split("\n");
    const heading = blocks.findIndex((block, at) => block === title && blocks[at - 1] !== "title");
    const whole = blocks.filter((_, at) => at !== heading).join("\n");
    const opening = heading > 0 ? blocks.slice(0, heading).join("\n").length + 1 : 0; // After the front matter.
    const best = skillmem.locate(whole, query).best?.start ?? opening;
    const isNear = best >= opening && best < opening + 50;
    const start = isNear ? opening : best < 50 ? 0 : best - 40 + whole.slice(best - 40, best - 25).search(/\s/) + 1;
    const shown = whole.slice(start, start + 180);
    return `${isNear || !start ? "" : "…"}${whole.length > start + 180 ? shown.replace(/\s\S{0,15}$|$/, "…") : shown}`;
  }

  function resultItem({ note, near, missing, isExact, reason, cited, line }, asked) {
    const typed = cited && !isExact ? `"${cited}"` : input.value.trim();
    const query = cited ? skillmem.parseQuery(typed) : asked;
    const remark = near && missing.length ? `Without: ${missing.map(({ text }) => text).join(", ")}` : reason;
    const joined = (part) => (typeof part === "string" ? part.replace(/(?<![.:!?。：！？])\n/g, " · ") : part);
    const parts = [
      element("b", {}, marked(note.title, query)),
      element("small", {}, marked(note.path, query)),
      element("span", {}, marked(excerpt(note, query), query).map(joined)),
      remark ? element("i", {}, remark) : "",
    ];
    const href = root + note.url + (line && !isExact ? `#L${line}` : `?${new URLSearchParams({ mark: typed })}`);
    return element("li", {}, element("a", { href }, parts));
  }

  const stops = () => [input, ...list.querySelectorAll("a")];

  async function search() {
    const typed = input.value;
    const query = skillmem.parseQuery(typed);
    corpus ??= load();
    panel.hidden = !query.terms.length;
    keep();
    if (panel.hidden) return;
    status.textContent ||= "Searching…";
    const notes = await corpus.catch(() => null);
    if (typed !== input.value || typed === listed) return;
    if (!notes) return void (status.textContent = "The search data did not load. Reload the page.");
    listed = typed;
    const found = skillmem.rank(notes, query);
    const whole = found.filter(({ near }) => !near).length;
    const near = found.length > whole ? `, and ${found.length - whole} with some of the words` : "";
    status.textContent = `${whole || "No"} matching ${whole === 1 ? "note" : "notes"}${near}`;
    showMore = () => {
      list.append(...found.splice(0, AT_ONCE).map((result) => resultItem(result, query)));
      more.hidden = !found.length;
    };
    list.replaceChildren();
    showMore();
    panel.scrollTop = 0;
  }

  /** Stop 0 is the box itself. Results are listed as far as needed. */
  function focusStop(at) {
    while (at > list.children.length && !more.hidden) showMore();
    stops()[at]?.focus();
  }

  /** For Back from a result, and for a live reload in the middle of a word. */
  function keep({ target } = {}) {
    const at = stops().indexOf(target?.closest("a") ?? document.activeElement);
    skillmem.keep("search", { typed: input.value, open: !panel.hidden, at, caret: input.selectionStart });
  }

  function close() {
    if (panel.hidden) return;
    panel.hidden = true;
    skillmem.keep("search", { typed: input.value });
  }

  input.addEventListener("input", search);
  input.addEventListener("focus", search);
  list.addEventListener("click", keep);
  // A result may be a line of the note that is open.
  list.addEventListener("click", ({ target }) => target.closest("a")?.href === location.href && close());
  addEventListener("hashchange", close);
  more.addEventListener("click", () => focusStop(list.children.length + 1));
  box.addEventListener("keydown", async (event) => {
    if (event.isComposing) return; // Enter and the arrows belong to the input method.
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      focusStop((event.target === more ? list.children.length : stops().indexOf(event.target)) + step);
    } else if (event.key === "Escape") {
      input.value = "";
      input.focus();
      search();
    } else if (event.key === "Enter" && event.target === input) {
      await search();
      if (!panel.hidden) list.querySelector("a")?.click();
    }
  });
  for (const type of ["pointerdown", "focusin"]) document.addEventListener(type, ({ target }) => box.contains(target) || close());
  document.addEventListener("keydown", (event) => {
    const typing = event.target.matches("input, select, textarea");
    if ((event.key === "/" && !typing) || (event.key === "k" && (event.ctrlKey || event.metaKey))) {
      event.preventDefault();
      input.focus();
      input.select();
    }
  });
  const asked = new URLSearchParams(location.search).get("q") ?? "";
  const { typed, open, at, caret = typed.length } = skillmem.kept("search") ?? { typed: asked, open: asked };
  input.value = typed;
  input.setSelectionRange(caret, caret);
  if (at === 0) input.focus();
  else if (open) search().then(() => at > 0 && focusStop(at));
});
