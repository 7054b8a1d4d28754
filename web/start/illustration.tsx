const LEFT = 92;
const RIGHT = 328;
const MIRNAS = [62, 118, 174, 230, 286];
const DISEASES = [80, 143, 206, 269];

/** [miRNA, disease, kind]. */
const LINKS = [
  [0, 0, "known"],
  [1, 0, "known"],
  [0, 1, "known"],
  [3, 2, "known"],
  [4, 3, "known"],
  [3, 3, "known"],
  [4, 2, "known"],
  [2, 1, "mine"],
  [1, 1, "candidate"],
] as const;

const KEY = [
  [34, "known", "Published"],
  [158, "mine", "Yours"],
  [256, "candidate", "Worth testing"],
] as const;

function curve(from = 0, to = 0): string {
  const middle = (LEFT + RIGHT) / 2;
  return `M${LEFT + 12} ${from}C${middle} ${from} ${middle} ${to} ${RIGHT - 16} ${to}`;
}

/** The idea in one picture: published links and your own suggest the missing one. */
export function Illustration() {
  return (
    <svg class="illustration" viewBox="0 0 420 360" role="img">
      <title>miRNAs joined to diseases by published links and by your own, with one missing link predicted</title>
      <text x={LEFT - 26} y="26" text-anchor="middle">
        miRNAs
      </text>
      <text x={RIGHT} y="26" text-anchor="middle">
        Diseases
      </text>
      {LINKS.map(([mirna, disease, kind]) => (
        <path key={`${mirna} ${disease}`} class={kind} d={curve(MIRNAS[mirna], DISEASES[disease])} />
      ))}
      {MIRNAS.map((y, index) => (
        <path
          key={y}
          class={index === 1 ? "node lit" : "node"}
          d={`M${LEFT + 2} ${y - 5}h-38a10 10 0 1 0 0 10h38m-6 0v-10m-8 0v10m-8 0v-10m-8 0v10`}
        />
      ))}
      {DISEASES.map((y, index) => (
        <circle key={y} class={index === 1 ? "node lit" : "node"} cx={RIGHT} cy={y} r="11" />
      ))}
      {KEY.map(([x, kind, label]) => (
        <g key={kind}>
          <path class={kind} d={`M${x} 338h26`} />
          <text x={x + 34} y="342">
            {label}
          </text>
        </g>
      ))}
    </svg>
  );
}
