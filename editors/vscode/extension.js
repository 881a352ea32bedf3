const os = require("node:os");
const path = require("node:path");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");
const which = require("which");
const manifest = require("./package.json");
const { LanguageStatus } = require("./status");

const LANGUAGES = manifest.activationEvents.map((event) => event.replace("onLanguage:", ""));

let client;
let restarting = Promise.resolve();

function activate(context) {
  const status = new LanguageStatus();
  const outputChannel = vscode.window.createOutputChannel("wordhint", { log: true });
  const restart = () => {
    const run = () => stop().then(() => start(status, outputChannel));
    restarting = restarting.then(run, run);
    return restarting;
  };
  context.subscriptions.push(
    status,
    outputChannel,
    vscode.commands.registerCommand("wordhint.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("wordhint.path") && restart()),
  );
  return restart();
}

async function start(status, outputChannel) {
  status.clear();
  const configured = vscode.workspace.getConfiguration("wordhint").get("path").trim();
  const command = findProgram(configured);
  if (!command) {
    explainMissingProgram(configured);
    return;
  }
  client = new LanguageClient(
    "wordhint",
    { command, args: ["serve"], options: { cwd: os.homedir() } },
    {
      documentSelector: LANGUAGES.flatMap((language) => ["file", "untitled"].map((scheme) => ({ language, scheme }))),
      initializationOptions: () => ({ ...serverSettings(), statusNotifications: true }),
      outputChannel,
      middleware: {
        provideCompletionItem: (document, position, context, token, next) =>
          wouldStealEnter(document, position, context) ? undefined : next(document, position, context, token),
        workspace: { configuration: ({ items }) => items.map(serverSettings) },
      },
    },
  );
  client.onNotification("wordhint/language", (verdict) => status.update(verdict));
  await client.start();
}

async function stop() {
  const stopping = client;
  client = undefined;
  if (stopping?.isRunning()) await stopping.dispose();
}

/** Never looks in the workspace: opening a folder must not run a program that came with it. */
function findProgram(configured) {
  const home = os.homedir();
  // pipx and uv install into ~/.local/bin, which an editor started from the desktop may not have on its PATH.
  const folders = [...(process.env.PATH ?? "").split(path.delimiter), path.join(home, ".local", "bin")];
  const isBareName = configured === path.basename(configured);
  const program = isBareName ? configured || "wordhint" : path.resolve(home, configured.replace(/^~/, "."));
  return which.sync(program, { nothrow: true, path: folders.filter(path.isAbsolute).join(path.delimiter) });
}

async function explainMissingProgram(configured) {
  const message = configured
    ? `There is no program at ${configured}. Correct the setting wordhint.path, or empty it.`
    : "The wordhint program was not found. Install it from your copy of the project " +
      '("pipx install /path/to/project"), or give its location in the setting wordhint.path.';
  const choice = await vscode.window.showErrorMessage(message, "Try Again", "Open Setting");
  if (choice === "Try Again") vscode.commands.executeCommand("wordhint.restart");
  if (choice === "Open Setting") vscode.commands.executeCommand("workbench.action.openSettings", "wordhint.path");
}

function serverSettings() {
  const settings = vscode.workspace.getConfiguration("wordhint");
  const names = Object.keys(manifest.contributes.configuration.properties).map((key) => key.replace("wordhint.", ""));
  return Object.fromEntries(names.filter((name) => name !== "path").map((name) => [name, settings.get(name)]));
}

/** Files of code keep the user's keys, so Enter may accept a suggestion there, and none may come unasked. */
function wouldStealEnter(document, position, { triggerKind }) {
  const isProse = `[${document.languageId}]` in manifest.contributes.configurationDefaults;
  if (isProse || vscode.workspace.getConfiguration("editor", document).get("acceptSuggestionOnEnter") === "off") {
    return false;
  }
  if (triggerKind !== vscode.CompletionTriggerKind.Invoke) {
    return triggerKind === vscode.CompletionTriggerKind.TriggerCharacter;
  }
  // Letters open the list by themselves in HTML text, unlike in comments, and that looks the same as Ctrl+Space.
  return document.languageId === "html" && document.getWordRangeAtPosition(position) !== undefined;
}

module.exports = { activate, deactivate: stop };
