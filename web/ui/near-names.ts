import Fuzzy from "@leeoniya/ufuzzy";

/** Allows one slip in each word. */
const fuzzy = new Fuzzy({ intraMode: 1 });

/** The names that resemble `text`, best first. They are only ever offered. */
export function nearNames(names: string[], text: string, most: number): string[] {
  const [matches, info, order] = fuzzy.search(names, text, 3);
  const best = info && order ? order.map((place) => info.idx[place] as number) : (matches ?? []);
  return best.slice(0, most).map((index) => names[index] as string);
}
