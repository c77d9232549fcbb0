// What a query matches. Ranking, excerpts and the highlight in a note all go by this.
{
  const UNSEEN = /[\u0300-\u0331\p{Default_Ignorable_Code_Point}]/gu;
  let forms;

  function foldCharacter(character) {
    if (!forms) {
      const [traditional, simplified] = skillmem.received.traditional;
      const plain = [...`''""σ${simplified}`];
      forms = new Map([...`‘’“”ς${traditional}`].map((each, at) => [each, plain[at]]));
    }
    if (!forms.has(character)) {
      const parts = character.normalize("NFKD").toLowerCase().replace(UNSEEN, "");
      forms.set(character, Array.from(parts, (part) => forms.get(part) ?? part).join(""));
    }
    return forms.get(character);
  }

  /** Text as search compares it: whatever its case, width, accents, quotes or Chinese script. */
  skillmem.fold = (text) => text.replace(/[^\0-\x7f]/gu, foldCharacter).toLowerCase();

  /**
   * Where the query is in a text that is not folded: all `hits` in order, each with `start` and `end`.
   * The `best` is the query as it was typed, else the hit with the most different terms just after it.
   */
  skillmem.locate = (text, { words, phrase }) => {
    const starts = [];
    let at = 0;
    for (const character of text) {
      for (let left = character < "\x80" ? 1 : foldCharacter(character).length; left; left--) starts.push(at);
      at += character.length;
    }
    starts.push(at);
    const folded = skillmem.fold(text);
    const hitsOf = (term) =>
      Array.from(folded.matchAll(term.pattern), ({ 0: found, index }) => {
        const start = starts[index];
        return { term, start, end: Math.max(starts[index + found.length], start + 1) };
      });
    let reached = 0;
    // The words alone would leave gaps in the whole: its punctuation, and words such as "the".
    const isWhole = words.map(({ text }) => text).join(" ") === phrase.text;
    const hits = [...words, ...(isWhole ? [] : [phrase])]
      .flatMap(hitsOf)
      .sort((a, b) => a.start - b.start || b.end - a.end)
      .filter(({ end }) => end > reached && (reached = end));
    const variety = ({ start }, at) =>
      new Set(hits.slice(at, at + 30).flatMap((hit) => (hit.start < start + 120 ? [hit.term] : []))).size;
    const varieties = hits.slice(0, 2000).map(variety);
    return { hits, best: hitsOf(phrase)[0] ?? hits[varieties.indexOf(Math.max(...varieties))] };
  };
}
