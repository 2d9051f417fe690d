import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { libraryNotice, libraryOf } from '../../scripts/build/library-notice.js';

function library(license, files) {
  const folder = mkdtempSync(join(tmpdir(), 'library-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const manifest = JSON.stringify({ name: 'sett', version: '1.0.0', license });
  for (const [name, text] of Object.entries({ ...files, 'package.json': manifest }))
    writeFileSync(join(folder, name), text);
  return folder;
}

test('a notice has the licence and any NOTICE file', () => {
  const folder = library('Apache-2.0', { 'LICENSE.md': 'Terms', NOTICE: 'Credit', 'a.js': '' });
  expect(libraryNotice(folder)).toBe('sett 1.0.0 (Apache-2.0)\n\nTerms\n\nCredit');
});

test.each([
  [undefined, { LICENSE: 'Terms' }, 'names no licence'],
  ['UNLICENSED', { LICENSE: 'Terms' }, 'names no licence'],
  ['MIT', {}, 'has no licence file'],
])('a library under %s with the files %o is refused', (license, files, reason) => {
  expect(() => libraryNotice(library(license, files))).toThrow(`sett is bundled, but ${reason}`);
});

test.each([
  ['/app/node_modules/a/node_modules/@b/c/lib/d.js', '/app/node_modules/a/node_modules/@b/c'],
  ['C:\\app\\node_modules\\a\\b.js', 'C:/app/node_modules/a'],
  ['/app/src/main.ts', undefined],
])('the library of %s is %s', (id, folder) => expect(libraryOf(id)).toBe(folder));
