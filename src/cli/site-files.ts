import { STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import send, { type SendResult } from '@fastify/send';
import { SITE_POLICY } from '../common/content-policy';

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
export async function sendSiteFile(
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
