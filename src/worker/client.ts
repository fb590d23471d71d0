import { signal } from "@preact/signals-core";
import { Interrupted, Outdated } from "./outdated";
import { connect, type Port, type StartThread } from "./thread";

// A service is an object whose methods take and return plain data, so that it can live in a worker.
export type Arguments<Method> = Method extends (...args: infer Args) => unknown ? Args : never;
export type Reply<Method> = Method extends (...args: never) => infer Value ? Value : never;

type Invoke = (name: PropertyKey, args: unknown[]) => unknown;

interface Call {
  readonly signal: AbortSignal | undefined;
  readonly name: PropertyKey;
  readonly args: unknown[];
  readonly resolve: (reply: never) => void;
  readonly reject: (reason: Error) => void;
}

/** The service threw an error, or its worker died. */
export class ServiceFailure extends Interrupted {}

/** Calls a service, here or in a worker. Calls wait on this side, so an outdated one is never sent. */
export class Client<Service extends object> {
  /** Whether any call is unanswered. */
  readonly busy = signal(false);
  readonly inWorker: boolean;
  private readonly invoke: Invoke;
  private readonly endWorker?: () => void;
  /** The first is under way. */
  private readonly calls: Call[] = [];
  private closedBy: Error | undefined;

  /** `place` is the service itself, or the way to start a worker that serves one. */
  constructor(
    place: Service | StartThread,
    private readonly onFailure?: (failure: ServiceFailure) => void,
  ) {
    this.inWorker = typeof place === "function";
    if (typeof place === "function") {
      const thread = place((error) => this.fail(error));
      this.invoke = connect<{ invoke: Invoke }>(thread, {}).invoke;
      this.endWorker = thread.terminate;
    } else {
      this.invoke = invokerOf(place);
    }
  }

  /** Calls run in order. This one rejects with `Outdated` if `signal` is aborted before its reply. */
  ask<Name extends keyof Service>(
    signal: AbortSignal | undefined,
    name: Name,
    ...args: Arguments<Service[Name]>
  ): Promise<Reply<Service[Name]>> {
    return new Promise((resolve, reject) => {
      if (this.closedBy) reject(this.closedBy);
      else if (this.calls.push({ signal, name, args, resolve, reject }) === 1) void this.work();
    });
  }

  /** Ends the worker, which is the only way to interrupt it, and every call with it. */
  close(reason: Error = new Outdated()): void {
    this.closedBy ??= reason;
    this.endWorker?.();
    for (const { reject } of this.calls.splice(0)) reject(reason);
    this.busy.value = false;
  }

  private async work(): Promise<void> {
    this.busy.value = true;
    // The change that led to this call is finished first.
    await Promise.resolve();
    try {
      while (this.calls.length > 0) {
        const { signal, name, args, resolve, reject } = this.calls[0];
        const reply = signal?.aborted ? undefined : await this.invoke(name, args);
        this.calls.shift();
        if (signal?.aborted) reject(new Outdated());
        else resolve(reply as never);
      }
      this.busy.value = false;
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(cause: unknown): void {
    if (this.closedBy) return;
    const reason = cause instanceof Error ? cause.message : String(cause);
    const failure = new ServiceFailure(`The solver stopped: ${reason}`, { cause });
    this.onFailure?.(failure);
    this.close(failure);
  }
}

/** The worker's end of a `Client`. */
export function serve(port: Port, service: object): void {
  connect(port, { invoke: invokerOf(service) });
}

function invokerOf(service: object): Invoke {
  const methods = service as Record<PropertyKey, (...args: unknown[]) => unknown>;
  return (name, args) => methods[name](...args);
}
