/** Bad usage, a bad file or a missing tool: one message and status 2. */
export class UserError extends Error {}

/** Words a failed file operation without the system's jargon. */
export function fileError(verb: string, path: string, error: unknown): Error {
  if (!(error instanceof Error) || error instanceof UserError) throw error;
  const reason = error.message.replace(/\.? \(os error.*/s, "").toLowerCase();
  return new UserError(`Cannot ${verb} ${path}: ${reason}.`);
}
