// A query that is a file's path, as tools print it: the note that it names, or the notes about that file.
{
  const LINE = /(?::|#l|\(|",? line )(\d+)(?:[-:,]l?\d+)*\)?(?::.*|, in .*)?$/;
  const [BY_NAME, BY_GLOB, BY_PATH] = [1, 2, 3];
  const unwrapped = (text) => text.trim().replace(/^(?:file )?["'`<@]+|["'`>,.:;?]+$/g, "");

  function fromUrl(text) {
    try {
      return text.startsWith("file:") ? skillmem.fold(decodeURI(text.slice(5))) : text;
    } catch {
      return text;
    }
  }

  /** The `names` from the first folder to the file, and perhaps a `line`. Nothing if this is no path. */
  skillmem.parsePath = (query) => {
    const [written, line] = unwrapped(query).split(LINE);
    const path = fromUrl(unwrapped(written)).replaceAll("\\", "/");
    const names = [];
    for (const name of path.split("/")) {
      if (name === "..") names.pop();
      else if (name && name !== ".") names.push(name);
    }
    if (!names.length || !/\/|\.[a-z]\w*$/.test(path)) return undefined;
    const isRooted = /^(?:[/~]|[a-z]:|\.\.\/)/.test(path);
    return { names, line, isRooted, isProse: /\s/.test(path) && !isRooted && !path.startsWith("./") };
  };

  /** As in gitignore, the last glob that matches decides. */
  function matchingGlob(globs, paths) {
    const matches = (path) => globs.findLast(([, regexes]) => regexes.some((regex) => new RegExp(regex, "i").test(path)))?.[0];
    const found = paths.map(matches).filter(Boolean);
    return found.some((glob) => glob.startsWith("!")) ? undefined : found[0];
  }

  /**
   * A map from notes to how closely each is `about` the file, with the `reason` and the `cited` text or the `line`.
   * A site does not know where its project is, so a path is compared by its ends.
   */
  skillmem.notesAbout = (notes, { names, line, isRooted, isProse }) => {
    const ends = names.map((_, at) => names.slice(at).join("/"));
    const citations = ends.map((end, at) => {
      // A citation may go on beyond the whole path, but one that goes on into other folders is another file.
      const before = at ? String.raw`[\w.@+-]|[\w\])][/\\]` : String.raw`[\w.@+-]`;
      return new RegExp(String.raw`(?<!${before})${skillmem.escaped(end).replaceAll("/", "[/\\\\]")}(?![\w-]|\.\w)`);
    });

    function relation({ folded, links, globs }) {
      const text = [folded.text, ...links].join("\n");
      const at = text.includes(names.at(-1)) ? citations.findIndex((citation) => citation.test(text)) : -1;
      const cited = citations[at]?.exec(text)[0];
      const citing = (about) => ({ about, cited, reason: at ? `Cites it as ${cited}` : "Cites this file" });
      if (cited && (!at || at < names.length - 1)) return citing(BY_PATH + names.length - at);
      const glob = globs.map((list) => matchingGlob(list, isRooted ? ends : [ends[0]])).find(Boolean);
      if (glob) return { about: BY_GLOB, reason: `Applies to ${glob}` };
      return cited?.includes(".") ? citing(BY_NAME) : undefined;
    }

    const byPath = new Map(notes.map((note) => [note.folded.path, note]));
    const named = ends.map((end, at) => byPath.get(end) ?? (!at && byPath.get(`${end}.md`))).find(Boolean);
    const related = (isProse ? [] : notes).map((note) => [note, relation(note)]);
    const found = new Map(related.filter(([, each]) => each?.about >= (named ? BY_PATH : BY_NAME)));
    return named ? found.set(named, { about: Number.MAX_VALUE, line }) : found;
  };
}
