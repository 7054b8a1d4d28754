/** The part of saxen that is used. It ships no types. */
declare module "saxen" {
  export class Parser {
    on(event: "openTag" | "closeTag", listener: (name: string) => void): this;
    on(event: "text", listener: (text: string, decode: (text: string) => string) => void): this;
    on(event: "error", listener: (error: Error) => void): this;
    write(chunk: string): this;
    end(): Error | undefined;
  }
}
