import { signal } from "@preact/signals";

interface Question {
  title: string;
  text: string;
  /** The first is the safe one. */
  answers: string[];
  reply(answer?: string): void;
}

export const question = signal<Question | undefined>(undefined);

/** Asks in a dialog. Undefined if the user cancels. */
export function ask<Answer extends string>(title: string, text: string, answers: Answer[]) {
  question.value?.reply();
  return new Promise<Answer | undefined>((resolve) => {
    const reply = (answer?: string) => {
      question.value = undefined;
      resolve(answer as Answer | undefined);
    };
    question.value = { title, text, answers, reply };
  });
}
