#!/bin/sh
# Packages the extension as dist/wordhint.vsix at the top of the project. Needs Node.js 20+ and npm.
set -eu
cd "$(dirname "$0")"
mkdir -p ../../dist
npm install --no-package-lock --no-audit --no-fund --ignore-scripts --loglevel=error
npm run --silent package -- --out ../../dist/wordhint.vsix
