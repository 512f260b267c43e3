// The Mechanics switch is set before the story is laid out, so that the browser can find the reader's place again.
(() => {
  "use strict";
  const toggle = document.getElementById("mechanics"), key = `mechanics ${location.pathname}`;
  const stored = (use) => {
    try {
      return use(sessionStorage);
    } catch {
      return null;  // storage is turned off
    }
  };
  // A file's storage can be lost in a reload, and the history's state is not shared between its entries. So both are used.
  const saved = [stored((storage) => storage.getItem(key)), history.state?.mechanics];
  if (performance.getEntriesByType("navigation")[0]?.type === "reload") saved.reverse();
  toggle.checked = saved.find(Boolean) !== "off";

  toggle.addEventListener("change", () => {
    const mechanics = toggle.checked ? "on" : "off";
    stored((storage) => storage.setItem(key, mechanics));
    stored(() => history.replaceState({ ...history.state, mechanics }, ""));
    // What is being read stays where it is: the first thing in sight that shows either way.
    toggle.checked = !toggle.checked;
    const edge = toggle.closest(".bar").getBoundingClientRect().bottom;
    const lasting = document.querySelectorAll(".cover, main h2, .scene p:not(.rules, .with-dice, .without-dice), .portrait, .tree-viewer");
    const anchor = [...lasting].find((part) => part.getBoundingClientRect().bottom > (part.matches(".cover") ? 0 : edge));
    const before = anchor?.getBoundingClientRect().top;
    toggle.checked = !toggle.checked;
    if (anchor) scrollBy(0, anchor.getBoundingClientRect().top - before);
  });
})();
