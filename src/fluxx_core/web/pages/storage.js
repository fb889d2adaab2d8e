// What this browser keeps in localStorage: a name, settings, cards, tables, and the seats' secrets.

/** @type {Map<string, string>} for a browser that allows no storage */
const fallback = new Map();

/** @param {string} key */
export function loadValue(key) {
  try {
    return fallback.get(key) ?? localStorage.getItem(`fluxx.${key}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function saveValue(key, value) {
  try {
    localStorage.setItem(`fluxx.${key}`, value);
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
}

/** Whether the value will outlast this page. @param {string} key */
export function isStored(key) {
  return !fallback.has(key);
}

/** A seat's secret token. The browser makes it, so that no lost reply can lose a seat. */
export function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} table */
export function secretFor(table) {
  if (!loadValue(`seat.${table}`)) saveValue(`seat.${table}`, newSecret());
  return loadValue(`seat.${table}`);
}

/** @returns {RecentTable[]} the latest first */
export function recentTables() {
  return JSON.parse(loadValue("tables") || "[]");
}

/** @param {RecentTable[]} tables */
export function saveRecentTables(tables) {
  saveValue("tables", JSON.stringify(tables));
}
