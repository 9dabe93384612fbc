// Form controls whose values are the settings' own: `undefined` means "automatic".
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

export type Choices<Value> = readonly (readonly [value: Value, title: string])[];

interface SelectProps<Value> {
  label: string;
  value: Value;
  choices: Choices<NoInfer<Value>>;
  onChange(value: Value): void;
}

/** A list without a visible label, for a table's cell. */
export function Select<Value>(props: SelectProps<Value> & { id?: string }) {
  const { id, label, value, choices, onChange } = props;
  return (
    <select
      id={id}
      aria-label={id ? undefined : label}
      value={Math.max(
        0,
        choices.findIndex(([choice]) => choice === value),
      )}
      onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex]?.[0] as Value)}
    >
      {choices.map(([, title], index) => (
        <option key={index} value={index}>
          {title}
        </option>
      ))}
    </select>
  );
}

interface FieldProps {
  label: string;
  hint?: string;
}

function Field({
  label,
  hint,
  children,
}: FieldProps & { children(id: string): ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children(id)}
      {hint && <small>{hint}</small>}
    </div>
  );
}

export function SelectField<Value>(props: SelectProps<Value> & FieldProps) {
  return (
    <Field label={props.label} hint={props.hint}>
      {(id) => <Select {...props} id={id} />}
    </Field>
  );
}

interface NumberProps extends FieldProps {
  value: number | undefined;
  /** What an empty field means. */
  placeholder?: string;
  step?: number;
  onChange(value: number | undefined): void;
}

/** Takes effect on Enter or on leaving the field; the module judges the value. */
export function NumberField({ label, hint, value, placeholder, step, onChange }: NumberProps) {
  // Set only when the value changes: a result that arrives meanwhile must not wipe typed digits.
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.value = String(value ?? "");
  }, [value]);
  return (
    <Field label={label} hint={hint}>
      {(id) => (
        <input
          id={id}
          ref={input}
          type="number"
          step={step ?? "any"}
          placeholder={placeholder}
          onChange={({ currentTarget: { valueAsNumber } }) =>
            onChange(Number.isNaN(valueAsNumber) ? undefined : valueAsNumber)
          }
        />
      )}
    </Field>
  );
}

interface FileProps {
  children: string;
  multiple?: boolean;
  class?: string;
  /** Called as the browser's dialog opens. */
  onOpen?(): void;
  onFiles(files: [File, ...File[]]): void;
}

export function FileButton({ children, multiple, class: style = "", onOpen, onFiles }: FileProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class={`button ${style}`} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        multiple={multiple}
        hidden
        onClick={onOpen}
        onChange={({ currentTarget }) => {
          const [first, ...others] = currentTarget.files ?? [];
          if (first) onFiles([first, ...others]);
          currentTarget.value = ""; // So that the same file can be chosen again.
        }}
      />
    </>
  );
}
