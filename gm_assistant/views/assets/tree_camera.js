// Panning and zooming, by mouse, finger and key. `tapped` is given the row that was tapped, or null.
function treeCamera(canvas, tapped, changed) {
  const CLOSEST = 3, UNREADABLE = 0.22, MARGIN = 24;
  const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
  const view = { x: 0, y: 0, scale: 1, byHand: false };
  let subject = null, frame = 0;

  function paint() {
    frame = 0;
    subject.group.setAttribute("transform", `translate(${view.x} ${view.y}) scale(${view.scale})`);
    canvas.classList.toggle("distant", subject.boxes.length > 0 && view.scale < UNREADABLE);
    const left = -view.x / view.scale, right = left + canvas.clientWidth / view.scale;
    const top = -view.y / view.scale, bottom = top + canvas.clientHeight / view.scale;
    for (const [shape, box] of subject.boxes) {
      shape.classList.toggle("away", box.right < left || box.left > right || box.bottom < top || box.top > bottom);
    }
  }

  function moveTo(x, y, scale, byHand) {
    // Some of the tree always stays in sight.
    view.x = clamp(x, 2 * MARGIN - subject.width * scale, canvas.clientWidth - 2 * MARGIN);
    view.y = clamp(y, 2 * MARGIN - subject.height * scale, canvas.clientHeight - 2 * MARGIN);
    Object.assign(view, { scale, byHand });
    if (byHand) frame ||= requestAnimationFrame(paint);
    else paint();
    changed();
  }

  const whole = () => ({ left: 0, top: 0, right: subject.width, bottom: subject.height });
  const everywhere = () => ({ width: canvas.clientWidth, height: canvas.clientHeight });

  function fitting(box, room) {
    const edges = 2 * Math.min(MARGIN, room.width / 40);
    return clamp(Math.min((room.width - edges) / (box.right - box.left), (room.height - edges) / (box.bottom - box.top)), 1e-4, 1.3);
  }

  // What does not fit at the `least` scale is shown around the point `near`, with no more empty paper than need be.
  function show(box, room, least = 0, near = [box.left, box.top]) {
    const scale = Math.max(fitting(box, room), least), edge = MARGIN / 2;
    const place = (low, high, span, point) => (high - low) * scale <= span
      ? (span - (low + high) * scale) / 2
      : clamp(span / 2 - point * scale, span - edge - high * scale, edge - low * scale);
    moveTo(place(box.left, box.right, room.width, near[0]), place(box.top, box.bottom, room.height, near[1]), scale, false);
  }

  const pan = (dx, dy) => moveTo(view.x + dx, view.y + dy, view.scale, true);

  function zoom(factor, x = canvas.clientWidth / 2, y = canvas.clientHeight / 2) {
    const scale = clamp(view.scale * factor, fitting(whole(), everywhere()) / 2, CLOSEST), ratio = scale / view.scale;
    moveTo(x - (x - view.x) * ratio, y - (y - view.y) * ratio, scale, true);
  }

  function within(event) {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  const pointers = new Map();
  let pressed = null, travelled = 0, onPaper = false;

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

  for (const end of ["pointerup", "pointercancel"]) canvas.addEventListener(end, (event) => pointers.delete(event.pointerId));

  // A tap counts at its click, which comes last: any sooner, and the click would press whatever had opened under it.
  canvas.addEventListener("click", (event) => {
    if (travelled >= 8 || (event.detail > 1 && !pressed)) return;
    onPaper = !pressed;
    tapped(pressed);
  });
  canvas.addEventListener("dblclick", (event) => onPaper && zoom(2, ...within(event)));

  canvas.addEventListener("wheel", (event) => {
    // In a longer page, the wheel scrolls past the tree until the reader has clicked on it.
    const scrolls = document.documentElement.scrollHeight > innerHeight + 1;
    if (scrolls && !event.ctrlKey && !canvas.closest(".tree-viewer").contains(document.activeElement)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
    zoom(Math.exp(-clamp(pixels, -200, 200) / 400), ...within(event));
  }, { passive: false });

  // A subject is a group, its width and height, and the boxes of any shapes that are to be hidden when out of sight.
  const lookAt = (next) => { subject = next; };
  return { view, lookAt, whole, everywhere, fitting, show, moveTo, pan, zoom };
}
