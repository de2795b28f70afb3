/** Fails if the modules that main.ts reaches import each other in a circle. Imports of types count too. */

import { relative, resolve } from "node:path";
import ts from "typescript";

const options = { moduleResolution: ts.ModuleResolutionKind.Bundler };
const cleared = new Set();

function visit(file, importers) {
  if (cleared.has(file)) return;
  const trail = [...importers, file];
  if (importers.includes(file)) {
    const circle = trail.slice(trail.indexOf(file)).map((step) => relative(".", step));
    throw new Error(`These imports form a circle: ${circle.join(" → ")}`);
  }
  for (const { fileName } of ts.preProcessFile(ts.sys.readFile(file)).importedFiles) {
    visit(ts.resolveModuleName(fileName, file, options, ts.sys).resolvedModule.resolvedFileName, trail);
  }
  cleared.add(file);
}

visit(resolve("main.ts"), []);
