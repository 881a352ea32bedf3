// The backdrop repeats the text behind the box: to colour it, to preview a word, and to give the box its height.

import { element, fill } from "./elements.js";

const FIRST_HUE = 265;
const GOLDEN_ANGLE = 137.5; // Steps of it keep any number of hues apart.

let spans = [];
let languages = [];

// Hues go by order of appearance, since no wheel has room for every language.
export function setPassages(passages) {
  spans = passages;
  languages = [...new Set(spans.map(({ language }) => language))];
}

export function coloured(made, language) {
  if (!languages.includes(language)) languages.push(language);
  made.style.setProperty("--hue", FIRST_HUE + GOLDEN_ANGLE * languages.indexOf(language));
  return made;
}

export function showText(text, ghost = "") {
  const characters = [...text]; // The API counts code points.
  const lastLine = characters.lastIndexOf("\n") + 1;
  const preview = element("span", { className: "ghost", dir: "auto" }, ghost);
  // The last paragraph is a block of its own, whose direction tells the preview which way to grow.
  const last = element("div", { dir: "auto" }, ...marked(characters, lastLine, characters.length), preview, "\n");
  fill("backdrop", element("div", {}, ...marked(characters, 0, lastLine)), last);
  // It never wraps, which would move the typed letters. Against its paragraph's direction, it would lie over them.
  const [own, room] = [preview, last.parentElement].map((each) => each.getBoundingClientRect());
  preview.hidden = own.left < room.left || own.right > room.right || preview.matches(":dir(rtl)") !== last.matches(":dir(rtl)");
}

function marked(characters, from, to) {
  const slice = (start, end) => characters.slice(Math.max(from, start), Math.min(to, end)).join("");
  const pieces = [];
  let done = from;
  for (const { start, end, language } of spans.filter(({ start, end }) => start < to && end > from)) {
    pieces.push(slice(done, start), coloured(element("mark", { lang: language }, slice(start, end)), language));
    done = end;
  }
  return [...pieces, slice(done, to)];
}
