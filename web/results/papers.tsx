import { useState } from "preact/hooks";
import { synthetic } from "../state/examples.ts";
import { OutsideLink } from "../ui/layout.tsx";

const FIRST = 3;

/** PMIDs as links to PubMed. Invented ones stay plain text, since real papers have those numbers. */
export function Papers({ pmids }: { pmids: number[] }) {
  const [all, setAll] = useState(false);
  const hidden = all ? 0 : Math.max(0, pmids.length - FIRST);
  if (pmids.length === 0) return <span class="muted">no PMID</span>;
  return (
    <span class="papers">
      {pmids.slice(0, pmids.length - hidden).map((pmid) =>
        synthetic.value ? (
          <span key={pmid}>{pmid}</span>
        ) : (
          <OutsideLink key={pmid} to={`https://pubmed.ncbi.nlm.nih.gov/${pmid}/`}>
            {pmid}
          </OutsideLink>
        ),
      )}
      {pmids.length > FIRST && (
        <button type="button" class="link" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? "fewer" : `${hidden} more`}
        </button>
      )}
    </span>
  );
}
