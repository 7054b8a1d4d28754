/** The native peer and mircause on the same five jobs, in turn, one thread each. */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../scripts/shell.ts";
import { condaPrefix } from "../scripts/toolchain.ts";
import { out, runCommand } from "./command.ts";
import { median, megabytes, printTable } from "./report.ts";
import { drug, flagsOf, large, paper, type StudyFiles } from "./studies.ts";

const PACKAGES = ["python=3.11", "numpy", "scipy", "pandas", "numba", "gensim", "rapidfuzz"];

const JOBS: Record<string, [args: string[], files: StudyFiles]> = {
  paper: [["predict", "--model", "dni-mdcap"], paper],
  large: [["predict", "--model", "dni-mdcap"], large],
  drug: [["drugs", "--model", "mirddcr", "--leave-one-out"], drug],
  hairpins: [["similarity", "precursor", "--keep-names"], [["hairpins", "raw/hsa_hairpins_v22.fa"]]],
  targets: [["similarity", "targets", "--keep-names"], [["targets", "large/target_sets.gmt"]]],
};

export function benchPeer(data: string, repeats: number): void {
  const python = join(condaPrefix("peer", PACKAGES), "bin/python");
  const rows = Object.entries(JOBS).map(([job, [args, files]]) => {
    const runs = Array.from({ length: repeats }, () => ({
      peer: JSON.parse(execFileSync(python, [join(root, "bench/peer/native_peer.py"), job, data]).toString())
        .seconds as number,
      ours: runCommand([...args, ...flagsOf(files, data), ...out]),
    }));
    const peer = median(runs.map((run) => run.peer));
    const ours = median(runs.map((run) => run.ours.seconds.compute ?? Number.NaN));
    return [job, peer, ours, peer / ours, megabytes(median(runs.map((run) => run.ours.memory.peakResident)))];
  });
  printTable(
    `Against the native peer (medians of ${repeats})`,
    ["Job", "Peer (s)", "mircause (s)", "Times faster", "Peak MB"],
    rows,
  );
}
