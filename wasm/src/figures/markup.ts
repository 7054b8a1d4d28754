/** Building SVG and HTML as text. Every string is escaped here, and nowhere else. */

/** Text that is markup already. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | undefined | Content[];
export type Attributes = Record<string, string | number | undefined>;

/** What XML forbids, and the marks that would turn the text around a name backwards. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Noncharacter_Code_Point}]/gu;

const escaped = (text: string) =>
  text.replace(UNPRINTABLE, " ").replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join("");
  return content === false || content === undefined ? "" : escaped(String(content));
}

/** A hundredth of a pixel is finer than any print. */
export const rounded = (length: number) => Math.round(length * 100) / 100;

/** An element that is given no children closes itself. */
export function element(tag: string, attributes: Attributes = {}, ...children: Content[]): Markup {
  const listed = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${sourceOf(typeof value === "number" ? rounded(value) : value)}"`);
  const rest = children.length > 0 ? `>${sourceOf(children)}</${tag}>` : "/>";
  return new Markup(`<${tag}${listed.join("")}${rest}`);
}
