// The sidebar: the current section, the drawer on a phone, and the folder tree, drawn as it is opened.
skillmem.ready(() => {
  const { element, root } = skillmem;
  const AT_ONCE = 300;
  const sidebar = document.querySelector(".sidebar");
  const menu = document.querySelector(".menu");
  const { notes, problems } = skillmem.received.tree;
  const here = document.querySelector("main").dataset.note;

  for (const link of sidebar.querySelectorAll("a")) {
    if (link.pathname === location.pathname.replace(/\/$/, "/index.html")) link.ariaCurrent = "page";
  }
  if (problems) sidebar.querySelector(".icon-problems").append(" ", element("span", { class: "count" }, `${problems}`));

  const setDrawer = (open) => {
    menu.ariaExpanded = open;
    document.body.classList.toggle("drawer", open);
  };
  menu.addEventListener("click", () => {
    setDrawer(menu.ariaExpanded !== "true");
    sidebar.querySelector("a").focus({ preventScroll: true });
  });
  document.addEventListener("click", (event) => event.target.closest(".sidebar, .menu") || setDrawer(false));
  sidebar.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    setDrawer(false);
    menu.focus();
  });

  const newFolder = (path) => ({ path, folders: new Map(), notes: [], current: false });
  const top = newFolder("");
  for (const [path, title, url] of notes) {
    let folder = top;
    for (const name of path.split("/").slice(0, -1)) {
      if (!folder.folders.has(name)) folder.folders.set(name, newFolder(`${folder.path}${name}/`));
      folder = folder.folders.get(name);
      folder.current ||= url === here;
    }
    folder.notes.push({ path, title, url });
  }
  // Whether each folder is open: as the reader last chose on any page, and as it was on this one.
  const chosen = new Map(skillmem.remember("sessionStorage", "folders"));
  const drawn = new Map(skillmem.kept("folders"));
  const unabridged = new Set(skillmem.kept("unabridged"));

  function folderItem([name, folder]) {
    const details = element("details", {}, element("summary", { class: "icon icon-chevron" }, name));
    function follow() {
      drawn.set(folder.path, details.open);
      if (details.open && details.children.length === 1) details.append(listOf(folder));
    }
    details.open = drawn.get(folder.path) ?? (folder.current || (chosen.get(folder.path) ?? notes.length <= 30));
    follow();
    details.addEventListener("toggle", follow);
    details.firstChild.addEventListener("click", () => {
      for (const folders of [chosen, drawn]) folders.set(folder.path, !details.open);
      skillmem.remember("sessionStorage", "folders", [...chosen]);
    });
    return element("li", {}, details);
  }

  function noteItem({ path, title, url }) {
    const link = element("a", { href: root + url, title: path }, title);
    if (url === here) link.ariaCurrent = "page";
    return element("li", {}, link);
  }

  function moreItem(path, rest) {
    const item = element("li", {}, element("button", {}, `Show ${rest.length} more`));
    item.firstChild.addEventListener("click", (event) => {
      event.stopPropagation();
      const items = rest.map(noteItem);
      items.forEach((each) => item.before(each));
      item.remove();
      skillmem.keep("unabridged", [...unabridged.add(path)]);
      items[0].firstChild.focus();
    });
    return item;
  }

  function listOf({ path, folders, notes }) {
    const at = notes.findIndex((note) => note.url === here);
    const size = unabridged.has(path) ? notes.length : AT_ONCE;
    const first = at < size ? 0 : at - size / 2;
    const more = (rest) => (rest.length ? [moreItem(path, rest)] : []);
    const shown = notes.slice(first, first + size).map(noteItem);
    const [before, after] = [notes.slice(0, first), notes.slice(first + size)];
    return element("ul", {}, [...folders].map(folderItem), more(before), shown, more(after));
  }

  const tree = sidebar.querySelector(".tree");
  tree.append(listOf(top));

  // After Back the tree is as it was left. On a new page it stays put, unless the page's note is out of view.
  const returning = skillmem.kept("tree");
  tree.scrollTop = returning ?? skillmem.remember("sessionStorage", "tree");
  const current = returning === undefined && here !== "index.html" && tree.querySelector("[aria-current]");
  const offset = current ? current.offsetTop - tree.scrollTop : 0;
  if (offset < -20 || offset > tree.clientHeight - 10) tree.scrollTop += offset - tree.clientHeight / 2;
  const keep = () => {
    skillmem.keep("folders", [...drawn]);
    skillmem.keep("tree", tree.scrollTop);
    skillmem.remember("sessionStorage", "tree", tree.scrollTop);
  };
  tree.addEventListener("scrollend", keep);
  document.addEventListener("click", keep);
});
