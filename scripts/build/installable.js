import { VitePWA } from 'vite-plugin-pwa';
import { SOURCE_FILE } from '../../src/common/shipped-files.js';
import { appIcons, BACKGROUND, MANIFEST_ICONS } from './app-icons.js';

/**
 * The manifest, its icons, and a service worker that lists every file of the site but its source.
 * @param {import('vite').Plugin[]} workerPlugins For the service worker's own build, which comes
 *   after the page's and before the files are listed.
 * @returns {import('vite').PluginOption}
 */
export function installable(workerPlugins) {
  return [
    appIcons('assets/icon.svg'),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/cabinet',
      filename: 'offline.worker.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['**/*'],
        globIgnores: ['**/*.{gz,map,webmanifest}', SOURCE_FILE],
        buildPlugins: { vite: workerPlugins },
      },
      manifest: {
        name: 'Retro Cabinet',
        short_name: 'Retro Cabinet',
        description: 'Three lost games on the Cambridge Z88, Atari ST and Amiga.',
        theme_color: BACKGROUND,
        background_color: BACKGROUND,
        icons: MANIFEST_ICONS,
      },
    }),
  ];
}
