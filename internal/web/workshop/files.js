// A design as a file: opened, pasted, downloaded and printed.

import { ApiError, api } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { guarded } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { saveFile } from "../lib/save.js";

const mostMegabytes = 2;

/** @param {import("./bench.js").Bench} bench */
export function files(bench) {
  const dialog = find("#importer", HTMLDialogElement);
  const form = find("form", HTMLFormElement, dialog);
  const chooser = find("[type=file]", HTMLInputElement, form);
  const pasted = find("textarea", HTMLTextAreaElement, form);

  const read = async () => {
    // A file goes as its bytes, for the server to tell their encoding.
    const body = chooser.files?.[0] ?? new Blob([pasted.value]);
    try {
      if (body.size > mostMegabytes << 20) throw new Error(t("workshop.import.large", { Count: mostMegabytes }));
      const { fields } = await api("POST", `/designs/${bench.game}/read`, body);
      dialog.close();
      form.reset();
      await bench.open(fields);
    } catch (error) {
      chooser.value = "";
      if (!(error instanceof ApiError) || !error.line) throw error;
      throw new Error(t("workshop.import.line", { Line: error.line, Cause: error.message }));
    }
  };
  form.addEventListener("submit", guarded(read));
  chooser.addEventListener("change", () => chooser.value && form.requestSubmit());
  find("#import").addEventListener("click", () => dialog.showModal());
  find("[type=button]", HTMLElement, form).addEventListener("click", () => dialog.close());

  const download = async () => {
    const report = await bench.call("check");
    if (!report.file) throw new Error(report.findings[0].text);
    // Only a record holds house rules, and the commands want its starts.
    const needsStarts = report.legal && bench.fields.starts === "" && /^moves:/m.test(report.file);
    const { file } = needsStarts ? await bench.call("file", { seats: bench.players }) : report;
    saveFile(new File([file], `${bench.origin.name || bench.kind.drawingKey}.txt`, { type: "text/plain" }));
  };
  find("#download").addEventListener("click", guarded(download));

  const printing = find("#print", HTMLFormElement);
  const print = async () => {
    find("[name=maze]", HTMLInputElement, printing).value = (await bench.call("file", { seats: bench.players })).file;
    printing.submit();
  };
  printing.addEventListener("submit", guarded(print));
}
