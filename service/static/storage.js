// Keeps the visitor's work through a reload or Back, until the browser's tab is closed.

const unkept = new Set();

export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(name));
  } catch {
    return null; // the browser may forbid storage
  }
}

export function keep(name, value) {
  try {
    sessionStorage.setItem(name, JSON.stringify(value));
    unkept.delete(name);
  } catch {
    unkept.add(name);
  }
}

// What is too large to keep is at least not lost without a warning.
addEventListener("beforeunload", (event) => unkept.size && event.preventDefault());
