// A stacked bar chart of `{ day, kind, count }`, in the finest unit of time that fits.
skillmem.drawChart = (container, subject, events) => {
  const { element } = skillmem;
  const [MOST_BARS, DAY] = [40, 864e5];
  const KINDS = ["high", "medium", "low", "unrated", "runs"];
  const days = (day) => Date.parse(day) / DAY;
  const dayOf = (number) => new Date(number * DAY).toISOString().slice(0, 10);
  const UNITS = [
    ["day", days, dayOf],
    ["week", (day) => Math.floor((days(day) + 3) / 7), (week) => dayOf(week * 7 - 3)], // From Monday.
    ["month", (day) => day.slice(0, 4) * 12 + +day.slice(5, 7) - 1, (month) => `${Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, 0)}`],
    ["year", (day) => +day.slice(0, 4), String],
  ];
  const heading = container.querySelector("h2");
  heading.textContent = subject;
  container.replaceChildren(heading);
  if (!events.length) return container.append(element("p", {}, "There is nothing with a date to show."));

  const dates = events.map(({ day }) => day).sort();
  const [unit, number, name] = UNITS.find(([, number]) => number(dates.at(-1)) - number(dates[0]) < MOST_BARS) ?? UNITS.at(-1);
  const length = number(dates.at(-1)) - number(dates[0]) + 1;
  // A mistyped year must not flatten the chart.
  const periods = length > MOST_BARS ? new Set(dates.map(number)) : Array.from({ length }, (_, at) => number(dates[0]) + at);
  const bars = new Map([...periods].map((period) => [period, KINDS.map(() => 0)]));
  for (const { day, kind, count } of events) bars.get(number(day))[KINDS.indexOf(kind)] += count;
  const tallest = Math.max(...[...bars.values()].map((counts) => counts.reduce((sum, count) => sum + count)));
  const ceiling = tallest + (tallest % 2); // Even, so that the line halfway up is a whole number too.

  function shape(parent, tag, attributes, text = "") {
    const made = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
    for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, typeof value === "number" ? `${value}%` : value);
    return Object.assign(made, { textContent: text });
  }

  heading.append(` by ${unit}`);
  const svg = shape(container, "svg", { class: "chart", role: "img", "aria-label": `Bar chart: ${heading.textContent}, ${dates[0]} to ${dates.at(-1)}` });
  for (const [y, value] of [[6, ceiling], [46, ceiling / 2], [86, 0]]) {
    shape(svg, "line", { x1: 6, x2: 100, y1: y, y2: y });
    shape(svg, "text", { x: 4.5, y, dy: "4", "text-anchor": "end" }, value);
  }
  const slot = 94 / Math.max(bars.size, 4);
  const nameOf = (kind, ending = "") => (kind === "runs" ? "run with nothing new" : kind + ending);
  [...bars].forEach(([period, counts], at) => {
    const x = 53 + slot * (at - bars.size / 2);
    let y = 86;
    counts.forEach((count, kind) => {
      if (!count) return;
      const height = (80 * count) / ceiling;
      const bar = shape(svg, "rect", { class: KINDS[kind], x: x + slot * 0.15, y: (y -= height), width: slot * 0.7, height });
      shape(bar, "title", {}, `${name(period)}: ${count} × ${nameOf(KINDS[kind], " lesson")}`);
    });
    // The ends are named towards the middle, where there is room; the middle only when there are enough bars.
    const isMiddle = (bars.size === 1 || bars.size > 6) && at === bars.size >> 1;
    const [along, anchor] = isMiddle ? [0.5, "middle"] : at === 0 ? [0.15, "start"] : at === bars.size - 1 ? [0.85, "end"] : [];
    if (anchor) shape(svg, "text", { x: x + slot * along, y: 98, "text-anchor": anchor }, name(period));
  });
  const present = KINDS.filter((kind) => events.some((event) => event.kind === kind));
  container.append(element("p", { class: "legend" }, present.map((kind) => element("span", { class: kind }, nameOf(kind)))));
};
