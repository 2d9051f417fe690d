import { chunks, itemAt, range, sum } from '../common/lists';
import { initialOf, PAGE_SIZE, repeatKey, type Question } from './question';

/** A B on one more page outweighs any gain in variety. */
function merit(pages: readonly string[][]): number {
  const worthOfB = pages.length * PAGE_SIZE;
  return sum(pages.map((page) => new Set(page).size + (page.includes('B') ? worthOfB : 0)));
}

/** The places of each initial in the list: B first, then from the commonest down. */
function groupsOf(initials: readonly string[]): number[][] {
  const groups = new Map<string, number[]>([['B', []]]);
  for (const initial of [...new Set(initials)].sort()) groups.set(initial, []);
  initials.forEach((initial, place) => groups.get(initial)?.push(place));
  const [bs = [], ...others] = groups.values();
  return [bs, ...others.sort((a, b) => b.length - a.length)];
}

function deal(initials: readonly string[]): number[][] {
  const pages = chunks(initials, PAGE_SIZE).map(({ length }) => ({
    room: length,
    places: [] as number[],
  }));
  const spares: number[] = [];
  for (const group of groupsOf(initials)) {
    const emptiest = pages.filter(({ room }) => room > 0).sort((a, b) => b.room - a.room);
    group.forEach((place, index) => {
      const page = emptiest[index];
      (page?.places ?? spares).push(place);
      if (page) page.room--;
    });
  }
  // Round by round, so that one letter's spares are spread over all the pages.
  for (const round of range(PAGE_SIZE)) {
    for (const { room, places } of pages) if (round < room) places.push(...spares.splice(-1));
  }
  return pages.map(({ places }) => places.sort((a, b) => a - b));
}

/** Puts a B on each page and varies the initials. An order that is already as good is kept. */
export function dealPages(questions: readonly Question[]): Question[] {
  const initials = questions.map(initialOf);
  const dealt = deal(initials).flat();
  const dealtInitials = dealt.map((place) => itemAt(initials, place));
  return merit(chunks(dealtInitials, PAGE_SIZE)) > merit(chunks(initials, PAGE_SIZE))
    ? dealt.map((place) => itemAt(questions, place))
    : [...questions];
}

/** Makes up one page, taking first a B, then initials that are missing, then anything new. */
export function fillUp(questions: readonly Question[], from: readonly Question[]): Question[] {
  const filled = [...questions];
  const keys = new Set(questions.map(repeatKey));
  const initials = new Set(questions.map(initialOf));
  const wishes: ((initial: string) => boolean)[] = [
    (initial) => initial === 'B' && !initials.has('B'),
    (initial) => !initials.has(initial),
    () => true,
  ];
  for (const isWanted of wishes) {
    for (const question of from) {
      if (filled.length >= PAGE_SIZE) return filled;
      if (!isWanted(initialOf(question)) || keys.has(repeatKey(question))) continue;
      filled.push(question);
      keys.add(repeatKey(question));
      initials.add(initialOf(question));
    }
  }
  return filled;
}
