// What is said of an output.
import { type Child, button, card, code, counted, element, list, note, tallTable } from "./dom.ts";
import type { Review } from "./jobs.ts";
import { textBlock } from "./made_file.ts";

const verdicts = {
  AC: { title: "Accepted", tone: "good" },
  RIGHT: { title: "Every round is right", tone: "doubtful" },
  WA: { title: "Wrong answer", tone: "bad" },
  PE: { title: "Presentation error", tone: "bad" },
  RE: { title: "Runtime error", tone: "bad" },
  SKIPPED: { title: "This cannot be judged", tone: "doubtful" },
};

function detailOf({ verdict, message, wrong }: Review): string {
  if (wrong.length > 0) return `First at ${message}.`;
  if (verdict !== "RIGHT") return `The output is right on ${message}.`;
  return `That is all ${message}. A judge accepts them if your program prints nothing else.`;
}

/** What was set apart or left out. */
function remarksView({ before, after, remarks }: Review): Child {
  const apart = (place: string, text: string): Child =>
    text !== "" && textBlock(`${place}. If your program printed this, remove it:`, text);
  return (
    (before !== "" || after !== "" || remarks.length > 0) &&
    element(
      "div",
      { className: "banner doubtful remarks" },
      apart("Before the first round", before),
      apart("After the last answer", after),
      list(remarks),
    )
  );
}

export function verdictView(review: Review): Child {
  const { verdict, causes, message } = review;
  const { title, tone } = verdicts[verdict];
  return [
    element(
      "div",
      { className: `banner ${tone}` },
      element("h3", { className: "verdict" }, title),
      causes.map((cause) => element("p", { className: "cause" }, cause)),
      tone === "bad" &&
        causes.length === 0 &&
        element("p", {}, "This output does not single out a known mistake."),
      message !== "" && element("p", { className: "detail" }, detailOf(review)),
    ),
    remarksView(review),
  ];
}

/** `onPick` is given a round's place in the input, from 1. */
export function wrongRoundsView(review: Review, onPick: (position: number) => void): Child {
  if (review.wrong.length === 0) return false;
  const lines = (text: string): Child => (text === "" ? note("nothing") : element("pre", {}, text));
  const rows = review.wrong.map(({ index, round, expected, got }) => [
    round
      ? [
          code(round.word),
          element("br", {}),
          code(round.guesses),
          element("br", {}),
          button("Step through", () => onPick(index + 1), "link"),
        ]
      : "After the last round",
    lines(expected),
    lines(got),
  ]);
  const shown =
    review.wrong.length < review.wrongInAll && note(`These are the first ${review.wrong.length}.`);
  const differences = tallTable(["Word and guesses", "Expected", "Yours"], rows);
  return card(counted(review.wrongInAll, "differing round"), shown, differences);
}
