#!/usr/bin/env bash
# Lints and type-checks the page: `tools/web/check.sh [--write]`. Its tools go in NODE_TOOLS, or else in build/node.
set -euo pipefail
cd "$(dirname "$0")/../.."

tools=${NODE_TOOLS:-build/node}
npm install --silent --prefer-offline --no-audit --no-fund --no-package-lock --no-save --prefix "$tools" \
  @biomejs/biome@2.6.11 typescript@5.9.3 json-schema-to-typescript@16.0.0
PATH=$tools/node_modules/.bin:$PATH

biome check --error-on-warnings "$@"
json2ts --input docs/protocol.schema.json --output build/web/protocol.d.ts --additionalProperties=false
tsc --project tools/web
