// Starts the game, and then the service worker. The Rust side talks to it by events on the window.

import { start } from "./halves.js";
import { runAuthorJob } from "./kit.js";

const root = document.documentElement;
root.dataset.app = new URL(".", import.meta.url).href;
// Only a page of the same site can be seen from its frame.
if (frameElement && "draftCase" in parent) root.dataset.inStudio = "";

/** @type {(name: string, listener: () => void) => void} */
const on = (name, listener) => addEventListener(`office-detective:${name}`, listener);

/** @param {Record<string, string>} state */
function report(state) {
  Object.assign(root.dataset, state);
  dispatchEvent(new Event("office-detective:offline"));
}

async function keepForOffline() {
  const workers = navigator.serviceWorker;
  let wasControlled = workers.controller !== null;
  // This page's code is of the old version, and the files now are not. Every move has been saved.
  workers.addEventListener("controllerchange", () => (wasControlled ? location.reload() : (wasControlled = true)));
  workers.addEventListener("message", ({ data }) => data.language === root.lang && report({ offline: data.state }));

  const registration = await workers.register("sw.js");
  report({ offline: "fetching" });
  const watch = () => {
    const { installing, waiting, active } = registration;
    if (waiting && active) report({ update: "waiting" });
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant" && !registration.active) report({ offline: "failed" });
      if (installing.state === "installed" && active) report({ update: "waiting" });
    });
  };
  watch();
  registration.addEventListener("updatefound", watch);
  on("update", () => registration.waiting?.postMessage({ update: true }));

  await workers.ready;
  const ask = () => {
    report({ offline: "fetching" });
    registration.active?.postMessage({ language: root.lang });
  };
  ask();
  on("language", ask);
}

/** Asks the browser, once there is a game to lose, not to erase the saves. */
function keepSaves() {
  /** @param {() => Promise<boolean>} ask */
  const settle = async (ask) => report({ storage: (await ask().catch(() => false)) ? "lasting" : "fragile" });
  addEventListener("office-detective:saved", () => settle(async () => navigator.storage.persist()), { once: true });
  try {
    // Some browsers put the question to the player, so it is not asked before a move.
    const hasSaves = Object.keys(localStorage).some((key) => key.startsWith("office-detective:save:"));
    if (hasSaves) settle(async () => navigator.storage.persisted());
  } catch {
    // Where storage is forbidden, the game says so itself.
  }
}

/** In a preview, `scripts/watch-cases` changes this file each time that it has bundled a case again. */
async function followEdits() {
  for (let seen; ; await new Promise((resolve) => setTimeout(resolve, 150))) {
    const edit = await fetch("cases/edit.stamp").then(
      (reply) => (reply.ok ? reply.text() : ""),
      () => "",
    );
    if (seen && edit && edit !== seen) dispatchEvent(new Event("office-detective:case-changed"));
    seen = edit || seen;
  }
}

/** The list of cases waits for its file and for the store. This gets both ready while the code is fetched. */
async function prepareList() {
  if ("prepared" in root.dataset) await (await fetch(`${root.dataset.app}cases/en.list`)).blob();
  await indexedDB.databases();
}

/** A browser's first use of sound holds the page while it looks for the speakers. This has it look in the background. */
const prepareSound = async () => new Audio().setSinkId("default");

// Where one of these is not to be had, the game says so itself.
Promise.allSettled([prepareList(), prepareSound()]);
if ("preview" in root.dataset && !("inStudio" in root.dataset)) followEdits();
keepSaves();
on("ready", () => {
  document.getElementById("starting")?.remove();
  root.dataset.ready = "";
  if ("preview" in root.dataset || "inStudio" in root.dataset) return;
  // A frame may forbid it, and then the game is simply not kept.
  const keep = () => keepForOffline().catch(() => report({ offline: "never" }));
  // Its downloads would compete with those of the first case.
  setTimeout(keep, 1_000);
});
try {
  /** @type {typeof import("./outside.js").fetchOutside} */
  const fetchOutside = async (...request) => (await import("./outside.js")).fetchOutside(...request);
  Object.assign(window, { runAuthorJob, fetchOutside });
  await start();
} catch (error) {
  document.getElementById("starting")?.remove();
  document.getElementById("unstarted")?.removeAttribute("hidden");
  throw error;
}
