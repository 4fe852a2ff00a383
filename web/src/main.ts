// Shows the screen that the address names, and keeps each in step with the rules.
import { Desk } from "./desk.ts";
import { byId } from "./dom.ts";
import { isOwnAddress, placeNow } from "./link.ts";
import { onRulesChange, setRules, showUsualRules } from "./rules.ts";
import { refreshAudit } from "./screens/audit.ts";
import { refreshBug } from "./screens/bug.ts";
import { keepCase, offerSample, refreshCompare, setInput } from "./screens/compare.ts";
import { offerChoices, refreshData } from "./screens/data.ts";

const screens = new Map([
  ["bug", refreshBug],
  ["compare", refreshCompare],
  ["data", refreshData],
  ["audit", refreshAudit],
]);

/** Those whose results are for the rules as they now stand. */
const upToDate = new Set<string>();

function showScreen(): void {
  const { screen } = placeNow();
  const shown = screens.has(screen) ? screen : "bug";
  for (const name of screens.keys()) {
    byId(`${name}-screen`, HTMLElement).hidden = name !== shown;
    byId(`${name}-tab`, HTMLElement).ariaCurrent = name === shown ? "page" : null;
  }
  if (!upToDate.has(shown)) screens.get(shown)?.();
  upToDate.add(shown);
  keepCase();
}

function followAddress(): void {
  const { values } = placeNow();
  // Going back must not undo what has been typed since.
  if (values.size > 0 && !isOwnAddress()) {
    setRules(values);
    upToDate.clear();
    setInput(values.get("input") ?? "");
  }
  showScreen();
}

new Desk(byId("about", HTMLElement)).show("Starting", async (ask) => {
  const { reply } = await ask("about", {});
  showUsualRules(reply.rules);
  offerChoices(reply);
  offerSample(reply.sample);
  return `Gallows ${reply.version}. It takes up to ${reply.mostMib} MiB of files at once.`;
});
onRulesChange(() => {
  upToDate.clear();
  showScreen();
});
window.addEventListener("hashchange", followAddress);
// A file that misses its box would replace the page.
for (const type of ["dragover", "drop"] as const) {
  window.addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
followAddress();
