/**
 * Wraps a command in bubblewrap: no network, no other process, and no file but
 * the system's programs, the toolchain and one submission.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { UserError } from "../user_error.ts";
import { type Account, runAs } from "./account.ts";
import { MAX_PROCESSES } from "./limits.ts";
import { ON_LINUX, ON_WINDOWS, runNow } from "./system.ts";
import { toolOnPath } from "./tools.ts";

const SYSTEM = [
  ...["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"],
  ...["/nix/store", "/home/linuxbrew/.linuxbrew"],
];

/** What languages and their packages read in /etc. The rest may hold secrets. */
const SETTINGS =
  /^(alternatives|crypto-policies|fonts|hosts|java.*|ld\.so\..*|localtime|matplotlibrc|python.*)$/;

/** Root needs these to become somebody else, and loses them in doing so. */
const TO_CHANGE_USER = ["CAP_CHOWN", "CAP_SETUID", "CAP_SETGID"];

/**
 * Before Linux 5.14, a cap counts the user's processes outside the sandbox too.
 * This prints how many there may be, if they count.
 */
const COUNT_OTHERS =
  "prlimit --nproc=9 sh -c 'true & wait' || cut -d/ -f2 /proc/loadavg";

/** The ids that neither Debian nor systemd gives to anybody. */
const [FIRST_SPARE, SPARES] = [60706, 478];

/** What a sandboxed command may see. */
interface Mounts {
  readonly read: readonly string[];
  readonly write: string;
  /** The folder that stands as `/tmp`. */
  readonly tmp: string;
  /** The file that stands as `/etc/passwd`. */
  readonly users?: string;
}

/** This machine has no sandbox to give. */
export class NoSandbox extends UserError {
  constructor(advice: string) {
    super(
      `There is no sandbox here, so nothing was run.\n${advice}\nOr pass --no-sandbox, to let programs reach your files and the network.`,
    );
  }
}

