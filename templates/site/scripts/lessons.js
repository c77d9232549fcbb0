// The filters of the Lessons page, and its chart. The address holds them, so they survive a reload and can be linked.
skillmem.ready(() => {
  const plot = document.querySelector(".plot");
  if (!plot) return;
  const { fold } = skillmem;
  const controls = [...document.querySelectorAll(".filters [name]")];
  const cards = [...document.querySelectorAll(".lesson")].map((card) => ({ card, text: fold(card.textContent) }));
  const runs = JSON.parse(plot.dataset.runs);

  function apply() {
    const chosen = controls.filter(({ value }) => value);
    const passes = ({ card, text }, { name, value }) =>
      name === "text" ? skillmem.termsOf(value).every((term) => text.includes(term)) : card.dataset[name] === value;
    for (const each of cards) each.card.hidden = !chosen.every((control) => passes(each, control));
    const shown = cards.filter(({ card }) => !card.hidden).map(({ card }) => card.dataset);
    document.querySelector(".filters [role=status]")?.replaceChildren(`${shown.length} of ${cards.length}`);
    const values = Object.fromEntries(chosen.map(({ name, value }) => [name, value]));
    draw(shown, values);
    return values;
  }

  /** Active lessons, unless another status is asked for. A run has a skill, and nothing else to filter by. */
  function draw(lessons, { status = "active", skill, ...others }) {
    const hasRuns = status === "active" && !Object.keys(others).length;
    const wanted = lessons.filter((lesson) => lesson.status === status);
    const dated = wanted.filter(({ date }) => date);
    skillmem.drawChart(plot, `${status[0].toUpperCase()}${status.slice(1)} lessons${hasRuns ? " and runs" : ""}`, [
      ...dated.map(({ date, confidence }) => ({ day: date, kind: confidence, count: 1 })),
      ...runs.filter((run) => hasRuns && (!skill || run[1] === skill)).map(([day, , count]) => ({ day, kind: "runs", count })),
    ]);
    const undated = wanted.length - dated.length;
    if (undated) plot.append(skillmem.element("p", { class: "legend undated" }, `Leaves out ${undated} undated lesson${undated > 1 ? "s" : ""}.`));
  }

  const given = new URLSearchParams(location.search);
  for (const control of controls) control.value = given.get(control.name) ?? control.value;
  apply();
  // A link to another card, such as a successor's, must get past the filters that hide it.
  document.querySelector("main").addEventListener("click", ({ target }) => {
    const card = document.getElementById(target.closest('a[href^="#lesson-"]')?.hash.slice(1));
    if (!card?.hidden) return;
    for (const control of controls) control.value = "";
    controls[0].dispatchEvent(new Event("input"));
  });
  for (const control of controls) {
    control.addEventListener("input", () => history.replaceState(history.state, "", `?${new URLSearchParams(apply())}`));
  }
});
