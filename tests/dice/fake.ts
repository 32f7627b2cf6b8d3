// Programs that run in this process but draw as outside ones do.

import {
  type Draw,
  FINEST,
  type Program,
  RunLog,
} from "../../lib/transcript/run.ts";

export interface World {
  print(line: string): void;
  read(prompt: string): string;
  below(count: number, site: string): number;
  fraction(site: string): number;
  integer(site: string): number;
  sample<T>(items: readonly T[], size: number, site: string): T[];
}

const STOPPED = Symbol();

/** The sums are those of the shims' protocol, written out again. */
export function fake(main: (world: World) => void): Program & { runs: number } {
  const program = Object.assign((script: Parameters<Program>[0]) => {
    program.runs++;
    const log = new RunLog(script);
    const share = (asked: Draw["asked"], site: string) => {
      const { index, count } = log.draw(asked, site);
      return (index + 0.5) / count;
    };
    try {
      main({
        print: (line) => log.print(`${line}\n`),
        read(prompt) {
          log.print(prompt);
          const input = script.inputs[log.stretch];
          if (typeof input !== "string") throw STOPPED;
          log.input();
          return input;
        },
        below: (count, site) =>
          Math.floor(share({ low: 0, high: count - 1 }, site) * count),
        fraction: (site) => share("fraction", site),
        integer(site) {
          const { index, count } = log.draw("integer", site);
          return Math.floor(
                (index + 0.5) / count * Math.floor(FINEST / count),
              ) * count + index;
        },
        sample(items, size, site) {
          const left = [...items];
          return Array.from({ length: size }, () => {
            const asked = {
              low: 0,
              high: left.length - 1,
              deal: true as const,
            };
            return left.splice(
              Math.floor(share(asked, site) * left.length),
              1,
            )[0];
          });
        },
      });
    } catch (error) {
      const cause = `The program crashed: ${String(error)}`;
      return Promise.resolve(
        log.end(
          error === STOPPED ? { kind: "reading" } : { kind: "crash", cause },
        ),
      );
    }
    return Promise.resolve(log.end({ kind: "finished" }));
  }, { runs: 0 });
  return program;
}
