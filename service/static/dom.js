// Text only ever enters the playground as text nodes, so a page's names can't become markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.filter(Boolean));
  return node;
}

export function button(caption, onClick) {
  const node = element("button", "", caption);
  node.addEventListener("click", onClick);
  return node;
}
