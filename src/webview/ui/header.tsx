import type { JSX } from "preact";
import { capitalised } from "../../puzzles/phrases";
import type { GridProps } from "../state/panel";
import { CopyTiles, SaveAnimation, SavePicture } from "./export-buttons";
import { KeyHelp } from "./key-help";

export function Header(props: GridProps): JSX.Element {
  const {
    panel,
    session: { puzzle },
  } = props;
  const file = panel.shown.file.value;
  const concealed = panel.shown.concealed.value;
  return (
    <header class="header">
      <h1 title={file?.path}>{file?.name}</h1>
      <span class="origin">
        {puzzle.title} · {puzzle.origin}
      </span>
      {!concealed && (
        <>
          <div class="tabs" role="group" aria-label="Show as">
            {(["picture", "text"] as const).map((tab) => (
              <button
                aria-pressed={panel.tab.value === tab}
                onClick={() => (panel.tab.value = tab)}
              >
                {capitalised(tab)}
              </button>
            ))}
          </div>
          <SaveAnimation {...props} />
        </>
      )}
      <SavePicture {...props} />
      {!concealed && <CopyTiles {...props} />}
      <KeyHelp puzzle={puzzle} />
    </header>
  );
}
