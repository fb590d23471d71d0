import type { Panel } from "../state/panel";
import type { Session } from "../state/session";

/** What every part of the panel is given while there is a grid. */
export interface GridProps {
  readonly panel: Panel;
  readonly session: Session;
}
