// Joins the text box to the API: asks after each change, and takes suggestions.

import * as view from "./view.js";
import { showReasons } from "./reasons.js";

const box = document.getElementById("text");
const models = document.getElementById("models");

let latest = null; // The newest question, with a promise of its reply.
let tabAccepts = false; // Only once the writer is at work in the box, so that Tab can pass through it.
let addedSpace = null; // Where the space after an accepted word ends, until the next key.
let accepting = false;
const keys = { pressed: 0, saved: 0 };

function question() {
  return {
    before: box.value.slice(0, box.selectionStart),
    after: box.value.slice(box.selectionStart),
    model: models.querySelector(":checked").value,
  };
}

async function fetchReply(body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch("api/suggest", { method: "POST", headers, body }).catch(() => {
    throw new Error("wordhint is not answering. Is “wordhint web” still running?");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function ask() {
  const asked = question();
  const body = JSON.stringify(asked);
  if (body === latest?.body) return latest;
  view.showText(box.value);
  const request = (latest = { body, words: null });
  request.answered = fetchReply(body).then(
    (reply) => {
      if (request !== latest) return; // A late reply must not overwrite a newer one.
      Object.assign(request, { begun: reply.begun, words: reply.suggestions.map(({ word }) => word) });
      view.showReply(asked, reply);
      showReasons(reply.suggestions);
    },
    (error) => {
      if (request !== latest) return;
      Object.assign(request, { body: null, words: [] });
      view.showProblem(error.message);
      showReasons([]);
    },
  );
  return request;
}

// Takes this word, or else the first. A fast typist is ahead of the reply, so it waits for the one that fits the text.
async function accept(wanted) {
  const request = ask();
  if (!request.words) await request.answered;
  const word = wanted ?? request.words?.[0];
  if (request !== latest || !request.words?.includes(word)) return;
  const cursor = box.selectionStart;
  const rest = box.value.slice(cursor).match(/^[\p{L}\p{M}]*/u)[0];
  const end = Math.max(box.selectionEnd, cursor + (request.begun ? rest.length : 0));
  const next = box.value.charAt(end);
  const space = /[.,;:!?)'’]/.test(next) || /['’]$/.test(word) ? "" : " ";
  replace(cursor - request.begun.length, end + (space && next === " "), word + space);
  addedSpace = space ? box.selectionStart : null;
  count(1, Math.max(0, word.length - request.begun.length - 1));
}

function replace(start, end, text) {
  box.focus();
  box.setSelectionRange(start, end);
  accepting = true;
  document.execCommand("insertText", false, text); // The only way to edit that keeps Undo working.
  accepting = false;
}

function count(pressed, saved) {
  keys.pressed += pressed;
  keys.saved += saved;
  view.showSavings(keys);
}

// As on a phone: a space after an accepted word is not doubled, and punctuation takes its place.
box.addEventListener("beforeinput", (event) => {
  if (accepting) return;
  const cursor = box.selectionStart;
  const afterAccepting = addedSpace === cursor && cursor === box.selectionEnd;
  addedSpace = null;
  if (!afterAccepting || event.inputType !== "insertText") return;
  if (event.data === " ") event.preventDefault();
  else if (/^[.,;:!?)]$/.test(event.data)) box.setSelectionRange(cursor - 1, cursor);
});

let length = box.value.length;
box.addEventListener("input", (event) => {
  // Like `wordhint evaluate`, this counts letters alone. A phone's keyboard sends the whole word with each letter.
  const typed = /^insert(Composition)?Text$/.test(event.inputType) && box.value.length > length;
  if (typed && !accepting && /\p{L}$/u.test(event.data ?? "")) count(1, 0);
  length = box.value.length;
  tabAccepts = true;
  ask();
});

box.addEventListener("keydown", (event) => {
  if (event.key === "Escape") tabAccepts = false;
  const plain = !(event.shiftKey || event.ctrlKey || event.altKey || event.metaKey || event.isComposing);
  if (event.key === "Tab" && plain && tabAccepts && latest.words?.length !== 0) {
    event.preventDefault();
    accept();
  }
});
box.addEventListener("pointerdown", () => (tabAccepts = true));
box.addEventListener("blur", () => (tabAccepts = false));
document.addEventListener("selectionchange", () => document.activeElement === box && latest.body && ask());
models.addEventListener("change", ask);

const suggestions = document.getElementById("suggestions");
suggestions.addEventListener("mousedown", (event) => event.preventDefault()); // A phone's keyboard stays open.
suggestions.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button) accept(button.value);
});

for (const button of document.querySelectorAll("[data-example]")) {
  button.addEventListener("click", () => {
    replace(0, box.value.length, button.dataset.example);
    addedSpace = null;
  });
}

count(0, 0);
ask();
