// The rules, which every screen shares.
import { byId } from "./dom.ts";
import { type Rules, ruleNames } from "./jobs.ts";

const fields = ruleNames.map((name) => ({ name, input: byId(name, HTMLInputElement) }));

/** Only those that are filled in. The engine checks them. */
export function givenRules(): Rules {
  const rules: Rules = {};
  for (const { name, input } of fields) {
    const text = input.value.trim();
    if (text !== "") rules[name] = /^\d+$/.test(text) ? Number(text) : text;
  }
  return rules;
}

export function showUsualRules(usual: Required<Rules>): void {
  for (const { name, input } of fields) input.placeholder = String(usual[name]);
}

/** Even while the panel is closed, so that nobody plays by other rules unawares. */
function showGivenRules(): void {
  const given = Object.entries(givenRules()).map(([name, value]) => `${name} ${value}`);
  byId("given-rules", HTMLElement).textContent = given.join(", ");
}

export function setRules(values: URLSearchParams): void {
  for (const { name, input } of fields) input.value = values.get(name) ?? "";
  showGivenRules();
}

/** It is called as they are typed. Were it only on leaving the box, the page would jump under a click. */
export function onRulesChange(listener: () => void): void {
  for (const { input } of fields) input.addEventListener("input", listener);
}

onRulesChange(showGivenRules);
