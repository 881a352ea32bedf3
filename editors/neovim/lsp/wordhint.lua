return {
  cmd = { 'wordhint', 'serve' },
  filetypes = { 'text', 'markdown', 'rst', 'asciidoc', 'tex', 'plaintex', 'html', 'gitcommit' },
  root_markers = { '.git' },
}
