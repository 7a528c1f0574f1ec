import { type Board, type Position, Tile } from "../../engine/types";
import { useStore } from "../../storage/store";
import { Field } from "../../ui/fields";
import { Icon, icons } from "../../ui/icon";
import { draft } from "./draft";
import { maxCells, resized } from "./edits";
import type { Painter } from "./painter";
import { analysisWords } from "./words";

export const numberTiles = [0, 1, 2, 3, 4, 5, 6, 7, 8];

export function Brushes({ painter }: { painter: Painter }) {
  const words = analysisWords();
  const chosen = useStore(painter.brush);
  const brushes = [
    ...numberTiles.map((tile) => ({ tile, name: String(tile), face: tile })),
    { tile: Tile.covered, name: words.covered, face: <i class="analysis-covered" /> },
    { tile: Tile.flag, name: words.flag, face: <Icon path={icons.flag} /> },
  ];
  return (
    <div class="segmented analysis-brushes" role="radiogroup" aria-label={words.brush}>
      {brushes.map(({ tile, name, face }) => (
        <label key={tile} title={name}>
          <input
            type="radio"
            name="brush"
            aria-label={name}
            checked={tile === chosen}
            onChange={() => painter.brush.set(tile)}
          />
          <span>{face}</span>
        </label>
      ))}
    </div>
  );
}

/** A size applies when it is entered, not at each digit: typing 16 over 30 must not cut the board to one column. */
export function BoardFields({ position }: { position: Position }) {
  const words = analysisWords();
  const { width, height } = position;
  const longest = (across: number): number => Math.min(Math.floor(maxCells / across), 10_000);
  const field = (name: keyof Board, min: number, max: number) => (
    <Field label={words[name]}>
      <input
        type="number"
        inputMode="numeric"
        required
        min={min}
        max={max}
        ref={(input) => {
          if (input && input.defaultValue !== String(position[name]))
            input.value = input.defaultValue = String(position[name]);
        }}
        onChange={({ currentTarget: input }) => {
          if (input.reportValidity())
            draft.change(resized(position, { ...position, [name]: input.valueAsNumber }));
        }}
      />
    </Field>
  );
  return (
    <div class="analysis-fields">
      {field("width", 1, longest(height))}
      {field("height", 1, longest(width))}
      {field("mines", 0, width * height - 1)}
    </div>
  );
}
