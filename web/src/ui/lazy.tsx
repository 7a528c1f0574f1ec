import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { EngineError } from "../engine/module";
import { describeError } from "../i18n/errors";

/** Gives a failed `import()` the error that tells the player what to do. */
export function loaded<T>(module: Promise<T>): Promise<T> {
  return module.catch((error: unknown) => {
    throw new EngineError("engine-failed", String(error));
  });
}

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return (props) => {
    const [outcome, setOutcome] = useState<{ error?: unknown }>();
    useEffect(() => {
      if (Loaded) return;
      loaded(load()).then(
        (module) => {
          Loaded = module.default;
          setOutcome({});
        },
        (error: unknown) => setOutcome({ error }),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return outcome ? (
      <p class="problem" role="alert">
        {describeError(outcome.error)}
      </p>
    ) : null;
  };
}
