import { inScript } from './markup';

// prettier-ignore
const LATEX_SIGNS: Readonly<Partial<Record<string, string>>> = {
  times: '×', div: '÷', pm: '±', cdot: '·', pi: 'π', theta: 'θ', alpha: 'α', beta: 'β', lambda: 'λ',
  mu: 'μ', Delta: 'Δ', Omega: 'Ω', le: '≤', leq: '≤', ge: '≥', geq: '≥', neq: '≠', approx: '≈',
  infty: '∞', circ: '°', sqrt: '√', rightarrow: '→', to: '→', text: '', mathrm: '', left: '', right: '',
};

/** The little LaTeX that school questions use, between `\(` and `\)`, or dollars that are no prices. */
export function withoutLatex(text: string): string {
  const formulas =
    /\\[([]([^\n]{1,120}?)\\[)\]]|\$\$?(?=\S)([^$\n]{0,60}[\\^_][^$\n]{0,60}|[a-z])(?<=\S)\$\$?(?!\d)/g;
  return text.replace(formulas, (_, bracketed?: string, dollared?: string) =>
    (bracketed ?? dollared ?? '')
      .replace(/\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}/g, (_all, ...parts: string[]) =>
        parts
          .slice(0, 2)
          .map((part) => (/^\w+$/.test(part) ? part : `(${part})`))
          .join('/'),
      )
      .replace(/\^\{?\\circ\}?/g, '°')
      .replace(/\\([a-z]+)/gi, (_all, name: string) => LATEX_SIGNS[name] ?? name)
      .replace(
        /([_^])(?:\{([^{}]*)\}|(\w))/g,
        (_all, mark: string, long?: string, short?: string) =>
          inScript(long ?? short ?? '', mark === '^' ? 'super' : 'sub'),
      )
      .replace(/[{}\\]/g, '')
      .trim(),
  );
}
