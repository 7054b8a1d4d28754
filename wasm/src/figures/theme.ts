/** The colours and shapes of all figures. Hues are Okabe and Ito's, and a hue never stands without a shape or a dash. */

const PRINT = {
  paper: "#ffffff",
  ink: "#1b1f24",
  muted: "#59626c",
  grid: "#e3e6e9",
  grey: "#7b848d",
  blue: "#0072b2",
  orange: "#d55e00",
  green: "#009e73",
  purple: "#cc79a7",
  yellow: "#e69f00",
};

export type Colour = keyof typeof PRINT;

/** "print" is dark on white. "page" reads the CSS variables --figure-ink, --figure-blue and so on, where they are set. */
export type Theme = "print" | "page";

export const paint = (colour: Colour, theme: Theme) =>
  theme === "page" ? `var(--figure-${colour}, ${PRINT[colour]})` : PRINT[colour];

export type Shape = "circle" | "square" | "diamond" | "triangle";

/** How a line, a point or a box is drawn. */
export interface Look {
  colour: Colour;
  /** Of lines. */
  width?: number;
  dash?: string;
  /** Of points. */
  shape?: Shape;
  /** Points and boxes are only outlined. */
  hollow?: boolean;
  opacity?: number;
}

const SERIES: Look[] = [
  { colour: "blue", shape: "circle", width: 2.2 },
  { colour: "orange", shape: "square", dash: "8 2.5" },
  { colour: "green", shape: "diamond", dash: "7 2 1.5 2" },
  { colour: "purple", shape: "triangle", dash: "2 2" },
  { colour: "yellow", shape: "square", dash: "11 3 3 3", hollow: true },
];

const BASELINES: Look[] = [
  { colour: "grey", shape: "circle", dash: "4 3", hollow: true },
  { colour: "ink", shape: "diamond", dash: "1.5 2.5", hollow: true },
];

/** Gives each series its look. Baselines are colourless. */
export function withLooks<Series extends { baseline?: boolean }>(all: Series[]): (Series & { look: Look })[] {
  return all.map((series, index) => {
    const looks = series.baseline ? BASELINES : SERIES;
    const earlier = all.slice(0, index).filter((other) => !other.baseline === !series.baseline);
    return { ...series, look: looks[earlier.length % looks.length] as Look };
  });
}
