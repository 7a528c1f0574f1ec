import { describeError } from "../i18n/errors";

/** Nothing, while `error` is undefined. */
export function Problem({ error }: { error: unknown }) {
  return error === undefined ? null : (
    <p class="problem" role="alert">
      {describeError(error)}
    </p>
  );
}
