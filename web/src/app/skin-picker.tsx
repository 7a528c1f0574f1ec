import { useEffect, useRef } from "preact/hooks";
import { words as settingsWords } from "#words/settings";
import { drawSprite, SpriteStore } from "../board/art/sprites";
import { loadSkin } from "../board/skins/skin";
import { Tile } from "../engine/types";
import { type SkinName, settings, skinNames } from "../storage/settings";
import { Segmented } from "../ui/fields";
import { theme } from "../ui/theme";

const sample = [
  [1, 2, Tile.flag, Tile.covered],
  [1, Tile.flag, 3, Tile.covered],
];
/** In CSS pixels. */
const cellSize = 22;

function Preview({ name }: { name: SkinName }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shade = theme.value;
  const size = Math.round(cellSize * devicePixelRatio);
  useEffect(() => {
    const draw = async (): Promise<void> => {
      const sprites = new SpriteStore((await loadSkin(name))[theme.value]).exact(size);
      const pen = canvas.current?.getContext("2d");
      if (!pen) return;
      for (const [row, tiles] of sample.entries()) {
        for (const [col, tile] of tiles.entries()) drawSprite(pen, sprites, tile, col * size, row * size);
      }
    };
    // Choosing a skin that cannot be fetched reports that.
    draw().catch(() => {});
  }, [name, shade, size]);
  return <canvas ref={canvas} width={4 * size} height={2 * size} style={{ width: `${4 * cellSize}px` }} />;
}

export function SkinPicker() {
  const text = settingsWords();
  return (
    <Segmented
      class="skins"
      label={text.skin}
      value={settings.value.skin}
      options={skinNames.map((name) => [
        name,
        <>
          <Preview name={name} />
          {text.skins[name]}
        </>,
      ])}
      onChange={(skin) => settings.update({ skin })}
    />
  );
}
