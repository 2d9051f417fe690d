import { catalogue, loadEverything } from '../../src/runtime/catalogue';

await loadEverything();

export const PROGRAMS = catalogue().programs;
export const GAMES = catalogue().games;
export const MACHINES = catalogue().machines;
