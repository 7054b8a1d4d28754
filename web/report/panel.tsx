import { Section } from "../ui/layout.tsx";

export function ReportPanel() {
  return <Section title="Report" />;
}
