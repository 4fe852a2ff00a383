// A box to type or paste into, or to drop a file on.
import { button, element } from "./dom.ts";
import { acceptDrops } from "./drops.ts";
import type { NamedFile } from "./jobs.ts";
import { sizeText } from "./made_file.ts";

/** A text area that held more would make the page slow. */
const mostCharactersPasted = 200_000;
const pauseMilliseconds = 300;

/** A file is kept as it is, since a text area would change its line ends and its encoding. */
export class TextField {
  private readonly area: HTMLTextAreaElement;
  private readonly chip = element("p", { className: "chip", hidden: true });
  private readonly onChange: () => void;
  private file: File | undefined;
  /** The last text that was pasted or set, with the CRs that the text area drops. */
  private verbatim = "";

  constructor(area: HTMLTextAreaElement, onChange: () => void) {
    this.area = area;
    this.onChange = onChange;
    const picker = element("input", { type: "file", id: `${area.id}-file`, hidden: true });
    picker.addEventListener("change", () => {
      this.hold(picker.files?.[0]);
      picker.value = "";
    });
    const buttons = [
      button("Choose a file", () => picker.click()),
      button("Clear", () => this.setText("")),
    ];
    area.after(this.chip, element("p", { className: "buttons" }, buttons, picker));
    acceptDrops(area.parentElement ?? area, (dropped) => this.hold(dropped.files[0]));

    let timer: ReturnType<typeof setTimeout> | undefined;
    area.addEventListener("input", () => {
      clearTimeout(timer);
      timer = setTimeout(onChange, pauseMilliseconds);
    });
    area.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      this.verbatim = text;
      if (text.length <= mostCharactersPasted) return;
      event.preventDefault();
      this.hold(new File([text], "Pasted text"));
    });
  }

  /** Nothing if it is blank. */
  get contents(): NamedFile | undefined {
    if (this.file) return { name: this.file.name, bytes: this.file };
    if (this.area.value.trim() === "") return undefined;
    const isUnedited = this.verbatim.replace(/\r\n?/g, "\n") === this.area.value;
    const text = isUnedited ? this.verbatim : this.area.value;
    // Nobody presses Enter after the last line of a box.
    return { name: this.area.id, bytes: new Blob([text.replace(/([^\r\n])$/, "$1\n")]) };
  }

  setText(text: string): void {
    this.area.value = this.verbatim = text;
    this.hold(undefined);
  }

  private hold(file: File | undefined): void {
    this.file = file;
    this.area.hidden = file !== undefined;
    this.chip.hidden = file === undefined;
    this.chip.textContent = file ? `${file.name}, ${sizeText(file.size)}` : "";
    this.onChange();
  }
}
