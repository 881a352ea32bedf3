// Asks the API about the text as it now stands, and says so when no answer comes.

const PATIENCE_MS = 2000; // Longer than a language takes to load.
const GIVE_UP_MS = 15_000; // Then a fresh request is sent, since a connection can die unnoticed.
const RETRY_MS = 1000;
const SILENT = "wordhint is not answering. Is “wordhint web” still running? This page keeps trying.";

export class Asker {
  #onReply;
  #onProblem;
  #latest = null;
  #timer = null;
  #isSilent = false;

  constructor(onReply, onProblem) {
    this.#onReply = onReply;
    this.#onProblem = onProblem;
  }

  // The reply if it is here, `undefined` while it is worth waiting for, and `null` if there is none to be had.
  ask(question) {
    const body = JSON.stringify(question);
    if (body !== this.#latest?.body) this.#send((this.#latest = { question, body }));
    return this.#isSilent ? null : this.#latest.reply;
  }

  async #send(request) {
    if (request !== this.#latest) return;
    this.#watch();
    const answer = await post(request.body).catch(() => null);
    if (!answer) {
      if (request === this.#latest) this.#fallSilent();
      setTimeout(() => this.#send(request), RETRY_MS);
      return;
    }
    request.reply = answer.reply;
    clearTimeout(this.#timer);
    this.#timer = null;
    this.#isSilent = false;
    if (this.#latest.reply === undefined) this.#watch();
    if (request !== this.#latest) return; // A late reply must not overwrite a newer one.
    if (answer.reply) this.#onReply(request.question, answer.reply);
    else this.#onProblem(answer.problem);
  }

  // The time runs from the last answer, so that typing on does not put the notice off.
  #watch() {
    this.#timer ??= setTimeout(() => this.#fallSilent(), PATIENCE_MS);
  }

  #fallSilent() {
    if (this.#isSilent) return;
    this.#isSilent = true;
    this.#onProblem(SILENT);
  }
}

async function post(body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch("api/suggest", { method: "POST", headers, body, signal: AbortSignal.timeout(GIVE_UP_MS) });
  return response.ok ? { reply: await response.json() } : { reply: null, problem: await response.text() };
}
