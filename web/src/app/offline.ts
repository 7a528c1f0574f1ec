// The service worker keeps one whole version of the page. A newer one waits until no game can be disturbed.

import { words } from "#words/app";
import type { Table } from "../game/table";
import { language } from "../i18n/language";
import { onChange } from "../storage/on-change";
import { notify } from "../ui/notices";

const tabLock = "sapper.tab";

async function hasOtherTabs(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.filter(({ name }) => name === tabLock).length > 1;
}

/** Taking over removes the old version's files, which other tabs may still have to load. */
async function update(waiting: ServiceWorker): Promise<void> {
  if (await hasOtherTabs()) {
    notify(words().closeOtherTabs, { action: { label: words().update, run: () => update(waiting) } });
    return;
  }
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage({ type: "SKIP_WAITING" });
}

/** Of the translations, only the one in force is kept. A version that waits has words of its own. */
function keepLanguage(registration: ServiceWorkerRegistration): void {
  const tell = (): void => {
    for (const worker of [registration.active, registration.waiting])
      worker?.postMessage({ language: language.value });
  };
  onChange(language, tell);
  // A version that was still installing has missed any change.
  const tellOnceInstalled = (): void => registration.installing?.addEventListener("statechange", tell);
  registration.addEventListener("updatefound", tellOnceInstalled);
  tellOnceInstalled();
  tell();
}

export async function keepOffline(table: Table): Promise<void> {
  // Browsers offer service workers only over HTTPS and on loopback.
  if (!import.meta.env.PROD || !navigator.serviceWorker) return;
  void navigator.locks.request(tabLock, { mode: "shared" }, () => new Promise(() => {}));
  const registration = await navigator.serviceWorker.register("./sw.js");
  void navigator.serviceWorker.ready.then(() => keepLanguage(registration));
  let offered: ServiceWorker | undefined;
  let withdraw = (): void => {};
  const offer = (): void => {
    const { waiting, active } = registration;
    if (table.phase.value === "playing") {
      withdraw();
    } else if (waiting && active && waiting !== offered) {
      offered = waiting;
      withdraw = notify(words().updateReady, {
        action: { label: words().update, run: () => update(waiting) },
      });
    }
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  onChange(table.phase, offer);
  watch();
  offer();
}
