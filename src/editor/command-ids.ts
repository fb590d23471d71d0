/** The commands that surfaces link to. package.json has the ones that people call by name. */
export const COMMANDS = {
  copyAnswer: "energizeGrid.copyAnswer",
  showPanel: "energizeGrid.showPanel",
  showView: "energizeGrid.showView",
  readBackslashes: "energizeGrid.readBackslashes",
} as const;

/** A Markdown link that runs a command. */
export function commandLink(title: string, command: string, ...args: unknown[]): string {
  return `[${title}](command:${command}?${encodeURIComponent(JSON.stringify(args))})`;
}
