// What happens on the tile that is pointed at, and what can be done there.
import type { JSX } from "preact";
import { contains, tileOf } from "../../grid/grid";
import { HEADING_NAMES } from "../../grid/heading";
import { capitalised, placeOf } from "../../puzzles/phrases";
import type { GridProps } from "../state/panel";
import { IconButton } from "./buttons";
import { Prose } from "./caption";

export function Readout(props: GridProps): JSX.Element {
  const { panel, session } = props;
  const tile = panel.readTile.value;
  const tryable = session.puzzle.offers.ring || panel.shown.zoom.aimable.value;
  const hint =
    tryable && !panel.shown.concealed.value
      ? session.puzzle.words.hint
      : "Scroll to zoom. Drag to pan.";
  return (
    <div class={tile === undefined ? "readout hint" : "readout reading"}>
      <CursorActions {...props} />
      <p role="status">{tile === undefined ? hint : <TileStory {...props} tile={tile} />}</p>
    </div>
  );
}

function TileStory({ panel, session, tile }: GridProps & { readonly tile: number }): JSX.Element {
  const { puzzle, grid } = session;
  const character = String.fromCharCode(grid.tiles[tile]);
  const kind = puzzle.tileKinds.find((each) => each.character === character)?.name ?? character;
  const description = session.description.result.value;
  const comparison = panel.shown.comparison.value;
  const sentences = [
    `${capitalised(kind)}.`,
    comparison?.missing.includes(tile) && "Missing from your tiles.",
    comparison?.extra.includes(tile) && "Extra in your tiles.",
    ...(description && description.tileQuestion === panel.tileQuestion.value
      ? description.sentences
      : []),
  ];
  return (
    <>
      <b>{placeOf(grid, tile)}</b> <Prose text={sentences.filter(Boolean).join(" ")} />
    </>
  );
}

function CursorActions({ panel, session: { puzzle, grid } }: GridProps): JSX.Element | null {
  const cursor = panel.cursor.value;
  if (!cursor || !contains(grid, cursor)) return null;
  const tile = tileOf(grid, cursor);
  // A lone offer needs no button, because a click on the tile takes it.
  const offers = panel.shown.concealed.value ? [] : puzzle.probesAt(grid, tile);
  return (
    <div class="toolbar" role="group" aria-label="At the tile cursor">
      {offers.length > 1 &&
        offers.map(({ title, probe }) => (
          <IconButton
            icon={`arrow-${HEADING_NAMES[probe.heading ?? 0]}`}
            label={title}
            onClick={() => panel.togglePin(probe)}
          />
        ))}
      <IconButton
        icon="go-to-file"
        label="Reveal in editor"
        shortcut="E"
        onClick={() => panel.shown.send({ type: "reveal-tile", point: cursor })}
      />
    </div>
  );
}
