import { LICENCES_FILE, SOURCE_FILE } from '../../common/shipped-files';

function embedded(name: string): string | undefined {
  const holder = document.getElementById(name);
  return holder instanceof HTMLTemplateElement ? holder.content.textContent : undefined;
}

async function fetched(name: string): Promise<Response> {
  const response = await fetch(name);
  // Some servers, the development server among them, answer for a missing file with the page.
  const isPage = response.headers.get('content-type')?.startsWith('text/html');
  if (!response.ok || isPage) throw new Error(`${name} is missing.`);
  return response;
}

export async function licencesText(): Promise<string> {
  return embedded(LICENCES_FILE) ?? (await fetched(LICENCES_FILE)).text();
}

export async function sourceArchive(): Promise<Blob> {
  const base64 = embedded(SOURCE_FILE);
  if (base64 === undefined) return (await fetched(SOURCE_FILE)).blob();
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return new Blob([bytes], { type: 'application/zip' });
}
