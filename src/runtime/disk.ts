import { remembering } from '../common/equal';
import type { Disk, DiskFile, DiskProgram } from '../machines/desktop';
import type { Program } from '../programs/program';
import type { ListedFile, Question } from '../questions/question';
import { formatDat } from '../questions/write';
import type { Host } from './host';
import { allowedBy, filesFor, offerOf } from './kiosk/offer';
import { recordsKey } from './storage/saves';

export function diskProgram(
  program: Program,
  { store }: Host,
  suspendedAt: string | null,
): DiskProgram {
  const scoreFile = program.scores?.file;
  return {
    card: program,
    suspendedAt,
    scoreFile: scoreFile ? { name: scoreFile.name, exists: store.has(recordsKey(program)) } : null,
  };
}

const bytesIn = remembering(
  (questions: readonly Question[]) => new TextEncoder().encode(formatDat(questions)).length,
);

function diskFile(file: ListedFile): DiskFile {
  return {
    name: file.name,
    size() {
      const questions = file.read();
      return questions && { questions: questions.length, bytes: bytesIn(questions) };
    },
  };
}

/** The programs on offer, and the question files if one of those can open them. */
export function diskOf(host: Host, suspendedAt: (program: Program) => string | null): Disk {
  const { programs } = offerOf(host);
  return {
    isWriteProtected: !allowedBy(host).erasing,
    programs: programs.map((program) => diskProgram(program, host, suspendedAt(program))),
    files: programs.some((program) => 'openFile' in program) ? filesFor(host).map(diskFile) : [],
  };
}
