// Steps through a finished game.

import { h, icon, set } from "../lib/dom.js";
import { lang, t } from "../lib/i18n.js";
import { complain } from "../lib/notify.js";

/**
 * @param {import("./table.js").Table} table
 * @param {(moment: {seq: number, scene: unknown} | undefined) => void} show gets undefined for the end
 */
export function stepper(table, show) {
  const bar = stepBar(async (seq) => {
    const earlier = seq < table.state.seq;
    show(earlier ? { seq, scene: await table.call("GET", `/scene?lang=${lang}&seq=${seq}`) } : undefined);
  });
  table.watch((state, before) => {
    bar.element.hidden = state.status !== "over" || state.seq === 0;
    if (before?.status !== "over" || before.seq !== state.seq) bar.reset(state.seq, state.seq);
  });
  return bar.element;
}

/**
 * Buttons and a slider that choose a step.
 * @param {(seq: number) => Promise<void>} load shows the game after so many moves
 */
export function stepBar(load) {
  const slider = h("input", { type: "range", min: 0, class: "grow", "aria-label": t("table.step.move") });
  const place = h("span", { class: "place" });
  let shown = 0;
  let loading = false;

  const label = () => {
    const where = { Seq: slider.value, Total: slider.max };
    place.textContent = `${where.Seq}/${where.Total}`;
    slider.ariaValueText = t("table.step.place", where);
  };

  // One request at a time, for wherever the slider is by then: dragging it must not flood the server.
  const catchUp = async () => {
    label();
    if (loading) return;
    loading = true;
    try {
      while (shown !== slider.valueAsNumber) {
        const seq = slider.valueAsNumber;
        await load(seq);
        shown = seq;
      }
    } catch (error) {
      complain(error);
      slider.valueAsNumber = shown;
      label();
    }
    loading = false;
  };
  slider.addEventListener("input", catchUp);

  const go = (/** @type {number} */ seq) => {
    slider.valueAsNumber = seq;
    return catchUp();
  };

  /**
   * @param {string} name
   * @param {() => number} target
   */
  const button = (name, target) => {
    const onclick = () => go(target());
    const title = t(`table.step.${name}`);
    return h("button", { class: "small", "aria-label": title, title, onclick }, icon(name));
  };

  const element = h(
    "div",
    { class: "row stepper", role: "group", "aria-label": t("table.step.title") },
    button("first", () => 0),
    button("previous", () => slider.valueAsNumber - 1),
    button("next", () => slider.valueAsNumber + 1),
    button("last", () => Number(slider.max)),
    place,
    slider,
  );
  return {
    element,
    go,
    get seq() {
      return slider.valueAsNumber;
    },
    /** @type {(total: number, seq: number) => void} says how many moves there are, and which step is shown already */
    reset(total, seq) {
      set(slider, { max: total });
      slider.valueAsNumber = shown = seq;
      label();
    },
  };
}
