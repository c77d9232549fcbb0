// What a query matches. Ranking, excerpts and the highlight in a note all go by this.
{
  const UNSPACED = /[\u3001-\u30ff\u3400-\u9fff\u{20000}-\u{323af}]/u;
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

  /** In a text, "\n" ends a block. In Chinese, a space may be there or not: lines wrap inside words. */
  function termOf(typed) {
    const text = typed.trim().replace(/\s+/g, " ");
    const isUnspaced = UNSPACED.test(text);
    const source = text.replace(/( ?)([^ ])/gu, (_, space, character, at) => {
      const loose = isUnspaced && at && !/^\w\w$/.test(text[at - 1] + character);
      const gap = space ? (loose ? "\\s*" : "\\s+") : loose ? " *" : "";
      return gap + character.replace(/[\\^$.*+?()[\]{}|]/, "\\$&");
    });
    return { text, pattern: new RegExp(source, "g") };
  }

  /** The `terms` are words, and phrases in double quotes, perhaps not yet closed. `phrase` is all of it. */
  skillmem.parseQuery = (typed) => {
    const query = skillmem.fold(typed.slice(0, 1000)).trim();
    const terms = Array.from(query.matchAll(/"([^"]*)"?|[^\s"]+/g), (match) => (match[1] ?? match[0]).trim());
    return {
      terms: [...new Set(terms)].filter(Boolean).slice(0, 20).map(termOf),
      phrase: termOf(query.replace(/^"|"$/g, "")),
    };
  };

  skillmem.termsOf = (typed) => skillmem.parseQuery(typed).terms.map(({ text }) => text);

  /**
   * Where the query is in a text that is not folded: all `hits` in order, each with `start` and `end`.
   * The `best` is the query as it was typed, else the hit with the most different terms just after it.
   */
  skillmem.locate = (text, { terms, phrase }) => {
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
    // Quotes within a phrase have cut it into several terms.
    const hits = [...terms, ...(phrase.text.includes('"') ? [phrase] : [])]
      .flatMap(hitsOf)
      .sort((a, b) => a.start - b.start || b.end - a.end)
      .filter(({ end }) => end > reached && (reached = end));
    const variety = ({ start }, at) =>
      new Set(hits.slice(at, at + 30).flatMap((hit) => (hit.start < start + 120 ? [hit.term] : []))).size;
    const varieties = hits.slice(0, 2000).map(variety);
    return { hits, best: hitsOf(phrase)[0] ?? hits[varieties.indexOf(Math.max(...varieties))] };
  };
}
