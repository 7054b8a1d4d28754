#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { version } from "../../../package.json";
import { MircauseError } from "../node.ts";
import { checkCommand } from "./check.ts";
import { DRUG_FILES, drugsCommand } from "./drugs.ts";
import { EVALUATION_FILES, evaluateCommand } from "./evaluate.ts";
import { exampleCommand } from "./example.ts";
import { explainCommand } from "./explain.ts";
import { influenceCommand } from "./influence.ts";
import { optionsCommand } from "./options.ts";
import { predictCommand } from "./predict.ts";
import { serveCommand } from "./serve.ts";
import { similarityCommand } from "./similarity.ts";
import { printable } from "./text.ts";

const program = new Command("mircause")
  .description("Predict which miRNAs cause a disease, and which drugs act on a disease through miRNAs.")
  .version(version)
  .configureOutput({ outputError: (message, write) => write(message.replace(/^error:/, "mircause:")) })
  .exitOverride();

const commands = [
  predictCommand(),
  evaluateCommand(),
  checkCommand({ ...EVALUATION_FILES, ...DRUG_FILES }),
  similarityCommand(),
  drugsCommand(),
  explainCommand(),
  influenceCommand(),
  optionsCommand(),
  exampleCommand(),
  serveCommand(),
];
for (const command of commands) program.addCommand(command.copyInheritedSettings(program));

// Leaving through exit() removes a file that is half written.
process.on("SIGINT", () => process.exit(130)).on("SIGTERM", () => process.exit(143));
// A reader such as `head` has seen enough.
process.stdout.on("error", () => process.exit(0));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof MircauseError) {
    console.error(`mircause: ${printable(error.message)}`);
    process.exitCode = error.code === "internal" ? 1 : 2;
  } else {
    throw error;
  }
}
