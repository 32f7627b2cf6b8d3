/**
 * The account that programs run as, when it is not the harness's own.
 *
 * @module
 */

import { quoted } from "../transcript/visible.ts";
import { UserError } from "../user_error.ts";

/** As `Deno.Command` takes it. */
export interface Account {
  readonly uid: number;
  readonly gid: number;
}

/** Finds an account that this process may switch to. */
export function accountOf(name: string): Account {
  const [uid, gid] = [id("-u", "--", name), id("-g", "--", name)];
  if (uid === undefined || gid === undefined) {
    throw new UserError(`There is no user called ${quoted(name)}.`);
  }
  if (id("-u") !== 0) throw new UserError("Only root can use --user.");
  return { uid, gid };
}

/** The ids that neither Debian nor systemd gives to anybody. */
const [FIRST_SPARE, SPARES] = [60706, 478];
let spare = Math.floor(Math.random() * SPARES);

/** Gives an account that nobody has, and another each time. */
export function spareAccount(): Account {
  const id = FIRST_SPARE + spare++ % SPARES;
  return { uid: id, gid: id };
}

/**
 * Gives the words that run a command as an account. Its pipes, which must be
 * pipes, go with it: otherwise it could not open `/dev/stdout`.
 */
export function runAs(account?: Account): string[] {
  if (!account) return [];
  const { uid, gid } = account;
  const script = `/bin/chown ${uid} /dev/fd/1 /dev/fd/2; exec /usr/bin/setpriv \
    --reuid ${uid} --regid ${gid} --clear-groups --no-new-privs "$@"`;
  return ["/bin/sh", "-c", script, "sh"];
}

function id(...args: string[]): number | undefined {
  const { success, stdout } = new Deno.Command("/usr/bin/id", { args })
    .outputSync();
  return success ? Number(new TextDecoder().decode(stdout)) : undefined;
}
