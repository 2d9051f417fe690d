import { itemAt, range } from '../../common/lists';
import { seededRandom, shuffled } from '../../common/random';
import { datName } from '../../questions/question';
import type { Link, Links } from '../program';
import { followingSeed, placeInSeries } from '../seeds';
import type { State } from './state';

export const DEFAULT_FILE = 'STANDARD.DAT';

/** `page` counts from 0 here, and from 1 in the link. */
export function linkTo(seed: string, file: string, page?: number): Link {
  return {
    seed,
    ...(file !== DEFAULT_FILE && { file }),
    ...(page !== undefined && { page: String(page + 1) }),
  };
}

/** A link cannot depend on what this browser has played, so its series has one order of pages. */
export function linkedPage(pages: number, { seed = '', page }: Link): number {
  if (page !== undefined) return (Number(page) - 1) % pages;
  const { stem, round } = placeInSeries(seed);
  return itemAt(shuffled(range(pages), seededRandom(stem)), (round - 1) % pages);
}

export function nextLink({ link, round }: State, file: string): Link | null {
  if (link?.seed === undefined) return null;
  if (round) {
    // A link that names its page is outside its series' order, and so goes through the file in turn.
    const goesOn = link.page !== undefined && file === round.file;
    return linkTo(
      followingSeed(link.seed),
      file,
      goesOn ? (round.page + 1) % round.pages : undefined,
    );
  }
  return (link.file ?? DEFAULT_FILE) === file ? link : linkTo(link.seed, file);
}

export const LINKS: Links<State> = {
  parameters: { seed: null, file: 'seed', page: 'seed' },

  read({ seed, file = DEFAULT_FILE, page }) {
    if (seed === undefined) return { link: null };
    const name = datName(file);
    if (name === null)
      return {
        link: linkTo(seed, DEFAULT_FILE),
        problem: 'A file is named with letters or digits, so that one was left out.',
      };
    const isPage = page !== undefined && /^[1-9]\d{0,3}$/.test(page);
    const link = linkTo(seed, name, isPage ? Number(page) - 1 : undefined);
    return page === undefined || isPage
      ? { link }
      : { link, problem: 'A page is a number from 1 up, so that one was left out.' };
  },

  of: ({ link }) => link,

  toShare: ({ round }) => round && linkTo(round.seed, round.file, round.page),
};
