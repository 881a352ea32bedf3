// Joins the text box, the API and the rest of the page.

import { Asker } from "./asking.js";
import { showText } from "./backdrop.js";
import { showExamples } from "./examples.js";
import { Savings } from "./savings.js";
import { Typist } from "./typing.js";
import * as view from "./view.js";

const DOUBLE_CLICK_MS = 500;

const box = document.getElementById("text");
const models = document.getElementById("models");
const suggestions = document.getElementById("suggestions");

const kept = inSession((storage) => JSON.parse(storage.getItem("draft")));
if (kept && !box.value) {
  box.value = kept.text;
  box.setSelectionRange(kept.cursor, kept.cursor);
}

const savings = new Savings(box.value, box.value === kept?.text ? kept.taken : []);
const typist = new Typist(box, ask, (start, end, saves) => {
  savings.add(start, end, saves);
  view.showSavings(savings);
});
const asker = new Asker(
  (question, reply) => {
    view.showReply(question, reply);
    typist.catchUp();
  },
  (message) => {
    view.showProblem(box.value, message);
    typist.catchUp();
  },
);

function model() {
  return models.querySelector(":checked").value;
}

// From a selection's end, so that a selected word is offered its corrections, and other selected text stays.
function ask() {
  const cursor = box.selectionEnd;
  const reply = asker.ask({ before: box.value.slice(0, cursor), after: box.value.slice(cursor), model: model() });
  suggestions.ariaBusy = String(reply === undefined);
  return reply;
}

function refresh() {
  showText(box.value);
  view.showSavings(savings);
  ask();
}

// The storage of this tab alone. A browser may forbid it, or find it full, and the page works on without it.
function inSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

function keep() {
  const draft = { text: box.value, cursor: box.selectionEnd, taken: savings.taken, model: model() };
  inSession((storage) => storage.setItem("draft", JSON.stringify(draft)));
}

// Tab leaves only after Esc, or on its way through the page. Else the next space would press some button.
let tabLeaves = !box.value;
document.addEventListener("keydown", (event) => {
  const isPlain = !(event.shiftKey || event.ctrlKey || event.altKey || event.metaKey);
  if (event.target !== box || event.key !== "Tab") {
    tabLeaves = event.key === "Escape" || event.key === "Tab";
  } else if (isPlain && !tabLeaves) {
    event.preventDefault();
    if (!event.isComposing) typist.take();
  }
});
box.addEventListener("pointerdown", () => (tabLeaves = false));
box.addEventListener("input", ({ inputType }) => {
  tabLeaves = false;
  savings.follow(box.value, box.selectionEnd, /^history/.test(inputType));
  refresh();
});
document.addEventListener("selectionchange", () => document.activeElement === box && ask());
models.addEventListener("change", ask);
addEventListener("pagehide", keep);
document.addEventListener("visibilitychange", keep); // A phone may discard a hidden tab without another event.

suggestions.addEventListener("mousedown", (event) => event.preventDefault()); // A phone's keyboard stays open.
let clickedAt = -Infinity;
suggestions.addEventListener("click", ({ target, detail: clicks }) => {
  // A double click's second half lands on the next word. Not every device counts clicks, and Enter counts none.
  const isRepeat = clicks > 1 || (clicks && performance.now() - clickedAt < DOUBLE_CLICK_MS);
  if (isRepeat || !target.matches("button")) return;
  clickedAt = performance.now();
  typist.take(target.value);
});

refresh();

const offered = await (await fetch("api/about")).json();
showExamples(offered.languages, (text) => typist.replaceAll(text));
for (const radio of models.elements) {
  radio.parentElement.hidden = !offered.models.includes(radio.value);
  if (radio.value === kept?.model && !radio.parentElement.hidden) radio.checked = true;
}
ask();
