// What the tour asks of a page. Each check gives its faults in words.
() => {
  const elements = () => [...document.body.querySelectorAll(":not(script, style, noscript)")];
  const textsOf = (element) =>
    [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const isSeen = (element) =>
    element.checkVisibility() &&
    ancestors(element).every((it) => getComputedStyle(it).clipPath === "none");
  const nameOf = (element) => [element.localName, ...element.classList].join(".");

  /** Plain letters. Names, which are in <bdi>, their #tags and the `kept` words may have them. */
  function untranslated(kept) {
    const names = [...document.querySelectorAll("bdi, code")].map((it) => it.textContent);
    const known = [...names, ...kept].filter(Boolean).sort((a, b) => b.length - a.length);
    const rest = (text) => known.reduce((rest, word) => rest.replaceAll(word, ""), text);
    const labels = [
      "aria-label",
      "aria-description",
      "aria-valuetext",
      "title",
      "placeholder",
      "alt",
    ];
    const texts = [...document.querySelectorAll("#app *")].flatMap((element) => [
      ...labels.map((name) => element.getAttribute(name) ?? ""),
      ...textsOf(element).map((node) => node.data),
    ]);
    return [document.title, ...texts]
      .filter((text) => /[A-Za-z][a-z]/.test(rest(text).replace(/#\w{4}/, "")))
      .map((text) => `untranslated: ${text.trim()}`);
  }

  /** Text that sticks out of a box that should hold it. A long name may be cut short. */
  function clipped() {
    const isCut = (node) => {
      const range = document.createRange();
      range.selectNode(node);
      const text = range.getBoundingClientRect();
      for (const box of ancestors(node.parentElement)) {
        const { overflowX } = getComputedStyle(box);
        if (/auto|scroll/.test(overflowX) && !box.matches("dialog, .curtain")) return false;
        const { left, right, bottom } = box.getBoundingClientRect();
        if (overflowX === "hidden" && text.bottom > bottom + 6) return true;
        const holds = overflowX !== "visible" || box.matches("button, .button, .panel, html");
        if (holds && (text.left < left - 1 || text.right > right + 1)) return true;
      }
      return false;
    };
    return elements()
      .filter((element) => !element.closest("bdi") && textsOf(element).length && isSeen(element))
      .flatMap((element) => textsOf(element).filter(isCut))
      .map((node) => `clipped: ${node.data.trim()} in ${nameOf(node.parentElement)}`);
  }

  /** A page or a dialog that scrolls sideways, or a control that is out of reach. */
  function tooWide() {
    const width = document.documentElement.clientWidth;
    const scrolls = (box) => /auto|scroll/.test(getComputedStyle(box).overflowX);
    const isOff = (element) => {
      const { left, right } = element.getBoundingClientRect();
      const slides = (box) => scrolls(box) && !box.matches("dialog, .curtain");
      return (
        (left < -1 || right > width + 1) && isSeen(element) && !ancestors(element).some(slides)
      );
    };
    const controls = [...document.querySelectorAll("button, .button, select, input")].filter(isOff);
    const sheets = [...document.querySelectorAll("html, dialog[open], .curtain")];
    const wide = sheets.filter((it) => it.scrollWidth > it.clientWidth + 1);
    const spills = (it) =>
      textsOf(it).length && it.getBoundingClientRect().left + it.scrollWidth > width + 1;
    // A phone widens its window to fit the page, and what is fixed to the window with it.
    const isCause = (it) =>
      !it.matches(".notices") && (isOff(it) ? !isOff(it.parentElement) : spills(it) && isSeen(it));
    const causes = (sheet) => {
      const found = elements().filter((it) => sheet.contains(it) && isCause(it));
      return found.length ? found : [sheet];
    };
    return [...wide.flatMap(causes), ...controls].map(
      (it) => `too wide: ${ancestors(it).slice(0, 3).reverse().map(nameOf).join(" > ")}`,
    );
  }

  async function inaccessible(options) {
    // Preloading copies an imported style sheet into an inline one, which the page's policy refuses.
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, ...options });
    return violations.flatMap(({ id, nodes }) =>
      nodes
        .slice(0, 3)
        .map(({ html, any }) => `axe ${id}: ${html.slice(0, 120)} ${any[0]?.message ?? ""}`),
    );
  }

  /** The table lays itself out a frame after its size changes. */
  async function settled() {
    await document.fonts.ready;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  }

  window.checks = { untranslated, clipped, tooWide, inaccessible, settled };
};
