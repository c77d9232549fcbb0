// The link map, of the whole notebook or of the notes around the one at the URL `focus`.
skillmem.drawMap = (container, graph, focus) => {
  const { element, root } = skillmem;
  const FEW = 120;
  const BUSY = 40; // The links of a note with more than this are drawn only while it is pointed at.

  let nodes = graph.map(([path, title, url, orphan, to]) => ({ path, title, url, orphan, to, near: [] }));
  let links = nodes.flatMap((source) => source.to.map((number) => ({ source, target: nodes[number] })));
  for (const { source, target } of links) source.near.push(target), target.near.push(source);
  if (!nodes.length) return;
  if (focus) {
    const centre = Object.assign(nodes.find(({ url }) => url === focus), { focused: true });
    const second = centre.near.filter(({ near }) => near.length <= BUSY).flatMap(({ near }) => near);
    const wider = new Set([centre, ...centre.near, ...second]);
    const kept = wider.size <= BUSY ? wider : new Set([centre, ...centre.near]);
    nodes = [...kept];
    links = links.filter(({ source, target }) => kept.has(source) && kept.has(target));
  }
  const isHub = ({ near }) => near.length > BUSY;
  const isLarge = nodes.length > FEW;
  // A dot grows with the links that lead to its note.
  const backlinks = d3.rollup(graph.flatMap((row) => row[4]), ({ length }) => length, (number) => graph[number][2]);
  for (const node of nodes) node.r = 6 + Math.min(Math.sqrt(backlinks.get(node.url) ?? 0) * (isLarge ? 3.5 : 2), isLarge ? 26 : 9);
  nodes = d3.sort(nodes, (node) => !node.focused, (node) => -node.near.length, (node) => !node.orphan);

  const svg = d3.select(container).append("svg").attr("role", "group").attr("aria-label", "Link map");
  const size = () => svg.node().getBoundingClientRect();
  const aspect = Math.min(size().width / size().height, 1.6);
  const folders = isLarge ? skillmem.layOutByFolder(nodes, isHub) : skillmem.layOutByLinks(nodes, links, aspect);
  const arrow = svg.append("marker").attr("id", ":arrow").attr("viewBox", "0 -4 8 8").attr("refX", 8).attr("orient", "auto")
    .attr("markerUnits", "userSpaceOnUse").attr("markerHeight", 7);
  arrow.append("path").attr("d", "M0,-4L8,0L0,4");
  const scene = svg.append("g");
  const labels = svg.append("g").attr("class", "labels").attr("aria-hidden", true);
  const at = (circles) => circles.attr("cx", ({ x }) => x).attr("cy", ({ y }) => y).attr("r", ({ r }) => r);

  function drawLinks(layer, shown) {
    const path = ({ source: a, target: b }) => {
      const share = 1 - b.shownRadius / Math.hypot(b.x - a.x, b.y - a.y);
      return `M${a.x},${a.y}L${a.x + (b.x - a.x) * share},${a.y + (b.y - a.y) * share}`;
    };
    layer.selectAll("path").data(shown).join("path").attr("d", path).attr("marker-end", "url(#:arrow)");
  }

  /** Zooming in makes room between the notes, not bigger notes. Orphans stay visible from afar, if they are few. */
  let drawnAt;
  const orphansAreFew = nodes.filter(({ orphan }) => orphan).length < nodes.length / 10;
  function resize(scale) {
    for (const node of nodes) {
      const pixels = Math.min(node.r * scale, isLarge ? (node.r / 9) * Math.max(4.5, 1.5 * scale) : 16);
      node.shownRadius = Math.max(pixels, (node.orphan && orphansAreFew) || node.focused ? 4 : 0) / scale;
    }
    dots.attr("r", ({ shownRadius }) => shownRadius);
    scene.attr("stroke-width", Math.min(3, (isLarge ? 1.2 : 2) / scale));
    arrow.attr("markerWidth", Math.min(7, 9 / scale));
    drawLinks(quiet, always);
  }

  const zoom = d3.zoom().scaleExtent([0.01, 12]).on("zoom", ({ transform }) => {
    scene.attr("transform", transform);
    if (transform.k !== drawnAt) resize((drawnAt = transform.k));
    drawLabels();
  });
  zoom.on("end", ({ transform: { k, x, y } }) => skillmem.keep("map", isFitted ? null : [k, x, y]));
  const view = skillmem.kept("map");
  let pointed, isFitted;
  const drawLabels = () =>
    skillmem.drawLabels(labels, { folders, nodes, pointed, room: isLarge ? 26 : Infinity }, d3.zoomTransform(svg.node()), size());
  function fit(circles) {
    const { width, height } = size();
    const [left, right] = d3.extent(circles.flatMap(({ x, r }) => [x - r, x + r]));
    const [top, bottom] = d3.extent(circles.flatMap(({ y, r }) => [y - r, y + r]));
    const scale = Math.min((width - 70) / (right - left), (height - 70) / (bottom - top), isLarge ? 6 : 1.4);
    const centred = d3.zoomIdentity.translate(width / 2, height / 2).scale(scale);
    svg.call(zoom.transform, centred.translate(-(left + right) / 2, -(top + bottom) / 2));
  }

  const rings = scene.append("g").attr("class", "folders").selectAll("circle").data(folders).join("circle");
  rings.call(at).on("click", (_, folder) => fit([folder])).append("title").text(({ title }) => title);
  // Of a large map's links, the most that can be read: all but a hub's, or those within a circle, or none.
  const plain = links.filter(({ source, target }) => !isHub(source) && !isHub(target));
  const short = plain.filter(({ source, target }) => source.circle === target.circle && source.circle?.depth);
  const always = !isLarge ? links : plain.length <= 300 ? plain : short.length <= 3000 ? short : [];
  const quiet = scene.append("g").attr("class", "links");
  labels.on("click", ({ target }) => fit([d3.select(target.closest("text")).datum().thing]));
  const lit = scene.append("g").attr("class", "links lit");
  const kindOf = (node) => `${node.orphan ? "orphan" : ""} ${node.to.length ? "" : "dead-end"} ${node.focused ? "focused" : ""}`;
  const anchors = scene.append("g").selectAll("a").data(nodes).join("a");
  anchors.attr("href", ({ url }) => root + url).attr("class", kindOf).attr("tabindex", isLarge ? -1 : null);
  anchors.append("title").text(({ title, path }) => `${title}\n${path}`);
  const dots = anchors.append("circle").call(at);
  function point(node) {
    pointed = node;
    drawLinks(lit, links.filter(({ source, target }) => source === node || target === node).slice(0, 300));
    drawLabels();
  }
  anchors.on("pointerenter focus", (_, node) => point(node)).on("pointerleave blur", () => point());

  const finder = element("input", { type: "text", placeholder: "Find a note", "aria-label": "Find a note on the map" });
  finder.addEventListener("input", () => {
    skillmem.keep("found", finder.value);
    const terms = skillmem.termsOf(finder.value);
    const holds = ({ title, path }) => terms.every((term) => skillmem.fold(`${title} ${path}`).includes(term));
    const node = terms.length ? nodes.find(holds) : undefined;
    finder.ariaInvalid = terms.length > 0 && !node;
    if (node) fit([node]);
    point(node);
  });
  finder.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing && pointed) location.href = root + pointed.url;
  });

  function fitAll() {
    isFitted = true;
    fit([...folders, ...nodes]);
    isFitted = false;
  }
  const button = (text, label, onclick) => Object.assign(element("button", { "aria-label": label }, text), { onclick });
  const keys = { plain: "Note", "dead-end": "Dead end", orphan: "Orphan", ...(focus && { focused: "This note" }) };
  container.append(
    element("div", { class: "zoom" }, [
      isLarge ? finder : "",
      button("+", "Zoom in", () => svg.call(zoom.scaleBy, 1.6)),
      button("−", "Zoom out", () => svg.call(zoom.scaleBy, 1 / 1.6)),
      button("Fit", "Fit the whole map", fitAll),
    ]),
    element("p", { class: "legend" }, [
      ...Object.entries(keys).map(([kind, name]) => element("span", { class: kind }, name)),
      isLarge ? "A larger dot has more backlinks. Click a name in bold to zoom in. Point at a note to see its links." : "",
    ]),
  );
  svg.call(zoom);
  finder.value = skillmem.kept("found") ?? "";
  if (finder.value) finder.dispatchEvent(new Event("input"));
  if (view) svg.call(zoom.transform, new d3.ZoomTransform(...view));
  else fitAll();
};
