// What the panel shows in place of a picture.
import type { JSX } from "preact";
import type { Notice } from "../protocol";
import type { Panel } from "../state/panel";
import { Icon } from "./buttons";

interface NoticeProps {
  readonly panel: Panel;
  readonly notice: Notice;
}

export function NoticeView({ panel, notice }: NoticeProps): JSX.Element {
  switch (notice.kind) {
    case "no-grid":
      return (
        <div class="notice">
          <Icon name="table" />
          <h1>No grid is open</h1>
          <p>Open a beam or guard puzzle input, and it appears here.</p>
          <button class="button" onClick={() => panel.shown.send({ type: "open-sample" })}>
            Open a Sample
          </button>
        </div>
      );
    case "reading":
      return (
        <div class="notice" aria-busy="true">
          <h1>{notice.name}</h1>
          <p>Reading…</p>
        </div>
      );
    case "remark":
      return (
        <div class="notice">
          <h1>{notice.name}</h1>
          <p role="status">{notice.message}</p>
        </div>
      );
    case "problem":
      return (
        <div class="notice problem">
          <Icon name="warning" />
          <h1>{notice.name}</h1>
          <p role="status">{notice.message}</p>
          <button class="button" onClick={() => panel.shown.send({ type: "reveal-problem" })}>
            Go to Problem
          </button>
        </div>
      );
  }
}
