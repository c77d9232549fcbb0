// Under `serve`, which stamps each page with the build that it came from: reload after a newer build.
{
  const { build } = document.documentElement.dataset;
  let isComposing;
  let leavingUntil = 0;

  async function poll() {
    const latest = await fetch("/live").then((reply) => reply.text()).catch(() => null);
    const isBusy = isComposing || Date.now() < leavingUntil;
    if (!latest || latest === build || isBusy) return setTimeout(poll, latest ? 700 : 5000);
    skillmem.keep("focus", document.activeElement.closest("main [aria-label]")?.ariaLabel);
    dispatchEvent(new Event("skillmem:reload"));
    location.reload();
  }

  if (build) {
    setTimeout(poll, 700);
    // Chinese that is still being typed is in no field yet, and a reload would lose it.
    for (const type of ["compositionstart", "compositionend"]) addEventListener(type, () => (isComposing = type.endsWith("start")));
    // A reload would cancel the way to the next page. No event says that a download or Stop left the reader here.
    addEventListener("beforeunload", () => (leavingUntil = Date.now() + 30_000));
    skillmem.ready(() => {
      const focus = skillmem.kept("focus");
      [...document.querySelectorAll("main :is(input, select, textarea)")].find(({ ariaLabel }) => focus && ariaLabel === focus)?.focus();
    });
  }
}
