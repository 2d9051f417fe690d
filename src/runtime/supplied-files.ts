import { parseDat } from '../questions/dat';
import { listed, type ListedFile } from '../questions/question';

const SOURCES = import.meta.glob<string>('../../assets/questions/*.DAT', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** STANDARD.DAT first, then by name. */
export const SUPPLIED_FILES: readonly ListedFile[] = Object.entries(SOURCES)
  .map(([path, source]) =>
    listed({ name: path.replace(/.*\//, ''), questions: parseDat(source), supplied: true }),
  )
  .sort(
    (one, other) => Number(other.name === 'STANDARD.DAT') - Number(one.name === 'STANDARD.DAT'),
  );
