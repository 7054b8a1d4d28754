/** The pieces of HTML that a report is made of. */
import { type Content, element, Markup } from "../figures/markup.ts";
import type { TextCell, TextTable } from "./tables.ts";
import type { Verdict } from "./verdict.ts";

export const paragraph = (text: Content, kind?: string) => element("p", { class: kind }, text);

export const section = (title: string, ...content: Content[]) =>
  element("section", {}, element("h2", {}, title), content);

export const subsection = (title: string, ...content: Content[]) => [element("h3", {}, title), content];

export const list = (tag: "ul" | "ol", items: string[], kind?: string) =>
  items.length > 0 &&
  element(
    tag,
    { class: kind },
    items.map((item) => element("li", {}, item)),
  );

/** `svg` comes from one of the figures. Those of a column's width stand two abreast. */
export const figure = (svg: string, kind?: "column") => element("figure", { class: kind }, new Markup(svg));

export const counts = (items: [label: string, value: string][]) =>
  element(
    "dl",
    {},
    items.map(([label, value]) => element("div", {}, element("dt", {}, label), element("dd", {}, value))),
  );

export const verdict = ({ headline, sentences }: Verdict) => [paragraph(headline, "verdict"), list("ul", sentences)];

export function table({ title, header, rows, labelColumns = 1 }: TextTable): Markup {
  const cell = (tag: "th" | "td") => (content: TextCell, column: number) =>
    element(
      tag,
      { class: column < labelColumns ? undefined : "number" },
      typeof content === "string" ? content : [content.text, content.detail && element("small", {}, content.detail)],
    );
  const head = element("thead", {}, element("tr", {}, header.map(cell("th"))));
  const body = element(
    "tbody",
    {},
    rows.map((row) => element("tr", {}, row.map(cell("td")))),
  );
  return element("div", { class: "table", tabindex: 0 }, element("table", { "aria-label": title }, head, body));
}
