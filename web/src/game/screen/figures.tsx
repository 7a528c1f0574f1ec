export type Figure = [label: string, value: string];

export function GameFigures({ figures, class: extra = "" }: { figures: Figure[]; class?: string }) {
  return (
    <dl class={`game-figures ${extra}`}>
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
