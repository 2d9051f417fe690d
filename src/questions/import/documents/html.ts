import { LONGEST_CELL, type Row } from '../model';
import { DocumentBuilder, listLabel, type Document, type Style } from './builder';
import { withoutLatex } from './latex';
import { inScript, walk, type Attributes, type Script } from './markup';

const UNSEEN = [
  'head',
  'script',
  'style',
  'nav',
  'footer',
  'noscript',
  'template',
  'button',
  'svg',
];
const BLOCKS = /^(p|div|li|h[1-6]|br|dt|dd|caption|summary|details|blockquote|section|pre|[ou]l)$/;

export function isHtml(text: string): boolean {
  return /^\s*<(!doctype|!--|\?xml|html|head|meta|body|table|div|h[1-6]|[ou]l|dl|section|style|google-sheets)\b/i.test(
    text.slice(0, 200),
  );
}

function styleOf(tag: string, { style = '' }: Attributes): Style {
  const weight = /font-weight: ?(\w+)/.exec(style)?.[1];
  const isStrong = weight
    ? /^(bold|[6-9]00)/.test(weight)
    : /^(b|strong|mark|u)$/.test(tag) || undefined;
  const placed = /vertical-align: ?(sub|super)/.exec(style)?.[1] ?? tag;
  const script: Script = placed === 'sub' ? placed : /^sup(er)?$/.test(placed) ? 'super' : null;
  return { ...(isStrong !== undefined && { isStrong }), ...(script && { script }) };
}

export function readHtml(html: string): Document {
  const builder = new DocumentBuilder();
  const styles: Style[] = [];
  const lists: { format: Parameters<typeof listLabel>[0]; count: number }[] = [];
  let [lead, span] = ['', 1];
  const endLine = (): void => {
    if (!builder.hasText()) return;
    builder.endLine(lead);
    lead = '';
  };
  const open = (tag: string, attributes: Attributes): void => {
    const { type = '', start, colspan, style = '' } = attributes;
    const list = lists.at(-1);
    styles.push({ ...styles.at(-1), ...styleOf(tag, attributes) });
    if (BLOCKS.test(tag)) endLine();
    if (tag === 'ol' || tag === 'ul') {
      const isLettered = /a/i.test(type) || /alpha|latin/.test(style) || list !== undefined;
      const format = tag === 'ul' ? 'bullet' : isLettered ? 'letter' : 'number';
      lists.push({ format, count: (Number(start) || 1) - 1 });
    } else if (tag === 'li' && list) lead = listLabel(list.format, ++list.count, lists.length - 1);
    else if (tag === 'dt' || tag === 'dd') lead = tag === 'dt' ? 'Term: ' : 'Definition: ';
    else if (/^(h[1-6]|caption)$/.test(tag) && !builder.isInTable()) lead = '# ';
    else if (tag === 'td' || tag === 'th') span = Number(colspan) || 1;
    else if (tag === 'table') builder.startTable();
  };
  const close = (tag: string): void => {
    styles.pop();
    if (BLOCKS.test(tag)) endLine();
    if (tag === 'ol' || tag === 'ul') lists.pop();
    else if (tag === 'td' || tag === 'th' || tag === 'caption') builder.endCell(span);
    else if (tag === 'table') builder.endTable();
    if (tag === 'tr' || tag === 'caption') builder.endRow();
  };
  const text = (piece: string): void => {
    const style = styles.at(-1);
    // A raised "[3]" is a page's footnote.
    if (!style?.script || !/^\[\w+\]$/.test(piece))
      builder.write(piece.replace(/\s+/g, ' '), style);
  };
  walk(html, { skips: UNSEEN, open, close, text }, false);
  return builder.finish('HTML');
}

/** The text of a field that holds HTML, and perhaps LaTeX or one of Anki's sounds. */
export function textOfHtml(html: string): string {
  const scripts: Script[] = [];
  let text = html;
  if (/[<&]/.test(html)) {
    text = '';
    const open = (tag: string, attributes: Attributes): void => {
      scripts.push(styleOf(tag, attributes).script ?? scripts.at(-1) ?? null);
      if (BLOCKS.test(tag)) text += ' ';
    };
    const close = (tag: string): void => {
      scripts.pop();
      if (BLOCKS.test(tag)) text += ' ';
    };
    const gather = (piece: string): void => void (text += inScript(piece, scripts.at(-1) ?? null));
    walk(html.slice(0, LONGEST_CELL * 20), { skips: UNSEEN, open, close, text: gather }, false);
  }
  return withoutLatex(text.replace(/\[sound:[^[\]]*\]/g, ''))
    .replace(/\s+/g, ' ')
    .trim();
}

/** What only an export leaves behind. A question may well mention a tag, or `&nbsp;` by itself. */
const LEFT_BY_AN_EXPORT = /\S&nbsp;[\w<]|\w<br ?\/?>(\w|$)|^<(div|p)>.*<\/\2>$|\[sound:/;

/** Old Anki exports and Kahoot's reports hold HTML in their cells without saying so. */
export function withoutWebMarkup(rows: Row[]): Row[] {
  const hasMarkup = rows.some(({ cells }) => cells.some((cell) => LEFT_BY_AN_EXPORT.test(cell)));
  return hasMarkup ? rows.map((row) => ({ ...row, cells: row.cells.map(textOfHtml) })) : rows;
}
