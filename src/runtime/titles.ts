import type { Program } from '../programs/program';
import type { Title } from '../programs/title/title';

export { titleScreen } from '../programs/title/title-screen';

const TITLES = import.meta.glob<Title>(['../programs/*/title.ts', '!../programs/title/*'], {
  eager: true,
  import: 'TITLE',
});

/** Each program's is title.ts in its folder. */
export function titleOf({ id }: Program): Title {
  const title = TITLES[`../programs/${id}/title.ts`];
  if (!title) throw new Error(`programs/${id} has no title.ts.`);
  return title;
}
