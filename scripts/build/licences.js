import { readFileSync } from 'node:fs';
import { escapeText } from 'entities';
import { LICENCES_FILE, SOURCE_FILE } from '../../src/common/shipped-files.js';
import { libraryNotice, libraryOf } from './library-notice.js';
import { sourceArchive } from './source-archive.js';

const RULE = `\n\n${'-'.repeat(24)}\n\n`;

/**
 * Plugins that share one list of the libraries in a product's bundles. Vite's `build.license`
 * sees one bundle only, without its workers, and accepts a library with no licence.
 * @returns {Record<'gather' | 'writeNotices' | 'writeSource' | 'embed', () => import('vite').Plugin>}
 */
export function licences() {
  /** @type {Set<string>} */
  const folders = new Set();

  /** @returns {string} */
  function text() {
    const notices = [...new Set([...folders].map(libraryNotice))].sort();
    const own = readFileSync('scripts/build/notices/cabinet.txt', 'utf8').trim();
    return [own, ...notices, readFileSync('LICENSE', 'utf8')].join(RULE);
  }

  return {
    /** Belongs in every bundle of the product. */
    gather: () => ({
      name: 'gather-libraries',
      renderChunk(_, { moduleIds }) {
        for (const folder of moduleIds.map(libraryOf)) if (folder) folders.add(folder);
      },
    }),
    /** Belongs in the bundle that is built last. */
    writeNotices: () => ({
      name: 'write-notices',
      generateBundle() {
        this.emitFile({ type: 'asset', fileName: LICENCES_FILE, source: text() });
      },
    }),
    writeSource: () => ({
      name: 'write-source',
      generateBundle() {
        this.emitFile({ type: 'asset', fileName: SOURCE_FILE, source: sourceArchive() });
      },
    }),
    /** For the single file, which is passed on with nothing beside it. */
    embed: () => ({
      name: 'embed-licences',
      apply: 'build',
      transformIndexHtml: () =>
        [
          [LICENCES_FILE, escapeText(text())],
          [SOURCE_FILE, Buffer.from(sourceArchive()).toString('base64')],
        ].map(([id, children]) => ({ tag: 'template', attrs: { id }, children, injectTo: 'body' })),
    }),
  };
}
