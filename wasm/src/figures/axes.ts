/** The two frames that charts are drawn in: a plot with two axes, and labelled rows over one axis. */
import { extent, max } from "d3-array";
import { type ScaleLinear, scaleLinear } from "d3-scale";
import { fitted, textWidth, wrapped } from "./lettering.ts";
import { LINE_HEIGHT, type Sheet } from "./sheet.ts";
import type { Look } from "./theme.ts";
import { withMinus } from "./words.ts";

export type Scale = ScaleLinear<number, number>;
export type Span = [low: number, high: number];

export interface Axis {
  span: Span;
  title?: string;
  /** Ticks only at whole numbers. */
  whole?: boolean;
}

const GRID: Look = { colour: "grid", width: 0.8 };
export const RULE: Look = { colour: "muted", width: 0.8 };
const TICK = { size: 10, colour: "muted" } as const;

/** Round ends around the values, which are never the same number. */
export function spanOf(values: (number | undefined)[]): Span {
  const [low = 0, high = 0] = extent(values, (value) => value);
  const room = low < high ? 0 : Math.abs(low) / 10 || 1;
  return scaleLinear([low - room, high + room], [0, 1])
    .nice(6)
    .domain() as Span;
}

function ticksOf({ span, whole }: Axis, count: number): { value: number; label: string }[] {
  const scale = scaleLinear(span, [0, 1]);
  const size = Math.max(...span.map(Math.abs));
  const format = scale.tickFormat(count, size < 0.001 || size >= 1e7 ? "~e" : undefined);
  const values = scale.ticks(count).filter((value) => !whole || Number.isInteger(value));
  return values.map((value) => ({ value, label: value === 0 ? "0" : withMinus(format(value)) }));
}

/** Under a frame of `height` at the sheet's top, which it moves past both. */
function bottomAxis(sheet: Sheet, axis: Axis, [left, right]: Span, height: number): Scale {
  const x = scaleLinear(axis.span, [left, right]);
  const bottom = sheet.top + height;
  let taken = Number.NEGATIVE_INFINITY;
  for (const { value, label } of ticksOf(axis, Math.max(2, (right - left) / 60))) {
    const half = textWidth(label, TICK) / 2;
    sheet.line([x(value), sheet.top], [x(value), bottom], GRID);
    if (x(value) - half < taken) continue;
    sheet.text([Math.min(x(value), sheet.right - half), bottom + 10], label, { ...TICK, anchor: "middle" });
    taken = x(value) + half + 4;
  }
  sheet.line([left, bottom], [right, bottom], RULE);
  sheet.top = bottom + 18;
  if (axis.title) {
    const title = fitted(axis.title, sheet.width);
    const middle = Math.min((left + right) / 2, sheet.right - textWidth(title) / 2);
    sheet.text([middle, sheet.top + 8], title, { anchor: "middle" });
    sheet.top += 17;
  }
  return x;
}

/** Draws an upright axis with its grid, and returns the scale and the room to its right. The sheet's top stays. */
export function leftAxis(sheet: Sheet, axis: Axis, height: number): { y: Scale; room: Span } {
  const y = scaleLinear(axis.span, [sheet.top + height, sheet.top]);
  const ticks = ticksOf(axis, Math.max(2, height / 50));
  const left = sheet.left + 24 + (max(ticks, ({ label }) => textWidth(label, TICK)) ?? 0);
  const right = sheet.right - 8;
  for (const { value, label } of ticks) {
    sheet.line([left, y(value)], [right, y(value)], GRID);
    sheet.text([left - 5, y(value)], label, { ...TICK, anchor: "end" });
  }
  sheet.line([left, sheet.top], [left, sheet.top + height], RULE);
  sheet.text([sheet.left + 6, sheet.top + height / 2], axis.title, { anchor: "middle", turn: -90 });
  return { y, room: [left, right] };
}

export function plot(sheet: Sheet, across: Axis, up: Axis, height: number): { x: Scale; y: Scale } {
  sheet.top += 4;
  const { y, room } = leftAxis(sheet, up, height);
  return { x: bottomAxis(sheet, across, room, height), y };
}

export interface Row {
  label: string;
  /** Printed at the right. */
  value: string;
  bold?: boolean;
  draw(x: Scale, y: number): void;
}

/** Labels stand to the left of their rows, on up to two lines. Where even that would cut them, they stand above. */
export function rowChart(sheet: Sheet, rows: Row[], axis: Axis, { zero = false } = {}): void {
  const widest = (text: "label" | "value") => max(rows, (row) => textWidth(row[text], row)) ?? 0;
  const beside = Math.min(widest("label"), sheet.width * 0.45);
  const above = widest("label") > 1.8 * beside && sheet.width < 480;
  const labels = rows.map((row) => wrapped(row.label, above ? sheet.width : beside, 2, row));
  const heights = labels.map(({ length }) => (above ? (length + 1) * LINE_HEIGHT + 4 : length * 13 + 6));
  const room: Span = [sheet.left + (above ? 6 : beside + 12), sheet.right - Math.max(34, widest("value")) - 12];
  let top = sheet.top;
  const x = bottomAxis(
    sheet,
    axis,
    room,
    heights.reduce((sum, height) => sum + height, 2),
  );
  for (const [index, row] of rows.entries()) {
    const [lines = [], height = 0] = [labels[index], heights[index]];
    const y = above ? top + height - 10 : top + height / 2;
    if (zero) sheet.line([x(0), above ? y - 8 : top], [x(0), top + height + 2], RULE);
    if (above) sheet.lines([sheet.left, top + (height - 16) / 2], lines, row);
    else sheet.lines([sheet.left + beside, y], lines, { ...row, anchor: "end" });
    sheet.text([sheet.right, y], row.value, { ...row, anchor: "end" });
    row.draw(x, y);
    top += height;
  }
}

/** A row's bar between two positions, thick enough to see even if they are the same. */
export function bar(sheet: Sheet, from: number, to: number, y: number, look: Look): void {
  sheet.box([Math.min(from, to), y - 5], [Math.max(0.5, Math.abs(to - from)), 10], look);
}
