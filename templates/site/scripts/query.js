// What was typed into the search box, as terms to look for.
{
  const UNSPACED = /[\u3001-\u30ff\u3400-\u9fff\u{20000}-\u{323af}]/u;
  const TERM = /tag:(?:"(?<quotedTag>[^"]+)"?|#?(?<tag>[^\s"]+))|"(?<phrase>[^"]*)"?|`+(?<code>[^`"]+)`*|(?<word>[^\s"`]+)/g;
  const MOST = 30;
  let stopWords;

  /** In a text, "\n" ends a block. In Chinese, a space may be there or not: lines wrap inside words. */
  function termOf(typed) {
    const text = typed.trim().replace(/\s+/g, " ");
    const isUnspaced = UNSPACED.test(text);
    const source = text.replace(/( ?)([^ ])/gu, (_, space, character, at) => {
      const loose = isUnspaced && at && !/^\w\w$/.test(text[at - 1] + character);
      const gap = space ? (loose ? "\\s*" : "\\s+") : loose ? " *" : "";
      // A page shows backticks only within a code block.
      return gap + skillmem.escaped(character) + (character === "`" && /[^` ]/.test(text) ? "?" : "");
    });
    return { text, pattern: new RegExp(source, "g") };
  }

  /** Without the punctuation of a sentence around it. `.env`, `--force`, `*.py` and `flush()` keep theirs. */
  function bare(word) {
    const inner = word.replace(/^(?:['(「『《【¿]|\*\*(?!\/))+|(?:[',.:;!?。、」』》】]|(?<!\/)\*\*)+$/g, "");
    return inner.includes("(") ? inner : inner.replace(/[',.:;!?)]+$/, "");
  }

  function termFrom({ groups: { quotedTag, tag = quotedTag, phrase, code, word } }) {
    if (tag) return { ...termOf(`tag:${tag}`), tag: tag.trim().replace(/\s+/g, "-") };
    return word ? { ...termOf(bare(word)), isWord: true } : termOf(phrase ?? code);
  }

  /** Chinese has no spaces, so the browser's dictionary finds its words. */
  function wordsOf(term) {
    if (!term.isWord || !UNSPACED.test(term.text) || !Intl.Segmenter) return [term];
    const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
    const split = (run) => (/^[\0-\x7f]/.test(run) ? [bare(run)] : Array.from(segmenter.segment(run), ({ segment }) => segment));
    const words = term.text.split(/([\0-\x7f]+)/).flatMap(split).filter((word) => /[\p{L}\p{N}]/u.test(word));
    return words.some((word) => word.length > 1) ? words.map((word) => ({ ...termOf(word), isWord: true })) : [term];
  }

  const distinct = (terms) => [...new Map(terms.map((term) => [term.text, term])).values()].slice(0, MOST);

  /**
   * The `terms` are words, tags, and phrases in double quotes or backticks, perhaps not yet closed.
   * The `words` are the same with Chinese split, and for a sentence without those such as "how" and "the".
   * `phrase` is all of it, and `path` is what it says if it is a file's path.
   */
  skillmem.parseQuery = (typed) => {
    const query = skillmem.fold(typed.slice(0, 1000)).trim();
    const phrase = termOf(query.replace(/^"|"$/g, ""));
    const found = Array.from(query.matchAll(TERM), termFrom).filter(({ text }) => text);
    const terms = distinct(found.length ? found : [phrase].filter(({ text }) => text));
    const all = distinct(terms.flatMap(wordsOf));
    const isSentence = all.filter(({ tag }) => !tag).length > 2;
    stopWords ??= new Set(skillmem.received.stopWords);
    const telling = all.filter(({ text, isWord }) => !isWord || !stopWords.has(text.replace(/(?:n't|'\w+)$/, "")));
    const words = isSentence && telling.some(({ tag }) => !tag) ? telling : all;
    return { terms, words, isSentence, phrase, path: skillmem.parsePath(query.replace(/(?<!\S)tag:(?:"[^"]*"|\S+)/g, "")) };
  };

  skillmem.termsOf = (typed) => skillmem.parseQuery(typed).terms.map(({ text }) => text);
}
