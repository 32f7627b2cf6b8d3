/**
 * The account that programs run as, when it is not the harness's own.
 *
 * @module
 */

import { quoted } from "../transcript/visible.ts";
import { UserError } from "../user_error.ts";
import { ON_LINUX, runNow } from "./system.ts";

/** As `Deno.Command` takes it. */
export interface Account {
  readonly uid: number;
  readonly gid: number;
}

/** Finds an account that this process may switch to. */
export function accountOf(name: string): Account {
  if (!ON_LINUX) {
    throw new UserError(
      "--user needs Linux, where setpriv can run a program as somebody else.",
    );
  }
  const id = (...words: string[]): number =>
    parseInt(runNow(["/usr/bin/id", ...words]).out);
  const [uid, gid] = [id("-u", "--", name), id("-g", "--", name)];
  if (Number.isNaN(uid + gid)) {
    throw new UserError(`There is no user called ${quoted(name)}.`);
  }
  if (id("-u") !== 0) throw new UserError("Only root can use --user.");
  return { uid, gid };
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
