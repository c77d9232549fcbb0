// A note's page: its tabs, its source lines and its table of contents.
skillmem.ready(() => {
  const { element } = skillmem;
  const drawMap = async (container, focus) => {
    const loads = [skillmem.data("graph"), skillmem.script("assets/vendor/d3.min.js"), skillmem.script("assets/map.js")];
    const [graph] = await Promise.all(loads);
    if (!container.firstChild) skillmem.drawMap(container, graph, focus);
  };
  const main = document.querySelector("main");
  const map = main.querySelector(".map");
  const tabs = [...main.querySelectorAll("[role=tab]")];
  if (map && !main.dataset.note) drawMap(map);
  if (!tabs.length) return;
  const source = main.querySelector(".source code");
  const toc = document.querySelector(".toc");

  function show(view) {
    skillmem.keep("view", view);
    for (const tab of tabs) {
      tab.ariaSelected = tab.dataset.view === view;
      tab.tabIndex = tab.dataset.view === view ? 0 : -1;
    }
    for (const panel of main.querySelectorAll("[data-panel]")) panel.hidden = panel.dataset.panel !== view;
    if (view === "map") drawMap(map, main.dataset.note);
    if (view === "source" && !source.firstElementChild) {
      const lines = source.textContent.split(/(?<=\n)/);
      source.textContent = "";
      for (const line of lines) source.append(element("span", {}, line));
    }
  }

  /** `#L12` is a line of the source, as on GitHub; any other fragment is in the preview. */
  function followFragment(returning = skillmem.kept("view")) {
    const line = /^#L(\d+)/.exec(location.hash);
    const isLine = line && !document.getElementById(location.hash.slice(1));
    show(returning || (isLine ? "source" : "preview"));
    source.querySelector(".marked")?.classList.remove("marked");
    const target = isLine ? source.children[line[1] - 1] : main.querySelector(":target");
    if (isLine) target?.classList.add("marked");
    if (!returning) target?.scrollIntoView({ block: isLine ? "center" : "start" });
  }

  tabs.forEach((tab, at) => {
    tab.addEventListener("click", () => show(tab.dataset.view));
    tab.addEventListener("keydown", ({ key }) => {
      const next = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[key];
      if (next === undefined) return;
      tabs.at(next % tabs.length).focus();
      tabs.at(next % tabs.length).click();
    });
  });
  followFragment();
  addEventListener("hashchange", () => followFragment());
  document.addEventListener("click", ({ target }) => {
    if (location.hash && target.closest("a")?.href === location.href) followFragment(null);
  });

  const headings = [...main.querySelectorAll("article :is(h1, h2, h3, h4, h5, h6)[id]")];
  for (const heading of headings) {
    const href = `#${encodeURIComponent(heading.id)}`;
    heading.append(element("a", { class: "permalink", href, "aria-hidden": "true", tabindex: "-1" }));
  }
  if (!toc) return;
  const beside = matchMedia("(min-width: 76em)");
  toc.firstElementChild.open = beside.matches;
  beside.addEventListener("change", () => (toc.firstElementChild.open = beside.matches));
  const links = new Map(Array.from(toc.querySelectorAll("a"), (link) => [link.getAttribute("href").slice(1), link]));
  function markCurrent() {
    const listed = headings.filter((heading) => links.has(heading.id) && heading.offsetParent);
    const link = links.get((listed.findLast((heading) => heading.getBoundingClientRect().top < 120) ?? listed[0])?.id);
    if (!link || link.classList.contains("current")) return;
    toc.querySelector(".current")?.classList.remove("current");
    link.classList.add("current");
    // Not scrollIntoView, which would move the page too.
    const offset = link.offsetTop - toc.scrollTop;
    if (offset < 40 || offset + link.offsetHeight > toc.clientHeight - 40) toc.scrollTop += offset - toc.clientHeight / 2;
  }
  markCurrent();
  addEventListener("scroll", markCurrent, { passive: true });
});
