const { spawn } = require("node:child_process");
const os = require("node:os");
const path = require("node:path");
const vscode = require("vscode");
const { CloseAction, LanguageClient } = require("vscode-languageclient/node");
const which = require("which");

/** Far above a launch on a slow, busy machine. */
const START_SECONDS = 30;
/** Enough of the program's error output to hold its last line. */
const KEPT_OUTPUT = 2000;

/** Never looks in the workspace: opening a folder must not run a program that came with it. */
function findProgram(configured) {
  const home = os.homedir();
  // pipx and uv install into ~/.local/bin, which an editor started from the desktop may not have on its PATH.
  const folders = [...(process.env.PATH ?? "").split(path.delimiter), path.join(home, ".local", "bin")];
  const isBareName = configured === path.basename(configured);
  const program = isBareName ? configured || "wordhint" : path.resolve(home, configured.replace(/^~/, "."));
  return which.sync(program, { nothrow: true, path: folders.filter(path.isAbsolute).join(path.delimiter) });
}

/** A client that leaves a failed launch to its caller, with the cause in one line. */
class ProgramClient extends LanguageClient {
  #hasStarted = false;
  #child;
  #fail;
  #failure = new Promise((resolve) => (this.#fail = resolve));

  constructor(command, options) {
    super("wordhint", async () => this.#spawn(command), { ...options, initializationFailedHandler: () => false });
    const usual = this.clientOptions.errorHandler;
    this.clientOptions.errorHandler = {
      error: (...details) => usual.error(...details),
      closed: () => (this.#hasStarted ? usual.closed() : { action: CloseAction.DoNotRestart, handled: true }),
    };
  }

  /** Resolves to nothing once the server answers, or else to the reason why it does not. */
  async launch() {
    const timer = setTimeout(this.#fail, START_SECONDS * 1000, `no answer in ${START_SECONDS} seconds`);
    const reason = await Promise.race([this.start().catch(() => this.#failure), this.#failure]);
    clearTimeout(timer);
    this.#hasStarted = !reason;
    if (reason) this.#child?.kill();
    return reason;
  }

  error(message, data, showNotification = true) {
    super.error(message, data, this.#hasStarted && showNotification);
  }

  #spawn(command) {
    let output = "";
    this.#child = spawn(command, ["serve"], { cwd: os.homedir(), windowsHide: true });
    this.#child.stderr?.on("data", (chunk) => (output = (output + chunk).slice(-KEPT_OUTPUT)));
    // The file was found, so what is missing is the Python that its first line names.
    this.#child.on("error", ({ code, message }) =>
      this.#fail(code === "ENOENT" ? "the Python that it was installed with is gone" : message),
    );
    this.#child.on("close", (status, signal) =>
      this.#fail(output.trim().split("\n").at(-1) || `it ended with ${signal ?? `status ${status}`}`),
    );
    return this.#child;
  }
}

function explainMissingProgram(configured) {
  return offerRemedies(
    configured
      ? `There is no program at ${configured}. Correct the setting wordhint.path, or empty it.`
      : "The wordhint program was not found. Install it from your copy of the project " +
          '("pipx install /path/to/project"), or give its location in the setting wordhint.path.',
  );
}

function explainFailedLaunch(command, reason) {
  return offerRemedies(
    `${command} could not start: ${reason}. Install it again, or correct the setting wordhint.path.`,
  );
}

async function offerRemedies(message) {
  const choice = await vscode.window.showErrorMessage(message, "Try Again", "Open Setting");
  if (choice === "Try Again") vscode.commands.executeCommand("wordhint.restart");
  if (choice === "Open Setting") {
    // In a remote window, a setting of the machine shows only under the Remote tab.
    const command = vscode.env.remoteName ? "workbench.action.openRemoteSettings" : "workbench.action.openSettings";
    vscode.commands.executeCommand(command, { query: "wordhint.path" });
  }
}

module.exports = { ProgramClient, explainFailedLaunch, explainMissingProgram, findProgram };
