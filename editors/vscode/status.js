const vscode = require("vscode");

/** The status bar item that names the active document's language. */
class LanguageStatus {
  #verdicts = new Map();
  #item = vscode.window.createStatusBarItem("language", vscode.StatusBarAlignment.Right, 100);
  #listener = vscode.window.onDidChangeActiveTextEditor(() => this.#show());

  constructor() {
    this.#item.name = "wordhint Language";
    this.#item.command = { title: "Settings", command: "workbench.action.openSettings", arguments: ["wordhint."] };
  }

  /** Takes the server's `wordhint/language` notification. */
  update(verdict) {
    const uri = vscode.Uri.parse(verdict.uri).toString();
    if (verdict.language) this.#verdicts.set(uri, verdict);
    else this.#verdicts.delete(uri);
    this.#show();
  }

  clear() {
    this.#verdicts.clear();
    this.#show();
  }

  dispose() {
    this.#listener.dispose();
    this.#item.dispose();
  }

  #show() {
    const verdict = this.#verdicts.get(vscode.window.activeTextEditor?.document.uri.toString());
    if (!verdict) {
      this.#item.hide();
      return;
    }
    this.#item.text = `$(globe) ${verdict.name}`;
    this.#item.tooltip = `wordhint: ${describe(verdict)}`;
    this.#item.show();
  }
}

function describe({ language, name, confidence, declared }) {
  if (declared) return `${name}, as the document declares`;
  if (language === "und") return "not sure of the language yet";
  return `${name} (${Math.round(Math.min(confidence, 0.99) * 100)}%)`;
}

module.exports = { LanguageStatus };
