// Under `serve`, which stamps each page with the build that it came from: reload after a newer build.
{
  const { build } = document.documentElement.dataset;
  let isComposing;
  let leavingUntil = 0;

  /** The server answers as soon as it has another build, or after some seconds. Null if it is away. */
  const latestBuild = () =>
    new Promise((resolve) => {
      const news = new EventSource(`/live?${build}`);
      news.onmessage = news.onerror = ({ data }) => (news.close(), resolve(data ?? null));
    });

  async function poll() {
    // A page that waits holds one of the browser's few connections to the server.
    if (document.hidden) return document.addEventListener("visibilitychange", poll, { once: true });
    const latest = await latestBuild();
    if (latest === build) return poll();
    if (!latest || isComposing || Date.now() < leavingUntil) return setTimeout(poll, latest ? 700 : 2000);
    skillmem.keep("focus", document.activeElement.closest("main [aria-label]")?.ariaLabel);
    dispatchEvent(new Event("skillmem:reload"));
    location.reload();
  }

  if (build) {
    addEventListener("load", poll);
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
