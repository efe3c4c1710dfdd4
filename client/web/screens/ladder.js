/** The best-rated players of each game. */
import { useState } from "preact/hooks";
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { ratingText } from "../app/words.js";
import { BanNote } from "../moderation/own.js";
import { useApi } from "../net/api.js";
import { connection } from "../net/connection.js";
import { gameTitle } from "../net/games.js";
import { GameChooser } from "../parts/chooser.js";
import { Pager } from "../parts/controls.js";
import { Icon } from "../parts/icon.js";
import { Name } from "../parts/name.js";
import { Absent, Page } from "../parts/page.js";
import { FieldTabs, ownField } from "../records/fields.js";
import { TakeAway } from "../records/take-away.js";

const PAGE = 50;

/** @param {{variant: string}} props */
export function Screen({ variant }) {
  const me = useObserved(connection).player;
  const [offsets, setOffsets] = useState(/** @type {Record<string, number>} */ ({}));
  const [field, setField] = useState(ownField);
  const query = `field=${field}&offset=${offsets[variant] ?? 0}&limit=${PAGE}${me ? `&around=${me.id}` : ""}`;
  const { data, problem } = useApi(`ladder/${encodeURIComponent(variant)}?${query}`);
  if (problem) return html`<${Absent} problem=${problem} />`;
  return html`<${Page} title=${t("Ladder")}>
    <div class="spread">
      <h1>${t("Ladder")}</h1>
      <a class="button primary" href="/queue/${variant}"><${Icon} name="bolt" />${t("Quick match")}</a>
    </div>
    <${GameChooser} variant=${variant} onChange=${(/** @type {string} */ name) => address.go(`/ladder/${name}`)} />
    ${
      data &&
      html`<div class="panel stack">
      ${
        data.total
          ? html`<${Entries} entries=${data.entries} label=${t("Ladder")} />`
          : html`<p>${t("Nobody is on this ladder yet.")}</p>`
      }
      <${Pager} page=${data} size=${PAGE}
        onTurn=${(/** @type {number} */ offset) => setOffsets({ [variant]: offset })} />
      ${
        data.around &&
        !data.entries.some(({ id }) => id === me?.id) &&
        html`<h3>${t("Around you")}</h3><${Entries} entries=${data.around} label=${t("Around you")} />`
      }
      <p class="note">${t("Ratings come from quick matches. A question mark means that one is still provisional.")}</p>
      <${BanNote} />
      <div class="spread">
        <${TakeAway} csv="ladder/${data.variant}.csv?field=${field}" embed="ladder/${data.variant}?field=${field}"
          title=${t("{game} ladder", { game: gameTitle(variant) })} />
        <${FieldTabs} field=${field} onChange=${(/** @type {typeof field} */ next) => (setField(next), setOffsets({}))} />
      </div>
    </div>`
    }
  <//>`;
}

/** @param {{entries: Wire.LadderEntry[], label: string}} props */
const Entries = ({ entries, label }) =>
  html`<table class="list" aria-label=${label}>
    <thead><tr><th>${t("Place")}</th><th>${t("Player")}</th><th class="figure">${t("Rating")}</th></tr></thead>
    <tbody>
      ${entries.map(
        (entry) =>
          html`<tr key=${entry.id} class=${entry.id === connection.player?.id ? "mine" : ""}>
            <td class="place"><span data-place=${entry.place}>${entry.place}</span></td>
            <td class="grow"><${Name} player=${entry} among=${entries} linked /></td>
            <td class="figure"><b>${ratingText(entry.rating)}</b></td>
          </tr>`,
      )}
    </tbody>
  </table>`;
