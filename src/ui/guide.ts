import { plain } from '../common/text';

export interface Span {
  /** A line break ends a paragraph. */
  text: string;
  bold: boolean;
  underline: boolean;
  highlight: boolean;
  /** The page that it leads to. */
  link?: string;
}

export interface GuidePage {
  /** In lower case. The first page to read is `main`. */
  name: string;
  title: string;
  spans: readonly Span[];
}

type Guide = readonly GuidePage[];

type Style = Omit<Span, 'text' | 'link'>;

const PLAIN: Style = { bold: false, underline: false, highlight: false };

/** No machine here has an italic face, so italics are highlighted instead. */
const STYLES = new Map<string, Partial<Style>>([
  ['b', { bold: true }],
  ['ub', { bold: false }],
  ['u', { underline: true }],
  ['uu', { underline: false }],
  ['i', { highlight: true }],
  ['ui', { highlight: false }],
  ['fg highlight', { highlight: true }],
  ['fg shine', { highlight: true }],
  ['fg text', { highlight: false }],
  ['plain', PLAIN],
]);

/** An escaped character, a command in braces, or a run of text. */
const TOKEN = /\\([^\n])|@\{([^{}\n]*)\}|[^\\@]+|[\\@]/g;

function parseSpans(body: string): Span[] {
  const spans: Span[] = [];
  let style = PLAIN;
  for (const [token, escaped, command] of body.matchAll(TOKEN)) {
    if (command === undefined) {
      spans.push({ ...style, text: escaped ?? token });
      continue;
    }
    const [, label, action = '', target = ''] =
      /^\s*"([^"]*)"\s*(\w*)\s*"?([^"\s]*)/.exec(command) ?? [];
    if (label === undefined) style = { ...style, ...STYLES.get(command.trim().toLowerCase()) };
    // Other actions run programs, and are never obeyed.
    else
      spans.push({
        ...style,
        text: label,
        ...(/^link$/i.test(action) && { link: target.toLowerCase() }),
      });
  }
  return spans;
}

/** Reads an AmigaGuide file: its pages, links and text styles. Other commands are passed over. */
export function parseGuide(source: string): Guide {
  if (!/^@database\b/i.test(source))
    throw new Error('An AmigaGuide file must begin with @database.');
  const pages: { name: string; title: string; lines: string[] }[] = [];
  let page: (typeof pages)[number] | undefined;
  for (const line of source.split(/\r?\n/).map(plain)) {
    const [, command = '', rest = ''] = /^@(?!\{)(\S*)\s*(.*)/.exec(line) ?? [];
    const [name = '', title = name] = [...rest.matchAll(/"([^"]*)"|\S+/g)].map(
      ([word, quoted]) => quoted ?? word,
    );
    if (/^node$/i.test(command))
      pages.push((page = { name: name.toLowerCase(), title, lines: [] }));
    else if (/^endnode$/i.test(command)) page = undefined;
    else if (page && /^title$/i.test(command)) page.title = name;
    else if (command === '') page?.lines.push(line);
  }
  return pages.map(({ name, title, lines }) => ({
    name,
    title,
    spans: parseSpans(lines.join('\n').trimEnd()),
  }));
}

export function pageText({ spans }: GuidePage): string {
  return spans.map(({ text }) => text).join('');
}
