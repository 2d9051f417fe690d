import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { failure, Failure } from './failure';
import { sendSiteFile } from './site-files';

export const DEFAULT_PORT = 4173;
export const DEFAULT_HOST = '127.0.0.1';
const PORTS_TO_TRY = 50;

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
