// Choosing a rabbit: its story, its line, and its family brought into view. The choice survives a reload, and Back.
function treeViewer(viewer) {
  const READABLE = 0.85, CROWD = 600;
  const part = (name) => viewer.querySelector(`.tree-${name}`);
  const { width, height, rabbits } = JSON.parse(part("data").textContent);
  const canvas = part("canvas"), scene = part("scene"), story = part("story"), search = part("search");
  const rows = [], lines = [...scene.querySelectorAll(".line")];
  for (const row of scene.querySelectorAll(".rabbit")) rows[row.dataset.rabbit] = row;
  const cards = rows.map((row) => row.parentNode);
  for (const rabbit of rabbits) rabbit.kits = [];
  rabbits.forEach((rabbit, number) => rabbit.parents.forEach((parent) => rabbits[parent].kits.push(number)));

  const offset = (shape) => shape.transform.baseVal.consolidate()?.matrix ?? { e: 0, f: 0 };
  const seats = rows.map((row, one) => [offset(cards[one]).e, offset(cards[one]).f + offset(row).f]);
  const cardWidth = cards[0].firstChild.width.baseVal.value;

  function boxOf(shape) {
    const { x, y, width, height } = shape.getBBox(), { e, f } = offset(shape);
    return { left: x + e, top: y + f, right: x + e + width, bottom: y + f + height };
  }

  function boxAround(numbers) {
    const [xs, ys] = [0, 1].map((axis) => numbers.map((one) => seats[one][axis]));
    return { left: Math.min(...xs) - 16, top: Math.min(...ys) - 16, right: Math.max(...xs) + cardWidth, bottom: Math.max(...ys) + 16 };
  }

  const boxes = rabbits.length > CROWD ? [...scene.children].map((shape) => [shape, boxOf(shape)]) : [];
  const tree = { group: scene, width, height, boxes };
  const camera = treeCamera(canvas, (row) => visit(row ? Number(row.dataset.rabbit) : null), saveSoon);
  const family = treeFamily(part("family"), rabbits, rows);
  const matings = scene.insertBefore(document.createElementNS(scene.namespaceURI, "g"), scene.firstChild);
  let chosen = null, inTree = false, saving = 0;

  // What is in view

  const familyOf = (number) => [number, ...["parents", "mates", "kits"].flatMap((tie) => rabbits[number][tie])];
  const middleOf = (number) => [seats[number][0] + cardWidth / 2, seats[number][1]];

  function room() {
    if (story.hidden) return camera.everywhere();
    const beside = story.offsetLeft > canvas.clientWidth / 4;
    return beside ? { width: story.offsetLeft, height: canvas.clientHeight } : { width: canvas.clientWidth, height: story.offsetTop };
  }

  function lookAt(subject) {
    if (subject === tree) family.putBack();
    canvas.classList.toggle("gathered", subject !== tree);
    camera.lookAt(subject);
  }

  function frame() {
    if (chosen === null) {
      // A crowd opens as a map of itself. Any other tree opens with names that can be read.
      const first = Math.max(rows.findIndex((row) => row.classList.contains("played")), 0);
      lookAt(tree);
      return camera.show(camera.whole(), room(), boxes.length ? 0 : READABLE, middleOf(first));
    }
    const toggle = part("toggle"), box = boxAround(familyOf(chosen));
    toggle.textContent = inTree ? "Show the family" : "Show in the tree";
    const fits = camera.fitting(box, room()) >= READABLE;
    toggle.hidden = fits;
    if (fits || inTree) {
      lookAt(tree);
      return camera.show(fits ? box : camera.whole(), room(), READABLE, middleOf(chosen));
    }
    const free = room();
    lookAt(family.gather(chosen, { width: (free.width - 24) / READABLE, height: (free.height - 24) / READABLE }));
    camera.show(camera.whole(), free, READABLE);
  }

  function fit() {
    inTree = true;
    frame();
    camera.show(camera.whole(), camera.everywhere());
  }

  // A rabbit's story, and its line

  function reach(number, step) {
    const reached = new Set(number === null ? [] : [number]);
    for (const one of reached) for (const next of rabbits[one][step]) reached.add(next);
    return reached;
  }

  function trace(number) {
    const above = reach(number, "parents"), below = reach(number, "kits"), mates = rabbits[number]?.mates ?? [];
    const cardsAbove = new Set([...above].map((one) => cards[one]));
    canvas.classList.toggle("tracing", number !== null);
    rows.forEach((row, one) => {
      row.classList.toggle("kin", above.has(one) || below.has(one) || mates.includes(one));
      row.classList.toggle("chosen", one === number);
    });
    for (const line of lines.filter((line) => line.dataset.kit)) {
      const [parent, kit] = [line.dataset.parent, line.dataset.kit].map(Number);
      line.classList.toggle("kin", below.has(parent) || cardsAbove.has(cards[kit]) || rabbits[kit].parents.includes(number));
    }
    matings.replaceChildren(...mates.map((mate) => {
      const [[x1, y1], [x2, y2]] = [seats[number], seats[mate]].sort((one, other) => one[0] - other[0]);
      const from = x1 === x2 ? x1 : x1 + cardWidth, bend = x1 === x2 ? x1 - 22 : (from + x2) / 2;
      const line = document.createElementNS(scene.namespaceURI, "path");
      line.setAttribute("class", "line mate kin");
      line.setAttribute("d", `M${from} ${y1}C${bend} ${y1} ${bend} ${y2} ${x2} ${y2}`);
      return line;
    }));
  }

  function links(title, numbers) {
    const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });
    const link = (number) => Object.assign(element("button", rabbits[number].label), { onclick: () => visit(number) });
    return numbers.length ? [element("h4", title), ...numbers.map(link)] : [];
  }

  function choose(number) {
    const before = chosen, gathered = canvas.classList.contains("gathered"), rabbit = rabbits[number];
    lookAt(tree);
    [chosen, story.hidden] = [number, number === null];
    trace(number);
    if (rabbit) {
      story.querySelector("h3").textContent = rabbit.label;
      story.querySelector("p").textContent = rabbit.story;
      part("kin").replaceChildren(...links("Parents", rabbit.parents), ...links("Mates", rabbit.mates), ...links("Kits", rabbit.kits));
      story.scrollTop = 0;
      frame();
    } else if (gathered) {
      camera.show(camera.whole(), room(), READABLE, middleOf(before));
    }
    camera.view.byHand ||= !rabbit && before !== null;
  }

  function visit(number) {
    if (number === null && chosen === null) return;
    save();
    const moves = number !== chosen;
    inTree = false;
    choose(number);
    save(moves ? "pushState" : "replaceState");
    canvas.focus({ preventScroll: true });
    if (number !== null) viewer.scrollIntoView({ block: "nearest" });
  }

  // The reader's place is kept in the browser's history.

  function save(how = "replaceState") {
    clearTimeout(saving);
    const place = { chosen, label: rabbits[chosen]?.label, count: rabbits.length, inTree, view: { ...camera.view } };
    try {
      history[how]({ ...history.state, tree: place }, "");
    } catch {
      // A preview may have no history.
    }
  }

  function saveSoon() {
    clearTimeout(saving);
    saving = setTimeout(save, 300);
  }

  function restore() {
    const place = history.state?.tree;
    if (place?.count !== rabbits.length || place.label !== rabbits[place.chosen]?.label) return save();
    inTree = place.inTree;
    choose(place.chosen);
    if (place.view.byHand) camera.moveTo(place.view.x, place.view.y, place.view.scale, true);
    else frame();
  }

  // Keys and buttons

  const keys = {
    "ArrowLeft": () => camera.pan(80, 0), "ArrowRight": () => camera.pan(-80, 0),
    "ArrowUp": () => camera.pan(0, 80), "ArrowDown": () => camera.pan(0, -80),
    "+": () => camera.zoom(1.4), "=": () => camera.zoom(1.4), "-": () => camera.zoom(1 / 1.4),
    "0": () => { fit(); camera.view.byHand = true; },
    "/": () => { viewer.scrollIntoView({ block: "nearest" }); search.focus({ preventScroll: true }); },
    "Escape": () => visit(null),
  };
  document.addEventListener("keydown", (event) => {
    const alone = document.documentElement.scrollHeight <= innerHeight + 1;
    const ours = alone || event.key === "/" || viewer.contains(event.target);
    if (!ours || event.target === search || event.ctrlKey || event.metaKey || event.altKey || !keys[event.key]) return;
    event.preventDefault();
    keys[event.key]();
  });
  for (const button of viewer.querySelectorAll("[data-key]")) button.onclick = keys[button.dataset.key];
  part("toggle").onclick = () => { inTree = !inTree; frame(); };
  treeSearch(search, part("found"), rabbits, visit, () => canvas.focus({ preventScroll: true }));

  // Paper gets the whole tree, wherever it was panned to on screen.
  matchMedia("print").addEventListener("change", ({ matches }) => {
    if (matches) {
      lookAt(tree);
      canvas.setAttribute("viewBox", `-24 -20 ${Math.max(width, 500) + 48} ${height + 40}`);
    } else {
      canvas.removeAttribute("viewBox");
      frame();
    }
  });

  frame();
  restore();
  addEventListener("popstate", restore);
  new ResizeObserver(() => canvas.hasAttribute("viewBox") || (camera.view.byHand ? camera.pan(0, 0) : frame())).observe(canvas);
}
