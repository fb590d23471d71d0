import type { JSX } from "preact";
import type { Puzzle } from "../../puzzles/puzzle";
import { Icon } from "./buttons";

export function KeyHelp({ puzzle: { words } }: { readonly puzzle: Puzzle }): JSX.Element {
  const rows: readonly (readonly [readonly string[], string])[] = [
    [["←", "↑", "→", "↓"], "Move the tile cursor; with Shift, by ten"],
    [["Home", "End", "PgUp", "PgDn"], "Move it to an edge"],
    [["Enter"], `Pin the ${words.probe} at the cursor`],
    [["Esc"], "Unpin"],
    [["E"], "Reveal the tile in the editor"],
    [["1", "2"], "Show part 1 or part 2"],
    [["P", "N"], "Go through part 2"],
    [["Space"], "Play or pause"],
    [[",", "."], "Step back or forward"],
    [["-", "+", "0"], "Zoom out, zoom in, fit"],
  ];
  return (
    <>
      <button
        class="icon-button"
        popovertarget="key-help"
        aria-label="Keyboard shortcuts"
        title="Keyboard shortcuts"
      >
        <Icon name="record-keys" />
      </button>
      <dl id="key-help" class="key-help" popover="auto">
        {rows.map(([keys, action]) => (
          <>
            <dt>
              {keys.map((key) => (
                <kbd>{key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </>
        ))}
      </dl>
    </>
  );
}
