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

/**
 * At Ctrl-Z, stops the whole job with the signal that cannot be caught. First
 * it sees that a shell stops by itself: none does if nobody could resume it.
 * It ends with its input, when the harness does.
 */
const STOPPER = `
stop() { sh -c '(sleep 0.2; kill -STOP 0) & kill -TSTP $$; kill $!'; }
trap '' INT
trap 'stop; waiting=yes' TSTP
waiting=yes
while [ "$waiting" ]; do waiting=; read -r _; done`;

/**
 * Makes Ctrl-Z work under `deno task`, which passes the signal on but does not
 * stop, so that the user's shell never gets the terminal back. It takes another
 * process, since this one may be waiting for a child that has stopped too.
 */
export function allowSuspending(): void {
  const mayRun =
    Deno.permissions.querySync({ name: "run" }).state === "granted";
  if (!mayRun || !Deno.env.has("INIT_CWD") || Deno.build.os === "windows") {
    return;
  }
  new Deno.Command("/bin/sh", {
    args: ["-c", STOPPER],
    env: { PATH: "/usr/bin:/bin" },
    stdin: "piped",
    stdout: "null",
    stderr: "null",
  }).spawn().unref();
}