export class Sandbox {
  readonly #bwrap = findBubblewrap();
  readonly #system = [
    ...SYSTEM.filter(existsSync),
    ...[...Deno.readDirSync("/etc")].filter(({ name }) => SETTINGS.test(name))
      .map(({ name }) => `/etc/${name}`),
  ];
  readonly #hide: readonly string[];
  readonly #isRoot: boolean;
  #spare = Math.floor(Math.random() * SPARES);
  #cap: string[] = [];

  /**
   * Tries it out, and throws {@linkcode NoSandbox}. Every command may read `shims`.
   * What is in `hide` stays out of sight even if it lies inside what may be read.
   */
  constructor(readonly shims: string, hide: readonly string[]) {
    this.#hide = hide.filter(existsSync).map((path) => Deno.realPathSync(path));
    this.#isRoot = Deno.statSync(shims).uid === 0;
    const tmp = join(dirname(shims), "trial");
    Deno.mkdirSync(tmp);
    const script = `ls "$0" >/dev/null && prlimit true && { ${COUNT_OTHERS}; }`;
    const { success, out, errors } = runNow([
      ...this.around({ read: [], write: tmp, tmp }, this.nextAccount()),
      ...["/bin/sh", "-c", script, shims],
    ]);
    if (!success) throw new NoSandbox(adviceOn(errors, this.#bwrap));
    this.#cap = ["prlimit", `--nproc=${MAX_PROCESSES + (parseInt(out) || 0)}`];
  }

  /**
   * Gives root an account that nobody has, and another each time. No cap on
   * processes binds root, and programs that shared an account would share their cap.
   */
  nextAccount(): Account | undefined {
    const id = FIRST_SPARE + this.#spare++ % SPARES;
    return this.#isRoot ? { uid: id, gid: id } : undefined;
  }

  /** Refuses to go on if a program needs a package that it would not see. */
  demandSight(path: string): void {
    const folder = dirname(path);
    const refusal = (cure: string): Error =>
      new UserError(
        `The program needs ${path}, which the sandbox cannot show. ${cure}`,
      );
    const isClosed = (each: string) => !(Deno.statSync(each).mode! & 0o004);
    if (this.#isRoot && [folder, path].some(isClosed)) {
      throw refusal("Make it readable by all.");
    }
    if (this.#hide.some((at) => isWithin(at, folder) && isWithin(path, at))) {
      throw refusal(
        "Move it out of the suite's folder, or list it under libraries.",
      );
    }
  }

  /** Gives the words that go before a command. Only root names an account. */
  around({ read, write, tmp, users }: Mounts, account?: Account): string[] {
    const readable = [...this.#system, ...read, this.shims];
    const exposed = this.#hide.filter((path) =>
      readable.some((folder) => isWithin(path, folder))
    );
    const parents = new Set([...readable, write].map(dirname));
    return [
      this.#bwrap,
      ...["ipc", "pid", "net", "uts", "cgroup-try", ...account ? [] : ["user"]]
        .map((space) => `--unshare-${space}`),
      ...["--die-with-parent", "--new-session", "--cap-drop", "ALL"],
      ...account ? TO_CHANGE_USER.flatMap((right) => ["--cap-add", right]) : [],
      ...["--proc", "/proc", "--dev", "/dev"],
      ...["--bind", tmp, "/tmp", "--bind", tmp, "/dev/shm"],
      // The folders that it would make by itself are closed to another account.
      ...[...parents].flatMap((path) => ["--dir", path]),
      ...readable.flatMap((path) => ["--ro-bind-try", path, path]),
      ...users ? ["--ro-bind", users, "/etc/passwd"] : [],
      ...exposed.flatMap((path) =>
        Deno.statSync(path).isDirectory
          ? ["--tmpfs", path]
          : ["--ro-bind", "/dev/null", path]
      ),
      ...["--bind", write, write],
      // What is written there would be held in memory, and outlive a run.
      ...["--remount-ro", "/", "--remount-ro", "/dev"],
      ...runAs(account),
      ...this.#cap,
    ];
  }
}

/** Says whether a sandbox has a folder at this path, be it the machine's or its own. */
export function isSystemFolder(path: string): boolean {
  return path === "/tmp" ||
    [...SYSTEM, "/dev", "/proc"].some((folder) => isWithin(path, folder));
}

function isWithin(path: string, folder: string): boolean {
  return !relative(folder, path).startsWith("..");
}

function findBubblewrap(): string {
  if (!ON_LINUX) {
    throw new NoSandbox(
      `The sandbox needs Linux, with bubblewrap. ${
        ON_WINDOWS
          ? "For Linux within Windows, run: wsl --install"
          : "Use a Linux server, or a virtual machine such as Lima's."
      }`,
    );
  }
  const bwrap = toolOnPath("bwrap");
  if (bwrap) return bwrap;
  throw new NoSandbox(
    `It needs bubblewrap. To get that, run: sudo ${
      toolOnPath("dnf") ? "dnf" : "apt"
    } install bubblewrap`,
  );
}

/** Words bubblewrap's refusal to start, with the cure if it was forbidden. */
function adviceOn(refusal: string, bwrap: string): string {
  if (!/uid map|namespace|RTM_NEWADDR|mount proc/.test(refusal)) {
    return `${refusal}\nIt needs util-linux, and as root a umask that lets others read.`;
  }
  const profile = `abi <abi/4.0>, profile bwrap ${
    Deno.realPathSync(bwrap)
  } flags=(unconfined) { userns, }`;
  return `${refusal}
Bubblewrap needs user namespaces. From Ubuntu 24.04, AppArmor forbids them until you allow it:
  echo '${profile}' | sudo tee /etc/apparmor.d/bwrap
  sudo apparmor_parser --replace /etc/apparmor.d/bwrap
In a container, it is the container's own settings that must allow them.`;
}
