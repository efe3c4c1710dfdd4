/** State that lives outside components, and redraws those that read it. */
import { useLayoutEffect, useState } from "preact/hooks";

export class Observable {
  /** @type {Set<() => void>} */
  #observers = new Set();

  /** @param {() => void} observer */
  observe(observer) {
    this.#observers.add(observer);
    return () => void this.#observers.delete(observer);
  }

  changed() {
    for (const observer of [...this.#observers]) observer();
  }
}

/** @template {Observable} T @param {T} state */
export function useObserved(state) {
  const [, redraw] = useState({});
  useLayoutEffect(() => state.observe(() => redraw({})), [state]);
  return state;
}
