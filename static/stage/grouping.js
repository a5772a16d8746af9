// Sorts the nodes into a box for each value of a label.

const MOST_GROUPS = 60;
let chosen = null; // until the visitor chooses, each moment suggests its own

const shortName = (key) => key.split("/").at(-1);

function box(title, members) {
  const group = Object.assign(document.createElement("div"), { className: title ? "domain" : "domain plain" });
  group.style.setProperty("--members", members.length);
  if (title) group.append(Object.assign(document.createElement("p"), { className: "domain-name", textContent: title }));
  const nodes = Object.assign(document.createElement("div"), { className: "nodes" });
  nodes.append(...members);
  group.append(nodes);
  return group;
}

function arrange(board, nodes, key, values) {
  const groups = Map.groupBy(nodes, (_, index) => values?.[index] ?? null);
  const title = (value) => (value === null ? `no ${shortName(key)}` : `${shortName(key)} ${value}`);
  const names = [...groups.keys()].sort((a, b) => (a ?? "").localeCompare(b ?? "", "en", { numeric: true }));
  board.replaceChildren(...names.map((value) => box(key && title(value), groups.get(value))));
  // A box's name says it already.
  for (const tag of board.querySelectorAll("[data-label]"))
    tag.hidden = tag.dataset.label === key && !tag.matches(".marked");
}

export function group(moment) {
  const board = moment.querySelector(".board");
  const nodes = [...board.querySelectorAll(":scope > [data-node]")];
  if (!nodes.length) return;
  const domains = new Map(Object.entries(JSON.parse(board.dataset.domains)));
  const keys = [...domains.keys()].filter((key) => new Set(domains.get(key)).size <= MOST_GROUPS);
  const key = [chosen, board.dataset.defaultGrouping].find((wanted) => wanted === "" || keys.includes(wanted)) ?? "";
  arrange(board, nodes, key, domains.get(key));

  const select = moment.querySelector("[data-grouping]");
  if (!select) return;
  select.append(new Option("Ungrouped", ""), ...keys.map((name) => new Option(`By ${shortName(name)}`, name)));
  select.value = key;
  select.addEventListener("change", () => {
    chosen = select.value;
    arrange(board, nodes, chosen, domains.get(chosen));
  });
}
