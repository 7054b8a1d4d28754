import { Section } from "../ui/layout.tsx";

export function NetworksPanel() {
  return <Section title="Networks" />;
}
