/** The input report in words. */
import type { FileReport, InputReport, NameReport, NamesReport } from "../node.ts";
import { counted, table } from "./text.ts";

/** Lists are cut to this length. --json has them whole. */
const SHOWN = 10;

const cut = (lines: string[]) =>
  lines.length > SHOWN ? [...lines.slice(0, SHOWN), `and ${lines.length - SHOWN} more (--json lists them)`] : lines;
const indented = (lines: string[]) => lines.map((line) => `  ${line}`);
const titleOf = (file: FileReport) => (file.sheet ? `${file.file} (${file.sheet})` : file.file);
const kindsOf = (report: InputReport) =>
  Object.entries({ miRNA: report.mirnas, disease: report.diseases, drug: report.drugs });

function fileLines(file: FileReport): string[] {
  const role = [file.role, file.view, file.why && `(${file.why})`].filter(Boolean).join(" ");
  const rows = `${counted(file.rows, "row")} = ${file.used} used + ${file.duplicate} duplicate + ${file.leftOut} left out`;
  const reasons = file.reasons.map(({ reason, count, rows }) => {
    const lines = rows.slice(0, SHOWN).map((row) => row.line);
    return `${count} left out: ${reason} (line ${lines.join(", ")}${count > lines.length ? ", ..." : ""})`;
  });
  const cells = file.cells.map(
    ({ line, column, text, problem }) => `line ${line}, column ${column}: "${text}" ${problem}`,
  );
  return [`${titleOf(file)}: ${role}`, ...indented([rows, ...reasons, ...cut(cells), ...file.notes])];
}

function nameLine({ typed, became, why, alternatives }: NameReport): string {
  const change = became.length === 1 && became[0] === typed ? "" : ` -> ${became.join(" and ") || "left out"}`;
  return `"${typed}"${change}${why && `: ${why}`}${alternatives.length > 0 ? ` (or: ${alternatives.join("; ")})` : ""}`;
}

function nameLines(kind: string, { count, names, merged }: NamesReport): string[] {
  // Names that are new to the study are the user's own, and must not be buried under a database's.
  const doubtful = names.filter((name) => name.needsLook).sort((a, b) => Number(b.isNew) - Number(a.isNew));
  const groups = {
    "to look at": doubtful.map(nameLine),
    renamed: names.filter((name) => !name.needsLook && name.became.join() !== name.typed).map(nameLine),
    merged: merged.map(({ name, typed }) => `${name} <- ${typed.join("; ")}`),
    new: [...new Set(names.filter((name) => name.isNew).flatMap((name) => name.became))],
  };
  const lines = Object.entries(groups).flatMap(([title, items]) =>
    items.length > 0 ? [`${items.length} ${title}:`, ...indented(cut(items))] : [],
  );
  return count > 0 ? [counted(count, kind), ...indented(lines)] : [];
}

export function inputReportText(report: InputReport): string {
  const layers = report.layers.map(({ name, links, rows, columns, sparsity }) => [
    name,
    links,
    ...[rows, columns].map(
      (side) => `${side.linked} of ${side.count} ${side.entity}s, mean degree ${side.meanDegree.toFixed(2)}`,
    ),
    sparsity,
  ]);
  const coverage = report.coverage.map(({ name, entity, covered, missing }) => [
    name,
    `${covered} of ${covered + missing.length} ${entity}s`,
  ]);
  const parts = [
    report.files.flatMap(fileLines).join("\n"),
    ...kindsOf(report).map(([kind, names]) => nameLines(kind, names).join("\n")),
    layers.length > 0 && table(["Layer", "Links", "Rows", "Columns", "Sparsity"], layers),
    coverage.length > 0 && table(["Data", "Covers"], coverage),
    report.notes.join("\n"),
  ];
  return parts.filter(Boolean).join("\n\n");
}

/** What a user who did not run `check` must still hear of. */
export function inputWarnings(report: InputReport): string[] {
  const lists = ["associations", "test", "drug-mirna", "known", "gold", "drugs", "mirnas", "diseases"];
  const warnings = report.files.flatMap((file) => [
    ...(file.leftOut > 0 && lists.includes(file.role)
      ? [`${titleOf(file)}: ${counted(file.leftOut, "row")} left out.`]
      : []),
    ...(file.cells.length > 0 ? [`${titleOf(file)}: ${counted(file.cells.length, "cell")} to look at.`] : []),
  ]);
  for (const [kind, { names }] of kindsOf(report)) {
    const doubtful = names.filter((name) => name.needsLook).length;
    if (doubtful > 0) warnings.push(`${counted(doubtful, `${kind} name`)} to look at.`);
  }
  return [
    ...report.notes,
    ...(warnings.length > 0 ? [`${warnings.join(" ")} "mircause check" gives the details.`] : []),
  ];
}
