/** How long a pass may keep the worker from its messages. */
const TURN_MS = 8;

/** Shares the worker's one thread: every pass takes turns, and background passes wait while the user does. */
export class Pacer {
  private urgent = 0;
  private waiting: (() => void)[] = [];
  private turnStarted = 0;

  /** Runs work that the user is waiting for. */
  async first<Result>(work: () => Promise<Result>): Promise<Result> {
    this.urgent++;
    try {
      return await work();
    } finally {
      if (--this.urgent === 0) for (const resume of this.waiting.splice(0)) resume();
    }
  }

  readonly foreground = (): Promise<void> | undefined =>
    performance.now() - this.turnStarted < TURN_MS ? undefined : this.letMessagesIn();

  readonly background = async (): Promise<void> => {
    await this.foreground();
    while (this.urgent > 0) await new Promise<void>((resume) => this.waiting.push(resume));
  };

  private readonly channel = new MessageChannel();
  private readonly turns: (() => void)[] = [];

  /** A message rather than a timer, which browsers delay. */
  letMessagesIn(): Promise<void> {
    this.channel.port1.onmessage ??= () => {
      this.turnStarted = performance.now();
      this.turns.shift()?.();
    };
    return new Promise((resume) => {
      this.turns.push(resume);
      this.channel.port2.postMessage(null);
    });
  }
}
