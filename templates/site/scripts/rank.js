// Ranked substring search. Substrings need no word boundaries, so they find Chinese, --flags and paths.
{
  const { fold } = skillmem;
  const FEW = 5;
  const isWordCharacter = (character) => /[a-z0-9]/.test(character ?? "");

  /** How often a term occurs. Inside a longer word it counts for less, so `git` prefers git to digit. */
  function weight(text, { pattern }) {
    let total = 0;
    for (const { 0: found, index } of text.matchAll(pattern)) {
      const starts = !isWordCharacter(found[0]) || !isWordCharacter(text[index - 1]);
      const ends = !isWordCharacter(found.at(-1)) || !isWordCharacter(text[index + found.length]);
      total += starts && ends ? 1 : starts ? 0.5 : 0.1;
      if (total >= 20) break;
    }
    return total;
  }

  skillmem.searchable = ([path, title, url, text]) => ({
    ...{ path, title, url, text },
    folded: { path: fold(path), title: fold(title), text: fold(text) },
  });

  /**
   * The notes that hold every term, best first: BM25 over the text, with more for the title and path.
   * When a long query has few, those that lack a third of its terms follow, each with what is `missing`.
   */
  skillmem.rank = (notes, { terms, phrase }) => {
    const holds = ({ folded }, { pattern }) => Object.values(folded).some((text) => text.search(pattern) >= 0);
    const holders = terms.map((term) => new Set(notes.filter((note) => holds(note, term))));
    const rarity = holders.map(({ size }) => Math.log(1 + (notes.length - size + 0.5) / (size + 0.5)));
    const usualLength = notes.reduce((sum, note) => sum + note.text.length, 1) / notes.length;

    function score(note) {
      const { path, title, text } = note.folded;
      const damping = 1.2 * (0.25 + (0.75 * text.length) / usualLength);
      let total = 0;
      terms.forEach((term, at) => {
        const count = weight(text, term);
        const named = 3 * Math.min(weight(title, term), 1) + 2.4 * Math.min(weight(path, term), 1);
        total += rarity[at] * ((2.2 * count) / (count + damping) + named);
      });
      // The more words stand as they were typed, the less it can be chance.
      return total * (terms.length > 1 && holds(note, phrase) ? 1.4 ** (terms.length - 1) : 1);
    }

    const isNamed = ({ folded: { path, title } }) =>
      title === phrase.text || [`/${phrase.text}`, `/${phrase.text}.md`].some((end) => `/${path}`.endsWith(end));
    const all = notes.map((note) => ({ note, missing: terms.filter((_, at) => !holders[at].has(note)) }));
    const best = (results) =>
      results
        .map((result) => ({ ...result, named: isNamed(result.note), score: score(result.note) }))
        .sort((a, b) => b.named - a.named || b.score - a.score || a.note.path.localeCompare(b.note.path));
    const whole = best(all.filter(({ missing }) => !missing.length));
    if (whole.length >= FEW) return whole;
    const partial = best(all.filter(({ missing }) => missing.length && missing.length <= terms.length / 3));
    return [...whole, ...partial.slice(0, 2 * FEW)];
  };
}
