// Defines <summa-tool>, where there is a document to define it in.
import { render } from "preact";
import type { SummaToolElement } from "summa-ensemble/element";
import { analyse, type Data, type Outcome } from "./analyse.js";
import { Widget } from "./Widget.js";

/** element.css with its imports, which the build puts in. */
declare const ELEMENT_CSS: string;

const TYPING_PAUSE = 250;

function define(): void {
  // Unlike a <style>, an adopted sheet needs no permission from a content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(ELEMENT_CSS);

  class SummaTool extends HTMLElement {
    static observedAttributes = ["data", "src", "estimator"];

    #root = this.attachShadow({ mode: "open" });
    #data: Data | undefined;
    #options: SummaToolElement["options"] = {};
    #outcome: Outcome | undefined;
    /** The work that the present data and options still need. */
    #pending: AbortController | undefined;

    get data(): SummaToolElement["data"] {
      return this.#data && typeof this.#data === "object" && "src" in this.#data
        ? undefined
        : this.#data;
    }
    set data(data) {
      this.#show(data);
    }

    get options() {
      return this.#options;
    }
    set options(options) {
      this.#options = options;
      this.#show(this.#data);
    }

    get result() {
      return this.#outcome?.result;
    }

    connectedCallback(): void {
      this.#root.adoptedStyleSheets = [sheet];
      // A property that was set before this script ran hides its accessor.
      for (const key of ["options", "data"]) {
        if (!Object.hasOwn(this, key)) continue;
        const early = Reflect.get(this, key);
        Reflect.deleteProperty(this, key);
        Reflect.set(this, key, early);
      }
      this.#draw();
    }

    attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
      if (name === "estimator") this.#show(this.#data);
      else if (value === null) this.#show(undefined);
      else this.#show(name === "src" ? { src: value } : value);
    }

    #show(data: Data | undefined, delay = 0): void {
      this.#pending?.abort();
      this.#data = data;
      const blank = !data || (typeof data === "string" && data.trim() === "");
      this.#pending = blank ? undefined : new AbortController();
      if (blank) this.#outcome = undefined;
      const signal = this.#pending?.signal;
      if (data && signal) setTimeout(() => signal.aborted || this.#run(data, signal), delay);
      this.#draw();
    }

    async #run(data: Data, signal: AbortSignal): Promise<void> {
      const estimator = (this.getAttribute("estimator") ??
        undefined) as SummaToolElement["options"]["estimator"];
      const outcome = await analyse(data, { estimator, ...this.#options, signal });
      if (signal.aborted) return;
      this.#outcome = outcome;
      this.#pending = undefined;
      this.#draw();
      this.dispatchEvent(
        outcome.result
          ? new CustomEvent("result", { detail: outcome.result, bubbles: true, composed: true })
          : new CustomEvent("error", { detail: outcome.error }),
      );
    }

    #draw(): void {
      render(
        <Widget
          data={this.#data}
          busy={this.#pending !== undefined}
          outcome={this.#outcome}
          onText={(text) => this.#show(text, TYPING_PAUSE)}
          onFile={(file) => this.#show(file)}
        />,
        this.#root,
      );
    }
  }
  customElements.define("summa-tool", SummaTool);
}

if (typeof customElements !== "undefined" && !customElements.get("summa-tool")) define();
