import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { GridProps, Panel } from "../state/panel";
import { Answers } from "./answers";
import { Caption, ComparisonNote } from "./caption";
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
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => handleShortcut(event, panel);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [panel]);

  return (
    <main>
      {session && <GridView panel={panel} session={session} />}
      {notice && <NoticeView panel={panel} notice={notice} />}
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
