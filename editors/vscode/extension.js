const vscode = require("vscode");
const manifest = require("./package.json");
const { ProgramClient, explainFailedLaunch, explainMissingProgram, findProgram } = require("./program");
const { LanguageStatus } = require("./status");
const { Typing } = require("./typing");

const LANGUAGES = manifest.activationEvents.map((event) => event.replace("onLanguage:", ""));
/** Where one writes. Other schemes hold old versions and previews. */
const SCHEMES = ["file", "untitled", "vscode-notebook-cell", "vscode-scm"];
const OWN_SETTINGS = ["path", "pickKeys"];

let client;
let restarting = Promise.resolve();

function activate(context) {
  const status = new LanguageStatus();
  const typing = new Typing();
  const outputChannel = vscode.window.createOutputChannel("wordhint", { log: true });
  const restart = () => {
    const run = () => stop().then(() => start(status, typing, outputChannel));
    restarting = restarting.then(run, run);
    return restarting;
  };
  context.subscriptions.push(
    status,
    typing,
    outputChannel,
    vscode.commands.registerCommand("wordhint.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("wordhint.path") && restart()),
  );
  return restart();
}

async function start(status, typing, outputChannel) {
  status.clear();
  const configured = vscode.workspace.getConfiguration("wordhint").get("path").trim();
  const command = findProgram(configured);
  if (!command) {
    explainMissingProgram(configured);
    return;
  }
  client = new ProgramClient(command, {
    documentSelector: LANGUAGES.flatMap((language) => SCHEMES.map((scheme) => ({ language, scheme }))),
    initializationOptions: () => ({ ...serverSettings(), statusNotifications: true }),
    outputChannel,
    middleware: { ...typing.middleware, workspace: { configuration: ({ items }) => items.map(serverSettings) } },
  });
  client.onNotification("wordhint/language", (verdict) => status.update(verdict));
  const failure = await client.launch();
  if (failure) explainFailedLaunch(command, failure);
}

async function stop() {
  const stopping = client;
  client = undefined;
  if (stopping?.isRunning()) await stopping.dispose();
}

function serverSettings() {
  const settings = vscode.workspace.getConfiguration("wordhint");
  const names = Object.keys(manifest.contributes.configuration.properties).map((key) => key.replace("wordhint.", ""));
  return Object.fromEntries(
    names.filter((name) => !OWN_SETTINGS.includes(name)).map((name) => [name, settings.get(name)]),
  );
}

module.exports = { activate, deactivate: stop };
