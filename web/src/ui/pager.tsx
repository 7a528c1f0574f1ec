import { formatNumber } from "../i18n/format";
import { Button } from "./button";
import { icons } from "./icon";

interface PagerProps {
  /** From 0. */
  page: number;
  pages: number;
  labels: [previous: string, next: string];
  onChange: (page: number) => void;
}

export function Pager({ page, pages, labels: [previous, next], onChange }: PagerProps) {
  if (pages <= 1 && page === 0) return null;
  return (
    <div class="row pager">
      <Button icon={icons.back} label={previous} disabled={page === 0} onClick={() => onChange(page - 1)} />
      <span class="muted">{`${formatNumber(page + 1)} / ${formatNumber(pages)}`}</span>
      <Button
        icon={icons.next}
        label={next}
        disabled={page >= pages - 1}
        onClick={() => onChange(page + 1)}
      />
    </div>
  );
}
