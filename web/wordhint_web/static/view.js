// Shows a reply: the coloured text, the suggestions and the language.

import { bar, element, fill, percent } from "./elements.js";

const HUES = { en: 265, fr: 350, de: 80, it: 150, es: 40 };
const OTHER_HUES = [200, 310, 115];
const QUIET_MS = 700;

let spans = [];
let announcing;

function coloured(made, language) {
  const letters = [...language].reduce((sum, letter) => sum + letter.codePointAt(0), 0);
  made.style.setProperty("--hue", HUES[language] ?? OTHER_HUES[letters % OTHER_HUES.length]);
  return made;
}

// The backdrop repeats the text behind the box, to colour it and to give the box its height.
export function showText(text, ghost = "") {
  const characters = [...text]; // The API counts code points.
  const slice = (start, end) => characters.slice(start, end).join("");
  const pieces = [];
  let done = 0;
  for (const { start, end, language } of spans) {
    pieces.push(slice(done, start), coloured(element("mark", { lang: language }, slice(start, end)), language));
    done = end;
  }
  const preview = element("span", { className: "ghost" }, ghost);
  fill("backdrop", ...pieces, slice(done), preview, "\n");
  // It never wraps, which would move the typed letters, so at a line's end there may be no room for it.
  preview.hidden = preview.offsetLeft + preview.offsetWidth > preview.parentElement.offsetWidth;
}

export function showReply({ before, after }, { detected, writing, begun, suggestions }) {
  spans = detected?.spans.filter(({ language }) => language !== "und") ?? [];
  if (/^ *(\n|$)/.test(after)) spans = withSentence(spans, writing, [...before].length);
  const first = suggestions[0]?.word ?? "";
  showText(before + after, before && !after && first.startsWith(begun) ? first.slice(begun.length) : "");
  fill("problem");
  showLanguage(detected);
  showPassages([...(before + after)]);
  fill("remark", detected ? remark(detected, writing) : "");
  const buttons = suggestions.map(({ word }) => element("button", { value: word, lang: writing.language }, word));
  fill("suggestions", ...(buttons.length ? buttons : [element("p", { className: "note" }, "No suggestion here.")]));
  if (before) announce(detected, suggestions);
}

// The sentence being typed takes the colour of its suggestions before it is long enough to be a passage.
function withSentence(passages, { language, name, start }, cursor) {
  return passages.flatMap((span) => {
    if (span.language === language || span.start >= start || span.end <= start || start === cursor) return [span];
    const parts = [{ ...span, end: start }, { language, name, start, end: cursor }, { ...span, start: cursor }];
    return parts.filter((part) => part.start < part.end);
  });
}

export function showProblem(message) {
  spans = [];
  showText(document.getElementById("text").value);
  showLanguage(null);
  for (const id of ["suggestions", "passages", "remark"]) fill(id);
  fill("problem", message);
}

export function showSavings({ pressed, saved }) {
  fill("saved", String(saved));
  fill("saved-share", saved ? `${percent(saved / (saved + pressed))} of your letters` : "Take a word to save some");
}

function languageName(detected) {
  return detected.language === "und" ? "Not sure" : detected.name;
}

function showLanguage(detected) {
  const sure = detected && detected.language !== "und";
  fill("language", detected ? languageName(detected) : "–");
  fill("confidence", sure ? `${percent(detected.confidence)} sure` : "A few more words will tell");
  const candidates = (detected?.candidates ?? []).map(({ language, name, probability }) =>
    coloured(element("li", {}, name, bar(probability), element("span", {}, percent(probability))), language),
  );
  fill("candidates", ...candidates);
  const shares = (detected?.shares ?? [])
    .filter(({ language }) => language !== "und")
    .map(({ language, name, share }) => coloured(element("li", {}, `${name} ${percent(share)}`), language));
  fill("shares", ...(shares.length > 1 ? shares : []));
}

function remark(detected, writing) {
  if (!writing.counted) return `wordhint has no counts for ${writing.name}, so it can only suggest words from your text.`;
  if (writing.language !== detected.language) return `The suggestions are in ${writing.name}.`;
  return detected.candidates.length === 1 && detected.shares.length === 1 ? "No other language comes close." : "";
}

// What the colours say, for a screen reader.
function showPassages(characters) {
  const opening = ({ start, end }) => characters.slice(start, Math.min(end, start + 40)).join("");
  const passages = spans.length > 1 ? spans : [];
  fill("passages", ...passages.map((span) =>
    element("li", {}, `${span.name}: `, element("span", { lang: span.language }, opening(span))),
  ));
}

// A screen reader hears the result when the typing pauses, not at every key.
function announce(detected, suggestions) {
  clearTimeout(announcing);
  const words = suggestions.map(({ word }) => word).join(", ") || "none";
  const message = `${detected ? languageName(detected) : "No words yet"}. Suggestions: ${words}.`;
  announcing = setTimeout(() => fill("announcement", message), QUIET_MS);
}
