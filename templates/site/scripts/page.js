// What every page needs at once. Search and rolling are fetched when first used.
// Words from the book only ever reach the page as text nodes.
"use strict";

window.rulepress = (() => {
  const root = document.documentElement;
  const loading = new Map();

  // Browsers refuse storage in some private windows and frames.
  function stored(area, key, value) {
    try {
      if (value !== undefined) window[area].setItem(`rulepress-${key}`, value);
      return window[area].getItem(`rulepress-${key}`);
    } catch {
      return null;
    }
  }

  function make(tag, attributes, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  }

  // A script tag is the one way to fetch a file that also works from file://.
  function loadOne(src) {
    if (!loading.has(src)) {
      loading.set(src, new Promise((onload, reject) => {
        const onerror = () => {
          loading.delete(src);
          reject(new Error(`${src} did not load`));
        };
        document.head.append(Object.assign(make("script", { src }), { onload, onerror }));
      }));
    }
    return loading.get(src);
  }

  function setScheme(scheme) {
    if (scheme) root.dataset.scheme = scheme;
  }

  function switchScheme() {
    const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    setScheme((root.dataset.scheme ?? preferred) === "dark" ? "light" : "dark");
    stored("localStorage", "scheme", root.dataset.scheme);
  }

  const api = {
    data: {},
    make,
    stored,
    load: (...files) => Promise.all(files.map(loadOne)),
    say: (phrase) => JSON.parse(document.body.dataset.words)[phrase],
    ready: (start) => document.addEventListener("DOMContentLoaded", start),
    // Calls `handle(element, event)` for clicks in whatever matches, now or later.
    onClick: (selector, handle) => document.addEventListener("click", (event) => {
      const element = event.target.closest(selector);
      if (element) handle(element, event);
    }),
  };

  root.classList.add("js");
  setScheme(stored("localStorage", "scheme"));
  api.onClick("[data-switch-scheme]", switchScheme);
  return api;
})();
