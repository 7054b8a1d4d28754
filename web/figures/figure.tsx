import { type FigureOptions, syntheticNote } from "mircause";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { study } from "../state/study.ts";
import { failure, messageOf } from "../state/task.ts";
import { download } from "../ui/download.ts";
import { Notice } from "../ui/layout.tsx";
import { printPng } from "./png.ts";

/** Type that suits print is too small for a screen, so figures are drawn narrower and enlarged. */
const ZOOM = 1.16;

/** While a window is being resized, the drawing only stretches. */
const RESIZE_MILLISECONDS = 100;

export type Draw = (options: FigureOptions) => string | Promise<string>;

export interface FigureProps {
  /** Of the downloaded file, without its ending. */
  name: string;
  /** Called again whenever it is another function: wrap a slow one in useCallback. */
  draw: Draw;
  /** Stands under the figure, beside the downloads. */
  children?: ComponentChildren;
}

function useWidth() {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    const measure = () => setWidth(element.clientWidth);
    let timer: number | undefined;
    const observer = new ResizeObserver(() => {
      clearTimeout(timer);
      timer = window.setTimeout(measure, RESIZE_MILLISECONDS);
    });
    measure();
    observer.observe(element);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, []);
  return { frame, width };
}

/** A figure of the package, as wide as its place and in the page's colours, with downloads in those of print. */
export function Figure({ name, draw, children }: FigureProps) {
  const { frame, width } = useWidth();
  const [drawn, setDrawn] = useState<{ draw: Draw; error?: string }>();

  useLayoutEffect(() => {
    if (width === 0) return;
    let wanted = true;
    (async () => {
      const svg = await draw({ theme: "page", width: width / ZOOM });
      if (wanted) frame.current?.replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
    })().then(
      () => wanted && setDrawn({ draw }),
      (error) => wanted && setDrawn({ draw, error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [draw, width]);

  const save = async (format: "svg" | "png") => {
    try {
      const svg = await draw({ note: study.value && syntheticNote(study.value) });
      await download(`${name}.${format}`, format === "svg" ? svg : await printPng(svg));
    } catch (error) {
      failure.value = messageOf(error);
    }
  };

  return (
    <figure class="figure" aria-busy={width > 0 && drawn?.draw !== draw} data-name={name}>
      <div class="drawing" ref={frame} data-failed={drawn?.error !== undefined} />
      {drawn?.error && <Notice tone="error">{drawn.error}</Notice>}
      <figcaption>
        <div>{children}</div>
        {(["svg", "png"] as const).map((format) => (
          <button
            key={format}
            type="button"
            class="quiet"
            aria-label={`Download ${name} as ${format.toUpperCase()}`}
            onClick={() => save(format)}
          >
            {format.toUpperCase()}
          </button>
        ))}
      </figcaption>
    </figure>
  );
}
