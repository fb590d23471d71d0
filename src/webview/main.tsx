import { render } from "preact";
import type { ToHost, ToPanel } from "./protocol";
import { Panel } from "./state/panel";
import { keepSaving, restore, type Saved } from "./state/saving";
import { App } from "./ui/app";

declare function acquireVsCodeApi(): {
  postMessage(message: ToHost): void;
  /** What `setState` was last given, before the panel was hidden or the window reloaded. */
  getState(): Saved | undefined;
  setState(state: Saved): void;
};

const host = acquireVsCodeApi();
const panel = new Panel((message) => host.postMessage(message));
const saved = host.getState();
if (saved) restore(panel, saved);
keepSaving(panel, (state) => host.setState(state));

render(<App panel={panel} />, document.body);
addEventListener("message", ({ data }: MessageEvent<ToPanel>) => panel.shown.receive(data));
host.postMessage({ type: "ready" });
