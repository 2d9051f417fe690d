import { exec, execFileSync, execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { sourceArchive } from '../../scripts/build/source-archive.js';
import { addressOf } from '../../src/cli/serve';

const folder = mkdtempSync(join(tmpdir(), 'retro-cabinet-'));
const source = join(folder, 'retro-cabinet');
const installed = join(folder, 'node_modules/retro-cabinet');
const bin = join(installed, 'bin/retro-cabinet.js');
const env = { ...process.env, NODE_ENV: 'production' };
const archive = sourceArchive();

const notices = (product) => readFileSync(join(installed, product, 'licences.txt'), 'utf8');
const libraries = (product) => notices(product).match(/^\S+(?= [\d.]+ \(.+\)$)/gm);

// Built from the source archive, with no .git, as whoever is given the cabinet would build it.
beforeAll(() => {
  for (const [name, bytes] of Object.entries(unzipSync(archive))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  symlinkSync(resolve('node_modules'), join(source, 'node_modules'), 'junction');
  const options = { cwd: source, env, stdio: 'pipe', encoding: 'utf8' };
  execSync('npm run build --ignore-scripts', options);
  // Some versions of npm run this script even when told to run none.
  const tarball = execSync(
    'npm pkg delete scripts.prepare && npm pack --offline --silent',
    options,
  );
  writeFileSync(join(folder, 'package.json'), '{}');
  const install = `npm install --offline --no-audit --cache cache ./retro-cabinet/${tarball.trim()}`;
  execSync(install, { ...options, cwd: folder });
}, 120_000);

afterAll(() => rmSync(folder, { recursive: true }));

test('installing the package brings no other', () => {
  const packages = readdirSync(join(folder, 'node_modules')).filter((name) => name[0] !== '.');
  expect(packages).toEqual(['retro-cabinet']);
});

test('the site and the command each carry the GPL and the notices of what they bundle', () => {
  for (const product of ['dist', 'dist-cli'])
    expect(notices(product)).toContain(readFileSync('LICENSE', 'utf8'));
  // One each from the page, the speech worker, the import worker and the service worker.
  expect(libraries('dist')).toEqual(
    expect.arrayContaining(['howler', 'mespeak', 'htmlparser2', 'workbox-core']),
  );
  expect(notices('dist')).toContain('Jonathan Duddington');
  expect(libraries('dist-cli')).toContain('@fastify/send');
  expect(libraries('dist-cli')).not.toContain('howler');
});

test('the package carries the source that it was built from', () => {
  expect(readFileSync(join(installed, 'dist/retro-cabinet-source.zip')).equals(archive)).toBe(true);
});

test.runIf(existsSync('.git'))('the source archive has every tracked file', () => {
  const tracked = execFileSync('git', ['ls-files', '-z'], { encoding: 'utf8' }).split('\0');
  const leftOut = tracked.filter((path) => existsSync(path) && !existsSync(join(source, path)));
  expect(leftOut, 'Add these to scripts/build/source-archive.js').toEqual([]);
});

test('an audit asks about every bundled library, even when told to omit dev', async () => {
  const asked = [];
  const registry = createServer(async (request, response) => {
    if (request.method === 'POST')
      asked.push(...Object.keys(JSON.parse(gunzipSync(await buffer(request)))));
    response.end('{}');
  });
  await once(registry.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void registry.close());
  const audit = `npm audit --omit=dev --no-update-notifier --noproxy 127.0.0.1 --registry ${addressOf(registry)}`;
  // npm passes its settings on to the tests, which would hide a fault in the archive's .npmrc.
  await promisify(exec)(audit, { cwd: source, env: { ...env, npm_config_include: undefined } });
  expect(asked).toEqual(expect.arrayContaining([...libraries('dist'), ...libraries('dist-cli')]));
});

test('the installed package serves and checks', async () => {
  const command = (...args) =>
    spawnSync(process.execPath, [bin, ...args], { cwd: folder, encoding: 'utf8' });

  const server = spawn(process.execPath, [bin, '--port', '0'], { cwd: folder });
  onTestFinished(() => void server.kill());
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, 'data'));
  const page = await fetch(url);
  expect(page.headers.get('cache-control')).toBe('no-cache');
  const script = await fetch(new URL(/src="(.+?\.js)"/.exec(await page.text())[1], url));
  expect(script.headers.get('content-encoding')).toBe('gzip');
  expect(script.headers.get('content-type')).toContain('javascript');
  expect(script.headers.get('cache-control')).toContain('immutable');

  expect(command('--port', port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('the port is in use'),
  });
  const csv = resolve('tests/fixtures/questions/gimkit.csv');
  expect(command('check', csv).status).toBe(0);
});
