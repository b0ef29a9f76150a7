// Looks words up in the index that the build wrote, and shows what it finds.
"use strict";

rulepress.searcher = (index, folder) => {
  const { make } = rulepress;
  const word = new RegExp(index.word, "gu");
  const accent = new RegExp(index.accent, "gu");
  const unspaced = new RegExp(index.unspaced, "u");
  const STRENGTH = [1, 1.4, 1.8, 10];
  const [EXACT, PREFIX, INSIDE, TYPO] = [1, 0.7, 0.25, 0.2];
  const MOST_RESULTS = 30;
  const SNIPPET = 150;

  const fold = (text) => [...text.normalize("NFKD").toLowerCase().replace(accent, "")]
    .map((letter) => index.letters[letter] ?? letter).join("");
  const wordsOf = (text) => fold(text).match(word) ?? [];

  // Whether the term starts with what was typed, but for one letter added, lost, changed or swapped.
  function oneTypo(typed, term) {
    let at = 0;
    while (at < typed.length && typed[at] === term[at]) at++;
    const rest = typed.slice(at + 1);
    return term.startsWith(rest, at + 1) || term.startsWith(rest, at)
      || term.startsWith(typed.slice(at), at + 1)
      || term.startsWith(rest[0] + typed[at] + rest.slice(1), at);
  }

  // The terms that a typed word may mean, each with how well it fits.
  function meanings(typed) {
    const anywhere = unspaced.test(typed);
    const found = new Map();
    index.terms.forEach((term, number) => {
      if (term.startsWith(typed)) found.set(number, term === typed ? EXACT : PREFIX);
      else if ((anywhere || typed.length > 3) && term.includes(typed)) {
        found.set(number, anywhere ? PREFIX : INSIDE);
      }
    });
    const known = [...found.values()].some((fit) => fit >= PREFIX);
    if (!known && typed.length > 2 && /\D/.test(typed)) {
      index.terms.forEach((term, number) => {
        const shorter = typed.length < 4 && term.length > typed.length + 1;
        if (!found.has(number) && !shorter && oneTypo(typed, term)) {
          found.set(number, Math.abs(term.length - typed.length) < 2 ? TYPO : TYPO / 2);
        }
      });
    }
    return found;
  }

  function scoresFor(terms) {
    const scores = new Map();
    for (const [term, fit] of terms) {
      let posting = 0;
      for (const step of index.postings[term]) {
        posting += step;
        const entry = posting >> 2;
        scores.set(entry, Math.max(scores.get(entry) ?? 0, fit * STRENGTH[posting & 3]));
      }
    }
    return scores;
  }

  function find(query) {
    const typed = [...new Set(wordsOf(query))].slice(0, 12);
    const meant = typed.map(meanings);
    const [first = [], ...others] = meant.map(scoresFor);
    const hits = [];
    for (const [number, score] of first) {
      if (others.every((scores) => scores.has(number))) {
        const [, kind, , title] = index.entries[number];
        const total = others.reduce((sum, scores) => sum + scores.get(number), score);
        // Of two titles that match, the shorter is more nearly what was asked for.
        const brevity = title ? 1 + typed.join(" ").length / Math.max(title.length, query.length) : 1;
        hits.push({ number, score: total * [0.4, 1, 1.1][kind] * brevity });
      }
    }
    hits.sort((a, b) => b.score - a.score || a.number - b.number);
    const terms = new Set(meant.flatMap((found) => [...found.keys()].map((n) => index.terms[n])));
    return { hits: hits.slice(0, MOST_RESULTS), typed, terms };
  }

  // Where the matching words are in the text as written, as [start, end] pairs.
  function matches(text, { typed, terms }) {
    const origin = [];
    let folded = "";
    let at = 0;
    for (const letter of text) {
      folded += letter < "\x80" ? letter.toLowerCase() : fold(letter);
      while (origin.length < folded.length) origin.push(at);
      at += letter.length;
    }
    origin.push(text.length);
    return [...folded.matchAll(word)].filter(([term]) => terms.has(term)).map((match) => {
      const piece = (unspaced.test(match[0]) && typed.find((t) => match[0].includes(t))) || match[0];
      const start = match.index + match[0].indexOf(piece);
      return [origin[start], Math.max(origin[start + piece.length], origin[start] + 1)];
    });
  }

  function marked(text, spans, from = 0, to = text.length) {
    const nodes = from ? ["…"] : [];
    for (const [start, end] of spans.filter(([start, end]) => start >= from && end <= to)) {
      nodes.push(text.slice(from, start), make("mark", {}, text.slice(start, end)));
      from = end;
    }
    return [...nodes, text.slice(from, to), to < text.length ? "…" : ""];
  }

  function snippet(text, found) {
    const spans = matches(text, found);
    const variety = ([from]) => new Set(spans
      .filter(([start, end]) => start >= from && end < from + SNIPPET - 40)
      .map(([start, end]) => fold(text.slice(start, end)).slice(0, 4))).size;
    const best = spans.slice(0, 50).reduce((a, b) => (variety(b) > variety(a) ? b : a), spans[0]);
    const near = best && text.length > SNIPPET && best[0] > 40 ? best[0] - 30 : 0;
    const space = text.indexOf(" ", near);
    const from = near && space >= 0 && space < best[0] ? space + 1 : near;
    const end = from + SNIPPET;
    const lastSpace = text.lastIndexOf(" ", end);
    return marked(text, spans, from, end < text.length && lastSpace > end - 20 ? lastSpace : end);
  }

  function result({ number }, found) {
    const [page, , anchor, title, within, text] = index.entries[number];
    const [href, chapter, part] = index.pages[page];
    const name = title || within || chapter;
    const trail = [...new Set([part, chapter, within])].filter((step) => step && step !== name).slice(-2);
    return make("a", { href: folder + href + (anchor && `#${encodeURI(anchor)}`) },
      make("span", { class: "result-title" }, ...marked(name, matches(name, found))),
      make("span", { class: "result-trail" }, trail.join(" › ")),
      make("span", { class: "result-text" }, ...snippet(text, found)));
  }

  return (query) => {
    const found = find(query);
    return found.hits.map((hit) => result(hit, found));
  };
};
