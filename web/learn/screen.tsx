import { Screen } from "../ui/layout.tsx";

export function LearnScreen() {
  return <Screen title="Learn" />;
}
