/** Each initial's words, packed by scripts/build/word-lists.js. */
declare module 'word-list:*' {
  const words: Readonly<Partial<Record<string, string>>>;
  export default words;
}
