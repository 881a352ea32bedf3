#!/bin/sh
# Installs real editors, and what their tests need, into .tools/.
# Usage: editors/install.sh [nvim|helix|emacs|vscode]...   (default: all four)
set -eu
tools="$(cd "$(dirname "$0")/.." && pwd)/.tools"

# conda FOLDER PACKAGE...
conda() {
    prefix="$tools/$1"
    shift
    [ -e "$prefix/.installed" ] && return
    if ! command -v micromamba >/dev/null; then
        echo "$0: micromamba is missing. Install it, or put the editors on PATH yourself." >&2
        exit 1
    fi
    rm -rf "$prefix" # What an interrupted run left.
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@"
    touch "$prefix/.installed"
}

chromium_from_apt() {
    command -v chromium >/dev/null && return
    [ "$(id -u)" = 0 ] && sudo= || sudo=sudo
    $sudo apt-get update -qq
    $sudo apt-get install -qq --yes --no-install-recommends -o DPkg::Lock::Timeout=300 chromium fonts-dejavu-core
}

[ $# -gt 0 ] || set -- nvim helix emacs vscode
for name in "$@"; do
    case $name in
        nvim) conda nvim 'nvim>=0.11' ;;
        helix) conda helix helix tmux ;;
        emacs) conda emacs 'emacs>=30' tmux ;;
        vscode) conda vscode code-server; chromium_from_apt ;;
        *) echo "$0: unknown editor '$name'. Choose from nvim, helix, emacs and vscode." >&2; exit 2 ;;
    esac
done
