import { DocumentBuilder, listLabel, type Document, type Style } from './builder';
import { walk } from './markup';

type Format = Parameters<typeof listLabel>[0];

/** A paragraph's place in one of Word's automatic lists. */
interface Listing {
  list?: string | undefined;
  level?: string | undefined;
}

const DEEPEST_LEVEL = 8;

/** Counts paragraphs as Word does, since their numbers are not in the text. */
function numbering(xml: string): (listing: Listing) => string {
  const formats = new Map<string, Format>();
  const shapes = new Map<string, string>();
  const counts = new Map<string, number[]>();
  let [owner, level] = ['', ''];
  walk(xml, {
    skips: ['lvlOverride'],
    open(name, { abstractNumId, numId, ilvl = '', val = '' }) {
      if (name === 'abstractNum' || name === 'num') owner = abstractNumId ?? numId ?? '';
      else if (name === 'lvl') level = ilvl;
      else if (name === 'abstractNumId') shapes.set(owner, val);
      else if (name === 'numFmt')
        formats.set(
          `${owner} ${level}`,
          val === 'bullet' ? val : val.endsWith('Letter') ? 'letter' : 'number',
        );
    },
  });
  return ({ list = '0', level: given = '0' }) => {
    if (list === '0') return '';
    const depth = Math.min(Math.abs(Number(given)) || 0, DEEPEST_LEVEL);
    const own = counts.get(list)?.slice(0, depth + 1) ?? [];
    own[depth] = (own[depth] ?? 0) + 1;
    counts.set(list, own);
    return listLabel(
      formats.get(`${shapes.get(list) ?? ''} ${given}`) ?? 'number',
      own[depth],
      depth,
    );
  };
}

function listsOfStyles(xml: string): Map<string, string> {
  const lists = new Map<string, string>();
  let style = '';
  walk(xml, {
    open(name, { styleId = '', val = '' }) {
      if (name === 'style') style = styleId;
      else if (name === 'numId') lists.set(style, val);
    },
  });
  return lists;
}

/** `part` gives the XML at a path in the archive. */
export function readDocx(part: (path: string) => string): Document {
  const labelOf = numbering(part('word/numbering.xml'));
  const styleLists = listsOfStyles(part('word/styles.xml'));
  const builder = new DocumentBuilder();
  let paragraph: Listing & { isHeading?: boolean } = {};
  let run: Style = {};
  let formula: Style = {};
  let span = 1;
  const endLine = (): void => {
    const label = labelOf(paragraph);
    const isHeading = paragraph.isHeading && !builder.isInTable();
    // A table's first column often holds nothing but its automatic numbers.
    if (builder.isInTable() && !builder.hasText()) builder.write(label);
    else builder.endLine(label || (isHeading ? '# ' : ''));
  };
  walk(part('word/document.xml'), {
    skips: ['Fallback', 'tabs', 'pPrChange', 'rPrChange', 'del', 'moveFrom'],
    open(name, { val = '' }) {
      const isOn = !['0', 'false', 'none', 'auto', '000000'].includes(val);
      if (name === 'r') run = {};
      else if (['b', 'highlight', 'u'].includes(name) && isOn) run.isStrong = true;
      else if (name === 'color' && isOn && /^([c-f]...[0-4].|[0-4].[89a-f].[0-7].)$/i.test(val))
        run.isStrong = true;
      else if (name === 'vertAlign' && val !== 'baseline')
        run.script = val === 'subscript' ? 'sub' : 'super';
      else if (name === 'sub' || name === 'sup')
        formula = { script: name === 'sub' ? name : 'super' };
      else if (name === 'den') builder.write('/');
      else if (name === 'rad') builder.write('√');
      else if (name === 'tab') builder.write('\t');
      else if (name === 'noBreakHyphen') builder.write('-');
      else if (name === 'br' || name === 'cr') builder.write('\n');
      else if (name === 'pStyle')
        paragraph = { list: styleLists.get(val), isHeading: /^(heading|(sub)?title)/i.test(val) };
      else if (name === 'numId') paragraph.list = val;
      else if (name === 'ilvl') paragraph.level = val;
      else if (name === 'gridSpan') span = Number(val);
      else if (name === 'tbl') builder.startTable();
    },
    text(text, parent) {
      if (parent === 't') builder.write(text, { ...run, ...formula });
    },
    close(name) {
      if (name === 'p') {
        endLine();
        paragraph = {};
      } else if (name === 'sub' || name === 'sup') formula = {};
      else if (name === 'tc') {
        builder.endCell(span);
        span = 1;
      } else if (name === 'tr') builder.endRow();
      else if (name === 'tbl') builder.endTable();
    },
  });
  return builder.finish('Word document');
}
