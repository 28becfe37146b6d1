"use strict";

// The address after # holds all state, so that every view can be linked to and Back works.
// Corpus text enters the page as text nodes only.

const VARIABLE = /((?<![A-Za-z])[XY](?![A-Za-z]))/;
const byId = (id) => document.getElementById(id);
const figure = (count) => count.toLocaleString("en");
const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
const state = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** An element from a tag with classes, such as "span.faint". */
function make(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...children);
  return element;
}

/** A link that keeps the search which is current when it is followed. */
function link(kind, target, ...children) {
  const element = make(kind, ...children);
  element.href = "#" + new URLSearchParams(target);
  element.dataset.target = element.hash;
  element.onclick = () => {
    const { q } = state();
    element.href = "#" + new URLSearchParams(q ? { ...target, q } : target);
  };
  return element;
}

function wording(text, fill = (variable) => make(`b.${variable.toLowerCase()}`, variable)) {
  return make("span", ...text.split(VARIABLE).map((part, index) => (index % 2 ? fill(part) : part)));
}

/** Shows the first few items, and a button for more. An item may take time to draw. */
function paged(container, items, draw, first, step = 5 * first) {
  const button = make("button");
  let shown = 0;
  const extend = async (count) => {
    button.remove();
    const next = items.slice(shown, (shown += count));
    container.append(...(await Promise.all(next.map(draw))));
    if (shown < items.length) {
      button.textContent = `${figure(items.length - shown)} more…`;
      container.append(button);
    }
  };
  button.onclick = () => extend(step);
  extend(first);
  return container;
}

function quote([source, sentence, [xStart, xEnd, yStart, yEnd]]) {
  const element = make("blockquote");
  let at = 0;
  for (const [start, end, side] of [[xStart, xEnd, "x"], [yStart, yEnd, "y"]].sort((a, b) => a[0] - b[0])) {
    element.append(sentence.slice(at, start), make(`mark.${side}`, sentence.slice(Math.max(at, start), end)));
    at = Math.max(at, end);
  }
  element.append(sentence.slice(at), " ", make("cite", source));
  return element;
}

async function factCard(number) {
  const { relation, x, y, count, confidence, quotes } = await Data.fact(number);
  const entity = (variable) => link(`a.${variable.toLowerCase()}`, { entity: variable === "X" ? x : y }, variable === "X" ? x : y);
  const variables = relation.name.split(VARIABLE).filter((part, index) => index % 2).sort().join("");
  const claim = variables === "XY"
    ? wording(relation.name, entity)
    : make("span", entity("X"), ` · ${relation.name} · `, entity("Y"));
  const card = make("div.fact",
    make("div", claim, make("span.number", `${counted(count, "sentence")} · confidence ${(confidence / 100).toFixed(2)}`)),
    quote(quotes[0]));
  if (quotes.length > 1) {
    card.append(make("details", make("summary", "More evidence"), ...quotes.slice(1).map(quote)));
  }
  return card;
}

const factList = (numbers) => (numbers.length ? paged(make("div.facts"), numbers, factCard, 20, 50) : make("p.faint", "No facts."));
const chip = (text, count) => [wording(text), make("span.number", figure(count))];

function relationPage(relation) {
  const numbers = Array.from({ length: relation.held }, (unused, index) => relation.first + index);
  const facts = make("div", factList(numbers));
  const filter = Object.assign(make("input"), { type: "search", placeholder: "Filter by entity", ariaLabel: "Filter by entity" });
  filter.oninput = async () => {
    const { folded, pairs } = await Data.entities();
    const wanted = Data.fold(filter.value.trim());
    facts.replaceChildren(factList(numbers.filter((n) => folded[pairs[2 * n]].includes(wanted) || folded[pairs[2 * n + 1]].includes(wanted))));
  };
  const near = relation.near.slice(0, 5).map((other) => link("a.chip", { relation: other.relation.id }, wording(other.relation.name)));
  return [
    make("h2", wording(relation.name)),
    make("p.faint", `${counted(relation.facts, "fact")} · ${counted(relation.wordingCount, "wording")} · relation ${relation.id}`),
    make("h3", "Wordings, with their mentions"),
    paged(make("div.chips"), relation.wordings, ([text, count]) => make("span.chip", ...chip(text, count)), 8, 100),
    ...(relation.wordings.slice(0, 8).some(([text]) => /\bZ\b/.test(text)) ? [make("p.aside", "Z stands for another name or a number.")] : []),
    ...(near.length ? [make("h3", "Similar relations"), make("div.chips", ...near)] : []),
    make("h3", relation.held < relation.facts ? `The strongest ${counted(relation.held, "fact")}` : "Facts, the strongest first"),
    filter,
    facts,
  ];
}

