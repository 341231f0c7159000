// What the reader has chosen, kept across a reload where the browser allows.
/* exported remember, recall */

const MEMORY_PREFIX = `tiltjudge ${window.location.pathname} `;
const REMEMBERED = new Map();

function remember(key, value) {
  REMEMBERED.set(key, value);
  try {
    window.sessionStorage.setItem(MEMORY_PREFIX + key, JSON.stringify(value));
  } catch {
    // It lasts until the reload, then.
  }
}

function recall(key, otherwise) {
  try {
    return REMEMBERED.get(key) ?? JSON.parse(window.sessionStorage.getItem(MEMORY_PREFIX + key)) ??
        otherwise;
  } catch {
    return otherwise;
  }
}
