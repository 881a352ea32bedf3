// "Why these words?", in plain words.

import { bar, element, fill, listed, percent } from "./elements.js";

const MARKS = {
  "<s>": "start",
  "<gap>": "something",
  "<number>": "number",
  "<pause>": "pause",
  "<hyphen>": "hyphen",
  "<question>": "question",
};
const LAYERS = { starter: "built-in counts", personal: "learned texts", document: "your text", neural: "language model" };

export function showReasons({ writing, begun, suggestions, passed_over }) {
  fill("counted", counted(writing));
  fill("reasons", ...suggestions.map((suggestion) => reason(suggestion, begun)));
  fill("passed-over", ...passed_over.map(whyMissing));
}

function counted({ name, layers, learned_words }) {
  const texts = {
    starter: `its built-in ${name} texts`,
    personal: `the ${learned_words.toLocaleString("en")} words that it has learned`,
    document: "your text above",
  };
  if (!layers.length) return `This model has no counts for ${name}.`;
  return `This model has counted which words follow which in ${listed(layers.map((layer) => texts[layer]))}.`;
}

function whyMissing({ word, probability, is_correction, saves }) {
  const why = is_correction
    ? "it supposes a slip, and a correction must be far likelier than a word that fits as typed"
    : `taking it would save ${keys(saves)}, so it gives way to words that save more`;
  return element("li", {}, element("b", { dir: "auto" }, word), ` is likelier, at ${percent(probability)}, but ${why}.`);
}

function reason(suggestion, begun) {
  const { word, probability, order, ngram, backoff_weight, shares } = suggestion;
  const tokens = ngram.map((token) =>
    Object.hasOwn(MARKS, token) ? element("i", { dir: "ltr" }, MARKS[token]) : element("span", {}, token),
  );
  const facts = [
    ["Taking it", effect(suggestion, begun)],
    ["Matched", matched(order)],
    ["Back-off", cost(backoff_weight)],
    ["Source", sources(shares)],
  ];
  return element(
    "li",
    {},
    element("h3", {}, element("span", {}, word), " ", element("span", { className: "chance" }, percent(probability, 1))),
    bar(probability),
    element("p", { className: "ngram", dir: "auto" }, ...tokens.flatMap((token) => [token, " "])),
    element("dl", {}, ...facts.flatMap(([term, text]) => [element("dt", {}, term), element("dd", {}, text)])),
  );
}

function effect({ word, is_correction, saves }, begun) {
  if (word === begun) return "Keeps your finished word, which is why it comes first";
  if (is_correction) return `Corrects “${begun}”. To pass a word that fits as typed, it must be clearly likelier`;
  return `Saves ${keys(saves)}`;
}

function keys(count) {
  return count === 1 ? "1 key" : `${count || "no"} keys`;
}

function matched(order) {
  return order === 1 ? "1-gram: not seen after these words" : `${order}-gram: seen before`;
}

function cost(weight) {
  if (weight === 1) return "No cost";
  const factor = `×${Number(weight.toPrecision(2))}`;
  // Katz's weights make the odds add up to one, which can take a factor above one.
  return weight < 1 ? `${factor}: cost ${percent(1 - weight)} of its chance` : `${factor}: raised its chance`;
}

function sources(shares) {
  const parts = Object.entries(shares).filter(([, share]) => share >= 0.01);
  parts.sort(([, one], [, other]) => other - one);
  return parts.map(([layer, share]) => `${Math.round(share * 100)}% ${LAYERS[layer]}`).join(", ");
}
