// The counts of the run in the picture, and what its marks mean.
import type { JSX } from "preact";
import { capitalised } from "../../puzzles/phrases";
import type { Fact } from "../../puzzles/puzzle";
import { GLYPH_SIDE, GLYPHS, type GlyphName } from "../picture/glyphs";
import type { GridProps } from "../state/panel";

export function Facts(props: GridProps): JSX.Element {
  return (
    <dl class="facts">
      {factsOf(props).map(({ label, value }) => (
        <div>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function factsOf({ panel, session: { puzzle, grid, outdated } }: GridProps): Fact[] {
  const size = { label: "Size", value: `${grid.width} × ${grid.height}` };
  const replay = panel.replay.value;
  if (!replay?.scene || outdated.value || panel.shown.concealed.value) return [size];
  const [count, moment] = [panel.touchedCount.value, panel.moment.value];
  const share = ((100 * count) / grid.tiles.length).toFixed(1);
  return [
    size,
    { label: capitalised(puzzle.words.touched), value: `${count} (${share}%)` },
    { label: "Steps", value: String(moment ?? replay.length) },
    ...(moment === null ? replay.scene.facts : []),
  ];
}

interface LegendKey {
  readonly label: string;
  readonly glyph: GlyphName;
  /** The name of a theme colour. */
  readonly colour: string;
}

export function Legend(props: GridProps): JSX.Element {
  return (
    <ul class="legend" aria-label="Legend">
      {keysOf(props).map((key) => (
        <li>
          <Swatch {...key} /> {capitalised(key.label)}
        </li>
      ))}
    </ul>
  );
}

function keysOf({ panel, session }: GridProps): LegendKey[] {
  const { id, words } = session.puzzle;
  const own = (glyph: GlyphName, label: string = glyph, name: string = glyph): LegendKey => ({
    label,
    glyph,
    colour: `energizeGrid-${name}`,
  });
  const [replay, concealed] = [panel.replay.value, panel.shown.concealed.value];
  const { scene, comparison, length } = replay ?? {};
  const keys = [
    comparison?.theirs && own("block", "yours", "yours"),
    comparison?.missing.length && own("missing"),
    comparison?.extra.length && own("extra"),
    length && own("path", words.touched, `${id}Path`),
    ...(scene?.markers ?? []).map(({ role }) => own(role)),
    replay?.loopStrokes && own("loop"),
    (scene?.picked.length || (panel.shown.ringed.value && !concealed)) &&
      own("picked", words.picked),
    !panel.shown.card.value &&
      ({
        label: "editor cursor",
        glyph: "editorCursor",
        colour: "editorCursor-foreground",
      } as const),
  ];
  return keys.filter((key): key is LegendKey => Boolean(key));
}

function Swatch({ glyph, colour }: LegendKey): JSX.Element {
  const { path, line } = GLYPHS[glyph];
  const corner = -GLYPH_SIDE / 2;
  return (
    <svg
      viewBox={`${corner} ${corner} ${GLYPH_SIDE} ${GLYPH_SIDE}`}
      aria-hidden="true"
      style={{ color: `var(--vscode-${colour})` }}
    >
      <path d={path} class={line === undefined ? "filled" : "lined"} stroke-width={line} />
    </svg>
  );
}
