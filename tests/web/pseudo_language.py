"""English with long words and no plain letters, so that text which missed translation shows."""

import re
import string

from scripts import messages

# It stands in for Japanese, whose dates and lists have no Latin letters either.
LOCALE = "ja-JP"
_MARKED = str.maketrans(
    string.ascii_letters, "áƀçđéƒğĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ"
)

# Names, which are in <bdi>, and their #tags stay as they are. A long name may be cut short.
FAULTS = r"""(kept) => {
    const faults = new Set();
    const names = [...document.querySelectorAll("bdi, code")].map((it) => it.textContent);
    const known = [...names, ...kept].filter(Boolean).sort((a, b) => b.length - a.length);
    const read = (text) => {
        const rest = known.reduce((rest, word) => rest.replaceAll(word, ""), text);
        const isPlain = /[A-Za-z][a-z]/.test(rest.replace(/#\w{4}/, ""));
        if (isPlain) faults.add(`untranslated: ${text.trim()}`);
    };
    const isCut = (node) => {
        const range = document.createRange();
        range.selectNode(node);
        const text = range.getBoundingClientRect();
        const sticksOut = ({left, right}) => text.left < left - 1 || text.right > right + 1;
        for (let box = node.parentElement; box; box = box.parentElement) {
            const {overflowX} = getComputedStyle(box);
            if (/auto|scroll/.test(overflowX) && !box.matches("dialog, .curtain")) return false;
            const holds = overflowX !== "visible" || box.matches("button, .button, .panel, html");
            if (holds && sticksOut(box.getBoundingClientRect())) return true;
        }
        return false;
    };
    const isSeen = (element) =>
        element.checkVisibility() && !element.closest("bdi") &&
        ![...ancestors(element)].some((it) => getComputedStyle(it).clipPath !== "none");
    function* ancestors(element) {
        for (; element; element = element.parentElement) yield element;
    }

    read(document.title);
    for (const element of document.querySelectorAll("#app *")) {
        for (const name of ["aria-label", "aria-description", "title", "placeholder", "alt"]) {
            read(element.getAttribute(name) ?? "");
        }
        for (const node of element.childNodes) {
            if (!(node instanceof Text) || !node.data.trim()) continue;
            read(node.data);
            if (isSeen(element) && isCut(node)) faults.add(`clipped: ${node.data.trim()}`);
        }
    }
    const {scrollWidth, clientWidth} = document.documentElement;
    if (scrollWidth > clientWidth) faults.add("wider than the screen");
    return [...faults];
}"""


def pseudo(text):
    """Each word is a third longer, as German's are. Placeholders are kept."""
    return re.sub(r"\{\w+\}|[A-Za-z]+", lambda found: _lengthened(found[0]), text)


def _lengthened(word):
    return word if word[0] == "{" else (word + "e" * round(len(word) / 3)).translate(_MARKED)


def catalogue():
    return {key: pseudo(key.split("##")[0]) for key in messages.english()}
