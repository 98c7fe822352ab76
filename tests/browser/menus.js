// Menus, tabs, panels and trees that are drawn only while they are open. A choice is noted in `sent`.

const make = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content.firstChild;
const shut = () => document.querySelectorAll("[role=menu]").forEach((menu) => menu.remove());
window.opened = [];
addEventListener("keydown", (event) => event.key === "Escape" && shut());

// An item is a caption, or [caption, ...items] for a submenu.
function menu(items, owner, isInner = false) {
  if (!isInner) shut();
  opened.push(owner);
  const list = document.body.appendChild(make("<div role=menu></div>"));
  for (const item of items) {
    const [caption, ...inner] = [item].flat();
    const entry = list.appendChild(make(`<div role=menuitem tabindex=-1>${caption}</div>`));
    if (inner.length) entry.ariaHasPopup = "menu";
    entry.onclick = () => (inner.length ? menu(inner, caption, true) : (sent.push(`${caption} ${owner}`), shut()));
  }
}

function pick(tab) {
  opened.push(tab.textContent);
  for (const one of tab.parentNode.children) one.ariaSelected = one === tab;
  document.querySelector("[role=tabpanel]").innerHTML = tab.dataset.holds;
}

function fold(button, unfolds = button.ariaExpanded === "false") {
  button.ariaExpanded = unfolds;
  button.nextElementSibling.innerHTML = unfolds ? button.dataset.holds : "";
}
