const vscode = require("vscode");
const manifest = require("./package.json");

const COMMIT_BOX = "scminput";
/** An edit is refused when a key has arrived since it was made, which a fast typist causes a few times at most. */
const ATTEMPTS = 5;
/** A character, in UTF-16 units. */
const LONGEST_KEY = 2;

function isProse(document) {
  return `[${document.languageId}]` in manifest.contributes.configurationDefaults;
}

/** Files of code keep the user's keys, so Enter may accept a suggestion there, and none may come unasked. */
function welcomesUnasked(document) {
  return (
    isProse(document) || vscode.workspace.getConfiguration("editor", document).get("acceptSuggestionOnEnter") === "off"
  );
}

function stateOf(document) {
  return `${document?.uri} ${document?.version}`;
}

/** Decides when the list opens, and takes back the space that came with a word. */
class Typing {
  /** For each text on offer that ends in a space, the characters that the space gives way to. */
  #closers = new Map();
  /** While such a space is the last thing typed: its document, its end and its closers. */
  #added;
  /** The document and version for which we opened the list, which VS Code reports as the user's request. */
  #opened;
  /** The document and version for which the user pressed the key for suggestions in HTML. */
  #asked;
  #subscriptions = vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument((event) => this.#changed(event)),
    vscode.commands.registerCommand("wordhint.suggest", () => {
      this.#asked = stateOf(vscode.window.activeTextEditor?.document);
      return vscode.commands.executeCommand("editor.action.triggerSuggest");
    }),
  );

  middleware = {
    provideCompletionItem: async (document, position, context, token, next) => {
      if (!welcomesUnasked(document) && !this.#isAsked(document, context)) return undefined;
      if (this.#opened === stateOf(document)) {
        this.#opened = undefined;
        context = { triggerKind: vscode.CompletionTriggerKind.TriggerForIncompleteCompletions };
      }
      const list = await next(document, position, context, token);
      if (list) this.#closers = new Map(list.items.map((item) => [item.insertText, item.data?.closers]));
      return list;
    },
    provideInlineCompletionItems: (document, position, context, token, next) =>
      welcomesUnasked(document) || context.triggerKind === vscode.InlineCompletionTriggerKind.Invoke
        ? next(document, position, context, token)
        : undefined,
  };

  dispose() {
    this.#subscriptions.dispose();
  }

  /**
   * In HTML text, letters start a list by themselves, and VS Code starts it anew when another extension comes up,
   * wherever the cursor is by then. Both look like Ctrl+Space, so there only our own command counts as asking.
   */
  #isAsked(document, { triggerKind }) {
    if (triggerKind !== vscode.CompletionTriggerKind.Invoke) {
      return triggerKind === vscode.CompletionTriggerKind.TriggerForIncompleteCompletions;
    }
    return document.languageId !== "html" || this.#asked === stateOf(document);
  }

  #changed({ document, contentChanges, reason }) {
    if (contentChanges.length === 0 || document.uri.scheme === "output") return;
    const added = this.#added;
    this.#added = undefined;
    if (reason || contentChanges.length > 1) return;
    const [{ range, text }] = contentChanges;
    const closers = this.#closers.get(text);
    if (added?.document === document && range.start.isEqual(added.end) && takesSpaceBack(text, added.closers)) {
      // The edit closes a list that a fast typist has opened meanwhile.
      removeSpace(document, added.end).then(() => this.#openList(document));
    } else if (closers) {
      this.#added = { document, end: range.start.translate(0, text.length), closers };
      this.#openList(document);
    } else if (isBackspace(document, contentChanges[0]) || beginsWordInCommitBox(document, contentChanges[0])) {
      this.#openList(document);
    }
  }

  #openList(document) {
    if (!isProse(document)) return;
    this.#opened = stateOf(document);
    vscode.commands.executeCommand("editor.action.triggerSuggest", { auto: true });
  }
}

function takesSpaceBack(typed, closers) {
  return typed !== "" && `${closers} \r\n`.includes(typed[0]);
}

async function removeSpace(document, end) {
  const space = new vscode.Range(end.translate(0, -1), end);
  for (let attempt = 0; attempt < ATTEMPTS && document.getText(space) === " "; attempt++) {
    const edit = new vscode.WorkspaceEdit();
    edit.delete(document.uri, space);
    if (await vscode.workspace.applyEdit(edit)) return;
  }
}

function isBackspace(document, { range, rangeLength, text }) {
  if (text !== "" || rangeLength > LONGEST_KEY || !range.isSingleLine) return false;
  if (document.languageId === COMMIT_BOX) return true; // It has no editor to ask for the cursor.
  // The selection is still the one from before the change. Those who have turned the list off keep it off.
  const editor = vscode.window.activeTextEditor;
  const quick = vscode.workspace.getConfiguration("editor", document).get("quickSuggestions");
  return (
    editor?.document === document &&
    editor.selection.active.isEqual(range.end) &&
    ["on", true].includes(quick?.other ?? quick)
  );
}

/** The Source Control box ignores `editor.quickSuggestions`. */
function beginsWordInCommitBox(document, { range, text }) {
  if (document.languageId !== COMMIT_BOX || !/^\p{L}$/u.test(text)) return false;
  return !/\p{L}$/u.test(document.lineAt(range.start).text.slice(0, range.start.character));
}

module.exports = { Typing };
