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

  skillmem.searchable = ([path, title, url, text, { tags = [], links = [], globs = [] }]) => ({
    ...{ path, title, url, text, globs, tags: tags.map((tag) => fold(tag).replaceAll(" ", "-")), links: links.map(fold) },
    folded: { path: fold(path), title: fold(title), text: fold(text) },
  });

  const holds = ({ folded }, { pattern }) => Object.values(folded).some((text) => text.search(pattern) >= 0);

  /** `tag:a` also means `a/b`. Where no note has that tag, it is text like any other. */
  function holdersOf(notes, term) {
    const tagged = notes.filter(({ tags }) => term.tag && tags.some((tag) => `${tag}/`.startsWith(`${term.tag}/`)));
    return new Set(tagged.length ? tagged : notes.filter((note) => holds(note, term)));
  }

  /** BM25 over the text, with more for the title and path. */
  function scorer(notes, { words, phrase }, holders) {
    const rarity = words.map((word) => holders(word).size).map((size) => Math.log(1 + (notes.length - size + 0.5) / (size + 0.5)));
    const usualLength = notes.reduce((sum, note) => sum + note.text.length, 1) / notes.length;
    return (note) => {
      const { path, title, text } = note.folded;
      const damping = 1.2 * (0.25 + (0.75 * text.length) / usualLength);
      let total = 0;
      words.forEach((word, at) => {
        const count = weight(text, word);
        const named = 3 * Math.min(weight(title, word), 1) + 2.4 * Math.min(weight(path, word), 1);
        total += rarity[at] * ((2.2 * count) / (count + damping) + named);
      });
      // The more words stand as they were typed, the less it can be chance.
      return total * (holds(note, phrase) ? 1.4 ** Math.max(words.length - 1, 1) : 1);
    };
  }

  /**
   * Best first: the notes about the file that the query names, and those that hold every term, or every word of a sentence.
   * When they are few, those with two words of a sentence, or else one, follow.
   * These are `near`, and say what is `missing`.
   */
  skillmem.rank = (notes, query) => {
    const { terms, words, isSentence, phrase, path } = query;
    const known = new Map();
    const holders = (term) => known.get(term.text) ?? known.set(term.text, holdersOf(notes, term)).get(term.text);
    const lacks = (note, wanted) => wanted.filter((term) => !holders(term).has(note));
    const score = scorer(notes, query, holders);
    const isNamed = ({ folded: { path, title } }) =>
      title === phrase.text || [`/${phrase.text}`, `/${phrase.text}.md`].some((end) => `/${path}`.endsWith(end));
    const best = (results) =>
      results
        .map((result) => ({ ...result, named: isNamed(result.note), score: score(result.note) * (words.length - result.missing.length) }))
        .sort((a, b) => b.named - a.named || b.about - a.about || b.score - a.score || a.note.path.localeCompare(b.note.path));

    const related = path ? skillmem.notesAbout(notes, path) : new Map();
    const all = notes
      .filter((note) => !lacks(note, terms.filter(({ tag }) => tag)).length)
      .map((note) => ({ note, about: 0, ...related.get(note), isExact: !lacks(note, terms).length, missing: lacks(note, words) }));
    const isWhole = ({ about, isExact, missing }) => about || isExact || (isSentence && !missing.length);
    const whole = best(all.filter(isWhole));
    if (whole.length >= FEW || related.size) return whole;

    const wanted = words.filter(({ tag }) => !tag).length;
    const held = ({ missing }) => wanted - missing.length;
    const enough = !isSentence ? wanted : all.some((result) => held(result) > 1) ? 2 : 1;
    const near = best(all.filter((result) => !isWhole(result) && held(result) >= enough));
    return [...whole, ...near.slice(0, 2 * FEW).map((result) => ({ ...result, near: true }))];
  };
}
