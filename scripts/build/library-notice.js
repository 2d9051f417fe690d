import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const NOTICE_FILE = /^(licen[cs]e|copying|notice)\b/i;
/** Vite lists its own dependencies after this heading, and none of them reaches a bundle. */
const VITE_APPENDIX = /^# Licenses of bundled dependencies$[^]*/m;

/**
 * The folder of the package that a bundled module came from, if it came from one.
 * @param {string} id
 * @returns {string | undefined}
 */
export function libraryOf(id) {
  // The bundlers add small helpers of their own, which have no file.
  const bundler = /^\0(vite|rolldown)\//.exec(id)?.[1];
  if (bundler) return join('node_modules', bundler);
  return /^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//.exec(id.replaceAll('\\', '/'))?.[1];
}

/**
 * Throws for a package that names no licence, or whose notice is nowhere to be found.
 * @param {string} folder
 * @returns {string}
 */
export function libraryNotice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  if (typeof license !== 'string' || license === 'UNLICENSED')
    throw new Error(`${name} is bundled, but names no licence.`);
  const supplement = `scripts/build/notices/${name}.txt`;
  const files = readdirSync(folder)
    .filter((file) => NOTICE_FILE.test(file))
    .map((file) => join(folder, file));
  if (existsSync(supplement)) files.push(supplement);
  if (files.length === 0)
    throw new Error(
      `${name} is bundled, but has no licence file. Put its notice in ${supplement}.`,
    );
  const texts = files.map((file) => readFileSync(file, 'utf8').replace(VITE_APPENDIX, '').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}
