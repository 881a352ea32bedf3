// "Why these words?", in plain words.

import { bar, element, fill, percent } from "./elements.js";

const MARKS = { "<s>": "start", "<gap>": "something", "<number>": "number", "<pause>": "pause", "<hyphen>": "hyphen" };
const LAYERS = { starter: "built-in counts", personal: "learned texts", workspace: "workspace", document: "your text" };

export function showReasons(suggestions) {
  fill("reasons", ...suggestions.map(reason));
}

function reason({ word, probability, order, ngram, backoff_weight, shares }) {
  const tokens = ngram.map((token) =>
    Object.hasOwn(MARKS, token) ? element("i", {}, MARKS[token]) : element("span", {}, token),
  );
  const facts = [
    ["Matched", matched(order)],
    ["Back-off", cost(backoff_weight)],
    ["Source", sources(shares)],
  ];
  return element(
    "li",
    {},
    element("h3", {}, element("span", {}, word), " ", element("span", { className: "chance" }, percent(probability, 1))),
    bar(probability),
    element("p", { className: "ngram" }, ...tokens.flatMap((token) => [token, " "])),
    element("dl", {}, ...facts.flatMap(([term, text]) => [element("dt", {}, term), element("dd", {}, text)])),
  );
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
