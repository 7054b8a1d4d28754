/** Fitting text without a DOM, by the widths that letters have in Helvetica and Arial. */

export const FONT = "Helvetica, Arial, sans-serif";

export interface Type {
  size?: number;
  bold?: boolean;
}

export const TEXT_SIZE = 11;

/** In ems, rounded up. */
function letterWidth(letter: string): number {
  if (/[ ijlftI.,:;'!|/]/.test(letter)) return 0.28;
  if (/[-r()]/.test(letter)) return 0.34;
  if (/[cksvxyz]/.test(letter)) return 0.5;
  if (/[mwM%]/.test(letter)) return 0.86;
  if (/[W@…]/.test(letter) || letter > "\u2e7f") return 1;
  return /\p{Lu}/u.test(letter) ? 0.72 : 0.57;
}

export function textWidth(text: string, { size = TEXT_SIZE, bold }: Type = {}): number {
  let ems = 0;
  for (const letter of text) ems += letterWidth(letter);
  return ems * size * (bold ? 1.08 : 1);
}

/** The text, cut with an ellipsis if it is too wide. */
export function fitted(text: string, width: number, type?: Type): string {
  if (textWidth(text, type) <= width + 0.01) return text;
  let kept = "";
  for (const letter of text) {
    if (textWidth(`${kept}${letter}…`, type) > width) break;
    kept += letter;
  }
  return `${kept.trimEnd()}…`;
}

/** The text broken at spaces. The last of `mostLines` takes what is left, as far as it fits. */
export function wrapped(text: string, width: number, mostLines: number, type?: Type): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    const joins = lines.length === mostLines || (lines.length > 0 && textWidth(longer, type) <= width + 0.01);
    if (joins) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => fitted(line, width, type));
}
