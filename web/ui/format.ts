/** Numbers as the page writes them, the same in every locale. */

const whole = new Intl.NumberFormat("en");

export const count = (value: number) => whole.format(value);

/** "1 pair", "3,436 pairs". */
export const counted = (value: number, one: string, many = `${one}s`) => `${count(value)} ${value === 1 ? one : many}`;

/** A share from 0 to 1. */
export const percent = (share: number, digits = 1) => `${(100 * share).toFixed(digits)}%`;

export const decimal = (value: number | undefined, digits = 3) => value?.toFixed(digits).replace("-", "−") ?? "–";

/** Three significant digits, for scores of any size. */
export function score(value: number): string {
  const size = Math.abs(value);
  if (size >= 1000) return count(Math.round(value));
  return (size > 0 && size < 0.001 ? value.toExponential(2) : value.toPrecision(3)).replaceAll("-", "−");
}

export function bytes(size: number): string {
  return size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;
}

export const listed = (items: string[]) => new Intl.ListFormat("en-GB").format(items);
