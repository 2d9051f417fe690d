// Makes sure that there is a browser for the tests.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findBrowser } from './find-browser.js';

const isDebian =
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
const command =
  isDebian && process.getuid?.() === 0
    ? 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium-headless-shell'
    : 'npx playwright install chromium';

if (!findBrowser()) {
  console.error(`No Chromium or Chrome was found. Installing one with:\n  ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
  if (!findBrowser()) {
    console.error(
      `That did not work. Set CHROME_PATH to a Chromium or Chrome, or run:\n  ${command}`,
    );
    process.exit(1);
  }
}
