/** The sheet that a figure is drawn on, from the top down. Lengths are CSS pixels: 96 to the inch. */
import { symbol, symbolCircle, symbolDiamond2, symbolSquare, symbolTriangle } from "d3-shape";
import { FONT, fitted, TEXT_SIZE, type Type, textWidth, wrapped } from "./lettering.ts";
import { type Attributes, type Content, element, type Markup, rounded } from "./markup.ts";
import { type Colour, type Look, paint, type Theme } from "./theme.ts";

export interface FigureOptions {
  /** By default "print". */
  theme?: Theme;
  /** In pixels, at least 280. By default that of a journal's column (340, or 90 mm) or page (680, or 180 mm). */
  width?: number;
  /** In place of the figure's own. */
  title?: string;
  /** A line at the foot. */
  note?: string;
}

/** For figures that can show any model of an evaluation: `model` is the one to show, or to put first. */
export type ModelFigureOptions = FigureOptions & { model?: string };

export const COLUMN = 340;
export const PAGE = 680;
export const LINE_HEIGHT = 14;

const LEAST_WIDTH = 280;
const PANEL_GAP = 24;
const SYMBOLS = { circle: symbolCircle, square: symbolSquare, diamond: symbolDiamond2, triangle: symbolTriangle };

export type Point = [x: number, y: number];

export interface TextStyle extends Type {
  colour?: Colour;
  anchor?: "start" | "middle" | "end";
  /** In degrees, clockwise. */
  turn?: number;
  /** Clears lines from around the letters. */
  halo?: boolean;
}

export interface LegendEntry {
  label: string;
  look: Look;
  as: "line" | "point" | "box";
}

export const polyline = (points: Point[]) => `M${points.map((point) => point.map(rounded)).join("L")}`;

export class Sheet {
  /** The free room is below `top`, between `left` and `right`. Whoever draws there moves `top` down. */
  top: number;
  left: number;
  right: number;
  private readonly theme: Theme;
  private readonly title: string;
  private readonly fullWidth: number;
  private readonly margin: number;
  private readonly marks: Markup[] = [];

  constructor(
    private readonly options: FigureOptions,
    own: { title: string; subtitle?: string; width: number },
  ) {
    this.theme = options.theme ?? "print";
    this.title = options.title ?? own.title;
    this.fullWidth = Math.max(LEAST_WIDTH, Math.round(options.width || own.width));
    this.margin = this.theme === "print" ? 10 : 1;
    this.top = this.left = this.margin;
    this.right = this.fullWidth - this.margin;
    if (this.title) this.paragraph(this.title, { size: 13, bold: true }, 3);
    if (own.subtitle) this.paragraph(own.subtitle, { colour: "muted" });
    this.top += 10;
  }

  get width(): number {
    return this.right - this.left;
  }

  add(tag: string, attributes: Attributes, ...children: Content[]): void {
    this.marks.push(element(tag, attributes, ...children));
  }

  /** `y` is the middle of the line. */
  text([x, y]: Point, content: Content, { size, bold, colour = "ink", anchor, turn, halo }: TextStyle = {}): void {
    const place = {
      x,
      y: y + 0.35 * (size ?? TEXT_SIZE),
      transform: turn ? `rotate(${[turn, x, y].map(rounded).join(" ")})` : undefined,
    };
    const type = { "font-size": size, "font-weight": bold ? "bold" : undefined, "text-anchor": anchor };
    const clearing = halo && { stroke: paint("paper", this.theme), "stroke-width": 3, "paint-order": "stroke" };
    this.add("text", { ...place, ...type, ...clearing, fill: paint(colour, this.theme) }, content);
  }

  /** Lines of text, with `y` in the middle of them all. */
  lines([x, y]: Point, lines: string[], style: TextStyle = {}): void {
    const step = (style.size ?? TEXT_SIZE) + 2;
    for (const [index, line] of lines.entries())
      this.text([x, y + (index - (lines.length - 1) / 2) * step], line, style);
  }

  paragraph(text: string, style: TextStyle = {}, mostLines = 6): void {
    const step = (style.size ?? TEXT_SIZE) + 3.5;
    for (const line of wrapped(text, this.width, mostLines, style)) {
      this.text([this.left, this.top + step / 2], line, style);
      this.top += step;
    }
  }

