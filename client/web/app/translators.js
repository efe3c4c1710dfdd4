/** Keeps the page live under a browser's translator, which swaps text nodes for <font> elements.
 *
 * Preact goes on writing to the nodes that were taken out. So each is put back, empty, beside its
 * translation. When Preact next changes that element, the translation goes and the words return,
 * for the translator to see afresh. */

/** For each translated element, its own text nodes and their words.
 * @type {WeakMap<Node, Map<Node, string | null>>} */
const translated = new WeakMap();

const isFont = (/** @type {Node} */ node) => node.nodeName === "FONT";

/** @param {Element} root */
export function bearTranslators(root) {
  const observer = new MutationObserver((changes) => {
    const swaps = changes.filter(({ addedNodes }) => [...addedNodes].some(isFont));
    const swapped = new Set(swaps.map(({ target }) => target));
    // Backwards, so that each node's neighbour is in place again.
    for (const change of changes.reverse()) {
      if (swapped.has(change.target)) putBack(change);
      else if (change.type === "characterData") forgetWords(change.target);
      else dropCopies(change);
    }
    for (const { type, target } of changes) {
      const element = type === "characterData" ? target.parentNode : target;
      if (element && !swapped.has(element)) untranslate(element);
    }
    observer.takeRecords(); // the changes just made
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}

/** @param {MutationRecord} change */
function putBack({ target, removedNodes, nextSibling }) {
  const words = translated.get(target) ?? new Map();
  translated.set(target, words);
  for (const node of removedNodes) {
    if (!(node instanceof Text) || node.isConnected) continue;
    if (!words.has(node)) words.set(node, node.data);
    node.data = "";
    target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
  }
}

/** @param {Node} node one that has been given new words */
function forgetWords(node) {
  if (node.parentNode) translated.get(node.parentNode)?.delete(node);
}

/** "Show original" may replace a translation with a copy of the words, which nothing would update.
 * @param {MutationRecord} change */
function dropCopies({ target, addedNodes, removedNodes }) {
  const words = translated.get(target);
  if (!words || ![...removedNodes].some(isFont)) return;
  for (const node of addedNodes) if (node instanceof Text && !words.has(node)) node.remove();
}

/** @param {Node} element */
function untranslate(element) {
  const words = translated.get(element);
  if (!words) return;
  translated.delete(element);
  for (const font of [...element.childNodes].filter(isFont)) font.remove();
  for (const [node, text] of words) node.nodeValue = text;
}
