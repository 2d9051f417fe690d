import type { Disk, DiskFile, DiskProgram } from '../machines/desktop';
import type { Program } from '../programs/program';
import type { QuestionFile } from '../questions/question';
import { formatDat } from '../questions/write';
import type { Host } from './host';
import { filesFor, offerOf } from './kiosk/offer';
import { recordsKey } from './storage/saves';

export function diskProgram(
  program: Program,
  { store }: Host,
  suspendedAt: string | null,
): DiskProgram {
  const { scoreFile } = program;
  return {
    card: program,
    suspendedAt,
    scoreFile: scoreFile ? { name: scoreFile.name, exists: store.has(recordsKey(program)) } : null,
  };
}

function diskFile({ name, questions }: QuestionFile): DiskFile {
  const bytes = (): number => new TextEncoder().encode(formatDat(questions)).length;
  return { name, questions: questions.length, bytes };
}

/** The programs on offer, and the question files if one of those can open them. */
export function diskOf(host: Host, suspendedAt: (program: Program) => string | null): Disk {
  const { programs } = offerOf(host);
  return {
    isWriteProtected: host.isKiosk?.() ?? false,
    programs: programs.map((program) => diskProgram(program, host, suspendedAt(program))),
    files: programs.some((program) => 'openFile' in program) ? filesFor(host).map(diskFile) : [],
  };
}
