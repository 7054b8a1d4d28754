/** `npm run build`: the core, the package, and the page. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildCore } from "./build-core.ts";
import { buildPackage, buildTypes, licenceNotices, packageFolder } from "./build-package.ts";
import { buildPages } from "./build-page.ts";

await buildCore();
buildPackage();
buildTypes();
writeFileSync(join(packageFolder, "THIRD-PARTY.txt"), licenceNotices());
await buildPages();
