/** Figures: functions from the core's reports to standalone SVG, with no need of a DOM. */
export { type Curve, type Curves, curveFigure, drugRocFigure, precisionRecallFigure, rocFigure } from "./curves.ts";
export { drugHistogramFigure, violinFigure } from "./distributions.ts";

export { heatMapFigure } from "./heat-map.ts";
export { ablationFigure, measuresFigure } from "./measures.ts";
export { networkFigure } from "./network.ts";
export { drugPathFigure, evidenceFigure } from "./paths.ts";
export { withResolution } from "./png.ts";
export { contributionFigure, shortlistFigure } from "./scores.ts";
export type { FigureOptions } from "./sheet.ts";
export * as words from "./words.ts";