  /** `path` is SVG path data. */
  stroke(path: string, { colour, width = 1.5, dash, opacity }: Look): void {
    const line = { stroke: paint(colour, this.theme), "stroke-width": width, "stroke-dasharray": dash };
    if (path) this.add("path", { d: path, fill: "none", ...line, "stroke-opacity": opacity });
  }

  line(from: Point, to: Point, look: Look): void {
    this.stroke(polyline([from, to]), look);
  }

  area(points: Point[], look: Look): void {
    this.add("path", { d: `${polyline(points)}Z`, ...this.filling(look) });
  }

  box([x, y]: Point, [width, height]: Point, look: Look, radius?: number): void {
    this.add("rect", { x, y, width, height, rx: radius, ...this.filling(look) });
  }

  /** `name` shows on hover. */
  point(at: Point, look: Look, radius = 3.8, name?: string): void {
    const d = symbol(SYMBOLS[look.shape ?? "circle"], Math.PI * radius ** 2)() ?? "";
    const attributes = {
      d,
      transform: `translate(${at.map(rounded)})`,
      ...this.filling({ ...look, dash: undefined, width: 1.2 }),
    };
    this.add("path", attributes, name !== undefined && element("title", {}, name));
  }

  /** Entries side by side, on as many lines as they need. */
  legend(entries: LegendEntry[]): void {
    const step = 17;
    let x = this.left;
    this.top += 6;
    for (const { label, look, as } of entries) {
      const key = as === "line" ? 26 : 11;
      const text = fitted(label, this.width - key - 6);
      const width = key + 6 + textWidth(text);
      if (x > this.left && x + width > this.right) [x, this.top] = [this.left, this.top + step];
      const y = this.top + step / 2;
      if (as === "line") this.line([x, y], [x + key, y], look);
      if (as === "point") this.point([x + key / 2, y], look);
      if (as === "box") this.box([x + 0.5, y - 5], [10, 10], look);
      this.text([x + key + 6, y], text);
      x += width + 16;
    }
    this.top += step;
  }

  /** Draws each item in a panel of its own, as many side by side as fit. */
  panels<Item>(items: Item[], leastWidth: number, draw: (item: Item) => void): void {
    const { left, right, width } = this;
    const fitting = Math.floor((width + PANEL_GAP) / (leastWidth + PANEL_GAP));
    const columns = Math.max(1, Math.min(items.length, fitting));
    const step = (width + PANEL_GAP) / columns;
    let [rowTop, bottom] = [this.top, this.top];
    for (const [index, item] of items.entries()) {
      if (index > 0 && index % columns === 0) rowTop = bottom + 12;
      this.top = rowTop;
      this.left = left + (index % columns) * step;
      this.right = this.left + step - PANEL_GAP;
      draw(item);
      bottom = Math.max(bottom, this.top);
    }
    [this.top, this.left, this.right] = [bottom, left, right];
  }

  /** The figure as SVG. `description` says in words what it shows, for those who cannot see it. */
  finish(description: string): string {
    if (this.options.note) {
      this.top += 4;
      this.paragraph(this.options.note, { size: 10, colour: "muted" });
    }
    const size = { width: this.fullWidth, height: Math.ceil(this.top + this.margin) };
    const root = { xmlns: "http://www.w3.org/2000/svg", ...size, viewBox: `0 0 ${size.width} ${size.height}` };
    const type = { "font-family": FONT, "font-size": TEXT_SIZE, "stroke-linejoin": "round" };
    // In a page, a title would cover the figure as a tooltip, and the background is the page's.
    const standsAlone = this.theme === "print";
    return element(
      "svg",
      { ...root, role: "img", "aria-label": this.title || description, ...type },
      standsAlone && element("title", {}, this.title),
      element("desc", {}, description),
      standsAlone && element("rect", { ...size, fill: paint("paper", this.theme) }),
      this.marks,
    ).source;
  }

  /** Ends a figure that has nothing to show with the reason. */
  finishEmpty(reason: string): string {
    this.paragraph(reason);
    return this.finish(reason);
  }

  private filling({ colour, hollow, opacity, dash, width = 1 }: Look): Attributes {
    const outline = { stroke: paint(colour, this.theme), "stroke-width": width, "stroke-dasharray": dash };
    return { fill: paint(hollow ? "paper" : colour, this.theme), "fill-opacity": opacity, ...outline };
  }
}
