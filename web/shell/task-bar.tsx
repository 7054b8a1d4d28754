import { cancelTask, failure, task } from "../state/task.ts";
import { Notice } from "../ui/layout.tsx";

function dismiss() {
  failure.value = undefined;
}

/** The running task, or why the last one failed. It stays in view on every screen. */
export function TaskBar() {
  const { title, progress } = task.value ?? {};
  const counts = progress && progress.total > 1 ? { value: progress.done, max: progress.total } : undefined;
  return (
    <div class="task-bar">
      <p class="unseen" role="status">
        {title}
      </p>
      {title && (
        <div class="task">
          <div>
            <strong>{title}</strong>
            <small>{counts ? `${progress?.stage} · step ${counts.value + 1} of ${counts.max}` : progress?.stage}</small>
            <progress key={counts === undefined} aria-label={title} {...counts} />
          </div>
          <button type="button" onClick={cancelTask}>
            Cancel
          </button>
        </div>
      )}
      {failure.value && (
        <Notice
          tone="error"
          action={
            <button type="button" onClick={dismiss}>
              Dismiss
            </button>
          }
        >
          {failure.value}
        </Notice>
      )}
    </div>
  );
}
