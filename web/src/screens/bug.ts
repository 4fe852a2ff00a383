// Find my bug.
import { type Ask, Desk } from "../desk.ts";
import { type Child, byId, card, counted, element, list, note } from "../dom.ts";
import type { Example, NamedFile } from "../jobs.ts";
import { fileView, madeFile, textBlock } from "../made_file.ts";
import { player } from "../player.ts";
import { verdictView } from "../review.ts";
import { TextField } from "../text_field.ts";

function titleOf({ seenAt, isUnanswered }: Example): string {
  if (isUnanswered) return "The first round that it did not answer";
  return seenAt === null
    ? "The smallest input that shows it"
    : "The smallest round that it got wrong";
}

async function exampleView(ask: Ask, example: Example): Promise<Child> {
  const { seenAt } = example;
  const input = { name: "smallest.in", bytes: new Blob([example.input]) };
  const { reply } = await ask("play", { position: example.rounds }, input);
  return card(
    titleOf(example),
    seenAt !== null &&
      note(
        `It is round ${seenAt} of the file, counting from the top. If your program is right on it alone, the cause lies in the rounds before it.`,
      ),
    element(
      "div",
      { className: "columns" },
      await fileView("Input", input),
      textBlock("The right output", example.expected),
      textBlock(seenAt === null ? "With this mistake" : "Your output", example.got),
    ),
    player(reply),
  );
}

/** An input to run, a box for the output, and the verdict on that. */
class Trial {
  readonly inputDesk: Desk;
  private readonly verdictDesk: Desk;
  private readonly output: TextField;
  private readonly onVerdict: (passes: boolean) => void;
  input: NamedFile | undefined;
  /** The text of the input as it is now, and as it was when the output was given. */
  private inputText: string | undefined;
  private answeredText: string | undefined;

  constructor(name: string, onVerdict: (passes: boolean) => void) {
    this.inputDesk = new Desk(byId(`${name}-input`, HTMLElement));
    this.verdictDesk = new Desk(byId(`${name}-verdict`, HTMLElement));
    this.output = new TextField(byId(`${name}-output`, HTMLTextAreaElement), () => {
      this.answeredText = this.inputText;
      this.judge();
    });
    this.onVerdict = onVerdict;
  }

  setInput(input: NamedFile | undefined, text?: string): void {
    this.input = input;
    this.inputText = text;
    this.answeredText ??= text;
    this.judge();
  }

  clearOutput(): void {
    this.output.setText("");
  }

  private judge(): void {
    const [input, output] = [this.input, this.output.contents];
    this.onVerdict(false);
    if (!input || !output) {
      this.verdictDesk.clear();
      return;
    }
    this.verdictDesk.show("Checking your output", async (ask) => {
      if (this.answeredText !== this.inputText)
        return element(
          "p",
          { className: "banner doubtful" },
          "The probe has changed with the rules. Run your program on the new one, and paste that output.",
        );
      const { reply } = await ask("review", {}, input, output);
      this.onVerdict(reply.verdict === "AC" || reply.verdict === "RIGHT");
      return [verdictView(reply), reply.example && (await exampleView(ask, reply.example))];
    });
  }
}

const larger = new Trial("larger", (passes) => {
  byId("all-passed", HTMLElement).hidden = !passes;
});

const probe = new Trial("probe", (passes) => {
  byId("larger", HTMLElement).hidden = !passes;
  // That output may be from another version of the program.
  larger.clearOutput();
  const passed = probe.input;
  if (!passes || !passed || larger.input) return;
  larger.inputDesk.show("Making a larger input", async (ask) => {
    const result = await ask("followUp", {}, passed);
    const { rounds, catches } = result.reply;
    const file = madeFile(result, "larger.in");
    larger.setInput(file);
    return [
      catches.length > 0 &&
        note("It also looks for these mistakes, which the probe is too short for:"),
      list(catches),
      await fileView(counted(rounds, "round"), file),
    ];
  });
});

export function refreshBug(): void {
  larger.inputDesk.clear();
  larger.setInput(undefined);
  probe.setInput(undefined);
  probe.inputDesk.show("Making the probe", async (ask) => {
    const result = await ask("probe", {});
    const file = madeFile(result, "probe.in");
    probe.setInput(file, await file.bytes.text());
    return fileView(counted(result.reply.rounds, "round"), file, true);
  });
}
