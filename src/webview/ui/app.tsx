import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { GridProps, Panel } from "../state/panel";
import { Answers } from "./answers";
import { Caption, ComparisonNote } from "./caption";
import { CardView, Numbers, PartingNote, type CardProps } from "./card";
import { Checklist } from "./checklist";
import { Facts, Legend } from "./details";
import { Header } from "./header";
import { handleShortcut } from "./keys";
import { NoticeView } from "./notice";
import { Picture } from "./picture";
import { PlaybackBar } from "./playback-bar";
import { Ranking } from "./ranking";
import { Readout } from "./readout";
import { TextViews } from "./text-views";
import { Tools } from "./tools";

export function App({ panel }: { readonly panel: Panel }): JSX.Element {
  const [session, notice] = [panel.shown.session.value, panel.shown.notice.value];
  const card = panel.shown.card.value;
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => handleShortcut(event, panel);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [panel]);

  return (
    <main>
      {card && session && card.gridUri === panel.shown.file.value?.uri && (
        <ResultView panel={panel} session={session} card={card} />
      )}
      {card && card.gridUri === undefined && <CardView panel={panel} card={card} />}
      {!card && session && <GridView panel={panel} session={session} />}
      {!card && notice && <NoticeView panel={panel} notice={notice} />}
      <div class="unseen" role="status">
        {panel.announcement}
      </div>
    </main>
  );
}

/** media/panel/layout.css places the parts. */
function GridView(props: GridProps): JSX.Element {
  const showsText = props.panel.showsText.value;
  return (
    <div class="layout">
      <Header {...props} />
      <Answers {...props} />
      {showsText ? <TextViews {...props} /> : <Picture {...props} />}
      <PlaybackBar {...props} />
      <Tools {...props} />
      <section class="words" aria-label="Description" tabIndex={0}>
        <ComparisonNote {...props} />
        <Caption {...props} />
        {!showsText && <Readout {...props} />}
      </section>
      <div class="details">
        <Facts {...props} />
        {!showsText && <Legend {...props} />}
        <Ranking {...props} />
      </div>
    </div>
  );
}

/** media/panel/card.css places the parts. */
function ResultView(props: GridProps & CardProps): JSX.Element {
  return (
    <div class="result">
      <CardView {...props} />
      <Numbers {...props} />
      <Picture {...props} />
      <PlaybackBar {...props} />
      <section class="words" aria-label="Description" tabIndex={0}>
        <ComparisonNote {...props} />
        <Caption {...props} />
        {props.card.reference === "checklist" ? (
          <Checklist {...props} />
        ) : (
          <PartingNote {...props} />
        )}
      </section>
      <Legend {...props} />
    </div>
  );
}
