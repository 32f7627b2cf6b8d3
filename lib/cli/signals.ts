/** The signals that end a command, and the status that a shell gives each. */
const STATUS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

/** One Ctrl-C comes twice under `deno task`: from the terminal, and passed on. */
const ECHO_MILLISECONDS = 500;

let lastHeard = -Infinity;

/** Settles, with the status to exit with, when the user next interrupts. */
export function interruption(): Promise<number> {
  const deafUntil = lastHeard + ECHO_MILLISECONDS;
  return new Promise((resolve) => {
    for (const [signal, status] of Object.entries(STATUS)) {
      Deno.addSignalListener(signal as Deno.Signal, () => {
        if (performance.now() < deafUntil) return;
        lastHeard = performance.now();
        resolve(status);
      });
    }
  });
}
