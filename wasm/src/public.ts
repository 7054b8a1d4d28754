/** What the package exports on every platform. */

export type { Control, MemoryUse, Progress, Seconds } from "./control.ts";
export type { Given } from "./core.ts";
export type { DrugPrediction, DrugQuery, DrugSettings } from "./drugs.ts";
export type { Engine, EngineOptions, LessonCommand, OptionGroup } from "./engine.ts";
export { MircauseError } from "./errors.ts";
export * from "./figures/index.ts";
export type * from "./generated/api.ts";
export type { Prediction, PredictionQuery, ScoreMatrix } from "./prediction.ts";
export type { Project } from "./project.ts";
export type { InputFile } from "./read/input-file.ts";
export * from "./report/index.ts";
export type { Similarity, SquareMatrix } from "./similarity.ts";
export type { Study, Timed } from "./study.ts";
export type { FileParts, Query, TableFormat } from "./table.ts";
