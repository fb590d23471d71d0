// The candidates by score. Only the rows in view exist, as a large grid has many thousands.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { HEADING_ARROWS, HEADING_NAMES } from "../../grid/heading";
import type { Overview } from "../../analysis/explorer";
import { candidateProbe, placeInOrder } from "../state/probes";
import type { GridProps } from "../state/panel";

const ROW_HEIGHT = 22;
const PAGE = 10;
/** Browsers cut taller boxes short, and nobody scrolls so far. */
const MOST_ROWS = 500_000;

export function Ranking({ panel, session }: GridProps): JSX.Element | null {
  const [title, overview] = [session.puzzle.offers.ranking, session.overview.result.value];
  if (title === undefined || !overview) return null;
  return (
    <div class={panel.rankingOpen.value ? "ranking open" : "ranking"}>
      <h2>
        {title} <span class="badge">{overview.order.length}</span>
      </h2>
      <Rows panel={panel} session={session} overview={overview} />
    </div>
  );
}

type RowsProps = GridProps & { readonly overview: Overview };

function Rows(props: RowsProps): JSX.Element {
  const { panel, session, overview } = props;
  const list = useRef<HTMLDivElement>(null);
  const first = useSignal(0);
  const count = Math.min(MOST_ROWS, overview.order.length);
  const pinned = placeInOrder(session, panel.shown.view.value.probe);
  const inView = Math.min(count - first.value, Math.ceil(screen.height / ROW_HEIGHT));
  const places = new Set(Array.from({ length: inView }, (_, row) => first.value + row));
  if (pinned !== -1) places.add(pinned);

  useLayoutEffect(() => {
    list.current?.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }, [pinned, panel.rankingOpen.value]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const moves: Partial<Record<string, number>> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -PAGE,
      PageDown: PAGE,
      Home: -count,
      End: count,
    };
    const move = moves[event.key];
    if (move === undefined) return;
    event.preventDefault();
    const place = Math.min(Math.max(0, pinned + move), count - 1);
    panel.pointAt(undefined);
    panel.pin(candidateProbe(session.grid, overview.candidates, overview.order[place]));
  };

  return (
    <div
      ref={list}
      class="rows"
      role="listbox"
      tabIndex={0}
      aria-label={session.puzzle.offers.ranking}
      aria-activedescendant={pinned === -1 ? undefined : `place-${pinned}`}
      style={{ "--row-height": `${ROW_HEIGHT}px`, "--rows": count }}
      onScroll={({ currentTarget }) =>
        (first.value = Math.floor(currentTarget.scrollTop / ROW_HEIGHT))
      }
      onKeyDown={onKeyDown}
      onPointerLeave={() => panel.pointAt(undefined)}
    >
      {Array.from(places, (place) => (
        <Row key={place} {...props} place={place} pinned={place === pinned} />
      ))}
    </div>
  );
}

function Row(props: RowsProps & { readonly place: number; readonly pinned: boolean }): JSX.Element {
  const { panel, session, overview, place, pinned } = props;
  const { candidates, order } = overview;
  const probe = candidateProbe(session.grid, candidates, order[place]);
  const { x, y, heading = 0 } = probe;
  const [score, best] = [place, 0].map((each) => candidates.scores?.[order[each]] ?? 0);
  return (
    <div
      id={`place-${place}`}
      class={score === best ? "row best" : "row"}
      role="option"
      aria-label={`${score} from (${x}, ${y}) heading ${HEADING_NAMES[heading]}${score === best ? ", best" : ""}`}
      aria-selected={pinned}
      aria-posinset={place + 1}
      aria-setsize={order.length}
      style={{
        "--place": place,
        "--share": `${(100 * score) / best}%`,
        "--bar": `var(--vscode-energizeGrid-${score === best ? "picked" : `${session.puzzle.id}Path`})`,
      }}
      onPointerEnter={() => panel.pointAt({ kind: "candidate", point: probe })}
      onClick={() => panel.togglePin(probe)}
    >
      <span class="row-place">{place + 1}</span>
      <span>
        {HEADING_ARROWS[heading]} ({x}, {y})
      </span>
      <span>{score}</span>
    </div>
  );
}
