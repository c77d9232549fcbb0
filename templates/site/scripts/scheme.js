// Light or dark: the system's choice until the reader makes one. Set before the page is drawn.
{
  const system = matchMedia("(prefers-color-scheme: dark)");
  function show(dark) {
    const scheme = dark ? "slate" : "default";
    if (document.body.dataset.mdColorScheme !== scheme) document.body.dataset.mdColorScheme = scheme;
    // A <picture> asks the system, which does not know of the reader's choice.
    for (const source of document.querySelectorAll("source[media]")) {
      source.dataset.media ??= source.media;
      source.media = source.dataset.media.replace(/prefers-color-scheme\s*:\s*(\w+)/g, (_, wanted) =>
        (wanted === "dark") === dark ? "min-width: 0" : "max-width: 0",
      );
    }
  }
  const follow = () => show(skillmem.remember("localStorage", "dark") ?? system.matches);
  follow();
  skillmem.ready(follow);
  system.addEventListener("change", follow);
  skillmem.ready(() =>
    document.querySelector(".scheme").addEventListener("click", () => {
      const dark = document.body.dataset.mdColorScheme !== "slate";
      skillmem.remember("localStorage", "dark", dark);
      show(dark);
    }),
  );
}
