// One watch: a variable of a paused program, drawn on its grid at every stop.
import { effect, signal } from "@preact/signals-core";
import type { DebugProtocol } from "@vscode/debugprotocol";
import * as vscode from "vscode";
import type { AidsAnalysis } from "../../aids/aids-analysis";
import { CONVENTIONS, type Convention } from "../../aids/compare/conventions";
import type { Value } from "../../aids/compare/value";
import type { Collected, Watched, WatchRequest } from "../../aids/compare/watch";
import { ServiceFailure, type Client } from "../../worker/client";
import { follow } from "../../worker/outdated";
import { Dismissed, Refusal, runCommand } from "../commands/messages";
import type { EditorGrid } from "../grid-document";
import { changesOf } from "./changes";
import { framesOf, NotEvaluated, pausedFrame, readValue } from "./debugger-value";
import { askForConvention } from "./showing";
import { WatchDisplay } from "./watch-display";

const RUN = { title: "Run to First Wrong Tile", command: "energizeGrid.runToFirstWrongTile" };
const STOP = { ...RUN, title: "Stop" };
const REREAD = { title: "Change Reading", command: "energizeGrid.changeWatchReading" };

/** A value, and what was made of it. */
interface Look {
  readonly request: WatchRequest;
  readonly result: Watched;
}

/** Where Run to First Wrong Tile stops: at a wrong tile, or where the variable starts on another run. */
interface Outcome {
  readonly look: Look;
  /** The line that added the wrong tile. */
  readonly after?: vscode.Location;
  /** The last value before it started again. */
  readonly firstRun?: Look;
}

/**
 * It lasts until the grid shows something other than its tiles, or another program is debugged. When
 * its own program ends it only rests, since Stop and Restart begin with the same event.
 */
export class Watch {
  /** Where the program is paused, or was last. Undefined while the watch rests. */
  private readonly frame = signal<vscode.DebugStackFrame>();
  private readonly worker: Client<AidsAnalysis>;
  private readonly display: WatchDisplay;
  private convention?: Convention;
  /** Where the expression was chosen. Another function may use the same name for other tiles. */
  private scope?: DebugProtocol.StackFrame;
  private last?: Look;
  /** Present during Run to First Wrong Tile. */
  private run?: AbortController;
  private subscriptions?: vscode.Disposable;

  constructor(
    readonly grid: EditorGrid,
    private readonly expression: string,
    private readonly collected: Collected,
  ) {
    this.worker = grid.document.analysis.fork<AidsAnalysis>();
    this.display = new WatchDisplay(grid, expression);
  }

  get isAwake(): boolean {
    return this.frame.value !== undefined;
  }

  /** Throws if the value cannot be shown now. */
  async start(first: vscode.DebugStackFrame): Promise<void> {
    this.scope = (await framesOf(first)).find(({ id }) => id === first.frameId);
    this.show(await this.judge(await this.read(first)));
    this.frame.value = first;

    const program = rootOf(first.session).id;
    const followFocus = (item: unknown): void => {
      const isOurs = item instanceof vscode.DebugStackFrame && rootOf(item.session).id === program;
      if (isOurs) this.frame.value = item;
    };
    followFocus(vscode.debug.activeStackItem);
    const stops = [
      follow(async (signal) => {
        const frame = this.frame.value;
        if (frame && frame !== first && !this.run) await this.update(frame, signal);
      }),
      effect(() => setWatching(this.isAwake)),
      effect(() => {
        if (this.display.isReplaced) this.end();
      }),
    ];
    this.subscriptions = vscode.Disposable.from(
      ...stops.map((dispose) => ({ dispose })),
      vscode.debug.onDidChangeActiveStackItem(followFocus),
      // VS Code puts the person's breakpoints in place of the run's.
      vscode.debug.onDidChangeBreakpoints(() => this.run?.abort()),
      vscode.debug.onDidTerminateDebugSession(({ id }) => {
        const session = this.frame.value?.session;
        if (session && (id === program || id === session.id)) void runCommand(() => this.finish());
      }),
      vscode.debug.onDidStartDebugSession((session) => {
        // The JavaScript debugger restarts by starting another child session.
        const isSibling = session.parentSession?.id === first.session.parentSession?.id;
        if (rootOf(session).id === program && isSibling) this.rest();
        else if (rootOf(session).id !== program && !this.isAwake) this.end();
      }),
    );
  }

  async changeReading(): Promise<void> {
    this.convention = await askForConvention(CONVENTIONS.map((convention) => ({ convention })));
    if (!this.last) return;
    const { value, memory } = this.last.request;
    this.show(await this.judge(value, { memory: memory && { ...memory, firstWrong: undefined } }));
  }

