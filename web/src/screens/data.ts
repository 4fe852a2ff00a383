// Make data.
import { Desk } from "../desk.ts";
import { byId, card, code, counted, element, list, table } from "../dom.ts";
import type { About } from "../jobs.ts";
import { downloadButton, fileView, madeFile } from "../made_file.ts";

const desk = new Desk(byId("made", HTMLElement));
const seed = byId("seed", HTMLInputElement);
const suiteSeed = byId("suite-seed", HTMLInputElement);
const families = byId("families", HTMLElement);
const verdict = byId("verdict", HTMLSelectElement);

export function offerChoices(about: About): void {
  for (const { name, summary } of about.families) {
    const box = element("input", { type: "checkbox", value: name });
    families.append(element("label", {}, box, element("span", {}, code(name), " ", summary)));
  }
  verdict.append(...about.verdicts.map((name) => new Option(name)));
}

/** What was made under other rules would mislead. */
export function refreshData(): void {
  desk.clear();
}

function makeInput(): void {
  const fields = {
    seed: seed.value,
    rounds: byId("rounds", HTMLInputElement).valueAsNumber,
    families: [...families.querySelectorAll("input")]
      .filter((box) => box.checked)
      .map((box) => box.value),
    verdict: verdict.value,
  };
  desk.show("Making the input", async (ask) => {
    const result = await ask("generate", fields);
    return card(
      `${counted(result.reply.rounds, "round")}, from the seed “${fields.seed}”`,
      element(
        "div",
        { className: "columns" },
        await fileView("The input", madeFile(result, "hangman.in")),
        await fileView("Its answer", madeFile(result, "hangman.ans")),
      ),
    );
  });
}

function makeSuite(): void {
  const fields = { seed: suiteSeed.value, scored: byId("scored", HTMLInputElement).checked };
  desk.show("Making the suite", async (ask) => {
    const result = await ask("suite", fields);
    const { tests, summary, warnings } = result.reply;
    const rows = tests.map(({ name, rounds, description }) => [
      code(name),
      counted(rounds, "round"),
      description,
    ]);
    return card(
      `The suite, from the seed “${fields.seed}”`,
      element("p", {}, summary),
      list(warnings),
      element(
        "p",
        { className: "buttons" },
        downloadButton(madeFile(result, "hangman-suite.zip"), "main"),
      ),
      table(["Test", "Size", "What it is for"], rows),
    );
  });
}

const drawn = crypto.getRandomValues(new Uint32Array(4));
suiteSeed.value = [...drawn].map((part) => part.toString(16).padStart(8, "0")).join("");

for (const [id, make] of [
  ["one-input", makeInput],
  ["whole-suite", makeSuite],
] as const) {
  byId(id, HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    make();
    desk.place.scrollIntoView({ block: "nearest" });
  });
}
