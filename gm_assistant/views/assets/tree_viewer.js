(() => {
  "use strict";
  const viewer = document.currentScript.closest(".tree-viewer");
  const part = (name) => viewer.querySelector(`.tree-${name}`);
  const { width, height, rabbits } = JSON.parse(part("data").textContent);
  const canvas = part("canvas"), scene = part("scene"), story = part("story");
  const search = part("search"), found = part("found");
  const rows = [], lines = [...canvas.querySelectorAll(".line")];
  for (const row of canvas.querySelectorAll(".rabbit")) rows[row.dataset.rabbit] = row;

  const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });
  const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

  // Panning and zooming

  const CLOSEST = 3, UNREADABLE = 0.22, MARGIN = 24, CROWD = 600;
  const view = { x: 0, y: 0, scale: 1 };
  const boxes = rabbits.length > CROWD ? [...scene.children].map((shape) => [shape, boxOf(shape)]) : [];
  let frame = 0, moved = false;

  function boxOf(shape) {
    const { x, y, width, height } = shape.getBBox();
    const { e = 0, f = 0 } = shape.transform.baseVal.consolidate()?.matrix ?? {};
    return { left: x + e, top: y + f, right: x + e + width, bottom: y + f + height };
  }

  function paint() {
    frame = 0;
    scene.setAttribute("transform", `translate(${view.x} ${view.y}) scale(${view.scale})`);
    canvas.classList.toggle("distant", boxes.length > 0 && view.scale < UNREADABLE);
    const left = -view.x / view.scale, right = left + canvas.clientWidth / view.scale;
    const top = -view.y / view.scale, bottom = top + canvas.clientHeight / view.scale;
    for (const [shape, box] of boxes) {
      shape.classList.toggle("away", box.right < left || box.left > right || box.bottom < top || box.top > bottom);
    }
  }

  function moveTo(x, y, scale = view.scale) {
    // Some of the tree always stays in sight.
    view.x = clamp(x, 2 * MARGIN - width * scale, canvas.clientWidth - 2 * MARGIN);
    view.y = clamp(y, 2 * MARGIN - height * scale, canvas.clientHeight - 2 * MARGIN);
    view.scale = scale;
    moved = true;
    frame ||= requestAnimationFrame(paint);
  }

  const fitting = () =>
    clamp(Math.min((canvas.clientWidth - 2 * MARGIN) / width, (canvas.clientHeight - 2 * MARGIN) / height), 1e-4, 1.3);

  function fit() {
    const scale = fitting();
    moveTo((canvas.clientWidth - width * scale) / 2, (canvas.clientHeight - height * scale) / 2, scale);
    moved = false;
  }

  const pan = (dx, dy) => moveTo(view.x + dx, view.y + dy);

  function zoom(factor, x = canvas.clientWidth / 2, y = canvas.clientHeight / 2) {
    const scale = clamp(view.scale * factor, fitting() / 2, CLOSEST), ratio = scale / view.scale;
    moveTo(x - (x - view.x) * ratio, y - (y - view.y) * ratio, scale);
  }

  function within(event) {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  const pointers = new Map();
  let pressed = null, travelled = 0;

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    pointers.set(event.pointerId, within(event));
    [pressed, travelled] = [event.target.closest(".rabbit"), pointers.size > 1 ? Infinity : 0];
    canvas.setPointerCapture(event.pointerId);
  });

  canvas.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const [oldX, oldY] = pointers.get(event.pointerId), [x, y] = within(event);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, [x, y]);
    travelled += Math.hypot(x - oldX, y - oldY);
    pan((x - oldX) / pointers.size, (y - oldY) / pointers.size);
    if (other) {
      const spread = (fromX, fromY) => Math.max(Math.hypot(fromX - other[0], fromY - other[1]), 1);
      zoom(spread(x, y) / spread(oldX, oldY), (x + other[0]) / 2, (y + other[1]) / 2);
    }
  });

  canvas.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && travelled < 8) choose(pressed ? Number(pressed.dataset.rabbit) : null);
  });
  canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("dblclick", (event) => zoom(2, ...within(event)));

  canvas.addEventListener("wheel", (event) => {
    // In a longer page, the wheel scrolls past the tree until the reader has clicked on it.
    const scrolls = document.documentElement.scrollHeight > innerHeight + 1;
    if (scrolls && !event.ctrlKey && !viewer.contains(document.activeElement)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
    zoom(Math.exp(-clamp(pixels, -200, 200) / 400), ...within(event));
  }, { passive: false });

  const keys = {
    "ArrowLeft": () => pan(80, 0), "ArrowRight": () => pan(-80, 0),
    "ArrowUp": () => pan(0, 80), "ArrowDown": () => pan(0, -80),
    "+": () => zoom(1.4), "=": () => zoom(1.4), "-": () => zoom(1 / 1.4), "0": fit,
    "/": () => search.focus(), "Escape": () => { choose(null); canvas.focus({ preventScroll: true }); },
  };
  viewer.addEventListener("keydown", (event) => {
    if (event.target === search || event.ctrlKey || event.metaKey || event.altKey || !keys[event.key]) return;
    event.preventDefault();
    keys[event.key]();
  });
  for (const button of viewer.querySelectorAll("[data-key]")) button.onclick = keys[button.dataset.key];
  new ResizeObserver(() => (moved ? pan(0, 0) : fit())).observe(canvas);

  // A rabbit's story, and its line

  for (const rabbit of rabbits) rabbit.kits = [];
  rabbits.forEach((rabbit, number) => rabbit.parents.forEach((parent) => rabbits[parent].kits.push(number)));

  function reach(number, step) {
    const reached = new Set(number === null ? [] : [number]);
    for (const one of reached) for (const next of rabbits[one][step]) reached.add(next);
    return reached;
  }

  function choose(number) {
    const above = reach(number, "parents"), below = reach(number, "kits");
    const cardsAbove = new Set([...above].map((one) => rows[one].parentNode));
    canvas.classList.toggle("tracing", number !== null);
    rows.forEach((row, one) => {
      row.classList.toggle("kin", above.has(one) || below.has(one));
      row.classList.toggle("chosen", one === number);
    });
    for (const line of lines) {
      line.classList.toggle("kin", below.has(Number(line.dataset.parent)) || cardsAbove.has(rows[line.dataset.kit].parentNode));
    }
    story.hidden = number === null;
    if (story.hidden) return;
    const rabbit = rabbits[number];
    story.querySelector("h3").textContent = rabbit.label;
    story.querySelector("p").textContent = rabbit.story;
    part("kin").replaceChildren(...links("Parents", rabbit.parents), ...links("Kits", rabbit.kits));
    story.scrollTop = 0;
    const [x, y] = placeOf(number), covered = story.getBoundingClientRect(), { left, top } = canvas.getBoundingClientRect();
    const [pageX, pageY] = [left + view.x + x * view.scale, top + view.y + y * view.scale];
    if (pageX > covered.left - MARGIN && pageY > covered.top - MARGIN && pageY < covered.bottom + MARGIN) centre(number);
  }

  function links(title, numbers) {
    const link = (number) => Object.assign(element("button", rabbits[number].label), { onclick: () => visit(number) });
    return numbers.length ? [element("h4", title), ...numbers.map(link)] : [];
  }

  function placeOf(number) {
    const [row, card] = [rows[number], rows[number].parentNode].map((g) => g.transform.baseVal.consolidate().matrix);
    return [card.e + rows[number].firstChild.width.baseVal.value / 2, card.f + row.f];
  }

  function centre(number, scale = view.scale) {
    const [x, y] = placeOf(number), beside = story.offsetLeft > MARGIN;
    const [freeWidth, freeHeight] = beside ? [story.offsetLeft, canvas.clientHeight] : [canvas.clientWidth, story.offsetTop];
    moveTo(freeWidth / 2 - x * scale, freeHeight / 2 - y * scale, scale);
  }

  function visit(number) {
    choose(number);
    centre(number, Math.max(view.scale, 1));
    canvas.focus({ preventScroll: true });
  }

  // Search

  const MOST_FOUND = 8;
  const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const folded = rabbits.map((rabbit) => [fold(rabbit.name), fold(rabbit.label)]);
  let matches = [], current = 0;

  function list() {
    const typed = fold(search.value);
    const rank = ([name, label]) => [name === typed, label.startsWith(typed), name.includes(typed)].indexOf(true);
    const ranked = folded.map((forms, number) => [rank(forms), number]).filter(([place]) => typed && place >= 0);
    matches = ranked.sort((one, other) => one[0] - other[0]).slice(0, MOST_FOUND).map(([, number]) => number);
    found.replaceChildren(...matches.map((number) => {
      const option = element("li", rabbits[number].label);
      option.setAttribute("role", "option");
      option.onclick = () => pick(number);
      return option;
    }));
    if (ranked.length > MOST_FOUND) found.append(element("li", `and ${ranked.length - MOST_FOUND} more`));
    if (!ranked.length) found.append(element("li", "No rabbit has that name."));
    offer(Boolean(search.value.trim()));
    highlight(0);
  }

  function offer(open) {
    found.hidden = !open;
    search.setAttribute("aria-expanded", open);
  }

  function highlight(index) {
    current = (index + matches.length) % matches.length;
    matches.forEach((_, place) => found.children[place].setAttribute("aria-selected", place === current));
  }

  function pick(number) {
    offer(false);
    visit(number);
  }

  search.addEventListener("input", list);
  search.addEventListener("focus", () => { search.select(); list(); });
  search.addEventListener("blur", () => offer(false));
  found.addEventListener("mousedown", (event) => event.preventDefault());  // or the list closes before the click
  search.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && matches.length) pick(matches[current]);
    else if (event.key === "ArrowDown") highlight(current + 1);
    else if (event.key === "ArrowUp") highlight(current - 1);
    else if (event.key === "Escape") canvas.focus({ preventScroll: true });
    else return;
    event.preventDefault();
  });

  fit();
  paint();
})();
