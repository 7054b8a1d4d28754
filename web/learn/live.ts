import type { Commands, Given, LessonCommand } from "mircause";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { engine } from "../state/engine.ts";
import { messageOf } from "../state/task.ts";

export interface Live<Question, Value> {
  /** The last answer, with the question that it belongs to. */
  answer?: { asked: Question; value?: Value; error?: string };
  pending: boolean;
}

/**
 * Keeps the core's answer up with a question that may change faster than it is answered, as under a dragged slider.
 * One question is under way at a time and the next is the newest, so answers keep coming, and never out of order.
 */
export function useLive<C extends LessonCommand, Question extends Given<Commands[C]["request"]>>(
  command: C,
  question: Question,
) {
  type Result = Live<Question, Commands[C]["response"]>;
  const [answer, setAnswer] = useState<Result["answer"]>();
  const underWay = useRef(false);
  const pending = JSON.stringify(answer?.asked) !== JSON.stringify(question);

  useLayoutEffect(() => {
    if (!pending || underWay.current) return;
    underWay.current = true;
    const settle = (outcome: Omit<NonNullable<Result["answer"]>, "asked">) => {
      underWay.current = false;
      setAnswer({ asked: question, ...outcome });
    };
    engine.value.lesson(command, question).then(
      (value) => settle({ value }),
      (error) => settle({ error: messageOf(error) }),
    );
  });
  return { answer, pending } satisfies Result;
}
