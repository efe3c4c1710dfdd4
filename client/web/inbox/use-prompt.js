/** Chooses the item to call the player to, and marks as read those whose screen they are on. */
import { useEffect } from "preact/hooks";
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { useObserved } from "../app/observable.js";
import { useLater } from "../app/use-later.js";
import { inbox } from "../net/inbox.js";

/** The first two list what waits, and a stage is shown to a whole room. */
const UNPROMPTED = /^\/(inbox|stage\/.*)?$/;

export function usePrompt() {
  useObserved(address);
  const unread = useObserved(inbox).items?.filter(({ read }) => !read) ?? [];
  const [, screen, code] = location.pathname.split("/");
  const here = unread.filter((item) => item.code && item.code === code && screen !== "stage");
  // Another device may be the one that the player is looking at.
  useEffect(() => void (document.hidden || inbox.markRead(here)), [here[0]]);
  const item = unread.find((each) => each.urgent && !here.includes(each));
  const module = useLater(item && (() => import("./prompt.js")));
  return item && module && !UNPROMPTED.test(location.pathname)
    ? html`<${module.Prompt} key=${item.id} item=${item} />`
    : null;
}
