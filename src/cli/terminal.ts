export interface Terminal {
  out(text: string): void;
  error(text: string): void;
}

/** Something that the user can put right. The message is printed as it is, with no stack. */
export class Failure extends Error {}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  ENOSPC: 'the disk is full',
  EADDRINUSE: 'the port is in use; choose another with --port',
  EADDRNOTAVAIL: 'that is not an address of this computer',
  ENOTFOUND: 'no such host',
};

export function failure(action: string, error: unknown): Failure {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new Failure(`${action}: ${CAUSES[code] ?? message}.`);
}
