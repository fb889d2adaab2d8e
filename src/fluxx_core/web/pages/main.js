// The entry point: shows the first page or a table, by the address.

import { showHome } from "./home.js";
import { saveValue } from "./storage.js";
import { showTable } from "./table.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));

// Secrets come after the `#`, which no request carries, and are then taken off the screen.
const secrets = new URLSearchParams(location.hash.slice(1));
const [designKey, seatKey] = [secrets.get("design"), secrets.get("seat")];
if (designKey) saveValue("design", designKey);
if (designKey || seatKey) history.replaceState(null, "", location.pathname);

function route() {
  if (location.pathname.startsWith("/t/")) showTable(page, location.pathname.slice(3), seatKey);
  else showHome(page, route);
}

route();
addEventListener("hashchange", () => location.reload());
addEventListener("popstate", () => location.hash || location.reload());
