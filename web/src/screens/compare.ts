// Answer and compare.
import { Desk } from "../desk.ts";
import { type Child, byId, card, counted, element, note, table } from "../dom.ts";
import type { Answer, NamedFile, Result } from "../jobs.ts";
import { keepInAddress, linkTo, mostLinkCharacters } from "../link.ts";
import { copyButton, fileView, madeFile } from "../made_file.ts";
import { player } from "../player.ts";
import { verdictView, wrongRoundsView } from "../review.ts";
import { TextField } from "../text_field.ts";

const answerDesk = new Desk(byId("answer", HTMLElement));
const reviewDesk = new Desk(byId("comparison", HTMLElement));
const playDesk = new Desk(byId("play", HTMLElement));
const stepper = byId("stepper", HTMLElement);
const position = byId("position", HTMLInputElement);
const input = new TextField(byId("input", HTMLTextAreaElement), refreshCompare);
const output = new TextField(byId("output", HTMLTextAreaElement), compare);

/** The input, once it is known to have an answer. */
let readable: NamedFile | undefined;

function flawsView({ flaws, readable: hasAnswer }: Answer): Child {
  if (flaws.length === 0) return false;
  const rows = flaws.map(({ line, column, what, count, harm }) => [
    `${line}:${column}`,
    count > 1 ? `${what} (${counted(count, "time")})` : what,
    harm,
  ]);
  return card(
    hasAnswer ? "It is not a legal test file" : "This input cannot be read",
    table(["Line:column", "Flaw", "Why it matters"], rows),
  );
}

async function shareView(file: NamedFile): Promise<Child> {
  const link = await linkTo(file.bytes);
  if (!link)
    return note(
      `A link can carry ${counted(mostLinkCharacters, "character")}, and this input needs more.`,
    );
  return element(
    "p",
    { className: "buttons" },
    copyButton("Copy a link to this input", () => Promise.resolve(link)),
    element("a", { href: link }, "The link"),
  );
}

async function answerView(result: Result<"answer">, file: NamedFile): Promise<Child> {
  const { reply } = result;
  const hasCleanForm = reply.fixable && reply.flaws.length > 0;
  return [
    reply.readable &&
      card(
        `The answer, for ${counted(reply.rounds, "round")}`,
        element(
          "div",
          { className: "columns" },
          await fileView("The accepted output", madeFile(result, "answer.txt")),
          hasCleanForm &&
            (await fileView("The input in its clean form", madeFile(result, "clean.in"))),
        ),
        await shareView(file),
      ),
    flawsView(reply),
  ];
}

function stepThrough(): void {
  const file = readable;
  if (!file) return;
  playDesk.show("Finding the round", async (ask) =>
    player((await ask("play", { position: position.valueAsNumber }, file)).reply),
  );
}

function pick(place: number): void {
  position.valueAsNumber = place;
  stepThrough();
  position.focus({ preventScroll: true });
  stepper.scrollIntoView({ block: "start" });
}

function compare(): void {
  const [file, printed] = [readable, output.contents];
  if (!file || !printed) {
    reviewDesk.clear();
    return;
  }
  reviewDesk.show("Comparing", async (ask) => {
    const { reply } = await ask("review", {}, file, printed);
    return [verdictView(reply), wrongRoundsView(reply, pick)];
  });
}

export function keepCase(): void {
  void keepInAddress(input.contents?.bytes);
}

export function refreshCompare(): void {
  keepCase();
  const file = input.contents;
  readable = undefined;
  stepper.hidden = true;
  for (const desk of [answerDesk, reviewDesk, playDesk]) desk.clear();
  if (!file) return;
  answerDesk.show("Playing the rounds", async (ask) => {
    const result = await ask("answer", {}, file);
    if (result.reply.readable && result.reply.rounds > 0) {
      readable = file;
      stepper.hidden = false;
      Object.assign(position, { max: result.reply.rounds, value: 1 });
      compare();
      stepThrough();
    }
    return answerView(result, file);
  });
}

export function offerSample(sample: string): void {
  byId("sample", HTMLButtonElement).addEventListener("click", () => setInput(sample));
}

export function setInput(text: string): void {
  input.setText(text);
}

position.addEventListener("change", stepThrough);
