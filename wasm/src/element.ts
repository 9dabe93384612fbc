// The types of `summa-ensemble/element`. The element itself is built from web/element.
import type { Input, Source, SummaError, SummaOptions, SummaResult } from "./index.js";

/** The events of `<summa-tool>`. */
export interface SummaToolEvents extends Omit<HTMLElementEventMap, "error"> {
  /** After each fit. It bubbles, also out of a shadow root. */
  result: CustomEvent<SummaResult>;
  /** After data could not be read or fitted. */
  error: CustomEvent<SummaError>;
}

/** `<summa-tool>`, a paste-and-see widget. Its attributes are `data`, `src` and `estimator`. */
export interface SummaToolElement extends HTMLElement {
  /** A table as text, bytes or a `Blob`, or any input of `summa`. */
  data: Source | Input | undefined;
  /** Options of `summa`. They take precedence over the `estimator` attribute. */
  options: Omit<SummaOptions, "signal">;
  /** The result that is shown, if any. */
  readonly result: SummaResult | undefined;
  addEventListener<Type extends keyof SummaToolEvents>(
    type: Type,
    listener: (event: SummaToolEvents[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "summa-tool": SummaToolElement;
  }
}
