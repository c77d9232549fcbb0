// Where the notes of a map go. Each layout sets `x` and `y` on the nodes and returns circles for folders.

/** A few notes: linked ones pull together. */
skillmem.layOutByLinks = (nodes, links, aspect) => {
  const simulation = d3
    .forceSimulation(nodes)
    .force("link", d3.forceLink(links).distance(110))
    .force("charge", d3.forceManyBody().strength(-520))
    .force("collide", d3.forceCollide(34))
    .force("x", d3.forceX().strength(0.07 / aspect))
    .force("y", d3.forceY().strength(0.07 * aspect))
    .stop();
  simulation.tick(250);
  return [];
};

/** A crowded folder's notes in groups: each well-linked note with those that its links reach first. */
skillmem.groupByLinks = (notes, isHub) => {
  const [LEAST, MOST] = [8, 60];
  const free = new Set(notes.filter((note) => !isHub(note)));
  const groups = [];
  for (const seed of free) {
    const group = new Set([seed]);
    for (const note of group) {
      for (const next of note.near) if (free.has(next) && group.size < MOST) group.add(next);
    }
    if (group.size < LEAST) continue;
    for (const note of group) free.delete(note);
    groups.push([...group]);
  }
  return groups;
};

/** Many notes, the best linked first: links alone would make one knot, so they are packed by folder. */
skillmem.layOutByFolder = (nodes, isHub) => {
  const CROWDED = 300;
  const newFolder = (name) => ({ name, folders: new Map(), notes: [] });
  const top = newFolder("");
  for (const node of nodes) {
    let folder = top;
    for (const name of node.path.split("/").slice(0, -1)) {
      if (!folder.folders.has(name)) folder.folders.set(name, newFolder(name));
      folder = folder.folders.get(name);
    }
    folder.notes.push(node);
  }
  function contents({ folders, notes }) {
    const groups = notes.length > CROWDED ? skillmem.groupByLinks(notes, isHub) : [];
    const grouped = new Set(groups.flat());
    const circles = groups.map((group) => ({ ...newFolder(group[0].title), notes: group }));
    return [...folders.values(), ...circles, ...notes.filter((note) => !grouped.has(note))];
  }
  const tree = d3.hierarchy(top, (each) => each.folders && contents(each));
  tree.count().sort((a, b) => b.value - a.value);
  d3.pack().radius(({ data }) => Math.max(12, (data.r ?? 0) + 2)).padding(({ height }) => (height > 1 ? 22 : 6))(tree);
  for (const { data, x, y, parent } of tree.leaves()) Object.assign(data, { x, y, circle: parent });
  return tree
    .descendants()
    .filter(({ depth, children }) => depth && children)
    .map(({ data, x, y, r }) => ({ title: data.name, x, y, r }));
};
