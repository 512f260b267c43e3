// A rabbit's parents, mates and kits, drawn together. Their rows are borrowed from the tree, and put back afterwards.
function treeFamily(group, rabbits, rows) {
  const ROW = 24, PAD = 4, GAP = 12, CAPTION = 18, STRIDE = 48, SPINE = 18;
  const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font: "600 13px system-ui, sans-serif" });
  let borrowed = [];

  function shape(tag, attributes, parent = group) {
    const made = parent.appendChild(document.createElementNS(group.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    return made;
  }

  function putBack() {
    for (const [row, card, transform, width] of borrowed) {
      card.append(row);
      row.setAttribute("transform", transform);
      row.firstChild.setAttribute("width", width);
    }
    borrowed = [];
    group.replaceChildren();
  }

  // Each mate with the kits that the two had, and then any kits whose other parent is unknown.
  function households(number) {
    const { mates, kits } = rabbits[number];
    const all = [...mates, null].map((mate) => ({
      mate, kits: kits.filter((kit) => (rabbits[kit].parents.find((one) => one !== number) ?? null) === mate),
    }));
    return all.filter(({ mate, kits }) => mate !== null || kits.length);
  }

  function gather(number, room) {
    putBack();
    const { parents, mates, kits } = rabbits[number], homes = households(number);
    const cell = 38 + Math.max(...[number, ...parents, ...mates, ...kits].map((one) => ruler.measureText(rows[one].textContent).width));
    const lines = shape("g", {}), placed = new Set(), size = { width: 0, height: 0 };
    const line = (kind, d) => shape("path", { class: `line ${kind}`, d }, lines);
    const curve = (x1, y1, x2, y2) => `M${x1} ${y1}C${(x1 + x2) / 2} ${y1} ${(x1 + x2) / 2} ${y2} ${x2} ${y2}`;
    const sexOf = (one) => rabbits[one].sex ?? "unsexed";
    const caption = (text, x, y) => { shape("text", { class: "key", x: x + PAD, y: y - 6 }).textContent = text; };
    const tall = (count, columns) => Math.ceil(count / columns) * ROW + 2 * PAD;

    function card(numbers, x, y, columns = 1) {
      const width = Math.min(columns, numbers.length) * cell + PAD, height = tall(numbers.length, columns);
      shape("rect", { class: "box", x, y, width, height, rx: 9 });
      numbers.forEach((one, place) => {
        // One who is kin twice over is drawn twice.
        const row = placed.has(one) ? rows[one].cloneNode(true) : rows[one];
        if (!placed.has(one)) borrowed.push([row, row.parentNode, row.getAttribute("transform"), row.firstChild.getAttribute("width")]);
        placed.add(one);
        row.setAttribute("transform", `translate(${x + (place % columns) * cell} ${y + PAD + ROW * (Math.floor(place / columns) + 0.5)})`);
        row.firstChild.setAttribute("width", cell - PAD);
        group.append(row);
      });
      Object.assign(size, { width: Math.max(size.width, x + width), height: Math.max(size.height, y + height) });
    }

    const ONE = tall(1, 1), across = cell + PAD, sideways = room.width >= 4 * across + 3 * STRIDE;
    const mateX = sideways ? (parents.length ? 2 : 1) * (across + STRIDE) : SPINE;
    const kitX = mates.length ? mateX + across + (sideways ? STRIDE : GAP) : mateX;
    const top = sideways ? CAPTION : (parents.length ? CAPTION + ONE + CAPTION : 0) + ONE + CAPTION + PAD;
    const gap = homes.length > 4 ? PAD : GAP;
    const heightWith = (columns) => homes.reduce((sum, home) => sum + tall(home.kits.length || 1, columns) + gap, -gap);
    const most = Math.max(1, Math.floor((room.width - kitX - PAD) / cell));
    let columns = 1;
    while (columns < most && top + heightWith(columns) > room.height) columns += 1;

    const crowded = homes.length > 1 && top + heightWith(columns) > room.height;
    const middle = top + Math.max(crowded ? room.height / 2 : heightWith(columns), parents.length * (ONE + GAP) - GAP, ONE) / 2;
    const [myX, myY] = sideways ? [mateX - across - STRIDE, middle - ONE / 2] : [0, top - PAD - CAPTION - ONE];
    parents.forEach((parent, place) => {
      const [x, y] = sideways ? [0, middle + (place - parents.length / 2) * (ONE + GAP) + GAP / 2] : [place * (across + GAP), CAPTION];
      if (!place) caption(parents.length > 1 ? "Parents" : "Parent", x, y);
      card([parent], x, y);
      const down = `M${x + across / 2} ${y + ONE}C${x + across / 2} ${myY} ${across / 2} ${y + ONE} ${across / 2} ${myY}`;
      line(sexOf(parent), sideways ? curve(across, y + ONE / 2, myX, middle) : down);
    });
    card([number], myX, myY);

    let spineEnd = myY + ONE;
    function branch(level) {
      const from = spineEnd;
      spineEnd = level - 8;
      return sideways ? curve(myX + across, middle, mateX, level) : `M${SPINE / 2} ${from}V${spineEnd}q0 8 8 8`;
    }

    // With no room for a card to each mate, the mates share one card and the kits another.
    if (crowded) {
      const abreast = Math.max(1, Math.floor((room.width - mateX - PAD) / cell));
      const crowds = [["Mates", mates, "mate"], ["Kits", kits, sexOf(number)]].filter(([, numbers]) => numbers.length);
      let y = sideways ? Math.max(CAPTION, middle - crowds.reduce((sum, [, all]) => sum + tall(all.length, abreast) + GAP, 0) / 2) : top;
      for (const [title, numbers, kind] of crowds) {
        const height = tall(numbers.length, abreast);
        caption(title, mateX, y);
        line(kind, `${branch(y + height / 2)}H${mateX}`);
        card(numbers, mateX, y, abreast);
        y += height + CAPTION + PAD;
      }
      return { group, ...size, boxes: [] };
    }

    let y = sideways ? middle - heightWith(columns) / 2 : top;
    if (mates.length) caption(mates.length > 1 ? "Mates" : "Mate", mateX, y);
    if (kits.length) caption(kits.length > 1 ? "Kits" : "Kit", kitX, y);
    for (const home of homes) {
      const height = tall(home.kits.length || 1, columns), level = y + height / 2, reach = home.mate === null ? kitX : mateX;
      line(home.mate === null ? sexOf(number) : "mate", `${branch(level)}H${reach}`);
      if (home.mate !== null) card([home.mate], mateX, level - ONE / 2);
      if (home.mate !== null && home.kits.length) line(sexOf(home.mate), `M${mateX + across} ${level}H${kitX}`);
      if (home.kits.length) card(home.kits, kitX, y, columns);
      y += height + gap;
    }
    return { group, ...size, boxes: [] };
  }

  return { gather, putBack };
}
