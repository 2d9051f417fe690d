const SOURCES = import.meta.glob<string>(['./help.guide', '../programs/*/help.guide'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Each program's help by its id, and the desktops' as `cabinet`: the text of AmigaGuide files. */
export const GUIDES: ReadonlyMap<string, string> = new Map(
  Object.entries(SOURCES).map(([path, source]) => [
    /(\w+)\/help/.exec(path)?.[1] ?? 'cabinet',
    source,
  ]),
);
