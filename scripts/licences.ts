import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Plugin } from "rolldown";

const PACKAGE_FOLDER = /^[^\0].*\/node_modules\/(@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const read = (file: string) => readFileSync(join(folder, file), "utf8");
  const { name, version, license } = JSON.parse(read("package.json"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `==== ${name} ${version} (${license}) ====\n\n${file ? read(file).trim() : ""}\n`;
}

/** A bundle holds other people's code, whose licences ask that their notices go with it. */
export const licences = (root: string): Plugin => ({
  name: "licences",
  generateBundle(_options, bundle) {
    // Fonts come in through style sheets, as assets and not as modules.
    const assets = Object.values(bundle).flatMap((file) =>
      file.type === "asset" ? file.originalFileNames : [],
    );
    const paths = [...this.getModuleIds(), ...assets.map((file) => resolve(root, file))];
    const modules = paths.map((path) => path.replaceAll("\\", "/"));
    const folders = new Set(modules.flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? []));
    const source = [...folders].map(noticeOf).sort().join("\n");
    this.emitFile({ type: "asset", fileName: "licences.txt", source });
  },
});
