-- The file types of prose, where the menu opens as one types. Code and HTML keep the user's own behaviour.
return {
  'asciidoc',
  'gitcommit',
  'mail',
  'markdown',
  'markdown.mdx',
  'mdx',
  'org',
  'plaintex',
  'po',
  'quarto',
  'rmd',
  'rst',
  'tex',
  'text',
  'typst',
}
