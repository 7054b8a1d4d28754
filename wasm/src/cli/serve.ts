import { spawn } from "node:child_process";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { MircauseError } from "../node.ts";
import { readBytes, reasonOf } from "./inputs.ts";
import { number } from "./settings.ts";

const HOST = "127.0.0.1";

function openBrowser(address: string): void {
  const opener = { darwin: "open", win32: "explorer" }[process.platform as string] ?? "xdg-open";
  // The address is printed as well, so a machine with no browser loses nothing.
  spawn(opener, [address], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}

async function serve({ port, open, page: path }: { port: number; open: boolean; page?: string }): Promise<void> {
  const page = readBytes(path ?? fileURLToPath(new URL("mircause.html", import.meta.url)));
  const server = createServer((request, response) => {
    const found = request.url?.split("?")[0] === "/";
    response
      .writeHead(found ? 200 : 404, { "content-type": "text/html; charset=utf-8" })
      .end(found ? page : "Not found");
  });
  await new Promise<void>((resolve, reject) => server.on("error", reject).listen(port, HOST, resolve)).catch(
    (error) => {
      throw new MircauseError(
        "option",
        `Cannot serve on port ${port}: ${reasonOf(error)}. Choose another with --port.`,
      );
    },
  );
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  console.log(`mircause is at ${address} (this machine only). Ctrl+C stops it.`);
  if (open && process.stdout.isTTY) openBrowser(address);
}

export const serveCommand = () =>
  new Command("serve")
    .description("open the page, served to this machine alone")
    .option("--port <number>", "0 takes any free port", number, 8532)
    .option("--page <file>", "another build of the page")
    .option("--no-open", "only print the address")
    .action(serve);
