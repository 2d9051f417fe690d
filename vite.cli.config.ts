import { defineConfig } from 'vite';
import { licences } from './scripts/build/licences.js';

const { gather, writeNotices } = licences();

export default defineConfig({
  plugins: [gather(), writeNotices()],
  publicDir: false,
  // The command then runs from the package's own files alone.
  ssr: { noExternal: true },
  build: { ssr: 'src/cli/run.ts', outDir: 'dist-cli', target: 'node20' },
});