async function entityPage(name, only) {
  const [{ names, pairs }, { owners }] = await Promise.all([Data.entities(), Data.relations()]);
  const entity = names.indexOf(name);
  const groups = new Map();
  for (let at = pairs.indexOf(entity); at >= 0; at = pairs.indexOf(entity, at + 1)) {
    const number = at >> 1;
    if (!groups.has(owners[number])) groups.set(owners[number], []);
    groups.get(owners[number]).push(number);
  }
  const ranked = [...groups].sort((a, b) => b[1].length - a[1].length || b[0].facts - a[0].facts);
  const chosen = ranked.find(([relation]) => String(relation.id) === only);
  // Unless one relation is chosen, each has its strongest fact near the top.
  const numbers = chosen?.[1] ?? ranked
    .flatMap(([, own]) => own.map((number, rank) => [rank, number])).sort((a, b) => a[0] - b[0]).map(([, number]) => number);
  const choice = ([relation, own]) => {
    const isChosen = relation === chosen?.[0];
    const element = link("a.chip", isChosen ? { entity: name } : { entity: name, in: relation.id }, ...chip(relation.name, own.length));
    element.ariaCurrent = isChosen ? "true" : null;
    return element;
  };
  return [
    make("h2", name),
    make("p.faint", `${counted(ranked.reduce((sum, [, own]) => sum + own.length, 0), "fact")} in ${counted(ranked.length, "relation")}`),
    make("h3", "Relations"),
    paged(make("div.chips"), ranked, choice, Math.max(10, ranked.indexOf(chosen) + 1), 100),
    chosen ? make("h3", "Facts of ", link("a.x", { relation: chosen[0].id }, chosen[0].name)) : make("h3", "Facts"),
    factList(numbers),
  ];
}

function row(target, title, count, note) {
  const element = link("a.row", target, title, make("span.number", figure(count)), ...(note ? [make("small", note)] : []));
  markIfCurrent(element);
  return element;
}

function markIfCurrent(element) {
  const { entity, relation = byId("detail").dataset.relation } = state();
  element.ariaCurrent = element.dataset.target === "#" + new URLSearchParams(entity ? { entity } : { relation }) ? "true" : null;
}

/** Relations are found at once, and entities as soon as their names have loaded. */
async function showList(query) {
  const words = Data.fold(query).split(/\s+/).filter(Boolean);
  const fits = (folded) => words.every((word) => folded.includes(word));
  const matches = (text) => words.length === 0 || fits(Data.fold(text));
  const relations = (await Data.relations()).all
    .filter((relation) => matches(relation.name) || relation.wordings.some(([text]) => matches(text)));
  const byName = relations.toSorted((a, b) => matches(b.name) - matches(a.name));
  const relationRow = (relation) => row({ relation: relation.id }, wording(relation.name), relation.facts,
    relation.wordings.map(([text]) => text).filter((text) => text !== relation.name && (matches(relation.name) || matches(text))).slice(0, 3).join(" ~ "));
  const entities = make("div", ...(words.length ? [make("p.faint", "Looking for entities…")] : []));
  byId("list").replaceChildren(
    make("h3", counted(relations.length, "relation")), paged(make("div"), byName, relationRow, words.length ? 8 : 100), entities);
  if (words.length) {
    const { names, folded, counts } = await Data.entities();
    const startsWord = (name) => folded[name].startsWith(words[0]) || folded[name].includes(" " + words[0]);
    const found = [...names.keys()].filter((name) => fits(folded[name])).map((name) => [startsWord(name), name])
      .sort((a, b) => b[0] - a[0] || counts[b[1]] - counts[a[1]]);
    entities.replaceChildren(
      make("h3", `${figure(found.length)} ${found.length === 1 ? "entity" : "entities"}`),
      paged(make("div"), found, ([, name]) => row({ entity: names[name] }, make("span", names[name]), counts[name]), 30));
  }
}

async function showDetail({ relation: id, entity, in: only }) {
  const { all, byId: relations } = await Data.relations();
  const relation = id ? relations.get(Number(id)) : all[0];
  const detail = byId("detail");
  const key = (detail.dataset.key = JSON.stringify([id, entity, only]));
  detail.dataset.relation = relation?.id;
  const content = entity ? await entityPage(entity, only) : relation ? relationPage(relation) : [make("p", "This report has no such relation.")];
  if (detail.dataset.key === key) {
    detail.replaceChildren(link("a.back", {}, "← Back to the list"), ...content);
    detail.scrollTo(0, 0);
    window.scrollTo(0, 0);
    byId("list").querySelectorAll(".row").forEach(markIfCurrent);
  }
}

let listed;

async function show() {
  const now = state();
  const view = byId(now.view)?.matches("main") ? now.view : "browse";
  document.querySelectorAll("main").forEach((main) => (main.hidden = main.id !== view));
  document.querySelectorAll("nav a").forEach((tab) => (tab.ariaCurrent = tab.dataset.view === view ? "page" : null));
  byId("browse").classList.toggle("chosen", Boolean(now.relation || now.entity));
  const query = now.q ?? "";
  if (byId("search").value !== query) byId("search").value = query;
  if (view === "map" && !byId("canvas").hasChildNodes()) {
    byId("canvas").replaceChildren(RelationMap.draw((await Data.relations()).all));
  }
  if (view === "browse") {
    if (byId("detail").dataset.key !== JSON.stringify([now.relation, now.entity, now.in])) showDetail(now);
    if (listed !== query) showList((listed = query));
  }
}

let typing;
byId("search").oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(() => {
    const q = byId("search").value;
    // One search is one step back, however many letters it has.
    const onlySearch = Object.keys(state()).join() === "q";
    location[onlySearch ? "replace" : "assign"]("#" + new URLSearchParams(q ? { q } : {}));
  }, 150);
};
byId("search").onkeydown = (event) => {
  if (event.key === "Enter" && !event.isComposing) byId("list").querySelector(".row")?.click();
};
window.onhashchange = show;
window.onunhandledrejection = ({ reason }) => Object.assign(byId("failure"), { hidden: false, textContent: reason.message });
show();
