import type { Profile } from "summa-ensemble";
import { counted } from "../../shared/format.js";
import "./voting.css";

type Bloc = Profile["ballots"][number];

/** Names that would be read as part of the notation are quoted. */
function written(name: string): string {
  return /[<>=,:"#]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name;
}

function typed(blocs: Bloc[]): string {
  const places = ({ ranking }: Bloc) => ranking.map((tied) => tied.map(written).join(" = "));
  return blocs.map((bloc) => `${bloc.count}: ${places(bloc).join(" > ")}`).join("\n");
}

/** Moves a place up by one, and the first to the end. */
function promoted(ranking: string[][], place: number): string[][] {
  const to = place === 0 ? ranking.length : place - 1;
  return ranking.toSpliced(place, 1).toSpliced(to, 0, ranking[place] as string[]);
}

/** Ballots to edit without typing. `onChange` gets them as text. */
export function Blocs({
  profile,
  onChange,
}: {
  profile: Profile;
  onChange: (text: string) => void;
}) {
  const names = profile.candidates.toSorted();
  return (
    <ol class="blocs">
      {profile.ballots.map((bloc, b) => {
        const edit = (changes: Partial<Bloc>) =>
          onChange(typed(profile.ballots.with(b, { ...bloc, ...changes })));
        return (
          <li key={b}>
            <label>
              <span>{counted(bloc.count, "voter")}</span>
              <input
                type="range"
                aria-label={`Voters in group ${b + 1}`}
                min={1}
                max={Math.max(100, bloc.count)}
                value={bloc.count}
                onInput={(event) => edit({ count: event.currentTarget.valueAsNumber })}
              />
            </label>
            <div class="row" style={{ gap: "0.375rem" }}>
              {bloc.ranking.map((tied, place) => (
                <button
                  key={tied.join()}
                  type="button"
                  class="button"
                  style={{ "--mark": `var(--series-${names.indexOf(tied[0] ?? "") + 1})` }}
                  aria-label={`${tied.join(" = ")}, place ${place + 1} in group ${b + 1}: move ${place === 0 ? "to the end" : "up"}`}
                  onClick={() => edit({ ranking: promoted(bloc.ranking, place) })}
                >
                  {tied.join(" = ")}
                </button>
              ))}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
