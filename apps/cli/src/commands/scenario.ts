import { runScenario } from "@dungeonpig/rules";
import { Command } from "commander";
import { answerEach } from "../io/read.ts";

export const scenarioCommand = new Command("scenario")
  .description("play scenarios, and print the position and the legal inputs after each as a line of JSON")
  .argument("[FILE]", "scenarios or records, one a line or pretty-printed (default: standard input)")
  .action((file?: string) => answerEach(file, runScenario));
