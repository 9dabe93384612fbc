// The two things that only the user knows of a method: its positive end, and what its gaps mean.
import { type Choices, Select, SelectField } from "../parts/fields.js";
import { changeSettings, settings } from "../state/workspace.js";

export const TRAITS = {
  lower: { label: "Positive end", titles: ["High scores", "Low scores"] },
  gapsLast: { label: "A gap means", titles: ["Unknown", "Ranked last"] },
} as const;

export type Trait = keyof typeof TRAITS;

function setTrait(trait: Trait, methods: string[], holds: boolean): void {
  const others = settings.peek()[trait].filter((name) => !methods.includes(name));
  changeSettings({ [trait]: holds ? [...others, ...methods] : others });
}

/** Swaps the positive end of these methods. */
export function turnRound(methods: string[]): void {
  const lower = new Set(settings.peek().lower);
  for (const name of methods) if (!lower.delete(name)) lower.add(name);
  changeSettings({ lower: [...lower] });
}

const choicesOf = (trait: Trait): Choices<boolean | undefined> =>
  TRAITS[trait].titles.map((title, place) => [place === 1, title]);

export function TraitSelect({ trait, method }: { trait: Trait; method: string }) {
  return (
    <Select<boolean | undefined>
      label={`${TRAITS[trait].label}: ${method}`}
      value={settings.value[trait].includes(method)}
      choices={choicesOf(trait)}
      onChange={(holds) => setTrait(trait, [method], holds === true)}
    />
  );
}

export function AllMethods({ methods }: { methods: string[] }) {
  const field = (trait: Trait) => {
    const having = methods.filter((name) => settings.value[trait].includes(name)).length;
    const mixed = having > 0 && having < methods.length;
    return (
      <SelectField
        label={`${TRAITS[trait].label}, for all methods`}
        value={mixed ? undefined : having > 0}
        choices={mixed ? [[undefined, "Differs by method"], ...choicesOf(trait)] : choicesOf(trait)}
        onChange={(holds) => holds !== undefined && setTrait(trait, methods, holds)}
      />
    );
  };
  return (
    <>
      {field("lower")}
      {field("gapsLast")}
    </>
  );
}
