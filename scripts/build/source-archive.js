import { readdirSync, readFileSync, statSync } from 'node:fs';
import { zipSync } from 'fflate';

/** Named, so that git is not needed, and a stray file at the top of a checkout is not published. */
const SOURCE =
  /^(\.ci|assets|bin|docs|roms-fonts|scripts|src|tests|\.git(attributes|ignore)|\.npmrc|\.prettier(ignore|rc\.json)|LICENSE|README\.md|index\.html|package(-lock)?\.json|tsconfig.*\.json|.+\.config\.[jt]s)$/;
/** One date for every file, so that the same source gives the same bytes. */
const DATE = new Date(2000, 0);
const UNIX = 3;

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !name.startsWith('.'))
    .flatMap((name) => filesAt(`${path}/${name}`));
}

/**
 * A zip of everything that is needed to build and test the cabinet.
 * @returns {Uint8Array}
 */
export function sourceArchive() {
  /** @type {import('fflate').Zippable} */
  const entries = {};
  const roots = readdirSync('.').filter((name) => SOURCE.test(name));
  for (const path of roots.flatMap(filesAt).sort()) {
    const bytes = readFileSync(path);
    const mode = bytes.toString('latin1', 0, 2) === '#!' ? 0o100755 : 0o100644;
    entries[`retro-cabinet/${path}`] = [bytes, { os: UNIX, attrs: mode * 2 ** 16 }];
  }
  return zipSync(entries, { mtime: DATE });
}
