import { Argument, Command } from "commander";
import { createEngine, type OptionGroup, type OptionInfo } from "../node.ts";

function optionText({ path, help, kind, byDefault, least, most, choices }: OptionInfo): string {
  const values = { flag: "true or false", choice: choices.join(", "), text: "text", list: "a list with commas" };
  const range = kind === "integer" || kind === "number" ? `${least} to ${most}` : values[kind];
  return `${path} (${range}${String(byDefault ?? "") && `; default ${byDefault}`})\n    ${help}`;
}

export const optionsCommand = () =>
  new Command("options")
    .description("list the options that --set takes, with their defaults and ranges")
    .addArgument(new Argument("[group]").choices(["prediction", "evaluation", "drugs"]).default("prediction"))
    .action(async (group: OptionGroup) =>
      console.log((await createEngine().describe(group)).map(optionText).join("\n")),
    );
