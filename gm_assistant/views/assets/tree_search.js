// Finding a rabbit by any of its names, in any order, with or without accents.
function treeSearch(input, list, rabbits, picked, left) {
  const PLAIN = { ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ß: "ss", æ: "ae", œ: "oe", ı: "i", ħ: "h" };
  const wordsOf = (text) => text.toLowerCase().normalize("NFKD").replace(/[\p{M}'’]/gu, "")
    .replace(/./gu, (letter) => PLAIN[letter] ?? letter).match(/[\p{L}\p{N}]+/gu) ?? [];
  let known = null, matches = [], current = 0;

  function rank(typed, { name, all }) {
    const sorted = (words) => [...words].sort().join(" "), joined = all.join("");
    return [
      sorted(name) === sorted(typed),
      typed.every((word) => name.some((its) => its.startsWith(word))),
      typed.every((word) => name.join("").includes(word)),
      typed.every((word) => joined.includes(word)),
    ].indexOf(true);
  }

  function offer() {
    known ??= rabbits.map(({ name, label, aliases }) => ({ name: wordsOf(name), all: wordsOf([label, ...aliases].join(" ")) }));
    const typed = wordsOf(input.value);
    const ranked = typed.length ? known.map((one, number) => [rank(typed, one), number]).filter(([place]) => place >= 0) : [];
    matches = ranked.sort((one, other) => one[0] - other[0]).map(([, number]) => number);
    list.replaceChildren();
    for (const number of matches) {
      const option = list.appendChild(document.createElement("li"));
      Object.assign(option, { textContent: rabbits[number].label, onclick: () => pick(number) }).setAttribute("role", "option");
    }
    if (!matches.length) list.appendChild(document.createElement("li")).textContent = "No rabbit has that name.";
    open(Boolean(input.value.trim()));
    highlight(0);
  }

  function open(shown) {
    list.hidden = !shown;
    input.setAttribute("aria-expanded", shown);
  }

  function highlight(index) {
    if (!matches.length) return;
    list.children[current]?.removeAttribute("aria-selected");
    current = (index + matches.length) % matches.length;
    const option = list.children[current];
    option.setAttribute("aria-selected", true);
    list.scrollTop = option.offsetTop - (list.clientHeight - option.offsetHeight) / 2;
  }

  function pick(number) {
    open(false);
    input.value = "";
    picked(number);
  }

  input.addEventListener("input", offer);
  input.addEventListener("focus", () => { input.select(); offer(); });
  input.addEventListener("blur", () => open(false));
  list.addEventListener("mousedown", (event) => event.preventDefault());  // or the list closes before the click
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && matches.length) pick(matches[current]);
    else if (event.key === "ArrowDown") highlight(current + 1);
    else if (event.key === "ArrowUp") highlight(current - 1);
    else if (event.key === "Escape") left();
    else return;
    event.preventDefault();
  });
}
