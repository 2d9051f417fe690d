import { once } from 'node:events';
import fs, { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { serve } from '../../src/cli/serve';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const SCRIPT = 'play();';
const GZIP = { 'accept-encoding': 'gzip, br' };

const folder = mkdtempSync(join(tmpdir(), 'retro-cabinet-'));
const site = join(folder, 'site');
mkdirSync(join(site, 'assets'), { recursive: true });
for (const [name, content] of Object.entries({
  'index.html': 'cabinet',
  'letters.txt': LETTERS,
  'empty.txt': '',
  'large.bin': Buffer.alloc(32_000_000),
  'assets/game.js': SCRIPT,
  'assets/game.js.gz': gzipSync(SCRIPT),
  '../outside.txt': 'not of the site',
}))
  writeFileSync(join(site, name), content);

const server = await serve(site, '127.0.0.1', 0);
afterAll(() => {
  server.close().closeAllConnections();
  rmSync(folder, { recursive: true });
});

async function begin(path, headers = {}, method = 'GET') {
  const { port } = server.address();
  const asking = request({ host: '127.0.0.1', port, path, headers, method, agent: false });
  return (await once(asking.end(), 'response'))[0];
}

async function ask(...details) {
  const response = await begin(...details);
  const bytes = await buffer(response);
  return { status: response.statusCode, headers: response.headers, bytes, text: String(bytes) };
}

test.each([
  ['bytes=0-0', 206, 'bytes 0-0/26', 'a'],
  ['bytes=2-4', 206, 'bytes 2-4/26', 'cde'],
  ['bytes=-10', 206, 'bytes 16-25/26', 'qrstuvwxyz'],
  ['bytes=24-', 206, 'bytes 24-25/26', 'yz'],
  ['bytes=24-999', 206, 'bytes 24-25/26', 'yz'],
  ['bytes=-999', 200, undefined, LETTERS],
  ['bytes=0-1,5-6', 200, undefined, LETTERS],
  ['lines=1-2', 200, undefined, LETTERS],
])('%s gets its bytes', async (range, status, span, text) => {
  const answer = await ask('/letters.txt', { range });
  expect([answer.status, answer.headers['content-range'], answer.text]).toEqual([
    status,
    span,
    text,
  ]);
});

test.each([
  ['/letters.txt', 'bytes=10-5', 26],
  ['/letters.txt', 'bytes=26-', 26],
  ['/letters.txt', 'bytes=-0', 26],
  ['/letters.txt', 'bytes=x-y', 26],
  ['/empty.txt', 'bytes=0-0', 0],
])('%s has no %s', async (path, range, size) => {
  const { status, headers } = await ask(path, { range });
  expect([status, headers['content-range']]).toEqual([416, `bytes */${size}`]);
});

test.each(['PUT', 'DELETE', 'POST', 'OPTIONS'])('%s is not allowed', async (method) => {
  const { status, headers } = await ask('/', {}, method);
  expect([status, headers.allow]).toEqual([405, 'GET, HEAD']);
});

test('HEAD gives the length', async () => {
  const { status, headers } = await ask('/letters.txt', {}, 'HEAD');
  expect([status, headers['content-length']]).toEqual([200, '26']);
});

test.each([
  ['/blockbuster', 404],
  ['/some/where/else/', 404],
  ['/assets/gone.js', 404],
  ['/assets', 404],
  ['/letters.txt/more', 404],
  [`/${'long'.repeat(200)}`, 404],
  ['/%', 400],
  ['/%E0%A4%A', 400],
  ['/letters.txt%00', 400],
  ['/../outside.txt', 403],
  ['/%2e%2e/outside.txt', 403],
])('a path that is not of the site leads to the cabinet (%#)', async (path, expected) => {
  const { status, headers, text } = await ask(path, GZIP);
  expect(status).toBe(expected);
  expect(text).toContain('<a href="/">');
  expect(headers).toMatchObject({
    'content-type': 'text/html; charset=utf-8',
    'cache-control': 'no-cache',
    'content-security-policy': expect.stringContaining("frame-ancestors 'self'"),
  });
  expect(headers['content-encoding']).toBeUndefined();
});

test('a script is gzipped for those who accept it, and cached for a year', async () => {
  const packed = await ask('/assets/game.js?v=1', GZIP);
  expect(packed.bytes).toEqual(gzipSync(SCRIPT));
  expect(packed.headers).toMatchObject({
    'content-encoding': 'gzip',
    'content-type': expect.stringContaining('javascript'),
    'cache-control': 'public, max-age=31536000, immutable',
    vary: 'Accept-Encoding',
  });
  for (const headers of [{}, { 'accept-encoding': 'gzip;q=0, identity' }])
    expect((await ask('/assets/game.js', headers)).text).toBe(SCRIPT);
});

test('the page is revalidated', async () => {
  const { etag } = (await ask('/')).headers;
  const { status, headers } = await ask('/', { 'if-none-match': etag });
  expect([status, headers['cache-control']]).toEqual([304, 'no-cache']);
});

test.each([1, 3])(
  'a connection that is cut with %d downloads due closes their files',
  async (due) => {
    const opened = vi.spyOn(fs, 'open');
    const closed = vi.spyOn(fs, 'close');
    onTestFinished(() => void vi.restoreAllMocks());
    for (let connection = 0; connection < 10; connection++) {
      const socket = connect(server.address().port, '127.0.0.1');
      socket.write('GET /large.bin HTTP/1.1\r\nHost: cabinet\r\n\r\n'.repeat(due));
      await once(socket, 'readable');
      socket.destroy();
    }
    const counts = () => [opened, closed].map(({ mock }) => mock.calls.length);
    await expect.poll(counts, { timeout: 10_000 }).toEqual([10 * due, 10 * due]);
  },
);
