// The taken words that still stand in the text, and the keys that each saved.

const REMEMBERED_TEXTS = 300; // For Undo and Redo to bring words back. Beyond it, they count as typed.

export class Savings {
  #text;
  #earlier = new Map();

  constructor(text, taken) {
    this.#text = text;
    this.taken = taken;
  }

  get keys() {
    return this.taken.reduce((sum, { saves }) => sum + saves, 0);
  }

  get letters() {
    return this.#text.match(/[\p{L}\p{M}]/gu)?.length ?? 0;
  }

  add(start, end, saves) {
    this.taken = [...this.taken, { start, end, saves }];
  }

  follow(text, cursor, isUndoOrRedo) {
    this.#earlier.delete(this.#text);
    this.#earlier.set(this.#text, this.taken);
    if (this.#earlier.size > REMEMBERED_TEXTS) this.#earlier.delete(this.#earlier.keys().next().value);
    this.taken = (isUndoOrRedo && this.#earlier.get(text)) || untouched(this.taken, this.#text, text, cursor);
    this.#text = text;
  }
}

// An edit ends at the cursor, which tells "the " typed before "then" from "n the" typed inside it.
function untouched(taken, old, text, cursor) {
  let head = 0;
  let tail = 0;
  while (tail < Math.min(old.length, text.length - cursor) && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  while (head < Math.min(old.length, text.length) - tail && old[head] === text[head]) head++;
  const shift = text.length - old.length;
  return taken.flatMap((word) => {
    if (word.end <= head) return [word];
    return word.start >= old.length - tail ? [{ ...word, start: word.start + shift, end: word.end + shift }] : [];
  });
}
