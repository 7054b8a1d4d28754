import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface DialogProps {
  title: string;
  onClose: () => void;
  /** At the side of the window, and as tall. */
  drawer?: boolean;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. The browser keeps the focus inside, and then gives it back. */
export function Dialog({ title, onClose, drawer, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={drawer ? "drawer" : undefined}
      aria-labelledby={id}
      closedby="any"
      onClose={(event) => event.currentTarget.isConnected && onClose()}
    >
      <div class="heading">
        <h2 id={id}>{title}</h2>
        <button type="button" class="quiet" onClick={onClose}>
          Close
        </button>
      </div>
      <div class="stack">{children}</div>
    </dialog>
  );
}
