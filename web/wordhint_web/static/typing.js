// Takes words into the text box, in the order of the keys however late a reply is.

const MOVES = /^(Arrow|Home|End|Page|Escape)/;

export class Typist {
  #box;
  #reply;
  #onTaken;
  #held = []; // A word that waits for its reply, and the keys that came after it.
  #space = null; // The space after a taken word, until the next key: where it ends, and the marks that go before it.
  #isEditing = false;

  // `reply` gives what `Asker.ask` does for the box as it stands.
  constructor(box, reply, onTaken) {
    this.#box = box;
    this.#reply = reply;
    this.#onTaken = onTaken;
    box.addEventListener("beforeinput", (event) => this.#isEditing || this.#beforeInput(event));
    box.addEventListener("input", ({ inputType }) => {
      // Undo selects the letters that it brings back, and the next key would replace them.
      if (inputType === "historyUndo") box.selectionStart = box.selectionEnd;
    });
    box.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
      const isShortcut = key.length === 1 && (metaKey || (ctrlKey && !altKey)); // Ctrl with Alt is AltGr.
      if (isShortcut || MOVES.test(key)) this.#stopWaiting();
    });
    for (const type of ["pointerdown", "compositionstart"]) box.addEventListener(type, () => this.#stopWaiting());
  }

  // Without a word, the first.
  take(word) {
    this.#held.push({ isWord: true, word });
    this.catchUp();
  }

  catchUp() {
    while (this.#held.length) {
      const { isWord, word, key } = this.#held[0];
      const reply = isWord ? this.#reply() : null;
      if (reply === undefined) return;
      this.#held.shift();
      if (reply) this.#insert(reply, word);
      else if (!isWord && this.#makeWay(key)) this.#type(key);
    }
  }

  replaceAll(text) {
    this.#stopWaiting();
    this.#space = null;
    this.#replace(0, this.#box.value.length, text);
  }

  #beforeInput(event) {
    const key = { insertText: event.data, insertLineBreak: "\n", deleteContentBackward: "" }[event.inputType];
    if (this.#held.length && typeof key === "string" && event.cancelable) {
      event.preventDefault();
      this.#held.push({ key });
      return;
    }
    this.#stopWaiting();
    if (!this.#makeWay(key)) event.preventDefault();
  }

  // Before anything that cannot be held back, the held keys are typed without the words.
  #stopWaiting() {
    this.#held = this.#held.filter(({ isWord }) => !isWord);
    this.catchUp();
  }

  #insert({ begun, closers, suggestions }, wanted) {
    const suggestion = suggestions.find(({ word }) => word === (wanted ?? word));
    if (!suggestion) return;
    const { word, text, replaces, saves } = suggestion;
    const cursor = this.#box.selectionEnd;
    const start = cursor - begun.length;
    this.#replace(start, cursor + replaces.length, text);
    this.#space = text.endsWith(" ") ? { end: start + text.length, closers } : null;
    this.#onTaken(start + text.indexOf(word), start + text.indexOf(word) + word.length, saves);
  }

  // As on a phone, a taken word's space is not doubled, and a closing mark goes before it. Says whether to type the key.
  #makeWay(key) {
    const { selectionStart, selectionEnd, value } = this.#box;
    const { end, closers } = this.#space ?? {};
    this.#space = null;
    if (!key || end !== selectionStart || end !== selectionEnd) return true;
    if (key === "\n") this.#box.setSelectionRange(end - 1, end);
    else if (closers.includes(key[0])) this.#box.setSelectionRange(end - 1, value.charAt(end).trim() ? end - 1 : end);
    return key !== " ";
  }

  #replace(start, end, text) {
    this.#box.focus();
    this.#box.setSelectionRange(start, end);
    this.#type(text);
  }

  // No text is Backspace. These commands are the only way to edit that keeps Undo working.
  #type(text) {
    this.#isEditing = true;
    document.execCommand(text ? "insertText" : "delete", false, text);
    this.#isEditing = false;
  }
}
