"use strict";

/** The files under data/, each loaded when it is first needed. */
const Data = (() => {
  const loads = new Map();
  const waiting = new Map();

  function load(name, prepare = (value) => value) {
    if (!loads.has(name)) {
      const arrival = new Promise((resolve, reject) => {
        waiting.set(name, resolve);
        const script = document.createElement("script");
        script.src = `data/${name}.js`;
        script.onerror = () => reject(new Error(`data/${name}.js is missing. Copy the report's whole folder.`));
        document.head.append(script);
      });
      loads.set(name, arrival.then(prepare));
    }
    return loads.get(name);
  }

  /** Text as a search compares it: without case, width or accents. */
  function fold(text) {
    const plain = /^[ -~]*$/.test(text) ? text : text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").normalize("NFC");
    return plain.toLowerCase();
  }

  /** The relations by falling size. Each holds the facts numbered from its `first`. */
  function relations() {
    return load("relations", ({ shard, links, relations: rows }) => {
      const all = rows.map(([id, name, facts, first, held, wordingCount, wordings]) => (
        { id, name, facts, first, held, wordingCount, wordings }));
      const byId = new Map(all.map((relation) => [relation.id, relation]));
      for (const relation of all) {
        relation.near = (links[relation.id] ?? []).map(([id, strength]) => ({ relation: byId.get(id), strength }));
      }
      const owners = [];
      for (const relation of all.filter((any) => any.held > 0).sort((a, b) => a.first - b.first)) {
        owners.length += relation.held;
        owners.fill(relation, relation.first);
      }
      return { all, byId, owners, shard };
    });
  }

  /** The entities' names, and for fact n their numbers in `pairs[2n]` and `pairs[2n + 1]`. */
  function entities() {
    return load("names", ({ names, arguments: pairs }) => {
      const counts = new Int32Array(names.length);
      pairs.forEach((name) => counts[name]++);
      return { names, folded: names.map(fold), counts, pairs };
    });
  }

  async function fact(number) {
    const { owners, shard } = await relations();
    const [x, y, count, confidence, quotes] = (await load(`facts-${Math.floor(number / shard)}`))[number % shard];
    return { relation: owners[number], x, y, count, confidence, quotes };
  }

  return { receive: (name, value) => waiting.get(name)(value), fold, relations, entities, fact };
})();
