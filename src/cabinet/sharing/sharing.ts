import type { ListedFile } from '../../questions/question';
import { formatAddress } from '../../runtime/address';
import type { Host } from '../../runtime/host';
import type { Notice, Port } from '../../runtime/snapshot';
import { ownFiles } from '../../runtime/storage/library';
import type { Picture } from '../../display/picture';
import type { Display } from '../../machines/machine';
import { BorderedImage } from '../glass/bordered';
import { glassAspect } from '../glass/projection';
import { element } from '../tools/dom';
import { download } from '../tools/download';

const ENLARGEMENT = 4;

function canvasOf(
  width: number,
  height: number,
  draw: (context: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const canvas = element('canvas', { width: String(width), height: String(height) });
  const context = canvas.getContext('2d');
  if (context) draw(context);
  return canvas;
}

/** A PNG in the true pixel shape: enlarged with hard edges, and only then narrowed. */
function savePicture(picture: Picture, display: Display, name: string): void {
  const bordered = new BorderedImage(display);
  bordered.update(picture);
  const { image } = bordered;
  const [width, height] = [image.width * ENLARGEMENT, image.height * ENLARGEMENT];
  const small = canvasOf(image.width, image.height, (context) => context.putImageData(image, 0, 0));
  const large = canvasOf(width, height, (context) => {
    context.imageSmoothingEnabled = false;
    context.drawImage(small, 0, 0, width, height);
  });
  const trueWidth = Math.round(height * glassAspect(display));
  canvasOf(trueWidth, height, (context) =>
    context.drawImage(large, 0, 0, trueWidth, height),
  ).toBlob((blob) => {
    if (blob) download(`${name}.png`, blob);
  });
}

/** Safari allows a copy only during the click or key press, so nothing is awaited before it. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** A board from the user's own file is no use to a friend without the file. */
async function share(text: string, file: ListedFile | undefined): Promise<Notice> {
  const isCopied = await copy(text);
  const outcome = isCopied ? 'Copied.' : 'This browser would not copy it, so here it is.';
  return {
    text: outcome + (file ? ` Your friend needs ${file.name} too.` : ''),
    isReply: true,
    offersFile: file,
    offersText: isCopied ? undefined : text,
  };
}

/** Copies links and results, and saves pictures of the screen. */
export function addSharing(port: Port, { store }: Host): void {
  port.subscribe((snapshot, effects) => {
    const { program, machine } = snapshot;
    for (const effect of effects) {
      if (effect.type === 'savePicture')
        savePicture(
          snapshot.picture(),
          machine.display,
          `${program?.id ?? 'desktop'}-${machine.id}`,
        );
      if (effect.type !== 'share') continue;
      const query = formatAddress({ program, machine: null, link: effect.link, kiosk: false });
      const text = [effect.text, new URL(query, location.href).href].filter(Boolean).join('\n');
      const file = ownFiles(store).find(({ name }) => name === effect.link.file);
      void share(text, file).then((notice) => port.dispatch({ type: 'notice', notice }));
    }
  });
}
