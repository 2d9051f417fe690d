import { spokenMaths } from './spoken-maths';

/** About forty seconds of speech. Time and memory grow with the length of a line. */
export const LONGEST_LINE = 600;

const AMOUNT = /([£€])(\d+(?:[,.]\d+)*(?: (?:thousand|million|billion))?)/g;
const ACCENTS_AND_INVISIBLES = /[\p{M}\p{Cf}]/gu;
/** Leaves out control characters and square brackets, which give the engine commands. */
const UNSPEAKABLE = /[^A-Za-z0-9.,;:!?'"()%&+=*/$#@-]+/g;

const PLAIN_FORMS: readonly (readonly [RegExp, string])[] = [
  [/[‘’‚‛ʼ´`]/g, "'"],
  [/[“”„«»]/g, '"'],
  [/[‐‑–]/g, '-'],
  [/\s*[—―]\s*/g, ', '],
  [/ß/g, 'ss'],
  [/æ/gi, 'ae'],
  [/œ/gi, 'oe'],
  [/ø/gi, 'o'],
  [/ł/gi, 'l'],
  [/[đð]/gi, 'd'],
  [/þ/gi, 'th'],
  [/ı/g, 'i'],
  [/£/g, ' pounds '],
  [/€/g, ' euros '],
];

/** Anyone's text as plain ASCII that the engine will only read out; empty if there is none. */
export function speakable(text: string): string {
  const reordered = spokenMaths(text).replace(AMOUNT, '$2$1');
  const plain = PLAIN_FORMS.reduce((line, [from, to]) => line.replace(from, to), reordered)
    .normalize('NFKD')
    .replace(ACCENTS_AND_INVISIBLES, '')
    .replaceAll('⁄', '/')
    .replace(UNSPEAKABLE, ' ')
    .replace(/ (?=[.,;:!?](?: |$))/g, '')
    .trim();
  return /[a-z0-9]/i.test(plain) ? shortened(plain) : '';
}

function shortened(line: string): string {
  if (line.length <= LONGEST_LINE) return line;
  const lastSpace = line.lastIndexOf(' ', LONGEST_LINE);
  return line.slice(0, lastSpace > 0 ? lastSpace : LONGEST_LINE);
}
