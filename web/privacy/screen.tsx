import { Screen } from "../ui/layout.tsx";

export function PrivacyScreen() {
  return <Screen title="Privacy" />;
}
