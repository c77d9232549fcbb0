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
  const opened = new Set(skillmem.remember("sessionStorage", "opened"));

  function folderItem([name, folder]) {
    const details = element("details", {}, element("summary", { class: "icon icon-chevron" }, name));
    const fill = () => details.open && details.children.length === 1 && details.append(listOf(folder));
    details.open = folder.current || opened.has(folder.path) || notes.length <= 30;
    fill();
    details.addEventListener("toggle", fill);
    details.firstChild.addEventListener("click", () => {
      opened[details.open ? "delete" : "add"](folder.path);
      skillmem.remember("sessionStorage", "opened", [...opened]);
    });
    return element("li", {}, details);
  }

  function noteItem({ path, title, url }) {
    const link = element("a", { href: root + url, title: path }, title);
    if (url === here) link.ariaCurrent = "page";
    return element("li", {}, link);
  }

  function moreItem(rest) {
    const item = element("li", {}, element("button", {}, `Show ${rest.length} more`));
    item.firstChild.addEventListener("click", (event) => {
      event.stopPropagation();
      const items = rest.map(noteItem);
      items.forEach((each) => item.before(each));
      item.remove();
      items[0].firstChild.focus();
    });
    return item;
  }

  function listOf({ folders, notes }) {
    const at = notes.findIndex((note) => note.url === here);
    const first = at < AT_ONCE ? 0 : at - AT_ONCE / 2;
    const more = (rest) => (rest.length ? [moreItem(rest)] : []);
    const shown = notes.slice(first, first + AT_ONCE).map(noteItem);
    const [before, after] = [notes.slice(0, first), notes.slice(first + AT_ONCE)];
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
  const keepScroll = () => {
    skillmem.keep("tree", tree.scrollTop);
    skillmem.remember("sessionStorage", "tree", tree.scrollTop);
  };
  tree.addEventListener("scrollend", keepScroll);
  document.addEventListener("click", keepScroll);
});
