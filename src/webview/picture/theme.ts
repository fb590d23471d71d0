// A canvas cannot use CSS variables, so their values are read here, and again on a change of theme.
import { signal, type ReadonlySignal } from "@preact/signals";
import type { Puzzle } from "../../puzzles/puzzle";

/** The extension's colours that both puzzles share. */
const SHARED_COLOURS = [
  ...(["loop", "loopTile", "picked", "pickedTile", "start", "exit", "obstruction"] as const),
  ...(["yours", "missing", "extra"] as const),
];
type SharedColour = (typeof SHARED_COLOURS)[number];
export type ColourName =
  | SharedColour
  | "background"
  | "foreground"
  | "focus"
  | "editorCursor"
  | "path"
  | "pathTile"
  | "yoursSolid";

export interface Theme extends Readonly<Record<ColourName, string>> {
  readonly font: string;
  readonly highContrast: boolean;
  readonly reducedMotion: boolean;
}

export function readTheme({ id }: Puzzle): Theme {
  const style = getComputedStyle(document.body);
  const value = (name: string): string => style.getPropertyValue(`--vscode-${name}`);
  const own = (name: string): string => value(`energizeGrid-${name}`);
  const shared = SHARED_COLOURS.map((name) => [name, own(name)]);
  const { classList } = document.body;
  return {
    background: value("editor-background"),
    foreground: value("editor-foreground"),
    focus: value("focusBorder"),
    editorCursor: value("editorCursor-foreground"),
    font: value("font-family"),
    path: own(`${id}Path`),
    pathTile: own(`${id}Tile`),
    yoursSolid: `rgb(from ${own("yours")} r g b / 1)`,
    ...(Object.fromEntries(shared) as Record<SharedColour, string>),
    highContrast: classList.contains("vscode-high-contrast"),
    reducedMotion: classList.contains("vscode-reduce-motion"),
  };
}

/** A reader of the theme, which is replaced each time that VS Code restyles the page. */
export function watchTheme(): ReadonlySignal<(puzzle: Puzzle) => Theme> {
  const reader = signal(readTheme);
  const observer = new MutationObserver(() => (reader.value = (puzzle) => readTheme(puzzle)));
  observer.observe(document.documentElement, { attributeFilter: ["style"] });
  observer.observe(document.body, { attributeFilter: ["class"] });
  return reader;
}

/** A colour that recedes towards the background, and still hides what it covers. */
export function faded(theme: Theme, name: ColourName, percent: number): string {
  return `color-mix(in srgb, ${theme[name]}, ${theme.background} ${percent}%)`;
}
