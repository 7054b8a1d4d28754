/** The report's one style sheet. It holds no quotes or angle brackets, so it passes the escaping unchanged. */
export const STYLE = `
@page { margin: 15mm; }
body { max-width: 660px; margin: 48px auto; padding: 0 16px; background: #fff; color: #1b1f24;
  font: 14px/1.55 Helvetica, Arial, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: break-word; }
h1, h2, .verdict { font-family: Charter, Cambria, Times New Roman, serif; font-weight: 400; line-height: 1.2; }
h1 { margin: 0; font-size: 32px; }
h2 { margin: 40px 0 12px; padding-bottom: 6px; border-bottom: 1px solid #1b1f24; font-size: 23px; }
h3 { margin: 24px 0 6px; font-size: 14px; }
h2, h3, .verdict { break-after: avoid; }
p, ul { margin: 8px 0; }
ul, ol { padding-left: 22px; }
.verdict { font-size: 19px; }
.notice { padding: 8px 12px; border-left: 3px solid #e69f00; background: #fcf3df; }
small, .muted, dt { color: #59626c; }
small, dt, .references, .settings { font-size: 11.5px; line-height: 1.4; }
td small { display: block; }
dl { display: flex; flex-wrap: wrap; gap: 8px 32px; margin: 16px 0; }
dl div { display: flex; flex-direction: column-reverse; }
dd { margin: 0; font-size: 21px; line-height: 1.2; }
.table { overflow-x: auto; }
table { width: 100%; margin: 12px 0; border-collapse: collapse; font-size: 12.5px; }
th, td { padding: 4px 10px 4px 0; border-bottom: 1px solid #e3e6e9; text-align: left; vertical-align: top; }
th { border-color: #7b848d; vertical-align: bottom; }
.number { padding: 4px 0 4px 14px; text-align: right; }
td.number { white-space: nowrap; }
tr, figure, li { break-inside: avoid; }
figure { display: inline-block; max-width: calc(100% + 20px); margin: 10px -10px; vertical-align: top; }
figure.column { margin-right: 0; }
svg { display: block; max-width: 100%; height: auto; font-variant-numeric: normal; }
.settings { columns: 220px; padding: 0; list-style: none; }
@media print { body { max-width: none; margin: 0; padding: 0; } figure.column { max-width: 50%; } }
`;
