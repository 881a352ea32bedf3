- id: wordhint-check
  name: wordhint check
  description: Find untranslated text
  entry: wordhint check
  language: python
  # It starts its own processes.
  require_serial: true
  # Documents and catalogues. JSON and YAML count only where the path may name a language.
  files: |
    (?xi)
      \.(md|markdown|mdown|mkd|mdx|qmd|rmd|rst|rest|adoc|asciidoc|tex|ltx|latex|typ|org|html?|xhtml|txt|text)$
    | \.(po|srt|vtt|ass|ssa|ipynb)$
    | (^|/)_?(i18n|l10n|locales?|lang(uage)?s?|translations?|messages)/.*\.(json|arb|ya?ml)$
