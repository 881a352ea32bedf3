// Builds elements. Strings only ever become text nodes, so nothing typed is read as markup.

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function fill(id, ...children) {
  document.getElementById(id).replaceChildren(...children);
}

// As in document/percent.py: never 100% or 0%. Most words are so unlikely that they need a decimal to be told apart.
export function percent(share, decimals = 0) {
  const least = 10 ** -decimals;
  return share * 100 < least ? `under ${least}%` : `${Math.min(share * 100, 100 - least).toFixed(decimals)}%`;
}

export function listed(names) {
  return new Intl.ListFormat("en-GB").format(names);
}

export function bar(share) {
  const filled = element("span", {});
  filled.style.width = `${share * 100}%`;
  return element("span", { className: "bar" }, filled);
}
