// Sorts and filters the table of the class.
const body = document.querySelector("tbody");
const rows = [...body.rows];
const headings = [...document.querySelector("thead tr").cells];
const [search, show, count] = ["search", "show", "count"].map((id) => document.getElementById(id));

// A search for "zoe" finds "Zoë".
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function filter() {
  const words = plain(search.value).split(/\s+/);
  for (const row of rows) {
    const text = plain([row.cells[0].title, ...[...row.cells].map((cell) => cell.textContent)].join(" "));
    const isOfKind = show.value === "" || row.dataset.kinds.split(" ").includes(show.value);
    row.hidden = !(isOfKind && words.every((word) => text.includes(word)));
  }
  count.value = `${rows.filter((row) => !row.hidden).length} of ${rows.length} students`;
}

function sort(heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  headings.forEach((other) => other.removeAttribute("aria-sort"));
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const order = (a, b) => a.dataset.number - b.dataset.number || compare(a.textContent, b.textContent);
  const cell = (row) => row.cells[heading.cellIndex];
  body.append(...rows.sort((a, b) => sign * order(cell(a), cell(b))));
}

headings.forEach((heading) => heading.addEventListener("click", () => sort(heading)));
sort(headings[0]);
search.addEventListener("input", filter);
show.addEventListener("change", filter);
// Going back from a student's page restores what was typed and chosen.
window.addEventListener("pageshow", filter);
