// The server's messages are written for the command line too. Here their remedies become the page's own.

import { fill, make } from "./dom.js";

const COMMAND =
  /(?<![\w-])--[a-z]|\blistplay (?:ask|crawl|import|lookup|packs|sets|solve|status)\b|LISTPLAY_/;
const PAGES = {
  sets: "Browse the sets",
  import: "Import a list",
  packs: "Add word lists",
  crawl: "Crawl for more names",
};

/** The sentences that name no flag or command. If all do, the flags lose their dashes. */
export function inPageWords(message) {
  const kept = message.split(/(?<=[.?!])\s+/).filter((sentence) => !COMMAND.test(sentence));
  return kept.join(" ") || message.replace(/--([a-z][a-z-]*)/g, "the $1").replace(/^t/, "T");
}

export const withCode = (text) =>
  text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? make("code", {}, piece) : piece));

/** A message, with a link for each command in it that another of the pages stands for. */
export function drawMessage(message) {
  const links = Object.entries(PAGES)
    .filter(([name]) => message.includes(`listplay ${name}`) && location.pathname !== `/${name}`)
    .map(([name, label]) => [" ", make("a", { href: `/${name}` }, label)]);
  return [withCode(inPageWords(message)), links];
}

export const showMessage = (element, message) => fill(element, drawMessage(message));
