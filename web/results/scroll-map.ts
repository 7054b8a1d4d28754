/**
 * Browsers cap an element's height at some 17 million pixels, and millions of rows need far more. So the scroller is
 * shorter than its rows, and this maps between its scrollTop and the position among the rows.
 */

const TALLEST = 8_000_000;
/** Within this distance of either end the two move together, so that the first and last rows can be reached. */
const EXACT = 200_000;
/** A wheel, a key or a finger moves less than this between two frames. The scroll bar, where it is scaled, more. */
const LONGEST_STEP = 2_000;

const clamp = (value: number, most: number) => Math.max(0, Math.min(most, value));

/** Maps 0 to `from` onto 0 to `to`, stretching only the middle. */
function stretch(value: number, from: number, to: number): number {
  if (from === to || value <= EXACT) return value;
  if (value >= from - EXACT) return to - (from - value);
  return EXACT + ((value - EXACT) * (to - 2 * EXACT)) / (from - 2 * EXACT);
}

/** `range`: how many pixels of rows do not fit in the window. */
export function scrollMap(range: number) {
  const scrollRange = Math.min(range, TALLEST);
  return {
    scrollRange,
    scrollTopAt: (position: number) => Math.round(stretch(position, range, scrollRange)),
    /** The position once scrollTop has gone `from` one value `to` another. Small steps are never scaled. */
    moved(position: number, from: number, to: number): number {
      const atEnd = to <= 0 || to >= scrollRange;
      const isStep = range > scrollRange && Math.abs(to - from) <= LONGEST_STEP && !atEnd;
      return clamp(isStep ? position + to - from : stretch(to, scrollRange, range), range);
    },
  };
}
