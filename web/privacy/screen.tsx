import { Screen, Section } from "../ui/layout.tsx";

/** Read from the document, so that what is shown is what the browser enforces. */
const policy = () =>
  document.querySelector<HTMLMetaElement>('meta[http-equiv="Content-Security-Policy"]')?.content.split("; ") ?? [];

export function PrivacyScreen() {
  return (
    <Screen
      title="Your data stays on this computer"
      lead="mircause is one file that computes in your browser. It has no server, no account and no analytics, and it keeps nothing in the browser's storage. Close the tab, and all that you have not saved is gone."
    >
      <div class="columns">
        <Section title="Check it yourself">
          <ol class="stack">
            <li>
              <strong>Go offline.</strong> Once this page has loaded, switch off your network and run your study.
              Everything still works. Close the tab before you reconnect.
            </li>
            <li>
              <strong>Watch the network.</strong> Open your browser's developer tools (F12, or Cmd+Option+I on a Mac),
              choose Network, and run a study. Entries that start with <code>blob:</code> or <code>data:</code> are the
              page's own memory. There are no others.
            </li>
            <li class="prose">
              <p>
                <strong>Read the policy.</strong> It stands at the top of the page's source, and your browser enforces
                it on the page and its workers. <code>connect-src 'none'</code> forbids requests to any server, and no
                other line names one.
              </p>
              <pre>{policy().join(";\n")}</pre>
            </li>
          </ol>
        </Section>
        <Section title="What this does not cover">
          <ul class="stack">
            <li>
              <strong>Files that you export.</strong> Tables, figures and reports hold your names and results, and a
              project file holds all your inputs. None is encrypted, and your downloads folder may be copied to a cloud.
            </li>
            <li>
              <strong>Links that you click.</strong> A link marked ↗ opens another site, which learns your network
              address and which paper or public file you asked for.
            </li>
            <li>
              <strong>Your browser and its extensions.</strong> An extension or a built-in assistant that may read pages
              can read this one. For sensitive work, use a profile without them.
            </li>
            <li>
              <strong>The site that gave you this page.</strong> It can see that you fetched the page, and could send a
              different one next time. Keep a copy that you have checked, and open it from your disk.
            </li>
          </ul>
        </Section>
      </div>
    </Screen>
  );
}
