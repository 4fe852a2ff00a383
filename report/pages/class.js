// Sorts and filters the table of people. Without it, the page is whole but still.
const people = /** @type {HTMLTableSectionElement} */ (document.getElementById("people"));
const filters = /** @type {HTMLFormElement} */ (document.getElementById("filters"));
const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
const verdict = /** @type {HTMLSelectElement} */ (document.getElementById("verdict"));
const kind = /** @type {HTMLSelectElement} */ (document.getElementById("kind"));
const shown = /** @type {HTMLOutputElement} */ (document.getElementById("shown"));
const headings = [...document.querySelectorAll(".people > thead th")];
const rows = [...people.rows];
/** @type {Map<Element, HTMLTableRowElement>} Under a row that is open, its details. */
const opened = new Map();
const collator = new Intl.Collator(undefined, { numeric: true });

/**
 * What a cell shows while it is folded.
 * @param {Element | undefined} cell
 * @returns {string}
 */
function textOf(cell) {
  return (cell?.querySelector("summary") ?? cell)?.textContent ?? "";
}

/** @returns {void} */
function filter() {
  const wanted = search.value.trim().toLowerCase();
  for (const row of rows) {
    row.hidden =
      !textOf(row.cells[0]).toLowerCase().includes(wanted) ||
      (verdict.value !== "" && row.dataset.verdict !== verdict.value) ||
      (kind.value !== "" && !row.classList.contains(kind.value));
    opened.get(row)?.toggleAttribute("hidden", row.hidden);
  }
  shown.value = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
}

/**
 * @param {Element} heading
 * @returns {void}
 */
function sortBy(heading) {
  const column = headings.indexOf(heading);
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of headings) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  rows.sort((a, b) => sign * collator.compare(textOf(a.cells[column]), textOf(b.cells[column])));
  people.append(...rows.flatMap((row) => [row, opened.get(row) ?? []].flat()));
}

/**
 * Moves a row's details out of their cell, into a row as wide as the table.
 * @param {HTMLTableRowElement} row
 * @param {HTMLDetailsElement} details
 * @returns {void}
 */
function toggle(row, details) {
  const more = opened.get(row) ?? document.createElement("tr");
  if (more.cells.length === 0) {
    const cell = Object.assign(more.insertCell(), { colSpan: headings.length });
    cell.append(...details.querySelectorAll(":scope > article"));
    opened.set(row, more);
    row.after(more);
  }
  more.className = details.open ? "more" : "more shut";
}

for (const row of rows) {
  const details = row.querySelector("details");
  details?.addEventListener("toggle", () => toggle(row, details));
}

for (const heading of headings) {
  const button = document.createElement("button");
  button.append(...heading.childNodes);
  button.addEventListener("click", () => sortBy(heading));
  heading.append(button);
}
filters.addEventListener("input", filter);
filters.addEventListener("change", filter);
filters.addEventListener("submit", (event) => event.preventDefault());
// After Back, a browser fills the form in again, with no event.
window.addEventListener("pageshow", () => setTimeout(filter));
filters.hidden = false;
filter();
