import { workers } from "../state/engine.ts";
import { NumberInput } from "../ui/controls.tsx";

export function WorkersField() {
  return (
    <div class="fields">
      <NumberInput
        label="Workers"
        help="How many processor cores compute at once. It changes the speed and the memory used, never the results."
        placeholder="automatic"
        value={workers.value}
        min={1}
        max={64}
        step={1}
        onChange={(count) => {
          workers.value = count;
        }}
      />
    </div>
  );
}
