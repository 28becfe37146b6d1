"use strict";

/** Draws the largest relations, with similar ones near each other. The same data gives the same map. */
const RelationMap = (() => {
  const WIDTH = 1200;
  const MOST = 120;
  const LINKS_EACH = 2;
  const ROUNDS = 400;
  const GAP = 7;
  const TINTS = ["#d6e8fa", "#fde3c2", "#d3efdf", "#f6dbe9", "#e4def7", "#fbf3bd", "#cfeff1", "#f8d7d2", "#e3ebc6"];

  function shape(tag, attributes, ...children) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
    element.append(...children);
    return element;
  }

  function graph(relations) {
    const ruler = document.createElement("canvas").getContext("2d");
    const nodes = relations.slice(0, MOST).map((relation, rank) => {
      const size = 11 + 9 * Math.sqrt(relation.facts / Math.max(1, relations[0].facts));
      const label = [...relation.name].length > 40 ? [...relation.name].slice(0, 39).join("") + "…" : relation.name;
      ruler.font = `${size}px ${getComputedStyle(document.body).fontFamily}`;
      return { relation, rank, label, size, width: ruler.measureText(label).width + 14, height: size + 10, group: rank, links: [] };
    });
    const byRelation = new Map(nodes.map((node) => [node.relation, node]));
    const edges = [];
    for (const node of nodes) {
      for (const { relation, strength } of node.relation.near.filter((near) => byRelation.has(near.relation)).slice(0, LINKS_EACH)) {
        const other = byRelation.get(relation);
        if (!node.links.some((link) => link.other === other)) {
          edges.push({ node, other, strength });
          node.links.push({ other, strength });
          other.links.push({ other: node, strength });
        }
      }
    }
    return { nodes, edges };
  }

  /** Each node takes the group to which it is most strongly linked. */
  function group(nodes) {
    for (let round = 0; round < 10; round++) {
      for (const node of nodes.toReversed()) {
        const pulls = new Map([[node.group, 0]]);
        node.links.forEach(({ other, strength }) => pulls.set(other.group, (pulls.get(other.group) ?? 0) + strength));
        node.group = [...pulls].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0][0];
      }
    }
    return [...new Set(nodes.filter((node) => node.links.length > 0).map((node) => node.group))];
  }

  function separate(nodes, height) {
    for (const [index, one] of nodes.entries()) {
      for (const other of nodes.slice(index + 1)) {
        const across = (one.width + other.width) / 2 + GAP - Math.abs(one.x - other.x);
        const down = (one.height + other.height) / 2 + GAP - Math.abs(one.y - other.y);
        if (across > 0 && down > 0) {
          const axis = across < down ? "x" : "y";
          const push = (Math.min(across, down) / 2) * (one[axis] < other[axis] ? -1 : 1);
          one[axis] += push;
          other[axis] -= push;
        }
      }
      one.x = Math.min(Math.max(one.x, one.width / 2 + 2), WIDTH - one.width / 2 - 2);
      one.y = Math.min(Math.max(one.y, one.height / 2 + 2), height - one.height / 2 - 2);
    }
  }

  /** Springs along the links, a push between all nodes, and in the end no label over another. */
  function place(nodes, edges, height) {
    const spiral = nodes.toSorted((a, b) => a.group - b.group);
    spiral.forEach((node, index) => {
      const angle = (2 * Math.PI * index) / nodes.length;
      node.x = WIDTH * (0.5 + 0.3 * Math.cos(angle));
      node.y = height * (0.5 + 0.3 * Math.sin(angle));
    });
    for (let round = 0; round < ROUNDS; round++) {
      const heat = Math.max(0, 1 - round / (0.8 * ROUNDS));
      for (const { node, other } of edges) {
        const pull = heat * (node.group === other.group ? 0.12 : 0.015);
        const [across, down] = [(other.x - node.x) * pull, (other.y - node.y) * pull];
        [node.x, node.y, other.x, other.y] = [node.x + across, node.y + down, other.x - across, other.y - down];
      }
      for (const node of nodes) {
        for (const other of nodes) {
          const [across, down] = [node.x - other.x, node.y - other.y];
          const push = (heat * 45) / (100 + across * across + down * down);
          node.x += across * push;
          node.y += down * push;
        }
        node.x += (WIDTH / 2 - node.x) * heat * 0.012;
        node.y += (height / 2 - node.y) * heat * 0.03;
      }
      if (round > ROUNDS / 2) separate(nodes, height);
    }
  }

  function draw(relations) {
    const { nodes, edges } = graph(relations);
    const groups = group(nodes);
    const height = Math.max(300, Math.round((2.2 * nodes.reduce((area, node) => area + (node.width + GAP) * (node.height + GAP), 0)) / WIDTH));
    place(nodes, edges, height);
    const top = Math.min(height, ...nodes.map((node) => node.y - node.height));
    const bottom = Math.max(top, ...nodes.map((node) => node.y + node.height));
    return shape("svg", { viewBox: `0 ${top} ${WIDTH} ${bottom - top}` },
      ...edges.map(({ node, other, strength }) =>
        shape("line", { x1: node.x, y1: node.y, x2: other.x, y2: other.y, "stroke-width": 0.6 + strength / 25 })),
      ...nodes.map((node) =>
        shape("a", { href: `#relation=${node.relation.id}` },
          shape("title", {}, `${node.relation.name}: ${node.relation.facts.toLocaleString("en")} facts`),
          shape("rect", {
            x: node.x - node.width / 2, y: node.y - node.height / 2, width: node.width, height: node.height, rx: 7,
            fill: node.links.length > 0 ? TINTS[groups.indexOf(node.group) % TINTS.length] : "#eceef1",
          }),
          shape("text", { x: node.x, y: node.y, dy: "0.35em", "text-anchor": "middle", "font-size": node.size }, node.label))));
  }

  return { draw };
})();
