// Sorts the nodes into a box for each value of a label.
import { all, element, one } from "../base/dom.js";
import { gettext } from "../base/i18n.js";

const MOST_GROUPS = 60;
/** @type {string | null} */
let chosen = null; // until the visitor chooses, each moment suggests its own

/** @param {string} key */
const shortName = (key) => key.split("/").at(-1) ?? key;

/**
 * The box goes onto the board before it is filled: a board may be in another document, and moving between them is slow.
 * @param {HTMLElement} board
 * @param {string} title
 * @param {HTMLElement[]} members
 */
function addBox(board, title, members) {
  const group = board.appendChild(element("div", title ? "domain" : "domain plain"));
  group.style.setProperty("--members", `${members.length}`);
  if (title) group.append(element("p", "domain-name", title));
  group.appendChild(element("div", "nodes")).append(...members);
}

/**
 * @param {HTMLElement} board
 * @param {HTMLElement[]} nodes
 * @param {string} key
 * @param {(string | null)[]} [values] each node's value of the label
 */
function arrange(board, nodes, key, values) {
  const groups = Map.groupBy(nodes, (_, index) => values?.[index] ?? null);
  /** @param {string | null} value */
  const title = (value) =>
    value === null ? gettext("no {label}", { label: shortName(key) }) : `${shortName(key)} ${value}`;
  const names = [...groups.keys()].sort((a, b) => (a ?? "").localeCompare(b ?? "", "en", { numeric: true }));
  board.replaceChildren();
  for (const value of names) addBox(board, key && title(value), groups.get(value) ?? []);
  // A node need not repeat the label that its box is named after.
  for (const tag of all(board, "[data-label]")) tag.hidden = tag.dataset.label === key && !tag.matches(".marked");
}

/** @param {HTMLElement} moment */
export function group(moment) {
  const board = one(moment, ".board");
  const nodes = all(board, ":scope > [data-node]");
  if (!nodes.length) return;
  /** @type {Map<string, (string | null)[]>} */
  const domains = new Map(Object.entries(JSON.parse(board.dataset.domains ?? "{}")));
  const keys = [...domains.keys()].filter((key) => new Set(domains.get(key)).size <= MOST_GROUPS);
  const key =
    [chosen, board.dataset.defaultGrouping].find((wanted) => wanted === "" || (wanted && keys.includes(wanted))) ?? "";
  arrange(board, nodes, key, domains.get(key));

  const select = moment.querySelector("[data-grouping]");
  if (!(select instanceof HTMLSelectElement)) return;
  const options = keys.map((name) => new Option(gettext("By {label}", { label: shortName(name) }), name));
  select.append(new Option(gettext("Ungrouped"), ""), ...options);
  select.value = key;
  select.addEventListener("change", () => {
    chosen = select.value;
    // The page keeps an earlier moment's board and cards where it can, so they are looked up again.
    const shown = one(document, ".board");
    const byName = new Map(all(shown, "[data-node]").map((node) => [node.dataset.node, node]));
    const inOrder = nodes.map((node) => byName.get(node.dataset.node) ?? node);
    arrange(shown, inOrder, chosen, domains.get(chosen));
  });
}
