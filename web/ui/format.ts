/** Numbers and lists as the page writes them: as the figures and the report do. */
import { words } from "mircause";

export const { whole: count, counted, decimals: decimal, significant: score, signed, listed } = words;

export const percent = (share: number, places = 1) => `${decimal(100 * share, places)}%`;

export function bytes(size: number): string {
  return size < 2 ** 20 ? `${Math.ceil(size / 2 ** 10)} kB` : `${Number((size / 2 ** 20).toFixed(1))} MB`;
}
