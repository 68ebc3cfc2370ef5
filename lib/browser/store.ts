/** A value that React can follow with `useSyncExternalStore`. */
export class Store<State> {
  private state: State;
  private telling?: ReturnType<typeof setTimeout>;
  private readonly listeners = new Set<() => void>();

  constructor(state: State) {
    this.state = state;
  }

  readonly get = (): State => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  set(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of [...this.listeners]) listener();
  }

  /** Changes the state at once, and tells the listeners within `ms`, together with any further such changes. */
  setQuietly(changes: Partial<State>, ms: number): void {
    this.state = { ...this.state, ...changes };
    this.telling ??= setTimeout(() => {
      this.telling = undefined;
      this.set({});
    }, ms);
  }

  /** Settles when `holds` does, or after `ms` at the latest. */
  until(holds: (state: State) => boolean, ms = Infinity): Promise<void> {
    return new Promise((resolve) => {
      const finish = (): void => {
        unsubscribe();
        clearTimeout(timer);
        resolve();
      };
      const unsubscribe = this.subscribe(() => holds(this.state) && finish());
      const timer = ms === Infinity ? undefined : setTimeout(finish, ms);
      if (holds(this.state)) finish();
    });
  }
}
