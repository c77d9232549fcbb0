// Mermaid diagrams. Each is shown as an image, in which a browser runs no script and loads nothing.
skillmem.ready(async () => {
  const { element } = skillmem;
  const diagrams = Array.from(document.querySelectorAll("main .mermaid:has(code)"), (block) => {
    // The label is drawn by the stylesheet, so that search finds the same text here as in its data.
    const source = element("details", {}, element("summary", {}, element("span", { "data-label": "Diagram source" })));
    const figure = element("figure", { class: "diagram" }, source);
    block.replaceWith(figure);
    source.append(block);
    return { source, code: block.querySelector("code").textContent, image: element("img", { alt: "Diagram" }) };
  });
  if (!diagrams.length) return;

  async function draw() {
    const theme = document.body.dataset.mdColorScheme === "slate" ? "dark" : "default";
    for (const { source, code, image } of diagrams) {
      try {
        await skillmem.script("assets/vendor/mermaid.min.js");
        mermaid.initialize({ startOnLoad: false, securityLevel: "strict", htmlLabels: false, theme });
        const { svg } = await mermaid.render("diagram", code);
        // The SVG asks for the full width, and gives its own size only as a viewBox.
        image.width = /viewBox="\S+ \S+ (\S+)/.exec(svg)[1];
        image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
        source.before(image);
      } catch (error) {
        source.open = true;
        source.querySelector("span").dataset.label = `This diagram cannot be drawn. ${error.message ?? ""}`;
      }
    }
  }
  draw();
  new MutationObserver(draw).observe(document.body, { attributeFilter: ["data-md-color-scheme"] });
});