  /** Starts Run to First Wrong Tile, or stops the one that is under way. */
  async toggleRun(): Promise<void> {
    if (this.run) {
      this.run.abort();
      return;
    }
    if (this.last && isWrong(this.last.result)) {
      throw new Refusal(
        `${this.expression} already holds a wrong tile. To stop on the line that adds it, restart your program and run to it from there.`,
      );
    }
    const start = pausedFrame();
    const run = (this.run = new AbortController());
    let isOver = false;
    try {
      if (this.last) this.show(this.last);
      isOver = await this.runToWrongTile(start, run.signal);
    } finally {
      this.run = undefined;
      // It was stopped, or the program stopped for a reason of its own.
      const frame = this.frame.value;
      if (frame && !isOver && this.last) this.show(this.last);
      if (frame && !isOver) void this.update(frame);
    }
  }

  end(): void {
    this.subscriptions?.dispose();
    this.rest();
    this.worker.close();
    setWatching(false);
  }

  /** Whether it has shown an outcome. */
  private async runToWrongTile(
    start: vscode.DebugStackFrame,
    signal: AbortSignal,
  ): Promise<boolean> {
    // An outcome invites the next press, so it is shown only once the run has tidied up.
    const outcome = await this.findOutcome(start, signal);
    if (!outcome || !this.isAwake) return false;
    const { look, firstRun, after } = outcome;
    this.last = look;
    if (firstRun) {
      const lead = "It has lost tiles, as when another run begins. Its first run had no wrong one.";
      await this.showFinished(firstRun, lead);
    } else {
      this.show(look, after && `Stopped after line ${after.range.start.line + 1}.`);
      if (after) this.display.markLine(after);
    }
    return true;
  }

  private async findOutcome(
    start: vscode.DebugStackFrame,
    signal: AbortSignal,
  ): Promise<Outcome | undefined> {
    const changes = changesOf(this.expression, start, this.scope?.source, signal);
    for await (const { frame, after } of changes) {
      const before = this.last;
      const look = await this.judge(await this.read(frame));
      if (!this.isAwake) break;
      const startsAgain =
        before && look.result.memory.hasStartedAgain && !before.result.memory.hasStartedAgain;
      if (startsAgain && this.collected !== "each run") return { look, firstRun: before };
      if (isWrong(look.result)) return { look, after };
      this.show(look);
    }
    return undefined;
  }

  private async update(frame: vscode.DebugStackFrame, signal?: AbortSignal): Promise<void> {
    try {
      const value = await this.read(frame);
      const isSame = JSON.stringify(value) === JSON.stringify(this.last?.request.value);
      if (isSame && this.display.hasTiles) return;
      const look = await this.judge(value);
      if (!signal?.aborted && !this.run && this.isAwake) this.show(look);
    } catch (error) {
      // Where the variable is out of scope, its last tiles stay.
      if (signal?.aborted || !this.isAwake || error instanceof NotEvaluated) return;
      if (error instanceof Dismissed) this.end();
      else if (error instanceof Refusal || error instanceof ServiceFailure)
        this.display.showProblem(error.message);
      else throw error;
    }
  }

  private async read(frame: vscode.DebugStackFrame): Promise<Value> {
    const inScope = (await framesOf(frame)).filter(({ name }) => name === this.scope?.name);
    const own = inScope.find(({ id }) => id === frame.frameId) ?? inScope.at(0);
    return readValue(frame.session, own?.id ?? frame.frameId, this.expression);
  }

  private async judge(value: Value, change?: Partial<WatchRequest>): Promise<Look> {
    const { grid, collected } = this;
    for (;;) {
      const { convention, last } = this;
      const request = { value, collected, convention, memory: last?.result.memory, ...change };
      const result = await this.worker.ask(grid.version, "watch", grid.block, request);
      if (result.status === "compared") return { request, result };
      if (!result.choices)
        throw new Refusal(`${this.expression} cannot be watched. ${result.message}`);
      this.convention = await askForConvention(result.choices);
    }
  }

  private show(look: Look, lead?: string): void {
    this.last = look;
    const action = this.run ? STOP : RUN;
    this.display.show(look.result, isWrong(look.result) ? REREAD : action, lead);
  }

  /** Only a run has seen every value, and so knows what the variable lacks at the end. */
  private async finish(): Promise<void> {
    const last = this.run && !this.run.signal.aborted ? this.last : undefined;
    this.rest();
    if (last) await this.showFinished(last, "The program has ended without a wrong tile.");
  }

  private async showFinished({ request, result }: Look, lead: string): Promise<void> {
    const { value, memory } = request;
    const isOneOfMany = this.collected === "each run" || result.memory.hasStartedAgain;
    const finished = isOneOfMany
      ? { ...result, summary: "", verdict: "Each run was a right one, or a part of one." }
      : (await this.judge(value, { memory, isFinished: true })).result;
    this.display.show(finished, this.isAwake ? RUN : undefined, lead);
  }

  private rest(): void {
    this.run?.abort();
    this.last = this.frame.value = undefined;
    this.display.clear();
  }
}

function isWrong({ extra, offGrid }: Watched): boolean {
  return extra.length + offGrid.length > 0;
}

function rootOf(session: vscode.DebugSession): vscode.DebugSession {
  return session.parentSession ? rootOf(session.parentSession) : session;
}

function setWatching(isWatching: boolean): void {
  void vscode.commands.executeCommand("setContext", "energizeGrid.watching", isWatching);
}
