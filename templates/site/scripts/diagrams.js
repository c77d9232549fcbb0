// Mermaid diagrams. Each is shown as an image, in which a browser runs no script and loads nothing.
skillmem.ready(async () => {
  const { element } = skillmem;
  /** The scale below which a diagram scrolls sideways, where it would otherwise shrink to fit. */
  const READABLE = 0.85;

  // Labels are drawn by the stylesheet, so that search finds the same text here as in its data.
  function viewerOf(image) {
    const drawing = element("div", { class: "drawing", tabindex: "0", role: "group", "aria-label": "Diagram" }, image);
    function resize(width) {
      const middle = (drawing.scrollLeft + drawing.clientWidth / 2) / drawing.scrollWidth;
      image.style.width = `${Math.min(Math.max(width, 50), 4 * image.getAttribute("width") + drawing.clientWidth)}px`;
      drawing.scrollLeft = middle * drawing.scrollWidth - drawing.clientWidth / 2;
    }
    const buttons = [
      ["−", "Zoom out", () => image.width / 1.4],
      ["+", "Zoom in", () => image.width * 1.4],
      ["Fit", "Fit to the page", () => Math.min(drawing.clientWidth, image.getAttribute("width"))],
    ].map(([sign, name, width]) => {
      const button = element("button", { "data-label": sign, "aria-label": name, title: name });
      button.addEventListener("click", () => resize(width()));
      return button;
    });
    return element("div", {}, element("div", { class: "diagram-zoom" }, buttons), drawing);
  }

  function label(source, text) {
    source.firstChild.ariaLabel = source.querySelector("span").dataset.label = text;
  }

  const diagrams = Array.from(document.querySelectorAll("main .mermaid:has(code)"), (block) => {
    const source = element("details", {}, element("summary", {}, element("span")));
    label(source, "Diagram source");
    const figure = element("figure", { class: "diagram" }, source);
    block.replaceWith(figure);
    source.append(block);
    const image = element("img", { alt: "Diagram" });
    return { source, code: block.querySelector("code").textContent, image, viewer: viewerOf(image) };
  });
  if (!diagrams.length) return;

  async function draw() {
    const theme = document.body.dataset.mdColorScheme === "slate" ? "dark" : "default";
    for (const { source, code, image, viewer } of diagrams) {
      try {
        await skillmem.script("assets/vendor/mermaid.min.js");
        mermaid.initialize({ startOnLoad: false, securityLevel: "strict", htmlLabels: false, suppressErrorRendering: true, theme });
        const { svg } = await mermaid.render("diagram", code);
        // The SVG asks for the full width, and gives its own size only as a viewBox.
        const width = Math.ceil(/viewBox="\S+ \S+ (\S+)/.exec(svg)[1]);
        image.width = width;
        image.style.width ||= `clamp(${READABLE * width}px, 100%, ${width}px)`;
        await new Promise((onload, fail) => {
          const onerror = () => fail(new Error("Mermaid made an image that is not valid."));
          Object.assign(image, { onload, onerror, src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
        });
        if (!viewer.isConnected) source.before(viewer);
      } catch (error) {
        source.open = true;
        label(source, `This diagram cannot be drawn. ${error.message ?? error}`);
      }
    }
  }
  draw();
  new MutationObserver(draw).observe(document.body, { attributeFilter: ["data-md-color-scheme"] });
});
