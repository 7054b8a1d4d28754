/** The pieces that screens are laid out with. */
import type { ComponentChildren } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { href, route } from "../state/route.ts";

interface Parent {
  children?: ComponentChildren;
}

interface Titled extends Parent {
  title: string;
  /** A sentence or two under the title. */
  lead?: ComponentChildren;
  /** Controls beside the title. */
  actions?: ComponentChildren;
}

function Heading({ lead, actions, children }: Omit<Titled, "title">) {
  return (
    <div class="heading">
      <div>
        {children}
        {lead && <p class="lead">{lead}</p>}
      </div>
      {actions && <div class="row">{actions}</div>}
    </div>
  );
}

/** A whole screen, with the page's one h1. */
export function Screen({ title, lead, actions, children }: Titled) {
  useEffect(() => {
    document.title = `${title} · mircause`;
  }, [title]);
  return (
    <div class="screen">
      <Heading lead={lead} actions={actions}>
        <h1>{title}</h1>
      </Heading>
      {children}
    </div>
  );
}

export function Section({ title, lead, actions, children }: Titled) {
  const id = useId();
  return (
    <section class="section stack" aria-labelledby={id}>
      <Heading lead={lead} actions={actions}>
        <h2 id={id}>{title}</h2>
      </Heading>
      {children}
    </section>
  );
}

/** Links to the parts of a screen, as [route, label]. */
export function Tabs({ label, tabs }: { label: string; tabs: [string, string][] }) {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(([path, text]) => (
        <a key={path} href={href(path)} aria-current={route.value === path ? "page" : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}

export function Notice({
  tone = "note",
  action,
  children,
}: Parent & { tone?: "note" | "warning" | "error"; action?: ComponentChildren }) {
  return (
    <div class={`notice ${tone}`} role={tone === "error" ? "alert" : undefined}>
      <div>{children}</div>
      {action}
    </div>
  );
}

/** The notes of one of the core's reports. */
export function Notes({ notes }: { notes: string[] }) {
  if (notes.length === 0) return null;
  return (
    <Notice>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </Notice>
  );
}

/** What stands in for a screen's content until there is some. The children are buttons or links. */
export function Empty({ title, lead, children }: Omit<Titled, "actions">) {
  return (
    <div class="empty">
      <h2>{title}</h2>
      {lead && <p class="lead">{lead}</p>}
      {children && <div class="row">{children}</div>}
    </div>
  );
}

/** Its children are not made until it is opened. */
export function Disclosure({ summary, children }: Parent & { summary: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}

/** A few large figures, as [label, value]. */
export function Stats({ items }: { items: [string, ComponentChildren][] }) {
  return (
    <dl class="stats">
      {items.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** `kind` picks a colour in components.css, such as "known" or "warning". */
export function Badge({ kind = "plain", title, children }: Parent & { kind?: string; title?: string }) {
  return (
    <span class="badge" data-kind={kind} title={title}>
      {children}
    </span>
  );
}

/** The only way out of the page: it opens on a click, in a new tab, and tells the site nothing of where it was. */
export function OutsideLink({ to, children }: Parent & { to: string }) {
  return (
    <a class="outside" href={to} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}
