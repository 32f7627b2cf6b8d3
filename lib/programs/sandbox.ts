/**
 * Wraps a command in bubblewrap: no network, no other process, and no file but
 * the system's programs, the toolchain and one submission.
 *
 * @module
 */

import { existsSync } from "node:fs";
import { relative } from "node:path";

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];
const SETTINGS = /^(alternatives|java.*|ld\.so\..*|localtime|python.*)$/;

/** What a sandboxed command may see. */
export interface Sight {
  readonly read: readonly string[];
  readonly write: string;
  /** The folder that stands as `/tmp`. */
  readonly tmp: string;
  /** Kept out of sight even if they lie inside what may be read. */
  readonly hide: readonly string[];
}

/** Gives the words that go before a command. */
export function sandboxed(bwrap: string, sight: Sight): string[] {
  const settings = [...Deno.readDirSync("/etc")]
    .filter(({ name }) => SETTINGS.test(name)).map(({ name }) =>
      `/etc/${name}`
    );
  const readable = [...SYSTEM, ...settings, ...sight.read];
  const exposed = sight.hide.filter((path) =>
    existsSync(path) &&
    readable.some((folder) => !relative(folder, path).startsWith(".."))
  );
  return [
    bwrap,
    ...["--unshare-all", "--die-with-parent", "--new-session"],
    ...["--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"],
    ...["--bind", sight.tmp, "/tmp"],
    ...readable.flatMap((path) => ["--ro-bind-try", path, path]),
    ...exposed.flatMap((path) =>
      Deno.statSync(path).isDirectory
        ? ["--tmpfs", path]
        : ["--ro-bind", "/dev/null", path]
    ),
    ...["--bind", sight.write, sight.write],
  ];
}

/** Words bubblewrap's refusal to start, with the cure if it was forbidden. */
export function sandboxAdvice(bwrap: string, refusal: string): string {
  const what = `--sandbox does not work on this machine. ${refusal}`;
  if (!/uid map|namespace|RTM_NEWADDR/.test(refusal)) return what;
  const profile = `abi <abi/4.0>, profile bwrap ${
    Deno.realPathSync(bwrap)
  } flags=(unconfined) { userns, }`;
  return `${what}
Bubblewrap needs user namespaces. From Ubuntu 24.04, AppArmor forbids them until you allow it:
  echo '${profile}' | sudo tee /etc/apparmor.d/bwrap
  sudo apparmor_parser --replace /etc/apparmor.d/bwrap
In a container, it is the container's own settings that must allow them.`;
}
