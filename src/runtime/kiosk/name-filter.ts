import { folded } from '../../common/text';
import type { Options } from './options';

const ANYWHERE = /fuck|nigg[ae]|faggot|bitch|whore|(ass|arse)hole|bastard|wanker|bollock|hitler/;
/** These turn up inside real names: Yoshito, Scunthorpe, Cassie, Nazia. */
const ALONE =
  /^(shit(e|ty)?|cunt|twat|wank|piss|cock|arse|ass|tit|slut|penis|porn|nazi|paki|fag)(s|head|face)?$/;
/** An operator's word this long is refused inside a name too. */
const TELLING_LENGTH = 4;
const LOOKALIKES: Readonly<Record<string, string>> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  '@': 'a',
  $: 's',
  '!': 'i',
};

/** Each word, and all of them run together; both as typed and with lookalikes read as letters. */
function readings(text: string): string[] {
  const typed = folded(text);
  return [typed, typed.replace(/./g, (sign) => LOOKALIKES[sign] ?? sign)].flatMap((reading) => {
    const words = reading.match(/\p{L}+|\p{N}+/gu) ?? [];
    return [...words, words.join('')];
  });
}

export function allowsName(
  name: string,
  options: Pick<Options, 'filterNames' | 'blockedWords'> | null,
): boolean {
  if (!options?.filterNames) return true;
  const blocked = options.blockedWords
    .map((word) => folded(word).replace(/[^\p{L}\p{N}]/gu, ''))
    .filter(Boolean);
  return !readings(name).some(
    (reading) =>
      ANYWHERE.test(reading) ||
      ALONE.test(reading) ||
      blocked.some((word) =>
        word.length < TELLING_LENGTH ? reading === word : reading.includes(word),
      ),
  );
}
