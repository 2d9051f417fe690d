import { once } from 'node:events';
import { existsSync } from 'node:fs';
import {
  createServer,
  STATUS_CODES,
  type IncomingMessage,
  type Server,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import send, { type SendResult } from '@fastify/send';
import { SITE_POLICY } from '../common/content-policy';
import { failure, Failure } from './terminal';

export const DEFAULT_PORT = 4173;
export const DEFAULT_HOST = '127.0.0.1';
const PORTS_TO_TRY = 50;

const METHODS = ['GET', 'HEAD'];
const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(?!\.0*[1-9]))/i;
/** A file in assets/ is named after its content, so it never changes. */
const ASSET_LIFETIME = 'public, max-age=31536000, immutable';

const HEADERS = new Map([
  // A meta tag can neither say who may frame the page nor reach the workers.
  ['Content-Security-Policy', `${SITE_POLICY}; frame-ancestors 'self'`],
  ['X-Content-Type-Options', 'nosniff'],
  ['Referrer-Policy', 'no-referrer'],
  ['Cache-Control', 'no-cache'],
  ['Vary', 'Accept-Encoding'],
]);

function refuse(response: ServerResponse, status: number): void {
  response.writeHead(status, { 'Content-Type': 'text/html; charset=utf-8' }).end(`<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="dark">
<title>Retro Cabinet</title>
<h1>${status} ${STATUS_CODES[status] ?? ''}</h1>
<p>That address leads to no game. <a href="/">Go to Retro Cabinet</a>.</p>
</html>
`);
}

function find(request: IncomingMessage, site: string, path: string): Promise<SendResult> {
  return send(request, path, {
    root: site,
    cacheControl: false,
    // More last bytes than there are means the whole file, which the library would refuse.
    onFile(_, { size }) {
      if (Number(/^bytes=-(\d+)$/.exec(request.headers.range ?? '')?.[1]) > size)
        delete request.headers.range;
    },
  });
}

/** The build's gzipped copy of a file, if there is one and it is welcome. */
async function findGzipped(
  request: IncomingMessage,
  site: string,
  path: string,
): Promise<SendResult | null> {
  if (!ACCEPTS_GZIP.test(request.headers['accept-encoding'] ?? '')) return null;
  const copy = await find(request, site, `${path}.gz`);
  if (copy.type !== 'file') return null;
  const type = send.mime.getType(path) ?? 'application/octet-stream';
  return {
    ...copy,
    headers: { ...copy.headers, 'Content-Type': type, 'Content-Encoding': 'gzip' },
  };
}

/** Answers a request from the folder `site`. Rejects if the download is cut short. */
async function sendSiteFile(
  site: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  response.setHeaders(HEADERS);
  if (!METHODS.includes(request.method ?? '')) {
    refuse(response.setHeader('Allow', METHODS.join(', ')), 405);
    return;
  }
  // Only the request hears of a lost connection while its response waits behind another.
  const wanted = new AbortController();
  request.once('close', () => wanted.abort());
  const [path = ''] = (request.url ?? '').split('?');
  const { type, statusCode, headers, stream } =
    (await findGzipped(request, site, path)) ?? (await find(request, site, path));
  if (type === 'file') {
    if (path.startsWith('/assets/')) response.setHeader('Cache-Control', ASSET_LIFETIME);
    await pipeline(stream, response.writeHead(statusCode, headers), { signal: wanted.signal });
    return;
  }
  if (headers['Content-Range']) response.setHeader('Content-Range', headers['Content-Range']);
  refuse(response, type === 'directory' ? 404 : statusCode);
}

export function addressOf(server: Server): string {
  const { address, port } = server.address() as AddressInfo;
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}/`;
}

/** A port that was asked for is kept to; otherwise the first free one from `firstPort` is taken. */
export async function serve(
  site: string,
  host: string,
  wantedPort: number | undefined,
  firstPort = DEFAULT_PORT,
): Promise<Server> {
  if (!existsSync(join(site, 'index.html'))) {
    throw new Failure('The site has not been built. Run "npm run build" in the checkout.');
  }
  for (let port = wantedPort ?? firstPort; ; port++) {
    const server = createServer((request, response) => {
      sendSiteFile(site, request, response).catch(() => response.destroy());
    });
    try {
      await once(server.listen(port, host), 'listening');
      return server;
    } catch (error) {
      const isBusy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      if (!isBusy || wantedPort !== undefined || port >= firstPort + PORTS_TO_TRY) {
        throw failure(`Cannot serve on ${host}, port ${port}`, error);
      }
    }
  }
}
