/** The one screen that makes a tournament. Its defaults make a good evening as they are. */
import { useState } from "preact/hooks";
import { address } from "../app/address.js";
import { html } from "../app/html.js";
import { locale, parts, plural, t } from "../app/language.js";
import { useObserved } from "../app/observable.js";
import { preferences } from "../app/preferences.js";
import { styles } from "../app/styles.js";
import { SPACE } from "../app/words.js";
import { useApi } from "../net/api.js";
import { serverNow } from "../net/clock.js";
import { connection } from "../net/connection.js";
import { gameNamed } from "../net/games.js";
import { useAction } from "../parts/answer.js";
import { Select, Switch, Tabs } from "../parts/controls.js";
import { Absent, Page } from "../parts/page.js";
import { GamesField, StartField } from "../tournaments/fields.js";
import { duration, limitOf } from "../tournaments/words.js";

await styles("tournament");

const SECOND = 1000;
const FORMATS = {
  points: {
    rounds: 5,
    note: t("Everyone plays every round, and latecomers can join. Most points wins."),
  },
  knockout: { rounds: 10, note: t("The better half goes on each round, until one is left.") },
};
const ROUNDS = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 30].map((n) => [n, String(n)]);
/** @param {number[]} seconds */
const spans = (...seconds) => seconds.map((each) => [each * SECOND, duration(each * SECOND)]);
const LIMITS = spans(60, 120, 180, 300, 600, 900, 1500, 2400, 3600);
const BREAKS = spans(10, 20, 30, 60, 120, 300, 600, 900, 3600, 86_400);
const DELAYS = [[0, t("None##no delay")], ...spans(10, 30, 60, 120, 300)];

export function Screen() {
  const { games } = useObserved(connection);
  const id = new URLSearchParams(location.search).get("club");
  const { data: club, problem } = useApi(id ? `clubs/${encodeURIComponent(id)}` : null);
  if (!games.length || (id && !club)) return html`<${Absent} problem=${problem} />`;
  return html`<${Form} key=${id} club=${club} />`;
}

/** @param {Wire.ClubPage | undefined} club */
function defaults(club) {
  const game = gameNamed(club?.variant ?? preferences.values.variant) ?? connection.games[0];
  return {
    name: "",
    variants: [game.name],
    format: /** @type {keyof typeof FORMATS} */ ("points"),
    rounds: 0, // the format's own, until one is chosen
    time_limit_ms: 0,
    break_ms: 30 * SECOND,
    starts_at: /** @type {number | null} */ (null),
    undo: true,
    listed: false,
    people_only: false,
    open_boards: false,
    board_delay_ms: 0,
  };
}

/** @param {{club?: Wire.ClubPage}} props */
function Form({ club }) {
  const [options, setOptions] = useState(() => defaults(club));
  const { act, refusal } = useAction();
  /** @param {keyof typeof options} option @param {(value: any) => unknown} read */
  const field = (option, read = (value) => value) => ({
    value: options[option],
    onChange: (/** @type {unknown} */ value) =>
      setOptions((all) => ({ ...all, [option]: read(value) })),
  });
  const { variants, format, starts_at, open_boards } = options;
  const rounds = options.rounds || Math.max(FORMATS[format].rounds, variants.length);
  const day = new Date(starts_at || serverNow()).toLocaleDateString(locale, { weekday: "long" });
  const suggested = t("{weekday} solitaire", { weekday: day });
  const usual = limitOf({ variants });
  const limits = [
    [0, usual ? t("Usual: {limit}", { limit: usual }) : t("Each game’s usual")],
    ...LIMITS,
  ];
  const limitIn = (/** @type {number} */ round) =>
    options.time_limit_ms || (gameNamed(variants[round % variants.length])?.time_limit_ms ?? 0);
  const longest = Array.from(
    { length: rounds },
    (_, round) => limitIn(round) + (round && options.break_ms),
  ).reduce((sum, ms) => sum + ms);

  /** @param {SubmitEvent} event */
  async function create(event) {
    event.preventDefault();
    const made = await act(
      {
        ...options,
        type: "create_tournament",
        name: options.name.trim() || suggested,
        rounds,
        time_limit_ms: options.time_limit_ms || null,
        board_delay_ms: open_boards ? options.board_delay_ms : 0,
        club: club?.id,
      },
      "tournament",
    );
    if (!made || !location.pathname.startsWith("/new/")) return;
    address.correct(`/t/${made.code}`);
    scrollTo(0, 0);
  }
  const name = field("name");
  return html`<${Page} title=${t("New tournament")}>
    <div>
      <h1>${t("New tournament")}</h1>
      <p class="note">
        ${club ? parts("For the members of {club}.", { club: html`<bdi>${club.name}</bdi>` }) : t("You get one link to send round.")}
        ${SPACE}${t("You host it, and can play too.")}
      </p>
    </div>
    <form class="new-tournament" onSubmit=${create}>
      <section class="panel">
        <label class="field text-form">
          <span>${t("Name")}</span>
          <input value=${name.value} placeholder=${suggested} maxlength="60" dir="auto" autocomplete="off"
            onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ it) => name.onChange(it.currentTarget.value)} />
        </label>
        <${GamesField} ...${field("variants")} />
        <div class="field" onClick=${stayOnForm}>
          <span>${t("Format")}</span>
          <${Tabs} label=${t("Format")} choices=${[
            ["points", t("Points")],
            ["knockout", t("Knockout")],
          ]} ...${field("format")} />
        </div>
        <p class="note">${FORMATS[format].note}</p>
        <${Select} label=${format === "knockout" ? t("Most rounds") : t("Rounds")} choices=${ROUNDS}
          ...${field("rounds", Number)} value=${rounds} />
        <${Select} label=${t("Time limit")} choices=${limits} ...${field("time_limit_ms", Number)} />
        <${Select} label=${t("Break")} choices=${BREAKS} ...${field("break_ms", Number)} />
      </section>
      <section class="panel">
        <${StartField} ...${field("starts_at")} />
        <${Switch} label=${t("Undo##an option")} ...${field("undo")} />
        ${!club && html`<${Switch} label=${t("Listed")} note=${t("Anyone can find it under Tournaments")} ...${field("listed")} />`}
        ${!options.listed && html`<${Switch} label=${t("People only")} note=${t("Machines are left out")} ...${field("people_only")} />`}
        <${Switch} label=${t("Live boards")} note=${t("Spectators and the stage see the leaders’ cards")} ...${field("open_boards")} />
        ${open_boards && html`<${Select} label=${t("Delay of the boards")} choices=${DELAYS} ...${field("board_delay_ms", Number)} />`}
        ${open_boards && html`<p class="note">${t("Players who can see the stage can copy from it. A delay makes that harder.")}</p>`}
      </section>
      <div class="stack">
        ${refusal}
        <button class="primary large">${t("Make the tournament")}</button>
        <p class="note">
          ${t("It takes {duration} at most. A round ends as soon as everyone is through.", { duration: roughly(longest) })}
        </p>
      </div>
    </form>
  <//>`;
}

/** A tab is a button, which in a form would send it. @param {Event} event */
const stayOnForm = (event) => event.preventDefault();

/** @param {number} ms */
function roughly(ms) {
  const minutes = Math.ceil(ms / 60_000);
  if (minutes <= 120) return plural(minutes, "{count} minute", "{count} minutes");
  return minutes <= 48 * 60
    ? plural(Math.ceil(minutes / 60), "{count} hour", "{count} hours")
    : plural(Math.ceil(minutes / 1440), "{count} day", "{count} days");
}
