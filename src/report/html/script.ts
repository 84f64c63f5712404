/** Runs in the page. Without it the page still shows everything, unfiltered. */
export const SCRIPT = `
const form = document.querySelector("form");
const list = document.querySelector("#skills");
const skills = [...list.children];
const { search, show, order, shown } = form.elements;

function filter() {
  const words = search.value.toLowerCase().split(/\\s+/);
  for (const skill of skills) {
    const { text, tags } = skill.dataset;
    skill.hidden = !tags.split(" ").includes(show.value) || !words.every((word) => text.includes(word));
  }
  shown.value = skills.filter((skill) => !skill.hidden).length + " of " + skills.length;
}

form.hidden = false;
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", filter);
order.addEventListener("change", () => {
  const [field, direction] = order.value.split(" ");
  list.append(...skills.toSorted((a, b) => direction * (a.dataset[field] - b.dataset[field])));
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === search) return;
  event.preventDefault();
  search.focus();
});
filter();`;
