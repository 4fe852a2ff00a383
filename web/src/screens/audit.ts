// Audit.
import { Desk } from "../desk.ts";
import {
  type Child,
  byId,
  card,
  code,
  counted,
  element,
  list,
  note,
  table,
  tallTable,
} from "../dom.ts";
import { acceptDrops, droppedFiles, namedFiles } from "../drops.ts";
import type { Grid, NamedFile, Result } from "../jobs.ts";
import { downloadButton, madeFile } from "../made_file.ts";

const desk = new Desk(byId("audited", HTMLElement));
const marks = { covered: "✓", missed: "×", unreachable: "" };
const forget = byId("forget-tests", HTMLButtonElement);
let chosen: Promise<NamedFile[]> | undefined;

function gridView({ move, rows }: Grid): Child {
  const columns = (rows[0] ?? []).map((_, index) =>
    element("th", { scope: "col" }, String(index + 1)),
  );
  const body = rows.map((cells, strokes) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, String(strokes)),
      cells.map((cell) => element("td", { className: cell }, marks[cell])),
    ),
  );
  return element(
    "div",
    { className: "scroll", tabIndex: 0 },
    element(
      "table",
      { className: "grid" },
      element("caption", {}, move),
      element("tr", {}, element("td", {}), columns),
      body,
    ),
  );
}

function auditView(result: Result<"audit">): Child {
  const { figures, inputs, complaints, missed, grids, missingPairs, passedOver, ...rest } =
    result.reply;
  return [
    element(
      "div",
      { className: "tiles" },
      figures.map(({ value, label }) => element("p", {}, element("b", {}, value), " ", label)),
    ),
    note(rest.rules, " ", rest.impossible),
    inputs.length > 0 &&
      element(
        "details",
        { className: "card", open: inputs.length <= 10 },
        element("summary", {}, `${counted(inputs.length, "input")} audited`),
        list(inputs),
      ),
    complaints.length > 0 &&
      card(
        "Unfair or wrong files",
        table(
          ["", "Where and what", "Why it matters"],
          complaints.map(({ label, what, why }) => [element("b", {}, label), what, why]),
        ),
      ),
    missed.length > 0 &&
      card(
        "Wrong solutions that pass",
        element(
          "p",
          { className: "buttons" },
          downloadButton(madeFile(result, "extra.in"), "main"),
          downloadButton(madeFile(result, "extra.ans")),
          `That test has ${counted(rest.extraRounds, "round")}. Add it to your data to catch them.`,
        ),
        note(rest.extraWarning),
        tallTable(
          ["Mistake", "The smallest input that catches it"],
          missed.map(({ name, sentence, witness }) => [
            [code(name), element("br", {}), sentence],
            code(witness),
          ]),
        ),
      ),
    grids.length > 0 &&
      card(
        "Coverage",
        note(
          "Each kind of guess, by the letters still hidden (across) and the strokes drawn (down). ✓ is covered and × is not; a gap cannot be reached.",
        ),
        element("div", { className: "grids" }, grids.map(gridView)),
      ),
    missingPairs.length > 0 && card("Pairs of conditions that no round has", list(missingPairs)),
    passedOver.length > 0 && card("Passed over", list(passedOver)),
  ];
}

export function refreshAudit(): void {
  const files = chosen;
  if (files)
    desk.show("Measuring the data", async (ask) =>
      auditView(await ask("audit", {}, ...(await files))),
    );
}

/** What is dropped again takes the place of what had its name. */
function add(more: Promise<NamedFile[]>): void {
  const topOf = ({ name }: NamedFile): string => name.replace(/\/.*/s, "");
  const earlier = chosen?.catch((): NamedFile[] => []) ?? [];
  chosen = Promise.all([earlier, more]).then(([old, added]) => {
    const tops = new Set(added.map(topOf));
    return [...old.filter((file) => !tops.has(topOf(file))), ...added];
  });
  forget.hidden = false;
  refreshAudit();
}

acceptDrops(byId("drop", HTMLElement), (dropped) => add(droppedFiles(dropped)));

forget.addEventListener("click", () => {
  chosen = undefined;
  forget.hidden = true;
  desk.clear();
});

for (const id of ["test-files", "test-folder"]) {
  const picker = byId(id, HTMLInputElement);
  byId(`choose-${id}`, HTMLButtonElement).addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    add(Promise.resolve(namedFiles(picker.files)));
    picker.value = "";
  });
}
