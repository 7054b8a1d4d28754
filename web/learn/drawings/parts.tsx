/** Small things that several steps draw. */
import type { ComponentChildren } from "preact";

export type Point = readonly [x: number, y: number];

/** All drawings have this width, at which their type is still legible on a phone. */
export const WIDTH = 380;

/** A drawing that holds buttons is a group of them. Any other is one image. */
export function Drawing(props: { label: string; height: number; buttons?: boolean; children: ComponentChildren }) {
  return (
    <svg viewBox={`0 0 ${WIDTH} ${props.height}`} role={props.buttons ? "group" : "img"} aria-label={props.label}>
      {props.children}
    </svg>
  );
}

export function Line({ from, to, kind, width }: { from: Point; to: Point; kind: string; width?: number }) {
  return <line class={kind} x1={from[0]} y1={from[1]} x2={to[0]} y2={to[1]} style={{ strokeWidth: width }} />;
}

interface ShapeProps {
  at: Point;
  kind: string;
  picked?: boolean;
  /** Makes it a button, named by its text. */
  onPick?: () => void;
  children: ComponentChildren;
}

/** A node of a drawing. Its children are drawn around (0, 0). */
export function Shape({ at, kind, picked, onPick, children }: ShapeProps) {
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onPick?.();
  };
  const button = { role: "button", tabindex: 0, "aria-pressed": picked, onClick: onPick } as const;
  return (
    <g
      class={`shape ${kind}`}
      data-picked={picked}
      transform={`translate(${at})`}
      {...(onPick && { ...button, onKeyDown })}
    >
      {children}
    </g>
  );
}

/** A name in a box, with its last word on a line of its own. */
export function NameBox({ name, width, height }: { name: string; width: number; height: number }) {
  const lines = name.split(/ (?=\S+$)/);
  return (
    <>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={7} />
      <text>
        {lines.map((line, index) => (
          <tspan key={line} x={0} y={15 * (index - (lines.length - 1) / 2)}>
            {line}
          </tspan>
        ))}
      </text>
    </>
  );
}

export interface Bar {
  label: string;
  /** From 0 to 1. */
  length: number;
  value: string;
  note?: string;
  tone?: "strong" | "new";
}

export function Bars({ label, bars }: { label: string; bars: Bar[] }) {
  return (
    <ul class="lesson-bars" aria-label={label}>
      {bars.map((bar) => (
        <li key={bar.label} data-tone={bar.tone}>
          <span>
            {bar.label} {bar.note && <small>{bar.note}</small>}
          </span>
          <span class="track">
            <span style={{ width: `${100 * bar.length}%` }} />
          </span>
          <span class="numeric">{bar.value}</span>
        </li>
      ))}
    </ul>
  );
}

export function Fraction({ above, below }: { above: string; below: string }) {
  return (
    <span class="fraction">
      <span>{above}</span>
      <span class="unseen"> divided by </span>
      <span>{below}</span>
    </span>
  );
}
