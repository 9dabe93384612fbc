import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { listed } from "../../shared/format.js";
import type { Settings } from "./hooks.js";
import type { Choice, Schema, Setting, Slider, Text, Values } from "./settings.js";
import { nextSeed } from "./settings.js";

interface Props<Kind extends Setting> {
  name: string;
  setting: Kind;
  value: Kind["initial"];
  onChange: (value: Kind["initial"]) => void;
}

function SliderControl({ name, setting, value, onChange }: Props<Slider>) {
  const id = useId();
  const { label, min, max, step, print } = setting;
  return (
    <div class="control">
      <label for={id}>{label}</label>
      <span aria-hidden="true">{print(value)}</span>
      <input
        type="range"
        {...{ id, name, min, max, step, value }}
        aria-valuetext={print(value)}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

function ChoiceControl({ name, setting, value, onChange }: Props<Choice>) {
  return (
    <fieldset class={name === "part" ? "choice whole-row" : "choice"}>
      <legend>{setting.label}</legend>
      <div>
        {Object.entries(setting.options).map(([option, label]) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              value={option}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function TextControl({ name, setting, value, onChange }: Props<Text>) {
  return (
    <label class="field whole-row">
      {setting.label}
      <textarea
        {...{ name, value }}
        rows={4}
        maxLength={setting.maxLength}
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <small>{setting.hint}</small>
    </label>
  );
}

function Control(props: Props<Setting>) {
  const { name, setting, value, onChange } = props;
  switch (setting.kind) {
    case "slider":
      return <SliderControl {...props} setting={setting} value={Number(value)} />;
    case "choice":
      return <ChoiceControl {...props} setting={setting} value={String(value)} />;
    case "text":
      return <TextControl {...props} setting={setting} value={String(value)} />;
    case "seed":
      return (
        <div class="redraw">
          <button
            type="button"
            class="button"
            name={name}
            onClick={() => onChange(nextSeed(Number(value)))}
          >
            Draw again
          </button>
          <span class="muted">Seed {value}</span>
        </div>
      );
  }
}

/** A control for each setting, under a word on any that the link got wrong. */
export function Controls<S extends Schema>(props: Settings<S> & { children?: ComponentChildren }) {
  const { schema, values, refused, change, children } = props;
  const shown = Object.entries(schema).filter(([, { part }]) => !part || part === values.part);
  return (
    <div class="controls">
      {refused.length > 0 && (
        <p class="callout caution whole-row" role="alert">
          This link has no usable value for {listed(refused.map((name) => `“${name}”`))}, so the
          default is shown.
        </p>
      )}
      {shown.map(([name, setting]) => (
        <Control
          key={name}
          name={name}
          setting={setting}
          value={values[name] as Setting["initial"]}
          onChange={(value) => change({ [name]: value } as Partial<Values<S>>)}
        />
      ))}
      {children}
    </div>
  );
}
