// The ways in which a position comes to the analysis screen.

import { useLayoutEffect } from "preact/hooks";
import { isTaken } from "../../ui/keys";
import { notifyError } from "../../ui/notices";
import { hrefOf } from "../../ui/route";

type Load = (source: Blob | undefined) => void;

/** Takes what is pasted or dropped anywhere, ahead of the page's own handling. */
export function useTransfers(load: Load): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const take = (event: Event, data: DataTransfer | null): void => {
      const text = data?.getData("text/plain");
      const source = data?.files[0] ?? (text && !isTaken(event) ? new Blob([text]) : undefined);
      if (!source) return;
      event.preventDefault();
      event.stopPropagation();
      load(source);
    };
    const options = { signal: listening.signal, capture: true };
    window.addEventListener("paste", (event) => take(event, event.clipboardData), options);
    window.addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    window.addEventListener("dragover", (event) => event.preventDefault(), options);
    return () => listening.abort();
  }, []);
}

/** web/share-target.ts leaves it here. */
async function takeSharedPicture(): Promise<Blob | undefined> {
  const kept = await caches.match("shared-picture", { cacheName: "sapper-shared" });
  const picture = await kept?.blob();
  await caches.delete("sapper-shared");
  return picture;
}

/** Takes a link's position, or the picture that another app has shared. */
export function useAddress(params: URLSearchParams, load: Load): void {
  useLayoutEffect(() => {
    if (!params.has("rows") && !params.has("shared")) return;
    // Or a reload would undo what has been drawn since.
    location.replace(hrefOf("analysis"));
    if (params.has("rows")) load(new Blob([`${hrefOf("analysis")}?${params}`]));
    else takeSharedPicture().then(load, notifyError);
  }, [params]);
}
