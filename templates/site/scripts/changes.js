// Mark the changes that the last visit did not show. By key and not by time, since a pull brings old commits.
skillmem.ready(() => {
  const list = document.querySelector("[data-visits]");
  if (!list) return;
  const MOST_KEYS = 2000;
  const name = `changes:${location.pathname}:${list.dataset.visits}`;
  const items = [...list.querySelectorAll("[data-change]")];
  const keys = items.map(({ dataset }) => dataset.change);
  const stored = skillmem.remember("localStorage", name);
  // A live reload is the same visit, so its marks stay.
  const seen = new Set(skillmem.kept("seen") ?? stored ?? keys);
  skillmem.keep("seen", null);
  addEventListener("skillmem:reload", () => skillmem.keep("seen", [...seen]));
  skillmem.remember("localStorage", name, [...new Set([...keys, ...(stored ?? [])])].slice(0, MOST_KEYS));

  const fresh = items.filter(({ dataset }) => !seen.has(dataset.change));
  for (const item of fresh) {
    item.classList.add("new");
    (item.querySelector("header") ?? item).prepend(skillmem.element("span", { class: "badge fresh" }, "new"), " ");
  }
  if (stored) list.querySelector(".news").textContent = `${fresh.length || "Nothing"} new since your last visit.`;
});
