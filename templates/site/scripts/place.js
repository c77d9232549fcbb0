// After Back or a reload: the groups that were open, and the place that the reader had scrolled to.
skillmem.ready(() => {
  /** The site's own groups have ids. A note's are told apart by their summaries, and equal ones by their order. */
  function groups() {
    const counts = new Map();
    return Array.from(document.querySelectorAll("main details, .toc details"), (group) => {
      const name = group.id || group.firstElementChild?.textContent.slice(0, 200);
      counts.set(name, (counts.get(name) ?? 0) + 1);
      return [`${counts.get(name)} ${name}`, group];
    });
  }

  const open = new Map(skillmem.kept("open"));
  for (const [name, group] of groups()) group.open = open.get(name) ?? group.open;

  // Read at once, since the end of the browser's own jump overwrites it.
  let scrolled = skillmem.kept("scroll");
  addEventListener("popstate", () => (scrolled = skillmem.kept("scroll")));
  // Left to itself, Chromium goes Back to the fragment, and not to where the reader had scrolled.
  const goBack = () => scrolled === undefined || scrollTo(0, scrolled);
  if (scrolled !== undefined) skillmem.holdInView(goBack);
  addEventListener("hashchange", goBack);

  let isDue = false;
  function keep() {
    isDue = false;
    skillmem.keep("open", groups().map(([name, { open }]) => [name, open]));
    skillmem.keep("scroll", scrollY);
  }
  // Not on beforeunload: in Firefox, a change to the history there disturbs the way to the next page.
  for (const type of ["scrollend", "click", "skillmem:reload"]) addEventListener(type, keep);
  // Once for many groups, since browsers limit how often the history may change.
  addEventListener("toggle", () => (isDue ||= setTimeout(keep)), true);
});
