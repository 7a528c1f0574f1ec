import { signal } from "@preact/signals";
import { onChange } from "../../storage/on-change";
import { type SkinName, settings } from "../../storage/settings";
import { loaded } from "../../ui/lazy";
import { notifyError } from "../../ui/notices";
import { dressPage } from "../../ui/theme";
import type { Skin } from "../art/look";
import modern from "./modern";

/** The skin in force. It follows the settings once `followSkinSetting` has been called. */
export const skin = signal<Skin>(modern);

/** A skin brings the page's styles with it, which hang on `data-skin`. */
export async function loadSkin(name: SkinName): Promise<Skin> {
  if (name === "modern") return modern;
  return (await loaded(name === "classic" ? import("./classic") : import("./contrast"))).default;
}

/** Resolves when the page wears the chosen skin, or has said that it could not be had. */
export function followSkinSetting(): Promise<void> {
  let wanted: SkinName | undefined;
  const follow = async (): Promise<void> => {
    const name = settings.value.skin;
    if (name === wanted) return;
    wanted = name;
    const fetched = await loadSkin(name).catch((error: unknown) => void notifyError(error));
    if (!fetched || name !== wanted) return;
    dressPage({ skin: name });
    skin.value = fetched;
  };
  onChange(settings, follow);
  return follow();
}
