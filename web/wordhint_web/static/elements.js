// Builds elements. Strings only ever become text nodes, so nothing typed is read as markup.

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function fill(id, ...children) {
  document.getElementById(id).replaceChildren(...children);
}

// Never rounds up to certainty, nor down to nothing.
export function percent(share) {
  if (share < 0.001) return "<0.1%";
  if (share > 0.99) return ">99%";
  return `${(share * 100).toFixed(share < 0.0995 ? 1 : 0)}%`;
}

export function bar(share) {
  const filled = element("span", {});
  filled.style.width = `${share * 100}%`;
  return element("span", { className: "bar" }, filled);
}
