/** The signals that end a command, and the status that a shell gives each. */
const STATUS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

/** Settles, with the status to exit with, when the user interrupts. */
export function interruption(): Promise<number> {
  return new Promise((resolve) => {
    for (const [signal, status] of Object.entries(STATUS)) {
      Deno.addSignalListener(signal as Deno.Signal, () => resolve(status));
    }
  });
}
