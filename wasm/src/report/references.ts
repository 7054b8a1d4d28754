/** The papers that a methods paragraph can cite, and which database a file comes from. */
import type { FileReport } from "../generated/api.ts";

const REFERENCES = {
  dniMdcap:
    "DNI-MDCAP: improvement of causal MiRNA-disease association prediction based on deep network imputation. BMC Bioinformatics 2024. doi:10.1186/s12859-024-05644-6",
  mdcap:
    "Gao Y, Jia K, Shi J, Zhou Y, Cui Q. A computational model to predict the causal miRNAs for diseases. Front Genet 2019;10:935. doi:10.3389/fgene.2019.00935",
  mirddcr:
    "Chen H, Zhang Z, Peng W. miRDDCR: a miRNA-based method to comprehensively infer drug-disease causal relationships. Sci Rep 2017;7:15921.",
  overlap:
    "Chen H, Zhang Z. A miRNA-driven inference model to construct potential drug-disease associations for drug repositioning. Biomed Res Int 2015;2015:406463. doi:10.1155/2015/406463",
  biRandomWalk:
    "Xie M, Hwang T, Kuang R. Prioritizing disease genes by bi-random walk. Pacific-Asia Conference on Knowledge Discovery and Data Mining 2012:292-303.",
  node2vec:
    "Grover A, Leskovec J. node2vec: scalable feature learning for networks. Proceedings of KDD 2016:855-864. doi:10.1145/2939672.2939754",
  wang: "Wang D, Wang J, Lu M, Song F, Cui Q. Inferring the human microRNA functional similarity and functional network based on microRNA-associated diseases. Bioinformatics 2010;26:1644-1650.",
  gaussian:
    "van Laarhoven T, Nabuurs SB, Marchiori E. Gaussian interaction profile kernels for predicting drug-target interaction. Bioinformatics 2011;27:3036-3043.",
  falseDiscovery:
    "Benjamini Y, Hochberg Y. Controlling the false discovery rate: a practical and powerful approach to multiple testing. J R Stat Soc B 1995;57:289-300.",
  hmdd2:
    "Li Y, et al. HMDD v2.0: a database for experimentally supported human microRNA and disease associations. Nucleic Acids Res 2014;42:D1070-D1074.",
  hmdd3:
    "Huang Z, et al. HMDD v3.0: a database for experimentally supported human microRNA-disease associations. Nucleic Acids Res 2019;47:D1013-D1017. doi:10.1093/nar/gky1010",
  hmdd4:
    "Cui C, Zhong B, Fan R, Cui Q. HMDD v4.0: a database for experimentally supported human microRNA-disease associations. Nucleic Acids Res 2024;52:D1327-D1332. doi:10.1093/nar/gkad717",
  mirbase:
    "Kozomara A, Birgaoanu M, Griffiths-Jones S. miRBase: from microRNA sequences to function. Nucleic Acids Res 2019;47:D155-D162. doi:10.1093/nar/gky1141",
  mirtarbase:
    "Hsu SD, et al. miRTarBase: a database curates experimentally validated microRNA-target interactions. Nucleic Acids Res 2011;39:D163-D169. doi:10.1093/nar/gkq1107",
  transmir:
    "Tong Z, Cui Q, Wang J, Zhou Y. TransmiR v2.0: an updated transcription factor-microRNA regulation database. Nucleic Acids Res 2019;47:D253-D258.",
  reactome:
    "Milacic M, et al. The Reactome Pathway Knowledgebase 2024. Nucleic Acids Res 2024;52:D672-D678. doi:10.1093/nar/gkad1025",
  mesh: "Lipscomb CE. Medical Subject Headings (MeSH). Bull Med Libr Assoc 2000;88:265-266.",
  diseaseOntology:
    "Schriml LM, et al. The Human Disease Ontology 2022 update. Nucleic Acids Res 2022;50:D1255-D1261. doi:10.1093/nar/gkab1063",
  sm2mir:
    "Liu X, et al. SM2miR: a database of the experimentally validated small molecules' effects on microRNA expression. Bioinformatics 2013;29:409-411. doi:10.1093/bioinformatics/bts698",
  lv: "Lv Y, et al. Identifying novel associations between small molecules and miRNAs based on integrated molecular networks. Bioinformatics 2015;31:3638-3644. doi:10.1093/bioinformatics/btv417",
};

export type Reference = keyof typeof REFERENCES;

/** By the names that their publishers, and the manifest of public files, give them. The first match counts. */
const DATABASES: [fileName: RegExp, title: string, reference: Reference][] = [
  [/^hmdd[\W_]*v?2(?!\d)/i, "HMDD", "hmdd2"],
  [/^hmdd[\W_]*v?4(?!\d)|^alldata_v4/i, "HMDD", "hmdd4"],
  [/^hmdd|^causal_info\./i, "HMDD", "hmdd3"],
  [/^mirbase|^(hairpin|mature)\.fa|^hsa_hairpins_v\d|^[a-z]{3}\.gff3|^aliases\.txt/i, "miRBase", "mirbase"],
  [/^mirtarbase|^[a-z]{3}_MTI\./i, "miRTarBase", "mirtarbase"],
  [/^transmir/i, "TransmiR", "transmir"],
  [/^reactome/i, "Reactome", "reactome"],
  [/^mtrees|^mesh_|^desc\d{4}\./i, "MeSH", "mesh"],
  [/^(doid|humando|do_).*\.obo/i, "Disease Ontology", "diseaseOntology"],
  [/^sm2mir/i, "SM2miR", "sm2mir"],
  [/^lv_(drug|mirna)/i, "Lv et al.", "lv"],
  [/^dni_(tf|pathway|expression)_/i, "the DNI-MDCAP authors", "dniMdcap"],
];

export function databaseOf({ file }: FileReport): { title: string; reference: Reference } | undefined {
  const [, title, reference] = DATABASES.find(([fileName]) => fileName.test(file.replace(/.*[\\/]/, ""))) ?? [];
  return title && reference ? { title, reference } : undefined;
}

/** Numbers references in the order in which they are first cited. */
export class Bibliography {
  private readonly cited: Reference[] = [];

  cite(reference: Reference): string {
    if (!this.cited.includes(reference)) this.cited.push(reference);
    return `[${this.cited.indexOf(reference) + 1}]`;
  }

  get references(): string[] {
    return this.cited.map((reference) => REFERENCES[reference]);
  }
}
