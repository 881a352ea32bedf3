// Shows a reply: the suggestions, the language and the savings.

import { coloured, setPassages, showText } from "./backdrop.js";
import { bar, element, fill, listed, percent } from "./elements.js";
import { showReasons } from "./reasons.js";

const QUIET_MS = 700;

let announcing;

export function showReply({ before, after }, reply) {
  const { detected, writing, begun, suggestions } = reply;
  let spans = named(detected?.spans);
  if (/^ *(\n|$)/.test(after)) spans = withSentence(spans, writing, [...before].length);
  setPassages(spans);
  const first = suggestions[0]?.text.trimEnd() ?? "";
  showText(before + after, before && !after && first.startsWith(begun) ? first.slice(begun.length) : "");
  fill("problem");
  showLanguage(detected);
  showPassages(spans, [...(before + after)]);
  fill("remark", detected ? remark(detected, writing) : "");
  const buttons = suggestions.map((suggestion) => button(suggestion, writing.language));
  showSuggestions(buttons.length ? buttons : [element("p", { className: "note" }, "No suggestion here.")]);
  showReasons(reply);
  if (before) announce(detected, suggestions);
}

export function showProblem(text, message) {
  setPassages([]);
  showText(text);
  showLanguage(null);
  showSuggestions([]);
  for (const id of ["confidence", "passages", "remark", "reasons", "passed-over"]) fill(id);
  fill("problem", message);
}

export function showSavings({ keys, letters }) {
  fill("saved", String(keys));
  fill("saved-share", keys ? `${percent(keys / letters)} of the letters` : "Take a word to save some");
}

function named(parts = []) {
  return parts.filter(({ language }) => language !== "und");
}

// The sentence being typed takes the colour of its suggestions before it is long enough to be a passage.
function withSentence(passages, { language, name, start }, cursor) {
  return passages.flatMap((span) => {
    if (span.language === language || span.start >= start || span.end <= start || start === cursor) return [span];
    const parts = [{ ...span, end: start }, { language, name, start, end: cursor }, { ...span, start: cursor }];
    return parts.filter((part) => part.start < part.end);
  });
}

function button({ word, is_correction }, lang) {
  const correction = is_correction ? { className: "correction", title: "A correction" } : {};
  return element("button", { value: word, lang, dir: "auto", ...correction }, word);
}

function showSuggestions(children) {
  fill("suggestions", ...children);
  document.getElementById("suggestions").ariaBusy = "false";
}

// The confidence is about the largest part alone, so a mixed text is headed by its shares.
function heading(detected) {
  const shares = named(detected?.shares);
  if (shares.length > 1) return [`${shares.length} languages`, listed(shares.map(({ name }) => name))];
  if (detected && detected.language !== "und") return [detected.name, `${percent(detected.confidence)} sure`];
  return [detected ? "Not sure" : "–", "A few more words will tell"];
}

function showLanguage(detected) {
  const [name, detail] = heading(detected);
  fill("language", name);
  fill("confidence", detail);
  const row = ({ language, name, probability, share = probability }) =>
    coloured(element("li", {}, name, bar(share), element("span", {}, percent(share))), language);
  const shares = named(detected?.shares);
  fill("shares", ...(shares.length > 1 ? shares.map(row) : []));
  fill("candidates", ...(shares.length > 1 ? [] : (detected?.candidates ?? []).map(row)));
}

function remark(detected, writing) {
  if (!writing.counted) return `wordhint has no counts for ${writing.name}, so it can only suggest words from your text.`;
  if (writing.language !== detected.language || detected.shares.length > 1) return `The suggestions are in ${writing.name}.`;
  return detected.candidates.length === 1 ? "No other language comes close." : "";
}

// What the colours say, for a screen reader.
function showPassages(spans, characters) {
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
  const message = `${detected ? heading(detected)[0] : "No words yet"}. Suggestions: ${words}.`;
  announcing = setTimeout(() => fill("announcement", message), QUIET_MS);
}
