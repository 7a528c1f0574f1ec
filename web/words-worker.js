// Runs in the service worker, beside Workbox, and keeps the words of one language for offline use. The build puts
// `wordFiles`, their addresses by language, and `wordsVersion` before this text.

const prefix = "sapper-words-";
const ownCache = prefix + wordsVersion;

const languageOf = (url) => /\/words\.([\w-]+)\.\w+-[\w-]+\.js$/.exec(url)?.[1];
const cacheNames = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

async function keepOnly(language) {
  const cache = await caches.open(ownCache);
  // The new words come first, so that a lost connection leaves the old ones.
  for (const file of wordFiles[language] ?? []) {
    if (!(await cache.match(file, { ignoreVary: true }))) await cache.add(file);
  }
  const others = (await cache.keys()).filter(({ url }) => languageOf(url) !== language);
  await Promise.all(others.map((request) => cache.delete(request)));
}

let keeping = Promise.resolve();

/** One change at a time, or a slow one would delete the words of a later one. */
function keepInTurn(language) {
  keeping = keeping.catch(() => {}).then(() => keepOnly(language));
  return keeping;
}

/** A new version may first be opened offline, so it gets the language that the last one had. */
async function inherit() {
  for (const name of await cacheNames()) {
    const [kept] = await (await caches.open(name)).keys();
    if (kept) return keepInTurn(languageOf(kept.url));
  }
}

async function dropOlder() {
  const older = (await cacheNames()).filter((name) => name !== ownCache);
  await Promise.all(older.map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(inherit()));
addEventListener("activate", (event) => event.waitUntil(dropOlder()));
addEventListener("message", (event) => {
  if (event.data?.language) event.waitUntil(keepInTurn(event.data.language));
});
addEventListener("fetch", (event) => {
  if (!languageOf(event.request.url)) return;
  const kept = caches.match(event.request, { cacheName: ownCache, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
