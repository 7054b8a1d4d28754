import { Screen } from "../ui/layout.tsx";

export function QualityScreen() {
  return <Screen title="Quality" />;
}
