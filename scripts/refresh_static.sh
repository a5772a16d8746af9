#!/bin/bash
# Rebuilds static/vendor/ from pinned npm packages. Needs npm and Python.
# The results are committed, so running or installing Podium needs neither this script nor Node.
set -euo pipefail

# CodeMirror's packages are pinned in package.json, since tsc needs their types.
PACKAGES=(
  htmx.org@4.0.1
  esbuild@0.28.2
  @fontsource-variable/inter@5.3.2
  @fontsource-variable/jetbrains-mono@5.3.1
)

root=$(cd "$(dirname "$0")/.." && pwd)
vendor=$root/static/vendor
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp "$root"/package{,-lock}.json .
npm install --prefix . --no-audit --no-fund --save-exact "${PACKAGES[@]}"

rm -rf "$vendor"
mkdir -p "$vendor"/{htmx,codemirror,fonts}
cp node_modules/htmx.org/{dist/htmx.min.js,LICENSE} "$vendor/htmx"

# Without the weights, fractions and code ligatures that no page uses, the fonts are half the size.
python3 -m venv tools
tools/bin/pip install --quiet 'fonttools[woff]==4.69.1'
for font in inter jetbrains-mono; do
  unused=frac,numr,dnom
  if [ $font = jetbrains-mono ]; then unused+=,calt; fi
  tools/bin/fonttools varLib.instancer --quiet --output $font.woff2 \
    "node_modules/@fontsource-variable/$font/files/$font-latin-wght-normal.woff2" wght=400:700
  tools/bin/fonttools subset $font.woff2 --unicodes='*' --layout-features+=tnum --layout-features-=$unused \
    --flavor=woff2 --output-file="$vendor/fonts/$font.woff2"
  cp "node_modules/@fontsource-variable/$font/LICENSE" "$vendor/fonts/$font.LICENSE"
done

cat > codemirror.js <<'END'
export { acceptCompletion, autocompletion, completionKeymap } from "@codemirror/autocomplete";
export { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
export { yaml } from "@codemirror/lang-yaml";
export { syntaxHighlighting } from "@codemirror/language";
export { linter, lintKeymap, setDiagnostics } from "@codemirror/lint";
export { searchKeymap } from "@codemirror/search";
export { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
export { Decoration, EditorView, drawSelection, keymap, lineNumbers } from "@codemirror/view";
export { classHighlighter } from "@lezer/highlight";
END
# Vim heeds case in searches and in :s, so that s/name/x/ spares nodeName. These keys do not, and have no option for it.
perl -pi -e 's{true (/\*\* (ignore|smart)Case)}{false $1}g' node_modules/@replit/codemirror-vim-core/vim.js
echo 'export { Vim, vim } from "@replit/codemirror-vim";' > vim.js
npx esbuild codemirror.js vim.js --bundle --minify --splitting --format=esm --chunk-names=shared \
  --outdir="$vendor/codemirror" --metafile=bundled.json
for bundle in codemirror vim; do cp $bundle.js "$vendor/codemirror/$bundle.d.ts"; done

for package in $(grep -oE 'node_modules/(@[^/]+/)?[^/]+' bundled.json | sort -u); do
  node -p "const { name, version } = require('./$package/package.json'); name + ' ' + version + '\n'"
  cat "$package"/LICENSE*
  echo
done > "$vendor/codemirror/LICENSE"
