import { engine } from "../state/engine.ts";
import { embedded } from "../state/examples.ts";
import { Await, useAsync } from "../ui/async.tsx";
import { bytes, count } from "../ui/format.ts";
import { Disclosure, Screen } from "../ui/layout.tsx";

const Licences = () => <pre>{embedded<string>("licences")}</pre>;

export function AboutScreen() {
  const about = useAsync(() => engine.value.about(), [engine.value]);
  return (
    <Screen title="About">
      <Await state={about}>
        {({ version, limits }) => (
          <div class="prose">
            <p>
              mircause {version} is free software under the MIT licence. It implements the published methods DNI-MDCAP,
              MDCAP and miRDDCR, and models of its own. The report of a run says which papers and data to cite.
            </p>
            <p>It is a research tool. Its scores are not medical advice.</p>
            <p>
              A study may have up to {count(limits.names)} miRNAs, diseases and drugs each, and {count(limits.pairs)}{" "}
              pairs. A file may unpack to {bytes(limits.fileBytes)}.
            </p>
          </div>
        )}
      </Await>
      <Disclosure summary="Licences of the libraries in this page">
        <Licences />
      </Disclosure>
    </Screen>
  );
}
