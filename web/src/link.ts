// A link to a case. All of it follows the #, which a browser sends to no server.
import { givenRules } from "./rules.ts";

/** Mail and chat programs cut longer ones. */
export const mostLinkCharacters = 2000;

export interface Place {
  screen: string;
  values: URLSearchParams;
}

export function placeNow(): Place {
  const [screen = "", ...rest] = location.hash.slice(1).split("?");
  return { screen, values: new URLSearchParams(rest.join("?")) };
}

/** Names this load of the page in the entries of the history that it has written. */
const visit = Math.random();

/** Whether the address is one that `keepInAddress` wrote, and not a link that has just been opened. */
export function isOwnAddress(): boolean {
  return history.state === visit;
}

function addressOf(screen: string, input?: string): URL {
  const values = new URLSearchParams(input === undefined ? {} : { input });
  for (const [name, value] of Object.entries(givenRules())) values.set(name, String(value));
  const address = new URL(location.href);
  address.hash = values.size > 0 ? `${screen}?${values.toString()}` : screen;
  return address;
}

/** Nothing if the input is too long for one. */
export async function linkTo(input: Blob): Promise<string | undefined> {
  if (input.size > mostLinkCharacters) return undefined;
  const address = addressOf("compare", await input.text());
  return address.hash.length > mostLinkCharacters ? undefined : address.href;
}

/** Puts the rules in the address, and the input if it fits, so that a reload loses neither. */
export async function keepInAddress(input: Blob | undefined): Promise<void> {
  const link = input && (await linkTo(input));
  const { screen } = placeNow();
  history.replaceState(visit, "", link && screen === "compare" ? link : addressOf(screen));
}
