// The webview's end of the line to the extension.
import type { ToHost, ToPanel } from "./protocol";

export interface Host<Saved> {
  readonly send: (message: ToHost) => void;
  readonly onMessage: (listener: (message: ToPanel) => void) => void;
  /** What `save` was last given, before the panel was hidden or the window reloaded. */
  readonly saved: Saved | undefined;
  readonly save: (state: Saved) => void;
}

declare function acquireVsCodeApi(): {
  postMessage(message: ToHost): void;
  getState(): unknown;
  setState(state: unknown): void;
};

export function connectHost<Saved>(): Host<Saved> {
  const api = acquireVsCodeApi();
  return {
    send: (message) => api.postMessage(message),
    onMessage: (listener) =>
      addEventListener("message", ({ data }: MessageEvent<ToPanel>) => listener(data)),
    saved: api.getState() as Saved | undefined,
    save: (state) => api.setState(state),
  };
}
