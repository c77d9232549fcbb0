// Try a prompt. The server makes the outcome; the text stays out of the address, and so of the browser's history.
skillmem.ready(() => {
  const form = document.querySelector(".trial");
  if (!form) return;
  const MOST_BYTES = 60000; // The server takes no longer request.
  const HINTS = { prompt: "Type what you would ask an agent", failure: "Paste the output", file: "src/app.py" };
  const outcome = document.querySelector(".outcome");
  const field = (name) => form.querySelector(`[name=${name}]${name === "event" ? ":checked" : ""}`);
  const say = (message) => outcome.replaceChildren(skillmem.element("p", { class: "notice error" }, message));
  let timer, latest;

  async function ask(values) {
    const query = (latest = String(new URLSearchParams(values)));
    if (query.length > MOST_BYTES) return say("This is too long to try here. Keep the part that matters, or pipe it to skillmem recall.");
    try {
      const reply = await fetch(`${location.pathname}?${query}`);
      const text = await reply.text();
      if (query !== latest) return;
      if (!reply.ok) return say(text);
      outcome.replaceChildren(...new DOMParser().parseFromString(text, "text/html").querySelector(".outcome").childNodes);
    } catch {
      say("The server does not answer.");
    }
  }

  function update(delay) {
    const values = Object.fromEntries(["event", "command", "text", "files"].map((name) => [name, field(name).value]));
    field("command").hidden = values.event !== "failure";
    field("files").hidden = values.event !== "prompt";
    field("text").placeholder = HINTS[values.event];
    if (delay === undefined) return;
    skillmem.keep("trial", values);
    clearTimeout(timer);
    timer = setTimeout(() => ask(values), delay);
  }

  const kept = skillmem.kept("trial");
  if (kept) {
    form.querySelector(`[value=${kept.event}]`).checked = true;
    for (const name of ["command", "text", "files"]) field(name).value = kept[name] ?? "";
  }
  update(kept && 0);
  form.addEventListener("input", () => update(250));
});
