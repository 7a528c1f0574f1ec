import "./waiting.css";

/** Stands in for a screen that is not ready. It stays unseen through a short wait. */
export function Waiting({ what }: { what: string }) {
  return (
    <div class="waiting" role="status">
      <strong>{what}</strong>
      <progress aria-label={what} />
    </div>
  );
}
