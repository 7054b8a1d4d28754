/** Results in words: verdicts, tables, the methods paragraph and the whole report. */
export { htmlReport, type ReportOptions } from "./html.ts";
export { type Methods, methodsParagraph } from "./methods.ts";
export { type Run, syntheticNote } from "./run.ts";
export { drugMeasuresTable, hitsTable, measuresTable, type TextCell, type TextTable } from "./tables.ts";
export { drugVerdictOf, splitSentence, type Verdict, verdictOf } from "./verdict.ts";
