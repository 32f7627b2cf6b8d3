/** The signals that end a command, and the status that a shell gives each. */
const STATUS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

/** Gives a command its last word when it is interrupted. */
export function onInterrupt(handler: (status: number) => void): void {
  for (const [signal, status] of Object.entries(STATUS)) {
    Deno.addSignalListener(signal as Deno.Signal, () => handler(status));
  }
}
