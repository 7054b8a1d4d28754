/** The address after "#/", such as "learn/walks". It never holds a name from the user's data: browsers keep history. */
import { computed, signal } from "@preact/signals";

const read = () => location.hash.replace(/^#\/?/, "");

const current = signal(read());
addEventListener("hashchange", () => {
  current.value = read();
});

export const route = computed(() => current.value);

export const href = (path: string) => `#/${path}`;

export function go(path: string): void {
  location.hash = href(path);
  current.value = path;
}
